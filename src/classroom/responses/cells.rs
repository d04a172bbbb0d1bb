//! Takes a row's answers from its cells, with any other way that they could be taken.

use super::Answer;
use crate::classroom::entry::is_dash;
use crate::classroom::reading::Evidence;
use crate::classroom::table::TableRow;
use crate::message::Message;
use crate::question::Slot;
use crate::question::spelling::numbers_in;

fn is_number(cell: &str) -> bool {
    cell.strip_prefix('-').unwrap_or(cell).parse::<u64>().is_ok()
}

/// Cuts lines such as `Иванов Иван 24 23 42 39` into cells, if most of the rows are such.
pub fn split_lines(rows: &mut [TableRow], slots: &[Slot]) {
    // `Иванов Иван: 24; 23 42; 39` has the first answer in the name's cell.
    for row in rows.iter_mut().filter(|row| row.cells.len() == slots.len() && slots.len() > 1) {
        if let Some((name, first)) = row.cells[0].clone().split_once(": ").filter(|(_, first)| is_number(first)) {
            row.cells.splice(..1, [name.to_owned(), first.to_owned()]);
            row.fields = row.fields.map(|fields| fields + 1);
        }
    }
    let numbers_at_end = |words: &[&str]| words.iter().skip(1).rev().take_while(|word| is_number(word)).count();
    let is_line =
        |row: &&TableRow| matches!(&row.cells[..], [line] if numbers_at_end(&Vec::from_iter(line.split(' '))) > 0);
    if 2 * rows.iter().filter(is_line).count() < rows.len() || rows.iter().any(|row| row.cells.len() > 2) {
        return;
    }
    for row in rows.iter_mut().filter(|row| row.cells.len() == 1) {
        let words = Vec::from_iter(row.cells[0].split(' '));
        let (name, mut numbers) = words.split_at(words.len() - numbers_at_end(&words));
        let mut cells = vec![name.join(" ").trim_end_matches([':', '-', '—', ' ']).to_owned()];
        if numbers.len() == slots.iter().map(|slot| slot.numbers).sum::<usize>() {
            cells.extend(slots.iter().filter_map(|slot| Some(numbers.split_off(..slot.numbers)?.join(" "))));
        } else if !numbers.is_empty() {
            // Which answer is missing or too long can't be told.
            cells.push(numbers.join(" "));
        }
        (row.fields, row.cells) = (Some(cells.len()), cells);
    }
}

pub struct AnswerCells<'a> {
    slots: &'a [Slot],
    /// For each slot, the places of its columns.
    pub columns: Vec<Vec<usize>>,
    /// For each slot, whether its columns seem to hold the greater number first.
    are_reversed: Vec<bool>,
    /// In a text file, how many cells a line should have.
    fields: Option<usize>,
    has_header: bool,
    /// The place after the last answer, unless its column is one of numbers anyway.
    spill: Option<usize>,
    /// Most lines have more cells than the header, as when a total was added with no title.
    is_wider_than_header: bool,
}

impl<'a> AnswerCells<'a> {
    pub fn new(evidence: &Evidence<'a>, columns: Vec<Vec<usize>>) -> Self {
        let Evidence { layout, slots, .. } = evidence;
        let is_reversed = |(slot, places): (&Slot, &Vec<usize>)| {
            evidence.hits(slot, &Vec::from_iter(places.iter().rev().copied())) > evidence.hits(slot, places).max(1)
        };
        let (fields, after) = (layout.fields(), columns.iter().flatten().max().map_or(0, |last| last + 1));
        let numbers_after = layout.sample.iter().filter(|row| is_number(row.cell(after))).count();
        let is_most = |count: usize| count > 1 && 2 * count > layout.sample.len();
        Self {
            slots,
            are_reversed: slots.iter().zip(&columns).map(is_reversed).collect(),
            columns,
            fields,
            has_header: layout.has_header(),
            spill: (!is_most(numbers_after)).then_some(after),
            is_wider_than_header: is_most(layout.sample.iter().filter(|row| row.fields > fields).count()),
        }
    }

