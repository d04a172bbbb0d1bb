//! One cell as an answer, allowing for what pupils, teachers and spreadsheets do to it.

use super::names::words;
use super::table::{DURATION, is_date};
use crate::message::Message;
use crate::question::spelling::numbers_in;
use crate::question::{Key, KeyForm};
use crate::rules::Joined;

/// Before a cell's text, it keeps the cell from being marked until the teacher takes it away.
pub const IN_DOUBT: &str = "? ";
/// What stands in a pupil's row for «was not there».
pub const ABSENT: &str = "н";
/// A message shows this many characters of a cell.
const LONGEST_QUOTE: usize = 60;

/// What a pupil has given for one question, as far as its cell tells.
#[derive(Debug, PartialEq)]
pub enum Given {
    Blank,
    Absent,
    /// The pupil says that they have no answer.
    GivesUp,
    Numbers(Vec<i64>),
    /// Words with no number in them: a wrong answer, or the teacher's remark.
    Words,
    /// The cell has numbers, but can't be the key however it is read.
    Wrong,
    /// The answer may be right or wrong, for the reason given.
    Unclear(Message),
}

/// As much of a cell as a message shows.
pub fn quoted(cell: &str) -> String {
    cell.chars().take(LONGEST_QUOTE).collect()
}

/// Whether the cell is empty, or has only dashes, underscores and spaces.
pub fn is_dash(text: &str) -> bool {
    text.chars().all(|c| "-–—_ ".contains(c))
}

/// Whether the cell says that the pupil was away, as «н», «н/б» and «болела» do.
pub fn is_absence(cell: &str) -> bool {
    const SIGNS: [&str; 14] =
        ["н", "h", "б", "нб", "н б", "н я", "н а", "н у", "у", "уп", "от", "отс", "осв", "absent"];
    const STEMS: [&str; 11] =
        ["отсутств", "болел", "болеет", "болен", "больн", "не был", "не писал", "не сдал", "неявк", "не явил", "выбыл"];
    let text = words(cell).join(" ");
    // A cell that begins with `#` is taken for a spreadsheet's error, and «? н» is a cell in doubt.
    (SIGNS.contains(&text.as_str()) && !cell.starts_with(['#', '?'])) || STEMS.iter().any(|stem| text.starts_with(stem))
}

/// Reads a cell that has no digits.
fn read_words(cell: &str) -> Given {
    const GIVING_UP: [&str; 11] =
        ["", "нет", "хз", "x", "х", "нет ответа", "не знаю", "незнаю", "не помню", "без ответа", "пропуск"];
    const GIVING_UP_STEMS: [&str; 5] = ["не успел", "не решил", "не смог", "не понял", "не наш"];
    const NUMERALS: [&str; 12] =
        ["один", "два", "двен", "три", "четыр", "пят", "шест", "сем", "восем", "девя", "деся", "сорок"];
    let words = words(cell);
    let text = words.join(" ");
    if words.iter().any(|word| word == "сто" || NUMERALS.iter().any(|stem| word.starts_with(stem))) {
        Given::Unclear(Message::NumberInWords { cell: cell.to_owned() })
    } else if GIVING_UP.contains(&text.as_str()) || GIVING_UP_STEMS.iter().any(|stem| text.starts_with(stem)) {
        Given::GivesUp
    } else {
        Given::Words
    }
}

/// The digits of a text, with the letters that are typed for digits by mistake: `7 1З` gives `713`.
fn digits(text: &str) -> String {
    let digit = |c: char| match c {
        'О' | 'о' | 'O' | 'o' => Some('0'),
        'l' | 'I' => Some('1'),
        'З' | 'з' => Some('3'),
        'б' => Some('6'),
        _ => c.is_ascii_digit().then_some(c),
    };
    let is_numeric = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
    text.split(' ').filter(is_numeric).flat_map(str::chars).filter_map(digit).collect()
}

