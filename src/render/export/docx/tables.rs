//! Word tables: those of the text, the squared space, and two sheets side by side.

use super::paragraph::Paragraph;
use super::{Element, twips};
use crate::render::document::{Align, Span, Table, length};
use crate::render::page::{Geometry, MM, SQUARE};

const EVERY_SIDE: [&str; 6] = ["top", "left", "bottom", "right", "insideH", "insideV"];
/// The widths of lines, in eighths of a point.
const GRID_LINE: u32 = 2;
const CUTTING_LINE: u32 = 4;
/// The space on either side of a cell's text, in twips.
const CELL_PADDING: usize = 90;
/// By how many points a column is wider than its longest text. The padding takes 9 of them.
const COLUMN_EXTRA: f32 = 16.0;
/// The space on either side of each of two sheets that share a page, in points.
const SHEET_PADDING: f32 = 5.0 * MM;

fn borders(sides: &[&str], kind: &str, eighths: u32, colour: &str) -> String {
    sides
        .iter()
        .map(|side| format!(r#"<w:{side} w:val="{kind}" w:sz="{eighths}" w:space="0" w:color="{colour}"/>"#))
        .collect()
}

/// A table whose columns keep these widths. All the measures are in twips.
fn fixed_table(rows: &str, widths: &[usize], borders: &str, padding: usize) -> Element {
    let grid: String = widths.iter().map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)).collect();
    Element::Table(format!(
        "<w:tbl><w:tblPr><w:tblW w:w=\"{}\" w:type=\"dxa\"/><w:tblBorders>{borders}</w:tblBorders><w:tblLayout w:type=\"fixed\"/>\
         <w:tblCellMar><w:left w:w=\"{padding}\" w:type=\"dxa\"/><w:right w:w=\"{padding}\" w:type=\"dxa\"/></w:tblCellMar></w:tblPr>\
         <w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>",
        widths.iter().sum::<usize>()
    ))
}

fn row(properties: &str, cells: impl Iterator<Item = String>) -> String {
    format!("<w:tr><w:trPr><w:cantSplit/>{properties}</w:trPr>{}</w:tr>", cells.collect::<String>())
}

fn cell(width: usize, properties: &str, content: &str) -> String {
    format!(r#"<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{properties}</w:tcPr>{content}</w:tc>"#)
}

/// The width of a column's longest text, at half an em to a character, with its padding.
fn wanted_width(table: &Table, column: usize, font_size: f32) -> usize {
    let cells = table.all_rows().filter_map(|row| row.get(column));
    let longest = cells.map(|cell| length(cell)).max().unwrap_or(0);
    twips(longest as f32 * font_size * 0.5 + COLUMN_EXTRA)
}

/// Each column gets the width of its longest text; the widest ones give way if that is too much.
fn widths(table: &Table, geometry: Geometry) -> Vec<usize> {
    let room = twips(geometry.width);
    let wanted: Vec<usize> =
        (0..table.columns.len()).map(|column| wanted_width(table, column, geometry.font_size)).collect();
    let fits = |cap: &usize| wanted.iter().map(|width| width.min(cap)).sum::<usize>() <= room;
    // The largest width, in steps of a point, that the columns may be capped at and still fit the page.
    let cap = (1..=room).rev().step_by(twips(1.0)).find(fits).unwrap_or(1);
    wanted.iter().map(|width| cap.min(*width)).collect()
}

fn in_bold(spans: &[Span]) -> Vec<Span> {
    let mut spans = spans.to_vec();
    for span in &mut spans {
        if let Span::Text { style, .. } = span {
            style.bold = true;
        }
    }
    spans
}

/// With `keeps_with_next`, the table's last row stays on the page of what follows.
pub fn table(table: &Table, geometry: Geometry, keeps_with_next: bool) -> Element {
    let widths = widths(table, geometry);
    let mut rows = String::new();
    for (index, cells) in table.all_rows().enumerate() {
        let is_head = index == 0;
        // `table.rows` lacks the head, so its length is the last index.
        let is_last = index == table.rows.len();
        let shade = if is_head { r#"<w:shd w:val="clear" w:color="auto" w:fill="EBEBEB"/>"# } else { "" };
        let filled = cells.iter().zip(&table.columns).zip(&widths).map(|((spans, align), width)| {
            let spans = if is_head { &in_bold(spans) } else { spans };
            let text = Paragraph {
                keep_next: is_head || (keeps_with_next && is_last),
                is_centred: *align == Align::Center,
                ..Paragraph::new("TableText", spans)
            };
            cell(*width, &format!(r#"{shade}<w:vAlign w:val="center"/>"#), &text.xml())
        });
        rows += &row(if is_head { "<w:tblHeader/>" } else { "" }, filled);
    }
    fixed_table(&rows, &widths, &borders(&EVERY_SIDE, "single", GRID_LINE, "000000"), CELL_PADDING)
}

/// Squared space for working, across the page.
pub fn squares(rows: usize, geometry: Geometry) -> Element {
    let columns = (geometry.width / SQUARE) as usize;
    let side = twips(SQUARE);
    let square = cell(side, "", &Paragraph::new("Spacer", &[]).xml());
    let line = row(&format!(r#"<w:trHeight w:val="{side}" w:hRule="exact"/>"#), std::iter::repeat_n(square, columns));
    let padding = 0;
    fixed_table(&line.repeat(rows), &vec![side; columns], &borders(&EVERY_SIDE, "single", GRID_LINE, "A0A0A0"), padding)
}

/// One sheet as the content of a cell, in which nothing is kept with what follows.
fn sheet_in_cell(elements: Vec<Element>) -> String {
    let mut xml = String::new();
    for element in elements {
        xml += &match element {
            Element::Paragraph(paragraph) => Paragraph { keep_next: false, ..paragraph }.xml(),
            Element::Table(table) => table,
        };
    }
    // A cell must end with a paragraph.
    xml + &Paragraph::new("Spacer", &[]).xml()
}

/// Two sheets side by side, with a line to cut along.
pub fn side_by_side(mut sheets: Vec<Vec<Element>>, geometry: Geometry) -> Element {
    let padding = twips(SHEET_PADDING);
    let width = twips(geometry.width + 2.0 * SHEET_PADDING);
    sheets.resize_with(2, Vec::new);
    let cells = sheets.into_iter().map(|sheet| cell(width, "", &sheet_in_cell(sheet)));
    let height = format!(r#"<w:trHeight w:val="{}" w:hRule="atLeast"/>"#, twips(geometry.height - 4.0 * MM));
    fixed_table(&row(&height, cells), &[width; 2], &borders(&["insideV"], "dashed", CUTTING_LINE, "000000"), padding)
}
