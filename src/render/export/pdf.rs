//! The PDF files of a run.

use std::collections::BTreeSet;

#[cfg(feature = "pdf")]
pub use super::typeset::{pictures, write};
use super::{Exporter, Job, volumes};
use crate::Result;
use crate::host::Sink;
use crate::message::Message;
use crate::render::compose::Composed;
use crate::render::document::{Block, Page, plain_text};
use crate::render::fonts;
use crate::render::page::Booklet;

#[cfg(not(feature = "pdf"))]
mod without_typst {
    use super::volumes::BoundFile;
    use crate::message::Message;
    use crate::render::document::Page;
    use crate::render::{Booklet, Settings};
    use crate::{Error, Result};

    pub fn write(_: &[Page], _: Booklet, _: &Settings) -> Result<BoundFile> {
        Err(Error::unmet(Message::NoPdf))
    }

    pub fn pictures(_: &[Page], _: Booklet, _: &Settings) -> Result<Vec<String>> {
        Err(Error::unmet(Message::NoPdf))
    }
}
#[cfg(not(feature = "pdf"))]
pub use without_typst::{pictures, write};

/// A note names no more than this many of the characters that the fonts lack.
const MOST_NAMED: usize = 10;

pub fn open<'a>(job: &'a Job, _: &mut dyn Sink) -> Result<Box<dyn Exporter + 'a>> {
    Ok(Box::new(Pdf {
        job,
        books: volumes::open(job, "pdf", write)?,
        missing: BTreeSet::new(),
        paper_name: String::new(),
        paper: Vec::new(),
    }))
}

/// Writes the volumes, and with `split` a file for each pupil.
struct Pdf<'a> {
    job: &'a Job<'a>,
    books: Box<dyn Exporter + 'a>,
    /// The characters of the sheets that the fonts lack.
    missing: BTreeSet<char>,
    /// With `split`, the name of the current pupil's file, and the sheets gathered for it: one for each game.
    paper_name: String,
    paper: Vec<Page>,
}

impl Pdf<'_> {
    /// Writes the current pupil's file, if any sheets are gathered for it.
    fn write_paper(&mut self, files: &mut dyn Sink) -> Result<()> {
        if self.paper.is_empty() {
            return Ok(());
        }
        let bound = write(&std::mem::take(&mut self.paper), Booklet::Tasks, self.job.settings)?;
        files.write(&self.paper_name, &bound.bytes)
    }
}

impl Exporter for Pdf<'_> {
    fn add(&mut self, composed: &Composed, files: &mut dyn Sink) -> Result<()> {
        for line in composed.sheet.blocks.iter().flat_map(Block::lines) {
            self.missing.extend(plain_text(line).chars().filter(|c| !fonts::can_print(*c)));
        }
        if self.job.settings.look.split && self.job.only.is_none() {
            let name = format!("sheets/{}.pdf", composed.variant.file_stem());
            if name != self.paper_name {
                self.write_paper(files)?;
                self.paper_name = name;
            }
            self.paper.push(composed.sheet.clone());
        }
        self.books.add(composed, files)
    }

    fn finish(mut self: Box<Self>, files: &mut dyn Sink) -> Result<()> {
        self.write_paper(files)?;
        self.books.finish(files)?;
        if !self.missing.is_empty() {
            let names: Vec<String> =
                self.missing.iter().take(MOST_NAMED).map(|c| format!("{c} (U+{:04X})", u32::from(*c))).collect();
            self.job.monitor.note(Message::MissingCharacters { characters: names.join(", ") });
        }
        Ok(())
    }
}
