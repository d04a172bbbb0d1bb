//! Numbers that are written in words.

use crate::cast::numerals::NUMERALS;

/// The forms that [`NUMERALS`] lacks: those that kamni never prints, and those that it prints with ё.
const OTHER_FORMS: [(i64, &str); 10] = [
    (0, "ноль нуль нуля ноля нулю нолю нулем нолем"),
    (1, "одна одно одну одной одним одном одному единицу единице"),
    (2, "две двум двумя"),
    (3, "трех трем тремя"),
    (4, "четырех четырем четырьмя"),
    (5, "пятью"),
    (10, "десятью"),
    (300, "трехсот"),
    (400, "четырехсот"),
    (1000, "тысяча тысячу тысячи тысяч"),
];

const ORDINAL_STEMS: [&str; 10] =
    ["перв", "втор", "трет", "четверт", "пят", "шест", "седьм", "восьм", "девят", "десят"];
const ORDINAL_ENDINGS: &str = "ый ой ая ое ую ым ом ого ому ых ий ьим ьей ья ье ью ьего ьем ьему";

/// The number that a word such as «пять» stands for. The word is in lower case, with е for ё.
pub fn cardinal(word: &str) -> Option<i64> {
    for (value, nominative, genitive) in NUMERALS.iter() {
        if word == *nominative || word == *genitive {
            return Some(*value);
        }
    }
    let (value, _) = OTHER_FORMS.iter().find(|(_, forms)| forms.split(' ').any(|form| form == word))?;
    Some(*value)
}

/// The number that a word such as «пятым» stands for.
pub fn ordinal(word: &str) -> Option<i64> {
    for (value, stem) in (1..).zip(ORDINAL_STEMS) {
        let Some(ending) = word.strip_prefix(stem) else { continue };
        // Only «третий» has endings with ь: «четвертью» is a form of «четверть».
        let may_have_it = value == 3 || !ending.starts_with('ь');
        if may_have_it && ORDINAL_ENDINGS.split(' ').any(|known| known == ending) {
            return Some(value);
        }
    }
    None
}

/// The one number that two numerals in a row make, as «сто» and «двадцать» do.
pub fn joined(first: i64, second: i64) -> Option<i64> {
    // The second numeral fills the zeros that the first ends in, so the first must be a multiple of this.
    let round_unit = match second {
        1000 => return (1..1000).contains(&first).then_some(first * 1000),
        1..=9 => 10,
        10..=99 => 100,
        100..=999 => 1000,
        _ => return None,
    };
    // «Десять» and «два» don't join, since 11 to 19 have words of their own.
    (first >= 20 && first % 100 != 10 && first % round_unit == 0).then_some(first + second)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_numeral_that_kamni_prints_is_read() {
        for (value, nominative, genitive) in NUMERALS {
            for word in [nominative, genitive] {
                assert_eq!(cardinal(&word.replace('ё', "е")), Some(value), "{word}");
            }
        }
    }
}
