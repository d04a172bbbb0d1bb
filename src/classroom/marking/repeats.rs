//! Makes one work of all that a pupil has sent.

use serde::{Deserialize, Serialize};

use super::Marking;
use crate::classroom::entry::{IN_DOUBT, is_dash};
use crate::classroom::response::Response;
use crate::classroom::work::{Work, WorkStatus};
use crate::message::Message;
use crate::question::Task;

/// A response's empty cells are filled from at most this many others, or a row that was copied down a whole table would
/// take quadratic time.
const MOST_COMPLETING: usize = 60;
/// Of the answers that a pupil has given to one question, this many are kept for the teacher to choose from.
const MOST_SIDE_BY_SIDE: usize = 4;

/// Which answer counts, of a pupil who gave several to one task.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Repeats {
    First,
    Last,
    Best,
}

fn sheet_of(response: &Response) -> Option<usize> {
    response.whose.as_ref().ok().map(|whose| whose.sheet)
}

/// The response with each empty cell filled from the first of the `others` that answers it. Only the rows of
/// one sheet complete each other, since a code is a whole work.
fn completed<'a>(response: &Response, others: impl Iterator<Item = &'a Response>) -> Response {
    let mut completed = response.clone();
    let may_complete =
        |other: &&Response| response.code.is_none() && other.code.is_none() && sheet_of(other) == sheet_of(response);
    for other in others.filter(may_complete) {
        for (kept, answer) in completed.answers.iter_mut().zip(&other.answers) {
            if is_dash(&kept.text) && kept.doubt.is_none() {
                kept.clone_from(answer);
            }
        }
    }
    completed
}

/// The responses from the earliest on, or as they stand if one has no time.
/// `day_order` is an index of `Response::sent`.
fn by_time<'a>(responses: &[&'a Response], day_order: usize) -> Vec<&'a Response> {
    let mut in_order = responses.to_vec();
    if in_order.iter().all(|response| response.sent[day_order].is_some()) {
        in_order.sort_by_key(|response| response.sent[day_order]);
    }
    in_order
}

/// The sheet and the points. If two works agree in these, it doesn't matter which is chosen.
fn result_of(work: &Work) -> (Option<usize>, Vec<(Task, u32)>) {
    (work.detail.sheet, work.tasks.iter().map(|mark| (mark.task, mark.score)).collect())
}

/// For each slot, the answer that all the works agree on. Where they differ, the answers are listed with the sign of
/// doubt.
fn side_by_side(works: &[Work]) -> Vec<String> {
    let in_slot = |slot: usize| {
        let mut answers: Vec<&str> = works.iter().map(|work| work.detail.understood[slot].as_str()).collect();
        answers.sort_unstable();
        answers.dedup();
        let is_sure = answers.len() == 1 && works.iter().all(|work| work.detail.sheet == works[0].detail.sheet);
        if is_sure {
            answers[0].to_owned()
        } else {
            format!("{IN_DOUBT}{}", answers[..answers.len().min(MOST_SIDE_BY_SIDE)].join(" | "))
        }
    };
    (0..works[0].detail.understood.len()).map(in_slot).collect()
}

impl Marking<'_> {
    /// Makes one work of `all` that a pupil has sent, which may be nothing.
    /// The `borrower` is another pupil who is said to have written this seat's variant.
    pub(super) fn mark_responses(&self, seat: Option<usize>, all: &[&Response], borrower: Option<usize>) -> Work {
        let mut works: Vec<Work> = all.iter().map(|response| self.mark_row(seat, response, borrower)).collect();
        // A pupil who was away on the day has an empty row in one table and answers in another.
        let has_answers = |work: &Work| !matches!(work.status, WorkStatus::Blank | WorkStatus::Missing);
        let answered: Vec<&Response> =
            all.iter().zip(&works).filter(|(_, work)| has_answers(work)).map(|(response, _)| *response).collect();
        // This work has no answers, but lists the rows, the files and the codes of all the responses.
        let every_row = self.unmarked(seat, works.first().and_then(|work| work.detail.sheet).or(seat), all);
        let chosen = if answered.len() > 1 {
            self.choose(seat, &answered, borrower)
        } else {
            // The last is taken: the row with answers, or failing that, one that says the pupil was away.
            works.sort_by_key(|work| (has_answers(work), work.detail.is_absent));
            match works.pop() {
                Some(work) => Ok(work),
                None => return self.set_aside(every_row, &[], WorkStatus::Missing, Message::WorkMissing),
            }
        };
        match chosen {
            Ok(mut work) => {
                work.rows = every_row.rows;
                work.files = every_row.files;
                work.detail.stored = every_row.detail.stored;
                work.detail.codes = every_row.detail.codes;
                work
            }
            Err(cause) => {
                works.retain(has_answers);
                let mut doubled = self.set_aside(every_row, all, WorkStatus::Doubled, cause);
                doubled.detail.understood = side_by_side(&works);
                doubled
            }
        }
    }

    /// The work that several responses come to, or why that can't be told.
    fn choose(&self, seat: Option<usize>, responses: &[&Response], borrower: Option<usize>) -> Result<Work, Message> {
        let mut classes = responses.iter().filter_map(|response| response.class.as_ref());
        if classes.next().is_some_and(|first| classes.any(|other| other != first)) {
            return Err(Message::SentFromTwoClasses);
        }
        // The responses are put in order twice, once by each order of day and month that their dates may have.
        let one = self.choose_in_order(seat, &by_time(responses, 0), borrower);
        let other = self.choose_in_order(seat, &by_time(responses, 1), borrower);
        let (one, other) = one.zip(other).ok_or(Message::WorkDoubled)?;
        if result_of(&one) == result_of(&other) { Ok(one) } else { Err(Message::DayOrderUnknown) }
    }

    /// The work that the rule for repeats picks. With no rule, it is `None` unless all the responses give one result.
    /// A pupil may send a work in parts, so a task that one response leaves empty is answered from another.
    fn choose_in_order(&self, seat: Option<usize>, responses: &[&Response], borrower: Option<usize>) -> Option<Work> {
        let first = responses[0];
        let last = responses[responses.len() - 1];
        let latest_first = || responses.iter().copied().rev().take(MOST_COMPLETING);
        let mark = |response: &Response| self.mark_row(seat, &completed(response, latest_first()), borrower);
        match self.repeats {
            Some(Repeats::First) => Some(self.mark_row(seat, &completed(first, responses.iter().copied()), borrower)),
            Some(Repeats::Last) => Some(mark(last)),
            // A held task counts as a point, since it may turn out right. Of equal works, one with no doubt wins.
            Some(Repeats::Best) => responses.iter().map(|response| mark(response)).max_by_key(|work| {
                let sure: u32 = work.tasks.iter().map(|mark| mark.score).sum();
                (sure as usize + work.held.len(), work.held.is_empty())
            }),
            None => {
                let latest = mark(last);
                let result = result_of(&latest);
                responses.iter().all(|response| result_of(&mark(response)) == result).then_some(latest)
            }
        }
    }
}
