//! What `f(s, m)` returns in a small game of one pile, and the calls that it makes. `f` is the function of the
//! pupils' program: see [`familiar`](crate::explain::familiar).

use serde::Serialize;

use crate::Result;
use crate::explain::group::Analyst;
use crate::explain::starts::fitting;
use crate::question::{Condition, Player, Scan};
use crate::rules::Position;
use crate::solver::bounded::Goal;

/// The table goes up to this `m`.
const MOST_PLIES: u32 = 4;
/// The `m` of the calls that are traced: Petya's first move, and Vanya's.
const TRACED_PLIES: u32 = 2;

/// What the pupils' function does on a small game, for the class to follow by hand.
#[derive(Serialize)]
pub struct Traces {
    /// `f(s, 2)` for a start where Vanya wins with his first move, whatever Petya does.
    lost: Call,
    /// `f(s, 2)` for a start where Vanya wins with his first move only after a mistake of Petya's.
    doubtful: Call,
    /// For each start, `f(s, m)` with `m` from 1.
    table: Vec<Row>,
}

/// One call `f(s, m)`, with what it returns and the calls that it makes.
#[derive(Serialize)]
struct Call {
    s: i64,
    m: u32,
    is_over: bool,
    value: bool,
    calls: Vec<Call>,
}

#[derive(Serialize)]
struct Row {
    s: i64,
    values: Vec<bool>,
}

/// What `f` returns: whether the player to move wins within `m` plies if `m` is odd, or loses if it is even.
fn value(analyst: &Analyst, position: &Position, m: u32) -> Result<bool> {
    if analyst.rules().is_over(position)? {
        return Ok(m.is_multiple_of(2));
    }
    analyst.engine.exact.holds(position, if m.is_multiple_of(2) { Goal::Loses(m) } else { Goal::Wins(m) })
}

impl Call {
    fn of(analyst: &Analyst, position: &Position, m: u32) -> Result<Self> {
        let is_over = analyst.rules().is_over(position)?;
        let steps = if is_over || m == 0 { Vec::new() } else { analyst.rules().steps(position)? };
        let calls = steps.iter().map(|step| Self::of(analyst, &step.to, m - 1)).collect::<Result<_>>()?;
        Ok(Self { s: position.piles[0], m, is_over, value: value(analyst, position, m)?, calls })
    }
}

impl Traces {
    pub fn of(analyst: &Analyst, scan: &Scan) -> Result<Option<Self>> {
        let at = |s| Position::new([s, 0, 0]);
        let is_lost = Condition::WinsIn(Player::Vanya, 1);
        let is_doubtful = Condition::Mistake.and(is_lost.clone().negated());
        let lost = fitting(scan, &is_lost);
        let doubtful = fitting(scan, &is_doubtful);
        let range = scan.playable_or_error()?.range;
        let lost = lost?.values.first().copied();
        let doubtful = doubtful?.values.first().copied();
        let Some((lost, doubtful)) = lost.zip(doubtful) else { return Ok(None) };
        let Some(last) = range.last else { return Ok(None) };
        let mut table = Vec::new();
        for s in range.first..=last {
            table.push(Row { s, values: (1..=MOST_PLIES).map(|m| value(analyst, &at(s), m)).collect::<Result<_>>()? });
        }
        let trace = |s| Call::of(analyst, &at(s), TRACED_PLIES);
        Ok(Some(Self { lost: trace(lost)?, doubtful: trace(doubtful)?, table }))
    }
}
