//! The later stages of a problem. Each is a type, so that printing an unsolved problem doesn't compile.

use std::ops::Deref;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Engine, Judge, Label, Metadata, Problem, Range, Starts, Verdict};
use crate::Result;

/// A problem whose answers are the solver's, whatever its file said.
///
/// It is boxed, since a run moves its problems from list to list, and may have very many.
#[derive(Debug, Clone)]
pub struct Solved(Box<Problem>);

/// A solved problem with its number in a run, and perhaps a pupil.
#[derive(Debug, Clone)]
pub struct Variant {
    problem: Solved,
    /// If several pupils share this variant, which of them this one is for, from 0. `None` if it isn't shared.
    copy: Option<u32>,
}

/// The ranges that a statement prints. A start with no unknown has none.
struct PrintedRanges {
    main: Option<Range>,
    of_questions: Vec<Option<Range>>,
}

impl Solved {
    /// There is a verdict for each question, in order.
    pub fn new(mut problem: Problem, verdicts: impl IntoIterator<Item = Verdict>) -> Self {
        let mut verdicts = verdicts.into_iter();
        for question in &mut problem.questions {
            question.answer = verdicts.next().expect("a verdict for each question").answer;
        }
        Self(Box::new(problem))
    }

    /// A copy with false answers, to show that something doesn't depend on them.
    #[cfg(test)]
    pub fn with_keys(&self, falsify: impl Fn(&[i64]) -> Vec<i64>) -> Self {
        let mut problem = self.0.clone();
        for question in &mut problem.questions {
            question.answer = Some(falsify(question.key()));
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
        let PrintedRanges { main, of_questions } = self.printed_ranges().map_err(|error| self.locate(error))?;
        self.0.about.id = Some(self.id());
        if self.range.is_none() {
            self.0.range = main;
            for (question, range) in self.0.questions.iter_mut().zip(of_questions) {
                // A question keeps a range of its own only if it differs from the main range.
                question.range = question.range.or(range).filter(|range| Some(*range) != main);
            }
        }
        Ok(())
    }

    /// Whether the two are one problem, set to two different pupils.
    fn is_shared_with(&self, other: &Solved) -> bool {
        let has_pupils =
            self.about.pupil.is_some() && other.about.pupil.is_some() && self.about.pupil != other.about.pupil;
        has_pupils
            && self.questions == other.questions
            && self.range == other.range
            && self.cast == other.cast
            && self.fingerprint() == other.fingerprint()
    }

    fn printed_ranges(&self) -> Result<PrintedRanges> {
        let engine = Engine::new(&self.rules);
        let judge = Judge::new(&engine);
        let range_of = |starts| -> Result<Option<Range>> {
            let playable = judge.scan(starts).playable_or_error()?;
            Ok((!Starts::is_fixed(&starts)).then_some(playable.range))
        };
        let mut of_questions = Vec::new();
        for question in &self.questions {
            of_questions.push(range_of(self.starts_of(question))?);
        }
        // If every question has a start of its own, the main start may have no game to play. The first question's range
        // then stands in for the main range.
        let main = range_of(self.starts()).unwrap_or(of_questions[0]);
        Ok(PrintedRanges { main, of_questions })
    }
}

/// For each problem, the index of the first problem with the same label, which may be itself. `None` if the labels
/// can't be kept: some problem has no number, or two have one label and aren't one problem shared by two pupils.
fn originals(problems: &[Solved]) -> Option<Vec<usize>> {
    let mut first_with_label = FxHashMap::default();
    let mut originals = Vec::with_capacity(problems.len());
    for (index, problem) in problems.iter().enumerate() {
        let label = Label { variant: problem.about.variant?, game: problem.about.game };
        let original = *first_with_label.entry(label).or_insert(index);
        if original != index && !problem.is_shared_with(&problems[original]) {
            return None;
        }
        originals.push(original);
    }
    Some(originals)
}

impl Variant {
    /// Numbers the problems from `first`. If `first` is `None`, they keep their own numbers, unless some problem has
    /// none or two different problems have the same; then they are numbered from 1. Pupils who share a problem under
    /// one number still share a number, and so do the games of one paper.
    pub fn number_all(problems: Vec<Solved>, first: Option<u32>) -> Vec<Variant> {
        let originals = originals(&problems);
        let keeps_numbers = first.is_none() && originals.is_some();
        let goes_on = |index: usize| index > 0 && problems[index].about.goes_on_from(&problems[index - 1].about);
        let are_later_games: Vec<bool> = (0..problems.len()).map(goes_on).collect();

        let mut variants = Vec::<Variant>::with_capacity(problems.len());
        let mut numbers = first.unwrap_or(1)..;
        let mut last_copy_of = FxHashMap::default();
        for (index, mut problem) in problems.into_iter().enumerate() {
            let mut copy = None;
            let original = originals.as_ref().map_or(index, |originals| originals[index]);
            if original != index {
                // The first pupil who has the problem has copy 0, and the others count on from there.
                variants[original].copy = Some(0);
                let last_copy = last_copy_of.entry(original).or_insert(0);
                *last_copy += 1;
                copy = Some(*last_copy);
                problem.about_mut().variant = variants[original].about.variant;
            } else if are_later_games[index] {
                problem.about_mut().variant = variants[index - 1].about.variant;
            } else if !keeps_numbers {
                problem.about_mut().variant = numbers.next();
            }
            variants.push(Variant { problem, copy });
        }
        variants
    }

    /// The family of each kind of game among the variants, in the order in which they first come.
    pub fn families(variants: &[Variant]) -> Vec<Option<&str>> {
        let mut seen = FxHashSet::default();
        variants.iter().map(|variant| variant.about.family.as_deref()).filter(|family| seen.insert(*family)).collect()
    }

    /// If several pupils share the variant, which of them this one is for, from 0.
    pub fn copy(&self) -> Option<u32> {
        self.copy
    }

    /// The name of a file for this variant's pupil alone: `variant-03`, or for the second pupil who shares the variant,
    /// `variant-03-2`.
    pub fn file_stem(&self) -> String {
        let copy = self.copy.map(|copy| format!("-{}", copy + 1)).unwrap_or_default();
        format!("variant-{:02}{copy}", self.number())
    }

    /// Whether an earlier pupil has the same variant.
    pub fn is_repeat(&self) -> bool {
        self.copy.is_some_and(|copy| copy > 0)
    }

    pub fn into_problem(self) -> Solved {
        self.problem
    }

    pub fn number(&self) -> u32 {
        self.about.variant.expect("a variant is made with its number")
    }

    pub fn label(&self) -> Label {
        Label { variant: self.number(), game: self.about.game }
    }

    pub fn pupil(&self) -> Option<&str> {
        self.about.pupil.as_ref().map(|pupil| pupil.name.as_str())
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
        &self.problem
    }
}
