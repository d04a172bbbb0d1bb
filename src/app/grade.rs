//! Take a class's answers into its run, and make the journal and the pupils' feedback.

use rustc_hash::FxHashMap;

use super::manifest::Manifest;
use super::run::{Run, StoredRun};
use crate::Result;
use crate::classroom::{
    self, Answers, Change, Choices, Class, Day, Delivery, Heading, Journal, Markbook, Marking, Reading, Scale, Work,
    WorkStatus,
};
use crate::host::{Input, Monitor, Sink};
use crate::message::Message;
use crate::question::{Slot, Task};
use crate::render::Settings;

pub const JOURNAL_FILE: &str = "journal.xlsx";
const MOST_NOTES: usize = 200;
/// The answers are suspected of being to another run only if at least this many are wrong.
const FEWEST_TO_SUSPECT: usize = 12;
/// They are suspected if there are more wrong answers than this for each right one: under one in twenty is right.
const SUSPECT_WRONG_PER_RIGHT: usize = 19;

/// Marks one run. It works on a copy of the run's markbook, which the caller stores when it is done.
pub struct Marker<'a> {
    pub run: &'a Run,
    pub class: Class<'a>,
    pub marks: Markbook,
    pub settings: Settings,
    today: Day,
    monitor: &'a dyn Monitor,
}

/// The marks of the whole class.
pub struct Graded {
    pub works: Vec<Work>,
    pub tasks: Vec<Task>,
    /// The marks that the answers which have just come in have changed.
    pub changes: Vec<Change>,
    /// Some code that has just come in is damaged, or is of another work.
    pub has_refusals: bool,
}

impl Graded {
    /// Whether something is left for the teacher to settle.
    pub fn needs_attention(&self) -> bool {
        self.works.iter().any(Work::needs_attention) || self.answers_seem_of_another_run() || self.has_refusals
    }

    /// Whether so few answers are right that they may be to another run's variants.
    pub fn answers_seem_of_another_run(&self) -> bool {
        let marks = || self.works.iter().flat_map(|work| &work.tasks);
        let wrong = marks().filter(|mark| !mark.wrong.is_empty()).count();
        let right = marks().filter(|mark| mark.score > 0).count();
        wrong >= FEWEST_TO_SUSPECT && SUSPECT_WRONG_PER_RIGHT * right < wrong
    }

    /// How many works are marked.
    pub fn marked(&self) -> usize {
        self.works.iter().filter(|work| work.status == WorkStatus::Marked).count()
    }

    /// All the works but those of the pupils who have no sheet in a retake.
    pub fn assigned_works(&self) -> impl Iterator<Item = &Work> {
        self.works.iter().filter(|work| work.status != WorkStatus::NotRetaking)
    }
}

/// Opens the run, and takes in the teacher's corrections from the `journals`. Another run's journal is passed over.
pub fn open_with_journals(stored: StoredRun, journals: &[Input], today: Day, monitor: &dyn Monitor) -> Result<Run> {
    let run = Run::open(stored, monitor)?;
    let mut marker = Marker::new(&run, today, monitor)?;
    for file in journals {
        match Journal::read(file, &marker.settings.templates.labels) {
            Ok(journal) => match marker.take_journal(journal, file) {
                Err(error) if *error.cause() == Message::JournalOfOtherRun => {}
                outcome => outcome?,
            },
            // Until the run is marked kamni has written no journal, so another file of that name needs no warning.
            Err(error) if *error.cause() == Message::NotAJournal && !run.marks.is_begun() => {}
            Err(error) => monitor.note(Message::JournalNotRead { cause: error.cause().clone().into() }),
        }
    }
    let marks = marker.marks;
    Ok(Run { marks, ..run })
}

impl<'a> Marker<'a> {
    pub fn new(run: &'a Run, today: Day, monitor: &'a dyn Monitor) -> Result<Self> {
        let class = Class::new(&run.variants).knowing(&run.request.look.class, &run.marks);
        Ok(Self { run, class, marks: run.marks.clone(), settings: run.request.settings()?, today, monitor })
    }

    /// A retake with no scale of its own is marked by the scale of the original run.
    pub fn scale(&self) -> Result<Scale> {
        let original_scale = self.marks.retake_of.as_ref().and_then(|original| original.scale.as_deref());
        Scale::new(self.marks.scale.as_deref().or(original_scale), self.most_points())
    }

