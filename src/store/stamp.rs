//! Tells the files that kamni wrote from those that a teacher has added or changed since.
//!
//! A run's files get a modification time with one odd fraction of a second, which any edit loses.
//! So a run needs no list of its files. Where times are too coarse to hold the fraction, every file
//! counts as the teacher's, which errs on the side of keeping it.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A multiple of 100, since Windows keeps times to 100 ns.
const NANOSECONDS: u32 = 19_202_100;

pub fn apply(folder: &Path) -> io::Result<()> {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            apply(&path)?;
        } else {
            let _ =
                File::options().write(true).open(path)?.set_modified(UNIX_EPOCH + Duration::new(seconds, NANOSECONDS));
        }
    }
    Ok(())
}

pub fn is_on(file: &Metadata) -> bool {
    let since_epoch = file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    since_epoch.is_some_and(|time| time.subsec_nanos() == NANOSECONDS)
}
