//! The starts that a picture of the groups ranges over.

use crate::play::{Direction, direction};
use crate::question::{Problem, Range, Starts};
use crate::rules::{Expr, Rules, Var};

/// How far a picture goes from a start that has no unknown.
const BELOW: i64 = 4_000;
const AROUND: i64 = 20;
/// Starts that are further apart than this don't share a picture.
const NEAR: u64 = 200;

/// Those of a question. If it is about one start, S takes the place of the last pile.
pub struct Charted {
    piles: Vec<Expr>,
    range: Option<Range>,
    /// The size that S stands in for.
    pub own: Option<i64>,
}

impl Charted {
    pub fn of(rules: &Rules, starts: Starts) -> Self {
        let mut piles = starts.piles.to_vec();
        let Ok(Some(start)) = starts.only_position() else { return Self { piles, range: starts.range, own: None } };
        let size = start.piles[rules.piles - 1];
        piles[rules.piles - 1] = Expr::Var(Var::S);
        let (first, last) = match direction(rules, &start.piles) {
            Direction::Growing => (size, None),
            Direction::Shrinking => (size - BELOW, Some(size)),
            Direction::Mixed => (size - AROUND, Some(size + AROUND)),
        };
        Self {
            piles,
            range: Some(Range { first: if rules.on_plane { first } else { first.max(0) }, last }),
            own: Some(size),
        }
    }

    /// The same with a few earlier positions, and with the problem's other starts that differ only in the last pile.
    pub fn widened(mut self, problem: &Problem) -> Self {
        let (Some(range), Some(own)) = (&mut self.range, self.own) else { return self };
        let known = &self.piles[..self.piles.len() - 1];
        let alike =
            problem.all_starts().into_iter().filter(|starts| starts.is_fixed() && starts.piles.starts_with(known));
        let sizes = alike.filter_map(|starts| starts.piles.last()?.as_int()).filter(|size| size.abs_diff(own) <= NEAR);
        let earlier = if range.last.is_none() { (own - AROUND).max(own.min(1)) } else { own };
        for size in sizes.chain([earlier]) {
            (range.first, range.last) = (range.first.min(size), range.last.map(|last| last.max(size)));
        }
        self
    }

    pub fn starts(&self, rules: &Rules) -> Starts<'_> {
        Starts::new(rules, &self.piles, self.range)
    }
}
