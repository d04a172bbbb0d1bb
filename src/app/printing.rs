//! What to write, shared by `generate`, `render` and `bank draw`.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::manifest::Recorder;
use super::seating::{self, Dealt};
use crate::classroom::{Choices, Pupil};
use crate::format::ProblemFile;
use crate::host::{Input, Monitor, Sink};
use crate::message::Message;
use crate::question::{Problem, Solved, Variant};
use crate::render::{self, Booklet, Heading, Job, Layout, Notation, OutputFormat, Settings, TemplateFolder, Templates};
use crate::rules::Joined;
use crate::{Error, Result, classroom};

/// Where the key of a replaced run is kept, if some pupil's variant has changed.
const REPLACED_FILE: &str = "variants.previous.yaml";

#[derive(Debug, Clone, Default)]
pub struct Printing {
    /// With none, [`OutputFormat::DEFAULT`].
    pub formats: Vec<OutputFormat>,
    pub roster: Option<Pupils>,
    /// If the pupils are more than the variants, these go round.
    pub shared: bool,
    /// The problems of the run that this one replaces.
    pub replaces: Option<Input>,
    /// With none, all of them.
    pub tasks: Vec<u32>,
    pub first_variant: Option<u32>,
    pub templates: Option<TemplateFolder>,
    pub title: Option<String>,
    pub school: Option<String>,
    pub class: Option<String>,
    pub date: Option<String>,
    /// Numbers in moves are written in words.
    pub words: bool,
    pub layout: Layout,
    pub notation: Notation,
    /// The problems go from easy to hard in one text, for nobody in particular.
    pub worksheet: bool,
    pub short_solutions: bool,
    /// The key's workbook, which is then written, also has the statements.
    pub statements: bool,

    /// Also writes a PDF for each variant.
    pub split: bool,
    /// Of the formats that have pages, only this document is wanted.
    pub only: Option<Booklet>,
    /// The key doesn't name the command that made the variants.
    pub hides_source: bool,
}

#[derive(Debug, Clone)]
pub enum Pupils {
    File(Input, Choices),
    Listed(Vec<Pupil>),
}

impl Pupils {
    /// Also says how a file was read.
    fn read(&self, monitor: &dyn Monitor) -> Result<(Vec<Pupil>, Vec<Message>)> {
        match self {
            Self::Listed(pupils) => Ok((pupils.clone(), Vec::new())),
            Self::File(file, choices) => {
                let roster = classroom::read_roster(file, choices)?;
                let pupils = roster.pupils?;
                roster.notes.into_iter().for_each(|note| monitor.note(note));
                Ok((pupils, roster.readings.iter().map(|reading| reading.summary(roster.readings.len() > 1)).collect()))
            }
        }
    }
}

pub struct Written {
    /// How each table of the roster was read.
    pub roster: Vec<Message>,
    pub variants: usize,
    /// A folder stands for its files, as `pictures/`.
    pub files: BTreeSet<String>,
}

/// Everything that can be checked before any game is solved.
pub(super) struct Printer<'a> {
    options: &'a Printing,
    pub settings: Settings,
    /// Those who are yet to be given variants.
    pub pupils: Option<Vec<Pupil>>,
    roster: Vec<Message>,
    monitor: &'a dyn Monitor,
}

impl Printing {
    fn all_formats(&self) -> BTreeSet<OutputFormat> {
        let chosen = if self.formats.is_empty() { &OutputFormat::DEFAULT[..] } else { &self.formats };
        let implied =
            [(self.split, OutputFormat::Pdf), (self.statements, OutputFormat::Xlsx), (true, OutputFormat::Yaml)];
        chosen
            .iter()
            .copied()
            .chain(implied.into_iter().filter_map(|(is_implied, format)| is_implied.then_some(format)))
            .collect()
    }

    /// Whether the run has more than `variants.yaml`. If not, its templates don't matter.
    pub fn has_documents(&self) -> bool {
        self.all_formats().len() > 1 || self.roster.is_some()
    }

    pub(super) fn prepare<'a>(&'a self, monitor: &'a dyn Monitor) -> Result<Printer<'a>> {
        let (pupils, roster) = self.roster.as_ref().map(|roster| roster.read(monitor)).transpose()?.unzip();
        let text =
            |text: &Option<String>| text.as_deref().map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned);
        let details = [&self.school, &self.date].into_iter().filter_map(text).collect();
        let settings = Settings {
            templates: Templates::in_notation(self.templates.as_ref(), self.notation)?,
            heading: Heading { title: text(&self.title), class: text(&self.class), details },
            layout: self.layout,
            words: self.words,
            hides_source: self.hides_source,
            worksheet: self.worksheet,
            first_problem: self.first_variant.unwrap_or(1),
            short_solutions: self.short_solutions,
            statements: self.statements,
        };
        Ok(Printer { options: self, settings, pupils, roster: roster.unwrap_or_default(), monitor })
    }

    /// The tasks to keep of this problem, if not all.
    pub(super) fn tasks_of(&self, problem: &Problem) -> Result<Option<&[u32]>> {
        if self.tasks.is_empty() {
            return Ok(None);
        }
        let own = problem.tasks();
        if !own.iter().any(|task| self.tasks.contains(task)) {
            let [tasks, own] = [&self.tasks, &own].map(|tasks| Joined(tasks, ", ").to_string());
            return Err(Error::input(Message::ProblemLacksTasks { id: problem.id(), tasks, own }));
        }
        Ok(Some(&self.tasks))
    }
}

