//! What the page stores, and the files that come into its store.

mod first;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Operation;
use super::held::{MOST_VARIANTS, Set};
use super::reply::Call;
use crate::Result;
use crate::app::grade::{JOURNAL_FILE, open_with_journals};
use crate::app::{StoredRun, bank};
use crate::classroom::Day;
use crate::format::{self, ProblemFile};
use crate::question::Pupil;

/// Each item carries this version. It is raised by a change that an older page would misread, and that comes with
/// a migration here. A new field with a default needs neither.
pub const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Item {
    version: u32,
    id: String,
    name: String,
    /// In milliseconds since 1970.
    created: i64,
    /// For each part of the item that has been changed, when that was last done on each computer. From these the page
    /// sees which of two copies of a part is the later, or that both were changed independently.
    #[serde(default)]
    stamps: BTreeMap<String, BTreeMap<String, i64>>,
    #[serde(flatten)]
    content: Content,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Content {
    Class {
        pupils: Vec<Pupil>,
    },
    Set {
        #[serde(flatten)]
        set: Box<Set>,
        class_id: Option<String>,
        /// The bank that it was drawn from.
        bank_id: Option<String>,
    },
    /// What is left of a deleted set, so that its games don't come back.
    Handout {
        games: Vec<String>,
        class_id: Option<String>,
    },
    Bank {
        text: String,
        count: usize,
    },
}

/// Converts stored items of any version to the present version.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Upgrade {
    #[cfg_attr(test, ts(type = "unknown[]"))]
    items: Vec<Value>,
    today: Day,
}

impl Operation for Upgrade {
    /// The new item for each stored one that can be read.
    type Value = Vec<Option<Item>>;

    fn run(self, _: &Call) -> Result<Self::Value> {
        // This leaves `None` for each item that is not of version 1. Those of the present version are filled in next.
        let mut items = first::upgrade(&self.items, self.today);
        for (item, stored) in items.iter_mut().zip(&self.items).filter(|(_, stored)| stored["version"] == VERSION) {
            *item = Item::deserialize(stored).ok();
        }
        Ok(items)
    }
}

/// Opens the file that comes with the request.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Open {
    name: String,
    today: Day,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Contents {
    /// The problems, and how many they are.
    text: String,
    count: usize,
    /// The file as a set, if all its problems have variant numbers and the page can hold them.
    set: Option<Set>,
}

impl Operation for Open {
    type Value = Contents;

    fn run(self, call: &Call) -> Result<Contents> {
        let file = crate::app::import::as_problems(call.take_file(&self.name), call)?;
        let journal = format::beside_problems(&file, JOURNAL_FILE)?;
        let separate_record = None;
        let stored = StoredRun::read(file, separate_record)?;
        let text = stored.problems.clone();
        let problems = ProblemFile::non_empty(&self.name, text.clone())?;
        let count = problems.len();
        let are_numbered = bank::map_readable(&problems, |problem| problem.about.variant.is_some())?;
        if are_numbered.contains(&false) || count > MOST_VARIANTS {
            return Ok(Contents { text, count, set: None });
        }
        let request = stored.request_to_print();
        let mut run = open_with_journals(stored, journal.as_slice(), self.today, call)?;
        run.request = request;
        Ok(Contents { text, count, set: Some(Set::of(&run)) })
    }
}

/// Two copies of one run, either of which may have gained pupils.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Compare {
    own: StoredRun,
    brought: StoredRun,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Own,
    Brought,
}

impl Operation for Compare {
    /// The copy that has all the sheets of both, if either does.
    type Value = Option<Side>;

    fn run(self, _: &Call) -> Result<Option<Side>> {
        if self.own.has_sheets_of(&self.brought) {
            return Ok(Some(Side::Own));
        }
        Ok(self.brought.has_sheets_of(&self.own).then_some(Side::Brought))
    }
}
