//! The refutation of every value that a pupil is likely to try, for a page that has no solver of questions.

use serde::Serialize;

use super::group::Analyst;
use super::refutation::{Flaw, flaw_of_value};
use crate::question::{Judge, Playable, Solved};

/// This many values are refuted, the nearest to the key. That is the whole range of most of the exam's games.
const MOST_VALUES: usize = 300;

/// A value of S that is not in the key, with what to tell a pupil who tries it.
#[derive(Serialize)]
pub struct WrongValue {
    pub s: i64,
    /// With no flaw, the value fits the condition, but is not the one that is asked for.
    flaw: Option<Flaw>,
}

/// The wrong values for question `index`, the nearest to the key first.
/// The list is empty if the answer names no start, and stops early if the solver can go no further.
pub fn wrong_values<'a>(problem: &'a Solved, index: usize, judge: &Judge<'a>) -> Vec<WrongValue> {
    let question = &problem.questions[index];
    let starts = problem.starts_of(question);
    let key = question.key();
    let playable = judge.scan(starts).playable_or_error();
    if !question.ask.names_values() || starts.is_pairs() {
        return Vec::new();
    }
    let Some(centre) = key.first() else { return Vec::new() };
    let Ok(Playable { range, .. }) = playable else { return Vec::new() };
    let outwards = (1..=MOST_VALUES as i64).flat_map(|distance| [centre - distance, centre + distance]);
    let wanted = outwards.filter(|s| *s >= range.first && range.last.is_none_or(|last| *s <= last) && !key.contains(s));
    let analyst = Analyst::new(problem, judge.engine);
    let mut values = Vec::new();
    for s in wanted.take(MOST_VALUES) {
        let Ok(flaw) = flaw_of_value(&analyst, starts, range, &question.when, s) else { break };
        values.push(WrongValue { s, flaw });
    }
    values
}
