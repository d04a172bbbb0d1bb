//! The options that say what to write, shared by `generate`, `render` and `bank draw`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::terminal::{Terminal, counted};
use super::verify;
use crate::question::Problem;
use crate::render::{self, Format, Heading, Layout, Settings, Templates};
use crate::rules::Joined;
use crate::store::{RunFolder, unused_path};
use crate::{Error, Result, classroom, format};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Style {
    /// A dash list: «добавить в кучу 2 камня»
    Digits,
    /// One sentence: «добавить в кучу два камня»
    Words,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Printing {
    /// The folder to write [default: a new one under output/]
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace an earlier run in that folder
    #[arg(long)]
    force: bool,
    /// What to write, separated by commas [default: pdf,md]
    #[arg(short, long, value_delimiter = ',', ignore_case = true)]
    format: Vec<Format>,
    /// A class list (xlsx, csv or a name a line): each pupil gets a variant with their name
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Only these tasks, such as 19,20
    #[arg(long, value_delimiter = ',')]
    tasks: Vec<u32>,
    /// The number of the first variant
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..1_000_000_000))]
    first_variant: Option<u32>,
    /// A folder of templates that replace the built-in ones of the same name
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// A title for every sheet
    #[arg(long, allow_hyphen_values = true, help_heading = "Page")]
    title: Option<String>,
    /// The school, for the heading
    #[arg(long, help_heading = "Page")]
    school: Option<String>,
    /// The class, for the heading
    #[arg(long, help_heading = "Page")]
    class: Option<String>,
    /// The date, for the heading, as it should be printed
    #[arg(long, help_heading = "Page")]
    date: Option<String>,
    /// How the numbers in moves are written
    #[arg(long, default_value = "digits", help_heading = "Page")]
    style: Style,
    /// Two variants a page, with a line to cut along
    #[arg(long, conflicts_with_all = ["grid", "large_print"], help_heading = "Page")]
    two_per_page: bool,
    /// Squared space for working
    #[arg(long, help_heading = "Page")]
    grid: bool,
    /// 16-point type; a variant may take two pages
    #[arg(long, help_heading = "Page")]
    large_print: bool,
    /// Also write each variant's sheet as a PDF of its own
    #[arg(long, help_heading = "Page")]
    split: bool,
}

/// Everything that can be checked before any game is solved.
pub struct Printer<'a> {
    options: &'a Printing,
    target: PathBuf,
    formats: BTreeSet<Format>,
    /// Not loaded for a run that is only YAML.
    templates: Option<Templates>,
    pupils: Option<Vec<String>>,
}

impl Printing {
    /// `name` goes into the name of the default folder.
    pub fn prepare(&self, name: &str, terminal: &Terminal) -> Result<Printer<'_>> {
        let mut formats: BTreeSet<Format> = self.format.iter().copied().collect();
        if formats.is_empty() {
            formats.extend([if cfg!(feature = "pdf") { Format::Pdf } else { Format::Html }, Format::Md]);
        }
        formats.extend(self.split.then_some(Format::Pdf));
        formats.remove(&Format::Yaml);
        let target = self
            .out
            .clone()
            .unwrap_or_else(|| unused_path(|number| Path::new("output").join(format!("{name}-{number}"))));
        RunFolder::check(&target, self.force)?;
        let roster = self.roster.as_deref().map(classroom::read_roster).transpose()?;
        roster.iter().flat_map(|roster| &roster.notes).for_each(|note| terminal.warn(note));
        let needs_templates = !formats.is_empty() || roster.is_some();
        let templates = needs_templates.then(|| Templates::load(self.templates.as_deref())).transpose()?;
        Ok(Printer { options: self, target, formats, templates, pupils: roster.map(|roster| roster.names) })
    }

    /// Drops the questions of the tasks that were not asked for.
    pub fn keep_tasks(&self, problems: &mut [Problem]) -> Result<()> {
        for problem in problems.iter_mut().filter(|_| !self.tasks.is_empty()) {
            let all = problem.tasks();
            problem.questions.retain(|question| self.tasks.contains(&question.task));
            if problem.questions.is_empty() {
                let error = Error::new(format!("{} has no task {}", problem.id(), Joined(&self.tasks, " or ")));
                return Err(error.hint(format!("its tasks are {}", Joined(&all, ", "))));
            }
        }
        match self.tasks.iter().find(|task| !problems.iter().any(|problem| problem.tasks().contains(task))) {
            Some(task) => Err(Error::new(format!("no problem has a task {task}")).hint("check --tasks")),
            None => Ok(()),
        }
    }
}

