//! What every sheet has above its table: the rules, a guide, the threshold and the titles of the answers.

use std::borrow::Cow;

use rust_xlsxwriter::{DataValidation, DataValidationRule, Format, FormatAlign, Worksheet, XlsxError};

use super::threshold::largest_threshold;
use crate::Result;
use crate::question::{Paper, Slot, Variant};
use crate::render::spreadsheet::{A4, cell_format, fit_row, head_format};
use crate::render::{Labels, Settings, brief};
use crate::rules::{Joined, Memory};

// The rows above the table. Rows and columns count from 0.
const RULES_ROW: u32 = 1;
const GUIDE_ROW: u32 = 2;
const THRESHOLD_ROW: u32 = 3;
pub const ANSWERS_ROW: u32 = 4;
pub const HEADER_ROW: u32 = 5;
/// The threshold's value stands in this column, between its title and a note.
const THRESHOLD_COLUMN: u16 = 1;
/// The address of the threshold's value: `THRESHOLD_COLUMN` in the row `THRESHOLD_ROW`.
pub const THRESHOLD_CELL: &str = "$B$4";
/// The first column has the row's name, and the second its group.
pub const GROUP_COLUMN: u16 = 1;
/// The columns of the questions come next.
pub const FIRST_QUESTION_COLUMN: u16 = 2;
/// The width of a column, in digits.
pub const WIDTH: u16 = 13;
/// How many columns the rules and the guide spread over.
const TEXT_COLUMNS: u16 = 9;
const EDITABLE_COLOUR: u32 = 0xFFF2A8;

/// The part of a variant's sheet that is the same however the variant is solved.
pub struct Frame<'a> {
    pub variant: &'a Variant,
    pub labels: Cow<'a, Labels>,
    /// The title of the sheet.
    name: String,
    /// The rules in a line or two of words.
    rules: String,
}

impl<'a> Frame<'a> {
    pub fn of(variant: &'a Variant, settings: &'a Settings) -> Result<Self> {
        let labels = settings.templates.labels.with_cast(&variant.cast);
        let name = settings.caption(variant.label());
        Ok(Self { variant, labels, name, rules: brief(variant, settings)? })
    }

    /// Whose turn it is and what is barred, where that matters.
    pub fn describe_memory(&self, memory: Memory) -> String {
        let rules = &self.variant.rules;
        // An entry that belongs to the other player isn't allowed either, but it isn't listed as barred.
        let is_barred = |entry: &usize| memory.unbarred().allows(rules, *entry) && !memory.allows(rules, *entry);
        let barred: Vec<usize> = (0..rules.moves.len()).filter(is_barred).map(|entry| entry + 1).collect();
        let mut parts = Vec::new();
        if rules.is_partisan() {
            parts.push(self.labels.fill("spreadsheet_turn", &[("player", &self.labels.player(memory.mover()))]));
        }
        if !barred.is_empty() {
            parts.push(self.labels.fill("spreadsheet_barred", &[("moves", &Joined(&barred, ", "))]));
        }
        parts.join(", ")
    }

    /// Names the sheet, and writes its title, the rules and the guide.
    pub fn write_top(&self, sheet: &mut Worksheet, guide: &str) -> Result<(), XlsxError> {
        // A caption that a teacher has edited may not be valid as a sheet's name. Then the variant's number serves.
        if sheet.set_name(&self.name).is_err() {
            sheet.set_name(self.variant.label().to_string())?;
        }
        // The sheet prints one page wide, and as long as it needs.
        sheet.set_formula_result_default("").set_paper_size(A4).set_landscape().set_print_fit_to_pages(1, 0);
        sheet.set_column_range_width(0, TEXT_COLUMNS + 5, WIDTH)?;
        sheet.write_string_with_format(0, 0, &self.name, &Format::new().set_bold().set_font_size(14))?;
        let wrapped = Format::new().set_text_wrap().set_align(FormatAlign::Top);
        for (row, text) in [(RULES_ROW, self.rules.as_str()), (GUIDE_ROW, guide)] {
            sheet.merge_range(row, 0, row, TEXT_COLUMNS - 1, text, &wrapped)?;
            fit_row(sheet, row, [(text, TEXT_COLUMNS * WIDTH)])?;
        }
        Ok(())
    }

    /// Writes the titles of the questions' columns, and the threshold if there is one to change.
    pub fn write_head(&self, sheet: &mut Worksheet, threshold: Option<i64>) -> Result<(), XlsxError> {
        let slots = Slot::all(std::slice::from_ref(self.variant));
        sheet.write_string_with_format(
            ANSWERS_ROW,
            FIRST_QUESTION_COLUMN - 1,
            self.labels.get("answer"),
            &head_format(),
        )?;
        let paper = Paper::all(std::slice::from_ref(self.variant))[0];
        for slot in &slots {
            let Some((_, index)) = slot.question_in(paper) else { continue };
            let title = self.labels.slot(slot, &slots);
            sheet.write_string_with_format(HEADER_ROW, FIRST_QUESTION_COLUMN + index as u16, title, &head_format())?;
        }
        // Where the turn or the barred moves matter, a column's title may name them too, and needs more lines.
        sheet.set_row_height(HEADER_ROW, if self.variant.rules.has_state() { 76 } else { 48 })?;
        match threshold {
            Some(threshold) => self.write_threshold(sheet, threshold),
            None => Ok(()),
        }
    }

    fn write_threshold(&self, sheet: &mut Worksheet, threshold: i64) -> Result<(), XlsxError> {
        let Ok(most) = i32::try_from(largest_threshold(threshold)) else { return Ok(()) };
        let note = self.labels.fill("spreadsheet_threshold_note", &[("most", &most)]);
        let allowed = DataValidation::new().allow_whole_number(DataValidationRule::Between(1, most));
        let editable = cell_format().set_bold().set_background_color(EDITABLE_COLOUR).set_align(FormatAlign::Center);
        sheet.write_string_with_format(THRESHOLD_ROW, 0, self.labels.get("spreadsheet_threshold"), &head_format())?;
        sheet.write_number_with_format(THRESHOLD_ROW, THRESHOLD_COLUMN, threshold as f64, &editable)?;
        sheet.write_string(THRESHOLD_ROW, THRESHOLD_COLUMN + 1, note)?;
        sheet.add_data_validation(THRESHOLD_ROW, THRESHOLD_COLUMN, THRESHOLD_ROW, THRESHOLD_COLUMN, &allowed)?;
        Ok(())
    }
}
