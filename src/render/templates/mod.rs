//! The Tera templates: embedded, and overridden file by file.

mod files;
mod filters;
mod labels;
mod outdated;
mod stage;

use std::sync::OnceLock;

use tera::{Context, ErrorKind, Tera};

pub use files::{BUILT_IN, EditedTemplates, TemplateFolder};
pub use labels::Labels;
pub use stage::Stage;

use super::document::Block;
use super::look::Notation;
use super::markup;
use crate::error::Place;
use crate::message::Message;
use crate::{Error, Result};

/// The built-in templates, with a teacher's edited ones in their place.
pub struct Templates {
    edited: EditedTemplates,
    pub labels: Labels,
    notation: Notation,
    /// The templates are compiled at first use, since many commands need only the labels.
    engines: OnceLock<Result<Engines>>,
}

/// An instance of Tera escapes values in only one way, so Markdown and HTML each have their own instance.
struct Engines {
    prose: Tera,
    html: Tera,
}

fn built_in_text(name: &str) -> &'static str {
    BUILT_IN.iter().find(|file| file.name == name).expect("the name of a template").text
}

impl Templates {
    /// A teacher's templates are compiled at once, so that an error in one is found before any work.
    pub fn new(edited: &EditedTemplates, notation: Notation) -> Result<Self> {
        let labels = Labels::read(built_in_text("labels.yaml"), edited.get("labels.yaml").map(String::as_str))?;
        outdated::refuse(edited)?;
        let templates =
            Self { edited: edited.clone(), labels: labels.in_notation(notation), notation, engines: OnceLock::new() };
        if !edited.is_empty() {
            templates.engines()?;
        }
        Ok(templates)
    }

    pub fn built_in() -> Self {
        Self::new(&EditedTemplates::new(), Notation::default()).expect("the built-in templates are tested")
    }

    fn engines(&self) -> Result<&Engines> {
        /// The built-in templates are compiled once for the whole program.
        static UNEDITED: OnceLock<Result<Engines>> = OnceLock::new();
        let is_unedited = self.edited.is_empty() && self.notation == Notation::default();
        let engines = if is_unedited { &UNEDITED } else { &self.engines };
        engines.get_or_init(|| self.compile()).as_ref().map_err(Error::clone)
    }

    fn compile(&self) -> Result<Engines> {
        let names = BUILT_IN.iter().map(|file| file.name).filter(|name| name.ends_with(".tera"));
        let (in_html, in_prose): (Vec<_>, Vec<_>) =
            names.map(|name| (name, self.file(name))).partition(|(name, _)| name.ends_with(".html.tera"));

        let mut prose = Tera::new();
        prose.autoescape_on([".md.tera"]);
        // The shared engine knows the usual stage: Петя, Ваня and their stones.
        Stage::default().register(&mut prose);
        filters::register(&mut prose, self.labels.clone());
        prose.add_raw_templates(in_prose).map_err(|error| self.convert_error(&error))?;

        let mut html = Tera::new();
        html.autoescape_on([".html.tera"]);
        html.add_raw_templates(in_html).map_err(|error| self.convert_error(&error))?;
        Ok(Engines { prose, html })
    }

    /// Runs a Markdown template that shows no pictures.
    pub(super) fn blocks(&self, name: &str, context: &Context) -> Result<Vec<Block>> {
        markup::parse(&self.render(name, context)?, &|_| None)
    }

    pub(super) fn render(&self, name: &str, context: &Context) -> Result<String> {
        let Engines { prose, html } = self.engines()?;
        let rendered = if name.ends_with(".html.tera") {
            html.render(name, context)
        } else if let Some(stage) = context.get(Stage::KEY) {
            // A game with its own players, noun or scene needs a copy of the engine whose filters know them.
            let stage = <Stage as serde::Deserialize>::deserialize(stage).expect("it was written as one");
            let mut staged = prose.clone();
            stage.register(&mut staged);
            staged.render(name, context)
        } else {
            prose.render(name, context)
        };
        rendered.map_err(|e| self.convert_error(&e))
    }

    #[cfg(feature = "pdf")]
    pub(super) fn is_edited(&self, name: &str) -> bool {
        self.edited.contains_key(name)
    }

    /// The text of a file, such as a style sheet.
    pub(super) fn file(&self, name: &str) -> &str {
        self.edited.get(name).map_or_else(|| built_in_text(name), String::as_str)
    }

    /// Tera's error as ours. Tera reports only in English, so the kind of trouble and its place are picked out of the
    /// report, to be worded in either language.
    fn convert_error(&self, error: &tera::Error) -> Error {
        let report = error.to_string();
        let detail = report.trim_start_matches("error: ").lines().next().unwrap_or_default().to_owned();
        // Tera puts the name of what is wrong between backticks.
        let name = detail.split('`').nth(1).unwrap_or_default().to_owned();
        let kind = kind_of(error, &detail, &name);
        let error = Error::input(if detail.contains(filters::UNKNOWN_KIND) {
            // The template itself gave up, and `name` is the kind of fact that it has no words for.
            Message::UnknownKind { kind: name }
        } else {
            Message::BrokenTemplate { kind: kind.to_owned(), name, detail }
        });
        let Some((file, line)) = place_in(&report) else { return error };
        let quoted = self.file(file).lines().nth(line.saturating_sub(1)).unwrap_or_default();
        error.at(Place { file: file.into(), line: Some(line) }).quoting(quoted)
    }
}

/// The kind of trouble, as the message of a broken template takes it. `name` is what the `detail` quotes, if anything.
fn kind_of(error: &tera::Error, detail: &str, name: &str) -> &'static str {
    const PHRASES: [(&str, &str); 4] = [
        ("defined in both", "doubled"),
        ("not defined", "undefined"),
        ("is undefined", "undefined"),
        ("Unknown", "unknown"),
    ];
    match PHRASES.iter().find(|(phrase, _)| detail.contains(phrase)) {
        Some((_, kind)) if !name.is_empty() => kind,
        _ if matches!(error.kind(), ErrorKind::SyntaxError(_)) => "syntax",
        _ => "other",
    }
}

/// A report points at its place with `--> tasks.md.tera:3:7`.
fn place_in(report: &str) -> Option<(&'static str, usize)> {
    let (_, place) = report.split_once("--> ")?;
    let (name, rest) = place.split_once(':')?;
    let file = BUILT_IN.iter().find(|file| file.name == name)?;
    let line = rest.split(':').next()?.parse().ok()?;
    Some((file.name, line))
}
