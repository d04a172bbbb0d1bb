//! Sets of sizes of a pile, finite or not, as a few spans.

use std::cell::RefCell;
use std::ops::{BitAnd, BitOr, Not};

use super::ramp::Ramp;
use crate::solver::bounded::Logic;

/// Within a span membership repeats with this period, which the usual divisors of guards divide.
pub const PERIOD: i64 = 60;
/// The pattern that has every remainder.
const FULL: u64 = (1 << PERIOD) - 1;
/// The pattern that has none.
const EMPTY: u64 = 0;
/// The search by spans is given up once its pool holds more than this.
const MOST_SPANS: usize = 200_000;

/// A stretch of sizes with one pattern of members. A span ends where the next span of its set begins.
/// A set's first span is from 0, and its last runs on for ever. So the even sizes from 10 on are two spans: one from 0
/// that is empty, and one from 10 with every other bit set.
#[derive(Clone, Copy)]
struct Span {
    from: i64,
    /// A bit for each remainder modulo [`PERIOD`].
    pattern: u64,
}

/// Holds the spans of many sets. A set only points into the pool, so it is `Copy`, as the search's truth values must
/// be.
pub struct Pool(RefCell<Vec<Span>>);

/// A set without its reference to the pool: the `count` spans from index `start`. With no spans the set is empty,
/// or has every size if it is inverted.
#[derive(Clone, Copy, PartialEq)]
pub struct Stored {
    start: u32,
    count: u32,
    /// [`FULL`] if the set is the complement of its spans, and 0 if not.
    inversion: u64,
}

/// A set of sizes of the free pile: the truth value of [`Spans`](super::Spans).
#[derive(Clone, Copy)]
pub struct Set<'p> {
    /// `None` for the sets made by [`Set::everywhere`], which have no spans.
    pool: Option<&'p Pool>,
    pub stored: Stored,
}

impl Stored {
    fn span(self, spans: &[Span], index: u32) -> Span {
        let span = spans[(self.start + index) as usize];
        Span { pattern: span.pattern ^ self.inversion, ..span }
    }

    /// Where the span after this one begins.
    fn end(self, spans: &[Span], index: u32) -> Option<i64> {
        (index + 1 < self.count).then(|| self.span(spans, index + 1).from)
    }
}

/// Appends a set to the pool.
struct Builder<'a> {
    spans: &'a mut Vec<Span>,
    start: usize,
}

impl Builder<'_> {
    /// Begins a span at `from`, unless the last span has this pattern and can run on.
    fn push(&mut self, from: i64, pattern: u64) {
        if self.spans[self.start..].last().is_none_or(|last| last.pattern != pattern) {
            self.spans.push(Span { from, pattern });
        }
    }
}

impl Pool {
    pub fn new() -> Self {
        Self(RefCell::new(Vec::with_capacity(512)))
    }

    pub fn size(&self) -> usize {
        self.0.borrow().len()
    }

    pub fn is_full(&self) -> bool {
        self.size() > MOST_SPANS
    }

    /// A stored set, joined to this pool again.
    pub fn open(&self, stored: Stored) -> Set<'_> {
        Set { pool: Some(self), stored }
    }

    /// The set of the spans that `fill` pushes. An empty or a full set is left with no spans, so that `==`
    /// recognises it.
    #[inline]
    fn build(&self, fill: impl FnOnce(&mut Builder) -> Option<()>) -> Option<Set<'_>> {
        let spans = &mut *self.0.borrow_mut();
        let start = spans.len();
        fill(&mut Builder { spans, start })?;
        Some(match spans[start..] {
            [Span { pattern: pattern @ (EMPTY | FULL), .. }] => {
                spans.truncate(start);
                Set::everywhere(pattern == FULL)
            }
            _ => self.open(Stored { start: start as u32, count: (spans.len() - start) as u32, inversion: 0 }),
        })
    }

    /// The sizes at which `ramp` is 0 or more.
    pub fn non_negative(&self, ramp: Ramp) -> Option<Set<'_>> {
        match ramp.slope {
            0 => Some(Set::everywhere(ramp.base >= 0)),
            // `r >= 0` is `not (-r - 1 >= 0)`, whose ramp rises.
            ..0 => Some(!self.non_negative(ramp.negated()?.plus(Ramp::constant(-1))?)?),
            1.. if ramp.base >= 0 => Some(Set::ALL),
            1.. => self.build(|set| {
                set.push(0, EMPTY);
                set.push(ramp.first_reaching(0)?, FULL);
                Some(())
            }),
        }
    }

    /// The sizes that leave `remainder`. The modulus divides [`PERIOD`].
    pub fn with_remainder(&self, modulus: i64, remainder: i64) -> Option<Set<'_>> {
        self.build(|set| {
            // The quotient has one bit set in every `modulus` bits, as 111111 / 11 is 10101 in binary.
            let multiples = FULL / ((1 << modulus) - 1);
            set.push(0, multiples << remainder);
            Some(())
        })
    }
}

