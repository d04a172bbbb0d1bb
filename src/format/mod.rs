//! The problem format: reading what people type, and writing problems back.

mod draft;
mod fields;
mod layout;
mod read;
mod save;
#[cfg(test)]
pub mod tests;
pub mod text;
mod tidy;
mod write;
mod yaml;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use draft::{Draft, DraftRange, Param, Values};
pub use read::Entry;
pub use save::save;
pub use write::{HEADER, to_yaml};

use crate::question::Problem;
use crate::{Error, Result, limits};

/// The newest version of the format that this build reads, and the one that it writes.
pub const VERSION: i64 = 1;

/// The entries of a file, which may have none. `name` is for error messages.
pub fn parse(name: &str, text: &str) -> Result<Vec<Entry>> {
    yaml::each_document(name, text, read::entry)
}

pub fn parse_problems(name: &str, text: &str) -> Result<Vec<Problem>> {
    yaml::each_document(name, text, |document| read::entry(document)?.into_problem())
}

/// Fails if the problem, once written in the standard spelling, would pass a limit and not be read.
pub fn check_storable(problem: &Problem) -> Result<()> {
    let unreadable =
        |error: Error| problem.locate(Error::new(format!("{} can't be stored: {}", problem.id(), error.cause())));
    parse_problems("", &to_yaml(problem)).map(drop).map_err(unreadable)
}

/// A file of `key: text` lines.
pub fn parse_labels(name: &str, text: &str) -> Result<BTreeMap<String, String>> {
    let documents = yaml::each_document(name, text, |document| {
        let pairs = fields::Item::root(document).pairs()?;
        pairs.map(|(key, value)| Ok((key.text()?.to_owned(), value.text()?.to_owned()))).collect::<Result<Vec<_>>>()
    })?;
    Ok(documents.into_iter().flatten().collect())
}

/// Reads a file that must hold something, with [`parse`] or [`parse_problems`].
pub fn load<T>(path: &Path, parse: fn(&str, &str) -> Result<Vec<T>>) -> Result<Vec<T>> {
    let name = path.display().to_string();
    let items = parse(&name, &text::read(path, limits::FILE_BYTES)?)?;
    if items.is_empty() {
        return Err(Error::new("the file holds no problem").at(name).hint("`kamni init` writes an example to edit"));
    }
    Ok(items)
}

/// The problems of a file, or of a run given by its folder.
pub fn load_problems(path: &Path) -> Result<Vec<Problem>> {
    load(&problems_file(path), parse_problems)
}

/// A run's folder stands for its `variants.yaml`.
pub fn problems_file(path: &Path) -> PathBuf {
    if path.is_dir() { path.join(VARIANTS_FILE) } else { path.to_owned() }
}

pub const VARIANTS_FILE: &str = "variants.yaml";

impl Problem {
    /// Reads the problems of a file in the problem format.
    ///
    /// # Errors
    ///
    /// Fails, with the line and a hint, if the text is not in the format or is a recipe.
    pub fn from_yaml(text: &str) -> Result<Vec<Problem>> {
        parse_problems("input", text)
    }
}
