//! All that Typst may read: the layout, its data and the embedded fonts.

use std::sync::LazyLock;

use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World, WorldExt};
use typst_layout::PagedDocument;

use crate::error::Place;
use crate::message::Message;
use crate::render::page::Booklet;
use crate::render::{Templates, fonts};
use crate::{Error, Result};

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));
static FONTS: LazyLock<Vec<Font>> =
    LazyLock::new(|| fonts::data().filter_map(|data| Font::new(Bytes::new(data), 0)).collect());
static BOOK: LazyLock<LazyHash<FontBook>> = LazyLock::new(|| LazyHash::new(FontBook::from_fonts(FONTS.iter())));

fn file_id(name: &str) -> FileId {
    RootedPath::new(VirtualRoot::Project, VirtualPath::new(name).expect("a plain file name")).intern()
}

/// The world as Typst sees it while it sets one document.
pub struct TypstWorld {
    /// The main file, and the one that it may import.
    sources: [(&'static str, Source); 2],
    /// The content of `data.json`.
    data: Bytes,
}

impl TypstWorld {
    pub fn new(booklet: Booklet, templates: &Templates) -> Self {
        let source = |name| (name, Source::new(file_id(name), templates.file(name).to_owned()));
        Self { sources: [booklet.typst_file(), "blocks.typ"].map(source), data: Bytes::new([]) }
    }

    /// Sets the layout with this text as `data.json`.
    pub fn compile(&mut self, data: String) -> Result<PagedDocument> {
        self.data = Bytes::from_string(data);
        typst::compile(self).output.map_err(|errors| self.convert_error(&errors[0]))
    }

    /// Typst's error as ours. A failed assertion is the layout's own refusal; anything else is a broken template.
    pub fn convert_error(&self, failure: &SourceDiagnostic) -> Error {
        if let Some(refusal) = failure.message.strip_prefix("assertion failed: ") {
            // These words are in `layout.typ`. Any other assertion is passed on as it is worded.
            let is_too_long = refusal.starts_with("a variant is too long for half a page");
            return Error::unmet(if is_too_long { Message::TooLongForHalf } else { Message::verbatim(refusal) });
        }
        // An error that points into neither file is put down to the main one.
        let named = self.sources.iter().find(|(_, source)| Some(source.id()) == failure.span.id());
        let (file, source) = named.unwrap_or(&self.sources[0]);
        let line = self.range(failure.span).and_then(|range| source.lines().byte_to_line(range.start));
        let detail = failure.message.to_string();
        let place = Place { file: (*file).into(), line: Some(line.unwrap_or(0) + 1) };
        Error::input(Message::BrokenTemplate { kind: "other".to_owned(), name: String::new(), detail }).at(place)
    }
}

impl World for TypstWorld {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &BOOK
    }

    fn main(&self) -> FileId {
        self.sources[0].1.id()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        self.sources
            .iter()
            .map(|(_, source)| source)
            .find(|source| source.id() == id)
            .cloned()
            .ok_or(FileError::AccessDenied)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        if id == file_id("data.json") { Ok(self.data.clone()) } else { Err(FileError::AccessDenied) }
    }

    fn font(&self, index: usize) -> Option<Font> {
        FONTS.get(index).cloned()
    }

    fn today(&self, _offset: Option<Duration>) -> Option<Datetime> {
        None
    }
}
