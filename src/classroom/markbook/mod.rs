//! What a run remembers of its marking: the answers that came in, and apart from them, the teacher's word.
//!
//! It holds no point and no mark that kamni gave. Those are worked out anew each time, so the journal,
//! the feedback and the page can't disagree.

mod intake;
mod results;
mod retakes;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use intake::Change;
pub use retakes::{Attempt, Earlier, RetakeOf};

use super::class::Class;
use super::marking::Repeats;
use super::names::Name;
use super::practice::Practice;
use super::table::Day;
use crate::question::{Paper, Pupil};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Markbook {
    /// The least points for a 3, a 4 and a 5. With none, the usual ones.
    pub scale: Option<Vec<u32>>,
    pub repeats: Option<Repeats>,
    /// The day of the test, if the teacher has said.
    pub date: Option<Day>,
    /// The day on which it was first marked, for want of any other.
    pub marked_on: Option<Day>,
    /// By the pupil's id. Somebody who is not in the list has a key of another kind, such as `variant-3`.
    pub works: BTreeMap<String, Submission>,
    /// By the same keys.
    pub corrections: BTreeMap<String, Correction>,
    /// The hash of each journal whose corrections have been taken, so that an old one can't undo a later word.
    pub journals_read: Vec<String>,
    pub retake_of: Option<RetakeOf>,
    /// It grows with each change, so that of two copies of a run the later one can be told.
    pub revision: u32,
    /// By the pupil's id, the names that they have had. Sheets and forms with those may be out.
    pub former_names: BTreeMap<String, Vec<String>>,
    /// By the key of a work, the hash of the row that it came from.
    pub rows_read: BTreeMap<String, String>,
    /// The reports from the practice page, by the pupil's id.
    pub practice: BTreeMap<String, Practice>,
}

/// One pupil's answers.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Submission {
    /// That of somebody who is not in the list.
    pub name: String,
    /// The one that was written.
    pub variant: u32,
    /// A table or the teacher has said which variant it was, so it is not doubted.
    pub is_confirmed: bool,
    /// By the name of the slot, such as `19`.
    pub answers: BTreeMap<String, String>,
    /// It was handed in with no answer. Without this, empty answers are no work at all.
    pub is_blank: bool,
    pub sent: Option<Day>,
    /// If it came in parts, the slots that each answered.
    pub parts: Vec<Vec<String>>,
    /// If it was written at the computer: each code that the pupil has handed in, and by task, the time spent.
    pub codes: Vec<String>,
    /// The code that the answers came from, if they have stayed while later codes came.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub first_code: Option<String>,
    pub seconds: BTreeMap<String, u32>,
}

/// The teacher's word on one work. It outlasts any change of the answers.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Correction {
    /// That of somebody who has neither a place in the list nor answers.
    pub name: String,
    /// By task.
    pub points: BTreeMap<String, u32>,
    /// Any short text, such as `4+`. It is empty unless she has set the mark.
    pub mark: String,
    pub remark: String,
    /// The answers as they were when she made it.
    pub answers: BTreeMap<String, String>,
}

impl Submission {
    /// The answers that are not empty.
    fn filled(&self) -> impl Iterator<Item = (&String, &String)> {
        self.answers.iter().filter(|(_, answer)| !answer.trim().is_empty())
    }

    pub fn is_handed_in(&self) -> bool {
        self.is_blank || self.filled().next().is_some()
    }
}

impl Correction {
    fn changes_result(&self) -> bool {
        !self.points.is_empty() || !self.mark.trim().is_empty()
    }

    pub fn is_empty(&self) -> bool {
        !self.changes_result() && self.remark.trim().is_empty()
    }
}

impl Class<'_> {
    /// Adds what else is known: the class in the heading, who wrote another's variant, and the pupils' former names.
    pub fn knowing(mut self, heading: &str, marks: &Markbook) -> Self {
        self.name = Name::new(heading).class().map(str::to_owned);
        for (place_in_register, seat) in self.seats.iter().enumerate() {
            if let Some(names) = self.papers[*seat].pupil_id().and_then(|id| marks.former_names.get(id)) {
                self.former.extend(names.iter().map(|name| (Name::new(name), place_in_register)));
            }
        }
        for (key, work) in &marks.works {
            if let Some(seat) = self.seat_with_id(key)
                && let Some(sheet) = self.sheet_numbered(work.variant)
                && self.papers[seat].number() != work.variant
            {
                self.written.insert(seat, sheet);
            }
        }
        self
    }
}

