//! The embedded fonts, and the characters that they lack.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use ttf_parser::Face;

use super::document::{Block, plain_text};
use crate::message::Message;

pub const SERIF: &str = "Libertinus Serif";
/// `build.rs` picks them.
static FILES: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));
static FACES: LazyLock<Vec<Face<'static>>> =
    LazyLock::new(|| data().filter_map(|data| Face::parse(data, 0).ok()).collect());

pub fn data() -> impl Iterator<Item = &'static [u8]> {
    FILES.iter().copied()
}

/// The characters of the page that would print as empty boxes.
pub fn missing(page: &[Block]) -> Vec<char> {
    let text: String = page.iter().flat_map(Block::lines).map(plain_text).collect();
    let is_drawn =
        |c: char| c.is_ascii() || c.is_whitespace() || FACES.iter().any(|face| face.glyph_index(c).is_some());
    text.chars().filter(|c| !is_drawn(*c)).collect()
}

pub fn warning(missing: &BTreeSet<char>) -> Option<Message> {
    let names: Vec<String> = missing.iter().take(10).map(|c| format!("{c} (U+{:04X})", u32::from(*c))).collect();
    (!names.is_empty()).then(|| Message::MissingCharacters { characters: names.join(", ") })
}
