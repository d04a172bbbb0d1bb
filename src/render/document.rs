//! The document model that every format is written from.

use std::sync::Arc;

use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantNames};

/// A piece of a page that takes its whole width.
#[derive(Debug, Clone, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Block {
    Heading { level: usize, spans: Vec<Span> },
    Paragraph { spans: Vec<Span> },
    List { ordered: bool, items: Vec<Vec<Span>> },
    Table(Table),
    Code { language: String, text: String },
    Picture(Picture),
    Rule,
}

/// What begins on a page of its own: a sheet, a solution, a part of the key. It may take several printed pages.
#[derive(Debug, Clone, Default)]
pub struct Page {
    /// Names the variant and its pupil, at the top of each printed page. It may be empty.
    pub caption: String,
    pub blocks: Vec<Block>,
    /// The page is a running text: several variants follow each other with no page break between them.
    pub is_running: bool,
}

impl Page {
    pub fn uncaptioned(blocks: Vec<Block>) -> Self {
        Self { blocks, ..Self::default() }
    }

    /// Joins pages into one text, with no break between them.
    pub fn running(pages: Vec<Page>) -> Self {
        Self { blocks: pages.into_iter().flat_map(|page| page.blocks).collect(), is_running: true, ..Self::default() }
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Table {
    pub columns: Vec<Align>,
    /// A cell is a list of spans, and a row a list of cells.
    pub head: Vec<Vec<Span>>,
    pub rows: Vec<Vec<Vec<Span>>>,
}

impl Table {
    /// The head, and then the other rows.
    pub fn all_rows(&self) -> impl Iterator<Item = &Vec<Vec<Span>>> {
        std::iter::once(&self.head).chain(&self.rows)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Align {
    Left,
    Center,
}

/// A drawing at the size that it is printed, in points.
#[derive(Debug, Clone, Serialize)]
pub struct Picture {
    pub svg: Arc<str>,
    pub width: f32,
    pub height: f32,
    pub alt: String,
}

/// A piece of a line: words in one style, or a place to write in.
#[derive(Debug, Clone, Serialize)]
#[serde(untagged)]
pub enum Span {
    Text {
        text: String,
        #[serde(flatten)]
        style: Style,
    },
    Field {
        field: Field,
    },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
}

/// A place for the pupil to write in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Field {
    Line,
    ShortLine,
    Gap,
    Box,
    WideBox,
}

impl Field {
    /// About how many characters the field is wide.
    pub fn width(self) -> usize {
        match self {
            Self::Line => 30,
            Self::ShortLine | Self::Box => 8,
            Self::Gap => 4,
            Self::WideBox => 32,
        }
    }
}

/// The words of a line, without their styles and the fields.
pub fn plain_text(spans: &[Span]) -> String {
    let mut plain = String::new();
    for span in spans {
        if let Span::Text { text, .. } = span {
            plain += text;
        }
    }
    plain
}

/// The words of all the blocks as plain text, with ordinary spaces in place of no-break ones.
pub fn in_one_line(blocks: &[Block]) -> String {
    blocks.iter().flat_map(Block::lines).map(plain_text).collect::<Vec<_>>().join(" ").replace('\u{a0}', " ")
}

/// About how many characters a line is wide.
pub fn length(spans: &[Span]) -> usize {
    let width = |span: &Span| match span {
        Span::Text { text, .. } => text.chars().count(),
        Span::Field { field } => field.width(),
    };
    spans.iter().map(width).sum()
}

impl Block {
    /// The text of the block: one line for a heading or a paragraph, and one for each item or cell.
    pub fn lines(&self) -> Vec<&[Span]> {
        match self {
            Block::Heading { spans, .. } | Block::Paragraph { spans } => vec![spans],
            Block::List { items, .. } => items.iter().map(Vec::as_slice).collect(),
            Block::Table(table) => table.head.iter().chain(table.rows.iter().flatten()).map(Vec::as_slice).collect(),
            _ => Vec::new(),
        }
    }
}

/// Cuts a page before each heading under its title. On a sheet that gives the statement and then each question,
/// which a page break shouldn't split.
pub fn sections(page: &[Block]) -> impl Iterator<Item = &[Block]> {
    page.chunk_by(|_, next| !matches!(next, Block::Heading { level: 2.., .. }))
}
