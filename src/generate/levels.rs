//! In a run with levels, every variant of a level takes less effort than every variant of the next.
//!
//! A recipe's level says how unusual its rules are, and its games differ widely in effort. So the
//! scale of effort is cut into a window for each level, at the places that leave each the most games.

use std::ops::RangeInclusive;

use super::pilot::{MOST_LISTS, Pilot, SURPLUS};
use super::source::Source;
use super::wanted::Wanted;
use crate::message::Message;
use crate::question::Level;
use crate::{Error, Result};

/// A level's window begins above this percentage of the top of the window below.
const GAP: u64 = 125;
/// How many places are tried for the top of a window.
const CUTS: usize = 40;
/// A choice of sources is good enough if its [`Merit::supply`] is at least this.
const ENOUGH: f64 = 0.25;

/// The efforts that the games of one level may take.
type Window = RangeInclusive<u64>;

/// The games that some pupils of one level are to get.
pub struct LevelSupply<'a> {
    pub level: Level,
    pub count: usize,
    /// The sources in order of preference. A later source is taken only if an earlier one has too few games whose
    /// efforts can be kept apart from the other levels'.
    pub sources: Vec<Source<'a>>,
}

/// An estimate, from pilots, of the games that one source holds for one level.
struct Sample {
    /// A pilot for every `stride`th candidate list.
    pilots: Vec<Pilot>,
    /// It is 1 unless the source has more than [`MOST_LISTS`] lists.
    stride: usize,
    /// The efforts that the level may have, given the variants of other levels that the run already has.
    bounds: Window,
    /// How many games the level needs.
    count: usize,
}

/// How well some windows suit their levels: each field is the least among the levels. The greater merit is the better,
/// by `supply` first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Merit {
    /// The games in a level's window, as a fraction of the [`SURPLUS`] times its count that it should have. At most 1.
    supply: f64,
    /// The fraction of a level's games that lie in its window.
    share: f64,
}

/// A window for each level, from the easiest up, and how well they suit.
struct Division {
    merit: Merit,
    windows: Vec<Window>,
}

/// The efforts above every variant of an easier level and below every variant of a harder one. `dealt` has the level
/// and the effort of each variant that the run already has.
fn bounds(level: Level, dealt: &[(Level, u64)]) -> Window {
    let below = dealt.iter().filter(|(other, _)| *other < level).map(|(_, effort)| effort + 1).max();
    let above = dealt.iter().filter(|(other, _)| *other > level).map(|(_, effort)| effort.saturating_sub(1)).min();
    below.unwrap_or(0)..=above.unwrap_or(u64::MAX)
}

fn only_efforts<'a>(source: Source<'a>, window: Window, tasks: &[u32]) -> Source<'a> {
    let tasks = tasks.to_vec();
    source.only(move |problem| window.contains(&problem.effort(&tasks)))
}

/// Narrows the source for a game that joins a run, so that the run's levels stay apart in effort. `dealt` has the level
/// and the effort of each of the run's variants.
pub fn within_level<'a>(source: Source<'a>, level: Level, dealt: &[(Level, u64)], tasks: &[u32]) -> Source<'a> {
    only_efforts(source, bounds(level, dealt), tasks)
}

impl Sample {
    fn of(
        source: &Source,
        supply: &LevelSupply,
        dealt: &[(Level, u64)],
        tasks: &[u32],
        wanted: &Wanted,
    ) -> Result<Self> {
        let stride = source.lists.len().div_ceil(MOST_LISTS).max(1);
        let sampled = source.lists.iter().step_by(stride);
        let pilots = sampled.map(|list| Pilot::of(list, tasks, wanted)).collect::<Result<_>>()?;
        Ok(Self { pilots, stride, bounds: bounds(supply.level, dealt), count: supply.count })
    }

