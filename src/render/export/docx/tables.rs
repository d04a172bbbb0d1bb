//! Word tables: those of the text, the squared space, and two sheets side by side.

use docx_rs::{
    AlignmentType, BorderType, HeightRule, Paragraph, Shading, Table, TableBorder, TableBorderPosition, TableBorders,
    TableCell, TableCellMargins, TableLayoutType, TableRow, VAlignType, WidthType,
};

use super::{Element, paragraph, twips};
use crate::render::document::{self, Align, Span, Style, length};
use crate::render::page::{Geometry, MM, SQUARE};

fn fixed(rows: Vec<TableRow>, widths: Vec<usize>) -> Table {
    Table::new(rows).layout(TableLayoutType::Fixed).width(widths.iter().sum(), WidthType::Dxa).set_grid(widths)
}

/// Each column gets the width of its longest text; the widest ones give way if that is too much.
fn widths(table: &document::Table, geometry: Geometry) -> Vec<usize> {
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

pub fn table(table: &document::Table, geometry: Geometry) -> Element {
    let widths = widths(table, geometry);
    let bold = |span: &Span| match span {
        Span::Text { text, style } => Span::Text { text: text.clone(), style: Style { bold: true, ..*style } },
        field => field.clone(),
    };
    let row = |cells: &[Vec<Span>], is_head: bool| {
        let cell = |((spans, align), width): ((&Vec<Span>, &Align), &usize)| {
            let text = if is_head {
                paragraph(&spans.iter().map(bold).collect::<Vec<_>>(), "TableText")
            } else {
                paragraph(spans, "TableText")
            };
            let text = text.align(if *align == Align::Center { AlignmentType::Center } else { AlignmentType::Left });
            let cell = TableCell::new()
                .add_paragraph(text.keep_next(is_head))
                .width(*width, WidthType::Dxa)
                .vertical_align(VAlignType::Center);
            if is_head { cell.shading(Shading::new().fill("EBEBEB")) } else { cell }
        };
        TableRow::new(cells.iter().zip(&table.columns).zip(&widths).map(cell).collect()).cant_split()
    };
    let rows =
        std::iter::once(row(&table.head, true)).chain(table.rows.iter().map(|cells| row(cells, false))).collect();
    Element::Table(Box::new(fixed(rows, widths).margins(TableCellMargins::new().margin(0, 90, 0, 90))))
}

pub fn squares(rows: usize, geometry: Geometry) -> Element {
    use TableBorderPosition::{Bottom, InsideH, InsideV, Left, Right, Top};
    let columns = (geometry.width / SQUARE) as usize;
    let cell = || TableCell::new().add_paragraph(Paragraph::new().style("Spacer")).width(twips(SQUARE), WidthType::Dxa);
    let row = || {
        TableRow::new((0..columns).map(|_| cell()).collect())
            .row_height(twips(SQUARE) as f32)
            .height_rule(HeightRule::Exact)
    };
    let table = fixed((0..rows).map(|_| row()).collect(), vec![twips(SQUARE); columns]);
    let thin = |table: Table, side| table.set_border(TableBorder::new(side).size(2).color("A0A0A0"));
    Element::Table(Box::new([Top, Bottom, Left, Right, InsideH, InsideV].into_iter().fold(table, thin)))
}

/// Two sheets side by side, with a line to cut along.
pub fn halves(mut sheets: Vec<Vec<Element>>, geometry: Geometry) -> Vec<Element> {
    let (padding, width) = (twips(5.0 * MM), twips(geometry.width + 10.0 * MM));
    sheets.resize_with(2, || vec![Paragraph::new().into()]);
    let cell = |elements: Vec<Element>| {
        elements.into_iter().fold(TableCell::new().width(width, WidthType::Dxa), |cell, element| match element {
            Element::Paragraph(paragraph) => cell.add_paragraph(paragraph.keep_next(false)),
            Element::Table(table) => cell.add_table(*table),
        })
    };
    let row = TableRow::new(sheets.into_iter().map(cell).collect()).cant_split();
    let row = row.row_height(twips(geometry.height - 4.0 * MM) as f32).height_rule(HeightRule::AtLeast);
    let cut = TableBorder::new(TableBorderPosition::InsideV).border_type(BorderType::Dashed).size(4);
    let table = fixed(vec![row], vec![width; 2]).set_borders(TableBorders::with_empty().set(cut));
    vec![Element::Table(Box::new(table.margins(TableCellMargins::new().margin(0, padding, 0, padding))))]
}
