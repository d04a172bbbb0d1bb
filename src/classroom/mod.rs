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

use crate::question::Problem;

/// One answer that a pupil gives: a task, and which of its parts, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub task: u32,
    pub part: usize,
}

impl Slot {
    fn of(problem: &Problem, question: usize) -> Self {
        Self { task: problem.questions[question].task, part: problem.part_of(question).map_or(0, |part| part - 1) }
    }

    /// The slots of all the variants, in order.
    pub fn all(problems: &[Problem]) -> Vec<Slot> {
        let slots =
            problems.iter().flat_map(|problem| (0..problem.questions.len()).map(|index| Slot::of(problem, index)));
        slots.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    /// The question of this variant that fills the slot.
    fn question_in(self, problem: &Problem) -> Option<usize> {
        (0..problem.questions.len()).find(|index| Slot::of(problem, *index) == self)
    }
}
