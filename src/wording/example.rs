//! The statement's example: one position and all that one move makes of it.

use serde::Serialize;

use super::position_text;
use super::restriction::Barring;
use crate::Result;
use crate::question::{Problem, Solved};
use crate::rules::{Expr, Memory, Move, Op, Position, Rules, Step, Var};

/// More positions than this are no example.
const LONGEST_LIST: usize = 14;

#[derive(Debug, Serialize)]
pub struct Example {
    piles: Vec<i64>,
    /// The S that it is for, if the moves depend on S.
    unknown: Option<i64>,
    from: String,
    to: Vec<String>,
    barring: Option<Barring>,
    /// A second position, for the moves that the first doesn't allow.
    other: Option<Box<Example>>,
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
        let (first, hidden) = Self::best(problem, answers, &Vec::from_iter(0..rules.moves.len()))?;
        // Only a condition on the position hides a move in a way that another position can mend.
        let wanted = Vec::from_iter(
            hidden.into_iter().filter(|entry| rules.moves[*entry].guard.is_some() && !rules.has_state()),
        );
        let other =
            (!wanted.is_empty() && first.unknown.is_none()).then(|| Self::best(problem, answers, &wanted)).flatten();
        Some(Self { other: other.filter(|(_, hidden)| hidden.is_empty()).map(|(other, _)| Box::new(other)), ..first })
    }

    /// The best position to show these entries of `moves`, and those of them that it doesn't.
    fn best(problem: &Solved, answers: &[i64], entries: &[usize]) -> Option<(Self, Vec<usize>)> {
        let rules = &problem.rules;
        let shows_unknown = rules.moves.iter().flat_map(Move::expressions).any(|rule| rule.mentions(Var::S));
        let entries = Vec::from_iter(entries.iter().copied().filter(|entry| Memory::default().allows(rules, *entry)));
        let mut best: Option<(Demerits, Position, Vec<Position>)> = None;
        for position in candidates(problem, shows_unknown, answers) {
            // A position outside the real game may well break a rule; it is simply no example.
            let Ok(Some((demerits, next))) = appraise(rules, &position, answers, &entries) else { continue };
            let is_perfect = demerits == Demerits::default();
            if best.as_ref().is_none_or(|(least, ..)| demerits < *least) {
                best = Some((demerits, position, next));
            }
            if is_perfect {
                break;
            }
        }
        let (_, position, next) = best.filter(|(demerits, ..)| !demerits.too_long)?;
        let example = Self {
            piles: position.piles[..rules.piles].to_vec(),
            unknown: shows_unknown.then_some(position.unknown),
            from: position_text(rules, &position),
            barring: Barring::find(rules, &position, answers).unwrap_or_default(),
            to: next.iter().map(|to| position_text(rules, to)).collect(),
            other: None,
        };
        Some((example, hidden(&entries, &rules.steps(&position).ok()?)))
    }
}

fn hidden(entries: &[usize], steps: &[Step]) -> Vec<usize> {
    entries.iter().copied().filter(|entry| steps.iter().all(|step| step.entry != *entry)).collect()
}

/// Each of the [`positions`] in a game of a small S, or if S isn't shown, of either end of its range.
fn candidates(problem: &Problem, shows_unknown: bool, answers: &[i64]) -> impl Iterator<Item = Position> {
    let starts = problem.starts_of(&problem.questions[0]);
    let (first, last) = (starts.first(), starts.range.and_then(|range| range.last).unwrap_or(starts.first() + 200));
    let unknowns = match (problem.rules.has_unknown, shows_unknown) {
        (false, _) => vec![0],
        (true, false) => vec![last, first],
        (true, true) => (first + 2..=last).chain([first]).filter(|s| !answers.contains(s)).take(3).collect(),
    };
    unknowns
        .into_iter()
        .flat_map(move |unknown| positions(problem).map(move |position| Position { unknown, ..position }))
}

/// Small positions first, then larger ones, then some around the first start.
fn positions(problem: &Problem) -> impl Iterator<Item = Position> {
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

fn appraise(
    rules: &Rules,
    position: &Position,
    answers: &[i64],
    entries: &[usize],
) -> Result<Option<(Demerits, Vec<Position>)>> {
    if rules.is_over(position)? {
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
        ends_the_game: next.iter().try_fold(false, |any, to| Ok::<_, crate::Error>(any || rules.is_over(to)?))?,
        hidden_moves: hidden(entries, &steps).len(),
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
