//! Join a term's marked runs: by class, by pupil and by test.

use std::collections::BTreeMap;

use serde::Serialize;

use super::assemble::excluded_games;
use super::grade::Marker;
use super::request::{Request, Seed};
use super::retake::{self, Need};
use super::run::Run;
use crate::classroom::{
    self, Attempts, ClassProgress, Day, Journal, Outcome, RetakeOf, Test, Work, WorkStatus, value_of,
};
use crate::host::{Input, Monitor};
use crate::message::Message;
use crate::question::{Pupil, Task, Variant};
use crate::render::{EditedTemplates, Look, Settings};
use crate::rules::Fingerprint;
use crate::{Error, Result};

pub const PROGRESS_FILE: &str = "progress.xlsx";
const MOST_REVISION_GAMES: usize = 3;

/// One pupil's result in one test, as a line of JSON shows it.
#[derive(Serialize)]
pub struct PupilResult<'a> {
    pub pupil: &'a str,
    pub class: Option<&'a str>,
    /// The name of the test.
    pub work: &'a str,
    pub date: Day,
    /// The score, the mark and its text are final, after any retakes.
    pub score: Option<u32>,
    pub mark: Option<u8>,
    pub mark_text: &'a str,
    pub first_score: Option<u32>,
    pub first_mark: Option<u8>,
}

/// The run's marks as a test called `name`. Finding slips is slow, so only the works that pass `wants_slips` get them.
pub fn test_of(
    run: &Run,
    name: String,
    wants_slips: impl Fn(&Work) -> bool,
    today: Day,
    monitor: &dyn Monitor,
) -> Result<Test> {
    let marker = Marker::new(run, today, monitor)?;
    let mut works = marker.graded()?.works;
    works.retain(|work| !matches!(work.status, WorkStatus::Unknown | WorkStatus::NotRetaking));
    marker.name_slips(works.iter_mut().filter(|work| wants_slips(work)))?;
    let retake_of = run.marks.retake_of.as_ref();
    Ok(Test {
        id: run.id.clone(),
        retake_of: retake_of.map(|original| original.run.clone()),
        name,
        class: run.request.look.class.trim().to_owned(),
        date: marker.day(),
        outcomes: works.into_iter().filter_map(|work| outcome_of(work, retake_of)).collect(),
    })
}

/// `None` if the work has no pupil's name. In a retake, the outcome gets the pupil's markbook key from the original
/// run, so that the two can be joined.
fn outcome_of(work: Work, retake_of: Option<&RetakeOf>) -> Option<Outcome> {
    let key_here = &work.detail.key;
    let earlier =
        retake_of.and_then(|history| history.pupils.iter().find(|earlier| earlier.key_here.as_ref() == Some(key_here)));
    let points = points_of(&work, retake_of.is_some());
    let mut slips: Vec<String> = work.tasks.iter().flat_map(|mark| mark.slips.clone()).collect();
    slips.sort_unstable();
    slips.dedup();
    Some(Outcome {
        key: earlier.map_or(key_here, |earlier| &earlier.key).clone(),
        // Only a pupil of the class list has a seat, and their key in the markbook is their id.
        id: work.detail.seat.is_some().then(|| key_here.clone()),
        name: work.pupil?,
        points,
        score: if work.mark.is_some() { work.score } else { None },
        mark: work.mark_text,
        is_teachers: work.detail.has_teachers_mark,
        slips,
    })
}

/// The points by task. In a retake they include those of the earlier attempts. Empty if nothing was marked.
fn points_of(work: &Work, is_retake: bool) -> BTreeMap<Task, u32> {
    match work.status {
        WorkStatus::Marked if is_retake => work.detail.earned.clone(),
        WorkStatus::Marked | WorkStatus::Unclear if !is_retake => {
            work.tasks.iter().map(|mark| (mark.task, mark.score)).collect()
        }
        _ => BTreeMap::new(),
    }
}

/// The test as a journal alone shows it, when its run is not at hand. `date` is used if the journal states none.
pub fn test_in_journal(file: &Input, name: String, date: Day, templates: &EditedTemplates) -> Result<Test> {
    Journal::read(file, &Settings::new(&Look::default(), templates)?.templates.labels)?.into_test(name, date)
}

/// Gives the run's reports of practice to their pupils. These are looked for in the class that the run's heading
/// names, or in all the classes if it names none of them.
pub fn add_practice(classes: &mut [ClassProgress], run: &Run, name: &str) {
    let heading = classroom::Name::new(&run.request.look.class);
    let (mut named, mut others): (Vec<_>, Vec<_>) =
        classes.iter_mut().partition(|class| !class.name.is_empty() && classroom::Name::new(&class.name) == heading);
    classroom::add_practice(if named.is_empty() { &mut others } else { &mut named }, name, &run.marks);
}

