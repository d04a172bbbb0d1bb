//! A CSV file or a plain list.

use std::cmp::Reverse;

use super::row::TableRow;
use crate::message::Message;
use crate::{Error, Result, limits};

const DELIMITERS: &[u8] = b"|,;\t";
/// So many spaces part two columns that were lined up by eye.
const GAP: &str = "   ";

pub fn read(text: &str) -> Result<Vec<TableRow>> {
    // A file for Excel may name its delimiter in a first line such as `sep=;`.
    let declared = text.lines().next().and_then(|line| line.trim_matches('"').strip_prefix("sep=")?.bytes().next());
    if most_cells(text, declared) > limits::TABLE_CELLS {
        return Err(Error::input(Message::TooManyCells { limit: limits::TABLE_CELLS }));
    }
    if let Some(delimiter) = declared {
        return Ok(split(text, delimiter).into_iter().filter(|row| row.number > 1).collect());
    }
    let rows = split_by_likeliest(text);
    let loose = lined_up(text);
    let even_loose_rows = count_rows_of_usual_width(&loose);
    let loose_is_more_even = even_loose_rows > count_rows_of_usual_width(&rows);
    let loose_is_mostly_even = 2 * even_loose_rows > loose.len();
    Ok(if loose_is_more_even && loose_is_mostly_even { loose } else { rows })
}

/// How many cells the text may have, however it is split. A gap counts once, however wide it is.
fn most_cells(text: &str, declared: Option<u8>) -> usize {
    let ends_cell = |byte: &u8| *byte == b'\n' || DELIMITERS.contains(byte) || declared == Some(*byte);
    let gaps = text.split(GAP).skip(1).filter(|after| !after.trim().is_empty());
    text.bytes().filter(ends_cell).count() + gaps.count()
}

/// The true delimiter is on many of the lines, and makes the most cells; the others are in names and answers.
fn split_by_likeliest(text: &str) -> Vec<TableRow> {
    // A tab is always tried, so that a plain list with no delimiter gets a split too.
    let present = DELIMITERS.iter().filter(|delimiter| **delimiter == b'\t' || text.as_bytes().contains(delimiter));
    let mut splits: Vec<Vec<TableRow>> = present.map(|delimiter| split(text, *delimiter)).collect();
    let most = splits.iter().map(|rows| count_split_rows(rows)).max().unwrap_or(0);
    if most > 0 {
        // A delimiter stays if it splits over two thirds as many rows as the one that splits the most.
        splits.retain(|rows| 3 * count_split_rows(rows) > 2 * most);
    }
    // Of equals `max_by_key` takes the last, so a tie goes to a tab, then a semicolon, then a comma.
    splits.into_iter().max_by_key(|rows| merit(rows)).unwrap_or_default()
}

fn count_split_rows(rows: &[TableRow]) -> usize {
    rows.iter().filter(|row| row.cells.len() > 1).count()
}

/// A wrong delimiter breaks quoted cells open, so the fewest such cells count first, and then the most cells.
fn merit(rows: &[TableRow]) -> (Reverse<usize>, usize) {
    let cells = rows.iter().flat_map(|row| &row.cells);
    let broken = cells.clone().filter(|cell| cell.matches('"').count() % 2 == 1).count();
    (Reverse(broken), cells.count())
}

/// How many rows have the commonest number of cells, with the empty ones at a line's end. A row that has text only in
/// its first cell is not counted.
fn count_rows_of_usual_width(rows: &[TableRow]) -> usize {
    let mut widths: Vec<_> = rows.iter().filter(|row| row.cells.len() > 1).map(|row| row.field_count).collect();
    widths.sort_unstable();
    widths.chunk_by(|one, next| one == next).map(<[_]>::len).max().unwrap_or(0)
}

/// Splits columns that were lined up by eye, as in Notepad: at any tabs, or at three spaces or more.
fn lined_up(text: &str) -> Vec<TableRow> {
    let row = |(number, line): (usize, &str)| {
        let row = TableRow::new(
            number,
            line.split('\t').flat_map(|part| part.split(GAP)).filter(|cell| !cell.trim().is_empty()),
        )?;
        Some(TableRow { field_count: Some(row.cells.len()), is_loose: true, ..row })
    };
    (1..).zip(text.lines()).filter_map(row).collect()
}

/// Splits the rows of a sheet that has whole lines of a CSV file in its only column. Excel opens a file so when it
/// expects another delimiter.
pub fn split_again(rows: &mut Vec<TableRow>) -> Result<()> {
    let is_line = |row: &&TableRow| row.cells[0].matches([';', ',']).count() > 1;
    let has_one_column = rows.iter().all(|row| row.cells.len() == 1 && row.field_count.is_none());
    let is_mostly_lines = || 2 * rows.iter().filter(is_line).count() > rows.len();
    if has_one_column && is_mostly_lines() {
        let lines: Vec<&str> = rows.iter().map(|row| row.cell(0)).collect();
        let split = read(&lines.join("\n"))?;
        // The new rows are numbered as lines of the joined text, so each gets back its number in the sheet.
        *rows = split.into_iter().map(|row| TableRow { number: rows[row.number - 1].number, ..row }).collect();
    }
    Ok(())
}

fn split(text: &str, delimiter: u8) -> Vec<TableRow> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // The reader puts a record's position before any empty lines above it, so those are added to its number.
        let position = record.position()?;
        let skipped = text.as_bytes()[position.byte() as usize..].iter().take_while(|byte| **byte == b'\n').count();
        // The reader takes off only quotes that begin a cell, and leaves those after a space, as in `1; "Ли Ян"`.
        let unquoted = record
            .iter()
            .map(|cell| cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell));
        Some(TableRow {
            field_count: Some(record.len()),
            ..TableRow::new(position.line() as usize + skipped, unquoted)?
        })
    };
    reader.records().map_while(Result::ok).filter_map(row).collect()
}
