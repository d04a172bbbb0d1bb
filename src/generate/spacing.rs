//! What keeps pupils who sit near each other from sharing answers.

use std::collections::VecDeque;
use std::hash::Hasher;

use siphasher::sip::SipHasher13;
use smallvec::SmallVec;

use crate::question::{Ask, Question, Solved};

/// No two of this many variants in a row have all their answers the same.
pub const WINDOW: usize = 40;

/// A problem's answers, hashed to 64 bits in a way that no machine's word size changes.
pub struct Answers {
    /// A hash for each question.
    each: SmallVec<[u64; 3]>,
    /// One hash for the whole key: all the answers together.
    key: u64,
}

fn hash(words: impl Iterator<Item = u64>) -> u64 {
    let mut hasher = SipHasher13::new();
    for word in words {
        hasher.write_u64(word);
    }
    hasher.finish()
}

impl Answers {
    pub fn of(problem: &Solved) -> Self {
        // Winners and lengths have few values. If neighbours' always differed, a pupil could tell her answer from her
        // neighbour's. So the game is hashed instead, and such answers never count as shared.
        let hash_of = |question: &Question| match question.ask {
            Ask::Winner | Ask::Length => hash(problem.fingerprint().short_id().bytes().map(u64::from)),
            _ => hash(question.key().iter().map(|number| number.cast_unsigned())),
        };
        let each: SmallVec<_> = problem.questions.iter().map(hash_of).collect();
        Self { key: hash(each.iter().copied()), each }
    }
}

/// The answers that the next game must avoid: the whole keys of the variants near it, and each single
/// answer of its neighbours.
#[derive(Default)]
pub struct Spacing {
    recent_keys: VecDeque<u64>,
    /// The answers of the variant just before, and of the one just after. Each is empty if there is no such variant.
    neighbours: [SmallVec<[u64; 3]>; 2],
}

impl Spacing {
    /// The spacing for a game that takes the place at `index`. In `run`, a place with no game yet is `None`.
    pub fn around(run: &[Option<Answers>], index: usize) -> Self {
        let near = &run[index.saturating_sub(WINDOW - 1)..run.len().min(index + WINDOW)];
        let answers_at = |place: Option<usize>| Some(run.get(place?)?.as_ref()?.each.clone());
        Self {
            recent_keys: near.iter().flatten().map(|answers| answers.key).collect(),
            neighbours: [index.checked_sub(1), Some(index + 1)].map(|place| answers_at(place).unwrap_or_default()),
        }
    }

    /// Whether a game with these answers may take the place. Answers are compared question by question.
    pub fn admits(&self, answers: &Answers) -> bool {
        let shares_answer = |other: &SmallVec<_>| answers.each.iter().zip(other).any(|(own, other)| own == other);
        !self.neighbours.iter().any(shares_answer) && !self.recent_keys.contains(&answers.key)
    }

    /// Notes a variant that has been added to the end of the run.
    pub fn record(&mut self, answers: &Answers) {
        if self.recent_keys.len() == WINDOW - 1 {
            self.recent_keys.pop_front();
        }
        self.recent_keys.push_back(answers.key);
        self.neighbours[0].clone_from(&answers.each);
    }
}
