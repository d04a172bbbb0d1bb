//! A picture as a list of marks, and its SVG. Coordinates are in points, from the top left corner.

use std::fmt::Write;

use super::{fonts, html};

/// From 0 for black.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grey(pub u8);

pub const INK: Grey = Grey(0);
pub const PAPER: Grey = Grey(0xff);
/// The room round a drawing for its strokes.
pub const MARGIN: f32 = 1.0;

#[derive(Debug, Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct Pen {
    pub size: f32,
    pub colour: Grey,
    pub bold: bool,
}

/// Its outline is in ink, `stroke` wide.
#[derive(Debug)]
pub enum Figure {
    Rectangle { area: Area, fill: Option<Grey>, stroke: f32, radius: f32 },
    Line { points: Vec<(f32, f32)>, stroke: f32, has_square_ends: bool },
}

#[derive(Debug)]
pub struct Label {
    /// The middle of its baseline.
    pub at: (f32, f32),
    pub text: String,
    pub pen: Pen,
}

/// The labels lie over all the figures.
#[derive(Debug, Default)]
pub struct Drawing {
    /// With the margins.
    pub size: (f32, f32),
    pub figures: Vec<Figure>,
    pub labels: Vec<Label>,
}

/// Tenths of a point are exact enough, and keep the files small.
pub fn short(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

impl std::fmt::Display for Grey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self(level) = self;
        if level % 0x11 == 0 {
            write!(f, "#{0:x}{0:x}{0:x}", level / 0x11)
        } else {
            write!(f, "#{level:02x}{level:02x}{level:02x}")
        }
    }
}

impl Drawing {
    pub fn svg(&self, width: f32, height: f32) -> String {
        let (inner_width, inner_height) = self.size;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
             viewBox=\"-{MARGIN} -{MARGIN} {inner_width} {inner_height}\">\
             <rect x=\"-{MARGIN}\" y=\"-{MARGIN}\" width=\"{inner_width}\" height=\"{inner_height}\" fill=\"{PAPER}\"/>\
             <g stroke=\"{INK}\">"
        );
        self.figures.iter().for_each(|figure| figure.write(&mut svg));
        let _ =
            write!(svg, r#"</g><g font-family="'{}', 'Times New Roman', serif" text-anchor="middle">"#, fonts::SERIF);
        for Label { at: (x, y), text, pen: Pen { size, colour, bold } } in &self.labels {
            let (x, y, text) = (short(*x), short(*y), html::escape(text));
            let bold = if *bold { r#" font-weight="bold""# } else { "" };
            let _ = write!(svg, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{bold}>{text}</text>"#);
        }
        svg + "</g></svg>\n"
    }
}

impl Figure {
    fn write(&self, svg: &mut String) {
        let _ = match self {
            Self::Rectangle { area, fill, stroke, radius } => {
                let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(short);
                let fill = fill.map_or("none".to_owned(), |grey| grey.to_string());
                write!(
                    svg,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" stroke-width="{stroke}"/>"#
                )
            }
            Self::Line { points, stroke, has_square_ends } => {
                let points =
                    Vec::from_iter(points.iter().map(|(x, y)| format!("{} {}", short(*x), short(*y)))).join("L");
                let ends = if *has_square_ends { r#" stroke-linecap="square""# } else { "" };
                write!(svg, r#"<path d="M{points}" fill="none" stroke-width="{stroke}"{ends}/>"#)
            }
        };
    }
}
