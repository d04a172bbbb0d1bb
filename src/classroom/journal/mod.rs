//! The journal: a view of a run's marks, in which the teacher may also correct them.
//!
//! A hidden sheet has what kamni wrote in each row. Whatever differs from it is the teacher's word,
//! however she has sorted the rows or added to the columns.

mod edits;
mod read;
mod write;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use read::Journal;
pub use write::write_journal;

use super::table::Day;
use super::work::{Work, WorkStatus};
use crate::message::{Language, abridged};
use crate::question::Task;
use crate::render::Labels;

const HIDDEN_SHEET: &str = "kamni";
/// Stands for the point of a task that is held back.
const HELD: &str = "?";
const LONGEST_NOTES: usize = 3_000;

/// Which test a journal is of: the first cell of the hidden sheet.
#[derive(Clone, Serialize, Deserialize)]
pub struct Heading {
    /// The id of the run that the journal was written for.
    pub run: String,
    /// For a retake, the id of the original test's run.
    pub retake_of: Option<String>,
    pub class: String,
    pub date: Day,
}

/// One row as kamni wrote it.
#[derive(Serialize, Deserialize)]
struct Written {
    /// The key of the row's work in the markbook, such as the pupil's id. It is empty for a stray row.
    key: String,
    name: String,
    variant: Option<u32>,
    /// By task: `1`, `0` or [`HELD`].
    points: BTreeMap<String, String>,
    mark: String,
    /// What kamni itself has noted. It comes first in the cell of remarks.
    notes: String,
    /// The teacher's remark, which follows the notes in that cell.
    remark: String,
}

impl Written {
    fn of(work: &Work, labels: &Labels) -> Self {
        let marked = work.tasks.iter().map(|mark| (mark.task.to_string(), mark.score.to_string()));
        let held = work.held.iter().map(|task| (task.to_string(), HELD.to_owned()));
        Self {
            key: work.detail.key.clone(),
            name: work.pupil.clone().unwrap_or_default(),
            variant: work.variant,
            points: marked.chain(held).collect(),
            mark: work.mark_text.clone(),
            notes: notes(work, labels).chars().take(LONGEST_NOTES).collect(),
            remark: work.remark.clone(),
        }
    }

    fn is_somebodys(&self) -> bool {
        !self.key.is_empty()
    }

    fn point(&self, task: Task) -> &str {
        self.points.get(&task.to_string()).map_or("", String::as_str)
    }
}

/// kamni's notes on a work, a line each: its status, its troubles and its likely slips.
fn notes(work: &Work, labels: &Labels) -> String {
    let status = match work.status {
        WorkStatus::Marked => None,
        WorkStatus::Blank => Some("status_blank"),
        WorkStatus::Missing if work.detail.is_absent => Some("status_absent"),
        WorkStatus::Missing => Some("status_missing"),
        WorkStatus::Unknown => Some("status_unknown"),
        WorkStatus::Doubled => Some("status_doubled"),
        WorkStatus::Unclear => Some("status_unclear"),
        WorkStatus::NotRetaking => Some("status_not_retaking"),
    };
    // `earned` has every task of the original test, while `tasks` has only those marked in this run. So `earned` is the
    // longer when the pupil has retaken a part of the test.
    let has_retaken_part = !work.tasks.is_empty() && work.detail.earned.len() > work.tasks.len();
    let mut statuses = Vec::new();
    if let Some(status) = status {
        statuses.push(status);
    }
    if work.is_corrected {
        statuses.push("status_corrected");
    }
    if work.status == WorkStatus::Marked && has_retaken_part {
        statuses.push("status_after_retake");
    }
    let rows = abridged(work.rows.iter().map(usize::to_string));
    let mut lines: Vec<String> = statuses.into_iter().map(|label| labels.fill(label, &[("row", &rows)])).collect();
    lines.extend(work.troubles().map(|trouble| trouble.text(Language::Ru)));
    for mark in work.tasks.iter().filter(|mark| !mark.slips.is_empty()) {
        lines.push(format!("{}: {}", mark.task, mark.slips.join("; ")));
    }
    lines.join("\n")
}