impl Printer<'_> {
    pub fn pupils(&self) -> Option<usize> {
        self.pupils.as_ref().map(Vec::len)
    }

    /// Writes solved problems as a run, and returns the summary of what was written.
    pub fn print(&self, mut problems: Vec<Problem>, terminal: &Terminal) -> Result<String> {
        verify::number(&mut problems, self.options.first_variant);
        if let Some(pupils) = &self.pupils {
            if pupils.len() > problems.len() {
                let (pupils, variants) = (counted(pupils.len(), "pupil"), counted(problems.len(), "problem"));
                return Err(Error::unmet(format!("the roster has {pupils}, but there are only {variants}")));
            }
            let mut names = pupils.iter().cloned();
            problems.iter_mut().for_each(|problem| problem.labels.pupil = names.next());
        }
        let folder = RunFolder::begin(&self.target, self.options.force)?;
        let notes = self
            .templates
            .as_ref()
            .map(|templates| self.write_documents(folder.path(), &problems, templates, terminal));
        let (notes, count) = (notes.transpose()?.unwrap_or_default(), problems.len());
        format::save(&folder.path().join(format::VARIANTS_FILE), problems)?;
        let files = listing(folder.path());
        for kept in folder.commit()? {
            terminal.warn(format_args!("a file that was changed after the earlier run is kept as {}", kept.display()));
        }
        notes.iter().for_each(|note| terminal.warn(note));
        Ok(format!("Wrote {} to {}\n  {files}", counted(count, "variant"), self.target.display()))
    }

    fn write_documents(
        &self,
        folder: &Path,
        problems: &[Problem],
        templates: &Templates,
        terminal: &Terminal,
    ) -> Result<Vec<String>> {
        let options = self.options;
        let text =
            |text: &Option<String>| text.as_deref().map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned);
        let details = [&options.school, &options.date].into_iter().filter_map(text).collect();
        let settings = Settings {
            templates,
            heading: Heading { title: text(&options.title), class: text(&options.class), details },
            layout: Layout { two_per_page: options.two_per_page, grid: options.grid, large_print: options.large_print },
            words: options.style == Style::Words,
            split: options.split,
        };
        let bar = terminal.progress("Writing", problems.len());
        let notes = render::write(folder, problems, &self.formats, &settings, &|done| bar.set_position(done as u64))?;
        let has_pupils = self.pupils.is_some()
            || (!self.formats.is_empty() && problems.iter().any(|problem| problem.labels.pupil.is_some()));
        let sheets: [(bool, &str, fn(&_, &_) -> _); 3] = [
            (self.formats.contains(&Format::Xlsx), "answers.xlsx", classroom::key_xlsx),
            (self.formats.contains(&Format::Csv), "answers.csv", classroom::key_csv),
            (has_pupils, "responses.xlsx", classroom::form),
        ];
        for (_, name, make) in sheets.into_iter().filter(|(wanted, ..)| *wanted) {
            let path = folder.join(name);
            fs::write(&path, make(problems, &templates.labels)?).map_err(|error| Error::unwritable(&path, error))?;
        }
        Ok(notes)
    }
}

fn listing(folder: &Path) -> String {
    let name = |entry: fs::DirEntry| {
        format!("{}{}", entry.file_name().to_string_lossy(), if entry.path().is_dir() { "/" } else { "" })
    };
    let names: BTreeSet<String> = fs::read_dir(folder).into_iter().flatten().flatten().map(name).collect();
    Vec::from_iter(names).join(", ")
}
