//! Picks the variants of a run.

use super::pool::Pool;
use super::source::Source;
use super::spacing::{Answers, Spacing};
use super::stream::Gate;
use super::tally::Tally;
use super::wanted::Wanted;
use crate::Result;
use crate::question::Solved;

/// The games of a run, and how the search for them went.
pub struct Picked {
    pub problems: Vec<Solved>,
    pub rejected: Tally,
    /// How many variants share answers with those near them.
    pub similar: usize,
    /// Whether some candidate list ran out and its reserves were used, such as games outside a band of effort.
    pub is_widened: bool,
}

/// Draws the games of a new run from one source, each apart from those before it.
pub fn pick(source: &Source, wanted: &Wanted) -> Result<Picked> {
    let pool_number = 0;
    let mut pool = Pool::new(source, pool_number, wanted.count, wanted.seed);
    let mut gate = Gate::new(wanted.exclude, wanted.count);
    let mut spacing = Spacing::default();
    let mut picked = Vec::with_capacity(wanted.count);
    while picked.len() < wanted.count {
        let sound = pool.next(&mut gate, &spacing, picked.len(), wanted)?;
        spacing.record(&sound.answers);
        picked.push(sound.problem);
    }
    Ok(Picked { problems: picked, rejected: gate.tally, similar: pool.similar, is_widened: pool.is_widened() })
}

/// A place in a run.
pub enum Place {
    Taken(Solved),
    /// The place awaits a game of the source with this index.
    Open(usize),
}

/// Gives each open place a game from its source, apart from the variants on both sides of it.
pub fn fill(places: Vec<Place>, sources: &[Source], wanted: &Wanted) -> Result<Picked> {
    let mut gate = Gate::new(wanted.exclude, places.len());
    let mut open_counts = vec![0; sources.len()];
    // For each place, the answers of its game, or `None` while it is open.
    let mut answers = Vec::new();
    for place in &places {
        match place {
            Place::Taken(problem) => {
                gate.mark_seen(problem.fingerprint());
                answers.push(Some(Answers::of(problem)));
            }
            Place::Open(source) => {
                open_counts[*source] += 1;
                answers.push(None);
            }
        }
    }
    let mut pools = Vec::with_capacity(sources.len());
    for (number, (source, count)) in (0..).zip(sources.iter().zip(open_counts)) {
        let mut pool = Pool::new(source, number, count, wanted.seed);
        // The seed says which recipe is tried first, or a source that is asked for one game would always use its first
        // recipe.
        pool.begin_at(wanted.seed.wrapping_add(number));
        pools.push(pool);
    }
    let mut problems = Vec::with_capacity(places.len());
    for (index, place) in places.into_iter().enumerate() {
        problems.push(match place {
            Place::Taken(problem) => problem,
            Place::Open(source) => {
                let spacing = Spacing::around(&answers, index);
                let progress_done = index.min(wanted.count);
                let sound = pools[source].next(&mut gate, &spacing, progress_done, wanted)?;
                answers[index] = Some(sound.answers);
                sound.problem
            }
        });
    }
    let similar = pools.iter().map(|pool| pool.similar).sum();
    Ok(Picked { problems, rejected: gate.tally, similar, is_widened: pools.iter().any(Pool::is_widened) })
}
