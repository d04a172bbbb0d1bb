//! 128 starts solved at once, for games whose moves are linear in the piles.
//!
//! Along a row each pile is `base + slope · lane`. A linear move keeps it so, and a linear
//! condition cuts the row in two, so a whole row costs about as much as one position.

mod race;

use std::cell::Cell;
use std::ops::ControlFlow;

use smallvec::SmallVec;

use crate::Result;
use crate::rules::{Env, Expr, Linear, Memory, Op, Rules, Unary, Var, env_of};
use crate::solver::bounded::{Arena, Ending, Goal, Query, search};
use race::Race;

pub const LANES: i64 = 128;
/// If the rules have S, a row carries it as a pile that no move changes.
pub const UNKNOWN_PILE: usize = 2;
const ALL: u128 = !0;
const MOST_STEPS: usize = 24;
/// Rows aren't remembered, so past this many lines of play single positions are the faster way.
const MOST_LINES: f64 = 70_000.0;

/// The set lanes of a mask, ascending.
pub fn lanes(mut mask: u128) -> impl Iterator<Item = i64> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros().into());
        mask &= mask.wrapping_sub(1);
        lane
    })
}

#[derive(Debug, Clone, Copy)]
pub struct Row {
    pub base: [i64; 3],
    pub slope: [i64; 3],
    pub memory: Memory,
}

impl Row {
    /// The base and the slope of a linear form of the piles.
    #[inline(always)]
    fn along(&self, form: &Linear) -> (i64, i64) {
        let dot = |piles: &[i64; 3]| form.terms[0] * piles[0] + form.terms[1] * piles[1] + form.terms[2] * piles[2];
        (dot(&self.base) + form.constant, dot(&self.slope))
    }

    #[inline(always)]
    fn non_negative(&self, form: &Linear) -> u128 {
        let (base, slope) = self.along(form);
        non_negative(base, slope)
    }
}

/// The lanes where `base + slope · lane >= 0`.
#[inline(always)]
fn non_negative(base: i64, slope: i64) -> u128 {
    match (base >= 0, base + slope * (LANES - 1) >= 0) {
        (true, true) => ALL,
        (false, false) => 0,
        (false, true) => ALL << ((slope - 1 - base) as u64 / slope as u64),
        (true, false) => !(ALL << (base as u64 / slope.unsigned_abs() + 1)),
    }
}

enum RowTest<'a> {
    NonNegative(Linear),
    Not(Box<RowTest<'a>>),
    Both(Box<[RowTest<'a>; 2]>),
    /// Anything else is evaluated lane by lane, with this `x` and `k`.
    Other(&'a Expr, usize, i64),
}

struct RowStep<'a> {
    entry: usize,
    results: SmallVec<[(usize, Linear); 1]>,
    guard: Option<RowTest<'a>>,
    /// It adds a fixed number of stones, so nothing but a guard can forbid it.
    adds: bool,
}

pub struct Rows<'a> {
    rules: &'a Rules,
    steps: Vec<RowStep<'a>>,
    end: RowTest<'a>,
    win: Option<RowTest<'a>>,
    /// No condition is evaluated lane by lane.
    pub is_linear: bool,
    has_state: bool,
    never_stuck: bool,
    race: Option<Race>,
    /// No form is larger than this times the largest pile plus one.
    growth: f64,
    test_size: f64,
    lanes_tested: Cell<u64>,
}

fn size(form: &Linear) -> f64 {
    form.terms.iter().chain([&form.constant]).map(|term| term.unsigned_abs() as f64).sum()
}

struct TestCompiler {
    env: Env<Linear>,
    chosen: usize,
    largest: f64,
    is_linear: bool,
}

impl TestCompiler {
    fn compile<'a>(&mut self, expr: &'a Expr) -> RowTest<'a> {
        let not = |test| RowTest::Not(Box::new(test));
        let both = |left, right| RowTest::Both(Box::new([left, right]));
        let compiled = match expr {
            Expr::Bool(value) => Some(RowTest::NonNegative(Linear::number(i64::from(*value) - 1))),
            Expr::Unary(Unary::Not, operand) => Some(not(self.compile(operand))),
            Expr::Binary(Op::And, sides) => Some(both(self.compile(&sides[0]), self.compile(&sides[1]))),
            Expr::Binary(Op::Or, sides) => Some(not(both(not(self.compile(&sides[0])), not(self.compile(&sides[1]))))),
            Expr::Binary(op @ (Op::Eq | Op::Ne), sides) => {
                let equal = self.inequality(Op::Ge, sides).zip(self.inequality(Op::Le, sides)).map(|(l, r)| both(l, r));
                if *op == Op::Eq { equal } else { equal.map(not) }
            }
            Expr::Binary(op, sides) => self.inequality(*op, sides),
            _ => None,
        };
        self.is_linear &= compiled.is_some();
        compiled.unwrap_or(RowTest::Other(expr, self.chosen, self.env[Var::Each as usize].constant))
    }

    fn inequality(&mut self, op: Op, sides: &[Expr; 2]) -> Option<RowTest<'static>> {
        let form = Linear::excess(op, Linear::within(&sides[0], &self.env)?, Linear::within(&sides[1], &self.env)?)?;
        self.largest = self.largest.max(size(&form));
        Some(RowTest::NonNegative(form))
    }
}

