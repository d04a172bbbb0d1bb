//! `kamni generate`.

use std::path::PathBuf;

use super::disk::{self, RunFolder};
use super::options::ClassSetArgs;
use super::terminal::{Finding, Terminal};
use crate::Result;
use crate::app::Games;
use crate::app::generate::{Made, generate};

#[derive(clap::Args)]
pub struct GenerateArgs {
    recipe: Vec<PathBuf>,
    #[command(flatten)]
    class_set: ClassSetArgs,
}

pub fn run(args: GenerateArgs, terminal: &Terminal) -> Result<Finding> {
    let games = Games::together(args.recipe.iter().map(|recipe| disk::games(Some(recipe))).collect::<Result<_>>()?);
    let (set, mut folder) = args.class_set.read()?;
    deliver(generate(games, set, &mut folder, terminal)?, folder, terminal)
}

/// Puts a class set in its place, and says what it holds.
pub fn deliver(made: Made, folder: RunFolder, terminal: &Terminal) -> Result<Finding> {
    terminal.summarise_run(made.written, &folder.commit(&made.name, terminal)?)?;
    terminal.summarise_choice(&made.account).map(|()| Finding::Sound)
}
