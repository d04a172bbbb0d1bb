//! The text of a Word document.

use std::io::{Cursor, Read};

use html5gum::{StartTag, Token, Tokenizer};
use zip::ZipArchive;

use crate::host::{Input, check_size};
use crate::message::Message;
use crate::{Error, Result, limits};

const BODY: &str = "word/document.xml";
/// This character stands for a picture or an old-style formula. The grammar doesn't know it, so its problem is refused.
const OBJECT: char = '\u{fffc}';

pub fn is_document(file: &Input) -> bool {
    file.bytes.starts_with(b"PK")
        && ZipArchive::new(Cursor::new(&file.bytes)).is_ok_and(|archive| archive.index_for_name(BODY).is_some())
}

pub fn text_of(file: &Input) -> Result<String> {
    let damaged = || Error::input(Message::NotText { line: 1 }).in_file(&file.name);
    let mut archive = ZipArchive::new(Cursor::new(&file.bytes)).map_err(|_| damaged())?;
    let body = archive.by_name(BODY).map_err(|_| damaged())?;
    check_size(&file.name, body.size(), limits::TABLE_UNPACKED_BYTES)?;
    let mut markup = String::new();
    body.take(limits::TABLE_UNPACKED_BYTES).read_to_string(&mut markup).map_err(|_| damaged())?;

    let mut reader = MarkupReader::default();
    for Ok(token) in Tokenizer::new(&markup) {
        match token {
            Token::StartTag(tag) => reader.open(&tag),
            Token::EndTag(tag) => reader.close(&tag.name),
            Token::String(piece) if reader.is_in_text && !reader.is_hidden => {
                reader.text += &String::from_utf8_lossy(&piece.value);
            }
            _ => {}
        }
    }
    Ok(reader.text)
}

/// Gathers the text that a reader of the document would see, tag by tag.
#[derive(Default)]
struct MarkupReader {
    text: String,
    /// An element that holds text is open: a `w:t`, or a formula's `m:t`.
    is_in_text: bool,
    /// A `w:r` is open: a piece of a paragraph that is all in one style.
    is_in_run: bool,
    /// The open `w:r` is struck out or can't be seen.
    is_hidden: bool,
}

fn attribute(tag: &StartTag<()>, name: &str) -> String {
    let found = tag.attributes.iter().find(|(key, _)| &key[..] == name.as_bytes());
    found.map(|(_, value)| String::from_utf8_lossy(&value.value).into_owned()).unwrap_or_default()
}

/// The sign of a `w:sym`, if it is in the Symbol font. It is given as its number in that font plus 0xF000, which is
/// the form that `glyphs` knows.
fn symbol(tag: &StartTag<()>) -> Option<char> {
    if attribute(tag, "w:font") != "Symbol" {
        return None;
    }
    let code = u32::from_str_radix(&attribute(tag, "w:char"), 16).ok()?;
    char::from_u32(code | 0xf000)
}

impl MarkupReader {
    /// The tokenizer gives the names in lower case.
    fn open(&mut self, tag: &StartTag<()>) {
        match &tag.name[..] {
            b"w:r" => self.is_in_run = !tag.self_closing,
            b"w:t" | b"m:t" => self.is_in_text = !tag.self_closing,
            // Outside a run these tags may style just the mark that ends a paragraph.
            b"w:strike" | b"w:dstrike" | b"w:vanish" if self.is_in_run => {
                self.is_hidden |= !matches!(attribute(tag, "w:val").as_str(), "0" | "false");
            }
            // Word keeps a list's numbers apart from its text.
            b"w:numpr" => self.text += "• ",
            // Outside a run this tag sets a tab stop.
            b"w:tab" if self.is_in_run => self.text.push(' '),
            b"w:br" | b"w:cr" => self.text.push('\n'),
            b"w:nobreakhyphen" => self.text.push('-'),
            b"w:sym" => self.text.push(symbol(tag).unwrap_or(OBJECT)),
            b"w:vertalign" if self.is_in_run && attribute(tag, "w:val") == "superscript" => self.text.push('^'),
            // In a formula these are a power, a denominator and brackets. `m:rad` below is a root.
            b"m:sup" => self.text.push('^'),
            b"m:den" => self.text.push('/'),
            b"m:d" => self.text.push('('),
            b"w:object" | b"w:pict" | b"w:drawing" | b"m:rad" | b"w:footnotereference" => self.text.push(OBJECT),
            _ => {}
        }
    }

    fn close(&mut self, name: &[u8]) {
        match name {
            b"w:r" => {
                self.is_in_run = false;
                self.is_hidden = false;
            }
            b"w:t" | b"m:t" => self.is_in_text = false,
            b"m:d" => self.text.push(')'),
            b"w:p" => self.text.push('\n'),
            _ => {}
        }
    }
}