impl<'p> Set<'p> {
    pub(super) const ALL: Self = Self::everywhere(true);

    pub const fn everywhere(holds: bool) -> Self {
        Self { pool: None, stored: Stored { start: 0, count: 0, inversion: if holds { FULL } else { 0 } } }
    }

    /// The pool of the set's spans, unless the set has none.
    fn spanned(self) -> Option<&'p Pool> {
        if self.stored.count > 0 { self.pool } else { None }
    }

    /// The sizes `x` for which `ramp(x)` is in this set: the set as it looks before a move. Before `2 * x`, the sizes
    /// from 10 on are those from 5 on.
    ///
    /// Where `ramp(x)` is negative, the answer may be anything. `None` if the ramp falls, or if the result doesn't
    /// settle into a pattern.
    pub fn before(self, ramp: Ramp) -> Option<Self> {
        let Some(pool) = self.spanned() else { return Some(self) };
        if ramp == Ramp::SAME {
            return Some(self);
        }
        if pool.is_full() {
            return None;
        }
        if ramp.slope <= 0 {
            // A constant takes every size to the same one. A falling ramp is no number, and gives `None`.
            let size = ramp.as_number()?.max(0);
            return Some(Self::everywhere(self.has_any_within(size, size)));
        }
        pool.build(|set| {
            let mut from = 0;
            for index in 0..self.stored.count {
                let end = match self.stored.end(set.spans, index) {
                    Some(end) => Some(ramp.first_reaching(end)?),
                    None => None,
                };
                // The ramp takes the sizes `from..end` into this span. There are none if it jumps over the span.
                if end.is_none_or(|end| end > from) {
                    push_before(set, self.stored.span(set.spans, index).pattern, ramp, from, end)?;
                    from = end.unwrap_or(from);
                }
            }
            Some(())
        })
    }

    /// A size past which the set has nothing, if it is finite.
    pub fn upper_bound(self) -> Option<i64> {
        let last = match self.spanned() {
            Some(pool) => self.stored.span(&pool.0.borrow(), self.stored.count - 1),
            None => Span { from: 0, pattern: self.stored.inversion },
        };
        (last.pattern == EMPTY).then_some(last.from - 1)
    }

    /// Visits each span that has members within `first..=last`, cut to those ends, while `visit` answers `true`.
    fn each_span(self, first: i64, last: i64, mut visit: impl FnMut(i64, i64, u64) -> bool) {
        let Some(pool) = self.spanned() else {
            if self == Self::ALL {
                visit(first, last, FULL);
            }
            return;
        };
        let spans = pool.0.borrow();
        for index in 0..self.stored.count {
            let Span { from, pattern } = self.stored.span(&spans, index);
            let from = from.max(first);
            let to = self.stored.end(&spans, index).map_or(last, |end| last.min(end - 1));
            if pattern != EMPTY && from <= to && !visit(from, to, pattern) {
                return;
            }
        }
    }

    /// At most `most` of the set's least members within `first..=last`.
    pub fn list(self, first: i64, last: i64, most: usize) -> Vec<i64> {
        let mut members = Vec::new();
        self.each_span(first, last, |from, to, pattern| {
            members.extend((from..=to).filter(|size| has(pattern, *size)).take(most - members.len()));
            members.len() < most
        });
        members
    }

    pub fn has_any_within(self, first: i64, last: i64) -> bool {
        !self.list(first, last, 1).is_empty()
    }

    /// A bit for each of the 128 sizes from `first`.
    pub fn mask(self, first: i64) -> u128 {
        let last = first + i64::from(u128::BITS - 1);
        let mut mask = 0;
        self.each_span(first, last, |from, to, pattern| {
            let once = u128::from(turned(pattern, first));
            let repeated = once | once << PERIOD | once << (2 * PERIOD);
            let within_span = (u128::MAX << (from - first)) & (u128::MAX >> (last - to));
            mask |= repeated & within_span;
            true
        });
        mask
    }
}

