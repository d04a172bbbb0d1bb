//! The sound games of one recipe or bank, in their seeded order. Candidates are solved in parallel
//! but taken in that order, so neither the number of threads nor the size of the run changes which games come.

use std::collections::VecDeque;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::candidate::Refusal;
use super::order::Order;
use super::recipe::Recipe;
use super::spacing::Answers;
use super::tally::{Rejection, Tally};
use crate::message::Message;
use crate::question::{Metadata, OWN_SOURCE, Solved};
use crate::rules::Fingerprint;
use crate::{Result, limits};

const SMALLEST_BATCH: u64 = 4;
const LARGEST_BATCH: u64 = 4096;
/// The first batch is small, since nothing is known yet of what a candidate costs.
const FIRST_BATCH: u64 = 8;
/// A batch may be larger than the first by this many candidates for each candidate taken so far.
const BATCH_GROWTH: u64 = 16;
/// A batch should take at most this many of the solver's steps, so that progress is reported often.
const BATCH_WORK: u64 = limits::FRUITLESS_WORK / 10;
/// Threads take this many candidates at a time at most, so that no thread idles long at the end of a batch.
const PIECE: usize = 16;
/// However many streams are given up, the next stream may still waste this many of the solver's steps.
const LEAST_PATIENCE: u64 = limits::FRUITLESS_WORK / 64;

/// A game that has passed the filter, with the hashes that picking needs.
pub struct SoundGame {
    pub problem: Solved,
    pub game: Fingerprint,
    pub answers: Answers,
}

impl SoundGame {
    pub fn new(problem: Solved) -> Self {
        Self { game: problem.fingerprint(), answers: Answers::of(&problem), problem }
    }
}

/// What came of one candidate.
pub struct Examined {
    pub result: Result<SoundGame, Refusal>,
    /// The solver's steps that the candidate took.
    pub work: u64,
}

impl Recipe {
    /// Solves and filters candidate number `index`. The `seed` is only written into the game's `source` field.
    pub(super) fn examine(&self, index: u64, seed: u64) -> Examined {
        let mut work = 0;
        let result = self.candidate(index, &mut work).and_then(|problem| self.labelled(problem, seed));
        Examined { result, work }
    }

    /// The game with its metadata filled in. It is rejected if it is the very game that the recipe imitates.
    fn labelled(&self, problem: Solved, seed: u64) -> Result<SoundGame, Refusal> {
        let mut sound = SoundGame::new(problem);
        if self.model.is_some_and(|model| model.game == sound.game) {
            return Err(Rejection::Excluded.into());
        }
        *sound.problem.about_mut() = Metadata {
            id: Some(sound.game.short_id()),
            source: Some(format!("{OWN_SOURCE}, seed {seed}")),
            family: Some(self.name.clone()),
            level: self.level(),
            ..Metadata::default()
        };
        Ok(sound)
    }
}

/// The last check on the candidates of a run: it lets each game through only once, lets no excluded game through, and
/// counts every rejection, the filter's too.
pub struct Gate<'a> {
    exclude: &'a FxHashSet<Fingerprint>,
    seen: FxHashSet<Fingerprint>,
    pub tally: Tally,
    /// How many of the solver's steps a stream may spend without a sound game before it is given up. Each stream that
    /// is given up halves this number, or a mix of many hopeless recipes would take that many times as long.
    patience: u64,
}

impl<'a> Gate<'a> {
    /// `expected` is about how many games will pass. It only reserves memory.
    pub fn new(exclude: &'a FxHashSet<Fingerprint>, expected: usize) -> Self {
        let seen = FxHashSet::with_capacity_and_hasher(expected, Default::default());
        Self { exclude, seen, tally: Tally::default(), patience: limits::FRUITLESS_WORK }
    }

    /// A gate that gives a stream up much sooner, for a quick look at a recipe.
    pub fn impatient(exclude: &'a FxHashSet<Fingerprint>) -> Self {
        Self { patience: limits::FRUITLESS_WORK / 16, ..Self::new(exclude, 0) }
    }

    /// Makes the gate reject this game as a duplicate.
    pub fn mark_seen(&mut self, game: Fingerprint) {
        self.seen.insert(game);
    }

