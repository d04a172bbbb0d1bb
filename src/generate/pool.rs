//! Draws one game after another from a source, holding back those that are too like their neighbours.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::source::{CandidateList, Source};
use super::spacing::{Spacing, WINDOW};
use super::stream::{Gate, SoundGame, Stream};
use super::tally::Tally;
use super::wanted::Wanted;
use crate::host::Stage;
use crate::message::Message;
use crate::{Error, Result, limits};

/// A supply that had no game to offer is asked last for a while: for one variant per this many of its waiting games.
/// With 24 games waiting, it rests for 3 variants.
const WAITING_PER_REST: usize = 8;

/// The games of one candidate list and its reserves, as a run draws them.
struct Supply<'a> {
    stream: Stream<'a>,
    /// The games that were held back, since they shared answers with the variants before them.
    waiting: VecDeque<SoundGame>,
    /// How many candidates the stream had taken when it last gave a variant.
    fruitful_at: u64,
    /// The streams that take the place of `stream`, one after another, when it has run out.
    reserves: VecDeque<Stream<'a>>,
    /// How many games the used-up streams gave. `None` while the first stream is still in use.
    admitted_before: Option<u64>,
}

impl<'a> Supply<'a> {
    fn new(list: &CandidateList<'a>, seed: u64, order_number: u64) -> Self {
        Self {
            stream: list.stream(seed, order_number),
            waiting: VecDeque::new(),
            fruitful_at: 0,
            reserves: list.reserves.iter().map(|reserve| reserve.stream(seed, order_number)).collect(),
            admitted_before: None,
        }
    }

    fn admitted(&self) -> u64 {
        self.admitted_before.unwrap_or(0) + self.stream.admitted
    }

    /// The next game that `spacing` admits, from the stream or else from its reserves.
    fn next_fitting(
        &mut self,
        gate: &mut Gate,
        spacing: &Spacing,
        wanted: u64,
        before_batch: &dyn Fn(u64) -> Result<()>,
    ) -> Result<Option<SoundGame>> {
        loop {
            if let Some(sound) = self.next_of_stream(gate, spacing, wanted, before_batch)? {
                return Ok(Some(sound));
            }
            let Some(reserve) = self.reserves.pop_front() else { return Ok(None) };
            self.admitted_before = Some(self.admitted());
            self.stream = reserve;
            self.fruitful_at = 0;
        }
    }

    /// The next game that `spacing` admits. One waiting game is tried first, then new games, and when the stream has no
    /// more, all the waiting games.
    fn next_of_stream(
        &mut self,
        gate: &mut Gate,
        spacing: &Spacing,
        wanted: u64,
        before_batch: &dyn Fn(u64) -> Result<()>,
    ) -> Result<Option<SoundGame>> {
        // The stream is given up if this many candidates in a row give no variant.
        let end = self.fruitful_at + limits::FRUITLESS_CANDIDATES;
        let mut found = self.take_waiting(spacing, 1);
        while found.is_none() {
            match self.stream.next(gate, wanted, end, before_batch)? {
                Some(sound) if spacing.admits(&sound.answers) => found = Some(sound),
                Some(sound) => self.waiting.push_back(sound),
                None => break,
            }
        }
        if self.stream.taken == end {
            self.stream.gave_up = Some(Message::FruitlessCount { limit: limits::FRUITLESS_CANDIDATES });
        } else if found.is_some() {
            self.fruitful_at = self.stream.taken;
        }
        Ok(found.or_else(|| self.take_waiting(spacing, usize::MAX)))
    }

    /// Tries at most `tries` waiting games, and takes the first that `spacing` admits. Those that fail go to the back.
    fn take_waiting(&mut self, spacing: &Spacing, tries: usize) -> Option<SoundGame> {
        let Some(place) = self.waiting.iter().take(tries).position(|sound| spacing.admits(&sound.answers)) else {
            self.waiting.rotate_left(tries.min(self.waiting.len()));
            return None;
        };
        self.waiting.rotate_left(place);
        self.waiting.pop_front()
    }
}

/// The supplies of one source, which take turns.
pub struct Pool<'a> {
    name: &'a str,
    supplies: Vec<Supply<'a>>,
    /// For each supply, the value of `picked` until which it rests, that is, is asked last. Without a rest, a
    /// supply that had no game to offer would have its waiting games searched again for every variant.
    resting_until: Vec<usize>,
    /// The supply that is asked first for the next game.
    turn: usize,
    /// How many games the pool is to give.
    quota: usize,
    /// How many games it has given.
    picked: usize,
    /// How many of the picked games share answers with those near them.
    pub similar: usize,
}

