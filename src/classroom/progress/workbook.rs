//! A term as a workbook: pupils by work, the class's success, and what each pupil should revise.

use rust_xlsxwriter::{Chart, ChartMarker, ChartMarkerType, Format, FormatAlign, Workbook, Worksheet, XlsxError};

use super::{Attempts, ClassProgress, success};
use crate::Result;
use crate::classroom::practice;
use crate::classroom::workbooks::{NAME_WIDTH, WRONG_COLOUR, cut_to_cell, share, write_mark};
use crate::render::Labels;
use crate::render::spreadsheet::{add_table, book, cell_format, fit_row, head_format};
use crate::rules::Joined;

/// The pupils begin below two rows of titles.
const FIRST_ROW: u32 = 2;
const SLIPS_WIDTH: u16 = 80;
/// Excel's number for this size of paper.
const A4: u8 = 9;
/// This many characters of a class's name go into the names of its sheets.
const CLASS_NAME_CHARS: usize = 8;

/// Writes the sheets of one class.
struct Sheets<'a> {
    class: &'a ClassProgress,
    labels: &'a Labels,
    /// The end of each name, which tells this class's sheets from those of others.
    suffix: String,
}

fn centred() -> Format {
    cell_format().set_align(FormatAlign::Center)
}

fn percent() -> Format {
    centred().set_bold().set_num_format("0%")
}

pub fn progress_workbook(classes: &[ClassProgress], labels: &Labels) -> Result<Vec<u8>> {
    book(|book: &mut Workbook| {
        for (number, class) in (1..).zip(classes) {
            // Excel wants a sheet's name short, unique, and free of most punctuation.
            let name: String = class.name.chars().filter(|c| c.is_alphanumeric()).take(CLASS_NAME_CHARS).collect();
            let suffix = if classes.len() == 1 {
                String::new()
            } else if name.is_empty() {
                format!(" ({number})")
            } else {
                format!(" ({number}) {name}")
            };
            let sheets = Sheets { class, labels, suffix };
            sheets.write_pupils(book.add_worksheet().set_name(sheets.name("progress_pupils"))?)?;
            sheets.write_success(book.add_worksheet().set_name(sheets.name("progress_class"))?)?;
            sheets.write_revision(book)?;
            sheets.write_practice(book)?;
        }
        Ok(())
    })
}

