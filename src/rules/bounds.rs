//! Expressions evaluated on infinitely many positions at once, in three-valued logic.
//!
//! A value is known to lie between two lines in one unknown `t >= 0`. Lines, and not plain
//! intervals, keep the relation between piles: they show that `S // 2 < S`, and that `S + 1 > S`.
//! Every rounding and every overflow widens the bounds, so a sure answer is always a true one.

use std::ops::{BitAnd, BitOr, Not};

use super::{Env, Expr, Move, Op, Unary, Var, env_of, gcd};

/// Whether a condition holds on a set of positions: nowhere, everywhere, or neither as far as is proved.
/// The variants are in this order so that *and* is the lesser of two, and *or* the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Truth {
    False,
    Unknown,
    True,
}

impl From<bool> for Truth {
    fn from(value: bool) -> Self {
        if value { Truth::True } else { Truth::False }
    }
}

impl BitAnd for Truth {
    type Output = Truth;
    fn bitand(self, other: Truth) -> Truth {
        self.min(other)
    }
}

impl BitOr for Truth {
    type Output = Truth;
    fn bitor(self, other: Truth) -> Truth {
        self.max(other)
    }
}

impl Not for Truth {
    type Output = Truth;
    fn not(self) -> Truth {
        match self {
            Truth::False => Truth::True,
            Truth::Unknown => Truth::Unknown,
            Truth::True => Truth::False,
        }
    }
}

/// A line's slope and base are counted in steps of `1 / UNIT`. `UNIT` has many small factors, so that dividing a line
/// by a usual divisor needs no rounding.
const UNIT: i64 = 32 * 81 * 125 * 7;

/// A power is multiplied out factor by factor, so nothing is said of one with a larger exponent than this.
const LARGEST_EXPONENT: i64 = 64;

/// A lower bound, `(slope · t + base) / UNIT`. An upper bound on a value is stored as a lower bound on its negation.
///
/// Where two bounds both hold, the code keeps their `max`: the line that ends up higher, and any line over `None`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Floor {
    slope: i64,
    base: i64,
}

impl Floor {
    /// `None` if a number has saturated at `i64::MIN`: the true bound may be lower still, so nothing is known.
    /// A number that has saturated at `i64::MAX` is below the true one, so the line is still a lower bound.
    fn new(slope: i64, base: i64) -> Option<Self> {
        (slope != i64::MIN && base != i64::MIN).then_some(Self { slope, base })
    }

    /// The horizontal line at `value`.
    fn level(value: i64) -> Option<Self> {
        Self::new(0, value.saturating_mul(UNIT))
    }

    fn plus(self, other: Self) -> Option<Self> {
        Self::new(self.slope.saturating_add(other.slope), self.base.saturating_add(other.base))
    }

    fn times(self, factor: i64) -> Option<Self> {
        Self::new(self.slope.saturating_mul(factor), self.base.saturating_mul(factor))
    }

    fn divided_by(self, divisor: i64) -> Self {
        Self { slope: self.slope.div_euclid(divisor), base: self.base.div_euclid(divisor) }
    }

    /// A bound that lies under both.
    fn under(self, other: Self) -> Self {
        Self { slope: self.slope.min(other.slope), base: self.base.min(other.base) }
    }

    /// The least whole number that the bound admits at any `t`. `None` if the line falls for ever.
    fn least(self) -> Option<i64> {
        // This is the line's value at `t = 0`, rounded up.
        (self.slope >= 0).then(|| -(-self.base).div_euclid(UNIT))
    }
}

/// What is known of a whole number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bounds {
    /// `None` if no lower bound is known.
    floor: Option<Floor>,
    /// The upper bound, as a lower bound on the negated number. `None` if none is known.
    negated_floor: Option<Floor>,
    /// The number is `remainder` modulo `modulus`. A modulus of 1 says nothing, and 0 says that the number is
    /// `remainder`.
    modulus: i64,
    remainder: i64,
}

impl Bounds {
    pub const ANY: Bounds = Bounds { floor: None, negated_floor: None, modulus: 1, remainder: 0 };

    fn between(floor: Option<Floor>, negated_floor: Option<Floor>) -> Self {
        Self { floor, negated_floor, ..Self::ANY }
    }

    pub fn exactly(value: i64) -> Self {
        let bounds = Self::between(Floor::level(value), value.checked_neg().and_then(Floor::level));
        Self { modulus: 0, remainder: value, ..bounds }
    }

    /// Any number from `least` up, unrelated to the others.
    pub fn at_least(least: i64) -> Self {
        Self::between(Floor::level(least), None)
    }

