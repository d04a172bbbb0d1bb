//! Pupils' names, compared as a teacher would compare them.

mod given;
mod identity;
mod register;
pub mod shape;

use std::cmp::Ordering;

pub use identity::{Rename, give_ids, recognise};
pub use register::{Lookup, Register};

/// A longer text is a sentence, and is compared only as a whole.
const MOST_WORDS: usize = 7;
/// A word of up to this many letters may have one typo, and a longer word may have two.
const SHORT_WORD_LETTERS: usize = 5;
/// Two typos change a word's length by at most this many bytes, since a Cyrillic letter takes two.
const MOST_TYPO_BYTES: usize = 4;
/// A text of this many bytes is no word, and would be slow to compare.
const TOO_LONG_WORD_BYTES: usize = 100;

/// The signs that are dropped from a word, so that they don't split it: the combining dots of ё, and each way to type
/// the apostrophe of «Д’Артаньян».
const UNSPOKEN: [char; 6] = ['\u{308}', '\'', '’', '‘', 'ʼ', '`'];

/// The words of a text in lower case, with е for ё. Latin look-alikes become Cyrillic, except in a word that is all
/// ASCII.
pub fn words(text: &str) -> Vec<String> {
    // Some systems write й as и with a combining breve.
    let lower = text.to_lowercase().replace("и\u{306}", "й").replace(UNSPOKEN, "").replace('ё', "е");
    let word = |word: &str| if word.is_ascii() { word.to_owned() } else { in_cyrillic(word) };
    lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(word).collect()
}

/// Replaces the Latin look-alikes. Some, such as `b` and `h`, are alike only as capitals, which they may have been.
fn in_cyrillic(word: &str) -> String {
    let twins = || "aceopxykmtbhë".chars().zip("асеорхукмтвне".chars());
    word.chars().map(|c| twins().find(|pair| pair.0 == c).map_or(c, |pair| pair.1)).collect()
}

fn is_initial(word: &str) -> bool {
    word.chars().nth(1).is_none()
}

/// Whether `initial` is one letter, and `word` begins with it.
fn stands_for(initial: &str, word: &str) -> bool {
    is_initial(initial) && word.starts_with(&in_cyrillic(initial))
}

fn is_patronymic(word: &str) -> bool {
    ["ич", "вна", "ична", "оглы", "кызы", "улы"].iter().any(|ending| word.ends_with(ending))
}

fn is_typo(one: &str, other: &str) -> bool {
    let most_typos = if one.chars().count() > SHORT_WORD_LETTERS { 2 } else { 1 };
    one.len().abs_diff(other.len()) <= MOST_TYPO_BYTES
        && one.len() < TOO_LONG_WORD_BYTES
        && strsim::osa_distance(one, other) <= most_typos
}

/// A name without its case, its spacing and the order of its words, so that its spellings compare equal.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Name {
    /// Sorted, since the order of a name's words says nothing.
    words: Vec<String>,
    /// A class or a number beside the name, such as `11а`.
    tag: String,
}

/// The words of two names that have not been paired yet.
struct Unpaired<'a> {
    left: Vec<&'a str>,
    right: Vec<&'a str>,
}

impl<'a> Unpaired<'a> {
    /// `None` if either text is too long to be a name.
    fn of(left: &'a Name, right: &'a Name) -> Option<Self> {
        if left.words.len().max(right.words.len()) > MOST_WORDS {
            return None;
        }
        let words_of = |name: &'a Name| name.words.iter().map(String::as_str).collect();
        Some(Self { left: words_of(left), right: words_of(right) })
    }

    /// Takes each two words that are `alike` out of the lists. Returns how many pairs there were.
    fn pair_off(&mut self, alike: impl Fn(&str, &str) -> bool) -> usize {
        let mut pairs = 0;
        for word in std::mem::take(&mut self.left) {
            match self.right.iter().position(|other| alike(word, other)) {
                Some(place) => {
                    self.right.remove(place);
                    pairs += 1;
                }
                None => self.left.push(word),
            }
        }
        pairs
    }

    fn pair_same_words(&mut self) -> usize {
        self.pair_off(|one, other| one == other && !is_initial(one))
    }

    fn pair_typos_and_short_forms(&mut self) -> usize {
        self.pair_off(|one, other| given::are_forms_of_one(one, other) || (!is_initial(one) && is_typo(one, other)))
    }

    /// Patronymics are tried last, since the «А.» of «Смирнов А.» is Артём and not Алексеевич.
    fn pair_initials(&mut self) -> usize {
        let is_its_initial = |one: &str, other: &str| stands_for(one, other) || stands_for(other, one);
        let with_names =
            self.pair_off(|one, other| is_its_initial(one, other) && !is_patronymic(one) && !is_patronymic(other));
        with_names + self.pair_off(is_its_initial)
    }