impl<'a> Rows<'a> {
    pub fn compile(rules: &'a Rules) -> Option<Self> {
        if rules.has_unknown && rules.piles > UNKNOWN_PILE {
            return None;
        }
        let forms = |chosen| env_of(&Linear::PILES, chosen, Linear::PILES[UNKNOWN_PILE]);
        let mut tests = TestCompiler { env: forms(0), chosen: 0, largest: 1.0, is_linear: true };
        let end = tests.compile(&rules.end.when);
        let win = rules.win.as_ref().map(|win| tests.compile(&win.when));
        let mut steps = Vec::with_capacity(rules.moves.len() * rules.piles);
        let mut growth = 1.0_f64;
        for (entry, rule) in rules.moves.iter().enumerate() {
            let values = rule.fixed_each()?;
            for (chosen, each) in rule.choices(rules.piles).flat_map(|pile| values.clone().map(move |k| (pile, k))) {
                (tests.env, tests.chosen) = (forms(chosen), chosen);
                tests.env[Var::Each as usize] = Linear::number(each);
                let (mut results, mut adds) = (SmallVec::new(), true);
                for (pile, result) in rule.results(chosen) {
                    let form = Linear::within(result, &tests.env)?;
                    if form != Linear::PILES[pile] {
                        growth = growth.max(size(&form));
                        adds &= form.terms == Linear::PILES[pile].terms && form.constant > 0;
                        results.push((pile, form));
                    }
                }
                if steps.len() == MOST_STEPS || (results.is_empty() && !rule.is_pass()) {
                    return None;
                }
                steps.push(RowStep {
                    entry,
                    results,
                    guard: rule.guard.as_ref().map(|guard| tests.compile(guard)),
                    adds,
                });
            }
        }
        let always_open = |step: &RowStep| {
            step.adds && step.guard.is_none() && !rules.moves[step.entry].once && rules.moves[step.entry].by.is_none()
        };
        let never_stuck = rules.no_repeat.is_none() && steps.iter().any(always_open);
        let race = match &end {
            RowTest::NonNegative(end)
                if win.is_none() && !(rules.has_state() || rules.on_plane || rules.has_unknown) =>
            {
                Race::of(&steps, end)
            }
            _ => None,
        };
        Some(Self {
            is_linear: tests.is_linear,
            has_state: rules.has_state(),
            rules,
            steps,
            end,
            win,
            never_stuck,
            race,
            growth,
            test_size: tests.largest,
            lanes_tested: Cell::new(0),
        })
    }

