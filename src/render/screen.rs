//! What a screen shows before anything is saved.

use serde::Serialize;

use super::compose::{Detail, statement_context};
use super::document::{Block, Page, in_one_line, sections};
use super::export::page_pictures;
use super::html::{Host, fragment};
use super::page::Booklet;
use super::settings::Settings;
use crate::Result;
use crate::question::{Engine, Judge, Solved, Variant};

/// Enough rows of the key to fill its first pages.
const KEY_ROWS: usize = 80;
/// How many variants of a running text are shown at once.
const RUNNING_VARIANTS: usize = 4;

/// The pages as they will print.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pictured {
    /// SVG, in which letters are outlines.
    pub pages: Vec<String>,
    /// Their words, for a screen reader.
    pub text: String,
}

/// One problem as HTML.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProblemHtml {
    pub statement: String,
    pub questions: Vec<String>,
    /// The part of the solution that sorts the starts into groups.
    pub groups: String,
    pub solution: String,
}

impl Settings {
    /// The pages that hold the variant at `index`, or the beginning of the key.
    pub fn preview_pages(&self, variants: &[Variant], booklet: Booklet, index: usize) -> Result<Pictured> {
        let pages: Vec<Page> = if booklet == Booklet::Answers {
            vec![self.compose_key(&variants[..variants.len().min(KEY_ROWS)], booklet)?]
        } else {
            self.pages_around(variants, booklet, &variants[index.min(variants.len() - 1)])?
        };
        let text = pages.iter().map(|page| in_one_line(&page.blocks)).collect::<Vec<_>>().join(" ");
        Ok(Pictured { pages: page_pictures(&pages, booklet, self)?, text })
    }

    /// The pages of the `wanted` variant and of those shown with it: its other half of a page, or its neighbours in a
    /// running text.
    fn pages_around(&self, variants: &[Variant], booklet: Booklet, wanted: &Variant) -> Result<Vec<Page>> {
        let is_running = self.is_in_running_text(booklet, wanted);
        let shown_together = if is_running {
            RUNNING_VARIANTS
        } else if self.look.geometry(booklet).two_per_page {
            2
        } else {
            1
        };
        // A variant is shown only with others that are set in the same way: all in a running text, or all apart.
        let alike: Vec<&Variant> =
            variants.iter().filter(|variant| self.is_in_running_text(booklet, variant) == is_running).collect();
        // Pupils who share a variant have one solution.
        let is_wanted = |variant: &&Variant| match booklet {
            Booklet::Tasks => std::ptr::eq(*variant, wanted),
            _ => variant.label() == wanted.label(),
        };
        let shown = alike.chunks(shown_together).find(|chunk| chunk.iter().any(is_wanted)).unwrap_or_default();
        let mut pages = Vec::new();
        for variant in shown {
            pages.push(self.compose(variant, Detail::Pages)?.page(booklet).cloned().unwrap_or_default());
        }
        Ok(if is_running { vec![Page::running(pages)] } else { pages })
    }

    /// The variant's statement, questions and solution, to be read on a screen.
    pub fn problem_html(&self, variant: &Variant) -> Result<ProblemHtml> {
        let composed = self.compose(variant, Detail::Pieces)?;
        let html = |blocks: &[Block]| fragment(blocks, Host::Own);
        let has_picture = |section: &&[Block]| section.iter().any(|block| matches!(block, Block::Picture(_)));
        Ok(ProblemHtml {
            statement: html(&composed.statement),
            questions: composed.questions.iter().map(|pieces| html(&pieces.text)).collect(),
            groups: sections(&composed.solution.blocks).find(has_picture).map(html).unwrap_or_default(),
            // The solution's heading is left out, since it names a variant, and this problem is shown outside any run.
            solution: html(composed.solution.blocks.get(1..).unwrap_or_default()),
        })
    }
}

/// The rules in a line or two of plain text.
pub fn brief(problem: &Solved, settings: &Settings) -> Result<String> {
    let engine = Engine::new(&problem.rules);
    let context = statement_context(problem, &Judge::new(&engine), settings)?;
    Ok(in_one_line(&settings.templates.blocks("brief.md.tera", &context)?))
}
