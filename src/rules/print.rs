//! Rules as text. What is printed parses back to the same rules, and is valid Python.

use std::fmt::{self, Display, Formatter};

use super::{Effect, Expr, Move, Op, Unary};

const OR: u8 = 1;
const AND: u8 = 2;
const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const SUM: u8 = 5;
const PRODUCT: u8 = 6;
const SIGN: u8 = 7;
const ATOM: u8 = 8;

impl Op {
    pub fn symbol(self) -> &'static str {
        match self {
            Op::Add => "+",
            Op::Sub => "-",
            Op::Mul => "*",
            Op::DivDown => "//",
            Op::DivUp => "/",
            Op::Mod => "%",
            Op::Min => "min",
            Op::Max => "max",
            Op::Lt => "<",
            Op::Le => "<=",
            Op::Gt => ">",
            Op::Ge => ">=",
            Op::Eq => "==",
            Op::Ne => "!=",
            Op::And => "and",
            Op::Or => "or",
        }
    }

    fn precedence(self) -> u8 {
        match self {
            Op::Or => OR,
            Op::And => AND,
            Op::Add | Op::Sub => SUM,
            Op::Mul | Op::DivDown | Op::Mod => PRODUCT,
            Op::Min | Op::Max | Op::DivUp => ATOM,
            Op::Lt | Op::Le | Op::Gt | Op::Ge | Op::Eq | Op::Ne => COMPARISON,
        }
    }
}

/// An operand, in brackets if it binds more weakly than its place demands.
struct Operand<'a>(&'a Expr, u8);

impl Display for Operand<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let precedence = match self.0 {
            Expr::Binary(op, _) => op.precedence(),
            Expr::Unary(Unary::Not, _) => NOT,
            Expr::Unary(Unary::Neg, _) | Expr::Int(..0) => SIGN,
            _ => ATOM,
        };
        if precedence < self.1 { write!(f, "({})", self.0) } else { self.0.fmt(f) }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Expr::Int(value) => value.fmt(f),
            Expr::Bool(value) => f.write_str(if *value { "True" } else { "False" }),
            Expr::Var(var) => f.write_str(var.name()),
            Expr::Param(index) => write!(f, "param{index}"),
            Expr::Unary(Unary::Neg, operand) => write!(f, "-{}", Operand(operand, ATOM)),
            Expr::Unary(Unary::Not, operand) => write!(f, "not {}", Operand(operand, NOT)),
            Expr::Unary(Unary::Abs, operand) => write!(f, "abs({operand})"),
            Expr::Unary(Unary::IsPrime, operand) => write!(f, "is_prime({operand})"),
            Expr::Binary(op, sides) => {
                let ([left, right], level) = (&**sides, op.precedence());
                match op {
                    Op::Min | Op::Max => write!(f, "{}({left}, {right})", op.symbol()),
                    Op::DivUp => write!(f, "ceil({} / {})", Operand(left, PRODUCT), Operand(right, SIGN)),
                    // Brackets round an `and` aren't needed here, but a pupil shouldn't have to know that.
                    Op::Or if matches!(left, Expr::Binary(Op::Or, _)) => write!(f, "{left} or {}", Operand(right, NOT)),
                    Op::Or => write!(f, "{} or {}", Operand(left, NOT), Operand(right, NOT)),
                    _ => write!(f, "{} {} {}", Operand(left, level), op.symbol(), Operand(right, level + 1)),
                }
            }
        }
    }
}

/// Items with a separator between them.
pub struct Joined<'a, T>(pub &'a [T], pub &'a str);

impl<T: Display> Display for Joined<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str(self.1)?;
            }
            item.fmt(f)?;
        }
        Ok(())
    }
}

/// A position as people write it: `12` or `(7, 12)`.
pub struct Piles<'a, T>(pub &'a [T]);

impl<T: Display> Display for Piles<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            [pile] => pile.fmt(f),
            piles => write!(f, "({})", Joined(piles, ", ")),
        }
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.effect {
            Effect::AnyPile(result) => result.fmt(f)?,
            Effect::Whole(results) => Piles(results).fmt(f)?,
            Effect::Pass => f.write_str("pass")?,
        }
        if let Some([first, last]) = &self.each {
            write!(f, " for k in {first}..{last}")?;
        }
        self.guard.iter().try_for_each(|guard| write!(f, " if {guard}"))
    }
}
