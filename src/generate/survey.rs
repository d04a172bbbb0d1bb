//! What a recipe really yields.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::order::Order;
use super::pick::Gate;
use super::{Mix, Tally};
use crate::question::Problem;

/// A larger recipe is judged by a sample of this many candidates.
const MOST_EXAMINED: u64 = 500_000;
const BATCH: usize = 2048;

pub struct Survey {
    pub candidates: u64,
    pub examined: u64,
    pub sound: u64,
    pub different_keys: usize,
    pub rejected: Tally,
    /// For each task, how often each answer comes.
    pub answers: BTreeMap<u32, BTreeMap<Vec<i64>, u64>>,
    pub sample: Option<Problem>,
}

/// `progress` is told the candidates examined so far and in all.
pub fn survey(mix: &Mix, progress: &dyn Fn(u64, u64)) -> Survey {
    let nothing = FxHashSet::default();
    let mut gate = Gate::new(&nothing);
    let (mut sound, mut answers, mut keys, mut sample) =
        (0, BTreeMap::<_, BTreeMap<_, _>>::new(), FxHashSet::default(), None);
    let sizes = || mix.recipes.iter().map(|recipe| recipe.candidates());
    let (mut done, examined) = (0, sizes().map(|size| size.min(MOST_EXAMINED)).sum());
    for recipe in &mix.recipes {
        let order = Order::new(recipe.candidates(), 0, 0);
        let end = order.len().min(MOST_EXAMINED);
        for first in (0..end).step_by(BATCH) {
            let indices = (first..end.min(first + BATCH as u64)).into_par_iter();
            let batch: Vec<_> = indices.map(|index| recipe.examine(order.nth(index), &mix.name)).collect();
            done += batch.len() as u64;
            for found in batch.into_iter().filter_map(|examined| gate.admit(examined)) {
                sound += 1;
                let questions = &found.problem.questions;
                for question in questions {
                    *answers.entry(question.task).or_default().entry(question.key().to_vec()).or_default() += 1;
                }
                keys.insert(questions.iter().map(|question| question.key().to_vec()).collect::<Vec<_>>());
                sample.get_or_insert(*found.problem);
            }
            progress(done, examined);
        }
    }
    Survey {
        candidates: sizes().sum(),
        examined,
        sound,
        different_keys: keys.len(),
        rejected: gate.tally,
        answers,
        sample,
    }
}
