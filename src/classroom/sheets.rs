//! The spreadsheets of a run: the key, and the form to type answers into.

use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};

use super::Slot;
use super::entry::looks_like_thousands;
use crate::question::Problem;
use crate::render::Labels;
use crate::rules::Joined;
use crate::{Error, Result};

pub fn cell_format() -> Format {
    Format::new().set_border(FormatBorder::Thin).set_align(FormatAlign::VerticalCenter)
}

/// A workbook of one sheet, with a frozen row of `titles` and their column widths.
pub fn workbook(
    name: &str,
    titles: &[(String, u16)],
    fill: impl FnOnce(&mut Worksheet) -> Result<(), XlsxError>,
) -> Result<Vec<u8>> {
    let build = || {
        let mut book = Workbook::new();
        // With the real time in it, no two runs would give the same bytes.
        book.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
        let sheet = book.add_worksheet().set_name(name)?.set_freeze_panes(1, 0)?;
        sheet.set_paper_size(9).set_print_fit_to_pages(1, 0);
        let head =
            cell_format().set_bold().set_background_color(0xEBEBEB).set_align(FormatAlign::Center).set_text_wrap();
        for (column, (title, width)) in (0..).zip(titles) {
            sheet.set_column_width(column, *width)?.write_string_with_format(0, column, title, &head)?;
        }
        fill(sheet)?;
        book.save_to_buffer()
    };
    build().map_err(|error| Error::unmet(format!("can't make the spreadsheet: {error}")))
}

struct Key<'a> {
    problems: &'a [Problem],
    slots: Vec<Slot>,
    has_pupils: bool,
}

impl<'a> Key<'a> {
    fn new(problems: &'a [Problem]) -> Self {
        Self {
            problems,
            slots: Slot::all(problems),
            has_pupils: problems.iter().any(|problem| problem.labels.pupil.is_some()),
        }
    }

    fn titles(&self, labels: &Labels) -> Vec<(String, u16)> {
        let task = |slot: &Slot| {
            let has_parts = self.slots.iter().any(|other| other.task == slot.task && other.part > 0);
            (
                labels.fill(
                    if has_parts { "task_part" } else { "task" },
                    &[("task", &slot.task), ("part", &(slot.part + 1))],
                ),
                14,
            )
        };
        let pupil = self.has_pupils.then(|| (labels.get("pupil").to_owned(), 36));
        std::iter::once((labels.get("variant").to_owned(), 10))
            .chain(pupil)
            .chain(self.slots.iter().map(task))
            .collect()
    }

    /// The cells after the variant's number.
    fn row(&self, problem: &Problem, answer: impl Fn(&[i64]) -> String) -> Vec<String> {
        let pupil = self.has_pupils.then(|| problem.labels.pupil.clone().unwrap_or_default());
        let answers = self.slots.iter().map(|slot| {
            slot.question_in(problem).map_or(String::new(), |index| answer(problem.questions[index].key()))
        });
        pupil.into_iter().chain(answers).collect()
    }

    fn xlsx(&self, labels: &Labels, answer: impl Fn(&[i64]) -> String) -> Result<Vec<u8>> {
        // Text cells keep Excel from turning `23,42` into a decimal or `7.12` into a date.
        let (name, number) = (cell_format().set_num_format("@"), cell_format().set_align(FormatAlign::Center));
        let text = name.clone().set_align(FormatAlign::Center);
        workbook(labels.get("answers"), &self.titles(labels), |sheet| {
            for (row, problem) in (1..).zip(self.problems) {
                sheet.write_number_with_format(row, 0, problem.labels.variant.unwrap_or(row), &number)?;
                for (column, cell) in (1..).zip(self.row(problem, &answer)) {
                    sheet.write_string_with_format(
                        row,
                        column,
                        cell,
                        if self.has_pupils && column == 1 { &name } else { &text },
                    )?;
                }
            }
            Ok(())
        })
    }
}

pub fn key_xlsx(problems: &[Problem], labels: &Labels) -> Result<Vec<u8>> {
    Key::new(problems).xlsx(labels, |answer| Joined(answer, " ").to_string())
}

pub fn form(problems: &[Problem], labels: &Labels) -> Result<Vec<u8>> {
    Key::new(problems).xlsx(labels, |_| String::new())
}

/// As Russian Excel opens it: UTF-8 with a byte order mark, and semicolons.
pub fn key_csv(problems: &[Problem], labels: &Labels) -> Result<Vec<u8>> {
    let key = Key::new(problems);
    let mut file = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let as_text = |cell: String| if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell };
    let answer = |numbers: &[i64]| Joined(numbers, if looks_like_thousands(numbers) { ", " } else { " " }).to_string();
    let rows = problems.iter().map(|problem| {
        let number = problem.labels.variant.unwrap_or_default().to_string();
        std::iter::once(number).chain(key.row(problem, answer).into_iter().map(as_text)).collect::<Vec<_>>()
    });
    let titles = key.titles(labels).into_iter().map(|(title, _)| title).collect();
    std::iter::once(titles).chain(rows).try_for_each(|row| file.write_record(row)).map_err(std::io::Error::from)?;
    Ok(file.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
