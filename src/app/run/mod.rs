//! A run: the variants of one handing-out, with how they were made, whose they are, and what came back.
//!
//! It is stored as two files. `variants.yaml` is a plain file of problems, for any program to read,
//! and `run.json` is the [`Record`] of all the rest. Every other file is made from these two.

mod migrate;
mod record;
mod stored;

use std::hash::Hasher;

use siphasher::sip::SipHasher13;

pub use record::{RECORD_FILE, Record};
pub use stored::StoredRun;

use super::request::Request;
use super::verify;
use crate::classroom::Markbook;
use crate::format::{self, ProblemFile};
use crate::host::Monitor;
use crate::message::Message;
use crate::question::{Paper, Problem, Pupil, Solved, Variant};
use crate::render::Look;
use crate::rules::{Fingerprint, Joined};
use crate::{Error, Result};

/// One handing-out, with its problems solved. [`StoredRun`] is the form in which it is kept.
#[derive(Clone)]
pub struct Run {
    /// The id stays while pupils are added or renamed and the run is printed anew. New sheets make a new id.
    pub id: String,
    pub request: Request,
    /// The games that no variant which joins the run may have, since its pupils have met them.
    pub excluded: Vec<Fingerprint>,
    pub variants: Vec<Variant>,
    pub marks: Markbook,
}

/// A hash that is equal for the same sheets, dealt to the same pupils, for the same class and day.
pub(super) fn signature(variants: &[Variant], look: &Look) -> String {
    let mut hasher = SipHasher13::new();
    hasher.write(look.class.trim().as_bytes());
    hasher.write(look.date.trim().as_bytes());
    for variant in variants {
        hasher.write(&variant.number().to_le_bytes());
        hasher.write(variant.id().as_bytes());
        hasher.write(variant.about.pupil.as_ref().map_or("", |pupil| &pupil.id).as_bytes());
        for question in &variant.questions {
            hasher.write(&question.task.to_le_bytes());
            for number in question.key() {
                hasher.write(&number.to_le_bytes());
            }
        }
    }
    format!("r{:016x}", hasher.finish())
}

/// Fails if the problem would be left with no question.
pub(super) fn check_has_some_of(problem: &Problem, tasks: &[u32]) -> Result<()> {
    let its_tasks = problem.tasks();
    if its_tasks.iter().any(|task| tasks.contains(task)) {
        return Ok(());
    }
    Err(Error::input(Message::ProblemLacksTasks {
        id: problem.id(),
        tasks: Joined(tasks, ", ").to_string(),
        own: Joined(&its_tasks, ", ").to_string(),
    }))
}

/// Drops the questions of other tasks. With no `tasks`, all stay.
pub(super) fn keep_tasks(problems: &mut [Solved], tasks: &[u32]) -> Result<()> {
    if tasks.is_empty() {
        return Ok(());
    }
    for problem in problems.iter_mut() {
        check_has_some_of(problem, tasks)?;
        problem.keep_tasks(tasks);
    }
    match tasks.iter().find(|task| !problems.iter().any(|problem| problem.tasks().contains(task))) {
        Some(task) => Err(Error::input(Message::NoSuchTask { task: *task })),
        None => Ok(()),
    }
}

impl Run {
    pub(super) fn new(request: Request, excluded: Vec<Fingerprint>, variants: Vec<Variant>) -> Self {
        Self { id: signature(&variants, &request.look), request, excluded, variants, marks: Markbook::default() }
    }

    /// Solves the stored problems again. A run may have been printed with its faults allowed, so faults are only noted.
    pub fn open(stored: StoredRun, monitor: &dyn Monitor) -> Result<Self> {
        let note = |faults: Vec<Message>| {
            for fault in faults {
                monitor.note(fault);
            }
        };
        let leave_as_it_is = |_: &mut Problem| Ok(());
        Self::load(stored, leave_as_it_is, note, monitor)
    }

    /// `prepare` sees each problem before it is solved, and `on_faults` is given the faults of each.
    pub(super) fn load(
        stored: StoredRun,
        prepare: impl Fn(&mut Problem) -> Result<()> + Sync,
        on_faults: impl FnMut(Vec<Message>),
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        let StoredRun { file, problems, record } = stored;
        let mut problems = verify::solve_run(ProblemFile::non_empty(&file, problems)?, prepare, on_faults, monitor)?;
        record.recognise_pupils(&mut problems);
        // With no first number, the problems keep their stored numbers, unless some are missing or clash.
        let variants = Variant::number_all(problems, None);
        let id = if record.id.is_empty() { signature(&variants, &record.request.look) } else { record.id };
        let excluded = record.excluded.iter().filter_map(|game| Fingerprint::from_hex(game)).collect();
        Ok(Self { id, request: record.request, excluded, variants, marks: record.marks })
    }

    /// The run in the form in which it is kept. It is the front end that writes it anywhere.
    pub fn store(&self) -> StoredRun {
        let mut problems = format::HEADER.to_owned();
        problems.extend(self.variants.iter().map(|variant| format::to_yaml(variant)));
        StoredRun { file: stored::usual_file_name(), problems, record: Record::of(self) }
    }

    /// The pupils, in the order of their sheets.
    pub fn pupils(&self) -> Vec<Pupil> {
        Paper::all(&self.variants).into_iter().filter_map(|paper| paper.about().pupil.clone()).collect()
    }

    /// Gives each of the run's pupils the name of the one among `pupils` who has the same id.
    pub fn rename(mut self, pupils: &[Pupil]) -> Self {
        self.marks.remember_names(&self.pupils(), pupils);
        let mut problems: Vec<Solved> = self.variants.into_iter().map(Variant::into_problem).collect();
        for seated in problems.iter_mut().filter_map(|problem| problem.about_mut().pupil.as_mut()) {
            if let Some(pupil) = pupils.iter().find(|pupil| pupil.id == seated.id) {
                seated.name.clone_from(&pupil.name);
            }
        }
        Self { variants: Variant::number_all(problems, None), ..self }
    }

    pub fn has_pupils(&self) -> bool {
        self.variants.iter().any(|variant| variant.pupil().is_some())
    }

    /// How many variants there are, however many pupils share each.
    pub fn different_variants(&self) -> usize {
        Paper::all(&self.variants).into_iter().filter(|paper| !paper.is_repeat()).count()
    }

    /// The tasks of all its variants, in order.
    pub fn tasks(&self) -> Vec<u32> {
        let mut tasks: Vec<u32> = self.variants.iter().flat_map(|variant| variant.tasks()).collect();
        tasks.sort_unstable();
        tasks.dedup();
        tasks
    }
}
