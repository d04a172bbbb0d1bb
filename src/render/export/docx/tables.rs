//! Word tables: those of the text, the squared space, and two sheets side by side.

use super::paragraph::Paragraph;
use super::{Element, twips};
use crate::render::document::{Align, Span, Style, Table, length};
use crate::render::page::{Geometry, MM, SQUARE};

const EVERY_SIDE: [&str; 6] = ["top", "left", "bottom", "right", "insideH", "insideV"];

fn borders(sides: &[&str], kind: &str, eighths: u32, colour: &str) -> String {
    sides
        .iter()
        .map(|side| format!(r#"<w:{side} w:val="{kind}" w:sz="{eighths}" w:space="0" w:color="{colour}"/>"#))
        .collect()
}

fn fixed(rows: &str, widths: &[usize], borders: &str, padding: usize) -> Element {
    let grid: String = widths.iter().map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)).collect();
    Element::Table(format!(
        "<w:tbl><w:tblPr><w:tblW w:w=\"{}\" w:type=\"dxa\"/><w:tblBorders>{borders}</w:tblBorders><w:tblLayout w:type=\"fixed\"/>\
         <w:tblCellMar><w:left w:w=\"{padding}\" w:type=\"dxa\"/><w:right w:w=\"{padding}\" w:type=\"dxa\"/></w:tblCellMar></w:tblPr>\
         <w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>",
        widths.iter().sum::<usize>()
    ))
}

fn row(properties: &str, cells: impl Iterator<Item = String>) -> String {
    format!("<w:tr><w:trPr><w:cantSplit/>{properties}</w:trPr>{}</w:tr>", String::from_iter(cells))
}

fn cell(width: usize, properties: &str, content: &str) -> String {
    format!(r#"<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{properties}</w:tcPr>{content}</w:tc>"#)
}

/// Each column gets the width of its longest text; the widest ones give way if that is too much.
fn widths(table: &Table, geometry: Geometry) -> Vec<usize> {
    let rows = || std::iter::once(&table.head).chain(&table.rows);
    let longest = |column: usize| rows().filter_map(|row| row.get(column)).map(|cell| length(cell)).max().unwrap_or(0);
    let wanted: Vec<usize> = (0..table.columns.len())
        .map(|column| twips(longest(column) as f32 * geometry.font_size * 0.5 + 16.0))
        .collect();
    let total = |cap: &usize| wanted.iter().map(|width| width.min(cap)).sum::<usize>();
    let cap =
        (1..=twips(geometry.width)).rev().step_by(20).find(|cap| total(cap) <= twips(geometry.width)).unwrap_or(1);
    wanted.iter().map(|width| cap.min(*width)).collect()
}

/// With `is_kept`, its last row stays on the page of what follows.
pub fn table(table: &Table, geometry: Geometry, is_kept: bool) -> Element {
    let widths = widths(table, geometry);
    let line = |(index, cells): (usize, &Vec<Vec<Span>>)| {
        let (is_head, keep_next) = (index == 0, index == 0 || (is_kept && index == table.rows.len()));
        let styled = |span: &Span| match span {
            Span::Text { text, style } => {
                Span::Text { text: text.clone(), style: Style { bold: style.bold || is_head, ..*style } }
            }
            field => field.clone(),
        };
        let shade = if is_head { r#"<w:shd w:val="clear" w:color="auto" w:fill="EBEBEB"/>"# } else { "" };
        let filled = cells.iter().zip(&table.columns).zip(&widths).map(|((spans, align), width)| {
            let text = Paragraph::new("TableText", &Vec::from_iter(spans.iter().map(styled)));
            let text = Paragraph { keep_next, is_centred: *align == Align::Center, ..text };
            cell(*width, &format!(r#"{shade}<w:vAlign w:val="center"/>"#), &text.xml())
        });
        row(if is_head { "<w:tblHeader/>" } else { "" }, filled)
    };
    let rows: String = std::iter::once(&table.head).chain(&table.rows).enumerate().map(line).collect();
    fixed(&rows, &widths, &borders(&EVERY_SIDE, "single", 2, "000000"), 90)
}

pub fn squares(rows: usize, geometry: Geometry) -> Element {
    let (columns, side) = ((geometry.width / SQUARE) as usize, twips(SQUARE));
    let square = cell(side, "", &Paragraph::new("Spacer", &[]).xml());
    let line = row(&format!(r#"<w:trHeight w:val="{side}" w:hRule="exact"/>"#), std::iter::repeat_n(square, columns));
    fixed(&line.repeat(rows), &vec![side; columns], &borders(&EVERY_SIDE, "single", 2, "A0A0A0"), 0)
}

/// Two sheets side by side, with a line to cut along.
pub fn halves(mut sheets: Vec<Vec<Element>>, geometry: Geometry) -> Element {
    let (padding, width) = (twips(5.0 * MM), twips(geometry.width + 10.0 * MM));
    sheets.resize_with(2, Vec::new);
    let loose = |element| match element {
        Element::Paragraph(paragraph) => Paragraph { keep_next: false, ..paragraph }.xml(),
        table => table.xml(),
    };
    // A cell must end with a paragraph.
    let half = |elements: Vec<Element>| {
        cell(width, "", &(String::from_iter(elements.into_iter().map(loose)) + &Paragraph::new("Spacer", &[]).xml()))
    };
    let height = format!(r#"<w:trHeight w:val="{}" w:hRule="atLeast"/>"#, twips(geometry.height - 4.0 * MM));
    fixed(
        &row(&height, sheets.into_iter().map(half)),
        &[width; 2],
        &borders(&["insideV"], "dashed", 4, "000000"),
        padding,
    )
}
