//! Tells which tests are of one class.

use rustc_hash::FxHashSet;

use super::pupils::join_pupils;
use super::works::join_retakes;
use super::{ClassProgress, Outcome, PupilProgress, Test};
use crate::classroom::markbook::Markbook;
use crate::classroom::names::Name;
use crate::question::Pupil;

/// The tests of one class so far, and the names in them.
struct Group {
    name: String,
    names: FxHashSet<Name>,
    tests: Vec<Test>,
}

/// Sorts the tests into classes. If a run is given twice, the later copy counts for each pupil whom both have marked.
pub fn by_class(tests: Vec<Test>) -> Vec<ClassProgress> {
    let (mut old_journals, runs): (Vec<_>, Vec<_>) = tests.into_iter().partition(|test| test.id.is_empty());
    old_journals.retain(|journal| !runs.iter().any(|run| is_journal_of(journal, run)));
    let tests = old_journals.into_iter().chain(runs);
    let mut groups: Vec<Group> = Vec::new();
    let (retakes, originals): (Vec<_>, Vec<_>) = tests.partition(|test| test.retake_of.is_some());
    let (named, unnamed): (Vec<_>, Vec<_>) = originals.into_iter().partition(|test| !test.class.is_empty());
    // The tests that name their class go first, so that the others find the groups ready.
    for test in named.into_iter().chain(unnamed).chain(retakes) {
        let place = group_of(&test, &groups).unwrap_or_else(|| {
            groups.push(Group { name: test.class.clone(), names: FxHashSet::default(), tests: Vec::new() });
            groups.len() - 1
        });
        groups[place].names.extend(test.outcomes.iter().map(|outcome| Name::new(&outcome.name)));
        groups[place].tests.push(test);
    }
    groups.into_iter().map(|group| join_pupils(group.name, &[], join_retakes(group.tests))).collect()
}

/// An old journal doesn't name its run, so it is taken for the `run`'s if it has the same day and the same points.
fn is_journal_of(journal: &Test, run: &Test) -> bool {
    let is_in_run =
        |row: &Outcome| run.outcomes.iter().any(|other| other.name == row.name && other.points == row.points);
    journal.date == run.date && journal.outcomes.iter().filter(|row| !row.points.is_empty()).all(is_in_run)
}

/// The tests are known to be of this class. Its `list` comes first and in order, and then anybody else who has a mark.
pub fn of_one_class(name: String, list: &[Pupil], mut tests: Vec<Test>) -> ClassProgress {
    // `join_retakes` needs the retakes last.
    tests.sort_by_key(|test| test.retake_of.is_some());
    let mut class = join_pupils(name, list, join_retakes(tests));
    let has_marks =
        |pupil: &PupilProgress| pupil.results.iter().flatten().any(|attempts| !attempts.last().mark.is_empty());
    let others = class.pupils.split_off(list.len());
    class.pupils.extend(others.into_iter().filter(has_marks));
    class
}

/// Gives each report in the `marks` of a run to its pupil, if the `classes` have just one such pupil.
pub fn add_practice(classes: &mut [&mut ClassProgress], run_name: &str, marks: &Markbook) {
    let mut pupils: Vec<&mut PupilProgress> = classes.iter_mut().flat_map(|class| &mut class.pupils).collect();
    let names: Vec<Name> = pupils.iter().map(|pupil| Name::new(&pupil.name)).collect();
    for (key, report) in &marks.practice {
        let typed = Name::new(&report.name);
        let places = 0..pupils.len();
        let mut owners: Vec<usize> = places.clone().filter(|place| pupils[*place].id.as_ref() == Some(key)).collect();
        if owners.is_empty() {
            owners = places.filter(|place| names[*place].agrees_with(&typed)).collect();
        }
        if let [owner] = owners[..] {
            pupils[owner].practice.push((run_name.to_owned(), report.clone()));
        }
    }
}

/// The index of the test's group, or `None` if it needs a new one. A retake goes with its original test, and any other
/// test goes by the class that it names. With no class named, the test must share most of its pupils with one group: a
/// namesake or two prove nothing.
fn group_of(test: &Test, groups: &[Group]) -> Option<usize> {
    let names: FxHashSet<Name> = test.outcomes.iter().map(|outcome| Name::new(&outcome.name)).collect();
    let shared = |group: &Group| names.intersection(&group.names).count();
    let has_original = |group: &Group| group.tests.iter().any(|other| Some(&other.id) == test.retake_of.as_ref());
    // Two copies of the original are in two groups if they name different classes.
    let with_original = groups.iter().enumerate().filter(|(_, group)| has_original(group));
    if let Some((place, _)) = with_original.max_by_key(|(_, group)| shared(group)) {
        return Some(place);
    }
    if !test.class.is_empty() {
        return groups
            .iter()
            .position(|group| !group.name.is_empty() && Name::new(&group.name) == Name::new(&test.class));
    }
    let most_shared = groups.iter().map(shared).max()?;
    let mut best = groups.iter().enumerate().filter(|(_, group)| shared(group) == most_shared);
    let (place, group) = best.next()?;
    if best.next().is_some() {
        return None;
    }
    let smaller_size = names.len().min(group.names.len());
    (2 * most_shared > smaller_size).then_some(place)
}
