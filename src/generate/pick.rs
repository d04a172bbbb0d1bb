//! Picks the variants of a run.

use std::collections::VecDeque;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::mix::Mix;
use super::order::Order;
use super::spacing::{Spacing, WINDOW};
use super::stream::{Examined, Gate, Sound, Stream};
use super::tally::Tally;
use crate::host::{Monitor, Stage};
use crate::message::Message;
use crate::question::Solved;
use crate::rules::Fingerprint;
use crate::{Error, Result, limits};

pub struct Wanted<'a> {
    pub count: usize,
    pub seed: u64,
    pub exclude: &'a FxHashSet<Fingerprint>,
    /// Lets variants share answers once no other is left.
    pub allow_similar: bool,
    pub monitor: &'a dyn Monitor,
}

pub struct Picked {
    pub problems: Vec<Solved>,
    pub rejected: Tally,
    /// How many variants share answers with those near them.
    pub similar: usize,
}

/// A stream, with the games that were too like the variants before them when their turn came.
struct Supply<'a> {
    stream: Stream<'a>,
    waiting: VecDeque<Sound>,
    /// How many candidates had been taken when the last variant was found.
    fruitful_at: u64,
}

impl<'a> Supply<'a> {
    fn new(stream: Stream<'a>) -> Self {
        Self { stream, waiting: VecDeque::new(), fruitful_at: 0 }
    }

    fn next_fitting(
        &mut self,
        gate: &mut Gate,
        spacing: &Spacing,
        wanted: u64,
        before_batch: &dyn Fn(u64) -> Result<()>,
    ) -> Result<Option<Sound>> {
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

    fn take_waiting(&mut self, spacing: &Spacing, tries: usize) -> Option<Sound> {
        let place = self.waiting.iter().take(tries).position(|sound| spacing.admits(&sound.answers));
        self.waiting.rotate_left(place.unwrap_or(tries.min(self.waiting.len())));
        place.and_then(|_| self.waiting.pop_front())
    }
}

pub fn pick(mix: &Mix, wanted: &Wanted) -> Result<Picked> {
    let source = format!("kamni generate {} --seed {}", mix.name, wanted.seed);
    let streams = (0..).zip(&mix.recipes).map(|(stream, recipe)| {
        Stream::new(Order::new(recipe.candidates(), wanted.seed, stream), |index| recipe.examine(index, &source))
    });
    pick_from(&mix.name, streams, wanted)
}

/// A game for the place `index` of a run, as far apart from its neighbours as a picked one is.
pub fn replacement(mix: &Mix, run: &[Solved], index: usize, wanted: &Wanted) -> Result<Solved> {
    let source = format!("kamni, {}", mix.name);
    let (mut gate, spacing) = (Gate::new(wanted.exclude, 1), Spacing::around(run, index));
    let progress = |_| wanted.monitor.progress(Stage::Solving, 0, 1);
    // The seed also says which recipe of the mix is tried first.
    let turn = (wanted.seed % mix.recipes.len() as u64) as usize;
    let mut similar = None;
    for recipe in mix.recipes[turn..].iter().chain(&mix.recipes[..turn]) {
        let stream =
            Stream::new(Order::new(recipe.candidates(), wanted.seed, 0), |index| recipe.examine(index, &source));
        let mut supply = Supply::new(stream);
        if let Some(sound) = supply.next_fitting(&mut gate, &spacing, 1, &progress)? {
            return Ok(*sound.problem);
        }
        similar = similar.or(supply.waiting.pop_front());
    }
    match similar {
        Some(sound) if wanted.allow_similar => Ok(*sound.problem),
        _ => Err(Error::unmet(Message::NoReplacement)),
    }
}

/// Picks from `count` problems, such as those of a bank, which `problem` gives by their index.
pub fn draw_from(
    name: &str,
    count: usize,
    problem: impl Fn(usize) -> Result<Solved> + Sync,
    wanted: &Wanted,
) -> Result<Picked> {
    let examine = |index| Examined { outcome: problem(index as usize).map(Sound::new).map_err(Into::into), work: 0 };
    pick_from(name, [Stream::new(Order::new(count as u64, wanted.seed, 0), examine)], wanted)
}

fn pick_from<'a>(name: &str, streams: impl IntoIterator<Item = Stream<'a>>, wanted: &Wanted) -> Result<Picked> {
    let mut supplies: Vec<Supply> = streams.into_iter().map(Supply::new).collect();
    let (mut gate, mut spacing) = (Gate::new(wanted.exclude, wanted.count), Spacing::default());
    let (mut picked, mut similar, mut turn) = (Vec::with_capacity(wanted.count), 0, 0);
    // A supply that had nothing to offer sits out a while, or its leftovers would be searched
    // again for every variant.
    let mut resting_until = vec![0; supplies.len()];
    while picked.len() < wanted.count {
        let share = (wanted.count - picked.len()).div_ceil(supplies.len()) as u64;
        let progress = |_| wanted.monitor.progress(Stage::Solving, picked.len(), wanted.count);
        let in_turn = (turn..turn + supplies.len()).map(|index| index % supplies.len());
        let (awake, resting): (SmallVec<[_; 8]>, SmallVec<[_; 8]>) =
            in_turn.partition(|index| resting_until[*index] <= picked.len());
        let mut found = None;
        if similar == 0 {
            for index in awake.into_iter().chain(resting) {
                if let Some(sound) = supplies[index].next_fitting(&mut gate, &spacing, share, &progress)? {
                    found = Some((index, sound));
                    break;
                }
                resting_until[index] = picked.len() + supplies[index].waiting.len() / 8;
            }
        }
        if found.is_none() && wanted.allow_similar {
            found =
                supplies.iter_mut().enumerate().find_map(|(index, supply)| Some((index, supply.waiting.pop_front()?)));
            similar += 1;
        }
        let Some((index, sound)) = found else {
            return Err(shortage(name, &supplies, gate.tally, picked.len(), wanted));
        };
        spacing.record(&sound.answers);
        picked.push(sound.problem);
        turn = index + 1;
    }
    Ok(Picked { problems: picked.into_par_iter().map(|problem| *problem).collect(), rejected: gate.tally, similar })
}

fn shortage(name: &str, supplies: &[Supply], tally: Tally, picked: usize, wanted: &Wanted) -> Error {
    let sound: u64 = supplies.iter().map(|supply| supply.stream.admitted).sum();
    if let (0, Some(error)) = (sound, &tally.first_error) {
        return error.clone().in_file(name);
    }
    let gave_up = supplies.iter().find_map(|supply| supply.stream.gave_up.clone());
    let rejections =
        (tally.total() > 0).then(|| Message::Rejections { count: tally.total(), reasons: tally.reasons() });
    let (name, asked, more) = (name.to_owned(), wanted.count, gave_up.into_iter().chain(rejections).collect());
    let error = Error::unmet(if sound >= asked as u64 {
        Message::TooAlike { name, sound, picked, asked, window: WINDOW, more }
    } else {
        Message::TooFewGames { name, sound, asked, more }
    });
    if sound > picked as u64 {
        return error.hint(Message::AllowSimilar { picked, seed: wanted.seed.to_string(), sound });
    }
    error
}
