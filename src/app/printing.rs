//! What to write, shared by `generate`, `render` and `bank draw`.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::manifest::Recorder;
use crate::host::{Input, Monitor, Sink};
use crate::message::Message;
use crate::question::{Problem, Solved, Variant};
use crate::render::{self, Booklet, Heading, Job, Layout, OutputFormat, Settings, TemplateFolder, Templates};
use crate::rules::Joined;
use crate::{Error, Result, classroom};

#[derive(Debug, Clone, Default)]
pub struct Printing {
    /// With none, [`OutputFormat::DEFAULT`].
    pub formats: Vec<OutputFormat>,
    pub roster: Option<Pupils>,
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
    /// Also writes a PDF for each variant.
    pub split: bool,
    /// Of the formats that have pages, only this document is wanted.
    pub only: Option<Booklet>,
    /// The key doesn't name the command that made the variants.
    pub hides_source: bool,
}

#[derive(Debug, Clone)]
pub enum Pupils {
    File(Input),
    Names(Vec<String>),
}

impl Pupils {
    pub fn names(&self, monitor: &dyn Monitor) -> Result<Vec<String>> {
        match self {
            Self::Names(names) => Ok(names.clone()),
            Self::File(file) => {
                let roster = classroom::read_roster(file)?;
                roster.notes.into_iter().for_each(|note| monitor.note(note));
                Ok(roster.names)
            }
        }
    }
}

pub struct Written {
    pub variants: usize,
    /// A folder stands for its files, as `pictures/`.
    pub files: BTreeSet<String>,
}

/// Everything that can be checked before any game is solved.
pub(super) struct Printer<'a> {
    options: &'a Printing,
    pub settings: Settings,
    pupils: Option<Vec<String>>,
    monitor: &'a dyn Monitor,
}

impl Printing {
    fn all_formats(&self) -> BTreeSet<OutputFormat> {
        let chosen = if self.formats.is_empty() { &OutputFormat::DEFAULT[..] } else { &self.formats };
        chosen.iter().copied().chain(self.split.then_some(OutputFormat::Pdf)).chain([OutputFormat::Yaml]).collect()
    }

    /// Whether the run has more than `variants.yaml`. If not, its templates don't matter.
    pub fn has_documents(&self) -> bool {
        self.all_formats().len() > 1 || self.roster.is_some()
    }

    pub(super) fn prepare<'a>(&'a self, monitor: &'a dyn Monitor) -> Result<Printer<'a>> {
        let pupils = self.roster.as_ref().map(|roster| roster.names(monitor)).transpose()?;
        let text =
            |text: &Option<String>| text.as_deref().map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned);
        let details = [&self.school, &self.date].into_iter().filter_map(text).collect();
        let settings = Settings {
            templates: Templates::load(self.templates.as_ref())?,
            heading: Heading { title: text(&self.title), class: text(&self.class), details },
            layout: self.layout,
            words: self.words,
            hides_source: self.hides_source,
        };
        Ok(Printer { options: self, settings, pupils, monitor })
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

impl Printer<'_> {
    pub fn pupils(&self) -> Option<usize> {
        self.pupils.as_ref().map(Vec::len)
    }

    /// Keeps the tasks that were asked for, numbers the problems, and gives each pupil one.
    pub fn deal(&self, mut problems: Vec<Solved>) -> Result<Vec<Variant>> {
        let Self { options, pupils, .. } = self;
        for problem in &mut problems {
            options.tasks_of(problem)?.into_iter().for_each(|tasks| problem.keep_tasks(tasks));
        }
        if let Some(task) = options.tasks.iter().find(|task| !problems.iter().any(|one| one.tasks().contains(task))) {
            return Err(Error::input(Message::NoSuchTask { task: *task }));
        }
        let mut variants = Variant::number_all(problems, options.first_variant);
        if let Some(pupils) = pupils {
            if pupils.len() > variants.len() {
                return Err(Error::unmet(Message::TooFewProblems { pupils: pupils.len(), count: variants.len() }));
            }
            let mut names = pupils.iter().cloned();
            variants.iter_mut().for_each(|variant| variant.give_to(names.next()));
        }
        Ok(variants)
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
        let written = Written { variants: variants.len(), files: recorder.finish()? };
        // Freeing a large run on one thread takes as long as writing it.
        variants.into_par_iter().for_each(drop);
        Ok(written)
    }
}
