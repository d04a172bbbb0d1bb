//! The inequality that decides a one-move question, such as `7 + 4S ≥ 100`.

use serde::Serialize;

use super::group::Analyst;
use super::starts::NO_K;
use super::turn::{Consequence, Turn};
use crate::Result;
use crate::question::{Condition, Player, Starts};
use crate::rules::{Expr, Op};
use crate::wording::{in_math, in_symbols};

/// What an inequality says of a line of play: that it ends the game, or that it doesn't.
const ENDS: bool = true;
const GOES_ON: bool = false;

/// The ending's inequality after a move or two, written in terms of S.
/// It holds at the answer and fails at the neighbouring value, which shows that the answer is the boundary.
#[derive(Serialize)]
pub struct Inequality {
    /// Petya's move, and Vanya's if the line has two.
    labels: Vec<String>,
    /// Some label gives the stones gained or lost, as `+24` does.
    has_signed_label: bool,
    /// The line must end the game; otherwise it must not.
    ends: bool,
    left: String,
    /// `left` is in Python's notation.
    is_formula: bool,
    /// The left side in the signs of a textbook.
    math: String,
    /// The sign is ≥; otherwise it is ≤.
    at_least: bool,
    right: i64,
    /// The inequality solves to S ≥ `bound`; otherwise to S ≤ `bound`.
    rising: bool,
    bound: i64,
    /// What the left side comes to at the neighbouring value of S.
    beside: i64,
}

impl Inequality {
    /// A line of play from the start `answer` whose inequality holds there and fails at `beside`.
    pub fn find(analyst: &Analyst, starts: Starts, when: &Condition, answer: i64, beside: i64) -> Result<Option<Self>> {
        let Some(start) = starts.position(NO_K, answer)? else { return Ok(None) };
        if analyst.rules().win.is_some() {
            return Ok(None);
        }
        let boundary = Boundary { analyst, starts, answer, beside };
        for turn in analyst.turns(&start)? {
            let inequality = match (when, turn.effect) {
                (Condition::WinsIn(Player::Petya, 1), Consequence::Wins) => boundary.inequality(&[&turn], ENDS),
                (Condition::Mistake, Consequence::GoesOn) => boundary.finishes(&turn)?.into_iter().flatten().next(),
                // One way to finish is enough for Vanya, so this move shows the boundary only if all his ways
                // fail at `beside`. Failing that, the boundary may be where the move itself ends the game.
                (Condition::WinsIn(Player::Vanya, 1), Consequence::GoesOn) => {
                    let all: Option<Vec<Self>> = boundary.finishes(&turn)?.into_iter().collect();
                    all.and_then(|all| all.into_iter().next()).or_else(|| boundary.inequality(&[&turn], GOES_ON))
                }
                _ => None,
            };
            if inequality.is_some() {
                return Ok(inequality);
            }
        }
        Ok(None)
    }
}

/// Two neighbouring values of S that an inequality must tell apart.
struct Boundary<'a> {
    analyst: &'a Analyst<'a>,
    starts: Starts<'a>,
    answer: i64,
    beside: i64,
}

impl Boundary<'_> {
    /// For each of Vanya's replies that win at once after Petya's `turn`, its inequality, if it has one.
    fn finishes(&self, turn: &Turn) -> Result<Vec<Option<Inequality>>> {
        let replies = self.analyst.turns(&turn.step.to)?;
        let winning = replies.iter().filter(|reply| reply.effect == Consequence::Wins);
        Ok(winning.map(|reply| self.inequality(&[turn, reply], ENDS)).collect())
    }

    /// The piles after the line, in terms of S. `None` if it has a guarded move or a pass.
    fn piles_after(&self, line: &[&Turn]) -> Option<Vec<Expr>> {
        let mut piles = self.starts.piles.to_vec();
        for turn in line {
            let entry = &self.analyst.rules().moves[turn.step.entry];
            if entry.guard.is_some() || entry.is_pass() {
                return None;
            }
            let before = piles.clone();
            for (pile, result) in entry.results(turn.step.chosen) {
                piles[pile] = result.on_pile(turn.step.chosen).at(&before, turn.step.each);
            }
        }
        Some(piles)
    }

    /// The inequality that says that the line `ends` the game, or that it doesn't, if it tells the values apart.
    fn inequality(&self, line: &[&Turn], ends: bool) -> Option<Inequality> {
        let Expr::Binary(op, sides) = &self.analyst.rules().end.when else { return None };
        let op = if ends { *op } else { op.negated() };
        let limit = sides[1].as_int()?;
        let (at_least, right) = match op {
            Op::Ge => (true, limit),
            Op::Gt => (true, limit + 1),
            Op::Le => (false, limit),
            Op::Lt => (false, limit - 1),
            _ => return None,
        };
        let measure = sides[0].with_piles(&self.piles_after(line)?);
        let linear = in_symbols(&measure);
        // S is the only variable left, so every variable may be given its value.
        let left_at_answer = measure.eval(&[self.answer; _]).ok()?;
        let left_beside = measure.eval(&[self.beside; _]).ok()?;
        let holds = |left: i64| if at_least { left >= right } else { left <= right };
        let has_one_boundary = linear.is_some() || measure.is_monotone();
        if !holds(left_at_answer) || holds(left_beside) || !has_one_boundary {
            return None;
        }
        Some(Inequality {
            labels: line.iter().map(|turn| turn.label.clone()).collect(),
            has_signed_label: line.iter().any(|turn| turn.label.contains(['+', '−'])),
            ends,
            is_formula: linear.is_none(),
            math: linear.clone().unwrap_or_else(|| in_math(&measure)),
            left: linear.unwrap_or_else(|| measure.to_string()),
            at_least,
            right,
            rising: self.beside < self.answer,
            bound: self.answer,
            beside: left_beside,
        })
    }
}
