//! The winner's strategy: every move of the loser, and one of the winner.

use std::collections::VecDeque;

use serde::Serialize;

use super::group::Analyst;
use super::turn::{Consequence, Turn};
use crate::Result;
use crate::question::Player;
use crate::rules::Position;
use crate::solver::Outcome;
use crate::solver::bounded::Line;
use crate::wording::position_text;

/// How large a strategy may be: the `leaves` and `plies` of its tree, and the `rows` of its table.
#[derive(Clone, Copy)]
pub struct Room {
    leaves: usize,
    plies: u32,
    rows: usize,
}

impl Room {
    /// For a strategy that illustrates an argument, on the same page.
    pub const USUAL: Room = Room { leaves: 26, plies: 6, rows: 48 };
    /// For a strategy that is the answer. Its tree may fill a page.
    pub const WHOLE: Room = Room { leaves: 38, plies: 8, rows: 240 };
}

/// How the winner meets every move of the loser, as a tree where there is room for one, and as a table.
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
    /// The strategy shows the play that a `line` describes, which need not be the best, and has no `rows`.
    pub is_line: bool,
}

/// One move of the loser from a lost position, and the winner's answer.
#[derive(Serialize)]
pub struct StrategyRow {
    #[serde(skip)]
    pub position: Position,
    from: String,
    /// The row is the first of its position.
    first: bool,
    pub reply: Turn,
    pub answer: Option<Turn>,
}

/// The plays that follow the line. `None` once the tree has more leaves than `spare_leaves`.
fn line_tree(analyst: &Analyst, from: &Position, line: Line, spare_leaves: &mut usize) -> Result<Option<Vec<Turn>>> {
    let mut turns = analyst.moves_in_line(from, line)?;
    for turn in &mut turns {
        if let Some(rest) = line.rest() {
            let Some(next) = line_tree(analyst, &turn.step.to, rest, spare_leaves)? else { return Ok(None) };
            turn.next = next;
        } else if *spare_leaves == 0 {
            return Ok(None);
        } else {
            *spare_leaves -= 1;
        }
    }
    Ok(Some(turns))
}

/// The plays from a lost position. `None` once the tree has more leaves than `spare_leaves`.
fn subtree(analyst: &Analyst, from: &Position, spare_leaves: &mut usize) -> Result<Option<Vec<Turn>>> {
    let mut replies = analyst.replies(from)?;
    for reply in &mut replies {
        if let Some(answer) = reply.next.first_mut()
            && answer.effect == Consequence::GoesOn
        {
            let Some(next) = subtree(analyst, &answer.step.to, spare_leaves)? else { return Ok(None) };
            answer.next = next;
        } else if *spare_leaves == 0 {
            return Ok(None);
        } else {
            *spare_leaves -= 1;
        }
    }
    Ok(Some(replies))
}

impl Strategy {
    /// How many plies the longest play of the tree has.
    pub fn plies(&self) -> usize {
        fn depth(turns: &[Turn]) -> usize {
            turns.iter().map(|turn| 1 + depth(&turn.next)).max().unwrap_or(0)
        }
        depth(self.tree.as_deref().unwrap_or_default())
    }

    pub fn of_line(analyst: &Analyst, from: &Position, line: Line) -> Result<Self> {
        let mut spare_leaves = Room::USUAL.leaves;
        Ok(Self {
            // Whoever makes the line's last ply wins.
            winner: if line.plies % 2 == 1 { Player::Petya } else { Player::Vanya },
            start: position_text(analyst.rules(), from),
            tree: line_tree(analyst, from, line, &mut spare_leaves)?,
            opening: None,
            rows: Vec::new(),
            cut: false,
            is_line: true,
        })
    }

    /// `opening` is Petya's winning first move; without one, Vanya is the winner.
    pub fn of(analyst: &Analyst, from: &Position, opening: Option<Turn>, room: Room) -> Result<Self> {
        // This is the first position in which the loser is to move.
        let lost = opening.as_ref().map_or(*from, |opening| opening.step.to);
        let opening_plies = u32::from(opening.is_some());
        let later_plies = analyst.outcome(&lost)?.and_then(Outcome::plies);
        let is_shallow = later_plies.is_some_and(|plies| opening_plies + plies <= room.plies);
        let mut spare_leaves = room.leaves;
        let replies = if is_shallow { subtree(analyst, &lost, &mut spare_leaves)? } else { None };
        let tree = replies.map(|next| match &opening {
            Some(opening) => vec![Turn { next, ..opening.clone() }],
            None => next,
        });
        let mut table = Table::of(analyst, lost, room.rows)?;
        // A table that can't be whole is only a sample, and a short one will do.
        if table.cut && room.rows > Room::USUAL.rows {
            table = Table::of(analyst, lost, Room::USUAL.rows / 2)?;
        }
        let Table { rows, cut } = table;
        let winner = if opening.is_some() { Player::Petya } else { Player::Vanya };
        Ok(Self { winner, start: position_text(analyst.rules(), from), tree, opening, rows, cut, is_line: false })
    }
}

struct Table {
    rows: Vec<StrategyRow>,
    /// Some rows are left out.
    cut: bool,
}

impl Table {
    /// Lists the positions breadth first, in at most `most` rows. The first position alone may take twice as many.
    fn of(analyst: &Analyst, lost: Position, most: usize) -> Result<Self> {
        let most_for_first = 2 * most;
        let mut rows: Vec<StrategyRow> = Vec::new();
        let mut seen = vec![lost];
        let mut queue = VecDeque::from([lost]);
        while let Some(position) = queue.pop_front() {
            let replies = analyst.replies(&position)?;
            if !rows.is_empty() && rows.len() + replies.len() > most {
                return Ok(Self { rows, cut: true });
            }
            // Only the first position can be cut here: the replies of a later one have just been found to fit.
            let is_whole = replies.len() <= most_for_first;
            for mut reply in replies.into_iter().take(most_for_first) {
                let answer = reply.next.pop();
                if let Some(answer) = &answer
                    && answer.effect == Consequence::GoesOn
                    && !seen.contains(&answer.step.to)
                {
                    seen.push(answer.step.to);
                    queue.push_back(answer.step.to);
                }
                let first = rows.last().is_none_or(|row| row.position != position);
                let from = position_text(analyst.rules(), &position);
                rows.push(StrategyRow { position, from, first, reply, answer });
            }
            if !is_whole {
                return Ok(Self { rows, cut: true });
            }
        }
        Ok(Self { rows, cut: false })
    }
}
