//! Linear forms, through which `2 * x` and `x + x` are seen to be the same.

use super::{Env, Expr, Op, Unary, Var};

/// `terms · variables + constant`, over up to three variables of the caller's choosing. Over `a`, `b` and `c`, the form
/// of `2 * a + b - 5` has the terms `[2, 1, 0]` and the constant -5.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Linear {
    /// The factor of each variable.
    pub terms: [i64; 3],
    pub constant: i64,
}

pub fn gcd(a: i64, b: i64) -> i64 {
    let mut a = a.saturating_abs();
    let mut b = b.saturating_abs();
    while b != 0 {
        let rest = a % b;
        a = b;
        b = rest;
    }
    a
}

impl Linear {
    /// The forms `a`, `b` and `c`, for a caller whose variables are the piles.
    pub const PILES: [Linear; 3] = [Linear::variable(0), Linear::variable(1), Linear::variable(2)];

    pub const fn variable(index: usize) -> Self {
        let mut terms = [0; 3];
        terms[index] = 1;
        Self { terms, constant: 0 }
    }

    pub const fn number(constant: i64) -> Self {
        Self { terms: [0; 3], constant }
    }

    pub fn as_number(self) -> Option<i64> {
        (self.terms == [0; 3]).then_some(self.constant)
    }

    /// Whether the form is never negative, given that no variable is.
    pub fn is_never_negative(self) -> bool {
        self.constant >= 0 && self.terms.iter().all(|term| *term >= 0)
    }

    /// The form of `expr` over `vars`, if it is linear and uses no other variable.
    pub fn over(expr: &Expr, vars: &[Var]) -> Option<Self> {
        Self::build(expr, &|var| vars.iter().position(|known| *known == var).map(Self::variable))
    }

    /// The form of `expr` when each variable stands for a form of its own.
    pub fn within(expr: &Expr, env: &Env<Linear>) -> Option<Self> {
        Self::build(expr, &|var| Some(env[var as usize]))
    }

    #[inline(always)]
    fn build(expr: &Expr, form_of: &impl Fn(Var) -> Option<Self>) -> Option<Self> {
        match expr {
            Expr::Int(value) => Some(Self::number(*value)),
            Expr::Var(var) => form_of(*var),
            _ => Self::build_branch(expr, form_of),
        }
    }

    /// The recursive part of `build`, kept apart so that `build` can be inlined for numbers and names.
    fn build_branch(expr: &Expr, form_of: &impl Fn(Var) -> Option<Self>) -> Option<Self> {
        match expr {
            Expr::Unary(Unary::Neg, operand) => Self::build(operand, form_of)?.times(-1),
            Expr::Binary(op, sides) if !expr.is_condition() => {
                let left = Self::build(&sides[0], form_of)?;
                let right = Self::build(&sides[1], form_of)?;
                match (op, left.as_number(), right.as_number()) {
                    (Op::Add, ..) => left.combine(right, i64::checked_add),
                    (Op::Sub, ..) => left.minus(right),
                    (Op::Mul, Some(factor), _) => right.times(factor),
                    (Op::Mul, _, Some(factor)) => left.times(factor),
                    (_, Some(left), Some(right)) => op.apply(left, right).ok().map(Self::number),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn combine(self, other: Self, op: impl Fn(i64, i64) -> Option<i64>) -> Option<Self> {
        let term = |index: usize| op(self.terms[index], other.terms[index]);
        Some(Self { terms: [term(0)?, term(1)?, term(2)?], constant: op(self.constant, other.constant)? })
    }

    pub fn minus(self, other: Self) -> Option<Self> {
        self.combine(other, i64::checked_sub)
    }

    pub fn times(self, factor: i64) -> Option<Self> {
        self.combine(self, |value, _| value.checked_mul(factor))
    }

    /// For an inequality between two forms, the simplest form that is `>= 0` exactly when it holds: for `a + b > 76`
    /// it is `a + b - 77`.
    pub fn excess(op: Op, left: Self, right: Self) -> Option<Self> {
        let difference = match op {
            Op::Ge | Op::Gt => left.minus(right)?,
            Op::Le | Op::Lt => right.minus(left)?,
            _ => return None,
        };
        let least_difference = if matches!(op, Op::Gt | Op::Lt) { 1 } else { 0 };
        let constant = difference.constant.checked_sub(least_difference)?;
        // Dividing by the terms' common factor gives `2 * a >= 9` and `a >= 5` the same form.
        Some(match difference.terms.into_iter().fold(0, gcd) {
            0 | 1 => Self { constant, ..difference },
            factor => Self { terms: difference.terms.map(|term| term / factor), constant: constant.div_euclid(factor) },
        })
    }
}
