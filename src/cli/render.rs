//! `kamni render`.

use std::path::PathBuf;

use rayon::prelude::*;

use super::print::Printing;
use super::terminal::Terminal;
use super::{Finding, verify};
use crate::question::{Engine, Problem, Scan};
use crate::{Result, format};

const EXAMPLES: &str = "Examples:
  kamni render my-problems.yaml
  kamni render output/exam-1 --format docx --large-print";

/// Print problems of your own, or an earlier run, with keys computed afresh
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of problems, or a run's folder
    file: PathBuf,
    /// Print faulty problems too, each with its true answer if it has one
    #[arg(long)]
    allow_faults: bool,
    #[command(flatten)]
    printing: Printing,
}

pub fn run(args: &Args, terminal: &Terminal) -> Result<Finding> {
    let mut problems = format::load_problems(&args.file)?;
    let printer =
        args.printing.prepare(&args.file.file_stem().unwrap_or("run".as_ref()).to_string_lossy(), terminal)?;
    args.printing.keep_tasks(&mut problems)?;
    let hint = "`kamni solve` suggests how to mend them; --allow-faults prints them as they are";
    verify::require_sound(&mut problems, args.allow_faults, hint, terminal)?;
    problems.iter_mut().try_for_each(complete)?;
    problems.par_iter().try_for_each(format::check_storable)?;
    terminal.summary(printer.print(problems, terminal)?).map(|()| Finding::Sound)
}

/// Gives a stored problem the id and the range that its file may have left out.
pub fn complete(problem: &mut Problem) -> Result<()> {
    problem.labels.id = Some(problem.id());
    if problem.range.is_none() {
        let engine = Engine::new(&problem.rules);
        let range_of = |starts| {
            Scan::new(&engine, starts).printed().map(|playable| playable.range).map_err(|error| problem.locate(error))
        };
        let main = range_of(problem.starts())?;
        let own: Vec<_> = problem
            .questions
            .iter()
            .map(|question| question.range.map_or_else(|| range_of(problem.starts_of(question)), Ok))
            .collect::<Result<_>>()?;
        problem.range = Some(main);
        problem
            .questions
            .iter_mut()
            .zip(own)
            .for_each(|(question, range)| question.range = Some(range).filter(|range| *range != main));
    }
    Ok(())
}
