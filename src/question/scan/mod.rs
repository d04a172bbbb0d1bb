//! Finds the starts that fit a condition, and on an open range proves where they stop.

mod playable;
mod proof;

use std::cell::{OnceCell, RefCell};
use std::ops::ControlFlow;

use super::condition::Fact;
use super::engine::{Window, lanes_up_to};
use super::{Condition, Engine, Interpretation, Question, Starts};
use crate::Result;
use crate::play::{LANES, Set, Spans, lanes};
use crate::rules::Truth;

pub use playable::Playable;

/// How many values of the range are examined for a listing, when the values that fit are not proved to stop.
const GLIMPSE: i64 = 256;
/// Pairs grow as the square of the range, so they are listed less far.
const GLIMPSE_OF_PAIRS: i64 = GLIMPSE / 4;
/// What [`Scan::collect`] is told of the starts beyond those that it examines: that none fits, or that some may.
const NONE_BEYOND: bool = true;
const MAYBE_MORE: bool = false;

/// A condition, and the way in which it is understood.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub when: &'a Condition,
    pub interpretation: Interpretation,
}

/// The condition as it is rightly understood.
impl<'a> From<&'a Condition> for Claim<'a> {
    fn from(when: &'a Condition) -> Self {
        Self { when, interpretation: Interpretation::default() }
    }
}

/// The starts that a scan found to fit, and how far it looked.
#[derive(Debug, Clone, Default)]
pub struct Found {
    /// The values of S, or the different totals K + S, ascending.
    pub values: Vec<i64>,
    /// The pairs (K, S), if there are two unknowns.
    pub pairs: Vec<[i64; 2]>,
    /// Whether no other start fits. If some may, `values` are still the smallest that do.
    pub complete: bool,
    /// The largest value of an unknown that was examined.
    pub searched_to: i64,
}

impl Found {
    /// How many starts fit: the pairs if there are two unknowns, and else the values.
    pub fn count(&self) -> usize {
        self.values.len().max(self.pairs.len())
    }
}

/// The search through one set of starts. It remembers what it has worked out, for all the questions on those starts.
pub struct Scan<'a> {
    pub engine: &'a Engine<'a>,
    pub starts: Starts<'a>,
    is_pairs: bool,
    /// The first value of the range.
    first: i64,
    /// The value beyond which no start exists or is playable, if one is known.
    last: Option<i64>,
    /// The solver that takes all the starts at once. `None` if it doesn't suit the game, or if rows are enough.
    spans: RefCell<Option<Box<Spans<'a>>>>,
    /// The windows that have been opened, by K and then by S.
    windows: RefCell<Vec<Vec<Window>>>,
    /// The value beyond which no start fits the plain meaning of `mistake`, if that can be proved.
    last_mistake: OnceCell<Option<i64>>,
}

impl<'a> Scan<'a> {
    pub fn new(engine: &'a Engine<'a>, starts: Starts<'a>) -> Self {
        let first = starts.first();
        let last = starts.range.and_then(|range| range.last);
        let mut scan = Self {
            engine,
            starts,
            is_pairs: starts.is_pairs(),
            first,
            last,
            spans: RefCell::default(),
            windows: RefCell::default(),
            last_mistake: OnceCell::new(),
        };
        let all_skipped_after = || scan.proved_beyond(LANES, |region| scan.is_skipped(region) == Truth::True);
        scan.last = last.or_else(|| engine.last_in_play(starts)).or_else(all_skipped_after);
        let are_rows_enough = engine.is_linear() && scan.last.is_some();
        // The sets of spans hold no negative values.
        if first >= 0 && !are_rows_enough {
            *scan.spans.get_mut() = Spans::new(engine.rules, starts.piles);
        }
        scan
    }

    /// The starts that fit. With `enough`, the scan may stop once it has that many of the smallest values.
    pub fn fitting(&self, claim: Claim, enough: Option<usize>) -> Result<Found> {
        if !claim.when.is_unlimited()
            && let Some(found) = self.try_spans(|spans| self.fitting_by_spans(spans, claim, enough))
        {
            return Ok(found);
        }
        self.fitting_by_windows(claim, enough)
    }

    fn fitting_by_spans(&self, spans: &Spans, claim: Claim, enough: Option<usize>) -> Result<Found> {
        let mut fact = |fact, _care| match fact {
            Fact::Bounded(query) => spans.holding(query),
            Fact::Winner(_) => unreachable!("the condition has a limited depth"),
        };
        let set = claim.when.eval(self.engine.rules.counting, claim.interpretation, spans.live(), &mut fact)?;
        Ok(self.found_in(set & spans.live(), enough))
    }

    fn fitting_by_windows(&self, claim: Claim, enough: Option<usize>) -> Result<Found> {
        let fits = |window: &mut Window| {
            let live = window.live;
            let mut fact = |fact, care| self.engine.fact(self.starts, window, fact, care);
            claim.when.eval(self.engine.rules.counting, claim.interpretation, live, &mut fact)
        };
        // The range has an end, so every start can be examined.
        if let Some(last) = self.last {
            return self.collect(last, NONE_BEYOND, enough, fits);
        }
        // The range is open. Its first values may be enough; if not, try to prove where the values stop; and failing
        // that, look ever farther for enough values.
        let is_enough = |found: &Found| enough.is_some_and(|enough| found.values.len() >= enough);
        let mut found = self.collect(self.end_of_glimpse(), MAYBE_MORE, enough, fits)?;
        if is_enough(&found) {
            return Ok(found);
        }
        if let Some(last) = self.last_fitting(claim) {
            return self.collect(last, NONE_BEYOND, enough, fits);
        }
        let farthest = self.farthest();
        while enough.is_some() && !is_enough(&found) && found.searched_to < farthest {
            let four_times_as_far = found.searched_to + 3 * (found.searched_to - self.first);
            found = self.collect(farthest.min(four_times_as_far), MAYBE_MORE, enough, fits)?;
        }
        Ok(found)
    }

