//! Tables of answers, the pupils' files and codes, or a corrected journal, on their way into a run.

use serde::{Deserialize, Serialize};

use super::Operation;
use super::marks::Marked;
use super::reply::{Call, say};
use super::tables::Reading;
use crate::Result;
use crate::app::grade::Marker;
use crate::classroom::{Change, Choices, Class, Delivery, Markbook, Repeats, Role, Work, WorkStatus};
use crate::host::Input;

const MOST_NOTES: usize = 50;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Import {
    marked: Marked,
    /// The files' bytes come with the request, one file after another.
    files: Vec<Enclosure>,
    choices: Choices,
    repeats: Option<Repeats>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Enclosure {
    name: String,
    size: usize,
    is_in_folder: bool,
}

/// Cuts the `bytes` into the files. A journal among them is left out, and its corrections go straight to the marker.
fn delivery(files: &[Enclosure], mut bytes: &[u8], marker: &mut Marker) -> Result<Delivery> {
    let mut delivery = Delivery::default();
    for enclosure in files {
        let file = Input::new(&enclosure.name, bytes.split_off(..enclosure.size).unwrap_or_default());
        if enclosure.is_in_folder {
            delivery.in_folders.push(file);
        } else if let Some(journal) = marker.as_journal(&file) {
            marker.take_journal(journal, &file)?;
        } else {
            delivery.files.push(file);
        }
    }
    Ok(delivery)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Imported {
    #[serde(flatten)]
    reading: Reading,
    /// The run's markbook with the file taken in.
    marks: Markbook,
    /// How many works the file brings.
    count: usize,
    /// How many reports of practice.
    reports: usize,
    /// The codes and the files that are of no use, each with the reason.
    refused: Vec<String>,
    /// The pupils of the list who still have no work.
    missing: Vec<String>,
    /// The marks that the file changes.
    changes: Vec<String>,
    doubled: Vec<String>,
    unclear: Vec<String>,
    /// How many of its rows are nobody's.
    unknown: usize,
    /// The pupils and the variants that the teacher may assign a row to.
    pupils: Vec<String>,
    variants: Vec<u32>,
}

/// What a column may be taken for, each with whether several columns may have that role.
fn roles(class: &Class) -> Vec<(Role, bool)> {
    let mut roles = vec![(Role::Name, true), (Role::Variant, false), (Role::Class, false)];
    roles.extend(class.slots.iter().map(|slot| (Role::of_slot(slot, &class.slots), slot.numbers > 1)));
    roles
}

/// The works with this status that have rows in the files.
fn in_files(works: &[Work], status: WorkStatus) -> impl Iterator<Item = &Work> {
    works.iter().filter(move |work| !work.rows.is_empty() && work.status == status)
}

fn notes_on(works: &[Work], status: WorkStatus) -> Vec<String> {
    in_files(works, status).filter_map(|work| work.note.as_ref()).take(MOST_NOTES).map(say).collect()
}

/// Whether the files bring this work, or a correction of it. `before` and `after` are the markbook without the files
/// and with them.
fn is_brought(work: &Work, before: &Markbook, after: &Markbook) -> bool {
    let key = &work.detail.key;
    let is_corrected = after.corrections.get(key) != before.corrections.get(key);
    // An empty row is no work, but a test that was handed in empty is one, and so is a second code.
    let has_code = after.works.get(key).is_some_and(|stored| !stored.codes.is_empty());
    let is_left_out = !has_code && matches!(work.status, WorkStatus::Blank | WorkStatus::Unknown | WorkStatus::Doubled);
    let has_rows_in_files = !work.rows.is_empty();
    is_corrected || (has_rows_in_files && !is_left_out)
}

impl Operation for Import {
    type Value = Imported;

    fn run(self, call: &Call) -> Result<Imported> {
        let today = self.marked.today;
        let run = self.marked.open()?;
        let mut marker = Marker::new(&run, today, call)?;
        marker.marks.repeats = self.repeats;
        let before = marker.graded()?;
        let delivery = delivery(&self.files, &call.take_file("").bytes, &mut marker)?;
        let answers = marker.read(&delivery, &self.choices)?;
        let graded = marker.take_in(&answers);

        let reading = Reading::new(&answers.readings, roles(&marker.class), graded.as_ref().err());
        // The error is in `reading`, so that the teacher still sees the tables and can correct how they were read.
        let works = graded.map(|graded| graded.works).unwrap_or_default();
        let different_papers = marker.class.papers.iter().filter(|paper| !paper.is_repeat());
        let is_missing = |work: &&Work| work.status == WorkStatus::Missing && !work.detail.is_absent;
        Ok(Imported {
            reading,
            count: works.iter().filter(|work| is_brought(work, &run.marks, &marker.marks)).count(),
            reports: answers.practice.len(),
            refused: answers.refusals.iter().take(MOST_NOTES).chain(&answers.passed_over).map(say).collect(),
            missing: works.iter().filter(is_missing).filter_map(|work| work.pupil.clone()).collect(),
            changes: Change::between(&before.works, &works).into_iter().map(|change| say(&change.message())).collect(),
            doubled: notes_on(&works, WorkStatus::Doubled),
            unclear: notes_on(&works, WorkStatus::Unclear),
            unknown: in_files(&works, WorkStatus::Unknown).count(),
            pupils: marker.class.pupils().map(str::to_owned).collect(),
            variants: different_papers.map(|paper| paper.number()).collect(),
            marks: marker.marks.clone(),
        })
    }
}
