//! Hashes of numbers and conditions, on which their different spellings agree.

use super::hashing::{Hashes, Tag, add, hash, hash_unordered, multiply, number, subtract, variable};
use crate::rules::{Env, Expr, Linear, Op, Rules, Unary, Var, env_of};

/// The hashes of a condition that always holds, and of one that never does.
pub const ALWAYS: u64 = 1;
const NEVER: u64 = 0;
/// A power with a larger exponent is hashed as written, and not multiplied out.
const LARGEST_EXPANDED_POWER: u64 = 64;

/// Visits the operands of a chain such as `min(a, min(b, c))`.
fn each_operand(expr: &Expr, op: Op, visit: &mut impl FnMut(&Expr)) {
    match expr {
        Expr::Binary(link, sides) if *link == op => {
            each_operand(&sides[0], op, visit);
            each_operand(&sides[1], op, visit);
        }
        _ => visit(expr),
    }
}

/// The hash of an expression whose value is a number. A constant such as 3 is its own hash.
pub fn hash_value(expr: &Expr, env: &Env<u64>) -> u64 {
    match expr {
        Expr::Int(value) => number(*value),
        Expr::Var(var) => env[*var as usize],
        Expr::Unary(Unary::Neg, operand) => subtract(0, hash_value(operand, env)),
        // `abs(n)` is `max(n, -n)`.
        Expr::Unary(_, operand) => {
            let inner = hash_value(operand, env);
            hash_unordered(Tag::Max, Hashes::from_slice(&[inner, subtract(0, inner)]))
        }
        Expr::Binary(op @ (Op::Min | Op::Max), _) => {
            let mut members = Hashes::new();
            each_operand(expr, *op, &mut |operand| members.push(hash_value(operand, env)));
            hash_unordered(if *op == Op::Min { Tag::Min } else { Tag::Max }, members)
        }
        Expr::Binary(op, sides) => hash_arithmetic(*op, sides, env),
        Expr::If(parts) => hash_choice(parts, env),
        Expr::Bool(_) | Expr::Param(_) => 0,
    }
}

fn hash_arithmetic(op: Op, sides: &[Expr; 2], env: &Env<u64>) -> u64 {
    let left = hash_value(&sides[0], env);
    let right = hash_value(&sides[1], env);
    match op {
        Op::Add => add(left, right),
        Op::Sub => subtract(left, right),
        Op::Mul => multiply(left, right),
        Op::Pow if right <= LARGEST_EXPANDED_POWER => (0..right).fold(1, |power, _| multiply(power, left)),
        Op::Pow => hash(Tag::Power, &[left, right]),
        Op::DivDown | Op::DivUp if right == 1 => left,
        Op::DivDown => hash(Tag::Quotient, &[left, right]),
        // `ceil(n / d)` is `(n + d - 1) // d` for a positive `d`, and `-(-n // d)` for any.
        Op::DivUp if matches!(sides[1], Expr::Int(1..)) => hash(Tag::Quotient, &[subtract(add(left, right), 1), right]),
        Op::DivUp => subtract(0, hash(Tag::Quotient, &[subtract(0, left), right])),
        _ => hash(Tag::Remainder, &[left, right]),
    }
}

/// A choice is the set of its branches, each with its condition, so `p if c else q` is `q if not c else p`.
fn hash_choice([condition, then, otherwise]: &[Expr; 3], env: &Env<u64>) -> u64 {
    let point = Point { values: *env, forms: None };
    let branch = |result: &Expr, negated: bool| {
        let taken = Junction::hash_of(Op::And, &point, |junction| junction.add_condition(condition, negated));
        hash(Tag::Choice, &[taken, hash_value(result, env)])
    };
    hash_unordered(Tag::Choice, Hashes::from_slice(&[branch(then, false), branch(otherwise, true)]))
}

/// What the variables stand for: each as a hash, and as a linear form of the piles.
pub struct Point {
    pub values: Env<u64>,
    /// `None` unless every variable is a known number or a pile that can't be negative.
    forms: Option<Env<Linear>>,
}

impl Point {
    /// `each` is the value of `k`, or `None` if `k` stays a variable.
    pub fn new(rules: &Rules, piles: &[u64; 3], chosen: usize, each: Option<i64>) -> Self {
        let mut values = env_of(piles, chosen, variable(Var::S as usize));
        let mut forms = env_of(&Linear::PILES, chosen, Linear::default());
        values[Var::Each as usize] = each.map_or_else(|| variable(Var::Each as usize), number);
        forms[Var::Each as usize] = Linear::number(each.unwrap_or_default());
        let has_forms = each.is_some() && !rules.on_plane && !rules.has_unknown;
        Self { values, forms: has_forms.then_some(forms) }
    }

    fn form(&self, expr: &Expr) -> Option<Linear> {
        Linear::within(expr, self.forms.as_ref()?)
    }
}

/// A condition as the set of its members under `and` or `or`, with negations pushed inwards.
struct Junction<'a> {
    joiner: Op,
    point: &'a Point,
    members: Hashes,
}

