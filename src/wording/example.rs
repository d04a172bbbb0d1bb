//! The statement's example: one position and all that one move makes of it.

use serde::Serialize;

use super::position_text;
use super::restriction::Barring;
use crate::Result;
use crate::question::{Problem, Solved};
use crate::rules::{Expr, Op, Position, Rules};

/// More positions than this are no example.
const LONGEST_LIST: usize = 14;

#[derive(Debug, Serialize)]
pub struct Example {
    piles: Vec<i64>,
    from: String,
    to: Vec<String>,
    barring: Option<Barring>,
}

/// What makes a position a worse example, the gravest first.
#[derive(PartialEq, Eq, PartialOrd, Ord, Default)]
struct Demerits {
    is_an_answer: bool,
    too_long: bool,
    shows_an_answer: bool,
    ends_the_game: bool,
    hidden_moves: usize,
    coinciding_moves: bool,
    hides_the_rounding: bool,
}

impl Example {
    pub fn choose(problem: &Solved, answers: &[i64]) -> Option<Self> {
        let rules = &problem.rules;

        let mut best: Option<(Demerits, Position, Vec<Position>)> = None;
        for position in candidates(problem) {
            // A position outside the real game may well break a rule; it is simply no example.
            let Ok(Some((demerits, next))) = appraise(rules, &position, answers) else { continue };
            let is_perfect = demerits == Demerits::default();
            if best.as_ref().is_none_or(|(least, ..)| demerits < *least) {
                best = Some((demerits, position, next));
            }
            if is_perfect {
                break;
            }
        }
        best.filter(|(demerits, ..)| !demerits.too_long).map(|(_, position, next)| Self {
            piles: position.piles[..rules.piles].to_vec(),
            from: position_text(rules, &position),
            barring: Barring::find(rules, &position, answers).unwrap_or_default(),
            to: next.iter().map(|to| position_text(rules, to)).collect(),
        })
    }
}

/// Small positions first, then larger ones, then some around the first start.
fn candidates(problem: &Problem) -> impl Iterator<Item = Position> {
    let first = problem.starts().first();
    let sizes = (10..=24).chain((1..10).rev()).chain((25..200).step_by(7));
    let near_start = (0..40).map(move |step| first + 10 + step).chain((0..12).map(move |step| first * 5 + 10 + step));
    let piles = problem.rules.piles;
    let spread = move |size: i64, second: i64| [size, second, size + 3].map(|size| size.max(1));
    let shapes =
        move |size: i64| [spread(size, size / 2 + 1), spread(size / 2 + 1, size)].into_iter().take(piles.min(2));
    sizes
        .chain(near_start)
        .flat_map(shapes)
        .map(move |sizes| Position::new([0, 1, 2].map(|pile| if pile < piles { sizes[pile] } else { 0 })))
}

fn appraise(rules: &Rules, position: &Position, answers: &[i64]) -> Result<Option<(Demerits, Vec<Position>)>> {
    if rules.is_over(&position.piles)? {
        return Ok(None);
    }
    let steps = rules.steps(position)?;
    let mut next: Vec<Position> = Vec::new();
    for step in steps.iter().take(LONGEST_LIST * 4) {
        if next.iter().all(|known| known.piles != step.to.piles) {
            next.push(step.to);
        }
    }
    let has_answer = |position: &Position| position.piles[..rules.piles].iter().any(|size| answers.contains(size));
    let divides_evenly = |part: &Expr| match part {
        Expr::Binary(Op::DivDown | Op::DivUp, sides) => {
            sides[1].as_int().is_some_and(|n| n > 1 && position.piles.iter().all(|size| size % n == 0))
        }
        _ => false,
    };
    let demerits = Demerits {
        is_an_answer: has_answer(position),
        too_long: next.len() > LONGEST_LIST || steps.len() > LONGEST_LIST * 4,
        shows_an_answer: next.iter().any(has_answer),
        ends_the_game: next
            .iter()
            .try_fold(false, |any, to| Ok::<_, crate::Error>(any || rules.is_over(&to.piles)?))?,
        hidden_moves: (0..rules.moves.len()).filter(|entry| steps.iter().all(|step| step.entry != *entry)).count(),
        coinciding_moves: next.len() < steps.len(),
        hides_the_rounding: rules
            .moves
            .iter()
            .filter(|entry| entry.guard.is_none())
            .flat_map(|entry| entry.expressions())
            .any(|expr| expr.contains(&divides_evenly)),
    };
    Ok((!next.is_empty()).then_some((demerits, next)))
}
