//! Writes a long file of problems on all threads.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use rayon::prelude::*;

use super::{HEADER, to_yaml};
use crate::question::Problem;
use crate::{Error, Result};

const BATCH: usize = 2048;

/// Takes the problems, so that they are freed by the threads that print them.
pub fn save(path: &Path, problems: Vec<Problem>) -> Result<()> {
    let print = |batch: Vec<Problem>| -> Vec<String> {
        batch
            .into_par_iter()
            .fold_chunks(BATCH / 32, String::new, |text, problem| text + &to_yaml(&problem))
            .with_max_len(1)
            .collect()
    };
    let write = || {
        let mut file = File::create(path)?;
        let (mut problems, mut texts) = (problems.into_iter(), vec![HEADER.to_owned()]);
        // One batch is written while the next is printed.
        while !texts.is_empty() {
            let batch = problems.by_ref().take(BATCH).collect();
            let (written, next) =
                rayon::join(|| texts.iter().try_for_each(|text| file.write_all(text.as_bytes())), || print(batch));
            texts = written.map(|()| next)?;
        }
        std::io::Result::Ok(())
    };
    write().map_err(|error| Error::unwritable(path, error))
}
