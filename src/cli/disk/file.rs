//! Single files: a bank, a journal, a template.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use super::access::{Writing, companion, numbered, parent_of, patiently, shown, unused_path};
use super::lock::Lock;
use super::moves::Moves;
use crate::host::Monitor;
use crate::message::Message;
use crate::{Error, Result};

/// A file with its lock taken. Until this is dropped, no other kamni changes the file.
pub struct Guarded {
    path: PathBuf,
    _lock: Lock,
}

impl Guarded {
    /// Waits for any other writer. The file needn't exist yet.
    pub fn open(given: &Path) -> Result<Self> {
        if given.is_dir() {
            return Err(Error::input(Message::FolderForFile { path: shown(given) }));
        }
        if given.exists() && !given.is_file() {
            return Err(Error::input(Message::NotAPlainFile { path: shown(given) }));
        }
        // A link is resolved, so that replacing the file doesn't replace the link, and both names share one lock.
        let target = if given.is_symlink() { fs::canonicalize(given).ok() } else { None };
        let path = target.unwrap_or_else(|| given.to_owned());
        let lock = fs::create_dir_all(parent_of(&path)).and_then(|()| Lock::take(&companion(&path, "lock")));
        Ok(Self { _lock: lock.writing(given)?, path })
    }

    /// Replaces the file in one step. A kill or a full disk leaves the old one as it was.
    pub fn replace(&self, bytes: &[u8]) -> Result<()> {
        self.replace_if(bytes, || Ok(true)).map(drop)
    }

    /// Replaces the file only if `may` agrees at the last moment, when the new file is whole. Returns whether it did.
    pub fn replace_if(&self, bytes: &[u8], may: impl FnOnce() -> Result<bool>) -> Result<bool> {
        let mut is_replaced = false;
        self.with_draft(bytes, |draft| {
            is_replaced = may()?;
            if is_replaced {
                patiently(|| fs::rename(draft, &self.path)).writing(&self.path)
            } else {
                fs::remove_file(draft).writing(&self.path)
            }
        })?;
        Ok(is_replaced)
    }

    pub fn remove(&self) -> Result<()> {
        patiently(|| fs::remove_file(&self.path)).writing(&self.path)
    }

    /// Like [`replace`](Self::replace), but the old file is kept under a numbered name, since a teacher may have
    /// written in it. Returns that name, or `None` if there was no old file or it had these very bytes.
    pub fn supersede(&self, bytes: &[u8], monitor: &dyn Monitor) -> Result<Option<PathBuf>> {
        if fs::read(&self.path).is_ok_and(|earlier| earlier == bytes) {
            return Ok(None);
        }
        let kept = self.path.symlink_metadata().is_ok().then(|| unused_path(|number| numbered(&self.path, number)));
        self.with_draft(bytes, |draft| {
            Moves::all_or_none(monitor, |moves| {
                if let Some(kept) = &kept {
                    moves.set_aside(&self.path, kept)?;
                }
                moves.put(draft, &self.path)
            })
        })?;
        Ok(kept)
    }

    /// Writes the bytes whole beside the file, for `install` to move into place.
    fn with_draft(&self, bytes: &[u8], install: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let permissions = fs::metadata(&self.path).ok().map(|old| old.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(Error::unmet(Message::CantWrite { path: shown(&self.path), cause: Message::ReadOnly.into() }));
        }
        // The name is fixed, so that the next write takes over what a killed one left.
        let draft = companion(&self.path, "new");
        let write = || {
            let mut file = File::create(&draft)?;
            if let Some(permissions) = permissions {
                file.set_permissions(permissions)?;
            }
            file.write_all(bytes)?;
            file.sync_all()
        };
        write().writing(&self.path).and_then(|()| install(&draft)).inspect_err(|_| drop(fs::remove_file(&draft)))
    }
}

/// Writes a file whole, unless there is one of that name. Returns whether it was new.
pub fn create_new(path: &Path, bytes: &[u8]) -> Result<bool> {
    let is_free = || path.symlink_metadata().is_err();
    if !is_free() {
        return Ok(false);
    }
    let file = Guarded::open(path)?;
    // Another kamni may have made the file while this one waited for the lock.
    if !is_free() {
        return Ok(false);
    }
    file.replace(bytes)?;
    Ok(true)
}

/// Fails if `output` is one of the `inputs`, under whatever name.
pub fn refuse_to_overwrite(output: &Path, inputs: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    // While the folder `new` doesn't exist, `new/../answers.csv` can't be compared with anything, yet writing would
    // make the folder and hit the input. So each `..` after a missing folder is resolved here.
    let mut real = PathBuf::new();
    for part in output.components() {
        let leaves_missing_folder = part == Component::ParentDir && !real.exists();
        let is_resolved = leaves_missing_folder && real.pop();
        if !is_resolved {
            real.push(part);
        }
    }
    // Only plain files are compared, since opening a pipe would wait for a writer.
    let is_output = |input: PathBuf| input.is_file() && same_file::is_same_file(input, &real).unwrap_or(false);
    if real.is_file() && inputs.into_iter().any(is_output) {
        return Err(Error::input(Message::OutputIsInput { path: shown(output) }));
    }
    Ok(())
}
