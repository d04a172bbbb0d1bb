//! Errors of layout that YAML would misread, or blame on the wrong line.

use super::keys::{KEYS, MIX_KEYS, MOVE_KEYS, QUESTION_KEYS};
use crate::message::Message;

/// What is wrong with a document's layout, and on which of its lines, from 1.
pub struct LayoutError {
    pub line: usize,
    pub cause: Message,
}

/// A line that is not blank, split after its indentation.
#[derive(Clone, Copy)]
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
        // In `- - Анри`, the innermost list begins at the last dash.
        let outer_dashes = (rest.len() - rest.trim_start_matches("- ").len()).saturating_sub("- ".len());
        plain_item_indent = is_plain_item(rest).then_some(indent.len() + outer_dashes);
    }
    None
}

/// Finds a list of formulas whose first item lacks its dash. YAML would join that item with the next one too.
pub fn item_without_dash(text: &str) -> Option<LayoutError> {
    let mut lines = content(text).peekable();
    while let Some(key_line) = lines.next() {
        let Some((key, value)) = key_line.rest.split_once(':') else { continue };
        if !["moves", "start"].iter().any(|list| list.eq_ignore_ascii_case(key)) {
            continue;
        }
        // The first item stands after the colon, or else on the next line.
        let first = if is_blank(value) { *lines.peek()? } else { Content { rest: value.trim(), ..key_line } };
        let is_anchor_or_tag = first.rest.starts_with(['&', '!']);
        if !is_plain(first.rest) || first.rest.starts_with("- ") || is_anchor_or_tag {
            continue;
        }
        lines.next_if(|next| next.line == first.line);
        if lines.peek().is_some_and(|next| next.rest.starts_with('-') && next.indent.len() > key_line.indent.len()) {
            let cause = if first.rest.starts_with('-') { Message::NoSpaceAfterDash } else { Message::ItemWithoutDash };
            return Some(LayoutError { line: first.line, cause });
        }
    }
    None
}

fn is_plain_item(rest: &str) -> bool {
    rest.starts_with("- ") && is_plain(rest)
}

/// Whether the text has no key, bracket or quote before its comment.
fn is_plain(text: &str) -> bool {
    let before_comment = text.split(" #").next().unwrap_or(text);
    !before_comment.contains([':', '{', '[', '"'])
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
