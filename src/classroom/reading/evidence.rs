//! Compares a table's cells with the run's keys, which show whether a title tells the truth.

use super::column::Column;
use super::layout::Layout;
use crate::question::{Paper, Slot};

/// In fewer rows than this, cells may be all right or all wrong by chance.
pub(super) const FEWEST_TELLING_ROWS: usize = 3;

/// A table's sample beside the keys that its rows should have. Pupils are often right, so the
/// columns where a task's keys turn up are likely to hold its answers.
pub struct Evidence<'a> {
    pub layout: &'a Layout<'a>,
    pub slots: &'a [Slot],
    /// The variant that each row of the sample answers, where that can be told.
    pub sheets: Vec<Option<Paper<'a>>>,
}

/// The places of the columns that hold one slot's answers.
pub type SlotColumns = Vec<usize>;

impl Evidence<'_> {
    /// In how many rows these columns, read in this order, hold the slot's key. Each such row is a *hit*.
    pub fn hits(&self, slot: &Slot, places: &[usize]) -> usize {
        let mut hits = 0;
        for (row, sheet) in self.layout.sample.iter().zip(&self.sheets) {
            let Some(key) = sheet.and_then(|sheet| slot.key_in(sheet)) else { continue };
            let cells: Vec<&str> = places.iter().map(|place| row.cell(*place)).collect();
            if key.is_written_in(&cells.join(" ")) {
                hits += 1;
            }
        }
        hits
    }

    /// How many rows of the sample answer a known variant.
    pub(super) fn known_rows(&self) -> usize {
        self.sheets.iter().flatten().count()
    }

    /// Whether the column has one of these slots' keys in every row, and the rows are too many for chance.
    pub(super) fn holds_key_throughout(&self, slots: &[Slot], column: &Column) -> bool {
        let rows = self.known_rows();
        rows >= FEWEST_TELLING_ROWS && slots.iter().any(|slot| self.hits(slot, &[column.place]) == rows)
    }
}

/// How many columns the slots take if each number has a column of its own.
pub(super) fn count_numbers(slots: &[Slot]) -> usize {
    slots.iter().map(|slot| slot.numbers).sum()
}

pub(super) fn is_assigned(assigned: &[SlotColumns], place: usize) -> bool {
    assigned.iter().any(|places| places.contains(&place))
}
