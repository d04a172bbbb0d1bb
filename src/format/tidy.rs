//! Undoes what word processors do to YAML, leaving the teacher's own text as it was typed.

use std::borrow::Cow;

use super::keys::TEXT_KEYS;

fn is_odd_space(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{202f}' | '\u{2000}'..='\u{200a}')
}

pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut tidied = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        tidy_line(line.trim_start_matches('\u{feff}'), &mut tidied);
    }
    Cow::Owned(tidied)
}

fn tidy_line(line: &str, tidied: &mut String) {
    let plain = |c| if is_odd_space(c) { ' ' } else { c };
    let body = line.trim_start_matches(|c| c == ' ' || is_odd_space(c));
    tidied.extend(line[..line.len() - body.len()].chars().map(plain));
    let mut rest = body;
    if let Some(item) = body.strip_prefix(['–', '—', '−']).filter(|item| item.starts_with(char::is_whitespace)) {
        tidied.push('-');
        rest = item;
    }
    while let Some((syntax, after)) = rest.split_once(':') {
        tidied.extend(syntax.chars().map(plain));
        tidied.push(':');
        rest = after.trim_start_matches(|c| c == ' ' || is_odd_space(c));
        tidied.extend(after[..after.len() - rest.len()].chars().map(plain));
        if TEXT_KEYS.iter().any(|key| syntax.ends_with(key)) {
            let quote = rest.chars().next().filter(|c| matches!(c, '"' | '\''));
            let length =
                quote.and_then(|quote| rest[1..].find(quote)).map_or(rest.trim_end().len(), |inside| inside + 2);
            tidied.push_str(&rest[..length]);
            rest = &rest[length..];
        }
    }
    tidied.extend(rest.chars().map(plain));
}
