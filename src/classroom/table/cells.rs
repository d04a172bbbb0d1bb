//! The filled cells of a workbook, within the limits.

use calamine::Data;

use super::{DURATION, Table, TableRow, delimited};
use crate::message::Message;
use crate::{Error, Result, limits};

/// Gathers a file's cells into tables, and refuses the file as soon as they pass a limit.
#[derive(Default)]
pub struct Cells {
    tables: Vec<Table>,
    /// The cells of the sheet that is being read, each with its row and its column, from 0.
    current: Vec<((u32, u32), String)>,
    /// How many cells of all the sheets so far have text.
    filled: usize,
    /// How many cells all the rows so far take, each up to its last filled one.
    spanned: usize,
    text_bytes: u64,
}

pub fn damaged(cause: impl ToString) -> Error {
    Error::input(Message::DamagedSpreadsheet { detail: cause.to_string() })
}

pub fn text_of(data: &Data) -> String {
    match data {
        Data::DateTime(value) if value.is_datetime() => super::moment::text_of_excel(value),
        Data::DateTime(_) | Data::DurationIso(_) => DURATION.to_owned(),
        other => other.to_string(),
    }
}

pub fn check_text_size(bytes: u64) -> Result<()> {
    if bytes > limits::TABLE_TEXT_BYTES {
        return Err(Error::input(Message::TooMuchText { megabytes: limits::TABLE_TEXT_BYTES >> 20 }));
    }
    Ok(())
}

impl Cells {
    pub fn add(&mut self, position: (u32, u32), text: String) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        self.filled += 1;
        self.text_bytes += text.len() as u64;
        if self.filled > limits::TABLE_CELLS {
            return Err(Error::input(Message::TooManyCells { limit: limits::TABLE_CELLS }));
        }
        self.current.push((position, text));
        check_text_size(self.text_bytes)
    }

    /// Makes a table of the cells that were added since the last sheet ended.
    pub fn end_sheet(&mut self, name: String, is_hidden: bool) -> Result<()> {
        let mut cells = std::mem::take(&mut self.current);
        cells.sort();
        let mut rows = Vec::new();
        for filled in cells.chunk_by(|((row, _), _), ((next_row, _), _)| row == next_row) {
            let (row, last_column) = filled[filled.len() - 1].0;
            let width = (last_column as usize).saturating_add(1);
            self.spanned = self.spanned.saturating_add(width);
            if self.spanned > limits::TABLE_CELLS {
                return Err(Error::input(Message::FarCell { limit: limits::TABLE_CELLS }));
            }
            let mut texts = vec![""; width];
            for ((_, column), text) in filled {
                texts[*column as usize] = text;
            }
            if let Some(row) = TableRow::new((row as usize).saturating_add(1), texts.into_iter()) {
                rows.push(row);
            }
        }
        delimited::split_again(&mut rows)?;
        self.add_sheet(name, is_hidden, rows)
    }

    pub fn end_visible_sheet(&mut self, name: String) -> Result<()> {
        let is_hidden = false;
        self.end_sheet(name, is_hidden)
    }

    /// A text file is one sheet with no name.
    pub fn add_text_file(&mut self, rows: Vec<TableRow>) -> Result<()> {
        let is_hidden = false;
        self.add_sheet(String::new(), is_hidden, rows)
    }

    fn add_sheet(&mut self, name: String, is_hidden: bool, rows: Vec<TableRow>) -> Result<()> {
        if !rows.is_empty() {
            self.tables.push(Table { file: String::new(), sheet: Some(name), is_hidden, is_of_codes: false, rows });
        }
        if self.tables.len() > limits::SHEETS {
            return Err(Error::input(Message::TooManySheets { limit: limits::SHEETS }));
        }
        Ok(())
    }

    pub fn into_tables(self, file: &str) -> Vec<Table> {
        let has_several = self.tables.len() > 1;
        let named = |table: Table| {
            let sheet = if has_several { table.sheet } else { None };
            Table { file: file.to_owned(), sheet, ..table }
        };
        self.tables.into_iter().map(named).collect()
    }
}
