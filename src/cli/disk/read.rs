//! Files as the named bytes that `app` takes.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::access::{patiently, shown, unreadable};
use crate::app::{Kind, import, recipes};
use crate::classroom::Day;
use crate::format::{self, VARIANTS_FILE};
use crate::host::{Input, Monitor, check_size};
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

/// Statements in words are read as the problems that they state.
pub fn problems(path: &Path, monitor: &dyn Monitor) -> Result<Input> {
    import::as_problems(read(&problems_file(path), limits::FILE_BYTES)?, monitor)
}

pub fn table(path: &Path) -> Result<Input> {
    read(path, limits::TABLE_FILE_BYTES)
}

pub fn day_of(time: SystemTime) -> Day {
    Day::of_timestamp(time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs().cast_signed())
}

pub fn today() -> Day {
    day_of(SystemTime::now())
}

/// What a file goes by, in the name of a run or of a family.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or("run".as_ref()).to_string_lossy().into_owned()
}

/// A built-in recipe by its name, or else a file. A bare word that is neither is taken for a misspelt recipe, so
/// that the error can suggest the right name.
pub fn kind(name_or_path: &Path, monitor: &dyn Monitor) -> Result<Kind> {
    let name = shown(name_or_path);
    let is_bare_word = !name.contains(['.', '/', '\\']);
    if recipes::is_built_in(&name) || (is_bare_word && !name_or_path.exists()) {
        return Ok(Kind::BuiltIn(name));
    }
    let file = format::problems_in(problems(name_or_path, monitor)?)?;
    Ok(Kind::Own { name: stem(name_or_path), text: file.text(limits::FILE_BYTES)?, file: file.name })
}

pub fn template_paths(folder: &Path) -> Result<Vec<PathBuf>> {
    let folder = templates(folder)?;
    Ok(folder.files.iter().map(|file| folder.path_of(file).into()).collect())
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
