//! Takes what the teacher has changed in a journal into the run's markbook.
//!
//! An *old* journal is one of kamni 0.1 or 0.2, which has no hidden sheet.

use rustc_hash::{FxHashMap, FxHashSet};

use super::read::{Journal, Row};
use super::{HELD, Written};
use crate::classroom::class::Class;
use crate::classroom::entry::{ABSENT, IN_DOUBT, is_absence};
use crate::classroom::markbook::{Correction, Markbook, Submission};
use crate::classroom::marking::Marking;
use crate::classroom::names::Name;
use crate::classroom::scale::{Scale, value_of};
use crate::classroom::table::Day;
use crate::message::Message;
use crate::question::{Paper, Task};
use crate::{Error, Result};

/// An old journal's scale is told from this many of its rows.
const MOST_SAMPLED: usize = 200;

/// What a row is known by, to pair it with the row that kamni wrote.
#[derive(PartialEq, Eq, Hash)]
enum RowKey {
    NameAndVariant(Name, Option<u32>),
    Name(Name),
    Variant(Option<u32>),
}

/// As a table's cell is read: with single spaces, and on one line.
fn flattened(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Journal {
    /// For each row, how kamni wrote it: the written row with the same name and variant. The teacher may have corrected
    /// one of those two, so failing that, it is the only unpaired row with the same name, or else with the same
    /// variant. `None` if no written row fits.
    pub(super) fn rows_as_written(&self) -> Vec<Option<&Written>> {
        let passes: [fn(&str, Option<u32>) -> RowKey; 3] = [
            |name, variant| RowKey::NameAndVariant(Name::new(name), variant),
            |name, _| RowKey::Name(Name::new(name)),
            |_, variant| RowKey::Variant(variant),
        ];
        let mut paired: Vec<Option<&Written>> = vec![None; self.rows.len()];
        let mut left: Vec<&Written> = self.written.iter().collect();
        for key_of in passes {
            let mut by_key = FxHashMap::<RowKey, Vec<&Written>>::default();
            // The rows go in backwards, so that `pop` gives the earliest of those with one key.
            for written in left.into_iter().rev() {
                by_key.entry(key_of(&written.name, written.variant)).or_default().push(written);
            }
            for (row, pair) in self.rows.iter().zip(&mut paired).filter(|(_, pair)| pair.is_none()) {
                let key = key_of(&row.name, row.variant);
                let Some(same) = by_key.get_mut(&key) else { continue };
                let is_sure = match key {
                    RowKey::NameAndVariant(..) => true,
                    RowKey::Name(_) | RowKey::Variant(Some(_)) => same.len() == 1,
                    RowKey::Variant(None) => false,
                };
                if is_sure {
                    *pair = same.pop();
                }
            }
            left = by_key.into_values().flatten().collect();
        }
        paired
    }

    /// Stores the teacher's changes in `marks`. Returns whether the journal had anything that the markbook lacked.
    pub fn apply_edits(mut self, marks: &mut Markbook, run: &str, marking: &Marking, day: Day) -> Result<bool> {
        let before = marks.clone();
        let mut marking = *marking;
        let is_old = self.heading.is_none();
        match &self.heading {
            Some(heading) if heading.run != run => return Err(self.of_other_run()),
            Some(heading) => {
                let edited_date = self.date.filter(|date| *date != heading.date);
                marks.date = edited_date.or(marks.date);
            }
            None => self.adopt_old(marks, &mut marking, day)?,
        }

        let mut touched = FxHashSet::default();
        for (row, written) in self.rows.iter().zip(self.rows_as_written()) {
            let key = match written.filter(|written| written.is_somebodys()) {
                Some(written) => written.key.clone(),
                // A stray row, or one that kamni didn't write, counts only if it has a name and a mark.
                None if row.mark.as_deref().and_then(value_of).is_none() || row.name.is_empty() => continue,
                None => {
                    marking.class.paper_dealt_to(&row.name).map_or_else(|| Name::new(&row.name).id(), Markbook::key_of)
                }
            };
            let known = marks.corrections.get(&key).cloned().unwrap_or_default();
            let mut correction = self.updated_by_row(known.clone(), row, written, is_old)?;
            if (&correction.points, &correction.mark) != (&known.points, &known.mark) {
                correction.answers = marks.works.get(&key).map(|work| work.answers.clone()).unwrap_or_default();
                touched.insert(key.clone());
            }
            marks.corrections.insert(key, correction);
        }
        if !touched.is_empty() {
            drop_needless_points(marks, &touched, &marking, day)?;
            drop_needless_marks(marks, &touched, &marking, day)?;
        }
        marks.corrections.retain(|_, correction| !correction.is_empty());
        Ok(*marks != before)
    }

    /// Takes an old journal's answers and scale, and works out what kamni must have written in it.
    fn adopt_old(&mut self, marks: &mut Markbook, marking: &mut Marking, day: Day) -> Result<()> {
        self.take_answers(marks, marking)?;
        if marks.scale.is_none() && marks.retake_of.is_none() {
            marks.scale = self.scale_used(marks, marking, day)?;
            marking.scale = Scale::new(marks.scale.as_deref(), marking.class.most_points())?;
        }
        let labels = &marking.settings.templates.labels;
        self.written = marks.results(marking, day)?.iter().map(|work| Written::of(work, labels)).collect();
        Ok(())
    }

    fn of_other_run(&self) -> Error {
        Error::input(Message::JournalOfOtherRun).in_file(&self.file)
    }

    /// The `correction`, updated by each cell that differs from what was `written`. Emptying a cell withdraws the
    /// teacher's earlier correction of it.
    fn updated_by_row(
        &self,
        mut correction: Correction,
        row: &Row,
        written: Option<&Written>,
        is_old: bool,
    ) -> Result<Correction> {
        if !written.is_some_and(Written::is_somebodys) {
            correction.name.clone_from(&row.name);
        }
        for (task, cell) in &row.points {
            if cell == written.map_or("", |written| written.point(*task)) {
                continue;
            }
            match row.point(*task, &self.file)? {
                Some(point) => correction.points.insert(task.to_string(), point),
                None => correction.points.remove(&task.to_string()),
            };
        }
        if let Some(mark) = row.mark.as_ref().filter(|mark| **mark != written.map_or("", |written| &written.mark)) {
            correction.mark.clone_from(mark);
        }
        if !is_old && let Some(remarks) = &row.remarks {
            let notes = written.map_or("", |written| &written.notes);
            let without_notes =
                notes.lines().fold(remarks.clone(), |rest, line| rest.replacen(&flattened(line), "", 1));
            let remark = flattened(&without_notes);
            if remark != written.map(|written| flattened(&written.remark)).unwrap_or_default() {
                correction.remark = remark;
            }
        }
        Ok(correction)
    }

    /// An old journal doesn't state its scale, so the scale is inferred from the marks. `None` stands for the usual
    /// one.
    fn scale_used(&self, marks: &Markbook, marking: &Marking, day: Day) -> Result<Option<Vec<u32>>> {
        let most = marking.class.most_points();
        let works = marks.results(marking, day)?;
        let score_and_mark = |row: &Row| {
            let work = works
                .iter()
                .find(|work| work.variant == row.variant && work.pupil.as_deref().unwrap_or("") == row.name)?;
            if work.tasks.len() as u32 != most {
                return None;
            }
            Some((work.score?, value_of(row.mark.as_deref()?)?))
        };
        let given: Vec<(u32, u8)> = self.rows.iter().take(MOST_SAMPLED).filter_map(score_and_mark).collect();
        Ok(Scale::inferred_from(&given, most).map(|scale| scale.least(most).into()))
    }

    /// Whether the sheet is one pupil's, and no row has the name that this pupil has now.
    fn is_of_renamed(&self, sheet: usize, class: &Class) -> bool {
        let paper = class.papers[sheet];
        let names_its_pupil =
            |row: &Row| class.paper_dealt_to(&row.name).is_some_and(|dealt| dealt.pupil_id() == paper.pupil_id());
        paper.pupil().is_some() && class.is_personal(sheet) && !self.rows.iter().any(names_its_pupil)
    }

    /// Copies an old journal's answers into the markbook, since kamni 0.1 and 0.2 kept them nowhere else.
    fn take_answers(&self, marks: &mut Markbook, marking: &Marking) -> Result<()> {
        let class = marking.class;
        // The answers go into a copy, so that a row of another run leaves `marks` as they were.
        let mut taken = marks.clone();
        for row in &self.rows {
            let Some(variant) = row.variant else { continue };
            let sheet = class.sheet_numbered(variant).ok_or_else(|| self.of_other_run())?;
            let paper = class.papers[sheet];
            if row.keys.iter().any(|(task, cell)| !cell.is_empty() && *cell != marking.key_text(*task, paper)) {
                return Err(self.of_other_run());
            }
            let dealt = class.paper_dealt_to(&row.name).or_else(|| self.is_of_renamed(sheet, class).then_some(paper));
            let name = if dealt.is_some() { String::new() } else { row.name.clone() };
            let submission = Submission { name, variant, is_confirmed: true, ..submission_in(row, paper, class) };
            let is_known_guest =
                dealt.is_none() && marks.works.values().any(|work| work.name == row.name && work.variant == variant);
            if submission.is_handed_in() && !is_known_guest {
                let key = dealt.map_or_else(|| taken.key_for_guest(&Name::new(&row.name), variant), Markbook::key_of);
                taken.works.entry(key).or_insert(submission);
            }
        }
        taken.date = taken.date.or(self.date);
        *marks = taken;
        Ok(())
    }
}

/// The answers that an old journal's row shows. A task that was held back stays in doubt.
fn submission_in(row: &Row, paper: Paper, class: &Class) -> Submission {
    let mut submission = Submission::default();
    for task in paper.tasks() {
        let slots: Vec<_> =
            class.slots.iter().filter(|slot| slot.task == task && slot.key_in(paper).is_some()).collect();
        let given = row.given.get(&task).map_or("", String::as_str);
        let answers = if is_held(row, task) {
            vec![format!("{IN_DOUBT}—")]
        } else {
            given.splitn(slots.len(), ';').map(flattened).collect()
        };
        let answered = slots.iter().zip(answers).filter(|(_, answer)| !answer.is_empty());
        submission.answers.extend(answered.map(|(slot, answer)| (slot.name(), answer)));
    }
    if submission.answers.is_empty() && row.mark.as_deref().is_some_and(is_absence) {
        submission.answers.insert(paper.tasks()[0].to_string(), ABSENT.to_owned());
    }
    submission.is_blank = submission.answers.is_empty() && row.points.values().any(|cell| !cell.is_empty());
    submission
}

fn is_held(row: &Row, task: Task) -> bool {
    row.points.get(&task).is_some_and(|cell| cell == HELD)
}

/// Drops each point of the `touched` works that kamni would give anyway, so that it follows the answers again.
fn drop_needless_points(marks: &mut Markbook, touched: &FxHashSet<String>, marking: &Marking, day: Day) -> Result<()> {
    let uncorrected = Markbook { corrections: Default::default(), ..marks.clone() };
    for work in uncorrected.results(marking, day)?.iter().filter(|work| touched.contains(&work.detail.key)) {
        if let Some(correction) = marks.corrections.get_mut(&work.detail.key) {
            let is_given = |task: &str, point: u32| {
                work.tasks.iter().any(|mark| mark.task.to_string() == task && mark.score == point)
            };
            correction.points.retain(|task, point| !is_given(task, *point));
        }
    }
    Ok(())
}

/// Drops each mark of the `touched` works that kamni would give anyway for the teacher's points.
fn drop_needless_marks(marks: &mut Markbook, touched: &FxHashSet<String>, marking: &Marking, day: Day) -> Result<()> {
    let mut with_points_only = marks.clone();
    for correction in with_points_only.corrections.values_mut() {
        correction.mark.clear();
    }
    for work in with_points_only.results(marking, day)?.iter().filter(|work| touched.contains(&work.detail.key)) {
        if let Some(correction) = marks.corrections.get_mut(&work.detail.key)
            && correction.mark == work.mark_text
        {
            correction.mark.clear();
        }
    }
    Ok(())
}
