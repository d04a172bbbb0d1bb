//! Parses expressions, moves and ranges.

use super::lex::{Token, Tokens, latinised};
use super::{Effect, Expr, Move, Op, Unary, Var};
use crate::message::Message;
use crate::{Error, Result, limits};

/// The names that an expression may use.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub vars: &'a [Var],
    pub params: &'a [String],
}

impl Scope<'_> {
    /// The names that the rules of a game have. A parameter called `s` keeps the name for itself.
    pub fn rule_vars(piles: usize, params: &[String]) -> Vec<Var> {
        let is_free = params.iter().all(|param| latinised(param) != "s");
        Var::PILES[..piles].iter().copied().chain(is_free.then_some(Var::S)).collect()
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
                let last = parser.tokens.peek().is_some().then(|| parser.number()).transpose()?;
                return Ok((first, last));
            }
            match first {
                Expr::Binary(Op::Sub, ends) if ends.iter().all(|end| end.as_int().is_some()) => {
                    let [first, last] = *ends;
                    Ok((first, Some(last)))
                }
                _ => Err(Error::input(Message::NotARange { text: text.to_owned() })),
            }
        })
    }
}

/// Parses one entry of `moves` in a game of `piles` piles.
pub fn parse_move(text: &str, piles: usize, params: &[String]) -> Result<Move> {
    let mut vars = Scope::rule_vars(piles, params);
    let tokens = Tokens::new(text)?;
    let whole = tokens.is_at_tuple();
    if !whole && !tokens.is_at("pass") {
        vars.push(Var::X);
        vars.extend((piles == 2).then_some(Var::Y));
    }
    let each = tokens.after("for").map(|name| latinised(&name.to_string()));
    if let Some(name) = each.as_deref().filter(|name| ["a", "b", "c", "x", "y"].contains(name)) {
        return Err(tokens.error(|text| Message::PileAfterFor { name: name.to_owned(), text }));
    }
    let mut parser = Parser { tokens, scope: Scope { vars: &vars, params }, each };
    let effect = parser.effect(whole, piles)?;
    let each = parser.tokens.eat("for").then(|| parser.each_range()).transpose()?;
    let guard =
        parser.tokens.eat("if").then(|| parser.expression().and_then(|guard| parser.truthy(guard))).transpose()?;
    parser.tokens.finish()?;
    Ok(Move { effect, each, guard, once: false, by: None, text: None })
}

/// A chain and a choice between conditions hold a part twice, so nesting them doubles the size at each level.
fn within_limit(expr: Expr) -> Result<Expr> {
    if expr.terms() > 2 * limits::EXPRESSION_CHARS {
        return Err(Error::input(Message::ExpressionTooLong { limit: limits::EXPRESSION_CHARS }));
    }
    Ok(expr)
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    scope: Scope<'a>,
    /// The name that the move's `for` introduces.
    each: Option<String>,
}

impl<'a> Parser<'a> {
    fn read<T>(text: &'a str, scope: Scope<'a>, rule: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut parser = Parser { tokens: Tokens::new(text)?, scope, each: None };
        let parsed = rule(&mut parser)?;
        parser.tokens.finish()?;
        Ok(parsed)
    }

    fn effect(&mut self, whole: bool, piles: usize) -> Result<Effect> {
        if self.tokens.eat("pass") {
            return Ok(Effect::Pass);
        }
        if whole {
            return self.position(piles).map(Effect::Whole);
        }
        let result = self.number()?;
        if !self.tokens.is_at("for") && !self.tokens.is_at("if") {
            self.tokens.finish()?;
        }
        if ![Var::X, Var::Y, Var::Each].into_iter().any(|var| result.mentions(var)) {
            match Var::PILES.into_iter().filter(|pile| result.mentions(*pile)).count() {
                0 => return Err(self.tokens.error(|text| Message::NoPileNamed { text })),
                1 if piles > 1 => return Err(self.tokens.error(|text| Message::UnclearPile { text })),
                _ => {}
            }
        }
        Ok(Effect::AnyPile(result))
    }

    /// A choice between two positions is a choice for each pile.
    fn position(&mut self, piles: usize) -> Result<Vec<Expr>> {
        let results = self.arguments()?;
        if results.len() != piles {
            return Err(self.tokens.error(|text| Message::MoveOfOtherPiles { piles, found: results.len(), text }));
        }
        let Some((condition, others)) = self.alternative(|parser| parser.position(piles))? else { return Ok(results) };
        let choice = |(own, other)| if own == other { own } else { Expr::choice(condition.clone(), own, other) };
        Ok(results.into_iter().zip(others).map(choice).collect())
    }

    /// The `if … else …` that follows, if one does.
    fn alternative<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<(Expr, T)>> {
        if !self.tokens.is_at_choice() {
            return Ok(None);
        }
        self.tokens.take();
        self.tokens.descend()?;
        let condition = self.disjunction().and_then(|condition| self.truthy(condition))?;
        self.tokens.expect("else")?;
        let otherwise = read(self)?;
        self.tokens.ascend();
        Ok(Some((condition, otherwise)))
    }

