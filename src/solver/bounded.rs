//! The depth-limited search, written once for any kind of truth value.
//!
//! On one position the answer is a `bool`. On a row of positions it is a bit mask, and on all the sizes of a pile
//! a set. On a region it is true, false or unknown. The recursion is as deep as the question, not as the game.

use std::ops::{BitAnd, BitOr, ControlFlow, Not};

use crate::Result;

/// A truth value, with *and*, *or* and *not*.
pub trait Logic: Copy + PartialEq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    const FALSE: Self;
}

impl Logic for bool {
    const FALSE: Self = false;
}

impl Logic for u128 {
    const FALSE: Self = 0;
}

/// A claim about a position where play goes on. A number is the most plies that the win may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The player to move can force a win.
    Wins(u32),
    /// The opponent can force a win. `Loses(0)` is having no move.
    Loses(u32),
    /// Some move leaves the game going and the opponent winning.
    Mistake(u32),
    /// Some move leaves the game going and the opponent losing, and the opponent then has a move that loses at once.
    Trap(u32),
    /// Some move ends the game and loses.
    LosingMove,
    Line(Line),
}

/// One play: each ply but the last leaves the game going, and the last wins it for whoever makes it.
/// `line(some, every, some)` has 3 plies and `every` is `0b010`: after some move and every reply, some move wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Line {
    /// At least one.
    pub plies: u8,
    /// A bit for each ply, the lowest for the first. If it is set, the rest of the line must be playable after every
    /// move at that ply, and not just after some move.
    pub every: u32,
}

impl Line {
    /// Whether the first ply is about every move.
    pub fn needs_every(self) -> bool {
        self.every & 1 == 1
    }

    /// What follows the first ply, if anything does.
    pub fn rest(self) -> Option<Line> {
        (self.plies > 1).then(|| Line { plies: self.plies - 1, every: self.every >> 1 })
    }

    /// For each ply, whether it is about every move.
    pub fn each_ply(self) -> impl Iterator<Item = bool> {
        std::iter::successors(Some(self), |line| line.rest()).map(Line::needs_every)
    }
}

impl Goal {
    /// A player who has no move loses in no plies.
    pub const HAS_NO_MOVE: Goal = Goal::Loses(0);

    /// How many plies the goal looks ahead.
    pub fn plies(self) -> u32 {
        match self {
            Goal::Wins(plies) | Goal::Loses(plies) => plies,
            Goal::Mistake(plies) | Goal::Trap(plies) => plies + 1,
            Goal::LosingMove => 1,
            Goal::Line(line) => line.plies.into(),
        }
    }
}

/// A goal, and the way to search for it. Arenas remember their answers by it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Query {
    pub goal: Goal,
    /// Searches as a pupil who wrote `any` for `all`.
    pub careless: bool,
}

/// The query that searches for the goal rightly, and not as the careless pupil does.
impl From<Goal> for Query {
    fn from(goal: Goal) -> Self {
        Self { goal, careless: false }
    }
}

/// Where the game is over, and who has won there.
pub struct Ending<L> {
    pub over: L,
    /// Meaningful only where `over`.
    pub last_mover_won: L,
}

/// A game seen through one kind of truth value. A node stands for one position or for many, and a truth value says
/// at which of them something holds.
///
/// `care` marks the positions that the caller needs. An answer may be anything at the others, which saves work.
pub trait Arena: Sized {
    type Node;
    type Truth: Logic;

    /// Visits each move with the node that it leads to and where it is legal.
    fn each_move(
        &self,
        node: &Self::Node,
        care: Self::Truth,
        visit: impl FnMut(&Self::Node, Self::Truth) -> Result<ControlFlow<()>>,
    ) -> Result<()>;

    fn ending(&self, node: &Self::Node, care: Self::Truth) -> Result<Ending<Self::Truth>>;

    /// Answers a query. An arena overrides this to remember answers or to split a node into cases.
    fn ask(&self, node: &Self::Node, query: Query, care: Self::Truth) -> Result<Self::Truth> {
        search(self, node, query, care)
    }
}

