//! What a game is: its moves and its ending, parsed once and read by every later stage.

mod bounds;
mod expr;
mod fingerprint;
mod lex;
mod linear;
mod operator;
mod parse;
mod player;
mod position;
mod print;
mod successor;
mod symbolic;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr, VariantNames};

pub use bounds::{Bounds, Truth};
pub use expr::{Env, Expr, NO_PILE_CHOSEN, Var, env_of};
pub use fingerprint::Fingerprint;
pub use lex::{Token, Tokens, latinised};
pub use linear::{Linear, gcd};
pub use operator::{Op, Unary};
pub use parse::{Scope, parse_move};
pub use player::Player;
pub use position::{Memory, Position, Step};
pub use print::{Dialect, Joined, Piles};
pub use successor::{NeedKind, Successor};

/// A game apart from its start and its questions. The solver and every printed form read this one value,
/// so they can't describe different games.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules {
    /// One to three.
    pub piles: usize,
    /// The two piles are a token's coordinates, and may be negative.
    pub on_plane: bool,
    /// Some rule has S in it, so each S is a game of its own.
    pub has_unknown: bool,
    pub moves: Vec<Move>,
    pub no_repeat: Option<NoRepeat>,
    /// The game is over where this holds.
    pub end: Test,
    /// Whoever ends the game wins if this holds, and loses otherwise. `None` always holds.
    pub win: Option<Test>,
    pub counting: Counting,
}

/// A condition on the piles, with the teacher's wording if they gave one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Test {
    pub when: Expr,
    pub text: Option<String>,
}

/// One entry of `moves`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Move {
    pub effect: Effect,
    /// The first and the last value of `for k in`, if the move has a `for`. The code calls the value of `k` `each`.
    pub each: Option<[Expr; 2]>,
    /// The move's `if`: it is allowed only where this holds.
    pub guard: Option<Expr>,
    /// The entry may be played once in a game, by either player.
    pub once: bool,
    /// The only player who has this move. With `None`, both have it.
    pub by: Option<Player>,
    /// The teacher's own wording of the move.
    pub text: Option<String>,
}

/// What a move does to the piles.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// The new size of whichever pile the player picks.
    AnyPile(Expr),
    /// The new size of every pile.
    Whole(Vec<Expr>),
    Pass,
}

/// Whose last move a player may not repeat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum NoRepeat {
    Opponent,
    Own,
}

/// How a win by the opponent's losing last move is counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Counting {
    /// As one more move of the winner.
    Credited,
    /// As no move of the winner.
    Made,
}

impl Test {
    pub fn map(&self, change: impl FnOnce(&Expr) -> Expr) -> Test {
        Test { when: change(&self.when), text: self.text.clone() }
    }
}

impl Move {
    /// The piles that `x` may stand for. A move that has no `x` has the one choice, 0.
    pub fn choices(&self, piles: usize) -> std::ops::Range<usize> {
        match self.effect {
            Effect::AnyPile(_) => 0..piles,
            Effect::Whole(_) | Effect::Pass => 0..1,
        }
    }

    /// Each pile that the move may change when `x` is pile `chosen`, with its new size. The expressions are the same
    /// for any `chosen`, and still have `x` and `y` in them.
    pub fn results(&self, chosen: usize) -> impl Iterator<Item = (usize, &Expr)> {
        let (first, results) = match &self.effect {
            Effect::AnyPile(result) => (chosen, std::slice::from_ref(result)),
            Effect::Whole(results) => (0, &results[..]),
            Effect::Pass => (0, &[][..]),
        };
        (first..).zip(results)
    }

    /// The expressions of [`results`](Self::results), without their piles.
    fn new_sizes(&self) -> impl Iterator<Item = &Expr> {
        self.results(NO_PILE_CHOSEN).map(|(_, result)| result)
    }

    /// The values of `k`, or `None` if its range is not two plain numbers. A move with no `for` has the one value, 0.
    pub fn fixed_each(&self) -> Option<RangeInclusive<i64>> {
        match &self.each {
            Some([first, last]) => Some(first.as_int()?..=last.as_int()?),
            None => Some(0..=0),
        }
    }

