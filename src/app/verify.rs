//! Stored problems are never trusted: their keys are computed again before any use.

use crate::format::{self, ProblemFile};
use crate::host::{Monitor, Stage};
use crate::message::{Lines, Message};
use crate::question::{Problem, Solved};
use crate::{Error, Result, limits};

const MOST_FAULTS_LISTED: usize = 20;

/// The problem with its true answers, and a message for each of its faults.
pub fn solve(problem: Problem) -> Result<(Solved, Vec<Message>)> {
    let verdicts = problem.solve()?;
    let mut faults = Vec::new();
    if let Some(ending) = problem.ending_out_of_reach() {
        faults.push(Message::FaultInRules { id: problem.id(), reason: ending.reason().into() });
    }
    for verdict in &verdicts {
        if let Some((fault, reason)) = verdict.fault().zip(verdict.reason()) {
            let task = verdict.task();
            faults.push(Message::FaultInTask {
                id: problem.id(),
                task,
                fault: fault.message().into(),
                reason: reason.into(),
            });
        }
    }
    if let Some(origin) = &problem.about.origin {
        faults = faults.into_iter().map(|fault| fault.about(origin.message())).collect();
    }
    Ok((Solved::new(problem, verdicts), faults))
}

/// Makes a stored problem ready to print or to store again. Whatever passes this can be printed, so
/// `kamni solve` runs it too.
pub fn complete(problem: &mut Solved) -> Result<()> {
    problem.complete()?;
    format::check_storable(problem)
}

/// Gathers the faults of a file's problems, so that one error can list them.
#[derive(Default)]
pub struct Faults {
    count: usize,
    listed: Vec<Message>,
}

impl Faults {
    pub fn add(&mut self, faults: Vec<Message>) {
        self.count += faults.len();
        self.listed.extend(faults.into_iter().take(MOST_FAULTS_LISTED - self.listed.len()));
    }

    pub fn fail_if_any(self) -> Result<()> {
        if self.count == 0 {
            return Ok(());
        }
        Err(Error::unmet(Message::FaultsFound { count: self.count, faults: Lines(self.listed) }))
    }
}

/// Solves a file that is to be held whole, as a run is. `prepare` sees each problem first, and
/// `on_faults` is given the faults of each.
pub fn solve_run(
    file: ProblemFile,
    prepare: impl Fn(&mut Problem) -> Result<()> + Sync,
    mut on_faults: impl FnMut(Vec<Message>),
    monitor: &dyn Monitor,
) -> Result<Vec<Solved>> {
    let refusal = |cause| Error::input(cause).in_file(file.name());
    if file.len() > limits::VARIANTS {
        return Err(refusal(Message::TooManyProblems { count: file.len(), limit: limits::VARIANTS }));
    }
    let mut problems = Vec::with_capacity(file.len());
    // The size of all the problems' expressions, which limits the memory that the run takes.
    let mut terms = 0;
    file.each_problem(
        |mut problem| prepare(&mut problem).and_then(|()| solve(problem)),
        |index, (problem, faults)| {
            terms += problem.terms();
            if terms > limits::TERMS {
                return Err(refusal(Message::TooManyTerms { limit: limits::TERMS }));
            }
            problems.push(problem);
            on_faults(faults);
            monitor.progress(Stage::Solving, index + 1, file.len())
        },
    )?;
    Ok(problems)
}
