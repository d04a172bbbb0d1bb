//! The later stages of a problem. Each is a type, so that printing an unsolved problem doesn't compile.

use std::ops::Deref;

use rustc_hash::FxHashSet;

use super::{Engine, Judge, Metadata, Problem, Range, Verdict};
use crate::Result;

/// A problem whose answers are the solver's, whatever its file said.
#[derive(Debug, Clone)]
pub struct Solved(Problem);

/// A solved problem with its number in a run, and perhaps a pupil.
#[derive(Debug, Clone)]
pub struct Variant(Solved);

impl Solved {
    /// There is a verdict for each question, in order.
    pub fn new(mut problem: Problem, verdicts: impl IntoIterator<Item = Verdict>) -> Self {
        let mut verdicts = verdicts.into_iter();
        for question in &mut problem.questions {
            question.answer = verdicts.next().expect("a verdict for each question").answer;
        }
        Self(problem)
    }

    pub fn about_mut(&mut self) -> &mut Metadata {
        &mut self.0.about
    }

    /// Drops the questions of other tasks.
    pub fn keep_tasks(&mut self, tasks: &[u32]) {
        self.0.keep_tasks(tasks);
    }

    /// Spells out the id and the ranges that its file left to their defaults. Fails if some
    /// question has no range to print.
    pub fn complete(&mut self) -> Result<()> {
        let ranges = self.printed_ranges().map_err(|error| self.locate(error))?;
        self.0.about.id = Some(self.id());
        if self.range.is_none() {
            let (main, own) = ranges;
            self.0.range = Some(main);
            for (question, range) in self.0.questions.iter_mut().zip(own) {
                question.range = question.range.or(Some(range)).filter(|range| *range != main);
            }
        }
        Ok(())
    }

    /// That of the main start, and that of each question.
    fn printed_ranges(&self) -> Result<(Range, Vec<Range>)> {
        let engine = Engine::new(&self.rules);
        let judge = Judge::new(&engine);
        let range_of = |starts| judge.scan(starts).printed().map(|playable| playable.range);
        let own = self.questions.iter().map(|question| range_of(self.starts_of(question)));
        let own: Vec<Range> = own.collect::<Result<_>>()?;
        // If every question has a start of its own, the main one may well have no game to play.
        Ok((range_of(self.starts()).unwrap_or(own[0]), own))
    }
}

impl Variant {
    /// Numbers the problems from `first`. Without it, numbers that are all there and all different stay.
    pub fn number_all(problems: Vec<Solved>, first: Option<u32>) -> Vec<Variant> {
        let mut seen = FxHashSet::default();
        let is_numbered = |problem: &Solved| problem.about.variant.is_some_and(|number| seen.insert(number));
        let keeps_numbers = first.is_none() && problems.iter().all(is_numbered);
        let variant = |(mut problem, number): (Solved, u32)| {
            if !keeps_numbers {
                problem.about_mut().variant = Some(number);
            }
            Variant(problem)
        };
        problems.into_iter().zip(first.unwrap_or(1)..).map(variant).collect()
    }

    pub fn number(&self) -> u32 {
        self.about.variant.expect("a variant is made with its number")
    }

    pub fn pupil(&self) -> Option<&str> {
        self.about.pupil.as_deref()
    }

    pub fn give_to(&mut self, pupil: Option<String>) {
        self.0.about_mut().pupil = pupil;
    }
}

impl Deref for Solved {
    type Target = Problem;

    fn deref(&self) -> &Problem {
        &self.0
    }
}

impl Deref for Variant {
    type Target = Solved;

    fn deref(&self) -> &Solved {
        &self.0
    }
}
