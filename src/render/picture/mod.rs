//! The pictures of a solution. They are grey and labelled, for a black-and-white printer.

mod board;
mod plane;
mod shade;
mod tree;

pub use board::board;
pub use tree::{TreeView, tree};

use super::document::Picture;
use super::drawing::{Area, Drawing, Figure, Grey, INK, Label, MARGIN, PAPER, Pen, to_tenths};

/// The width of a page's text, in points.
const PAGE_WIDTH: f32 = 490.0;
/// An enlarged picture grows to at most this height in points, and by at most this factor.
const HIGHEST_ENLARGED: f32 = 340.0;
const LARGEST_SCALE: f32 = 1.9;
const DARK: Grey = Grey(0x44);

/// The same picture with room to write in, as far as the page allows.
pub fn enlarged(picture: Picture) -> Picture {
    let scale = (PAGE_WIDTH / picture.width).min(HIGHEST_ENLARGED / picture.height).clamp(1.0, LARGEST_SCALE);
    Picture { width: picture.width * scale, height: picture.height * scale, ..picture }
}

/// About how wide the text is. Digits are half an em in every serif font that we name.
fn text_width(text: &str, size: f32) -> f32 {
    let em = |c: char| match c {
        '(' | ')' | ',' | ':' | '\u{a0}' | ' ' => 0.32,
        '0'..='9' | '–' => 0.5,
        _ => 0.58,
    };
    text.chars().map(em).sum::<f32>() * size
}

/// Where a column stands.
#[derive(Clone, Copy)]
struct Edges {
    left: f32,
    right: f32,
}

impl Area {
    fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

impl Pen {
    fn plain(size: f32) -> Self {
        Self { size, colour: INK, bold: false }
    }
}

/// A drawing in the making.
#[derive(Default)]
struct Canvas(Drawing);

impl Canvas {
    /// `stroke` is the width of the outline.
    fn rectangle(&mut self, area: Area, fill: impl Into<Option<Grey>>, stroke: f32) {
        self.rounded_rectangle(area, fill, stroke, 0.0);
    }

    /// `radius` is that of the corners.
    fn rounded_rectangle(&mut self, area: Area, fill: impl Into<Option<Grey>>, stroke: f32, radius: f32) {
        self.0.figures.push(Figure::Rectangle { area, fill: fill.into(), stroke, radius });
    }

    fn line(&mut self, points: &[(f32, f32)]) {
        self.0.figures.push(Figure::Polyline { points: points.to_vec(), stroke: 0.6, has_square_ends: false });
    }

    fn thick_line(&mut self, points: &[(f32, f32)]) {
        self.0.figures.push(Figure::Polyline { points: points.to_vec(), stroke: 1.6, has_square_ends: true });
    }

    /// Writes a text centred on the point.
    fn text(&mut self, (x, y): (f32, f32), text: &str, pen: Pen) {
        // The baseline lies about half the height of a digit below the middle of the text.
        let baseline = y + pen.size * 0.32;
        self.0.labels.push(Label { at: (x, baseline), text: text.to_owned(), pen });
    }

    /// `width` and `height` are those of all that is drawn. The picture shrinks if it is wider than the page.
    fn finish(self, width: f32, height: f32) -> Picture {
        let drawing = Drawing { size: (to_tenths(width + 2.0 * MARGIN), to_tenths(height + 2.0 * MARGIN)), ..self.0 };
        let scale = (PAGE_WIDTH / drawing.size.0).min(1.0);
        let width = to_tenths(drawing.size.0 * scale);
        let height = to_tenths(drawing.size.1 * scale);
        Picture { svg: drawing.svg(width, height).into(), width, height, alt: String::new() }
    }
}
