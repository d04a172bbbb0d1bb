//! Finds the columns of answers. The teacher's word comes first, then the titles, then the cells.
//! The result is checked against the run's keys.

use super::by_cells::fill_by_cells;
use super::by_titles::titled_columns;
use super::column::Column;
use super::evidence::{Evidence, FEWEST_TELLING_ROWS, SlotColumns, count_numbers, is_assigned};
use super::{Role, TableChoices, letter};
use crate::message::{Message, abridged};
use crate::question::{Slot, Task};
use crate::{Error, Result};

/// The columns of each slot. They are shown to the teacher even if they can't be trusted.
pub struct Assignment {
    pub columns: Vec<SlotColumns>,
    /// Why the columns can't be trusted.
    pub trouble: Option<Error>,
}

/// `owner_places` are those of the names and the variants.
pub fn assign_columns(evidence: &Evidence, owner_places: &[usize], choices: &TableChoices) -> Assignment {
    let is_free =
        |column: &&Column| !owner_places.contains(&column.place) && !choices.columns.contains_key(&column.place);
    let free = evidence.layout.columns.iter().filter(is_free).collect();
    let assigner = Assigner { evidence, choices, free };

    let mut columns = Vec::new();
    let mut trouble = None;
    for slots in evidence.slots.chunk_by(|one, next| one.task == next.task) {
        match assigner.columns_of_task(slots) {
            Ok(of_task) => columns.extend(of_task),
            Err(error) => {
                trouble = Some(error);
                columns.extend(vec![Vec::new(); slots.len()]);
            }
        }
    }
    if trouble.is_none() {
        fill_by_cells(evidence, &mut columns, &assigner.free, owner_places);
        trouble = assigner.check(&columns).err();
    }
    Assignment { columns, trouble }
}

struct Assigner<'a> {
    evidence: &'a Evidence<'a>,
    choices: &'a TableChoices,
    /// The columns that hold neither names nor variants, and that the teacher has said nothing of.
    free: Vec<&'a Column<'a>>,
}

impl Assigner<'_> {
    /// The columns that the teacher or the titles give to each part of one task.
    fn columns_of_task(&self, slots: &[Slot]) -> Result<Vec<SlotColumns>> {
        let task = slots[0].task;
        let chosen_by_part: Vec<SlotColumns> =
            (1..=slots.len()).map(|part| self.choices.places_of(Role::Task { task, part: Some(part) })).collect();
        if chosen_by_part.iter().any(|places| !places.is_empty()) {
            return Ok(chosen_by_part);
        }
        let mut places = self.choices.places_of(Role::Task { task, part: None });
        if places.is_empty() {
            places = titled_columns(self.evidence, slots, &self.free);
        }
        self.share_among_parts(slots, places)
    }

    /// A task of several parts has either a column for each part, or a column for each number.
    fn share_among_parts(&self, slots: &[Slot], mut places: Vec<usize>) -> Result<Vec<SlotColumns>> {
        if slots.len() == 1 {
            return Ok(vec![places]);
        }
        if places.is_empty() {
            return Ok(vec![Vec::new(); slots.len()]);
        }
        if places.len() == slots.len() {
            return Ok(places.into_iter().map(|place| vec![place]).collect());
        }
        if places.len() == count_numbers(slots) {
            return Ok(slots.iter().map(|slot| places.drain(..slot.numbers).collect()).collect());
        }
        Err(Error::input(Message::WrongColumnsForTask {
            row: self.evidence.layout.header_row_number(),
            titles: abridged(places.into_iter().map(letter)),
            task: slots[0].task.to_string(),
            parts: slots.len(),
        }))
    }

    /// Fails if a slot has no column, or seems to have the wrong one.
    fn check(&self, assigned: &[SlotColumns]) -> Result<()> {
        for (slot, places) in self.evidence.slots.iter().zip(assigned) {
            let Some(&first) = places.first() else {
                return Err(Error::input(self.why_no_column(slot.task)));
            };
            if let Some(other) = self.better_fitting_slot(slot, places)
                && !self.choices.columns.contains_key(&first)
            {
                return Err(Error::input(Message::ColumnOfOtherTask {
                    letter: letter(first),
                    task: slot.task.to_string(),
                    other: other.task.to_string(),
                }));
            }
        }
        if self.is_all_right_or_all_wrong(assigned) {
            self.check_skipped(assigned)?;
        }
        Ok(())
    }

    fn why_no_column(&self, task: Task) -> Message {
        let layout = self.evidence.layout;
        let points = layout.columns.iter().find(|column| column.title.is_about(task) && column.holds_points());
        let task = task.to_string();
        match points {
            Some(column) => Message::PointsForAnswers { letter: letter(column.place), task },
            None if layout.has_header() => Message::NoColumnForTask { row: layout.header_row_number(), task },
            None => Message::NoHeader,
        }
    }

    /// A slot whose keys are in these columns over twice as often as the given slot's, and in a quarter of the rows.
    fn better_fitting_slot(&self, slot: &Slot, places: &[usize]) -> Option<&Slot> {
        // A single hit may be chance.
        let hits_to_beat = (2 * self.evidence.hits(slot, places)).max(1);
        // A slot is telling unless its key is easily matched by chance, as the winner's name is.
        self.evidence.slots.iter().filter(|other| other.is_telling).find(|other| {
            let hits = self.evidence.hits(other, places);
            let rows = self.evidence.sheets.len();
            hits > hits_to_beat && 4 * hits >= rows
        })
    }

    /// A real class is seldom all right or all wrong, so such columns may hold the keys, or no answers at all.
    fn is_all_right_or_all_wrong(&self, assigned: &[SlotColumns]) -> bool {
        let evidence = self.evidence;
        let rows = evidence.known_rows();
        let right: usize = evidence.slots.iter().zip(assigned).map(|(slot, places)| evidence.hits(slot, places)).sum();
        rows >= FEWEST_TELLING_ROWS && (right == 0 || right == rows * evidence.slots.len())
    }

    /// Fails if a skipped column has some slot's key in several rows, but not in all. The answers then seem to be
    /// there, as when the tasks' titles stand over the keys, or are a column off.
    fn check_skipped(&self, assigned: &[SlotColumns]) -> Result<()> {
        let evidence = self.evidence;
        for column in &self.free {
            let is_skipped = column.title.aside.is_none() && !is_assigned(assigned, column.place);
            if !is_skipped || evidence.holds_key_throughout(evidence.slots, column) {
                continue;
            }
            let is_answered_here = |slot: &&Slot| slot.is_telling && evidence.hits(slot, &[column.place]) > 1;
            if let Some(slot) = evidence.slots.iter().find(is_answered_here) {
                let letter = letter(column.place);
                return Err(Error::input(Message::AnswersElsewhere { letter, task: slot.task.to_string() }));
            }
        }
        Ok(())
    }
}
