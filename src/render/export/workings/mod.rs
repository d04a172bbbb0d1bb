//! The workbook that solves each variant in live formulas, as pupils do in the exam.

mod plan;
mod sheet;

use rayon::prelude::*;

use super::Job;
use crate::Result;
use crate::host::{Sink, Stage};
use crate::message::Message;
use crate::render::spreadsheet::book;
use crate::rules::Joined;
use sheet::Sheet;

/// A workbook is built whole in memory.
const SHEETS_IN_VOLUME: usize = 40;
const MOST_NAMED: usize = 10;

pub fn write(job: &Job, files: &mut dyn Sink) -> Result<()> {
    let (variants, settings, mut unsolved) = (job.different(), job.settings, Vec::new());
    for (volume, batch) in variants.chunks(SHEETS_IN_VOLUME).enumerate() {
        job.monitor.progress(Stage::Writing, volume * SHEETS_IN_VOLUME, variants.len())?;
        let sheets: Vec<Sheet> = batch.par_iter().map(|variant| Sheet::of(variant, settings)).collect::<Result<_>>()?;
        unsolved.extend(sheets.iter().filter(|sheet| !sheet.is_solved()).map(|sheet| sheet.variant.number()));
        let bytes = book(|book| sheets.iter().try_for_each(|sheet| sheet.write(book.add_worksheet())))?;
        let number = if volume > 0 { format!("-{}", volume + 1) } else { String::new() };
        files.write(&format!("spreadsheet{number}.xlsx"), &bytes)?;
    }
    if !unsolved.is_empty() {
        let named = Joined(&unsolved[..unsolved.len().min(MOST_NAMED)], ", ").to_string();
        let variants = named + if unsolved.len() > MOST_NAMED { ", …" } else { "" };
        job.monitor.note(Message::NoSpreadsheet { variants });
    }
    Ok(())
}
