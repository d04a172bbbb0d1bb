//! What the two web pages for pupils, the test and the practice page, have in common.

use serde::Serialize;
use serde_json::json;

use crate::question::{DRAW, KeyForm, Paper, Tag, Variant, spelling};
use crate::render::Templates;

const SCRIPTS: [&str; 3] = ["page.js", "answers.js", "code.js"];

/// What an answer must look like, whether or not it is right. It is the `Shape` of `answers.js`.
#[derive(Serialize)]
pub struct Shape {
    /// How many numbers are asked for, if the question says.
    pub numbers: Option<usize>,
    /// For a question about the winner, the words for a draw and for each player.
    pub words: Option<Vec<Vec<String>>>,
}

/// A pupil in the list of names on the page. It is the `Listed` of `code.js`.
#[derive(Serialize)]
pub struct Listed<'a> {
    pub name: &'a str,
    pub variant: u32,
    tag: Tag,
}

impl Shape {
    /// The shape of the answer to the question at `index`.
    pub fn of(game: &Variant, index: usize) -> Self {
        let key = game.key(index);
        // The answers 1 and 2 stand for the players.
        let words = (key.form == KeyForm::Winner).then(|| (DRAW..=2).map(|answer| key.words_for(answer)).collect());
        Self { numbers: game.questions[index].ask.numbers(game.rules.piles), words }
    }
}

impl<'a> Listed<'a> {
    /// Each pupil of these variants, once.
    pub fn all(variants: &'a [Variant]) -> Vec<Self> {
        let listed = |paper: Paper<'a>| {
            Some(Self { name: paper.pupil()?, variant: paper.number(), tag: Tag::of_pupil(paper.pupil_id()?) })
        };
        Paper::all(variants).into_iter().filter_map(listed).collect()
    }
}

/// JSON that is safe inside a `<script>`.
pub fn js_literal(value: &impl Serialize) -> String {
    json!(value).to_string().replace('<', "\\u003c")
}

/// The whole script of a page: the `setup` that it starts from, the common files, and then its `own_files`.
pub fn script(
    templates: &Templates,
    title: &str,
    pupils: &[Listed],
    minutes: Option<u32>,
    own_files: &[&str],
) -> String {
    let fillers: Vec<&str> = spelling::FILLERS.split(' ').collect();
    let setup = json!({
        "title": title,
        "pupils": pupils,
        "minutes": minutes,
        "fillers": fillers,
        "winnerFillers": spelling::WINNER_FILLERS,
    });
    let files: String = SCRIPTS.iter().chain(own_files).map(|name| templates.file(name)).collect();
    format!("\"use strict\";\nconst setup = {};\n{files}", js_literal(&setup))
}

/// The whole style sheet of a page: the common files, and then its `own_file`.
pub fn style(templates: &Templates, own_file: &str) -> String {
    ["page.css", "pupil.css", own_file].map(|name| templates.file(name)).concat()
}
