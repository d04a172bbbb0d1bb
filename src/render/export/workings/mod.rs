//! The workbook that solves each variant in live formulas, as pupils do in the exam.
//!
//! A variant's sheet is of one of three kinds, which `Method` lists. `positions` makes the sheet with a row for each
//! position. For a row for each S, `plan` and `columns` make the formulas, and `sheet` gives them addresses and writes
//! them; `exam` has simpler formulas for the exam's own forms. `frame` writes the top of every kind.

mod columns;
mod exam;
mod formula;
mod frame;
mod plan;
mod positions;
mod sheet;
mod threshold;

use rayon::prelude::*;
use rust_xlsxwriter::{Worksheet, XlsxError};

use super::Job;
use super::volumes::volume_name;
use crate::Result;
use crate::host::{Sink, Stage};
use crate::message::{Message, abridged};
use crate::question::Variant;
use crate::render::spreadsheet::book;
use exam::ExamSheet;
use frame::{Frame, HEADER_ROW};
use positions::Positions;
use sheet::Workings;

/// A workbook is built whole in memory, so a long run is cut into several.
const SHEETS_IN_VOLUME: usize = 40;
/// The value given for the unknown K, which no start of a sheet by S has.
const UNUSED_K: i64 = 0;
/// The value given for the variable of a `for`, which only moves have, when an ending is put in terms of the piles.
const UNUSED_EACH: i64 = 0;

/// How a variant's sheet solves it.
enum Method {
    /// A block of columns for each group, as a pupil would build it.
    AsInExam(Workings, ExamSheet),
    /// A row for each S.
    ByUnknown(Workings),
    /// A row for each position.
    ByPosition(Positions),
}

impl Method {
    /// `None` if no kind of sheet can hold the game.
    fn of(variant: &Variant) -> Option<Self> {
        if let Some(positions) = Positions::of(variant) {
            return Some(Self::ByPosition(positions));
        }
        let workings = Workings::of(variant)?;
        Some(match ExamSheet::of(variant, &workings.plan) {
            Some(exam) => Self::AsInExam(workings, exam),
            None => Self::ByUnknown(workings),
        })
    }
}

fn write_sheet(frame: &Frame, method: Option<&Method>, sheet: &mut Worksheet) -> Result<(), XlsxError> {
    match method {
        None => frame.write_top(sheet, frame.labels.get("spreadsheet_unsolved")),
        Some(Method::AsInExam(workings, exam)) => {
            // No rows are frozen here, since this guide is too long to stay in sight while the table scrolls.
            frame.write_top(sheet, &exam.guide(frame))?;
            frame.write_head(sheet, workings.plan.threshold)?;
            // Each title here takes one line, so the row is made lower than `write_head` has left it.
            sheet.set_row_height(HEADER_ROW, 20)?;
            exam.write(frame, workings, sheet)
        }
        Some(Method::ByUnknown(workings)) => {
            let guide = if workings.plan.looks_up_rows { "spreadsheet_guide" } else { "spreadsheet_row_guide" };
            frame.write_top(sheet, frame.labels.get(guide))?;
            sheet.set_freeze_panes(HEADER_ROW + 1, 0)?;
            frame.write_head(sheet, workings.plan.threshold)?;
            workings.write(frame, sheet)
        }
        Some(Method::ByPosition(positions)) => {
            frame.write_top(sheet, frame.labels.get("spreadsheet_position_guide"))?;
            sheet.set_freeze_panes(HEADER_ROW + 1, 0)?;
            frame.write_head(sheet, positions.threshold)?;
            positions.write(frame, sheet)
        }
    }
}

pub fn write(job: &Job, files: &mut dyn Sink) -> Result<()> {
    let variants = job.distinct_variants();
    let mut unsolved = Vec::new();
    for (volume, batch) in variants.chunks(SHEETS_IN_VOLUME).enumerate() {
        job.monitor.progress(Stage::Writing, volume * SHEETS_IN_VOLUME, variants.len())?;
        let sheets = batch.par_iter().map(|variant| Ok((Frame::of(variant, job.settings)?, Method::of(variant))));
        let sheets: Vec<_> = sheets.collect::<Result<_>>()?;
        for (frame, method) in &sheets {
            if method.is_none() {
                unsolved.push(frame.variant.number());
            }
        }
        let bytes = book(|book| {
            for (frame, method) in &sheets {
                write_sheet(frame, method.as_ref(), book.add_worksheet())?;
            }
            Ok(())
        })?;
        files.write(&volume_name("spreadsheet", volume + 1, "xlsx"), &bytes)?;
    }
    if !unsolved.is_empty() {
        job.monitor.note(Message::NoSpreadsheet { variants: abridged(unsolved.iter().map(u32::to_string)) });
    }
    Ok(())
}
