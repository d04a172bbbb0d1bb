//! `kamni render`.

use std::path::PathBuf;

use super::disk::{self, RunFiles};
use super::options::PrintingArgs;
use super::terminal::{Finding, Terminal};
use crate::Result;
use crate::app;

#[derive(clap::Args)]
pub struct RenderArgs {
    file: PathBuf,
    #[arg(long)]
    allow_faults: bool,
    #[command(flatten)]
    printing: PrintingArgs,
}

pub fn run(args: RenderArgs, terminal: &Terminal) -> Result<Finding> {
    let stored = RunFiles::new(&args.file).read_or_import(terminal)?;
    let mut folder = args.printing.folder()?;
    let mut request = stored.request_to_print();
    request.allow_faults |= args.allow_faults;
    args.printing.change(&mut request)?;
    let run = app::reprint(stored, request, args.printing.pupils(terminal)?, terminal)?;
    let only_booklet = None;
    let written = app::export(run, only_booklet, &mut folder, terminal)?;
    terminal.summarise_run(written, &folder.commit(&disk::stem(&args.file), terminal)?).map(|()| Finding::Sound)
}
