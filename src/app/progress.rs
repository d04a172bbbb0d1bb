//! Join marked runs into one workbook.

use crate::Result;
use crate::classroom::{self, MarkedTest, Moment};
use crate::host::Input;
use crate::render::{TemplateFolder, Templates};

pub const PROGRESS_FILE: &str = "progress.xlsx";

pub struct Journal {
    /// What its test goes by.
    pub name: String,
    pub file: Input,
    /// For a journal that states no date.
    pub date: Moment,
}

pub fn progress(journals: &[Journal], templates: Option<&TemplateFolder>) -> Result<Vec<u8>> {
    let tests = journals.iter().map(|journal| MarkedTest::read(&journal.name, &journal.file, journal.date));
    classroom::progress(tests.collect::<Result<_>>()?, &Templates::load(templates)?.labels)
}
