//! The embedded fonts, and the characters that they lack.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use ttf_parser::Face;

use super::document::{Block, plain_text};
use crate::message::Message;

pub const SERIF: &str = "Libertinus Serif";
const FAMILIES: [&str; 2] = [SERIF, "DejaVu Sans Mono"];

static FONTS: LazyLock<Vec<(&'static [u8], Face<'static>)>> = LazyLock::new(|| {
    let is_wanted = |face: &Face| {
        let families = face.names().into_iter().filter(|name| name.name_id == ttf_parser::name_id::FAMILY);
        families.filter_map(|name| name.to_string()).any(|family| FAMILIES.contains(&family.as_str()))
    };
    typst_assets::fonts().filter_map(|data| Some((data, Face::parse(data, 0).ok().filter(is_wanted)?))).collect()
});

pub fn data() -> impl Iterator<Item = &'static [u8]> {
    FONTS.iter().map(|(data, _)| *data)
}

/// The characters of the page that would print as empty boxes.
pub fn missing(page: &[Block]) -> Vec<char> {
    let text: String = page.iter().flat_map(Block::lines).map(plain_text).collect();
    let is_drawn =
        |c: char| c.is_ascii() || c.is_whitespace() || FONTS.iter().any(|(_, face)| face.glyph_index(c).is_some());
    text.chars().filter(|c| !is_drawn(*c)).collect()
}

pub fn warning(missing: &BTreeSet<char>) -> Option<Message> {
    let names: Vec<String> = missing.iter().take(10).map(|c| format!("{c} (U+{:04X})", u32::from(*c))).collect();
    (!names.is_empty()).then(|| Message::MissingCharacters { characters: names.join(", ") })
}
