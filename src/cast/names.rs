//! A player's name in its cases.
//!
//! Валя and Саша may be boys or girls, so a statement with other names than the exam's has no word that
//! shows a gender. Nor does it use the instrumental, whose ending depends on the stress.

use serde::{Deserialize, Serialize};

use crate::message::Message;
use crate::{Error, Result, limits};

/// The exam's names in the nominative, genitive, dative and accusative.
pub const USUAL: [[&str; 4]; 2] = [["Петя", "Пети", "Пете", "Петю"], ["Ваня", "Вани", "Ване", "Ваню"]];
/// The index of the nominative among a name's forms.
pub const NOMINATIVE: usize = 0;

/// A man's name that ends in a consonant declines and a woman's doesn't. Such women's names are few, and are listed.
const WOMENS_UNCHANGED: &str = "Айгюн Айжан Алсын Гульназ Гульнур Гульшат Дильназ Джейн Жасмин Ирен Ирэн Кармен Катрин \
    Кейт Кэт Кэтрин Лилит Маргарет Мариам Марьям Мэрилин Патимат Рут Хелен Эдит Элен Элизабет Элис Эллен Энн \
    Эстер Ясмин";
/// A name that ends in a soft sign declines by its gender, which its spelling doesn't show, so such names are listed.
const MENS_SOFT: &str =
    "Игорь Лазарь Рамиль Равиль Наиль Камиль Шамиль Эмиль Даниэль Рафаэль Марсель Фидель Адиль Виль";
const WOMENS_SOFT: &str = "Любовь Нинель Айгуль Адель Ассоль Гузель Николь Рахиль Руфь Эсфирь Юдифь";
/// Men's names whose stem changes when they are declined, each with that stem.
const STEMS: [(&str, &str); 7] = [
    ("Павел", "Павл"),
    ("Пётр", "Петр"),
    ("Петр", "Петр"),
    ("Лев", "Льв"),
    ("Пятачок", "Пятачк"),
    ("Колобок", "Колобк"),
    ("Заяц", "Зайц"),
];
/// An unlisted name with one of these endings is refused: it may be an adjective, or lose a vowel as «Колобок» does.
const UNSURE_ENDINGS: [&str; 14] =
    ["ый", "ой", "ок", "ёк", "ек", "ец", "ёл", "зел", "сел", "рел", "ёс", "бей", "овей", "авей"];
/// These are adjectives, although they end as the name «Юрий» does.
const ADJECTIVES: [&str; 5] = ["Третий", "Синий", "Рыжий", "Старший", "Младший"];
/// How much of a refused text its error quotes.
const QUOTED_CHARS: usize = 60;

/// A player's name in the same four cases as [`USUAL`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Name([String; 4]);

impl Name {
    /// Each word of a name such as «Дед Мороз» is declined.
    pub fn declined(typed: &str) -> Result<Self> {
        let words: Vec<String> = checked_word(typed)?.split_whitespace().map(capitalised).collect();
        let name = words.join(" ");
        let Some(declensions) = words.iter().map(|word| declension(word)).collect::<Option<Vec<_>>>() else {
            return Err(Error::input(Message::CantDeclineName { name }));
        };
        let in_case = |case: usize| {
            let forms: Vec<String> =
                declensions.iter().map(|(stem, endings)| format!("{stem}{}", endings[case])).collect();
            forms.join(" ")
        };
        let [genitive, dative, accusative] = [0, 1, 2].map(in_case);
        Ok(Self([name, genitive, dative, accusative]))
    }

    /// A name whose four forms the teacher has given.
    pub fn of_forms(typed: &[&str]) -> Result<Self> {
        let forms: Vec<String> =
            typed.iter().map(|form| checked_word(form).map(str::to_owned)).collect::<Result<_>>()?;
        let name = forms.first().cloned().unwrap_or_default();
        forms.try_into().map(Self).map_err(|_| Error::input(Message::CantDeclineName { name }))
    }

    /// The name in the nominative.
    pub fn plain(&self) -> &str {
        &self.0[NOMINATIVE]
    }

    pub fn forms(&self) -> &[String; 4] {
        &self.0
    }

    /// Whether declining the nominative gives these forms, so that a file need hold only the nominative.
    pub fn is_regular(&self) -> bool {
        Self::declined(self.plain()).is_ok_and(|declined| declined == *self)
    }
}

