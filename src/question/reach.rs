//! An ending that the moves can never meet, as when its sign is the wrong way round.

use super::Problem;
use crate::message::Message;
use crate::play::{Direction, direction};
use crate::rules::{Expr, Op, Position, Var};

/// Every move takes the piles farther from the ending: they only grow and it needs them small, or the other way round.
#[derive(Debug, Clone)]
pub struct EndingOutOfReach {
    pub do_piles_grow: bool,
    /// The ending with its signs turned round.
    pub mended: Expr,
}

impl EndingOutOfReach {
    pub fn reason(&self) -> Message {
        if self.do_piles_grow { Message::GrowsAwayFromEnding } else { Message::ShrinksAwayFromEnding }
    }
}

impl Problem {
    pub(crate) fn ending_out_of_reach(&self) -> Option<EndingOutOfReach> {
        let rules = &self.rules;
        if rules.on_plane {
            return None;
        }
        let (do_piles_grow, wrong_signs) = match direction(rules, &self.least_piles()) {
            Direction::Growing => (true, [Op::Le, Op::Lt]),
            Direction::Shrinking => (false, [Op::Ge, Op::Gt]),
            Direction::Mixed => return None,
        };
        // An ending that even empty piles don't meet, such as `a < 0`, is written on purpose, for a game that only a
        // lack of moves ends.
        if do_piles_grow && !rules.has_unknown && !rules.is_over(&Position::new([0; 3])).ok()? {
            return None;
        }
        Some(EndingOutOfReach { do_piles_grow, mended: turned_round(&rules.end.when, wrong_signs)? })
    }
}

/// The condition with its signs turned round. `None` unless each comparison in it has one of `signs`, with something
/// that grows with the piles on its left and no pile on its right.
fn turned_round(condition: &Expr, signs: [Op; 2]) -> Option<Expr> {
    let Expr::Binary(op, sides) = condition else { return None };
    let [left, right] = &**sides;
    if matches!(op, Op::And | Op::Or) {
        return Some(Expr::binary(*op, turned_round(left, signs)?, turned_round(right, signs)?));
    }
    let has_pile = |side: &Expr| Var::PILES.iter().any(|pile| side.mentions(*pile));
    let is_wrong_way_round = signs.contains(op) && has_pile(left) && grows_with_piles(left) && !has_pile(right);
    is_wrong_way_round.then(|| Expr::binary(op.mirrored(), left.clone(), right.clone()))
}

/// Whether the measure surely never falls as the piles grow, like `a + 2 * b`. A constant of 0 or more passes too.
fn grows_with_piles(measure: &Expr) -> bool {
    match measure {
        Expr::Int(number) => *number >= 0,
        Expr::Var(_) => true,
        Expr::Binary(Op::Add | Op::Mul | Op::Min | Op::Max, sides) => sides.iter().all(grows_with_piles),
        _ => false,
    }
}
