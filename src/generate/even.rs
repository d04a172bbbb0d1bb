//! Keeps a run to one form of game, and within a band of effort that widens only when it must.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::pilot::{Form, MOST_LISTS, Pilot, PilotGame, SURPLUS};
use super::source::{CandidateList, Source};
use super::wanted::Wanted;
use crate::Result;
use crate::question::Solved;

/// In a band, the greatest effort is at most this percentage of the least.
const WIDTH: u64 = 125;
/// The reach of a band that has not been widened, in percent.
const UNWIDENED: u64 = 100;
/// When a band has run out of games, it is widened to each of these reaches in turn, in percent.
const WIDENINGS: [u64; 3] = [110, 125, 175];
/// A smaller run chooses its band as a run of this size would, so a pupil more or less changes nobody's game.
const LARGE_CLASS: usize = 40;

/// The games that are fair to set side by side: those of one form, and of about the same effort.
#[derive(Clone)]
pub struct Band {
    form: Form,
    /// The tasks whose effort counts. With none, all do.
    tasks: Vec<u32>,
    /// The effort at which the band begins.
    least: u64,
}

impl Band {
    /// The band for a game that joins `variants`. It covers the efforts of the model and of the variants of the model's
    /// form. If they are too far apart for one band, it lies in the middle of them.
    pub fn around<'a>(model: &Solved, variants: impl Iterator<Item = &'a Solved>) -> Self {
        let tasks = model.tasks();
        let form = Form::of(model, &tasks);
        let mut least = model.effort(&tasks);
        let mut most = least;
        for variant in variants.filter(|variant| Form::of(variant, &tasks) == form) {
            let effort = variant.effort(&tasks);
            least = least.min(effort);
            most = most.max(effort);
        }
        // A band that begins here has the same geometric middle as `least..=most`.
        let centred = (least * most * 100 / WIDTH).isqrt() + 1;
        let one_band_covers_both = most * 100 <= least * WIDTH;
        // If one band can cover both ends, it is shifted until rounding leaves neither out.
        let lowest_that_reaches_most = (most * 100).div_ceil(WIDTH);
        let bottom = if one_band_covers_both { centred.clamp(lowest_that_reaches_most, least) } else { centred };
        Self { form, tasks, least: bottom }
    }

    /// The efforts that the band spans when its bottom is divided, and its top multiplied, by `reach` percent. A band
    /// that begins at 400 spans `400..=500`, and with a reach of 125, `320..=625`.
    fn efforts(&self, reach: u64) -> RangeInclusive<u64> {
        self.least * 100 / reach..=self.least * WIDTH * reach / (100 * 100)
    }

    fn holds(&self, game: &PilotGame) -> bool {
        game.form == self.form && self.efforts(UNWIDENED).contains(&game.effort)
    }

    fn count_in(&self, pilot: &Pilot) -> usize {
        pilot.games.iter().filter(|game| self.holds(game)).count()
    }

    /// The band that holds the most of the pilot's games, if it has any.
    fn thickest(pilot: &Pilot, tasks: &[u32]) -> Option<Self> {
        let beginning_at =
            |game: &PilotGame| Self { form: game.form.clone(), tasks: tasks.to_vec(), least: game.effort };
        pilot.games.iter().map(beginning_at).max_by_key(|band| band.count_in(pilot))
    }

    /// The list with only the games in the band. Its reserves are the same list in ever wider bands, and at last the
    /// whole list.
    fn narrow_list<'a>(&self, list: &CandidateList<'a>) -> CandidateList<'a> {
        let within = |reach: u64| {
            let band = self.clone();
            list.clone().only(move |problem| {
                Form::of(problem, &band.tasks) == band.form
                    && band.efforts(reach).contains(&problem.effort(&band.tasks))
            })
        };
        let mut narrowed = within(UNWIDENED);
        narrowed.reserves = WIDENINGS.map(within).into();
        narrowed.reserves.push(list.clone());
        narrowed
    }

    /// The source with only the games in the band, until those run out and the band widens.
    pub fn narrow<'a>(&self, source: Source<'a>) -> Source<'a> {
        Source { lists: source.lists.iter().map(|list| self.narrow_list(list)).collect(), ..source }
    }
}

/// Narrows the source to one recipe, and to the band that holds the most of that recipe's games. The seed says which
/// recipe is tried first.
pub fn evened<'a>(source: Source<'a>, tasks: &[u32], wanted: &Wanted) -> Result<Source<'a>> {
    Ok(Source { lists: narrowed_to_one_list(source.lists, tasks, wanted)?, name: source.name })
}

/// Like [`evened`], but for each kind of game by itself, so the kinds still take turns. A source with too many lists to
/// sample stays as it is.
pub fn each_kind_evened<'a>(source: Source<'a>, tasks: &[u32], wanted: &Wanted) -> Result<Source<'a>> {
    if source.lists.len() > MOST_LISTS {
        return Ok(source);
    }
    let mut kinds = BTreeMap::<usize, Vec<CandidateList>>::new();
    for list in source.lists {
        kinds.entry(list.kind).or_default().push(list);
    }
    let mut lists = Vec::new();
    for of_one_kind in kinds.into_values() {
        lists.extend(narrowed_to_one_list(of_one_kind, tasks, wanted)?);
    }
    Ok(Source { lists, name: source.name })
}

/// The thickest band of the list at `index`, and how many games the list seems to have in it.
struct Prospect {
    index: usize,
    band: Band,
    games: f64,
}

/// Chooses the first list, counting from a place that the seed gives, that has plenty of games in one band; or else the
/// list with the most. Gives that list alone, narrowed to its band, with the other lists as its last reserves. If no
/// pilot finds a game, all the lists are given back.
fn narrowed_to_one_list<'a>(
    mut lists: Vec<CandidateList<'a>>,
    tasks: &[u32],
    wanted: &Wanted,
) -> Result<Vec<CandidateList<'a>>> {
    let first = wanted.seed % lists.len().max(1) as u64;
    lists.rotate_left(first as usize);
    let plenty = SURPLUS * wanted.count.max(LARGE_CLASS) as f64;
    let mut best: Option<Prospect> = None;
    for (index, list) in lists.iter().enumerate().take(MOST_LISTS) {
        let pilot = Pilot::of(list, tasks, wanted)?;
        let Some(band) = Band::thickest(&pilot, tasks) else { continue };
        // A pilot is a small sample of the list, and each of its games stands for `weight` games of the whole list.
        let games = band.count_in(&pilot) as f64 * pilot.weight;
        if best.as_ref().is_none_or(|best| games > best.games) {
            best = Some(Prospect { index, band, games });
        }
        if games >= plenty {
            break;
        }
    }
    let Some(Prospect { index, band, .. }) = best else { return Ok(lists) };
    let mut chosen = band.narrow_list(&lists.remove(index));
    chosen.reserves.extend(lists);
    Ok(vec![chosen])
}