/// Reads a cell without marking it: the `key` only shows which other readings might be right.
/// `is_verbatim` says that no spreadsheet has touched the cell.
pub fn read(cell: &str, key: Key, is_verbatim: bool) -> Given {
    match key.form {
        KeyForm::Winner => read_winner(cell, key),
        KeyForm::Choice { count, .. } => read_choice(cell, key, count, is_verbatim),
        KeyForm::Sorted { .. } | KeyForm::Position => read_numbers(cell, key.numbers, is_verbatim),
    }
}

/// Whatever isn't plainly a name, or plainly no answer, may be a name in some other spelling.
fn read_winner(cell: &str, key: Key) -> Given {
    // The cell is also read as numbers, with no key, only to notice a blank, an absence, giving up or a doubt.
    let no_key = &[];
    let is_verbatim = true;
    match (key.read(cell), read_numbers(cell, no_key, is_verbatim)) {
        (_, doubt @ Given::Unclear(Message::InDoubt | Message::SpreadsheetError { .. })) => doubt,
        (Some(answer), _) => Given::Numbers(answer),
        (None, Given::Absent) if let Some(answer) = winner_by_letter(cell, key) => Given::Numbers(vec![answer]),
        (None, given @ (Given::Blank | Given::Absent)) => given,
        // «Нет» is giving up only if the key names a winner. Otherwise it may mean that nobody wins.
        (None, Given::GivesUp) if key.name_of(key.numbers).is_some() => Given::GivesUp,
        _ => Given::Unclear(Message::NotAWinner { cell: quoted(cell) }),
    }
}

/// The player, 1 or 2, whose name alone begins with the cell's one letter. «Н» may be Никита as well as a sign of
/// absence, and the rest of the row tells which.
fn winner_by_letter(cell: &str, key: Key) -> Option<i64> {
    // A Latin H looks like the Russian Н.
    let letter = words(cell).concat().replace('h', "н");
    if letter.chars().count() != 1 {
        return None;
    }
    let begins_name = |player: i64| key.name_of(&[player]).is_some_and(|name| name.to_lowercase().starts_with(&letter));
    match (begins_name(1), begins_name(2)) {
        (true, false) => Some(1),
        (false, true) => Some(2),
        _ => None,
    }
}

/// Reads an answer that may be any `count` of the key's numbers. The cell is read against each right choice that its
/// digits could spell.
fn read_choice(cell: &str, key: Key, count: usize, is_verbatim: bool) -> Given {
    // A cell that has the digits of more values than this is held back, and their choices are not tried.
    const MOST_TRIED: usize = 12;
    // A value is sought without its final zeros, since Excel drops those from a decimal.
    let is_in_cell = |value: &i64| digits(cell).contains(value.unsigned_abs().to_string().trim_end_matches('0'));
    let values: Vec<_> = key.numbers.iter().copied().filter(is_in_cell).collect();
    let given = read_numbers(cell, &key.numbers[..count.min(key.numbers.len())], is_verbatim);
    if key.is_written_in(cell) && !is_date(cell) && !cell.starts_with(IN_DOUBT) {
        return key.read(cell).map_or(given, Given::Numbers);
    }
    if values.len() > MOST_TRIED {
        return Given::Unclear(Message::NumbersAmongSigns { cell: quoted(cell) });
    }
    for choice in key.choices_of(&values) {
        match read_numbers(cell, &choice, is_verbatim) {
            doubt @ Given::Unclear(_) => return doubt,
            Given::Numbers(numbers) if key.accepts(&numbers) => return Given::Numbers(numbers),
            _ => {}
        }
    }
    given
}

fn read_numbers(cell: &str, key: &[i64], is_verbatim: bool) -> Given {
    if let Some(given) = read_other_than_numbers(cell) {
        return given;
    }
    match numbers_in(cell) {
        Some(numbers) => read_list(cell, numbers, key, is_verbatim),
        None if might_hide_key(cell, key) => Given::Unclear(Message::NumbersAmongSigns { cell: shown(cell) }),
        None => Given::Wrong,
    }
}

/// The cell for a message, without the sign of doubt.
fn shown(cell: &str) -> String {
    quoted(cell.trim_start_matches(IN_DOUBT))
}

