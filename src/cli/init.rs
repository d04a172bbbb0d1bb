//! `kamni init`.

use std::path::PathBuf;

use super::disk;
use super::terminal::{Finding, Terminal};
use crate::Result;
use crate::app::init::{RECIPE_FILE, TEMPLATES_FOLDER, starter_files};
use crate::message::Message;

#[derive(clap::Args)]
pub struct InitArgs {
    #[arg(default_value = ".")]
    folder: PathBuf,
}

pub fn run(args: &InitArgs, terminal: &Terminal) -> Result<Finding> {
    let created = starter_files().map(|(name, text)| disk::create_new(&args.folder.join(name), text.as_bytes()));
    let created: Vec<bool> = created.collect::<Result<_>>()?;
    let kept = created.iter().filter(|created| !**created).count();
    if kept > 0 {
        terminal.warn(&Message::LeftUntouched { count: kept });
    }
    let [recipe, templates] = [RECIPE_FILE, TEMPLATES_FOLDER].map(|name| args.folder.join(name).display().to_string());
    let command = format!("kamni generate {recipe} --templates {templates}");
    let wrote = terminal.say(&Message::WroteStarter { count: created.len() - kept, recipe, templates });
    terminal.summary(format_args!("{wrote}\n  {command}\n{}", terminal.say(&Message::KeepOnlyChanged)))?;
    Ok(Finding::Sound)
}
