//! Moodle XML and GIFT, with a category for each family.

use super::{Exporter, Job};
use crate::Result;
use crate::host::Sink;
use crate::question::Variant;
use crate::render::compose::Composed;
use crate::render::document::Block;
use crate::render::html::{self, Host};
use crate::render::{Labels, markup};
use crate::rules::Joined;

const XML_FILE: &str = "moodle.xml";
const GIFT_FILE: &str = "moodle.gift";

pub fn open_xml<'a>(job: &'a Job, files: &mut dyn Sink) -> Result<Box<dyn Exporter + 'a>> {
    files.append(XML_FILE, b"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n")?;
    Ok(Box::new(QuestionBank { is_gift: false, labels: &job.settings.templates.labels, family: None }))
}

pub fn open_gift<'a>(job: &'a Job, _: &mut dyn Sink) -> Result<Box<dyn Exporter + 'a>> {
    Ok(Box::new(QuestionBank { is_gift: true, labels: &job.settings.templates.labels, family: None }))
}

/// The category that a variant goes into.
pub fn family_of(variant: &Variant) -> &str {
    variant.about.family.as_deref().unwrap_or("own")
}

struct QuestionBank<'a> {
    is_gift: bool,
    labels: &'a Labels,
    /// That of the last variant.
    family: Option<String>,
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

impl QuestionBank<'_> {
    /// One question holds the whole variant, so that a random draw keeps its tasks together.
    fn cloze(&self, composed: &Composed) -> String {
        let mut text = fragment(&composed.statement);
        for (question, pieces) in composed.variant.questions.iter().zip(&composed.questions) {
            let gap = match question.key() {
                [] => continue,
                [only] => format!("{{1:NM:={only}}}"),
                several => format!("{{1:SA:{}}}", spellings(several).join("~")),
            };
            text += &format!("{}<p>{}: {gap}</p>", fragment(&pieces.text), html::escape(self.labels.get("answer")));
        }
        let name = self
            .labels
            .fill("question_name", &[("variant", &composed.variant.number()), ("id", &composed.variant.id())]);
        format!(
            "<question type=\"cloze\">\n<name><text>{}</text></name>\n\
             <questiontext format=\"html\"><text><![CDATA[{text}]]></text></questiontext>\n\
             <generalfeedback format=\"html\"><text><![CDATA[{}]]></text></generalfeedback>\n</question>\n",
            html::escape(&one_line(&name)),
            fragment(&composed.solution)
        )
    }

    /// GIFT has no cloze, so each task is a question of its own that repeats the statement.
    fn gift(&self, composed: &Composed) -> String {
        let (statement, feedback) =
            (gift_escape(&fragment(&composed.statement)), gift_escape(&fragment(&composed.solution)));
        let mut text = String::new();
        for (question, pieces) in composed.variant.questions.iter().zip(&composed.questions) {
            let answer = match question.key() {
                [] => continue,
                [only] => format!("#{only}"),
                several => spellings(several).join(" "),
            };
            let id = composed.variant.id();
            let name = self
                .labels
                .fill("task_name", &[("variant", &composed.variant.number()), ("task", &question.task), ("id", &id)]);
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

impl Exporter for QuestionBank<'_> {
    fn add(&mut self, composed: &Composed, files: &mut dyn Sink) -> Result<()> {
        let (name, text) =
            if self.is_gift { (GIFT_FILE, self.gift(composed)) } else { (XML_FILE, self.cloze(composed)) };
        let family = family_of(composed.variant);
        if self.family.replace(family.to_owned()).as_deref() != Some(family) {
            files.append(name, self.category(family).as_bytes())?;
        }
        files.append(name, text.as_bytes())
    }

    fn finish(self: Box<Self>, files: &mut dyn Sink) -> Result<()> {
        if self.is_gift { files.close(GIFT_FILE) } else { files.write(XML_FILE, b"</quiz>\n") }
    }
}
