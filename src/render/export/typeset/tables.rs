//! A table that stays on one page, as one of Typst's frames. It looks as `blocks.typ` sets the others.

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
/// These two are in the page's font size.
const TEXT_SIZE: f64 = 0.93;
const CODE_SIZE: f64 = 0.8 * TEXT_SIZE;
/// These are in the table's.
const INSET_ACROSS: f64 = 0.6;
const INSET_DOWN: f64 = 0.42;
const LEADING: f64 = 0.55;
const RULE_POINTS: f64 = 0.4;
const HEAD: Grey = Grey(235);

type Line = Vec<TextItem>;

fn width_of(line: &Line) -> Abs {
    line.iter().map(TextItem::width).sum()
}

struct Setter<'a> {
    lettering: &'a Lettering,
    page_size: Abs,
}

impl Setter<'_> {
    fn set(&self, text: &str, style: Style) -> Option<TextItem> {
        self.lettering.set(text, style, self.page_size * if style.code { CODE_SIZE } else { TEXT_SIZE }, paint(INK))
    }

    /// `None` if the cell has a field, a character that its font lacks, or a word that is wider than `room`.
    fn lines(&self, cell: &[Span], is_head: bool, room: Abs) -> Option<Vec<Line>> {
        let (mut lines, mut line) = (Vec::new(), Line::new());
        for span in cell {
            let Span::Text { text, style } = span else { return None };
            let (style, mut rest) = (Style { bold: style.bold || is_head, ..*style }, text.as_str());
            while !rest.is_empty() {
                let ends = std::iter::once(rest.len()).chain(rest.rmatch_indices(' ').map(|(at, _)| at));
                let mut pieces = ends.map_while(|end| self.set(&rest[..end], style));
                let piece = pieces.find(|piece| width_of(&line) + piece.width() <= room)?;
                rest = &rest[piece.text.len()..];
                line.extend((!piece.text.is_empty()).then_some(piece));
                if let Some(wrapped) = rest.strip_prefix(' ') {
                    rest = wrapped;
                    lines.push(std::mem::take(&mut line));
                }
            }
        }
        lines.push(line);
        Some(lines)
    }
}

/// If the table is too wide for the page, its widest column wraps.
pub fn frame(table: &Table, page: Geometry, lettering: &Lettering) -> Option<Frame> {
    let setter = Setter { lettering, page_size: Abs::pt(page.font_size.into()) };
    let (size, page_width) = (setter.page_size * TEXT_SIZE, Abs::pt(page.width.into()));
    let (inset, drop) = (size * INSET_ACROSS, size * INSET_DOWN);
    let rows = || std::iter::once(&table.head).chain(&table.rows).enumerate();
    let mut widths = (table.rows.len() <= MOST_ROWS).then(|| vec![Abs::zero(); table.columns.len()])?;
    for (index, row) in rows() {
        for (cell, width) in row.iter().zip(&mut widths) {
            width.set_max(width_of(&setter.lines(cell, index == 0, Abs::inf())?[0]) + 2.0 * inset);
        }
    }
    let excess = (widths.iter().copied().sum::<Abs>() - page_width).max(Abs::zero());
    let widest = widths.iter_mut().max().filter(|widest| **widest > 2.0 * excess)?;
    *widest -= excess;

    let letter = lettering.font(Style::default())?.metrics().cap_height.at(size);
    let height_of = |lines: usize| (letter + size * LEADING) * lines as f64 - size * LEADING;
    let mut frame = Frame::soft(Size::new(widths.iter().copied().sum(), Abs::zero()));
    for (index, row) in rows() {
        // The hair's breadth is for a line that is just as wide as its column.
        let set = |(cell, width): (&Vec<Span>, &Abs)| setter.lines(cell, index == 0, *width - 1.99 * inset);
        let cells: Vec<Vec<Line>> = row.iter().zip(&widths).map(set).collect::<Option<_>>()?;
        let height = height_of(cells.iter().map(Vec::len).max()?) + 2.0 * drop;
        let mut corner = Point::with_y(frame.height());
        for ((lines, width), align) in cells.into_iter().zip(&widths).zip(&table.columns) {
            let mut outline = Outline::Rect(Size::new(*width, height))
                .stroked(FixedStroke::from_pair(paint(INK), Abs::pt(RULE_POINTS)));
            outline.fill = (index == 0).then(|| paint(HEAD));
            frame.push(corner, FrameItem::Shape(outline, Origin::detached()));
            let top = (height - height_of(lines.len())) / 2.0;
            for (above, line) in lines.into_iter().enumerate() {
                let indent = if *align == Align::Center { (*width - width_of(&line)) / 2.0 } else { inset };
                let mut at = corner + Point::new(indent, top + height_of(above + 1));
                for text in line {
                    let next = at + Point::with_x(text.width());
                    frame.push(std::mem::replace(&mut at, next), FrameItem::Text(text));
                }
            }
            corner.x += *width;
        }
        frame.size_mut().y += height;
    }
    Some(frame)
}
