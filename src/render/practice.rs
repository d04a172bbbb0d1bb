//! The offline practice page.

use std::path::Path;

use serde_json::json;
use tera::Context;

use super::compose::Variant;
use super::document::Block;
use super::html::{self, Framed, Host};
use super::page::Kind;
use super::{Collection, Settings, Templates, script};
use crate::Result;
use crate::rules::Piles;

pub struct Practice<'a> {
    framed: Framed,
    templates: &'a Templates,
}

impl<'a> Practice<'a> {
    pub fn create(folder: &Path, settings: &'a Settings) -> Result<Self> {
        let templates = settings.templates;
        let mut context = Context::new();
        context.insert("title", &settings.title(Kind::Tasks));
        context.insert("style", &[templates.file("page.css"), templates.file("practice.css")].concat());
        context.insert("labels", &script::literal(&templates.labels));
        context.insert("script", templates.file("practice.js"));
        Ok(Self {
            framed: Framed::create(&folder.join("practice.html"), templates, "practice.html.tera", context)?,
            templates,
        })
    }
}

impl Collection for Practice<'_> {
    fn add(&mut self, variant: &Variant) -> Result<()> {
        let fragment = |blocks: &Vec<Block>| html::fragment(blocks, Host::Own);
        let questions = variant.questions.iter().zip(&variant.problem.questions).map(|(pieces, question)| {
            json!({
                "text": fragment(&pieces.text),
                "hints": pieces.hints.iter().map(fragment).collect::<Vec<_>>(),
                "argument": fragment(&pieces.argument),
                "is_single": question.ask.numbers() == Some(1),
            })
        });
        let (game, is_playable) = script::game(variant);
        let starts = variant.starts.iter().filter(|_| is_playable).map(|(starts, _)| Piles(starts.piles).to_string());
        let mut context = Context::new();
        context.insert("statement", &fragment(&variant.statement));
        context.insert("questions", &questions.collect::<Vec<_>>());
        context.insert("solution", &fragment(&variant.solution));
        context.insert("starts", &starts.collect::<Vec<_>>());
        context.insert("game", &game);
        self.framed.file.write(self.templates.render("practice-variant.html.tera", &context)?)
    }

    fn finish(self: Box<Self>) -> Result<()> {
        self.framed.finish()
    }
}
