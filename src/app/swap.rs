//! Swap one variant of a run for another, leaving the rest.

use serde::Deserialize;

use super::assemble::{self, Materials};
use super::bank::Stock;
use super::games::Games;
use super::request::Seed;
use super::run::Run;
use super::supply::{self, Supply};
use crate::generate::{self, Place, Wanted};
use crate::host::Monitor;
use crate::message::Message;
use crate::question::{Solved, Variant};
use crate::rules::Fingerprint;
use crate::{Error, Result};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Swap {
    /// The fingerprint of the game to replace. If the run lacks that game the swap is passed over, so the page can
    /// keep its list of swaps however the request changes.
    pub game: String,
    pub seed: Seed,
}

impl Swap {
    fn is_of(&self, problem: &Solved) -> bool {
        Fingerprint::from_hex(&self.game) == Some(problem.fingerprint())
    }
}

/// The result is another run. A new game is never one that the run has, that was swapped out, or that is excluded.
/// Pupils who share a variant all get the new one.
pub fn swap(run: Run, swaps: &[Swap], materials: Materials, monitor: &dyn Monitor) -> Result<Run> {
    if !swaps.iter().any(|swap| run.variants.iter().any(|variant| swap.is_of(variant))) {
        return Ok(run);
    }
    let Run { request, excluded, variants, .. } = run;
    let mut excluded = assemble::excluded_games([excluded, materials.met].concat(), materials.exclude)?;
    let stock = Stock::for_request(&request, materials.bank, monitor)?;
    if stock.is_none() && matches!(request.games, Games::Bank { .. }) {
        return Err(Error::unmet(Message::BankNotAtHand));
    }
    let mut problems: Vec<Solved> = variants.into_iter().map(Variant::into_problem).collect();
    for swap in swaps {
        let Some(index) = problems.iter().position(|problem| swap.is_of(problem)) else { continue };
        let old = problems[index].clone();
        excluded.push(old.fingerprint());
        let exclude = excluded.iter().copied().collect();
        let count = problems.len();
        let allow_similar = request.allow_similar;
        let wanted = Wanted { count, seed: swap.seed.0, exclude: &exclude, allow_similar, monitor };
        let supply = Supply::new(&request, stock.as_ref().map(Stock::source), wanted)?;
        let shortage = if stock.is_some() { Message::NoReplacementInBank } else { Message::NoReplacement };
        let new = replacement(&problems, index, &supply, shortage)?;
        put_in_place_of(&old, &new, &mut problems);
    }
    Ok(Run::new(request, excluded, Variant::number_all(problems, None)))
}

/// Every copy of the `old` game becomes the `new` one, and keeps its numbers and its pupil.
fn put_in_place_of(old: &Solved, new: &Solved, problems: &mut [Solved]) {
    for problem in problems {
        if problem.about.variant != old.about.variant || problem.about.game != old.about.game {
            continue;
        }
        let pupil = problem.about_mut().pupil.take();
        *problem = new.clone();
        let about = problem.about_mut();
        about.variant = old.about.variant;
        about.game = old.about.game;
        about.pupil = pupil;
    }
}

/// A game like the one at `index`, which fits among the others. If there is none, the error is the `shortage`.
fn replacement(problems: &[Solved], index: usize, supply: &Supply, shortage: Message) -> Result<Solved> {
    let old = &problems[index];
    let mut source = supply.like(old, problems.iter().filter(|peer| peer.about.level == old.about.level))?;
    let has_levels =
        problems.iter().any(|problem| problem.about.pupil.as_ref().is_some_and(|pupil| pupil.level.is_some()));
    // The new game keeps the old one's level, and the run's levels stay apart in effort.
    if has_levels && let Some(level) = old.about.level {
        let efforts = supply::efforts_by_level(problems.iter(), supply.usual_level(), &old.tasks());
        let of_level = source.only(move |problem| problem.about.level == Some(level));
        source = generate::within_level(of_level, level, &efforts, &old.tasks());
    }
    let mut places: Vec<Place> = problems.iter().cloned().map(Place::Taken).collect();
    let only_source = 0;
    places[index] = Place::Open(only_source);
    let filled = generate::fill(places, &[source], &supply.wanted).map_err(|_| Error::unmet(shortage));
    let mut new = filled?.problems.swap_remove(index);
    new.keep_tasks(&old.tasks());
    Ok(new)
}
