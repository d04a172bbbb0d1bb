//! Writes that lose nothing: a run's folder and a bank appear whole or not at all.

mod bank;
mod folder;
mod stamp;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

pub use bank::Bank;
pub use folder::{RunFolder, discard_unfinished};

use crate::{Error, Result};

/// The folder that holds `path`.
fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The first of `name(1)`, `name(2)`, … that doesn't exist.
pub fn unused_path(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| !path.exists()).expect("some number is free")
}

/// A free name to keep an earlier file under, such as `journal.old-1.xlsx`.
pub fn numbered(path: &Path) -> PathBuf {
    let extension = path.extension().map(|extension| format!(".{}", extension.to_string_lossy())).unwrap_or_default();
    unused_path(|number| path.with_extension(format!("old-{number}{extension}")))
}

/// A hidden file beside `path`, such as `.bank.yaml.lock`.
fn companion(path: &Path, suffix: &str) -> PathBuf {
    parent_of(path).join(format!(".{}.{suffix}", path.file_name().unwrap_or_default().to_string_lossy()))
}

/// Replaces the file in one step. A kill or a full disk leaves the old one as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    // The name is fixed, so that the next write takes over what a killed one left.
    let draft = companion(path, "new");
    let write = || {
        let old = fs::metadata(path).ok().map(|old| old.permissions());
        if old.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(std::io::Error::other("the file is read-only"));
        }
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        old.into_iter().try_for_each(|permissions| fs::set_permissions(&draft, permissions))?;
        fs::rename(&draft, path)
    };
    write().map_err(|error| {
        let _ = fs::remove_file(&draft);
        Error::unwritable(path, error)
    })
}
