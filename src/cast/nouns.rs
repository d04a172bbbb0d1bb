//! The noun for what lies in the piles, and its agreement with numerals.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::names::checked_word;
use super::numerals::{plural, spell};
use crate::message::Message;
use crate::{Error, Result};

/// The nouns that a teacher may name by one word. Each is written in the four phrases that any other noun needs.
const KNOWN: &[&str] = &[
    "один камень, два камня, пять камней, все камни",
    "одна спичка, две спички, пять спичек, все спички",
    "одна монета, две монеты, пять монет, все монеты",
    "одна конфета, две конфеты, пять конфет, все конфеты",
    "одна фишка, две фишки, пять фишек, все фишки",
    "одна палочка, две палочки, пять палочек, все палочки",
    "одна карточка, две карточки, пять карточек, все карточки",
    "одна пуговица, две пуговицы, пять пуговиц, все пуговицы",
    "одна монетка, две монетки, пять монеток, все монетки",
    "одна бусина, две бусины, пять бусин, все бусины",
    "один камешек, два камешка, пять камешков, все камешки",
    "один орех, два ореха, пять орехов, все орехи",
    "один шарик, два шарика, пять шариков, все шарики",
    "один кубик, два кубика, пять кубиков, все кубики",
    "один жетон, два жетона, пять жетонов, все жетоны",
    "один карандаш, два карандаша, пять карандашей, все карандаши",
    "один подарок, два подарка, пять подарков, все подарки",
    "одно яблоко, два яблока, пять яблок, все яблоки",
];

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Gender {
    Masculine,
    Feminine,
    Neuter,
}

const GENDERS: [Gender; 3] = [Gender::Masculine, Gender::Feminine, Gender::Neuter];
/// These words have a form for each of the `GENDERS`.
const ONE: [&str; 3] = ["один", "одна", "одно"];
const TWO: [&str; 3] = ["два", "две", "два"];
const LAST: [&str; 3] = ["последний", "последнюю", "последнее"];

/// The cases in which a statement counts things.
#[derive(Debug, Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Case {
    Nominative,
    Genitive,
    Accusative,
}

/// The forms of a noun that a statement needs. The noun must name a thing, as a living being has another accusative.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Noun {
    gender: Gender,
    /// The nominative singular: «камень».
    one: String,
    /// The genitive singular, which is also the form after «два»: «камня».
    of_one: String,
    /// The genitive plural: «камней».
    of_many: String,
    /// The nominative plural: «камни».
    many: String,
}

static DICTIONARY: LazyLock<Vec<Noun>> = LazyLock::new(|| {
    let read = |phrases: &&str| {
        let forms: Vec<&str> = phrases.split(", ").collect();
        Noun::of_forms(&forms).expect("the known nouns are tested")
    };
    KNOWN.iter().map(read).collect()
});

