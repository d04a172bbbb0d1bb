//! A file of any kind that holds a table, as rows of text. A small file may stand for a huge table,
//! so cells are counted as they come, and the empty space between them is never filled in.

mod archive;
mod cells;
mod delimited;
mod markup;
mod moment;
mod ods;
mod row;
mod workbook;
mod xls;

pub use moment::{Day, DayOrder, Moment, is_date};
pub use row::{DURATION, TableRow};

use crate::host::{Input, check_size};
use crate::message::Message;
use crate::{Error, Result, limits};
use cells::Cells;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const XLS_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
const RTF_SIGNATURE: &[u8] = b"{\\rt";
const PDF_SIGNATURE: &[u8] = b"%PDF";

/// A text file, a sheet of a workbook, or a table of a document. It has at least one row.
#[derive(Debug, Clone)]
pub struct Table {
    pub file: String,
    /// The sheet's name, if the file has several.
    pub sheet: Option<String>,
    pub is_hidden: bool,
    /// The table is no file's, but lists the codes that were found in all of them.
    pub is_of_codes: bool,
    pub rows: Vec<TableRow>,
}

impl Table {
    /// The file that the row with this number came from.
    pub fn source_of(&self, row: usize) -> &str {
        // In the table of codes, a row's first cell says where its code was found.
        if self.is_of_codes { self.rows[row - 1].cell(0) } else { &self.file }
    }

    /// What a message calls the table: its file, and its sheet if the file has several.
    pub fn label(&self) -> Message {
        if self.is_of_codes {
            return Message::TableOfCodes;
        }
        let file = self.file.clone();
        self.sheet.clone().map_or(Message::verbatim(&file), |sheet| Message::SheetOfFile { file, sheet })
    }
}

/// The files of a zip that is only a folder, and not a workbook or one packed table.
pub fn members(file: &Input) -> Result<Option<Vec<Input>>> {
    if !file.bytes.starts_with(ZIP_SIGNATURE) {
        return Ok(None);
    }
    check_size(&file.name, file.bytes.len() as u64, limits::TABLE_FILE_BYTES)?;
    archive::members(&file.bytes).map_err(|error| error.in_file(&file.name))
}

/// The tables of a file, of which there is at least one.
pub fn read(file: &Input) -> Result<Vec<Table>> {
    check_size(&file.name, file.bytes.len() as u64, limits::TABLE_FILE_BYTES)?;
    let mut cells = Cells::default();
    let may_be_packed = true;
    read_into(file, may_be_packed, &mut cells).map_err(|error| error.in_file(&file.name))?;
    let tables = cells.into_tables(&file.name);
    if tables.is_empty() { Err(Error::input(Message::EmptyFile).in_file(&file.name)) } else { Ok(tables) }
}

/// `may_be_packed` lets the file be a zip of one other file. A zip inside that one isn't unpacked in turn.
fn read_into(file: &Input, may_be_packed: bool, cells: &mut Cells) -> Result<()> {
    match file.bytes.get(..4).unwrap_or_default() {
        ZIP_SIGNATURE => match archive::read(&file.bytes, cells)? {
            Some(bytes) if may_be_packed => {
                let may_be_packed_again = false;
                read_into(&Input::new(&file.name, bytes), may_be_packed_again, cells)
            }
            Some(_) => Err(Error::input(Message::ArchiveOfManyFiles)),
            None => Ok(()),
        },
        XLS_SIGNATURE => xls::read(&file.bytes, cells),
        RTF_SIGNATURE | PDF_SIGNATURE => Err(Error::input(Message::NotATable)),
        _ => match file.text(limits::TABLE_FILE_BYTES)? {
            text if markup::is_markup(&text) => markup::read(&text, cells),
            text => cells.add_text_file(delimited::read(&text)?),
        },
    }
}
