//! 128 starts solved at once, for games whose moves are linear in the piles.
//!
//! Along a row each pile is `base + slope · lane`. A linear move keeps it so, and a linear
//! condition cuts the row in two, so a whole row costs about as much as one position.

mod compile;
mod race;

use std::cell::Cell;
use std::ops::ControlFlow;

use smallvec::SmallVec;

use crate::Result;
use crate::rules::{Expr, Linear, Memory, Rules, Var, env_of};
use crate::solver::bounded::{Arena, Ending, Goal, Query, search};
use race::Race;

/// The starts of one row. Each has a lane, which is one bit of a mask.
pub const LANES: i64 = 128;
/// If the rules have S, a row carries it as a pile that no move changes.
pub const UNKNOWN_PILE: usize = 2;
/// The mask of all the lanes.
const ALL: u128 = !0;
/// Answers for rows aren't remembered, as those for single positions are. So with more lines of play than this,
/// single positions are the faster way.
const MOST_LINES: f64 = 70_000.0;
/// The arithmetic of rows is unchecked, so every number must stay below this, well within 64 bits.
const SAFE_MAGNITUDE: f64 = 1e18;

/// The set lanes of a mask, ascending.
pub fn lanes(mut mask: u128) -> impl Iterator<Item = i64> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros().into());
        // Clears the lowest set bit.
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// A position for each lane, in which each pile is `base + slope · lane`.
#[derive(Debug, Clone, Copy)]
pub struct Row {
    pub base: [i64; 3],
    pub slope: [i64; 3],
    pub memory: Memory,
}

impl Row {
    /// A linear form of the piles as `base + slope · lane`. On the row (7, 10), (7, 11), … `a + 2 * b` gives (27, 2).
    #[inline(always)]
    fn base_and_slope(&self, form: &Linear) -> (i64, i64) {
        let dot = |piles: &[i64; 3]| form.terms[0] * piles[0] + form.terms[1] * piles[1] + form.terms[2] * piles[2];
        (dot(&self.base) + form.constant, dot(&self.slope))
    }

    #[inline(always)]
    fn non_negative(&self, form: &Linear) -> u128 {
        let (base, slope) = self.base_and_slope(form);
        non_negative(base, slope)
    }
}

/// The lanes where `base + slope · lane >= 0`.
#[inline(always)]
fn non_negative(base: i64, slope: i64) -> u128 {
    // The signs at the first and the last lane show whether the line crosses zero. If it does, a division finds where.
    match (base >= 0, base + slope * (LANES - 1) >= 0) {
        (true, true) => ALL,
        (false, false) => 0,
        (false, true) => ALL << first_non_negative_lane(base, slope),
        (true, false) => {
            let first_negative_lane = base as u64 / slope.unsigned_abs() + 1;
            !(ALL << first_negative_lane)
        }
    }
}

/// The lane at which a line that begins below zero, and rises, reaches zero: `-base / slope`, rounded up.
#[inline(always)]
fn first_non_negative_lane(base: i64, slope: i64) -> u64 {
    (slope - 1 - base) as u64 / slope as u64
}

