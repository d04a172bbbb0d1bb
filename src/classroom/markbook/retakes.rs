//! A retake adds to the points that were earned in the original test, and never lowers the mark.
//!
//! In this file *the work* is that original test.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::classroom::scale::{Scale, value_of};
use crate::classroom::work::{Work, WorkStatus};
use crate::question::Task;

/// What a retake knows of its work. It is brought up to date whenever that run is at hand.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct RetakeOf {
    /// The id of the work's own run, also in a retake of a retake.
    pub run: String,
    /// That run's scale, if it is not the usual one, and the points that it is out of.
    pub scale: Option<Vec<u32>>,
    pub most_points: u32,
    /// That of the markbook which the first attempts were last taken from.
    pub revision: u32,
    /// The whole class, in that run's order.
    pub pupils: Vec<Earlier>,
}

/// One pupil's attempts at the work, other than this retake.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Earlier {
    /// What their work goes by in the work's own run, and in this retake if they write it.
    pub key: String,
    pub key_here: Option<String>,
    pub name: Option<String>,
    pub first: Attempt,
    /// By the id of each other retake that has been marked.
    pub retakes: BTreeMap<String, Attempt>,
    /// The keys of the sheets that they have had, each with its task's number.
    #[cfg_attr(test, ts(type = "[number, number[]][]"))]
    pub keys_had: Vec<(u32, Vec<i64>)>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Attempt {
    /// By task.
    pub points: BTreeMap<String, u32>,
    /// The mark of a first attempt. A retake has one here only if the teacher set it.
    pub mark: String,
}

impl Attempt {
    /// The attempt that a `work` of the original test makes.
    pub fn of_original(work: &Work) -> Self {
        let points = work.detail.earned.iter().map(|(task, points)| (task.to_string(), *points));
        Self { points: points.collect(), mark: work.mark_text.clone() }
    }

    /// The attempt that a retake's `work` makes. `None` unless it has been marked.
    pub fn of_retake(work: &Work) -> Option<Self> {
        let points = work.tasks.iter().map(|mark| (mark.task.to_string(), mark.score)).collect();
        let mark = if work.detail.has_teachers_mark { work.mark_text.clone() } else { String::new() };
        (work.status == WorkStatus::Marked).then_some(Self { points, mark })
    }

    fn score(&self) -> u32 {
        self.points.values().sum()
    }

    /// Keeps the better point for each task.
    fn keep_best_points(&mut self, other: &Attempt) {
        for (task, points) in &mut self.points {
            *points = other.points.get(task).copied().unwrap_or(0).max(*points);
        }
    }

    fn raise_mark_to(&mut self, mark: &str) {
        if value_of(mark) > value_of(&self.mark) {
            mark.clone_into(&mut self.mark);
        }
    }

    pub fn earned(&self) -> BTreeMap<Task, u32> {
        self.points.iter().filter_map(|(task, points)| Some((task.parse().ok()?, *points))).collect()
    }
}

impl Earlier {
    /// The pupil's points and mark after all the stored attempts and the `latest` one.
    pub fn standing(&self, latest: Option<&Attempt>, scale: Scale) -> Attempt {
        let retakes = || self.retakes.values().chain(latest);
        let mut by_points = self.first.clone();
        let mut has_retake_by_points = false;
        // A retake that the teacher marked herself brings its own mark, so its points don't go through the scale.
        for retake in retakes().filter(|retake| retake.mark.is_empty()) {
            by_points.keep_best_points(retake);
            has_retake_by_points = true;
        }
        // The scale is applied again only if points were gained or there was no mark. Otherwise the first mark stays,
        // since the teacher may have given it in spite of the points.
        let is_marked_anew =
            by_points.score() > self.first.score() || (has_retake_by_points && value_of(&self.first.mark).is_none());
        let mut standing = by_points;
        if is_marked_anew {
            standing.raise_mark_to(&scale.mark(standing.score(), standing.points.len() as u32).to_string());
        }
        for retake in retakes() {
            standing.raise_mark_to(&retake.mark);
            standing.keep_best_points(retake);
        }
        standing
    }
}

impl RetakeOf {
    /// Adds the earlier points to each of the retake's `works`. Returns the whole class in the original run's order,
    /// with a row for each pupil who doesn't retake, and then any other works.
    pub(super) fn add_to(&self, works: Vec<Work>, scale: Scale) -> Vec<Work> {
        let places: FxHashMap<String, usize> = works.iter().map(|work| work.detail.key.clone()).zip(0..).collect();
        let mut works: Vec<Option<Work>> = works.into_iter().map(Some).collect();
        let mut in_order = Vec::with_capacity(self.pupils.len());
        for earlier in &self.pupils {
            let retaken = earlier.key_here.as_ref().and_then(|key| works[*places.get(key)?].take());
            let mut work = retaken.unwrap_or_else(|| {
                let mut bystander =
                    Work { pupil: earlier.name.clone(), status: WorkStatus::NotRetaking, ..Work::default() };
                bystander.detail.key.clone_from(&earlier.key);
                bystander
            });
            let standing = earlier.standing(Attempt::of_retake(&work).as_ref(), scale);
            work.detail.earned = standing.earned();
            // A pupil who missed the retake keeps the mark that they had.
            if value_of(&standing.mark).is_some() && !work.needs_attention() {
                work.score = Some(standing.score());
                work.set_mark(standing.mark);
            } else if work.status == WorkStatus::NotRetaking {
                // The mark is no number, such as «н», so it is shown without a score.
                work.set_mark(standing.mark);
            }
            in_order.push(work);
        }
        in_order.extend(works.into_iter().flatten());
        in_order
    }
}
