//! Sets of whole numbers as they are written by hand: rays and segments.

use serde::Serialize;

use crate::rules::{Env, Expr, Op};

/// Past this, a value of S counts as no bound at all.
const FAR: i64 = 1_000_000_000;

/// A set of whole numbers, as the first and the last of each of its parts: what an inequality solves to.
///
/// The parts ascend, and are apart from each other. `i64::MIN` and `i64::MAX` stand for open ends.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Intervals(Vec<(i64, i64)>);

impl Intervals {
    pub fn all() -> Self {
        Self(vec![(i64::MIN, i64::MAX)])
    }

    /// The numbers that stand in this relation to `bound`.
    pub fn compared(op: Op, bound: i64) -> Option<Self> {
        Some(Self(vec![match op {
            Op::Ge => (bound, i64::MAX),
            Op::Gt => (bound.checked_add(1)?, i64::MAX),
            Op::Le => (i64::MIN, bound),
            Op::Lt => (i64::MIN, bound.checked_sub(1)?),
            Op::Eq => (bound, bound),
            _ => return None,
        }]))
    }

    pub fn contains(&self, value: i64) -> bool {
        self.0.iter().any(|(first, last)| (*first..=*last).contains(&value))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The parts of the set that are wanted, each whole.
    pub fn only_parts(&self, is_wanted: impl Fn(&Self) -> bool) -> Self {
        Self(self.0.iter().copied().filter(|part| is_wanted(&Self(vec![*part]))).collect())
    }

    /// The greatest end of a part, apart from an open upper end. It is `i64::MIN` for the set of all numbers.
    pub fn greatest_bound(&self) -> Option<i64> {
        self.0.iter().flat_map(|(first, last)| [*first, *last]).filter(|end| *end != i64::MAX).max()
    }

    fn merged(mut parts: Vec<(i64, i64)>) -> Self {
        parts.sort_unstable();
        let mut merged: Vec<(i64, i64)> = Vec::new();
        for (first, last) in parts {
            match merged.last_mut() {
                Some((_, kept_last)) if first <= kept_last.saturating_add(1) => *kept_last = last.max(*kept_last),
                _ => merged.push((first, last)),
            }
        }
        Self(merged)
    }

    pub fn complement(&self) -> Self {
        let mut gaps = Vec::new();
        // Checked arithmetic gives `None` past an open end, where there is no gap.
        let mut gap_first = Some(i64::MIN);
        for (first, last) in &self.0 {
            if let Some(gap) = gap_first.zip(first.checked_sub(1)) {
                gaps.push(gap);
            }
            gap_first = last.checked_add(1);
        }
        if let Some(first) = gap_first {
            gaps.push((first, i64::MAX));
        }
        Self(gaps)
    }

    pub fn union(&self, other: &Self) -> Self {
        Self::merged([&self.0[..], &other.0].concat())
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.complement().union(other).complement()
    }

    pub fn intersection(&self, other: &Self) -> Self {
        self.minus(&other.complement())
    }

    /// The values of S, from `least` on, for which a monotone expression lies in the set.
    /// A stretch that begins at `least` is open on that side. For `2 * S`, the set 10..=15 gives 5..=7.
    pub fn preimage(&self, expr: &Expr, least: i64) -> Self {
        let mut parts = Vec::new();
        for (first, last) in &self.0 {
            let from = first_above(expr, first.saturating_sub(1), least);
            let past = first_above(expr, *last, least);
            if from < past {
                let first = if from == least { i64::MIN } else { from };
                let last = if past == FAR { i64::MAX } else { past - 1 };
                parts.push((first, last));
            }
        }
        Self::merged(parts)
    }
}

/// The first S from `least` on at which a monotone expression is above `bound`, or else [`FAR`].
fn first_above(expr: &Expr, bound: i64, least: i64) -> i64 {
    let mut low = least;
    let mut high = FAR;
    while low < high {
        let middle = low.midpoint(high);
        // S is the expression's only variable, so every variable may be given its value.
        let env: Env<i64> = [middle; _];
        // A monotone expression can overflow only upwards.
        if expr.eval(&env).unwrap_or(i64::MAX) > bound {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

/// A list of `first` and `last`, with null for an open end.
impl Serialize for Intervals {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Ends {
            first: Option<i64>,
            last: Option<i64>,
        }
        let end = |end: i64| (end != i64::MIN && end != i64::MAX).then_some(end);
        out.collect_seq(self.0.iter().map(|(first, last)| Ends { first: end(*first), last: end(*last) }))
    }
}
