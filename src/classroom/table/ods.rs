//! OpenDocument spreadsheets. calamine fills the whole rectangle round their cells, and writes out
//! every repeat, before anything can be counted.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashSet;

use super::DURATION;
use super::cells::{Cells, damaged};
use super::moment::text_of_time;
use crate::Result;

pub fn read(content: impl BufRead, cells: &mut Cells) -> Result<()> {
    let mut reader = Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut cursor = Cursor { row_repeats: 1, ..Cursor::default() };
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) if matches!(tag.name().as_ref(), "table:table-cell" | "table:covered-table-cell") => {
                let column_repeats = repeats(&tag, "table:number-columns-repeated")?;
                // The shown text is read in any case, to get to the end of the cell.
                let text = value(&tag)?.unwrap_or(shown_text(&mut reader)?);
                cursor.add_cell(&text, column_repeats, cells)?;
            }
            Event::Start(tag) => cursor.open(&tag)?,
            Event::End(tag) if tag.name().as_ref() == "table:table-row" => {
                cursor.row = cursor.row.saturating_add(cursor.row_repeats);
            }
            Event::End(tag) if tag.name().as_ref() == "table:table" => {
                cursor.row = 0;
                cells.end_sheet(std::mem::take(&mut cursor.sheet), cursor.is_hidden)?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// Where the reading has got to, as the tags come one by one.
#[derive(Default)]
struct Cursor {
    /// The name of the style that is being read.
    style: Option<String>,
    /// A sheet is hidden by its style.
    hiding_styles: FxHashSet<String>,
    sheet: String,
    is_hidden: bool,
    row: u32,
    /// How many equal rows the current one stands for.
    row_repeats: u32,
    column: u32,
}

impl Cursor {
    fn open(&mut self, tag: &BytesStart) -> Result<()> {
        match tag.name().as_ref() {
            "style:style" => self.style = attribute(tag, "style:name")?,
            "style:table-properties" => {
                let hides = attribute(tag, "table:display")?.as_deref() == Some("false");
                if hides && let Some(style) = self.style.take() {
                    self.hiding_styles.insert(style);
                }
            }
            "table:table" => {
                let style = attribute(tag, "table:style-name")?;
                self.is_hidden = style.is_some_and(|style| self.hiding_styles.contains(&style));
                self.sheet = attribute(tag, "table:name")?.unwrap_or_default();
            }
            "table:table-row" => {
                self.row_repeats = repeats(tag, "table:number-rows-repeated")?;
                self.column = 0;
            }
            _ => {}
        }
        Ok(())
    }

    fn add_cell(&mut self, text: &str, column_repeats: u32, cells: &mut Cells) -> Result<()> {
        let end = self.column.saturating_add(column_repeats);
        // Only filled cells count towards the limits, so a loop that fills none must not be run.
        if !text.is_empty() && self.column < end {
            for row in self.row..self.row.saturating_add(self.row_repeats) {
                for column in self.column..end {
                    cells.add((row, column), text.to_owned())?;
                }
            }
        }
        self.column = end;
        Ok(())
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>> {
    let Some(found) = tag.try_get_attribute(name).map_err(damaged)? else { return Ok(None) };
    Ok(Some(quick_xml::escape::unescape(&found.value).map_err(damaged)?.into_owned()))
}

fn repeats(tag: &BytesStart, name: &str) -> Result<u32> {
    attribute(tag, name)?.map_or(Ok(1), |count| count.parse().map_err(damaged))
}

/// What the cell holds, if that may differ from what it shows.
fn value(cell: &BytesStart) -> Result<Option<String>> {
    if let Some(time) = attribute(cell, "office:time-value")? {
        return Ok(Some(text_of_time(&time).unwrap_or(DURATION.to_owned())));
    }
    if let Some(number) = attribute(cell, "office:value")? {
        return Ok(Some(number.parse::<f64>().map_err(damaged)?.to_string()));
    }
    for name in ["office:string-value", "office:date-value", "office:boolean-value"] {
        if let Some(text) = attribute(cell, name)? {
            return Ok(if text.is_empty() { None } else { Some(text) });
        }
    }
    Ok(None)
}

/// Reads to the end of the cell. Only its own paragraphs count, not those of a comment or a drawing.
fn shown_text(reader: &mut Reader<impl BufRead>) -> Result<String> {
    let mut text = String::new();
    let mut buffer = Vec::new();
    let mut depth = 0;
    let mut in_paragraph = false;
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => {
                let name = tag.name();
                if depth == 0 {
                    in_paragraph = name.as_ref() == "text:p";
                }
                let is_space = matches!(name.as_ref(), "text:p" | "text:s" | "text:tab" | "text:line-break");
                if in_paragraph && is_space && !text.is_empty() {
                    text.push(' ');
                }
                depth += 1;
            }
            Event::End(_) if depth == 0 => return Ok(text),
            Event::End(_) => depth -= 1,
            Event::Text(piece) if in_paragraph && depth > 0 => text += &piece.xml10_content(),
            Event::GeneralRef(name) if in_paragraph && depth > 0 => {
                text += &quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(damaged)?;
            }
            Event::Eof => return Err(damaged("a cell is never closed")),
            _ => {}
        }
    }
}
