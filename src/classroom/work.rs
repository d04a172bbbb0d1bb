//! One pupil's result.

use serde::Serialize;

use crate::message::Message;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WorkStatus {
    Marked,
    /// The row is there, with no answer in it.
    Blank,
    /// A pupil of the run has no row, or one that says that they were away.
    Missing,
    /// The row matches no pupil or variant.
    Unknown,
    Doubled,
    /// Some task is held back.
    Unclear,
}

/// One line of the journal.
#[derive(Debug, Clone, Serialize)]
pub struct Work {
    pub pupil: Option<String>,
    pub variant: Option<u32>,
    /// `None` unless the work is marked or blank.
    pub score: Option<u32>,
    /// From 2 to 5, if the work is marked.
    pub mark: Option<u8>,
    pub status: WorkStatus,
    /// Those that have a score.
    pub tasks: Vec<TaskMark>,
    /// The tasks that may be right or wrong.
    pub held: Vec<u32>,
    /// The rows that it came from, and the file of each.
    pub rows: Vec<usize>,
    pub files: Vec<String>,
    /// What the teacher should look into.
    pub note: Option<Message>,
    /// The note without the pupil and the rows, for where those are plain to see.
    #[serde(skip)]
    pub cause: Option<Message>,
    /// For each slot, a text that is marked the same when it is typed into a grid.
    #[serde(skip)]
    pub understood: Vec<String>,
    /// The place of the variant that was written.
    #[serde(skip)]
    pub sheet: Option<usize>,
}

#[derive(Debug, Clone, Serialize)]
pub struct TaskMark {
    pub task: u32,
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
    pub fn task(&self, task: u32) -> Option<&TaskMark> {
        self.tasks.iter().find(|mark| mark.task == task)
    }

    /// Whether a row says that the pupil was away.
    pub fn is_absent(&self) -> bool {
        self.status == WorkStatus::Missing && !self.rows.is_empty()
    }

    pub fn needs_attention(&self) -> bool {
        matches!(self.status, WorkStatus::Unknown | WorkStatus::Doubled | WorkStatus::Unclear)
    }

    /// How many of those who handed in work got the task right, and how many were marked on it.
    pub fn success(works: &[Work], task: u32) -> (u32, u32) {
        let marks = works.iter().filter(|work| work.status != WorkStatus::Blank).filter_map(|work| work.task(task));
        marks.fold((0, 0), |(right, all), mark| (right + mark.score, all + 1))
    }
}
