//! One request's monitor, and the reply that it ends in.

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use serde_json::{Value, json};

use crate::host::{Input, Monitor, Stage};
use crate::message::{Language, Message};
use crate::{Error, Result};

const MOST_NOTES: usize = 50;

pub struct Reply {
    /// `{value, notes}` or `{error, notes}`.
    pub json: String,
    /// The file to save, if the request makes one.
    pub file: Vec<u8>,
}

/// One request while it runs: the monitor of its work, and the files that come and go with it.
pub struct Call<'a> {
    progress: &'a (dyn Fn(Stage, usize, usize) + Sync),
    notes: Mutex<Vec<String>>,
    /// The teacher's file, which came with the request.
    given_file: Mutex<Vec<u8>>,
    /// The file that goes back with the reply.
    attached_file: Mutex<Vec<u8>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trouble {
    text: String,
    code: String,
    line: Option<usize>,
}

/// One of the things that a control offers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub value: String,
    pub label: String,
}

fn locked<T>(value: &Mutex<T>) -> MutexGuard<'_, T> {
    value.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Messages are written to follow «ошибка:», but the page shows them by themselves.
fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first @ 'а'..='я') => first.to_uppercase().chain(letters).collect(),
        _ => text.to_owned(),
    }
}

pub fn say(message: &Message) -> String {
    capitalised(&message.text(Language::Ru))
}

pub fn trouble(error: &Error) -> Trouble {
    let text = capitalised(&error.text(Language::Ru)).replace("\n  совет: ", "\nСовет: ");
    Trouble { text, code: error.code().to_string(), line: error.line() }
}

/// The Russian words under the id `prefix-name`, with dashes for the name's punctuation. `None` if there are none.
/// For example, `words("choice-relation", "at_least")` looks up `choice-relation-at-least` in `locales/ru/`.
pub fn words(prefix: &str, name: &str) -> Option<String> {
    let parts: Vec<&str> = name.split(['_', ' ', '(', ')', ',']).filter(|part| !part.is_empty()).collect();
    Language::Ru.look_up(&format!("{prefix}-{}", parts.join("-")))
}

impl<'a> Call<'a> {
    pub fn new(given_file: Vec<u8>, progress: &'a (dyn Fn(Stage, usize, usize) + Sync)) -> Self {
        Self { progress, notes: Mutex::default(), given_file: given_file.into(), attached_file: Mutex::default() }
    }

    /// The file that came with the request. `name` is what messages will call it.
    pub fn take_file(&self, name: &str) -> Input {
        Input::new(name, std::mem::take(&mut *locked(&self.given_file)))
    }

    pub fn attach(&self, file: Vec<u8>) {
        *locked(&self.attached_file) = file;
    }

    pub fn reply(self, outcome: Result<Value>) -> Reply {
        let notes = std::mem::take(&mut *locked(&self.notes));
        let json = match outcome {
            Ok(value) => json!({ "value": value, "notes": notes }),
            Err(error) => json!({ "error": trouble(&error), "notes": notes }),
        };
        Reply { json: json.to_string(), file: std::mem::take(&mut *locked(&self.attached_file)) }
    }
}

/// The page cancels by ending the worker, so progress never fails.
impl Monitor for Call<'_> {
    fn progress(&self, stage: Stage, done: usize, total: usize) -> Result<()> {
        (self.progress)(stage, done, total);
        Ok(())
    }

    fn note(&self, note: Message) {
        let mut notes = locked(&self.notes);
        let note = say(&note);
        if notes.contains(&note) {
            return;
        }
        match notes.len() {
            ..MOST_NOTES => notes.push(note),
            MOST_NOTES => notes.push(say(&Message::MoreNotes)),
            _ => {}
        }
    }
}
