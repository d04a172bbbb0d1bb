//! A class: its list, the pupils' answers, and their marks.

mod columns;
mod entry;
mod journal;
mod marking;
mod names;
mod responses;
mod roster;
mod sheets;
mod table;
#[cfg(test)]
mod tests;

pub use journal::journal;
pub use marking::{Status, Work, mark};
pub use responses::read_responses;
pub use roster::read_roster;
pub use sheets::{form, key_csv, key_xlsx};

use std::collections::BTreeMap;

use crate::question::Problem;

/// One answer that a pupil gives: a task, and which of its parts, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub task: u32,
    pub part: usize,
    /// The most numbers that its key has in any variant.
    pub numbers: usize,
}

/// The task of a question, and which of its parts it is.
fn place_of(problem: &Problem, question: usize) -> (u32, usize) {
    (problem.questions[question].task, problem.part_of(question).map_or(0, |part| part - 1))
}

impl Slot {
    /// The slots of all the variants, in order.
    pub fn all(problems: &[Problem]) -> Vec<Slot> {
        let mut longest = BTreeMap::new();
        for problem in problems {
            for (index, question) in problem.questions.iter().enumerate() {
                let numbers = longest.entry(place_of(problem, index)).or_insert(1);
                *numbers = question.key().len().max(*numbers);
            }
        }
        longest.into_iter().map(|((task, part), numbers)| Slot { task, part, numbers }).collect()
    }

    /// The question of this variant that fills the slot.
    fn question_in(self, problem: &Problem) -> Option<usize> {
        (0..problem.questions.len()).find(|index| place_of(problem, *index) == (self.task, self.part))
    }
}
