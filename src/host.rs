//! All that kamni sees of the world. A front end brings files as named bytes, takes the files that
//! are made, and watches the work.

use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use crate::message::Message;
use crate::{Error, Result};

/// Ctrl+Z, which some old programs put at the end of a text file.
const DOS_END_OF_FILE: char = '\u{1a}';

/// A file that the user gave. The name is for messages.
#[derive(Debug, Clone)]
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Takes files piece by piece, so that no large one is held whole. Names are relative, with `/`.
pub trait Sink: Send {
    /// Adds to the end of a file, which the first call begins.
    fn append(&mut self, name: &str, bytes: &[u8]) -> Result<()>;

    /// Nothing more will be added to the file.
    fn close(&mut self, name: &str) -> Result<()>;

    /// Appends the bytes, and closes the file.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.append(name, bytes)?;
        self.close(name)
    }
}

/// Files kept in memory, by name.
pub type Files = BTreeMap<String, Vec<u8>>;

impl Sink for Files {
    fn append(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.entry(name.to_owned()).or_default().extend(bytes);
        Ok(())
    }

    fn close(&mut self, _name: &str) -> Result<()> {
        Ok(())
    }
}

/// The part of the work whose progress is told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Solving,
    Writing,
}

/// Watches the work for the user, and may cancel it.
pub trait Monitor: Sync {
    /// Told often how far the work is. An error, such as [`Message::Cancelled`], stops the work.
    fn progress(&self, stage: Stage, done: usize, total: usize) -> Result<()>;

    /// Something that the user should know, although the work goes on.
    fn note(&self, note: Message);
}

/// The monitor for work that the user didn't ask for, and needn't hear of.
pub struct Unwatched;

impl Monitor for Unwatched {
    fn progress(&self, _: Stage, _: usize, _: usize) -> Result<()> {
        Ok(())
    }

    fn note(&self, _: Message) {}
}

/// Refuses a file of more than `limit` bytes. A front end can call this before it reads the file.
pub fn check_size(name: &str, size: u64, limit: u64) -> Result<()> {
    if size > limit {
        return Err(Error::input(Message::FileTooLarge { megabytes: limit >> 20 }).in_file(name));
    }
    Ok(())
}

impl Input {
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.to_owned(), bytes: bytes.into() }
    }

    /// The text, with every line ending in `\n`, of a file of at most `limit` bytes.
    pub fn text(&self, limit: u64) -> Result<String> {
        check_size(&self.name, self.bytes.len() as u64, limit)?;
        // If the file begins with a byte order mark, `decode` uses the encoding of the mark instead of the guess.
        let (text, encoding, has_errors) = guess_encoding(&self.bytes).decode(&self.bytes);
        if let Some(at) = first_damage(&text, encoding, has_errors) {
            let line = text[..at].matches('\n').count() + 1;
            return Err(Error::input(Message::NotText { line }).in_file(&self.name));
        }
        let text = text.trim_end_matches(DOS_END_OF_FILE);
        Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() })
    }
}

/// The encoding of text that has no byte order mark. Whatever is neither UTF-16 nor UTF-8 is taken for Windows-1251.
/// A statistical detector would do worse: it takes a text with few Cyrillic letters, such as `а + с`, for Western or
/// KOI8.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some(utf16) = guess_utf16(bytes) {
        utf16
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1251
    }
}

/// UTF-16 in one of its two byte orders, if the text looks like it. The libraries know UTF-16 only by a byte order
/// mark.
///
/// A character takes two bytes, and its high byte names the alphabet. So in such a text most of the bytes at odd
/// offsets (little-endian) or at even offsets (big-endian) are the high byte of Latin or of Cyrillic.
fn guess_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    const SAMPLE_BYTES: usize = 400;
    const LATIN_HIGH_BYTE: u8 = 0x00;
    const CYRILLIC_HIGH_BYTE: u8 = 0x04;
    let head = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let characters = head.len() / 2;
    for (high_byte_offset, encoding) in [(1, UTF_16LE), (0, UTF_16BE)] {
        let high_bytes = head.iter().skip(high_byte_offset).step_by(2);
        let latin_or_cyrillic =
            high_bytes.filter(|byte| matches!(**byte, LATIN_HIGH_BYTE | CYRILLIC_HIGH_BYTE)).count();
        if latin_or_cyrillic > characters / 2 {
            return Some(encoding);
        }
    }
    None
}

/// Where the decoded text first shows that the file is damaged, or is not text at all.
fn first_damage(text: &str, encoding: &'static Encoding, has_errors: bool) -> Option<usize> {
    let mut signs = vec!["\0"];
    if encoding == WINDOWS_1251 {
        // One bad byte makes a UTF-8 file pass for Windows-1251. Its common letters а, е and о then become these pairs.
        signs.extend(["Р°", "Рµ", "Рѕ"]);
    }
    if has_errors {
        // The decoder puts this character in place of bytes that it can't decode.
        signs.push("\u{fffd}");
    }
    signs.into_iter().filter_map(|sign| text.find(sign)).min()
}
