//! Swap single variants of a set for others, leaving the rest.

use serde::Deserialize;

use super::generate::ClassSet;
use super::verify;
use crate::format::{self, ProblemFile};
use crate::generate::{self, Band, Place, Source, Wanted};
use crate::host::{Input, Monitor};
use crate::message::Message;
use crate::question::{Solved, Variant};
use crate::{Error, Result};

#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Swap {
    /// From 0. One past the end of the set is passed over.
    pub index: usize,
    pub seed: u64,
}

/// Returns the whole set. No game comes that is in it, was in it, or is excluded by the `options`.
/// Pupils who share a variant all get the new one.
pub fn swap(set: Input, swaps: &[Swap], mut options: ClassSet, monitor: &dyn Monitor) -> Result<String> {
    let problems = verify::solve_run(ProblemFile::open(set)?, |_| Ok(()), drop, monitor)?;
    let mut problems = Vec::from_iter(Variant::number_all(problems, None).into_iter().map(Variant::into_problem));
    let mut exclude = options.selection.take_excluded()?;
    exclude.extend(problems.iter().map(|problem| problem.fingerprint()));
    for Swap { index, seed } in swaps.iter().copied() {
        let Some(old) = problems.get(index).cloned() else { continue };
        let source = options.demands.narrow(Source::like(&old)?);
        let source = if options.even { Band::around(&old, problems.iter()).narrow(source) } else { source };
        let place = |(own, problem): (usize, &Solved)| {
            if own == index { Place::Open(0) } else { Place::Taken(Box::new(problem.clone())) }
        };
        let wanted = Wanted { count: 1, seed, exclude: &exclude, allow_similar: options.allow_similar, monitor };
        let filled = generate::fill(problems.iter().enumerate().map(place).collect(), &[source], &wanted);
        let mut new = filled.map_err(|_| Error::unmet(Message::NoReplacement))?.problems.swap_remove(index);
        new.keep_tasks(&old.tasks());
        exclude.insert(new.fingerprint());
        for problem in problems.iter_mut().filter(|problem| problem.about.variant == old.about.variant) {
            (new.about_mut().variant, new.about_mut().pupil) = (old.about.variant, problem.about.pupil.clone());
            *problem = new.clone();
        }
    }
    Ok(problems.iter().fold(format::HEADER.to_owned(), |text, problem| text + &format::to_yaml(problem)))
}
