//! Gathers the pupils' attempts at one test from its original run and from its retakes.
//!
//! The *history* is a [`RetakeOf`]. It has two markbook keys for a pupil: `key` is theirs in the original run, and
//! `key_here` is theirs in the run that holds the history, if they write it. Only `keys_had` is about answer keys.

use rustc_hash::FxHashMap;

use crate::Result;
use crate::app::grade::Marker;
use crate::app::run::{Record, Run};
use crate::classroom::{Attempt, Day, Earlier, Markbook, RetakeOf, Work, WorkStatus};
use crate::host::Unwatched;
use crate::question::{Paper, Task};

/// In a retake made by kamni 0.2, each game's `source` is this and its family. Such a retake doesn't name its original.
const OLD_RETAKE_SOURCE: &str = "kamni, ";

/// The id of the run that this one is a retake of. For a run that is no retake, its own id.
pub(super) fn original_id(run: &Run) -> &str {
    run.marks.retake_of.as_ref().map_or(&run.id, |original| &original.run)
}

/// The prefix alone doesn't tell, since the source of an ordinary run's game has it too, as in `kamni, seed 2`.
fn is_old_retake_source(source: &str) -> bool {
    source.strip_prefix(OLD_RETAKE_SOURCE).is_some_and(|rest| !rest.starts_with("seed "))
}

/// Whether the run is a retake that kamni 0.2 made.
fn is_unlinked_retake(run: &Run) -> bool {
    let is_of_retake = |source: &Option<String>| source.as_deref().is_some_and(is_old_retake_source);
    run.marks.retake_of.is_none() && run.variants.iter().all(|variant| is_of_retake(&variant.about.source))
}

pub fn is_retake(run: &Run) -> bool {
    run.marks.retake_of.is_some() || is_unlinked_retake(run)
}

/// Whether the run with the `other` record may be the original of `run`, or a retake of the same original.
/// `other` is `None` for a run of an earlier release, which has no record. A retake of kamni 0.2 doesn't name its
/// original, so any run may be related to it.
pub fn may_be_related(run: &Run, other: Option<&Record>) -> bool {
    let has_same_original = |other: &Record| {
        let its_original = other.marks.retake_of.as_ref().map_or(&other.id, |original| &original.run);
        other.id != run.id && its_original == original_id(run)
    };
    is_unlinked_retake(run) || other.is_some_and(has_same_original)
}

/// The run's works, without the rows that are nobody's and the pupils who had nothing to retake.
fn works_of(run: &Run, today: Day) -> Result<Vec<Work>> {
    let mut works = Marker::new(run, today, &Unwatched)?.graded()?.works;
    works.retain(|work| !matches!(work.status, WorkStatus::Unknown | WorkStatus::NotRetaking));
    Ok(works)
}

/// Remembers the answer keys of the sheet that the pupil was dealt, and of the sheet that they wrote.
fn remember_keys(earlier: &mut Earlier, work: &Work, papers: &[Paper]) {
    let games = [work.detail.seat, work.detail.sheet].into_iter().flatten().flat_map(|place| papers[place].games());
    for question in games.flat_map(|game| &game.questions) {
        let had = (question.task, question.key().to_vec());
        if !earlier.keys_had.contains(&had) {
            earlier.keys_had.push(had);
        }
    }
}

/// Takes the first attempts from the original `run`, as it is now. Pupils who have left that run stay, at the end.
fn take_first(history: &mut RetakeOf, run: &Run, today: Day) -> Result<()> {
    let papers = Paper::all(&run.variants);
    let mut known: FxHashMap<String, Earlier> =
        history.pupils.drain(..).map(|earlier| (earlier.key.clone(), earlier)).collect();
    for work in works_of(run, today)? {
        let key = work.detail.key.clone();
        let mut earlier = known.remove(&key).unwrap_or(Earlier { key, ..Earlier::default() });
        earlier.name.clone_from(&work.pupil);
        earlier.first = Attempt::of_original(&work);
        remember_keys(&mut earlier, &work, &papers);
        history.pupils.push(earlier);
    }
    let mut gone: Vec<Earlier> = known.into_values().collect();
    gone.sort_by(|one, other| one.key.cmp(&other.key));
    history.pupils.extend(gone);
    history.run.clone_from(&run.id);
    history.revision = run.marks.revision;
    history.scale.clone_from(&run.marks.scale);
    history.most_points = papers.iter().map(|paper| paper.tasks().len() as u32).max().unwrap_or(0);
    Ok(())
}

/// Takes each pupil's attempt at one retake, replacing what the history had from that retake.
fn take_retake(history: &mut RetakeOf, retake: &Run, today: Day) -> Result<()> {
    let papers = Paper::all(&retake.variants);
    // A pupil's key in the retake may differ from their key in the original run, which the history goes by.
    let writers = retake.marks.retake_of.iter().flat_map(|original| &original.pupils);
    let first_keys: FxHashMap<&str, &str> =
        writers.filter_map(|earlier| Some((earlier.key_here.as_deref()?, earlier.key.as_str()))).collect();
    let works = works_of(retake, today)?;
    let mut by_first_key = FxHashMap::<&str, &Work>::default();
    for work in &works {
        if let Some(&first_key) = first_keys.get(work.detail.key.as_str()) {
            by_first_key.insert(first_key, work);
        }
    }
    for earlier in &mut history.pupils {
        let Some(work) = by_first_key.get(earlier.key.as_str()) else { continue };
        remember_keys(earlier, work, &papers);
        match Attempt::of_retake(work) {
            Some(attempt) => earlier.retakes.insert(retake.id.clone(), attempt),
            None => earlier.retakes.remove(&retake.id),
        };
    }
    Ok(())
}

