//! `kamni progress`.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::disk::{self, Guarded};
use super::terminal::{Finding, Terminal};
use crate::app::grade::JOURNAL_FILE;
use crate::app::progress::{Journal, PROGRESS_FILE, progress};
use crate::message::Message;
use crate::{Error, Result};

#[derive(clap::Args)]
pub struct ProgressArgs {
    #[arg(value_name = "RUN_DIR", required = true)]
    runs: Vec<PathBuf>,
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

fn journal_file(run: &Path) -> PathBuf {
    if run.is_dir() { run.join(JOURNAL_FILE) } else { run.to_owned() }
}

fn journal(run: &Path) -> Result<Journal> {
    let path = journal_file(run);
    if run.is_dir() && !path.exists() {
        return Err(Error::input(Message::RunNotMarked { path: run.display().to_string() }));
    }
    let (file, real) = (disk::table(&path)?, path.canonicalize().unwrap_or(path));
    let folder = real.parent().and_then(Path::file_name).filter(|_| real.ends_with(JOURNAL_FILE));
    let name = folder.map_or_else(|| disk::stem(&real), |name| name.to_string_lossy().into_owned());
    Ok(Journal {
        name,
        file,
        date: disk::day_of(real.metadata().and_then(|about| about.modified()).unwrap_or(SystemTime::now())),
    })
}

pub fn run(args: &ProgressArgs, terminal: &Terminal) -> Result<Finding> {
    let journals: Vec<Journal> = args.runs.iter().map(|run| journal(run)).collect::<Result<_>>()?;
    let templates = args.templates.as_deref().map(disk::templates).transpose()?;
    let out = args.out.clone().unwrap_or(PROGRESS_FILE.into());
    disk::refuse_to_overwrite(&out, args.runs.iter().map(|run| journal_file(run)))?;
    let workbook = progress(&journals, templates.as_ref())?;
    let earlier = Guarded::open(&out)?.supersede(&workbook, terminal)?;
    let wrote = Message::WroteProgress { count: journals.len(), path: out.display().to_string() };
    let kept = earlier.map(|kept| Message::EarlierKept { kept: kept.display().to_string() });
    [wrote].into_iter().chain(kept).try_for_each(|message| terminal.summary(terminal.say(&message)))?;
    Ok(Finding::Sound)
}
