//! What one pupil has sent, whether as a row of a table or as a code.

use super::class::{Class, Identity, Stray};
use super::code::Code;
use super::names::Name;
use super::reading::{Fate, Sent};
use crate::message::Message;

/// The answers of one row or one code, and whose they are, if that can be told.
#[derive(Clone)]
pub struct Response {
    pub origin: Origin,
    pub name: String,
    pub whose: Result<Identity, Stray>,
    /// One for each slot.
    pub answers: Vec<Answer>,
    pub sent: Sent,
    /// The class that the row names, such as `11б`.
    pub class: Option<String>,
    /// The code that the response came as. Such a response is a whole work, and never a part of one.
    pub code: Option<Code>,
}

/// Where a response came from.
#[derive(Debug, Clone, PartialEq)]
pub enum Origin {
    /// The index of its table among the readings, and the row's number in that table.
    Row { table: usize, number: usize },
    /// Its key in the run's markbook. Its answers are taken verbatim, since no spreadsheet has changed them.
    Stored(String),
}

/// What a response has for one slot, with any other way that its cells could be taken.
#[derive(Debug, Clone, Default)]
pub struct Answer {
    pub text: String,
    /// Why the answer may be another.
    pub doubt: Option<Message>,
    /// What else the answer may be. With a doubt and no rival, it may be anything.
    pub rivals: Vec<String>,
}

/// Whether every answer is the right one.
pub(super) fn are_all_right(class: &Class, whose: &Identity, answers: &[Answer]) -> bool {
    let keys = class.slots.iter().map(|slot| slot.key_in(class.papers[whose.sheet]));
    keys.zip(answers).all(|(key, answer)| key.is_none_or(|key| key.is_written_in(&answer.text)))
}

impl Response {
    pub fn row(&self) -> Option<usize> {
        if let Origin::Row { number, .. } = self.origin { Some(number) } else { None }
    }

    /// What the account of its table says of its row.
    pub fn fate(&self, class: &Class) -> Fate {
        match self.whose.clone() {
            Ok(identity) => {
                let pupil = identity.seat.and_then(|seat| class.papers[seat].pupil()).unwrap_or(&self.name).to_owned();
                let is_reworded = !self.name.is_empty() && Name::new(&self.name) != Name::new(&pupil);
                let variant = Some(class.papers[identity.sheet].number());
                Fate::Taken { pupil, variant, typed: is_reworded.then(|| self.name.clone()) }
            }
            Err(stray) => Fate::Unmatched { cause: *stray.cause, likely: stray.likely, variant: stray.variant },
        }
    }

    /// A row with no name and no owner may continue the row just `above`. Each answer there that it may continue is put
    /// in doubt.
    pub(super) fn cast_doubt_on(&self, above: &mut Response) {
        let is_nobodys = self.whose.is_err() && self.name.is_empty();
        let is_just_below = above.row().map(|number| number + 1) == self.row();
        if !(is_nobodys && is_just_below) {
            return;
        }
        for (below, answer) in self.answers.iter().zip(&mut above.answers).filter(|(below, _)| !below.text.is_empty()) {
            answer.rivals.push(format!("{} {}", answer.text, below.text));
            answer.doubt = Some(Message::GoesOnBelow);
        }
    }
}
