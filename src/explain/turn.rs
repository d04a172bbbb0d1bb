//! The moves from a position as a solution shows them: each with its label, and what it does to the game.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::group::{Analyst, Group};
use crate::Result;
use crate::rules::{Position, Step};
use crate::solver::Outcome;
use crate::solver::bounded::{Goal, Line};
use crate::wording::{barred_steps, position_text, step_label};

/// A turn names at most this many of the moves that it bars.
const MOST_BARRED: usize = 6;

/// One move and where it leads.
#[derive(Debug, Clone, Serialize)]
pub struct Turn {
    #[serde(skip)]
    pub step: Step,
    /// The label is such as `×2`, and is empty for a pass.
    pub label: String,
    pub to: String,
    pub effect: Consequence,
    /// The group of the new position, for the opponent.
    pub group: Group,
    /// The labels of the moves that the opponent may not make there.
    pub barred: Vec<String>,
    /// The outcome of the new position, for the opponent: after a winning move it is a loss.
    #[serde(skip)]
    pub outcome: Option<Outcome>,
    /// In a tree, the moves that follow this one.
    #[serde(skip)]
    pub next: Vec<Turn>,
}

/// What a move does to the game, for the player who makes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Consequence {
    GoesOn,
    Wins,
    Loses,
    /// Wins by leaving the opponent no move.
    Blocks,
}

/// The first of the loser's moves that hold out longest.
pub fn slowest<'a>(turns: impl DoubleEndedIterator<Item = &'a Turn>) -> Option<&'a Turn> {
    // Of equal items, `max_by_key` takes the last.
    turns.rev().max_by_key(|turn| turn.outcome.and_then(Outcome::plies))
}

impl Analyst<'_> {
    fn turn(&self, from: &Position, step: Step) -> Result<Turn> {
        let rules = self.rules();
        let outcome = self.outcome(&step.to)?;
        // The outcome is the opponent's, so a loss there is a win for the mover.
        let effect = match (rules.is_over(&step.to)?, outcome) {
            (true, Some(Outcome::Loss { .. })) => Consequence::Wins,
            (true, _) => Consequence::Loses,
            (false, Some(Outcome::Loss { plies: 0 })) => Consequence::Blocks,
            (false, _) => Consequence::GoesOn,
        };
        let group = if effect == Consequence::GoesOn { self.group_of(outcome) } else { Group::Over };
        let label = step_label(rules, from, &step);
        let to = position_text(rules, &step.to);
        let mut barred: Vec<String> =
            barred_steps(rules, &step.to)?.iter().map(|next| step_label(rules, &step.to, next)).collect();
        barred.dedup();
        barred.truncate(MOST_BARRED);
        Ok(Turn { step, label, to, effect, group, barred, outcome, next: Vec::new() })
    }

    /// The moves from a position, each new position once.
    pub fn turns(&self, from: &Position) -> Result<Vec<Turn>> {
        let mut seen = FxHashSet::default();
        let steps = self.rules().steps(from)?.into_iter().filter(|step| seen.insert(step.to));
        steps.map(|step| self.turn(from, step)).collect()
    }

    /// The move that wins soonest, if any wins.
    pub fn winning_turn(&self, from: &Position) -> Result<Option<Turn>> {
        let Some(Outcome::Win { plies: plies @ 1.. }) = self.outcome(from)? else { return Ok(None) };
        for step in self.rules().steps(from)? {
            // Within the questions' depth, it is enough to look as far as the rest of the win.
            let outcome = if plies <= self.plies() {
                self.engine.exact.outcome_within(&step.to, plies - 1)?
            } else {
                self.outcome(&step.to)?
            };
            if outcome == Some(Outcome::Loss { plies: plies - 1 }) {
                return self.turn(from, step).map(Some);
            }
        }
        Ok(None)
    }

    /// The loser's moves, each with the winner's answer as its one `next`.
    pub fn replies(&self, from: &Position) -> Result<Vec<Turn>> {
        let mut replies = self.turns(from)?;
        for reply in replies.iter_mut().filter(|reply| reply.effect == Consequence::GoesOn) {
            if let Some(answer) = self.winning_turn(&reply.step.to)? {
                reply.next.push(answer);
            }
        }
        Ok(replies)
    }

    /// The moves that follow the line from a position where it holds: all if its first ply says "every", or else one.
    pub fn moves_in_line(&self, from: &Position, line: Line) -> Result<Vec<Turn>> {
        let mut turns = Vec::new();
        for turn in self.turns(from)? {
            let follows = match line.rest() {
                Some(rest) => {
                    turn.effect == Consequence::GoesOn && self.engine.exact.holds(&turn.step.to, Goal::Line(rest))?
                }
                None => matches!(turn.effect, Consequence::Wins | Consequence::Blocks),
            };
            let wants_another = line.needs_every() || turns.is_empty();
            if follows && wants_another {
                turns.push(turn);
            }
        }
        Ok(turns)
    }

    /// One play that follows the line, from a start where it holds.
    pub fn play(&self, start: &Position, line: Line) -> Result<Vec<Turn>> {
        let mut play: Vec<Turn> = Vec::new();
        for rest in std::iter::successors(Some(line), |line| line.rest()) {
            let from = play.last().map_or(*start, |turn| turn.step.to);
            if let Some(turn) = self.moves_in_line(&from, rest)?.into_iter().next() {
                play.push(turn);
            }
        }
        Ok(play)
    }
}
