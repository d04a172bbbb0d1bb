//! Joins the journals of several tests into one workbook: pupils by date and task.

use std::collections::{BTreeMap, BTreeSet};

use rust_xlsxwriter::{Chart, ChartMarker, ChartMarkerType, FormatAlign, Workbook, Worksheet, XlsxError};

use super::entry::ABSENT;
use super::journal::{FIRST_TASK_COLUMN, NAME_WIDTH, fitted, share};
use super::names::{Lookup, Name, Register};
use super::scale::Scale;
use super::table::{self, Moment, TableRow};
use crate::host::Input;
use crate::message::Message;
use crate::render::Labels;
use crate::render::spreadsheet::{book, cell_format, fit_row, head_format};
use crate::{Error, Result};

/// What a journal says. The teacher's own corrections in it count.
pub struct MarkedTest {
    name: String,
    date: Moment,
    tasks: Vec<u32>,
    results: Vec<PupilsResult>,
}

struct PupilsResult {
    pupil: String,
    points: BTreeMap<u32, u32>,
    mark: String,
}

impl MarkedTest {
    /// `date` is for a journal that states none, as those of the first release don't.
    pub fn read(name: &str, journal: &Input, date: Moment) -> Result<Self> {
        let refuse = |cause| Error::input(cause).in_file(&journal.name);
        let rows = table::read(journal)?.swap_remove(0).rows;
        let number =
            |title: &String| title.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse::<u32>().ok());
        let first = usize::from(FIRST_TASK_COLUMN);
        let tasks = Vec::from_iter(rows[0].cells.iter().skip(first).map_while(number));
        let after_tasks = rows[0].cells.iter().skip(first + tasks.len());
        // The total, the mark if there is one, and the remarks stand before the answers themselves.
        let between = after_tasks.clone().take_while(|title| number(title).is_none()).count();
        if tasks.is_empty() || after_tasks.count() < between + 2 * tasks.len() {
            return Err(refuse(Message::NotAJournal));
        }
        let (total, usual) = (first + tasks.len(), Scale::new(None, 0)?);
        let result = |row: &TableRow| {
            let mut points = BTreeMap::new();
            let has_answers = (0..tasks.len()).any(|offset| !row.cell(total + between + 2 * offset).is_empty());
            for (task, cell) in tasks.iter().zip((first..).map(|place| row.cell(place))) {
                match cell {
                    "1" | "0" => points.insert(*task, u32::from(cell == "1")),
                    "" | "?" => None,
                    _ => {
                        return Err(refuse(Message::BadPoints {
                            row: row.number,
                            cell: cell.chars().take(40).collect(),
                        }));
                    }
                };
            }
            if !has_answers && points.values().all(|points| *points == 0) {
                points.clear();
            }
            let mark = match (between, points.len()) {
                (3.., _) => row.cell(total + 1).to_owned(),
                (_, 0) => String::new(),
                (_, count) => usual.mark(points.values().sum(), count as u32).to_string(),
            };
            Ok(PupilsResult { pupil: row.cell(0).to_owned(), points, mark })
        };
        let stated = rows.iter().skip(1).find_map(|row| Moment::parse(row.cell(1)));
        let pupils = rows[1..].iter().filter(|row| !row.cell(0).is_empty() && row.cell(1).parse::<u32>().is_ok());
        let results: Vec<_> = pupils.map(result).collect::<Result<_>>()?;
        if results.is_empty() {
            return Err(refuse(Message::JournalWithoutNames));
        }
        Ok(Self { name: name.to_owned(), date: stated.unwrap_or(date).date(), tasks, results })
    }

    fn success(&self, task: u32) -> (u32, u32) {
        tally(self.results.iter(), task)
    }
}

fn tally<'a>(results: impl Iterator<Item = &'a PupilsResult>, task: u32) -> (u32, u32) {
    results.filter_map(|result| result.points.get(&task)).fold((0, 0), |(right, all), points| (right + points, all + 1))
}

/// A line for each pupil, with their result in each test.
fn by_pupil(tests: &[MarkedTest]) -> Vec<Vec<Option<&PupilsResult>>> {
    let (mut register, mut lines) = (Register::default(), Vec::<Vec<Option<&PupilsResult>>>::new());
    for (index, test) in tests.iter().enumerate() {
        // The same names go first, so that a longer or a shorter form takes nobody's line.
        let names = Vec::from_iter(test.results.iter().map(|result| (Name::new(&result.pupil), result)));
        let (same, others): (Vec<_>, Vec<_>) =
            names.into_iter().partition(|(name, _)| matches!(register.find(name), Lookup::Same(_)));
        for (name, result) in same.into_iter().chain(others) {
            let known = register.find(&name).certain().filter(|line| lines[*line][index].is_none());
            let line = known.unwrap_or_else(|| {
                lines.push(vec![None; tests.len()]);
                register.add(name)
            });
            lines[line][index] = Some(result);
        }
    }
    lines
}

pub fn progress(mut tests: Vec<MarkedTest>, labels: &Labels) -> Result<Vec<u8>> {
    tests.sort_by_key(|test| test.date);
    let tasks = Vec::from_iter(BTreeSet::from_iter(tests.iter().flat_map(|test| test.tasks.iter().copied())));
    book(|book: &mut Workbook| {
        write_pupils(book.add_worksheet().set_name(labels.get("progress_pupils"))?, &tests, &tasks, labels)?;
        write_class(book.add_worksheet().set_name(labels.get("progress_class"))?, &tests, &tasks, labels)
    })
}