    /// The source without those lists whose pilots found no game in the window, since they would probably be searched
    /// to their end in vain. A list that had no pilot stays.
    fn fruitful_part<'a>(&self, source: &Source<'a>, window: &Window) -> Source<'a> {
        let mut lists = Vec::new();
        for (index, list) in source.lists.iter().enumerate() {
            let pilot = index.is_multiple_of(self.stride).then(|| &self.pilots[index / self.stride]);
            if pilot.is_none_or(|pilot| pilot.games.iter().any(|game| window.contains(&game.effort))) {
                lists.push(list.clone());
            }
        }
        Source { name: source.name.clone(), lists }
    }

    /// An estimate of how many games of the whole source have an effort in the window.
    fn games_within(&self, window: &Window) -> f64 {
        let held = |pilot: &Pilot| pilot.games.iter().filter(|game| window.contains(&game.effort)).count();
        let in_sampled_lists: f64 = self.pilots.iter().map(|pilot| held(pilot) as f64 * pilot.weight).sum();
        in_sampled_lists * self.stride as f64
    }

    fn merit(&self, window: &Window) -> Merit {
        let games = self.games_within(window);
        let all = self.games_within(&(0..=u64::MAX)).max(1.0);
        Merit { supply: (games / (SURPLUS * self.count as f64)).min(1.0), share: games / all }
    }

    /// The efforts to try as the top of the level's window: up to [`CUTS`] of its games' efforts, evenly spaced in
    /// rank.
    fn cuts(&self) -> Vec<u64> {
        let games = self.pilots.iter().flat_map(|pilot| &pilot.games);
        let mut efforts: Vec<u64> = games.map(|game| game.effort).collect();
        efforts.sort_unstable();
        efforts.dedup();
        efforts.iter().rev().step_by(efforts.len() / CUTS + 1).copied().collect()
    }
}

/// The best windows for these levels, from the easiest up, with none below `floor`.
fn best_division(samples: &[&Sample], floor: u64) -> Division {
    let Some((sample, harder)) = samples.split_first() else {
        // A merit is the least among the levels, so with no levels it is the greatest possible.
        return Division { merit: Merit { supply: 1.0, share: 1.0 }, windows: Vec::new() };
    };
    let cuts = if harder.is_empty() { vec![u64::MAX] } else { sample.cuts() };
    let mut best = Division { merit: Merit { supply: 0.0, share: 0.0 }, windows: Vec::new() };
    for cut in cuts {
        let window = floor.max(*sample.bounds.start())..=cut.min(*sample.bounds.end());
        let here = sample.merit(&window);
        let next_floor = window.end().saturating_mul(GAP) / 100 + 1;
        let Division { merit: above, mut windows } = best_division(harder, next_floor);
        let merit = Merit { supply: here.supply.min(above.supply), share: here.share.min(above.share) };
        if merit > best.merit {
            windows.insert(0, window);
            best = Division { merit, windows };
        }
    }
    best
}

/// Every way to take one source for each level, as the sources' indices. The most preferred come first.
fn choices(supplies: &[LevelSupply]) -> Vec<Vec<usize>> {
    let mut choices = vec![Vec::new()];
    for supply in supplies {
        let longer = |choice: Vec<usize>| (0..supply.sources.len()).map(move |index| [&choice[..], &[index]].concat());
        choices = choices.into_iter().flat_map(longer).collect();
    }
    choices.sort_by_key(|choice| choice.iter().sum::<usize>());
    choices
}

/// The index of a source for each level, and the levels' windows: the first choice that is good enough, or else the
/// best. `None` if every choice leaves some level with no games.
fn best_choice(supplies: &[LevelSupply], samples: &[Vec<Sample>]) -> Option<(Vec<usize>, Vec<Window>)> {
    let mut best = None;
    let mut best_supply = 0.0;
    for choice in choices(supplies) {
        let chosen: Vec<&Sample> = samples.iter().zip(&choice).map(|(of_level, index)| &of_level[*index]).collect();
        let floor = 0;
        let Division { merit, windows } = best_division(&chosen, floor);
        if merit.supply > best_supply {
            best_supply = merit.supply;
            best = Some((choice, windows));
        }
        if merit.supply >= ENOUGH {
            break;
        }
    }
    best
}

/// A source for each of `supplies`, narrowed so that the levels don't overlap in effort. `supplies` must go from the
/// easiest level up. `dealt` has the level and the effort of each variant that the run already has.
pub fn apart<'a>(
    supplies: &[LevelSupply<'a>],
    dealt: &[(Level, u64)],
    tasks: &[u32],
    wanted: &Wanted,
) -> Result<Vec<Source<'a>>> {
    let mut samples = Vec::new();
    for supply in supplies {
        let of_level = supply.sources.iter().map(|source| Sample::of(source, supply, dealt, tasks, wanted));
        samples.push(of_level.collect::<Result<Vec<_>>>()?);
    }
    let (choice, windows) = best_choice(supplies, &samples).ok_or_else(|| Error::unmet(Message::LevelsOverlap))?;

    let mut sources = Vec::new();
    for (place, (window, source_index)) in windows.into_iter().zip(choice).enumerate() {
        let supply = &supplies[place];
        let is_preferred = source_index == 0;
        if !is_preferred {
            wanted.monitor.note(Message::OtherGamesForLevel { level: supply.level.name().to_owned() });
        }
        let fruitful = samples[place][source_index].fruitful_part(&supply.sources[source_index], &window);
        sources.push(only_efforts(fruitful, window, tasks));
    }
    Ok(sources)
}
