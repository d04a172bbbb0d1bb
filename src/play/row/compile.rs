//! Turns rules into the linear forms that rows are played by.

use std::cell::Cell;

use smallvec::SmallVec;

use super::race::Race;
use super::{RowStep, RowTest, Rows, UNKNOWN_PILE};
use crate::rules::{Env, Expr, Linear, Move, NO_PILE_CHOSEN, Op, Rules, Unary, Var, env_of};

/// Rules with more steps than this are not played on rows.
const MOST_STEPS: usize = 24;

impl<'a> Rows<'a> {
    /// `None` unless the moves are few, and linear in the piles. If the rules have S, the third pile must be free to
    /// carry it.
    pub fn compile(rules: &'a Rules) -> Option<Self> {
        if rules.has_unknown && rules.piles > UNKNOWN_PILE {
            return None;
        }
        let chosen = NO_PILE_CHOSEN;
        let mut compiler = Compiler { env: forms(chosen), chosen, growth: 1.0, test_growth: 1.0, is_linear: true };
        let end = compiler.test(&rules.end.when);
        let win = rules.win.as_ref().map(|win| compiler.test(&win.when));
        let steps = compiler.steps(rules)?;

        let never_stuck = rules.no_repeat.is_none() && steps.iter().any(|step| step.is_always_legal(rules));
        let may_be_race = win.is_none() && !rules.has_state() && !rules.on_plane && !rules.has_unknown;
        let race = match &end {
            RowTest::NonNegative(end) if may_be_race => Race::of(&steps, end),
            _ => None,
        };
        Some(Self {
            is_linear: compiler.is_linear,
            has_state: rules.has_state(),
            rules,
            steps,
            end,
            win,
            never_stuck,
            race,
            growth: compiler.growth,
            test_growth: compiler.test_growth,
            lanes_tested: Cell::new(0),
        })
    }
}

impl RowStep<'_> {
    /// Whether either player may take the step in any position, if `no_repeat` doesn't bar it.
    #[inline]
    fn is_always_legal(&self, rules: &Rules) -> bool {
        let rule = &rules.moves[self.entry];
        self.only_adds && self.guard.is_none() && !rule.once && rule.by.is_none()
    }
}

impl<'a> RowTest<'a> {
    fn negated(self) -> Self {
        RowTest::Not(Box::new(self))
    }

    fn and(self, other: RowTest<'a>) -> Self {
        RowTest::Both(Box::new([self, other]))
    }

    fn or(self, other: RowTest<'a>) -> Self {
        self.negated().and(other.negated()).negated()
    }
}

/// Compiles conditions and moves, and gathers on the way the fields of [`Rows`] that describe them all.
struct Compiler {
    /// What the variables stand for in the step that is being compiled.
    env: Env<Linear>,
    chosen: usize,
    growth: f64,
    test_growth: f64,
    is_linear: bool,
}

impl Compiler {
    #[inline]
    fn steps<'a>(&mut self, rules: &'a Rules) -> Option<Vec<RowStep<'a>>> {
        let mut steps = Vec::with_capacity(rules.moves.len() * rules.piles);
        for (entry, rule) in rules.moves.iter().enumerate() {
            let values = rule.fixed_each()?;
            for chosen in rule.choices(rules.piles) {
                for each in values.clone() {
                    if steps.len() == MOST_STEPS {
                        return None;
                    }
                    steps.push(self.step(entry, rule, chosen, each)?);
                }
            }
        }
        Some(steps)
    }

    /// `None` if a result is not linear, or if a move other than a pass changes nothing.
    #[inline]
    fn step<'a>(&mut self, entry: usize, rule: &'a Move, chosen: usize, each: i64) -> Option<RowStep<'a>> {
        self.chosen = chosen;
        self.env = forms(chosen);
        self.env[Var::Each as usize] = Linear::number(each);
        let mut results = SmallVec::new();
        let mut only_adds = true;
        for (pile, result) in rule.results(chosen) {
            let form = Linear::within(result, &self.env)?;
            if form != Linear::PILES[pile] {
                self.growth = self.growth.max(magnitude(&form));
                only_adds &= form.terms == Linear::PILES[pile].terms && form.constant > 0;
                results.push((pile, form));
            }
        }
        if results.is_empty() && !rule.is_pass() {
            return None;
        }
        let guard = rule.guard.as_ref().map(|guard| self.test(guard));
        Some(RowStep { entry, results, guard, only_adds })
    }

    fn test<'a>(&mut self, condition: &'a Expr) -> RowTest<'a> {
        // A constant becomes `0 >= 0` or `-1 >= 0`. `None` is a condition that must be evaluated lane by lane.
        let compiled = match condition {
            Expr::Bool(true) => Some(RowTest::NonNegative(Linear::number(0))),
            Expr::Bool(false) => Some(RowTest::NonNegative(Linear::number(-1))),
            Expr::Unary(Unary::Not, operand) => Some(self.test(operand).negated()),
            Expr::Binary(Op::And, sides) => Some(self.test(&sides[0]).and(self.test(&sides[1]))),
            Expr::Binary(Op::Or, sides) => Some(self.test(&sides[0]).or(self.test(&sides[1]))),
            Expr::Binary(Op::Eq, sides) => self.equality(sides),
            Expr::Binary(Op::Ne, sides) => self.equality(sides).map(RowTest::negated),
            Expr::Binary(op, sides) => self.inequality(*op, sides),
            _ => None,
        };
        self.is_linear &= compiled.is_some();
        let each = self.env[Var::Each as usize].constant;
        compiled.unwrap_or(RowTest::Other { condition, chosen: self.chosen, each })
    }

    fn equality(&mut self, sides: &[Expr; 2]) -> Option<RowTest<'static>> {
        let at_least = self.inequality(Op::Ge, sides);
        let at_most = self.inequality(Op::Le, sides);
        Some(at_least?.and(at_most?))
    }

    fn inequality(&mut self, op: Op, sides: &[Expr; 2]) -> Option<RowTest<'static>> {
        let form = Linear::excess(op, Linear::within(&sides[0], &self.env)?, Linear::within(&sides[1], &self.env)?)?;
        self.test_growth = self.test_growth.max(magnitude(&form));
        Some(RowTest::NonNegative(form))
    }
}

/// Each variable as a form of the piles, when `x` is pile `chosen`. S is the pile [`UNKNOWN_PILE`].
#[inline]
fn forms(chosen: usize) -> Env<Linear> {
    env_of(&Linear::PILES, chosen, Linear::PILES[UNKNOWN_PILE])
}

/// The sum of the magnitudes of a form's numbers.
fn magnitude(form: &Linear) -> f64 {
    form.terms.iter().chain([&form.constant]).map(|term| term.unsigned_abs() as f64).sum()
}
