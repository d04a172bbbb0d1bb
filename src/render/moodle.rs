//! Moodle XML and GIFT, with a category for each family.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::SpooledTempFile;

use super::compose::Variant;
use super::document::Block;
use super::html::{self, Host};
use super::{Collection, Format, Labels, Output, markup};
use crate::rules::Joined;
use crate::{Error, Result};

/// A category is held in memory up to this size, and on disk beyond it.
const SPOOLED_BYTES: usize = 4 << 20;

pub struct QuestionBank<'a> {
    path: PathBuf,
    is_gift: bool,
    labels: &'a Labels,
    categories: Vec<(String, SpooledTempFile)>,
}

/// HTML without the signs that cloze gaps and Moodle's formula filters would act on.
fn fragment(blocks: &[Block]) -> String {
    let html = html::fragment(blocks, Host::Foreign);
    html.replace('{', "&#123;").replace('}', "&#125;").replace('\\', "&#92;").replace('$', "&#36;")
}

fn one_line(text: &str) -> String {
    text.chars().filter(|c| markup::is_printable(*c)).collect()
}

/// The ways to type an answer of several numbers. A numerical gap would read `29 32` as 2932, and
/// a gap for each number would give half credit.
fn spellings(answer: &[i64]) -> [String; 5] {
    [" ", ", ", ",", "; ", ";"].map(|separator| format!("={}", Joined(answer, separator)))
}

fn gift_escape(text: &str) -> String {
    let escaped = |c| ["\\#=~{}:".contains(c).then_some('\\'), Some(c)].into_iter().flatten();
    text.chars().flat_map(escaped).collect()
}

impl<'a> QuestionBank<'a> {
    pub fn new(folder: &Path, format: Format, labels: &'a Labels) -> Self {
        let is_gift = format == Format::Gift;
        Self {
            path: folder.join(if is_gift { "moodle.gift" } else { "moodle.xml" }),
            is_gift,
            labels,
            categories: Vec::new(),
        }
    }

    /// One question holds the whole variant, so that a random draw keeps its tasks together.
    fn cloze(&self, variant: &Variant) -> String {
        let mut text = fragment(&variant.statement);
        for (question, pieces) in variant.problem.questions.iter().zip(&variant.questions) {
            let gap = match question.key() {
                [] => continue,
                [only] => format!("{{1:NM:={only}}}"),
                several => format!("{{1:SA:{}}}", spellings(several).join("~")),
            };
            text += &format!("{}<p>{}: {gap}</p>", fragment(&pieces.text), html::escape(self.labels.get("answer")));
        }
        let name = self.labels.fill("question_name", &[("variant", &variant.number), ("id", &variant.problem.id())]);
        format!(
            "<question type=\"cloze\">\n<name><text>{}</text></name>\n\
             <questiontext format=\"html\"><text><![CDATA[{text}]]></text></questiontext>\n\
             <generalfeedback format=\"html\"><text><![CDATA[{}]]></text></generalfeedback>\n</question>\n",
            html::escape(&one_line(&name)),
            fragment(&variant.solution)
        )
    }

    /// GIFT has no cloze, so each task is a question of its own that repeats the statement.
    fn gift(&self, variant: &Variant) -> String {
        let (statement, feedback) =
            (gift_escape(&fragment(&variant.statement)), gift_escape(&fragment(&variant.solution)));
        let mut text = String::new();
        for (question, pieces) in variant.problem.questions.iter().zip(&variant.questions) {
            let answer = match question.key() {
                [] => continue,
                [only] => format!("#{only}"),
                several => spellings(several).join(" "),
            };
            let id = variant.problem.id();
            let name =
                self.labels.fill("task_name", &[("variant", &variant.number), ("task", &question.task), ("id", &id)]);
            let (name, asked) = (gift_escape(&one_line(&name)), gift_escape(&fragment(&pieces.text)));
            text += &format!("::{name}::[html]{statement}{asked}{{{answer}####[html]{feedback}}}\n\n");
        }
        text
    }

    fn category(&self, family: &str) -> String {
        // A doubled slash is a slash in the name, and not a step in the path.
        let path = format!("$course$/top/kamni/{}", one_line(family).replace('/', "//"));
        if self.is_gift {
            format!("$CATEGORY: {path}\n\n")
        } else {
            format!(
                "<question type=\"category\"><category><text>{}</text></category></question>\n",
                html::escape(&path)
            )
        }
    }
}

impl Collection for QuestionBank<'_> {
    fn add(&mut self, variant: &Variant) -> Result<()> {
        let text = if self.is_gift { self.gift(variant) } else { self.cloze(variant) };
        let family = variant.problem.labels.family.as_deref().unwrap_or("own");
        let place = self.categories.iter().position(|(name, _)| name == family).unwrap_or_else(|| {
            self.categories.push((family.to_owned(), SpooledTempFile::new(SPOOLED_BYTES)));
            self.categories.len() - 1
        });
        self.categories[place].1.write_all(text.as_bytes()).map_err(|error| Error::unwritable(&self.path, error))
    }

    fn finish(mut self: Box<Self>) -> Result<()> {
        let mut output = Output::create(self.path.clone())?;
        let (head, tail) =
            if self.is_gift { ("", "") } else { ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n", "</quiz>\n") };
        output.write(head)?;
        for (family, mut questions) in std::mem::take(&mut self.categories) {
            output.write(self.category(&family))?;
            let copied = questions.rewind().and_then(|()| std::io::copy(&mut questions, &mut output.file));
            copied.map_err(|error| Error::unwritable(&self.path, error))?;
        }
        output.finish(tail)
    }
}
