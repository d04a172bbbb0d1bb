//! Parses a move: its effect, its `for` and its guard.

use super::{Parser, Scope, dashed_range};
use crate::Result;
use crate::message::Message;
use crate::rules::{Effect, Expr, Move, Tokens, Var, latinised};

const PILE_NAMES: [&str; 5] = ["a", "b", "c", "x", "y"];

/// Parses one entry of `moves` in a game of `piles` piles.
pub fn parse_move(text: &str, piles: usize, params: &[String]) -> Result<Move> {
    let mut vars = Scope::rule_vars(piles, params);
    let tokens = Tokens::new(text)?;
    // A move such as `(a + 1, b)` gives the whole position, and so has no `x` or `y`. Nor has a pass.
    let is_whole = tokens.is_at_tuple();
    if !is_whole && !tokens.is_at("pass") {
        vars.push(Var::X);
        if piles == 2 {
            vars.push(Var::Y);
        }
    }
    let each_name = name_after_for(&tokens)?;
    let mut parser = Parser { tokens, scope: Scope { vars: &vars, params }, each_name };
    let effect = parser.effect(is_whole, piles)?;
    let each = if parser.tokens.eat("for") { Some(parser.each_range()?) } else { None };
    let guard = if parser.tokens.eat("if") { Some(parser.guard()?) } else { None };
    parser.tokens.finish()?;
    Ok(Move { effect, each, guard, once: false, by: None, text: None })
}

/// The name that a `for` introduces, as it is typed. The effect uses it before the parser reaches the `for`.
fn name_after_for(tokens: &Tokens) -> Result<Option<String>> {
    let Some(token) = tokens.after("for") else { return Ok(None) };
    let name = latinised(&token.to_string());
    if PILE_NAMES.contains(&name.as_str()) {
        return Err(tokens.error(|text| Message::PileAfterFor { name, text }));
    }
    Ok(Some(token.to_string()))
}

impl Parser<'_> {
    fn effect(&mut self, is_whole: bool, piles: usize) -> Result<Effect> {
        if self.tokens.eat("pass") {
            return Ok(Effect::Pass);
        }
        if is_whole {
            return self.position(piles).map(Effect::Whole);
        }
        let result = self.number()?;
        // A stray token is reported before the check below, so that `2x` gets the hint of a missing sign.
        if !self.tokens.is_at("for") && !self.tokens.is_at("if") {
            self.tokens.finish()?;
        }
        // The result replaces whichever pile the player picks. With no `x` or `y` it is probably a mistake: `3`
        // names no pile, and `a + 1` in a game of two piles looks like a move on the first pile only.
        if ![Var::X, Var::Y].into_iter().any(|var| result.mentions(var)) {
            match Var::PILES.into_iter().filter(|pile| result.mentions(*pile)).count() {
                // `k for k in 0..3` lists the sizes that a pile may get.
                0 if result.mentions(Var::Each) => {}
                0 => return Err(self.tokens.error(|text| Message::NoPileNamed { text })),
                1 if piles > 1 => return Err(self.tokens.error(|text| Message::UnclearPile { text })),
                // `a + 1` in a game of one pile is clear, and so is `a + b`: either pile may become the sum.
                _ => {}
            }
        }
        Ok(Effect::AnyPile(result))
    }

    /// The new sizes of all the piles, as in `(a + 1, b)`. An `if … else` between two such lists becomes an `if … else`
    /// in each pile where they differ.
    fn position(&mut self, piles: usize) -> Result<Vec<Expr>> {
        let results = self.arguments()?;
        if results.len() != piles {
            return Err(self.tokens.error(|text| Message::MoveOfOtherPiles { piles, found: results.len(), text }));
        }
        let Some((condition, others)) = self.alternative(|parser| parser.position(piles))? else { return Ok(results) };
        let mut choices = Vec::new();
        for (then, otherwise) in results.into_iter().zip(others) {
            if then == otherwise {
                choices.push(then);
            } else {
                choices.push(Expr::choice(condition.clone(), then, otherwise));
            }
        }
        Ok(choices)
    }

    /// The `k in first..last` that follows a `for`.
    fn each_range(&mut self) -> Result<[Expr; 2]> {
        // Skip the variable's name, which `name_after_for` has read already.
        self.tokens.take();
        self.tokens.expect("in")?;
        // The range may not use its own variable.
        let name = self.each_name.take();
        let first = self.number()?;
        let ends = match dashed_range(&first) {
            Some(ends) if !self.tokens.is_at("..") => ends,
            _ => {
                self.tokens.expect("..")?;
                [first, self.number()?]
            }
        };
        self.each_name = name;
        if let [Expr::Int(first), Expr::Int(last)] = &ends
            && first > last
        {
            return Err(self.tokens.error(|text| Message::EmptyFor { text }));
        }
        Ok(ends)
    }

    fn guard(&mut self) -> Result<Expr> {
        let condition = self.expression()?;
        self.truthy(condition)
    }
}
