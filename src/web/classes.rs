//! Class lists on the page.

use serde::Deserialize;
use serde_json::{Value, json};

use super::reply::{Call, trouble};
use super::sets::MOST_VARIANTS;
use super::tables;
use crate::classroom::{Choices, Pupil, Role, read_roster};
use crate::host::{Input, Monitor};
use crate::message::Message;
use crate::{Error, Result};

#[derive(Deserialize)]
pub struct ReadRoster {
    name: String,
    /// With none, the file that comes with the request is read.
    text: Option<String>,
    choices: Choices,
}

impl ReadRoster {
    /// The pupils, a list of them to edit, and how it was all read.
    pub fn run(self, file: Vec<u8>, call: &Call) -> Result<Value> {
        let roster = read_roster(&Input::new(&self.name, self.text.map_or(file, String::into_bytes)), &self.choices)?;
        let pupils = roster.pupils.and_then(|pupils| match pupils.len() {
            ..=MOST_VARIANTS => Ok(pupils),
            _ => Err(Error::input(Message::TooManyPupils { limit: MOST_VARIANTS })),
        });
        roster.notes.into_iter().for_each(|note| call.note(note));
        let line = |Pupil { name, .. }: &Pupil| {
            if name.contains([',', ';', '|', '"']) {
                format!("\"{}\"", name.replace('"', "\"\""))
            } else {
                name.clone()
            }
        };
        Ok(json!({
            "list": Vec::from_iter(pupils.iter().flatten().map(line)).join("\n"),
            "pupils": Vec::from_iter(pupils.iter().flatten()),
            "trouble": pupils.as_ref().err().map(|error| trouble(&error.clone().without_place())),
            "tables": Vec::from_iter(roster.readings.iter().map(tables::view)),
            "roles": tables::roles([(Role::Name, true), (Role::Level, false)]),
        }))
    }
}
