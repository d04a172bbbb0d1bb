//! The hidden folder that a run is written to, beside its place.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

const PREFIX: &str = ".kamni-unfinished-";
const LOCK: &str = "lock";
/// The run is a subfolder of the hidden folder, so that the lock file stays behind when the run is moved out.
const CONTENT: &str = "run";
const MOST_REMOVAL_TRIES: usize = 50;

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The hidden folders of this process. Ctrl-C waits while this is held.
pub fn lock_unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For Ctrl-C: removes what is half written, then calls `exit` with no commit under way.
pub fn discard_unfinished(exit: impl FnOnce()) {
    let unfinished = lock_unfinished();
    for folder in unfinished.iter() {
        // The writer may still be adding files, so it may take several goes.
        for _ in 0..MOST_REMOVAL_TRIES {
            if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
                break;
            }
        }
    }
    exit();
}

/// A hidden folder, which is removed when this is dropped.
pub struct Staging {
    /// The subfolder that the run's files are written to.
    pub content: PathBuf,
    /// The lock shows that the run is alive. It is declared first, since Windows can't remove an open file.
    _lock: File,
    _hidden: TempDir,
}

impl Staging {
    pub fn begin(parent: &Path) -> io::Result<Self> {
        fs::create_dir_all(parent)?;
        sweep(parent);
        let mut unfinished = lock_unfinished();
        let mut builder = tempfile::Builder::new();
        // Only the owner may look in, since the run may be meant for a private folder.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let hidden = builder.prefix(PREFIX).tempdir_in(parent)?;
        unfinished.retain(|folder| folder.exists());
        unfinished.push(hidden.path().to_owned());
        let lock = File::create(hidden.path().join(LOCK))?;
        // A failure is harmless: where files can't be locked, `sweep` can't take the lock either, and removes nothing.
        let _ = lock.lock();
        let content = hidden.path().join(CONTENT);
        fs::create_dir(&content)?;
        Ok(Self { content, _lock: lock, _hidden: hidden })
    }
}

/// Removes the hidden folders of runs that were killed. A live run has locked its own before it
/// has any content.
fn sweep(parent: &Path) {
    let Ok(entries) = fs::read_dir(parent) else { return };
    for entry in entries.flatten() {
        if !entry.file_name().to_string_lossy().starts_with(PREFIX) {
            continue;
        }
        let folder = entry.path();
        if folder.join(CONTENT).exists() && File::open(folder.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok()) {
            let _ = fs::remove_dir_all(folder);
        }
    }
}
