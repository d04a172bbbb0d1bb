//! Renames that happen all together or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use super::access::{Writing, patiently, shown};
use crate::Result;
use crate::host::Monitor;
use crate::message::Message;

/// The renames that have been made so far, each kept as the step that undoes it.
#[derive(Default)]
pub struct Moves(Vec<Undo>);

/// The rename that takes one step back.
struct Undo {
    from: PathBuf,
    to: PathBuf,
    /// This undoes a replacement, so the file that is at `to` is meant to be written over.
    replaces: bool,
}

impl Moves {
    /// Runs `work`. If it fails, each of its renames is undone, and any that can't be is reported.
    pub fn all_or_none<T>(monitor: &dyn Monitor, work: impl FnOnce(&mut Moves) -> Result<T>) -> Result<T> {
        let mut moves = Moves::default();
        work(&mut moves).inspect_err(|_| {
            for Undo { from, to, replaces } in moves.0.iter().rev() {
                // If an earlier undoing failed, a file may still be at `to`, and it must not be written over.
                let is_blocked = !replaces && to.symlink_metadata().is_ok();
                let is_restored = !is_blocked && patiently(|| fs::rename(from, to)).is_ok();
                if !is_restored {
                    monitor.note(Message::NotRestored { path: shown(from), original: shown(to) });
                }
            }
        })
    }

    /// Moves a teacher's or an earlier file out of the way, to a name that is free.
    pub fn set_aside(&mut self, from: &Path, to: &Path) -> Result<()> {
        self.rename(from, to).writing(from)
    }

    /// Moves a new file to a name that is free.
    pub fn put(&mut self, from: &Path, to: &Path) -> Result<()> {
        self.rename(from, to).writing(to)
    }

    /// Moves a new file over the one at `to`, if there is one, in one step. The old file is first copied to the free
    /// name `spare`, so that the step can be undone.
    pub fn replace(&mut self, from: &Path, to: &Path, spare: &Path) -> Result<()> {
        if !to.exists() {
            return self.put(from, to);
        }
        fs::hard_link(to, spare).or_else(|_| fs::copy(to, spare).map(drop)).writing(to)?;
        patiently(|| fs::rename(from, to)).writing(to)?;
        self.0.push(Undo { from: spare.to_owned(), to: to.to_owned(), replaces: true });
        Ok(())
    }

    fn rename(&mut self, from: &Path, to: &Path) -> std::io::Result<()> {
        patiently(|| fs::rename(from, to))?;
        self.0.push(Undo { from: to.to_owned(), to: from.to_owned(), replaces: false });
        Ok(())
    }
}
