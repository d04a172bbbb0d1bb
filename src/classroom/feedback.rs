//! A slip for each pupil whose work was marked.

use super::class::Class;
use super::work::Work;
use crate::Result;
use crate::host::{Monitor, Sink};
use crate::render::{MarkedTask, Returned, Settings, write_feedback};

/// Returns how many slips there are. With none, nothing is written.
pub fn feedback(
    class: &Class,
    works: &[Work],
    settings: &Settings,
    files: &mut dyn Sink,
    monitor: &dyn Monitor,
) -> Result<usize> {
    let returned = works.iter().filter_map(|work| {
        let tasks = work.tasks.iter().map(|mark| MarkedTask {
            task: mark.task,
            score: mark.score,
            given: mark.given.chars().take(40).collect(),
            key: &mark.key,
            slips: &mark.slips,
            wrong: &mark.wrong,
        });
        let (variant, pupil) = (&class.variants[work.sheet?], work.pupil.as_deref());
        Some(Returned { variant, pupil, score: work.score?, mark: work.mark?, tasks: tasks.collect() })
    });
    let returned = Vec::from_iter(returned);
    write_feedback(&returned, settings, files, monitor).map(|()| returned.len())
}
