//! The pictures of a solution, as SVG. They are grey and labelled, for a black-and-white printer.

mod board;
mod plane;
mod tree;

use std::fmt::Write;

pub use board::board;
pub use tree::{TreeView, tree};

use super::document::Picture;
use super::{fonts, html};

/// The width of a page's text, in points.
const WIDEST: f32 = 490.0;
const HIGHEST_ENLARGED: f32 = 340.0;
const INK: &str = "#000";
const PAPER: &str = "#fff";
const DARK: &str = "#444";

/// The same with room to write in, as far as the page allows.
pub fn enlarged(picture: Picture) -> Picture {
    let scale = (WIDEST / picture.width).min(HIGHEST_ENLARGED / picture.height).clamp(1.0, 1.9);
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

#[derive(Clone, Copy)]
struct Area {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

impl Area {
    fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

#[derive(Clone, Copy)]
struct Pen {
    size: f32,
    colour: &'static str,
    bold: bool,
}

impl Pen {
    fn plain(size: f32) -> Self {
        Self { size, colour: INK, bold: false }
    }
}

/// Coordinates are in points.
#[derive(Default)]
struct Canvas {
    shapes: String,
    texts: String,
}

/// Tenths of a point are exact enough, and keep the files small.
fn short(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

impl Canvas {
    fn rectangle(&mut self, area: Area, fill: &str, stroke: f32, radius: f32) {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(short);
        let _ = write!(
            self.shapes,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" stroke-width="{stroke}"/>"#
        );
    }

    fn line(&mut self, points: &[(f32, f32)]) {
        self.path(points, r#"stroke-width="0.6""#);
    }

    fn thick_line(&mut self, points: &[(f32, f32)]) {
        self.path(points, r#"stroke-width="1.6" stroke-linecap="square""#);
    }

    fn path(&mut self, points: &[(f32, f32)], stroke: &str) {
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{} {}", short(*x), short(*y))).collect();
        let _ = write!(self.shapes, r#"<path d="M{}" fill="none" {stroke}/>"#, points.join("L"));
    }

    /// Centred on the point.
    fn text(&mut self, (x, y): (f32, f32), text: &str, pen: Pen) {
        let (x, y, text) = (short(x), short(y + pen.size * 0.32), html::escape(text));
        let bold = if pen.bold { r#" font-weight="bold""# } else { "" };
        let _ = write!(
            self.texts,
            r#"<text x="{x}" y="{y}" font-size="{}" fill="{}"{bold}>{text}</text>"#,
            pen.size, pen.colour
        );
    }

    /// The drawing gets a margin of one point for its strokes, and shrinks if it is too wide.
    fn finish(self, width: f32, height: f32) -> Picture {
        let (inner_width, inner_height) = (short(width + 2.0), short(height + 2.0));
        let scale = (WIDEST / inner_width).min(1.0);
        let (width, height) = (short(inner_width * scale), short(inner_height * scale));
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
             viewBox=\"-1 -1 {inner_width} {inner_height}\">\
             <rect x=\"-1\" y=\"-1\" width=\"{inner_width}\" height=\"{inner_height}\" fill=\"{PAPER}\"/>\
             <g stroke=\"{INK}\">{}</g>\
             <g font-family=\"'{}', 'Times New Roman', serif\" text-anchor=\"middle\">{}</g></svg>\n",
            self.shapes,
            fonts::SERIF,
            self.texts
        );
        Picture { svg: svg.into(), width, height, alt: String::new() }
    }
}
