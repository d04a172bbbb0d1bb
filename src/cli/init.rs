//! `kamni init`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::Finding;
use super::terminal::{Terminal, counted};
use crate::render::TEMPLATE_FILES;
use crate::{Error, Result};

const RECIPE: &str = include_str!("../../templates/recipe.yaml");
const EXAMPLES: &str = "Examples:
  kamni init my-kamni
  kamni generate my-kamni/recipe.yaml --templates my-kamni/templates";

/// Copy out a commented recipe and the templates, to edit; no file is overwritten
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Where to put them
    #[arg(default_value = ".")]
    folder: PathBuf,
}

pub fn run(args: &Args, terminal: &Terminal) -> Result<Finding> {
    let (recipe, templates) = (args.folder.join("recipe.yaml"), args.folder.join("templates"));
    fs::create_dir_all(&templates).map_err(|error| Error::unwritable(&templates, error))?;
    let files =
        TEMPLATE_FILES.iter().map(|(name, text)| (templates.join(name), *text)).chain([(recipe.clone(), RECIPE)]);
    let created: Vec<bool> = files.map(|(path, text)| create(&path, text)).collect::<Result<_>>()?;
    let kept = created.iter().filter(|created| !**created).count();
    if kept > 0 {
        terminal.warn(format_args!("{} already there and left untouched", counted(kept, "file")));
    }
    let (recipe, templates, written) = (recipe.display(), templates.display(), counted(created.len() - kept, "file"));
    terminal.summary(format_args!(
        "Wrote {written}. Edit {recipe} or the files in {templates}, then run:\n  kamni generate {recipe} --templates {templates}\n\
         Keep only the templates that you change, so that the rest follow later releases."
    ))?;
    Ok(Finding::Sound)
}

/// Whether the file was new.
fn create(path: &Path, text: &str) -> Result<bool> {
    match File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes())) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(Error::unwritable(path, error)),
    }
}
