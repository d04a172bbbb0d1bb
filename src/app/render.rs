//! Print one's own problems, or an earlier run.

use rayon::prelude::*;

use super::printing::{Printing, Written};
use super::verify::{self, Faults};
use crate::format::ProblemFile;
use crate::host::{Input, Monitor, Sink};
use crate::message::Message;
use crate::question::Solved;
use crate::{Problem, Result};

/// With `allow_faults`, a faulty problem is printed with its true answer, if it has one.
pub fn render(
    file: Input,
    allow_faults: bool,
    printing: &Printing,
    files: &mut dyn Sink,
    monitor: &dyn Monitor,
) -> Result<Written> {
    let file = ProblemFile::open(file)?;
    let printer = printing.prepare(monitor)?;
    printer.print(load(file, allow_faults, printing, monitor)?, files)
}

pub(super) fn load(
    file: ProblemFile,
    allow_faults: bool,
    printing: &Printing,
    monitor: &dyn Monitor,
) -> Result<Vec<Solved>> {
    // A fault in a task that is left out is no obstacle.
    let keep_tasks = |problem: &mut Problem| {
        printing.tasks_of(problem)?.into_iter().for_each(|tasks| problem.keep_tasks(tasks));
        Ok(())
    };
    let mut faults = Faults::default();
    let on_faults = |found: Vec<Message>| {
        if allow_faults { found.into_iter().for_each(|fault| monitor.note(fault)) } else { faults.add(found) }
    };
    let mut problems = verify::solve_run(file, keep_tasks, on_faults, monitor)?;
    faults.refuse().map_err(|error| error.hint(Message::MendOrAllowFaults))?;
    problems.par_iter_mut().map(verify::complete).find_first(Result::is_err).transpose()?;
    Ok(problems)
}
