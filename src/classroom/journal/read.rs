//! Reads a journal by the titles of its columns, wherever the teacher has moved them.

use std::collections::BTreeMap;

use super::{HELD, HIDDEN_SHEET, Heading, Written};
use crate::classroom::names::words;
use crate::classroom::progress::{Outcome, Test};
use crate::classroom::scale::{Scale, value_of};
use crate::classroom::table::{self, Day, Table, TableRow};
use crate::host::Input;
use crate::message::Message;
use crate::question::Task;
use crate::render::Labels;
use crate::{Error, Result};

/// The header is among this many first rows.
const DEEPEST_HEADER: usize = 40;
const LONGEST_MARK: usize = 20;
const LONGEST_REMARKS: usize = 4_000;
/// A message shows this many characters of a cell.
const LONGEST_QUOTE: usize = 40;

/// A journal as it has come back from the teacher, beside what kamni wrote in it.
pub struct Journal {
    pub(super) file: String,
    /// `None` for a journal of kamni 0.1 or 0.2, which has no hidden sheet. Then `written` is empty too.
    pub heading: Option<Heading>,
    /// The rows as kamni wrote them, from the hidden sheet.
    pub(super) written: Vec<Written>,
    /// The date that stands below the works now.
    pub(super) date: Option<Day>,
    pub(super) rows: Vec<Row>,
}

/// One pupil's row as it stands. A cell is `None`, or is not in its map, if its column is gone.
pub(super) struct Row {
    number: usize,
    pub name: String,
    pub variant: Option<u32>,
    pub points: BTreeMap<Task, String>,
    total: Option<u32>,
    pub mark: Option<String>,
    pub remarks: Option<String>,
    /// The pupil's answers.
    pub given: BTreeMap<Task, String>,
    pub keys: BTreeMap<Task, String>,
}

/// The places of the columns that kamni wrote.
struct Columns {
    name: usize,
    variant: Option<usize>,
    total: Option<usize>,
    mark: Option<usize>,
    remarks: Option<usize>,
    points: BTreeMap<Task, usize>,
    given: BTreeMap<Task, usize>,
    keys: BTreeMap<Task, usize>,
}

/// The task that the numbers of a title would name. Of two numbers, the first is the game's.
fn task_in(title: &str) -> Option<Task> {
    let numbers: Vec<u32> =
        title.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
    match numbers[..] {
        [number] => Some(number.into()),
        [game, number] => Some(Task { game: Some(game), number }),
        _ => None,
    }
}

impl Columns {
    /// `None` unless the row is the journal's header. Of two columns with one title, the first counts.
    fn of(header: &TableRow, labels: &Labels) -> Option<Self> {
        let titled = |label: &str| header.cells.iter().position(|cell| words(cell) == words(labels.get(label)));
        let per_task = |title_of: &dyn Fn(Task) -> String| -> BTreeMap<Task, usize> {
            // The cells go backwards, since the map keeps the last place that it is given for a task.
            let tasks = header.cells.iter().enumerate().rev().filter_map(|(place, cell)| Some((task_in(cell)?, place)));
            tasks.filter(|(task, place)| words(header.cell(*place)) == words(&title_of(*task))).collect()
        };
        let columns = Self {
            name: titled("pupil")?,
            variant: titled("variant"),
            total: titled("total"),
            mark: titled("mark"),
            remarks: titled("remarks"),
            points: per_task(&|task| labels.task(task)),
            given: per_task(&|task| labels.fill("given", &[("task", &task)])),
            keys: per_task(&|task| labels.fill("key", &[("task", &task)])),
        };
        // The form for answers has names and tasks too, so only a total or a mark shows that this is a journal.
        (!columns.points.is_empty() && (columns.total.is_some() || columns.mark.is_some())).then_some(columns)
    }

    fn read(&self, row: &TableRow) -> Row {
        let cells = |places: &BTreeMap<Task, usize>| {
            places.iter().map(|(task, place)| (*task, row.cell(*place).to_owned())).collect()
        };
        let number_in = |place: Option<usize>| row.cell(place?).parse().ok();
        let text_in = |place: Option<usize>, longest| Some(row.cell(place?).chars().take(longest).collect());
        Row {
            number: row.number,
            name: row.cell(self.name).to_owned(),
            variant: number_in(self.variant),
            points: cells(&self.points),
            total: number_in(self.total),
            mark: text_in(self.mark, LONGEST_MARK),
            remarks: text_in(self.remarks, LONGEST_REMARKS),
            given: cells(&self.given),
            keys: cells(&self.keys),
        }
    }
}

