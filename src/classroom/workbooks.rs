//! What the workbooks of the journal, of practice and of a term have in common.

use rust_xlsxwriter::{Format, Worksheet, XlsxError};

pub const NAME_WIDTH: u16 = 36;
/// The background of a task that got no point.
pub const WRONG_COLOUR: u32 = 0xF8D7D7;
/// Excel refuses a cell of more than 32,767 characters.
const LONGEST_CELL: usize = 32_000;

/// As much of what a pupil sent as a cell can hold.
pub fn cut_to_cell(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_CELL)]
}

/// The part divided by the whole. `None`, which leaves a cell empty, if the whole is 0.
pub fn share((part, whole): (u32, u32)) -> Option<f64> {
    (whole > 0).then(|| f64::from(part) / f64::from(whole))
}

/// A plain mark is a number, so that Excel can count with it.
pub fn write_mark(sheet: &mut Worksheet, row: u32, column: u16, mark: &str, format: &Format) -> Result<(), XlsxError> {
    match mark.parse::<u8>() {
        Ok(number) => sheet.write_with_format(row, column, number, format).map(drop),
        Err(_) => sheet.write_with_format(row, column, cut_to_cell(mark), format).map(drop),
    }
}
