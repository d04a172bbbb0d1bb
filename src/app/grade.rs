//! Mark a class's answers, and make the journal and the pupils' slips.

use serde::{Deserialize, Serialize};

use super::printing::Printing;
use super::verify;
use crate::Result;
use crate::classroom::{
    self, Answers, Choices, Class, Marking, Moment, Reading, Repeats, Response, Scale, Work, WorkStatus,
};
use crate::format::ProblemFile;
use crate::host::{Input, Monitor, Sink};
use crate::message::Message;
use crate::question::{Slot, Variant};
use crate::render::Settings;

pub const JOURNAL_FILE: &str = "journal.xlsx";
const MOST_NOTES: usize = 200;
/// With this many answers, and under one in twenty right, the answers may be to another run.
const FEWEST_TO_SUSPECT: usize = 12;

/// A run whose keys have been computed again.
pub struct Marker<'a> {
    pub class: Class,
    pub scale: Scale,
    pub(super) settings: Settings,
    pub(super) monitor: &'a dyn Monitor,
}

/// One row of a grid that the teacher types into.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GridRow {
    pub variant: u32,
    pub name: String,
    /// One for each column.
    pub answers: Vec<String>,
    /// The teacher or a table has said which variant was written, so it is not doubted.
    #[serde(default)]
    pub is_confirmed: bool,
}

pub struct Graded {
    pub works: Vec<Work>,
    pub tasks: Vec<u32>,
    /// When the last answer was sent, if the table says.
    pub date: Option<Moment>,
}

impl Graded {
    /// Whether something is left for the teacher to settle.
    pub fn needs_attention(&self) -> bool {
        self.works.iter().any(Work::needs_attention) || self.seems_another_runs()
    }

    pub fn seems_another_runs(&self) -> bool {
        let marks = || self.works.iter().flat_map(|work| &work.tasks);
        let (wrong, right) =
            (marks().filter(|mark| !mark.wrong.is_empty()).count(), marks().filter(|mark| mark.score > 0).count());
        wrong >= FEWEST_TO_SUSPECT && 19 * right < wrong
    }

    pub fn marked(&self) -> usize {
        self.works.iter().filter(|work| work.status == WorkStatus::Marked).count()
    }
}

impl<'a> Marker<'a> {
    /// `scale` has the least points for a 3, a 4 and a 5. `printing` gives the templates, and the slips' heading.
    pub fn open(run: Input, scale: Option<&[u32]>, printing: &Printing, monitor: &'a dyn Monitor) -> Result<Self> {
        // The run may have been printed with its faults allowed; its true answers are what counts.
        let warn = |faults: Vec<Message>| faults.into_iter().for_each(|fault| monitor.note(fault));
        let variants =
            Variant::number_all(verify::solve_run(ProblemFile::open(run)?, |_| Ok(()), warn, monitor)?, None);
        let scale = Scale::new(scale, variants.iter().map(|variant| variant.tasks().len() as u32).max().unwrap_or(0))?;
        Ok(Self { class: Class::new(variants), scale, settings: printing.prepare(monitor)?.settings, monitor })
    }

    /// The title of each column of a grid.
    pub fn columns(&self) -> impl Iterator<Item = (&Slot, String)> {
        self.class.slots.iter().map(|slot| (slot, self.settings.templates.labels.slot(slot, &self.class.slots)))
    }

    /// A row for each variant, with its pupil if it has one.
    pub fn empty_grid(&self) -> Vec<GridRow> {
        let row = |variant: &Variant| GridRow {
            variant: variant.number(),
            name: variant.pupil().unwrap_or_default().to_owned(),
            answers: vec![String::new(); self.class.slots.len()],
            is_confirmed: false,
        };
        self.class.variants.iter().map(row).collect()
    }

    pub fn read(&self, files: &[Input], choices: &Choices) -> Result<Answers> {
        classroom::read_answers(files, &self.class, choices)
    }

    /// Marks nobody if a table's columns are in doubt.
    pub fn mark_tables(&self, answers: &Answers, repeats: Option<Repeats>) -> Result<Graded> {
        answers.trouble().map_or(Ok(()), Err)?;
        self.mark(&answers.responses, &answers.readings, repeats)
    }

    /// A row with nothing typed in it is no work. The rows of a [`Work`] count from 1.
    pub fn mark_grid(&self, grid: &[GridRow]) -> Result<Graded> {
        let typed = (1..).zip(grid).filter(|(_, row)| row.answers.iter().any(|cell| !cell.trim().is_empty()));
        let responses = typed.map(|(number, row)| {
            let response = Response::typed(&self.class, number, &row.name, row.variant, &row.answers);
            if row.is_confirmed { response } else { response.unconfirmed() }
        });
        self.mark(&Vec::from_iter(responses), &[], None)
    }

    fn mark(&self, responses: &[Response], readings: &[Reading], repeats: Option<Repeats>) -> Result<Graded> {
        let marking =
            Marking { class: &self.class, scale: self.scale, repeats, readings, templates: &self.settings.templates };
        let date = responses
            .iter()
            .filter_map(|response| response.time)
            .filter(|time| time.year > 0 && time.seconds > 0)
            .max();
        Ok(Graded { works: marking.mark(responses, self.monitor)?, tasks: Slot::tasks(&self.class.slots), date })
    }

    /// Tells of each row and each work that needs a look.
    pub fn tell(&self, answers: &Answers, graded: &Graded) {
        let passed_over = answers.readings.iter().flat_map(|reading| {
            reading.notable_rows().map(|row| Message::RowNotMarked {
                row: row.number,
                file: reading.table.file.clone(),
                text: row.text(),
            })
        });
        let mut notes = passed_over.chain(graded.works.iter().filter_map(|work| work.note.clone()));
        notes.by_ref().take(MOST_NOTES).for_each(|note| self.monitor.note(note));
        let more = Some(notes.count())
            .filter(|count| *count > 0)
            .map(|count| Message::MoreRowsToSettle { count: count + MOST_NOTES });
        more.into_iter()
            .chain(graded.seems_another_runs().then_some(Message::SeemsAnotherRun))
            .for_each(|note| self.monitor.note(note));
    }

    pub fn journal(&self, graded: &Graded, date: Moment) -> Result<Vec<u8>> {
        classroom::journal(&graded.works, &graded.tasks, date, &self.settings.templates.labels)
    }

    /// Returns how many slips there are. With none, nothing is written.
    pub fn feedback(&self, graded: &Graded, files: &mut dyn Sink) -> Result<usize> {
        classroom::feedback(&self.class, &graded.works, &self.settings, files, self.monitor)
    }
}
