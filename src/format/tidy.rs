//! Undoes what word processors do to YAML, leaving the teacher's own text as it was typed.

use std::borrow::Cow;

use super::keys::TEXT_KEYS;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Whether this is a no-break space or a typographic one, which YAML doesn't take for a space.
fn is_odd_space(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{202f}' | '\u{2000}'..='\u{200a}')
}

/// The text with no byte order marks, with plain spaces, and with a hyphen for a dash that begins a list item. What
/// follows one of [`TEXT_KEYS`] on its line stays as it was typed.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut tidied = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        tidy_line(line.trim_start_matches(BYTE_ORDER_MARK), &mut tidied);
    }
    Cow::Owned(tidied)
}

fn tidy_line(line: &str, tidied: &mut String) {
    let mut rest = push_leading_spaces(line, tidied);
    if let Some(item) = rest.strip_prefix(['–', '—', '−'])
        && item.starts_with(char::is_whitespace)
    {
        tidied.push('-');
        rest = item;
    }
    // A line may have several keys, as in `{ do: x + 1, text: "…" }`. Before each colon stands a key.
    while let Some((up_to_colon, after)) = rest.split_once(':') {
        push_with_plain_spaces(up_to_colon, tidied);
        tidied.push(':');
        rest = push_leading_spaces(after, tidied);
        if TEXT_KEYS.iter().any(|key| up_to_colon.ends_with(key)) {
            let (free_text, after) = rest.split_at(free_text_length(rest));
            tidied.push_str(free_text);
            rest = after;
        }
    }
    push_with_plain_spaces(rest, tidied);
}

fn push_with_plain_spaces(text: &str, tidied: &mut String) {
    tidied.extend(text.chars().map(|c| if is_odd_space(c) { ' ' } else { c }));
}

/// Copies the spaces that the text begins with, as plain ones, and returns the rest of it.
fn push_leading_spaces<'a>(text: &'a str, tidied: &mut String) -> &'a str {
    let rest = text.trim_start_matches(|c| c == ' ' || is_odd_space(c));
    push_with_plain_spaces(&text[..text.len() - rest.len()], tidied);
    rest
}

/// Free text runs to its closing quote, or else to the end of the line.
fn free_text_length(value: &str) -> usize {
    if let Some(quote @ ('"' | '\'')) = value.chars().next()
        && let Some(inside) = value[1..].find(quote)
    {
        let both_quotes = 2;
        return inside + both_quotes;
    }
    value.trim_end().len()
}
