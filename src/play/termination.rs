//! Proofs, from the rules alone, that every play ends.

use crate::limits;
use crate::rules::{Bounds, Move, Op, Rules, Truth, env_of};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// No move makes a pile smaller.
    Growing,
    /// No move makes a pile larger.
    Shrinking,
    Mixed,
}

/// The positions with at least `least` in each pile, with `pile` as the unknown.
fn along(least: &[i64], pile: usize) -> [Bounds; 3] {
    [0, 1, 2].map(|index| match least.get(index) {
        Some(size) if index == pile => Bounds::rising_from(*size),
        Some(size) => Bounds::at_least(*size),
        None => Bounds::exactly(0),
    })
}

/// Whether after each of the moves each pile surely compares so with what it was.
fn always(moves: &[Move], least: &[i64], op: Op) -> bool {
    (0..least.len()).all(|pile| {
        let piles = along(least, pile);
        let keeps_to = |rule: &Move, chosen| {
            let mut own = rule.results(chosen).filter(|(changed, _)| *changed == pile);
            own.all(|(_, result)| rule.result_bounds(result, &piles, chosen).compare(op, piles[pile]) == Truth::True)
        };
        moves.iter().all(|rule| rule.choices(least.len()).all(|chosen| keeps_to(rule, chosen)))
    })
}

/// Whether the move is proved never to make a pile smaller.
pub fn never_takes(entry: &Move, piles: usize) -> bool {
    always(std::slice::from_ref(entry), &[0; 3][..piles], Op::Ge)
}

/// Which way the piles go in plays that start with at least `least` in each.
pub fn direction(rules: &Rules, least: &[i64; 3]) -> Direction {
    if always(&rules.moves, &least[..rules.piles], Op::Ge) {
        Direction::Growing
    } else if always(&rules.moves, &[0; 3][..rules.piles], Op::Le) {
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
            rules.end.when.truth(&env_of(&along(&large[..rules.piles], pile), 0)) == Truth::True
        }),
        Direction::Mixed => false,
    }
}
