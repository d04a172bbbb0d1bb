//! Why the least or the greatest value is the answer: the next one doesn't fit.

use serde::Serialize;

use super::case::MOST_LISTED;
use super::group::{Analyst, Group};
use super::starts::NO_K;
use super::turn::{Consequence, Turn};
use crate::Result;
use crate::question::{Condition, Player, Scan};

/// The value next to the answer, which doesn't fit.
#[derive(Serialize)]
pub struct Neighbour {
    s: i64,
    group: Group,
    /// Where Petya's moves lead. It is empty if they are too many to list.
    positions: Vec<String>,
    /// A move of Petya's that denies Vanya the win asked for.
    escape: Option<Turn>,
    reason: Misfit,
}

/// Why a neighbour doesn't fit.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Misfit {
    /// The question asks for a win of Vanya's.
    PetyaWins,
    PetyaWinsFaster,
    /// The escape wins for Petya.
    EscapeWins,
    /// The escape holds out too long.
    EscapeLasts,
    VanyaWinsFaster,
    /// The question asks for a win or a mistake of Petya's, and none of his moves gives it.
    NoMoveFits,
}

impl Misfit {
    /// The neighbour is in `group`, and the question asks for `target`. A turn's own group is that of the position
    /// which it leaves to Vanya.
    fn of(group: Group, target: Option<Group>, escape: Option<&Turn>) -> Self {
        let escape = escape.filter(|turn| turn.effect == Consequence::GoesOn);
        match (group, target, escape) {
            (Group::Win { .. }, Some(Group::Loss { .. }), _) => Self::PetyaWins,
            (Group::Win { moves: needed @ Some(1..) }, Some(Group::Win { moves: asked }), _) if needed < asked => {
                Self::PetyaWinsFaster
            }
            (.., Some(Turn { group: Group::Loss { .. }, .. })) => Self::EscapeWins,
            (.., Some(_)) => Self::EscapeLasts,
            (_, Some(Group::Loss { .. }), _) => Self::VanyaWinsFaster,
            _ => Self::NoMoveFits,
        }
    }
}

impl Neighbour {
    /// `None` if no game starts at `s`, or the condition is too involved for a short reason.
    pub fn of(analyst: &Analyst, scan: &Scan, when: &Condition, s: i64) -> Result<Option<Self>> {
        let last = scan.starts.range.and_then(|range| range.last);
        if s < scan.starts.first() || last.is_some_and(|last| s > last) {
            return Ok(None);
        }
        let Some(start) = scan.starts.position(NO_K, s)? else { return Ok(None) };
        let target = Group::asked_by(when);
        let has_short_reason = target.is_some() || *when == Condition::Mistake;
        if analyst.rules().is_over(&start)? || !has_short_reason {
            return Ok(None);
        }
        let turns = analyst.turns(&start)?;
        let escape = best_escape(&turns, when).cloned();
        let group = analyst.group_of(analyst.outcome(&start)?);
        let mut positions = Vec::new();
        if turns.len() <= MOST_LISTED {
            positions = turns.into_iter().map(|turn| turn.to).collect();
        }
        Ok(Some(Self { s, group, reason: Misfit::of(group, target, escape.as_ref()), escape, positions }))
    }
}

/// Where the question is about Vanya's win, the best of Petya's moves after which Vanya doesn't win in time.
fn best_escape<'a>(turns: &'a [Turn], when: &Condition) -> Option<&'a Turn> {
    let Condition::WinsIn(Player::Vanya, most) = *when else { return None };
    let loses_in_time = |turn: &Turn| {
        turn.effect == Consequence::Loses || matches!(turn.group, Group::Win { moves: Some(moves) } if moves <= most)
    };
    let escapes = turns.iter().filter(|turn| !loses_in_time(turn));
    // An unknown outcome ranks as a draw.
    let merit_for_petya = |turn: &&Turn| turn.outcome.map_or(0, |outcome| outcome.before().merit());
    escapes.max_by_key(merit_for_petya)
}
