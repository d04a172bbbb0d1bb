//! The marking grid. The page edits the run's markbook, and this computes the marks that follow from it.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::Operation;
use super::marks::Marked;
use super::reply::{Call, say};
use crate::Result;
use crate::app::grade::{Graded, Marker};
use crate::classroom::{Class, Day, Markbook, Name, Practice, Work};
use crate::host::Monitor;
use crate::message::Message;
use crate::question::{Paper, Pupil, Slot, Task};
use crate::render::Labels;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mark {
    marked: Marked,
    /// The class as it is now, if the set has one.
    list: Option<Vec<Pupil>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marks {
    columns: Vec<Column>,
    rows: Vec<GridRow>,
    /// By variant, whether it has each column.
    asks: BTreeMap<u32, Vec<bool>>,
    marked: usize,
    unsettled: usize,
    success: Vec<Success>,
    /// The least points for a 3, a 4 and a 5.
    scale: Vec<u32>,
    most_points: u32,
    day: Day,
    /// A line for each pupil of the whole class, to paste into an electronic journal.
    to_paste: Vec<String>,
    practice: Vec<PracticeView>,
}

/// One pupil's report from the practice page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PracticeView {
    /// The pupil's name, or on their own card, the set's.
    title: String,
    day: Option<Day>,
    solved: usize,
    /// A line for each question of the games that were begun.
    lines: Vec<String>,
}

