//! OpenDocument spreadsheets. calamine fills the whole rectangle round their cells, and writes out
//! every repeat, before anything can be counted.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::cells::{Cells, damaged};
use crate::Result;
use crate::classroom::row::DATE;

pub fn read(content: impl BufRead, cells: &mut Cells) -> Result<()> {
    let (mut reader, mut buffer) = (Reader::from_reader(content), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut row, mut rows, mut column) = (0_u32, 1, 0_u32);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) if tag.name().as_ref() == "table:table-row" => {
                (rows, column) = (repeats(&tag, "table:number-rows-repeated")?, 0);
            }
            Event::Start(tag) if matches!(tag.name().as_ref(), "table:table-cell" | "table:covered-table-cell") => {
                let end = column.saturating_add(repeats(&tag, "table:number-columns-repeated")?);
                let text = value(&tag)?.unwrap_or(shown_text(&mut reader)?);
                if !text.is_empty() && column < end {
                    let mut places = (row..row.saturating_add(rows)).flat_map(|y| (column..end).map(move |x| (y, x)));
                    places.try_for_each(|place| cells.add(place, text.clone()))?;
                }
                column = end;
            }
            Event::End(tag) if tag.name().as_ref() == "table:table-row" => row = row.saturating_add(rows),
            Event::End(tag) if tag.name().as_ref() == "table:table" => {
                row = 0;
                cells.end_sheet()?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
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
    if attribute(cell, "office:date-value")?.is_some() {
        return Ok(Some(DATE.to_owned()));
    }
    if let Some(number) = attribute(cell, "office:value")? {
        return Ok(Some(number.parse::<f64>().map_err(damaged)?.to_string()));
    }
    let others = ["office:string-value", "office:time-value", "office:boolean-value"].map(|name| attribute(cell, name));
    Ok(others.into_iter().find_map(Result::transpose).transpose()?.filter(|text| !text.is_empty()))
}

/// Reads to the end of the cell. Only its own paragraphs count, not those of a comment or a drawing.
fn shown_text(reader: &mut Reader<impl BufRead>) -> Result<String> {
    let (mut text, mut buffer) = (String::new(), Vec::new());
    let (mut depth, mut in_paragraph) = (0, false);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => {
                let name = tag.name();
                in_paragraph = if depth == 0 { name.as_ref() == "text:p" } else { in_paragraph };
                let is_space = matches!(name.as_ref(), "text:p" | "text:s" | "text:tab" | "text:line-break");
                text.extend((in_paragraph && is_space && !text.is_empty()).then_some(' '));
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
