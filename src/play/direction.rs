//! Which way moves take the piles.

use crate::rules::{Bounds, Expr, Linear, Move, Op, Rules, Truth, Var};

/// What is proved of all the moves of a game. A game that goes one way may be proved to end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// No move makes a pile smaller.
    Growing,
    /// No move makes a pile larger, and none can go below 0.
    Shrinking,
    Mixed,
}

/// The positions with at least `least` in each pile. `pile` rises with the `t` of [`Bounds`], so its size after a move
/// can be compared with its size before.
pub(super) fn with_rising_pile(least: &[i64], pile: usize) -> [Bounds; 3] {
    [0, 1, 2].map(|index| match least.get(index) {
        Some(size) if index == pile => Bounds::rising_from(*size),
        Some(size) => Bounds::at_least(*size),
        None => Bounds::exactly(0),
    })
}

/// Whether `new size op old size` surely holds for every pile after each of the moves, from any position with at least
/// `least` in each pile. With `Op::Ge`, that is whether no move makes a pile smaller.
fn new_size_is_always(moves: &[Move], least: &[i64], unknown: Bounds, op: Op) -> bool {
    for pile in 0..least.len() {
        let piles = with_rising_pile(least, pile);
        for rule in moves {
            for chosen in rule.choices(least.len()) {
                let Some((_, result)) = rule.results(chosen).find(|(changed, _)| *changed == pile) else { continue };
                let size = rule.result_bounds(result, &piles, chosen, unknown);
                if size.compare(op, piles[pile]) != Truth::True {
                    return false;
                }
            }
        }
    }
    true
}

/// Whether the move is proved never to take stones from a pile of 0 or more.
pub fn never_takes(entry: &Move, piles: usize) -> bool {
    new_size_is_always(std::slice::from_ref(entry), &[0; 3][..piles], Bounds::at_least(0), Op::Ge)
}

/// Whether the move is proved never to bring in stones, though it may carry them between piles of 0 or more.
pub fn never_adds_in_all(entry: &Move, piles: usize) -> bool {
    entry.choices(piles).all(|chosen| total_loss(entry, chosen).is_some_and(Linear::is_never_negative))
}

/// The stones that the move takes from all the piles together, if they are a linear form of the piles.
fn total_loss(entry: &Move, chosen: usize) -> Option<Linear> {
    let mut total = Expr::Int(0);
    for (pile, result) in entry.results(chosen) {
        let loss = Expr::binary(Op::Sub, Expr::Var(Var::PILES[pile]), result.on_pile(chosen));
        total = Expr::binary(Op::Add, total, loss);
    }
    // `k` could have any sign, so it may appear only if it cancels out. A form has room for three variables, so `k` is
    // tried in the place of `c`.
    match Linear::over(&total, &[Var::A, Var::B, Var::Each]) {
        Some(form @ Linear { terms: [_, _, 0], .. }) => Some(form),
        _ => Linear::over(&total, &Var::PILES),
    }
}

/// Which way the piles go in plays that start with at least `least` in each.
pub fn direction(rules: &Rules, least: &[i64; 3]) -> Direction {
    let from_least = &least[..rules.piles];
    // Piles that shrink may fall below `least`, so shrinking must be proved for all sizes.
    let from_zero = &[0; 3][..rules.piles];
    if new_size_is_always(&rules.moves, from_least, rules.bounds_of_unknown(), Op::Ge) {
        Direction::Growing
    } else if !rules.on_plane && new_size_is_always(&rules.moves, from_zero, rules.bounds_of_unknown(), Op::Le) {
        Direction::Shrinking
    } else {
        Direction::Mixed
    }
}
