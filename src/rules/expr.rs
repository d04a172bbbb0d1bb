//! Expressions: the integer Python that pupils write, as a tree.

use crate::limits;
use crate::message::Message;

/// A name that an expression may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Var {
    A,
    B,
    C,
    /// The pile that a move is applied to.
    X,
    /// The other of two piles.
    Y,
    /// The variable of a move's `for`.
    Each,
    S,
    K,
}

impl Var {
    pub const PILES: [Var; 3] = [Var::A, Var::B, Var::C];

    pub fn name(self) -> &'static str {
        ["a", "b", "c", "x", "y", "k", "S", "K"][self as usize]
    }
}

/// A value for each [`Var`].
pub type Env<T> = [T; 8];

/// The environment in which a move on pile `chosen` is evaluated.
pub fn env_of<T: Copy>(piles: &[T; 3], chosen: usize, unknown: T) -> Env<T> {
    let [a, b, c] = *piles;
    [a, b, c, piles[chosen], piles[usize::from(chosen == 0)], a, unknown, a]
}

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unary {
    Neg,
    Abs,
    Not,
    IsPrime,
}

/// A number or a condition. Conditions evaluate to 0 or 1; the parser keeps the two apart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Expr {
    Int(i64),
    Bool(bool),
    Var(Var),
    /// A recipe's parameter, by its index. None is left in a problem.
    Param(usize),
    Unary(Unary, Box<Expr>),
    Binary(Op, Box<[Expr; 2]>),
    /// A condition, the number if it holds, and the number if it doesn't.
    If(Box<[Expr; 3]>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arithmetic {
    DivisionByZero,
    NegativePower,
    Overflow,
}

impl Arithmetic {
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
    pub fn apply(self, left: i64, right: i64) -> Result<i64, Arithmetic> {
        let result = match self {
            Op::Add => left.checked_add(right),
            Op::Sub => left.checked_sub(right),
            Op::Mul => left.checked_mul(right),
            Op::DivDown | Op::DivUp | Op::Mod if right == 0 => return Err(Arithmetic::DivisionByZero),
            Op::DivDown => floor_division(left, right).map(|(quotient, _)| quotient),
            Op::DivUp => floor_division(left, right).map(|(quotient, rest)| quotient + i64::from(rest != 0)),
            Op::Mod => floor_division(left, right).map(|(_, rest)| rest),
            Op::Pow if right < 0 => return Err(Arithmetic::NegativePower),
            // Past 64 only the parity of the exponent can matter.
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
        result.ok_or(Arithmetic::Overflow)
    }
}

/// Python's `divmod`: the remainder takes the divisor's sign.
fn floor_division(left: i64, right: i64) -> Option<(i64, i64)> {
    let (quotient, rest) = (left.checked_div(right)?, left.checked_rem(right)?);
    Some(if rest != 0 && (rest < 0) != (right < 0) { (quotient - 1, rest + right) } else { (quotient, rest) })
}

impl Unary {
    pub fn apply(self, value: i64) -> Result<i64, Arithmetic> {
        match self {
            Unary::Neg => value.checked_neg().ok_or(Arithmetic::Overflow),
            Unary::Abs => value.checked_abs().ok_or(Arithmetic::Overflow),
            Unary::Not => Ok((value == 0).into()),
            Unary::IsPrime => Ok(is_prime(value).into()),
        }
    }
}

/// Miller–Rabin with the witnesses that make it exact below 2⁶⁴.
fn is_prime(n: i64) -> bool {
    const WITNESSES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    let Ok(n @ 2..) = u128::try_from(n) else { return false };
    if let Some(&divisor) = WITNESSES.iter().find(|&&p| (n as u64).is_multiple_of(p as u64)) {
        return n == divisor;
    }
    let twos = (n - 1).trailing_zeros();
    let odd = (n - 1) >> twos;
    // The first four are enough below the least number that fools them all.
    let needed = if n < 3_215_031_751 { 4 } else { WITNESSES.len() };
    n < 41 * 41
        || WITNESSES[..needed].iter().all(|&witness| {
            let bits = (0..=odd.ilog2()).rev();
            let power = bits.fold(1, |x, bit| x * x % n * if odd >> bit & 1 == 1 { witness } else { 1 } % n);
            let mut squares = std::iter::successors(Some(power), |x| Some(x * x % n)).take(twos as usize);
            power == 1 || squares.any(|x| x == n - 1)
        })
}

impl Expr {
    pub fn binary(op: Op, left: Expr, right: Expr) -> Expr {
        Expr::Binary(op, Box::new([left, right]))
    }

    pub fn unary(op: Unary, operand: Expr) -> Expr {
        Expr::Unary(op, Box::new(operand))
    }

    /// A choice between conditions is spelt out with `and` and `or`.
    pub fn choice(condition: Expr, then: Expr, otherwise: Expr) -> Expr {
        if then.is_condition() {
            let unless = Expr::binary(Op::And, Expr::unary(Unary::Not, condition.clone()), otherwise);
            Expr::binary(Op::Or, Expr::binary(Op::And, condition, then), unless)
        } else {
            Expr::If(Box::new([condition, then, otherwise]))
        }
    }

    fn operands(&self) -> &[Expr] {
        match self {
            Expr::Unary(_, operand) => std::slice::from_ref(operand),
            Expr::Binary(_, sides) => &sides[..],
            Expr::If(parts) => &parts[..],
            _ => &[],
        }
    }

    /// Visits this expression and every part of it.
    pub fn visit<'a>(&'a self, see: &mut impl FnMut(&'a Expr)) {
        see(self);
        self.operands().iter().for_each(|operand| operand.visit(see));
    }

    pub fn is_condition(&self) -> bool {
        match self {
            Expr::Bool(_) | Expr::Unary(Unary::Not | Unary::IsPrime, _) => true,
            Expr::Binary(op, _) => op.is_comparison() || matches!(op, Op::And | Op::Or),
            _ => false,
        }
    }

    #[inline]
    pub fn eval(&self, env: &Env<i64>) -> Result<i64, Arithmetic> {
        // Leaves are most of any tree, so they are answered without a call.
        match self {
            Expr::Int(value) => Ok(*value),
            Expr::Var(var) => Ok(env[*var as usize]),
            _ => self.eval_branch(env),
        }
    }

    fn eval_branch(&self, env: &Env<i64>) -> Result<i64, Arithmetic> {
        match self {
            Expr::Binary(op, sides) => match (op, sides[0].eval(env)?) {
                (Op::And, 0) => Ok(0),
                (Op::Or, 1) => Ok(1),
                (_, left) => op.apply(left, sides[1].eval(env)?),
            },
            Expr::Unary(op, operand) => op.apply(operand.eval(env)?),
            Expr::If(parts) => parts[if parts[0].holds(env)? { 1 } else { 2 }].eval(env),
            Expr::Bool(value) => Ok((*value).into()),
            Expr::Int(_) | Expr::Var(_) => self.eval(env),
            Expr::Param(_) => unreachable!("parameters are replaced before a problem is made"),
        }
    }

    pub fn holds(&self, env: &Env<i64>) -> Result<bool, Arithmetic> {
        Ok(self.eval(env)? != 0)
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Expr::Int(value) = self { Some(*value) } else { None }
    }

    /// Whether `test` holds for this expression or any part of it.
    pub fn contains(&self, test: &impl Fn(&Expr) -> bool) -> bool {
        test(self) || self.operands().iter().any(|operand| operand.contains(test))
    }

    /// How many numbers, names and signs it has.
    pub fn terms(&self) -> usize {
        1 + self.operands().iter().map(Expr::terms).sum::<usize>()
    }

    /// How long it takes to compute, in units of a plain term.
    pub fn cost(&self) -> u64 {
        let own = if matches!(self, Expr::Unary(Unary::IsPrime, _)) { 150 } else { 1 };
        own + self.operands().iter().map(Expr::cost).sum::<u64>()
    }

    #[inline]
    pub fn mentions(&self, var: Var) -> bool {
        match self {
            Expr::Var(own) => *own == var,
            Expr::Int(_) => false,
            _ => self.operands().iter().any(|operand| operand.mentions(var)),
        }
    }

    pub fn uses(&self, op: Op) -> bool {
        self.contains(&|part| matches!(part, Expr::Binary(found, _) if *found == op))
    }

    /// A copy in which each part that `replace` answers for is replaced, and arithmetic on plain
    /// numbers is carried out.
    pub fn rewrite(&self, replace: &mut impl FnMut(&Expr) -> Option<Expr>) -> Expr {
        if let Some(replacement) = replace(self) {
            return replacement;
        }
        match self {
            Expr::Unary(op, operand) => Expr::folded_unary(*op, operand.rewrite(replace)),
            Expr::Binary(op, sides) => Expr::folded(*op, sides[0].rewrite(replace), sides[1].rewrite(replace)),
            Expr::If(parts) => Expr::If(Box::new(parts.each_ref().map(|part| part.rewrite(replace)))),
            leaf => leaf.clone(),
        }
    }

    fn folded_unary(op: Unary, operand: Expr) -> Expr {
        match (op, operand.as_int().map(|value| op.apply(value))) {
            (Unary::Neg | Unary::Abs, Some(Ok(value))) => Expr::Int(value),
            _ => Expr::unary(op, operand),
        }
    }

    fn folded(op: Op, left: Expr, right: Expr) -> Expr {
        match left.as_int().zip(right.as_int()).map(|(left, right)| op.apply(left, right)) {
            // A number over the limit could not be read back from a file.
            Some(Ok(value)) if !op.is_comparison() && value.unsigned_abs() <= limits::NUMBER as u64 => Expr::Int(value),
            _ => Expr::binary(op, left, right),
        }
    }

    pub fn with_params(&self, values: &[i64]) -> Expr {
        self.rewrite(&mut |part| if let Expr::Param(index) = part { Some(Expr::Int(values[*index])) } else { None })
    }

    pub fn substitute(&self, value_of: impl Fn(Var) -> Option<Expr>) -> Expr {
        self.rewrite(&mut |part| if let Expr::Var(var) = part { value_of(*var) } else { None })
    }

    /// Names the piles outright: `x` becomes pile `chosen`, and `y` the other one.
    pub fn on_pile(&self, chosen: usize) -> Expr {
        self.substitute(|var| match var {
            Var::X => Some(Expr::Var(Var::PILES[chosen])),
            Var::Y => Some(Expr::Var(Var::PILES[usize::from(chosen == 0)])),
            _ => None,
        })
    }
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
        assert_eq!(Op::Mod.apply(1, 0), Err(Arithmetic::DivisionByZero));
        assert_eq!(Op::DivDown.apply(i64::MIN, -1), Err(Arithmetic::Overflow));
    }

    #[test]
    fn powers_are_whole_or_fail() {
        let powers = [(-2, 3), (0, 0), (-1, 1_000_000_000_001), (2, 63), (2, -1)].map(|(n, e)| Op::Pow.apply(n, e));
        assert_eq!(powers, [Ok(-8), Ok(1), Ok(-1), Err(Arithmetic::Overflow), Err(Arithmetic::NegativePower)]);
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
