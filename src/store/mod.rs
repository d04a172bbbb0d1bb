//! Writes that lose nothing: a run's folder and a bank appear whole or not at all.

mod bank;
mod folder;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

pub use bank::Bank;
pub use folder::{RunFolder, discard_unfinished, unused_path};

use crate::{Error, Result};

/// The folder that holds `path`.
fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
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
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        if let Ok(old) = fs::metadata(path) {
            fs::set_permissions(&draft, old.permissions())?;
        }
        fs::rename(&draft, path)
    };
    write().map_err(|error| {
        let _ = fs::remove_file(&draft);
        Error::unwritable(path, error)
    })
}
