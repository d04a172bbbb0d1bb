//! How a table is understood. A column is judged by its cells as well as its title, and the result
//! accounts for every column and every row.

mod by_cells;
mod by_titles;
mod choices;
mod column;
mod evidence;
mod header;
mod layout;
mod people;
mod tasks;
mod times;
mod title;
mod variants;

pub use choices::{Choices, Role, TableChoices};
pub use column::Column;
pub use evidence::Evidence;
pub use layout::Layout;
pub use people::NameColumns;
pub use tasks::assign_columns;
pub use times::{Sent, TimeColumns};
pub use title::Title;
pub use variants::variant_column;

use super::table::{Table, TableRow};
use crate::Error;
use crate::message::{Lines, Message};

/// Of the rows that were left out, or were matched loosely, a summary names this many.
const MOST_ROWS_IN_SUMMARY: usize = 12;
/// A summary shows this many characters of a title or a row.
const LONGEST_QUOTE: usize = 40;

/// How one table's columns and rows were understood. The teacher is shown it, and may overrule any of it.
pub struct Reading {
    /// The table's number among those of all the files, from 1.
    pub number: usize,
    pub table: Table,
    /// The columns that have anything in them.
    pub columns: Vec<ColumnReading>,
    /// One for each row of the table.
    pub fates: Vec<Fate>,
    /// Why the whole table is not used.
    pub left_out: Option<Message>,
    /// What keeps the table from being read, until the teacher settles it.
    pub trouble: Option<Error>,
}

/// What one column is taken for.
pub struct ColumnReading {
    pub place: usize,
    pub title: String,
    pub role: Role,
    /// What a column that is skipped seems to hold.
    pub content: Option<Message>,
}

/// What became of one row. Every row has a fate, so none is lost unannounced.
#[derive(Debug, Clone, PartialEq)]
pub enum Fate {
    Header,
    LeftOut {
        why: Message,
        /// The row may be a pupil's all the same.
        is_notable: bool,
    },
    Taken {
        /// The name as the run has it, or else as the row does.
        pupil: String,
        variant: Option<u32>,
        /// The name as the row has it, if that differs, as a shorter or a longer form does.
        typed: Option<String>,
    },
    /// The row seems to be a work, but it can't be told whose, or of which variant.
    Unmatched {
        cause: Message,
        likely: Option<String>,
        /// The variant that the row names, where its pupil has another.
        variant: Option<u32>,
    },
}

impl Fate {
    pub(super) fn skipped_by_teacher() -> Self {
        Self::LeftOut { why: Message::LeftOutByChoice, is_notable: false }
    }
}

impl ColumnReading {
    /// The column's name in a spreadsheet, such as `C`.
    pub fn letter(&self) -> String {
        letter(self.place)
    }

    fn summary(&self) -> Message {
        let letter = self.letter();
        let name = if self.title.is_empty() {
            Message::BareColumn { letter }
        } else {
            Message::TitledColumn { letter, title: shortened(&self.title) }
        };
        self.role.message(self.content.clone()).about(name)
    }
}

/// A column's name in a spreadsheet: `A` to `Z`, then `AA` and so on.
fn letter(place: usize) -> String {
    let mut letters = if place < 26 { String::new() } else { letter(place / 26 - 1) };
    letters.push(char::from(b'A' + (place % 26) as u8));
    letters
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl Reading {
    pub(super) fn unread(number: usize, table: Table) -> Self {
        Self { number, table, columns: Vec::new(), fates: Vec::new(), left_out: None, trouble: None }
    }

    pub fn is_used(&self) -> bool {
        self.left_out.is_none() && self.trouble.is_none()
    }

    pub fn rows(&self) -> impl Iterator<Item = (&TableRow, &Fate)> {
        self.table.rows.iter().zip(&self.fates)
    }

    /// The rows that were left out, yet may be pupils'.
    pub fn notable_rows(&self) -> impl Iterator<Item = &TableRow> {
        // A table of codes has none, since a code that is refused has a note of its own.
        let is_told = self.is_used() && !self.table.is_of_codes;
        let rows =
            self.rows().filter(move |(_, fate)| is_told && matches!(fate, Fate::LeftOut { is_notable: true, .. }));
        rows.map(|(row, _)| row)
    }

    /// The whole account in a few lines.
    pub fn summary(&self, is_one_of_several: bool) -> Message {
        let mut label = self.table.label();
        if is_one_of_several {
            label = Message::NumberedTable { number: self.number, place: Box::new(label) };
        }
        let table = Box::new(label);
        if let Some(why) = self.left_out.clone() {
            return Message::TableLeftOut { table, why: why.into() };
        }
        let mut lines: Vec<Message> = self.columns.iter().map(ColumnReading::summary).collect();
        // Until the columns are settled, the rows mean little.
        if self.trouble.is_some() {
            return Message::TableInDoubt { table, lines: Lines(lines) };
        }
        let mut rows = self.rows().filter_map(|(row, fate)| self.row_summary(row, fate));
        lines.extend(rows.by_ref().take(MOST_ROWS_IN_SUMMARY));
        let untold = rows.count();
        if untold > 0 {
            lines.push(Message::MoreSuchRows { count: untold });
        }
        let count = self.fates.iter().filter(|fate| matches!(fate, Fate::Taken { .. })).count();
        Message::TableRead { table, count, lines: Lines(lines) }
    }

    /// A row is told of only if it was left out, or was matched loosely.
    fn row_summary(&self, row: &TableRow, fate: &Fate) -> Option<Message> {
        match fate.clone() {
            Fate::LeftOut { why, .. } if !self.table.is_of_codes => {
                Some(Message::RowLeftOut { row: row.number, text: shortened(&row.text()), why: why.into() })
            }
            Fate::Taken { pupil, typed: Some(typed), .. } => {
                Some(Message::RowMatched { row: row.number, typed, pupil })
            }
            _ => None,
        }
    }
}