/// A condition, in the form that is quickest to test on a whole row.
enum RowTest<'a> {
    NonNegative(Linear),
    Not(Box<RowTest<'a>>),
    Both(Box<[RowTest<'a>; 2]>),
    /// Anything else is evaluated lane by lane, with `x` as pile `chosen` and `k` as `each`.
    Other {
        condition: &'a Expr,
        chosen: usize,
        each: i64,
    },
}

/// An entry of `moves`, with one choice of `x` and of `k`.
struct RowStep<'a> {
    entry: usize,
    /// Each pile that the step changes, with its new size.
    results: SmallVec<[(usize, Linear); 1]>,
    guard: Option<RowTest<'a>>,
    /// The step only adds fixed numbers of stones, or is a pass. So it never leaves a pile negative or counts as idle.
    only_adds: bool,
}

/// The arena whose nodes are rows: the rules, compiled to linear forms.
pub struct Rows<'a> {
    rules: &'a Rules,
    steps: Vec<RowStep<'a>>,
    end: RowTest<'a>,
    /// `None` if whoever ends the game always wins.
    win: Option<RowTest<'a>>,
    /// No condition is evaluated lane by lane.
    pub is_linear: bool,
    /// [`Rules::has_state`], worked out once.
    has_state: bool,
    /// Some step is legal in every position.
    never_stuck: bool,
    /// A faster search, if the game is of the exam's usual kind.
    race: Option<Race>,
    /// The most that one step can multiply the size of the numbers by. [`Rows::cost`] uses it to rule out an overflow.
    growth: f64,
    /// The most that computing a condition's form can multiply the size of the numbers by.
    test_growth: f64,
    lanes_tested: Cell<u64>,
}

impl Rows<'_> {
    /// Whether the row's own numbers are small enough to be tested without an overflow.
    pub fn is_safe_to_test(&self, row: &Row) -> bool {
        let plies = 0;
        self.cost(row, plies).is_some()
    }

    /// About how many of the solver's steps a search of so many `plies` takes on this row. `None` if rows can't be
    /// used: there are too many lines of play, or a number may overflow.
    pub fn cost(&self, row: &Row, plies: u32) -> Option<u64> {
        let largest = (0..3).map(|pile| (row.base[pile] as f64).abs() + (row.slope[pile] as f64).abs() * LANES as f64);
        // The 1 stands for a form's constant. After the last ply, one more step may be tried to see if any is legal.
        let mut magnitude = (largest.sum::<f64>() + 1.0) * self.growth * self.test_growth;
        let mut lines = 1.0;
        for _ in 0..plies {
            magnitude *= self.growth;
            lines *= self.steps.len() as f64;
        }
        // Pruning leaves only a small share of the lines of play.
        (lines <= MOST_LINES && magnitude < SAFE_MAGNITUDE).then(|| lines.sqrt() as u64)
    }

    /// The lanes where the test holds, which is all of them if there is no test.
    #[inline(always)]
    fn optional_test(&self, test: Option<&RowTest>, row: &Row, care: u128) -> Result<u128> {
        if let Some(test) = test { self.compound_test(test, row, care) } else { Ok(ALL) }
    }

    /// The lanes where the test holds. A single inequality is settled here, inlined, and the rest take a call.
    #[inline(always)]
    fn test(&self, test: &RowTest, row: &Row, care: u128) -> Result<u128> {
        if let RowTest::NonNegative(form) = test {
            return Ok(row.non_negative(form));
        }
        self.compound_test(test, row, care)
    }

    fn compound_test(&self, test: &RowTest, row: &Row, care: u128) -> Result<u128> {
        match test {
            RowTest::NonNegative(_) => self.test(test, row, care),
            RowTest::Not(inner) => Ok(!self.test(inner, row, care)?),
            RowTest::Both(parts) => {
                let first = self.test(&parts[0], row, care)?;
                Ok(first & self.test(&parts[1], row, care & first)?)
            }
            RowTest::Other { condition, chosen, each } => self.test_each_lane(condition, *chosen, *each, row, care),
        }
    }

    #[inline]
    fn test_each_lane(&self, condition: &Expr, chosen: usize, each: i64, row: &Row, care: u128) -> Result<u128> {
        let mut holding = 0;
        for lane in lanes(care) {
            let piles = [0, 1, 2].map(|pile| row.base[pile] + row.slope[pile] * lane);
            self.lanes_tested.set(self.lanes_tested.get() + 1);
            let mut env = env_of(&piles, chosen, piles[UNKNOWN_PILE]);
            env[Var::Each as usize] = each;
            let holds = condition.holds(&env).map_err(|fault| self.rules.failure(fault, condition, &piles))?;
            holding |= u128::from(holds) << lane;
        }
        Ok(holding)
    }

    /// The search is kept out of line, so that [`Arena::ask`] is small enough to be inlined into it.
    #[inline(never)]
    fn search(&self, row: &Row, query: Query, care: u128) -> Result<u128> {
        search(self, row, query, care)
    }

    /// How many conditions were evaluated lane by lane since the last call.
    pub fn take_lanes_tested(&self) -> u64 {
        self.lanes_tested.take()
    }

    /// How many lanes come before the first where the game is already over, counting on past the 128th.
    /// `None` unless the ending is one linear inequality that the row rises towards.
    pub fn length_in_play(&self, row: &Row) -> Option<i64> {
        let RowTest::NonNegative(end) = &self.end else { return None };
        if !self.is_safe_to_test(row) {
            return None;
        }
        let (base, slope) = row.base_and_slope(end);
        (slope > 0).then(|| if base >= 0 { 0 } else { first_non_negative_lane(base, slope) as i64 })
    }

    /// The lanes where no pile of stones is negative.
    pub fn existing(&self, row: &Row) -> u128 {
        if self.rules.on_plane {
            return ALL;
        }
        (0..self.rules.piles).fold(ALL, |existing, pile| existing & non_negative(row.base[pile], row.slope[pile]))
    }
}