    /// The number `least + t`. All bounds share the one `t`, so `rising_from(5)` is always 2 more than
    /// `rising_from(3)`, while nothing is known of how two numbers made by [`at_least`](Self::at_least) compare.
    pub fn rising_from(least: i64) -> Self {
        Self::between(Floor::new(UNIT, 0), Floor::new(-UNIT, 0)).plus(Self::exactly(least))
    }

    /// Any number that is not below this one.
    pub fn or_more(self) -> Self {
        Self::between(self.floor, None)
    }

    /// Any number from this one to `last`.
    pub fn up_to(self, last: Self) -> Self {
        Self::between(self.floor, last.negated_floor)
    }

    /// The same bounds, for the numbers that leave this remainder. An exact number stays as it is.
    pub fn with_remainder(self, modulus: i64, remainder: i64) -> Self {
        if self.modulus == 0 { self } else { Self { modulus, remainder, ..self } }
    }

    /// The number itself, if it is known exactly.
    pub fn value(self) -> Option<i64> {
        (self.modulus == 0).then_some(self.remainder)
    }

    pub fn least(self) -> Option<i64> {
        self.value().or_else(|| self.floor?.least())
    }

    pub fn most(self) -> Option<i64> {
        self.negated().least()?.checked_neg()
    }

    #[inline]
    fn may_be_negative(self) -> bool {
        self.least().is_none_or(|least| least < 0)
    }

    /// Records that the number is `remainder` modulo `modulus`. If either has overflowed to `None`, nothing is
    /// recorded.
    fn congruent(self, modulus: Option<i64>, remainder: Option<i64>) -> Self {
        match modulus.zip(remainder) {
            Some((modulus @ 2.., remainder)) => Self { modulus, remainder: remainder.rem_euclid(modulus), ..self },
            _ => self,
        }
    }

    fn negated(self) -> Self {
        match self.value().and_then(i64::checked_neg) {
            Some(value) => Self::exactly(value),
            None => Self::between(self.negated_floor, self.floor)
                .congruent(Some(self.modulus), self.remainder.checked_neg()),
        }
    }

    fn plus(self, other: Self) -> Self {
        let sum = |left: Option<Floor>, right: Option<Floor>| left?.plus(right?);
        let bounds = Self::between(sum(self.floor, other.floor), sum(self.negated_floor, other.negated_floor));
        if self.modulus == 1 || other.modulus == 1 {
            return bounds;
        }
        bounds.congruent(Some(gcd(self.modulus, other.modulus)), self.remainder.checked_add(other.remainder))
    }

    fn scaled(self, factor: i64) -> Self {
        match factor {
            0 => Self::exactly(0),
            ..0 => factor.checked_neg().map_or(Self::ANY, |factor| self.negated().scaled(factor)),
            _ => {
                let scale = |floor: Option<Floor>| floor?.times(factor);
                Self::between(scale(self.floor), scale(self.negated_floor))
                    .congruent(self.modulus.checked_mul(factor), self.remainder.checked_mul(factor))
            }
        }
    }

    fn times(self, other: Self) -> Self {
        if let Some(factor) = other.value() {
            return self.scaled(factor);
        }
        if let Some(factor) = self.value() {
            return other.scaled(factor);
        }
        if self.may_be_negative() || other.may_be_negative() {
            return Self::ANY;
        }
        // A product of two lines is no line, so one factor is taken at its least or at its most.
        let floor = |line: Self, level: Self| line.scaled(level.least()?).floor;
        let ceiling = |line: Self, level: Self| line.scaled(level.most()?).negated_floor;
        Self::between(floor(self, other).max(floor(other, self)), ceiling(self, other).max(ceiling(other, self)))
    }

    fn divided_down(self, divisor: Self) -> Self {
        match (divisor.value(), divisor.least(), self.least()) {
            (Some(divisor @ 1..), ..) => {
                // Rounding down takes off at most `(divisor - 1) / divisor`.
                let lowest = self.plus(Self::exactly(1 - divisor)).floor;
                Self::between(
                    lowest.map(|line| line.divided_by(divisor)),
                    self.negated_floor.map(|line| line.divided_by(divisor)),
                )
            }
            // Any positive divisor leaves a number that isn't negative between 0 and itself.
            (_, Some(1..), Some(0..)) => Self::exactly(0).up_to(self),
            _ => Self::ANY,
        }
    }

    fn modulo(self, divisor: Self) -> Self {
        match (divisor.value(), divisor.least()) {
            // A number that is known modulo 6 is also known modulo 2 and 3.
            (Some(divisor @ 1..), _) if self.modulus % divisor == 0 => {
                Self::exactly(self.remainder.rem_euclid(divisor))
            }
            (_, Some(1..)) => Self::exactly(0).up_to(divisor.plus(Self::exactly(-1))),
            _ => Self::ANY,
        }
    }

