//! The group of each start along a row, asked of the solver a group at a time.

use super::group::{Analyst, Group};
use super::starts::fitting;
use super::stretch::Stretch;
use crate::Result;
use crate::question::{Condition, Player, Range, Scan, Starts};
use crate::rules::Expr;

/// The group of each start of a single unknown, over `span`.
pub fn classify(analyst: &Analyst, piles: &[Expr], span: Stretch) -> Result<Vec<Group>> {
    let starts = Starts::new(analyst.rules(), piles, Some(Range { first: span.first, last: Some(span.last) }));
    let scan = Scan::new(analyst.engine, starts);
    let mut groups = vec![Group::Over; (span.last - span.first + 1) as usize];
    // The broad groups are marked first, and the narrower ones over them.
    let mut mark = |conditions: &[(Group, Condition)]| -> Result<()> {
        for (group, when) in conditions {
            for s in fitting(&scan, when)?.values {
                groups[(s - span.first) as usize] = *group;
            }
        }
        Ok(())
    };
    mark(&[(Group::Later, game_goes_on())])?;
    if analyst.unlimited {
        match mark(&conditions_of_any_depth()) {
            Err(error) if error.is_beyond_solver() => {}
            marked => marked?,
        }
    }
    mark(&analyst.conditions())?;
    Ok(groups)
}

/// A condition that every start fits, since a scan passes over those where the game is over.
fn game_goes_on() -> Condition {
    let at_once = Condition::WinsIn(Player::Petya, 1);
    Condition::Or(Box::new([at_once.clone(), at_once.negated()]))
}

fn conditions_of_any_depth() -> [(Group, Condition); 3] {
    let petya = Condition::WinsAny(Player::Petya);
    let vanya = Condition::WinsAny(Player::Vanya);
    let neither = petya.clone().negated().and(vanya.clone().negated());
    [(Group::Win { moves: None }, petya), (Group::Loss { moves: None }, vanya), (Group::Draw, neither)]
}
