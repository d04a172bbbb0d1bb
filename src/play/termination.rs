//! Proofs, from the rules alone, that every play ends.

use super::Region;
use crate::limits;
use crate::rules::{Bounds, Move, Op, Rules, Truth};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// No move makes a pile smaller.
    Growing,
    /// No move makes a pile larger.
    Shrinking,
    Mixed,
}

/// The positions with at least `least` in each pile, with `pile` as the unknown.
fn along(rules: &Rules, least: &[i64; 3], pile: usize) -> Region {
    Region::new(
        rules,
        |index| if index == pile { Bounds::rising_from(least[pile]) } else { Bounds::at_least(least[index]) },
    )
}

/// Whether each pile's new size surely compares so with its old one.
fn always(rules: &Rules, least: &[i64; 3], op: Op) -> bool {
    (0..rules.piles).all(|pile| {
        let region = along(rules, least, pile);
        let keeps_to = |rule: &Move, chosen| {
            rule.results(chosen).filter(|(changed, _)| *changed == pile).all(|(_, result)| {
                rule.result_bounds(result, &region.piles, chosen).compare(op, region.piles[pile]) == Truth::True
            })
        };
        rules.moves.iter().all(|rule| rule.choices(rules.piles).all(|chosen| keeps_to(rule, chosen)))
    })
}

/// Which way the piles go in plays that start with at least `least` in each.
pub fn direction(rules: &Rules, least: &[i64; 3]) -> Direction {
    if always(rules, least, Op::Ge) {
        Direction::Growing
    } else if always(rules, &[0; 3], Op::Le) {
        Direction::Shrinking
    } else {
        Direction::Mixed
    }
}

/// Every move but a pass changes a pile. So a shrinking game must end, and so must a growing one
/// that is over once any pile is large enough.
pub fn surely_ends(rules: &Rules, least: &[i64; 3]) -> bool {
    if rules.moves.iter().all(|rule| rule.once) {
        return true;
    }
    if rules.moves.iter().any(|rule| rule.is_pass() && !rule.once) {
        return false;
    }
    match direction(rules, least) {
        Direction::Shrinking => true,
        Direction::Growing => (0..rules.piles).all(|pile| {
            let mut large = *least;
            large[pile] = limits::NUMBER;
            along(rules, &large, pile).test(&rules.end.when) == Truth::True
        }),
        Direction::Mixed => false,
    }
}