impl<'a> Pool<'a> {
    /// Each pool of a run has a `number` of its own, so that two pools with the same recipe shuffle it differently.
    pub fn new(source: &'a Source, number: u64, quota: usize, seed: u64) -> Self {
        // An order number has the pool's number in its high half, and the list's place in its low half.
        let numbered_lists = (number << 32..).zip(&source.lists);
        let supplies: Vec<_> =
            numbered_lists.map(|(order_number, list)| Supply::new(list, seed, order_number)).collect();
        Self {
            name: &source.name,
            resting_until: vec![0; supplies.len()],
            supplies,
            turn: 0,
            quota,
            picked: 0,
            similar: 0,
        }
    }

    /// Gives the first turn to the supply with this index, modulo the number of supplies.
    pub fn begin_at(&mut self, turn: u64) {
        self.turn = (turn % self.supplies.len().max(1) as u64) as usize;
    }

    /// Whether some supply has gone on to its reserves.
    pub fn is_widened(&self) -> bool {
        self.supplies.iter().any(|supply| supply.admitted_before.is_some())
    }

    /// The pool's next game. `done` is how many variants the whole run has, and is only reported as progress.
    pub fn next(&mut self, gate: &mut Gate, spacing: &Spacing, done: usize, wanted: &Wanted) -> Result<SoundGame> {
        let progress = |_| wanted.monitor.progress(Stage::Solving, done, wanted.count);
        let mut drawn = None;
        // Once the pool has had to give a similar game, it no longer looks for one that is apart.
        if self.similar == 0 {
            drawn = self.next_apart(gate, spacing, &progress)?;
        }
        if drawn.is_none() && wanted.allow_similar {
            drawn = self.next_similar();
            self.similar += 1;
        }
        let (supply, sound) = drawn.ok_or_else(|| self.shortage(&gate.tally, wanted.seed))?;
        self.turn = supply + 1;
        self.picked += 1;
        Ok(sound)
    }

    /// A game that `spacing` admits, with the index of its supply. Resting supplies are asked last.
    fn next_apart(
        &mut self,
        gate: &mut Gate,
        spacing: &Spacing,
        before_batch: &dyn Fn(u64) -> Result<()>,
    ) -> Result<Option<(usize, SoundGame)>> {
        let count = self.supplies.len();
        let wanted_of_each = (self.quota - self.picked).div_ceil(count) as u64;
        let in_turn = (self.turn..self.turn + count).map(|index| index % count);
        let (awake, resting): (SmallVec<[_; 8]>, SmallVec<[_; 8]>) =
            in_turn.partition(|index| self.resting_until[*index] <= self.picked);
        for index in awake.into_iter().chain(resting) {
            let supply = &mut self.supplies[index];
            if let Some(sound) = supply.next_fitting(gate, spacing, wanted_of_each, before_batch)? {
                return Ok(Some((index, sound)));
            }
            self.resting_until[index] = self.picked + supply.waiting.len() / WAITING_PER_REST;
        }
        Ok(None)
    }

    /// A game that was held back, whatever its answers are, with the index of its supply.
    fn next_similar(&mut self) -> Option<(usize, SoundGame)> {
        self.supplies.iter_mut().enumerate().find_map(|(index, supply)| Some((index, supply.waiting.pop_front()?)))
    }

    /// The error that says why the pool has run out.
    fn shortage(&self, tally: &Tally, seed: u64) -> Error {
        let sound: u64 = self.supplies.iter().map(Supply::admitted).sum();
        if sound == 0
            && let Some(error) = &tally.first_error
        {
            return error.clone().in_file(self.name);
        }
        let mut details = Vec::new();
        if let Some(limit) = self.supplies.iter().find_map(|supply| supply.stream.gave_up.clone()) {
            details.push(limit);
        }
        if tally.total() > 0 {
            details.push(Message::Rejections { count: tally.total(), reasons: tally.reasons() });
        }
        let name = self.name.to_owned();
        let picked = self.picked;
        let asked = self.quota;
        let has_enough_sound_games = sound >= asked as u64;
        let error = Error::unmet(if has_enough_sound_games {
            Message::TooAlike { name, sound, picked, asked, window: WINDOW, more: details }
        } else {
            Message::TooFewGames { name, sound, asked, more: details }
        });
        let has_held_some_back = sound > picked as u64;
        if has_held_some_back {
            return error.hint(Message::AllowSimilar { picked, seed: seed.to_string(), sound });
        }
        error
    }
}
