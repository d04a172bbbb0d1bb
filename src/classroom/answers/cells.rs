//! Takes a row's answers from its cells, with any other way that they could be taken.

use crate::classroom::entry::is_dash;
use crate::classroom::reading::Evidence;
use crate::classroom::response::Answer;
use crate::classroom::table::TableRow;
use crate::message::Message;
use crate::question::Slot;
use crate::question::spelling::numbers_in;

/// A message shows this many characters of a slot's cells.
const LONGEST_QUOTE: usize = 80;

fn is_number(cell: &str) -> bool {
    cell.strip_prefix('-').unwrap_or(cell).parse::<u64>().is_ok()
}

/// Cuts lines such as `Иванов Иван 24 23 42 39` into cells, if at least half of the rows are such.
pub fn split_lines(rows: &mut [TableRow], slots: &[Slot]) {
    // A whole row has a cell for the name and one for each slot, so these rows are one cell short.
    for row in rows.iter_mut().filter(|row| row.cells.len() == slots.len() && slots.len() > 1) {
        split_off_first_answer(row);
    }
    let lines = rows.iter().filter(|row| is_line_with_numbers(row)).count();
    let has_few_lines = 2 * lines < rows.len();
    let has_columns_already = rows.iter().any(|row| row.cells.len() > 2);
    if has_few_lines || has_columns_already {
        return;
    }
    for row in rows.iter_mut().filter(|row| row.cells.len() == 1) {
        row.cells = cells_of_line(&row.cells[0], slots);
        row.field_count = Some(row.cells.len());
    }
}

/// `Иванов Иван: 24; 23 42; 39` has the first answer in the name's cell.
fn split_off_first_answer(row: &mut TableRow) {
    if let Some((name, first)) = row.cells[0].split_once(": ")
        && is_number(first)
    {
        let cells = [name.to_owned(), first.to_owned()];
        row.cells.splice(..1, cells);
        row.field_count = row.field_count.map(|fields| fields + 1);
    }
}

/// The first word isn't counted, since it says whose the line is.
fn numbers_at_end(words: &[&str]) -> usize {
    words.iter().skip(1).rev().take_while(|word| is_number(word)).count()
}

fn is_line_with_numbers(row: &TableRow) -> bool {
    let [line] = &row.cells[..] else { return false };
    let words: Vec<&str> = line.split(' ').collect();
    numbers_at_end(&words) > 0
}

fn cells_of_line(line: &str, slots: &[Slot]) -> Vec<String> {
    let words: Vec<&str> = line.split(' ').collect();
    let (name, mut numbers) = words.split_at(words.len() - numbers_at_end(&words));
    let mut cells = vec![name.join(" ").trim_end_matches([':', '-', '—', ' ']).to_owned()];
    if numbers.len() == slots.iter().map(|slot| slot.numbers).sum::<usize>() {
        for slot in slots {
            let (answer, rest) = numbers.split_at(slot.numbers);
            cells.push(answer.join(" "));
            numbers = rest;
        }
    } else if !numbers.is_empty() {
        // Which answer is missing or too long can't be told.
        cells.push(numbers.join(" "));
    }
    cells
}

/// Where a table has its answers, and what is usual in it, so that a row whose cells have shifted is noticed.
pub struct AnswerCells<'a> {
    slots: &'a [Slot],
    /// For each slot, the places of its columns.
    pub columns: Vec<Vec<usize>>,
    /// For each slot, whether its columns seem to hold the greater number first.
    are_reversed: Vec<bool>,
    /// In a text file, how many cells a line should have.
    usual_field_count: Option<usize>,
    has_header: bool,
    /// The column after the last answer, where a number shows that the row has shifted right. `None` if most rows have
    /// a number there anyway.
    spill: Option<usize>,
    /// Most lines have more cells than the header, as when a total was added with no title.
    is_wider_than_header: bool,
}

impl<'a> AnswerCells<'a> {
    pub fn new(evidence: &Evidence<'a>, columns: Vec<Vec<usize>>) -> Self {
        let Evidence { layout, slots, .. } = evidence;
        let is_reversed = |(slot, places): (&Slot, &Vec<usize>)| {
            let reversed: Vec<usize> = places.iter().rev().copied().collect();
            // It takes at least two rows that are right when read backwards.
            evidence.hits(slot, &reversed) > evidence.hits(slot, places).max(1)
        };
        let usual_field_count = layout.usual_field_count();
        let after_answers = columns.iter().flatten().max().map_or(0, |last| last + 1);
        let numbers_after = layout.sample.iter().filter(|row| is_number(row.cell(after_answers))).count();
        let is_most_rows = |count: usize| count > 1 && 2 * count > layout.sample.len();
        Self {
            slots,
            are_reversed: slots.iter().zip(&columns).map(is_reversed).collect(),
            columns,
            usual_field_count,
            has_header: layout.has_header(),
            spill: (!is_most_rows(numbers_after)).then_some(after_answers),
            is_wider_than_header: is_most_rows(
                layout.sample.iter().filter(|row| row.field_count > usual_field_count).count(),
            ),
        }
    }

