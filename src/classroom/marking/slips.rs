//! Names the slip behind a wrong answer, where the match can't well be chance.

use rustc_hash::FxHashMap;

use crate::Result;
use crate::classroom::class::Class;
use crate::classroom::work::Work;
use crate::explain::{Slip, slips};
use crate::question::Order;
use crate::render::{Templates, slip_name};

/// A wrong answer is most often a neighbour of the key, and so is a slip's. One number proves nothing.
const FEWEST_NUMBERS: usize = 2;

pub struct Finder<'a> {
    class: &'a Class,
    templates: &'a Templates,
    /// By the variant's number. Finding them solves several games.
    known: FxHashMap<u32, Vec<Slip>>,
}

impl<'a> Finder<'a> {
    pub fn new(class: &'a Class, templates: &'a Templates) -> Self {
        Self { class, templates, known: FxHashMap::default() }
    }

    pub fn name(&mut self, work: &mut Work) -> Result<()> {
        let Some(variant) = work.sheet.map(|sheet| &self.class.variants[sheet]) else { return Ok(()) };
        let key = |question: usize| variant.questions[question].key();
        let strange = |(question, given): &(usize, Vec<i64>)| {
            given.iter().filter(|number| !key(*question).contains(number)).count()
        };
        for mark in &mut work.tasks {
            if let Some(order) =
                mark.wrong.iter().find_map(|(question, given)| variant.key(*question).order_missed_by(given))
            {
                let label = if order == Order::Ascending { "wrong_order" } else { "wrong_descending" };
                mark.slips.push(self.templates.labels.get(label).to_owned());
            }
        }
        let wrong = Vec::from_iter(work.tasks.iter().flat_map(|mark| mark.wrong.clone()));
        if wrong.iter().map(strange).sum::<usize>() < FEWEST_NUMBERS {
            return Ok(());
        }
        let is_right = |question: usize| work.task(variant.questions[question].task).is_some_and(|mark| mark.score > 0);
        let mut named = Vec::new();
        for slip in self.known.entry(variant.number()).or_insert_with(|| slips(variant)) {
            let gives = |(question, given): &&(usize, Vec<i64>)| slip.answers[*question].as_ref() == Some(given);
            let matched: usize = wrong.iter().filter(gives).map(strange).sum();
            // One program answers all the tasks, so its slip would have spoilt the others too.
            let denials = (0..slip.answers.len())
                .filter(|question| slip.answers[*question].is_some() && is_right(*question))
                .count();
            if matched >= FEWEST_NUMBERS + denials {
                let tasks = wrong.iter().filter(gives).map(|(question, _)| variant.questions[*question].task);
                named.push((Vec::from_iter(tasks), slip_name(variant, slip, self.templates)?));
            }
        }
        for mark in &mut work.tasks {
            mark.slips
                .extend(named.iter().filter(|(tasks, _)| tasks.contains(&mark.task)).map(|(_, name)| name.clone()));
        }
        Ok(())
    }
}
