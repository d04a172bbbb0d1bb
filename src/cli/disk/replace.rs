//! Moves a new run into a folder that is there already.
//!
//! The folder itself stays, with its permissions and all that the teacher keeps in it. Only the files that the
//! earlier manifest lists, and that are unchanged, are removed. They all leave before anything new comes, and
//! the key, `variants.yaml`, is replaced in one step. So even a kill never leaves one run's sheets beside another's
//! key, nor the folder without a key.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::access::{Writing, entries, numbered, patiently, shown, unused_path};
use super::moves::Moves;
use super::succession::{self, RUN_FILES};
use crate::Result;
use crate::app::{MANIFEST_FILE, Manifest, RECORD_FILE};
use crate::host::Monitor;
use crate::message::Message;
use crate::render::FORM_FILE;

const MOST_KEPT_LISTED: usize = 10;
/// The manifests of kamni 0.2 list the key of a replaced run under this name.
const PREVIOUS_KEY: &str = "variants.previous.yaml";

/// `scratch` is a folder on the same disk, which goes when the command ends.
pub fn move_into(new: &Path, folder: &Path, scratch: &Path, monitor: &dyn Monitor) -> Result<()> {
    let manifest =
        fs::read_to_string(folder.join(MANIFEST_FILE)).map(|text| Manifest::parse(&text)).unwrap_or_default();
    // The new run continues the earlier one if it has all its sheets, pupils and marks, as after a reprint.
    let continues = succession::continues(new, folder);
    let renamed_empty_form = if continues { succession::protect_typed_form(new, folder, &manifest)? } else { None };
    // Discarded files are only moved here, so that a failure can put them back.
    let bin = scratch.join("bin");
    let mut clearing = Clearing { manifest, ..Clearing::default() };
    let earlier_run = Moves::all_or_none(monitor, |moves| {
        let earlier_run =
            if continues { None } else { Some(succession::set_aside(folder, scratch, &clearing.manifest, moves)?) };
        let top_prefix = "";
        clearing.clear(folder, Some(new), &bin, top_prefix, moves)?;
        // One run's marks must never stand beside another's problems.
        if !continues && folder.join(RECORD_FILE).is_file() {
            discard(&folder.join(RECORD_FILE), &bin, moves)?;
        }
        for name in RUN_FILES.into_iter().chain([MANIFEST_FILE]) {
            moves.replace(&new.join(name), &folder.join(name), &scratch.join(name))?;
        }
        bring(new, folder, moves).map(|()| earlier_run)
    })?;

    for subfolder in &clearing.emptied {
        let _ = fs::remove_dir(subfolder);
    }
    if let Some(path) = earlier_run {
        monitor.note(Message::EarlierRunKept { path: shown(&path) });
        for path in clearing.stale.iter().take(MOST_KEPT_LISTED) {
            monitor.note(Message::KeptStale { path: shown(path) });
        }
    }
    if let Some(empty_form) = renamed_empty_form {
        monitor.note(Message::FormKept { path: shown(&folder.join(FORM_FILE)), new: shown(&empty_form) });
    }
    for path in clearing.kept.iter().take(MOST_KEPT_LISTED) {
        monitor.note(Message::KeptAs { path: shown(path) });
    }
    if clearing.kept.len() > MOST_KEPT_LISTED {
        monitor.note(Message::KeptMore { count: clearing.kept.len() - MOST_KEPT_LISTED });
    }
    Ok(())
}

/// The clearing of the earlier run's folder, with what it has found.
#[derive(Default)]
struct Clearing {
    /// The earlier run's manifest.
    manifest: Manifest,
    /// The new names of the teacher's files that were renamed because the new run needs their names.
    kept: Vec<PathBuf>,
    /// The earlier run's files that the teacher has edited. The new run doesn't need their names, so they stay.
    stale: Vec<PathBuf>,
    /// The earlier run's subfolders, which go if nothing else is in them.
    emptied: Vec<PathBuf>,
}

fn hash(path: &Path) -> std::io::Result<String> {
    patiently(|| File::open(path).and_then(Manifest::hash))
}

