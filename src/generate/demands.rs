//! Keeps a run to the games that a pupil can manage.

use super::source::Source;
use crate::limits;
use crate::play::Exact;
use crate::question::{Question, Solved};

/// The greatest [`Solved::effort`] of a game that is done on paper. The demo exams of 2021 to 2027 take from 83 to 858.
const MOST_EFFORT_BY_HAND: u64 = 1_100;
/// A game from one start is short enough to be done by hand if best play ends within this many plies.
const PLIES_BY_HAND: u32 = 6;

/// A teacher's limits on how heavy a game may be.
#[derive(Debug, Clone, Copy, Default)]
pub struct Demands {
    /// Whether a game must be one that can be done on paper in the exam's time.
    pub by_hand: bool,
    /// The largest number that a key may have, if there is a limit.
    pub max_answer: Option<i64>,
}

impl Demands {
    fn admit(self, problem: &Solved) -> bool {
        if let Some(most) = self.max_answer
            && problem.questions.iter().flat_map(Question::key).any(|number| *number > most)
        {
            return false;
        }
        !self.by_hand || can_be_done_by_hand(problem)
    }

    /// Whether any limit is set.
    pub fn is_any(self) -> bool {
        self.by_hand || self.max_answer.is_some()
    }

    /// The source without the games that break these limits.
    pub fn narrow(self, source: Source<'_>) -> Source<'_> {
        if self.is_any() { source.only(move |problem| self.admit(problem)) } else { source }
    }
}

fn can_be_done_by_hand(problem: &Solved) -> bool {
    // Effort measures only the checking of a key. Finding the key may take far longer, as it does among all pairs or to
    // the game's end, so such questions are ruled out first.
    let all_tasks = &[];
    problem.questions.iter().all(|question| has_short_search(problem, question))
        && problem.effort(all_tasks) <= MOST_EFFORT_BY_HAND
}

/// Whether the answer can be found by looking a few moves ahead, with one unknown at most.
fn has_short_search(problem: &Solved, question: &Question) -> bool {
    let starts = problem.starts_of(question);
    let Ok(Some(start)) = starts.only_position() else {
        // A question over a range must limit the number of moves, and must not be about pairs (K, S).
        return !question.when.is_unlimited() && !starts.is_pairs();
    };
    let outcome = Exact::new(&problem.rules, limits::SPARE_WORK).outcome_within(&start, PLIES_BY_HAND);
    matches!(outcome, Ok(Some(_)))
}