/// Reads a cell that has no digits, or whose digits are no answer as they stand.
fn read_other_than_numbers(cell: &str) -> Option<Given> {
    // `? ? ?` begins as a cell in doubt does, but is read as giving up.
    let is_in_doubt = cell.strip_prefix(IN_DOUBT).is_some_and(|rest| !rest.starts_with('?'));
    let is_error = ["#", "Err:", "Ошибка:"].iter().any(|sign| cell.starts_with(sign));
    if is_dash(cell) {
        Some(Given::Blank)
    } else if is_absence(cell) {
        Some(Given::Absent)
    } else if cell == DURATION {
        Some(Given::Unclear(Message::DateCell))
    } else if is_date(cell) {
        Some(Given::Unclear(Message::DateText { cell: shown(cell) }))
    } else if is_in_doubt {
        Some(Given::Unclear(Message::InDoubt))
    } else if is_error {
        Some(Given::Unclear(Message::SpreadsheetError { cell: shown(cell) }))
    } else if cell.contains(|c: char| c.is_ascii_digit()) {
        None
    } else {
        Some(read_words(&shown(cell)))
    }
}

/// Whether the cell has just the key's digits, however they are parted: `713` and `7-13` have those of `7 13`.
fn has_digits_of(cell: &str, key: &[i64]) -> bool {
    digits(cell) == Joined(key, "").to_string().replace('-', "")
}

/// Whether a cell that is no plain list of numbers may be right all the same, as `S>=57` or a formula may.
fn might_hide_key(cell: &str, key: &[i64]) -> bool {
    let mentioned: Vec<i64> = cell.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect();
    // «24 или 25» is wrong even if the key is 24.
    let hedges = mentioned.len() > key.len() && words(cell).iter().any(|word| word == "или" || word == "либо");
    let mentions_key = key.iter().all(|number| mentioned.contains(&number.abs()));
    has_digits_of(cell, key) || cell.starts_with('=') || (mentions_key && !hedges)
}

fn is_decimal(cell: &str) -> bool {
    let Some((whole, fraction)) = cell.split_once([',', '.']) else { return false };
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|c| c.is_ascii_digit());
    is_digits(whole.trim_start_matches(['-', '−'])) && is_digits(fraction)
}

/// Reads a cell that is a plain list of these `numbers`, unless a spreadsheet or a typo may have made it of the key.
fn read_list(cell: &str, numbers: Vec<i64>, key: &[i64], is_verbatim: bool) -> Given {
    if numbers == key {
        return Given::Numbers(numbers);
    }
    match (&numbers[..], key) {
        // `24,0` is 24.
        ([whole, 0], [_]) if is_decimal(cell) => Given::Numbers(vec![*whole]),
        // Excel drops the zeros that end a decimal: `23,40` comes back as `23,4`.
        ([whole, fraction], [first, second])
            if is_decimal(cell) && !is_verbatim && whole == first && lost_zeros(*fraction, *second) =>
        {
            // If the key ascends and the cell as shown doesn't, the pupil can only have typed the key.
            if fraction <= whole && first < second {
                Given::Numbers(key.to_vec())
            } else {
                let as_shown = format!("{whole} {fraction}");
                let as_typed = format!("{whole} {second}");
                Given::Unclear(Message::MaybeDecimal { cell: shown(cell), as_shown, as_typed })
            }
        }
        // `19) 57` has the task's number before the answer.
        ([_, rest @ ..], _)
            if rest == key && cell.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with([')', '.', ':']) =>
        {
            Given::Unclear(Message::NumbersAmongSigns { cell: shown(cell) })
        }
        _ if may_be_key_with_labels(cell, &numbers, key) => {
            Given::Unclear(Message::NumbersAmongSigns { cell: shown(cell) })
        }
        // A pupil may have left the space out, or Russian Excel taken it for a thousands separator.
        _ if has_digits_of(cell, key) && numbers.len() != key.len() => {
            Given::Unclear(Message::NumbersRunTogether { cell: shown(cell), key: Joined(key, " ").to_string() })
        }
        _ => Given::Numbers(numbers),
    }
}

