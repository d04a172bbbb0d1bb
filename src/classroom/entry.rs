//! One cell as an answer, allowing for what spreadsheets do to it.

use super::columns::is_dash;
use super::row::DATE;
use crate::message::Message;
use crate::render::spreadsheet::looks_like_thousands;

#[derive(Debug, PartialEq)]
pub enum Given {
    Blank,
    Numbers(Vec<i64>),
    /// Not an answer of the exam's kind, and so a wrong one.
    Words,
    /// It may be right or wrong, for the reason given.
    Unclear(Message),
}

/// `key` settles only what a spreadsheet has made ambiguous.
pub fn read(cell: &str, key: &[i64]) -> Given {
    if is_dash(cell) {
        return Given::Blank;
    }
    if is_date(cell) {
        return Given::Unclear(if cell == DATE {
            Message::DateCell
        } else {
            Message::DateText { cell: cell.to_owned() }
        });
    }
    let is_separator = |c: char| c.is_whitespace() || ",;.()[]/и".contains(c);
    let parts: Vec<&str> = cell.split(is_separator).filter(|part| !part.is_empty()).collect();
    let Ok(numbers) = parts.iter().map(|part| part.parse()).collect::<Result<Vec<i64>, _>>() else {
        let mentioned: Vec<i64> =
            cell.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
        let unclear = || Given::Unclear(Message::NumbersAmongSigns { cell: cell.to_owned() });
        return if mentioned == key { unclear() } else { Given::Words };
    };
    let is_decimal = cell.split_once([',', '.']).is_some_and(|(whole, fraction)| parts == [whole, fraction]);
    match (&numbers[..], key) {
        ([], _) => Given::Blank,
        ([whole, 0], [_]) if is_decimal => Given::Numbers(vec![*whole]),
        // Excel drops the zeros that end a decimal: `23,40` comes back as `23,4`.
        ([whole, fraction], [first, second]) if is_decimal && whole == first && lost_zeros(*fraction, *second) => {
            if fraction <= whole {
                Given::Numbers(key.to_vec())
            } else {
                let (as_shown, as_typed) = (format!("{whole} {fraction}"), format!("{whole} {second}"));
                Given::Unclear(Message::MaybeDecimal { cell: cell.to_owned(), as_shown, as_typed })
            }
        }
        // Russian Excel takes `112 120` for one number with its thousands set apart.
        ([only], [_, _, ..])
            if looks_like_thousands(key)
                && key.iter().fold(0, |all: i64, part| all.saturating_mul(1000).saturating_add(*part)) == *only =>
        {
            Given::Numbers(key.to_vec())
        }
        _ => Given::Numbers(numbers),
    }
}

/// A cell that no spreadsheet has touched: its numbers are just what they seem.
pub fn read_typed(cell: &str, key: &[i64]) -> Given {
    match read(cell, &[]) {
        numbers @ Given::Numbers(_) => numbers,
        _ => read(cell, key),
    }
}

fn lost_zeros(shown: i64, typed: i64) -> bool {
    shown > 0 && [10, 100, 1000].iter().any(|scale| shown.checked_mul(*scale) == Some(typed))
}

fn is_date(cell: &str) -> bool {
    const MONTHS: [&str; 24] = [
        "янв", "фев", "мар", "апр", "май", "июн", "июл", "авг", "сен", "окт", "ноя", "дек", "jan", "feb", "mar", "apr",
        "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ];
    let date = cell.split(' ').next().unwrap_or_default().to_lowercase();
    let is_number = |part: &str| part.parse::<u16>().is_ok();
    match date.split(['.', '-', '/']).collect::<Vec<_>>()[..] {
        [first, second] => [first, second].iter().any(|part| MONTHS.contains(part)),
        [first, second, third] => {
            [first, second, third].into_iter().all(is_number) && (first.len() == 4 || third.len() == 4)
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_pair_is_the_pair() {
        for cell in ["23 42", "23, 42", "23;42", "23,42", "23.42", "23 и 42", "(23; 42)"] {
            assert_eq!(read(cell, &[23, 42]), Given::Numbers(vec![23, 42]), "{cell}");
        }
        assert_eq!(read("2342", &[23, 42]), Given::Numbers(vec![2342]));
        assert_eq!(read("24,0", &[24]), Given::Numbers(vec![24]));
        assert_eq!(read("не знаю", &[24]), Given::Words);
        assert_eq!(read("—", &[24]), Given::Blank);
    }

    #[test]
    fn what_excel_did_is_undone_only_where_it_is_certain() {
        assert_eq!(read("23,4", &[23, 40]), Given::Numbers(vec![23, 40]));
        assert_eq!(read("23 4", &[23, 40]), Given::Numbers(vec![23, 4]));
        assert_eq!(read("112120", &[112, 120]), Given::Numbers(vec![112, 120]));
        for (cell, key) in
            [("3,4", [3, 40]), ("07.дек", [7, 12]), ("07.12.2026", [7, 12]), (DATE, [7, 12]), ("S=7, S=12", [7, 12])]
        {
            assert!(matches!(read(cell, &key), Given::Unclear(_)), "{cell}");
        }
    }

    #[test]
    fn what_was_typed_outside_a_spreadsheet_is_not_undone() {
        assert_eq!(read_typed("23,4", &[23, 40]), Given::Numbers(vec![23, 4]));
        assert_eq!(read_typed("112120", &[112, 120]), Given::Numbers(vec![112_120]));
        assert!(matches!(read_typed("S=24", &[24]), Given::Unclear(_)));
    }
}
