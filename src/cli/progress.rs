//! `kamni progress`.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::disk::{self, Guarded, RunFiles};
use super::options;
use super::terminal::{Finding, Terminal};
use crate::app::grade::JOURNAL_FILE;
use crate::app::progress::{self, PROGRESS_FILE};
use crate::app::{Run, retake};
use crate::classroom::{self, ClassProgress};
use crate::format::VARIANTS_FILE;
use crate::message::Message;
use crate::render::EditedTemplates;
use crate::{Error, Result};

#[derive(clap::Args)]
pub struct ProgressArgs {
    #[arg(value_name = "RUN_DIR", required = true)]
    runs: Vec<PathBuf>,
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

/// What one argument stands for.
enum Marked {
    Run(RunFiles),
    /// A journal with no run beside it.
    Journal(PathBuf),
}

impl Marked {
    fn of(path: &Path) -> Self {
        let journal = if path.is_dir() { path.join(JOURNAL_FILE) } else { path.to_owned() };
        let beside = journal.with_file_name(VARIANTS_FILE);
        let has_extension =
            |wanted: &str| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
        if journal.ends_with(JOURNAL_FILE) && beside.exists() {
            Self::Run(RunFiles::new(&beside))
        } else if !path.is_dir() && ["zip", "yaml", "yml"].into_iter().any(has_extension) {
            Self::Run(RunFiles::new(path))
        } else {
            Self::Journal(journal)
        }
    }

    fn main_file(&self) -> &Path {
        match self {
            Self::Run(files) => &files.problems,
            Self::Journal(path) => path,
        }
    }

    /// The files that its marks are read from.
    fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Run(files) => vec![files.problems.clone(), files.record(), files.beside(JOURNAL_FILE)],
            Self::Journal(path) => vec![path.clone()],
        }
    }

    fn changed_at(&self) -> Option<SystemTime> {
        self.files().iter().filter_map(|path| path.metadata().ok()?.modified().ok()).max()
    }

    /// What the test is called: `work/journal.xlsx` gives `work`, and a file of another name, `may.xlsx`, gives `may`.
    /// A run that was replaced lies in an `earlier-N` subfolder, and is called `FOLDER/earlier-N`.
    fn name(&self) -> String {
        let real = self.main_file().canonicalize().unwrap_or_else(|_| self.main_file().to_owned());
        let has_usual_name = real.ends_with(JOURNAL_FILE) || real.ends_with(VARIANTS_FILE);
        let name = match real.parent().and_then(Path::file_name) {
            Some(folder) if has_usual_name => folder.to_string_lossy().into_owned(),
            _ => disk::stem(&real),
        };
        let outer_folder = real.parent().and_then(Path::parent);
        match outer_folder.and_then(Path::file_name) {
            Some(outer) if name.starts_with("earlier-") => format!("{}/{name}", outer.to_string_lossy()),
            _ => name,
        }
    }
}

/// Reads the runs and the journals, and joins their marks by class.
fn classes_of(all: &[Marked], templates: &EditedTemplates, terminal: &Terminal) -> Result<Vec<ClassProgress>> {
    let today = disk::today();
    let mut tests = Vec::new();
    let mut runs: Vec<Run> = Vec::new();
    let mut names = Vec::new();
    let mut related = Vec::new();
    for marked in all {
        match marked {
            Marked::Journal(path) => {
                let date = disk::day_of(marked.changed_at().unwrap_or_else(SystemTime::now));
                tests.push(progress::test_in_journal(&disk::table(path)?, marked.name(), date, templates)?);
            }
            Marked::Run(files) => {
                let run = files.open(None, terminal)?;
                if !run.marks.has_returns() {
                    return Err(Error::input(Message::RunNotMarked { path: marked.name() }));
                }
                if retake::is_retake(&run) {
                    related.extend(files.related_to(&run, None));
                }
                runs.push(run);
                names.push(marked.name());
            }
        }
    }
    // The runs that the arguments name come last, so that they count if a neighbouring folder has a copy of one.
    let first_named = related.len();
    related.extend(runs);
    progress::relate_all(&mut related, today)?;
    let mut named: Vec<(&Run, String)> = related[first_named..].iter().zip(names).collect();
    // Of two copies of one run `by_class` prefers the later, so the highest revision goes last.
    named.sort_by_key(|(run, _)| run.marks.revision);
    for (run, name) in named.iter().filter(|(run, _)| run.marks.is_begun()) {
        let wants_slips = |_: &classroom::Work| true;
        let test = progress::test_of(run, name.clone(), wants_slips, today, terminal)?;
        if test.outcomes.is_empty() {
            return Err(Error::input(Message::JournalWithoutNames).in_file(&test.name));
        }
        tests.push(test);
    }
    // Runs that have only reports of practice give no test.
    if tests.is_empty()
        && let Some((_, name)) = named.first()
    {
        return Err(Error::input(Message::RunNotMarked { path: name.clone() }));
    }
    let mut classes = classroom::by_class(tests);
    for (run, name) in &named {
        progress::add_practice(&mut classes, run, name);
    }
    Ok(classes)
}

pub fn run(args: &ProgressArgs, terminal: &Terminal) -> Result<Finding> {
    let mut all: Vec<Marked> = args.runs.iter().map(|path| Marked::of(path)).collect();
    // If two copies of one run have the same revision, the later in the list counts, so the newest files go last.
    all.sort_by_cached_key(Marked::changed_at);
    let templates = options::edited_templates(&args.templates)?.unwrap_or_default();
    let classes = classes_of(&all, &templates, terminal)?;

    let out = args.out.clone().unwrap_or(PROGRESS_FILE.into());
    disk::refuse_to_overwrite(&out, all.iter().flat_map(Marked::files))?;
    let earlier = Guarded::open(&out)?.supersede(&progress::workbook(&classes, &templates)?, terminal)?;
    if args.json {
        for result in classes.iter().flat_map(progress::results) {
            terminal.json(&result)?;
        }
        return Ok(Finding::Sound);
    }
    let count = classes.iter().map(|class| class.works.len()).sum();
    let wrote = Message::WroteProgress { count, path: out.display().to_string() };
    terminal.summary(terminal.say(&wrote))?;
    if let Some(kept) = earlier {
        terminal.summary(terminal.say(&Message::EarlierKept { kept: kept.display().to_string() }))?;
    }
    Ok(Finding::Sound)
}
