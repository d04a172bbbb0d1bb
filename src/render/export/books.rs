//! The exporter of every format that has pages: it sorts them into the sheets, the key and the solutions.

use super::{Exporter, Job};
use crate::Result;
use crate::host::Sink;
use crate::question::Label;
use crate::render::compose::Composed;
use crate::render::document::Page;
use crate::render::page::Booklet;

/// The key is composed this many rows at a time.
const KEY_ROWS: usize = 1_000;
/// A running text begins a new page after this many variants, so that memory doesn't grow with the run.
const RUNNING_VARIANTS: usize = 50;

/// Takes the pages of one document, such as `tasks.md`, as they come.
pub trait Book {
    /// `label` names the page's variant. It is the default for a page of the key, or of several variants.
    fn add(&mut self, label: Label, page: &Page, files: &mut dyn Sink) -> Result<()>;
    fn finish(self, files: &mut dyn Sink) -> Result<()>;
}

/// A document that is being written.
struct OpenBook<B> {
    booklet: Booklet,
    book: B,
    /// The pages that wait to be joined into one running text.
    running: Vec<Page>,
}

struct Books<'a, B> {
    job: &'a Job<'a>,
    books: Vec<OpenBook<B>>,
    /// How many full solutions are still to come. The short solutions are printed after all the full ones.
    full_to_come: usize,
}

/// `begin` starts one document, and is called for each that the job wants.
pub fn open<'a, B: Book + 'a>(
    job: &'a Job,
    mut begin: impl FnMut(Booklet) -> Result<B>,
) -> Result<Box<dyn Exporter + 'a>> {
    let mut books = Vec::new();
    for booklet in Booklet::OF_NEW_RUN {
        if job.only.is_none_or(|only| only == booklet) {
            books.push(OpenBook { booklet, book: begin(booklet)?, running: Vec::new() });
        }
    }
    let full_to_come = job
        .distinct_variants()
        .iter()
        .filter(|variant| !job.settings.is_in_running_text(Booklet::Solutions, variant))
        .count();
    Ok(Box::new(Books { job, books, full_to_come }))
}

impl<B: Book> Exporter for Books<'_, B> {
    fn add(&mut self, composed: &Composed, files: &mut dyn Sink) -> Result<()> {
        let settings = self.job.settings;
        let variant = composed.variant;
        if !variant.is_repeat() && !settings.is_in_running_text(Booklet::Solutions, variant) {
            self.full_to_come -= 1;
        }
        for OpenBook { booklet, book, running } in &mut self.books {
            match composed.page(*booklet) {
                Some(page) if settings.is_in_running_text(*booklet, variant) => running.push(page.clone()),
                Some(page) => book.add(variant.label(), page, files)?,
                None => {}
            }
            let waits_for_full_solutions = *booklet == Booklet::Solutions && self.full_to_come > 0;
            while running.len() >= RUNNING_VARIANTS && !waits_for_full_solutions {
                book.add(Label::default(), &Page::running(running.drain(..RUNNING_VARIANTS).collect()), files)?;
            }
        }
        Ok(())
    }

    fn finish(self: Box<Self>, files: &mut dyn Sink) -> Result<()> {
        let settings = self.job.settings;
        for OpenBook { booklet, mut book, running } in self.books {
            if !running.is_empty() {
                book.add(Label::default(), &Page::running(running), files)?;
            }
            // A worksheet ends in its own key.
            let is_worksheet = booklet == Booklet::Tasks && settings.look.worksheet;
            if booklet == Booklet::Answers || is_worksheet {
                for rows in self.job.variants.chunks(KEY_ROWS) {
                    book.add(Label::default(), &settings.compose_key(rows, booklet)?, files)?;
                }
            }
            book.finish(files)?;
        }
        Ok(())
    }
}
