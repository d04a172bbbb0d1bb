//! Composes the variants of a run and feeds them to the exporters.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::formats::{FORM, Feed, Opener, OutputFormat};
use super::{Job, moodle};
use crate::Result;
use crate::host::{Sink, Stage};
use crate::message::Message;
use crate::question::Variant;
use crate::render::compose::Detail;

/// Variants are composed this many at a time and then let go, so memory doesn't grow with the run.
const BATCH: usize = 64;

/// Writes the run in each format. The formats that take the variants in the same order share one pass over them.
pub fn export(job: &Job, formats: &BTreeSet<OutputFormat>, files: &mut dyn Sink) -> Result<()> {
    let mut all: Vec<(Feed, Opener)> = formats.iter().map(|format| format.exporter()).collect();
    if job.with_form {
        all.push(FORM);
    }
    let mut in_order = Vec::new();
    let mut by_family = Vec::new();
    let mut unfed = Vec::new();
    for format @ (feed, _) in all {
        match feed {
            Feed::Pages | Feed::Pieces => in_order.push(format),
            Feed::PiecesByFamily => by_family.push(format),
            Feed::Nothing => unfed.push(format),
        }
    }
    let passes = usize::from(!in_order.is_empty()) + usize::from(!by_family.is_empty());
    let mut feeder = Feeder { job, done: 0, total: passes * job.variants.len(), reported: FxHashSet::default() };
    if !in_order.is_empty() {
        let variants: Vec<&Variant> = job.variants.iter().collect();
        feeder.feed(&in_order, &variants, files)?;
    }
    if !by_family.is_empty() {
        feeder.feed(&by_family, &families_together(job.variants), files)?;
    }
    // These exporters are only opened and finished, since they read the variants from the job.
    feeder.feed(&unfed, &[], files)
}

/// The families come in the order of their first variants.
fn families_together(variants: &[Variant]) -> Vec<&Variant> {
    let mut first_indices = FxHashMap::default();
    let mut sorted: Vec<&Variant> = variants.iter().collect();
    for (index, variant) in variants.iter().enumerate() {
        first_indices.entry(moodle::family_of(variant)).or_insert(index);
    }
    sorted.sort_by_key(|variant| first_indices[moodle::family_of(variant)]);
    sorted
}

/// Makes the passes over a run's variants, and counts their progress as one.
struct Feeder<'a> {
    job: &'a Job<'a>,
    done: usize,
    total: usize,
    /// The numbers of the variants for which a note has already said that the solution is cut short.
    reported: FxHashSet<u32>,
}

impl Feeder<'_> {
    /// Opens an exporter for each format, gives it each of the `variants` composed, and finishes it.
    fn feed<'v>(&mut self, formats: &[(Feed, Opener)], variants: &[&'v Variant], files: &mut dyn Sink) -> Result<()> {
        let Job { settings, monitor, .. } = self.job;
        let detail = formats.iter().map(|(feed, _)| feed.detail()).max().unwrap_or(Detail::Pages);
        let mut exporters: Vec<_> = formats.iter().map(|(_, open)| open(self.job, files)).collect::<Result<_>>()?;
        for batch in variants.chunks(BATCH) {
            let compose =
                |variant: &&'v Variant| settings.compose(variant, detail).map_err(|error| variant.locate(error));
            let composed_batch: Vec<_> = batch.par_iter().with_max_len(1).map(compose).collect();
            for composed in composed_batch {
                let composed = composed?;
                let variant = composed.variant.number();
                // A variant may come in both passes, and gets the note only in the first.
                if let Some(error) = &composed.cut_by
                    && self.reported.insert(variant)
                {
                    monitor.note(Message::SolutionCutShort { variant, cause: error.cause().clone().into() });
                }
                for (exporter, (feed, _)) in exporters.iter_mut().zip(formats) {
                    // Each pupil needs a sheet, but the other formats take a shared variant only once.
                    if *feed == Feed::Pages || !composed.variant.is_repeat() {
                        exporter.add(&composed, files)?;
                    }
                }
                self.done += 1;
                monitor.progress(Stage::Writing, self.done, self.total)?;
            }
        }
        for exporter in exporters {
            exporter.finish(files)?;
        }
        Ok(())
    }
}
