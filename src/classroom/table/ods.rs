//! OpenDocument spreadsheets. calamine fills the whole rectangle round their cells, and writes out
//! every repeat, before anything can be counted.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashSet;

use super::DURATION;
use super::cells::{Cells, damaged};
use crate::Result;

pub fn read(content: impl BufRead, cells: &mut Cells) -> Result<()> {
    let (mut reader, mut buffer) = (Reader::from_reader(content), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut row, mut rows, mut column) = (0_u32, 1, 0_u32);
    // A sheet is hidden by its style.
    let (mut style, mut hiding_styles, mut sheet) = (None, FxHashSet::default(), (String::new(), false));
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) if tag.name().as_ref() == "style:style" => style = attribute(&tag, "style:name")?,
            Event::Start(tag) if tag.name().as_ref() == "style:table-properties" => {
                let hides = attribute(&tag, "table:display")?.as_deref() == Some("false");
                hiding_styles.extend(style.take_if(|_| hides));
            }
            Event::Start(tag) if tag.name().as_ref() == "table:table" => {
                let is_hidden = attribute(&tag, "table:style-name")?.is_some_and(|own| hiding_styles.contains(&own));
                sheet = (attribute(&tag, "table:name")?.unwrap_or_default(), is_hidden);
            }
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
                cells.end_sheet(std::mem::take(&mut sheet.0), sheet.1)?;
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
    if attribute(cell, "office:time-value")?.is_some() {
        return Ok(Some(DURATION.to_owned()));
    }
    if let Some(number) = attribute(cell, "office:value")? {
        return Ok(Some(number.parse::<f64>().map_err(damaged)?.to_string()));
    }
    let others = ["office:string-value", "office:date-value", "office:boolean-value"].map(|name| attribute(cell, name));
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
