//! Finds the starts that fit a condition, and on an open range proves where they stop.

use std::cell::{OnceCell, RefCell};

use super::condition::Fact;
use super::engine::Window;
use super::{Condition, Engine, MistakeReading, Question, Range, Reading, Starts};
use crate::message::Message;
use crate::play::{LANES, Region, Regions, Set, Spans, lanes, surely_ends};
use crate::rules::{Bounds, Op, Truth, Var};
use crate::solver::bounded::{Arena, Goal};
use crate::{Error, Result};

/// How far the values are listed when they are not proved to stop.
const GLIMPSE: i64 = 256;
/// A win or a loss "however long it takes" is proved on a region only if it is this quick.
const PLIES_FOR_ANY: u32 = 6;
/// A move from a region takes about as long as this many from a position.
const STEPS_ON_REGION: u64 = 8;

#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub when: &'a Condition,
    pub reading: Reading,
}

impl<'a> From<&'a Condition> for Claim<'a> {
    fn from(when: &'a Condition) -> Self {
        Self { when, reading: Reading::default() }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Found {
    /// The values of S, or the different totals K + S, ascending.
    pub values: Vec<i64>,
    /// The pairs (K, S), if there are two unknowns.
    pub pairs: Vec<[i64; 2]>,
    /// No other start fits. If not, `values` are still the smallest that do.
    pub complete: bool,
    /// The largest value of an unknown that was examined.
    pub searched_to: i64,
}

impl Found {
    pub fn count(&self) -> usize {
        self.values.len().max(self.pairs.len())
    }
}

/// The part of a range where there is a game to play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Playable {
    pub range: Range,
    /// Some starts inside it are, or may be, over already.
    pub gaps: bool,
}

pub struct Scan<'a> {
    pub engine: &'a Engine<'a>,
    pub starts: Starts<'a>,
    pairs: bool,
    first: i64,
    /// No start beyond it exists or is playable.
    last: Option<i64>,
    spans: Option<Box<Spans<'a>>>,
    /// By K, then by S.
    windows: RefCell<Vec<Vec<Window>>>,
    last_mistake: OnceCell<Option<i64>>,
}

impl<'a> Scan<'a> {
    pub fn new(engine: &'a Engine<'a>, starts: Starts<'a>) -> Self {
        let (first, last) = (starts.first(), starts.range.and_then(|range| range.last));
        let mut scan = Self {
            engine,
            starts,
            pairs: starts.is_pairs(),
            first,
            last,
            spans: None,
            windows: RefCell::default(),
            last_mistake: OnceCell::new(),
        };
        scan.last = last.or_else(|| scan.proved_beyond(LANES, |region| scan.is_skipped(region) == Truth::True));
        if first >= 0 && !(engine.is_linear() && scan.last.is_some()) {
            scan.spans = Spans::new(engine.rules, starts.piles);
        }
        scan
    }

    /// The starts that fit. With `enough`, it may stop at that many of the smallest values.
    pub fn fitting(&self, claim: Claim, enough: Option<usize>) -> Result<Found> {
        let counting = self.engine.rules.counting;
        let near = self.first + if self.pairs { GLIMPSE / 4 } else { GLIMPSE } - 1;
        if let Some(set) = self.all_fitting(claim) {
            let last = self.last.or(set.bound().filter(|last| *last <= self.farthest()));
            let searched_to = last.unwrap_or(if enough.is_some() { self.farthest() } else { near });
            let values = set.list(self.first, searched_to, enough.unwrap_or(usize::MAX));
            let complete = last.is_some() && enough != Some(values.len());
            return Ok(Found { values, pairs: Vec::new(), complete, searched_to });
        }
        let fits = |window: &mut Window| {
            let live = window.live;
            let mut fact = |fact, care| self.engine.fact(self.starts, window, fact, care);
            claim.when.eval(counting, claim.reading, live, &mut fact)
        };
        if let Some(last) = self.last {
            return self.collect(last, true, enough, fits);
        }
        let is_enough = |found: &Found| enough.is_some_and(|enough| found.values.len() >= enough);
        let mut found = self.collect(near, false, enough, fits)?;
        if is_enough(&found) {
            return Ok(found);
        }
        if let Some(last) = self.last_fitting(claim) {
            return self.collect(last, true, enough, fits);
        }
        let farthest = self.farthest();
        while enough.is_some() && !is_enough(&found) && found.searched_to < farthest {
            found = self.collect(
                farthest.min(found.searched_to + 3 * (found.searched_to - self.first)),
                false,
                enough,
                fits,
            )?;
        }
        Ok(found)
    }

    /// The last value that is looked at on an open range.
    fn farthest(&self) -> i64 {
        self.first + self.starts.widest() - 1
    }

