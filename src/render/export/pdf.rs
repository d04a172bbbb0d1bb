//! The PDF files of a run.

use std::collections::BTreeSet;

#[cfg(feature = "pdf")]
pub use super::typeset::{pictures, write};
use super::{Exporter, Job, volumes};
use crate::Result;
use crate::host::Sink;
use crate::render::compose::Composed;
use crate::render::fonts;
use crate::render::page::Booklet;

#[cfg(not(feature = "pdf"))]
pub use {without_typst as pictures, without_typst as write};

#[cfg(not(feature = "pdf"))]
pub fn without_typst<T>(
    _: &[Vec<crate::render::document::Block>],
    _: Booklet,
    _: &crate::render::Settings,
) -> Result<T> {
    Err(crate::Error::unmet(crate::message::Message::NoPdf))
}

pub fn open<'a>(job: &'a Job, _: &mut dyn Sink) -> Result<Box<dyn Exporter + 'a>> {
    Ok(Box::new(Pdf { job, books: volumes::open(job, "pdf", write)?, missing: BTreeSet::new() }))
}

struct Pdf<'a> {
    job: &'a Job<'a>,
    books: Box<dyn Exporter + 'a>,
    /// The characters of the sheets that the fonts lack.
    missing: BTreeSet<char>,
}

impl Exporter for Pdf<'_> {
    fn add(&mut self, composed: &Composed, files: &mut dyn Sink) -> Result<()> {
        self.missing.extend(fonts::missing(&composed.sheet));
        if self.job.split {
            let sheet: Vec<u8> = write(std::slice::from_ref(&composed.sheet), Booklet::Tasks, self.job.settings)?;
            files.write(&format!("sheets/variant-{:02}.pdf", composed.variant.number()), &sheet)?;
        }
        self.books.add(composed, files)
    }

    fn finish(self: Box<Self>, files: &mut dyn Sink) -> Result<()> {
        self.books.finish(files)?;
        fonts::warning(&self.missing).into_iter().for_each(|note| self.job.monitor.note(note));
        Ok(())
    }
}
