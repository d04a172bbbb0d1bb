//! Errors of layout that YAML would misread, or blame on the wrong line.

use super::keys::{KEYS, MIX_KEYS, MOVE_KEYS, QUESTION_KEYS};
use crate::message::Message;

/// What is wrong with a document's layout, and on which of its lines, from 1.
pub struct LayoutError {
    pub line: usize,
    pub cause: Message,
}

/// A line that is not blank, split after its indentation.
struct Content<'a> {
    line: usize,
    indent: &'a str,
    rest: &'a str,
}

/// Whether the line is empty, a comment or a YAML directive.
pub fn is_blank(line: &str) -> bool {
    let line = line.trim();
    line.is_empty() || line.starts_with(['#', '%'])
}

fn content(text: &str) -> impl Iterator<Item = Content<'_>> {
    (1..).zip(text.lines()).filter(|(_, text)| !is_blank(text)).map(|(line, text)| {
        let rest = text.trim_start();
        Content { line, indent: &text[..text.len() - rest.len()], rest }
    })
}

/// Finds an item of a list that is indented deeper than the plain item above it. YAML would join the two, and read
/// `- x * 2` and `- x + 4` as the one move `x * 2 - x + 4`.
pub fn item_too_deep(text: &str) -> Option<LayoutError> {
    let mut plain_item_indent = None;
    for Content { line, indent, rest } in content(text) {
        if rest.starts_with('-') && plain_item_indent.is_some_and(|above| indent.len() > above) {
            return Some(LayoutError { line, cause: Message::ItemTooDeep });
        }
        plain_item_indent = is_plain_item(rest).then_some(indent.len());
    }
    None
}

/// Whether the line is an item of a list with no key, bracket or quote before its comment.
fn is_plain_item(rest: &str) -> bool {
    let before_comment = rest.split(" #").next().unwrap_or(rest);
    rest.starts_with("- ") && !before_comment.contains([':', '{', '[', '"'])
}

/// The error of layout, if any, that made YAML fail at line `failed_at`. It may be on an earlier line, or on the next.
pub fn error_behind_failure(text: &str, failed_at: usize) -> Option<LayoutError> {
    let mut suspects = content(text).take_while(|content| content.line <= failed_at + 1);
    suspects.find_map(|content| Some(LayoutError { line: content.line, cause: error_in(&content)? }))
}

fn error_in(&Content { indent, rest, .. }: &Content) -> Option<Message> {
    let after_key = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_').strip_prefix(':');
    let lacks_space = |after: &str| after.starts_with(|c: char| !c.is_whitespace());
    if indent.contains('\t') {
        Some(Message::TabInIndentation)
    } else if after_key.is_some_and(lacks_space) {
        Some(Message::NoSpaceAfterColon)
    } else if rest.strip_prefix('-').is_some_and(lacks_space) {
        Some(Message::NoSpaceAfterDash)
    } else {
        key_without_colon(rest).map(|key| Message::NoColon { key: key.to_owned() })
    }
}

/// The known key that the line begins with, if no colon follows it, as in `end a >= 100`.
fn key_without_colon(line: &str) -> Option<&str> {
    let line = line.strip_prefix("- ").unwrap_or(line);
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let mut known = [KEYS, MIX_KEYS, MOVE_KEYS, QUESTION_KEYS].into_iter().flatten();
    (known.any(|key| key.eq_ignore_ascii_case(word)) && !rest.trim_start().starts_with(':')).then_some(word)
}
