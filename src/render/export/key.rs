//! The spreadsheets of a run: the key, and the form to type answers into.

use rayon::prelude::*;
use rust_xlsxwriter::{Format, FormatAlign, Workbook, Worksheet, XlsxError};

use super::Job;
use crate::Result;
use crate::host::Sink;
use crate::question::{Key, Paper, Slot, Variant};
use crate::render::compose::statement_pieces;
use crate::render::document::{Block, plain_text};
use crate::render::spreadsheet::{add_table, book, cell_format, centred_format, fit_row};
use crate::render::{Labels, Settings};
use crate::rules::Joined;

/// The table that the pupils' answers are typed into.
pub const FORM_FILE: &str = "responses.xlsx";

/// The layout that the key and the form share: a row for each paper, which is all the games of one pupil, and a column
/// for each answer.
struct KeyTable<'a> {
    papers: Vec<Paper<'a>>,
    slots: Vec<Slot>,
    has_pupils: bool,
}

impl<'a> KeyTable<'a> {
    fn new(variants: &'a [Variant]) -> Self {
        Self {
            papers: Paper::all(variants),
            slots: Slot::all(variants),
            has_pupils: variants.iter().any(|variant| variant.pupil().is_some()),
        }
    }

    /// The title and the width of each column.
    fn titles(&self, labels: &Labels) -> Vec<(String, u16)> {
        let mut titles = vec![(labels.get("variant").to_owned(), 10)];
        if self.has_pupils {
            titles.push((labels.get("pupil").to_owned(), 36));
        }
        titles.extend(self.slots.iter().map(|slot| (labels.slot(slot, &self.slots), 14)));
        titles
    }

    /// The cells after the variant's number, with `answer` for the text of each key.
    /// `unasked` stands where the paper has no such question.
    fn row(&self, paper: Paper, unasked: &str, answer: impl Fn(Key) -> String) -> Vec<String> {
        let mut cells = Vec::new();
        if self.has_pupils {
            cells.push(paper.pupil().unwrap_or_default().to_owned());
        }
        for slot in &self.slots {
            cells.push(slot.key_in(paper).map_or(unasked.to_owned(), &answer));
        }
        cells
    }

    fn write_rows(
        &self,
        sheet: &mut Worksheet,
        unasked: &str,
        answer: impl Fn(Key) -> String,
    ) -> Result<(), XlsxError> {
        let number_format = centred_format();
        let name_format = text_format();
        let answer_format = text_format().set_align(FormatAlign::Center);
        for (row, paper) in (1..).zip(self.papers.iter().copied()) {
            sheet.write_number_with_format(row, 0, paper.number(), &number_format)?;
            for (column, cell) in (1..).zip(self.row(paper, unasked, &answer)) {
                let format = if self.has_pupils && column == 1 { &name_format } else { &answer_format };
                sheet.write_string_with_format(row, column, cell, format)?;
            }
        }
        Ok(())
    }

    fn key_xlsx(&self, labels: &Labels, statements: &[StatementRow]) -> Result<Vec<u8>> {
        // With no tasks named, the effort is that of all the tasks.
        let effort = |paper: &Paper| paper.games().iter().map(|game| game.effort(&[])).sum();
        let efforts: Vec<u64> = self.papers.par_iter().map(effort).collect();
        let mut titles = self.titles(labels);
        let effort_column = titles.len() as u16;
        titles.push((labels.get("effort").to_owned(), 16));
        book(|book| {
            let sheet = add_table(book, labels.get("answers"), &titles)?;
            let format = centred_format();
            for (row, effort) in (1..).zip(efforts) {
                sheet.write_with_format(row, effort_column, effort, &format)?;
            }
            let unasked = "";
            self.write_rows(sheet, unasked, |key| labels.key(key))?;
            if !statements.is_empty() {
                write_statements(book, statements, labels)?;
            }
            Ok(())
        })
    }

    fn form_xlsx(&self, labels: &Labels) -> Result<Vec<u8>> {
        book(|book| {
            let sheet = add_table(book, labels.get("answers"), &self.titles(labels))?;
            let unasked = "—";
            let left_blank = |_: Key| String::new();
            self.write_rows(sheet, unasked, left_blank)
        })
    }
}

/// Text cells keep Excel from turning `23,42` into a decimal or `7.12` into a date.
fn text_format() -> Format {
    cell_format().set_num_format("@").set_text_wrap()
}

/// One question with all its words, as an online form wants it.
struct StatementRow {
    variant: String,
    task: String,
    text: String,
    answer: String,
}

