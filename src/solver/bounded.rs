//! The depth-limited search, written once for three kinds of truth value.
//!
//! On one position the answer is a `bool`. On a row of positions it is a bit mask. On an infinite
//! set it is true, false or unknown. The recursion is as deep as the question, not as the game.

use std::ops::{BitAnd, BitOr, ControlFlow, Not};

use crate::Result;

pub trait Logic: Copy + PartialEq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    const FALSE: Self;
}

impl Logic for bool {
    const FALSE: Self = false;
}

impl Logic for u128 {
    const FALSE: Self = 0;
}

/// A claim about a position where play goes on. The numbers are plies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The player to move can force a win.
    Wins(u32),
    /// The opponent can force a win. `Loses(0)` is having no move.
    Loses(u32),
    /// Some move leaves the game going and the opponent winning.
    Mistake(u32),
    /// Some move leaves the game going, the opponent losing, and a reply that loses at once.
    Trap(u32),
    /// Some move ends the game and loses.
    LosingMove,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Query {
    pub goal: Goal,
    /// Searches as a pupil who wrote `any` for `all`.
    pub careless: bool,
}

impl From<Goal> for Query {
    fn from(goal: Goal) -> Self {
        Self { goal, careless: false }
    }
}

pub struct Ending<L> {
    pub over: L,
    /// Meaningful only where `over`.
    pub last_mover_won: L,
}

/// A game seen through one kind of truth value. Each answer need only be right where `care` holds.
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

/// What each [`Goal`] means.
#[inline]
pub fn search<A: Arena>(arena: &A, node: &A::Node, query: Query, care: A::Truth) -> Result<A::Truth> {
    let no = A::Truth::FALSE;
    let deeper =
        |child: &A::Node, goal, care| if care == no { Ok(no) } else { arena.ask(child, Query { goal, ..query }, care) };
    // Whether the opponent, at the child, has won or goes on to win; or, with `Loses`, to lose.
    let opponent = |child: &A::Node, goal, care| {
        let Ending { over, last_mover_won } = arena.ending(child, care)?;
        let settled = if matches!(goal, Goal::Loses(_)) { last_mover_won } else { !last_mover_won };
        let later = if goal == Goal::Wins(0) { no } else { deeper(child, goal, care & !over)? };
        Ok::<_, crate::Error>(over & settled | !over & later)
    };
    match query.goal {
        Goal::Wins(0) => Ok(no),
        Goal::Wins(plies) => any_move(arena, node, care, |child, care| opponent(child, Goal::Loses(plies - 1), care)),
        Goal::Loses(0) => Ok(!any_move(arena, node, care, |_, _| Ok(!no))?),
        Goal::Loses(plies) if query.careless => {
            let helps = any_move(arena, node, care, |child, care| opponent(child, Goal::Wins(plies - 1), care))?;
            Ok(helps | deeper(node, Goal::Loses(0), care & !helps)?)
        }
        Goal::Loses(plies) => {
            Ok(!any_move(arena, node, care, |child, care| Ok(!opponent(child, Goal::Wins(plies - 1), care)?))?)
        }
        Goal::Mistake(plies) => any_move(arena, node, care, |child, care| {
            let going = !arena.ending(child, care)?.over;
            Ok(going & deeper(child, Goal::Wins(plies), care & going)?)
        }),
        Goal::Trap(plies) => any_move(arena, node, care, |child, care| {
            let going = !arena.ending(child, care)?.over;
            let tempting = going & deeper(child, Goal::LosingMove, care & going)?;
            Ok(tempting & deeper(child, Goal::Loses(plies), care & tempting)?)
        }),
        Goal::LosingMove => any_move(arena, node, care, |child, care| opponent(child, Goal::Wins(0), care)),
    }
}

#[inline]
fn any_move<A: Arena>(
    arena: &A,
    node: &A::Node,
    care: A::Truth,
    mut test: impl FnMut(&A::Node, A::Truth) -> Result<A::Truth>,
) -> Result<A::Truth> {
    let mut found = A::Truth::FALSE;
    arena.each_move(node, care, |child, legal| {
        let open = care & legal & !found;
        if open != A::Truth::FALSE {
            found = found | legal & test(child, open)?;
        }
        Ok(if care & !found == A::Truth::FALSE { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    Ok(found)
}