fn write_pupils(sheet: &mut Worksheet, tests: &[MarkedTest], tasks: &[u32], labels: &Labels) -> Result<(), XlsxError> {
    let (head, centred) = (head_format(), cell_format().set_align(FormatAlign::Center));
    let (wrong, bold) = (centred.clone().set_background_color(0xF8D7D7), centred.clone().set_bold());
    let (percent, lines) = (bold.clone().set_num_format("0%"), by_pupil(tests));
    let foot = lines.len() as u32 + 2;
    sheet
        .set_freeze_panes(2, 1)?
        .set_landscape()
        .set_paper_size(9)
        .set_print_fit_to_pages(1, 0)
        .set_row_height(0, 48)?;
    sheet.set_column_width(0, NAME_WIDTH)?.merge_range(0, 0, 1, 0, labels.get("pupil"), &head)?;
    sheet.write_with_format(foot, 0, labels.get("success"), &cell_format().set_bold())?;
    for (row, line) in (2..).zip(&lines) {
        let pupil = line.iter().flatten().next().map(|result| fitted(&result.pupil));
        fit_row(sheet, row, pupil.zip(Some(NAME_WIDTH)))?;
        sheet.write_with_format(row, 0, pupil, &cell_format().set_text_wrap())?;
    }
    let mut column = 1;
    for (index, test) in tests.iter().enumerate() {
        let title = format!("{}\n{}", test.date, fitted(&test.name));
        sheet.merge_range(0, column, 0, column + test.tasks.len() as u16, &title, &head)?;
        for task in &test.tasks {
            sheet.set_column_width(column, 6)?.write_with_format(1, column, *task, &head)?;
            for (row, line) in (2..).zip(&lines) {
                let points = line[index].and_then(|result| result.points.get(task)).copied();
                sheet.write_with_format(row, column, points, if points == Some(0) { &wrong } else { &centred })?;
            }
            sheet.write_with_format(foot, column, share(test.success(*task)), &percent)?;
            column += 1;
        }
        sheet.set_column_width(column, 10)?.write_with_format(1, column, labels.get("mark"), &head)?;
        for (row, line) in (2..).zip(&lines) {
            match line[index].map(|result| result.mark.as_str()) {
                Some(ABSENT) => sheet.write_with_format(row, column, ABSENT, &bold)?,
                mark => sheet.write_with_format(row, column, mark.and_then(|mark| mark.parse::<u8>().ok()), &bold)?,
            };
        }
        column += 1;
    }
    for (column, task) in (column..).zip(tasks) {
        let title = labels.fill("progress_total", &[("task", task)]);
        sheet.set_column_width(column, 12)?.merge_range(0, column, 1, column, &title, &head)?;
        for (row, line) in (2..).zip(&lines) {
            sheet.write_with_format(row, column, share(tally(line.iter().flatten().copied(), *task)), &percent)?;
        }
        sheet.write_with_format(
            foot,
            column,
            share(tally(tests.iter().flat_map(|test| &test.results), *task)),
            &percent,
        )?;
    }
    sheet.insert_chart(foot + 2, 0, &chart(tests.len() as u32, tasks.len() as u16, labels)).map(drop)
}

/// The chart's figures.
fn write_class(sheet: &mut Worksheet, tests: &[MarkedTest], tasks: &[u32], labels: &Labels) -> Result<(), XlsxError> {
    let percent = cell_format().set_align(FormatAlign::Center).set_num_format("0%");
    sheet.set_column_width(0, 40)?.write_with_format(0, 0, labels.get("success"), &head_format())?;
    for (row, test) in (1..).zip(tests) {
        sheet.write_with_format(row, 0, format!("{}, {}", test.date, fitted(&test.name)), &cell_format())?;
    }
    for (column, task) in (1..).zip(tasks) {
        sheet.set_column_width(column, 12)?.write_with_format(
            0,
            column,
            labels.fill("task", &[("task", task)]),
            &head_format(),
        )?;
        for (row, test) in (1..).zip(tests) {
            sheet.write_with_format(row, column, share(test.success(*task)), &percent)?;
        }
    }
    Ok(())
}

fn chart(tests: u32, tasks: u16, labels: &Labels) -> Chart {
    const MARKERS: [ChartMarkerType; 3] = [ChartMarkerType::Circle, ChartMarkerType::Square, ChartMarkerType::Triangle];
    let (mut chart, sheet) = (Chart::new_line(), labels.get("progress_class"));
    for (column, marker) in (1..=tasks).zip(MARKERS.into_iter().cycle()) {
        let line = chart.add_series().set_name((sheet, 0, column)).set_categories((sheet, 1, 0, tests, 0));
        line.set_values((sheet, 1, column, tests, column)).set_marker(ChartMarker::new().set_type(marker).set_size(8));
    }
    chart.title().set_name(labels.get("success"));
    chart.y_axis().set_min(0).set_max(1).set_num_format("0%");
    chart.set_width(720).set_height(340);
    chart
}