impl Noun {
    pub fn stone() -> &'static Noun {
        &DICTIONARY[0]
    }

    /// The noun of the dictionary that is named by its singular, its plural or its genitive plural.
    pub fn known(typed: &str) -> Result<Self> {
        let word = checked_word(typed)?.to_lowercase();
        let noun = DICTIONARY.iter().find(|noun| [&noun.one, &noun.many, &noun.of_many].contains(&&word));
        noun.cloned().ok_or_else(|| Error::input(Message::CantDeclineNoun { word }))
    }

    /// The noun of the dictionary that has this form, in any grammatical case. The word must be in small letters.
    pub fn with_form(word: &str) -> Option<&'static Self> {
        DICTIONARY.iter().find(|noun| noun.has_form(word))
    }

    /// Whether the word, in small letters, is some form of this noun. The stem is the plural's. «Спичек» and «камень»
    /// have a vowel that it lacks, so those two forms are compared whole.
    pub fn has_form(&self, word: &str) -> bool {
        const ENDINGS: [&str; 17] =
            ["а", "я", "у", "ю", "е", "ы", "и", "ой", "ом", "ем", "ов", "ам", "ям", "ах", "ях", "ами", "ями"];
        let stem = self.many.trim_end_matches(['ы', 'и']);
        word == self.one
            || word == self.of_many
            || word.strip_prefix(stem).is_some_and(|ending| ENDINGS.contains(&ending))
    }

    /// Whether the word is one of this noun's commonest forms with one letter wrong, and no other noun's.
    pub fn is_misspelt_as(&self, word: &str) -> bool {
        let is_near = |form: &&String| strsim::damerau_levenshtein(form, word) == 1;
        [&self.one, &self.of_one, &self.of_many].iter().any(is_near) && Self::with_form(word).is_none()
    }

    /// Reads a noun from «одна скрепка», «две скрепки», «пять скрепок» and «все скрепки».
    pub fn of_forms(typed: &[&str]) -> Result<Self> {
        let phrases: Vec<String> =
            typed.iter().map(|form| Ok(checked_word(form)?.to_lowercase())).collect::<Result<_>>()?;
        Self::of_phrases(&phrases).ok_or_else(|| Error::input(Message::CantDeclineNoun { word: phrases.join(", ") }))
    }

    fn of_phrases(phrases: &[String]) -> Option<Self> {
        let pairs: Vec<_> = phrases.iter().map(|phrase| two_words(phrase)).collect::<Option<_>>()?;
        let [(word_for_one, one), (word_for_two, of_one), ("пять", of_many), ("все", many)] = pairs[..] else {
            return None;
        };
        let agrees = |gender: &Gender| ONE[*gender as usize] == word_for_one && TWO[*gender as usize] == word_for_two;
        Some(Self {
            gender: GENDERS.into_iter().find(agrees)?,
            one: one.to_owned(),
            of_one: of_one.to_owned(),
            of_many: of_many.to_owned(),
            many: many.to_owned(),
        })
    }

    /// The noun as a problem file gives it: the plural alone for a [`known`](Self::known) noun, or else its four
    /// phrases.
    pub fn spelling(&self) -> Vec<String> {
        if DICTIONARY.contains(self) {
            return vec![self.many.clone()];
        }
        let leads = [ONE[self.gender as usize], TWO[self.gender as usize], "пять", "все"];
        let forms = [&self.one, &self.of_one, &self.of_many, &self.many];
        leads.iter().zip(forms).map(|(lead, form)| format!("{lead} {form}")).collect()
    }

    fn accusative(&self) -> String {
        match (self.one.strip_suffix('а'), self.one.strip_suffix('я')) {
            (Some(stem), _) if self.gender == Gender::Feminine => format!("{stem}у"),
            (_, Some(stem)) if self.gender == Gender::Feminine => format!("{stem}ю"),
            _ => self.one.clone(),
        }
    }

    /// This noun's words for a form of «камень» that the templates use. `None` for any other word.
    pub(super) fn replacement(&self, usual: &str) -> Option<String> {
        Some(match usual {
            "камня" => self.of_one.clone(),
            "камни" => self.many.clone(),
            "камней" => self.of_many.clone(),
            "последний камень" => format!("{} {}", LAST[self.gender as usize], self.accusative()),
            _ => return None,
        })
    }

    /// The numeral in words, as it stands before this noun: «две» for «спички».
    pub fn numeral(&self, n: i64, case: Case) -> String {
        let words = spell(n, case == Case::Genitive);
        // Only the last word of a numeral agrees with the noun.
        let (rest, last) = words.split_at(words.rfind(' ').map_or(0, |space| space + 1));
        let last = match (last, self.gender, case) {
            ("один", Gender::Feminine, Case::Accusative) => "одну",
            ("один", gender, _) => ONE[gender as usize],
            ("два", gender, _) => TWO[gender as usize],
            ("одного", Gender::Feminine, _) => "одной",
            _ => last,
        };
        format!("{rest}{last}")
    }

    /// The noun as it stands after this number: «камня» after 2, and «камней» after 5.
    pub fn after(&self, n: i64, case: Case) -> String {
        match case {
            Case::Nominative => plural(n, [&self.one, &self.of_one, &self.of_many]).to_owned(),
            Case::Accusative => plural(n, [&self.accusative(), &self.of_one, &self.of_many]).to_owned(),
            Case::Genitive => plural(n, [&self.of_one, &self.of_many, &self.of_many]).to_owned(),
        }
    }
}

fn two_words(phrase: &str) -> Option<(&str, &str)> {
    let (first, second) = phrase.split_once(' ')?;
    if second.contains(' ') { None } else { Some((first, second)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_noun_agrees_with_its_numeral_in_each_case() {
        let phrases = |word: &str, case| {
            let noun = Noun::known(word).unwrap();
            [1, 2, 5, 21].map(|n| format!("{} {}", noun.numeral(n, case), noun.after(n, case))).join(", ")
        };
        assert_eq!(phrases("спички", Case::Nominative), "одна спичка, две спички, пять спичек, двадцать одна спичка");
        assert_eq!(phrases("Спичка", Case::Accusative), "одну спичку, две спички, пять спичек, двадцать одну спичку");
        assert_eq!(phrases("монеты", Case::Genitive), "одной монеты, двух монет, пяти монет, двадцати одной монеты");
        assert_eq!(phrases("яблоки", Case::Accusative), "одно яблоко, два яблока, пять яблок, двадцать одно яблоко");
        assert_eq!(phrases("камни", Case::Genitive), "одного камня, двух камней, пяти камней, двадцати одного камня");
    }

    #[test]
    fn forms_are_written_as_they_are_read() {
        let typed = ["одна вишня", "две вишни", "пять вишен", "все вишни"];
        let noun = Noun::of_forms(&typed).unwrap();
        assert_eq!(noun.spelling(), typed);
        assert_eq!(noun.replacement("последний камень").as_deref(), Some("последнюю вишню"));
        assert!(Noun::known("вишни").is_err());
        assert!(Noun::of_forms(&["один вишня", typed[1], typed[2], typed[3]]).is_err());
    }
}
