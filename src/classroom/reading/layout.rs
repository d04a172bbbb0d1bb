//! Parts a table into its header and its body, and gathers each column's title and first cells.

use std::collections::BTreeSet;
use std::ops::Range;

use super::column::Column;
use super::evidence::count_numbers;
use super::header::find_header;
use super::title::Title;
use crate::classroom::names::Register;
use crate::classroom::table::TableRow;
use crate::message::Message;
use crate::question::Slot;
use crate::{Error, Result, limits};

/// A column is judged by this many of its cells.
const SAMPLE: usize = 200;
/// A shorter row of `1 | 2 | 3` may be a pupil's answers, and not the numbers of the columns.
const FEWEST_NUMBERED_COLUMNS: usize = 4;

/// The shape of a table: its header, its columns, and a sample of rows to judge them by.
pub struct Layout<'a> {
    rows: &'a [TableRow],
    /// The indices of the header's rows. With no header, the range is empty.
    pub header: Range<usize>,
    pub columns: Vec<Column<'a>>,
    /// The first rows below the header.
    pub sample: Vec<&'a TableRow>,
}

/// The titles over a column, from the top down. A merged cell has its text in its first column only.
fn titles_over(header: &[TableRow], place: usize) -> Vec<&str> {
    let mut titles = Vec::new();
    for (depth, row) in header.iter().enumerate() {
        let has_title_below = |place: usize| header[depth + 1..].iter().any(|lower| !lower.cell(place).is_empty());
        // A merged title is sought leftwards, as far as the columns have titles in the rows below.
        let mut spanned =
            (place.saturating_sub(limits::COLUMNS)..=place).rev().take_while(|left| has_title_below(*left));
        let merged = spanned.find(|left| !row.cell(*left).is_empty()).unwrap_or(place);
        let title = row.cell(merged);
        if !title.is_empty() {
            titles.push(title);
        }
    }
    titles
}

impl<'a> Layout<'a> {
    pub fn of(rows: &'a [TableRow], tasks: &[u32], register: &Register) -> Result<Self> {
        let filled = rows.iter().flat_map(|row| (0..).zip(&row.cells).filter(|(_, cell)| !cell.is_empty()));
        let places: BTreeSet<usize> = filled.map(|(place, _)| place).collect();
        if places.len() > limits::COLUMNS {
            return Err(Error::input(Message::TooManyColumns { limit: limits::COLUMNS }));
        }
        let mut layout =
            Self { rows, header: find_header(rows, tasks, register), columns: Vec::new(), sample: Vec::new() };
        let body = (layout.header.end..rows.len()).filter(|index| !layout.is_header(*index));
        layout.sample = body.take(SAMPLE).map(|index| &rows[index]).collect();
        let column = |place| {
            let titles = titles_over(&rows[layout.header.clone()], place);
            let title = titles.iter().map(|text| Title::of(text, tasks)).reduce(|above, below| below.under(above));
            let cells = layout.sample.iter().map(|row| row.cell(place)).collect();
            Column { place, text: titles.join(" / "), title: title.unwrap_or_default(), cells }
        };
        layout.columns = places.into_iter().map(column).collect();
        Ok(layout)
    }

    /// Gives each task's title its game, if a variant has several games and no title names one. A new game begins where
    /// the tasks' numbers start again, or after each answer if a game has only one task. If a variant has
    /// only one game, any game that a title names is dropped.
    pub fn number_games(&mut self, slots: &[Slot]) {
        let has_games = slots.iter().any(|slot| slot.task.game.is_some());
        if has_games && self.columns.iter().any(|column| column.title.game.is_some()) {
            return;
        }
        let has_one_task = slots.iter().all(|slot| slot.task.number == slots[0].task.number && slot.part == 0);
        let is_of_answers = |column: &&Column| column.title.task.is_some() && column.title.aside.is_none();
        let has_column_per_number = self.columns.iter().filter(is_of_answers).count() == count_numbers(slots);
        let columns_per_answer = if has_column_per_number { slots[0].numbers.max(1) } else { 1 };
        let mut answer_columns_before = 0;
        let mut game = 1;
        let mut last_task = None;
        for title in self.columns.iter_mut().map(|column| &mut column.title).filter(|title| title.task.is_some()) {
            let numbers_start_again = title.task < last_task;
            let is_further_answer =
                title.aside.is_none() && last_task.is_some() && answer_columns_before % columns_per_answer == 0;
            if numbers_start_again || (has_one_task && is_further_answer) {
                game += 1;
            }
            answer_columns_before += usize::from(title.aside.is_none());
            last_task = title.task;
            title.game = has_games.then_some(game);
        }
    }

    pub fn has_header(&self) -> bool {
        !self.header.is_empty()
    }

    /// Whether the row at this index is of the header, repeats it, or only numbers the columns under it.
    pub fn is_header(&self, index: usize) -> bool {
        let row = &self.rows[index];
        let numbers_columns = || {
            row.filled().count() >= FEWEST_NUMBERED_COLUMNS
                && (1..).zip(row.filled()).all(|(number, cell)| cell.parse() == Ok(number))
        };
        self.rows[self.header.clone()].iter().any(|heading| heading.cells == row.cells)
            || (self.has_header() && index == self.header.end && numbers_columns())
    }

    /// The number of the header's last row, or with no header, of the table's first row.
    pub fn header_row_number(&self) -> usize {
        self.rows[self.header.end.saturating_sub(1)].number
    }

    /// How many cells a line of text should have: as many as the header, or else the median. `None` if the rows are a
    /// workbook's own, and not lines of text.
    pub fn usual_field_count(&self) -> Option<usize> {
        let mut counts: Vec<_> = self.sample.iter().filter_map(|row| row.field_count).collect();
        counts.sort_unstable();
        let titled = self.rows[self.header.clone()].iter().filter_map(|row| row.field_count).max();
        titled.or_else(|| counts.get(counts.len() / 2).copied())
    }

    pub fn column(&self, place: usize) -> Option<&Column<'a>> {
        self.columns.binary_search_by_key(&place, |column| column.place).ok().map(|index| &self.columns[index])
    }
}