    /// Whether either name has no word left.
    fn is_one_used_up(&self) -> bool {
        self.left.is_empty() || self.right.is_empty()
    }

    /// Whether one side is the other's words with a space left out, as in «АрбузовПётр».
    fn is_run_together(&self) -> bool {
        let (joined, parts) = match self.left.len().cmp(&self.right.len()) {
            Ordering::Less => (self.left.concat(), &self.right),
            Ordering::Greater => (self.right.concat(), &self.left),
            Ordering::Equal => return false,
        };
        joined.len() == parts.concat().len() && parts.iter().all(|part| joined.contains(part))
    }
}

impl Name {
    pub fn new(text: &str) -> Self {
        let mut name = Self::default();
        let mut follows_number = false;
        for word in words(text) {
            // The digit may come second, as in `в2` for a variant. A lone letter after a number is a class's.
            let is_number = word.chars().take(2).any(|c| c.is_ascii_digit());
            if is_number || (follows_number && is_initial(&word)) {
                name.tag += &in_cyrillic(&word);
            } else if ["оглы", "кызы", "улы"].contains(&word.as_str())
                && let Some(father) = name.words.last_mut()
            {
                // «Али оглы» is one patronymic.
                *father += &word;
            } else if !["класс", "класса", "кл", "вариант", "вар"].contains(&word.as_str()) {
                name.words.push(word);
            }
            follows_number = is_number;
        }
        name.words.sort_unstable();
        name
    }

    /// The class that the text names, such as `11а`, if it has both a year and a letter.
    pub fn class(&self) -> Option<&str> {
        let letter = self.tag.trim_start_matches(|c: char| c.is_ascii_digit());
        (letter.len() < self.tag.len() && letter.chars().count() == 1).then_some(&self.tag)
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    fn only_word(&self) -> Option<&str> {
        if let [only] = &self.words[..] { Some(only) } else { None }
    }

    /// Whether the two can be taken for one person's name without asking: they differ only by initials or by a missing
    /// patronymic, or one is the other's bare surname.
    pub(super) fn agrees_with(&self, other: &Name) -> bool {
        let Some(mut rest) = Unpaired::of(self, other) else { return false };
        let shared = rest.pair_same_words();
        if shared == 0 {
            return false;
        }
        // A name of one word must be a surname.
        if let Some(only) = self.only_word().or(other.only_word()) {
            return !given::is_given(only) && !is_patronymic(only);
        }
        let initials = rest.pair_initials();
        let is_optional = |word: &&str| is_patronymic(word) || is_initial(word);
        shared + initials >= 2 && rest.is_one_used_up() && rest.left.iter().chain(&rest.right).all(is_optional)
    }

    /// Whether one is the other with words left out or cut to their initials.
    pub fn abridges(&self, other: &Name) -> bool {
        let Some(mut rest) = Unpaired::of(self, other) else { return false };
        if rest.pair_same_words() == 0 {
            return false;
        }
        rest.pair_initials();
        rest.is_one_used_up()
    }

    /// How well the two might be one name, allowing for typos and short forms: the greater, the likelier. `None` if
    /// they can't be.
    pub fn likeness(&self, other: &Name) -> Option<usize> {
        let mut rest = Unpaired::of(self, other)?;
        let shared = rest.pair_same_words();
        let is_run_together = rest.is_run_together();
        let near = rest.pair_typos_and_short_forms();
        let initials = rest.pair_initials();
        // If both names have words left over, one word in common is only a shared surname or given name.
        let fewest_alike = if rest.is_one_used_up() { 1 } else { 2 };
        // The same word counts most, then a typo or a short form, then an initial.
        let likeness = 3 * shared + 2 * near + initials + 1;
        (is_run_together || shared + near >= fewest_alike).then_some(likeness)
    }

    /// Whether both names have a class or a number beside them, and not the same one.
    fn tags_clash(&self, other: &Name) -> bool {
        !self.tag.is_empty() && !other.tag.is_empty() && self.tag != other.tag
    }
}

/// `12. Иванов Иван` without its place in the list, and a bulleted name without its bullet.
pub fn without_number(name: &str) -> &str {
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let unnumbered = if rest.len() < name.len() { rest.strip_prefix(['.', ')', ' ']) } else { None };
    let unbulleted = || name.strip_prefix(['-', '–', '•', '*']).filter(|rest| rest.starts_with(' '));
    unnumbered.or_else(unbulleted).unwrap_or(name).trim_start()
}
