//! Why candidates were turned down.

use std::collections::BTreeMap;

use crate::Error;
use crate::message::{Counts, Message};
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
    /// Sound, but of another level, form or effort than is wanted.
    Unlike,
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
    pub fn reasons(&self) -> Counts<Message> {
        let mut reasons: Vec<_> = self.counts.iter().map(|(reason, count)| (self.describe(*reason), *count)).collect();
        reasons.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        Counts(reasons)
    }

    fn describe(&self, rejection: Rejection) -> Message {
        match rejection {
            Rejection::Faulty(task, fault) => Message::RejectedForFault { task, fault: fault.message().into() },
            Rejection::Constraint => Message::RejectedByConstraint,
            Rejection::Endless => Message::RejectedAsEndless,
            Rejection::Unplayable => Message::RejectedAsUnplayable,
            Rejection::IdenticalMoves => Message::RejectedForIdenticalMoves,
            Rejection::ZeroCount => Message::RejectedForZeroCount,
            Rejection::EndOfRange => Message::RejectedForEndOfRange,
            Rejection::CarelessLuck => Message::RejectedForCarelessLuck,
            Rejection::BrokenRule => {
                let error = self.first_error.as_ref().expect("it is kept when the first is counted");
                Message::RejectedForBrokenRule { example: error.cause().clone().into() }
            }
            Rejection::Duplicate => Message::RejectedAsDuplicate,
            Rejection::Excluded => Message::RejectedAsExcluded,
            Rejection::Unlike => Message::RejectedAsUnlike,
        }
    }
}