fn from_easy_to_hard(problems: Vec<Solved>, first: u32) -> Vec<Variant> {
    let different = Variant::number_all(problems, None).into_iter().filter(|variant| !variant.is_repeat());
    let mut problems = Vec::from_iter(different.map(Variant::into_problem));
    problems.par_sort_by_cached_key(|problem| problem.effort(&[]));
    for about in problems.iter_mut().map(Solved::about_mut) {
        (about.variant, about.pupil) = (None, None);
    }
    Variant::number_all(problems, Some(first))
}

impl Printer<'_> {
    /// Keeps the tasks that were asked for, numbers the problems, and gives each pupil one.
    pub fn deal(&self, mut problems: Vec<Solved>) -> Result<Vec<Variant>> {
        let Self { options, pupils, .. } = self;
        for problem in &mut problems {
            options.tasks_of(problem)?.into_iter().for_each(|tasks| problem.keep_tasks(tasks));
        }
        if let Some(task) = options.tasks.iter().find(|task| !problems.iter().any(|one| one.tasks().contains(task))) {
            return Err(Error::input(Message::NoSuchTask { task: *task }));
        }
        if options.worksheet {
            return Ok(from_easy_to_hard(problems, self.settings.first_problem));
        }
        let Some(pupils) = pupils else { return Ok(Variant::number_all(problems, options.first_variant)) };
        let different =
            Variant::number_all(problems, options.first_variant).into_iter().filter(|variant| !variant.is_repeat());
        let mut problems = Vec::from_iter(different.map(Variant::into_problem));
        let count = problems.len();
        if pupils.len() > count && !options.shared {
            return Err(Error::unmet(Message::TooFewProblems { pupils: pupils.len(), count }));
        }
        (count..pupils.len()).for_each(|seat| problems.push(problems[seat % count].clone()));
        let mut names = pupils.iter().map(|pupil| pupil.name.clone());
        problems.iter_mut().for_each(|problem| problem.about_mut().pupil = names.next());
        Ok(Variant::number_all(problems, None))
    }

    /// Sheets of the replaced run may be out, so a change of a pupil's variant is told, and the old key kept.
    fn tell_changes(&self, variants: &[Variant], files: &mut dyn Sink) -> Result<()> {
        let Some(replaced) =
            self.options.replaces.as_ref().filter(|_| variants.iter().any(|variant| variant.pupil().is_some()))
        else {
            return Ok(());
        };
        let mut earlier: Vec<(String, Dealt)> = Vec::new();
        let dealt = |problem: Problem| {
            Ok(problem.about.pupil.clone().zip(Some((problem.about.variant, problem.fingerprint()))))
        };
        // A run that is past reading is compared as far as it can be.
        let _ = ProblemFile::open(replaced.clone()).and_then(|file| {
            file.each_problem(dealt, |_, dealt| {
                earlier.extend(dealt);
                Ok(())
            })
        });
        let Some((count, names)) = seating::changes(&earlier, variants) else { return Ok(()) };
        self.monitor.note(Message::VariantsChanged { count, names, kept: REPLACED_FILE.to_owned() });
        files.write(REPLACED_FILE, &replaced.bytes)
    }

    pub fn print(&self, problems: Vec<Solved>, files: &mut dyn Sink) -> Result<Written> {
        let (Self { options, settings, monitor, .. }, variants) = (self, self.deal(problems)?);
        let with_form = options.has_documents() && variants.iter().any(|variant| variant.pupil().is_some());
        let job = Job {
            variants: &variants,
            settings,
            only: options.only,
            split: options.split,
            with_form,
            monitor: *monitor,
        };
        let mut recorder = Recorder::new(files);
        render::export(&job, &options.all_formats(), &mut recorder)?;
        self.tell_changes(&variants, &mut recorder)?;
        let different = variants.iter().filter(|variant| !variant.is_repeat()).count();
        let written = Written { roster: self.roster.clone(), variants: different, files: recorder.finish()? };
        // Freeing a large run on one thread takes as long as writing it.
        variants.into_par_iter().for_each(drop);
        Ok(written)
    }
}
