//! Proofs, from the rules alone, that every play ends.

use crate::limits;
use crate::rules::{Bounds, Expr, Linear, Move, Op, Rules, Truth, Var, env_of};

/// S is taken to be at most this share of a pile that is "large enough".
const UNKNOWN_SHARE: i64 = 1_000;
/// The longest side of the vectors that a token's drift is measured along.
const LONGEST_HEADING: i64 = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// No move makes a pile smaller.
    Growing,
    /// No move makes a pile larger, and none can go below 0.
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

/// Whether the move is proved never to take stones from a pile.
pub fn never_takes(entry: &Move, piles: usize) -> bool {
    always(std::slice::from_ref(entry), &[0; 3][..piles], Bounds::at_least(0), Op::Ge)
}

/// Whether the move is proved never to bring in stones, though it may carry them from pile to pile.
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
        is_over_far_away(rules, &along(&large[..rules.piles], pile))
    };
    match direction(rules, least) {
        Direction::Shrinking => true,
        Direction::Growing => (0..rules.piles).all(ends_once_large),
        Direction::Mixed => rules.on_plane && is_enclosed(rules) && drifts(rules),
    }
}

/// Whatever S is, a pile can outgrow it.
fn is_over_far_away(rules: &Rules, piles: &[Bounds; 3]) -> bool {
    let most = Bounds::rising_from(0).apply(Op::DivDown, Bounds::exactly(UNKNOWN_SHARE));
    rules.end.when.truth(&env_of(piles, 0, rules.any_unknown().up_to(most))) == Truth::True
}

/// Whether play goes on only in a bounded part of the plane.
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
    let shift = |(entry, chosen): (&Move, usize)| {
        let mut shift = [0_i128; 2];
        for (pile, result) in entry.results(chosen) {
            let form = Linear::over(&result.on_pile(chosen), &Var::PILES)?;
            shift[pile] = form.minus(Linear::PILES[pile])?.as_number()?.into();
        }
        Some(shift)
    };
    let repeatable = rules.moves.iter().filter(|entry| !entry.once);
    let steps = repeatable.flat_map(|entry| entry.choices(rules.piles).map(move |chosen| (entry, chosen)));
    let Some(shifts) = steps.map(shift).collect::<Option<Vec<_>>>() else { return false };
    let sides = || (-LONGEST_HEADING..=LONGEST_HEADING).map(i128::from);
    sides().any(|p| sides().any(|q| shifts.iter().all(|[a, b]| p * a + q * b > 0)))
}
