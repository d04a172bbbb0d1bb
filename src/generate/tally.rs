//! Why candidates were turned down.

use std::collections::BTreeMap;

use crate::Error;
use crate::question::Fault;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rejection {
    Constraint,
    Faulty(u32, Fault),
    Endless,
    Unplayable,
    IdenticalMoves,
    ZeroCount,
    EndOfRange,
    CarelessLuck,
    BrokenRule,
    Duplicate,
    Excluded,
}

impl std::fmt::Display for Rejection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Faulty(task, fault) => return write!(f, "task {task}: {}", fault.name()),
            Self::Constraint => "ruled out by `where`",
            Self::Endless => "the game may never end",
            Self::Unplayable => "a start in the range is not playable",
            Self::IdenticalMoves => "two identical moves, or a move that does nothing",
            Self::ZeroCount => "a count of 0",
            Self::EndOfRange => "an answer is just an end of the range",
            Self::CarelessLuck => "`any` for `all` gets every answer right",
            Self::BrokenRule => "a rule can't be computed",
            Self::Duplicate => "the same game as another candidate",
            Self::Excluded => "the game is excluded or already there",
        })
    }
}

#[derive(Debug, Default)]
pub struct Tally {
    counts: BTreeMap<Rejection, u64>,
    /// What the first [`Rejection::BrokenRule`] was.
    pub first_error: Option<Error>,
}

impl Tally {
    pub(super) fn add(&mut self, rejection: Rejection) {
        *self.counts.entry(rejection).or_default() += 1;
    }

    pub fn total(&self) -> u64 {
        self.counts.values().sum()
    }

    /// Each reason with its count, the commonest first.
    pub fn reasons(&self) -> Vec<(String, u64)> {
        let mut reasons: Vec<_> = self.counts.iter().map(|(reason, count)| (self.describe(*reason), *count)).collect();
        reasons.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        reasons
    }

    fn describe(&self, rejection: Rejection) -> String {
        match (rejection, &self.first_error) {
            (Rejection::BrokenRule, Some(error)) => format!("{rejection}, as in: {}", error.cause()),
            _ => rejection.to_string(),
        }
    }

    /// A line for each reason, each beginning with a line break.
    pub fn table(&self) -> String {
        self.reasons().iter().map(|(reason, count)| format!("\n{count:>9}  {reason}")).collect()
    }
}