    fn choice(&mut self, then: Expr, read: fn(&mut Self) -> Result<Expr>) -> Result<Expr> {
        let Some((condition, otherwise)) = self.alternative(read)? else { return Ok(then) };
        let otherwise = if then.is_condition() { self.truthy(otherwise) } else { self.numeric(otherwise) }?;
        within_limit(Expr::choice(condition, then, otherwise))
    }

    fn each_range(&mut self) -> Result<[Expr; 2]> {
        self.tokens.take();
        self.tokens.expect("in")?;
        let name = self.each.take();
        let first = self.number()?;
        let ends = match first {
            Expr::Binary(Op::Sub, ends) if !self.tokens.is_at("..") && ends.iter().all(|e| e.as_int().is_some()) => {
                *ends
            }
            first => [first, self.tokens.expect("..").and_then(|()| self.number())?],
        };
        self.each = name;
        if ends[0].as_int().zip(ends[1].as_int()).is_some_and(|(first, last)| first > last) {
            return Err(self.tokens.error(|text| Message::EmptyFor { text }));
        }
        Ok(ends)
    }

    fn expression(&mut self) -> Result<Expr> {
        self.tokens.descend()?;
        let expr = self.disjunction().and_then(|then| self.choice(then, Self::expression));
        self.tokens.ascend();
        expr
    }

    fn disjunction(&mut self) -> Result<Expr> {
        self.connected(Op::Or, |parser| parser.connected(Op::And, Self::negation))
    }

    fn connected(&mut self, op: Op, operand: fn(&mut Self) -> Result<Expr>) -> Result<Expr> {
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
        let expr = self.sum().and_then(|expr| self.numeric(expr))?;
        self.choice(expr, Self::number)
    }

    fn numeric(&self, expr: Expr) -> Result<Expr> {
        if expr.is_condition() { Err(self.tokens.error(|text| Message::ConditionForNumber { text })) } else { Ok(expr) }
    }

    /// Python takes any number for a condition. A remainder is meant so; anything else is a slip.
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

    fn operator(&mut self, choices: &[Op]) -> Option<Op> {
        choices.iter().copied().find(|op| self.tokens.eat(op.symbol()))
    }

    fn sum(&mut self) -> Result<Expr> {
        let mut left = self.exact_product()?;
        while let Some(op) = self.operator(&[Op::Add, Op::Sub]) {
            let right = self.exact_product()?;
            left = self.arithmetic(op, left, right)?;
        }
        Ok(left)
    }

    fn exact_product(&mut self) -> Result<Expr> {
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
        Ok(match self.power()? {
            atom if !negative => atom,
            Expr::Int(value) => Expr::Int(-value),
            atom => Expr::unary(Unary::Neg, self.numeric(atom)?),
        })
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
            "min" | "max" => {
                let op = if name == "min" { Op::Min } else { Op::Max };
                let arguments = Some(self.arguments()?).filter(|list| list.len() > 1);
                let folded = arguments.and_then(|list| list.into_iter().reduce(|l, r| Expr::binary(op, l, r)));
                folded.ok_or_else(|| self.tokens.error(|text| Message::NeedsTwoNumbers { name: name.to_owned(), text }))
            }
            "abs" | "is_prime" => match <[Expr; 1]>::try_from(self.arguments()?) {
                Ok([operand]) => Ok(Expr::unary(if name == "abs" { Unary::Abs } else { Unary::IsPrime }, operand)),
                Err(_) => Err(self.tokens.error(|text| Message::TakesOneNumber { name: name.to_owned(), text })),
            },
            _ => {
                let error = self.tokens.error(|text| Message::UnknownFunction { name: name.to_owned(), text });
                Err(error.suggest(name, ["min", "max", "abs", "ceil", "floor", "is_prime"]))
            }
        }
    }

    fn quotient(&mut self, op: Op) -> Result<Expr> {
        self.tokens.expect("(")?;
        let dividend = self.product()?;
        self.tokens.expect("/").map_err(|error| error.hint(Message::OneDivisionOnly))?;
        let divisor = self.signed()?;
        self.tokens.expect(")").map_err(|error| error.hint(Message::OneDivisionOnly))?;
        self.arithmetic(op, dividend, divisor)
    }

    fn name(&self, typed: &str) -> Result<Expr> {
        let Scope { vars, params } = self.scope;
        let name = latinised(typed);
        if self.each.as_ref() == Some(&name) {
            return Ok(Expr::Var(Var::Each));
        }
        let exact_var = vars.iter().find(|var| var.name() == typed);
        let exact_param = params.iter().position(|param| param == typed);
        let var = || vars.iter().find(|var| var.name().eq_ignore_ascii_case(&name));
        let param = || params.iter().position(|param| latinised(param) == name);
        let found = (exact_var.copied().map(Expr::Var))
            .or(exact_param.map(Expr::Param))
            .or_else(|| var().copied().map(Expr::Var))
            .or_else(|| param().map(Expr::Param))
            .or_else(|| name.parse().ok().map(Expr::Bool));
        found.ok_or_else(|| {
            let known = vars.iter().map(|var| var.name()).chain(params.iter().map(String::as_str));
            self.tokens.error(|text| Message::UnknownName { name: typed.to_owned(), text }).suggest(typed, known)
        })
    }
}
