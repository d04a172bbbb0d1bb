//! Excel 97–2003 workbooks. calamine reads one whole and copies a shared text into each of its
//! cells, so the size of those copies is added up first.

use std::io::{Cursor, Read};

use calamine::{Reader, SheetVisible, Xls, XlsError, XlsOptions};

use super::cells::{Cells, check_text_size, damaged, text_of};
use crate::message::Message;
use crate::{Error, Result, limits};

/// The kinds of record that [MS-XLS] calls SST, Continue and LabelSst.
const SHARED_TEXTS: usize = 0x00fc;
const CONTINUATION: usize = 0x003c;
const CELL_OF_SHARED_TEXT: usize = 0x00fd;

/// The flags of a text.
const HAS_WIDE_CHARACTERS: usize = 1;
const HAS_PHONETICS: usize = 4;
const HAS_STYLES: usize = 8;

pub fn read(bytes: &[u8], cells: &mut Cells) -> Result<()> {
    check_text_size(workbook_stream(bytes).map_or(0, |stream| shared_characters(&stream)))?;
    let mut options = XlsOptions::default();
    options.max_cells = limits::XLS_AREA;
    let mut book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => Error::input(Message::FarCell { limit: limits::XLS_AREA }),
        other => damaged(other),
    })?;
    for sheet in book.sheets_metadata().to_vec() {
        let range = book.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            cells.add((top + row as u32, left + column as u32), text_of(data))?;
        }
        cells.end_sheet(sheet.name, sheet.visible != SheetVisible::Visible)?;
    }
    Ok(())
}

fn workbook_stream(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let mut stream = Vec::new();
    file.open_stream("Workbook").or_else(|_| file.open_stream("Book")).ok()?.read_to_end(&mut stream).ok()?;
    Some(stream)
}

/// Takes a little-endian number of `size` bytes.
fn take_number(data: &mut &[u8], size: usize) -> Option<usize> {
    Some(data.split_off(..size)?.iter().rev().fold(0, |number, byte| number << 8 | usize::from(*byte)))
}

/// The characters of all the cells that hold a shared text.
fn shared_characters(mut stream: &[u8]) -> u64 {
    let records = std::iter::from_fn(|| {
        let kind = take_number(&mut stream, 2)?;
        let size = take_number(&mut stream, 2)?;
        Some((kind, stream.split_off(..size)?))
    });
    let mut records = records.peekable();
    let mut lengths = Vec::new();
    let mut total = 0;
    while let Some((kind, data)) = records.next() {
        if kind == SHARED_TEXTS {
            // The texts follow two counts of four bytes each.
            let mut rest = data.get(8..).unwrap_or_default();
            let mut next_record = || records.next_if(|(kind, _)| *kind == CONTINUATION).map(|(_, data)| data);
            lengths = std::iter::from_fn(|| skip_text(&mut rest, &mut next_record)).collect();
        } else if kind == CELL_OF_SHARED_TEXT {
            // The text's index follows the cell's row, column and format, of two bytes each.
            let index = data.get(6..).and_then(|mut index| take_number(&mut index, 4));
            total += index.and_then(|index| lengths.get(index)).map_or(0, |length| *length as u64);
        }
    }
    total
}

/// Passes over one text, as [MS-XLS] 2.5.293 lays it out, and returns its length.
fn skip_text<'a>(data: &mut &'a [u8], next_record: &mut impl FnMut() -> Option<&'a [u8]>) -> Option<usize> {
    if data.is_empty() {
        *data = next_record()?;
    }
    let length = take_number(data, 2)?;
    let flags = take_number(data, 1)?;
    let styles = if flags & HAS_STYLES != 0 { take_number(data, 2)? } else { 0 };
    let phonetics = if flags & HAS_PHONETICS != 0 { take_number(data, 4)? } else { 0 };
    let mut left = length;
    let mut width = character_bytes(flags);
    // A text that goes on in the next record states the width of its characters again.
    while left * width > data.len() {
        left -= data.len() / width;
        *data = next_record()?;
        width = character_bytes(take_number(data, 1)?);
    }
    // Each run of a style takes four bytes.
    let mut unread = (left * width + 4 * styles).saturating_add(phonetics);
    while unread > data.len() {
        unread -= data.len();
        *data = next_record()?;
    }
    *data = &data[unread..];
    Some(length)
}

fn character_bytes(flags: usize) -> usize {
    if flags & HAS_WIDE_CHARACTERS != 0 { 2 } else { 1 }
}
