//! `kamni bank`.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use serde_json::json;

use super::generate::ClassSet;
use super::select::{Selection, account, games_of};
use super::terminal::{Terminal, counted};
use super::{Finding, render, verify};
use crate::format::{self, Entry};
use crate::question::{Level, Problem};
use crate::rules::{Fingerprint, Joined};
use crate::store::Bank;
use crate::{Error, Result, generate};

const ADD_EXAMPLES: &str = "Examples:
  kamni bank add bank.yaml overshoot -n 50
  kamni bank add bank.yaml --level hard -n 100
  kamni bank add bank.yaml my-problems.yaml";
const LIST_EXAMPLES: &str = "Example:\n  kamni bank list bank.yaml --family two-piles";
const DRAW_EXAMPLES: &str = "Example:\n  kamni bank draw bank.yaml -n 5 --level exam --exclude output/bank-1";

/// Keep a bank of problems, and draw worksheets from it
#[derive(clap::Subcommand)]
pub enum Command {
    /// Add new, verified problems; a game that is already there is skipped
    #[command(after_help = ADD_EXAMPLES)]
    Add {
        /// The bank's file, which is made if need be
        bank: PathBuf,
        /// A recipe, a file of problems, or a run's folder [default: exam]
        source: Option<PathBuf>,
        #[command(flatten)]
        selection: Selection,
    },
    /// List a bank's problems
    #[command(after_help = LIST_EXAMPLES)]
    List {
        /// The bank's file
        bank: PathBuf,
        /// Only problems of these families
        #[arg(long, value_delimiter = ',')]
        family: Vec<String>,
        /// Only problems of this level
        #[arg(long)]
        level: Option<Level>,
        /// Print a line of JSON for each problem
        #[arg(long)]
        json: bool,
    },
    /// Make a worksheet from a bank
    #[command(after_help = DRAW_EXAMPLES)]
    Draw {
        /// The bank's file
        bank: PathBuf,
        /// Only problems of these families
        #[arg(long, value_delimiter = ',')]
        family: Vec<String>,
        #[command(flatten)]
        class_set: Box<ClassSet>,
    },
}

pub fn run(command: &Command, terminal: &Terminal) -> Result<Finding> {
    match command {
        Command::Add { bank, source, selection } => add(bank, source.as_deref(), selection, terminal),
        Command::List { bank, family, level, json } => list(&filtered(bank, family, *level)?, *json, terminal),
        Command::Draw { bank, family, class_set } => {
            let mut problems = filtered(bank, family, class_set.selection.level)?;
            verify::require_sound(&mut problems, false, "`kamni solve` suggests how to mend them", terminal)?;
            problems.iter_mut().try_for_each(shelve)?;
            let name = bank.file_stem().unwrap_or_default().to_string_lossy();
            class_set
                .make(&name, terminal, |request| generate::draw_from(&bank.display().to_string(), &problems, request))
        }
    }
}

/// A problem in a bank belongs to no pupil and no run.
fn shelve(problem: &mut Problem) -> Result<()> {
    (problem.labels.variant, problem.labels.pupil) = (None, None);
    render::complete(problem)
}

fn filtered(bank: &Path, families: &[String], level: Option<Level>) -> Result<Vec<Problem>> {
    let mut problems = format::load_problems(bank)?;
    let known: std::collections::BTreeSet<&str> =
        problems.iter().filter_map(|problem| problem.labels.family.as_deref()).collect();
    if let Some(family) = families.iter().find(|family| !known.contains(family.as_str())) {
        return Err(Error::unmet(format!("{} has no family `{family}`", bank.display())).suggest(family, known));
    }
    problems.retain(|Problem { labels, .. }| {
        let is_of_family =
            families.is_empty() || labels.family.as_ref().is_some_and(|family| families.contains(family));
        is_of_family && level.is_none_or(|level| labels.level == Some(level))
    });
    Ok(problems)
}

fn list(problems: &[Problem], as_json: bool, terminal: &Terminal) -> Result<Finding> {
    for problem in problems {
        let (family, level) = (problem.labels.family.as_deref(), problem.labels.level.map(Level::name));
        let rules = format!(
            "[{}]  {}  until {}",
            Joined(&problem.start, ", "),
            Joined(&problem.rules.moves, "; "),
            problem.rules.end.when
        );
        if as_json {
            terminal.json(&json!({ "id": problem.id(), "family": family, "level": level, "rules": rules }))?;
        } else {
            terminal.result(format_args!(
                "{:<14} {:<20} {:<6} {rules}",
                problem.id(),
                family.unwrap_or("-"),
                level.unwrap_or("-")
            ))?;
        }
    }
    Ok(Finding::Sound)
}

/// The problems of `source`, if it is a file of problems and no recipe.
fn own_problems(source: Option<&Path>) -> Result<Option<Vec<Problem>>> {
    let Some(path) = source.filter(|path| path.exists() && generate::built_in(&path.to_string_lossy()).is_none())
    else {
        return Ok(None);
    };
    let entries = format::load(&format::problems_file(path), format::parse)?;
    let is_problem = |entry: &Entry| matches!(entry, Entry::Draft(draft) if draft.params.is_empty());
    entries.iter().all(is_problem).then(|| entries.into_iter().map(Entry::into_problem).collect()).transpose()
}

fn add(path: &Path, source: Option<&Path>, selection: &Selection, terminal: &Terminal) -> Result<Finding> {
    let own = own_problems(source)?;
    let mix = own.is_none().then(|| selection.mix(source)).transpose()?;
    let mut known = selection.excluded()?;
    let bank = Bank::open(path)?;
    known.extend(games_of(&bank.problems));
    let (new, details, finding) = match mix {
        Some(mix) => {
            let (picked, seed) =
                selection.pick(None, &known, true, terminal, |request| generate::pick(&mix, request))?;
            (picked.problems, account(seed, &picked.rejected), Finding::Sound)
        }
        None => sift(own.unwrap_or_default(), known, selection, terminal)?,
    };
    let total = bank.problems.len() + new.len();
    bank.append(&new)?;
    terminal.summary(format_args!(
        "Added {} to {}, which now holds {total}\n{details}",
        counted(new.len(), "problem"),
        path.display()
    ))?;
    Ok(finding)
}

/// The sound problems whose games are new, with an account of the rest.
fn sift(
    mut problems: Vec<Problem>,
    mut known: FxHashSet<Fingerprint>,
    selection: &Selection,
    terminal: &Terminal,
) -> Result<(Vec<Problem>, String, Finding)> {
    problems.retain(|problem| selection.level.is_none_or(|level| problem.labels.level == Some(level)));
    let faults = verify::solve_all(&mut problems)?;
    let (mut new, mut repeated, mut faulty) = (Vec::new(), 0, 0);
    for (mut problem, faults) in problems.into_iter().zip(faults) {
        if selection.count == Some(new.len()) {
            break;
        } else if !faults.is_empty() {
            faults.iter().for_each(|fault| terminal.warn(format_args!("not added: {fault}")));
            faulty += 1;
        } else if known.insert(problem.fingerprint()) {
            shelve(&mut problem)?;
            new.push(problem);
        } else {
            repeated += 1;
        }
    }
    Ok((
        new,
        format!("Skipped {repeated} already there or excluded, and {faulty} faulty"),
        Finding::faults_if(faulty > 0),
    ))
}
