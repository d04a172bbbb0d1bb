//! Word documents, with real styles, lists and tables, so that teachers can edit them. The children of each
//! element come in the order that ECMA-376 fixes.

mod package;
mod paragraph;
mod styles;
mod tables;

use rayon::prelude::*;

use super::raster::Rasteriser;
use super::volumes::BoundFile;
use super::{Exporter, Job, volumes};
use crate::Result;
use crate::host::Sink;
use crate::render::Settings;
use crate::render::document::{Block, Page, Picture, sections};
use crate::render::page::{Booklet, Fit, Geometry, MM};
use package::Package;
use paragraph::Paragraph;

/// Word measures in twentieths of a point.
fn twips(points: f32) -> usize {
    (points * 20.0) as usize
}

/// A child of the document's body. A paragraph isn't XML yet, since its place may still change its properties.
enum Element {
    Paragraph(Paragraph),
    /// A table, as XML.
    Table(String),
}

impl Element {
    fn xml(self) -> String {
        match self {
            Self::Paragraph(paragraph) => paragraph.xml(),
            Self::Table(xml) => xml,
        }
    }
}

pub fn open<'a>(job: &'a Job, _: &mut dyn Sink) -> Result<Box<dyn Exporter + 'a>> {
    volumes::open(job, "docx", write)
}

fn write(pages: &[Page], booklet: Booklet, settings: &Settings) -> Result<BoundFile> {
    let geometry = settings.look.geometry(booklet);
    let fits: Vec<Fit> = pages.iter().map(|page| geometry.fit(&page.blocks)).collect();
    // The styles are shared by the whole file, so the page that needs the smallest letters sets their size.
    let font_size = fits.iter().map(|fit| fit.font_size).fold(geometry.font_size, f32::min);
    let mut writer = Writer {
        geometry,
        keeps_sections: booklet == Booklet::Tasks,
        pngs: pngs(pages)?.into_iter(),
        package: Package::default(),
    };
    let spreads: Vec<&[Page]> = pages.chunks(if geometry.two_per_page { 2 } else { 1 }).collect();
    let mut body = String::new();
    for (index, spread) in spreads.iter().enumerate() {
        let is_last = index + 1 == spreads.len();
        body += &writer.spread(spread, is_last);
    }
    // A page whose text doesn't fit is counted as two printed pages.
    let overflows = fits.iter().filter(|fit| !fit.takes_one_page && !geometry.two_per_page).count();
    let bytes = writer.package.finish(&body, &settings.title(booklet), font_size)?;
    Ok(BoundFile { bytes, printed_pages: spreads.len() + overflows })
}

/// Turns pages into the body of a document, and adds their headers and pictures to its package.
struct Writer {
    geometry: Geometry,
    /// The statement and each question stay whole on one page.
    keeps_sections: bool,
    /// A PNG for each picture still to come, in order.
    pngs: std::vec::IntoIter<Vec<u8>>,
    package: Package,
}

impl Writer {
    /// The XML of one page, or of two side by side, as a section of the Word document.
    fn spread(&mut self, pages: &[Page], is_last: bool) -> String {
        let mut columns: Vec<Vec<Element>> = pages.iter().map(|page| self.page(&page.blocks)).collect();
        let elements = if self.geometry.two_per_page {
            vec![tables::side_by_side(columns, self.geometry)]
        } else {
            columns.remove(0)
        };
        let xml: String = elements.into_iter().map(Element::xml).collect();
        // Word needs a paragraph after a closing table, and would add one that is large enough to spill.
        let spacer = Paragraph::new("Spacer", &[]);
        let section = self.section_properties(&pages[0].caption);
        // The properties of the last section belong to the body, and those of any other to its last paragraph.
        if is_last { xml + &spacer.xml() + &section } else { xml + &Paragraph { section, ..spacer }.xml() }
    }