/// Updates each retake among the runs with its pupils' other attempts, from the original run and its other retakes.
pub fn relate_all(runs: &mut [Run], today: Day) -> Result<()> {
    for index in 0..runs.len() {
        if retake::is_retake(&runs[index]) {
            let mut run = runs[index].clone();
            retake::relate(&mut run, runs, today)?;
            runs[index] = run;
        }
    }
    Ok(())
}

pub fn results(class: &ClassProgress) -> Vec<PupilResult<'_>> {
    let mut results = Vec::new();
    for pupil in &class.pupils {
        for (work, attempts) in class.works.iter().zip(&pupil.results) {
            let Some(attempts) = attempts else { continue };
            results.push(PupilResult {
                pupil: &pupil.name,
                class: if class.name.is_empty() { None } else { Some(class.name.as_str()) },
                work: &work.name,
                date: work.date,
                score: attempts.last().score,
                mark: value_of(&attempts.last().mark),
                mark_text: &attempts.last().mark,
                first_score: attempts.first.score,
                first_mark: value_of(&attempts.first.mark),
            });
        }
    }
    results
}

pub fn workbook(classes: &[ClassProgress], templates: &EditedTemplates) -> Result<Vec<u8>> {
    classroom::progress_workbook(classes, &Settings::new(&Look::default(), templates)?.templates.labels)
}

/// A new sheet for one pupil of the class: for each recent game that they failed, a game like it, with the
/// tasks that they failed. `runs` are all the class's, and `met` has other games that the class has met.
pub fn next_sheet(
    class: &ClassProgress,
    pupil_index: usize,
    runs: &[Run],
    mut met: Vec<Fingerprint>,
    seed: Seed,
    today: Day,
    monitor: &dyn Monitor,
) -> Result<Run> {
    let progress = &class.pupils[pupil_index];
    let pupil = Pupil {
        id: progress.id.clone().unwrap_or_else(|| classroom::Name::new(&progress.name).id()),
        ..Pupil::named(progress.name.clone())
    };
    let mut needs = Vec::new();
    for (place, attempts) in progress.recent() {
        let Some(run) = runs.iter().find(|run| run.id == class.works[place].id) else { continue };
        needs.extend(games_to_revise(run, attempts, &pupil, today, monitor)?);
    }
    needs.truncate(MOST_REVISION_GAMES);
    // The needs are in the order of `recent`, which has the latest test first.
    let latest_request = needs.first().ok_or_else(|| Error::unmet(Message::NothingToRevise))?.request;
    let each = if needs.len() > 1 { Some(needs.len()) } else { None };
    let title = latest_request.settings()?.templates.labels.get("next_sheet").to_owned();
    let request = Request { each, ..latest_request.follow_up(&title, seed) };
    if each.is_some() {
        for (game, need) in (1..).zip(&mut needs) {
            need.game = Some(game);
        }
    }

    met.extend(runs.iter().flat_map(|run| &run.variants).map(|variant| variant.fingerprint()));
    let no_files = Vec::new();
    let excluded = excluded_games(met, no_files)?;
    let variants = Variant::number_all(retake::fresh_games(needs, &excluded, seed, monitor)?, None);
    Ok(Run::new(request, excluded, variants))
}

/// Asks for a new game for each game of the pupil's sheet in this run in which they failed a task.
fn games_to_revise<'a>(
    run: &'a Run,
    attempts: &Attempts,
    pupil: &Pupil,
    today: Day,
    monitor: &'a dyn Monitor,
) -> Result<Vec<Need<'a>>> {
    let marker = Marker::new(run, today, monitor)?;
    let work = marker.graded()?.works.into_iter().find(|work| work.detail.key == attempts.first.key);
    let Some(sheet) = work.and_then(|work| work.detail.sheet) else { return Ok(Vec::new()) };
    let failed = attempts.failed();
    let mut needs = Vec::new();
    for model in marker.class.papers[sheet].games() {
        let tasks = retake::tasks_in_game(&failed, model);
        if !tasks.is_empty() {
            needs.push(Need {
                model,
                request: &run.request,
                tasks,
                keys_had: Vec::new(),
                variant: 1,
                game: None,
                pupil: Some(pupil.clone()),
            });
        }
    }
    Ok(needs)
}
