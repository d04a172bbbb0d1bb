//! The positions that a question ranges over.

use std::fmt;

use crate::message::Message;
use crate::rules::{Bounds, Env, Expr, Position, Rules, Var};
use crate::{Error, Result, limits};

/// The values of S, both ends included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Range {
    pub first: i64,
    /// `None` if the range is open.
    pub last: Option<i64>,
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..", self.first)?;
        if let Some(last) = self.last {
            last.fmt(f)?;
        }
        Ok(())
    }
}

/// The starts of one question: piles written in terms of S, and perhaps K, with the values that those may take.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Starts<'a> {
    pub piles: &'a [Expr],
    /// `None` if the file gives no range. The values then run from 1 with no end.
    pub range: Option<Range>,
    on_plane: bool,
    /// Whether S appears in the rules, so that a position must carry it.
    is_in_rules: bool,
    is_fixed: bool,
    is_pairs: bool,
}

impl<'a> Starts<'a> {
    /// A start with no unknown gets the dummy range `1..1`, so that it is scanned as exactly one start.
    pub fn new(rules: &Rules, piles: &'a [Expr], range: Option<Range>) -> Self {
        let is_fixed = !rules.has_unknown && !piles.iter().any(|pile| pile.mentions(Var::S));
        let is_pairs = piles.iter().any(|pile| pile.mentions(Var::K));
        let range = if is_fixed { Some(Range { first: 1, last: Some(1) }) } else { range };
        Self { piles, range, on_plane: rules.on_plane, is_in_rules: rules.has_unknown, is_fixed, is_pairs }
    }

    /// The same piles over another range. A start with no unknown stays as it is.
    pub fn over(self, range: Option<Range>) -> Self {
        if self.is_fixed { self } else { Self { range, ..self } }
    }

    /// Whether there is no unknown, in the piles or in the rules.
    pub fn is_fixed(&self) -> bool {
        self.is_fixed
    }

    /// The start, if it is fixed and exists.
    pub fn only_position(&self) -> Result<Option<Position>> {
        // A fixed start mentions neither K nor S, so any values will do.
        if self.is_fixed { self.position(0, 0) } else { Ok(None) }
    }

    /// Whether there are two unknowns, K and S.
    pub fn is_pairs(&self) -> bool {
        self.is_pairs
    }

    pub fn first(&self) -> i64 {
        self.range.map_or(1, |range| range.first)
    }

    /// The most values that one unknown may take, for the starts to stay within [`limits::STARTS`]. With two unknowns a
    /// range of n values has n² starts.
    pub fn most_values(&self) -> i64 {
        if self.is_pairs() { limits::STARTS.isqrt() } else { limits::STARTS }
    }

    /// Refuses a range that is empty or too wide, or that begins where no range may.
    pub fn check(&self) -> Result<()> {
        let Some(range @ Range { first, last }) = self.range else { return Ok(()) };
        let cause = if first < 0 && !self.on_plane {
            Message::RangeBelowZero { range: range.to_string() }
        } else if first.unsigned_abs() > limits::NUMBER.unsigned_abs() {
            Message::RangeTooFar { range: range.to_string(), limit: limits::NUMBER }
        } else if last.is_some_and(|last| last < first) {
            Message::RangeEmpty { range: range.to_string() }
        } else if last.is_some_and(|last| last.saturating_sub(first) >= self.most_values()) {
            Message::RangeTooWide { range: range.to_string(), limit: limits::STARTS }
        } else {
            return Ok(());
        };
        Err(Error::input(cause))
    }

    /// The start for these values of the unknowns, unless a pile of stones would be negative.
    pub fn position(&self, k: i64, s: i64) -> Result<Option<Position>> {
        // The piles of a start mention only S and K, so S may fill the places of the other variables.
        let mut env: Env<i64> = [s; _];
        env[Var::K as usize] = k;
        let mut piles = [0; 3];
        for (size, pile) in piles.iter_mut().zip(self.piles) {
            *size = pile.eval(&env).map_err(|fault| {
                Error::input(Message::StartFails { fault: fault.message(), pile: pile.to_string(), value: s })
            })?;
        }
        let position = Position { unknown: if self.is_in_rules { s } else { 0 }, ..Position::new(piles) };
        Ok((self.on_plane || piles.iter().all(|size| *size >= 0)).then_some(position))
    }

    /// Every start over `range`; none if it is open.
    pub fn positions(&self, range: Range) -> Result<Vec<Position>> {
        let Range { first, last: Some(last) } = range else { return Ok(Vec::new()) };
        let last_k = if self.is_pairs() { last } else { first };
        let mut positions = Vec::new();
        for k in first..=last_k {
            for s in first..=last {
                if let Some(position) = self.position(k, s)? {
                    positions.push(position);
                }
            }
        }
        Ok(positions)
    }

    /// A size that each pile has at least, at every start. It is `i64::MIN` for a coordinate with no such bound.
    pub fn least_piles(&self) -> [i64; 3] {
        let env: Env<Bounds> = [Bounds::at_least(self.first()); _];
        let lowest = if self.on_plane { i64::MIN } else { 0 };
        let mut least = [0; 3];
        for (size, pile) in least.iter_mut().zip(self.piles) {
            *size = pile.bounds(&env).least().unwrap_or(lowest).max(lowest);
        }
        least
    }
}
