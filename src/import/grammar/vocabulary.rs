//! The words and the stems that the grammar knows.

use rustc_hash::FxHashMap;

pub type WordId = usize;

/// A typo is mended only to a word or a stem of at least this many letters.
/// Too many other words are one letter away from a shorter one.
const SHORTEST_MENDED: usize = 5;

/// Gives each word and each stem of the grammar a number, so that the parser compares no strings.
#[derive(Default)]
pub struct Vocabulary {
    /// Each entry, by its spelling in the grammar, where a stem ends in `~`.
    ids: FxHashMap<&'static str, WordId>,
    stems: FxHashMap<&'static str, WordId>,
}

impl Vocabulary {
    pub fn add(&mut self, spelling: &'static str) -> WordId {
        let next = self.ids.len();
        let id = *self.ids.entry(spelling).or_insert(next);
        if let Some(stem) = spelling.strip_suffix('~') {
            self.stems.insert(stem, id);
        }
        id
    }

    /// The entries that a word is, or begins with.
    pub fn entries_of(&self, word: &str) -> Vec<WordId> {
        let beginnings = word.char_indices().map(|(at, letter)| &word[..at + letter.len_utf8()]);
        let stems = beginnings.filter_map(|beginning| self.stems.get(beginning));
        stems.chain(self.ids.get(word)).copied().collect()
    }

    /// The entries that a word would be with one letter mended. The first is never mended, since a
    /// prefix often turns the meaning round.
    pub fn entries_near(&self, word: &str) -> Vec<WordId> {
        let letters: Vec<char> = word.chars().collect();
        let mut near = Vec::new();
        for (spelling, id) in &self.ids {
            if is_one_typo_from(&letters, spelling) {
                near.push(*id);
            }
        }
        near
    }
}

/// Whether the word differs from this entry by one typo. If the entry is a stem, the word's beginning is compared.
fn is_one_typo_from(letters: &[char], spelling: &str) -> bool {
    let entry = spelling.trim_end_matches('~');
    let length = entry.chars().count();
    if length < SHORTEST_MENDED || !entry.starts_with(letters[0]) {
        return false;
    }
    let is_stem = spelling.ends_with('~');
    // A typo may drop a letter or add one.
    for cut in [length - 1, length, length + 1] {
        let may_cut = cut == letters.len() || (is_stem && cut < letters.len());
        if !may_cut {
            continue;
        }
        let beginning: String = letters[..cut].iter().collect();
        if strsim::damerau_levenshtein(&beginning, entry) == 1 {
            return true;
        }
    }
    false
}
