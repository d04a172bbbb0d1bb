//! Renames that happen all together or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use super::access::{Writing, patiently, shown};
use crate::Result;
use crate::host::Monitor;
use crate::message::Message;

#[derive(Default)]
pub struct Moves(Vec<(PathBuf, PathBuf)>);

impl Moves {
    /// Runs `work`. If it fails, each of its renames is undone, and any that can't be is reported.
    pub fn all_or_none<T>(monitor: &dyn Monitor, work: impl FnOnce(&mut Moves) -> Result<T>) -> Result<T> {
        let mut moves = Moves::default();
        work(&mut moves).inspect_err(|_| {
            for (from, to) in moves.0.iter().rev() {
                // A name that an earlier failure left taken must not be written over.
                if from.symlink_metadata().is_ok() || patiently(|| fs::rename(to, from)).is_err() {
                    monitor.note(Message::NotRestored { path: shown(to), original: shown(from) });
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

    fn rename(&mut self, from: &Path, to: &Path) -> std::io::Result<()> {
        patiently(|| fs::rename(from, to))?;
        self.0.push((from.to_owned(), to.to_owned()));
        Ok(())
    }
}
