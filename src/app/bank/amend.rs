//! Correct or remove one problem of a bank.

use super::solve_for_bank;
use crate::format::{self, ProblemFile};
use crate::message::Message;
use crate::question::Problem;
use crate::{Error, Result};

/// The bank's text with the `old` problem replaced by `new`, or removed if `new` is `None`. The old problem is found
/// by its text, since the bank may have changed meanwhile. If it is no longer there, `new` is appended.
pub fn amend(bank_text: &str, old: &str, new: Option<&ProblemFile>) -> Result<String> {
    let bank = ProblemFile::new("", bank_text.to_owned());
    let place = (0..bank.len()).find(|index| bank.text_of(*index).trim() == old.trim());
    let Some(new) = new else {
        return Ok(place.map_or_else(|| bank_text.to_owned(), |index| bank.with_problem(index, None)));
    };
    if new.len() > 1 {
        return Err(Error::input(Message::OneProblemWanted));
    }
    let mut problem = new.problem(0)?;
    if let Some(earlier) = place.and_then(|index| bank.problem(index).ok()) {
        keep_labels(&mut problem, earlier);
    }
    let problem = solve_for_bank(problem)?;
    Ok(match place {
        Some(index) => bank.with_problem(index, Some(&problem)),
        None => format!("{}\n{}", bank_text.trim_end(), format::to_yaml(&problem)),
    })
}

/// The page's form has no fields for the family and the level, so a corrected problem keeps those of the `earlier`
/// one, unless the number of piles or the board has changed.
fn keep_labels(problem: &mut Problem, earlier: Problem) {
    if problem.rules.piles == earlier.rules.piles && problem.rules.on_plane == earlier.rules.on_plane {
        problem.about.family = problem.about.family.take().or(earlier.about.family);
        problem.about.level = problem.about.level.or(earlier.about.level);
    }
}
