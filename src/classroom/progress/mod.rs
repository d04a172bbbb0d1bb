//! A term's marked tests, joined by class and by pupil.
//!
//! In this module a *work* is a test that a whole class wrote, taken together with its retakes.

mod joining;
mod pupils;
mod workbook;
mod works;

use std::collections::BTreeMap;

pub use joining::{add_practice, by_class, of_one_class};
pub use workbook::progress_workbook;

use super::practice::Practice;
use super::scale::value_of;
use super::table::Day;
use crate::question::Task;

/// What a pupil should revise is judged by this many of their last works.
const RECENT_WORKS: usize = 3;

/// One marked run, or a journal that stands for one.
#[derive(Clone)]
pub struct Test {
    /// The run's id. It is empty for a journal of kamni 0.1 or 0.2, which doesn't name its run.
    pub id: String,
    /// For a retake, the id of the original test's run.
    pub retake_of: Option<String>,
    pub name: String,
    /// The class's name is empty if the sheets named none.
    pub class: String,
    pub date: Day,
    pub outcomes: Vec<Outcome>,
}

/// What one pupil got in a test. In a retake, the score and the mark take in the earlier attempts too.
#[derive(Clone)]
pub struct Outcome {
    /// The key of the pupil's answers in the markbook. For a retake, it is their key in the original test's run.
    pub key: String,
    /// Only a pupil of the list has an id.
    pub id: Option<String>,
    pub name: String,
    /// There are no points if nothing was marked.
    pub points: BTreeMap<Task, u32>,
    pub score: Option<u32>,
    pub mark: String,
    /// The teacher set the mark herself.
    pub is_teachers: bool,
    pub slips: Vec<String>,
}

/// One class's term: its works, and how each pupil did in them.
pub struct ClassProgress {
    pub name: String,
    /// In the order of their dates. A retake is no work of its own.
    pub works: Vec<Test>,
    pub pupils: Vec<PupilProgress>,
}

/// One pupil's term.
pub struct PupilProgress {
    pub name: String,
    pub id: Option<String>,
    /// One for each of the class's works. It is `None` where the pupil is not in that work.
    pub results: Vec<Option<Attempts>>,
    /// Each report comes with the name of its run.
    pub practice: Vec<(String, Practice)>,
}

/// One pupil's first result in a work, and their result after its retakes.
#[derive(Clone)]
pub struct Attempts {
    pub first: Outcome,
    /// `None` if no retake of the pupil's was marked.
    pub retaken: Option<Outcome>,
}

/// How many times a task was solved, and how many times it was marked.
pub type Success = (u32, u32);

fn success<'a>(outcomes: impl Iterator<Item = &'a Outcome>, is_wanted: impl Fn(Task) -> bool) -> Success {
    let points = outcomes.flat_map(|outcome| &outcome.points).filter(|(task, _)| is_wanted(**task));
    points.fold((0, 0), |(right, all), (_, point)| (right + point, all + 1))
}

impl Outcome {
    /// Orders outcomes by the mark, and then by the score. The greater is the better.
    fn rank(&self) -> (Option<u8>, Option<u32>) {
        (value_of(&self.mark), self.score)
    }
}

impl Attempts {
    /// The result that stands: that after the retakes, or else the first.
    pub fn last(&self) -> &Outcome {
        self.retaken.as_ref().unwrap_or(&self.first)
    }

    /// The tasks that are still not solved.
    pub fn failed(&self) -> Vec<Task> {
        self.last().points.iter().filter(|(_, point)| **point == 0).map(|(task, _)| *task).collect()
    }
}

impl Test {
    pub fn tasks(&self) -> Vec<Task> {
        let mut tasks: Vec<Task> = self.outcomes.iter().flat_map(|outcome| outcome.points.keys().copied()).collect();
        tasks.sort_unstable();
        tasks.dedup();
        tasks
    }

    /// The success on a task in all the test's games, at the first attempt.
    pub fn success(&self, number: u32) -> Success {
        success(self.outcomes.iter(), |task| task.number == number)
    }
}

impl ClassProgress {
    /// The numbers of the tasks that any of its works had.
    pub fn task_numbers(&self) -> Vec<u32> {
        let mut numbers: Vec<u32> = self.works.iter().flat_map(Test::tasks).map(|task| task.number).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    pub fn success(&self, number: u32) -> Success {
        success(self.works.iter().flat_map(|work| &work.outcomes), |task| task.number == number)
    }
}

impl PupilProgress {
    fn new(name: String, id: Option<String>, works: usize) -> Self {
        Self { name, id, results: vec![None; works], practice: Vec::new() }
    }

    pub fn success(&self, number: u32) -> Success {
        success(self.results.iter().flatten().map(|attempts| &attempts.first), |task| task.number == number)
    }

    /// The last few works that were marked, the latest first, each with its place among the class's.
    pub fn recent(&self) -> impl Iterator<Item = (usize, &Attempts)> {
        let written =
            self.results.iter().enumerate().rev().filter_map(|(place, attempts)| Some((place, attempts.as_ref()?)));
        written.filter(|(_, attempts)| !attempts.last().points.is_empty()).take(RECENT_WORKS)
    }

    /// The numbers of the tasks that are not solved in the recent works.
    pub fn weak_tasks(&self) -> Vec<u32> {
        let mut numbers: Vec<u32> =
            self.recent().flat_map(|(_, attempts)| attempts.failed()).map(|task| task.number).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// The slips that were made in two works or more, each with its count, the commonest first.
    pub fn recurring_slips(&self) -> Vec<(&str, usize)> {
        let mut counts = BTreeMap::<&str, usize>::new();
        for slip in self.results.iter().flatten().flat_map(|attempts| &attempts.first.slips) {
            *counts.entry(slip).or_default() += 1;
        }
        let mut recurring: Vec<_> = counts.into_iter().filter(|(_, count)| *count > 1).collect();
        recurring.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        recurring
    }
}
