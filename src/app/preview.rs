//! Look at problems before any file is made.

use serde::Serialize;

use super::printing::Printing;
use super::{render, verify};
use crate::Result;
use crate::format::{self, ProblemFile};
use crate::host::{Input, Monitor};
use crate::question::Variant;
use crate::render::{Booklet, Pictured, ProblemHtml};

/// What a file of problems holds.
#[derive(Serialize)]
pub struct Contents {
    /// In UTF-8, and out of its archive if it was in one.
    pub text: String,
    pub count: usize,
    pub tasks: Vec<u32>,
    /// Every problem has a variant's number.
    pub is_run: bool,
    pub pupils: Vec<String>,
}

#[derive(Serialize)]
pub struct Opened {
    #[serde(flatten)]
    pub html: ProblemHtml,
    /// The answer to each question.
    pub keys: Vec<String>,
    /// The problem by itself, in the problem format.
    pub text: String,
}

pub fn contents(file: Input) -> Result<Contents> {
    let file = format::problems_in(file)?;
    let text = file.text(crate::limits::FILE_BYTES)?;
    let mut contents = Contents { text, count: 0, tasks: Vec::new(), is_run: true, pupils: Vec::new() };
    ProblemFile::open(file)?.each_problem(Ok, |_, problem| {
        contents.count += 1;
        contents.is_run &= problem.about.variant.is_some();
        contents.pupils.extend(problem.about.pupil.clone());
        contents.tasks.extend(problem.tasks());
        contents.tasks.sort_unstable();
        contents.tasks.dedup();
        Ok(())
    })?;
    Ok(contents)
}

/// The pages that [`render`](render::render) would print for the variant at `index`, faults or none.
pub fn pages(
    file: Input,
    printing: &Printing,
    booklet: Booklet,
    index: usize,
    monitor: &dyn Monitor,
) -> Result<Pictured> {
    let printer = printing.prepare(monitor)?;
    let variants = printer.deal(render::load(ProblemFile::open(file)?, true, printing, monitor)?)?;
    printer.settings.picture(&variants, booklet, index)
}

/// One problem of a file, with its true answers.
pub fn read(file: Input, index: usize, monitor: &dyn Monitor) -> Result<Opened> {
    let file = ProblemFile::open(file)?;
    let (mut problem, _) = verify::solve(file.problem(index.min(file.len() - 1))?)?;
    verify::complete(&mut problem)?;
    let text = format::to_yaml(&problem);
    let settings = Printing::default().prepare(monitor)?.settings;
    let keys = problem.keys().map(|key| settings.templates.labels.key(key)).collect();
    let variants = Variant::number_all(vec![problem], Some(1));
    Ok(Opened { html: settings.read(&variants[0])?, keys, text })
}
