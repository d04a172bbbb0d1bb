//! A CSV file or a plain list.

use super::row::TableRow;
use crate::message::Message;
use crate::{Error, Result, limits};

pub fn read(text: &str) -> Result<Vec<TableRow>> {
    if text.matches(['\t', ';', ',', '\n']).count() > limits::TABLE_CELLS {
        return Err(Error::input(Message::TooManyCells { limit: limits::TABLE_CELLS }));
    }
    let declared = text.lines().next().and_then(|line| line.trim_matches('"').strip_prefix("sep=")?.bytes().next());
    if let Some(delimiter) = declared {
        return Ok(split(text, delimiter).into_iter().filter(|row| row.number > 1).collect());
    }
    // The true delimiter is on nearly all the lines, and makes the most cells; the others are in names and answers.
    let present = b"|,;\t".iter().filter(|delimiter| **delimiter == b'\t' || text.as_bytes().contains(delimiter));
    let lines = |rows: &Vec<TableRow>| rows.iter().filter(|row| row.cells.len() > 1).count();
    let mut readings = Vec::from_iter(present.map(|delimiter| split(text, *delimiter)));
    let most = readings.iter().map(lines).max().unwrap_or(0);
    readings.retain(|rows| 3 * lines(rows) > 2 * most || most == 0);
    Ok(readings
        .into_iter()
        .max_by_key(|rows| rows.iter().map(|row| row.cells.len()).sum::<usize>())
        .unwrap_or_default())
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