    pub fn is_pass(&self) -> bool {
        matches!(self.effect, Effect::Pass)
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.new_sizes().chain(self.each.iter().flatten()).chain(&self.guard)
    }

    pub fn map(&self, mut change: impl FnMut(&Expr) -> Expr) -> Move {
        Move {
            effect: match &self.effect {
                Effect::AnyPile(result) => Effect::AnyPile(change(result)),
                Effect::Whole(results) => Effect::Whole(results.iter().map(&mut change).collect()),
                Effect::Pass => Effect::Pass,
            },
            each: self.each.as_ref().map(|ends| ends.each_ref().map(&mut change)),
            guard: self.guard.as_ref().map(change),
            once: self.once,
            by: self.by,
            text: self.text.clone(),
        }
    }

    /// Splits a move whose result is `p if c else q` into two moves: `p` guarded by `c`, and `q` with no guard.
    /// The move's own guard is left out. `None` if no result is such a choice, or if the move has a `for`.
    pub fn branches(&self) -> Option<[Move; 2]> {
        if self.each.is_some() {
            return None;
        }
        let condition = self.new_sizes().find_map(Expr::choice_condition)?;
        let taken = Move { guard: Some(condition.clone()), ..self.branch(condition, true) };
        Some([taken, self.branch(condition, false)])
    }

    /// The bare effect of the move where `condition` holds, or where it doesn't.
    fn branch(&self, condition: &Expr, holds: bool) -> Move {
        let bare = Move { effect: self.effect.clone(), each: None, guard: None, once: false, by: None, text: None };
        bare.map(|result| match result {
            Expr::If(parts) if parts[0] == *condition => {
                let [_, then, otherwise] = &**parts;
                if holds { then.clone() } else { otherwise.clone() }
            }
            other => other.clone(),
        })
    }

    /// The move's guard, and the conditions that choose between its results.
    pub fn conditions(&self) -> Vec<&Expr> {
        let mut conditions = Vec::new();
        if let Some(guard) = &self.guard {
            conditions.push(guard);
        }
        for result in self.new_sizes() {
            result.visit(&mut |part| {
                if let Some(condition) = part.choice_condition() {
                    conditions.push(condition);
                }
            });
        }
        conditions
    }
}

impl Rules {
    /// The piles by their names: `a`, `b` and `c`.
    pub fn pile_names(&self) -> Vec<Expr> {
        Var::PILES[..self.piles].iter().copied().map(Expr::Var).collect()
    }

    /// Whether `counting: made` is in force. Without `win` the two countings agree.
    pub fn counts_made_moves(&self) -> bool {
        self.win.is_some() && self.counting == Counting::Made
    }

    /// Whether what is allowed depends on the earlier moves.
    pub fn has_memory(&self) -> bool {
        self.no_repeat.is_some() || self.moves.iter().any(|entry| entry.once)
    }

    /// Whether the players have different moves.
    pub fn is_partisan(&self) -> bool {
        self.moves.iter().any(|entry| entry.by.is_some())
    }

    /// Whether the piles alone don't say what is allowed, so that a position needs its [`Memory`].
    pub fn has_state(&self) -> bool {
        self.has_memory() || self.is_partisan()
    }

    /// The bounds of S when its range is not known: S is never negative, except on the plane.
    pub fn bounds_of_unknown(&self) -> Bounds {
        if self.on_plane { Bounds::ANY } else { Bounds::at_least(0) }
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let tests = std::iter::once(&self.end).chain(&self.win).map(|test| &test.when);
        self.moves.iter().flat_map(Move::expressions).chain(tests)
    }

    /// The size of the rules in memory, in units of one term of an expression.
    pub fn terms(&self) -> usize {
        const TERMS_IN_BARE_MOVE: usize = 4;
        TERMS_IN_BARE_MOVE * self.moves.len() + self.expressions().map(Expr::terms).sum::<usize>()
    }

    pub fn map(&self, mut change: impl FnMut(&Expr) -> Expr) -> Rules {
        Rules {
            moves: self.moves.iter().map(|entry| entry.map(&mut change)).collect(),
            end: self.end.map(&mut change),
            win: self.win.as_ref().map(|win| win.map(&mut change)),
            ..*self
        }
    }
}