    /// Also returns the row as it was mended, if a delimiter had split an answer.
    pub fn read(&self, row: &TableRow) -> (Option<TableRow>, Vec<Answer>) {
        let extra = row.fields.zip(self.fields).map_or(0, |(own, usual)| own.saturating_sub(usual));
        let last = self.columns.iter().flatten().max().copied().unwrap_or(0);
        let mended = self.rejoined(row, extra.max(1));
        // A stray delimiter at the end of `24;23;39;` would look just the same, and so would a total.
        let has_total = |mended: &TableRow| mended.cell(last).len() < 2;
        if let Some(mended) = mended.clone().filter(|mended| extra > 0 && !has_total(mended)) {
            let answers = self.as_they_stand(&mended);
            return (Some(mended), answers);
        }
        let mut answers = self.as_they_stand(row);
        let has_spilt = self.spill.is_some_and(|place| is_number(row.cell(place)));
        let rival = match mended {
            Some(mended) if extra > 0 || has_spilt => Some(mended),
            _ if extra > 0
                && !self.is_wider_than_header
                && row.cell(last + extra).starts_with(|c: char| c.is_ascii_digit()) =>
            {
                Some(TableRow { cells: row.cells[extra..].to_vec(), ..row.clone() })
            }
            _ => None,
        };
        for (answer, other) in answers.iter_mut().zip(rival.iter().flat_map(|rival| self.as_they_stand(rival))) {
            answer.rivals.push(other.text);
            answer.doubt = Some(Message::CellsShifted);
        }
        if (!self.has_header || row.is_loose)
            && row.fields.is_some_and(|fields| fields <= last)
            && answers.iter().any(|answer| !answer.text.is_empty())
        {
            let doubt = Message::TooFewCells;
            answers.iter_mut().for_each(|answer| (answer.doubt, answer.rivals) = (Some(doubt.clone()), Vec::new()));
        }
        (None, answers)
    }

    /// The row with `23;42` in one cell again, taking `extra` more cells into the one answer that can have them.
    fn rejoined(&self, row: &TableRow, extra: usize) -> Option<TableRow> {
        let lists = self.slots.iter().zip(&self.columns).filter(|(slot, places)| places.len() == 1 && slot.numbers > 1);
        let [(slot, places)] = Vec::from_iter(lists)[..] else { return None };
        let pieces = places[0]..=places[0] + extra;
        let cells = row
            .cells
            .get(pieces.clone())
            .filter(|cells| extra < slot.numbers && cells.iter().all(|cell| is_number(cell)))?;
        let mut row = row.clone();
        row.cells.splice(pieces, [cells.join(" ")]);
        Some(row)
    }

    fn as_they_stand(&self, row: &TableRow) -> Vec<Answer> {
        let answer = |((slot, places), is_reversed): ((&Slot, &Vec<usize>), &bool)| {
            let mut cells = Vec::from_iter(places.iter().map(|place| row.cell(*place)).filter(|cell| !is_dash(cell)));
            let is_single = |cell: &&str| numbers_in(cell).is_none_or(|numbers| numbers.len() == 1);
            if slot.numbers > 1 && cells.len() <= slot.numbers && cells.iter().all(is_single) {
                let text = cells.join(" ");
                cells.reverse();
                let doubt = is_reversed.then_some(Message::ColumnsReversed);
                return Answer { text, rivals: Vec::from_iter(doubt.iter().map(|_| cells.join(" "))), doubt };
            }
            let joined = cells.chunks(slot.numbers).filter(|chunk| chunk.len() > 1).map(|chunk| chunk.join(" "));
            let rivals = Vec::from_iter(
                cells
                    .iter()
                    .skip(1)
                    .map(|cell| (*cell).to_owned())
                    .chain(joined.filter(|_| cells.iter().all(is_single))),
            );
            let doubt = (!rivals.is_empty())
                .then(|| Message::SeveralAnswers { cells: cells.join(" | ").chars().take(80).collect() });
            Answer { text: cells.first().copied().unwrap_or_default().to_owned(), rivals, doubt }
        };
        self.slots.iter().zip(&self.columns).zip(&self.are_reversed).map(answer).collect()
    }
}
