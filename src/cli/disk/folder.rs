//! A run's folder. Its files are written out of sight, and put in place when they are all whole.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use super::access::{Writing, parent_of, patiently, shown, unused_path};
use super::file::Guarded;
use super::lock::Lock;
use super::replace::move_into;
use super::staging::{Staging, lock_unfinished};
use super::succession::RUN_FILES;
use crate::app::{MANIFEST_FILE, RECORD_FILE};
use crate::format::VARIANTS_FILE;
use crate::host::{Monitor, Sink};
use crate::message::Message;
use crate::{Error, Result};

const DEFAULT_PARENT: &str = "output";

/// The sink for a new run's files. Nothing shows at the target until [`commit`](Self::commit).
pub struct RunFolder {
    /// With no target, the first free name in [`DEFAULT_PARENT`] is taken at the end.
    target: Option<PathBuf>,
    force: bool,
    /// The folder that will hold the run's folder, and that holds the hidden one meanwhile.
    parent: PathBuf,
    /// The files that are still being written, by name.
    open: HashMap<String, BufWriter<File>>,
    /// The hidden folder is made for the first file, so that a command which fails sooner leaves no trace.
    staging: Option<Staging>,
}

/// Fails unless the `target` is missing, is an empty folder, or, with `force`, holds an earlier run.
fn check(target: &Path, force: bool) -> Result<()> {
    let Ok(real) = fs::canonicalize(target) else { return Ok(()) };
    let path = shown(target);
    let is_run = [VARIANTS_FILE, MANIFEST_FILE].iter().any(|name| real.join(name).exists());
    let holds_current_folder =
        || std::env::current_dir().and_then(fs::canonicalize).is_ok_and(|current| current.starts_with(&real));
    let is_empty = || fs::read_dir(&real).is_ok_and(|mut entries| entries.next().is_none());
    let refusal = if !real.is_dir() {
        Message::FileForFolder { path }
    } else if holds_current_folder() {
        Message::HoldsCurrentFolder { path }
    } else if (force && is_run) || is_empty() {
        return Ok(());
    } else if is_run {
        Message::HoldsEarlierRun { path }
    } else {
        Message::HoldsOtherFiles { path }
    };
    Err(Error::unmet(refusal))
}

impl RunFolder {
    /// Fails at once if the run could not be put at `target`.
    pub fn new(target: Option<&Path>, force: bool) -> Result<Self> {
        if let Some(target) = target {
            check(target, force)?;
        }
        let real_parent = |target: &Path| parent_of(&fs::canonicalize(target).unwrap_or(target.to_owned())).to_owned();
        let parent = target.map_or(DEFAULT_PARENT.into(), real_parent);
        Ok(Self { target: target.map(Path::to_owned), force, parent, open: HashMap::new(), staging: None })
    }

    /// Where a file will be, for messages.
    fn final_path(&self, name: &str) -> PathBuf {
        self.target.as_ref().unwrap_or(&self.parent).join(name)
    }

    fn create(&mut self, name: &str) -> Result<BufWriter<File>> {
        let place = self.final_path(name);
        let staging = match &mut self.staging {
            Some(staging) => staging,
            none => none.insert(Staging::begin(&self.parent).writing(&self.parent)?),
        };
        let path = staging.content.join(name);
        // Not `create_dir_all`, which would bring back a run that Ctrl-C is removing.
        if name.contains('/') && !parent_of(&path).exists() {
            fs::create_dir(parent_of(&path)).writing(&place)?;
        }
        File::create(path).map(BufWriter::new).writing(&place)
    }

    /// Puts the run in its place, and returns that. `name` goes into the name of a default folder.
    pub fn commit(self, name: &str, monitor: &dyn Monitor) -> Result<PathBuf> {
        let content = &self.staging.as_ref().expect("every run has a file").content;
        // Ctrl-C waits for this guard, so it can't stop the move halfway.
        let _uninterrupted = lock_unfinished();
        let _turn = Lock::take(&self.parent.join(".kamni.lock")).writing(&self.parent)?;
        let free = || unused_path(|number| self.parent.join(format!("{name}-{number}")));
        let target = self.target.clone().unwrap_or_else(free);
        check(&target, self.force)?;
        if target.exists() {
            // The record is locked: marks that another kamni stored during the move would be lost.
            let _marks = Guarded::open(&target.join(RECORD_FILE))?;
            let hidden_folder = parent_of(content);
            move_into(content, &target, hidden_folder, monitor)?;
        } else {
            patiently(|| fs::rename(content, &target)).writing(&target)?;
        }
        Ok(target)
    }
}

impl Sink for RunFolder {
    fn append(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        if !self.open.contains_key(name) {
            let file = self.create(name)?;
            self.open.insert(name.to_owned(), file);
        }
        let written = self.open.get_mut(name).expect("it was just opened").write_all(bytes);
        written.or_else(|error| Err(error).writing(&self.final_path(name)))
    }

    fn close(&mut self, name: &str) -> Result<()> {
        let Some(mut file) = self.open.remove(name) else { return Ok(()) };
        // With `force` the run's two files may replace an earlier run's, so they must be on the disk before those go.
        let must_reach_disk = self.force && RUN_FILES.contains(&name);
        let place = self.final_path(name);
        file.flush().writing(&place)?;
        if must_reach_disk {
            file.get_ref().sync_all().writing(&place)?;
        }
        Ok(())
    }
}
