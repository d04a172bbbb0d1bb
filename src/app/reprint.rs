//! Print a run again, or one's own problems for the first time.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::request::Request;
use super::run::{self, Run, StoredRun};
use super::verify::{self, Faults};
use crate::classroom::{Name, give_ids};
use crate::host::Monitor;
use crate::message::Message;
use crate::question::{Paper, Problem, Pupil, Solved, Variant};
use crate::render::Look;
use crate::{Error, Result};

/// `request` is the run's own, with any changes. With `pupils`, the problems are dealt to them anew.
pub fn reprint(stored: StoredRun, request: Request, pupils: Option<Vec<Pupil>>, monitor: &dyn Monitor) -> Result<Run> {
    request.check(pupils.is_some())?;
    // A fault in a task that is left out is no obstacle, so such tasks are dropped before anything is solved.
    let has_lost_tasks = AtomicBool::new(false);
    let drop_other_tasks = |problem: &mut Problem| {
        if !request.tasks.is_empty() && problem.tasks().iter().any(|task| !request.tasks.contains(task)) {
            run::check_has_some_of(problem, &request.tasks)?;
            problem.keep_tasks(&request.tasks);
            has_lost_tasks.store(true, Ordering::Relaxed);
        }
        Ok(())
    };
    let mut faults = Faults::default();
    let on_faults = |of_problem: Vec<Message>| {
        if request.allow_faults {
            for fault in of_problem {
                monitor.note(fault);
            }
        } else {
            faults.add(of_problem);
        }
    };
    // With no record the earlier heading is unknown, so there is nothing to compare the new one with.
    let has_record = !stored.record.id.is_empty();
    let mut run = Run::load(stored, drop_other_tasks, on_faults, monitor)?;
    faults.fail_if_any().map_err(|error| error.hint(Message::MendOrAllowFaults))?;
    let is_for_other_occasion = has_record && is_used_anew(&run, &request.look);
    if has_lost_tasks.into_inner() || is_for_other_occasion {
        // This is another handing-out, so it gets no marks, and a new id that is made from the new heading. The rest of
        // the earlier request stays for now, since `change` compares the new request with it.
        run = Run::new(Request { look: request.look.clone(), ..run.request }, run.excluded, run.variants);
    }
    change(run, request, pupils)
}

/// Whether the heading in `now` hands the same sheets out again, to another class or on another day. In a retake or
/// a run with answers, a new heading counts as a correction, unless it moves sheets with no names to another class.
fn is_used_anew(run: &Run, now: &Look) -> bool {
    let before = &run.request.look;
    let is_other_class = Name::new(&before.class) != Name::new(&now.class);
    if run.marks.has_returns() || run.marks.retake_of.is_some() {
        let are_both_named = !before.class.trim().is_empty() && !now.class.trim().is_empty();
        return is_other_class && are_both_named && !run.has_pupils();
    }
    is_other_class || before.date.trim() != now.date.trim()
}

/// The run under a changed request. If that changes any sheet's number, tasks or pupil, it is another
/// run, and the marks stay with the earlier one.
pub(super) fn change(run: Run, request: Request, mut pupils: Option<Vec<Pupil>>) -> Result<Run> {
    let taken_ids = &[];
    give_ids(pupils.iter_mut().flatten().collect(), taken_ids);
    // Both signatures are taken with the new look, so that a change of the heading alone makes no difference here.
    let before = run::signature(&run.variants, &request.look);
    let mut problems: Vec<Solved> = run.variants.into_iter().map(Variant::into_problem).collect();
    run::keep_tasks(&mut problems, &request.tasks)?;
    if let Some(first_failure) = problems.par_iter_mut().map(verify::complete).find_first(Result::is_err) {
        first_failure?;
    }

    // Only a changed first number renumbers the run. Once pupils have been added its numbers are no longer in order,
    // so counting again from the same first number would give them to other sheets.
    let is_renumbered = request.first_variant != run.request.first_variant;
    let first_variant = if is_renumbered { request.first_variant } else { None };
    let variants = deal(Variant::number_all(problems, first_variant), &request, pupils)?;
    if run::signature(&variants, &request.look) != before {
        return Ok(Run::new(request, run.excluded, variants));
    }
    Ok(Run { id: run.id, request, excluded: run.excluded, variants, marks: run.marks })
}

/// Gives each of the `pupils` the next variant, going round if they share. With no pupils, sorts a worksheet from
/// easy to hard, and leaves any other run as it is.
pub(super) fn deal(variants: Vec<Variant>, request: &Request, pupils: Option<Vec<Pupil>>) -> Result<Vec<Variant>> {
    if pupils.is_none() && !request.look.worksheet {
        return Ok(variants);
    }
    let different: Vec<Variant> = variants.into_iter().filter(|variant| !variant.is_repeat()).collect();
    let Some(pupils) = pupils else {
        let problems = different.into_iter().map(Variant::into_problem).collect();
        return Ok(from_easy_to_hard(problems, request.first_variant));
    };
    let papers = Paper::all(&different);
    if pupils.len() > papers.len() && !request.shared {
        return Err(Error::unmet(Message::TooFewProblems { pupils: pupils.len(), count: papers.len() }));
    }
    let mut problems = Vec::with_capacity(different.len());
    for seat in 0..papers.len().max(pupils.len()) {
        for game in papers[seat % papers.len()].games() {
            let mut problem = game.clone().into_problem();
            problem.about_mut().pupil = pupils.get(seat).cloned();
            problems.push(problem);
        }
    }
    Ok(Variant::number_all(problems, None))
}

fn from_easy_to_hard(mut problems: Vec<Solved>, first: Option<u32>) -> Vec<Variant> {
    // An empty list of tasks stands for all of them.
    problems.par_sort_by_cached_key(|problem| problem.effort(&[]));
    for problem in &mut problems {
        problem.about_mut().leave_run();
    }
    Variant::number_all(problems, first)
}
