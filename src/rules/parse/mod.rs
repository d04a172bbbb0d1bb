//! Parses expressions, moves and ranges.

mod moves;

pub use moves::parse_move;

use super::lex::{Token, Tokens, latinised};
use super::{Expr, Op, Unary, Var};
use crate::message::Message;
use crate::{Error, Result, limits};

/// The names that an expression may use.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub vars: &'a [Var],
    pub params: &'a [String],
}

impl Scope<'_> {
    /// The variables that the rules of a game may use: its piles, and S unless a parameter is called `s`.
    pub fn rule_vars(piles: usize, params: &[String]) -> Vec<Var> {
        let mut vars = Var::PILES[..piles].to_vec();
        if params.iter().all(|param| latinised(param) != "s") {
            vars.push(Var::S);
        }
        vars
    }

    pub fn number(self, text: &str) -> Result<Expr> {
        Parser::read(text, self, Parser::number)
    }

    pub fn condition(self, text: &str) -> Result<Expr> {
        let expr = Parser::read(text, self, Parser::expression)?;
        if !expr.is_condition() {
            return Err(Error::input(Message::NotACondition { text: text.to_owned() }));
        }
        Ok(expr)
    }

    /// `1..92`, `20..` or `1-92`: the first value, and the last if there is one.
    pub fn range(self, text: &str) -> Result<(Expr, Option<Expr>)> {
        Parser::read(text, self, |parser| {
            let first = parser.number()?;
            if parser.tokens.eat("..") {
                let last = if parser.tokens.peek().is_some() { Some(parser.number()?) } else { None };
                return Ok((first, last));
            }
            match dashed_range(&first) {
                Some([first, last]) => Ok((first, Some(last))),
                None => Err(Error::input(Message::NotARange { text: text.to_owned() })),
            }
        })
    }

    /// What a name stands for; `latin` is `typed` after [`latinised`]. An exact spelling goes before one that
    /// differs in case or in look-alike letters.
    fn look_up(self, typed: &str, latin: &str) -> Option<Expr> {
        if let Some(var) = self.vars.iter().find(|var| var.name() == typed) {
            return Some(Expr::Var(*var));
        }
        if let Some(index) = self.params.iter().position(|param| param == typed) {
            return Some(Expr::Param(index));
        }
        if let Some(var) = self.vars.iter().find(|var| var.name().eq_ignore_ascii_case(latin)) {
            return Some(Expr::Var(*var));
        }
        if let Some(index) = self.params.iter().position(|param| latinised(param) == latin) {
            return Some(Expr::Param(index));
        }
        // The name may still be `True` or `False`.
        latin.parse().ok().map(Expr::Bool)
    }

    fn has_exactly(self, typed: &str) -> bool {
        self.vars.iter().any(|var| var.name() == typed) || self.params.iter().any(|param| param == typed)
    }
}

/// The ends of a range such as `1-92`, which has been parsed as a difference.
fn dashed_range(expr: &Expr) -> Option<[Expr; 2]> {
    let Expr::Binary(Op::Sub, ends) = expr else { return None };
    Some([Expr::Int(ends[0].as_int()?), Expr::Int(ends[1].as_int()?)])
}

/// Refuses an expression that has grown too large. A chain such as `a < b < c`, and a choice between conditions, each
/// store one part twice, so nesting them doubles the size at each level.
fn within_limit(expr: Expr) -> Result<Expr> {
    if expr.terms() > 2 * limits::EXPRESSION_CHARS {
        return Err(Error::input(Message::ExpressionTooLong { limit: limits::EXPRESSION_CHARS }));
    }
    Ok(expr)
}

/// A recursive descent, with a method for each level of Python's precedence.
struct Parser<'a> {
    tokens: Tokens<'a>,
    scope: Scope<'a>,
    /// The name that the move's `for` introduces.
    each_name: Option<String>,
}

impl<'a> Parser<'a> {
    fn read<T>(text: &'a str, scope: Scope<'a>, rule: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut parser = Parser { tokens: Tokens::new(text)?, scope, each_name: None };
        let parsed = rule(&mut parser)?;
        parser.tokens.finish()?;
        Ok(parsed)
    }

    /// The condition and the `else` branch of the `if … else …` that follows, if one does. `read` parses the branch.
    fn alternative<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<(Expr, T)>> {
        if !self.tokens.is_at_choice() {
            return Ok(None);
        }
        self.tokens.expect("if")?;
        self.tokens.descend()?;
        let condition = self.disjunction()?;
        let condition = self.truthy(condition)?;
        self.tokens.expect("else")?;
        let otherwise = read(self)?;
        self.tokens.ascend();
        Ok(Some((condition, otherwise)))
    }

