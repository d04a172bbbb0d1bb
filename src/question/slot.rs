//! The columns of answers that the variants of a run have between them.

use std::collections::BTreeMap;

use super::{Key, Problem, Variant};

/// One answer that a pupil gives: a task, and which of its parts, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub task: u32,
    pub part: usize,
    /// The most numbers that its key has in any variant.
    pub numbers: usize,
    /// Its keys are seldom matched by chance, as a winner's name is.
    pub is_telling: bool,
}

/// The task of a question, and which of its parts it is.
fn place_of(problem: &Problem, question: usize) -> (u32, usize) {
    (problem.questions[question].task, problem.part_of(question).map_or(0, |part| part - 1))
}

impl Slot {
    /// The slots of all the variants, in order.
    pub fn all(variants: &[Variant]) -> Vec<Slot> {
        let mut longest = BTreeMap::new();
        for problem in variants {
            for (index, key) in problem.keys().enumerate() {
                let (numbers, is_telling) = longest.entry(place_of(problem, index)).or_insert((1, true));
                *is_telling &= !problem.questions[index].ask.is_about_one_start();
                *numbers = key.width().max(*numbers);
            }
        }
        longest
            .into_iter()
            .map(|((task, part), (numbers, is_telling))| Slot { task, part, numbers, is_telling })
            .collect()
    }

    /// The tasks of these slots, each once.
    pub fn tasks(slots: &[Slot]) -> Vec<u32> {
        let mut tasks: Vec<u32> = slots.iter().map(|slot| slot.task).collect();
        tasks.dedup();
        tasks
    }

    pub fn key_in(self, problem: &Problem) -> Option<Key<'_>> {
        self.question_in(problem).map(|index| problem.key(index))
    }

    /// The question of this variant that fills the slot.
    pub fn question_in(self, problem: &Problem) -> Option<usize> {
        (0..problem.questions.len()).find(|index| place_of(problem, *index) == (self.task, self.part))
    }
}