    /// Every S that fits, in the range or not, if spans can tell.
    fn all_fitting(&self, claim: Claim) -> Option<Set<'_>> {
        let spans = self.spans.as_ref().filter(|_| !claim.when.is_unlimited())?;
        let mut fact = |fact, _| match fact {
            Fact::Bounded(query) => spans.holding(query),
            Fact::Winner(_) => unreachable!("the condition has a limited depth"),
        };
        let found = claim.when.eval(self.engine.rules.counting, claim.reading, spans.live(), &mut fact);
        self.engine.exact.add_overhead(spans.take_effort());
        Some(found.ok()? & spans.live())
    }

    /// The starts to show for a question: all that fit, or else at least those of its answer.
    pub fn shown(&self, question: &Question) -> Result<Found> {
        if self.starts.is_fixed() {
            return Ok(Found { complete: true, ..Found::default() });
        }
        let (claim, needed) = ((&question.when).into(), question.ask.fewest().max(1));
        let found = match self.fitting(claim, None) {
            Ok(found) if found.complete || found.values.len() >= needed => Ok(found),
            _ => self.fitting(claim, Some(needed)),
        };
        found.or_else(|error| if error.is_beyond_solver() { Ok(Found::default()) } else { Err(error) })
    }

    /// The starts up to `last` that `fits` marks; `whole` says that none lies beyond.
    fn collect(
        &self,
        last: i64,
        whole: bool,
        enough: Option<usize>,
        fits: impl Fn(&mut Window) -> Result<u128>,
    ) -> Result<Found> {
        let mut found = Found { complete: whole, searched_to: last, ..Found::default() };
        self.each_window(last, |k, window| {
            let marked = fits(window)? & window.live;
            let fitting = lanes(marked).map(|lane| window.first + lane).take_while(|s| *s <= last);
            if self.pairs {
                found.pairs.extend(fitting.map(|s| [k, s]));
                return Ok(true);
            }
            found.values.extend(fitting.take(enough.map_or(usize::MAX, |enough| enough - found.values.len())));
            let more = enough != Some(found.values.len());
            found.complete &= more;
            Ok(more)
        })?;
        if self.pairs {
            // A total is fully examined only if neither unknown can make it from beyond `last`.
            found.pairs.retain(|[k, s]| whole || k + s <= self.first + last);
            found.values = found.pairs.iter().map(|[k, s]| k + s).collect();
            found.values.sort_unstable();
            found.values.dedup();
        }
        Ok(found)
    }

    /// Visits the windows up to `last`, with their K, while `visit` answers `true`.
    fn each_window(&self, last: i64, mut visit: impl FnMut(i64, &mut Window) -> Result<bool>) -> Result<()> {
        let lines = &mut *self.windows.borrow_mut();
        for (line, k) in (self.first..=if self.pairs { last } else { self.first }).enumerate() {
            if lines.len() == line {
                lines.push(Vec::new());
            }
            for (index, first) in (self.first..=last).step_by(LANES as usize).enumerate() {
                if lines[line].len() == index {
                    let spare = self.last.map_or(0, |last| (first + LANES - 1 - last).max(0));
                    let live = self.spans.as_ref().map(|spans| spans.live());
                    lines[line].push(self.engine.window(self.starts, k, first, !0 >> spare, live)?);
                }
                if !visit(k, &mut lines[line][index])? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// A value beyond which no start fits, if that can be proved.
    fn last_fitting(&self, claim: Claim) -> Option<i64> {
        // One proof serves the plain reading of a mistake and both of the narrower ones.
        let is_narrow = *claim.when == Condition::Mistake && claim.reading.mistake != MistakeReading::LosingLastMoveToo;
        let shared = is_narrow.then(|| *self.last_mistake.get_or_init(|| self.prove_last(claim.when.into())));
        shared.flatten().or_else(|| self.prove_last(claim))
    }

    fn prove_last(&self, claim: Claim) -> Option<i64> {
        let regions = Regions::new(self.engine.rules);
        let last = self.proved_beyond(16, |region| {
            let holds = |goal: Goal| regions.ask(region, goal.into(), Truth::True);
            let mut fact = |fact, _| match fact {
                Fact::Bounded(query) => regions.ask(region, query, Truth::True),
                Fact::Winner(player) => {
                    let (wins, loses) = (player.wins_within(PLIES_FOR_ANY), player.other().wins_within(PLIES_FOR_ANY));
                    // A quick win proves it and a quick loss refutes it; otherwise nothing is known.
                    Ok(holds(wins)? | (Truth::Unknown & !holds(loses)?))
                }
            };
            let playable = !self.is_skipped(region);
            matches!(claim.when.eval(self.engine.rules.counting, claim.reading, playable, &mut fact), Ok(Truth::False))
        });
        self.engine.exact.add_overhead(STEPS_ON_REGION * regions.effort());
        last
    }

    /// Doubles the distance from the first value until `holds` is so for all the starts beyond it.
    fn proved_beyond(&self, distance: i64, holds: impl Fn(&Region) -> bool) -> Option<i64> {
        let widest = self.starts.widest();
        let holds_beyond = |last: &i64| {
            self.regions_beyond(*last)
                .inspect(|_| self.engine.exact.add_overhead(STEPS_ON_REGION))
                .all(|region| holds(&region))
        };
        let distances = std::iter::successors(Some(distance), |distance| Some(distance * 2));
        let farthest = self.farthest();
        let nearer = distances.take_while(|distance| *distance < widest).map(|distance| self.first + distance - 1);
        // What fails even at the far end is not worth trying nearer.
        self.regions_beyond(farthest).next().filter(&holds)?;
        nearer.chain([farthest]).find(holds_beyond)
    }

    /// Regions that cover the starts where an unknown is over `last`.
    fn regions_beyond(&self, last: i64) -> impl Iterator<Item = Region> {
        let far = Bounds::rising_from(last + 1);
        let others = self.pairs.then(|| {
            let farther = far.apply(Op::Add, Bounds::exactly(1)).or_more();
            let near = (self.first..=last).map(Bounds::exactly);
            std::iter::once(farther).chain(near).flat_map(move |other| [(far, other), (other, far)])
        });
        std::iter::once((far, far)).chain(others.into_iter().flatten()).map(|(k, s)| {
            let mut env = [s; 8];
            env[Var::K as usize] = k;
            let (rules, region) =
                (self.engine.rules, Region::new(self.engine.rules, |pile| self.starts.piles[pile].bounds(&env)));
            if rules.has_unknown { Region { unknown: s, ..region } } else { region }
        })
    }

    fn is_skipped(&self, region: &Region) -> Truth {
        let negative = |size: &Bounds| size.most().is_some_and(|most| most < 0);
        let may_be_negative = |size: &Bounds| size.least().is_none_or(|least| least < 0);
        match region.test(&self.engine.rules.end.when) {
            over if self.engine.rules.on_plane => over,
            _ if region.piles.iter().any(negative) => Truth::True,
            Truth::False if region.piles.iter().any(may_be_negative) => Truth::Unknown,
            over => over,
        }
    }

    /// The range without the starts at its ends where the game is over. `None` if nothing is left.
    pub fn playable(&self) -> Result<Option<Playable>> {
        let all_live_after = || self.proved_beyond(LANES, |region| self.is_skipped(region) == Truth::False);
        let known_to = self.last.or_else(all_live_after);
        let examined = known_to.unwrap_or(self.first + GLIMPSE - 1);
        let (mut count, mut ends) = (0, None::<(i64, i64)>);
        self.each_window(examined, |k, window| {
            let live = window.live & !0 >> (window.first + LANES - 1 - examined).max(0);
            if live != 0 {
                let (low, high) =
                    (window.first + i64::from(live.trailing_zeros()), window.first + i64::from(live.ilog2()));
                let (low, high) = if self.pairs { (low.min(k), high.max(k)) } else { (low, high) };
                ends = Some(ends.map_or((low, high), |(least, most)| (least.min(low), most.max(high))));
                count += i64::from(live.count_ones());
            }
            Ok(true)
        })?;
        let open = self.last.is_none();
        Ok(ends.or(open.then_some((examined + 1, examined))).map(|(first, last)| {
            // On an open range a small K may be playable with a large S.
            let first = if open && self.pairs { self.first } else { first };
            let width = if open { examined } else { last } - first + 1;
            let expected = if self.pairs { width * width } else { width };
            let range = Range { first, last: (!open).then_some(last) };
            Playable { range, gaps: known_to.is_none() || count != expected }
        }))
    }

    /// [`playable`](Self::playable), for a problem that is to be printed.
    pub fn printed(&self) -> Result<Playable> {
        self.playable()?.ok_or_else(|| Error::input(Message::NoStart))
    }

    /// Whether Petya surely has a move at every start where the game is not over.
    pub fn always_has_a_move(&self) -> Result<bool> {
        if let Some(spans) = &self.spans
            && let Ok(stuck) = spans.holding(Goal::Loses(0).into())
        {
            let stuck = stuck & spans.live();
            return Ok(self.last.or(stuck.bound()).is_some_and(|last| stuck.list(self.first, last, 1).is_empty()));
        }
        let regions = Regions::new(self.engine.rules);
        let moves_beyond = || {
            self.proved_beyond(LANES, |region| {
                matches!(regions.ask(region, Goal::Loses(0).into(), Truth::True), Ok(Truth::False))
            })
        };
        let Some(last) = self.last.or_else(moves_beyond) else { return Ok(false) };
        let stuck = Fact::Bounded(Goal::Loses(0).into());
        let is_stuck = |window: &mut Window| self.engine.fact(self.starts, window, stuck, window.live);
        Ok(self.collect(last, true, Some(1), is_stuck)?.values.is_empty())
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
