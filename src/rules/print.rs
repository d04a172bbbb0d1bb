//! Rules as text: one printer, and a dialect for each reader.

use std::fmt::{self, Display, Formatter};

use super::{Effect, Expr, Move, Op, Unary};

// The levels of precedence, from the loosest to the tightest.
const CHOICE: u8 = 0;
const OR: u8 = 1;
const AND: u8 = 2;
const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const SUM: u8 = 5;
const PRODUCT: u8 = 6;
const SIGN: u8 = 7;
const POWER: u8 = 8;
const ATOM: u8 = 9;

impl Op {
    pub fn symbol(self) -> &'static str {
        match self {
            Op::Add => "+",
            Op::Sub => "-",
            Op::Mul => "*",
            Op::DivDown => "//",
            Op::DivUp => "/",
            Op::Mod => "%",
            Op::Pow => "**",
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
}

/// A language that expressions are printed in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// The problem format is Python too, so this text parses back to the same expression.
    Python,
    /// The notation of a textbook.
    Math,
    JavaScript,
    /// A variable or a parameter is written in braces, for a cell's address to replace.
    Spreadsheet,
}

/// How a dialect writes one operation.
struct Notation {
    /// What stands before, between and after the operands.
    pieces: [&'static str; 3],
    /// How tightly the whole binds.
    level: u8,
    /// The least level that each operand must have to go without brackets.
    operands: [u8; 2],
}

impl Notation {
    /// The right operand must bind more tightly than the sign: `a - b - c` has no brackets, and `a - (b - c)` has.
    fn infix(sign: &'static str, level: u8) -> Self {
        Self { pieces: ["", sign, ""], level, operands: [level, level + 1] }
    }

    fn prefix(sign: &'static str, level: u8, operand: u8) -> Self {
        Self { pieces: [sign, "", ""], level, operands: [operand; 2] }
    }

    fn call(opening: &'static str) -> Self {
        Self::enclosed([opening, ", ", ")"])
    }

    /// A division between signs that round it, such as `⌊` and `⌋`.
    fn rounded(opening: &'static str, closing: &'static str) -> Self {
        Self { pieces: [opening, " / ", closing], level: ATOM, operands: [PRODUCT, SIGN] }
    }

    fn enclosed(pieces: [&'static str; 3]) -> Self {
        Self { pieces, level: ATOM, operands: [OR; 2] }
    }
}

impl Dialect {
    fn unary(self, op: Unary) -> Notation {
        match (self, op) {
            (Self::JavaScript, Unary::Not) => Notation::prefix("!", SIGN, ATOM),
            (Self::JavaScript, Unary::Abs) => Notation::call("Math.abs("),
            (Self::JavaScript, Unary::IsPrime) => Notation::call(
                "(n => { for (let d = 2; d * d <= n; d++) if (n % d == 0) return false; return n > 1; })(",
            ),
            (Self::Math, Unary::Neg) => Notation::prefix("−", SIGN, POWER),
            (Self::Math, Unary::Not) => Notation::prefix("¬", NOT, ATOM),
            (Self::Math, Unary::Abs) => Notation::enclosed(["|", "", "|"]),
            (Self::Math, Unary::IsPrime) => Notation::call("P("),
            (Self::Spreadsheet, Unary::Not) => Notation::call("NOT("),
            (Self::Spreadsheet, Unary::Abs) => Notation::call("ABS("),
            (_, Unary::Neg) => Notation::prefix("-", SIGN, POWER),
            (_, Unary::Not) => Notation::prefix("not ", NOT, NOT),
            (_, Unary::Abs) => Notation::call("abs("),
            (_, Unary::IsPrime) => Notation::call("is_prime("),
        }
    }

