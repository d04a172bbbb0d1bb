//! What becomes of an earlier run's key and marks when a new run takes its folder.
//!
//! The earlier sheets may have been handed out. So unless the new run has all the earlier sheets and marks, the
//! earlier run is kept in a subfolder, which kamni never removes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::access::{Writing, entries, unused_path};
use super::moves::Moves;
use super::run::RunFiles;
use crate::Result;
use crate::app::{Manifest, RECORD_FILE};
use crate::format::VARIANTS_FILE;
use crate::render::FORM_FILE;

/// A run is these two files.
pub const RUN_FILES: [&str; 2] = [VARIANTS_FILE, RECORD_FILE];
/// The files that belong with a run's marks begin so.
const MARKING_FILES: [&str; 3] = ["journal.", "feedback", "responses"];

/// Whether the run in `new` can replace the run in `folder` with nothing lost. That is so if the folder has no run,
/// and not so if either run can't be read.
pub fn continues(new: &Path, folder: &Path) -> bool {
    if !folder.join(VARIANTS_FILE).exists() {
        return true;
    }
    let new = RunFiles::new(new).read();
    let earlier = RunFiles::new(folder).read();
    matches!((new, earlier), (Ok(new), Ok(earlier)) if new.continues(&earlier))
}

fn numbered_folder(folder: &Path, number: u32) -> PathBuf {
    folder.join(format!("earlier-{number}"))
}

/// The last `earlier-N` subfolder, if it has a copy of the folder's run already, as after a command that was killed.
fn copy_of_run(folder: &Path) -> Option<PathBuf> {
    let last = (1..).map(|number| numbered_folder(folder, number)).take_while(|path| path.is_dir()).last()?;
    RUN_FILES.iter().all(|name| fs::read(last.join(name)).ok() == fs::read(folder.join(name)).ok()).then_some(last)
}

/// Copies the folder's run into a subfolder, and moves its marking files there. Returns the subfolder.
/// It is made in `scratch`, and appears whole.
pub fn set_aside(folder: &Path, scratch: &Path, manifest: &Manifest, moves: &mut Moves) -> Result<PathBuf> {
    let kept = match copy_of_run(folder) {
        Some(copy) => copy,
        None => copy_into_subfolder(folder, scratch, moves)?,
    };
    for entry in entries(folder)? {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_of_marking = MARKING_FILES.iter().any(|start| name.starts_with(start)) && entry.path().is_file();
        if is_of_marking && !is_as_written(&entry.path(), &name, manifest) && !kept.join(&name).exists() {
            moves.set_aside(&entry.path(), &kept.join(&name))?;
        }
    }
    Ok(kept)
}

fn copy_into_subfolder(folder: &Path, scratch: &Path, moves: &mut Moves) -> Result<PathBuf> {
    let draft = scratch.join("earlier");
    fs::create_dir(&draft).writing(folder)?;
    for name in RUN_FILES {
        let original = folder.join(name);
        if original.is_file() {
            copy_and_sync(&original, &draft.join(name)).writing(&original)?;
        }
    }
    let kept = unused_path(|number| numbered_folder(folder, number));
    moves.put(&draft, &kept)?;
    Ok(kept)
}

fn copy_and_sync(from: &Path, to: &Path) -> std::io::Result<()> {
    let mut copy = File::create(to)?;
    std::io::copy(&mut File::open(from)?, &mut copy)?;
    copy.sync_all()
}

/// Whether the file is just as the manifest lists it.
fn is_as_written(path: &Path, name: &str, manifest: &Manifest) -> bool {
    File::open(path).and_then(Manifest::hash).is_ok_and(|hash| manifest.hash_of(name) == Some(&hash))
}

/// Keeps the table of answers in `folder` from being replaced by the `new` empty one, if the teacher has typed into
/// it. If the empty table is the same as the earlier run's was, it is removed. Otherwise it gets a numbered name,
/// which is returned.
pub fn protect_typed_form(new: &Path, folder: &Path, manifest: &Manifest) -> Result<Option<PathBuf>> {
    let typed = folder.join(FORM_FILE);
    let empty = new.join(FORM_FILE);
    if !typed.is_file() || !empty.is_file() || is_as_written(&typed, FORM_FILE, manifest) {
        return Ok(None);
    }
    if is_as_written(&empty, FORM_FILE, manifest) {
        return fs::remove_file(&empty).writing(&typed).map(|()| None);
    }
    // The names tried are `responses-2.xlsx`, `responses-3.xlsx` and so on.
    let place = unused_path(|number| folder.join(FORM_FILE.replace('.', &format!("-{}.", number + 1))));
    fs::rename(&empty, new.join(place.file_name().unwrap_or_default())).writing(&place)?;
    Ok(Some(place))
}
