//! Finds a name in a list, in a time that doesn't grow with the list.

use rustc_hash::FxHashMap;

use super::{MOST_WORDS, Name, is_initial};

/// A word that more names than this have is too common to search by.
const MOST_NAMESAKES: usize = 24;
/// In a list as short as a class, a name with a typo in every word is still looked for.
const SHORT_LIST: usize = 60;

/// A list of names, indexed so that a name is found however it is abridged.
#[derive(Default)]
pub struct Register {
    names: Vec<Name>,
    exact: FxHashMap<Name, usize>,
    /// The names that have each word, and each two words.
    by_words: FxHashMap<String, Vec<usize>>,
}

/// What a search of the register has found. The numbers are indices of its names.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Lookup {
    /// The same words, whatever their order, case and spacing.
    Same(usize),
    /// The only name that the typed one can be short or long for.
    Only(usize),
    Several(Vec<usize>),
    Nobody,
}

impl Lookup {
    pub fn certain(&self) -> Option<usize> {
        if let Self::Same(index) | Self::Only(index) = self { Some(*index) } else { None }
    }
}

/// What a name is indexed by: each two of its words, and each one.
fn keys(name: &Name) -> Vec<String> {
    let words: Vec<&String> = name.words.iter().filter(|word| !is_initial(word)).take(MOST_WORDS).collect();
    let mut keys = Vec::new();
    for (place, second) in words.iter().enumerate() {
        for first in &words[..place] {
            keys.push(format!("{first} {second}"));
        }
    }
    keys.extend(words.into_iter().cloned());
    keys
}

impl Register {
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// Returns its index, which is how many were added before it.
    pub fn add(&mut self, name: Name) -> usize {
        let index = self.names.len();
        for key in keys(&name) {
            let namesakes = self.by_words.entry(key).or_default();
            // A list grows one past the limit, which marks its key as too common.
            if namesakes.len() <= MOST_NAMESAKES {
                namesakes.push(index);
            }
        }
        self.exact.entry(name.clone()).or_insert(index);
        self.names.push(name);
        index
    }

    /// The indices of the names that are worth comparing with this one.
    fn candidates(&self, name: &Name) -> Vec<usize> {
        if self.names.len() <= SHORT_LIST {
            return (0..self.names.len()).collect();
        }
        let lists = keys(name).into_iter().filter_map(|key| self.by_words.get(&key));
        let mut candidates: Vec<_> = lists.filter(|list| list.len() <= MOST_NAMESAKES).flatten().copied().collect();
        candidates.sort_unstable();
        candidates.dedup();
        candidates
    }

    pub fn find(&self, name: &Name) -> Lookup {
        if let Some(index) = self.exact.get(name) {
            return Lookup::Same(*index);
        }
        let mut agreeing = self.candidates(name);
        agreeing.retain(|index| self.names[*index].agrees_with(name));
        // Of several names that agree, the class beside the name may pick one.
        let tagged: Vec<_> =
            agreeing.iter().filter(|index| !name.tag.is_empty() && self.names[**index].tag == name.tag).collect();
        match (&agreeing[..], &tagged[..]) {
            ([], _) => Lookup::Nobody,
            ([only], _) if self.names[*only].tags_clash(name) => Lookup::Nobody,
            ([only], _) | (_, &[only]) => Lookup::Only(*only),
            _ => Lookup::Several(agreeing),
        }
    }

    /// The listed name that this one most resembles. It is only a suggestion for the teacher, and is never taken as a
    /// match.
    pub fn likeliest(&self, name: &Name) -> Option<usize> {
        let rated =
            self.candidates(name).into_iter().filter_map(|index| Some((self.names[index].likeness(name)?, index)));
        // Of equals `max_by_key` takes the last, and the first is wanted.
        rated.rev().max_by_key(|(likeness, _)| *likeness).map(|(_, index)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn class() -> Register {
        let mut register = Register::default();
        for name in
            ["Арбузов Пётр", "Ким Анна Олеговна", "Ким Анна Ильинична", "Ли Ян 11А", "Ли Ян 11Б", "Жуков Лев Ильич"]
        {
            register.add(Name::new(name));
        }
        register
    }

    #[test]
    fn a_patronymic_a_class_and_initials_make_no_other_pupil() {
        for (typed, index) in [
            ("петр  АРБУЗОВ", 0),
            ("Арбузов Пётр Ильич", 0),
            ("Арбузов Пётр, 11 «А» класс", 0),
            ("11А Арбузов П.И.", 0),
            ("Apбузов", 0),
            ("Ким А. О.", 1),
            ("Ян Ли 11 б", 4),
            ("Жуков Лев", 5),
        ] {
            assert_eq!(class().find(&Name::new(typed)).certain(), Some(index), "{typed}");
        }
    }

    #[test]
    fn a_short_form_or_a_typo_is_only_offered() {
        for (typed, offer) in [
            ("Арбузов Петя", Some(0)),
            ("Арбузв Пётр", Some(0)),
            ("АрбузовПётр", Some(0)),
            ("Пётр", Some(0)),
            ("Лев Ильич", Some(5)),
            ("Жуков Лев Петрович", Some(5)),
            ("Ким Анна", Some(1)),
            ("Ли Ян", Some(3)),
            ("Арбузов Иван", None),
            ("Громов Пётр", None),
        ] {
            let name = Name::new(typed);
            assert_eq!((class().find(&name).certain(), class().likeliest(&name)), (None, offer), "{typed}");
        }
    }
}
