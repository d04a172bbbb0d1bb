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

    Ok(visible_text(&markup))
}

fn visible_text(markup: &str) -> String {
    let mut reader = MarkupReader::default();
    // How many of the open elements hold what a tracked change has done away with.
    let mut bygone_depth: usize = 0;
    for Ok(token) in Tokenizer::new(markup) {
        match token {
            Token::StartTag(tag) if is_bygone(&tag.name) && !tag.self_closing => bygone_depth += 1,
            Token::EndTag(tag) if is_bygone(&tag.name) => bygone_depth = bygone_depth.saturating_sub(1),
            _ if bygone_depth > 0 => {}
            Token::StartTag(tag) => reader.open(&tag),
            Token::EndTag(tag) => reader.close(&tag.name),
            Token::String(piece) if reader.is_in_text && !reader.is_hidden => {
                reader.text += &String::from_utf8_lossy(&piece.value);
            }
            _ => {}
        }
    }
    reader.text
}

/// Whether the element holds deleted text, the old place of moved text, or a style that has been changed since.
fn is_bygone(name: &[u8]) -> bool {
    matches!(name, b"w:del" | b"w:movefrom" | b"w:rprchange" | b"w:pprchange")
}

/// Gathers the text that a reader of the document would see, tag by tag.
#[derive(Default)]
struct MarkupReader {
    text: String,
    /// An element that holds text is open: a `w:t`, or a formula's `m:t`.
    is_in_text: bool,
    /// A run is open, `w:r` or a formula's `m:r`: a piece of a paragraph that is all in one style.
    is_in_run: bool,
    /// The open run is struck out or can't be seen.
    is_hidden: bool,
    /// The pairs of brackets that are open in a formula, the innermost last.
    brackets: Vec<Brackets>,
}

struct Brackets {
    /// The place of the opening one in the text.
    start: usize,
    closing: String,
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
            b"w:r" | b"m:r" => self.is_in_run = !tag.self_closing,
            b"w:t" | b"m:t" => self.is_in_text = !tag.self_closing,
            // Outside a run these tags may style just the mark that ends a paragraph.
            b"w:strike" | b"w:dstrike" | b"w:vanish" if self.is_in_run => {
                self.is_hidden |= !matches!(attribute(tag, "w:val").as_str(), "0" | "false");
            }
            _ if self.is_hidden => {}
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
            b"m:d" => {
                self.brackets.push(Brackets { start: self.text.len(), closing: ")".to_owned() });
                self.text.push('(');
            }
            // The brackets are round unless these two tags, which come before their content, give others.
            b"m:begchr" => {
                if let Some(brackets) = self.brackets.last() {
                    self.text.truncate(brackets.start);
                    self.text += &attribute(tag, "m:val");
                }
            }
            b"m:endchr" => {
                if let Some(brackets) = self.brackets.last_mut() {
                    brackets.closing = attribute(tag, "m:val");
                }
            }
            b"w:object" | b"w:pict" | b"w:drawing" | b"m:rad" | b"w:footnotereference" => self.text.push(OBJECT),
            _ => {}
        }
    }

    fn close(&mut self, name: &[u8]) {
        match name {
            b"w:r" | b"m:r" => {
                self.is_in_run = false;
                self.is_hidden = false;
            }
            b"w:t" | b"m:t" => self.is_in_text = false,
            b"m:d" => self.text.extend(self.brackets.pop().map(|brackets| brackets.closing)),
            b"w:p" => self.text.push('\n'),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_is_what_a_reader_sees() {
        for (markup, text) in [
            ("<m:r><w:rPr><w:strike/></w:rPr><m:t>25</m:t></m:r><m:r><m:t>29</m:t></m:r>", "29"),
            ("<m:r><w:del><m:t>25</m:t></w:del></m:r><m:r><w:ins><m:t>29</m:t></w:ins></m:r>", "29"),
            ("<w:moveFrom><w:r><w:t>1</w:t></w:r></w:moveFrom><w:moveTo><w:r><w:t>1</w:t></w:r></w:moveTo>", "1"),
            ("<w:rPr><w:del/></w:rPr><w:r><w:t>да</w:t></w:r>", "да"),
            ("<w:r><w:rPr><w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange></w:rPr><w:t>не</w:t></w:r>", "не"),
            ("<w:r><w:rPr><w:strike/></w:rPr><w:sym/></w:r><w:r><w:t>14</w:t></w:r>", "14"),
            ("<m:d><m:t>1</m:t></m:d>", "(1)"),
            (r#"<m:d><m:begChr m:val="["/><m:endChr m:val="]"/><m:t>1;28</m:t></m:d>"#, "[1;28]"),
        ] {
            assert_eq!(visible_text(markup), text, "{markup}");
        }
    }
}
