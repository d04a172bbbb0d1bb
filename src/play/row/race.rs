//! The exam's usual game, on a row: every move is always open and makes a pile larger, and whoever
//! first brings a sum of the piles to a threshold wins. Nothing is left to check but the threshold.

use smallvec::SmallVec;

use super::{ALL, Row, RowStep};
use crate::rules::Linear;

pub(super) struct Race {
    end: Linear,
    /// The forms that are `>= 0` where some step ends the game. No term of theirs is negative.
    finishes: SmallVec<[Linear; 6]>,
}

impl RowStep<'_> {
    /// Whether it is allowed and changes a pile, and makes none smaller, once every pile has a stone.
    fn always_grows(&self) -> bool {
        let grows = |(pile, result): &(usize, Linear)| result.terms[*pile] >= 1 && result.is_never_negative();
        self.guard.is_none() && !self.results.is_empty() && self.results.iter().all(grows)
    }

    fn finish(&self, end: &Linear) -> Option<Linear> {
        self.results.iter().try_fold(*end, |form, (pile, result)| {
            form.minus(Linear::PILES[*pile].minus(*result)?.times(end.terms[*pile])?)
        })
    }

    #[inline(always)]
    fn taken_from(&self, row: &Row) -> Row {
        let mut next = *row;
        for (pile, form) in &self.results {
            (next.base[*pile], next.slope[*pile]) = row.along(form);
        }
        next
    }
}

impl Race {
    /// For rules that remember nothing, and in which the last move wins.
    pub fn of(steps: &[RowStep], end: &Linear) -> Option<Self> {
        let mut finishes = SmallVec::new();
        // The strongest move is usually written last, and trying it first spares the others a division.
        for step in steps.iter().rev() {
            let finish = step.always_grows().then(|| step.finish(end))??;
            finishes.extend((!finishes.contains(&finish)).then_some(finish));
        }
        end.terms.iter().all(|term| *term >= 0).then_some(Self { end: *end, finishes })
    }

    /// Whether every one of the game's piles has a stone all along the row.
    #[inline(always)]
    pub fn suits(row: &Row, piles: usize) -> bool {
        (0..3).all(|pile| row.slope[pile] >= 0 && (pile >= piles || row.base[pile] >= 1))
    }

    /// The first lane from `least` to `last` where some step ends the game, or else the one after them.
    #[inline(always)]
    fn first_won(&self, row: &Row, least: u32, last: u32) -> u32 {
        let mut first = i64::from(last) + 1;
        for finish in &self.finishes {
            let (base, slope) = row.along(finish);
            if base + slope * i64::from(least) >= 0 {
                return least;
            } else if base + slope * (first - 1) >= 0 {
                first = ((slope - 1 - base) as u64 / slope as u64) as i64;
            }
        }
        first as u32
    }

    /// The lanes of `care` where no step ends the game.
    #[inline(always)]
    fn undecided(&self, row: &Row, care: u128) -> u128 {
        let Some(last) = care.checked_ilog2() else { return 0 };
        care & !ALL.unbounded_shl(self.first_won(row, care.trailing_zeros(), last))
    }

    /// The lanes of `care` that are won within `plies`, which is 1 or more.
    #[inline(always)]
    pub fn wins(&self, steps: &[RowStep], row: &Row, plies: u32, care: u128) -> u128 {
        let mut open = self.undecided(row, care);
        for step in if plies < 3 { &[] } else { steps } {
            if open == 0 {
                break;
            }
            open &= !self.loses(steps, &step.taken_from(row), plies - 1, open);
        }
        care & !open
    }

    /// The lanes of `care` where some step leaves the game going, and the opponent a win at once.
    pub fn mistakes(&self, steps: &[RowStep], row: &Row, care: u128) -> u128 {
        steps.iter().fold(0, |found, step| {
            let next = step.taken_from(row);
            let going = care & !found & !next.non_negative(&self.end);
            found | going & !self.undecided(&next, going)
        })
    }

    /// The lanes of `care` that are lost within `plies`, which is 2 or more.
    pub fn loses(&self, steps: &[RowStep], row: &Row, plies: u32, care: u128) -> u128 {
        let mut lost = self.undecided(row, care);
        if plies < 4 && lost != 0 {
            // Most of the time goes here, where a lane's number can stand for all the lanes from it on.
            let (mut first, last) = (lost.trailing_zeros(), lost.ilog2());
            let is_lost = steps.iter().all(|step| {
                first = self.first_won(&step.taken_from(row), first, last);
                first <= last
            });
            return if is_lost { lost & ALL << first } else { 0 };
        }
        for step in steps {
            if lost == 0 {
                break;
            }
            lost = self.wins(steps, &step.taken_from(row), plies - 1, lost);
        }
        lost
    }
}