/// Answers a query by trying the moves from `node`. This is the definition of each [`Goal`].
#[inline]
pub fn search<A: Arena>(arena: &A, node: &A::Node, query: Query, care: A::Truth) -> Result<A::Truth> {
    let nowhere = A::Truth::FALSE;
    let everywhere = !nowhere;
    let next = NextPlayer { arena, careless: query.careless };
    match query.goal {
        Goal::Wins(0) => Ok(nowhere),
        Goal::Wins(plies) => any_move(arena, node, care, |child, care| next.loses(child, plies - 1, care)),
        Goal::HAS_NO_MOVE => Ok(!any_move(arena, node, care, |_, _| Ok(everywhere))?),
        Goal::Loses(plies) if query.careless => {
            // The careless pupil calls a position lost if some move, and not every move, lets the opponent win.
            let helps = any_move(arena, node, care, |child, care| next.wins(child, plies - 1, care))?;
            Ok(helps | next.ask(node, Goal::HAS_NO_MOVE, care & !helps)?)
        }
        Goal::Loses(plies) => {
            let escapes = any_move(arena, node, care, |child, care| Ok(!next.wins(child, plies - 1, care)?))?;
            Ok(!escapes)
        }
        Goal::Mistake(plies) => any_move(arena, node, care, |child, care| {
            let going = !arena.ending(child, care)?.over;
            Ok(going & next.ask(child, Goal::Wins(plies), care & going)?)
        }),
        Goal::Trap(plies) => any_move(arena, node, care, |child, care| {
            let going = !arena.ending(child, care)?.over;
            let tempting = going & next.ask(child, Goal::LosingMove, care & going)?;
            Ok(tempting & next.ask(child, Goal::Loses(plies), care & tempting)?)
        }),
        // The opponent wins in no plies only where the move has ended the game and lost.
        Goal::LosingMove => any_move(arena, node, care, |child, care| next.wins(child, 0, care)),
        Goal::Line(line) if query.careless || !line.needs_every() => {
            any_move(arena, node, care, |child, care| next.follows(child, line.rest(), care))
        }
        Goal::Line(line) => {
            let all = !any_move(arena, node, care, |child, care| Ok(!next.follows(child, line.rest(), care)?))?;
            // `all` is also true where there is no move, and no line can be played from there.
            Ok(all & !next.ask(node, Goal::HAS_NO_MOVE, care & all)?)
        }
    }
}

/// Questions about the player who moves next, at a node where the game may be over.
struct NextPlayer<'a, A> {
    arena: &'a A,
    careless: bool,
}

impl<A: Arena> NextPlayer<'_, A> {
    #[inline(always)]
    fn ask(&self, node: &A::Node, goal: Goal, care: A::Truth) -> Result<A::Truth> {
        if care == A::Truth::FALSE || goal == Goal::Wins(0) {
            return Ok(A::Truth::FALSE);
        }
        self.arena.ask(node, Query { goal, careless: self.careless }, care)
    }

    /// Whether the `rest` of a line can be played from here. If nothing is left, whether the move that led here won.
    fn follows(&self, node: &A::Node, rest: Option<Line>, care: A::Truth) -> Result<A::Truth> {
        let Some(rest) = rest else { return self.loses(node, 0, care) };
        let going = !self.arena.ending(node, care)?.over;
        Ok(going & self.ask(node, Goal::Line(rest), care & going)?)
    }

    /// Where the player wins within `plies`, or has won already because the move that led here lost.
    #[inline(always)]
    fn wins(&self, node: &A::Node, plies: u32, care: A::Truth) -> Result<A::Truth> {
        let Ending { over, last_mover_won } = self.arena.ending(node, care)?;
        Ok((over & !last_mover_won) | (!over & self.ask(node, Goal::Wins(plies), care & !over)?))
    }

    /// Where the player loses within `plies`, or has lost already because the move that led here won.
    #[inline(always)]
    fn loses(&self, node: &A::Node, plies: u32, care: A::Truth) -> Result<A::Truth> {
        let Ending { over, last_mover_won } = self.arena.ending(node, care)?;
        Ok((over & last_mover_won) | (!over & self.ask(node, Goal::Loses(plies), care & !over)?))
    }
}

/// Where some legal move passes `test`. The moves are tried only until all of `care` is settled.
#[inline(always)]
fn any_move<A: Arena>(
    arena: &A,
    node: &A::Node,
    care: A::Truth,
    mut test: impl FnMut(&A::Node, A::Truth) -> Result<A::Truth>,
) -> Result<A::Truth> {
    let mut found = A::Truth::FALSE;
    arena.each_move(node, care, |child, legal| {
        let unsettled = care & legal & !found;
        if unsettled != A::Truth::FALSE {
            found = found | (legal & test(child, unsettled)?);
        }
        if care & !found == A::Truth::FALSE {
            return Ok(ControlFlow::Break(()));
        }
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(found)
}