impl Clearing {
    /// Discards the earlier run's files in `folder`, and renames whatever else has a name that is in `new`, which is
    /// the new run's counterpart of the folder, if it has one. `prefix` is the folder's path within the run. Links are
    /// the teacher's, and are not followed.
    fn clear(&mut self, folder: &Path, new: Option<&Path>, bin: &Path, prefix: &str, moves: &mut Moves) -> Result<()> {
        for entry in entries(folder)? {
            let path = entry.path();
            let kind = entry.file_type().writing(folder)?;
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            // The new run's file or folder of the same name, if it has one.
            let rival = new.map(|new| new.join(entry.file_name())).filter(|rival| rival.exists());
            // The run's own two files and its manifest are replaced afterwards, and an old key is never removed.
            let is_replaced_later = RUN_FILES.contains(&name.as_str()) || name == MANIFEST_FILE;
            if !kind.is_dir() && (is_replaced_later || name == PREVIOUS_KEY) {
                continue;
            }
            // A subfolder is cleared from within, unless a new file needs its name. Then it is renamed below.
            if kind.is_dir() && !rival.as_ref().is_some_and(|rival| rival.is_file()) {
                let prefix = format!("{name}/");
                if rival.is_some() || self.manifest.has_files_in(&prefix) {
                    self.clear(&path, rival.as_deref(), &bin.join(entry.file_name()), &prefix, moves)?;
                    self.emptied.push(path);
                }
            } else if kind.is_file() && self.is_dispensable(&path, &name, rival.as_deref())? {
                discard(&path, bin, moves)?;
            } else if rival.is_some() {
                let kept = unused_path(|number| numbered(&path, number));
                moves.set_aside(&path, &kept)?;
                self.kept.push(kept);
            } else if self.manifest.hash_of(&name).is_some() {
                self.stale.push(path);
            }
        }
        Ok(())
    }

    /// Whether the file is the earlier run's own and unchanged, or the same as the one that replaces it.
    fn is_dispensable(&self, path: &Path, name: &str, rival: Option<&Path>) -> Result<bool> {
        let listed = self.manifest.hash_of(name);
        if listed.is_none() && rival.is_none() {
            return Ok(false);
        }
        let actual = hash(path).writing(path)?;
        if listed == Some(&actual) {
            return Ok(true);
        }
        Ok(rival.is_some_and(|rival| rival.is_file() && hash(rival).is_ok_and(|rivals| rivals == actual)))
    }
}

fn discard(path: &Path, bin: &Path, moves: &mut Moves) -> Result<()> {
    fs::create_dir_all(bin).writing(path)?;
    moves.set_aside(path, &bin.join(path.file_name().unwrap_or_default()))
}

/// Moves all that is in `new` into `folder`. Each name is free there by now, or is a subfolder in both.
fn bring(new: &Path, folder: &Path, moves: &mut Moves) -> Result<()> {
    for entry in entries(new)? {
        let place = folder.join(entry.file_name());
        match place.symlink_metadata() {
            Ok(found) if found.is_dir() && entry.path().is_dir() => bring(&entry.path(), &place, moves)?,
            // Another program has just made it, and a rename would write over it.
            Ok(_) => return Err(std::io::ErrorKind::AlreadyExists.into()).writing(&place),
            Err(_) => moves.put(&entry.path(), &place)?,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Unwatched;

    #[test]
    fn a_failure_half_way_puts_everything_back() {
        let desk = tempfile::tempdir().unwrap();
        let new = desk.path().join("new");
        let run = desk.path().join("run");
        // The teacher's file comes last, and the name to keep it under is too long for a file system.
        let unmovable = "z".repeat(252);
        let hash = Manifest::hash(&b"old"[..]).unwrap();
        let manifest = format!("{hash}  tasks.md\n{hash}  pictures/01-1.svg\n");
        let names = [MANIFEST_FILE, "answers.md", "pictures/01-1.svg", "tasks.md", &unmovable];
        let earlier = [&manifest, "edited", "old", "old", "mine"];
        for (folder, texts) in [(&run, earlier), (&new, ["new"; 5])] {
            fs::create_dir_all(folder.join("pictures")).unwrap();
            for (name, text) in names.iter().zip(texts) {
                fs::write(folder.join(name), text).unwrap();
            }
        }
        for name in RUN_FILES {
            fs::write(new.join(name), "new").unwrap();
            fs::write(run.join(name), "the earlier run").unwrap();
        }
        let scratch = tempfile::tempdir_in(desk.path()).unwrap();
        let error = move_into(&new, &run, scratch.path(), &Unwatched).unwrap_err();
        assert!(error.to_string().contains(&unmovable), "{error}");
        assert_eq!(names.map(|name| fs::read_to_string(run.join(name)).unwrap()), earlier);
        assert_eq!(RUN_FILES.map(|name| fs::read_to_string(run.join(name)).unwrap()), ["the earlier run"; 2]);
        assert_eq!(entries(&run).unwrap().len(), names.len() + RUN_FILES.len());
    }
}
