//! The spreadsheets of a run: the key, and the form to type answers into.

use rust_xlsxwriter::FormatAlign;

use super::Job;
use crate::Result;
use crate::host::Sink;
use crate::question::{Slot, Variant};
use crate::render::Labels;
use crate::render::spreadsheet::{cell_format, looks_like_thousands, workbook};
use crate::rules::Joined;

struct Key<'a> {
    variants: &'a [Variant],
    slots: Vec<Slot>,
    has_pupils: bool,
}

impl<'a> Key<'a> {
    fn new(variants: &'a [Variant]) -> Self {
        Self {
            variants,
            slots: Slot::all(variants),
            has_pupils: variants.iter().any(|variant| variant.pupil().is_some()),
        }
    }

    fn titles(&self, labels: &Labels) -> Vec<(String, u16)> {
        let task = |slot| (labels.slot(slot, &self.slots), 14);
        let pupil = self.has_pupils.then(|| (labels.get("pupil").to_owned(), 36));
        std::iter::once((labels.get("variant").to_owned(), 10))
            .chain(pupil)
            .chain(self.slots.iter().map(task))
            .collect()
    }

    /// The cells after the variant's number.
    fn row(&self, variant: &Variant, answer: impl Fn(&[i64]) -> String) -> Vec<String> {
        let pupil = self.has_pupils.then(|| variant.pupil().unwrap_or_default().to_owned());
        let answers = self.slots.iter().map(|slot| {
            slot.question_in(variant).map_or(String::new(), |index| answer(variant.questions[index].key()))
        });
        pupil.into_iter().chain(answers).collect()
    }

    fn xlsx(&self, labels: &Labels, answer: impl Fn(&[i64]) -> String) -> Result<Vec<u8>> {
        // Text cells keep Excel from turning `23,42` into a decimal or `7.12` into a date.
        let (name, number) = (cell_format().set_num_format("@"), cell_format().set_align(FormatAlign::Center));
        let text = name.clone().set_align(FormatAlign::Center);
        workbook(labels.get("answers"), &self.titles(labels), |sheet| {
            for (row, variant) in (1..).zip(self.variants) {
                sheet.write_number_with_format(row, 0, variant.number(), &number)?;
                for (column, cell) in (1..).zip(self.row(variant, &answer)) {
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

pub fn write_xlsx(job: &Job, files: &mut dyn Sink) -> Result<()> {
    let key = Key::new(job.variants).xlsx(&job.settings.templates.labels, |answer| Joined(answer, " ").to_string())?;
    files.write("answers.xlsx", &key)
}

pub fn write_form(job: &Job, files: &mut dyn Sink) -> Result<()> {
    files.write("responses.xlsx", &Key::new(job.variants).xlsx(&job.settings.templates.labels, |_| String::new())?)
}

/// As Russian Excel opens it: UTF-8 with a byte order mark, and semicolons.
pub fn write_csv(job: &Job, files: &mut dyn Sink) -> Result<()> {
    let (key, labels) = (Key::new(job.variants), &job.settings.templates.labels);
    let mut file = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let as_text = |cell: String| if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell };
    let answer = |numbers: &[i64]| Joined(numbers, if looks_like_thousands(numbers) { ", " } else { " " }).to_string();
    let rows = job.variants.iter().map(|variant| {
        let number = variant.number().to_string();
        std::iter::once(number).chain(key.row(variant, answer).into_iter().map(as_text)).collect::<Vec<_>>()
    });
    let titles = key.titles(labels).into_iter().map(|(title, _)| title).collect();
    std::iter::once(titles).chain(rows).try_for_each(|row| file.write_record(row)).map_err(std::io::Error::from)?;
    files.write("answers.csv", &file.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
