//! A quantity that depends on the size of one pile, and only rises or only falls with it.

/// `(slope · x + base) // divisor`. An operation whose result has no such form, or overflows, gives `None`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ramp {
    pub slope: i64,
    pub base: i64,
    /// Positive, and 1 if the slope is 0.
    pub divisor: i64,
}

impl Ramp {
    /// The size `x` itself.
    pub const SAME: Self = Self { slope: 1, base: 0, divisor: 1 };

    /// A number that doesn't depend on the size.
    pub const fn constant(value: i64) -> Self {
        Self { slope: 0, base: value, divisor: 1 }
    }

    fn new(slope: i64, base: i64, divisor: i64) -> Self {
        if slope == 0 { Self::constant(floor(base, divisor)) } else { Self { slope, base, divisor } }
    }

    pub fn as_number(self) -> Option<i64> {
        (self.slope == 0).then_some(self.base)
    }

    pub fn at(self, x: i64) -> Option<i64> {
        Some(floor(self.slope.checked_mul(x)?.checked_add(self.base)?, self.divisor))
    }

    /// The least x at which a rising ramp is `value` or more.
    pub fn first_reaching(self, value: i64) -> Option<i64> {
        // This is `(value · divisor - base) / slope` rounded up, as minus the floor of its negation.
        floor(self.base.checked_sub(value.checked_mul(self.divisor)?)?, self.slope).checked_neg()
    }

    /// One of the two must have no rounding, and goes under the other's division: `x + x // 2` is `3 * x // 2`.
    pub fn plus(self, other: Self) -> Option<Self> {
        let (whole, rounded) = match (self.divisor, other.divisor) {
            (1, _) => (self, other),
            (_, 1) => (other, self),
            _ => return None,
        };
        let sum = |term: i64, added: i64| term.checked_add(added.checked_mul(rounded.divisor)?);
        Some(Self::new(sum(rounded.slope, whole.slope)?, sum(rounded.base, whole.base)?, rounded.divisor))
    }

    /// `-(n // d)` is `(d - 1 - n) // d`.
    pub fn negated(self) -> Option<Self> {
        Some(Self::new(self.slope.checked_neg()?, (self.divisor - 1).checked_sub(self.base)?, self.divisor))
    }

    pub fn minus(self, other: Self) -> Option<Self> {
        self.plus(other.negated()?)
    }

    pub fn times(self, other: Self) -> Option<Self> {
        match (self.as_number(), other.as_number()) {
            (_, Some(factor)) => self.scaled(factor),
            (Some(factor), None) => other.scaled(factor),
            (None, None) => None,
        }
    }

    fn scaled(self, factor: i64) -> Option<Self> {
        // A multiple of a rounded quotient goes up in jumps, which no ramp does.
        if self.divisor != 1 {
            return None;
        }
        Some(Self::new(self.slope.checked_mul(factor)?, self.base.checked_mul(factor)?, 1))
    }

    pub fn divided_down(self, other: Self) -> Option<Self> {
        let divisor = other.as_number().filter(|divisor| *divisor > 0)?;
        Some(Self::new(self.slope, self.base, self.divisor.checked_mul(divisor)?))
    }
}

/// Division that rounds down. A divisor of 1, the commonest, is spared the slow division.
fn floor(value: i64, divisor: i64) -> i64 {
    if divisor == 1 { value } else { value.div_euclid(divisor) }
}
