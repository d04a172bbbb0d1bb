//! The ways to write an answer.

use super::ask::{DRAW, VANYA_WINS};
use crate::rules::Joined;

/// Words that change nothing, as in «Ответ: при S = 57». The second `с` is a Cyrillic one for S.
pub const FILLERS: &str = "smin smax min max s с и при ответ and шт камень камня камней пара пары пар \
    значение значения значений ход хода ходов спичка спички спичек монета монеты монет";

/// The numbers of an answer. `None` if the text has anything but numbers, punctuation, labels and [`FILLERS`].
/// `templates/pupil/answers.js` does the same for the pupils' pages, and both are tested by
/// `tests/data/spellings.json`.
pub fn numbers_in(text: &str) -> Option<Vec<i64>> {
    let text = without_labels(text.to_lowercase().replace(['−', '–', '—'], "-"));
    // In «ответ-57» the hyphen may be a dash or a minus.
    if text.match_indices('-').any(|(place, _)| text[..place].ends_with(char::is_alphabetic)) {
        return None;
    }
    let spaced = with_words_apart(&text);
    let parts = spaced.split(|c: char| c.is_whitespace() || ",;.:=()[]{}/".contains(c));
    let mut numbers = Vec::new();
    for part in parts.filter(|part| !part.is_empty()) {
        match part.parse() {
            Ok(number) => numbers.push(number),
            Err(_) if FILLERS.split(' ').any(|filler| filler == part) => {}
            Err(_) => numbers.extend(neighbours_in(part)?),
        }
    }
    Some(numbers)
}

/// Drops what only numbers the parts of an answer: `s1 =`, `s₁`, or `1)` in a list.
fn without_labels(mut text: String) -> String {
    let is_listed = text.starts_with("1)") && !text.contains('(');
    for (place, subscript) in (1..=3).zip(['₁', '₂', '₃']) {
        for label in [format!("s{place}="), format!("s{place} ="), format!("s{subscript}")] {
            text = text.replace(&label, " ");
        }
        if is_listed {
            // A label is sought after a space, so the text is given one for the label that begins it.
            text = format!(" {text}").replacen(&format!(" {place})"), " ", 1);
        }
    }
    text
}

/// Puts a space wherever letters meet anything else, as in `57камней`.
fn with_words_apart(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let pieces = characters.chunk_by(|one, next| one.is_alphabetic() == next.is_alphabetic());
    let pieces: Vec<String> = pieces.map(|piece| piece.iter().collect()).collect();
    pieces.join(" ")
}

/// Reads `17-18` as two numbers, which it is whether it means a list or a range. `17-20` might mean two numbers or
/// four, so it gives `None`.
fn neighbours_in(text: &str) -> Option<[i64; 2]> {
    let (first, second) = text.split_once('-')?;
    let first: u32 = first.parse().ok()?;
    let next = i64::from(first) + 1;
    (second == next.to_string()).then_some([first.into(), next])
}

/// Words that change nothing beside a winner's name.
pub const WINNER_FILLERS: [&str; 11] = [
    "ответ",
    "игрок",
    "выиграет",
    "выигрывает",
    "выиграл",
    "выиграла",
    "победит",
    "побеждает",
    "победил",
    "победила",
    "победитель",
];

fn plain_letters(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}

/// The text in lower case, without punctuation or fillers, to be looked up among [`winner_words`].
pub fn winner_in(text: &str) -> String {
    let text = plain_letters(text);
    let words = text.split(|c: char| c.is_whitespace() || ".,:;!«»\"".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty() && !WINNER_FILLERS.contains(word)).collect();
    words.join(" ")
}

/// The ways to write this answer to `ask: winner`. A word that fits both players, such as a shared first letter, counts
/// for neither.
pub fn winner_words(names: [&str; 2], answer: i64) -> Vec<String> {
    if answer == DRAW {
        return ["ничья", "никто"].map(str::to_owned).to_vec();
    }
    let first = player_words(names[0], "первый");
    let second = player_words(names[1], "второй");
    let (mut words, opponents) = if answer == VANYA_WINS { (second, first) } else { (first, second) };
    words.retain(|word| !opponents.contains(word));
    words
}

/// What a pupil may call one player: by name, by its first letter, or by turn.
fn player_words(name: &str, ordinal: &str) -> Vec<String> {
    let plain_name = winner_in(name);
    // A teacher writes «н», «б» or «у» for a pupil who was away, so those letters never name a player.
    let letter: String = plain_name.chars().take(1).filter(|letter| !"нбу".contains(*letter)).collect();
    let looks_like_latin_b = letter == "в";
    // Text that kamni reads goes through `winner_in`, which makes «Пётр» «петр». Moodle is given these words too, and
    // doesn't do that, so the name is also listed with its own letters.
    let mut words = vec![plain_name, name.to_lowercase(), letter, ordinal.to_owned()];
    if looks_like_latin_b {
        words.push("b".to_owned());
    }
    words.retain(|word| !word.is_empty());
    words.dedup();
    words
}

/// The spellings of a list of numbers, the likeliest first: `7 13`, `7, 13`, `S = 7; 13`… Moodle can only compare
/// texts, so it is given these in place of [`numbers_in`].
pub fn usual_spellings(key: &[i64]) -> Vec<String> {
    const FRAMES: [(&str, &str); 8] =
        [("", ""), ("", "."), ("S=", ""), ("S = ", ""), ("(", ")"), ("S=", "."), ("S = ", "."), ("Ответ: ", "")];
    let separators: &[&str] = if key.len() > 1 { &[" ", ", ", ",", "; ", ";", " и ", "  "] } else { &[""] };
    let mut spellings = Vec::new();
    for (before, after) in FRAMES {
        for separator in separators {
            spellings.push(format!("{before}{}{after}", Joined(key, separator)));
        }
    }
    spellings
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    /// The pupils' pages are tested by the same table.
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
        for (text, numbers) in table["others"].as_object().unwrap() {
            assert_eq!(numbers_in(text), Some(Vec::deserialize(numbers).unwrap()), "{text}");
        }
        for text in list("refused") {
            assert_eq!(numbers_in(&text), None, "{text}");
        }
    }
}
