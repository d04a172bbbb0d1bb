//! PDF, through Typst as a library. The pages reach `layout.typ` as data, never as markup.

mod world;

use typst::diag::SourceResult;
use typst::ecow::EcoVec;
use typst::model::{Document, DocumentInfo};
use typst_layout::PagedDocument;
use typst_pdf::PdfOptions;

use super::volumes::BoundFile;
use crate::Result;
use crate::render::Settings;
use crate::render::document::{Page, sections};
use crate::render::page::Booklet;
use world::TypstWorld;

pub fn write(pages: &[Page], booklet: Booklet, settings: &Settings) -> Result<BoundFile> {
    // Tags make a PDF with tables twenty times larger.
    let options = PdfOptions { tagged: false, ..PdfOptions::default() };
    let bind = |document: &PagedDocument| {
        Ok(BoundFile { bytes: typst_pdf::pdf(document, &options)?, printed_pages: document.pages().len() })
    };
    typeset(pages, booklet, settings, bind)
}

/// Each page of the PDF that [`write`] would give, as SVG.
pub fn pictures(pages: &[Page], booklet: Booklet, settings: &Settings) -> Result<Vec<String>> {
    typeset(pages, booklet, settings, |document| {
        Ok(document.pages().iter().map(|page| typst_svg::svg(page, &Default::default())).collect())
    })
}

/// How many pages like `first` are set at a time. While it sets pages, Typst takes many times the memory that they
/// need once they are finished.
fn batch_size(booklet: Booklet, first: &Page) -> usize {
    // One `Page` of running text already holds many variants.
    if first.is_running {
        return 1;
    }
    match booklet {
        // The number is even, since sheets may go two to a page.
        Booklet::Tasks => 16,
        Booklet::Solutions => 6,
        _ => usize::MAX,
    }
}

/// Cuts the pages into those that are set together. A document with no pages is one empty batch.
fn batches(pages: &[Page], booklet: Booklet, is_layout_built_in: bool) -> Vec<&[Page]> {
    if pages.is_empty() {
        return vec![pages];
    }
    let mut batches = Vec::new();
    for alike in pages.chunk_by(|one, next| one.is_running == next.is_running) {
        let size = if is_layout_built_in { batch_size(booklet, &alike[0]) } else { usize::MAX };
        batches.extend(alike.chunks(size));
    }
    batches
}

/// Sets the pages a batch at a time, joins the batches into one document, and gives that to `export`.
fn typeset<T>(
    pages: &[Page],
    booklet: Booklet,
    settings: &Settings,
    export: impl FnOnce(&PagedDocument) -> SourceResult<T>,
) -> Result<T> {
    let geometry = settings.look.geometry(booklet);
    let templates = &settings.templates;
    // A layout that a teacher has edited isn't given small batches, and is always told to measure the sheets.
    let is_layout_built_in = !["layout.typ", "blocks.typ"].iter().any(|name| templates.is_edited(name));
    let is_plain = !(geometry.two_per_page || geometry.duplex || settings.look.grid || settings.look.worksheet);
    // The layout measures a sheet to shrink it to its page. That takes longer than setting the sheet, and most
    // sheets fit as they are, so plain ones go unmeasured until some sheet overflows.
    let may_go_unmeasured = is_layout_built_in && is_plain && booklet == Booklet::Tasks;
    let mut must_measure = !may_go_unmeasured;
    let mut world = TypstWorld::new(booklet, templates);
    let mut printed_pages = EcoVec::new();
    let mut info = DocumentInfo::default();
    for batch in batches(pages, booklet, is_layout_built_in) {
        let mut compile =
            |must_measure| world.compile(data(batch, printed_pages.len(), must_measure, booklet, settings));
        let mut document = compile(must_measure)?;
        let overflows = document.pages().len() > batch.len();
        if !must_measure && overflows {
            must_measure = true;
            document = compile(must_measure)?;
        }
        printed_pages.extend(document.pages().iter().cloned());
        info = document.info().clone();
        // Typst's cache keeps only what was used lately, and after the export it is emptied.
        typst::comemo::evict(1);
    }
    let exported = export(&PagedDocument::new(printed_pages, info));
    typst::comemo::evict(0);
    exported.map_err(|errors| world.convert_error(&errors[0]))
}

/// The text of `data.json`, which the layout reads.
fn data(pages: &[Page], pages_before: usize, must_measure: bool, booklet: Booklet, settings: &Settings) -> String {
    let geometry = settings.look.geometry(booklet);
    let data = serde_json::json!({
        "kind": booklet,
        "title": settings.title(booklet),
        "layout": settings.look,
        "font_size": geometry.font_size,
        "least_font_size": geometry.least_font_size,
        "pages": pages.iter().map(|page| sections(&page.blocks).collect::<Vec<_>>()).collect::<Vec<_>>(),
        "captions": pages.iter().map(|page| &page.caption).collect::<Vec<_>>(),
        "duplex": geometry.duplex,
        "is_running": pages.iter().any(|page| page.is_running),
        "pages_before": pages_before,
        "measures": must_measure,
    });
    data.to_string()
}
