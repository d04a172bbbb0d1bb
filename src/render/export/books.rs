//! The exporter of every format that has pages: it sorts them into the sheets, the key and the solutions.

use super::{Exporter, Job};
use crate::Result;
use crate::host::Sink;
use crate::render::compose::Composed;
use crate::render::document::Page;
use crate::render::page::Booklet;

const KEY_ROWS: usize = 1_000;

/// Takes the pages of one document, such as `tasks.md`, as they come.
pub trait Book {
    /// `number` is that of the variant.
    fn add(&mut self, number: u32, page: &Page, files: &mut dyn Sink) -> Result<()>;
    fn finish(self, files: &mut dyn Sink) -> Result<()>;
}

struct Books<'a, B> {
    job: &'a Job<'a>,
    books: Vec<(Booklet, B)>,
}

pub fn open<'a, B: Book + 'a>(
    job: &'a Job,
    mut book: impl FnMut(Booklet) -> Result<B>,
) -> Result<Box<dyn Exporter + 'a>> {
    let wanted = Booklet::OF_NEW_RUN.iter().filter(|booklet| job.only.is_none_or(|only| only == **booklet));
    let books = wanted.map(|booklet| Ok((*booklet, book(*booklet)?))).collect::<Result<_>>()?;
    Ok(Box::new(Books { job, books }))
}

impl<B: Book> Exporter for Books<'_, B> {
    fn add(&mut self, composed: &Composed, files: &mut dyn Sink) -> Result<()> {
        self.books.iter_mut().try_for_each(|(booklet, book)| {
            composed.page(*booklet).map_or(Ok(()), |page| book.add(composed.variant.number(), page, files))
        })
    }

    fn finish(self: Box<Self>, files: &mut dyn Sink) -> Result<()> {
        for (booklet, mut book) in self.books {
            if booklet == Booklet::Answers {
                let mut pages = self.job.variants.chunks(KEY_ROWS).map(|rows| self.job.settings.compose_key(rows));
                pages.try_for_each(|page| book.add(0, &page?, files))?;
            }
            book.finish(files)?;
        }
        Ok(())
    }
}