    /// The last value that is listed when the values are not proved to stop.
    fn end_of_glimpse(&self) -> i64 {
        let length = if self.is_pairs { GLIMPSE_OF_PAIRS } else { GLIMPSE };
        self.first + length - 1
    }

    /// The last value that is looked at on an open range.
    fn farthest(&self) -> i64 {
        self.first + self.starts.most_values() - 1
    }

    /// What `ask` finds from the spans. `None` if there are no spans for these starts, or if they can't answer.
    fn try_spans<T>(&self, ask: impl FnOnce(&Spans) -> Result<T>) -> Option<T> {
        let kept = &mut *self.spans.borrow_mut();
        let spans = kept.as_ref()?;
        let answer = ask(spans).ok();
        self.engine.exact.add_overhead(spans.take_effort());
        // A failed attempt may have used up the spans' room, so they begin anew.
        if answer.is_none() {
            *kept = Spans::new(self.engine.rules, self.starts.piles);
        }
        answer
    }

    /// The values of a set that lie in the range. If they have no end, only the first `enough` are listed, or without
    /// `enough`, those within [`GLIMPSE`].
    fn found_in(&self, set: Set, enough: Option<usize>) -> Found {
        let last = self.last.or(set.upper_bound().filter(|last| *last <= self.farthest()));
        let searched_to = last.unwrap_or(if enough.is_some() { self.farthest() } else { self.end_of_glimpse() });
        let values = set.list(self.first, searched_to, enough.unwrap_or(usize::MAX));
        let stopped_early = enough == Some(values.len());
        Found { complete: last.is_some() && !stopped_early, values, pairs: Vec::new(), searched_to }
    }

    /// The starts to show for a question: all that fit, or else at least those of its answer.
    pub fn starts_to_show(&self, question: &Question) -> Result<Found> {
        if self.starts.is_fixed() {
            return Ok(Found { complete: true, ..Found::default() });
        }
        let claim = Claim::from(&question.when);
        let needed = question.ask.fewest().max(1);
        let found = match self.fitting(claim, None) {
            Ok(found) if found.complete || found.values.len() >= needed => Ok(found),
            _ => self.fitting(claim, Some(needed)),
        };
        match found {
            Err(error) if error.is_beyond_solver() => Ok(Found::default()),
            result => result,
        }
    }

    /// The starts up to `last` whose lanes `fits` marks. `is_none_beyond` says that no later start fits.
    fn collect(
        &self,
        last: i64,
        is_none_beyond: bool,
        enough: Option<usize>,
        fits: impl Fn(&mut Window) -> Result<u128>,
    ) -> Result<Found> {
        let values = Vec::with_capacity(enough.unwrap_or(0));
        let mut found = Found { values, pairs: Vec::new(), complete: is_none_beyond, searched_to: last };
        self.each_window(last, |k, window| {
            let marked = fits(window)? & window.live;
            let fitting = lanes(marked).map(|lane| window.first + lane).take_while(|s| *s <= last);
            if self.is_pairs {
                found.pairs.extend(fitting.map(|s| [k, s]));
                return Ok(ControlFlow::Continue(()));
            }
            let missing = enough.map_or(usize::MAX, |enough| enough - found.values.len());
            found.values.extend(fitting.take(missing));
            if enough == Some(found.values.len()) {
                found.complete = false;
                return Ok(ControlFlow::Break(()));
            }
            Ok(ControlFlow::Continue(()))
        })?;
        if self.is_pairs {
            // A total above `first + last` may also come from pairs that weren't examined, so it is left out.
            found.pairs.retain(|[k, s]| is_none_beyond || k + s <= self.first + last);
            found.values = found.pairs.iter().map(|[k, s]| k + s).collect();
            found.values.sort_unstable();
            found.values.dedup();
        }
        Ok(found)
    }

    /// Visits the windows up to `last`, with their K, until `visit` breaks.
    fn each_window(&self, last: i64, mut visit: impl FnMut(i64, &mut Window) -> Result<ControlFlow<()>>) -> Result<()> {
        let windows_by_k = &mut *self.windows.borrow_mut();
        let last_k = if self.is_pairs { last } else { self.first };
        for (k_index, k) in (self.first..=last_k).enumerate() {
            if windows_by_k.len() == k_index {
                windows_by_k.push(Vec::new());
            }
            let windows = &mut windows_by_k[k_index];
            for (index, first) in (self.first..=last).step_by(LANES as usize).enumerate() {
                if windows.len() == index {
                    windows.push(self.open_window(k, first)?);
                }
                if visit(k, &mut windows[index])?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn open_window(&self, k: i64, first: i64) -> Result<Window> {
        let wanted = self.last.map_or(u128::MAX, |last| lanes_up_to(first, last));
        let live = self.spans.borrow().as_ref().map(|spans| spans.live().mask(first));
        self.engine.window(self.starts, k, first, wanted, live)
    }
}
