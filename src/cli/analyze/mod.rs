//! `kamni analyze`.

mod chart;
mod report;

use std::path::PathBuf;

use super::Finding;
use super::terminal::Terminal;
use crate::error::Kind;
use crate::question::Engine;
use crate::render::Templates;
use crate::{Error, Result, format, limits};
use report::Analysis;

const EXAMPLES: &str = "Examples:
  kamni analyze my-problem.yaml
  kamni analyze my-problem.yaml --depth 4 --json
  kamni analyze my-problem.yaml --position 7,23";

/// Show the whole game: its tiers, who wins from each start, and a chart
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of problems, or a run's folder
    file: PathBuf,
    /// Only the problem with this id or this variant number
    #[arg(long)]
    id: Option<String>,
    /// Stop at the tier R<N> [default: go to the end of the game]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=2 * i64::from(limits::QUESTION_DEPTH)))]
    depth: Option<u32>,
    /// The last S to show [default: the end of the range; if it is open, the end of the first tiers]
    #[arg(long, value_name = "S")]
    to: Option<i64>,
    /// Give one position's group and its winning moves, such as 7,23
    #[arg(long, value_delimiter = ',', value_name = "PILES", value_parser = pile)]
    position: Vec<i64>,
    /// Print a line of JSON for each problem
    #[arg(long)]
    json: bool,
}

fn pile(text: &str) -> Result<i64, String> {
    let size = text.trim_matches([' ', '(', ')']).parse().ok().filter(|size| (0..=limits::NUMBER).contains(size));
    size.ok_or_else(|| format!("a pile is a whole number from 0 to {}", limits::NUMBER))
}

pub fn run(args: &Args, terminal: &Terminal) -> Result<Finding> {
    let mut problems = format::load_problems(&args.file)?;
    if let Some(id) = &args.id {
        problems.retain(|problem| {
            problem.id() == *id || problem.labels.variant.is_some_and(|number| number.to_string() == *id)
        });
        if problems.is_empty() {
            return Err(Error::new(format!("no problem has the id `{id}`")).at(args.file.display()));
        }
    }
    let labels = Templates::load(None)?.labels;
    let mut failed = false;
    let mut fitting = problems
        .iter()
        .filter(|problem| args.position.is_empty() || args.position.len() == problem.rules.piles)
        .peekable();
    if fitting.peek().is_none() {
        let cause =
            format!("--position gives {} pile(s), and the game has {}", args.position.len(), problems[0].rules.piles);
        return Err(Error::new(cause).hint("write the piles with commas: --position 7,23"));
    }
    for problem in fitting {
        let engine = Engine::new(&problem.rules);
        let analysis = Analysis { problem, engine: &engine, labels: &labels, depth: args.depth };
        let shown = match (&args.position[..], args.json) {
            ([], true) => analysis.game(args.to).and_then(|game| terminal.json(&game)),
            ([], false) => analysis
                .game(args.to)
                .and_then(|game| terminal.result(format_args!("{game}\n{}", chart::draw(&analysis, &game)?))),
            (piles, true) => analysis.position(piles).and_then(|position| terminal.json(&position)),
            (piles, false) => analysis.position(piles).and_then(|position| terminal.result(position)),
        };
        match shown.map_err(|error| problem.locate(error)) {
            Err(error) if error.kind() == Kind::Undecided => {
                terminal.error(&error.hint("--depth 4 shows the first tiers, which need no more than a short search"));
                failed = true;
            }
            shown => shown?,
        }
    }
    Ok(Finding::faults_if(failed))
}