impl Junction<'_> {
    /// The hash of the conditions that `fill` adds, joined by `joiner`, which is `and` or `or`.
    fn hash_of(joiner: Op, point: &Point, fill: impl FnOnce(&mut Junction)) -> u64 {
        let mut junction = Junction { joiner, point, members: Hashes::new() };
        fill(&mut junction);
        let tag = if joiner == Op::And { Tag::All } else { Tag::Any };
        hash_unordered(tag, junction.members)
    }

    /// Adds a group of conditions: one by one if it has the same joiner, and else as a single member.
    fn add_group(&mut self, joiner: Op, fill: &dyn Fn(&mut Junction)) {
        if joiner == self.joiner {
            fill(self);
        } else {
            self.members.push(Self::hash_of(joiner, self.point, fill));
        }
    }

    fn push(&mut self, hash_of_test: u64, negated: bool) {
        self.members.push(if negated { hash(Tag::Not, &[hash_of_test]) } else { hash_of_test });
    }

    /// Adds a condition, or its negation, to the members.
    fn add_condition(&mut self, expr: &Expr, negated: bool) {
        match expr {
            Expr::Unary(Unary::Not, operand) => self.add_condition(operand, !negated),
            // The only other unary condition is `is_prime`.
            Expr::Unary(_, operand) => self.push(hash(Tag::Prime, &[hash_value(operand, &self.point.values)]), negated),
            Expr::Binary(op, sides) => {
                let op = if negated { op.negated() } else { *op };
                if matches!(op, Op::And | Op::Or) {
                    self.add_group(op, &|inner| {
                        inner.add_condition(&sides[0], negated);
                        inner.add_condition(&sides[1], negated);
                    });
                } else {
                    self.add_comparison(op, &sides[0], &sides[1]);
                }
            }
            constant => {
                let holds = (*constant == Expr::Bool(true)) != negated;
                self.members.push(if holds { ALWAYS } else { NEVER });
            }
        }
    }

    fn add_comparison(&mut self, op: Op, left: &Expr, right: &Expr) {
        match (op, left, right) {
            // The cases below look for the number on the right.
            (_, Expr::Int(_), Expr::Binary(..)) => self.add_comparison(op.mirrored(), right, left),
            // `n % 2 == 1` is `n % 2 != 0`.
            (Op::Eq | Op::Ne, Expr::Binary(Op::Mod, sides), Expr::Int(1)) if sides[1] == Expr::Int(2) => {
                self.add_comparison(op.negated(), left, &Expr::Int(0));
            }
            // Piles are never negative, so `a == 0` is `a <= 0`.
            (Op::Eq | Op::Ne, _, Expr::Int(0)) if self.point.form(left).is_some_and(Linear::is_never_negative) => {
                self.add_comparison(if op == Op::Eq { Op::Le } else { Op::Gt }, left, right);
            }
            (Op::Eq | Op::Ne, ..) => {
                let difference = subtract(hash_value(left, &self.point.values), hash_value(right, &self.point.values));
                // The lesser of the difference and its negation is the same for `p == q` and `q == p`.
                self.push(hash(Tag::Zero, &[difference.min(subtract(0, difference))]), op == Op::Ne);
            }
            // `max(a, b) >= n` is `a >= n or b >= n`.
            (_, Expr::Binary(extreme @ (Op::Min | Op::Max), sides), _) => {
                let one_is_enough = (*extreme == Op::Max) == matches!(op, Op::Ge | Op::Gt);
                let joiner = if one_is_enough { Op::Or } else { Op::And };
                self.add_group(joiner, &|inner| {
                    inner.add_comparison(op, &sides[0], right);
                    inner.add_comparison(op, &sides[1], right);
                });
            }
            _ => self.members.push(hash(Tag::NonNegative, &[self.excess(op, left, right)])),
        }
    }

    /// The hash of a number that is `>= 0` exactly when the inequality holds.
    fn excess(&self, op: Op, left: &Expr, right: &Expr) -> u64 {
        if let Some(left) = self.point.form(left)
            && let Some(right) = self.point.form(right)
            && let Some(form) = Linear::excess(op, left, right)
        {
            // The first three values are the piles, so this is the form's value at the point.
            let terms = form.terms.iter().zip(&self.point.values).map(|(term, pile)| multiply(number(*term), *pile));
            return terms.fold(number(form.constant), add);
        }
        let left = hash_value(left, &self.point.values);
        let right = hash_value(right, &self.point.values);
        let difference = if matches!(op, Op::Ge | Op::Gt) { subtract(left, right) } else { subtract(right, left) };
        let least_difference = if matches!(op, Op::Gt | Op::Lt) { 1 } else { 0 };
        subtract(difference, least_difference)
    }
}

/// The hash of a condition.
pub fn hash_condition(expr: &Expr, point: &Point) -> u64 {
    Junction::hash_of(Op::And, point, |junction| junction.add_condition(expr, false))
}
