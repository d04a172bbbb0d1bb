//! Picks the variants of a run. Candidates are solved in parallel but taken in their seeded order,
//! so neither the number of threads nor the size of the run changes what is picked.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use rayon::prelude::*;
use rustc_hash::{FxHashSet, FxHasher};
use smallvec::SmallVec;

use super::candidate::Refusal;
use super::order::Order;
use super::tally::{Rejection, Tally};
use super::{Mix, Recipe};
use crate::question::{Labels, Problem};
use crate::rules::Fingerprint;
use crate::{Error, Result, limits};

/// No two of this many variants in a row share a key.
const WINDOW: usize = 40;
const LARGEST_BATCH: u64 = 4096;
/// A batch is shared out in pieces this small, so that no thread idles long at its end.
const PIECE: usize = 16;

pub struct Request<'a> {
    pub count: usize,
    pub seed: u64,
    pub exclude: &'a FxHashSet<Fingerprint>,
    /// Lets variants share answers once no other is left.
    pub allow_similar: bool,
    /// Told the number picked so far.
    pub progress: &'a dyn Fn(usize),
}

pub struct Picked {
    pub problems: Vec<Problem>,
    pub rejected: Tally,
    /// How many variants share answers with those near them.
    pub similar: usize,
}

pub(super) struct Sound {
    /// Boxed, so that the one thread that picks reads little memory.
    pub problem: Box<Problem>,
    pub game: Fingerprint,
    answers: SmallVec<[u64; 3]>,
    key: u64,
}

impl Sound {
    fn new(problem: Problem) -> Self {
        fn hash(value: impl Hash) -> u64 {
            let mut hasher = FxHasher::default();
            value.hash(&mut hasher);
            hasher.finish()
        }
        let answers: SmallVec<_> = problem.questions.iter().map(|question| hash(question.key())).collect();
        Self { game: problem.fingerprint(), key: hash(&answers), answers, problem: Box::new(problem) }
    }
}

pub(super) type Examined = Result<Sound, Refusal>;

impl Recipe {
    pub(super) fn examine(&self, index: u64, source: &str) -> Examined {
        let mut sound = Sound::new(self.candidate(index)?);
        if self.model.is_some_and(|model| model.game == sound.game) {
            return Err(Rejection::Excluded.into());
        }
        sound.problem.labels = Labels {
            id: Some(sound.game.short_id()),
            source: Some(source.to_owned()),
            family: Some(self.name.clone()),
            level: self.level(),
            ..Labels::default()
        };
        Ok(sound)
    }
}

/// Lets each game through once.
pub(super) struct Gate<'a> {
    exclude: &'a FxHashSet<Fingerprint>,
    seen: FxHashSet<Fingerprint>,
    pub tally: Tally,
}

impl<'a> Gate<'a> {
    pub fn new(exclude: &'a FxHashSet<Fingerprint>) -> Self {
        Self { exclude, seen: FxHashSet::default(), tally: Tally::default() }
    }

