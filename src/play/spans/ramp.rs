//! A quantity that depends on the size of one pile, and only rises or only falls with it.

/// `(slope · x + base) // divisor`, or the same with x² for x. A size is never negative, so its square rises with it.
///
/// An operation whose result has no such form, or overflows, gives `None`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ramp {
    pub slope: i64,
    pub base: i64,
    /// Positive, and 1 if the slope is 0.
    pub divisor: i64,
    /// Whether the slope multiplies x². It is `false` if the slope is 0.
    pub is_squared: bool,
}

impl Ramp {
    /// The size `x` itself.
    pub const SAME: Self = Self { slope: 1, base: 0, divisor: 1, is_squared: false };
    pub const SQUARE: Self = Self { is_squared: true, ..Self::SAME };

    /// A number that doesn't depend on the size.
    pub const fn constant(value: i64) -> Self {
        Self { slope: 0, base: value, ..Self::SAME }
    }

    /// A ramp with other numbers, of x or of x² as this one is.
    fn with(self, slope: i64, base: i64, divisor: i64) -> Self {
        if slope == 0 { Self::constant(floor(base, divisor)) } else { Self { slope, base, divisor, ..self } }
    }

    pub fn as_number(self) -> Option<i64> {
        (self.slope == 0).then_some(self.base)
    }

    pub fn at(self, x: i64) -> Option<i64> {
        let x = if self.is_squared { x.checked_mul(x)? } else { x };
        Some(floor(self.slope.checked_mul(x)?.checked_add(self.base)?, self.divisor))
    }

    /// The least x at which a rising ramp is `value` or more. It is 0 or less if every size will do.
    pub fn first_reaching(self, value: i64) -> Option<i64> {
        // This is `(value · divisor - base) / slope` rounded up, as minus the floor of its negation.
        let least = floor(self.base.checked_sub(value.checked_mul(self.divisor)?)?, self.slope).checked_neg()?;
        // If that is the least x², then x is its root, rounded up.
        Some(if self.is_squared && least > 0 { (least - 1).isqrt() + 1 } else { least })
    }

    /// One of the two must have no rounding, and goes under the other's division: `x + x // 2` is `3 * x // 2`.
    pub fn plus(self, other: Self) -> Option<Self> {
        let varying = if self.slope == 0 { other } else { self };
        let mixes_x_with_its_square = other.slope != 0 && other.is_squared != varying.is_squared;
        if mixes_x_with_its_square {
            return None;
        }
        let (whole, rounded) = match (self.divisor, other.divisor) {
            (1, _) => (self, other),
            (_, 1) => (other, self),
            _ => return None,
        };
        let sum = |term: i64, added: i64| term.checked_add(added.checked_mul(rounded.divisor)?);
        Some(varying.with(sum(rounded.slope, whole.slope)?, sum(rounded.base, whole.base)?, rounded.divisor))
    }

    /// `-(n // d)` is `(d - 1 - n) // d`.
    pub fn negated(self) -> Option<Self> {
        Some(self.with(self.slope.checked_neg()?, (self.divisor - 1).checked_sub(self.base)?, self.divisor))
    }

    pub fn minus(self, other: Self) -> Option<Self> {
        self.plus(other.negated()?)
    }

    pub fn times(self, other: Self) -> Option<Self> {
        match (self.as_number(), other.as_number()) {
            (_, Some(factor)) => self.scaled(factor),
            (Some(factor), None) => other.scaled(factor),
            (None, None) => (self == Self::SAME && other == Self::SAME).then_some(Self::SQUARE),
        }
    }

    fn scaled(self, factor: i64) -> Option<Self> {
        // A multiple of a rounded quotient goes up in jumps, which no ramp does.
        if self.divisor != 1 {
            return None;
        }
        Some(self.with(self.slope.checked_mul(factor)?, self.base.checked_mul(factor)?, 1))
    }

    pub fn divided_down(self, other: Self) -> Option<Self> {
        let divisor = other.as_number().filter(|divisor| *divisor > 0)?;
        Some(self.with(self.slope, self.base, self.divisor.checked_mul(divisor)?))
    }
}

/// Division that rounds down. A divisor of 1, the commonest, is spared the slow division.
fn floor(value: i64, divisor: i64) -> i64 {
    if divisor == 1 { value } else { value.div_euclid(divisor) }
}
