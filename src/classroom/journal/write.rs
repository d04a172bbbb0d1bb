//! Writes the journal: points, marks, the class's success on each task, and likely slips.

use rust_xlsxwriter::{Chart, FormatAlign, Worksheet, XlsxError};

use super::{HELD, HIDDEN_SHEET, Heading, Written};
use crate::Result;
use crate::classroom::practice::{self, Practice};
use crate::classroom::table::Day;
use crate::classroom::work::{Work, WorkStatus};
use crate::classroom::workbooks::{NAME_WIDTH, WRONG_COLOUR, cut_to_cell, share, write_mark};
use crate::question::Task;
use crate::render::Labels;
use crate::render::spreadsheet::{add_table, book, cell_format, fit_row};

/// The pupil and the variant come before the tasks; the total, the mark and the remarks after them.
const FIRST_TASK_COLUMN: u16 = 2;
const REMARKS_WIDTH: u16 = 60;
/// The background of a task that is held back, or took too long.
const ATTENTION_COLOUR: u32 = 0xFFF0B8;

/// The minutes that FIPI's specification of the exam allows for a task.
fn exam_minutes(task: Task) -> Option<u32> {
    match task.number {
        19 => Some(6),
        20 => Some(8),
        21 => Some(11),
        _ => None,
    }
}

fn minutes_title(task: Task, labels: &Labels) -> String {
    match exam_minutes(task) {
        Some(minutes) => labels.fill("minutes_with_norm", &[("task", &task), ("minutes", &minutes)]),
        None => labels.fill("minutes", &[("task", &task)]),
    }
}

/// Each report of `practice` comes with its pupil's name.
pub fn write_journal(
    works: &[Work],
    tasks: &[Task],
    practice: &[(String, &Practice)],
    heading: &Heading,
    labels: &Labels,
) -> Result<Vec<u8>> {
    // Each title goes with the width of its column.
    let title = |key, width| (labels.get(key).to_owned(), width);
    let per_task = |key: &str, task: &Task| (labels.fill(key, &[("task", task)]), 10);
    let mut titles = vec![title("pupil", NAME_WIDTH), title("variant", 9)];
    titles.extend(tasks.iter().map(|task| (labels.task(*task), 10)));
    titles.extend([title("total", 9), title("mark", 10), title("remarks", REMARKS_WIDTH)]);
    titles.extend(tasks.iter().flat_map(|task| [per_task("given", task), per_task("key", task)]));
    let first_minutes_column = titles.len() as u16;
    let timed_tasks = if works.iter().any(|work| !work.seconds.is_empty()) { tasks } else { &[] };
    titles.extend(timed_tasks.iter().map(|task| (minutes_title(*task, labels), 13)));
    let written: Vec<Written> = works.iter().map(|work| Written::of(work, labels)).collect();
    book(|book| {
        let sheet = add_table(book, labels.get("journal"), &titles)?.set_landscape();
        for (row, (work, written)) in (1..).zip(works.iter().zip(&written)) {
            write_work(sheet, row, work, written, tasks)?;
        }
        write_totals(sheet, works, tasks, heading.date, labels)?;
        for (column, task) in (first_minutes_column..).zip(timed_tasks) {
            write_minutes(sheet, column, works, *task)?;
        }
        practice::add_sheet(book, labels.get("practice"), practice, labels)?;

        let hidden = book.add_worksheet().set_name(HIDDEN_SHEET)?.set_hidden(true);
        // Each row has a second cell, since a sheet of one column is taken for pasted CSV and split.
        hidden.write_row(0, 0, [&serde_json::json!(heading).to_string(), "run"])?;
        for (row, written) in (1..).zip(&written) {
            hidden
                .write_string(row, 0, cut_to_cell(&serde_json::json!(written).to_string()))?
                .write_string(row, 1, "work")?;
        }
        Ok(())
    })
}

