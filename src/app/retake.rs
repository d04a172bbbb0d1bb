//! Work on mistakes: each pupil gets a fresh game of the same kind, with the tasks that they failed.

use super::grade::{Graded, Marker};
use super::printing::{Printing, Written};
use super::selection::Selection;
use crate::Result;
use crate::classroom::{Work, WorkStatus};
use crate::generate::{self, Place, Source, Wanted};
use crate::host::Sink;
use crate::message::Message;
use crate::question::Variant;

/// Those of its variant that the work must do again.
fn failed_tasks(work: &Work, variant: &Variant) -> Vec<u32> {
    match work.status {
        WorkStatus::Marked => work.tasks.iter().filter(|mark| mark.score == 0).map(|mark| mark.task).collect(),
        WorkStatus::Blank | WorkStatus::Missing => variant.tasks(),
        WorkStatus::Unknown | WorkStatus::Doubled | WorkStatus::Unclear => Vec::new(),
    }
}

impl Marker<'_> {
    /// Writes nothing if nobody has anything to do again. Only the seed and the exclusions of `selection` count.
    pub fn retake(
        &self,
        graded: &Graded,
        mut selection: Selection,
        mut printing: Printing,
        files: &mut dyn Sink,
    ) -> Result<Option<Written>> {
        let unsettled = graded.works.iter().filter(|work| work.needs_attention()).count();
        if unsettled > 0 {
            self.monitor.note(Message::UnsettledInRetake { count: unsettled });
        }
        let written = graded.works.iter().filter_map(|work| Some((work, &self.class.variants[work.sheet?])));
        let failed = written.map(|(work, variant)| (work, variant, failed_tasks(work, variant)));
        let failed = Vec::from_iter(failed.filter(|(.., tasks)| !tasks.is_empty()));
        if failed.is_empty() {
            return Ok(None);
        }
        let mut exclude = selection.take_excluded()?;
        exclude.extend(self.class.variants.iter().map(|variant| variant.fingerprint()));
        let sources: Vec<Source> = failed.iter().map(|(_, variant, _)| Source::like(variant)).collect::<Result<_>>()?;
        let wanted = Wanted {
            count: failed.len(),
            seed: selection.seed,
            exclude: &exclude,
            allow_similar: true,
            monitor: self.monitor,
        };
        let mut problems = generate::fill((0..failed.len()).map(Place::Open).collect(), &sources, &wanted)?.problems;
        for (problem, (work, variant, tasks)) in problems.iter_mut().zip(&failed) {
            problem.keep_tasks(tasks);
            (problem.about_mut().variant, problem.about_mut().pupil) = (Some(variant.number()), work.pupil.clone());
        }
        printing.title.get_or_insert_with(|| self.settings.templates.labels.get("retake").to_owned());
        printing.prepare(self.monitor)?.print(problems, files).map(Some)
    }
}
