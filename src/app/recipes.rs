//! List the built-in recipes, or find what one recipe really yields.

use std::collections::BTreeMap;

use serde::Serialize;

use super::games::Kind;
use crate::Result;
use crate::generate::{self, Description, Mix, Source, Wanted, built_in_names, sound_games};
use crate::host::Monitor;
use crate::message::{Counts, Message};
use crate::question::Level;
use crate::render::{Settings, brief, statement_text};

#[derive(Serialize)]
pub struct RecipeCard {
    pub name: String,
    pub level: Option<Level>,
    pub description: Option<Description>,
}

#[derive(Serialize)]
pub struct RecipeReport {
    #[serde(flatten)]
    pub card: RecipeCard,
    pub candidates: u64,
    /// Of a large recipe, only a sample of the candidates is examined.
    pub examined: u64,
    /// How many of the examined candidates were not rejected.
    pub sound: u64,
    pub different_keys: usize,
    #[serde(serialize_with = "as_map")]
    pub rejected: Counts<Message>,
    /// The answers of each task, by its number.
    pub answers: BTreeMap<u32, Spread>,
    /// A statement, as Markdown.
    pub sample: Option<String>,
}

fn as_map<S: serde::Serializer>(counts: &Counts<Message>, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(counts.0.iter().map(|(reason, count)| (reason, count)))
}

/// The answers that one task gets.
#[derive(Serialize)]
pub struct Spread {
    pub count: u64,
    pub different: usize,
    pub least: Vec<i64>,
    pub median: Vec<i64>,
    pub greatest: Vec<i64>,
    pub commonest: Vec<i64>,
    pub commonest_count: u64,
}

pub fn is_built_in(name: &str) -> bool {
    built_in_names().any(|known| known == name)
}

pub fn list() -> Vec<RecipeCard> {
    built_in_names().filter_map(Mix::built_in).map(RecipeCard::of).collect()
}

/// The seed is fixed, so that a recipe always shows the same example.
const EXAMPLE_SEED: u64 = 1;

/// A built-in recipe as a teacher picks it.
pub struct Showcase {
    pub card: RecipeCard,
    /// How many faultless games the recipe has.
    pub games: u64,
    /// One of its games, in brief.
    pub example: String,
}

pub fn showcase(monitor: &dyn Monitor) -> Result<Vec<Showcase>> {
    let settings = Settings::default();
    let exclude = Default::default();
    let show = |mix: Mix| {
        let picked = generate::pick(
            &Source::of_mix(mix.clone(), EXAMPLE_SEED),
            &Wanted { count: 1, seed: EXAMPLE_SEED, exclude: &exclude, allow_similar: false, monitor },
        )?;
        let games = sound_games(&mix.name).unwrap_or(0);
        let example = brief(&picked.problems[0], &settings)?;
        Ok(Showcase { card: RecipeCard::of(mix), games, example })
    };
    built_in_names().filter_map(Mix::built_in).map(show).collect()
}

pub fn survey(kind: &Kind, monitor: &dyn Monitor) -> Result<RecipeReport> {
    let mix = kind.mix()?;
    let survey = generate::survey(&mix, monitor)?;
    Ok(RecipeReport {
        card: RecipeCard::of(mix),
        candidates: survey.candidates,
        examined: survey.examined,
        sound: survey.sound,
        different_keys: survey.different_keys,
        rejected: survey.rejected.reasons(),
        answers: survey.answers.iter().filter_map(|(task, counts)| Some((*task, Spread::of(counts)?))).collect(),
        sample: survey.sample.map(|problem| statement_text(&problem)).transpose()?,
    })
}

impl RecipeCard {
    fn of(mix: Mix) -> Self {
        Self { name: mix.name, level: mix.level, description: mix.description }
    }
}

impl Spread {
    /// `counts` says how many games have each answer. `None` if it is empty.
    fn of(counts: &BTreeMap<Vec<i64>, u64>) -> Option<Self> {
        let count = counts.values().sum();
        // The median is the first answer by which half of the games have been passed.
        let mut passed = 0;
        let (median, _) = counts.iter().find(|(_, times)| {
            passed += **times;
            2 * passed >= count
        })?;
        let (commonest, commonest_count) = counts.iter().max_by_key(|(_, times)| **times)?;
        let least = counts.keys().next()?;
        let greatest = counts.keys().next_back()?;
        Some(Self {
            count,
            different: counts.len(),
            least: least.clone(),
            median: median.clone(),
            greatest: greatest.clone(),
            commonest: commonest.clone(),
            commonest_count: *commonest_count,
        })
    }
}