/// Whether the cell's `numbers` are the key's, and others that may just number them, as in `S1: 17, S2: 18`.
fn may_be_key_with_labels(cell: &str, numbers: &[i64], key: &[i64]) -> bool {
    let has_signs_of_labels = cell.contains(|c: char| c.is_alphabetic() || ").:=".contains(c));
    let labels = 1..=key.len() as i64;
    let mut key_left = key.iter().peekable();
    let has_only_key_and_labels =
        numbers.iter().all(|number| key_left.next_if_eq(&number).is_some() || labels.contains(number));
    has_signs_of_labels && has_only_key_and_labels && key_left.next().is_none()
}

/// Whether `shown` is `typed` without one to three final zeros.
fn lost_zeros(shown: i64, typed: i64) -> bool {
    shown > 0 && [10, 100, 1000].iter().any(|scale| shown.checked_mul(*scale) == Some(typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_certain_is_read() {
        let numbers = |numbers: &[i64]| Given::Numbers(numbers.to_vec());
        for (cell, key, given) in [
            ("23,42", &[23, 42][..], numbers(&[23, 42])),
            ("23,4", &[23, 40], numbers(&[23, 40])),
            ("23 4", &[23, 40], numbers(&[23, 4])),
            ("2343", &[23, 42], numbers(&[2343])),
            ("1 23 42", &[23, 42], numbers(&[1, 23, 42])),
            ("S1: 23, S2: 43", &[23, 42], numbers(&[1, 23, 2, 43])),
            ("24,0", &[24], numbers(&[24])),
            ("S=24.", &[24], numbers(&[24])),
            ("24 или 25", &[24], Given::Wrong),
            ("около 30", &[24], Given::Wrong),
            ("Не знаю!", &[24], Given::GivesUp),
            ("?", &[24], Given::GivesUp),
            ("Петя", &[24], Given::Words),
            ("—", &[24], Given::Blank),
            ("Н/Б", &[24], Given::Absent),
            ("отсутствовала", &[24], Given::Absent),
        ] {
            assert_eq!(read_numbers(cell, key, false), given, "{cell}");
        }
        assert_eq!(read_numbers("23,4", &[23, 40], true), numbers(&[23, 4]));
    }

    #[test]
    fn a_name_or_a_choice_is_right_or_wrong_or_held_back() {
        let questions = "- { task: 1, ask: winner, start: [14] }\n- { task: 2, when: petya_1, ask: any_two }";
        let problem = &crate::testing::solved(&format!(
            "start: [S]\nmoves: [x + 1, x * 2]\nend: a >= 29\nquestions:\n{questions}"
        ))[0];
        let mark = |index: usize, cell: &str| match read(cell, problem.key(index), false) {
            Given::Unclear(_) => '?',
            Given::Numbers(numbers) if problem.key(index).accepts(&numbers) => '+',
            _ => '-',
        };
        let marks = |index, cells: &[&str]| cells.iter().map(|cell| mark(index, cell)).collect::<String>();
        assert_eq!(
            marks(0, &["Ваня", "в", "Петя", "П", "не знаю", "", "2", "Иван", "не Петя", "? Ваня"]),
            "++----????"
        );
        assert_eq!(
            marks(1, &["15 28", "27, 16", "17,2", "15 15", "14 15", "15", "1627", "16-27", "? 15 28"]),
            "+++---???"
        );
    }

    #[test]
    fn what_may_be_right_or_wrong_is_held_back() {
        let pairs = [
            "713",
            "7-13",
            "07.дек",
            "07.12.2026",
            DURATION,
            "#DIV/0!",
            "#Н/Д",
            "7 1З",
            "=A1",
            "семь и тринадцать",
            "? 7 13",
            "1)7,2)13",
            "с1=7 с2=13",
            "S1: 7, S2: 13",
            "1. 7 2. 13",
            "Ответ—7 13",
            "min-7 max-13",
        ];
        let cases = pairs.map(|cell| (cell, &[7, 13][..]));
        for (cell, key) in
            cases.into_iter().chain([("3,4", &[3, 40][..]), ("62123", &[62, 123]), ("5 7", &[57]), ("S>=57", &[57])])
        {
            assert!(matches!(read_numbers(cell, key, false), Given::Unclear(_)), "{cell}");
        }
    }
}