    /// Gives the game back if it may pass, and otherwise counts why it may not.
    fn admit(&mut self, result: Result<SoundGame, Refusal>) -> Option<SoundGame> {
        let rejection = match result {
            Ok(sound) if self.exclude.contains(&sound.game) => Rejection::Excluded,
            Ok(sound) if self.seen.insert(sound.game) => return Some(sound),
            Ok(_) => Rejection::Duplicate,
            Err(Refusal::Rejected(rejection)) => rejection,
            Err(Refusal::Broken(error)) => {
                self.tally.first_error.get_or_insert(error);
                Rejection::BrokenRule
            }
        };
        self.tally.add(rejection);
        None
    }
}

/// Reads one [`CandidateList`](super::source::CandidateList) in a seeded order. Candidates are examined a batch at a
/// time, and then taken one by one.
pub struct Stream<'a> {
    order: Order,
    examine: Box<dyn Fn(u64) -> Examined + Sync + 'a>,
    /// The candidates that have been examined but not yet taken.
    ready: VecDeque<Examined>,
    /// How many candidates have been taken from `ready`.
    pub taken: u64,
    /// The solver's steps that the taken candidates took.
    pub work: u64,
    /// How many of the taken candidates the gate let through.
    pub admitted: u64,
    /// The solver's steps since the last candidate that passed the filter.
    wasted: u64,
    /// The limit that stopped the search, if one has.
    pub gave_up: Option<Message>,
}

impl<'a> Stream<'a> {
    pub fn new(order: Order, examine: impl Fn(u64) -> Examined + Sync + 'a) -> Self {
        Self {
            order,
            examine: Box::new(examine),
            ready: VecDeque::new(),
            taken: 0,
            work: 0,
            admitted: 0,
            wasted: 0,
            gave_up: None,
        }
    }

    /// The next game that the gate lets through, or `None` if the first `end` candidates are used up or the stream is
    /// given up. `wanted` is how many games the caller needs, and only sizes the batch. `before_batch` is told how many
    /// candidates have been taken, and cancels the search by returning an error.
    pub fn next(
        &mut self,
        gate: &mut Gate,
        wanted: u64,
        end: u64,
        before_batch: &dyn Fn(u64) -> Result<()>,
    ) -> Result<Option<SoundGame>> {
        let end = end.min(self.order.len());
        while self.gave_up.is_none() && self.taken < end {
            if self.ready.is_empty() {
                before_batch(self.taken)?;
                self.ready = self.batch(wanted, end - self.taken);
            }
            let Examined { result, work } = self.ready.pop_front().expect("a batch is never empty");
            self.taken += 1;
            self.work += work;
            self.wasted = if result.is_ok() { 0 } else { self.wasted + work };
            if let Some(sound) = gate.admit(result) {
                self.admitted += 1;
                return Ok(Some(sound));
            }
            let has_more_candidates = self.taken < self.order.len();
            if self.wasted > gate.patience && has_more_candidates {
                self.gave_up = Some(Message::FruitlessWork);
                gate.patience = (gate.patience / 2).max(LEAST_PATIENCE);
            }
        }
        Ok(None)
    }

    /// Examines the next candidates: about as many as should give `wanted` games, and at most `left`.
    fn batch(&self, wanted: u64, left: u64) -> VecDeque<Examined> {
        // So far a game has cost `taken / admitted` candidates, and a candidate `work / taken` steps. Adding 1 keeps
        // the divisors above zero.
        let expected = wanted.saturating_mul(self.taken + 1) / (self.admitted + 1);
        let affordable = if self.taken == 0 { FIRST_BATCH } else { BATCH_WORK * self.taken / (self.work + 1) };
        let cautious = FIRST_BATCH + BATCH_GROWTH * self.taken;
        let size = expected.min(affordable).min(cautious).clamp(SMALLEST_BATCH, LARGEST_BATCH).min(left);
        let offsets = (0..size as usize).into_par_iter().with_max_len(PIECE);
        offsets.map(|offset| (self.examine)(self.order.nth(self.taken + offset as u64))).collect::<Vec<_>>().into()
    }
}
