//! Swap single variants of a set for others, leaving the rest.

use serde::Deserialize;

use super::selection::Selection;
use super::verify;
use crate::Result;
use crate::format::{self, ProblemFile};
use crate::generate::{self, Mix, Wanted};
use crate::host::{Input, Monitor};
use crate::question::Solved;

#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Swap {
    /// From 0. One past the end of the set is passed over.
    pub index: usize,
    pub seed: u64,
}

/// Returns the whole set. No game comes that is in it, was in it, or is excluded by the `selection`.
pub fn swap(
    set: Input,
    swaps: &[Swap],
    mut selection: Selection,
    allow_similar: bool,
    monitor: &dyn Monitor,
) -> Result<String> {
    let mut problems = verify::solve_run(ProblemFile::open(set)?, |_| Ok(()), drop, monitor)?;
    let mut exclude = selection.take_excluded()?;
    exclude.extend(problems.iter().map(|problem| problem.fingerprint()));
    for Swap { index, seed } in swaps.iter().copied() {
        let Some(old) = problems.get(index) else { continue };
        let wanted = Wanted { count: 1, seed, exclude: &exclude, allow_similar, monitor };
        let mut new = generate::replacement(&kind_of(old)?, &problems, index, &wanted)?;
        let about = new.about_mut();
        (about.variant, about.pupil) = (old.about.variant, old.about.pupil.clone());
        exclude.insert(new.fingerprint());
        problems[index] = new;
    }
    Ok(problems.iter().fold(format::HEADER.to_owned(), |text, problem| text + &format::to_yaml(problem)))
}

/// Its built-in recipe, or else more like it.
fn kind_of(problem: &Solved) -> Result<Mix> {
    let family = problem.about.family.as_deref().unwrap_or("own");
    Mix::built_in(family).map_or_else(|| Mix::read(family, &ProblemFile::new(family, format::to_yaml(problem))), Ok)
}
