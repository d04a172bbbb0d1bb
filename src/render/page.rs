//! The documents of a run, and the geometry of their pages.

use serde::{Deserialize, Serialize};

use super::document::{Block, Field, Span, length};
use super::look::Look;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Booklet {
    Tasks,
    Answers,
    Solutions,
    /// The pupils' feedback sheets, once the run is marked.
    Feedback,
    Lesson,
    Slides,
    /// The teacher's notes on a lesson.
    Teacher,
    /// One problem as a picture.
    Card,
}

impl Booklet {
    pub const OF_NEW_RUN: [Self; 3] = [Self::Tasks, Self::Answers, Self::Solutions];
    pub const OF_LESSON: [Self; 3] = [Self::Lesson, Self::Slides, Self::Teacher];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The template that sets its PDF.
    pub fn typst_file(self) -> &'static str {
        match self {
            Self::Slides => "slides.typ",
            Self::Card => "card.typ",
            _ => "layout.typ",
        }
    }
}

/// The room that a document has for its text, in points. `layout.typ` and `page.html.tera` set the same margins.
#[derive(Debug, Clone, Copy)]
pub struct Geometry {
    /// Two sheets stand side by side on each page.
    pub two_per_page: bool,
    pub width: f32,
    pub height: f32,
    pub font_size: f32,
    /// A sheet may shrink to this size to fit its page.
    pub least_font_size: f32,
    /// Each sheet or solution begins on the front of a leaf.
    pub duplex: bool,
    /// Squared space for working follows the text.
    grid: bool,
}

/// A millimetre, in points.
pub const MM: f32 = 72.0 / 25.4;
/// The side of a square of the working space, in millimetres and in points.
pub const SQUARE_MM: usize = 5;
pub const SQUARE: f32 = SQUARE_MM as f32 * MM;
const LEAST_SQUARE_ROWS: usize = 9;
/// By this many points a sheet shrinks at a time.
const FONT_STEP: f32 = 0.5;

/// How a page is set in a format that can't measure its text.
pub struct Fit {
    pub font_size: f32,
    /// Rows of squares after the text.
    pub square_rows: usize,
    pub takes_one_page: bool,
}

impl Look {
    pub(super) fn geometry(&self, booklet: Booklet) -> Geometry {
        let is_sheet = booklet == Booklet::Tasks;
        let two_per_page = is_sheet && self.two_per_page;
        // The room is what the margins leave of half an A4 page on its side, or of a whole upright one.
        let (width, height) = if two_per_page { (128.5 * MM, 190.0 * MM) } else { (174.0 * MM, 265.0 * MM) };
        let (font_size, least_font_size) = match (self.large_print, booklet) {
            (true, Booklet::Tasks) => (16.0, 16.0),
            (true, _) => (14.0, 14.0),
            (false, Booklet::Tasks) if two_per_page => (10.0, 6.0),
            (false, Booklet::Tasks) => (12.0, 9.5),
            (false, Booklet::Answers | Booklet::Lesson | Booklet::Slides | Booklet::Teacher | Booklet::Card) => {
                (11.0, 11.0)
            }
            (false, Booklet::Solutions | Booklet::Feedback) => (10.0, 10.0),
        };
        let duplex = self.duplex && !two_per_page && matches!(booklet, Booklet::Tasks | Booklet::Solutions);
        Geometry { two_per_page, width, height, font_size, least_font_size, duplex, grid: is_sheet && self.grid }
    }
}

/// About how tall a line of text is once it wraps, in ems. `room` is the characters that fit across the page.
fn wrapped_height(spans: &[Span], room: f32) -> f32 {
    const LINE_HEIGHT: f32 = 1.25;
    /// The height that a box for an answer adds to its line.
    const BOX_EXTRA: f32 = 0.8;
    let lines = (length(spans) as f32 / room).ceil().max(1.0);
    let has_box = spans.iter().any(|span| matches!(span, Span::Field { field: Field::Box | Field::WideBox }));
    lines * LINE_HEIGHT + if has_box { BOX_EXTRA } else { 0.0 }
}

/// About how tall a block is with the space round it, in ems.
fn block_height(block: &Block, room: f32) -> f32 {
    const TITLE_SCALE: f32 = 1.35;
    /// The share of a line's characters that a title's larger letters leave no room for.
    const TITLE_LOSS: f32 = 0.32;
    const TITLE_SPACE: f32 = 0.7;
    const HEADING_HEIGHT: f32 = 2.1;
    /// The characters of each line that are allowed for an indent.
    const INDENT: f32 = 4.0;
    const BLOCK_SPACE: f32 = 0.45;
    match block {
        Block::Heading { level: 1, spans } => {
            TITLE_SCALE * (wrapped_height(spans, room - room * TITLE_LOSS) + TITLE_SPACE)
        }
        Block::Heading { .. } => HEADING_HEIGHT,
        _ => block.lines().into_iter().map(|spans| wrapped_height(spans, room - INDENT)).sum::<f32>() + BLOCK_SPACE,
    }
}

impl Geometry {
    /// The height is estimated on the safe side, for Times at single spacing and a little more.
    fn height_of(&self, page: &[Block], font_size: f32) -> f32 {
        /// The average width of a character.
        const LETTER_EMS: f32 = 0.49;
        let room = self.width / (font_size * LETTER_EMS);
        page.iter().map(|block| block_height(block, room)).sum::<f32>() * font_size
    }

    /// The largest size at which the text takes one page, with the least working space that is allowed.
    fn fitting_size(&self, page: &[Block]) -> Option<f32> {
        let squares = if self.grid { LEAST_SQUARE_ROWS as f32 * SQUARE } else { 0.0 };
        let mut size = self.font_size;
        while size >= self.least_font_size {
            if self.height_of(page, size) <= self.height - squares {
                return Some(size);
            }
            size -= FONT_STEP;
        }
        None
    }

    /// Chooses the font size and the working space of a page.
    pub fn fit(&self, page: &[Block]) -> Fit {
        let fitting = self.fitting_size(page);
        let square_rows = match fitting {
            // The squares fill the rest of the page but for one row, since the text's height is only an estimate.
            Some(size) if self.grid => ((self.height - self.height_of(page, size)) / SQUARE) as usize - 1,
            None if self.grid => 2 * LEAST_SQUARE_ROWS,
            _ => 0,
        };
        // A text that fits at no size goes on to another page at full size, unless it must stay on half a page.
        let font_size = fitting.unwrap_or(if self.two_per_page { self.least_font_size } else { self.font_size });
        Fit { font_size, square_rows, takes_one_page: fitting.is_some() }
    }
}
