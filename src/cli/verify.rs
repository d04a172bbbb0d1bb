//! Stored problems are never trusted: their keys are computed again before any use.

use rayon::prelude::*;

use super::terminal::{Terminal, counted};
use crate::question::Problem;
use crate::{Error, Result};

const MOST_FAULTS_LISTED: usize = 20;

/// Sets every answer afresh, and returns a line for each fault of each problem.
pub fn solve_all(problems: &mut [Problem]) -> Result<Vec<Vec<String>>> {
    let faults: Vec<_> = problems.par_iter_mut().map(solve).collect();
    faults.into_iter().collect()
}

fn solve(problem: &mut Problem) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for (index, verdict) in problem.solve()?.into_iter().enumerate() {
        if let Some((fault, reason)) = verdict.fault().zip(verdict.reason()) {
            let origin = problem.labels.origin.as_deref().unwrap_or_default();
            faults.push(format!("{origin}: {}, task {}: {}: {reason}", problem.id(), verdict.task(), fault.name()));
        }
        problem.questions[index].answer = verdict.answer;
    }
    Ok(faults)
}

/// Refuses the problems if any has a fault, or with `allow_faults` only warns.
pub fn require_sound(problems: &mut [Problem], allow_faults: bool, hint: &str, terminal: &Terminal) -> Result<()> {
    let faults = solve_all(problems)?.concat();
    if faults.is_empty() || allow_faults {
        faults.iter().for_each(|fault| terminal.warn(fault));
        return Ok(());
    }
    let listed: String = faults.iter().take(MOST_FAULTS_LISTED).map(|fault| format!("\n  {fault}")).collect();
    Err(Error::unmet(format!("{} found:{listed}", counted(faults.len(), "fault"))).hint(hint))
}

/// Numbers the variants from `first`. Without it, numbers that are all there and all different stay.
pub fn number(problems: &mut [Problem], first: Option<u32>) {
    let mut seen = rustc_hash::FxHashSet::default();
    if first.is_some()
        || !problems.iter().all(|problem| problem.labels.variant.is_some_and(|number| seen.insert(number)))
    {
        (first.unwrap_or(1)..).zip(problems).for_each(|(number, problem)| problem.labels.variant = Some(number));
    }
}
