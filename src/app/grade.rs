//! Mark a class's answers, and make the journal.

use super::verify;
use crate::Result;
use crate::classroom::{self, Work, WorkStatus};
use crate::format::ProblemFile;
use crate::host::{Input, Monitor};
use crate::message::Message;
use crate::question::{Slot, Variant};
use crate::render::{TemplateFolder, Templates};

pub const JOURNAL_FILE: &str = "journal.xlsx";

pub struct Graded {
    pub works: Vec<Work>,
    pub tasks: Vec<u32>,
    /// A workbook.
    pub journal: Vec<u8>,
}

impl Graded {
    /// Whether some row was left unmarked for the teacher to settle.
    pub fn needs_attention(&self) -> bool {
        self.works
            .iter()
            .any(|work| matches!(work.status, WorkStatus::Unknown | WorkStatus::Doubled | WorkStatus::Unclear))
    }

    pub fn marked(&self) -> usize {
        self.works.iter().filter(|work| work.status == WorkStatus::Marked).count()
    }
}

pub fn grade(run: Input, answers: &Input, templates: Option<&TemplateFolder>, monitor: &dyn Monitor) -> Result<Graded> {
    // The run may have been printed with its faults allowed; its true answers are what counts.
    let warn = |faults: Vec<Message>| faults.into_iter().for_each(|fault| monitor.note(fault));
    let variants = Variant::number_all(verify::solve_run(ProblemFile::open(run)?, |_| Ok(()), warn, monitor)?, None);
    let (templates, slots) = (Templates::load(templates)?, Slot::all(&variants));
    let responses = classroom::read_responses(answers, &slots, monitor)?;
    let works = classroom::mark(&variants, &slots, &responses, &templates, monitor)?;
    drop((variants, responses));
    let tasks = Slot::tasks(&slots);
    let journal = classroom::journal(&works, &tasks, &templates.labels)?;
    works.iter().filter_map(|work| work.note.clone()).for_each(|note| monitor.note(note));
    Ok(Graded { works, tasks, journal })
}
