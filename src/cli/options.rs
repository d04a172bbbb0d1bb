//! The options that several commands share.

use std::path::PathBuf;

use super::disk::{self, RunFolder};
use super::values;
use crate::app::generate::ClassSet;
use crate::app::{self, Printing, Pupils, Selection};
use crate::classroom::Choices;
use crate::generate::Demands;
use crate::question::Level;
use crate::render::{Layout, Notation, OutputFormat};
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
    #[arg(long, allow_hyphen_values = true, help_heading = "page")]
    title: Option<String>,
    #[arg(long, help_heading = "page")]
    school: Option<String>,
    #[arg(long, help_heading = "page")]
    class: Option<String>,
    #[arg(long, help_heading = "page")]
    date: Option<String>,
    #[arg(long, default_value = "digits", value_parser = ["digits", "words"], help_heading = "page")]
    style: String,
    #[arg(long, conflicts_with_all = ["grid", "large_print"], help_heading = "page")]
    two_per_page: bool,
    #[arg(long, help_heading = "page")]
    grid: bool,
    #[arg(long, help_heading = "page")]
    large_print: bool,
    #[arg(long, conflicts_with = "two_per_page", help_heading = "page")]
    duplex: bool,
    #[arg(long, help_heading = "page")]
    split: bool,
    #[arg(long, conflicts_with_all = ["roster", "two_per_page", "grid", "split", "duplex"], help_heading = "page")]
    worksheet: bool,
    #[arg(long, default_value = "full", value_parser = ["full", "short"], help_heading = "page")]
    solutions: String,
    #[arg(long, default_value = "outcomes", value_parser = values::notation(), help_heading = "page")]
    notation: Notation,
    #[arg(long)]
    statements: bool,

    #[command(flatten)]
    reading: ReadingArgs,
}

#[derive(clap::Args)]
pub struct ClassSetArgs {
    #[command(flatten)]
    selection: SelectionArgs,
    #[arg(long)]
    allow_similar: bool,
    #[arg(long)]
    even: bool,
    #[arg(long)]
    by_hand: bool,
    #[arg(long, value_name = "N", value_parser = values::whole(1..=limits::NUMBER))]
    max_answer: Option<i64>,

    #[arg(long, value_name = "RUN_DIR", requires = "roster", conflicts_with = "first_variant")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    printing: PrintingArgs,
}

impl SelectionArgs {
    pub fn read(self) -> Result<Selection> {
        Ok(Selection {
            count: self.count,
            seed: self.seed.unwrap_or_else(|| app::seed_from(rand::random())),
            level: self.level,
            exclude: self.exclude.iter().map(|path| disk::problems(path)).collect::<Result<_>>()?,
        })
    }
}

impl ReadingArgs {
    pub fn choices(&self) -> Choices {
        Choices { tables: self.table.clone(), columns: self.column.clone(), rows: self.row.clone() }
    }
}

impl PrintingArgs {
    pub fn read(self) -> Result<(Printing, RunFolder)> {
        let folder = RunFolder::new(self.out.as_deref(), self.force)?;
        let mut printing = Printing {
            formats: self.format,
            roster: self
                .roster
                .as_deref()
                .map(disk::table)
                .transpose()?
                .map(|file| Pupils::File(file, self.reading.choices())),
            shared: self.shared,
            replaces: folder.replaced(),
            tasks: self.tasks,
            first_variant: self.first_variant,
            title: self.title,
            school: self.school,
            class: self.class,
            date: self.date,
            words: self.style == "words",
            layout: Layout {
                two_per_page: self.two_per_page,
                grid: self.grid,
                large_print: self.large_print,
                duplex: self.duplex,
            },
            split: self.split,
            worksheet: self.worksheet,
            short_solutions: self.solutions == "short",
            notation: self.notation,
            statements: self.statements,
            ..Printing::default()
        };
        if printing.has_documents() {
            printing.templates = self.templates.as_deref().map(disk::templates).transpose()?;
        }
        Ok((printing, folder))
    }
}

impl ClassSetArgs {
    pub fn read(self) -> Result<(ClassSet, RunFolder)> {
        let (printing, folder) = self.printing.read()?;
        let (selection, keep) = (self.selection.read()?, self.keep.as_deref().map(disk::problems).transpose()?);
        let demands = Demands { by_hand: self.by_hand, max_answer: self.max_answer };
        Ok((
            ClassSet { selection, allow_similar: self.allow_similar, even: self.even, demands, keep, printing },
            folder,
        ))
    }
}
