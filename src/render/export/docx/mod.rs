//! Word documents, with real styles, lists and tables, so that teachers can edit them.

mod raster;
mod styles;
mod tables;

use std::io::Cursor;

use docx_rs::{
    BreakType, Docx, IndentLevel, NumberingId, PageMargin, PageOrientationType, Paragraph, Pic, Run, Table, TextBorder,
};

use super::{Exporter, Job, volumes};
use crate::host::Sink;
use crate::message::Message;
use crate::render::Settings;
use crate::render::document::{Block, Field, Picture, Span, sections};
use crate::render::page::{Booklet, Geometry, MM};
use crate::{Error, Result};

const EMU_PER_POINT: f32 = 12_700.0;

fn twips(points: f32) -> usize {
    (points * 20.0) as usize
}

enum Element {
    Paragraph(Box<Paragraph>),
    Table(Box<Table>),
}

impl From<Paragraph> for Element {
    fn from(paragraph: Paragraph) -> Self {
        Self::Paragraph(Box::new(paragraph))
    }
}

pub fn open<'a>(job: &'a Job, _: &mut dyn Sink) -> Result<Box<dyn Exporter + 'a>> {
    volumes::open(job, "docx", write)
}

fn write(pages: &[Vec<Block>], booklet: Booklet, settings: &Settings) -> Result<Vec<u8>> {
    let geometry = settings.layout.geometry(booklet);
    let size = pages.iter().map(|page| geometry.fit(page).font_size).fold(geometry.font_size, f32::min);
    let mut writer =
        Writer { geometry, keeps_sections: booklet == Booklet::Tasks, pngs: raster::pngs(pages)?.into_iter() };
    let mut docx = set_page(styles::define(Docx::new(), size), geometry.halves);
    for (index, spread) in pages.chunks(if geometry.halves { 2 } else { 1 }).enumerate() {
        let mut columns: Vec<Vec<Element>> = spread.iter().map(|page| writer.page(page)).collect();
        let mut elements = if geometry.halves { tables::halves(columns, geometry) } else { columns.remove(0) };
        if index > 0 {
            match elements.first_mut() {
                Some(Element::Paragraph(first)) => **first = first.clone().page_break_before(true),
                _ => docx = docx.add_paragraph(Paragraph::new().style("Spacer").page_break_before(true)),
            }
        }
        for element in elements {
            docx = match element {
                Element::Paragraph(paragraph) => docx.add_paragraph(*paragraph),
                Element::Table(table) => docx.add_table(*table),
            };
        }
    }
    let mut bytes = Cursor::new(Vec::new());
    // Word needs a paragraph after a closing table, and would add one that is large enough to spill.
    let docx = docx.add_paragraph(Paragraph::new().style("Spacer"));
    docx.build().pack(&mut bytes).map_err(|error| Error::unmet(Message::CantMakeWord { detail: error.to_string() }))?;
    Ok(bytes.into_inner())
}

fn set_page(docx: Docx, halves: bool) -> Docx {
    let length = |millimetres: f32| twips(millimetres * MM) as i32;
    let (across, down) = if halves { (length(10.0), length(9.0)) } else { (length(18.0), length(16.0)) };
    let docx =
        docx.page_margin(PageMargin::new().left(across).right(across).top(down).bottom(down).header(0).footer(0));
    let (short, long) = (length(210.0) as u32, length(297.0) as u32);
    if halves {
        docx.page_size(long, short).page_orient(PageOrientationType::Landscape)
    } else {
        docx.page_size(short, long)
    }
}

struct Writer {
    geometry: Geometry,
    keeps_sections: bool,
    /// One for each picture, in order.
    pngs: std::vec::IntoIter<raster::Png>,
}

impl Writer {
    fn page(&mut self, page: &[Block]) -> Vec<Element> {
        let mut elements = Vec::new();
        for section in sections(page) {
            let mut own: Vec<Element> = section.iter().flat_map(|block| self.block(block)).collect();
            let kept_with_next = if self.keeps_sections { own.len().saturating_sub(1) } else { 0 };
            for element in &mut own[..kept_with_next] {
                if let Element::Paragraph(paragraph) = element {
                    **paragraph = paragraph.clone().keep_next(true).keep_lines(true);
                }
            }
            elements.extend(own);
        }
        let rows = self.geometry.fit(page).square_rows;
        elements.extend((rows > 0).then(|| tables::squares(rows, self.geometry)));
        elements
    }

    fn block(&mut self, block: &Block) -> Vec<Element> {
        match block {
            Block::Heading { level, spans } => {
                vec![paragraph(spans, &format!("Heading{level}")).keep_next(true).into()]
            }
            Block::Paragraph { spans } => vec![paragraph(spans, "BodyText").into()],
            Block::List { ordered, items } => {
                let numbering = if *ordered { styles::NUMBERS } else { styles::DASHES };
                let item = |spans: &Vec<Span>| {
                    paragraph(spans, "ListParagraph").numbering(NumberingId::new(numbering), IndentLevel::new(0))
                };
                items.iter().map(|spans| item(spans).into()).collect()
            }
            Block::Table(table) => vec![tables::table(table, self.geometry), Paragraph::new().style("Spacer").into()],
            Block::Code { text, .. } => {
                // A line break inside a run's text would be dropped.
                let run = text.lines().enumerate().fold(Run::new(), |run, (index, line)| {
                    if index > 0 { run.add_break(BreakType::TextWrapping) } else { run }.add_text(line)
                });
                vec![Paragraph::new().style("Code").keep_lines(true).add_run(run).into()]
            }
            Block::Picture(picture) => self.picture(picture).into_iter().collect(),
            Block::Rule => vec![Paragraph::new().style("BodyText").into()],
        }
    }

    fn picture(&mut self, picture: &Picture) -> Option<Element> {
        let raster::Png { bytes, width, height } = self.pngs.next()?;
        let emu = |points: f32| (points * EMU_PER_POINT) as u32;
        let image = Pic::new_with_dimensions(bytes, width, height).size(emu(picture.width), emu(picture.height));
        Some(Paragraph::new().style("BodyText").keep_next(true).add_run(Run::new().add_image(image)).into())
    }
}

fn paragraph(spans: &[Span], style: &str) -> Paragraph {
    spans.iter().fold(Paragraph::new().style(style), |paragraph, span| paragraph.add_run(run(span)))
}

fn run(span: &Span) -> Run {
    let blank = |field: &Field| Run::new().add_text("\u{a0}".repeat(field.width() * 2));
    match span {
        Span::Text { text, style } => {
            let run = Run::new().add_text(text);
            let run = if style.bold { run.bold() } else { run };
            let run = if style.italic { run.italic() } else { run };
            if style.code { run.style("InlineCode") } else { run }
        }
        Span::Field { field: field @ (Field::Box | Field::WideBox) } => {
            blank(field).style("AnswerBox").text_border(TextBorder::new())
        }
        Span::Field { field: field @ Field::Gap } => blank(field),
        Span::Field { field } => Run::new().add_text("_".repeat(field.width())),
    }
}