fn write_work(
    sheet: &mut Worksheet,
    row: u32,
    work: &Work,
    written: &Written,
    tasks: &[Task],
) -> Result<(), XlsxError> {
    let text = cell_format().set_text_wrap();
    let centred = cell_format().set_align(FormatAlign::Center);
    let total_column = FIRST_TASK_COLUMN + tasks.len() as u16;
    let mark_column = total_column + 1;
    let remarks_column = total_column + 2;
    sheet.write_with_format(row, 0, work.pupil.as_deref().map(cut_to_cell), &text)?;
    sheet.write_with_format(row, 1, work.variant, &centred)?;
    for (offset, task) in (0..).zip(tasks) {
        let mark = work.task(*task);
        let column = FIRST_TASK_COLUMN + offset;
        // After the remarks, each task has a column for the answer and one for the key.
        let given_column = remarks_column + 1 + 2 * offset;
        match mark.map(|mark| mark.score) {
            Some(0) => sheet.write_with_format(row, column, 0, &centred.clone().set_background_color(WRONG_COLOUR))?,
            None if work.held.contains(task) => {
                sheet.write_with_format(row, column, HELD, &centred.clone().set_background_color(ATTENTION_COLOUR))?
            }
            score => sheet.write_with_format(row, column, score, &centred)?,
        };
        sheet.write_with_format(row, given_column, mark.map(|mark| cut_to_cell(&mark.given)), &centred)?;
        sheet.write_with_format(row, given_column + 1, mark.map(|mark| &mark.key), &centred)?;
    }
    sheet.write_with_format(row, total_column, work.score, &centred)?;
    write_mark(sheet, row, mark_column, &work.mark_text, &centred.set_bold())?;
    let remarks = format!("{}\n{}", written.notes, written.remark);
    fit_row(sheet, row, [(written.name.as_str(), NAME_WIDTH), (remarks.trim(), REMARKS_WIDTH)])?;
    sheet.write_with_format(row, remarks_column, cut_to_cell(remarks.trim()), &text).map(drop)
}

/// One task's column. A time that is longer than the exam allows is coloured.
fn write_minutes(sheet: &mut Worksheet, column: u16, works: &[Work], task: Task) -> Result<(), XlsxError> {
    let plain = cell_format().set_align(FormatAlign::Center).set_num_format("0.0");
    let slow = plain.clone().set_background_color(ATTENTION_COLOUR);
    for (row, work) in (1..).zip(works) {
        let minutes = work.minutes(task);
        let is_slow = minutes.zip(exam_minutes(task)).is_some_and(|(spent, allowed)| spent > f64::from(allowed));
        sheet.write_with_format(row, column, minutes, if is_slow { &slow } else { &plain })?;
    }
    Ok(())
}

/// Below the works: a row each for the success on the tasks, the averages and the date, and then a chart.
fn write_totals(
    sheet: &mut Worksheet,
    works: &[Work],
    tasks: &[Task],
    date: Day,
    labels: &Labels,
) -> Result<(), XlsxError> {
    // The titles, the works and one empty row come first.
    let success_row = works.len() as u32 + 2;
    let average_row = success_row + 1;
    let date_row = success_row + 2;
    let chart_row = success_row + 4;
    let total_column = FIRST_TASK_COLUMN + tasks.len() as u16;
    let caption = cell_format().set_bold();
    let bold = cell_format().set_bold().set_align(FormatAlign::Center);
    for (row, key) in (success_row..).zip(["success", "average", "date"]) {
        sheet.write_with_format(row, 0, labels.get(key), &caption)?;
    }
    for (column, task) in (FIRST_TASK_COLUMN..).zip(tasks) {
        sheet.write_with_format(
            success_row,
            column,
            share(Work::success(works, *task)),
            &bold.clone().set_num_format("0%"),
        )?;
    }
    let marked = works.iter().filter(|work| work.status == WorkStatus::Marked);
    let marked: Vec<_> = marked.filter_map(|work| work.score.zip(work.mark)).collect();
    let sum_of_scores: u32 = marked.iter().map(|(score, _)| score).sum();
    let sum_of_marks: u32 = marked.iter().map(|(_, mark)| u32::from(*mark)).sum();
    for (column, sum) in (total_column..).zip([sum_of_scores, sum_of_marks]) {
        let average = share((sum, marked.len() as u32));
        sheet.write_with_format(average_row, column, average, &bold.clone().set_num_format("0.00"))?;
    }
    sheet.merge_range(date_row, 1, date_row, 2, &date.to_string(), &bold)?;

    let name = sheet.name();
    let mut chart = Chart::new_column();
    let tasks_in = |row| (name.as_str(), row, FIRST_TASK_COLUMN, row, total_column - 1);
    let bars = chart.add_series().set_categories(tasks_in(0)).set_values(tasks_in(success_row));
    bars.set_data_label(rust_xlsxwriter::ChartDataLabel::new().show_value().set_num_format("0%"));
    chart.title().set_name(labels.get("success"));
    chart.y_axis().set_min(0).set_max(1).set_num_format("0%");
    chart.legend().set_hidden();
    sheet.insert_chart(chart_row, 0, &chart).map(drop)
}