    fn binary(self, op: Op) -> Notation {
        match (self, op) {
            (Self::JavaScript, Op::DivDown) => Notation::rounded("Math.floor(", ")"),
            (Self::JavaScript, Op::DivUp) => Notation::rounded("Math.ceil(", ")"),
            (Self::JavaScript, Op::Mod) => Notation::call("((n, d) => (n % d + d) % d)("),
            (Self::JavaScript, Op::Pow) => Notation::call("Math.pow("),
            (Self::JavaScript, Op::Min) => Notation::call("Math.min("),
            (Self::JavaScript, Op::Max) => Notation::call("Math.max("),
            (Self::JavaScript, Op::And) => Notation::infix(" && ", AND),
            (Self::JavaScript, Op::Or) => Notation::infix(" || ", OR),
            (Self::Math, Op::Sub) => Notation::infix(" − ", SUM),
            (Self::Math, Op::Mul) => Notation::infix(" · ", PRODUCT),
            (Self::Math, Op::DivDown) => Notation::rounded("⌊", "⌋"),
            (Self::Math, Op::DivUp) => Notation::rounded("⌈", "⌉"),
            // Nobody is sure how tightly `mod` binds, so any arithmetic next to it is bracketed:
            // `((a + b) mod 3) + 1`.
            (Self::Math, Op::Mod) => Notation { pieces: ["", " mod ", ""], level: COMPARISON, operands: [ATOM; 2] },
            (Self::Math, Op::Pow) => Notation { operands: [ATOM; 2], ..Notation::infix(" ^ ", POWER) },
            (Self::Math, Op::Le) => Notation::infix(" ≤ ", COMPARISON),
            (Self::Math, Op::Ge) => Notation::infix(" ≥ ", COMPARISON),
            (Self::Math | Self::Spreadsheet, Op::Eq) => Notation::infix(" = ", COMPARISON),
            (Self::Math, Op::Ne) => Notation::infix(" ≠ ", COMPARISON),
            (Self::Math, Op::And) => Notation::infix(" ∧ ", AND),
            (Self::Math, Op::Or) => Notation::infix(" ∨ ", OR),
            (Self::Spreadsheet, Op::DivDown) => Notation::rounded("INT(", ")"),
            (Self::Spreadsheet, Op::DivUp) => Notation { operands: [ATOM, SIGN], ..Notation::rounded("(-INT(-", "))") },
            (Self::Spreadsheet, Op::Mod) => Notation::call("MOD("),
            (Self::Spreadsheet, Op::Pow) => Notation::call("POWER("),
            (Self::Spreadsheet, Op::Min) => Notation::call("MIN("),
            (Self::Spreadsheet, Op::Max) => Notation::call("MAX("),
            (Self::Spreadsheet, Op::Ne) => Notation::infix(" <> ", COMPARISON),
            (Self::Spreadsheet, Op::And) => Notation::call("AND("),
            (Self::Spreadsheet, Op::Or) => Notation::call("OR("),
            (_, Op::Add) => Notation::infix(" + ", SUM),
            (_, Op::Sub) => Notation::infix(" - ", SUM),
            (_, Op::Mul) => Notation::infix(" * ", PRODUCT),
            (_, Op::DivDown) => Notation::infix(" // ", PRODUCT),
            (_, Op::DivUp) => Notation::rounded("ceil(", ")"),
            (_, Op::Mod) => Notation::infix(" % ", PRODUCT),
            (_, Op::Pow) => Notation { operands: [ATOM, SIGN], ..Notation::infix(" ** ", POWER) },
            (_, Op::Min) => Notation::call("min("),
            (_, Op::Max) => Notation::call("max("),
            (_, Op::Lt) => Notation::infix(" < ", COMPARISON),
            (_, Op::Le) => Notation::infix(" <= ", COMPARISON),
            (_, Op::Gt) => Notation::infix(" > ", COMPARISON),
            (_, Op::Ge) => Notation::infix(" >= ", COMPARISON),
            (_, Op::Eq) => Notation::infix(" == ", COMPARISON),
            (_, Op::Ne) => Notation::infix(" != ", COMPARISON),
            (_, Op::And) => Notation::infix(" and ", AND),
            (_, Op::Or) => Notation::infix(" or ", OR),
        }
    }

