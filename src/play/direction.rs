//! Which way moves take the piles.

use crate::rules::{Bounds, Expr, Linear, Move, Op, Rules, Truth, Var};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// No move makes a pile smaller.
    Growing,
    /// No move makes a pile larger, and none can go below 0.
    Shrinking,
    Mixed,
}

/// The positions with at least `least` in each pile, with `pile` as the unknown.
pub(super) fn along(least: &[i64], pile: usize) -> [Bounds; 3] {
    [0, 1, 2].map(|index| match least.get(index) {
        Some(size) if index == pile => Bounds::rising_from(*size),
        Some(size) => Bounds::at_least(*size),
        None => Bounds::exactly(0),
    })
}

/// Whether after each of the moves each pile surely compares so with what it was.
fn always(moves: &[Move], least: &[i64], unknown: Bounds, op: Op) -> bool {
    (0..least.len()).all(|pile| {
        let piles = along(least, pile);
        let keeps_to = |rule: &Move, chosen| {
            let mut own = rule.results(chosen).filter(|(changed, _)| *changed == pile);
            own.all(|(_, result)| {
                rule.result_bounds(result, &piles, chosen, unknown).compare(op, piles[pile]) == Truth::True
            })
        };
        moves.iter().all(|rule| rule.choices(least.len()).all(|chosen| keeps_to(rule, chosen)))
    })
}

/// Whether the move is proved never to take stones from a pile of 0 or more.
pub fn never_takes(entry: &Move, piles: usize) -> bool {
    always(std::slice::from_ref(entry), &[0; 3][..piles], Bounds::at_least(0), Op::Ge)
}

/// Whether the move is proved never to bring in stones, though it may carry them between piles of 0 or more.
pub fn never_adds_in_all(entry: &Move, piles: usize) -> bool {
    entry.choices(piles).all(|chosen| {
        let gain =
            |(pile, result): (usize, &Expr)| Expr::binary(Op::Sub, Expr::Var(Var::PILES[pile]), result.on_pile(chosen));
        let loss = entry.results(chosen).map(gain).fold(Expr::Int(0), |all, own| Expr::binary(Op::Add, all, own));
        // The loss may not depend on `k`, which could have any sign.
        let [with_each, with_last] = [[Var::A, Var::B, Var::Each], Var::PILES].map(|vars| Linear::over(&loss, &vars));
        with_each.filter(|form| form.terms[2] == 0).or(with_last).is_some_and(Linear::is_never_negative)
    })
}

/// Which way the piles go in plays that start with at least `least` in each.
pub fn direction(rules: &Rules, least: &[i64; 3]) -> Direction {
    if always(&rules.moves, &least[..rules.piles], rules.any_unknown(), Op::Ge) {
        Direction::Growing
    } else if !rules.on_plane && always(&rules.moves, &[0; 3][..rules.piles], rules.any_unknown(), Op::Le) {
        Direction::Shrinking
    } else {
        Direction::Mixed
    }
}
