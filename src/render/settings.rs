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
}

impl Settings {
    pub(super) fn title(&self, booklet: Booklet) -> String {
        let title = self.heading.title.as_deref().unwrap_or(self.templates.labels.get(booklet.name()));
        title
            .chars()
            .map(|c| if c.is_whitespace() { ' ' } else { c })
            .filter(|c| super::markup::is_printable(*c))
            .collect()
    }
}
