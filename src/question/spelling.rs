//! The ways to write an answer.

use crate::rules::Joined;

/// Words that change nothing, as in «Ответ: при S = 57». The second `с` is a Cyrillic one for S.
const FILLERS: [&str; 14] =
    ["smin", "smax", "min", "max", "s", "с", "и", "при", "ответ", "камень", "камня", "камней", "шт", "and"];

/// The numbers of an answer, unless it has anything else that matters.
pub fn numbers_in(text: &str) -> Option<Vec<i64>> {
    let mut text = text.to_lowercase().replace('−', "-");
    let is_listed = text.starts_with("1)") && !text.contains('(');
    for (place, index) in (1..=3).zip(['₁', '₂', '₃']) {
        for label in [format!("s{place}="), format!("s{place} ="), format!("s{index}")] {
            text = text.replace(&label, " ");
        }
        if is_listed {
            text = format!(" {text}").replacen(&format!(" {place})"), " ", 1);
        }
    }
    let characters = Vec::from_iter(text.chars());
    let pieces = characters.chunk_by(|one, next| one.is_alphabetic() == next.is_alphabetic()).map(String::from_iter);
    let spaced = Vec::from_iter(pieces).join(" ");
    let parts = spaced.split(|c: char| c.is_whitespace() || ",;.:=()[]{}/".contains(c));
    parts.filter(|part| !part.is_empty() && !FILLERS.contains(part)).map(|part| part.parse().ok()).collect()
}

/// The likeliest spellings of a key, for a program that can only compare texts.
pub fn usual_spellings(key: &[i64]) -> Vec<String> {
    let separators: &[&str] = if key.len() > 1 { &[" ", ", ", ",", "; ", ";", " и ", "  "] } else { &[""] };
    let listed = separators.iter().map(|separator| Joined(key, separator).to_string());
    let framed = |list: String| {
        [("", ""), ("", "."), ("S=", ""), ("S = ", "")].map(|(before, after)| [before, &list, after].concat())
    };
    listed.flat_map(framed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_key_is_the_key() {
        let others =
            ["23.42", "(23; 42)", "23и42", "S=23, S=42", "S1=23; S2 = 42", "1) 23 2) 42", "Ответ: при s=23 и 42."];
        for text in usual_spellings(&[23, 42]).iter().map(String::as_str).chain(others) {
            assert_eq!(numbers_in(text), Some(vec![23, 42]), "{text}");
        }
        for text in ["24 или 25", "23-42", "S>=24", "2О", "не 24", "=23+1"] {
            assert_eq!(numbers_in(text), None, "{text}");
        }
    }
}
