//! What all our spreadsheets have in common.

use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};

use crate::message::Message;
use crate::{Error, Result};

pub fn cell_format() -> Format {
    Format::new().set_border(FormatBorder::Thin).set_align(FormatAlign::VerticalCenter)
}

/// A workbook of one sheet, with a frozen row of `titles` and their column widths.
pub fn workbook(
    name: &str,
    titles: &[(String, u16)],
    fill: impl FnOnce(&mut Worksheet) -> Result<(), XlsxError>,
) -> Result<Vec<u8>> {
    let build = || {
        let mut book = Workbook::new();
        // With the real time in it, no two runs would give the same bytes.
        book.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
        let sheet = book.add_worksheet().set_name(name)?.set_freeze_panes(1, 0)?;
        sheet.set_paper_size(9).set_print_fit_to_pages(1, 0);
        let head =
            cell_format().set_bold().set_background_color(0xEBEBEB).set_align(FormatAlign::Center).set_text_wrap();
        for (column, (title, width)) in (0..).zip(titles) {
            sheet.set_column_width(column, *width)?.write_string_with_format(0, column, title, &head)?;
        }
        fill(sheet)?;
        book.save_to_buffer()
    };
    build().map_err(|error| Error::unmet(Message::CantMakeSpreadsheet { detail: error.to_string() }))
}

/// Whether Russian Excel takes these numbers, with spaces between, for one with its thousands set apart.
pub fn looks_like_thousands(numbers: &[i64]) -> bool {
    numbers.len() > 1 && numbers[1..].iter().all(|part| (100..1000).contains(part))
}