    pub fn admit(&mut self, examined: Examined) -> Option<Sound> {
        let rejection = match examined {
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

/// The candidates of one recipe, or the problems of a bank, in their seeded order.
struct Stream<'a> {
    order: Order,
    examine: Box<dyn Fn(u64) -> Examined + Sync + 'a>,
    examined: u64,
    admitted: u64,
    fruitless: u64,
    ready: std::vec::IntoIter<Examined>,
    /// Sound, but too like the variants before them when their turn came.
    waiting: VecDeque<Sound>,
}

impl<'a> Stream<'a> {
    fn new(order: Order, examine: impl Fn(u64) -> Examined + Sync + 'a) -> Self {
        let (ready, waiting) = (Vec::new().into_iter(), VecDeque::new());
        Self { order, examine: Box::new(examine), examined: 0, admitted: 0, fruitless: 0, ready, waiting }
    }

    fn gave_up(&self) -> bool {
        self.fruitless >= limits::FRUITLESS_CANDIDATES
    }

    /// The next game not seen before. `wanted` only sizes the batch.
    fn fresh(&mut self, gate: &mut Gate, wanted: u64) -> Option<Sound> {
        while !self.gave_up() {
            if self.ready.len() == 0 {
                let expected = wanted.saturating_mul(self.examined + 1) / (self.admitted + 1);
                let end = self.order.len().min(self.examined + expected.max(self.fruitless).clamp(4, LARGEST_BATCH));
                let batch = (0..(end - self.examined) as usize)
                    .into_par_iter()
                    .with_max_len(PIECE)
                    .map(|offset| (self.examine)(self.order.nth(self.examined + offset as u64)));
                self.ready = batch.collect::<Vec<_>>().into_iter();
                self.examined = end;
            }
            self.fruitless += 1;
            if let Some(sound) = gate.admit(self.ready.next()?) {
                self.admitted += 1;
                return Some(sound);
            }
        }
        None
    }

    fn next_fitting(&mut self, gate: &mut Gate, spacing: &Spacing, wanted: u64) -> Option<Sound> {
        let mut found = self.take_waiting(spacing, 1);
        while found.is_none() {
            match self.fresh(gate, wanted) {
                Some(sound) if spacing.admits(&sound) => found = Some(sound),
                Some(sound) => self.waiting.push_back(sound),
                None => return self.take_waiting(spacing, usize::MAX),
            }
        }
        self.fruitless = if self.gave_up() { self.fruitless } else { 0 };
        found
    }

    fn take_waiting(&mut self, spacing: &Spacing, tries: usize) -> Option<Sound> {
        let place = self.waiting.iter().take(tries).position(|sound| spacing.admits(sound));
        self.waiting.rotate_left(place.unwrap_or(tries.min(self.waiting.len())));
        place.and_then(|_| self.waiting.pop_front())
    }
}

/// What keeps pupils who sit near each other from sharing answers.
#[derive(Default)]
struct Spacing {
    recent_keys: VecDeque<u64>,
    last_answers: SmallVec<[u64; 3]>,
}

impl Spacing {
    fn admits(&self, sound: &Sound) -> bool {
        sound.answers.iter().zip(&self.last_answers).all(|(own, last)| own != last)
            && !self.recent_keys.contains(&sound.key)
    }

    fn record(&mut self, sound: &Sound) {
        if self.recent_keys.len() == WINDOW - 1 {
            self.recent_keys.pop_front();
        }
        self.recent_keys.push_back(sound.key);
        self.last_answers.clone_from(&sound.answers);
    }
}

pub fn pick(mix: &Mix, request: &Request) -> Result<Picked> {
    let source = format!("kamni generate {} --seed {}", mix.name, request.seed);
    let streams = (0..).zip(&mix.recipes).map(|(stream, recipe)| {
        Stream::new(Order::new(recipe.candidates(), request.seed, stream), |index| recipe.examine(index, &source))
    });
    pick_from(&format!("`{}`", mix.name), streams.collect(), request)
}

/// Picks from solved problems, such as those of a bank.
pub fn draw_from(name: &str, problems: &[Problem], request: &Request) -> Result<Picked> {
    let order = Order::new(problems.len() as u64, request.seed, 0);
    pick_from(name, vec![Stream::new(order, |index| Ok(Sound::new(problems[index as usize].clone())))], request)
}

fn pick_from(name: &str, mut streams: Vec<Stream>, request: &Request) -> Result<Picked> {
    let (mut gate, mut spacing) = (Gate::new(request.exclude), Spacing::default());
    let (mut picked, mut similar, mut turn) = (Vec::with_capacity(request.count), 0, 0);
    gate.seen.reserve(request.count);
    // A stream that had nothing to offer sits out a while, or its leftovers would be searched
    // again for every variant.
    let mut resting_until = vec![0; streams.len()];
    while picked.len() < request.count {
        let wanted = (request.count - picked.len()).div_ceil(streams.len()) as u64;
        let in_turn = || (turn..turn + resting_until.len()).map(|index| index % resting_until.len());
        let (awake, resting): (SmallVec<[_; 8]>, SmallVec<[_; 8]>) =
            in_turn().partition(|index| resting_until[*index] <= picked.len());
        let mut found = None;
        if similar == 0 {
            found = awake.into_iter().chain(resting).find_map(|index| {
                let sound = streams[index].next_fitting(&mut gate, &spacing, wanted);
                if sound.is_none() {
                    resting_until[index] = picked.len() + streams[index].waiting.len() / 8;
                }
                Some((index, sound?))
            });
        }
        if found.is_none() && request.allow_similar {
            found =
                streams.iter_mut().enumerate().find_map(|(index, stream)| Some((index, stream.waiting.pop_front()?)));
            similar += 1;
        }
        let Some((index, sound)) = found else {
            return Err(shortage(name, &streams, gate.tally, picked.len(), request));
        };
        spacing.record(&sound);
        picked.push(sound);
        turn = index + 1;
        if picked.len() < 256 || picked.len() % 256 == 0 {
            (request.progress)(picked.len());
        }
    }
    Ok(Picked { problems: picked.into_par_iter().map(|sound| *sound.problem).collect(), rejected: gate.tally, similar })
}

fn shortage(name: &str, streams: &[Stream], tally: Tally, picked: usize, request: &Request) -> Error {
    let sound: u64 = streams.iter().map(|stream| stream.admitted).sum();
    if let (0, Some(error)) = (sound, &tally.first_error) {
        return error.clone().at(name);
    }
    let asked = request.count;
    let mut cause = if sound >= asked as u64 {
        format!(
            "{name} has {sound} sound games, but their answers are too alike: only {picked} of the {asked} asked for could be \
             lined up so that no {WINDOW} in a row share a key and neighbours differ in every answer"
        )
    } else {
        format!("{name} has only {sound} sound games, and {asked} were asked for")
    };
    if streams.iter().any(Stream::gave_up) {
        cause += &format!(
            "; the search stopped at the limit of {} fruitless candidates in a row",
            limits::FRUITLESS_CANDIDATES
        );
    }
    if tally.total() > 0 {
        cause += &format!(". {} were rejected:{}", tally.total(), tally.table());
    }
    Error::unmet(cause).hint(if sound > picked as u64 {
        format!(
            "ask for {picked} with --seed {}, or for up to {sound} with --allow-similar, or widen the choice of games",
            request.seed
        )
    } else {
        "ask for fewer, or widen the choice of games".to_owned()
    })
}