impl Markbook {
    /// The key that the work on this paper is stored under.
    pub fn key_of(paper: Paper) -> String {
        paper.pupil_id().map_or_else(|| format!("variant-{}", paper.number()), str::to_owned)
    }

    /// Whether marking has begun: some work is handed in, or the teacher has corrected something.
    pub fn is_begun(&self) -> bool {
        self.works.values().any(Submission::is_handed_in)
            || self.corrections.values().any(|correction| !correction.is_empty())
    }

    /// Whether anything has come back from the pupils, marks or practice.
    pub fn has_returns(&self) -> bool {
        self.is_begun() || !self.practice.is_empty()
    }

    /// Each report of practice, with the name that its pupil has now.
    pub fn reports(&self, class: &Class) -> Vec<(String, &Practice)> {
        let mut reports = Vec::new();
        for (key, practice) in &self.practice {
            let name = class.seat_with_id(key).map_or_else(|| practice.name.clone(), |seat| class.pupil_name(seat));
            reports.push((name, practice));
        }
        reports.sort_by(|one, other| one.0.cmp(&other.0));
        reports
    }

    /// For each of the `earlier` pupils who has a new name in the `list`, remembers the old name.
    pub fn remember_names(&mut self, earlier: &[Pupil], list: &[Pupil]) {
        let names: FxHashMap<&str, &str> = list.iter().map(|pupil| (&*pupil.id, &*pupil.name)).collect();
        for pupil in earlier {
            let is_renamed = names.get(&*pupil.id).is_some_and(|name| *name != pupil.name);
            if is_renamed {
                self.former_names.entry(pupil.id.clone()).or_default().push(pupil.name.clone());
            }
        }
    }

    /// The number of the variant that each handed-in work answers.
    pub fn variants_in_use(&self) -> Vec<u32> {
        self.works.values().filter(|work| work.is_handed_in()).map(|work| work.variant).collect()
    }

    /// Whether this markbook has each work, report and correction of the other, under whatever key.
    pub fn holds_all_of(&self, other: &Markbook) -> bool {
        let has_work = |(key, work): (&String, &Submission)| match self.works.get(key) {
            Some(own) => own == work,
            None => self.works.values().any(|own| own.answers == work.answers && own.variant == work.variant),
        };
        let has_correction = |correction| self.corrections.values().any(|own| own == correction);
        let has_practice = other.practice.iter().all(|(key, report)| self.practice.get(key) == Some(report));
        has_practice && other.works.iter().all(has_work) && other.corrections.values().all(has_correction)
    }

    /// Somebody who wrote a spare sheet may since have joined the list, and their work goes with them.
    pub fn give_works_to_pupils(&mut self, class: &Class) {
        let mut owners = Vec::new();
        for (key, work) in self.works.iter().filter(|(key, _)| class.seat_with_id(key).is_none()) {
            if let Some(id) = class.paper_dealt_to(&work.name).and_then(Paper::pupil_id) {
                owners.push((key.clone(), id.to_owned()));
            }
        }
        for (key, id) in owners {
            if !self.works.contains_key(&id)
                && let Some(work) = self.works.remove(&key)
            {
                self.works.insert(id.clone(), Submission { is_confirmed: true, ..work });
                if let Some(correction) = self.corrections.remove(&key) {
                    self.corrections.entry(id).or_insert(correction);
                }
            }
        }
    }

    /// The day of the test: the one that the teacher set, or else the date in the sheets' `heading`, the day on which
    /// most works were sent, the day of the first marking, or `today`.
    pub fn day(&self, heading: &str, today: Day) -> Day {
        let fallback = self.marked_on.unwrap_or(today);
        self.date.or_else(|| Day::of_heading(heading, fallback)).or_else(|| self.commonest_day()).unwrap_or(fallback)
    }

    /// The day on which most works were sent, and of several such days, the earliest.
    fn commonest_day(&self) -> Option<Day> {
        let mut counts = BTreeMap::<Day, usize>::new();
        for day in self.works.values().filter_map(|work| work.sent) {
            *counts.entry(day).or_default() += 1;
        }
        let (day, count) = counts.into_iter().rev().max_by_key(|(_, count)| *count)?;
        // One late form among works that were typed in doesn't date the test.
        let undated = self.works.values().filter(|work| work.sent.is_none() && work.filled().next().is_some()).count();
        (count > undated).then_some(day)
    }
}
