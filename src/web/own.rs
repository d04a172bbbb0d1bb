//! Checking a problem of one's own as it is typed.

use serde::Deserialize;
use serde_json::{Value, json};

use super::reply::{Call, say, trouble, words};
use crate::app::form::Form;
use crate::app::preview;
use crate::app::solve::{QuestionReport, solve};
use crate::host::Input;
use crate::message::Message;

use crate::{Error, Result};

const MOST_VALUES_SHOWN: usize = 40;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Typed {
    Form(Box<Form>),
    Text(String),
}

#[derive(Deserialize)]
pub struct Check {
    problem: Typed,
}

impl Check {
    /// Shows the first problem, and counts the faults of all.
    pub fn run(self, call: &Call) -> Result<Value> {
        match self.problem {
            Typed::Form(form) => check(&form.text()?, true, call).map_err(Error::without_place),
            Typed::Text(text) => check(&text, false, call),
        }
    }
}

fn check(text: &str, in_form: bool, call: &Call) -> Result<Value> {
    let file = || Input::new("Текст задачи", text);
    let mut first = None;
    let totals = solve(file(), call, |report| {
        first.get_or_insert(report);
        Ok(())
    })?;
    let report = first.expect("a file that opens has a problem");
    Ok(json!({
        "text": text,
        "problems": totals.problems,
        "faults": totals.faults,
        "questions": Vec::from_iter(report.questions.iter().map(|question| verdict(question, in_form))),
        "unprintable": report.unprintable.map(|cause| trouble(&Error::input(cause))),
        // What keeps it from being printed is in the report already.
        "reading": preview::read(file(), 0, call).ok(),
    }))
}

fn verdict(question: &QuestionReport, in_form: bool) -> Value {
    let fault = question.fault.zip(question.reason.clone()).map(|(fault, reason)| say(&reason.about(fault.message())));
    let remedy = question.suggestion.as_ref().and_then(|remedy| {
        let (when, ask, answer) = match remedy {
            Message::AskOtherwise { ask, .. } if in_form && question.when.is_empty() => {
                let text = Message::AskThisInstead { ask: words("choice-ask", ask)? };
                return Some(json!({ "text": say(&text), "change": { "ask": ask } }));
            }
            Message::AskOtherwise { ask, answer } if in_form => (&question.when, ask, answer),
            Message::AskAboutOther { when, ask, answer } if in_form => (when, ask, answer),
            _ => return Some(json!({ "text": say(remedy), "change": null })),
        };
        // A question that the form doesn't offer is no remedy there.
        let text = Message::AskInstead {
            when: words("choice-when", when)?,
            ask: words("choice-ask", ask)?,
            answer: answer.clone(),
        };
        Some(json!({ "text": say(&text), "change": { "when": when, "ask": ask } }))
    });
    let stretches = crate::explain::stretches(&question.values);
    json!({
        "task": question.task,
        "answer": question.key,
        "values": stretches.iter().take(MOST_VALUES_SHOWN).collect::<Vec<_>>(),
        "has_more": !question.complete || stretches.len() > MOST_VALUES_SHOWN,
        "fault": fault,
        "remedy": remedy,
    })
}
