//! PDF and Word are built whole in memory, so a long document is cut into volumes.

use std::path::Path;

use super::document::Block;
use super::page::Kind;
use super::{Book, Output, Settings};
use crate::Result;

type Writer = fn(&[Vec<Block>], Kind, &Settings) -> Result<Vec<u8>>;

pub struct Volumes<'a> {
    folder: &'a Path,
    kind: Kind,
    settings: &'a Settings<'a>,
    extension: &'static str,
    writer: Writer,
    pages: Vec<Vec<Block>>,
    written: usize,
}

impl<'a> Volumes<'a> {
    pub fn new(folder: &'a Path, kind: Kind, settings: &'a Settings, extension: &'static str, writer: Writer) -> Self {
        Self { folder, kind, settings, extension, writer, pages: Vec::new(), written: 0 }
    }

    /// In variants; for the key, in tables of a thousand rows.
    fn capacity(&self) -> usize {
        match self.kind {
            Kind::Tasks => 300,
            Kind::Answers => 3,
            Kind::Solutions => 50,
        }
    }

    fn name(&self, volume: usize) -> String {
        let number = if volume > 1 { format!("-{volume}") } else { String::new() };
        format!("{}{number}.{}", self.kind.name(), self.extension)
    }

    fn flush(&mut self) -> Result<()> {
        let bytes = (self.writer)(&std::mem::take(&mut self.pages), self.kind, self.settings)?;
        self.written += 1;
        Output::create(self.folder.join(self.name(self.written)))?.finish(bytes)
    }
}

impl Book for Volumes<'_> {
    fn add(&mut self, _number: u32, page: &[Block]) -> Result<()> {
        if self.pages.len() == self.capacity() {
            self.flush()?;
        }
        self.pages.push(page.to_vec());
        Ok(())
    }

    fn finish(mut self: Box<Self>) -> Result<Option<String>> {
        self.flush()?;
        let (first, last) = (self.name(1), self.name(self.written));
        Ok((self.written > 1).then(|| format!("{first} is split into {} volumes, up to {last}", self.written)))
    }
}
