//! The pupils' answers, from our own form, an export of an online form, or a plain list.

use std::path::Path;

use super::Slot;
use super::columns::{Header, is_caption};
use super::roster::without_number;
use super::table::{self, Row};
use crate::{Error, Result};

/// One row of the file.
pub struct Response {
    pub row: usize,
    pub name: String,
    pub variant: String,
    /// One for each slot.
    pub answers: Vec<String>,
    /// Why the cells can't be matched to the tasks.
    pub trouble: Option<String>,
}

pub fn read_responses(path: &Path, slots: &[Slot]) -> Result<Vec<Response>> {
    let mut tasks: Vec<u32> = slots.iter().map(|slot| slot.task).collect();
    tasks.dedup();
    let sheets = table::read(path)?;
    let headed = sheets.iter().filter_map(|rows| Some((rows, Header::find(rows, &tasks)?)));
    let tasks_named = |header: &Header| tasks.iter().filter(|task| !header.task(**task).is_empty()).count();
    let responses = match headed.rev().max_by_key(|(_, header)| tasks_named(header)) {
        Some((rows, header)) => under_header(rows, &header, slots),
        None => without_header(&sheets[0], slots),
    };
    responses.map_err(|error| error.at(path.display()))
}

fn header_hint(slots: &[Slot]) -> String {
    let tasks: String = slots.iter().map(|slot| format!("; {}", slot.task)).collect();
    format!("head the columns: ФИО (or Вариант){tasks}")
}

fn under_header(rows: &[Row], header: &Header, slots: &[Slot]) -> Result<Vec<Response>> {
    let columns_of = |slot: &Slot| {
        let (columns, parts) = (header.task(slot.task), slots.iter().filter(|other| other.task == slot.task).count());
        match columns.len() {
            found if found == parts => Ok(vec![columns[slot.part]]),
            // A box for each number, as on the sheet.
            2 | 3 if parts == 1 => Ok(columns),
            found => {
                let cause = format!(
                    "the header in row {} has {found} column(s) for task {}",
                    rows[header.index].number, slot.task
                );
                Err(Error::new(format!("{cause}, and {parts} should be there")).hint(header_hint(slots)))
            }
        }
    };
    let columns: Vec<Vec<usize>> = slots.iter().map(columns_of).collect::<Result<_>>()?;
    let response = |row: &Row| {
        let answer = |columns: &Vec<usize>| {
            columns.iter().map(|column| row.cell(*column)).collect::<Vec<_>>().join(" ").trim().to_owned()
        };
        let spills = row.cells[header.width.min(row.cells.len())..]
            .iter()
            .any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
        let response = Response {
            row: row.number,
            name: without_number(&header.name(row)).to_owned(),
            variant: header.variant(row).to_owned(),
            answers: columns.iter().map(answer).collect(),
            trouble: spills.then(|| {
                "it has more cells than the header; a comma or a semicolon in an answer may have split it".to_owned()
            }),
        };
        let is_empty = response.name.is_empty() && response.answers.iter().all(String::is_empty);
        (!is_empty && !is_caption(row)).then_some(response)
    };
    Ok(header.body(rows).filter_map(response).collect())
}

/// Each row is a name or a variant's number, and then the answers in order.
fn without_header(rows: &[Row], slots: &[Slot]) -> Result<Vec<Response>> {
    let is_name = |cell: &String| cell.contains(char::is_alphabetic);
    let response = |row: &Row| {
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
        let trouble = (answers.len() != slots.len())
            .then(|| format!("it has {} answers for {} tasks; {}", answers.len(), slots.len(), header_hint(slots)));
        let answers = answers.iter().cloned().chain(std::iter::repeat(String::new())).take(slots.len()).collect();
        Response { row: row.number, name: without_number(&name).to_owned(), variant, answers, trouble }
    };
    let responses: Vec<Response> = rows.iter().filter(|row| !is_caption(row)).map(response).collect();
    if responses.iter().all(|response| response.trouble.is_some()) {
        return Err(Error::new("no header was found, and no row is a name with an answer for each task")
            .hint(header_hint(slots)));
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
