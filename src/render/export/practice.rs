//! The offline practice page.

use rustc_hash::FxHashMap;
use serde_json::json;
use tera::Context;

use super::html::Framed;
use super::pupil::{self, Listed};
use super::{Exporter, Job, script};
use crate::Result;
use crate::host::Sink;
use crate::question::Label;
use crate::render::Templates;
use crate::render::compose::Composed;
use crate::render::document::Block;
use crate::render::html::{self, Host};
use crate::render::page::Booklet;
use crate::rules::Piles;

struct Practice<'a> {
    framed: Framed,
    templates: &'a Templates,
    /// The pupils who have each variant.
    pupils: FxHashMap<Label, Vec<&'a str>>,
}

pub fn open<'a>(job: &'a Job, files: &mut dyn Sink) -> Result<Box<dyn Exporter + 'a>> {
    let templates = &job.settings.templates;
    let mut context = Context::new();
    let title = job.settings.title(Booklet::Tasks);
    context.insert("title", &title);
    context.insert("style", &pupil::style(templates, "practice.css"));
    context.insert("labels", &pupil::js_literal(&templates.labels));
    let scripts = ["opponent.js", "match.js", "report.js", "practice.js"];
    let time_limit = None;
    context.insert("script", &pupil::script(templates, &title, &Listed::all(job.variants), time_limit, &scripts));
    let framed = Framed::begin("practice.html".to_owned(), templates, "practice.html.tera", context, files)?;
    let mut pupils = FxHashMap::<_, Vec<_>>::default();
    for variant in job.variants {
        let names = pupils.entry(variant.label()).or_default();
        if let Some(name) = variant.pupil() {
            names.push(name);
        }
    }
    Ok(Box::new(Practice { framed, templates, pupils }))
}

impl Exporter for Practice<'_> {
    fn add(&mut self, composed: &Composed, files: &mut dyn Sink) -> Result<()> {
        let rules = &composed.variant.rules;
        let cast = &composed.variant.cast;
        let fragment = |blocks: &Vec<Block>| html::fragment(blocks, Host::Own);
        let questions = composed.questions.iter().zip(&composed.variant.questions).map(|(pieces, question)| {
            json!({
                "text": fragment(&pieces.text),
                "hints": pieces.hints.iter().map(fragment).collect::<Vec<_>>(),
                "argument": fragment(&pieces.argument),
                // Such a field gets a keyboard of digits. That won't do on the plane, where a minus may be needed.
                "is_single": question.ask.numbers(rules.piles) == Some(1) && !rules.on_plane,
            })
        });
        let (game, is_playable) = script::game(composed, &self.pupils[&composed.variant.label()]);
        // A game that the page can't play offers no starts.
        let playable = if is_playable { &composed.starts[..] } else { &[] };
        let starts = playable.iter().map(|(starts, _)| Piles(starts.piles).to_string());
        let mut context = Context::new();
        context.insert("statement", &fragment(&composed.statement));
        context.insert("questions", &questions.collect::<Vec<_>>());
        context.insert("solution", &fragment(&composed.solution.blocks));
        context.insert("starts", &starts.collect::<Vec<_>>());
        context.insert("game", &game);
        // The pupil picks a side from the names of this game's players, in the same case as these.
        context.insert("sides", &["Петю", "Ваню"].map(|usual| cast.replacement(usual)));
        context.insert("number", &composed.variant.label());
        context.insert("pupils", &self.pupils[&composed.variant.label()]);
        self.framed.add(&self.templates.render("practice-variant.html.tera", &context)?, files)
    }

    fn finish(self: Box<Self>, files: &mut dyn Sink) -> Result<()> {
        self.framed.finish(files)
    }
}
