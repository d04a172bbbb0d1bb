//! The exporter of every format that has pages: it sorts them into the sheets, the key and the solutions.

use super::{Exporter, Job};
use crate::Result;
use crate::host::Sink;
use crate::render::compose::Composed;
use crate::render::document::Block;
use crate::render::page::Booklet;

const KEY_ROWS: usize = 1_000;

/// Takes the pages of one document, such as `tasks.md`, as they come.
pub trait Book {
    /// `number` is that of the variant.
    fn add(&mut self, number: u32, page: &[Block], files: &mut dyn Sink) -> Result<()>;
    fn finish(self, files: &mut dyn Sink) -> Result<()>;
}

struct Books<'a, B> {
    job: &'a Job<'a>,
    tasks: B,
    answers: B,
    solutions: B,
}

pub fn open<'a, B: Book + 'a>(
    job: &'a Job,
    mut book: impl FnMut(Booklet) -> Result<B>,
) -> Result<Box<dyn Exporter + 'a>> {
    let (tasks, answers, solutions) = (book(Booklet::Tasks)?, book(Booklet::Answers)?, book(Booklet::Solutions)?);
    Ok(Box::new(Books { job, tasks, answers, solutions }))
}

impl<B: Book> Exporter for Books<'_, B> {
    fn add(&mut self, composed: &Composed, files: &mut dyn Sink) -> Result<()> {
        self.tasks.add(composed.variant.number(), &composed.sheet, files)?;
        self.solutions.add(composed.variant.number(), &composed.solution, files)
    }

    fn finish(mut self: Box<Self>, files: &mut dyn Sink) -> Result<()> {
        for rows in self.job.variants.chunks(KEY_ROWS) {
            self.answers.add(0, &self.job.settings.compose_key(rows)?, files)?;
        }
        [self.tasks, self.answers, self.solutions].into_iter().try_for_each(|book| book.finish(files))
    }
}