/// A line for each paragraph and each item of a list. Headings are left out.
fn plain_lines<'a>(blocks: impl Iterator<Item = &'a Block>) -> String {
    let mut lines = Vec::new();
    for block in blocks {
        let dash = match block {
            Block::Heading { .. } => continue,
            Block::List { .. } => "– ",
            _ => "",
        };
        for line in block.lines() {
            lines.push(format!("{dash}{}", plain_text(line)));
        }
    }
    lines.join("\n")
}

fn statement_rows(variant: &Variant, settings: &Settings) -> Result<Vec<StatementRow>> {
    let pieces = statement_pieces(variant, settings)?;
    let mut rows = Vec::new();
    for (index, question) in pieces.questions.iter().enumerate() {
        rows.push(StatementRow {
            variant: variant.label().to_string(),
            task: variant.questions[index].task.to_string(),
            text: plain_lines(pieces.statement.iter().chain(question)),
            answer: settings.templates.labels.key(variant.key(index)),
        });
    }
    Ok(rows)
}

fn statements(job: &Job) -> Result<Vec<StatementRow>> {
    let by_variant: Vec<Vec<StatementRow>> = job
        .distinct_variants()
        .par_iter()
        .map(|variant| statement_rows(variant, job.settings))
        .collect::<Result<_>>()?;
    Ok(by_variant.into_iter().flatten().collect())
}

fn write_statements(book: &mut Workbook, rows: &[StatementRow], labels: &Labels) -> Result<(), XlsxError> {
    const TEXT_WIDTH: u16 = 130;
    let columns = [("variant", 10), ("task_number", 10), ("statement", TEXT_WIDTH), ("answer", 14)];
    let titles = columns.map(|(label, width)| (labels.get(label).to_owned(), width));
    let sheet = add_table(book, labels.get("statements"), &titles)?;
    let format = text_format();
    for (row, StatementRow { variant, task, text, answer }) in (1..).zip(rows) {
        sheet.write_row_with_format(row, 0, [variant, task, text, answer], &format)?;
        fit_row(sheet, row, [(text.as_str(), TEXT_WIDTH)])?;
    }
    Ok(())
}

pub fn write_xlsx(job: &Job, files: &mut dyn Sink) -> Result<()> {
    let statements = if job.settings.look.statements { statements(job)? } else { Vec::new() };
    files.write("answers.xlsx", &KeyTable::new(job.variants).key_xlsx(&job.settings.templates.labels, &statements)?)
}

pub fn write_form(job: &Job, files: &mut dyn Sink) -> Result<()> {
    files.write(FORM_FILE, &KeyTable::new(job.variants).form_xlsx(&job.settings.templates.labels)?)
}

/// Whether Russian Excel takes these numbers, with spaces between, for a single number, as it does `12 345`.
fn looks_like_thousands(numbers: &[i64]) -> bool {
    numbers.len() > 1 && numbers[1..].iter().all(|part| (100..1000).contains(part))
}

fn csv_answer(key: Key, labels: &Labels) -> String {
    if let Some(words) = labels.key_in_words(key) {
        return words;
    }
    let separator = if looks_like_thousands(key.numbers) { ", " } else { " " };
    let listed = Joined(key.numbers, separator).to_string();
    // A list that began with a hyphen would be taken for a formula, so lists get the true minus sign, U+2212.
    if key.numbers.len() > 1 { listed.replace('-', "−") } else { listed }
}

/// Puts an apostrophe before a cell that Excel would take for a formula.
fn as_text(cell: String) -> String {
    let looks_like_formula = cell.starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().is_err();
    if looks_like_formula { format!("'{cell}") } else { cell }
}

/// Writes the key as Russian Excel opens it: UTF-8 with a byte order mark, and semicolons.
pub fn write_csv(job: &Job, files: &mut dyn Sink) -> Result<()> {
    let table = KeyTable::new(job.variants);
    let labels = &job.settings.templates.labels;
    const BYTE_ORDER_MARK: &str = "\u{feff}";
    let mut file = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    file.write_record(table.titles(labels).into_iter().map(|(title, _)| title)).map_err(std::io::Error::from)?;
    let unasked = "";
    for &paper in &table.papers {
        let mut record = vec![paper.number().to_string()];
        record.extend(table.row(paper, unasked, |key| csv_answer(key, labels)).into_iter().map(as_text));
        file.write_record(record).map_err(std::io::Error::from)?;
    }
    files.write("answers.csv", &file.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
