//! The statement's example: one position and all that one move makes of it.

use serde::Serialize;

use super::restriction::{Barring, has_answer_as_pile};
use super::symbols::position_text;
use crate::Result;
use crate::question::{Problem, Solved};
use crate::rules::{Expr, Memory, Move, Op, Position, Rules, Step, Var};

/// An example lists at most this many positions.
const LONGEST_LIST: usize = 14;
/// A position with more moves than this makes no example, even if many of them lead to the same position.
const MOST_STEPS: usize = LONGEST_LIST * 4;
/// How far an open range of S is taken to go.
const OPEN_RANGE_LENGTH: i64 = 200;
/// How many values of S are tried, where the example must name one.
const UNKNOWNS_TRIED: usize = 3;

/// A position and those that one move leads to, which shows a pupil how the rules are meant.
#[derive(Debug, Serialize)]
pub struct Example {
    piles: Vec<i64>,
    /// The S that the example is for, if the moves depend on S.
    unknown: Option<i64>,
    from: String,
    to: Vec<String>,
    /// A play from this position that bars a move, if the rules can do that.
    barring: Option<Barring>,
    /// A second position, for the moves that the first doesn't allow.
    other: Option<Box<Example>>,
}

/// What makes a position a worse example. The derived order compares the fields in turn, so the gravest is first.
#[derive(PartialEq, Eq, PartialOrd, Ord, Default)]
struct Demerits {
    starts_at_an_answer: bool,
    too_long: bool,
    leads_to_an_answer: bool,
    ends_the_game: bool,
    /// How many entries of `moves` can't be played here.
    unplayed_entries: usize,
    /// Two moves lead to the same position.
    coinciding_moves: bool,
    hides_the_rounding: bool,
}

/// A position that could be the example.
struct Candidate {
    position: Position,
    /// Where the moves lead, each position once.
    next: Vec<Position>,
    demerits: Demerits,
}

impl Example {
    pub fn choose(problem: &Solved, answers: &[i64]) -> Option<Self> {
        let rules = &problem.rules;
        let all_entries: Vec<usize> = (0..rules.moves.len()).collect();
        let (mut example, mut unshown) = Self::best(problem, answers, &all_entries)?;
        // A second position can show only those moves that a guard on the piles has ruled out in the first.
        unshown.retain(|entry| rules.moves[*entry].guard.is_some() && !rules.has_state());
        // The template names an S only for the first position, so a game whose moves have S gets no second.
        if !unshown.is_empty()
            && example.unknown.is_none()
            && let Some((other, still_unshown)) = Self::best(problem, answers, &unshown)
            && still_unshown.is_empty()
        {
            example.other = Some(Box::new(other));
        }
        Some(example)
    }

    /// The best position to show these entries of `moves`, and the entries that it doesn't show.
    fn best(problem: &Solved, answers: &[i64], entries: &[usize]) -> Option<(Self, Vec<usize>)> {
        let rules = &problem.rules;
        let shows_unknown = rules.moves.iter().flat_map(Move::expressions).any(|rule| rule.mentions(Var::S));
        let is_allowed_as_first_move = |entry: &usize| Memory::default().allows(rules, *entry);
        let entries: Vec<usize> = entries.iter().copied().filter(is_allowed_as_first_move).collect();
        let mut best: Option<Candidate> = None;
        for position in positions_to_try(problem, shows_unknown, answers) {
            // A rule may fail to compute in a position that the real game never reaches. Such a position is skipped.
            let Ok(Some(candidate)) = appraise(rules, position, answers, &entries) else { continue };
            let is_perfect = candidate.demerits == Demerits::default();
            if best.as_ref().is_none_or(|best| candidate.demerits < best.demerits) {
                best = Some(candidate);
            }
            if is_perfect {
                break;
            }
        }
        let Candidate { position, next, demerits } = best?;
        if demerits.too_long {
            return None;
        }
        let example = Self {
            piles: position.piles[..rules.piles].to_vec(),
            unknown: shows_unknown.then_some(position.unknown),
            from: position_text(rules, &position),
            barring: Barring::find(rules, &position, answers).unwrap_or_default(),
            to: next.iter().map(|to| position_text(rules, to)).collect(),
            other: None,
        };
        Some((example, unplayed(&entries, &rules.steps(&position).ok()?)))
    }
}

