//! Writes that lose nothing: a run's folder and a bank appear whole or not at all.

mod bank;
mod folder;

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

pub use bank::Bank;
pub use folder::{RunFolder, discard_unfinished, unused_path};

use crate::{Error, Result};

/// The folder that holds `path`.
fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Replaces the file in one step. A kill or a full disk leaves the old one as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        // Made by hand, since tempfile's own files are readable by their owner alone.
        let mut draft =
            tempfile::Builder::new().prefix(".kamni-").make_in(parent_of(path), |path| File::create_new(path))?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        if let Ok(old) = fs::metadata(path) {
            fs::set_permissions(draft.path(), old.permissions())?;
        }
        draft.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| Error::unwritable(path, error))
}
