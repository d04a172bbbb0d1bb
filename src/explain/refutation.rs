//! Why a pupil's wrong answer is wrong, shown by play from the start that it names.

use serde::Serialize;

use super::case::Case;
use super::group::Analyst;
use super::reason::{Reason, Refuter};
use super::starts::{NO_K, fitting};
use super::stretch::ValueList;
use crate::question::{Ask, Condition, Judge, Question, Range, Solved, Starts};
use crate::wording::position_text;
use crate::{Result, limits};

/// Of a longer answer, only these first wrong numbers are refuted.
const MOST_REFUTED: usize = 2;

/// One thing that is wrong with a pupil's answer, as the feedback sheet tells it.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Flaw {
    /// The answer is to a question about one start, and this is how its game goes.
    OneStart {
        reason: Box<Reason>,
    },
    /// A choice names one value twice.
    Repeated,
    WrongCount {
        needed: usize,
    },
    /// The statement allows no such start.
    Outside {
        s: i64,
    },
    /// All the values from which a count, a sum or a product is taken.
    Fitting {
        values: ValueList,
    },
    Refuted {
        s: i64,
        start: String,
        reasons: Vec<Reason>,
    },
    /// Each number that was given fits, but so does this one, which the question asks for.
    Missed {
        s: i64,
        /// The given values that fit but are not in the key.
        given: Vec<i64>,
        /// `s` is less than all of `given`.
        is_smaller: bool,
        /// `s` is greater than all of `given`.
        is_larger: bool,
        key: Vec<i64>,
        /// The play from the missed start.
        case: Option<Box<Case>>,
    },
}

/// The flaws of the `given` answer to question `index`.
/// The list is empty if the answer names no start to play from, or the solver can't go that far.
pub fn refute<'a>(problem: &'a Solved, index: usize, given: &[i64], judge: &Judge<'a>) -> Vec<Flaw> {
    flaws(problem, index, given, judge).unwrap_or_default()
}

fn flaws<'a>(problem: &'a Solved, index: usize, given: &[i64], judge: &Judge<'a>) -> Result<Vec<Flaw>> {
    let question = &problem.questions[index];
    let starts = problem.starts_of(question);
    let analyst = Analyst::new(problem, judge.engine);
    let mut flaws = Vec::new();
    if let Some(needed) = question.ask.numbers(problem.rules.piles)
        && needed != given.len()
    {
        flaws.push(Flaw::WrongCount { needed });
    }
    if question.ask.is_choice() && has_repeats(given) {
        flaws.push(Flaw::Repeated);
    }
    if let Some(start) = starts.only_position()? {
        let outcome = judge.engine.exact.outcome_alone(&start)?;
        let reason = Refuter { analyst: &analyst, start }.best_play(outcome)?;
        flaws.push(Flaw::OneStart { reason: Box::new(reason) });
        return Ok(flaws);
    }
    if starts.is_pairs() {
        return Ok(flaws);
    }
    let scan = judge.scan(starts);
    if question.ask.names_values() {
        flaws.extend(flaws_of_values(&analyst, starts, scan.playable_or_error()?.range, question, given)?);
    } else {
        let found = fitting(&scan, &question.when)?;
        flaws.push(Flaw::Fitting { values: ValueList::of(&found.values) });
    }
    Ok(flaws)
}

fn has_repeats(values: &[i64]) -> bool {
    (1..values.len()).any(|index| values[..index].contains(&values[index]))
}

/// Refutes the given values of S that don't fit. If they all fit, it shows the one that was missed.
fn flaws_of_values(
    analyst: &Analyst,
    starts: Starts,
    range: Range,
    question: &Question,
    given: &[i64],
) -> Result<Vec<Flaw>> {
    let key = question.key();
    let mut outside_key: Vec<i64> = given.iter().copied().filter(|s| !key.contains(s)).collect();
    outside_key.dedup();
    let mut flaws = Vec::new();
    for &s in outside_key.iter().take(MOST_REFUTED) {
        if let Some(flaw) = flaw_of_value(analyst, starts, range, &question.when, s)? {
            flaws.push(flaw);
        }
    }
    let are_all_tried = outside_key.len() <= MOST_REFUTED;
    let all_fit = are_all_tried && flaws.is_empty();
    // The flaw says that a smaller or a larger value fits too, which is no fault in a middle value or in a free choice.
    let can_be_missed = !matches!(question.ask, Ask::Middle | Ask::TwoMiddle) && !question.ask.is_choice();
    if all_fit
        && can_be_missed
        && let Some(&s) = key.iter().find(|s| !given.contains(s))
    {
        flaws.push(missed(analyst, starts, question, s, outside_key)?);
    }
    Ok(flaws)
}

/// The pupil left out `s`, and gave values that fit but are not in the key.
fn missed(analyst: &Analyst, starts: Starts, question: &Question, s: i64, given: Vec<i64>) -> Result<Flaw> {
    let case = match starts.position(NO_K, s)? {
        Some(start) => Some(Box::new(Case::of(analyst, &question.when, &start, None, s)?)),
        None => None,
    };
    Ok(Flaw::Missed {
        case,
        s,
        is_smaller: given.iter().min().is_some_and(|least| s < *least),
        is_larger: given.iter().max().is_some_and(|greatest| s > *greatest),
        given,
        key: question.key().to_vec(),
    })
}

/// `None` if the value fits the condition.
pub(super) fn flaw_of_value(
    analyst: &Analyst,
    starts: Starts,
    range: Range,
    when: &Condition,
    s: i64,
) -> Result<Option<Flaw>> {
    let is_in_range = range.first <= s && s <= range.last.unwrap_or(limits::NUMBER);
    let start = if is_in_range { starts.position(NO_K, s)? } else { None };
    let rules = analyst.rules();
    let start = match start {
        Some(start) if !rules.is_over(&start)? => start,
        _ => return Ok(Some(Flaw::Outside { s })),
    };
    let refuter = Refuter { analyst, start };
    if refuter.holds(when)? {
        return Ok(None);
    }
    Ok(Some(Flaw::Refuted { s, start: position_text(rules, &start), reasons: refuter.why_not(when)? }))
}
