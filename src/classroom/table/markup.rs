//! Tables in HTML and in Excel's old XML, which school systems name `.xls`, and in Word documents.
//!
//! Names that begin with `w:` are Word's. Excel's are `worksheet`, `row`, `cell` and those that begin with `ss:`.

use html5gum::{StartTag, Token, Tokenizer};

use super::cells::Cells;
use crate::Result;

/// A merged cell is taken to cover at most this many columns or rows.
const LONGEST_SPAN: u32 = 1_000;
/// Up to this many paragraphs beside a table are its heading, and are dropped. More are read as a list of their own.
const MOST_HEADING_PARAGRAPHS: usize = 3;
/// A column's number is kept this low so that adding a span to it can't overflow.
const LAST_COLUMN: u32 = u32::MAX / 2;

pub fn is_markup(text: &str) -> bool {
    let text = text.trim_start();
    let begins_with = |start: &str| text.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start));
    ["<!doctype", "<html", "<?xml"].into_iter().any(begins_with)
        || (text.starts_with('<') && text.to_ascii_lowercase().contains("<table"))
}

/// Where the reading has got to, as the tags come one by one.
#[derive(Default)]
struct Reader {
    /// How many tables have been read.
    tables: usize,
    /// The name that a worksheet gave to the table that follows.
    sheet: Option<String>,
    /// Both count from 1, and are 0 before the first.
    row: u32,
    column: u32,
    /// Where the next cell of the row goes, unless one from above is there.
    next_column: u32,
    /// For each column, the last row that a tall cell covers.
    covered_to: Vec<u32>,
    text: String,
    in_cell: bool,
    /// The reader is inside an element whose text isn't shown, such as a script or deleted text.
    is_unseen: bool,
    /// The paragraphs outside tables, which may be a list too.
    paragraphs: Vec<String>,
}

pub fn read(text: &str, cells: &mut Cells) -> Result<()> {
    let mut reader = Reader::default();
    for Ok(token) in Tokenizer::new(text) {
        match token {
            Token::StartTag(tag) => reader.open(&tag, cells)?,
            Token::EndTag(tag) => reader.close(&tag.name, cells)?,
            Token::String(piece) if !reader.is_unseen => reader.text += &String::from_utf8_lossy(&piece.value),
            _ => {}
        }
    }
    reader.end_table(cells)?;
    let paragraphs_are_a_list = reader.tables == 0 || reader.paragraphs.len() > MOST_HEADING_PARAGRAPHS;
    if paragraphs_are_a_list {
        for (row, text) in (0..).zip(reader.paragraphs) {
            cells.add((row, 0), text)?;
        }
        cells.end_visible_sheet((reader.tables + 1).to_string())?;
    }
    Ok(())
}

fn attribute(tag: &StartTag<()>, names: &[&str]) -> Option<String> {
    let (_, value) =
        tag.attributes.iter().find(|(name, _)| names.iter().any(|wanted| wanted.as_bytes() == &name[..]))?;
    Some(String::from_utf8_lossy(&value.value).into_owned())
}

fn number(tag: &StartTag<()>, names: &[&str]) -> Option<u32> {
    attribute(tag, names)?.trim().parse().ok()
}

/// How many columns or rows a cell covers. HTML's attribute counts them all, and Excel's only those that are added.
fn span(tag: &StartTag<()>, html: &str, excel: &str) -> u32 {
    let stated = number(tag, &[html]).or_else(|| number(tag, &[excel])?.checked_add(1));
    stated.unwrap_or(1).clamp(1, LONGEST_SPAN)
}

fn hides_its_text(name: &[u8]) -> bool {
    let places_a_picture = matches!(name, b"wp:posoffset" | b"wp:align" | b"wp14:pctwidth" | b"wp14:pctheight");
    places_a_picture || matches!(name, b"style" | b"script" | b"title" | b"comment" | b"w:deltext" | b"w:instrtext")
}

impl Reader {
    fn open(&mut self, tag: &StartTag<()>, cells: &mut Cells) -> Result<()> {
        match &tag.name[..] {
            b"worksheet" => self.sheet = attribute(tag, &["ss:name"]),
            b"table" | b"w:tbl" => self.end_table(cells)?,
            b"tr" | b"row" | b"w:tr" => {
                self.end_text(cells)?;
                self.row = number(tag, &["ss:index"]).unwrap_or(self.row.saturating_add(1));
                self.next_column = 1;
            }
            b"td" | b"th" | b"cell" | b"w:tc" => {
                self.end_text(cells)?;
                self.begin_cell(tag);
            }
            // Word states a cell's width in a tag inside the cell, so `self.column` is that cell's already.
            b"w:gridspan" => self.next_column = self.column + number(tag, &["w:val"]).unwrap_or(1).min(LONGEST_SPAN),
            b"p" | b"br" | b"div" | b"li" | b"w:p" | b"w:br" if !self.in_cell => self.end_text(cells)?,
            b"p" | b"br" | b"div" | b"li" | b"w:p" | b"w:br" | b"w:tab" => self.text.push(' '),
            name if hides_its_text(name) && !tag.self_closing => self.is_unseen = true,
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &[u8], cells: &mut Cells) -> Result<()> {
        if hides_its_text(name) {
            self.is_unseen = false;
        }
        match name {
            b"table" | b"w:tbl" => self.end_table(cells),
            b"td" | b"th" | b"cell" | b"w:tc" => self.end_text(cells),
            _ => Ok(()),
        }
    }

    fn begin_cell(&mut self, tag: &StartTag<()>) {
        self.row = self.row.max(1);
        let is_free = |column: &u32| self.covered_to.get(*column as usize).is_none_or(|last| *last < self.row);
        let free = (self.next_column.max(1)..).find(is_free).unwrap_or(1);
        self.column = number(tag, &["ss:index"]).unwrap_or(free).clamp(1, LAST_COLUMN);
        self.next_column = self.column + span(tag, "colspan", "ss:mergeacross");
        self.in_cell = true;
        let height = span(tag, "rowspan", "ss:mergedown");
        // `covered_to` has an item for each column, so a tall cell that lies far to the right is not noted.
        if height > 1 && self.next_column <= LONGEST_SPAN {
            self.covered_to.resize(self.covered_to.len().max(self.next_column as usize), 0);
            self.covered_to[self.column as usize..self.next_column as usize].fill(self.row.saturating_add(height - 1));
        }
    }

    /// Stores the text so far as the open cell's, or else as a paragraph.
    fn end_text(&mut self, cells: &mut Cells) -> Result<()> {
        let text = std::mem::take(&mut self.text).trim().to_owned();
        if std::mem::take(&mut self.in_cell) {
            return cells.add((self.row.saturating_sub(1), self.column - 1), text);
        }
        if !text.is_empty() {
            self.paragraphs.push(text);
        }
        Ok(())
    }

    fn end_table(&mut self, cells: &mut Cells) -> Result<()> {
        self.end_text(cells)?;
        let last_row = std::mem::take(&mut self.row);
        if last_row == 0 {
            return Ok(());
        }
        self.tables += 1;
        self.covered_to.clear();
        cells.end_visible_sheet(self.sheet.take().unwrap_or_else(|| self.tables.to_string()))
    }
}
