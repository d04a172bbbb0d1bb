//! Effort: how much a pupil must write to check a problem's answers by hand.

use rustc_hash::FxHashSet;

use super::{Condition, Question, Solved, plies_for};
use crate::limits;
use crate::play::Exact;
use crate::rules::Position;

/// A question about the whole game is counted as if it looked three moves of each player ahead.
const PLIES_OF_WHOLE_GAME: u32 = 6;
/// Nobody would write out more moves than this, so the count stops here.
const MOST_MOVES: usize = 20_000;

impl Solved {
    /// How many digits it takes to check the keys of `tasks`, or of all tasks if `tasks` is empty. A check begins at
    /// each start that a key names, and writes once every position within the moves that the question speaks of.
    pub fn effort(&self, tasks: &[u32]) -> u64 {
        let questions = self.questions.iter().filter(|question| tasks.is_empty() || tasks.contains(&question.task));
        questions.map(|question| self.effort_of(question)).sum()
    }

    fn effort_of(&self, question: &Question) -> u64 {
        let mut layer = self.starts_to_check(question);
        let mut seen: FxHashSet<Position> = layer.iter().copied().collect();
        let mut moves = 0;
        for _ in 0..self.plies_to_check(question) {
            for position in std::mem::take(&mut layer) {
                if moves < MOST_MOVES && self.rules.is_over(&position).is_ok_and(|is_over| !is_over) {
                    let steps = self.rules.steps(&position).unwrap_or_default();
                    moves += steps.len();
                    layer.extend(steps.into_iter().map(|step| step.to).filter(|next| seen.insert(*next)));
                }
            }
        }
        let digits = |size: &i64| u64::from(size.unsigned_abs().checked_ilog10().unwrap_or(0)) + 1;
        seen.iter().flat_map(|position| &position.piles[..self.rules.piles]).map(digits).sum()
    }

    /// How far ahead the deepest part of a question's condition looks.
    fn plies_to_check(&self, question: &Question) -> u32 {
        let plies = |atom: &Condition| match *atom {
            Condition::WinsIn(player, moves) => plies_for(self.rules.counting, player, moves.into()).unwrap_or(0),
            // Petya's move and Vanya's reply. A trap also has Petya's second move.
            Condition::Mistake => 2,
            Condition::Trap => 3,
            Condition::Always => self.plies_of_best_play(question).unwrap_or(PLIES_OF_WHOLE_GAME),
            Condition::Line(line) => line.plies.into(),
            _ => PLIES_OF_WHOLE_GAME,
        };
        question.when.atoms().into_iter().map(plies).max().unwrap_or(0)
    }

    /// How many plies best play lasts from a question's one start. `None` if it isn't found to end within
    /// [`PLIES_OF_WHOLE_GAME`].
    fn plies_of_best_play(&self, question: &Question) -> Option<u32> {
        let start = self.starts_of(question).only_position().ok()??;
        Exact::new(&self.rules, limits::SPARE_WORK).outcome_within(&start, PLIES_OF_WHOLE_GAME).ok()??.plies()
    }

    /// The starts that the key names. A key that names none, such as a sum, is checked from the middle of the range,
    /// or from the beginning of an open one. With two unknowns, K is taken to equal S.
    fn starts_to_check(&self, question: &Question) -> Vec<Position> {
        let starts = self.starts_of(question);
        let last = starts.range.and_then(|range| range.last).unwrap_or(starts.first());
        let middle = [starts.first().midpoint(last)];
        let values =
            if question.ask.names_values() && !starts.is_pairs() { question.values_to_write() } else { &middle };
        values.iter().filter_map(|value| starts.position(*value, *value).ok()?).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::solved;

    #[test]
    fn effort_counts_the_digits_of_every_position_that_a_check_writes() {
        let problem = "start: [S]\nmoves: [x + 1, x * 2]\nend: a >= 19\nquestions:
  - { task: 19, when: vanya_1, ask: min }\n  - { task: 20, when: petya_1, ask: min }";
        // From 9: 10, 18, 11, 20, 19 and 36. From 10: 11 and 20.
        let problem = &solved(problem)[0];
        assert_eq!(problem.effort(&[19]), 13);
        assert_eq!(problem.effort(&[20]), 6);
        assert_eq!(problem.effort(&[]), 19);
    }
}
