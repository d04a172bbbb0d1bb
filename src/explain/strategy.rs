//! The winner's strategy: every move of the loser, and one of the winner.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{Analyst, Group};
use crate::Result;
use crate::question::Player;
use crate::rules::{Position, Step};
use crate::solver::Outcome;
use crate::solver::bounded::{Goal, Line};
use crate::wording::{barred_steps, position_text, step_label};

const MOST_BARRED: usize = 6;

/// How large a strategy may be: as a tree, and as a table.
#[derive(Clone, Copy)]
pub struct Room {
    leaves: usize,
    plies: u32,
    rows: usize,
}

impl Room {
    /// For a strategy that illustrates an argument, on the same page.
    pub const USUAL: Room = Room { leaves: 26, plies: 6, rows: 48 };
    /// For one that is the answer. Its tree may fill a page.
    pub const WHOLE: Room = Room { leaves: 38, plies: 8, rows: 240 };
}

/// One move and where it leads.
#[derive(Debug, Clone, Serialize)]
pub struct Turn {
    #[serde(skip)]
    pub step: Step,
    /// Empty for a pass.
    pub label: String,
    pub to: String,
    pub effect: Consequence,
    /// Of the new position, for the opponent.
    pub group: Group,
    /// The labels of the moves that the opponent may not make there.
    pub barred: Vec<String>,
    #[serde(skip)]
    pub outcome: Option<Outcome>,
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

#[derive(Serialize)]
pub struct Strategy {
    pub winner: Player,
    pub start: String,
    /// The moves from the start, with all that follows, if the tree is small enough to draw.
    #[serde(skip)]
    pub tree: Option<Vec<Turn>>,
    /// Petya's first move, if he is the winner.
    pub opening: Option<Turn>,
    /// The same strategy with each position listed once.
    pub rows: Vec<StrategyRow>,
    /// Some positions are left out of `rows`.
    pub cut: bool,
    /// It shows the play that a `line` describes, which need not be the best, and has no `rows`.
    pub is_line: bool,
}

#[derive(Serialize)]
pub struct StrategyRow {
    #[serde(skip)]
    pub position: Position,
    from: String,
    /// The first row of its position.
    first: bool,
    pub reply: Turn,
    pub answer: Option<Turn>,
}

impl Analyst<'_> {
    fn turn(&self, from: &Position, step: Step) -> Result<Turn> {
        let rules = self.rules();
        let outcome = self.outcome(&step.to)?;
        let effect = match (rules.is_over(&step.to)?, outcome) {
            (true, Some(Outcome::Loss { .. })) => Consequence::Wins,
            (true, _) => Consequence::Loses,
            (false, Some(Outcome::Loss { plies: 0 })) => Consequence::Blocks,
            (false, _) => Consequence::GoesOn,
        };
        let group = if effect == Consequence::GoesOn { self.group_of(outcome) } else { Group::Over };
        let (label, to) = (step_label(rules, from, &step), position_text(rules, &step.to));
        let mut barred =
            Vec::from_iter(barred_steps(rules, &step.to)?.iter().map(|next| step_label(rules, &step.to, next)));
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
            reply.next.extend(self.winning_turn(&reply.step.to)?);
        }
        Ok(replies)
    }

    /// The moves that follow the line from a position where it holds: all of them if it says "every", or else one.
    pub fn moves_in_line(&self, from: &Position, line: Line) -> Result<Vec<Turn>> {
        let mut turns = Vec::new();
        for turn in self.turns(from)? {
            let follows = match (line.rest(), turn.effect) {
                (Some(rest), Consequence::GoesOn) => self.engine.exact.holds(&turn.step.to, Goal::Line(rest))?,
                (rest, effect) => rest.is_none() && matches!(effect, Consequence::Wins | Consequence::Blocks),
            };
            turns.extend((follows && (line.needs_every() || turns.is_empty())).then_some(turn));
        }
        Ok(turns)
    }

    fn line_tree(&self, from: &Position, line: Line, spare: &mut usize) -> Result<Option<Vec<Turn>>> {
        let mut turns = self.moves_in_line(from, line)?;
        for turn in &mut turns {
            match line.rest().map(|rest| self.line_tree(&turn.step.to, rest, spare)).transpose()? {
                Some(Some(next)) => turn.next = next,
                None if *spare > 0 => *spare -= 1,
                _ => return Ok(None),
            }
        }
        Ok(Some(turns))
    }

    /// `None` once the tree has more leaves than `spare`.
    fn subtree(&self, from: &Position, spare: &mut usize) -> Result<Option<Vec<Turn>>> {
        let mut replies = self.replies(from)?;
        for reply in &mut replies {
            match reply.next.first_mut().filter(|answer| answer.effect == Consequence::GoesOn) {
                Some(answer) => match self.subtree(&answer.step.to, spare)? {
                    Some(next) => answer.next = next,
                    None => return Ok(None),
                },
                None if *spare == 0 => return Ok(None),
                None => *spare -= 1,
            }
        }
        Ok(Some(replies))
    }
}

