//! The workbook that solves each variant in live formulas, as pupils do in the exam.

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
use frame::Frame;
use positions::Positions;
use sheet::Workings;

/// A workbook is built whole in memory.
const SHEETS_IN_VOLUME: usize = 40;

enum Method {
    ByUnknown(Workings),
    ByPosition(Positions),
}

impl Method {
    fn of(variant: &Variant) -> Option<Self> {
        Positions::of(variant).map(Self::ByPosition).or_else(|| Workings::of(variant).map(Self::ByUnknown))
    }
}

fn write_sheet(frame: &Frame, method: Option<&Method>, sheet: &mut Worksheet) -> Result<(), XlsxError> {
    match method {
        None => frame.write_top(sheet, "spreadsheet_unsolved"),
        Some(Method::ByUnknown(workings)) => {
            frame.write_top(
                sheet,
                if workings.plan.looks_up_rows { "spreadsheet_guide" } else { "spreadsheet_row_guide" },
            )?;
            frame.write_head(sheet, workings.plan.threshold)?;
            workings.write(frame, sheet)
        }
        Some(Method::ByPosition(positions)) => {
            frame.write_top(sheet, "spreadsheet_position_guide")?;
            frame.write_head(sheet, positions.threshold)?;
            positions.write(frame, sheet)
        }
    }
}

pub fn write(job: &Job, files: &mut dyn Sink) -> Result<()> {
    let (variants, mut unsolved) = (job.different(), Vec::new());
    for (volume, batch) in variants.chunks(SHEETS_IN_VOLUME).enumerate() {
        job.monitor.progress(Stage::Writing, volume * SHEETS_IN_VOLUME, variants.len())?;
        let sheets = batch.par_iter().map(|variant| Ok((Frame::of(variant, job.settings)?, Method::of(variant))));
        let sheets: Vec<_> = sheets.collect::<Result<_>>()?;
        unsolved.extend(sheets.iter().filter(|(_, method)| method.is_none()).map(|(frame, _)| frame.variant.number()));
        let bytes = book(|book| {
            sheets.iter().try_for_each(|(frame, method)| write_sheet(frame, method.as_ref(), book.add_worksheet()))
        })?;
        files.write(&volume_name("spreadsheet", volume + 1, "xlsx"), &bytes)?;
    }
    if !unsolved.is_empty() {
        job.monitor.note(Message::NoSpreadsheet { variants: abridged(unsolved.iter().map(u32::to_string)) });
    }
    Ok(())
}
