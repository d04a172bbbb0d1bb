//! A spreadsheet, a CSV file or a plain list, as rows of text.

use super::row::TableRow;
use super::workbook;
use crate::host::{Input, check_size};
use crate::message::Message;
use crate::{Error, Result, limits};

/// The sheets that have anything on them. A text file is one sheet.
pub fn read(file: &Input) -> Result<Vec<Vec<TableRow>>> {
    check_size(&file.name, file.bytes.len() as u64, limits::TABLE_FILE_BYTES)?;
    let sheets =
        workbook::read(&file.bytes).unwrap_or_else(|| Ok(vec![delimited(&file.text(limits::TABLE_FILE_BYTES)?)?]));
    let mut sheets = sheets.map_err(|error| error.in_file(&file.name))?;
    sheets.retain(|rows| !rows.is_empty());
    if sheets.is_empty() { Err(Error::input(Message::EmptyFile).in_file(&file.name)) } else { Ok(sheets) }
}

fn delimited(text: &str) -> Result<Vec<TableRow>> {
    if text.matches(['\t', ';', ',', '\n']).count() > limits::TABLE_CELLS {
        return Err(Error::input(Message::TooManyCells { limit: limits::TABLE_CELLS }));
    }
    let declared = text.lines().next().and_then(|line| line.trim_matches('"').strip_prefix("sep=")?.bytes().next());
    if let Some(delimiter) = declared {
        return Ok(split(text, delimiter).into_iter().filter(|row| row.number > 1).collect());
    }
    // The true delimiter is on the most lines, the header among them; the others are in answers.
    let merit = |rows: &Vec<TableRow>| {
        (rows.iter().filter(|row| row.cells.len() > 1).count(), rows.iter().map(|row| row.cells.len()).sum::<usize>())
    };
    let present = b"|,;\t".iter().filter(|delimiter| **delimiter == b'\t' || text.as_bytes().contains(delimiter));
    Ok(present.map(|delimiter| split(text, *delimiter)).max_by_key(merit).unwrap_or_default())
}

fn split(text: &str, delimiter: u8) -> Vec<TableRow> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // A record's position is that of the empty lines before it.
        let position = record.position()?;
        let skipped = text.as_bytes()[position.byte() as usize..].iter().take_while(|byte| **byte == b'\n').count();
        let unquoted = record
            .iter()
            .map(|cell| cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell));
        Some(TableRow { fields: Some(record.len()), ..TableRow::new(position.line() as usize + skipped, unquoted)? })
    };
    reader.records().map_while(Result::ok).filter_map(row).collect()
}