    /// The steps that the goal takes, if its lines of play are few and no number can overflow.
    pub fn cost(&self, row: &Row, goal: Option<Goal>) -> Option<u64> {
        let largest = (0..3).map(|pile| (row.base[pile] as f64).abs() + (row.slope[pile] as f64).abs() * LANES as f64);
        let (mut reach, mut lines) = ((largest.sum::<f64>() + 1.0) * self.growth * self.test_size, 1.0);
        for _ in 0..goal.map_or(0, Goal::plies) {
            (reach, lines) = (reach * self.growth, lines * self.steps.len() as f64);
        }
        // Pruning leaves only a small share of the lines of play.
        (lines <= MOST_LINES && reach < 1e18).then(|| lines.sqrt() as u64)
    }

    #[inline(always)]
    fn optional_test(&self, test: Option<&RowTest>, row: &Row, care: u128) -> Result<u128> {
        if let Some(test) = test { self.compound_test(test, row, care) } else { Ok(ALL) }
    }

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
            RowTest::Other(expr, chosen, each) => lanes(care).try_fold(0, |found, lane| {
                let piles = [0, 1, 2].map(|pile| row.base[pile] + row.slope[pile] * lane);
                self.lanes_tested.set(self.lanes_tested.get() + 1);
                let mut env = env_of(&piles, *chosen, piles[UNKNOWN_PILE]);
                env[Var::Each as usize] = *each;
                let holds = expr.holds(&env).map_err(|fault| self.rules.failure(fault, expr, &piles))?;
                Ok(found | u128::from(holds) << lane)
            }),
        }
    }

    /// Kept out of line, so that [`Arena::ask`] is small enough to be inlined into it.
    #[inline(never)]
    fn search(&self, row: &Row, query: Query, care: u128) -> Result<u128> {
        search(self, row, query, care)
    }

    /// How many conditions were evaluated lane by lane since the last call.
    pub fn take_lanes_tested(&self) -> u64 {
        self.lanes_tested.take()
    }

    /// How many lanes from the first, past 128 too, may have a game to play, if a linear ending shows that.
    pub fn length_in_play(&self, row: &Row) -> Option<i64> {
        let RowTest::NonNegative(end) = &self.end else { return None };
        let (base, slope) = self.cost(row, None).map(|_| row.along(end))?;
        (slope > 0).then(|| (slope - 1 - base).max(0) / slope)
    }

    /// The lanes where no pile of stones is negative.
    pub fn existing(&self, row: &Row) -> u128 {
        let piles = if self.rules.on_plane { 0 } else { self.rules.piles };
        (0..piles).fold(ALL, |found, pile| found & non_negative(row.base[pile], row.slope[pile]))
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
            let mut changed = if step.adds { ALL } else { 0 };
            for (pile, form) in &step.results {
                let (base, slope) = row.along(form);
                (next.base[*pile], next.slope[*pile]) = (base, slope);
                let (gain, gain_slope) = (base - row.base[*pile], slope - row.slope[*pile]);
                if gain > 0 && gain_slope >= 0 {
                    changed = ALL;
                } else {
                    legal &= if self.rules.on_plane { ALL } else { non_negative(base, slope) };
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
        match (query.goal, self.race.as_ref().filter(|_| Race::suits(row, self.rules.piles))) {
            (Goal::Loses(0), race) if self.never_stuck || race.is_some() => Ok(0),
            (Goal::Mistake(1), Some(race)) => Ok(race.mistakes(&self.steps, row, care)),
            (Goal::Wins(1), Some(race)) => Ok(race.wins(&self.steps, row, 1, care)),
            (Goal::Wins(plies @ 2..), Some(race)) if !query.careless => Ok(race.wins(&self.steps, row, plies, care)),
            (Goal::Loses(plies @ 2..), Some(race)) if !query.careless => Ok(race.loses(&self.steps, row, plies, care)),
            _ => self.search(row, query, care),
        }
    }
}
