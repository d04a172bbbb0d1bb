//! Finds codes in any text, such as a chat, and also what was meant for a code but has a typo in it.

use crate::classroom::code::symbols::{CHECKSUM_SYMBOLS, checksum_with, number_in, value_of};
use crate::classroom::code::{Code, KINDS};
use crate::message::Message;
use crate::{Error, Result, limits};

/// A word with more characters than this from outside the alphabet is no part of a code, even a miscopied one.
const MOST_STRANGERS: usize = 2;
/// A code is shown in groups of five symbols, but a miscopied group may have lost one.
const SHORTEST_GROUP: usize = 4;
/// No code has fewer symbols than this.
const SHORTEST_CODE: usize = 14;

/// A code in a text, or something that was meant for one.
pub struct Sighting {
    /// The line that the code begins on, from 0.
    pub line: usize,
    /// `None` if the code is damaged.
    pub code: Option<Code>,
}

struct Word<'a> {
    text: &'a str,
    line: usize,
    length: usize,
    /// How many of its characters are outside the alphabet.
    strangers: usize,
}

struct Search {
    found: Vec<Sighting>,
    /// How many more symbols may be tried.
    spare_work: usize,
}

pub fn codes_in(lines: &[&str]) -> Result<Vec<Sighting>> {
    let mut search = Search { found: Vec::new(), spare_work: limits::CODE_SEARCH_WORK };
    // The words in a row that could be in a code. A messenger may break one over lines.
    let mut stretch = Vec::new();
    for (line, text) in lines.iter().enumerate() {
        for text in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            let strangers = text.chars().filter(|c| value_of(*c).is_none()).take(MOST_STRANGERS + 1).count();
            if strangers > MOST_STRANGERS {
                search.look_through(&stretch)?;
                stretch.clear();
            } else {
                stretch.push(Word { text, line, length: text.chars().count(), strangers });
            }
        }
    }
    search.look_through(&stretch)?;
    Ok(search.found)
}

impl Search {
    /// Finds the codes in a stretch of words, and the damaged codes among the words between them.
    fn look_through(&mut self, words: &[Word]) -> Result<()> {
        let mut unexplained_from = 0;
        let mut place = 0;
        while place < words.len() {
            let Some((code, word_count)) = self.code_at_start(&words[place..])? else {
                place += 1;
                continue;
            };
            self.note_damaged(&words[unexplained_from..place]);
            self.found.push(Sighting { line: words[place].line, code: Some(code) });
            place += word_count;
            unexplained_from = place;
        }
        self.note_damaged(&words[unexplained_from..]);
        Ok(())
    }

    /// The code that the `words` begin with, and how many words it takes. A code doesn't say how long it is: it ends at
    /// the word where its checksum comes right.
    fn code_at_start(&mut self, words: &[Word]) -> Result<Option<(Code, usize)>> {
        let kind = words[0].text.chars().next().and_then(value_of);
        if words[0].length < SHORTEST_GROUP || kind.is_none_or(|kind| kind >= KINDS) {
            return Ok(None);
        }
        let mut values = Vec::new();
        // For each count of the first values, their checksum.
        let mut checksums = vec![0];
        for (place, word) in words.iter().enumerate() {
            if word.strangers > 0 || values.len() + word.length > limits::CODE_SYMBOLS {
                break;
            }
            self.spare_work =
                self.spare_work.checked_sub(word.length).ok_or_else(|| Error::input(Message::TooManyCodes))?;
            for value in word.text.chars().filter_map(value_of) {
                checksums.push(checksum_with(checksums[values.len()], value));
                values.push(value);
            }
            let body = values.len().saturating_sub(CHECKSUM_SYMBOLS);
            if values.len() >= SHORTEST_CODE && checksums[body] == number_in(&values[body..]) {
                return Ok(Code::of(&values).map(|code| (code, place + 1)));
            }
        }
        Ok(None)
    }

    /// Notes a damaged code wherever some groups of symbols on one line look like a code.
    fn note_damaged(&mut self, words: &[Word]) {
        let are_groups =
            |one: &Word, next: &Word| one.line == next.line && one.length.min(next.length) >= SHORTEST_GROUP;
        for groups in words.chunk_by(are_groups) {
            if (0..groups.len()).any(|first| begin_like_code(&groups[first..])) {
                self.found.push(Sighting { line: groups[0].line, code: None });
            }
        }
    }
}

/// Whether the first groups look like a code. Some group must mix letters and digits, which rules out words and
/// numbers. Some letter after the first must not be hexadecimal, which rules out a form's ids and kamni's own.
fn begin_like_code(groups: &[Word]) -> bool {
    let mut length = 0;
    let is_long_enough = |group: &Word| {
        length += group.length;
        length >= SHORTEST_CODE
    };
    let Some(last) = groups.iter().position(is_long_enough) else { return false };
    let groups = &groups[..=last];
    let is_mixed = |group: &Word| group.text.contains(char::is_numeric) && group.text.contains(char::is_alphabetic);
    groups.iter().map(|group| group.strangers).sum::<usize>() <= MOST_STRANGERS
        && groups.iter().any(is_mixed)
        && groups.iter().flat_map(|group| group.text.chars()).skip(1).any(|c| !c.is_ascii_hexdigit())
}
