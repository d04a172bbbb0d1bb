//! A spreadsheet, a CSV file or a plain list, as rows of text.

use std::io::Cursor;
use std::path::Path;

use calamine::{Data, DataRef, Reader, Sheets};

use crate::format::text;
use crate::{Error, Result, limits};

/// Stands for a cell that a spreadsheet made into a date.
pub const DATE: &str = "00.00.0000";

/// A row that isn't empty.
#[derive(Debug, Clone)]
pub struct Row {
    /// As the teacher sees it, from 1.
    pub number: usize,
    pub cells: Vec<String>,
    /// In a text file, how many cells the line has, with the empty ones at its end.
    pub fields: Option<usize>,
}

impl Row {
    fn new<'a>(number: usize, cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut cells: Vec<String> = cells.map(tidy).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        (!cells.is_empty()).then_some(Self { number, cells, fields: None })
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// Single spaces, nothing invisible, and none of the marks that keep a cell from being a formula.
fn tidy(cell: &str) -> String {
    let is_invisible = |c: char| {
        matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
            || (c.is_control() && !c.is_whitespace())
    };
    let cell = cell.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ");
    let forced = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let quoted =
        cell.strip_prefix('\'').filter(|rest| rest.starts_with(|c: char| "=+-@".contains(c) || c.is_ascii_digit()));
    forced.or(quoted).unwrap_or(&cell).to_owned()
}

/// The sheets that have anything on them. A text file is one sheet.
pub fn read(path: &Path) -> Result<Vec<Vec<Row>>> {
    let bytes = text::read_bytes(path, limits::TABLE_FILE_BYTES)?;
    let is_workbook = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0");
    let sheets = if is_workbook {
        workbook(bytes)
    } else {
        text::decode(&bytes).and_then(|text| delimited(&text)).map(|rows| vec![rows])
    };
    let mut sheets = sheets.map_err(|error| error.at(path.display()))?;
    sheets.retain(|rows| !rows.is_empty());
    if sheets.is_empty() { Err(Error::new("the file is empty").at(path.display())) } else { Ok(sheets) }
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("this is not a spreadsheet that can be read: {cause}")).hint("save it as xlsx or csv")
}

fn text_of(data: &Data) -> String {
    match data {
        Data::DateTime(_) | Data::DateTimeIso(_) => DATE.to_owned(),
        other => other.to_string(),
    }
}

fn workbook(bytes: Vec<u8>) -> Result<Vec<Vec<Row>>> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in book.sheet_names() {
        let mut cells: Vec<((u32, u32), String)> = Vec::new();
        if let Sheets::Xlsx(book) = &mut book {
            // Cell by cell, since one stray cell in a far corner would make the whole range huge.
            let Ok(mut reader) = book.worksheet_cells_reader(&name) else { continue };
            while let Some(cell) = reader.next_cell().map_err(damaged)?.filter(|_| cells.len() <= limits::TABLE_CELLS) {
                if *cell.get_value() != DataRef::Empty {
                    cells.push((cell.get_position(), text_of(&cell.get_value().clone().into())));
                }
            }
        } else {
            let range = book.worksheet_range(&name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            cells.extend(
                range.used_cells().map(|(row, column, data)| ((top + row as u32, left + column as u32), text_of(data))),
            );
        }
        cells.sort();
        let rows = || cells.chunk_by(|before, after| before.0.0 == after.0.0);
        check_size(rows().map(|row| row[row.len() - 1].0.1 as usize + 1).sum())?;
        let row = |filled: &[((u32, u32), String)]| {
            let mut texts = vec![""; filled[filled.len() - 1].0.1 as usize + 1];
            filled.iter().for_each(|((_, column), text)| texts[*column as usize] = text);
            Row::new(filled[0].0.0 as usize + 1, texts.into_iter())
        };
        sheets.push(rows().filter_map(row).collect());
    }
    Ok(sheets)
}

fn check_size(cells: usize) -> Result<()> {
    if cells > limits::TABLE_CELLS {
        return Err(Error::new(format!("the table is over the limit of {} cells", limits::TABLE_CELLS)));
    }
    Ok(())
}

fn delimited(text: &str) -> Result<Vec<Row>> {
    check_size(text.matches(['\t', ';', ',', '\n']).count())?;
    let declared = text.lines().next().and_then(|line| line.trim_matches('"').strip_prefix("sep=")?.bytes().next());
    if let Some(delimiter) = declared {
        return Ok(split(text, delimiter).into_iter().filter(|row| row.number > 1).collect());
    }
    // The true delimiter is on the most lines, the header among them; the others are in answers.
    let merit = |rows: &Vec<Row>| {
        (rows.iter().filter(|row| row.cells.len() > 1).count(), rows.iter().map(|row| row.cells.len()).sum::<usize>())
    };
    let rows = b"|,;\t".iter().map(|delimiter| split(text, *delimiter)).max_by_key(merit).unwrap_or_default();
    Ok(rows)
}

fn split(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // A record's position is that of the empty lines before it.
        let position = record.position()?;
        let skipped = text.as_bytes()[position.byte() as usize..].iter().take_while(|byte| **byte == b'\n').count();
        let unquoted = record
            .iter()
            .map(|cell| cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell));
        Some(Row { fields: Some(record.len()), ..Row::new(position.line() as usize + skipped, unquoted)? })
    };
    reader.records().map_while(Result::ok).filter_map(row).collect()
}