    /// The points that a mark is out of. In a retake, they are those of the original run.
    pub fn most_points(&self) -> u32 {
        match &self.marks.retake_of {
            Some(original) => original.most_points,
            None => self.class.most_points(),
        }
    }

    /// The day of the test.
    pub fn day(&self) -> Day {
        self.marks.day(&self.run.request.look.date, self.today)
    }

    /// `readings` are those of the tables that have just come in, and are empty when only stored answers are marked.
    fn marking<'m>(&'m self, readings: &'m [Reading]) -> Result<Marking<'m>> {
        Ok(Marking {
            class: &self.class,
            scale: self.scale()?,
            repeats: self.marks.repeats,
            readings,
            settings: &self.settings,
            monitor: self.monitor,
        })
    }

    /// The marks that follow from what is stored, with no slips named yet.
    pub fn graded(&self) -> Result<Graded> {
        // Two stored works of one pupil have no order, so no rule of repeats can choose between them.
        let works = self.marks.results(&Marking { repeats: None, ..self.marking(&[])? }, self.day())?;
        Ok(Graded { works, tasks: Slot::tasks(&self.class.slots), changes: Vec::new(), has_refusals: false })
    }

    /// Fills in, for each wrong answer, the slips that would give it. This is slow, so marking leaves it out.
    pub fn name_slips<'w>(&self, works: impl Iterator<Item = &'w mut Work>) -> Result<()> {
        self.marking(&[])?.name_slips(works)
    }

    /// The file as a journal that kamni wrote. `None` for any other file, such as a table of answers.
    pub fn as_journal(&self, file: &Input) -> Option<Journal> {
        Journal::read(file, &self.settings.templates.labels).ok().filter(|journal| journal.heading.is_some())
    }

    /// Takes the teacher's corrections from a journal, all or none. A file that has changed the markbook is remembered
    /// by its hash and never taken again, so that it can't undo a later correction.
    pub fn take_journal(&mut self, journal: Journal, file: &Input) -> Result<()> {
        let hash = Manifest::hash(&file.bytes[..])?;
        if self.marks.journals_read.contains(&hash) {
            return Ok(());
        }
        let mut marks = self.marks.clone();
        let had_anything_new = journal.apply_edits(&mut marks, &self.run.id, &self.marking(&[])?, self.day())?;
        if had_anything_new {
            marks.journals_read.push(hash);
            marks.revision += 1;
            self.marks = marks;
        }
        Ok(())
    }

    /// Finds the answers in the files. Nothing is stored until they are [taken in](Self::take_in).
    pub fn read(&self, delivery: &Delivery, choices: &Choices) -> Result<Answers> {
        classroom::read_answers(delivery, &self.class, &self.marks, choices)
    }

    /// Stores the answers, and marks the whole class. Takes nothing if a table's columns are in doubt.
    pub fn take_in(&mut self, answers: &Answers) -> Result<Graded> {
        if let Some(error) = answers.trouble() {
            return Err(error);
        }
        let before = self.graded()?;
        let mut fresh = self.marking(&answers.readings)?.mark(&answers.responses)?;
        self.marks.take_in(&mut fresh, &self.class);
        self.marks.take_practice(&answers.practice);
        if self.marks.is_begun() {
            self.marks.marked_on.get_or_insert(self.today);
        }
        if self.marks != self.run.marks {
            self.marks.revision += 1;
        }
        let mut graded = self.graded()?;
        graded.changes = Change::between(&before.works, &graded.works);
        graded.has_refusals = !answers.refusals.is_empty();
        add_fresh_works(&mut graded.works, fresh);
        Ok(graded)
    }

    /// Tells of each row and each work that needs a look, and of each mark that has changed.
    /// This empties `graded.changes`.
    pub fn tell(&self, answers: &Answers, graded: &mut Graded) {
        let mut notes = notes_on_answers(answers);
        // If only reports of practice have come back, no works were expected, so none is reported as missing.
        let is_only_practice = !self.marks.is_begun() && self.marks.has_returns();
        if !is_only_practice {
            notes.extend(graded.assigned_works().flat_map(notes_on_work));
        }
        if notes.len() > MOST_NOTES {
            let count = notes.len();
            notes.truncate(MOST_NOTES);
            notes.push(Message::MoreRowsToSettle { count });
        }
        let changed = graded.changes.len();
        notes.extend(graded.changes.drain(..).take(MOST_NOTES).map(Change::message));
        if changed > MOST_NOTES {
            notes.push(Message::MoreMarksChanged { count: changed });
        }
        if graded.answers_seem_of_another_run() {
            notes.push(Message::SeemsAnotherRun);
        }
        for note in notes {
            self.monitor.note(note);
        }
    }

    /// The bytes of `journal.xlsx`.
    pub fn journal(&self, graded: &Graded) -> Result<Vec<u8>> {
        let heading = Heading {
            run: self.run.id.clone(),
            retake_of: self.marks.retake_of.as_ref().map(|original| original.run.clone()),
            class: self.run.request.look.class.trim().to_owned(),
            date: self.day(),
        };
        let practice = self.marks.reports(&self.class);
        classroom::write_journal(&graded.works, &graded.tasks, &practice, &heading, &self.settings.templates.labels)
    }

    /// Returns how many pupils get a feedback sheet. If nobody does, nothing is written.
    pub fn feedback(&self, graded: &Graded, files: &mut dyn Sink) -> Result<usize> {
        classroom::feedback(&self.class, &graded.works, &self.settings, files, self.monitor)
    }
}

