//! PDF and Word are built whole in memory, so a long document is cut into volumes.

use super::books::Book;
use super::{Exporter, Job, books};
use crate::Result;
use crate::host::Sink;
use crate::message::Message;
use crate::render::Settings;
use crate::render::document::Block;
use crate::render::page::Booklet;

type Binder = fn(&[Vec<Block>], Booklet, &Settings) -> Result<Vec<u8>>;

pub fn open<'a>(job: &'a Job, extension: &'static str, bind: Binder) -> Result<Box<dyn Exporter + 'a>> {
    books::open(job, |booklet| Ok(Volumes { job, booklet, extension, bind, pages: Vec::new(), written: 0 }))
}

struct Volumes<'a> {
    job: &'a Job<'a>,
    booklet: Booklet,
    extension: &'static str,
    bind: Binder,
    pages: Vec<Vec<Block>>,
    written: usize,
}

impl Volumes<'_> {
    /// In variants; for the key, in tables of a thousand rows.
    fn capacity(&self) -> usize {
        match self.booklet {
            Booklet::Tasks => 300,
            Booklet::Answers => 3,
            Booklet::Solutions => 50,
        }
    }

    fn name(&self, volume: usize) -> String {
        let number = if volume > 1 { format!("-{volume}") } else { String::new() };
        format!("{}{number}.{}", self.booklet.name(), self.extension)
    }

    fn flush(&mut self, files: &mut dyn Sink) -> Result<()> {
        let bytes = (self.bind)(&std::mem::take(&mut self.pages), self.booklet, self.job.settings)?;
        self.written += 1;
        files.write(&self.name(self.written), &bytes)
    }
}

impl Book for Volumes<'_> {
    fn add(&mut self, _number: u32, page: &[Block], files: &mut dyn Sink) -> Result<()> {
        if self.pages.len() == self.capacity() {
            self.flush(files)?;
        }
        self.pages.push(page.to_vec());
        Ok(())
    }

    fn finish(mut self, files: &mut dyn Sink) -> Result<()> {
        self.flush(files)?;
        if self.written > 1 {
            let (first, count, last) = (self.name(1), self.written, self.name(self.written));
            self.job.monitor.note(Message::SplitIntoVolumes { first, count, last });
        }
        Ok(())
    }
}
