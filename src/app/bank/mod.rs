//! Keep a bank of problems, and draw worksheets from it.

mod add;
mod browse;

pub use add::{Added, Origin, add};
pub use browse::{Filter, draw, list};

use super::verify;
use crate::Result;
use crate::question::Solved;

/// A problem in a bank belongs to no pupil and no run.
fn shelve(problem: &mut Solved) -> Result<()> {
    let about = problem.about_mut();
    (about.variant, about.pupil) = (None, None);
    verify::complete(problem)
}