    /// `then` alone, or with the `if … else …` that follows it.
    fn choice(&mut self, then: Expr, read: fn(&mut Self) -> Result<Expr>) -> Result<Expr> {
        let Some((condition, otherwise)) = self.alternative(read)? else { return Ok(then) };
        let otherwise = if then.is_condition() { self.truthy(otherwise)? } else { self.numeric(otherwise)? };
        within_limit(Expr::choice(condition, then, otherwise))
    }

    fn expression(&mut self) -> Result<Expr> {
        self.tokens.descend()?;
        let expr = self.disjunction().and_then(|then| self.choice(then, Self::expression));
        self.tokens.ascend();
        expr
    }

    fn disjunction(&mut self) -> Result<Expr> {
        self.joined_by(Op::Or, Self::conjunction)
    }

    fn conjunction(&mut self) -> Result<Expr> {
        self.joined_by(Op::And, Self::negation)
    }

    /// One operand, or several joined by `op`, which is `and` or `or`.
    fn joined_by(&mut self, op: Op, operand: fn(&mut Self) -> Result<Expr>) -> Result<Expr> {
        let mut left = operand(self)?;
        while self.tokens.eat(op.symbol()) {
            let right = operand(self)?;
            left = Expr::binary(op, self.truthy(left)?, self.truthy(right)?);
        }
        Ok(left)
    }

    fn negation(&mut self) -> Result<Expr> {
        if !self.tokens.eat("not") {
            return self.comparison();
        }
        self.tokens.descend()?;
        let operand = self.negation()?;
        self.tokens.ascend();
        Ok(Expr::unary(Unary::Not, self.truthy(operand)?))
    }

    /// `1 <= a < 5` is a chain, as in Python.
    fn comparison(&mut self) -> Result<Expr> {
        let mut left = self.sum()?;
        let mut chain = None;
        while let Some(op) = self.operator(&[Op::Lt, Op::Le, Op::Gt, Op::Ge, Op::Eq, Op::Ne]) {
            let right = self.sum()?;
            let link = self.arithmetic(op, left, right.clone())?;
            chain = Some(match chain {
                Some(earlier) => within_limit(Expr::binary(Op::And, earlier, link))?,
                None => link,
            });
            left = right;
        }
        Ok(chain.unwrap_or(left))
    }

    fn number(&mut self) -> Result<Expr> {
        let expr = self.sum()?;
        let then = self.numeric(expr)?;
        self.choice(then, Self::number)
    }

    /// Refuses a condition where a number is needed.
    fn numeric(&self, expr: Expr) -> Result<Expr> {
        if expr.is_condition() {
            return Err(self.tokens.error(|text| Message::ConditionForNumber { text }));
        }
        Ok(expr)
    }

    /// The expression as a condition. Python takes any number for one, but only a remainder, as in `if x % 2`, is
    /// likely to be meant so. Any other number is refused.
    fn truthy(&self, expr: Expr) -> Result<Expr> {
        match expr {
            Expr::Binary(Op::Mod, _) => Ok(Expr::binary(Op::Ne, expr, Expr::Int(0))),
            _ if expr.is_condition() => Ok(expr),
            _ => Err(self.tokens.error(|text| Message::NumberForCondition { text })),
        }
    }

    fn arithmetic(&self, op: Op, left: Expr, right: Expr) -> Result<Expr> {
        Ok(Expr::binary(op, self.numeric(left)?, self.numeric(right)?))
    }

    /// Takes the next token if it is one of these operators.
    fn operator(&mut self, choices: &[Op]) -> Option<Op> {
        choices.iter().copied().find(|op| self.tokens.eat(op.symbol()))
    }

    fn sum(&mut self) -> Result<Expr> {
        let mut left = self.product_without_slash()?;
        while let Some(op) = self.operator(&[Op::Add, Op::Sub]) {
            let right = self.product_without_slash()?;
            left = self.arithmetic(op, left, right)?;
        }
        Ok(left)
    }

    /// A product with no `/` after it, since only `ceil` and `floor` say how to round a quotient.
    fn product_without_slash(&mut self) -> Result<Expr> {
        let product = self.product()?;
        if self.tokens.is_at("/") {
            return Err(self.tokens.error(|text| Message::BareDivision { text }));
        }
        Ok(product)
    }

    fn product(&mut self) -> Result<Expr> {
        let mut left = self.signed()?;
        while let Some(op) = self.operator(&[Op::Mul, Op::DivDown, Op::Mod]) {
            let right = self.signed()?;
            left = self.arithmetic(op, left, right)?;
        }
        Ok(left)
    }

