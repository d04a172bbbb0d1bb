//! The journal: points, marks, the class's success on each task, and likely slips.

use rust_xlsxwriter::{Chart, FormatAlign, Worksheet, XlsxError};

use super::entry::ABSENT;
use super::table::Moment;
use super::work::{Work, WorkStatus};
use crate::Result;
use crate::message::Language;
use crate::message::abridged;
use crate::render::Labels;
use crate::render::spreadsheet::{cell_format, fit_row, workbook};

/// The pupil and the variant come before the tasks; the total, the mark and the remarks after them.
pub(super) const FIRST_TASK_COLUMN: u16 = 2;
pub(super) const NAME_WIDTH: u16 = 36;
const REMARKS_WIDTH: u16 = 60;

impl Work {
    /// What goes into an electronic journal.
    pub fn mark_text(&self) -> String {
        let unmarked = if self.is_absent() { ABSENT } else { "" };
        self.mark.map_or(unmarked.to_owned(), |mark| mark.to_string())
    }

    fn remarks(&self, labels: &Labels) -> String {
        let status = match self.status {
            WorkStatus::Marked => None,
            WorkStatus::Blank => Some("status_blank"),
            WorkStatus::Missing if self.is_absent() => Some("status_absent"),
            WorkStatus::Missing => Some("status_missing"),
            WorkStatus::Unknown => Some("status_unknown"),
            WorkStatus::Doubled => Some("status_doubled"),
            WorkStatus::Unclear => Some("status_unclear"),
        };
        let status = status.map(|key| labels.fill(key, &[("row", &abridged(self.rows.iter().map(usize::to_string)))]));
        let cause = self.cause.iter().filter(|_| self.needs_attention()).map(|cause| cause.text(Language::Ru));
        let slips = self.tasks.iter().filter(|mark| !mark.slips.is_empty());
        let slips = slips.map(|mark| format!("{}: {}", mark.task, mark.slips.join("; ")));
        status.into_iter().chain(cause).chain(slips).collect::<Vec<_>>().join("\n")
    }
}

/// As much of what a pupil sent as a cell can hold.
pub(super) fn fitted(text: &str) -> &str {
    &text[..text.floor_char_boundary(32_000)]
}

pub(super) fn share((part, whole): (u32, u32)) -> Option<f64> {
    (whole > 0).then(|| f64::from(part) / f64::from(whole))
}

pub fn journal(works: &[Work], tasks: &[u32], date: Moment, labels: &Labels) -> Result<Vec<u8>> {
    let title = |key, width| (labels.get(key).to_owned(), width);
    let per_task = |key: &str, task: &u32| (labels.fill(key, &[("task", task)]), 10);
    let mut titles = vec![title("pupil", NAME_WIDTH), title("variant", 9)];
    titles.extend(tasks.iter().map(|task| per_task("task", task)));
    titles.extend([title("total", 9), title("mark", 10), title("remarks", REMARKS_WIDTH)]);
    titles.extend(tasks.iter().flat_map(|task| [per_task("given", task), per_task("key", task)]));
    workbook(labels.get("journal"), &titles, |sheet| {
        sheet.set_landscape();
        (1..).zip(works).try_for_each(|(row, work)| write_work(sheet, row, work, tasks, labels))?;
        write_totals(sheet, works, tasks, date, labels)
    })
}

fn write_work(sheet: &mut Worksheet, row: u32, work: &Work, tasks: &[u32], labels: &Labels) -> Result<(), XlsxError> {
    let (text, centred) = (cell_format().set_text_wrap(), cell_format().set_align(FormatAlign::Center));
    let total = FIRST_TASK_COLUMN + tasks.len() as u16;
    sheet.write_with_format(row, 0, work.pupil.as_deref().map(fitted), &text)?;
    sheet.write_with_format(row, 1, work.variant, &centred)?;
    for (offset, task) in (0..).zip(tasks) {
        let (mark, column) = (work.task(*task), FIRST_TASK_COLUMN + offset);
        match mark.map(|mark| mark.score) {
            Some(0) => sheet.write_with_format(row, column, 0, &centred.clone().set_background_color(0xF8D7D7))?,
            None if work.held.contains(task) => {
                sheet.write_with_format(row, column, "?", &centred.clone().set_background_color(0xFFF0B8))?
            }
            score => sheet.write_with_format(row, column, score, &centred)?,
        };
        sheet.write_with_format(row, total + 3 + 2 * offset, mark.map(|mark| fitted(&mark.given)), &centred)?;
        sheet.write_with_format(row, total + 4 + 2 * offset, mark.map(|mark| &mark.key), &centred)?;
    }
    let bold = centred.clone().set_bold();
    sheet.write_with_format(row, total, work.score, &centred)?;
    match work.mark {
        Some(mark) => sheet.write_with_format(row, total + 1, mark, &bold)?,
        None => sheet.write_with_format(row, total + 1, work.mark_text(), &bold)?,
    };
    let remarks = work.remarks(labels);
    fit_row(sheet, row, [(work.pupil.as_deref().unwrap_or_default(), NAME_WIDTH), (&remarks, REMARKS_WIDTH)])?;
    sheet.write_with_format(row, total + 2, fitted(&remarks), &text).map(drop)
}

fn write_totals(
    sheet: &mut Worksheet,
    works: &[Work],
    tasks: &[u32],
    date: Moment,
    labels: &Labels,
) -> Result<(), XlsxError> {
    let (row, total) = (works.len() as u32 + 2, FIRST_TASK_COLUMN + tasks.len() as u16);
    let (caption, bold) = (cell_format().set_bold(), cell_format().set_bold().set_align(FormatAlign::Center));
    for (row, key) in (row..).zip(["success", "average", "date"]) {
        sheet.write_with_format(row, 0, labels.get(key), &caption)?;
    }
    for (column, task) in (FIRST_TASK_COLUMN..).zip(tasks) {
        sheet.write_with_format(row, column, share(Work::success(works, *task)), &bold.clone().set_num_format("0%"))?;
    }
    let marked = Vec::from_iter(works.iter().filter_map(|work| work.score.zip(work.mark)));
    let sums = [marked.iter().map(|(score, _)| score).sum(), marked.iter().map(|(_, mark)| u32::from(*mark)).sum()];
    for (column, sum) in (total..).zip(sums) {
        sheet.write_with_format(
            row + 1,
            column,
            share((sum, marked.len() as u32)),
            &bold.clone().set_num_format("0.00"),
        )?;
    }
    sheet.merge_range(row + 2, 1, row + 2, 2, &date.date().to_string(), &bold)?;

    let (name, mut chart) = (sheet.name(), Chart::new_column());
    let tasks_in = |row| (name.as_str(), row, FIRST_TASK_COLUMN, row, total - 1);
    let bars = chart.add_series().set_categories(tasks_in(0)).set_values(tasks_in(row));
    bars.set_data_label(rust_xlsxwriter::ChartDataLabel::new().show_value().set_num_format("0%"));
    chart.title().set_name(labels.get("success"));
    chart.y_axis().set_min(0).set_max(1).set_num_format("0%");
    chart.legend().set_hidden();
    sheet.insert_chart(row + 4, 0, &chart).map(drop)
}
