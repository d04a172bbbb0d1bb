//! Class lists on the page.

use serde::{Deserialize, Serialize};

use super::Operation;
use super::held::{MOST_VARIANTS, reopen};
use super::reply::Call;
use super::tables::Reading;
use crate::app::StoredRun;
use crate::classroom::{Choices, Rename, Role, read_roster, recognise};
use crate::host::{Input, Monitor};
use crate::message::Message;
use crate::question::Pupil;
use crate::{Error, Result};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadRoster {
    name: String,
    /// The list as it was typed. If there is no text, the file that comes with the request is read.
    text: Option<String>,
    choices: Choices,
    /// The class as it was before this edit, and what the teacher has said of its changed names.
    earlier: Vec<Pupil>,
    renames: Vec<Rename>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Roster {
    #[serde(flatten)]
    reading: Reading,
    /// The pupils of the earlier list keep their ids, and their levels if the list gives none.
    pupils: Vec<Pupil>,
    /// The new names that may be corrections of earlier ones, for the teacher to settle.
    doubts: Vec<Rename>,
}

impl Operation for ReadRoster {
    type Value = Roster;

    fn run(mut self, call: &Call) -> Result<Roster> {
        let file = self.text.map_or_else(|| call.take_file(&self.name), |text| Input::new(&self.name, text));
        let roster = read_roster(&file, &self.choices)?;
        for note in roster.notes {
            call.note(note);
        }
        let listed = roster.pupils.and_then(|pupils| match pupils.len() {
            ..=MOST_VARIANTS => Ok(pupils),
            _ => Err(Error::input(Message::TooManyPupils { limit: MOST_VARIANTS })),
        });
        // A name may take several columns, and a level only one.
        let roles = [(Role::Name, true), (Role::Level, false)];
        let reading = Reading::new(&roster.readings, roles, listed.as_ref().err());

        // The error is in `reading`, so that the teacher still sees the table and can correct how it was read.
        let mut pupils = listed.unwrap_or_default();
        // The list may have been edited since the teacher settled a name, so renames to missing names are dropped.
        self.renames.retain(|rename| pupils.iter().any(|pupil| pupil.name == rename.to));
        let doubts = recognise(&self.earlier, &mut pupils, &self.renames)?.doubts;
        for pupil in &mut pupils {
            pupil.level = pupil.level.or_else(|| self.earlier.iter().find(|earlier| earlier.id == pupil.id)?.level);
        }
        Ok(Roster { reading, pupils, doubts })
    }
}

/// Gives the run's pupils the names that they now have in their class.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RenamePupils {
    run: StoredRun,
    pupils: Vec<Pupil>,
}

impl Operation for RenamePupils {
    type Value = StoredRun;

    fn run(self, _: &Call) -> Result<StoredRun> {
        Ok(reopen(self.run)?.rename(&self.pupils).store())
    }
}
