//! Joins each test with its retakes, and with any other copy of the same run that was given.

use super::{Outcome, Test};
use crate::classroom::names::Name;
use crate::classroom::scale::value_of;

/// A test that a class wrote, with what its retakes have changed.
pub(super) struct TestWithRetakes {
    pub test: Test,
    /// For each of the test's outcomes, the pupil's result after the retakes. `None` if no retake gave them points.
    pub retaken: Vec<Option<Outcome>>,
}

impl TestWithRetakes {
    /// The index of the same pupil's outcome in the test. If the pupil has none, this `outcome` is added.
    fn find_or_add(&mut self, outcome: &Outcome) -> usize {
        let outcomes = &self.test.outcomes;
        let name = Name::new(&outcome.name);
        let has_same_name = |known: &Outcome| Name::new(&known.name) == name;
        // A listed pupil's key is their id. A key such as `variant-3` may be anybody's, so the name must agree too.
        // In a retake, a guest's id is the key that they had in the test.
        let is_surely_same_pupil = |known: &Outcome| {
            known.key == outcome.key
                && (known.id.is_some() || has_same_name(known) || outcome.id.as_ref() == Some(&known.key))
        };
        outcomes
            .iter()
            .position(is_surely_same_pupil)
            .or_else(|| outcomes.iter().position(has_same_name))
            .unwrap_or_else(|| {
                self.test.outcomes.push(outcome.clone());
                self.retaken.push(None);
                self.retaken.len() - 1
            })
    }

    /// Takes in another `copy` of the test's run. For each pupil whom that copy has marked, its outcome counts.
    fn merge_same_run(&mut self, copy: Test) {
        for outcome in copy.outcomes {
            let place = self.find_or_add(&outcome);
            if !outcome.mark.is_empty() {
                self.test.outcomes[place] = outcome;
            }
        }
    }

    /// Each pupil keeps their best point for each task, and the better mark unless the teacher set the retake's.
    fn add_retake(&mut self, retake: Test) {
        for outcome in retake.outcomes.into_iter().filter(|outcome| !outcome.points.is_empty()) {
            let place = self.find_or_add(&outcome);
            let so_far = self.retaken[place].as_ref().unwrap_or(&self.test.outcomes[place]);
            // A retake that was read from a journal, without its run, has points only for the tasks that were retaken.
            // So its points are merged with the earlier ones.
            let mut points = so_far.points.clone();
            for (task, point) in &outcome.points {
                let earned = points.entry(*task).or_default();
                *earned = (*earned).max(*point);
            }
            let has_teachers_mark = outcome.is_teachers && value_of(&outcome.mark).is_some();
            let counted = if has_teachers_mark || outcome.rank() >= so_far.rank() { outcome } else { so_far.clone() };
            self.retaken[place] = Some(Outcome { points, ..counted });
        }
    }
}

/// Returns the tests in the order of their dates. The retakes must come last among the `tests`.
/// A retake whose original test is missing takes the original's place.
pub(super) fn join_retakes(tests: Vec<Test>) -> Vec<TestWithRetakes> {
    let mut joined: Vec<TestWithRetakes> = Vec::new();
    for test in tests {
        let original_id = test.retake_of.as_ref().unwrap_or(&test.id);
        let has_same_original = |known: &&mut TestWithRetakes| {
            !original_id.is_empty() && known.test.retake_of.as_ref().unwrap_or(&known.test.id) == original_id
        };
        match joined.iter_mut().find(has_same_original) {
            Some(known) if known.test.id == test.id => known.merge_same_run(test),
            Some(known) => known.add_retake(test),
            None => joined.push(TestWithRetakes { retaken: vec![None; test.outcomes.len()], test }),
        }
    }
    joined.sort_by_key(|known| known.test.date);
    joined
}