    fn signed(&mut self) -> Result<Expr> {
        let mut negative = false;
        while self.tokens.eat("-") {
            negative = !negative;
        }
        let operand = self.power()?;
        if !negative {
            return Ok(operand);
        }
        match operand.as_int() {
            Some(value) => Ok(Expr::Int(-value)),
            None => Ok(Expr::unary(Unary::Neg, self.numeric(operand)?)),
        }
    }

    fn power(&mut self) -> Result<Expr> {
        let base = self.atom()?;
        if !self.tokens.eat("**") {
            return Ok(base);
        }
        self.tokens.descend()?;
        let exponent = self.signed()?;
        self.tokens.ascend();
        self.arithmetic(Op::Pow, base, exponent)
    }

    fn atom(&mut self) -> Result<Expr> {
        if self.tokens.eat("(") {
            let inner = self.expression()?;
            self.tokens.expect(")")?;
            return Ok(inner);
        }
        if matches!(self.tokens.peek(), None | Some(Token::Sign(_))) {
            return Err(self.tokens.unexpected(Message::WantedOperand));
        }
        match self.tokens.take() {
            Some(Token::Word(name)) if self.tokens.is_at("(") => {
                self.tokens.descend()?;
                let call = self.call(&latinised(&name));
                self.tokens.ascend();
                call
            }
            Some(Token::Word(name)) => self.name(&name),
            Some(Token::Int(value)) => Ok(Expr::Int(value)),
            _ => unreachable!("signs and the end are handled above"),
        }
    }

    fn arguments(&mut self) -> Result<Vec<Expr>> {
        self.tokens.expect("(")?;
        let mut arguments = vec![self.number()?];
        while self.tokens.eat(",") {
            arguments.push(self.number()?);
        }
        self.tokens.expect(")")?;
        Ok(arguments)
    }

    fn call(&mut self, name: &str) -> Result<Expr> {
        match name {
            "ceil" => self.quotient(Op::DivUp),
            "floor" => self.quotient(Op::DivDown),
            "min" => self.extreme(Op::Min, name),
            "max" => self.extreme(Op::Max, name),
            "abs" => self.function_of_one(Unary::Abs, name),
            "is_prime" => self.function_of_one(Unary::IsPrime, name),
            _ => {
                let error = self.tokens.error(|text| Message::UnknownFunction { name: name.to_owned(), text });
                Err(error.suggest(name, ["min", "max", "abs", "ceil", "floor", "is_prime"]))
            }
        }
    }

    /// The arguments of `min` or `max`, folded from the left.
    fn extreme(&mut self, op: Op, name: &str) -> Result<Expr> {
        let mut arguments = self.arguments()?;
        if arguments.len() < 2 {
            return Err(self.tokens.error(|text| Message::NeedsTwoNumbers { name: name.to_owned(), text }));
        }
        let first = arguments.remove(0);
        Ok(arguments.into_iter().fold(first, |left, right| Expr::binary(op, left, right)))
    }

    fn function_of_one(&mut self, op: Unary, name: &str) -> Result<Expr> {
        let Ok([operand]) = <[Expr; 1]>::try_from(self.arguments()?) else {
            return Err(self.tokens.error(|text| Message::TakesOneNumber { name: name.to_owned(), text }));
        };
        Ok(Expr::unary(op, operand))
    }

    /// The `(n / d)` after `ceil` or `floor`.
    fn quotient(&mut self, op: Op) -> Result<Expr> {
        self.tokens.expect("(")?;
        let dividend = self.product()?;
        self.tokens.expect("/").map_err(|error| error.hint(Message::OneDivisionOnly))?;
        let divisor = self.signed()?;
        self.tokens.expect(")").map_err(|error| error.hint(Message::OneDivisionOnly))?;
        self.arithmetic(op, dividend, divisor)
    }

    fn name(&self, typed: &str) -> Result<Expr> {
        let latin = latinised(typed);
        // An exact spelling comes first, so the `n` of a `for` doesn't hide a parameter `N`.
        let is_each = |name: &str| name == typed || (latinised(name) == latin && !self.scope.has_exactly(typed));
        if self.each_name.as_deref().is_some_and(is_each) {
            return Ok(Expr::Var(Var::Each));
        }
        if let Some(expr) = self.scope.look_up(typed, &latin) {
            return Ok(expr);
        }
        let Scope { vars, params } = self.scope;
        let known = vars.iter().map(|var| var.name()).chain(params.iter().map(String::as_str));
        Err(self.tokens.error(|text| Message::UnknownName { name: typed.to_owned(), text }).suggest(typed, known))
    }
}
