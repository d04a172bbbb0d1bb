//! The operations of expressions, which work on whole numbers as Python's do, but fail on an overflow.

use crate::message::Message;

/// An operation on two numbers, or on two conditions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    DivDown,
    DivUp,
    Mod,
    Pow,
    Min,
    Max,
    Lt,
    Le,
    Gt,
    Ge,
    Eq,
    Ne,
    And,
    Or,
}

/// An operation on one number, or on one condition.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unary {
    Neg,
    Abs,
    Not,
    IsPrime,
}

/// Why an operation has no result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ArithmeticFault {
    DivisionByZero,
    NegativePower,
    Overflow,
}

impl ArithmeticFault {
    pub fn message(self) -> Box<Message> {
        Box::new(match self {
            Self::DivisionByZero => Message::DivisionByZero,
            Self::NegativePower => Message::NegativePower,
            Self::Overflow => Message::Overflow,
        })
    }
}

impl Op {
    pub fn is_comparison(self) -> bool {
        matches!(self, Op::Lt | Op::Le | Op::Gt | Op::Ge | Op::Eq | Op::Ne)
    }

    /// The comparison that holds exactly when this one doesn't; `and` and `or` swap.
    pub fn negated(self) -> Op {
        match self {
            Op::Lt => Op::Ge,
            Op::Le => Op::Gt,
            Op::Gt => Op::Le,
            Op::Ge => Op::Lt,
            Op::Eq => Op::Ne,
            Op::Ne => Op::Eq,
            Op::And => Op::Or,
            Op::Or => Op::And,
            other => other,
        }
    }

    /// The comparison with its sides swapped.
    pub fn mirrored(self) -> Op {
        match self {
            Op::Lt => Op::Gt,
            Op::Le => Op::Ge,
            Op::Gt => Op::Lt,
            Op::Ge => Op::Le,
            other => other,
        }
    }

    #[inline]
    pub fn apply(self, left: i64, right: i64) -> Result<i64, ArithmeticFault> {
        let result = match self {
            Op::Add => left.checked_add(right),
            Op::Sub => left.checked_sub(right),
            Op::Mul => left.checked_mul(right),
            Op::DivDown | Op::DivUp | Op::Mod if right == 0 => return Err(ArithmeticFault::DivisionByZero),
            Op::DivDown => floor_division(left, right).map(|(quotient, _)| quotient),
            Op::DivUp => floor_division(left, right).map(|(quotient, rest)| quotient + i64::from(rest != 0)),
            Op::Mod => floor_division(left, right).map(|(_, rest)| rest),
            Op::Pow if right < 0 => return Err(ArithmeticFault::NegativePower),
            // The exponent is capped to fit a `u32`. From 64 on, any base but -1, 0 and 1 overflows, and for those
            // only the exponent's parity matters, which the cap keeps.
            Op::Pow => left.checked_pow(right.min(64 + right % 2) as u32),
            Op::Min => Some(left.min(right)),
            Op::Max => Some(left.max(right)),
            Op::Lt => Some((left < right).into()),
            Op::Le => Some((left <= right).into()),
            Op::Gt => Some((left > right).into()),
            Op::Ge => Some((left >= right).into()),
            Op::Eq => Some((left == right).into()),
            Op::Ne => Some((left != right).into()),
            Op::And => Some(left & right),
            Op::Or => Some(left | right),
        };
        result.ok_or(ArithmeticFault::Overflow)
    }
}

/// Python's `divmod`: the remainder takes the divisor's sign.
fn floor_division(left: i64, right: i64) -> Option<(i64, i64)> {
    let quotient = left.checked_div(right)?;
    let rest = left.checked_rem(right)?;
    if rest != 0 && (rest < 0) != (right < 0) {
        return Some((quotient - 1, rest + right));
    }
    Some((quotient, rest))
}

impl Unary {
    pub fn apply(self, value: i64) -> Result<i64, ArithmeticFault> {
        match self {
            Unary::Neg => value.checked_neg().ok_or(ArithmeticFault::Overflow),
            Unary::Abs => value.checked_abs().ok_or(ArithmeticFault::Overflow),
            Unary::Not => Ok((value == 0).into()),
            Unary::IsPrime => Ok(is_prime(value).into()),
        }
    }
}

/// Miller–Rabin with the witnesses that make it exact below 2⁶⁴.
fn is_prime(n: i64) -> bool {
    const WITNESSES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    // 41 is the first prime after the witnesses, so a number below this that no witness divides is prime.
    const LEAST_UNSIEVED_COMPOSITE: u128 = 41 * 41;
    const LEAST_THAT_FOOLS_FOUR_WITNESSES: u128 = 3_215_031_751;

    let Ok(n @ 2..) = u128::try_from(n) else { return false };
    if let Some(&divisor) = WITNESSES.iter().find(|&&p| (n as u64).is_multiple_of(p as u64)) {
        return n == divisor;
    }
    if n < LEAST_UNSIEVED_COMPOSITE {
        return true;
    }
    let needed = if n < LEAST_THAT_FOOLS_FOUR_WITNESSES { 4 } else { WITNESSES.len() };
    WITNESSES[..needed].iter().all(|&witness| is_strong_probable_prime(n, witness))
}

/// One round of Miller–Rabin, for an odd `n` below 2⁶⁴.
#[inline]
fn is_strong_probable_prime(n: u128, witness: u128) -> bool {
    let twos = (n - 1).trailing_zeros();
    let mut power = power_modulo(witness, (n - 1) >> twos, n);
    if power == 1 {
        return true;
    }
    for _ in 0..twos {
        if power == n - 1 {
            return true;
        }
        power = power * power % n;
    }
    false
}

/// The exponent must be positive.
#[inline]
fn power_modulo(base: u128, exponent: u128, modulus: u128) -> u128 {
    let mut power = 1;
    for bit in (0..=exponent.ilog2()).rev() {
        power = power * power % modulus;
        if exponent >> bit & 1 == 1 {
            power = power * base % modulus;
        }
    }
    power
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn division_rounds_as_in_python() {
        let results = |op: Op| [(7, 2), (-7, 2), (7, -2), (-7, -2), (6, 2)].map(|(n, d)| op.apply(n, d).unwrap());
        assert_eq!(results(Op::DivDown), [3, -4, -4, 3, 3]);
        assert_eq!(results(Op::DivUp), [4, -3, -3, 4, 3]);
        assert_eq!(results(Op::Mod), [1, 1, -1, -1, 0]);
        assert_eq!(Op::Mod.apply(1, 0), Err(ArithmeticFault::DivisionByZero));
        assert_eq!(Op::DivDown.apply(i64::MIN, -1), Err(ArithmeticFault::Overflow));
    }

    #[test]
    fn powers_are_whole_or_fail() {
        let powers = [(-2, 3), (0, 0), (-1, 1_000_000_000_001), (2, 63), (2, -1)].map(|(n, e)| Op::Pow.apply(n, e));
        assert_eq!(
            powers,
            [Ok(-8), Ok(1), Ok(-1), Err(ArithmeticFault::Overflow), Err(ArithmeticFault::NegativePower)]
        );
    }

    #[test]
    fn primes_agree_with_trial_division() {
        for n in -3..20_000_i64 {
            assert_eq!(is_prime(n), n > 1 && (2..=n.isqrt()).all(|d| n % d != 0), "{n}");
        }
        assert!(is_prime((1 << 61) - 1));
        assert!(!is_prime(3_215_031_751), "a strong pseudoprime to the bases 2, 3, 5 and 7");
    }
}
