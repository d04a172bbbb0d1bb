//! The questions about one start: who wins, in how many moves, and with which first move.

use super::ask::{Ask, DRAW, PETYA_WINS, VANYA_WINS};
use super::condition::winners_moves;
use super::fault::Flaw;
use crate::Result;
use crate::play::Exact;
use crate::rules::Position;
use crate::solver::Outcome;

/// The answer, or the flaw that leaves the question without one. The outer error is the solver's.
pub fn answer(exact: &Exact, start: &Position, ask: Ask) -> Result<Result<Vec<i64>, Flaw>> {
    let outcome = exact.outcome_alone(start)?;
    Ok(match (ask, outcome) {
        (Ask::Winner, Outcome::Win { .. }) => Ok(vec![PETYA_WINS]),
        (Ask::Winner, Outcome::Loss { .. }) => Ok(vec![VANYA_WINS]),
        (Ask::Winner, Outcome::Draw) => Ok(vec![DRAW]),
        (Ask::Length, _) => {
            winners_moves(exact.rules.counting, outcome).map(|moves| vec![moves.into()]).ok_or(Flaw::NoWinner)
        }
        // Only `Ask::WinningMove` is left.
        _ => match &winning_moves(exact, start, outcome)?[..] {
            [] => Err(Flaw::NoWinningMove),
            [only] => Ok(only[..exact.rules.piles].to_vec()),
            several => Err(Flaw::SeveralWinningMoves { count: several.len() }),
        },
    })
}

/// The sizes of the piles after each winning move. Moves that lead to the same sizes count as one.
fn winning_moves(exact: &Exact, start: &Position, outcome: Outcome) -> Result<Vec<[i64; 3]>> {
    if !matches!(outcome, Outcome::Win { .. }) {
        return Ok(Vec::new());
    }
    let next: Vec<Position> = exact.rules.steps(start)?.into_iter().map(|step| step.to).collect();
    let mut piles = Vec::new();
    for (position, outcome) in next.iter().zip(exact.outcomes(&next)?) {
        if matches!(outcome, Outcome::Loss { .. }) {
            piles.push(position.piles);
        }
    }
    piles.sort_unstable();
    piles.dedup();
    Ok(piles)
}
