//! Slips of layout that YAML would misread, or blame on the wrong line.

use super::keys::{KEYS, MIX_KEYS, MOVE_KEYS, QUESTION_KEYS};
use crate::message::Message;

pub fn is_blank(line: &str) -> bool {
    let line = line.trim();
    line.is_empty() || line.starts_with(['#', '%'])
}

/// Each line that says something: its index, its indentation, and the rest.
fn content(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    let lines = text.lines().enumerate().filter(|(_, line)| !is_blank(line));
    lines.map(|(index, line)| (index, &line[..line.len() - line.trim_start().len()], line.trim_start()))
}

/// An item indented deeper than the plain item above it. YAML would join the two, and read
/// `x * 2` and `- x + 4` as the one move `x * 2 - x + 4`.
pub fn runaway_item(text: &str) -> Option<(usize, Message)> {
    let mut plain_item_at = None;
    content(text).find_map(|(index, indent, rest)| {
        if rest.starts_with('-') && plain_item_at.is_some_and(|above| indent.len() > above) {
            return Some((index, Message::ItemTooDeep));
        }
        let is_plain = rest.starts_with("- ") && !rest.split(" #").next()?.contains([':', '{', '[', '"']);
        plain_item_at = is_plain.then_some(indent.len());
        None
    })
}

/// The slip that made YAML fail at `line`, which may be on an earlier one.
pub fn slip_behind_failure(text: &str, line: usize) -> Option<(usize, Message)> {
    content(text).take_while(|(index, ..)| *index <= line).find_map(|(index, indent, rest)| {
        let after_key = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_').strip_prefix(':');
        let is_glued = |after: Option<&str>| after.is_some_and(|after| after.starts_with(|c: char| !c.is_whitespace()));
        let slip = if indent.contains('\t') {
            Message::TabInIndentation
        } else if is_glued(after_key) {
            Message::NoSpaceAfterColon
        } else if is_glued(rest.strip_prefix('-')) {
            Message::NoSpaceAfterDash
        } else {
            Message::NoColon { key: key_without_colon(rest)?.to_owned() }
        };
        Some((index, slip))
    })
}

fn key_without_colon(line: &str) -> Option<&str> {
    let line = line.strip_prefix("- ").unwrap_or(line);
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let mut known = [KEYS, MIX_KEYS, MOVE_KEYS, QUESTION_KEYS].into_iter().flatten();
    (known.any(|key| key.eq_ignore_ascii_case(word)) && !rest.trim_start().starts_with(':')).then_some(word)
}