impl Row {
    /// `None` for a cell that is empty, or says that its task is held back.
    pub fn point(&self, task: Task, file: &str) -> Result<Option<u32>> {
        match self.points.get(&task).map_or("", String::as_str) {
            "1" | "+" => Ok(Some(1)),
            "0" | "-" | "−" | "–" => Ok(Some(0)),
            "" | HELD => Ok(None),
            cell => {
                let cause = Message::BadPoints { row: self.number, cell: cell.chars().take(LONGEST_QUOTE).collect() };
                Err(Error::input(cause).in_file(file))
            }
        }
    }
}

fn is_hidden_sheet(table: &Table) -> bool {
    table.sheet.as_deref() == Some(HIDDEN_SHEET)
}

/// The columns and the rows below the header, if the table is a journal.
fn columns_and_body<'a>(table: &'a Table, labels: &Labels) -> Option<(Columns, &'a [TableRow])> {
    let mut early = table.rows.iter().enumerate().take(DEEPEST_HEADER);
    early.find_map(|(index, row)| Some((Columns::of(row, labels)?, &table.rows[index + 1..])))
}

impl Journal {
    pub fn read(file: &Input, labels: &Labels) -> Result<Self> {
        let tables = table::read(file)?;
        let hidden = tables.iter().find(|table| is_hidden_sheet(table)).map_or(&[][..], |table| &table.rows);
        let heading = hidden.first().and_then(|row| serde_json::from_str(row.cell(0)).ok());
        let written = hidden.iter().skip(1).filter_map(|row| serde_json::from_str(row.cell(0)).ok()).collect();

        let Some((columns, body)) = tables.iter().find_map(|table| columns_and_body(table, labels)) else {
            return Err(Error::input(Message::NotAJournal).in_file(&file.name));
        };
        let is_captioned = |row: &TableRow, label: &str| row.cell(columns.name) == labels.get(label);
        let date = body.iter().filter(|row| is_captioned(row, "date")).flat_map(TableRow::filled).find_map(Day::read);
        let is_footer = |row: &&TableRow| ["success", "average", "date"].iter().any(|label| is_captioned(row, label));
        let rows = body.iter().filter(|row| !is_footer(row)).map(|row| columns.read(row));
        let rows = rows.filter(|row| !row.name.is_empty() || row.variant.is_some()).collect();
        Ok(Self { file: file.name.clone(), heading, written, date, rows })
    }

    /// The journal's own results, for when its run is not at hand. `date` is for a journal that states none.
    pub fn into_test(self, name: String, date: Day) -> Result<Test> {
        let mut outcomes = Vec::new();
        for (row, written) in self.rows.iter().zip(self.rows_as_written()) {
            let is_a_pupils = row.variant.is_some()
                || written.is_some_and(Written::is_somebodys)
                || row.mark.as_deref().and_then(value_of).is_some();
            if !row.name.is_empty() && is_a_pupils {
                outcomes.push(self.outcome(row, written)?);
            }
        }
        if outcomes.is_empty() {
            return Err(Error::input(Message::JournalWithoutNames).in_file(&self.file));
        }
        let date = self.date.unwrap_or(date);
        let heading =
            self.heading.unwrap_or(Heading { run: String::new(), retake_of: None, class: String::new(), date });
        Ok(Test { id: heading.run, retake_of: heading.retake_of, name, class: heading.class, date, outcomes })
    }

    fn outcome(&self, row: &Row, written: Option<&Written>) -> Result<Outcome> {
        let mut points = BTreeMap::new();
        for task in row.points.keys() {
            if let Some(point) = row.point(*task, &self.file)? {
                points.insert(*task, point);
            }
        }
        let sum: u32 = points.values().sum();
        // Zeros with no answers beside them are a blank work, which doesn't count as failed tasks.
        // The empty parts of a task still have `;` between them.
        if sum == 0 && row.given.values().all(|cell| cell.trim_matches([';', ' ']).is_empty()) {
            points.clear();
        }
        let mark = match &row.mark {
            Some(mark) => mark.clone(),
            None if points.is_empty() => String::new(),
            None => Scale::USUAL.mark(sum, points.len() as u32).to_string(),
        };
        // A retake's total includes the points of the original test, so it can't be summed from this row.
        let is_retake = self.heading.as_ref().is_some_and(|heading| heading.retake_of.is_some());
        let score = if is_retake {
            row.total
        } else if points.is_empty() || mark.is_empty() {
            None
        } else {
            Some(sum)
        };
        let key = written.map(|written| written.key.clone()).unwrap_or_default();
        Ok(Outcome {
            key,
            id: None,
            name: row.name.clone(),
            points,
            score,
            mark,
            is_teachers: false,
            slips: Vec::new(),
        })
    }
}
