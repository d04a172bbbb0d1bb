//! Finds the answers to the tasks that no title names, by where their keys turn up.

use super::column::Column;
use super::evidence::{Evidence, SlotColumns, is_assigned};
use super::title::Title;
use crate::question::Slot;

/// A hit is a row where the columns hold the slot's key. A single one may be chance.
const FEWEST_HITS: usize = 2;
/// The best columns for a slot must have this many times the hits of the next best.
const CLEAR_LEAD: usize = 3;

/// Gives the slots that have no columns those of the `free` ones that hold their keys.
/// `owner_places` are those of the names and the variants.
pub(super) fn fill_by_cells(
    evidence: &Evidence,
    assigned: &mut [SlotColumns],
    free: &[&Column],
    owner_places: &[usize],
) {
    let missing: Vec<usize> = (0..evidence.slots.len()).filter(|index| assigned[*index].is_empty()).collect();
    // The columns of numbers that a missing slot may get.
    let mut candidates = Vec::new();
    // The columns whose titles say nothing, whatever they hold. They may be candidates too.
    let mut unexplained = Vec::new();
    for column in free {
        if may_hold_answers(column, owner_places) && !is_assigned(assigned, column.place) {
            candidates.push(column.place);
        }
        if column.title == Title::default() && !column.is_row_numbering() {
            unexplained.push(column.place);
        }
    }

    let slots: Vec<Slot> = missing.iter().map(|index| evidence.slots[*index]).collect();
    if let Some(columns) = in_order(evidence, &slots, &candidates, &unexplained) {
        for (index, places) in missing.into_iter().zip(columns) {
            assigned[index] = places;
        }
        return;
    }
    for index in missing {
        if let Some(places) = clearly_best(evidence, &evidence.slots[index], &candidates) {
            candidates.retain(|place| !places.contains(place));
            assigned[index] = places;
        }
    }
}

fn may_hold_answers(column: &Column, owner_places: &[usize]) -> bool {
    // Rows are numbered to the left of the names or the variants. Further right, `1, 2, 3` may be answers.
    let is_numbering = column.is_row_numbering() && owner_places.iter().any(|place| *place > column.place);
    column.title.task.is_none() && column.title.aside.is_none() && column.holds_numbers() && !is_numbering
}

/// Deals the `candidates` to the `slots` from left to right, if they are just as many as the slots need and the keys
/// bear it out. `unexplained` are the columns whose titles say nothing, apart from row numbers.
fn in_order(
    evidence: &Evidence,
    slots: &[Slot],
    candidates: &[usize],
    unexplained: &[usize],
) -> Option<Vec<SlotColumns>> {
    // Each slot has one column, or else each of its numbers has.
    let has_column_per_number = candidates.len() != slots.len();
    let mut rest = candidates;
    let mut columns: Vec<SlotColumns> = Vec::new();
    for slot in slots {
        let width = if has_column_per_number { slot.numbers } else { 1 };
        columns.push(rest.split_off(..width)?.to_vec());
    }
    if !rest.is_empty() {
        return None;
    }

    let confirmed = slots.iter().zip(&columns).filter(|(slot, places)| evidence.hits(slot, places) > 0).count();
    // Where each of the run's slots gets one column, one of them may be a task that nobody has solved.
    let may_lack_one = slots.len() == evidence.slots.len() && !has_column_per_number;
    let needed = if may_lack_one { slots.len() - 1 } else { slots.len() };
    // A list with no header and no spare column can be read in only one way, so it needs no hits.
    let has_spare_column = unexplained.len() > candidates.len();
    let is_bare_list = !evidence.layout.has_header() && !has_column_per_number && !has_spare_column;
    if confirmed < needed.max(1) && !is_bare_list {
        return None;
    }
    let is_outdone =
        slots.iter().zip(&columns).any(|(slot, places)| has_better_rival(evidence, slot, places, unexplained));
    if is_outdone { None } else { Some(columns) }
}

/// Whether one of the `rivals`, or several in a row, hold the slot's key more often than its `places` do.
fn has_better_rival(evidence: &Evidence, slot: &Slot, places: &[usize], rivals: &[usize]) -> bool {
    let hits = evidence.hits(slot, places);
    rivals.windows(1).chain(rivals.windows(slot.numbers)).any(|rival| evidence.hits(slot, rival) > hits)
}

/// The candidate, or several in a row, that hold the slot's key far more often than any others.
fn clearly_best(evidence: &Evidence, slot: &Slot, candidates: &[usize]) -> Option<SlotColumns> {
    let mut choices: Vec<&[usize]> = candidates.windows(1).collect();
    if slot.numbers > 1 {
        choices.extend(candidates.windows(slot.numbers));
    }
    let mut rated: Vec<_> = choices.into_iter().map(|places| (evidence.hits(slot, places), places)).collect();
    rated.sort_unstable();
    let (hits, places) = rated.pop()?;
    let has_clear_lead = rated.last().is_none_or(|(next_hits, _)| CLEAR_LEAD * next_hits <= hits);
    (hits >= FEWEST_HITS && has_clear_lead).then(|| places.to_vec())
}
