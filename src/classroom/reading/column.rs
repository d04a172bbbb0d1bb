//! One column of a table, and what its first cells look like.

use super::title::{Aside, Title};
use super::{ColumnReading, Role};
use crate::classroom::entry::{is_absence, is_dash};
use crate::classroom::table::is_date;
use crate::message::Message;
use crate::question::spelling::numbers_in;

/// A column's title and first cells, by which its role is judged.
pub struct Column<'a> {
    pub place: usize,
    /// The title, after those of any merged cells above it.
    pub text: String,
    /// What that text says of the column.
    pub title: Title,
    /// One for each row of the sample.
    pub cells: Vec<&'a str>,
}

pub fn is_whole_number(cell: &str) -> bool {
    !cell.is_empty() && cell.bytes().all(|c| c.is_ascii_digit())
}

impl Column<'_> {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    /// Whether the column has cells, and at least half of them pass the test.
    pub fn mostly(&self, is_such: impl Fn(&str) -> bool) -> bool {
        let count = self.filled().filter(|cell| is_such(cell)).count();
        count > 0 && 2 * count >= self.filled().count()
    }

    /// Whether the column numbers the rows, perhaps anew for each group.
    pub fn is_row_numbering(&self) -> bool {
        let numbers: Vec<u32> =
            self.filled().filter_map(|cell| cell.trim_end_matches(['.', ')']).parse().ok()).collect();
        let steps = numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
        // The numbers start at 1 and are at least half of the cells, and two thirds of their steps go up by one.
        numbers.first() == Some(&1)
            && 2 * numbers.len() >= self.filled().count()
            && 3 * steps >= 2 * (numbers.len() - 1)
    }

    /// The column as the teacher is shown it: its `role`, and if it is skipped, what it seems to hold.
    pub fn read_as(&self, role: Role) -> ColumnReading {
        let content = if role == Role::Skip { self.likely_content() } else { None };
        ColumnReading { place: self.place, title: self.text.clone(), role, content }
    }

    fn likely_content(&self) -> Option<Message> {
        if self.mostly(is_date) {
            return Some(Message::ContentDates);
        }
        if self.title.is_parents_or_staff {
            return Some(Message::ContentOtherPeople);
        }
        match self.title.aside {
            Some(Aside::Key) => Some(Message::ContentKeys),
            Some(Aside::Points) => Some(Message::ContentPoints),
            None if self.title.task.is_some() && self.holds_points() => Some(Message::ContentPoints),
            None if self.is_row_numbering() => Some(Message::ContentRowNumbers),
            _ => None,
        }
    }

    /// The cells that are neither empty, nor a dash, nor a sign of absence.
    pub(super) fn answered(&self) -> impl Iterator<Item = &str> {
        self.filled().filter(|cell| !is_dash(cell) && !is_absence(cell))
    }

    /// Whether three quarters of the answered cells are points. The rest may be totals that stand below them.
    pub(super) fn holds_points(&self) -> bool {
        let points = self.answered().filter(|cell| is_points(cell)).count();
        let all = self.answered().count();
        points > 0 && 4 * points >= 3 * all
    }

    /// Whether at least half of the answered cells are numbers, and the column is not one of points.
    pub(super) fn holds_numbers(&self) -> bool {
        let count = self.answered().filter(|cell| numbers_in(cell).is_some() && !is_date(cell)).count();
        count > 0 && 2 * count >= self.answered().count() && !self.holds_points()
    }
}

/// Whether the cell is a point or a verdict, such as `1`, `0 / 1` or «верно».
fn is_points(cell: &str) -> bool {
    const VERDICTS: [&str; 11] =
        ["+", "0,5", "0.5", "да", "нет", "верно", "неверно", "true", "false", "истина", "ложь"];
    let is_fraction =
        cell.split_once('/').is_some_and(|(got, most)| is_zero_or_one(most) && (is_zero_or_one(got) || is_dash(got)));
    is_zero_or_one(cell) || is_fraction || VERDICTS.contains(&cell.to_lowercase().as_str())
}

fn is_zero_or_one(text: &str) -> bool {
    text.trim().replace(',', ".").parse::<f64>().is_ok_and(|points| points == 0.0 || points == 1.0)
}
