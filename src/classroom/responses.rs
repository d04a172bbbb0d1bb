//! The pupils' answers, from our own form, an export of an online form, or a plain list.

use super::abridged;
use super::columns::{Header, is_caption, names_every_task};
use super::names::without_number;
use super::row::TableRow;
use super::table;
use crate::host::{Input, Monitor};
use crate::message::Message;
use crate::question::Slot;
use crate::{Error, Result, limits};

/// One row of the file.
pub struct Response {
    pub row: usize,
    pub name: String,
    pub variant: String,
    /// One for each slot.
    pub answers: Vec<String>,
    /// Why the cells can't be matched to the tasks.
    pub trouble: Option<Message>,
    /// It was typed into kamni itself, so no spreadsheet has changed it.
    pub is_typed: bool,
}

/// A row that may hold answers, and is left out, is told to the `monitor`.
pub fn read_responses(file: &Input, slots: &[Slot], monitor: &dyn Monitor) -> Result<Vec<Response>> {
    let left_out = &|row: &TableRow| {
        monitor.note(Message::RowNotMarked { row: row.number, file: file.name.clone(), text: row.text() });
    };
    let tasks = Slot::tasks(slots);
    let sheets = table::read(file)?;
    if sheets.iter().any(|rows| rows.len() > limits::ANSWER_ROWS) {
        return Err(Error::input(Message::TooManyAnswerRows { limit: limits::ANSWER_ROWS }).in_file(&file.name));
    }
    let headed = sheets.iter().filter_map(|rows| Some((rows, Header::find(rows, &tasks)?)));
    let tasks_named = |header: &Header| tasks.iter().filter(|task| !header.task(**task).is_empty()).count();
    let responses = match headed.rev().max_by_key(|(_, header)| tasks_named(header)) {
        Some((rows, header)) => under_header(rows, &header, slots, left_out),
        None => match sheets[0].iter().find(|row| names_every_task(row, &tasks)) {
            Some(row) => Err(Error::input(Message::HeaderWithoutNames { row: row.number }).hint(header_hint(slots))),
            None => without_header(&sheets[0], slots, left_out),
        },
    };
    responses.map_err(|error| error.in_file(&file.name))
}

fn header_hint(slots: &[Slot]) -> Message {
    Message::HeadTheColumns { tasks: slots.iter().map(|slot| slot.task.to_string()).collect::<Vec<_>>().join("; ") }
}

/// The columns that hold a slot's answer: one, or as on the sheet, one for each number.
fn columns_of(slot: &Slot, slots: &[Slot], header: &Header) -> Result<Vec<usize>> {
    let (columns, parts) = (header.task(slot.task), slots.iter().filter(|other| other.task == slot.task).count());
    let side_by_side = columns.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    match columns[..] {
        // A title merged over several cells stands in the first of them.
        [first] if parts == 1 => {
            let is_under_it =
                |place: &usize| *place == first || header.titles.cells.get(*place).is_some_and(String::is_empty);
            Ok((first..first + slot.numbers).take_while(is_under_it).collect())
        }
        _ if columns.len() == parts => Ok(vec![columns[slot.part]]),
        [_, ..] if parts == 1 && side_by_side && columns.len() <= slot.numbers => Ok(columns),
        _ => {
            let titles = abridged(columns.iter().map(|place| format!("`{}`", header.titles.cell(*place))));
            let (row, task) = (header.titles.number, slot.task);
            let cause = if titles.is_empty() {
                Message::NoColumnForTask { row, task, parts }
            } else {
                Message::WrongColumnsForTask { row, titles, task, parts }
            };
            Err(Error::input(cause).hint(header_hint(slots)))
        }
    }
}

fn is_number(cell: &str) -> bool {
    cell.parse::<u64>().is_ok()
}

/// Whether a row that looks like a title may be somebody's answers all the same.
fn has_numbers(row: &TableRow) -> bool {
    row.filled().flat_map(|cell| cell.split([' ', ',', ';'])).filter(|word| is_number(word)).count() > 2
}

/// The row with `23;42` in one cell again, if the delimiter has split it and nothing else can have.
fn rejoined(row: &TableRow, header: &Header, slots: &[Slot], columns: &[Vec<usize>]) -> Option<TableRow> {
    let extra = row.fields?.checked_sub(header.titles.fields?).filter(|extra| *extra > 0)?;
    let lists: Vec<_> = slots.iter().zip(columns).filter(|(slot, places)| slot.numbers > places.len()).collect();
    let [(slot, places)] = lists[..] else { return None };
    let pieces = places[0]..=places[0] + extra;
    let joined = row
        .cells
        .get(pieces.clone())
        .filter(|cells| extra < slot.numbers && cells.iter().all(|cell| is_number(cell)))?;
    // A stray delimiter at the end of `24;23;39;` would look just the same.
    row.cells.get(pieces.end() + 1)?;
    let mut row = row.clone();
    row.cells.splice(pieces, [joined.join(" ")]);
    Some(row)
}