    /// The properties of a Word section: its paper, its margins, and a header with the caption.
    fn section_properties(&mut self, caption: &str) -> String {
        let Geometry { two_per_page, duplex, .. } = self.geometry;
        let a4_short_side = twips(210.0 * MM);
        let a4_long_side = twips(297.0 * MM);
        let side_margin = if two_per_page { twips(10.0 * MM) } else { twips(18.0 * MM) };
        let vertical_margin = if two_per_page { twips(9.0 * MM) } else { twips(16.0 * MM) };
        let size = if two_per_page {
            format!(r#"w:w="{a4_long_side}" w:h="{a4_short_side}" w:orient="landscape""#)
        } else {
            format!(r#"w:w="{a4_short_side}" w:h="{a4_long_side}""#)
        };
        let (header, header_margin) = if two_per_page {
            (String::new(), 0)
        } else {
            // A section with no header of its own shows that of the one before, so an empty caption needs one too.
            let id = self.package.add_header(caption);
            (format!(r#"<w:headerReference w:type="default" r:id="{id}"/>"#), twips(7.0 * MM))
        };
        let start = if duplex { "oddPage" } else { "nextPage" };
        format!(
            r#"<w:sectPr>{header}<w:type w:val="{start}"/><w:pgSz {size}/><w:pgMar w:top="{vertical_margin}" w:right="{side_margin}" w:bottom="{vertical_margin}" w:left="{side_margin}" w:header="{header_margin}" w:footer="0" w:gutter="0"/></w:sectPr>"#
        )
    }

    fn page(&mut self, page: &[Block]) -> Vec<Element> {
        let mut elements = Vec::new();
        for section in sections(page) {
            for (index, block) in section.iter().enumerate() {
                let is_last = index + 1 == section.len();
                // The last block of a section is its «Ответ», which must not open a page alone.
                let precedes_last = index + 2 == section.len();
                let keeps_with_next = precedes_last || (self.keeps_sections && !is_last);
                elements.extend(self.block(block, keeps_with_next));
            }
        }
        let rows = self.geometry.fit(page).square_rows;
        if rows > 0 {
            elements.push(tables::squares(rows, self.geometry));
        }
        elements
    }

    /// With `keeps_with_next`, the block stays on the same page as the next block.
    fn block(&mut self, block: &Block, keeps_with_next: bool) -> Vec<Element> {
        let kept = |paragraph: Paragraph| {
            Element::Paragraph(Paragraph { keep_next: paragraph.keep_next || keeps_with_next, ..paragraph })
        };
        match block {
            Block::Heading { level, spans } => {
                vec![kept(Paragraph { keep_next: true, ..Paragraph::new(styles::heading(*level), spans) })]
            }
            Block::Paragraph { spans } => vec![kept(Paragraph::new("BodyText", spans))],
            Block::List { ordered, items } => {
                let list = Some(if *ordered { self.package.add_numbered_list() } else { styles::DASHES });
                items.iter().map(|spans| kept(Paragraph { list, ..Paragraph::new("ListParagraph", spans) })).collect()
            }
            Block::Table(table) => {
                vec![tables::table(table, self.geometry, keeps_with_next), kept(Paragraph::new("Spacer", &[]))]
            }
            Block::Code { text, .. } => vec![kept(Paragraph::of_code(text))],
            Block::Picture(picture) => match self.picture(picture) {
                Some(paragraph) => vec![kept(paragraph)],
                None => Vec::new(),
            },
            Block::Rule => vec![kept(Paragraph::new("BodyText", &[]))],
        }
    }

    /// Takes the next PNG for the picture. `None` if no PNG is left.
    fn picture(&mut self, picture: &Picture) -> Option<Paragraph> {
        let (number, id) = self.package.add_picture(self.pngs.next()?);
        Some(Paragraph::of_picture(picture, number, &id))
    }
}

/// A PNG for each picture of the pages, in order.
fn pngs(pages: &[Page]) -> Result<Vec<Vec<u8>>> {
    let mut pictures = Vec::new();
    for block in pages.iter().flat_map(|page| &page.blocks) {
        if let Block::Picture(picture) = block {
            pictures.push(picture);
        }
    }
    let rasteriser = Rasteriser::with_fonts();
    pictures.into_par_iter().map(|picture| rasteriser.png(&picture.svg)).collect()
}
