//! Expressions evaluated for every size of one pile at once.

use super::ramp::Ramp;
use super::set::{PERIOD, Pool, Set};
use crate::rules::{Env, Expr, Op, Unary};
use crate::solver::bounded::Logic;

/// A visitor, which takes some sizes, and the value of an expression there.
pub type Visit<'v, 'p> = &'v mut dyn FnMut(Set<'p>, Ramp) -> Option<()>;

/// An evaluator that cuts the sizes into cases, in each of which a number is one ramp: `min(x, 10)` is `x` for the
/// sizes up to 10, and 10 for the rest.
///
/// Every method gives `None` for an expression that is not made of ramps, or that may fail.
#[derive(Clone, Copy)]
pub struct Cases<'p> {
    pub pool: &'p Pool,
    pub env: Env<Ramp>,
}

impl<'p> Cases<'p> {
    /// The sizes among `within` where the condition holds.
    pub fn holding(&self, condition: &Expr, within: Set<'p>) -> Option<Set<'p>> {
        if within == Set::FALSE {
            return Some(within);
        }
        match condition {
            Expr::Bool(holds) => Some(within & Set::everywhere(*holds)),
            Expr::Unary(Unary::Not, inner) => Some(within & !self.holding(inner, within)?),
            Expr::Binary(Op::And, sides) => self.holding(&sides[1], self.holding(&sides[0], within)?),
            Expr::Binary(Op::Or, sides) => {
                let first = self.holding(&sides[0], within)?;
                Some(first | self.holding(&sides[1], within & !first)?)
            }
            Expr::Binary(op, sides) => {
                let mut holding = Set::FALSE;
                self.each_case(&sides[0], within, &mut |within, left| {
                    self.each_case(&sides[1], within, &mut |within, right| {
                        holding = holding | within & self.compare(*op, left, right)?;
                        Some(())
                    })
                })?;
                Some(holding)
            }
            _ => None,
        }
    }

    /// The sizes at which a move changes a pile from `old` to something else.
    pub fn changing(&self, old: Ramp, new: Ramp) -> Option<Set<'p>> {
        // The difference x² - x is no ramp. Squaring changes every size but 0 and 1.
        if old == Ramp::SAME && new == Ramp::SQUARE {
            return self.compare(Op::Ge, old, Ramp::constant(2));
        }
        self.compare(Op::Ne, new, old)
    }

    fn compare(&self, op: Op, left: Ramp, right: Ramp) -> Option<Set<'p>> {
        let exceeds_by = |least: i64| self.pool.non_negative(left.minus(right)?.plus(Ramp::constant(-least))?);
        match op {
            Op::Ge => exceeds_by(0),
            Op::Gt => exceeds_by(1),
            Op::Eq => Some(exceeds_by(0)? & !exceeds_by(1)?),
            Op::Lt | Op::Le | Op::Ne => Some(!self.compare(op.negated(), left, right)?),
            _ => None,
        }
    }

    /// Cuts `within` into parts on each of which the number is one ramp, and visits them.
    pub fn each_case(&self, number: &Expr, within: Set<'p>, visit: Visit<'_, 'p>) -> Option<()> {
        if within == Set::FALSE {
            return Some(());
        }
        match number {
            Expr::Int(value) => visit(within, Ramp::constant(*value)),
            Expr::Var(var) => visit(within, self.env[*var as usize]),
            // Any other expression may add sets to the pool.
            _ if self.pool.is_full() => None,
            Expr::Unary(Unary::Neg, inner) => {
                self.each_case(inner, within, &mut |within, value| visit(within, value.negated()?))
            }
            Expr::Unary(Unary::Abs, inner) => self.each_case(inner, within, &mut |within, value| {
                self.apply(Op::Max, value, value.negated()?, within, visit)
            }),
            Expr::If(parts) => {
                let holds = self.holding(&parts[0], within)?;
                self.each_case(&parts[1], holds, visit)?;
                self.each_case(&parts[2], within & !holds, visit)
            }
            Expr::Binary(op, sides) => self.each_case(&sides[0], within, &mut |within, left| {
                self.each_case(&sides[1], within, &mut |within, right| self.apply(*op, left, right, within, visit))
            }),
            _ => None,
        }
    }

    fn apply(&self, op: Op, left: Ramp, right: Ramp, within: Set<'p>, visit: Visit<'_, 'p>) -> Option<()> {
        if let Some((left, right)) = left.as_number().zip(right.as_number()) {
            return visit(within, Ramp::constant(op.apply(left, right).ok()?));
        }
        let mut visit_if_any = |part: Set<'p>, value| if part == Set::FALSE { Some(()) } else { visit(part, value) };
        match op {
            Op::Add => visit(within, left.plus(right)?),
            Op::Sub => visit(within, left.minus(right)?),
            Op::Mul => visit(within, left.times(right)?),
            Op::Pow if right == Ramp::constant(2) => visit(within, left.times(left)?),
            Op::DivDown => visit(within, left.divided_down(right)?),
            Op::DivUp => visit(within, left.negated()?.divided_down(right)?.negated()?),
            Op::Min | Op::Max => {
                let keeps_left = self.compare(if op == Op::Min { Op::Le } else { Op::Ge }, left, right)?;
                visit_if_any(within & keeps_left, left)?;
                visit_if_any(within & !keeps_left, right)
            }
            // The remainder of `left` depends only on the remainder of the size, so each of those makes a case.
            Op::Mod if left.divisor == 1 => {
                let modulus = right.as_number().filter(|modulus| *modulus > 0 && PERIOD % modulus == 0)?;
                for size in 0..modulus {
                    let remainder = Ramp::constant(left.at(size)?.rem_euclid(modulus));
                    visit_if_any(within & self.pool.with_remainder(modulus, size)?, remainder)?;
                }
                Some(())
            }
            _ => None,
        }
    }
}
