//! Of the columns whose titles name a task, tells its answers from its points and its keys.

use super::column::{Column, is_whole_number};
use super::evidence::{Evidence, count_numbers};
use crate::question::{Key, KeyForm, Slot};

/// With fewer cells than this, a column of zeros and ones may hold answers as well as points.
const FEWEST_SURE_POINTS: usize = 3;

/// The places of the `free` columns that hold the answers to the task which has these `slots`.
pub(super) fn titled_columns(evidence: &Evidence, slots: &[Slot], free: &[&Column]) -> Vec<usize> {
    let titled = free.iter().copied().filter(|column| column.title.is_about(slots[0].task)).collect();
    let task = TitledTask { evidence, slots, free, titled };
    let mut places = task.plain_answers();
    if places.is_empty() {
        places = task.misnamed_answers();
    }
    if places.is_empty() {
        places = task.answers_like_points();
    }
    if let [first] = places[..] {
        places.extend(task.under_merged_title(first));
    }
    places
}

/// One task, with the columns among which its answers are sought.
struct TitledTask<'a> {
    evidence: &'a Evidence<'a>,
    slots: &'a [Slot],
    free: &'a [&'a Column<'a>],
    /// The free columns whose titles name the task.
    titled: Vec<&'a Column<'a>>,
}

impl TitledTask<'_> {
    fn places_where(&self, is_fit: impl Fn(&Column) -> bool) -> Vec<usize> {
        self.titled.iter().filter(|column| is_fit(column)).map(|column| column.place).collect()
    }

    /// The columns that neither title nor cells give away as points, keys or remarks.
    fn plain_answers(&self) -> Vec<usize> {
        let is_key = |column: &Column| self.evidence.holds_key_throughout(self.slots, column);
        let mut plain = self.titled.clone();
        plain.retain(|column| column.title.aside.is_none() && !column.holds_points());
        // Beside a column that has mistakes, one that has none is the key, whatever its title.
        if plain.len() > self.slots.len() && plain.iter().any(|column| column.holds_numbers() && !is_key(column)) {
            plain.retain(|column| !is_key(column));
        }
        plain.iter().map(|column| column.place).collect()
    }

    /// The columns that have some right answers, whatever their titles add.
    fn misnamed_answers(&self) -> Vec<usize> {
        self.places_where(|column| {
            if !column.holds_numbers() {
                return false;
            }
            let hits = self.slots.iter().map(|slot| self.evidence.hits(slot, &[column.place])).max().unwrap_or(0);
            // «Введите правильный ответ» is no key, if somebody got it wrong. A row whose variant isn't known can't
            // show that.
            let rows = column.cells.iter().zip(&self.evidence.sheets);
            let checked = rows.filter(|(cell, sheet)| !cell.is_empty() && sheet.is_some()).count();
            hits > 0 && (!column.title.is_about_keys() || hits < checked)
        })
    }

    /// The columns of zeros and ones that may be answers after all. That takes real answers to some task in the table,
    /// and either few cells or keys that are 0 or 1 themselves.
    fn answers_like_points(&self) -> Vec<usize> {
        let has_real_answers = self.free.iter().any(|column| column.title.task.is_some() && column.holds_numbers());
        if !has_real_answers {
            return Vec::new();
        }
        let has_keys_like_points = self
            .evidence
            .sheets
            .iter()
            .flatten()
            .all(|sheet| self.slots.iter().any(|slot| slot.key_in(*sheet).is_some_and(is_like_a_point)));
        self.places_where(|column| {
            column.title.aside.is_none() && (column.answered().count() < FEWEST_SURE_POINTS || has_keys_like_points)
        })
    }

    /// The columns after `first` that share its title. A title merged over several cells stands in the first of them.
    fn under_merged_title(&self, first: usize) -> Vec<usize> {
        let has_single_numbers =
            self.evidence.layout.column(first).is_some_and(|column| column.mostly(is_whole_number));
        if !has_single_numbers {
            return Vec::new();
        }
        let is_untitled = |place: &usize| {
            self.free.iter().any(|column| column.place == *place && column.text.is_empty() && !column.holds_points())
        };
        (first + 1..first + count_numbers(self.slots)).take_while(is_untitled).collect()
    }
}

fn is_like_a_point(key: Key) -> bool {
    matches!(key.numbers, [0 | 1]) && key.form != KeyForm::Winner
}
