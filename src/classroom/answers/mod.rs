//! The pupils' answers, from our own form, an export of an online form, a journal or a plain list.

mod cells;
mod rows;
mod sheets;

use super::class::Class;
use super::codes::{Codes, Delivery};
use super::markbook::Markbook;
use super::practice::Practice;
use super::reading::{Choices, Reading};
use super::response::Response;
use crate::message::{Message, abridged};
use crate::{Error, Result};
use sheets::{Sheet, leave_out_keys, leave_out_others};

/// All that was read from one delivery, before any of it is marked.
#[derive(Default)]
pub struct Answers {
    pub readings: Vec<Reading>,
    /// The responses of the tables that are used.
    pub responses: Vec<Response>,
    /// Each report of practice, with the key that it is stored by.
    pub practice: Vec<(String, Practice)>,
    /// Why each code that is not taken isn't.
    pub refusals: Vec<Message>,
    /// Names the files that came with the codes, and have none.
    pub passed_over: Option<Message>,
}

/// Fails only if a file can't be opened. What keeps a table from being read is in its [`Reading`].
pub fn read_answers(delivery: &Delivery, class: &Class, marks: &Markbook, choices: &Choices) -> Result<Answers> {
    let sorted = delivery.sort_out(&class.task_numbers())?;
    let tables_per_file: Vec<usize> = sorted.tables.iter().map(Vec::len).collect();
    let mut tables: Vec<_> = sorted.tables.into_iter().flatten().collect();
    let codes = Codes::new(sorted.codes, marks);
    let table_of_codes = codes.table();
    let has_codes = table_of_codes.is_some();
    if let Some(table) = table_of_codes {
        tables.push(table);
    }

    let mut answers = Answers::default();
    let mut tables = choices.apply(tables)?.into_iter();
    for count in tables_per_file {
        let mut sheets = Vec::new();
        for (mut reading, choices) in tables.by_ref().take(count) {
            let responses = rows::read(&mut reading, class, &choices);
            sheets.push(Sheet { reading, responses, teacher_keeps: choices.teacher_keeps });
        }
        leave_out_keys(&mut sheets, class);
        leave_out_others(&mut sheets);
        for mut sheet in sheets {
            // With their works, pupils hand in programs and drafts, which must not stop the marking.
            if has_codes && sheet.teacher_keeps.is_none() && sheet.reading.left_out.is_none() {
                sheet.reading.left_out = sheet.reading.trouble.as_ref().map(|trouble| trouble.cause().clone());
            }
            if sheet.reading.is_used() {
                answers.responses.extend(sheet.responses);
            }
            answers.readings.push(sheet.reading);
        }
    }
    // The only table that can be left is that of the codes.
    if let Some((mut reading, choices)) = tables.next() {
        if choices.teacher_keeps == Some(false) {
            reading.left_out = Some(Message::LeftOutByChoice);
        } else {
            let handed = codes.read(&mut reading, class, &choices);
            answers.responses.extend(handed.responses);
            answers.practice = handed.practice;
            answers.refusals = handed.refusals;
        }
        answers.readings.push(reading);
    }
    if !sorted.passed_over.is_empty() {
        answers.passed_over = Some(Message::FilesWithoutCodes { names: abridged(sorted.passed_over.into_iter()) });
    }
    Ok(answers)
}

impl Answers {
    /// What keeps some table that is meant to be marked from being read.
    pub fn trouble(&self) -> Option<Error> {
        let reading = self.readings.iter().find(|reading| reading.left_out.is_none() && reading.trouble.is_some())?;
        reading.trouble.clone().map(|trouble| trouble.in_file(&reading.table.file))
    }
}