/// The entries of `moves` that none of the steps plays.
fn unplayed(entries: &[usize], steps: &[Step]) -> Vec<usize> {
    entries.iter().copied().filter(|entry| steps.iter().all(|step| step.entry != *entry)).collect()
}

/// Each of the [`positions`], with each value of S to try if the rules have S: a few small ones if the example
/// must name S, and otherwise the two ends of its range.
fn positions_to_try(problem: &Problem, shows_unknown: bool, answers: &[i64]) -> impl Iterator<Item = Position> {
    let starts = problem.starts_of(&problem.questions[0]);
    let first = starts.first();
    let last = starts.range.and_then(|range| range.last).unwrap_or(first + OPEN_RANGE_LENGTH);
    let unknowns = if !problem.rules.has_unknown {
        vec![0]
    } else if shows_unknown {
        // The first value of the range is the last resort.
        (first + 2..=last).chain([first]).filter(|s| !answers.contains(s)).take(UNKNOWNS_TRIED).collect()
    } else {
        vec![last, first]
    };
    unknowns
        .into_iter()
        .flat_map(move |unknown| positions(problem).map(move |position| Position { unknown, ..position }))
}

/// The positions to try. Of two equally good ones the earlier is taken, so the order is one of preference: piles of
/// 10 to 24 stones, then smaller ones, then larger ones, and last some that follow from the first value of S.
fn positions(problem: &Problem) -> impl Iterator<Item = Position> {
    let first = problem.starts().first();
    let piles = problem.rules.piles;
    let small = (10..=24).chain((1..10).rev());
    let larger = (25..200).step_by(7);
    let near_start = (0..40).map(move |step| first + 10 + step);
    let far_from_start = (0..12).map(move |step| first * 5 + 10 + step);
    let sizes = small.chain(larger).chain(near_start).chain(far_from_start);
    sizes.flat_map(move |size| positions_of_size(size, piles))
}

/// A pile of `size` stones, and beside it, if the game has more piles, one of about half that in either order.
/// A third pile has three stones more than the first.
fn positions_of_size(size: i64, piles: usize) -> Vec<Position> {
    let position = |first: i64, second: i64| {
        let mut sizes = [first, second, first + 3].map(|size| size.max(1));
        sizes[piles..].fill(0);
        Position::new(sizes)
    };
    let half = size / 2 + 1;
    let mut positions = vec![position(size, half)];
    if piles > 1 {
        positions.push(position(half, size));
    }
    positions
}

/// `None` if no move can be made from the position.
fn appraise(rules: &Rules, position: Position, answers: &[i64], entries: &[usize]) -> Result<Option<Candidate>> {
    if rules.is_over(&position)? {
        return Ok(None);
    }
    let steps = rules.steps(&position)?;
    let mut next: Vec<Position> = Vec::new();
    for step in steps.iter().take(MOST_STEPS) {
        if next.iter().all(|known| known.piles != step.to.piles) {
            next.push(step.to);
        }
    }
    if next.is_empty() {
        return Ok(None);
    }
    let demerits = Demerits {
        starts_at_an_answer: has_answer_as_pile(rules, &position, answers),
        too_long: next.len() > LONGEST_LIST || steps.len() > MOST_STEPS,
        leads_to_an_answer: next.iter().any(|to| has_answer_as_pile(rules, to, answers)),
        ends_the_game: is_any_over(rules, &next)?,
        unplayed_entries: unplayed(entries, &steps).len(),
        coinciding_moves: next.len() < steps.len(),
        hides_the_rounding: hides_the_rounding(rules, &position),
    };
    Ok(Some(Candidate { position, next, demerits }))
}

fn is_any_over(rules: &Rules, positions: &[Position]) -> Result<bool> {
    for position in positions {
        if rules.is_over(position)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether some move with no guard divides every pile evenly, so that a pupil can't see which way it rounds.
fn hides_the_rounding(rules: &Rules, position: &Position) -> bool {
    let divides_evenly = |part: &Expr| match part {
        Expr::Binary(Op::DivDown | Op::DivUp, sides) => {
            sides[1].as_int().is_some_and(|n| n > 1 && position.piles.iter().all(|size| size % n == 0))
        }
        _ => false,
    };
    let unguarded = rules.moves.iter().filter(|entry| entry.guard.is_none());
    unguarded.flat_map(Move::expressions).any(|expr| expr.contains(&divides_evenly))
}