/// The trimmed word, if it is short and has only letters, spaces and hyphens. Other signs could break the programs and
/// the Moodle gaps that the word goes into.
pub(super) fn checked_word(typed: &str) -> Result<&str> {
    let word = typed.trim();
    let is_word = word.starts_with(char::is_alphabetic) && word.chars().all(|c| c.is_alphabetic() || " -".contains(c));
    if !is_word || word.chars().count() > limits::WORD_CHARS {
        return Err(Error::input(Message::NotAWord {
            text: word.chars().take(QUOTED_CHARS).collect(),
            limit: limits::WORD_CHARS,
        }));
    }
    Ok(word)
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    let Some(first) = letters.next() else { return String::new() };
    first.to_uppercase().chain(letters.flat_map(char::to_lowercase)).collect()
}

/// The stem of a name with its endings in the genitive, dative and accusative. `None` if the endings are in doubt.
fn declension(name: &str) -> Option<(&str, [&'static str; 3])> {
    if let Some((_, stem)) = STEMS.iter().find(|(known, _)| *known == name) {
        return Some((stem, ["а", "у", "а"]));
    }
    let letters: Vec<char> = name.chars().collect();
    let [.., before, last] = letters[..] else { return None };
    if !letters.iter().all(|c| matches!(c, 'А'..='я' | 'ё' | 'Ё')) {
        return None;
    }
    let stem = name.strip_suffix(last)?;
    // «Первая» is an adjective, and «Рая» a name.
    let is_adjective = letters.len() > 4 && "ая".contains(before) && last == 'я';
    if is_adjective {
        return None;
    }
    let endings = match (before, last) {
        ('и' | 'И', 'я') if letters.len() > 3 => ["и", "и", "ю"],
        // A short name such as «Лия» takes either ending in the dative.
        ('и' | 'И', 'я') => return None,
        (_, 'я') => ["и", "е", "ю"],
        // A foreign name such as «Франсуа» may not decline at all.
        (_, 'а') if "аеёиоуыэюя".contains(before) => return None,
        // Russian spelling has и for ы after these letters: «Паши», but «Полины».
        (_, 'а') if "гкхжчшщ".contains(before) => ["и", "е", "у"],
        (_, 'а') => ["ы", "е", "у"],
        _ => return other_declension(name, last),
    };
    Some((stem, endings))
}

/// The [`declension`] of a name whose `last` letter is neither а nor я.
fn other_declension(name: &str, last: char) -> Option<(&str, [&'static str; 3])> {
    let stem = name.strip_suffix(last)?;
    let is_among = |names: &str| names.split_whitespace().any(|known| known == name);
    let has_unsure_ending = "аеёиоуыэюяьъ".contains(last) || UNSURE_ENDINGS.iter().any(|ending| name.ends_with(ending));
    let is_adjective = name.ends_with("кий") || ADJECTIVES.contains(&name);
    if is_among(WOMENS_UNCHANGED) {
        Some((name, ["", "", ""]))
    } else if is_among(WOMENS_SOFT) {
        Some((stem, ["и", "и", "ь"]))
    } else if is_among(MENS_SOFT) {
        Some((stem, ["я", "ю", "я"]))
    } else if has_unsure_ending || is_adjective {
        None
    } else if last == 'й' {
        Some((stem, ["я", "ю", "я"]))
    } else {
        // Any other name ends in a consonant, and is taken for a man's.
        Some((name, ["а", "у", "а"]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_declined_or_refused() {
        let forms = |name| Name::declined(name).ok().map(|name| name.forms().join(" "));
        for expected in [
            "Паша Паши Паше Пашу",
            "Валя Вали Вале Валю",
            "Полина Полины Полине Полину",
            "Ольга Ольги Ольге Ольгу",
            "Мария Марии Марии Марию",
            "Илья Ильи Илье Илью",
            "Рая Раи Рае Раю",
            "Андрей Андрея Андрею Андрея",
            "Матвей Матвея Матвею Матвея",
            "Игорь Игоря Игорю Игоря",
            "Павел Павла Павлу Павла",
            "Максим Максима Максиму Максима",
            "Айдар Айдара Айдару Айдара",
            "Рустам Рустама Рустаму Рустама",
            "Данил Данила Данилу Данила",
            "Любовь Любови Любови Любовь",
            "Кэт Кэт Кэт Кэт",
        ] {
            assert_eq!(forms(expected.split(' ').next().unwrap()).as_deref(), Some(expected));
        }
        assert_eq!(forms("Дед Мороз").as_deref(), Some("Дед Мороз Деда Мороза Деду Морозу Деда Мороза"));
        assert_eq!(forms(" МАША"), forms("Маша"));
        for unknown in [
            "Мишель",
            "Первый",
            "Первая",
            "Франсуа",
            "Alice",
            "Анри",
            "Волчок",
            "Осёл",
            "Козел",
            "Муравей",
            "Воробей",
            "Я",
            "П1",
            "\"; drop",
        ] {
            assert_eq!(forms(unknown), None, "{unknown}");
        }
    }
}
