//! One row of a table, as text.

use std::hash::Hasher;

use siphasher::sip::SipHasher13;

/// Stands for a cell that a spreadsheet made into a length of time.
pub const DURATION: &str = "--:--:--";

/// A row that isn't empty.
#[derive(Debug, Clone)]
pub struct TableRow {
    /// The row's number as the teacher sees it, from 1.
    pub number: usize,
    /// The cells up to the last one that isn't empty.
    pub cells: Vec<String>,
    /// In a line of text, how many cells it has, with the empty ones at its end: 4 for `a;b;;`. `None` in a workbook,
    /// unless the row was split out of one cell.
    pub field_count: Option<usize>,
    /// Its columns were lined up by eye, so an empty cell leaves no trace.
    pub is_loose: bool,
}

impl TableRow {
    /// `None` if all the cells are empty.
    pub fn new<'a>(number: usize, cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut cells: Vec<String> = cells.map(tidy).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        (!cells.is_empty()).then_some(Self { number, cells, field_count: None, is_loose: false })
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The beginning of the row as one line, with a space between its cells.
    pub fn text(&self) -> String {
        const MOST_CHARS: usize = 160;
        let spaced = self.filled().flat_map(|cell| " ".chars().chain(cell.chars()));
        spaced.skip(1).take(MOST_CHARS).collect()
    }

    /// Two rows have one hash if they have the same cells and the same number.
    pub fn hash(&self) -> String {
        let mut hasher = SipHasher13::new();
        hasher.write(format!("{}\t{}", self.number, self.cells.join("\t")).as_bytes());
        format!("{:016x}", hasher.finish())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// Single spaces, nothing invisible, and none of the marks that keep a cell from being a formula: both `="12"`
/// and `'12` become `12`.
fn tidy(cell: &str) -> String {
    let is_invisible = |c: char| {
        // Zero-width spaces and joiners, marks of direction, the byte order mark and the soft hyphen.
        matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
            || (c.is_control() && !c.is_whitespace())
    };
    let cell = cell.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ");
    let forced = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let quoted =
        cell.strip_prefix('\'').filter(|rest| rest.starts_with(|c: char| "=+-@".contains(c) || c.is_ascii_digit()));
    forced.or(quoted).unwrap_or(&cell).to_owned()
}
