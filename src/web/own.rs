//! Checking a problem of one's own as it is typed.

use serde::{Deserialize, Serialize};

use super::Operation;
use super::reply::{Call, Trouble, say, trouble, words};
use crate::app::form::{Form, in_form_words};
use crate::app::preview::{self, Opened};
use crate::app::solve::{QuestionReport, solve};
use crate::cast::Cast;
use crate::explain::{Stretch, stretches};
use crate::format::{self, ProblemFile};
use crate::host::Input;
use crate::import::Gaps;
use crate::message::Message;
use crate::question::EndingOutOfReach;
use crate::{Error, Result};

const MOST_VALUES_SHOWN: usize = 40;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Typed {
    Form(Box<Form>),
    Text(String),
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Check {
    problem: Typed,
}

/// The report on the first problem of the text. Only `problems` and `faults` are about the whole text.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Checked {
    text: String,
    problems: usize,
    faults: usize,
    /// Each grammatical form of «Петя» and «Ваня», paired with the same form of the player's own name.
    names: Vec<[String; 2]>,
    rule_fault: Option<RuleFault>,
    questions: Vec<Verdict>,
    unprintable: Option<Trouble>,
    reading: Option<Opened>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Verdict {
    task: u32,
    answer: Option<String>,
    values: Vec<Stretch>,
    has_more: bool,
    fault: Option<String>,
    remedy: Option<Remedy>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RuleFault {
    text: String,
    remedy: Remedy,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Remedy {
    text: String,
    /// What it sets in the form.
    change: Option<FormChange>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum FormChange {
    Ask { ask: String },
    Question { when: String, ask: String },
    Range { first: String, last: String },
    Ending { relation: String },
}

impl Operation for Check {
    type Value = Checked;

    fn run(self, call: &Call) -> Result<Checked> {
        let in_form = matches!(self.problem, Typed::Form(_));
        match self.problem {
            Typed::Form(form) => check(form.text()?, in_form, call).map_err(in_form_words),
            Typed::Text(text) => check(text, in_form, call),
        }
    }
}

/// `in_form` says that the text was made from the form, so remedies are worded as changes to its fields.
fn check(text: String, in_form: bool, call: &Call) -> Result<Checked> {
    let file = || Input::new("Текст задачи", text.as_str());
    let mut first = None;
    let totals = solve(file(), call, |report| {
        first.get_or_insert(report);
        Ok(())
    })?;
    let report = first.expect("a file that opens has a problem");
    // The keys of a game that can't end would only mislead.
    let ending_out_of_reach = report.ending.as_ref();
    let can_end = ending_out_of_reach.is_none();
    let questions = if can_end { &report.questions[..] } else { &[] };
    Ok(Checked {
        problems: totals.problems,
        faults: totals.faults,
        names: report.cast.names_replaced(),
        rule_fault: ending_out_of_reach.map(|ending| rule_fault(ending, in_form)),
        questions: questions.iter().map(|question| verdict(question, &report.cast, in_form)).collect(),
        unprintable: report.unprintable.map(|cause| trouble(&Error::input(cause))),
        // What keeps the problem from being printed is in the report already.
        reading: if can_end { preview::read(file(), 0).ok() } else { None },
        text,
    })
}

fn rule_fault(ending: &EndingOutOfReach, in_form: bool) -> RuleFault {
    let relation = if ending.do_piles_grow { "at_least" } else { "at_most" };
    let remedy = match words("choice-relation", relation) {
        Some(label) if in_form => Remedy {
            text: say(&Message::EndOtherwise { relation: label }),
            change: Some(FormChange::Ending { relation: relation.to_owned() }),
        },
        _ => Remedy { text: say(&Message::WriteEnding { end: ending.mended.to_string() }), change: None },
    };
    RuleFault { text: say(&ending.reason()), remedy }
}

fn verdict(question: &QuestionReport, cast: &Cast, in_form: bool) -> Verdict {
    let values = stretches(&question.values);
    let fault = question.fault.zip(question.reason.clone()).map(|(fault, reason)| reason.about(fault.message()));
    let remedy = match &question.suggestion {
        Some(suggestion) if in_form => remedy_in_form(suggestion, question),
        Some(suggestion) => Some(Remedy { text: say(suggestion), change: None }),
        None => None,
    };
    Verdict {
        task: question.task,
        answer: question.key.clone(),
        has_more: !question.complete || values.len() > MOST_VALUES_SHOWN,
        values: values.into_iter().take(MOST_VALUES_SHOWN).collect(),
        fault: fault.map(|fault| cast.with_own_names(&say(&fault))),
        remedy: remedy.map(|remedy| Remedy { text: cast.with_own_names(&remedy.text), ..remedy }),
    }
}

/// The suggestion as a change to the form. `None` if the form doesn't offer what it suggests.
fn remedy_in_form(suggestion: &Message, question: &QuestionReport) -> Option<Remedy> {
    match suggestion {
        Message::WidenRange { first, last, answer } => Some(Remedy {
            text: say(&Message::RangeInstead { answer: answer.clone() }),
            change: Some(FormChange::Range { first: first.to_string(), last: last.clone() }),
        }),
        // A question about one start has no `when`.
        Message::AskOtherwise { ask, .. } if question.when.is_empty() => Some(Remedy {
            text: say(&Message::AskThisInstead { ask: words("choice-ask", ask)? }),
            change: Some(FormChange::Ask { ask: ask.clone() }),
        }),
        Message::AskOtherwise { ask, answer } => other_question(&question.when, ask, answer),
        Message::AskAboutOther { when, ask, answer } => other_question(when, ask, answer),
        _ => None,
    }
}

/// The remedy of asking this question instead, if the form offers it.
fn other_question(when: &str, ask: &str, answer: &str) -> Option<Remedy> {
    let text = Message::AskInstead {
        when: words("choice-when", when)?,
        ask: words("choice-ask", ask)?,
        answer: answer.to_owned(),
    };
    let change = FormChange::Question { when: when.to_owned(), ask: ask.to_owned() };
    Some(Remedy { text: say(&text), change: Some(change) })
}

/// A problem that is to be corrected or finished.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FillIn {
    text: String,
    /// The parts of a statement that could not be read. The text has stand-ins for them, which the form leaves empty.
    gaps: Option<Gaps>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FilledIn {
    /// There is no form if the problem has something that the form can't say.
    form: Option<Form>,
    /// The problem's text without what would go stale with the first change: its id, its source and its answers.
    text: String,
}

impl Operation for FillIn {
    type Value = FilledIn;

    fn run(self, _: &Call) -> Result<FilledIn> {
        let Ok(mut problem) = ProblemFile::non_empty("", self.text.clone()).and_then(|file| file.problem(0)) else {
            return Ok(FilledIn { form: None, text: self.text });
        };
        problem.about.id = None;
        problem.about.source = None;
        for question in &mut problem.questions {
            question.answer = None;
        }
        let form = Form::of(&problem).map(|form| form.without(self.gaps.unwrap_or_default()));
        Ok(FilledIn { form, text: format::to_yaml(&problem) })
    }
}
