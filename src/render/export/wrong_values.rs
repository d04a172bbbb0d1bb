//! What the practice page says of each wrong value, packed: most of the sentences differ only by their numbers.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::render::compose::Pieces;

/// Stands in a pattern for a number.
const HOLE: char = '\u{1}';

/// The sentences of all the questions, as the `WrongValues` of `opponent.js`.
#[derive(Default, Serialize)]
pub struct Packed {
    /// The sentences, each once, with a [`HOLE`] in place of each number.
    patterns: Vec<String>,
    /// For each question and each value: the index of a pattern, and then the numbers for its holes.
    questions: Vec<BTreeMap<i64, Vec<u64>>>,
}

pub fn packed(questions: &[Pieces]) -> Packed {
    let mut packed = Packed::default();
    for question in questions {
        let sentences = question.wrong_values.iter().map(|(value, text)| (*value, packed.add_sentence(text))).collect();
        packed.questions.push(sentences);
    }
    packed
}

impl Packed {
    /// Packs a sentence as the index of its pattern, which is added if it is new, and its numbers. If «из 7 в 14» is
    /// the first sentence, it gives `[0, 7, 14]`, and pattern 0 is that text with two holes.
    fn add_sentence(&mut self, text: &str) -> Vec<u64> {
        let mut pattern = String::new();
        let mut numbers = Vec::new();
        let characters: Vec<char> = text.chars().collect();
        for piece in characters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
            let piece: String = piece.iter().collect();
            match piece.parse::<u32>() {
                Ok(number) => {
                    pattern.push(HOLE);
                    numbers.push(number.into());
                }
                Err(_) => pattern += &piece,
            }
        }
        let index = self.patterns.iter().position(|known| *known == pattern).unwrap_or_else(|| {
            self.patterns.push(pattern);
            self.patterns.len() - 1
        });
        numbers.insert(0, index as u64);
        numbers
    }
}
