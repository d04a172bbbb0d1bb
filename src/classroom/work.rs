//! One pupil's result.

use std::collections::BTreeMap;

use serde::Serialize;

use super::scale::value_of;
use super::table::Day;
use crate::message::Message;
use crate::question::Task;

/// Whether a work has a mark, and if not, why.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WorkStatus {
    #[default]
    Marked,
    /// The row is there, with no answer in it.
    Blank,
    /// A pupil of the run has no row, or one that says that they were away.
    Missing,
    /// The row matches no pupil or variant.
    Unknown,
    /// The pupil has several responses, and it can't be told which counts.
    Doubled,
    /// Some task is held back.
    Unclear,
    /// In a retake, a pupil of the class who had nothing to do again.
    NotRetaking,
}

/// One pupil's result, which is a row of the journal. It is worked out anew each time, from what the run stores.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Work {
    pub pupil: Option<String>,
    pub variant: Option<u32>,
    /// `None` unless the work is marked or blank. A retake's includes the points that were earned before.
    pub score: Option<u32>,
    /// From 2 to 5, if the work is marked.
    pub mark: Option<u8>,
    /// The mark as it goes into an electronic journal: `4`, `4+`, `н` or nothing.
    pub mark_text: String,
    pub status: WorkStatus,
    /// The tasks that have a score.
    pub tasks: Vec<TaskMark>,
    /// The tasks that may be right or wrong.
    pub held: Vec<Task>,
    /// The rows that the work has just come from, and the file of each.
    pub rows: Vec<usize>,
    pub files: Vec<String>,
    /// What the teacher should look into, with whose work it is: [`Detail::cause`], or else the first oddity.
    pub note: Option<Message>,
    /// The teacher has set a point or the mark.
    pub is_corrected: bool,
    /// The teacher's own remark.
    pub remark: String,
    /// By task, the time that a test at the computer took.
    pub seconds: BTreeMap<String, u32>,
    #[serde(skip)]
    pub detail: Detail,
}

/// What kamni itself needs to know of a work.
#[derive(Debug, Clone, Default)]
pub struct Detail {
    /// The key that the markbook stores the work under. It is empty for a row that is nobody's.
    pub key: String,
    /// The places among the papers of the one that was dealt to the pupil, and of the one that was written.
    pub seat: Option<usize>,
    pub sheet: Option<usize>,
    /// A row or the teacher has said which variant was written.
    pub is_stated: bool,
    /// A row says that the pupil was away.
    pub is_absent: bool,
    /// The keys of the stored submissions that the work was marked from.
    pub stored: Vec<String>,
    /// The day on which the work was sent, if its row or its code says.
    pub sent: Option<Day>,
    /// The codes of the responses that the work has just come from.
    pub codes: Vec<String>,
    /// If the work has just come from one row, the hash of that row.
    pub row_hash: Option<String>,
    /// For each slot, the text to store, such that marking it again gives the same result.
    pub understood: Vec<String>,
    /// Why the work has no mark: the note without the pupil and the rows.
    pub cause: Option<Message>,
    /// What is odd about the work, though it has a mark.
    pub oddities: Vec<Message>,
    /// The point for each task. In a retake it covers the original test's tasks, at their best over all attempts.
    pub earned: BTreeMap<Task, u32>,
    /// The teacher has set the mark itself, and not only points.
    pub has_teachers_mark: bool,
}

/// The point for one task, with the answer and the key that it came from.
#[derive(Debug, Clone, Serialize)]
pub struct TaskMark {
    pub task: Task,
    pub score: u32,
    pub given: String,
    pub key: String,
    /// The slips that give this very answer, where that can't well be chance.
    pub slips: Vec<String>,
    /// The wrong numbers, by the index of their question.
    #[serde(skip)]
    pub wrong: Vec<(usize, Vec<i64>)>,
}

impl Work {
    pub fn task(&self, task: Task) -> Option<&TaskMark> {
        self.tasks.iter().find(|mark| mark.task == task)
    }

    pub fn minutes(&self, task: Task) -> Option<f64> {
        self.seconds.get(&task.to_string()).map(|seconds| f64::from(*seconds) / 60.0)
    }

    pub fn needs_attention(&self) -> bool {
        matches!(self.status, WorkStatus::Unknown | WorkStatus::Doubled | WorkStatus::Unclear)
    }

    /// The pupil's name, or else the variant's number.
    pub fn whose(&self) -> Option<Message> {
        self.pupil.as_ref().map(Message::verbatim).or(self.variant.map(|variant| Message::VariantNumber { variant }))
    }

    /// Why the work has no mark, if the teacher must settle that, and what is odd about it.
    pub fn troubles(&self) -> impl Iterator<Item = &Message> {
        let causes = if self.needs_attention() { self.detail.cause.as_slice() } else { &[] };
        causes.iter().chain(&self.detail.oddities)
    }

    pub(super) fn set_mark(&mut self, text: String) {
        self.mark = value_of(&text);
        self.mark_text = text;
    }

    /// How many of those who handed in work got the task right, and how many were marked on it.
    pub fn success(works: &[Work], task: Task) -> (u32, u32) {
        let marks = works.iter().filter(|work| work.status != WorkStatus::Blank).filter_map(|work| work.task(task));
        marks.fold((0, 0), |(right, all), mark| (right + mark.score, all + 1))
    }
}
