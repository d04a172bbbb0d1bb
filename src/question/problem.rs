//! A problem as a file states it.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Ask, Condition, Engine, Judge, Order, Pupil, Range, Starts, Verdict};
use crate::cast::Cast;
use crate::error::Place;
use crate::rules::{Expr, Fingerprint, Rules};
use crate::{Error, Result};

/// A game of stones and the questions that are asked about it.
///
/// ```
/// let problems = kamni::Problem::from_yaml(
///     "start: [S]
/// moves: [x + 1, x * 2]
/// end: a >= 29
/// questions:
///   - { task: 20, when: petya_2, ask: two }",
/// )?;
/// let verdicts = problems[0].solve()?;
/// assert_eq!(verdicts[0].answer(), Some(&[7, 13][..]));
/// assert_eq!(verdicts[0].fault(), None);
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Problem {
    pub(crate) about: Metadata,
    pub(crate) cast: Cast,
    pub(crate) rules: Rules,
    pub(crate) start: Vec<Expr>,
    pub(crate) range: Option<Range>,
    pub(crate) questions: Vec<Question>,
}

/// The word that begins the `source` of every problem that kamni has made.
pub const OWN_SOURCE: &str = "kamni";

/// What a file says about a problem, beside the game itself.
#[derive(Debug, Clone, Default)]
pub struct Metadata {
    pub id: Option<String>,
    pub source: Option<String>,
    /// The kind of game. For a generated problem it is the name of its recipe.
    pub family: Option<String>,
    pub description: Option<String>,
    pub level: Option<Level>,
    /// The number printed on the sheet.
    pub variant: Option<u32>,
    /// The problem's place among the games of a variant that has several, from 1.
    pub game: Option<u32>,
    pub pupil: Option<Pupil>,
    /// The file and the line that the problem was read from.
    pub origin: Option<Place>,
}

/// From the easiest up.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantNames,
    serde::Serialize,
    serde::Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    Basic,
    Exam,
    Hard,
}

impl Metadata {
    /// Forgets the problem's place in a run.
    pub fn leave_run(&mut self) {
        self.variant = None;
        self.game = None;
        self.pupil = None;
    }
}

impl Level {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One question about a game: which starts fit (`when`), and what is to be said of them (`ask`).
/// Its `start` and `range`, if it has them, take the place of the problem's.
#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub task: u32,
    pub when: Condition,
    pub ask: Ask,
    pub order: Order,
    pub start: Option<Vec<Expr>>,
    pub range: Option<Range>,
    /// The answer that the file states, if any. In a [`Solved`](super::Solved) problem it is the solver's.
    pub answer: Option<Vec<i64>>,
}

impl Question {
    /// The answer, in a [`Solved`](super::Solved) problem; empty if it has none.
    pub fn key(&self) -> &[i64] {
        self.answer.as_deref().unwrap_or_default()
    }

    /// The values that a pupil writes: the whole [`key`](Self::key), or if any few of its values will do, the first
    /// few.
    pub fn values_to_write(&self) -> &[i64] {
        let key = self.key();
        if self.ask.is_choice() { &key[..key.len().min(self.ask.fewest())] } else { key }
    }
}

impl Problem {
    /// The id that the file gave, or else a short hash of the game.
    pub fn id(&self) -> String {
        self.about.id.clone().unwrap_or_else(|| self.fingerprint().short_id())
    }

    /// Answers and judges each question, in the file's order.
    ///
    /// # Errors
    ///
    /// Fails if a rule divides by zero, overflows, or offers more than 10,000 moves. An ill-posed
    /// or undecidable question is no error: see [`Verdict::fault`].
    pub fn solve(&self) -> Result<Vec<Verdict>> {
        let engine = Engine::new(&self.rules);
        let judge = Judge::new(&engine);
        let verdicts = self.questions.iter().map(|question| judge.verdict(self.starts_of(question), question));
        verdicts.collect::<Result<_>>().map_err(|error| self.locate(error))
    }

    /// Points the error at the file and the line that the problem was read from.
    pub(crate) fn locate(&self, error: Error) -> Error {
        error.at(self.about.origin.clone())
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        self.rules.fingerprint(&self.start)
    }

    /// The problem's size, as [`limits::TERMS`](crate::limits::TERMS) counts it.
    pub(crate) fn terms(&self) -> usize {
        const PER_PROBLEM: usize = 16;
        const PER_QUESTION: usize = 3;
        let piles: usize = self.start_piles().map(Expr::terms).sum();
        let questions: usize = self.questions.iter().map(|question| PER_QUESTION + question.when.atoms().len()).sum();
        PER_PROBLEM + self.rules.terms() + piles + questions
    }

    /// The piles of the questions' own starts and of the main one.
    pub(super) fn start_piles(&self) -> impl Iterator<Item = &Expr> {
        self.questions.iter().filter_map(|question| question.start.as_ref()).chain([&self.start]).flatten()
    }

    pub(crate) fn starts(&self) -> Starts<'_> {
        Starts::new(&self.rules, &self.start, self.range)
    }

    pub(crate) fn starts_of<'a>(&'a self, question: &'a Question) -> Starts<'a> {
        Starts::new(&self.rules, question.start.as_ref().unwrap_or(&self.start), question.range.or(self.range))
    }

    /// Each different set of starts that the questions use, in order of first use.
    pub(crate) fn all_starts(&self) -> Vec<Starts<'_>> {
        let mut all = Vec::new();
        for starts in self.questions.iter().map(|question| self.starts_of(question)) {
            if !all.contains(&starts) {
                all.push(starts);
            }
        }
        all
    }

    /// A size that each pile has at least, at every start of every question.
    pub(crate) fn least_piles(&self) -> [i64; 3] {
        let all: Vec<[i64; 3]> = self.all_starts().iter().map(Starts::least_piles).collect();
        [0, 1, 2].map(|pile| all.iter().map(|least| least[pile]).min().unwrap_or(0))
    }

    /// The task numbers, each once, in order of first use.
    pub(crate) fn tasks(&self) -> Vec<u32> {
        let mut tasks = Vec::new();
        for question in &self.questions {
            if !tasks.contains(&question.task) {
                tasks.push(question.task);
            }
        }
        tasks
    }

    /// Drops the questions of other tasks.
    pub(crate) fn keep_tasks(&mut self, tasks: &[u32]) {
        self.questions.retain(|question| tasks.contains(&question.task));
    }

    /// The place of a question among the parts of its task, from 1, if the task has several.
    pub(crate) fn part_of(&self, index: usize) -> Option<usize> {
        let task = self.questions[index].task;
        let count = |questions: &[Question]| questions.iter().filter(|question| question.task == task).count();
        (count(&self.questions) > 1).then(|| count(&self.questions[..=index]))
    }
}
