//! Write a run's files.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::manifest::Recorder;
use super::run::{RECORD_FILE, Record, Run};
use crate::Result;
use crate::host::{Monitor, Sink};
use crate::question::Variant;
use crate::render::{self, Booklet, Job, Settings};

/// What an export wrote, for the summary.
pub struct Written {
    pub variants: usize,
    /// The family of each kind of game in the run.
    pub kinds: Vec<String>,
    /// The names at the top of the run's folder. A subfolder is listed once, as `pictures/`.
    pub files: BTreeSet<String>,
}

impl Run {
    /// The request's settings, with what depends on all the variants, such as which of them get a full solution.
    pub(super) fn settings(&self) -> Result<Settings> {
        Ok(self.request.settings()?.for_run(&self.variants))
    }
}

/// Writes the run's documents, its manifest and its record. With `only`, the formats that have pages give just that
/// booklet, such as the tasks alone.
pub fn export(run: Run, only: Option<Booklet>, files: &mut dyn Sink, monitor: &dyn Monitor) -> Result<Written> {
    // The form is the table that the pupils' answers are typed into.
    let with_form = run.has_pupils();
    let settings = if run.request.has_documents() { run.settings()? } else { run.request.settings()? };
    let job = Job { variants: &run.variants, settings: &settings, only, with_form, monitor };
    let mut recorder = Recorder::new(files);
    render::export(&job, &run.request.all_formats(), &mut recorder)?;
    let mut names = recorder.finish()?;
    // The record changes with each marking, so the manifest doesn't list it.
    files.write(RECORD_FILE, &Record::of(&run).to_bytes())?;
    names.insert(RECORD_FILE.to_owned());

    let kinds = Variant::families(&run.variants).into_iter().flatten().map(str::to_owned).collect();
    let written = Written { variants: run.different_variants(), kinds, files: names };
    // Freeing a large run on one thread takes as long as writing it.
    run.variants.into_par_iter().for_each(drop);
    Ok(written)
}
