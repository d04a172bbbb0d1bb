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
    use serde::Deserialize;

    use super::*;

    /// The practice page is tested by the same table.
    #[test]
    fn every_spelling_of_a_key_is_the_key() {
        let table: serde_json::Value = serde_json::from_str(include_str!("../../tests/data/spellings.json")).unwrap();
        let list = |name: &str| Vec::<String>::deserialize(&table[name]).unwrap();
        let key = Vec::<i64>::deserialize(&table["key"]).unwrap();
        let for_moodle = usual_spellings(&key);
        assert!(list("usual").iter().all(|text| for_moodle.contains(text)));
        for text in for_moodle.iter().chain(&list("rare")) {
            assert_eq!(numbers_in(text).as_ref(), Some(&key), "{text}");
        }
        for text in list("refused") {
            assert_eq!(numbers_in(&text), None, "{text}");
        }
    }
}
