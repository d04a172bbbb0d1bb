//! The inequality that decides a one-move question, such as `7 + 4S ≥ 100`.

use serde::Serialize;

use super::{Analyst, Consequence, Turn};
use crate::Result;
use crate::question::{Condition, Player, Starts};
use crate::rules::{Expr, Op};
use crate::wording::{in_math, in_symbols};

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
    /// The same in the signs of a textbook.
    math: String,
    at_least: bool,
    right: i64,
    /// It holds from `bound` upwards; otherwise downwards.
    rising: bool,
    bound: i64,
    /// The left side at the neighbouring value.
    beside: i64,
}

impl Inequality {
    /// A line of play from the start `answer` whose inequality holds there and fails at `beside`.
    pub fn find(analyst: &Analyst, starts: Starts, when: &Condition, answer: i64, beside: i64) -> Result<Option<Self>> {
        let (None, Some(start)) = (&analyst.rules().win, starts.position(0, answer)?) else { return Ok(None) };
        let of = |line: &[&Turn], ends| Self::of(analyst, starts, line, ends, answer, beside);
        for turn in analyst.turns(&start)? {
            let finishes = || -> Result<Vec<Option<Self>>> {
                let replies = analyst.turns(&turn.step.to)?;
                Ok(replies
                    .iter()
                    .filter(|reply| reply.effect == Consequence::Wins)
                    .map(|reply| of(&[&turn, reply], true))
                    .collect())
            };
            let found = match (when, turn.effect) {
                (Condition::WinsIn(Player::Petya, 1), Consequence::Wins) => of(&[&turn], true),
                (Condition::Mistake, Consequence::GoesOn) => finishes()?.into_iter().flatten().next(),
                // Vanya needs only one way to finish, so all of his ways must fail together.
                (Condition::WinsIn(Player::Vanya, 1), Consequence::GoesOn) => {
                    let all: Option<Vec<Self>> = finishes()?.into_iter().collect();
                    all.and_then(|all| all.into_iter().next()).or_else(|| of(&[&turn], false))
                }
                _ => None,
            };
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn of(analyst: &Analyst, starts: Starts, line: &[&Turn], ends: bool, answer: i64, beside: i64) -> Option<Self> {
        let rules = analyst.rules();
        let Expr::Binary(op, sides) = &rules.end.when else { return None };
        let (op, limit) = (if ends { *op } else { op.negated() }, sides[1].as_int()?);
        let (at_least, right) = match op {
            Op::Ge | Op::Gt => (true, limit + i64::from(op == Op::Gt)),
            Op::Le | Op::Lt => (false, limit - i64::from(op == Op::Lt)),
            _ => return None,
        };
        let mut piles = starts.piles.to_vec();
        for turn in line {
            let entry =
                Some(&rules.moves[turn.step.entry]).filter(|entry| entry.guard.is_none() && !entry.is_pass())?;
            let before = piles.clone();
            for (pile, result) in entry.results(turn.step.chosen) {
                piles[pile] = result.on_pile(turn.step.chosen).at(&before, turn.step.each);
            }
        }
        let measure = sides[0].at(&piles, 0);
        let linear = in_symbols(&measure);
        let [own, other] = [answer, beside].map(|s| measure.eval(&[s; 8]).ok());
        let holds = |value: i64| if at_least { value >= right } else { value <= right };
        (holds(own?) && !holds(other?) && (linear.is_some() || measure.is_monotone())).then(|| Self {
            labels: line.iter().map(|turn| turn.label.clone()).collect(),
            has_signed_label: line.iter().any(|turn| turn.label.contains(['+', '−'])),
            ends,
            is_formula: linear.is_none(),
            math: linear.clone().unwrap_or_else(|| in_math(&measure)),
            left: linear.unwrap_or_else(|| measure.to_string()),
            at_least,
            right,
            rising: beside < answer,
            bound: answer,
            beside: other.unwrap_or_default(),
        })
    }
}
