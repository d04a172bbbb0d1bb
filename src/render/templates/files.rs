//! The template files: the built-in ones, and those of a teacher's folder that replace them.

use std::collections::BTreeMap;

use crate::host::Input;
use crate::message::Message;
use crate::{Error, Result, limits};

/// A template that is embedded in the program. It is known by its file's name alone, so it may move between folders.
pub struct BuiltIn {
    pub folder: &'static str,
    pub name: &'static str,
    pub text: &'static str,
}

/// Embeds the named files of each folder of `templates/`.
macro_rules! built_in {
    ($($folder:literal: $($name:literal)*;)*) => {
        &[$($(BuiltIn {
            folder: $folder,
            name: $name,
            text: include_str!(concat!("../../../templates/", $folder, "/", $name)),
        }),*),*]
    };
}

pub const BUILT_IN: &[BuiltIn] = built_in! {
    "shared": "words.tera" "labels.yaml";
    "statement": "clauses.tera" "moves.tera" "questions.tera" "statement.md.tera" "question.md.tera"
        "brief.md.tera" "restrictions.tera" "scenes.tera" "plays.tera";
    "sheet": "tasks.md.tera" "answers.md.tera" "worksheet.md.tera" "card.md.tera";
    "solution": "reasoning.tera" "solution.md.tera" "groups.md.tera" "argument.md.tera"
        "slip.md.tera" "program.py.tera" "legend.md.tera" "derivation.tera" "notation.tera" "short.md.tera"
        "one-start.md.tera" "misreading.md.tera";
    "lesson": "lesson.md.tera" "slides.md.tera" "notes.md.tera" "piles-lesson.md.tera" "piles-slides.md.tera"
        "piles-notes.md.tera" "program-lesson.md.tera" "program-slides.md.tera" "program-notes.md.tera"
        "alone.md.tera" "alone-notes.md.tera" "task-slides.md.tera" "teaching.tera" "slides.typ";
    "feedback": "feedback.md.tera" "refutation.tera";
    "page": "layout.typ" "blocks.typ" "card.typ" "page.css" "page.html.tera";
    "practice": "hints.md.tera" "practice.html.tera" "practice-variant.html.tera" "practice.css" "practice.js"
        "match.js" "opponent.js" "report.js" "wrong-values.md.tera";
    "test": "test.html.tera" "test-variant.html.tera" "test.css" "test.js" "sitting.js" "desk.js";
    "pupil": "pupil.css" "page.js" "answers.js" "code.js";
};

/// The text of each template that a teacher has changed, by its name.
pub type EditedTemplates = BTreeMap<String, String>;

/// A teacher's templates. The files' names are relative to the folder, with `/`.
#[derive(Debug, Clone)]
pub struct TemplateFolder {
    pub name: String,
    pub files: Vec<Input>,
}

impl TemplateFolder {
    /// Whether a front end should read a file of this name from the folder. A misnamed template is wanted too,
    /// so that the teacher gets an error for it.
    pub fn wants(name: &str) -> bool {
        let is_hidden = name.starts_with('.');
        let is_backup = name.ends_with('~') || name.ends_with(".bak");
        BUILT_IN.iter().any(|known| known.name == name) || (name.contains(".tera") && !is_hidden && !is_backup)
    }

    pub fn path_of(&self, file: &Input) -> String {
        format!("{}/{}", self.name.trim_end_matches(['/', '\\']), file.name)
    }

    /// The text of each template that differs from the built-in one.
    pub fn edited(&self) -> Result<EditedTemplates> {
        let mut edited = EditedTemplates::new();
        // Where each edited template was found, for the error if two files of one name differ.
        let mut paths: BTreeMap<&str, String> = BTreeMap::new();
        for file in &self.files {
            let name = file.name.rsplit('/').next().unwrap_or_default();
            let path = self.path_of(file);
            let Some(known) = BUILT_IN.iter().find(|known| known.name == name) else {
                let error = Error::input(Message::UnknownTemplate { name: name.to_owned() }).in_file(&path);
                return Err(error.suggest(name, BUILT_IN.iter().map(|known| known.name)));
            };
            // The copy is named by its whole path, which an error in its size or its encoding will show.
            let text = Input { name: path.clone(), bytes: file.bytes.clone() }.text(limits::TEMPLATE_BYTES)?;
            if text == known.text {
                continue;
            }
            if edited.get(name).is_some_and(|earlier| *earlier != text) {
                return Err(Error::input(Message::DoubledTemplate { first: paths[name].clone(), second: path }));
            }
            edited.insert(name.to_owned(), text);
            paths.insert(name, path);
        }
        if self.files.is_empty() {
            return Err(Error::input(Message::NoTemplates).in_file(&self.name));
        }
        Ok(edited)
    }
}
