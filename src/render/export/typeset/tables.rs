//! A table that needs no break, of a line or of a page, as one of Typst's frames. It looks as `blocks.typ` sets the others.

use typst::layout::{Abs, Frame, FrameItem, Point, Size};
use typst::syntax::Span as Origin;
use typst::text::TextItem;
use typst::visualize::{FixedStroke, Geometry as Outline};

use super::figures::paint;
use super::lettering::Lettering;
use crate::render::document::{Align, Span, Style, Table};
use crate::render::drawing::{Grey, INK};
use crate::render::page::Geometry;

const MOST_ROWS: usize = 14;
/// Of the page's font.
const TEXT_SIZE: f64 = 0.93;
/// These are of the table's font.
const CODE_SIZE: f64 = 0.8;
const INSET_ACROSS: f64 = 0.6;
const INSET_DOWN: f64 = 0.42;
const RULE_POINTS: f64 = 0.4;
const HEAD: Grey = Grey(235);

fn width_of(cell: &[TextItem]) -> Abs {
    cell.iter().map(TextItem::width).sum()
}

pub fn frame(table: &Table, page: Geometry, lettering: &Lettering) -> Option<Frame> {
    let size = Abs::pt(page.font_size.into()) * TEXT_SIZE;
    let set = |span: &Span, is_head: bool| {
        let Span::Text { text, style } = span else { return None };
        let size = if style.code { size * CODE_SIZE } else { size };
        lettering.set(text, Style { bold: style.bold || is_head, ..*style }, size, paint(INK))
    };
    let rows = std::iter::once(&table.head)
        .chain(&table.rows)
        .enumerate()
        .map(|(index, row)| row.iter().map(|cell| cell.iter().map(|span| set(span, index == 0)).collect()).collect());
    let rows: Vec<Vec<Vec<TextItem>>> = (table.rows.len() <= MOST_ROWS).then(|| rows.collect::<Option<_>>())??;
    let widest = |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &Vec<_>| width_of(cell)).max();
    let inset = size * INSET_ACROSS;
    let widths =
        Vec::from_iter((0..table.columns.len()).map(|column| widest(column).unwrap_or_default() + 2.0 * inset));
    let baseline = lettering.font(Style::default())?.metrics().cap_height.at(size) + size * INSET_DOWN;
    let pitch = baseline + size * INSET_DOWN;
    let whole = Size::new(widths.iter().copied().sum(), pitch * rows.len() as f64);
    let mut frame = (whole.x <= Abs::pt(page.width.into())).then(|| Frame::soft(whole))?;

    let head = Outline::Rect(Size::new(whole.x, pitch)).filled(paint(HEAD));
    frame.push(Point::zero(), FrameItem::Shape(head, Origin::detached()));
    for (index, row) in rows.into_iter().enumerate() {
        let mut corner = Point::with_y(pitch * index as f64);
        for ((cell, width), align) in row.into_iter().zip(&widths).zip(&table.columns) {
            let rule = FixedStroke::from_pair(paint(INK), Abs::pt(RULE_POINTS));
            frame.push(
                corner,
                FrameItem::Shape(Outline::Rect(Size::new(*width, pitch)).stroked(rule), Origin::detached()),
            );
            let indent = if *align == Align::Center { (*width - width_of(&cell)) / 2.0 } else { inset };
            let mut at = corner + Point::new(indent, baseline);
            for text in cell {
                let next = at + Point::with_x(text.width());
                frame.push(std::mem::replace(&mut at, next), FrameItem::Text(text));
            }
            corner.x += *width;
        }
    }
    Some(frame)
}
