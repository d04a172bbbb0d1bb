//! Expressions: the integer Python that pupils write, as a tree.

use super::operator::{ArithmeticFault, Op, Unary};
use crate::limits;

/// A name that an expression may use. The piles come first, so a pile's index is also its `var as usize`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Var {
    A,
    B,
    C,
    /// The pile that a move is applied to.
    X,
    /// The other of two piles.
    Y,
    /// The variable of a move's `for`, printed as `k`.
    Each,
    /// The unknown that questions ask about.
    S,
    /// The second unknown, in a start such as `[K, S]`.
    K,
}

impl Var {
    pub const PILES: [Var; 3] = [Var::A, Var::B, Var::C];

    pub fn name(self) -> &'static str {
        ["a", "b", "c", "x", "y", "k", "S", "K"][self as usize]
    }
}

/// A value for each [`Var`], at the index `var as usize`.
pub type Env<T> = [T; 8];

/// The `chosen` to pass where it makes no difference which pile `x` is, as for an ending, which has no `x`.
pub const NO_PILE_CHOSEN: usize = 0;

/// The environment in which a move on pile `chosen` is evaluated. `unknown` is the value of S.
pub fn env_of<T: Copy>(piles: &[T; 3], chosen: usize, unknown: T) -> Env<T> {
    let [a, b, c] = *piles;
    // The places of `k` and `K` hold `a` as a filler. A caller that needs those two sets them.
    [a, b, c, piles[chosen], piles[other_pile(chosen)], a, unknown, a]
}

/// The pile that `y` stands for when `x` is pile `chosen`.
#[inline]
fn other_pile(chosen: usize) -> usize {
    if chosen == 0 { 1 } else { 0 }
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

impl Expr {
    pub fn binary(op: Op, left: Expr, right: Expr) -> Expr {
        Expr::Binary(op, Box::new([left, right]))
    }

    pub fn unary(op: Unary, operand: Expr) -> Expr {
        Expr::Unary(op, Box::new(operand))
    }

    /// `then if condition else otherwise`. `If` holds only numbers, so a choice between two conditions is spelt out
    /// with `and` and `or`.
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
        for operand in self.operands() {
            operand.visit(see);
        }
    }

    /// The `c` of `p if c else q`.
    pub(super) fn choice_condition(&self) -> Option<&Expr> {
        if let Expr::If(parts) = self { Some(&parts[0]) } else { None }
    }

    pub fn is_condition(&self) -> bool {
        match self {
            Expr::Bool(_) | Expr::Unary(Unary::Not | Unary::IsPrime, _) => true,
            Expr::Binary(op, _) => op.is_comparison() || matches!(op, Op::And | Op::Or),
            _ => false,
        }
    }

    #[inline]
    pub fn eval(&self, env: &Env<i64>) -> Result<i64, ArithmeticFault> {
        // Leaves are most of any tree, so they are answered without a call.
        match self {
            Expr::Int(value) => Ok(*value),
            Expr::Var(var) => Ok(env[*var as usize]),
            _ => self.eval_branch(env),
        }
    }

    fn eval_branch(&self, env: &Env<i64>) -> Result<i64, ArithmeticFault> {
        match self {
            Expr::Binary(op, sides) => match (op, sides[0].eval(env)?) {
                // As in Python, the right side is skipped once the left one decides, so it can't fail there.
                (Op::And, 0) => Ok(0),
                (Op::Or, 1) => Ok(1),
                (_, left) => op.apply(left, sides[1].eval(env)?),
            },
            Expr::Unary(op, operand) => op.apply(operand.eval(env)?),
            Expr::If(parts) => {
                let [condition, then, otherwise] = &**parts;
                let taken = if condition.holds(env)? { then } else { otherwise };
                taken.eval(env)
            }
            Expr::Bool(value) => Ok((*value).into()),
            Expr::Int(_) | Expr::Var(_) => self.eval(env),
            Expr::Param(_) => unreachable!("parameters are replaced before a problem is made"),
        }
    }

    pub fn holds(&self, env: &Env<i64>) -> Result<bool, ArithmeticFault> {
        Ok(self.eval(env)? != 0)
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Expr::Int(value) = self { Some(*value) } else { None }
    }

    /// Whether `test` holds for this expression or any part of it.
    pub fn contains(&self, test: &impl Fn(&Expr) -> bool) -> bool {
        test(self) || self.operands().iter().any(|operand| operand.contains(test))
    }

    /// How many numbers, names and signs the expression has.
    pub fn terms(&self) -> usize {
        1 + self.operands().iter().map(Expr::terms).sum::<usize>()
    }

    /// How long the expression takes to compute, in units of a plain term.
    pub fn cost(&self) -> u64 {
        const PRIME_TEST_COST: u64 = 150;
        let root_cost = if matches!(self, Expr::Unary(Unary::IsPrime, _)) { PRIME_TEST_COST } else { 1 };
        root_cost + self.operands().iter().map(Expr::cost).sum::<u64>()
    }

    #[inline]
    pub fn mentions(&self, var: Var) -> bool {
        match self {
            Expr::Var(named) => *named == var,
            Expr::Int(_) => false,
            _ => self.operands().iter().any(|operand| operand.mentions(var)),
        }
    }

    pub fn uses(&self, op: Op) -> bool {
        self.contains(&|part| matches!(part, Expr::Binary(used, _) if *used == op))
    }

    /// A copy in which each part for which `replace` gives `Some` is replaced, and arithmetic on plain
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
        if matches!(op, Unary::Neg | Unary::Abs)
            && let Expr::Int(number) = operand
            && let Ok(value) = op.apply(number)
        {
            return Expr::Int(value);
        }
        Expr::unary(op, operand)
    }

    /// The operation's result if both operands are plain numbers, and else the operation as an expression.
    /// A comparison is always kept, since its 0 or 1 would pass for a number and not for a condition.
    fn folded(op: Op, left: Expr, right: Expr) -> Expr {
        if !op.is_comparison()
            && let Expr::Int(left) = left
            && let Expr::Int(right) = right
            && let Ok(value) = op.apply(left, right)
            // A number over the limit could not be read back from a file.
            && value.unsigned_abs() <= limits::NUMBER as u64
        {
            return Expr::Int(value);
        }
        Expr::binary(op, left, right)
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
            Var::Y => Some(Expr::Var(Var::PILES[other_pile(chosen)])),
            _ => None,
        })
    }
}
