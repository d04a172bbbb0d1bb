//! A run on the disk: a folder, a zip of one, or a bare file of problems.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::access::parent_of;
use super::file::Guarded;
use super::read::{problems_file, read, table, today};
use crate::app::grade::{self, JOURNAL_FILE};
use crate::app::{RECORD_FILE, Record, Run, StoredRun, retake};
use crate::format::{self, VARIANTS_FILE};
use crate::host::{Input, Monitor, Unwatched};
use crate::message::Message;
use crate::{Result, limits};

/// The most folders round a run that are searched for its original and its retakes.
const MOST_NEIGHBOURS: usize = 1_000;

/// Where a run's files are. The paths of all the others follow from the path of its problems.
pub struct RunFiles {
    /// `variants.yaml`, or whatever file stands for it.
    pub problems: PathBuf,
}

/// The right to write the run's record. Until this is dropped, no other kamni changes the record.
pub struct Turn<'a> {
    files: &'a RunFiles,
    /// `None` if the run can't be written to, and then nothing is stored.
    record: Option<Guarded>,
}

/// A folder or an entry that can't be read is passed over.
fn subfolders(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).filter(|path| path.is_dir())
}

/// The real paths of this folder, of its parent, and of the subfolders of both.
fn neighbours(near: &Path) -> BTreeSet<PathBuf> {
    let around = [near, parent_of(near)].into_iter().flat_map(|folder| subfolders(folder).chain([folder.to_owned()]));
    around.take(MOST_NEIGHBOURS).filter_map(|folder| folder.canonicalize().ok()).collect()
}

impl RunFiles {
    pub fn new(path: &Path) -> Self {
        Self { problems: problems_file(path) }
    }

    /// The path of the file with this name in the run's folder.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.problems.with_file_name(name)
    }

    /// `run.json` beside `variants.yaml`. A folder may have many other files of problems, so the record of `x.yaml`
    /// is `x.run.json`.
    pub fn record(&self) -> PathBuf {
        if self.problems.ends_with(VARIANTS_FILE) {
            self.beside(RECORD_FILE)
        } else {
            self.problems.with_extension(RECORD_FILE)
        }
    }

    fn record_file(&self) -> Result<Option<Input>> {
        let path = self.record();
        path.is_file().then(|| read(&path, limits::FILE_BYTES)).transpose()
    }

    pub fn read(&self) -> Result<StoredRun> {
        StoredRun::read(read(&self.problems, limits::FILE_BYTES)?, self.record_file()?)
    }

    /// Like [`read`](Self::read), but a file of statements in words is taken too.
    pub fn read_or_import(&self, monitor: &dyn Monitor) -> Result<StoredRun> {
        StoredRun::read(super::problems(&self.problems, monitor)?, self.record_file()?)
    }

    /// The run, with what the teacher has corrected in its journal and in any `other_journal`.
    pub fn open(&self, other_journal: Option<&Path>, monitor: &dyn Monitor) -> Result<Run> {
        let stored = self.read()?;
        let usual = self.beside(JOURNAL_FILE);
        let mut journals = Vec::new();
        let mut paths = vec![usual.as_path()];
        if let Some(other) = other_journal {
            paths.push(other);
        }
        for path in paths.into_iter().filter(|path| path.is_file()) {
            match table(path) {
                Ok(file) => journals.push(file),
                Err(error) => monitor.note(Message::JournalNotRead { cause: error.cause().clone().into() }),
            }
        }
        grade::open_with_journals(stored, &journals, today(), monitor)
    }

    /// The run's original and its other retakes, looked for in the folders above, beside and inside this one, and
    /// beside and inside `also_near`. One that can't be opened is passed over.
    pub fn related_to(&self, run: &Run, also_near: Option<&Path>) -> Vec<Run> {
        let own_folder = parent_of(&self.problems).canonicalize().unwrap_or_default();
        let mut folders = neighbours(&own_folder);
        if let Some(near) = also_near {
            folders.extend(neighbours(near));
        }
        let related = folders.iter().filter_map(|folder| RunFiles::new(folder).open_if_related_to(run));
        related.filter(|other| other.id != run.id).collect()
    }

    /// Opening a run solves it, which is slow, so it is opened only if it may be related, and is marked or is a retake.
    fn open_if_related_to(&self, run: &Run) -> Option<Run> {
        let record = self.record_file().ok()?.and_then(|file| Record::read(&file).ok());
        let marks = record.as_ref().map(|record| &record.marks);
        let is_marked = marks.is_some_and(|marks| marks.is_begun()) || self.beside(JOURNAL_FILE).is_file();
        let is_retake = marks.is_some_and(|marks| marks.retake_of.is_some());
        if retake::may_be_related(run, record.as_ref()) && (is_marked || is_retake) {
            self.open(None, &Unwatched).ok()
        } else {
            None
        }
    }

    /// Waits for any other writer. If the run `may_be_read_only`, not being able to write is only a warning.
    pub fn take_turn(&self, may_be_read_only: bool, monitor: &dyn Monitor) -> Result<Turn<'_>> {
        if !self.problems.exists() {
            // Reading fails and says why, before any folder is made for the lock.
            self.read()?;
        }
        let record = match Guarded::open(&self.record()) {
            Err(error) if may_be_read_only => {
                monitor.note(Message::MarksNotStored { cause: error.cause().clone().into() });
                None
            }
            guarded => Some(guarded?),
        };
        Ok(Turn { files: self, record })
    }
}

impl Turn<'_> {
    /// Writes the record beside the problems, or inside the run's zip, so that the zip opens anywhere with its marks.
    pub fn store(&self, record: &Record) -> Result<()> {
        let Some(record_file) = &self.record else { return Ok(()) };
        let path = &self.files.problems;
        let bytes = record.to_bytes();
        let may_be_zip = path.is_file() && !path.ends_with(VARIANTS_FILE);
        // `repacked` gives `None` for a file that is no zip.
        if may_be_zip && let Some(archive) = format::repacked(&read(path, limits::FILE_BYTES)?, RECORD_FILE, &bytes)? {
            return Guarded::open(path)?.replace(&archive);
        }
        record_file.replace(&bytes)
    }
}