    /// Returns the mended row, if a delimiter had surely split an answer, and the answers.
    pub fn read(&self, row: &TableRow) -> (Option<TableRow>, Vec<Answer>) {
        let extra =
            row.field_count.zip(self.usual_field_count).map_or(0, |(fields, usual)| fields.saturating_sub(usual));
        // A row of a workbook's own cells has no `field_count`, so its `extra` is 0 even if an answer was split. Two
        // cells are joined all the same, since the result may serve as a rival.
        let mended = self.rejoined(row, extra.max(1));
        // The mending is unsure if the last answer would be empty or one character. The extra cell may then come from a
        // stray delimiter, as in `24;23;39;`, or be a total.
        let may_end_in_total = |mended: &TableRow| mended.cell(self.last_column()).len() < 2;
        if extra > 0
            && let Some(sure) = &mended
            && !may_end_in_total(sure)
        {
            let answers = self.answers_as_they_stand(sure);
            return (mended, answers);
        }
        let mut answers = self.answers_as_they_stand(row);
        if let Some(rival) = self.rival_row(row, mended, extra) {
            for (answer, other) in answers.iter_mut().zip(self.answers_as_they_stand(&rival)) {
                answer.rivals.push(other.text);
                answer.doubt = Some(Message::CellsShifted);
            }
        }
        if self.may_lack_any_cell(row) && answers.iter().any(|answer| !answer.text.is_empty()) {
            // A doubt with no rivals says that the answer may be anything.
            for answer in &mut answers {
                answer.doubt = Some(Message::TooFewCells);
                answer.rivals.clear();
            }
        }
        (None, answers)
    }

    fn last_column(&self) -> usize {
        self.columns.iter().flatten().max().copied().unwrap_or(0)
    }

    /// The row as it may have been meant: `mended`, or else moved left by its `extra` cells.
    fn rival_row(&self, row: &TableRow, mended: Option<TableRow>, extra: usize) -> Option<TableRow> {
        let has_spilt = self.spill.is_some_and(|place| is_number(row.cell(place)));
        if mended.is_some() && (extra > 0 || has_spilt) {
            return mended;
        }
        let is_shifted = extra > 0
            && !self.is_wider_than_header
            && row.cell(self.last_column() + extra).starts_with(|c: char| c.is_ascii_digit());
        is_shifted.then(|| TableRow { cells: row.cells[extra..].to_vec(), ..row.clone() })
    }

    /// Whether the row is too short, and nothing shows which of its cells is missing.
    fn may_lack_any_cell(&self, row: &TableRow) -> bool {
        (!self.has_header || row.is_loose) && row.field_count.is_some_and(|fields| fields <= self.last_column())
    }

    /// Undoes the split of an answer such as `23;42`, by joining its cell with the `extra` next ones. `None` unless
    /// exactly one slot has several numbers in one column, and those cells are numbers that fit it.
    fn rejoined(&self, row: &TableRow, extra: usize) -> Option<TableRow> {
        let lists = self.slots.iter().zip(&self.columns).filter(|(slot, places)| places.len() == 1 && slot.numbers > 1);
        let lists: Vec<_> = lists.collect();
        let [(slot, places)] = lists[..] else { return None };
        let pieces = places[0]..=places[0] + extra;
        let cells = row.cells.get(pieces.clone())?;
        if extra >= slot.numbers || !cells.iter().all(|cell| is_number(cell)) {
            return None;
        }
        let mut row = row.clone();
        row.cells.splice(pieces, [cells.join(" ")]);
        Some(row)
    }

    /// The answer for each slot, with no cell moved or mended.
    fn answers_as_they_stand(&self, row: &TableRow) -> Vec<Answer> {
        let mut answers = Vec::new();
        for ((slot, places), is_reversed) in self.slots.iter().zip(&self.columns).zip(&self.are_reversed) {
            let cells: Vec<&str> = places.iter().map(|place| row.cell(*place)).filter(|cell| !is_dash(cell)).collect();
            if slot.numbers > 1 && cells.len() <= slot.numbers && are_single_numbers(&cells) {
                answers.push(joined_answer(cells, *is_reversed));
            } else {
                answers.push(first_answer(&cells, slot));
            }
        }
        answers
    }
}

/// Whether no cell is a list of several numbers.
fn are_single_numbers(cells: &[&str]) -> bool {
    cells.iter().all(|cell| numbers_in(cell).is_none_or(|numbers| numbers.len() == 1))
}

/// An answer that has a cell for each of its numbers.
fn joined_answer(mut cells: Vec<&str>, is_reversed: bool) -> Answer {
    let mut answer = Answer { text: cells.join(" "), ..Answer::default() };
    if is_reversed {
        cells.reverse();
        answer.rivals.push(cells.join(" "));
        answer.doubt = Some(Message::ColumnsReversed);
    }
    answer
}

/// The answer in the first cell. Each of the other cells, and each way to join them, is a rival.
fn first_answer(cells: &[&str], slot: &Slot) -> Answer {
    let mut rivals: Vec<String> = cells.iter().skip(1).map(|cell| (*cell).to_owned()).collect();
    for chunk in cells.chunks(slot.numbers) {
        if chunk.len() > 1 && are_single_numbers(cells) {
            rivals.push(chunk.join(" "));
        }
    }
    let mut doubt = None;
    if !rivals.is_empty() {
        doubt = Some(Message::SeveralAnswers { cells: cells.join(" | ").chars().take(LONGEST_QUOTE).collect() });
    }
    Answer { text: cells.first().copied().unwrap_or_default().to_owned(), rivals, doubt }
}
