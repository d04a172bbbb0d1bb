//! What a statement must know of its starts: where there is a game, and whether it can be played to an end.

use std::ops::ControlFlow;

use super::{GLIMPSE, NONE_BEYOND, Scan};
use crate::message::Message;
use crate::play::{LANES, Regions, surely_ends};
use crate::question::Range;
use crate::question::condition::Fact;
use crate::question::engine::{Window, lanes_up_to};
use crate::rules::Truth;
use crate::solver::bounded::{Goal, Query};
use crate::{Error, Result};

/// The part of a range where there is a game to play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Playable {
    pub range: Range,
    /// Whether the game is, or may be, over already at some starts inside the range.
    pub gaps: bool,
}

/// The starts up to some value where the game is not over.
struct LiveStarts {
    count: i64,
    /// The least and the greatest value that an unknown has among them, if there are any.
    ends: Option<(i64, i64)>,
}

impl Scan<'_> {
    /// The range without the starts at its ends where the game is over. `None` if nothing is left.
    pub fn playable(&self) -> Result<Option<Playable>> {
        let all_live_after = || self.proved_beyond(LANES, |region| self.is_skipped(region) == Truth::False);
        // Beyond this value the starts are all alike: either none has a game to play, or all have.
        let known_to = self.last.or_else(all_live_after);
        let examined = known_to.unwrap_or(self.first + GLIMPSE - 1);
        let live = self.live_starts(examined)?;
        let is_open = self.last.is_none();
        let (first, last) = match live.ends {
            Some(ends) => ends,
            // No examined start has a game to play, so the open range begins just after them.
            None if is_open => (examined + 1, examined),
            None => return Ok(None),
        };
        // On an open range a small K may be playable with a large S.
        let first = if is_open && self.is_pairs { self.first } else { first };
        let counted_to = if is_open { examined } else { last };
        let width = counted_to - first + 1;
        let count_without_gaps = if self.is_pairs { width * width } else { width };
        let range = Range { first, last: (!is_open).then_some(last) };
        let may_have_later_gaps = known_to.is_none();
        Ok(Some(Playable { range, gaps: may_have_later_gaps || live.count != count_without_gaps }))
    }

    fn live_starts(&self, last: i64) -> Result<LiveStarts> {
        let mut starts = LiveStarts { count: 0, ends: None };
        self.each_window(last, |k, window| {
            let live = window.live & lanes_up_to(window.first, last);
            if live == 0 {
                return Ok(ControlFlow::Continue(()));
            }
            // The lowest and the highest set bit are the first and the last live lane.
            let mut low = window.first + i64::from(live.trailing_zeros());
            let mut high = window.first + i64::from(live.ilog2());
            if self.is_pairs {
                low = low.min(k);
                high = high.max(k);
            }
            let (least, most) = starts.ends.unwrap_or((low, high));
            starts.ends = Some((least.min(low), most.max(high)));
            starts.count += i64::from(live.count_ones());
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(starts)
    }

    /// Like [`playable`](Self::playable), but it is an error if nothing is left, since a statement needs a range.
    pub fn playable_or_error(&self) -> Result<Playable> {
        self.playable()?.ok_or_else(|| Error::input(Message::NoStart))
    }

    /// Whether Petya surely has a move at every start where the game is not over.
    pub fn always_has_a_move(&self) -> Result<bool> {
        let has_no_move = Query::from(Goal::HAS_NO_MOVE);
        let by_spans = self.try_spans(|spans| {
            let stuck = spans.holding(has_no_move)? & spans.live();
            // If neither the range nor the stuck starts have an end, the range holds some of them.
            let Some(last) = self.last.or(stuck.upper_bound()) else { return Ok(false) };
            Ok(!stuck.has_any_within(self.first, last))
        });
        if let Some(has_a_move) = by_spans {
            return Ok(has_a_move);
        }
        let regions = Regions::new(self.engine.rules);
        let all_have_moves_after =
            || self.proved_beyond(LANES, |region| matches!(regions.answer(region, has_no_move), Ok(Truth::False)));
        let Some(last) = self.last.or_else(all_have_moves_after) else { return Ok(false) };
        let stuck = Fact::Bounded(has_no_move);
        let is_stuck = |window: &mut Window| self.engine.fact(self.starts, window, stuck, window.live);
        let one_is_enough = Some(1);
        Ok(self.collect(last, NONE_BEYOND, one_is_enough, is_stuck)?.values.is_empty())
    }

    /// Whether every play from the starts is proved to end: from the rules, or by exploring them all.
    pub fn always_ends(&self, range: Range) -> Result<bool> {
        if surely_ends(self.engine.rules, &self.starts.least_piles()) {
            return Ok(true);
        }
        if range.last.is_none() {
            return Ok(false);
        }
        match self.engine.exact.always_ends(self.starts.positions(range)?) {
            Err(error) if error.is_beyond_solver() => Ok(false),
            result => result,
        }
    }
}