impl Strategy {
    /// The moves of the longest line of the tree.
    pub fn plies(&self) -> usize {
        fn depth(turns: &[Turn]) -> usize {
            turns.iter().map(|turn| 1 + depth(&turn.next)).max().unwrap_or(0)
        }
        depth(self.tree.as_deref().unwrap_or_default())
    }

    pub fn of_line(analyst: &Analyst, from: &Position, line: Line) -> Result<Self> {
        Ok(Self {
            winner: if line.plies % 2 == 1 { Player::Petya } else { Player::Vanya },
            start: position_text(analyst.rules(), from),
            tree: analyst.line_tree(from, line, &mut { Room::USUAL.leaves })?,
            opening: None,
            rows: Vec::new(),
            cut: false,
            is_line: true,
        })
    }

    /// `opening` is Petya's winning first move; without one, Vanya is the winner.
    pub fn of(analyst: &Analyst, from: &Position, opening: Option<Turn>, room: Room) -> Result<Self> {
        let lost = opening.as_ref().map_or(*from, |opening| opening.step.to);
        let plies = analyst.outcome(&lost)?.and_then(Outcome::plies).map(|plies| plies + u32::from(opening.is_some()));
        let is_shallow = plies.is_some_and(|plies| plies <= room.plies);
        let replies = if is_shallow { analyst.subtree(&lost, &mut { room.leaves })? } else { None };
        let tree = replies.map(|next| match &opening {
            Some(opening) => vec![Turn { next, ..opening.clone() }],
            None => next,
        });
        let (rows, cut) = match table(analyst, lost, room.rows)? {
            (_, true) if room.rows > Room::USUAL.rows => table(analyst, lost, Room::USUAL.rows / 2)?,
            table => table,
        };
        let winner = if opening.is_some() { Player::Petya } else { Player::Vanya };
        Ok(Self { winner, start: position_text(analyst.rules(), from), tree, opening, rows, cut, is_line: false })
    }
}

fn table(analyst: &Analyst, lost: Position, most: usize) -> Result<(Vec<StrategyRow>, bool)> {
    let (mut rows, mut seen, mut queue) = (Vec::new(), vec![lost], VecDeque::from([lost]));
    while let Some(position) = queue.pop_front() {
        let replies = analyst.replies(&position)?;
        if !rows.is_empty() && rows.len() + replies.len() > most {
            return Ok((rows, true));
        }
        let is_whole = replies.len() <= 2 * most;
        for mut reply in replies.into_iter().take(2 * most) {
            let (answer, first) =
                (reply.next.pop(), rows.last().is_none_or(|row: &StrategyRow| row.position != position));
            if let Some(answer) =
                answer.as_ref().filter(|answer| answer.effect == Consequence::GoesOn && !seen.contains(&answer.step.to))
            {
                seen.push(answer.step.to);
                queue.push_back(answer.step.to);
            }
            rows.push(StrategyRow { position, from: position_text(analyst.rules(), &position), first, reply, answer });
        }
        if !is_whole {
            return Ok((rows, true));
        }
    }
    Ok((rows, false))
}