    fn smaller(self, other: Self) -> Self {
        match self.compare(Op::Le, other) {
            Truth::True => self,
            Truth::False => other,
            Truth::Unknown => {
                let floor = self.floor.zip(other.floor).map(|(left, right)| left.under(right));
                Self::between(floor, self.negated_floor.max(other.negated_floor))
            }
        }
    }

    fn larger(self, other: Self) -> Self {
        self.negated().smaller(other.negated()).negated()
    }

    fn absolute(self) -> Self {
        self.larger(self.negated()).larger(Self::exactly(0))
    }

    fn raised(self, exponent: Self) -> Self {
        let Some(exponent @ 0..=LARGEST_EXPONENT) = exponent.value() else { return Self::ANY };
        // An even power is the same for `n` and `abs(n)`, and `times` can't bound factors that may be negative.
        let base = if exponent % 2 == 0 { self.absolute() } else { self };
        (0..exponent).fold(Self::exactly(1), |power, _| power.apply(Op::Mul, base))
    }

    pub fn apply(self, op: Op, other: Self) -> Self {
        if let Some(left) = self.value()
            && let Some(right) = other.value()
        {
            return op.apply(left, right).map_or(Self::ANY, Self::exactly);
        }
        match op {
            Op::Add => self.plus(other),
            Op::Sub => self.plus(other.negated()),
            Op::Mul => self.times(other),
            Op::DivDown => self.divided_down(other),
            Op::DivUp => self.negated().divided_down(other).negated(),
            Op::Mod => self.modulo(other),
            Op::Pow => self.raised(other),
            Op::Min => self.smaller(other),
            Op::Max => self.larger(other),
            _ => Self::ANY,
        }
    }

    pub fn compare(self, op: Op, other: Self) -> Truth {
        let difference = self.apply(Op::Sub, other);
        let difference_reaches = |bound| match (difference.least(), difference.most()) {
            (Some(least), _) if least >= bound => Truth::True,
            (_, Some(most)) if most < bound => Truth::False,
            _ => Truth::Unknown,
        };
        match op {
            Op::Ge => difference_reaches(0),
            Op::Gt => difference_reaches(1),
            Op::Le => !difference_reaches(1),
            Op::Lt => !difference_reaches(0),
            Op::Eq => difference_reaches(0) & !difference_reaches(1),
            Op::Ne => !difference_reaches(0) | difference_reaches(1),
            _ => Truth::Unknown,
        }
    }
}

impl Move {
    /// The bounds of one of the move's results, over every value of its `k`.
    pub fn result_bounds(&self, result: &Expr, piles: &[Bounds; 3], chosen: usize, unknown: Bounds) -> Bounds {
        let mut env = env_of(piles, chosen, unknown);
        if let Some([first, last]) = &self.each {
            env[Var::Each as usize] = first.bounds(&env).up_to(last.bounds(&env));
        }
        result.bounds(&env)
    }
}

impl Expr {
    pub fn bounds(&self, env: &Env<Bounds>) -> Bounds {
        match self {
            Expr::Int(value) => Bounds::exactly(*value),
            Expr::Var(var) => env[*var as usize],
            Expr::Unary(Unary::Neg, operand) => operand.bounds(env).negated(),
            Expr::Unary(Unary::Abs, operand) => operand.bounds(env).absolute(),
            Expr::If(parts) => match (parts[0].truth(env), parts[1].bounds(env), parts[2].bounds(env)) {
                (Truth::True, sure, _) | (Truth::False, _, sure) => sure,
                (Truth::Unknown, one, other) => one.smaller(other).up_to(one.larger(other)),
            },
            // A square is never negative, which the bounds of two unrelated factors would not show.
            Expr::Binary(Op::Mul, sides) if sides[0] == sides[1] && sides[0].bounds(env).may_be_negative() => {
                sides[0].bounds(env).raised(Bounds::exactly(2))
            }
            Expr::Binary(op, sides) => sides[0].bounds(env).apply(*op, sides[1].bounds(env)),
            _ => Bounds::ANY,
        }
    }

    pub fn truth(&self, env: &Env<Bounds>) -> Truth {
        match self {
            Expr::Bool(value) => (*value).into(),
            Expr::Unary(Unary::Not, operand) => !operand.truth(env),
            // The only other unary condition is `is_prime`.
            Expr::Unary(op, operand) => match operand.bounds(env).value() {
                Some(value) => Truth::from(op.apply(value) == Ok(1)),
                None => Truth::Unknown,
            },
            Expr::Binary(Op::And, sides) => sides[0].truth(env) & sides[1].truth(env),
            Expr::Binary(Op::Or, sides) => sides[0].truth(env) | sides[1].truth(env),
            Expr::Binary(op, sides) => sides[0].bounds(env).compare(*op, sides[1].bounds(env)),
            _ => Truth::Unknown,
        }
    }
}
