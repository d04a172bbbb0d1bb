//! `kamni render`.

use std::path::PathBuf;

use super::disk;
use super::options::PrintingArgs;
use super::terminal::{Finding, Terminal};
use crate::Result;
use crate::app::render::render;

#[derive(clap::Args)]
pub struct RenderArgs {
    file: PathBuf,
    #[arg(long)]
    allow_faults: bool,
    #[command(flatten)]
    printing: PrintingArgs,
}

pub fn run(args: RenderArgs, terminal: &Terminal) -> Result<Finding> {
    let file = disk::problems(&args.file)?;
    let (printing, mut folder) = args.printing.read()?;
    let written = render(file, args.allow_faults, &printing, &mut folder, terminal)?;
    terminal.summarise_run(written, &folder.commit(&disk::stem(&args.file), terminal)?).map(|()| Finding::Sound)
}