fn has(pattern: u64, size: i64) -> bool {
    pattern >> size.rem_euclid(PERIOD) & 1 == 1
}

/// The pattern of the sizes `x` for which `x + shift` is in `pattern`.
fn turned(pattern: u64, shift: i64) -> u64 {
    let shift = shift.rem_euclid(PERIOD);
    (pattern >> shift | pattern << (PERIOD - shift)) & FULL
}

/// Adds the sizes from `from` up to `end` that `ramp` takes into `pattern`.
fn push_before(set: &mut Builder, pattern: u64, ramp: Ramp, from: i64, end: Option<i64>) -> Option<()> {
    if pattern == EMPTY || pattern == FULL {
        set.push(from, pattern);
    } else if ramp.slope == 1 && ramp.divisor == 1 && !ramp.is_squared {
        set.push(from, turned(pattern, ramp.base));
    } else if keeps_period(pattern, ramp) {
        set.push(from, pattern_before(pattern, ramp, from, end)?);
    } else {
        // The result doesn't repeat with `PERIOD`, so every `PERIOD` sizes need a span of their own, and must come
        // to an end.
        let end = end?;
        let new_spans = (end - from) / PERIOD;
        if set.spans.len() as i64 + new_spans >= MOST_SPANS as i64 {
            return None;
        }
        for first in (from..end).step_by(PERIOD as usize) {
            set.push(first, pattern_before(pattern, ramp, first, Some(end))?);
        }
    }
    Some(())
}

/// Whether the sizes that `ramp` takes into `pattern` also repeat with [`PERIOD`].
#[inline]
fn keeps_period(pattern: u64, ramp: Ramp) -> bool {
    // Over one period of sizes the ramp goes up by `rise / divisor`. That must be whole, and keep the pattern.
    // A ramp of x² goes up by a multiple of the same, since (x + 60)² - x² is a multiple of 60.
    let Some(rise) = ramp.slope.checked_mul(PERIOD) else { return false };
    rise % ramp.divisor == 0 && turned(pattern, rise / ramp.divisor) == pattern
}

/// The pattern of the sizes that `ramp` takes into `pattern`, over one period from `first` that stops at `end`.
#[inline]
fn pattern_before(pattern: u64, ramp: Ramp, first: i64, end: Option<i64>) -> Option<u64> {
    let end = first.checked_add(PERIOD)?.min(end.unwrap_or(i64::MAX));
    let mut before = 0;
    for size in first..end {
        before |= u64::from(has(pattern, ramp.at(size)?)) << (size % PERIOD);
    }
    Some(before)
}

impl PartialEq for Set<'_> {
    /// Sets that are written differently count as different, which only costs the search a shortcut.
    fn eq(&self, other: &Self) -> bool {
        self.stored == other.stored
    }
}

impl Logic for Set<'_> {
    const FALSE: Self = Self::everywhere(false);
}

impl Not for Set<'_> {
    type Output = Self;

    fn not(self) -> Self {
        Self { stored: Stored { inversion: self.stored.inversion ^ FULL, ..self.stored }, ..self }
    }
}

impl BitOr for Set<'_> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        !(!self & !other)
    }
}

impl BitAnd for Set<'_> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        match (self.spanned(), other.spanned()) {
            (Some(_), Some(_)) if self == other => self,
            (Some(pool), Some(_)) => common(pool, self.stored, other.stored),
            // A set with no spans has every size or none.
            (None, _) if self == Self::ALL => other,
            (_, None) if other == Self::ALL => self,
            _ => Self::FALSE,
        }
    }
}

/// The intersection of two sets that both have spans.
fn common(pool: &Pool, left: Stored, right: Stored) -> Set<'_> {
    let merged = pool.build(|set| {
        let mut on_left = 0;
        let mut on_right = 0;
        let mut from = 0;
        loop {
            set.push(from, left.span(set.spans, on_left).pattern & right.span(set.spans, on_right).pattern);
            let left_end = left.end(set.spans, on_left);
            let right_end = right.end(set.spans, on_right);
            from = match (left_end, right_end) {
                (Some(one), Some(other)) => one.min(other),
                (Some(end), None) | (None, Some(end)) => end,
                (None, None) => return Some(()),
            };
            on_left += u32::from(left_end == Some(from));
            on_right += u32::from(right_end == Some(from));
        }
    });
    merged.expect("merging can't fail")
}
