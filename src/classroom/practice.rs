//! What a pupil reports from the practice page. That page holds the answers, so none of this is ever a mark.

use rust_xlsxwriter::{Workbook, XlsxError};
use serde::{Deserialize, Serialize};

use super::table::Day;
use super::workbooks::{NAME_WIDTH, cut_to_cell};
use crate::question::{Label, Variant};
use crate::render::Labels;
use crate::render::spreadsheet::{add_table, cell_format, fit_row};

const DETAILS_WIDTH: u16 = 90;
/// The bits of the digit that gives an exercise's result.
const IS_SOLVED: u8 = 1;
const SAW_SOLUTION: u8 = 2;

/// All that one pupil has reported of one run.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Practice {
    pub name: String,
    pub sent: Option<Day>,
    /// In the order of the games and their questions.
    pub exercises: Vec<Exercise>,
}

/// How one question went.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Exercise {
    variant: u32,
    game: Option<u32>,
    /// Its index among the game's questions.
    question: usize,
    task: u32,
    is_solved: bool,
    tries: u32,
    /// Hints open in order, so these are the first ones.
    hints: u32,
    /// The solution was opened before the question was solved.
    saw_solution: bool,
}

impl Exercise {
    /// The `state` is a digit for the result, a digit for the hints, and the number of tries. So `1012` is
    /// solved, with no hint, in 12 tries.
    pub(super) fn read(game: &Variant, question: usize, state: &str) -> Option<Self> {
        let result: u8 = state.get(..1)?.parse().ok()?;
        Some(Self {
            variant: game.number(),
            game: game.about.game,
            question,
            task: game.questions.get(question)?.task,
            is_solved: result & IS_SOLVED != 0,
            saw_solution: result & SAW_SOLUTION != 0,
            hints: state.get(1..2)?.parse().ok()?,
            tries: state.get(2..)?.parse().ok()?,
        })
    }

    fn question_id(&self) -> (u32, Option<u32>, usize) {
        (self.variant, self.game, self.question)
    }

    /// How far the pupil has got. Of two reports of one question the later gives the greater, since none of these goes
    /// down.
    fn progress(&self) -> (bool, u32, u32, bool) {
        (self.is_solved, self.tries, self.hints, self.saw_solution)
    }

    fn text(&self, labels: &Labels) -> String {
        let result = match (self.is_solved, self.tries) {
            (true, _) => "practice_solved",
            (false, 0) => "practice_untried",
            (false, _) => "practice_failed",
        };
        let hints = match self.hints {
            0 => "practice_no_hints",
            1 => "practice_one_hint",
            _ => "practice_hints",
        };
        let mut parts = vec![result, hints];
        if self.saw_solution {
            parts.push("practice_saw_solution");
        }
        let parts: Vec<String> = parts
            .into_iter()
            .map(|label| labels.fill(label, &[("tries", &self.tries), ("hints", &self.hints)]))
            .collect();
        let variant = Label { variant: self.variant, game: self.game };
        labels.fill("practice_line", &[("variant", &variant), ("task", &self.task), ("result", &parts.join("; "))])
    }
}

impl Practice {
    /// Reports may come in any order, and from several devices. Each question keeps the furthest that it got.
    pub(super) fn add(&mut self, report: &Practice) {
        self.name.clone_from(&report.name);
        self.sent = self.sent.max(report.sent);
        self.exercises.extend_from_slice(&report.exercises);
        self.exercises.sort_by_key(|exercise| (exercise.question_id(), std::cmp::Reverse(exercise.progress())));
        self.exercises.dedup_by_key(|exercise| exercise.question_id());
    }

    /// How many of the exercises are solved.
    pub fn solved(&self) -> usize {
        self.exercises.iter().filter(|exercise| exercise.is_solved).count()
    }

    /// A line for each question.
    pub fn lines(&self, labels: &Labels) -> Vec<String> {
        self.exercises.iter().map(|exercise| exercise.text(labels)).collect()
    }
}

/// Adds a sheet called `name`, unless there are no `reports`. Each report comes with the text of its first cell: the
/// pupil's name, and in a term's workbook, the run's name below it.
pub(super) fn add_sheet(
    book: &mut Workbook,
    name: &str,
    reports: &[(String, &Practice)],
    labels: &Labels,
) -> Result<(), XlsxError> {
    if reports.is_empty() {
        return Ok(());
    }
    let columns = [("pupil", NAME_WIDTH), ("date", 12), ("practice_count", 12), ("practice_details", DETAILS_WIDTH)];
    let sheet =
        add_table(book, name, &columns.map(|(label, width)| (labels.get(label).to_owned(), width)))?.set_landscape();
    for (row, (whose, practice)) in (1..).zip(reports) {
        let day = practice.sent.map(|day| day.to_string()).unwrap_or_default();
        let count =
            labels.fill("practice_share", &[("solved", &practice.solved()), ("all", &practice.exercises.len())]);
        let details = practice.lines(labels).join("\n");
        fit_row(sheet, row, [(whose.as_str(), NAME_WIDTH), (&details, DETAILS_WIDTH)])?;
        sheet.write_row_with_format(
            row,
            0,
            [whose, &day, &count, &details].map(|cell| cut_to_cell(cell)),
            &cell_format().set_text_wrap(),
        )?;
    }
    Ok(())
}
