//! Keep a bank of problems, and draw worksheets from it.

mod add;
mod amend;
mod browse;
mod stock;

pub use add::{Added, Origin, add};
pub use amend::amend;
pub use browse::{Filter, browse, list};
pub(super) use stock::Stock;

use super::verify::{self, Faults};
use crate::Result;
use crate::format::ProblemFile;
use crate::message::Message;
use crate::question::{Level, Problem, Solved};

/// The bank that comes with kamni for a level.
pub fn ready(level: Level) -> &'static str {
    match level {
        Level::Basic => include_str!("../../../problem-banks/basic.yaml"),
        Level::Exam => include_str!("../../../problem-banks/exam.yaml"),
        Level::Hard => include_str!("../../../problem-banks/hard.yaml"),
    }
}

/// Takes the problem's variant number and pupil away, since a bank has neither, and checks that it can be stored.
fn prepare_for_bank(problem: &mut Solved) -> Result<()> {
    problem.about_mut().leave_run();
    verify::complete(problem)
}

/// Solves the problem and prepares it for a bank. Fails if it has a fault.
fn solve_for_bank(problem: Problem) -> Result<Solved> {
    let (mut problem, its_faults) = verify::solve(problem)?;
    let mut faults = Faults::default();
    faults.add(its_faults);
    faults.fail_if_any()?;
    prepare_for_bank(&mut problem)?;
    Ok(problem)
}

/// Applies `work` to each problem that can be read, and passes over the others. Fails if the bank has problems and
/// none can be read, or if any was written by a newer kamni.
pub fn map_readable<T: Send>(bank: &ProblemFile, work: impl Fn(Problem) -> T + Sync) -> Result<Vec<T>> {
    let mut results = Vec::new();
    let mut first_error = None;
    bank.each_result(
        |problem| Ok(work(problem)),
        |_, outcome| {
            match outcome {
                Ok(result) => results.push(result),
                Err(error) if matches!(error.cause(), Message::NewerVersion { .. }) => return Err(error),
                Err(error) => first_error = first_error.take().or(Some(error)),
            }
            Ok(())
        },
    )?;
    match first_error {
        Some(error) if results.is_empty() => Err(error),
        _ => Ok(results),
    }
}