impl PracticeView {
    pub fn of(title: String, practice: &Practice, labels: &Labels) -> Self {
        Self { title, day: practice.sent, solved: practice.solved(), lines: practice.lines(labels) }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Column {
    /// The name under which the markbook keeps this column's answers.
    slot: String,
    task: String,
    title: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GridRow {
    /// What the row goes by in the markbook.
    key: String,
    /// The name of a pupil of the list.
    name: Option<String>,
    /// The variant that was dealt, if the row is a sheet's and not one that was added.
    variant: Option<u32>,
    result: Option<RowResult>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RowResult {
    score: Option<u32>,
    mark: String,
    tasks: Vec<TaskResult>,
    held: Vec<String>,
    /// What the teacher should look into.
    notes: Vec<String>,
    is_unsettled: bool,
    /// The variant that may have been written instead.
    other_variant: Option<u32>,
    /// By task, the time that a test at the computer took.
    seconds: BTreeMap<String, u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TaskResult {
    task: String,
    score: u32,
    key: String,
    slips: Vec<String>,
}

/// How many times a task was solved, and how many times it was marked.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Success {
    pub task: String,
    pub right: u32,
    pub all: u32,
}

impl RowResult {
    fn of(work: &Work) -> Self {
        let tasks = work.tasks.iter().map(|mark| TaskResult {
            task: mark.task.to_string(),
            score: mark.score,
            key: mark.key.clone(),
            slips: mark.slips.clone(),
        });
        let other_variant = match work.detail.cause {
            Some(Message::FitsOtherVariant { other, .. } | Message::SheetIsAnothers { other, .. }) => Some(other),
            _ => None,
        };
        Self {
            score: work.score,
            mark: work.mark_text.clone(),
            tasks: tasks.collect(),
            held: work.held.iter().map(Task::to_string).collect(),
            notes: work.troubles().map(say).collect(),
            is_unsettled: work.needs_attention(),
            other_variant,
            seconds: work.seconds.clone(),
        }
    }
}

/// A row for each sheet, and then for each work that has none of its own.
fn rows(marker: &Marker, graded: &Graded) -> Vec<GridRow> {
    // A work is found by its own key, and by the key of each stored submission that it was marked from.
    let mut works = FxHashMap::<&String, &Work>::default();
    for work in graded.assigned_works() {
        for key in work.detail.stored.iter().chain([&work.detail.key]) {
            works.insert(key, work);
        }
    }
    let row = |key: String, paper: Option<Paper>| GridRow {
        name: paper.and_then(Paper::pupil).map(str::to_owned),
        variant: paper.map(Paper::number),
        result: works.get(&key).map(|work| RowResult::of(work)),
        key,
    };
    let of_sheets = marker.class.papers.iter().map(|paper| (Markbook::key_of(*paper), Some(*paper)));
    let added = marker.marks.works.keys().chain(marker.marks.corrections.keys()).map(|key| (key.clone(), None));
    let mut seen = FxHashSet::default();
    of_sheets.chain(added).filter(|(key, _)| seen.insert(key.clone())).map(|(key, paper)| row(key, paper)).collect()
}

/// The pupil's mark, or nothing if they have no work.
fn mark_of(pupil: &Pupil, works: &[Work]) -> String {
    let name = Name::new(&pupil.name);
    // A pupil who came late may have signed a spare sheet.
    let has_signed = |work: &&Work| {
        let was_dealt_no_sheet = work.detail.seat.is_none();
        was_dealt_no_sheet && work.pupil.as_deref().is_some_and(|signed| Name::new(signed) == name)
    };
    let work = works.iter().find(|work| work.detail.key == pupil.id).or_else(|| works.iter().find(has_signed));
    work.map(|work| work.mark_text.clone()).unwrap_or_default()
}

/// A mark for each line of an electronic journal: by the class `list` if there is one, or else by the run's own order.
/// A retake's grid lacks the pupils who don't retake, so its marks come from the works.
fn to_paste(list: Option<&[Pupil]>, marker: &Marker, graded: &Graded, rows: &[GridRow]) -> Vec<String> {
    match list {
        Some(list) => list.iter().map(|pupil| mark_of(pupil, &graded.works)).collect(),
        None if marker.marks.retake_of.is_some() => graded.works.iter().map(|work| work.mark_text.clone()).collect(),
        None => {
            rows.iter().map(|row| row.result.as_ref().map(|result| result.mark.clone()).unwrap_or_default()).collect()
        }
    }
}

fn columns(marker: &Marker) -> Vec<Column> {
    let slots = &marker.class.slots;
    let labels = &marker.settings.templates.labels;
    let column =
        |slot: &Slot| Column { slot: slot.name(), task: slot.task.to_string(), title: labels.slot(slot, slots) };
    slots.iter().map(column).collect()
}

/// By variant, whether it has each column.
fn asks(class: &Class) -> BTreeMap<u32, Vec<bool>> {
    let mut asks = BTreeMap::new();
    for paper in &class.papers {
        asks.insert(paper.number(), class.slots.iter().map(|slot| slot.key_in(*paper).is_some()).collect());
    }
    asks
}

fn success_in(task: Task, works: &[Work]) -> Success {
    let (right, all) = Work::success(works, task);
    Success { task: task.to_string(), right, all }
}

impl Marks {
    fn of(marker: &Marker, graded: &Graded, list: Option<&[Pupil]>) -> Result<Self> {
        let labels = &marker.settings.templates.labels;
        let rows = rows(marker, graded);
        let reports = marker.marks.reports(&marker.class);
        Ok(Self {
            columns: columns(marker),
            asks: asks(&marker.class),
            marked: graded.marked(),
            unsettled: graded.works.iter().filter(|work| work.needs_attention()).count(),
            success: graded.tasks.iter().map(|task| success_in(*task, &graded.works)).collect(),
            scale: marker.scale()?.least(marker.most_points()).into(),
            most_points: marker.most_points(),
            day: marker.day(),
            to_paste: to_paste(list, marker, graded, &rows),
            rows,
            practice: reports.into_iter().map(|(name, report)| PracticeView::of(name, report, labels)).collect(),
        })
    }
}

impl Operation for Mark {
    type Value = Marks;

    fn run(self, call: &Call) -> Result<Marks> {
        self.marked.with_marks(call, |marker, graded| {
            if graded.answers_seem_of_another_run() {
                call.note(Message::SeemsAnotherRun);
            }
            Marks::of(marker, &graded, self.list.as_deref())
        })
    }
}
