//! The starts that a picture of the groups ranges over.

use crate::play::{Direction, direction};
use crate::question::{Problem, Range, Starts};
use crate::rules::{Expr, Rules, Var};

/// How far a picture goes below a start that has no unknown, where piles shrink.
const BELOW: i64 = 4_000;
/// How far a picture goes to each side of such a start where piles change both ways, and below it where they grow.
const AROUND: i64 = 20;
/// Starts that are further apart than this don't share a picture.
const NEAR: u64 = 200;

/// The starts of a question, as a range to draw.
/// If the question is about one start, S takes the place of its last pile.
pub struct Charted {
    piles: Vec<Expr>,
    range: Option<Range>,
    /// The size of the last pile, if S has taken its place.
    pub replaced_size: Option<i64>,
}

impl Charted {
    pub fn of(rules: &Rules, starts: Starts) -> Self {
        let mut piles = starts.piles.to_vec();
        let Ok(Some(start)) = starts.only_position() else {
            return Self { piles, range: starts.range, replaced_size: None };
        };
        let size = start.piles[rules.piles - 1];
        piles[rules.piles - 1] = Expr::Var(Var::S);
        let (first, last) = match direction(rules, &start.piles) {
            Direction::Growing => (size, None),
            Direction::Shrinking => (size - BELOW, Some(size)),
            Direction::Mixed => (size - AROUND, Some(size + AROUND)),
        };
        let first = if rules.on_plane { first } else { first.max(0) };
        Self { piles, range: Some(Range { first, last }), replaced_size: Some(size) }
    }

    /// Adds a few earlier positions, and the problem's other starts that differ only in the last pile.
    pub fn widened(mut self, problem: &Problem) -> Self {
        let Some(replaced) = self.replaced_size else { return self };
        let Some(range) = &mut self.range else { return self };
        let other_piles = &self.piles[..self.piles.len() - 1];
        let fixed = problem.all_starts().into_iter().filter(|starts| starts.is_fixed());
        let alike = fixed.filter(|starts| starts.piles.starts_with(other_piles));
        let sizes = alike.filter_map(|starts| starts.piles.last()?.as_int());
        let near = sizes.filter(|size| size.abs_diff(replaced) <= NEAR);
        // Where piles grow the range is open above, and it is extended downwards too, though not past one stone.
        let lowest = replaced.min(1);
        let earlier = if range.last.is_none() { (replaced - AROUND).max(lowest) } else { replaced };
        for size in near.chain([earlier]) {
            range.first = range.first.min(size);
            range.last = range.last.map(|last| last.max(size));
        }
        self
    }

    pub fn starts(&self, rules: &Rules) -> Starts<'_> {
        Starts::new(rules, &self.piles, self.range)
    }
}
