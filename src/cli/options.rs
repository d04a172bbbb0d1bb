//! The options that several commands share. Each changes only what it names in a request.

use std::path::PathBuf;

use super::disk::{self, RunFolder};
use super::look::LookArgs;
use super::terminal::Terminal;
use super::values;
use crate::app::{Request, Seed};
use crate::classroom::{self, Choices};
use crate::host::{Input, Monitor};
use crate::question::{Level, Pupil};
use crate::render::{EditedTemplates, OutputFormat};
use crate::{Result, limits};

#[derive(clap::Args)]
pub struct SelectionArgs {
    #[arg(short = 'n', long, value_name = "N", value_parser = values::whole(1..=limits::VARIANTS))]
    count: Option<usize>,
    #[arg(long, value_parser = values::whole(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_parser = values::level())]
    level: Option<Level>,
    #[arg(long, value_name = "FILE", num_args = 1..)]
    exclude: Vec<PathBuf>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "reading")]
pub struct ReadingArgs {
    #[arg(long, value_name = "COLUMN_CHOICE")]
    column: Vec<String>,
    #[arg(long, value_name = "ROW_CHOICE")]
    row: Vec<String>,
    #[arg(long, value_name = "TABLE_CHOICE")]
    table: Vec<String>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "output")]
pub struct PrintingArgs {
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long)]
    force: bool,
    #[arg(short, long, value_delimiter = ',', ignore_case = true, value_parser = values::format())]
    format: Vec<OutputFormat>,
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[arg(long, requires = "roster")]
    shared: bool,
    #[arg(long, value_delimiter = ',', value_parser = values::whole(0..=u32::MAX))]
    tasks: Vec<u32>,
    #[arg(long, value_name = "N", value_parser = values::whole(0..=999_999_999_u32))]
    first_variant: Option<u32>,
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    #[arg(long, conflicts_with = "templates", hide = true)]
    no_templates: bool,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub fn random_seed() -> Seed {
    Seed::from_random(rand::random())
}

/// `None` if no folder is named.
pub fn edited_templates(folder: &Option<PathBuf>) -> Result<Option<EditedTemplates>> {
    folder.as_deref().map(|folder| disk::templates(folder)?.edited()).transpose()
}

impl SelectionArgs {
    pub fn change(&self, request: &mut Request) {
        request.count = self.count.or(request.count);
        request.level = self.level.or(request.level);
        request.seed = self.seed.map(Seed).or(request.seed).or_else(|| Some(random_seed()));
    }

    pub fn excluded(&self, terminal: &Terminal) -> Result<Vec<Input>> {
        self.exclude.iter().map(|path| disk::problems(path, terminal)).collect()
    }
}

impl ReadingArgs {
    pub fn choices(&self) -> Choices {
        Choices { tables: self.table.clone(), columns: self.column.clone(), rows: self.row.clone() }
    }
}

impl PrintingArgs {
    pub fn change(&self, request: &mut Request) -> Result<()> {
        if !self.format.is_empty() {
            request.formats.clone_from(&self.format);
        }
        if !self.tasks.is_empty() {
            request.tasks.clone_from(&self.tasks);
        }
        if let Some(templates) = edited_templates(&self.templates)? {
            request.templates = templates;
        } else if self.no_templates {
            request.templates = EditedTemplates::new();
        }
        request.shared |= self.shared;
        request.first_variant = self.first_variant.or(request.first_variant);
        request.look = request.look.with(self.look.0.clone());
        Ok(())
    }

    /// Fails at once if the run could not be put there.
    pub fn folder(&self) -> Result<RunFolder> {
        RunFolder::new(self.out.as_deref(), self.force)
    }

    /// The pupils of `--roster`, or `None` without it. Prints how the roster was read.
    pub fn pupils(&self, terminal: &Terminal) -> Result<Option<Vec<Pupil>>> {
        let Some(path) = &self.roster else { return Ok(None) };
        let roster = classroom::read_roster(&disk::table(path)?, &self.reading.choices())?;
        let pupils = roster.pupils?;
        for note in roster.notes {
            terminal.note(note);
        }
        for reading in &roster.readings {
            let is_one_of_several = roster.readings.len() > 1;
            terminal.summary(terminal.say(&reading.summary(is_one_of_several)))?;
        }
        Ok(Some(pupils))
    }
}
