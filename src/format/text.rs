//! Text files in the encodings that Windows saves them in.

use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use crate::{Error, Result};

pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let too_large = || Error::new(format!("the file is over the limit of {} MB", limit >> 20)).at(path.display());
    let file = std::fs::File::open(path).map_err(|error| Error::unreadable(path, error))?;
    if file.metadata().is_ok_and(|about| about.len() > limit) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(|error| Error::unreadable(path, error))?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

pub fn read(path: &Path, limit: u64) -> Result<String> {
    decode(&read_bytes(path, limit)?).map_err(|error| error.at(path.display()))
}

/// The encoding of a text file, and the length of its byte order mark.
pub fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| {
        // UTF-16 of Latin and Cyrillic text has 0 or 4 in every other byte.
        let head = &bytes[..bytes.len().min(400)];
        let is_high_half =
            |offset| head.iter().skip(offset).step_by(2).filter(|byte| matches!(byte, 0 | 4)).count() * 4 > head.len();
        let encoding = match () {
            () if is_high_half(1) => UTF_16LE,
            () if is_high_half(0) => UTF_16BE,
            () if is_mostly_utf8(bytes) => UTF_8,
            () => WINDOWS_1251,
        };
        (encoding, 0)
    })
}

/// Russian in Windows-1251 is almost never valid UTF-8, so a file with more good sequences than
/// bad bytes is damaged UTF-8, and must not be read as something else.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if std::str::from_utf8(bytes).is_ok() {
        return true;
    }
    let good = |chunk: &std::str::Utf8Chunk| chunk.valid().chars().filter(|c| !c.is_ascii()).count() as i64;
    bytes.utf8_chunks().map(|chunk| good(&chunk) - chunk.invalid().len() as i64).sum::<i64>() > 0
}

/// The text, with every line ending in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let (encoding, mark) = encoding_of(bytes);
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if damaged || text.contains('\0') {
        let line = text.lines().position(|line| line.contains(['\u{fffd}', '\0'])).unwrap_or(0) + 1;
        let cause = format!("line {line} is not text in {}: the file is damaged, or is no text file", encoding.name());
        return Err(Error::new(cause).hint("save it as plain text in UTF-8"));
    }
    // The DOS end-of-file mark.
    let text = text.trim_end_matches('\u{1a}');
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() })
}
