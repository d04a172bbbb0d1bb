//! Proofs, from the rules alone, that every play ends.

use super::direction::{Direction, direction, with_rising_pile};
use crate::limits;
use crate::rules::{Bounds, Linear, Move, NO_PILE_CHOSEN, Op, Rules, Truth, Var, env_of};

/// In a proof that a large pile ends the game, S is taken to be at most the pile's size divided by this.
const UNKNOWN_SHARE: i64 = 1_000;
/// The largest coordinate of the directions that are tried for a token's drift.
const LONGEST_HEADING: i64 = 12;

/// Whether every play is proved to end, from any start with at least `least` in each pile.
///
/// Every move but a pass changes a pile. So a shrinking game must end, and so must a growing one
/// that is over once any pile is large enough.
pub fn surely_ends(rules: &Rules, least: &[i64; 3]) -> bool {
    if rules.moves.iter().all(|rule| rule.once) {
        return true;
    }
    if rules.moves.iter().any(|rule| rule.is_pass() && !rule.once) {
        return false;
    }
    let ends_once_large = |pile| {
        let mut large = *least;
        large[pile] = limits::NUMBER;
        is_over_far_away(rules, &with_rising_pile(&large[..rules.piles], pile))
    };
    match direction(rules, least) {
        Direction::Shrinking => true,
        Direction::Growing => (0..rules.piles).all(ends_once_large),
        // A token that always moves on in one direction must leave any bounded area.
        Direction::Mixed => rules.on_plane && is_enclosed(rules) && drifts(rules),
    }
}

/// Whether the game is surely over in these piles, one of which runs off to infinity. S may be taken to be small
/// beside that pile: S is fixed during a game, so the pile outgrows it.
fn is_over_far_away(rules: &Rules, piles: &[Bounds; 3]) -> bool {
    let largest_unknown = Bounds::rising_from(0).apply(Op::DivDown, Bounds::exactly(UNKNOWN_SHARE));
    let unknown = rules.bounds_of_unknown().up_to(largest_unknown);
    rules.end.when.truth(&env_of(piles, NO_PILE_CHOSEN, unknown)) == Truth::True
}

/// Whether play goes on only in a bounded part of the plane: the game is over far to the right, to the left, above and
/// below, whatever the other coordinate is.
fn is_enclosed(rules: &Rules) -> bool {
    let far = Bounds::rising_from(limits::NUMBER);
    let sides = [far, Bounds::exactly(0).apply(Op::Sub, far)];
    let zero = Bounds::exactly(0);
    sides
        .into_iter()
        .flat_map(|side| [[side, Bounds::ANY, zero], [Bounds::ANY, side, zero]])
        .all(|piles| is_over_far_away(rules, &piles))
}

/// Whether every move shifts the token by a fixed vector, and all of them go the same way along some line.
fn drifts(rules: &Rules) -> bool {
    let mut shifts = Vec::new();
    for entry in rules.moves.iter().filter(|entry| !entry.once) {
        for chosen in entry.choices(rules.piles) {
            let Some(shift) = fixed_shift(entry, chosen) else { return false };
            shifts.push(shift);
        }
    }
    let coordinates = || (-LONGEST_HEADING..=LONGEST_HEADING).map(i128::from);
    // A shift advances along the heading (p, q) if their dot product is positive.
    let all_advance_along = |p: i128, q: i128| shifts.iter().all(|[a, b]| p * a + q * b > 0);
    coordinates().any(|p| coordinates().any(|q| all_advance_along(p, q)))
}

/// The vector by which the move shifts the token, if it is the same everywhere.
fn fixed_shift(entry: &Move, chosen: usize) -> Option<[i128; 2]> {
    let mut shift = [0; 2];
    for (pile, result) in entry.results(chosen) {
        let form = Linear::over(&result.on_pile(chosen), &Var::PILES)?;
        shift[pile] = i128::from(form.minus(Linear::PILES[pile])?.as_number()?);
    }
    Some(shift)
}
