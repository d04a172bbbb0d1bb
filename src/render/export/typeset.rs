//! PDF, through Typst as a library. The pages reach `layout.typ` as data, never as markup.

use std::sync::LazyLock;

use typst::diag::{FileError, FileResult, SourceDiagnostic, SourceResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World, WorldExt};
use typst_layout::PagedDocument;
use typst_pdf::PdfOptions;

use super::volumes::Bound;
use crate::error::Place;
use crate::message::Message;
use crate::render::document::{Page, sections};
use crate::render::page::Booklet;
use crate::render::{Settings, fonts};
use crate::{Error, Result};

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));
static FONTS: LazyLock<Vec<Font>> =
    LazyLock::new(|| fonts::data().filter_map(|data| Font::new(Bytes::new(data), 0)).collect());
static BOOK: LazyLock<LazyHash<FontBook>> = LazyLock::new(|| LazyHash::new(FontBook::from_fonts(FONTS.iter())));

pub fn write(pages: &[Page], booklet: Booklet, settings: &Settings) -> Result<Bound> {
    // Tags make a PDF with tables twenty times larger.
    let options = PdfOptions { tagged: false, ..PdfOptions::default() };
    let bind = |document: &PagedDocument| {
        Ok(Bound { bytes: typst_pdf::pdf(document, &options)?, pages: document.pages().len() })
    };
    typeset(pages, booklet, settings, bind)
}

/// Each page of the PDF that [`write`] would give, as SVG.
pub fn pictures(pages: &[Page], booklet: Booklet, settings: &Settings) -> Result<Vec<String>> {
    typeset(pages, booklet, settings, |document| {
        Ok(document.pages().iter().map(|page| typst_svg::svg(page, &Default::default())).collect())
    })
}

fn typeset<T>(
    pages: &[Page],
    booklet: Booklet,
    settings: &Settings,
    export: impl FnOnce(&PagedDocument) -> SourceResult<T>,
) -> Result<T> {
    let geometry = settings.layout.geometry(booklet);
    if geometry.duplex && !settings.templates.file("layout.typ").contains("duplex") {
        return Err(Error::input(Message::LayoutWithoutDuplex).in_file("layout.typ"));
    }
    let data = serde_json::json!({
        "kind": booklet,
        "title": settings.title(booklet),
        "layout": settings.layout,
        "font_size": geometry.font_size,
        "least_font_size": geometry.least_font_size,
        "pages": pages.iter().map(|page| sections(&page.blocks).collect::<Vec<_>>()).collect::<Vec<_>>(),
        "captions": pages.iter().map(|page| &page.caption).collect::<Vec<_>>(),
        "duplex": geometry.duplex,
        "is_running": settings.runs_together(booklet),
    });
    let world = Pages {
        sources: [booklet.typst_file(), "blocks.typ"]
            .map(|name| (name, Source::new(file_id(name), settings.templates.file(name).to_owned()))),
        data: Bytes::from_string(data.to_string()),
    };
    drop(data);
    let exported = typst::compile::<PagedDocument>(&world).output.and_then(|document| export(&document));
    typst::comemo::evict(0);
    exported.map_err(|errors| world.explain(&errors[0]))
}

fn file_id(name: &str) -> FileId {
    RootedPath::new(VirtualRoot::Project, VirtualPath::new(name).expect("a plain file name")).intern()
}

struct Pages {
    /// The main file, and the one that it may import.
    sources: [(&'static str, Source); 2],
    data: Bytes,
}

impl Pages {
    fn explain(&self, failure: &SourceDiagnostic) -> Error {
        if let Some(refusal) = failure.message.strip_prefix("assertion failed: ") {
            let is_ours = refusal.starts_with("a variant is too long for half a page");
            return Error::unmet(if is_ours { Message::TooLongForHalf } else { Message::verbatim(refusal) });
        }
        let (file, source) =
            self.sources.iter().find(|(_, source)| Some(source.id()) == failure.span.id()).unwrap_or(&self.sources[0]);
        let line = self.range(failure.span).and_then(|range| source.lines().byte_to_line(range.start));
        let (kind, name, detail) = ("other".to_owned(), String::new(), failure.message.to_string());
        let place = Place { file: (*file).into(), line: Some(line.unwrap_or(0) + 1) };
        Error::input(Message::BrokenTemplate { kind, name, detail }).at(place)
    }
}

impl World for Pages {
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
