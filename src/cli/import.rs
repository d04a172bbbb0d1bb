//! `kamni import`.

use std::path::PathBuf;

use super::disk::{self, Guarded};
use super::terminal::{Finding, Terminal};
use crate::app::import::{Imported, import};
use crate::message::Message;
use crate::{Result, limits};

#[derive(clap::Args)]
pub struct ImportArgs {
    file: PathBuf,
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: ImportArgs, terminal: &Terminal) -> Result<Finding> {
    if let Some(out) = &args.out {
        disk::refuse_to_overwrite(out, [args.file.clone()])?;
    }
    // A Word file may have pictures, so only its text is held to the limit on statements.
    let Imported { text, count, faulty, refused } = import(&disk::read(&args.file, limits::FILE_BYTES)?, terminal)?;
    let summary = Message::ImportSummary { count, faulty, refused };
    match &args.out {
        None => {
            terminal.result(text.trim_end())?;
            terminal.aside(&summary);
        }
        Some(out) => {
            let path = out.display().to_string();
            let wrote = match Guarded::open(out)?.supersede(text.as_bytes(), terminal)? {
                Some(kept) => Message::WroteProblemsKept { path, kept: kept.display().to_string() },
                None => Message::WroteProblems { path },
            };
            terminal.summary(format_args!("{}\n{}", terminal.say(&summary), terminal.say(&wrote)))?;
        }
    }
    Ok(Finding::faults_if(faulty > 0))
}