/// The notes on the files, codes and rows that were not marked.
fn notes_on_answers(answers: &Answers) -> Vec<Message> {
    let mut notes = Vec::new();
    if let Some(passed_over) = &answers.passed_over {
        notes.push(passed_over.clone());
    }
    notes.extend_from_slice(&answers.refusals);
    for reading in &answers.readings {
        for row in reading.notable_rows() {
            notes.push(Message::RowNotMarked { row: row.number, file: reading.table.file.clone(), text: row.text() });
        }
    }
    notes
}

fn notes_on_work(work: &Work) -> Vec<Message> {
    let mut notes = Vec::new();
    // The note of a work with no `cause` only repeats its first oddity, which is told below.
    if work.detail.cause.is_some()
        && let Some(note) = &work.note
    {
        notes.push(note.clone());
    }
    for oddity in &work.detail.oddities {
        if let Some(whose) = work.whose() {
            notes.push(oddity.clone().about(whose));
        }
    }
    notes
}

/// Adds to each `stored` work the details of the rows that it has just come from. A `fresh` work that matches no
/// pupil is never stored, so it is appended to be shown.
fn add_fresh_works(stored: &mut Vec<Work>, fresh: Vec<Work>) {
    let mut strays = Vec::new();
    let mut with_rows = FxHashMap::<String, Work>::default();
    for work in fresh {
        if work.status == WorkStatus::Unknown {
            strays.push(work);
        } else if !work.rows.is_empty() {
            with_rows.insert(work.detail.key.clone(), work);
        }
    }
    for work in stored.iter_mut() {
        if let Some(fresh) = with_rows.remove(&work.detail.key) {
            add_what_the_rows_show(work, fresh);
        }
    }
    stored.extend(strays);
}

/// The markbook keeps only what an answer means. This copies from the `fresh` work what only its rows have: their
/// places, the answers as they were typed, and the reason for each doubt.
fn add_what_the_rows_show(work: &mut Work, fresh: Work) {
    // The pupil has several responses, and it can't be told which counts. The markbook may still hold earlier answers,
    // but the doubt is shown in their place, unless the teacher has set the mark herself.
    if fresh.status == WorkStatus::Doubled && !work.detail.has_teachers_mark {
        let teachers_remark = std::mem::take(&mut work.remark);
        *work = Work { remark: teachers_remark, ..fresh };
        return;
    }
    // `cause` is why a work has no mark, and `note` says the same with the pupil and the rows. They are copied only
    // if the stored work is in the same doubt, with the same tasks held back.
    let is_in_same_doubt = fresh.status == work.status && fresh.held == work.held;
    if is_in_same_doubt && fresh.detail.cause.is_some() {
        work.note = fresh.note;
        work.detail.cause = fresh.detail.cause;
    }
    for mark in &mut work.tasks {
        let typed =
            fresh.tasks.iter().find(|typed| typed.task == mark.task && typed.given.contains(char::is_alphanumeric));
        if let Some(typed) = typed {
            mark.given.clone_from(&typed.given);
        }
    }
    work.rows = fresh.rows;
    work.files = fresh.files;
}
