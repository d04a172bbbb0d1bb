//! A run as it is kept: in a folder, in a zip, or in the page's store.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::migrate;
use super::record::{RECORD_FILE, Record};
use crate::app::request::Request;
use crate::format::{self, ProblemFile, VARIANTS_FILE};
use crate::host::{Input, Unwatched};
use crate::render::OutputFormat;
use crate::rules::Fingerprint;
use crate::{Result, limits};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StoredRun {
    /// The name of the file of problems, for messages.
    #[serde(skip, default = "usual_file_name")]
    pub(super) file: String,
    /// The text of `variants.yaml`.
    pub problems: String,
    pub record: Record,
}

pub(super) fn usual_file_name() -> String {
    VARIANTS_FILE.to_owned()
}

/// What must stay the same for a sheet that has been handed out to be marked rightly.
#[derive(PartialEq, Eq, Hash)]
struct Sheet {
    variant: Option<u32>,
    game: Fingerprint,
    tasks: Vec<u32>,
}

impl StoredRun {
    /// A file of problems with no `record` is a run too, with no marks. If `problems` is a zip with a record inside,
    /// that record is used.
    pub fn read(problems: Input, record: Option<Input>) -> Result<Self> {
        let record = format::beside_problems(&problems, RECORD_FILE)?.or(record);
        let problems = format::problems_in(problems)?;
        let text = problems.text(limits::FILE_BYTES)?;
        Ok(match record {
            Some(file) => Self { file: problems.name, problems: text, record: Record::read(&file)? },
            None => Self::of_problems(&problems.name, text),
        })
    }

    /// A text of problems that came with no record.
    pub fn of_problems(name: &str, text: String) -> Self {
        Self { file: name.to_owned(), record: Record::blank(migrate::request_of(&text)), problems: text }
    }

    /// What a reprint starts from. A run that was never printed gets the usual formats.
    pub fn request_to_print(&self) -> Request {
        let request = self.record.request.clone();
        if request.has_documents() { request } else { Request { formats: OutputFormat::DEFAULT.into(), ..request } }
    }

    /// Whether this run may take the place of an `earlier` one with nothing lost: no sheet, no pupil and no mark.
    pub fn continues(&self, earlier: &StoredRun) -> bool {
        self.record.marks.holds_all_of(&earlier.record.marks) && self.has_sheets_of(earlier)
    }

    /// Whether this run has each sheet of an `earlier` run, for the same pupil.
    pub fn has_sheets_of(&self, earlier: &StoredRun) -> bool {
        let record = &self.record;
        let before = &earlier.record;
        let variants: FxHashMap<_, _> = record.pupils.iter().map(|seat| (&seat.pupil.id, seat.variant)).collect();
        let keeps_pupils = before.pupils.iter().all(|seat| variants.get(&seat.pupil.id) == Some(&seat.variant));
        if !keeps_pupils {
            return false;
        }
        if self.problems == earlier.problems {
            return true;
        }
        // A run of an earlier release stores no id, so its id is computed from its sheets.
        let is_same_run = if before.id.is_empty() { earlier.has_signature(&record.id) } else { before.id == record.id };
        is_same_run && matches!((self.sheets(), earlier.sheets()), (Ok(now), Ok(then)) if now.is_superset(&then))
    }

    /// Whether `id` is the id that this run gets when it is opened. This solves all its problems.
    fn has_signature(&self, id: &str) -> bool {
        super::Run::open(self.clone(), &Unwatched).is_ok_and(|run| run.id == id)
    }

    fn sheets(&self) -> Result<FxHashSet<Sheet>> {
        let mut sheets = FxHashSet::default();
        ProblemFile::new(&self.file, self.problems.clone()).each_problem(
            |problem| Ok(Sheet { variant: problem.about.variant, game: problem.fingerprint(), tasks: problem.tasks() }),
            |_, sheet| {
                sheets.insert(sheet);
                Ok(())
            },
        )?;
        Ok(sheets)
    }
}
