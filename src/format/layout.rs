//! Slips of layout that YAML would misread, or blame on the wrong line.

use crate::Error;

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
pub fn runaway_item(text: &str) -> Option<(usize, Error)> {
    let mut plain_item_at = None;
    content(text).find_map(|(index, indent, rest)| {
        if rest.starts_with('-') && plain_item_at.is_some_and(|above| indent.len() > above) {
            return Some((
                index,
                Error::new("this item is indented deeper than the one above").hint("line the dashes up"),
            ));
        }
        let is_plain = rest.starts_with("- ") && !rest.split(" #").next()?.contains([':', '{', '[', '"']);
        plain_item_at = is_plain.then_some(indent.len());
        None
    })
}

/// The slip that made YAML fail at `line`, which may be on an earlier one.
pub fn slip_behind_failure(text: &str, line: usize) -> Option<(usize, Error)> {
    content(text).take_while(|(index, ..)| *index <= line).find_map(|(index, indent, rest)| {
        let after_key = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_').strip_prefix(':');
        let is_glued = |after: Option<&str>| after.is_some_and(|after| after.starts_with(|c: char| !c.is_whitespace()));
        let slip = match () {
            () if indent.contains('\t') => Error::new("a tab in the indentation").hint("indent with spaces"),
            () if is_glued(after_key) => Error::new("no space after the colon").hint("write `key: value`"),
            () if is_glued(rest.strip_prefix('-')) => Error::new("no space after the dash").hint("write `- x * 2`"),
            () => return None,
        };
        Some((index, slip))
    })
}