    /// Writes the expression. `place` is the least level of precedence that may stand here without brackets.
    fn write(self, expr: &Expr, place: u8, f: &mut Formatter<'_>) -> fmt::Result {
        match expr {
            Expr::Int(value) => self.write_int(*value, place, f),
            Expr::Bool(value) => self.write_bool(*value, f),
            Expr::Var(var) if self == Self::Spreadsheet => write!(f, "{{{}}}", var.name()),
            Expr::Var(var) => f.write_str(var.name()),
            Expr::Param(index) if self == Self::Spreadsheet => write!(f, "{{param{index}}}"),
            Expr::Param(index) => write!(f, "param{index}"),
            Expr::If(parts) => self.write_choice(parts, place, f),
            Expr::Binary(Op::Pow, sides)
                if self == Self::Math
                    && let Some(raised) = superscript(&sides[1]) =>
            {
                let (open, close) = if place > POWER { ("(", ")") } else { ("", "") };
                write!(f, "{open}{}{raised}{close}", self.shown(&sides[0], ATOM))
            }
            Expr::Unary(op, operand) => self.write_operation(self.unary(*op), std::slice::from_ref(operand), place, f),
            Expr::Binary(op, sides) => self.write_operation(self.binary(*op), &sides[..], place, f),
        }
    }

    fn write_int(self, value: i64, place: u8, f: &mut Formatter<'_>) -> fmt::Result {
        match (self, value) {
            (Self::Math, ..0) if place > SUM => write!(f, "(−{})", value.unsigned_abs()),
            (Self::Math, ..0) => write!(f, "−{}", value.unsigned_abs()),
            (_, ..0) if place > SIGN => write!(f, "({value})"),
            _ => value.fmt(f),
        }
    }

    fn write_bool(self, value: bool, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Python => f.write_str(if value { "True" } else { "False" }),
            Self::Math => u8::from(value).fmt(f),
            Self::JavaScript => value.fmt(f),
            Self::Spreadsheet => f.write_str(if value { "TRUE" } else { "FALSE" }),
        }
    }

    fn write_operation(self, notation: Notation, operands: &[Expr], place: u8, f: &mut Formatter<'_>) -> fmt::Result {
        let Notation { pieces: [before, between, after], level, operands: places } = notation;
        let (open, close) = if level < place { ("(", ")") } else { ("", "") };
        f.write_str(open)?;
        for ((operand, operand_place), piece) in operands.iter().zip(places).zip([before, between]) {
            // Brackets round an `and` inside an `or` aren't needed, but a pupil shouldn't have to know that.
            let is_and_in_or = level == OR && matches!(operand, Expr::Binary(Op::And, _));
            let operand_place = if is_and_in_or { AND + 1 } else { operand_place };
            f.write_str(piece)?;
            self.write(operand, operand_place, f)?;
        }
        f.write_str(after)?;
        f.write_str(close)
    }

    fn shown(self, expr: &Expr, place: u8) -> impl Display {
        fmt::from_fn(move |f| self.write(expr, place, f))
    }

    fn write_choice(self, parts: &[Expr; 3], place: u8, f: &mut Formatter<'_>) -> fmt::Result {
        let [condition, then, otherwise] = parts.each_ref().map(|part| self.shown(part, OR));
        match self {
            Self::Python if place == CHOICE => write!(f, "{then} if {condition} else {otherwise}"),
            Self::Python => write!(f, "({then} if {condition} else {otherwise})"),
            Self::Math => write!(f, "({then}, если {condition}; иначе {otherwise})"),
            Self::JavaScript => write!(f, "({condition} ? {then} : {otherwise})"),
            Self::Spreadsheet => write!(f, "IF({condition}, {then}, {otherwise})"),
        }
    }
}

/// An exponent in raised characters, such as `ᵏ⁺¹`. `None` if one of its characters has no raised form.
fn superscript(exponent: &Expr) -> Option<String> {
    exponent.text(Dialect::Math).chars().filter(|c| *c != ' ').map(raised_letter).collect()
}

fn raised_letter(letter: char) -> Option<char> {
    const PLAIN: &str = "0123456789+−()abcxyk";
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜˣʸᵏ";
    let index = PLAIN.chars().position(|plain| plain == letter)?;
    RAISED.chars().nth(index)
}

impl Expr {
    pub fn text(&self, dialect: Dialect) -> String {
        dialect.shown(self, OR).to_string()
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Dialect::Python.write(self, OR, f)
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
            Effect::AnyPile(result) => Dialect::Python.write(result, CHOICE, f)?,
            Effect::Whole(results) => Piles(results).fmt(f)?,
            Effect::Pass => f.write_str("pass")?,
        }
        if let Some([first, last]) = &self.each {
            write!(f, " for k in {first}..{last}")?;
        }
        if let Some(guard) = &self.guard {
            write!(f, " if {guard}")?;
        }
        Ok(())
    }
}