impl Sheets<'_> {
    fn name(&self, label: &str) -> String {
        format!("{}{}", self.labels.get(label), self.suffix)
    }

    /// The row of the class's success.
    fn success_row(&self) -> u32 {
        FIRST_ROW + self.class.pupils.len() as u32
    }

    fn write_pupils(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let Self { class, labels, .. } = self;
        // It is printed one page wide, and as many pages long as it takes.
        sheet.set_freeze_panes(FIRST_ROW, 1)?.set_landscape().set_paper_size(A4).set_print_fit_to_pages(1, 0);
        sheet.set_row_height(0, 48)?.set_column_width(0, NAME_WIDTH)?;
        sheet.merge_range(0, 0, 1, 0, labels.get("pupil"), &head_format())?;
        sheet.write_with_format(self.success_row(), 0, labels.get("success"), &cell_format().set_bold())?;
        for (row, pupil) in (FIRST_ROW..).zip(&class.pupils) {
            fit_row(sheet, row, [(pupil.name.as_str(), NAME_WIDTH)])?;
            sheet.write_with_format(row, 0, cut_to_cell(&pupil.name), &cell_format().set_text_wrap())?;
        }
        let mut column = 1;
        for place in 0..class.works.len() {
            column = self.write_work(sheet, column, place)?;
        }
        let numbers = class.task_numbers();
        for (column, number) in (column..).zip(&numbers) {
            let title = labels.fill("progress_total", &[("task", number)]);
            sheet.set_column_width(column, 12)?.merge_range(0, column, 1, column, &title, &head_format())?;
            for (row, pupil) in (FIRST_ROW..).zip(&class.pupils) {
                sheet.write_with_format(row, column, share(pupil.success(*number)), &percent())?;
            }
            sheet.write_with_format(self.success_row(), column, share(class.success(*number)), &percent())?;
        }
        if !numbers.is_empty() {
            sheet.insert_chart(self.success_row() + 2, 0, &self.chart(numbers.len() as u16))?;
        }
        Ok(())
    }

    /// Writes the points and marks of the class's work at `place`, from the column `first` on. Returns the next free
    /// column.
    fn write_work(&self, sheet: &mut Worksheet, first: u16, place: usize) -> Result<u16, XlsxError> {
        let work = &self.class.works[place];
        let results: Vec<Option<&Attempts>> =
            self.class.pupils.iter().map(|pupil| pupil.results[place].as_ref()).collect();
        let wrong = centred().set_background_color(WRONG_COLOUR);
        let mut column = first;
        for task in work.tasks() {
            sheet.set_column_width(column, 6)?.write_with_format(1, column, task.to_string(), &head_format())?;
            for (row, result) in (FIRST_ROW..).zip(&results) {
                let point = result.and_then(|attempts| attempts.first.points.get(&task)).copied();
                let format = if point == Some(0) { wrong.clone() } else { centred() };
                sheet.write_with_format(row, column, point, &format)?;
            }
            sheet.write_with_format(
                self.success_row(),
                column,
                share(success(work.outcomes.iter(), |marked| marked == task)),
                &percent(),
            )?;
            column += 1;
        }

        let has_retake = results.iter().flatten().any(|attempts| attempts.retaken.is_some());
        // Each column's label, and whether it shows the mark after the retakes.
        let mut mark_columns = vec![("mark", false)];
        if has_retake {
            mark_columns.push(("progress_final", true));
        }
        for (label, is_final) in mark_columns {
            sheet.set_column_width(column, if is_final { 14 } else { 10 })?;
            sheet.write_with_format(1, column, self.labels.get(label), &head_format())?;
            for (row, result) in (FIRST_ROW..).zip(&results) {
                let outcome = result.map(|attempts| if is_final { attempts.last() } else { &attempts.first });
                write_mark(sheet, row, column, outcome.map_or("", |outcome| &outcome.mark), &centred().set_bold())?;
            }
            column += 1;
        }
        if has_retake {
            sheet.set_row_height(1, 32)?;
        }
        let title = format!("{}\n{}", work.date, cut_to_cell(&work.name));
        // A single cell can't be merged.
        if column > first + 1 {
            sheet.merge_range(0, first, 0, column - 1, &title, &head_format())?;
        } else {
            sheet.write_with_format(0, first, &title, &head_format())?;
        }
        Ok(column)
    }

    /// The class's success by work and by task, which the chart is drawn from.
    fn write_success(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let Self { class, labels, .. } = self;
        sheet.set_column_width(0, 40)?.write_with_format(0, 0, labels.get("success"), &head_format())?;
        for (row, work) in (1..).zip(&class.works) {
            sheet.write_with_format(row, 0, format!("{}, {}", work.date, cut_to_cell(&work.name)), &cell_format())?;
        }
        for (column, number) in (1..).zip(class.task_numbers()) {
            sheet.set_column_width(column, 12)?.write_with_format(
                0,
                column,
                labels.task(number.into()),
                &head_format(),
            )?;
            for (row, work) in (1..).zip(&class.works) {
                sheet.write_with_format(row, column, share(work.success(number)), &centred().set_num_format("0%"))?;
            }
        }
        Ok(())
    }

    fn write_revision(&self, book: &mut Workbook) -> Result<(), XlsxError> {
        let columns = [("pupil", NAME_WIDTH), ("progress_weak_tasks", 24), ("progress_slips", SLIPS_WIDTH)];
        let titles = columns.map(|(label, width)| (self.labels.get(label).to_owned(), width));
        let sheet = add_table(book, &self.name("progress_revision"), &titles)?.set_landscape();
        for (row, pupil) in (1..).zip(&self.class.pupils) {
            let slips: Vec<_> =
                pupil.recurring_slips().iter().map(|(slip, count)| format!("{slip} (×{count})")).collect();
            let cells = [pupil.name.clone(), Joined(&pupil.weak_tasks(), ", ").to_string(), slips.join("\n")];
            fit_row(sheet, row, [(cells[0].as_str(), NAME_WIDTH), (&cells[2], SLIPS_WIDTH)])?;
            sheet.write_row_with_format(
                row,
                0,
                cells.iter().map(|cell| cut_to_cell(cell)),
                &cell_format().set_text_wrap(),
            )?;
        }
        Ok(())
    }

    fn write_practice(&self, book: &mut Workbook) -> Result<(), XlsxError> {
        let mut reports = Vec::new();
        for pupil in &self.class.pupils {
            reports.extend(pupil.practice.iter().map(|(run, report)| (format!("{}\n{run}", pupil.name), report)));
        }
        practice::add_sheet(book, &self.name("practice"), &reports, self.labels)
    }

    /// A line for each of this many `tasks`. Its figures are on the sheet that `write_success` fills, with a row for
    /// each work and a column for each task.
    fn chart(&self, tasks: u16) -> Chart {
        const MARKERS: [ChartMarkerType; 3] =
            [ChartMarkerType::Circle, ChartMarkerType::Square, ChartMarkerType::Triangle];
        let figures = self.name("progress_class");
        let figures = figures.as_str();
        let works = self.class.works.len() as u32;
        let mut chart = Chart::new_line();
        for (column, marker) in (1..=tasks).zip(MARKERS.into_iter().cycle()) {
            // A cell is a sheet, a row and a column. A range has its last row and column after those.
            let line = chart.add_series().set_name((figures, 0, column)).set_categories((figures, 1, 0, works, 0));
            line.set_values((figures, 1, column, works, column))
                .set_marker(ChartMarker::new().set_type(marker).set_size(8));
        }
        chart.title().set_name(self.labels.get("success"));
        chart.y_axis().set_min(0).set_max(1).set_num_format("0%");
        chart.set_width(720).set_height(340);
        chart
    }
}
