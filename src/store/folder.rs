//! A run is written to a hidden folder beside its place, and renamed when it is whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::TempDir;

use super::{numbered, parent_of, stamp, unused_path};
use crate::format::VARIANTS_FILE;
use crate::{Error, Result};

const PREFIX: &str = ".kamni-unfinished-";
const LOCK: &str = "lock";
/// Inside the hidden folder, so that the lock file stays behind when the run is moved out.
const CONTENT: &str = "run";

/// The hidden folders of this process. Whoever holds the mutex may move or remove them.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// For Ctrl-C: removes what is half written, then calls `exit` with no commit under way.
pub fn discard_unfinished(exit: impl FnOnce()) {
    let unfinished = UNFINISHED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    for folder in unfinished.iter() {
        // The writer may still be adding files, so it may take several goes.
        let _ = (0..50).find(|_| fs::remove_dir_all(folder).is_ok() || !folder.exists());
    }
    exit();
}

pub struct RunFolder {
    target: PathBuf,
    force: bool,
    content: PathBuf,
    /// Shows that the run is alive. Declared first, since Windows can't remove an open file.
    _lock: File,
    hidden: TempDir,
}

impl RunFolder {
    /// Fails at once if the run could not be put at `target`.
    pub fn check(target: &Path, force: bool) -> Result<()> {
        let Ok(real) = fs::canonicalize(target) else { return Ok(()) };
        let shown = target.display();
        if !real.is_dir() {
            return Err(Error::unmet(format!("{shown} is a file")).hint("--out names a new folder"));
        }
        if std::env::current_dir().and_then(fs::canonicalize).is_ok_and(|current| current.starts_with(&real)) {
            return Err(Error::unmet(format!("{shown} holds the current folder")).hint("--out names a new folder"));
        }
        let is_empty = fs::read_dir(&real).is_ok_and(|mut entries| entries.next().is_none());
        if is_empty || (force && real.join(VARIANTS_FILE).exists()) {
            Ok(())
        } else if real.join(VARIANTS_FILE).exists() {
            Err(Error::unmet(format!("{shown} holds an earlier run"))
                .hint("choose another --out, or replace it with --force"))
        } else {
            Err(Error::unmet(format!("{shown} holds other files, and --force replaces only a run"))
                .hint("--out names a new folder"))
        }
    }

    pub fn begin(target: &Path, force: bool) -> Result<Self> {
        Self::check(target, force)?;
        let target = fs::canonicalize(target).unwrap_or_else(|_| target.to_owned());
        let begin = || {
            let parent = parent_of(&target);
            fs::create_dir_all(parent)?;
            sweep(parent);
            let mut unfinished = UNFINISHED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
            let hidden = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
            unfinished.push(hidden.path().to_owned());
            let lock = File::create(hidden.path().join(LOCK))?;
            // Where files can't be locked, they can't be swept either.
            let _ = lock.lock();
            let content = hidden.path().join(CONTENT);
            fs::create_dir(&content)?;
            io::Result::Ok(Self { target: target.clone(), force, content, _lock: lock, hidden })
        };
        begin().map_err(|error| Error::unwritable(&target, error))
    }

    pub fn path(&self) -> &Path {
        &self.content
    }

    /// Puts the run in its place. Returns the files of an earlier run there that had to be renamed.
    pub fn commit(self) -> Result<Vec<PathBuf>> {
        stamp::apply(&self.content).map_err(|error| Error::unwritable(&self.target, error))?;
        let mut unfinished = UNFINISHED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        Self::check(&self.target, self.force)?;
        let moved = if self.force && self.target.join(VARIANTS_FILE).exists() {
            self.replace()
        } else {
            // Only an empty folder goes, and Windows won't rename onto one.
            let _ = fs::remove_dir(&self.target);
            fs::rename(&self.content, &self.target).map(|()| Vec::new())
        };
        unfinished.retain(|folder| folder != self.hidden.path());
        moved.map_err(|error| Error::unwritable(&self.target, error))
    }

    /// Killed between the two renames, this leaves the old run whole under a visible name.
    fn replace(&self) -> io::Result<Vec<PathBuf>> {
        File::options().append(true).open(self.content.join(VARIANTS_FILE))?.sync_all()?;
        let name = self.target.file_name().unwrap_or_default().to_string_lossy();
        let old = unused_path(|number| self.target.with_file_name(format!("{name}.old-{number}")));
        fs::rename(&self.target, &old)?;
        if let Err(error) = fs::rename(&self.content, &self.target) {
            return fs::rename(&old, &self.target).and(Err(error));
        }
        let mut renamed = Vec::new();
        carry_over(&old, &self.target, &mut renamed)?;
        fs::remove_dir_all(old).map(|()| renamed)
    }
}

/// Moves every file that the teacher added or changed into the new run.
fn carry_over(old: &Path, new: &Path, renamed: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(old)? {
        let entry = entry?;
        let (about, mut place) = (entry.metadata()?, new.join(entry.file_name()));
        if about.is_dir() {
            carry_over(&entry.path(), &place, renamed)?;
        } else if !stamp::is_on(&about) {
            if place.exists() {
                place = numbered(&place);
                renamed.push(place.clone());
            }
            fs::create_dir_all(new)?;
            fs::rename(entry.path(), place)?;
        }
    }
    Ok(())
}

/// Removes the hidden folders of runs that were killed. A live run has locked its own before it
/// has any content.
fn sweep(parent: &Path) {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    for folder in
        entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX)).map(|entry| entry.path())
    {
        if folder.join(CONTENT).exists() && File::open(folder.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok()) {
            let _ = fs::remove_dir_all(folder);
        }
    }
}
