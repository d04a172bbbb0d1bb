//! A problem whose numbers are to be chosen.

use smallvec::SmallVec;

use crate::format::{self, Draft};
use crate::question::Level;
use crate::rules::Fingerprint;

/// A draft that games are made from. Each choice of values for its parameters is a candidate, and has a number.
#[derive(Debug, Clone)]
pub struct Recipe {
    pub name: String,
    /// Built-in recipes that share a name are one kind of game. Each of a teacher's recipes is a kind by itself.
    pub(super) is_built_in: bool,
    pub(super) draft: Draft,
    /// Only a recipe for "more like this one" has a model.
    pub(super) model: Option<Model>,
}

/// What a recipe takes from the one problem that it imitates.
#[derive(Debug, Clone, Copy)]
pub struct Model {
    pub game: Fingerprint,
    /// Whether the model's range holds starts where the game is over, and its statement says so.
    pub has_gaps: bool,
    /// Whether the model's game is not proved to end.
    pub is_endless: bool,
    /// The most numbers that an answer may have if it lists all the values that fit.
    pub longest_list: usize,
}

impl Recipe {
    pub fn level(&self) -> Option<Level> {
        self.draft.about.level
    }

    pub fn candidates(&self) -> u64 {
        format::candidate_count(&self.draft.params)
    }

    /// The values of the parameters in candidate number `index`.
    pub(super) fn values(&self, mut index: u64) -> SmallVec<[i64; 8]> {
        // The index is a number with a digit for each parameter, the first being the lowest. If the first parameter
        // has 10 values, index 23 takes its value number 3, and the next parameter's value number 2.
        let mut values = SmallVec::with_capacity(self.draft.params.len());
        for param in &self.draft.params {
            values.push(param.values.nth(index % param.values.len()));
            index /= param.values.len();
        }
        values
    }
}
