//! What a recipe really yields.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::mix::Mix;
use super::order::Order;
use super::stream::{Gate, Stream};
use super::tally::Tally;
use crate::host::{Monitor, Stage};
use crate::question::Solved;
use crate::{Result, limits};

/// A larger recipe is judged by a sample of this many candidates, or of fewer if they are slow.
const MOST_EXAMINED: u64 = 500_000;
/// The sample of a larger recipe ends after about this many of the solver's steps.
const SAMPLE_WORK: u64 = 2 * limits::FRUITLESS_WORK;
/// The seed is fixed, so that a recipe's survey is always the same.
const SEED: u64 = 0;

/// The count of a mix's candidates and of what became of them, which `kamni recipes NAME` reports.
#[derive(Default)]
pub struct Survey {
    pub candidates: u64,
    pub examined: u64,
    pub sound: u64,
    pub different_keys: usize,
    pub rejected: Tally,
    /// For each task, how often each answer comes.
    pub answers: BTreeMap<u32, BTreeMap<Vec<i64>, u64>>,
    /// The first sound game, if there is any.
    pub sample: Option<Solved>,
}

/// Puts the candidates of each recipe through the filter: all of them, or a sample if the recipe is large.
pub fn survey(mix: &Mix, monitor: &dyn Monitor) -> Result<Survey> {
    let mut survey = Survey::default();
    let mut keys = FxHashSet::default();
    let none_excluded = FxHashSet::default();
    let mut gate = Gate::new(&none_excluded, 0);
    let total: u64 = mix.recipes.iter().map(|recipe| recipe.candidates().min(MOST_EXAMINED)).sum();
    for recipe in &mix.recipes {
        let size = recipe.candidates();
        let before = survey.examined;
        let progress = |taken| monitor.progress(Stage::Solving, (before + taken) as usize, total as usize);
        let mut stream = Stream::new(Order::new(size, SEED, 0), |index| recipe.examine(index, SEED));
        let is_examined_whole = size <= MOST_EXAMINED;
        // Every sound game is wanted, and there can't be more of them than of candidates.
        let games_wanted = MOST_EXAMINED;
        while (is_examined_whole || stream.work < SAMPLE_WORK)
            && let Some(sound) = stream.next(&mut gate, games_wanted, MOST_EXAMINED, &progress)?
        {
            let questions = &sound.problem.questions;
            for question in questions {
                *survey.answers.entry(question.task).or_default().entry(question.key().to_vec()).or_default() += 1;
            }
            keys.insert(questions.iter().map(|question| question.key().to_vec()).collect::<Vec<_>>());
            survey.sample.get_or_insert(sound.problem);
        }
        survey.candidates += size;
        survey.examined += stream.taken;
        survey.sound += stream.admitted;
    }
    Ok(Survey { different_keys: keys.len(), rejected: gate.tally, ..survey })
}