/// Updates the history from its original run and that run's retakes, if they are among the `others`.
/// The run whose id is `except` is passed over.
fn refresh(history: &mut RetakeOf, others: &[Run], except: &str, today: Day) -> Result<()> {
    let original = history.run.clone();
    // A run may be there twice, as from two computers. The one with the latest marks is sorted last, and counts.
    let mut others: Vec<&Run> =
        others.iter().filter(|other| other.id != except && original_id(other) == original).collect();
    others.sort_by_key(|other| other.marks.revision);
    // A copy of the original that is older than the one which the history was last taken from is passed over.
    if let Some(copy) = others.iter().rfind(|other| other.id == original && other.marks.revision >= history.revision) {
        take_first(history, copy, today)?;
    }
    for retake in others.into_iter().filter(|other| other.id != original) {
        take_retake(history, retake, today)?;
    }
    Ok(())
}

/// The history of all attempts at the run's test, including those in this run. Each pupil's `key_here` is their
/// key in this run.
pub(super) fn all_attempts(run: &Run, related: &[Run], today: Day) -> Result<RetakeOf> {
    let mut history = run.marks.retake_of.clone().unwrap_or_default();
    if run.marks.retake_of.is_some() {
        take_retake(&mut history, run, today)?;
    } else {
        take_first(&mut history, run, today)?;
        for earlier in &mut history.pupils {
            earlier.key_here = Some(earlier.key.clone());
        }
    }
    refresh(&mut history, related, &run.id, today)?;
    Ok(history)
}

/// If the run is a retake, updates its history from its original and the other retakes. `others` may be any runs.
pub fn relate(run: &mut Run, others: &[Run], today: Day) -> Result<()> {
    if is_unlinked_retake(run) {
        run.marks.retake_of = find_original(run, others, today)?;
    }
    match &mut run.marks.retake_of {
        Some(history) => refresh(history, others, &run.id, today),
        None => Ok(()),
    }
}

/// Finds the run that a retake of kamni 0.2 was made from: the one in which most of the retake's pupils failed exactly
/// the tasks that they are retaking. `None` if no run fits, or if two fit equally well.
fn find_original(retake: &Run, others: &[Run], today: Day) -> Result<Option<RetakeOf>> {
    let papers = Paper::all(&retake.variants);
    let mut candidates = Vec::new();
    for other in others {
        if !other.marks.is_begun() || is_retake(other) {
            continue;
        }
        let mut history = RetakeOf::default();
        take_first(&mut history, other, today)?;
        let fitting = link_pupils(&mut history, &papers);
        let family = &retake.variants[0].about.family;
        let may_have_family =
            other.variants.iter().any(|variant| variant.about.family == *family || variant.about.family.is_none());
        let do_most_sheets_fit = 2 * fitting > papers.len();
        if do_most_sheets_fit && may_have_family {
            candidates.push(Candidate { fitting, history });
        }
    }
    candidates.sort_by_key(|candidate| candidate.fitting);
    let Some(best) = candidates.pop() else { return Ok(None) };
    let has_rival =
        candidates.iter().any(|other| other.fitting >= best.fitting && other.history.run != best.history.run);
    Ok(if has_rival { None } else { Some(best.history) })
}

/// A run that an unlinked retake may have been made from.
struct Candidate {
    /// How many of the retake's sheets have just the tasks that their pupil failed in this run.
    fitting: usize,
    history: RetakeOf,
}

/// Gives the history's pupils their keys in a retake with these `papers`. Returns how many of the papers have
/// just the tasks that their pupil failed.
fn link_pupils(history: &mut RetakeOf, papers: &[Paper]) -> usize {
    let mut fitting = 0;
    for &paper in papers {
        let Some(earlier) = history.pupils.iter_mut().find(|earlier| is_pupil_of(earlier, paper)) else { continue };
        earlier.key_here = Some(Markbook::key_of(paper));
        if failed_tasks(&earlier.first) == paper.tasks() {
            fitting += 1;
        }
    }
    fitting
}

fn is_pupil_of(earlier: &Earlier, paper: Paper) -> bool {
    let has_same_id = Some(earlier.key.as_str()) == paper.pupil_id();
    let has_same_name = earlier.name.is_some() && earlier.name.as_deref() == paper.pupil();
    has_same_id || has_same_name
}

pub(super) fn failed_tasks(attempt: &Attempt) -> Vec<Task> {
    attempt.earned().into_iter().filter(|(_, points)| *points == 0).map(|(task, _)| task).collect()
}
