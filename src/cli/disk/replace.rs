//! Moves a new run into a folder that is there already.
//!
//! The folder itself stays, with its permissions and all that the teacher keeps in it. Only what the
//! earlier manifest lists, unchanged, is removed. All of that leaves before anything new comes, so
//! even a kill never leaves one run's sheets beside another's key.

use std::fs::{self, DirEntry, File};
use std::path::{Path, PathBuf};

use super::access::{Writing, numbered, patiently, shown, unused_path};
use super::moves::Moves;
use crate::Result;
use crate::app::{MANIFEST_FILE, Manifest};
use crate::format::VARIANTS_FILE;
use crate::host::Monitor;
use crate::message::Message;

const MOST_KEPT_LISTED: usize = 10;

pub fn move_into(new: &Path, folder: &Path, monitor: &dyn Monitor) -> Result<()> {
    let manifest = fs::read_to_string(folder.join(MANIFEST_FILE)).ok().map(|text| Manifest::parse(&text));
    let is_in_doubt = manifest.is_none() && folder.join(VARIANTS_FILE).exists();
    // It has a visible name and is never swept, so a kill loses nothing that is in it.
    let bin = unused_path(|number| folder.join(format!("earlier-run-{number}")));
    let mut change = Change { manifest: manifest.unwrap_or_default(), ..Change::default() };
    let moved = Moves::all_or_none(monitor, |moves| {
        change.clear(folder, Some(new), &bin, "", moves)?;
        // The manifest goes last and comes first, so that the folder is a run at every moment.
        let [earlier, later] = [folder, new].map(|run| run.join(MANIFEST_FILE));
        if earlier.symlink_metadata().is_ok() {
            change.discard(&earlier, &bin, moves)?;
        }
        moves.put(&later, &earlier)?;
        bring(new, folder, moves)
    });
    if moved.is_err() {
        // Whatever could not be moved back stays, and has been reported.
        change.bins.iter().rev().for_each(|bin| drop(fs::remove_dir(bin)));
        return moved;
    }
    if bin.exists() && patiently(|| fs::remove_dir_all(&bin)).is_err() {
        monitor.note(Message::LeftBehind { path: shown(&bin) });
    }
    change.emptied.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    change.stale.iter().take(MOST_KEPT_LISTED).for_each(|path| monitor.note(Message::KeptStale { path: shown(path) }));
    if is_in_doubt {
        monitor.note(Message::KeptInDoubt { path: shown(folder) });
    } else {
        change.kept.iter().take(MOST_KEPT_LISTED).for_each(|path| monitor.note(Message::KeptAs { path: shown(path) }));
        if change.kept.len() > MOST_KEPT_LISTED {
            monitor.note(Message::KeptMore { count: change.kept.len() - MOST_KEPT_LISTED });
        }
    }
    Ok(())
}

#[derive(Default)]
struct Change {
    manifest: Manifest,
    /// The new names of the teacher's files whose own are needed.
    kept: Vec<PathBuf>,
    /// The earlier run's files that were edited, and whose names are not needed.
    stale: Vec<PathBuf>,
    /// The earlier run's subfolders, which go if nothing else is in them.
    emptied: Vec<PathBuf>,
    /// The folders made for what is discarded.
    bins: Vec<PathBuf>,
}

fn entries(folder: &Path) -> Result<Vec<DirEntry>> {
    let mut entries = fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>).writing(folder)?;
    entries.sort_by_cached_key(DirEntry::file_name);
    Ok(entries)
}

fn hash(path: &Path) -> std::io::Result<String> {
    patiently(|| File::open(path).and_then(Manifest::hash))
}

impl Change {
    /// Discards the earlier run's files in `folder`, and renames whatever else has a name that is in
    /// `new`. `prefix` is the folder's path within the run. Links are the teacher's, and are not followed.
    fn clear(&mut self, folder: &Path, new: Option<&Path>, bin: &Path, prefix: &str, moves: &mut Moves) -> Result<()> {
        for entry in entries(folder)? {
            let (path, kind) = (entry.path(), entry.file_type().writing(folder)?);
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            let rival = new.map(|new| new.join(entry.file_name())).filter(|rival| rival.exists());
            if name == MANIFEST_FILE {
                continue;
            }
            if kind.is_dir() && !rival.as_ref().is_some_and(|rival| rival.is_file()) {
                let prefix = format!("{name}/");
                if rival.is_some() || self.manifest.has_files_in(&prefix) {
                    self.clear(&path, rival.as_deref(), &bin.join(entry.file_name()), &prefix, moves)?;
                    self.emptied.push(path);
                }
            } else if kind.is_file() && self.is_dispensable(&path, &name, rival.as_deref())? {
                self.discard(&path, bin, moves)?;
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
        let own = hash(path).writing(path)?;
        Ok(listed == Some(&own)
            || rival.is_some_and(|rival| rival.is_file() && hash(rival).is_ok_and(|new| new == own)))
    }

    fn discard(&mut self, path: &Path, bin: &Path, moves: &mut Moves) -> Result<()> {
        let missing: Vec<&Path> = bin.ancestors().take_while(|folder| !folder.exists()).collect();
        for folder in missing.into_iter().rev() {
            fs::create_dir(folder).writing(folder.parent().unwrap_or(folder))?;
            self.bins.push(folder.to_owned());
        }
        moves.set_aside(path, &bin.join(path.file_name().unwrap_or_default()))
    }
}

/// Every name of `new` is free in `folder` by now, or is a subfolder in both.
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
    use crate::testing::Unwatched;

    #[test]
    fn a_failure_half_way_puts_everything_back() {
        let desk = tempfile::tempdir().unwrap();
        let [new, run] = ["new", "run"].map(|name| desk.path().join(name));
        // The teacher's file comes last, and the name to keep it under is too long for a file system.
        let unmovable = "z".repeat(252);
        let hash = Manifest::hash(&b"old"[..]).unwrap();
        let manifest = format!("{hash}  tasks.md\n{hash}  pictures/01-1.svg\n");
        let names = [MANIFEST_FILE, "answers.md", "pictures/01-1.svg", "tasks.md", &unmovable];
        let earlier = [&manifest, "edited", "old", "old", "mine"];
        for (folder, texts) in [(&run, earlier), (&new, ["new"; 5])] {
            fs::create_dir_all(folder.join("pictures")).unwrap();
            names.iter().zip(texts).for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
        }
        let error = move_into(&new, &run, &Unwatched).unwrap_err();
        assert!(error.to_string().contains(&unmovable), "{error}");
        assert_eq!(names.map(|name| fs::read_to_string(run.join(name)).unwrap()), earlier);
        assert_eq!(entries(&run).unwrap().len(), names.len());
    }
}
