//! Look at problems before any file is made.

use serde::Serialize;

use super::run::Run;
use super::verify;
use crate::Result;
use crate::format::{self, ProblemFile};
use crate::host::Input;
use crate::question::Variant;
use crate::render::{Booklet, Pictured, ProblemHtml, Settings};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opened {
    #[serde(flatten)]
    pub html: ProblemHtml,
    /// The answer to each question.
    pub keys: Vec<String>,
    /// The problem by itself, in the problem format.
    pub text: String,
}

/// The pages that the run's files have for the sheet at `index`.
pub fn pages(run: &Run, booklet: Booklet, index: usize) -> Result<Pictured> {
    run.settings()?.preview_pages(&run.variants, booklet, index)
}

/// One problem of a file, with its true answers.
pub fn read(file: Input, index: usize) -> Result<Opened> {
    let file = ProblemFile::open(file)?;
    let (mut problem, _) = verify::solve(file.problem(index.min(file.len() - 1))?)?;
    verify::complete(&mut problem)?;
    let text = format::to_yaml(&problem);
    let settings = Settings::default();
    let keys = problem.keys().map(|key| settings.templates.labels.key(key)).collect();
    let variants = Variant::number_all(vec![problem], Some(1));
    Ok(Opened { html: settings.problem_html(&variants[0])?, keys, text })
}
