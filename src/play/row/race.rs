//! The exam's usual game, on a row: every move is always open and makes a pile larger, and whoever
//! first brings a sum of the piles to a threshold wins. Nothing is left to check but the threshold.
//!
//! Since the last move wins, a win takes 1, 3, 5… plies, and a loss 2, 4, 6…

use super::{ALL, Row, RowStep, first_non_negative_lane};
use crate::rules::Linear;

/// The threshold of such a game, worked out one and two steps ahead.
pub(super) struct Race {
    /// The form that is `>= 0` where the game is over.
    end: Linear,
    /// For each step, the form that is `>= 0` where that step ends the game, without repeats. No term is negative.
    finishes: Vec<Linear>,
    /// The forms that are `>= 0` where the opponent can end the game in reply. Each step in turn has a group of them,
    /// one for each of the `finishes`.
    replies: Vec<Linear>,
}

impl RowStep<'_> {
    /// Whether the step is allowed and changes a pile, and makes none smaller, once every pile has a stone.
    fn always_grows(&self) -> bool {
        let grows = |(pile, result): &(usize, Linear)| result.terms[*pile] >= 1 && result.is_never_negative();
        self.guard.is_none() && !self.results.is_empty() && self.results.iter().all(grows)
    }

    /// The form whose value before the step is that of `form` after it. If the step doubles `a`, then `a + b - 77`
    /// gives `2 * a + b - 77`.
    ///
    /// The arithmetic may wrap, but only for numbers so large that [`Rows::cost`](super::Rows::cost) refuses every row.
    fn seen_before(&self, form: &Linear) -> Linear {
        let mut ahead = *form;
        for (pile, result) in &self.results {
            let weight = form.terms[*pile];
            let plus = |sum: i64, term: i64| sum.wrapping_add(weight.wrapping_mul(term));
            ahead.terms = [0, 1, 2].map(|other| plus(ahead.terms[other], result.terms[other]));
            // The result takes the place of the pile's old size, so that size's own term goes.
            ahead.terms[*pile] = ahead.terms[*pile].wrapping_sub(weight);
            ahead.constant = plus(ahead.constant, result.constant);
        }
        ahead
    }

    #[inline(always)]
    fn taken_from(&self, row: &Row) -> Row {
        let mut next = *row;
        for (pile, form) in &self.results {
            (next.base[*pile], next.slope[*pile]) = row.base_and_slope(form);
        }
        next
    }
}

/// The highest set lane of a mask. `None` if the mask is empty.
#[inline(always)]
fn last_lane(mask: u128) -> Option<u32> {
    mask.checked_ilog2()
}

/// The first lane in `least..=last` where one of `finishes` is `>= 0`, or `last + 1` if there is none.
/// The forms never fall along a row that [`Race::suits`], so all the later lanes are won too.
#[inline(always)]
fn first_won(finishes: &[Linear], row: &Row, least: u32, last: u32) -> u32 {
    let mut earliest = i64::from(last) + 1;
    for finish in finishes {
        let (base, slope) = row.base_and_slope(finish);
        if base + slope * i64::from(least) >= 0 {
            return least;
        }
        // Finding the lane takes a division, which is spared unless this form wins before the earliest lane so far.
        if base + slope * (earliest - 1) >= 0 {
            earliest = first_non_negative_lane(base, slope) as i64;
        }
    }
    earliest as u32
}

impl Race {
    /// The race that the steps make, if they do. The rules must remember nothing, and the last move must win.
    pub fn of(steps: &[RowStep], end: &Linear) -> Option<Self> {
        let do_piles_only_grow = !steps.is_empty() && steps.iter().all(RowStep::always_grows);
        let is_end_a_threshold = end.terms.iter().all(|term| *term >= 0);
        if !do_piles_only_grow || !is_end_a_threshold {
            return None;
        }
        let mut finishes = Vec::with_capacity(steps.len());
        // The strongest move is usually written last, and trying it first spares the others a division.
        for finish in steps.iter().rev().map(|step| step.seen_before(end)) {
            if !finishes.contains(&finish) {
                finishes.push(finish);
            }
        }
        let mut replies = Vec::with_capacity(steps.len() * finishes.len());
        for step in steps {
            replies.extend(finishes.iter().map(|finish| step.seen_before(finish)));
        }
        Some(Self { end: *end, finishes, replies })
    }

    /// Whether each of the game's piles has a stone in the first lane, and none falls along the row.
    #[inline(always)]
    pub fn suits(row: &Row, piles: usize) -> bool {
        (0..3).all(|pile| row.slope[pile] >= 0 && (pile >= piles || row.base[pile] >= 1))
    }

    /// The lanes of `care` where no step ends the game.
    #[inline(always)]
    fn not_won_at_once(&self, row: &Row, care: u128) -> u128 {
        let Some(last) = last_lane(care) else { return 0 };
        let won_from = first_won(&self.finishes, row, care.trailing_zeros(), last);
        care & !ALL.unbounded_shl(won_from)
    }

    /// The lanes of `care` that are won within `plies`, which is 1 or more.
    #[inline(always)]
    pub fn wins(&self, steps: &[RowStep], row: &Row, plies: u32, care: u128) -> u128 {
        let mut not_won = self.not_won_at_once(row, care);
        if plies < 3 {
            return care & !not_won;
        }
        for step in steps {
            if not_won == 0 {
                break;
            }
            not_won &= !self.loses(steps, &step.taken_from(row), plies - 1, not_won);
        }
        care & !not_won
    }

    /// The lanes of `care` where some step leaves the game going, and the opponent a win at once.
    pub fn mistakes(&self, steps: &[RowStep], row: &Row, care: u128) -> u128 {
        let mut mistaken = 0;
        for step in steps {
            let next = step.taken_from(row);
            let going = care & !mistaken & !next.non_negative(&self.end);
            mistaken |= going & !self.not_won_at_once(&next, going);
        }
        mistaken
    }

    /// The lanes of `care` that are lost within `plies`, which is 2 or more.
    #[inline(always)]
    pub fn loses(&self, steps: &[RowStep], row: &Row, plies: u32, care: u128) -> u128 {
        if plies < 4 { self.loses_at_once(row, care) } else { self.loses_later(steps, row, plies, care) }
    }

    /// The lanes of `care` where no step ends the game, and every step lets the opponent end it.
    ///
    /// Most of the time goes here, so the lanes are kept as a range `first..won`, not as a mask. The mover wins at
    /// once from `won` on, and each step's replies can only raise `first`.
    #[inline(always)]
    fn loses_at_once(&self, row: &Row, care: u128) -> u128 {
        let Some(last) = last_lane(care) else { return 0 };
        let mut first = care.trailing_zeros();
        let won = first_won(&self.finishes, row, first, last);
        let mut replies = &self.replies[..];
        while first < won {
            // Each step has as many replies as there are finishes.
            let Some((replies_to_step, others)) = replies.split_at_checked(self.finishes.len()) else {
                // No step is left, so every one has a winning reply in the lanes `first..won`.
                return care & (ALL << first) & (ALL >> (u128::BITS - won));
            };
            first = first_won(replies_to_step, row, first, won - 1);
            replies = others;
        }
        0
    }

    /// The lanes of `care` where no step ends the game, and every step lets the opponent win within `plies - 1`.
    fn loses_later(&self, steps: &[RowStep], row: &Row, plies: u32, care: u128) -> u128 {
        let mut lost = self.not_won_at_once(row, care);
        for step in steps {
            if lost == 0 {
                break;
            }
            lost = self.wins(steps, &step.taken_from(row), plies - 1, lost);
        }
        lost
    }
}
