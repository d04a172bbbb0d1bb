//! `kamni recipes`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::json;

use super::Finding;
use super::terminal::{Terminal, counted};
use crate::Result;
use crate::generate::{Mix, built_in, built_in_names, survey};
use crate::question::Level;
use crate::render::{Templates, statement_text};
use crate::rules::Joined;

const EXAMPLES: &str = "Examples:
  kamni recipes
  kamni recipes overshoot
  kamni recipes my-recipe.yaml";

/// List the built-in recipes, or show what one recipe really yields
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A built-in recipe, a recipe file, or a problem to imitate
    recipe: Option<PathBuf>,
    /// Print a line of JSON for each recipe
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, terminal: &Terminal) -> Result<Finding> {
    if let Some(recipe) = &args.recipe {
        return examine(&Mix::open(recipe)?, args.json, terminal);
    }
    for mix in built_in_names().filter_map(built_in) {
        let (level, description) = (mix.level.map_or("", Level::name), mix.description.unwrap_or_default());
        if args.json {
            terminal.json(&json!({ "name": mix.name, "level": level, "description": description }))?;
        } else {
            terminal.result(format_args!("{:<21}{level:<7}{description}", mix.name))?;
        }
    }
    Ok(Finding::Sound)
}

fn examine(mix: &Mix, as_json: bool, terminal: &Terminal) -> Result<Finding> {
    let bar = terminal.progress("Solving", 0);
    let survey = survey(mix, &|done, total| {
        bar.set_length(total);
        bar.set_position(done);
    });
    drop(bar);
    let sample = survey.sample.as_ref().map(|problem| statement_text(problem, &Templates::load(None)?)).transpose()?;
    let finding = Finding::faults_if(survey.sound == 0);
    let spreads = survey.answers.iter().filter_map(|(task, counts)| Some((*task, Spread::of(counts)?)));
    let spreads: BTreeMap<u32, Spread> = spreads.collect();
    if as_json {
        terminal.json(&json!({
            "name": mix.name, "level": mix.level.map(Level::name), "description": mix.description,
            "candidates": survey.candidates, "examined": survey.examined, "sound": survey.sound,
            "different_keys": survey.different_keys, "rejected": BTreeMap::from_iter(survey.rejected.reasons()),
            "answers": spreads, "sample": sample,
        }))?;
        return Ok(finding);
    }
    let percent = |count: u64, whole: u64| 100.0 * count as f64 / whole as f64;
    let line = |count, what: &str| format!("{count:>9} {:>5.1}%  {what}", percent(count, survey.examined));
    let mut lines = vec![format!("{}: {}", mix.name, counted(survey.candidates, "candidate"))];
    lines.extend(mix.description.clone());
    lines.extend(
        (survey.examined < survey.candidates).then(|| format!("The figures are for a sample of {}.", survey.examined)),
    );
    lines.push(line(survey.sound, &format!("sound games, with {}", counted(survey.different_keys, "different key"))));
    lines.extend(survey.rejected.reasons().iter().map(|(reason, count)| line(*count, reason)));
    lines.extend(spreads.iter().map(|(task, spread)| {
        let [least, median, greatest, commonest] = [spread.least, spread.median, spread.greatest, spread.commonest].map(|answer| Joined(answer, " "));
        let (different, share) = (counted(spread.different, "different answer"), percent(spread.commonest_count, spread.count));
        format!("Task {task}: {different}; least {least}, median {median}, greatest {greatest}; commonest {commonest} ({share:.1}%)")
    }));
    lines.extend(sample.map(|sample| format!("\nA sample:\n\n{}", sample.trim_end())));
    terminal.result(lines.join("\n")).map(|()| finding)
}

#[derive(serde::Serialize)]
struct Spread<'a> {
    count: u64,
    different: usize,
    least: &'a [i64],
    median: &'a [i64],
    greatest: &'a [i64],
    commonest: &'a [i64],
    commonest_count: u64,
}

impl<'a> Spread<'a> {
    fn of(counts: &'a BTreeMap<Vec<i64>, u64>) -> Option<Self> {
        let (count, mut passed) = (counts.values().sum(), 0);
        let (median, _) = counts.iter().find(|(_, times)| {
            passed += **times;
            2 * passed >= count
        })?;
        let (commonest, commonest_count) = counts.iter().max_by_key(|(_, times)| **times)?;
        let (least, greatest) = (counts.keys().next()?, counts.keys().next_back()?);
        Some(Self {
            count,
            different: counts.len(),
            least,
            median,
            greatest,
            commonest,
            commonest_count: *commonest_count,
        })
    }
}
