//! The test at the computer. It is made from the statements alone, so no answer can get into it.

use rayon::prelude::*;
use serde_json::{Value, json};
use tera::Context;

use super::Job;
use super::html::Framed;
use super::pupil::{self, Listed, Shape};
use crate::Result;
use crate::host::{Sink, Stage};
use crate::question::{Paper, Tag, Task, Variant};
use crate::render::compose::statement_pieces;
use crate::render::html::{self, Host};
use crate::render::{Booklet, Settings};

/// Papers are worded this many at a time and then let go, so memory doesn't grow with the run.
const BATCH: usize = 64;

pub fn write(job: &Job, files: &mut dyn Sink) -> Result<()> {
    let settings = job.settings;
    let papers = Paper::all(job.variants);
    let pupils = Listed::all(job.variants);
    // One page has every variant. With `split`, each pupil also gets a page with their variant alone.
    let whole = begin("test.html".to_owned(), &pupils, settings, files)?;
    for (index, batch) in papers.chunks(BATCH).enumerate() {
        job.monitor.progress(Stage::Writing, index * BATCH, papers.len())?;
        let worded: Vec<Vec<Value>> =
            batch.par_iter().map(|paper| games_of(*paper, settings)).collect::<Result<_>>()?;
        for (paper, games) in batch.iter().zip(worded) {
            if !paper.is_repeat() {
                whole.add(&section(*paper, &games, &pupils, settings)?, files)?;
            }
            if settings.look.split {
                let its_pupil = Listed::all(paper.games());
                let single =
                    begin(format!("tests/{}.html", paper.games()[0].file_stem()), &its_pupil, settings, files)?;
                single.add(&section(*paper, &games, &its_pupil, settings)?, files)?;
                single.finish(files)?;
            }
        }
    }
    whole.finish(files)
}

/// Begins a page of the test, on which these `pupils` can find their names.
fn begin(name: String, pupils: &[Listed], settings: &Settings, files: &mut dyn Sink) -> Result<Framed> {
    let templates = &settings.templates;
    let title = settings.title(Booklet::Tasks);
    let mut context = settings.context();
    context.insert("style", &pupil::style(templates, "test.css"));
    context.insert("labels", &pupil::js_literal(&templates.labels.starting_with(&["pupil_", "test_"])));
    let scripts = ["sitting.js", "desk.js", "test.js"];
    context.insert("script", &pupil::script(templates, &title, pupils, settings.look.minutes, &scripts));
    context.insert("title", &title);
    Framed::begin(name, templates, "test.html.tera", context, files)
}

fn games_of(paper: Paper, settings: &Settings) -> Result<Vec<Value>> {
    paper.games().iter().map(|game| worded(game, settings).map_err(|error| game.locate(error))).collect()
}

/// The statement and the questions as HTML, with the shape of each answer.
fn worded(game: &Variant, settings: &Settings) -> Result<Value> {
    let pieces = statement_pieces(game, settings)?;
    let mut questions = Vec::new();
    for (index, (question, text)) in game.questions.iter().zip(&pieces.questions).enumerate() {
        let shape = Shape::of(game, index);
        questions.push(json!({
            "task": Task { game: game.about.game, number: question.task }.to_string(),
            "text": html::fragment(text, Host::Own),
            "cells": shape.numbers.unwrap_or(1),
            // Such a field gets a keyboard of digits. That won't do on the plane, where a minus may be needed.
            "is_numeric": shape.numbers.is_some() && !game.rules.on_plane,
            "is_list": shape.numbers.is_none(),
            "shape": json!(shape).to_string(),
        }));
    }
    let statement = html::fragment(&pieces.statement, Host::Own);
    Ok(json!({ "game": game.about.game, "statement": statement, "questions": questions }))
}

/// The HTML of one variant, from its `games` as [`worded`] gives them.
fn section(paper: Paper, games: &[Value], pupils: &[Listed], settings: &Settings) -> Result<String> {
    let names: Vec<&str> =
        pupils.iter().filter(|pupil| pupil.variant == paper.number()).map(|pupil| pupil.name).collect();
    let mut context = Context::new();
    context.insert("number", &paper.number());
    context.insert("tag", &Tag::of_games(paper.games()));
    context.insert("pupils", &names);
    context.insert("games", games);
    settings.templates.render("test-variant.html.tera", &context)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::{Files, Unwatched};
    use crate::question::Solved;
    use crate::testing::solved;

    /// The test without the example of a move, whose position is chosen so as not to be an answer, as on paper.
    fn page(problem: Solved, seed: u64) -> String {
        let settings = Settings { seed: Some(seed), ..Settings::default() };
        let variants = Variant::number_all(vec![problem], None);
        let mut files = Files::new();
        let job = Job { variants: &variants, settings: &settings, only: None, with_form: false, monitor: &Unwatched };
        write(&job, &mut files).unwrap();
        let page = String::from_utf8(files.remove("test.html").unwrap()).unwrap();
        page.lines().filter(|line| !line.contains("Например")).collect()
    }

    /// If other answers and another seed give the same bytes, the file has neither, nor a hash of either.
    #[test]
    fn no_byte_of_a_test_depends_on_a_key_or_on_the_seed() {
        let data = [include_str!("../../../tests/data/demos.yaml"), include_str!("../../../tests/data/version-2.yaml")];
        for problem in data.into_iter().flat_map(solved) {
            let mut tampered = problem.with_keys(|key| key.iter().map(|number| (number + 1) % 3).chain([2]).collect());
            tampered.about_mut().source = Some("kamni, seed 2".to_owned());
            assert!(page(problem.clone(), 1) == page(tampered, 2), "{}", problem.id());
        }
    }
}
