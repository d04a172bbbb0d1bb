//! The slips that go back to the pupils, several to a page.

use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use super::pdf;
use super::volumes::volume_name;
use crate::Result;
use crate::explain::refute;
use crate::host::{Monitor, Sink, Stage};
use crate::question::{Engine, Judge, Variant};
use crate::render::compose::{statement_context, text_only};
use crate::render::document::Page;
use crate::render::{Booklet, Settings};

const SLIPS_IN_VOLUME: usize = 500;

/// One pupil's marked work.
pub struct Returned<'a> {
    pub variant: &'a Variant,
    pub pupil: Option<&'a str>,
    pub score: u32,
    pub mark: u8,
    pub tasks: Vec<MarkedTask<'a>>,
}

#[derive(Serialize)]
pub struct MarkedTask<'a> {
    pub task: u32,
    pub score: u32,
    pub given: String,
    pub key: &'a str,
    pub slips: &'a [String],
    /// The wrong numbers, by the index of their question.
    #[serde(skip)]
    pub wrong: &'a [(usize, Vec<i64>)],
}

impl Returned<'_> {
    fn compose(&self, settings: &Settings) -> Result<Page> {
        let (Self { variant, pupil, score, mark, tasks }, templates) = (self, &settings.templates);
        let engine = Engine::new(&variant.rules);
        let judge = Judge::new(&engine);
        let mut context = statement_context(variant, &judge, templates, false)?;
        let flaws_of = |task: &MarkedTask| {
            Vec::from_iter(task.wrong.iter().flat_map(|(index, given)| refute(variant, *index, given, &judge)))
        };
        context.insert("heading", &settings.heading);
        context.insert("variant", &json!({ "number": variant.number(), "pupil": pupil }));
        context.insert("work", &json!({ "score": score, "mark": mark, "tasks": tasks }));
        context.insert("flaws", &Vec::from_iter(tasks.iter().map(flaws_of)));
        Ok(Page::uncaptioned(text_only(templates, "feedback.md.tera", &context)?))
    }
}

pub fn write_feedback(
    works: &[Returned],
    settings: &Settings,
    files: &mut dyn Sink,
    monitor: &dyn Monitor,
) -> Result<()> {
    for (index, volume) in works.chunks(SLIPS_IN_VOLUME).enumerate() {
        monitor.progress(Stage::Writing, index * SLIPS_IN_VOLUME, works.len())?;
        let slips: Vec<Page> = volume.par_iter().map(|work| work.compose(settings)).collect::<Result<_>>()?;
        files.write(
            &volume_name(Booklet::Feedback.name(), index + 1, "pdf"),
            &pdf::write(&slips, Booklet::Feedback, settings)?.bytes,
        )?;
    }
    Ok(())
}
