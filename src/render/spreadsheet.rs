//! What all our spreadsheets have in common.

use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};

use crate::message::Message;
use crate::{Error, Result};

/// Excel's code for this size of paper.
pub const A4: u8 = 9;
/// The height of a line of text.
const LINE_POINTS: f64 = 15.0;
/// Excel allows no row taller than this many lines.
const MOST_LINES: usize = 27;

pub fn cell_format() -> Format {
    Format::new().set_border(FormatBorder::Thin).set_align(FormatAlign::VerticalCenter)
}

pub fn centred_format() -> Format {
    cell_format().set_align(FormatAlign::Center)
}

pub fn head_format() -> Format {
    cell_format().set_bold().set_background_color(0xEBEBEB).set_align(FormatAlign::Center).set_text_wrap()
}

/// The bytes of a workbook whose sheets `fill` adds.
pub fn book(fill: impl FnOnce(&mut Workbook) -> Result<(), XlsxError>) -> Result<Vec<u8>> {
    let build = || {
        let mut book = Workbook::new();
        // With the real time in it, no two runs would give the same bytes.
        book.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
        fill(&mut book)?;
        book.save_to_buffer()
    };
    build().map_err(|error| Error::unmet(Message::CantMakeSpreadsheet { detail: error.to_string() }))
}

/// About how many lines a text wraps to. The unit of a width is a digit, and a letter is taken as 8/7 of one.
fn lines_of(text: &str, width: u16) -> usize {
    text.lines().map(|line| (line.chars().count() * 8 / 7).div_ceil(width.into())).sum()
}

/// Makes a row tall enough for texts in columns of these widths. On a sheet with a chart, LibreOffice doesn't do so
/// by itself.
pub fn fit_row<'a>(
    sheet: &mut Worksheet,
    row: u32,
    cells: impl IntoIterator<Item = (&'a str, u16)>,
) -> Result<(), XlsxError> {
    let lines = cells.into_iter().map(|(text, width)| lines_of(text, width)).max().unwrap_or(0);
    if lines > 1 {
        sheet.set_row_height(row, LINE_POINTS * lines.min(MOST_LINES) as f64)?;
    }
    Ok(())
}

/// A sheet with a frozen row of `titles` and their column widths.
pub fn add_table<'a>(
    book: &'a mut Workbook,
    name: &str,
    titles: &[(String, u16)],
) -> Result<&'a mut Worksheet, XlsxError> {
    let sheet = book.add_worksheet().set_name(name)?.set_freeze_panes(1, 0)?;
    // The sheet prints one page wide, and as long as it needs.
    sheet.set_paper_size(A4).set_print_fit_to_pages(1, 0);
    for (column, (title, width)) in (0..).zip(titles) {
        sheet.set_column_width(column, *width)?.write_string_with_format(0, column, title, &head_format())?;
    }
    fit_row(sheet, 0, titles.iter().map(|(title, width)| (title.as_str(), *width)))?;
    Ok(sheet)
}