impl Arena for Rows<'_> {
    type Node = Row;
    type Truth = u128;

    #[inline(always)]
    fn each_move(
        &self,
        row: &Row,
        care: u128,
        mut visit: impl FnMut(&Row, u128) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        for step in self.steps.iter().filter(|step| !self.has_state || row.memory.allows(self.rules, step.entry)) {
            let mut legal = self.optional_test(step.guard.as_ref(), row, care)?;
            let mut next = *row;
            if self.has_state {
                next.memory = row.memory.after(self.rules, step.entry);
            }
            let mut changed = if step.only_adds { ALL } else { 0 };
            for (pile, form) in &step.results {
                let (base, slope) = row.base_and_slope(form);
                next.base[*pile] = base;
                next.slope[*pile] = slope;
                let gain = base - row.base[*pile];
                let gain_slope = slope - row.slope[*pile];
                let grows_in_every_lane = gain > 0 && gain_slope >= 0;
                if grows_in_every_lane {
                    changed = ALL;
                } else {
                    legal &= if self.rules.on_plane { ALL } else { non_negative(base, slope) };
                    // The pile changes in the lanes where the gain is at least 1 or at most -1.
                    changed |= non_negative(gain - 1, gain_slope) | non_negative(-gain - 1, -gain_slope);
                }
            }
            if visit(&next, legal & changed)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn ending(&self, row: &Row, care: u128) -> Result<Ending<u128>> {
        let over = self.test(&self.end, row, care)?;
        Ok(Ending { over, last_mover_won: self.optional_test(self.win.as_ref(), row, care & over)? })
    }

    #[inline(always)]
    fn ask(&self, row: &Row, query: Query, care: u128) -> Result<u128> {
        let race = match &self.race {
            Some(race) if Race::suits(row, self.rules.piles) => Some(race),
            _ => None,
        };
        match (query.goal, race) {
            // In a race every move is always legal.
            (Goal::HAS_NO_MOVE, race) if self.never_stuck || race.is_some() => Ok(0),
            // The next two goals have no `all` for a careless pupil to get wrong. `Race` has no careless search.
            (Goal::Mistake(1), Some(race)) => Ok(race.mistakes(&self.steps, row, care)),
            (Goal::Wins(1), Some(race)) => Ok(race.wins(&self.steps, row, 1, care)),
            (Goal::Wins(plies @ 2..), Some(race)) if !query.careless => Ok(race.wins(&self.steps, row, plies, care)),
            (Goal::Loses(plies @ 2..), Some(race)) if !query.careless => Ok(race.loses(&self.steps, row, plies, care)),
            _ => self.search(row, query, care),
        }
    }
}
