//! All that the pages of one run are made with.

use std::hash::Hash;
use std::mem::discriminant;

use rustc_hash::FxHashSet;
use serde::Serialize;
use tera::Context;

use super::look::{Look, Solutions, Style};
use super::page::Booklet;
use super::templates::{EditedTemplates, Templates};
use crate::Result;
use crate::play::direction;
use crate::question::{Label, Variant};

/// What stands at the top of a sheet, as templates see it. Blank options are left out.
#[derive(Serialize)]
struct Heading<'a> {
    title: Option<&'a str>,
    class: Option<&'a str>,
    /// The school and the date.
    details: Vec<&'a str>,
}

/// The templates and the print options of a run, with what its pages need to know of each other.
pub struct Settings {
    pub templates: Templates,
    pub look: Look,
    /// The number of a worksheet's first problem.
    pub(super) first_problem: u32,
    /// The seed is printed only in the teacher's key.
    pub seed: Option<u64>,
    /// The variants whose solutions are short.
    pub(super) abridged: FxHashSet<Label>,
}

fn non_blank(text: &str) -> Option<&str> {
    let text = text.trim();
    if text.is_empty() { None } else { Some(text) }
}

/// A value that is equal for games that are solved in the same way. `None` for a game of no family, which is taken
/// to be like no other.
fn form_of(game: &Variant) -> Option<impl Hash + Eq> {
    let rules = &game.rules;
    // Only the kind of each question counts, and not its player or its number of moves.
    let asked: Vec<_> = game.questions.iter().map(|question| discriminant(&question.when)).collect();
    let pile_direction = discriminant(&direction(rules, &game.least_piles()));
    Some((game.about.family.as_deref()?, rules.piles, rules.win.is_some(), rules.has_state(), pile_direction, asked))
}

impl Settings {
    pub fn new(look: &Look, edited: &EditedTemplates) -> Result<Self> {
        let templates = Templates::new(edited, look.notation)?;
        Ok(Self { templates, look: look.clone(), first_problem: 1, seed: None, abridged: FxHashSet::default() })
    }

    /// What every template is given.
    pub(super) fn context(&self) -> Context {
        let look = &self.look;
        let details = [&look.school, &look.date].into_iter().filter_map(|text| non_blank(text)).collect();
        let mut context = Context::new();
        context.insert("look", look);
        context.insert("heading", &Heading { title: non_blank(&look.title), class: non_blank(&look.class), details });
        context.insert("words", &(look.style == Style::Words));
        context.insert("worksheet", &look.worksheet);
        context
    }

    /// Adds what the pages of one variant need to know of the rest.
    pub fn for_run(self, variants: &[Variant]) -> Self {
        let mut seen_forms = FxHashSet::default();
        let mut abridged = FxHashSet::default();
        for variant in variants.iter().filter(|variant| !variant.is_repeat()) {
            let is_full = match self.look.solutions {
                // Only the first game of each form has a full solution: `insert` is true for a form that is new.
                Solutions::Samples => form_of(variant).is_none_or(|form| seen_forms.insert(form)),
                Solutions::Full => true,
                Solutions::Short => false,
            };
            if !is_full {
                abridged.insert(variant.label());
            }
        }
        Self { first_problem: variants.first().map_or(1, Variant::number), abridged, ..self }
    }

    /// Whether the variant is part of a running text in this document: it follows the variant before it with no page
    /// break. That is so for the problems of a worksheet, and for the short solutions.
    pub(super) fn is_in_running_text(&self, booklet: Booklet, variant: &Variant) -> bool {
        match booklet {
            Booklet::Tasks => self.look.worksheet,
            Booklet::Solutions => self.abridged.contains(&variant.label()),
            _ => false,
        }
    }

    /// «Вариант 3», or in a worksheet, «Задача 3».
    pub(super) fn caption(&self, variant: Label) -> String {
        let name = if self.look.worksheet { "problem_caption" } else { "caption" };
        self.templates.labels.fill(name, &[("variant", &variant)])
    }

    /// The teacher's title or else the document's usual one, on one line.
    pub(super) fn title(&self, booklet: Booklet) -> String {
        let title = non_blank(&self.look.title).unwrap_or(self.templates.labels.get(booklet.name()));
        title
            .chars()
            .map(|c| if c.is_whitespace() { ' ' } else { c })
            .filter(|c| super::markup::is_printable(*c))
            .collect()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(&Look::default(), &EditedTemplates::new()).expect("the built-in templates are tested")
    }
}
