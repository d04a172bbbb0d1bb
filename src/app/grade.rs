//! Mark a class's answers, and make the journal.

use serde::{Deserialize, Serialize};

use super::verify;
use crate::Result;
use crate::classroom::{self, Response, Work, WorkStatus};
use crate::format::ProblemFile;
use crate::host::{Input, Monitor};
use crate::message::Message;
use crate::question::{Slot, Variant};
use crate::render::{TemplateFolder, Templates};

pub const JOURNAL_FILE: &str = "journal.xlsx";
const MOST_NOTES: usize = 200;

/// A run whose keys have been computed again.
pub struct Marker<'a> {
    variants: Vec<Variant>,
    slots: Vec<Slot>,
    templates: Templates,
    monitor: &'a dyn Monitor,
}

/// One row of a grid that the teacher types into.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GridRow {
    pub variant: u32,
    pub name: String,
    /// One for each column.
    pub answers: Vec<String>,
}

pub struct Graded {
    pub works: Vec<Work>,
    pub tasks: Vec<u32>,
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

/// Marks a table of answers, tells of each work that needs a look, and gives the journal, a workbook.
pub fn grade(
    run: Input,
    answers: &Input,
    templates: Option<&TemplateFolder>,
    monitor: &dyn Monitor,
) -> Result<(Graded, Vec<u8>)> {
    let mut marker = Marker::open(run, templates, monitor)?;
    let graded = marker.mark_table(answers)?;
    marker.variants = Vec::new();
    let journal = marker.journal(&graded)?;
    let notes = graded.works.iter().filter_map(|work| work.note.as_ref());
    notes.clone().take(MOST_NOTES).for_each(|note| monitor.note(note.clone()));
    let count = notes.count();
    if count > MOST_NOTES {
        monitor.note(Message::MoreRowsToSettle { count });
    }
    Ok((graded, journal))
}

impl<'a> Marker<'a> {
    pub fn open(run: Input, templates: Option<&TemplateFolder>, monitor: &'a dyn Monitor) -> Result<Self> {
        // The run may have been printed with its faults allowed; its true answers are what counts.
        let warn = |faults: Vec<Message>| faults.into_iter().for_each(|fault| monitor.note(fault));
        let variants =
            Variant::number_all(verify::solve_run(ProblemFile::open(run)?, |_| Ok(()), warn, monitor)?, None);
        Ok(Self { slots: Slot::all(&variants), variants, templates: Templates::load(templates)?, monitor })
    }

    /// The task and the title of each column of a grid.
    pub fn columns(&self) -> Vec<(u32, String)> {
        self.slots.iter().map(|slot| (slot.task, self.templates.labels.slot(slot, &self.slots))).collect()
    }

    /// A row for each variant, with its pupil if it has one.
    pub fn empty_grid(&self) -> Vec<GridRow> {
        let row = |variant: &Variant| GridRow {
            variant: variant.number(),
            name: variant.pupil().unwrap_or_default().to_owned(),
            answers: vec![String::new(); self.slots.len()],
        };
        self.variants.iter().map(row).collect()
    }

    pub fn mark_table(&self, answers: &Input) -> Result<Graded> {
        self.mark(&classroom::read_responses(answers, &self.slots, self.monitor)?)
    }

    /// A row with nothing typed in it is no work. The rows of a [`Work`] count from 1.
    pub fn mark_grid(&self, grid: &[GridRow]) -> Result<Graded> {
        let response = |(row, typed): (usize, &GridRow)| {
            let cell = |slot| typed.answers.get(slot).map_or("", |cell: &String| cell.trim()).to_owned();
            let (name, variant) = (typed.name.trim().to_owned(), typed.variant.to_string());
            Response {
                row,
                name,
                variant,
                answers: (0..self.slots.len()).map(cell).collect(),
                trouble: None,
                is_typed: true,
            }
        };
        let responses =
            (1..).zip(grid).map(response).filter(|response| response.answers.iter().any(|cell| !cell.is_empty()));
        self.mark(&responses.collect::<Vec<_>>())
    }

    fn mark(&self, responses: &[Response]) -> Result<Graded> {
        let works = classroom::mark(&self.variants, &self.slots, responses, &self.templates, self.monitor)?;
        Ok(Graded { works, tasks: Slot::tasks(&self.slots) })
    }

    pub fn journal(&self, graded: &Graded) -> Result<Vec<u8>> {
        classroom::journal(&graded.works, &graded.tasks, &self.templates.labels)
    }
}
