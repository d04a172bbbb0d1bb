//! Workbooks as rows of text. A small file may stand for a huge table, so cells are counted as they
//! come, and the empty space between them is never filled in.

mod cells;
mod ods;
mod xls;

use std::io::{self, Cursor, Read};

use calamine::{Cell, DataRef, Reader, Xlsb, Xlsx};
use zip::ZipArchive;

use super::row::TableRow;
use crate::message::Message;
use crate::{Error, Result, limits};
use cells::{Cells, damaged, text_of};

/// The rows of each sheet, or `None` if the file is no workbook.
pub fn read(bytes: &[u8]) -> Option<Result<Vec<Vec<TableRow>>>> {
    let read = match bytes.get(..4)? {
        b"PK\x03\x04" => read_archive,
        b"\xd0\xcf\x11\xe0" => xls::read,
        _ => return None,
    };
    let mut cells = Cells::default();
    Some(read(bytes, &mut cells).map(|()| cells.into_sheets()))
}

fn read_archive(bytes: &[u8], cells: &mut Cells) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    if let Ok(content) = archive.by_name("content.xml") {
        return ods::read(io::BufReader::new(content), cells);
    }
    // The two readers have the same methods, but no trait in common.
    macro_rules! read_sheets {
        ($book:expr) => {
            for name in $book.sheet_names() {
                // A sheet that is only a chart has no cells.
                let Ok(mut reader) = $book.worksheet_cells_reader(&name) else { continue };
                while let Some(cell) = reader.next_cell().map_err(damaged)? {
                    add(&cell, cells)?;
                }
                cells.end_sheet()?;
            }
        };
    }
    if archive.index_for_name("xl/workbook.bin").is_some() {
        let mut book = Xlsb::new(Cursor::new(bytes)).map_err(damaged)?;
        read_sheets!(book);
    } else {
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        read_sheets!(book);
    }
    Ok(())
}

fn add(cell: &Cell<DataRef>, cells: &mut Cells) -> Result<()> {
    cells.add(cell.get_position(), text_of(&cell.get_value().clone().into()))
}

/// The sizes that an archive states needn't be true, so each part is unpacked to count it.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<()> {
    let mut spare = limits::TABLE_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            stated if stated > spare => stated,
            _ => io::copy(&mut part.take(spare + 1), &mut io::sink()).map_err(damaged)?,
        };
        let too_large = || Error::input(Message::WorkbookTooLarge { megabytes: limits::TABLE_UNPACKED_BYTES >> 20 });
        spare = spare.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}
