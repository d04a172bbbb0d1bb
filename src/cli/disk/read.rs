//! Files as the named bytes that `app` takes.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::access::{patiently, shown, unreadable};
use crate::app::{Games, recipes};
use crate::classroom::Moment;
use crate::format::VARIANTS_FILE;
use crate::host::{Input, check_size};
use crate::render::{BUILT_IN_TEMPLATES, TemplateFolder};
use crate::{Result, limits};

pub fn read(path: &Path, limit: u64) -> Result<Input> {
    let name = shown(path);
    let file = patiently(|| File::open(path)).map_err(|error| unreadable(path, &error))?;
    let size = file.metadata().map_or(0, |about| about.len());
    check_size(&name, size, limit)?;
    // A pipe has no size, so it is read just past the limit.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limit + 1).read_to_end(&mut bytes).map_err(|error| unreadable(path, &error))?;
    Ok(Input { name, bytes })
}

/// A run's folder stands for its `variants.yaml`.
pub fn problems_file(path: &Path) -> PathBuf {
    if path.is_dir() { path.join(VARIANTS_FILE) } else { path.to_owned() }
}

pub fn problems(path: &Path) -> Result<Input> {
    read(&problems_file(path), limits::FILE_BYTES)
}

pub fn table(path: &Path) -> Result<Input> {
    read(path, limits::TABLE_FILE_BYTES)
}

pub fn day_of(time: SystemTime) -> Moment {
    Moment::of_timestamp(time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs())
}

/// What a file goes by, in the name of a run or of a family.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or("run".as_ref()).to_string_lossy().into_owned()
}

/// A built-in recipe by its name, or else a file.
pub fn games(name_or_path: Option<&Path>) -> Result<Games> {
    let Some(path) = name_or_path else { return Ok(Games::Usual) };
    let text = shown(path);
    if recipes::is_built_in(&text) || (!path.exists() && !text.contains(['.', '/', '\\'])) {
        return Ok(Games::BuiltIn(text));
    }
    Ok(Games::File { name: stem(path), file: problems(path)? })
}

/// The templates in the folder, and in those of its subfolders that the built-in ones have too.
pub fn templates(folder: &Path) -> Result<TemplateFolder> {
    let mut prefixes: Vec<String> = BUILT_IN_TEMPLATES.iter().map(|file| format!("{}/", file.folder)).collect();
    prefixes.dedup();
    prefixes.retain(|prefix| folder.join(prefix).is_dir());
    let mut files = Vec::new();
    for prefix in std::iter::once(String::new()).chain(prefixes) {
        for entry in fs::read_dir(folder.join(&prefix)).map_err(|error| unreadable(folder, &error))? {
            let entry = entry.map_err(|error| unreadable(folder, &error))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if TemplateFolder::wants(&name) {
                files.push(Input { name: format!("{prefix}{name}"), ..read(&entry.path(), limits::TEMPLATE_BYTES)? });
            }
        }
    }
    Ok(TemplateFolder { name: shown(folder), files })
}
