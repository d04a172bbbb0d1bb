//! What the teacher has chosen about the pages.

use serde::Serialize;

use super::page::{Booklet, Layout};
use super::templates::Templates;

#[derive(Debug, Clone, Default, Serialize)]
pub struct Heading {
    pub title: Option<String>,
    pub class: Option<String>,
    /// The school and the date.
    pub details: Vec<String>,
}

pub struct Settings {
    pub templates: Templates,
    pub heading: Heading,
    pub layout: Layout,
    /// Numbers in moves are written in words.
    pub words: bool,
    /// The key doesn't name the command that made the variants.
    pub hides_source: bool,
    /// The problems follow each other in one text, with the answers at its end.
    pub worksheet: bool,
    /// The number of a worksheet's first problem.
    pub first_problem: u32,
    pub short_solutions: bool,
    /// The key's workbook also has the statements.
    pub statements: bool,
}

impl Settings {
    /// Whether the variants of this document don't each begin a page.
    pub(super) fn runs_together(&self, booklet: Booklet) -> bool {
        (booklet == Booklet::Tasks && self.worksheet) || (booklet == Booklet::Solutions && self.short_solutions)
    }

    /// «Вариант 3», or in a worksheet, «Задача 3».
    pub(super) fn caption(&self, number: u32) -> String {
        self.templates.labels.fill(if self.worksheet { "problem_caption" } else { "caption" }, &[("variant", &number)])
    }

    pub(super) fn title(&self, booklet: Booklet) -> String {
        let title = self.heading.title.as_deref().unwrap_or(self.templates.labels.get(booklet.name()));
        title
            .chars()
            .map(|c| if c.is_whitespace() { ' ' } else { c })
            .filter(|c| super::markup::is_printable(*c))
            .collect()
    }
}
