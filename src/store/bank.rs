//! A bank that is open for adding.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{companion, parent_of, write_atomically};
use crate::format::{self, text};
use crate::question::Problem;
use crate::{Error, Result, limits};

/// While it lives, no other kamni changes the file.
pub struct Bank {
    path: PathBuf,
    /// The file as the teacher left it. New problems only ever go after it.
    text: String,
    line_end: &'static str,
    pub problems: Vec<Problem>,
    _lock: File,
}

impl Bank {
    /// Waits for any other writer. A bank that doesn't exist yet is empty.
    pub fn open(given: &Path) -> Result<Self> {
        // A link must go on pointing at the bank, and two names of one bank must share a lock.
        let path = fs::canonicalize(given).unwrap_or_else(|_| given.to_owned());
        if path.is_dir() {
            return Err(
                Error::new(format!("{} is a folder", given.display())).hint("a bank is a file, such as bank.yaml")
            );
        }
        let lock = lock(&path).map_err(|error| Error::unwritable(given, error))?;
        let bytes = if path.exists() { text::read_bytes(&path, limits::FILE_BYTES)? } else { Vec::new() };
        let decoded = text::decode(&bytes).map_err(|error| error.at(given.display()))?;
        let problems = format::parse_problems(&given.display().to_string(), &decoded)?;
        // UTF-8 is kept byte for byte; any other encoding becomes UTF-8.
        let text = String::from_utf8(bytes).ok().filter(|text| !text.contains(['\0', '\u{1a}'])).unwrap_or(decoded);
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Ok(Self { path, text, line_end, problems, _lock: lock })
    }

    pub fn append(mut self, problems: &[Problem]) -> Result<()> {
        if problems.is_empty() {
            return Ok(());
        }
        problems.par_iter().try_for_each(format::check_storable)?;
        if self.text.is_empty() {
            self.text += format::HEADER;
        } else if !self.text.ends_with('\n') {
            self.text += self.line_end;
        }
        self.text.extend(problems.iter().map(|problem| format::to_yaml(problem).replace('\n', self.line_end)));
        if self.text.len() as u64 > limits::FILE_BYTES {
            let cause = format!("the bank would grow over the limit of {} MB", limits::FILE_BYTES >> 20);
            return Err(Error::unmet(cause).hint("begin another bank"));
        }
        write_atomically(&self.path, self.text.as_bytes())
    }
}

/// The lock is a file of its own, since the bank is replaced and a lock on it would go with it.
fn lock(bank: &Path) -> std::io::Result<File> {
    fs::create_dir_all(parent_of(bank))?;
    let file = File::options().create(true).append(true).read(true).open(companion(bank, "lock"))?;
    file.lock()?;
    Ok(file)
}
