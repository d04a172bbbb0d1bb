//! The journal: marks, totals, the class's success on each task, and likely slips.

use rust_xlsxwriter::FormatAlign;

use super::abridged;
use super::marking::{TaskMark, Work, WorkStatus};
use crate::Result;
use crate::render::Labels;
use crate::render::spreadsheet::{cell_format, workbook};

impl Work {
    fn mark(&self, task: u32) -> Option<&TaskMark> {
        self.tasks.iter().find(|mark| mark.task == task)
    }

    /// How many of those who handed in work got the task right, and how many were set it.
    pub fn success(works: &[Work], task: u32) -> (u32, u32) {
        let marks = works.iter().filter(|work| work.status == WorkStatus::Marked).filter_map(|work| work.mark(task));
        marks.fold((0, 0), |(right, all), mark| (right + mark.score, all + 1))
    }

    fn remarks(&self, labels: &Labels) -> String {
        let status = match self.status {
            WorkStatus::Marked => None,
            WorkStatus::Blank => Some("status_blank"),
            WorkStatus::Missing => Some("status_missing"),
            WorkStatus::Unknown => Some("status_unknown"),
            WorkStatus::Doubled => Some("status_doubled"),
            WorkStatus::Unclear => Some("status_unclear"),
        };
        let status = status.map(|key| labels.fill(key, &[("row", &abridged(self.rows.iter().map(usize::to_string)))]));
        let slips = self
            .tasks
            .iter()
            .filter(|mark| !mark.slips.is_empty())
            .map(|mark| format!("{}: {}", mark.task, mark.slips.join("; ")));
        status.into_iter().chain(slips).collect::<Vec<_>>().join("\n")
    }
}

/// As much of what a pupil sent as a cell can hold.
fn fitted(text: &str) -> &str {
    &text[..text.floor_char_boundary(32_000)]
}

pub fn journal(works: &[Work], tasks: &[u32], labels: &Labels) -> Result<Vec<u8>> {
    let title = |key, width| (labels.get(key).to_owned(), width);
    let per_task = |key: &str, task: &u32| (labels.fill(key, &[("task", task)]), 10);
    let mut titles = vec![title("pupil", 34), title("variant", 9)];
    titles.extend(tasks.iter().map(|task| per_task("task", task)));
    titles.extend([title("total", 9), title("remarks", 60)]);
    titles.extend(tasks.iter().flat_map(|task| [per_task("given", task), per_task("key", task)]));
    let total_column = 2 + tasks.len() as u16;
    let (text, centred) = (cell_format().set_text_wrap(), cell_format().set_align(FormatAlign::Center));
    let (wrong, bold) = (centred.clone().set_background_color(0xF8D7D7), centred.clone().set_bold());

    workbook(labels.get("journal"), &titles, |sheet| {
        sheet.set_landscape();
        for (row, work) in (1..).zip(works) {
            sheet.write_with_format(row, 0, work.pupil.as_deref().map(fitted), &text)?.write_with_format(
                row,
                1,
                work.variant,
                &centred,
            )?;
            for (offset, mark) in (0..).zip(tasks.iter().map(|task| work.mark(*task))) {
                let score = mark.map(|mark| mark.score);
                sheet.write_with_format(row, 2 + offset, score, if score == Some(0) { &wrong } else { &centred })?;
                sheet.write_with_format(
                    row,
                    total_column + 2 + 2 * offset,
                    mark.map(|mark| fitted(&mark.given)),
                    &centred,
                )?;
                sheet.write_with_format(row, total_column + 3 + 2 * offset, mark.map(|mark| &mark.key), &centred)?;
            }
            sheet.write_with_format(row, total_column, work.score, &bold)?;
            sheet.write_with_format(row, total_column + 1, work.remarks(labels), &text)?;
        }
        let (row, caption) = (works.len() as u32 + 2, cell_format().set_bold());
        let share = |(part, whole): (u32, u32)| (whole > 0).then(|| f64::from(part) / f64::from(whole));
        sheet.write_with_format(row, 0, labels.get("success"), &caption)?;
        for (column, task) in (2..).zip(tasks) {
            sheet.write_with_format(
                row,
                column,
                share(Work::success(works, *task)),
                &bold.clone().set_num_format("0%"),
            )?;
        }
        let scores = works.iter().filter(|work| work.status == WorkStatus::Marked).filter_map(|work| work.score);
        let average = share(scores.fold((0, 0), |(sum, count), score| (sum + score, count + 1)));
        sheet.write_with_format(row + 1, 0, labels.get("average"), &caption)?;
        sheet.write_with_format(row + 1, total_column, average, &bold.clone().set_num_format("0.00")).map(drop)
    })
}