/// Whether an answer seems to have spilt into the next cell, and pushed the rest along.
fn is_shifted(row: &TableRow, header: &Header, slots: &[Slot], columns: &[Vec<usize>]) -> bool {
    let after_answers = columns.iter().flatten().max().map_or(0, |last| last + 1);
    let has_short_list =
        slots.iter().zip(columns).any(|(slot, places)| slot.numbers > places.len() && is_number(row.cell(places[0])));
    let is_too_long = row.fields > header.titles.fields;
    let outside =
        row.cells.iter().skip(header.titles.cells.len()).any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
    // A total or a mark after the answers is a single digit.
    outside
        || (has_short_list && (is_too_long || row.cell(after_answers).parse::<u64>().is_ok_and(|number| number > 9)))
}

fn under_header(
    rows: &[TableRow],
    header: &Header,
    slots: &[Slot],
    left_out: &dyn Fn(&TableRow),
) -> Result<Vec<Response>> {
    let columns: Vec<Vec<usize>> = slots.iter().map(|slot| columns_of(slot, slots, header)).collect::<Result<_>>()?;
    let response = |row: &TableRow| {
        let mended = rejoined(row, header, slots, &columns);
        let row = mended.as_ref().unwrap_or(row);
        let answer = |places: &Vec<usize>| {
            places.iter().map(|place| row.cell(*place)).collect::<Vec<_>>().join(" ").trim().to_owned()
        };
        let response = Response {
            row: row.number,
            name: without_number(&header.name(row)).to_owned(),
            variant: header.variant(row).to_owned(),
            answers: columns.iter().map(answer).collect(),
            trouble: is_shifted(row, header, slots, &columns).then_some(Message::CellsShifted),
            is_typed: false,
        };
        let is_empty = response.name.is_empty() && response.answers.iter().all(String::is_empty);
        if !is_empty && !is_caption(row) {
            return Some(response);
        }
        // A spare variant's row has its number, and perhaps its place in the list.
        if !is_empty || row.filled().count() > 2 {
            left_out(row);
        }
        None
    };
    header.above(rows).filter(|row| has_numbers(row)).for_each(left_out);
    Ok(header.body(rows).filter_map(response).collect())
}

/// Each row is a name or a variant's number, and then the answers in order.
fn without_header(rows: &[TableRow], slots: &[Slot], left_out: &dyn Fn(&TableRow)) -> Result<Vec<Response>> {
    let is_name = |cell: &String| cell.contains(char::is_alphabetic);
    let response = |row: &TableRow| {
        let mut cells = row.cells.clone();
        if let [line] = &row.cells[..] {
            cells = split_line(line, slots.len());
        }
        let name_begins = cells.iter().take(2).position(is_name);
        let name_length =
            name_begins.map_or(0, |begin| cells[begin..].iter().take(3).take_while(|cell| is_name(cell)).count());
        let (name, variant, answers) = match name_begins {
            Some(begin) => (cells[begin..begin + name_length].join(" "), String::new(), &cells[begin + name_length..]),
            None => (String::new(), cells[0].clone(), &cells[1..]),
        };
        let trouble = (answers.len() != slots.len()).then(|| Message::WrongNumberOfAnswers {
            answers: answers.len(),
            tasks: slots.len(),
            hint: header_hint(slots).into(),
        });
        let answers = answers.iter().cloned().chain(std::iter::repeat(String::new())).take(slots.len()).collect();
        Response { row: row.number, name: without_number(&name).to_owned(), variant, answers, trouble, is_typed: false }
    };
    rows.iter().filter(|row| is_caption(row) && has_numbers(row)).for_each(left_out);
    let responses: Vec<Response> = rows.iter().filter(|row| !is_caption(row)).map(response).collect();
    if responses.iter().all(|response| response.trouble.is_some()) {
        return Err(Error::input(Message::NoHeader).hint(header_hint(slots)));
    }
    Ok(responses)
}

/// `Иванов Иван 24 23 42 39`. With three tasks, the numbers between the first and the last are
/// those of the second, as in the exam.
fn split_line(line: &str, tasks: usize) -> Vec<String> {
    let words: Vec<&str> = line.split(' ').collect();
    let count = words.iter().rev().take_while(|word| word.parse::<u64>().is_ok()).count().min(words.len() - 1);
    let (name, numbers) = words.split_at(words.len() - count);
    let answers = match numbers {
        [first, left, right, last] if tasks == 3 => {
            vec![(*first).to_owned(), format!("{left} {right}"), (*last).to_owned()]
        }
        // Three numbers may be three answers or two, so they are left for the teacher to settle.
        _ => vec![numbers.join(" ")],
    };
    [vec![name.join(" ").trim_end_matches([':', '-', '—', ' ']).to_owned()], answers].concat()
}
