//! Moodle XML and GIFT, with a category for each family.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Exporter, Job};
use crate::host::Sink;
use crate::message::Message;
use crate::question::Variant;
use crate::render::compose::{Composed, Pieces};
use crate::render::document::Block;
use crate::render::html::{self, Host};
use crate::render::{Labels, markup, xml};
use crate::{Error, Result, limits};

/// Under the 2 MB that Moodle usually takes at one upload.
const UPLOAD_BYTES: usize = 1_950_000;

/// All that differs between the two formats that Moodle imports.
struct Dialect {
    /// The stem of the file that has every question. Its parts have numbers after the stem.
    stem: &'static str,
    extension: &'static str,
    /// What each file begins and ends with.
    head: &'static str,
    tail: &'static str,
    /// Writes the entry that puts the questions after it into the category at this path.
    category: fn(&str) -> String,
    /// Writes the questions of one variant.
    questions: fn(&Composed, &Labels) -> Result<String>,
}

const XML: Dialect = Dialect {
    stem: "moodle",
    extension: "xml",
    head: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n",
    tail: "</quiz>\n",
    category: |path| {
        format!("<question type=\"category\"><category><text>{}</text></category></question>\n", xml::escape(path))
    },
    questions: cloze,
};

/// The extension is `txt`, since Moodle's upload form mistakes a `.gift` file with HTML in it for a web page,
/// and refuses it.
const GIFT: Dialect = Dialect {
    stem: "moodle-gift",
    extension: "txt",
    head: "",
    tail: "",
    category: |path| format!("$CATEGORY: {path}\n\n"),
    questions: gift,
};

pub fn open_xml<'a>(job: &'a Job, files: &mut dyn Sink) -> Result<Box<dyn Exporter + 'a>> {
    open(&XML, job, files)
}

pub fn open_gift<'a>(job: &'a Job, files: &mut dyn Sink) -> Result<Box<dyn Exporter + 'a>> {
    open(&GIFT, job, files)
}

fn open<'a>(dialect: &'static Dialect, job: &'a Job, files: &mut dyn Sink) -> Result<Box<dyn Exporter + 'a>> {
    let whole_name = format!("{}.{}", dialect.stem, dialect.extension);
    files.append(&whole_name, dialect.head.as_bytes())?;
    Ok(Box::new(QuestionBank { dialect, whole_name, job, family: None, part: String::new(), parts_written: 0 }))
}

/// The category that a variant goes into.
pub fn family_of(variant: &Variant) -> &str {
    variant.about.family.as_deref().unwrap_or("own")
}

/// HTML with entities for the signs that Moodle would take for a gap to fill in, or for a formula.
fn safe_html(blocks: &[Block]) -> String {
    let html = html::fragment(blocks, Host::Moodle);
    html.replace('{', "&#123;").replace('}', "&#125;").replace('\\', "&#92;").replace('$', "&#36;")
}

fn printable(text: &str) -> String {
    text.chars().filter(|c| markup::is_printable(*c)).collect()
}

fn gift_escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if "\\#=~{}:".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// The pictures of the blocks as `<file>` elements. Moodle strips a picture that is in the text itself.
fn picture_files<'a>(blocks: impl Iterator<Item = &'a Block>) -> String {
    let mut pictures = BTreeMap::new();
    for block in blocks {
        if let Block::Picture(picture) = block {
            pictures.insert(html::file_name(picture), picture);
        }
    }
    let mut files = String::new();
    for (name, picture) in pictures {
        let content = STANDARD.encode(&*picture.svg);
        files += &format!("<file name=\"{name}\" path=\"/\" encoding=\"base64\">{content}</file>");
    }
    files
}

/// A question that has an answer.
struct Answered<'a> {
    task: u32,
    pieces: &'a Pieces,
    /// Each way to write the answer that Moodle should accept.
    spellings: Vec<String>,
}

fn answered<'a>(composed: &'a Composed) -> Result<Vec<Answered<'a>>> {
    let variant = composed.variant;
    let limit = limits::MOODLE_ANSWERS;
    let mut questions = Vec::new();
    for (index, pieces) in composed.questions.iter().enumerate() {
        let key = variant.key(index);
        if key.numbers.is_empty() {
            continue;
        }
        let task = variant.questions[index].task;
        let Some(spellings) = key.spellings(limit) else {
            return Err(Error::unmet(Message::TooManyChoices { variant: variant.number(), task, limit }));
        };
        questions.push(Answered { task, pieces, spellings });
    }
    Ok(questions)
}

/// The variant as one cloze question, which is a text with gaps, so that a random draw keeps its tasks together.
/// Every gap is of the kind "short answer": a numerical gap would take «24 или 25» for 24, and a gap for each number
/// would give half credit.
fn cloze(composed: &Composed, labels: &Labels) -> Result<String> {
    let variant = composed.variant;
    let mut text = safe_html(&composed.statement);
    for Answered { pieces, spellings, .. } in answered(composed)? {
        // A gap is written as `{1:SA:=24 25~=24, 25}`: its weight, its kind, and each right answer after a `=`.
        let answers = spellings.join("~=");
        text +=
            &format!("{}<p>{}: {{1:SA:={answers}}}</p>", safe_html(&pieces.text), xml::escape(labels.get("answer")));
    }
    let name = labels.fill("question_name", &[("variant", &variant.label()), ("id", &variant.id())]);
    Ok(format!(
        "<question type=\"cloze\">\n<name><text>{}</text></name>\n\
         <questiontext format=\"html\"><text><![CDATA[{text}]]></text>{}</questiontext>\n\
         <generalfeedback format=\"html\"><text><![CDATA[{}]]></text>{}</generalfeedback>\n</question>\n",
        xml::escape(&printable(&name)),
        picture_files(composed.statement.iter().chain(composed.questions.iter().flat_map(|pieces| &pieces.text))),
        safe_html(&composed.solution.blocks),
        picture_files(composed.solution.blocks.iter()),
    ))
}

/// GIFT has no cloze and no files, so each task is a question of its own that repeats the statement.
fn gift(composed: &Composed, labels: &Labels) -> Result<String> {
    let variant = composed.variant;
    let statement = gift_escape(&safe_html(&composed.statement));
    let mut text = String::new();
    for Answered { task, pieces, spellings } in answered(composed)? {
        let answers = spellings.iter().map(|answer| gift_escape(answer)).collect::<Vec<_>>().join(" =");
        let name = labels.fill("task_name", &[("variant", &variant.label()), ("task", &task), ("id", &variant.id())]);
        let name = gift_escape(&printable(&name));
        let asked = gift_escape(&safe_html(&pieces.text));
        let feedback = gift_escape(&safe_html(&pieces.unillustrated));
        // A question is written as `::name::[html]text{=answer =other spelling####[html]feedback}`.
        text += &format!("::{name}::[html]{statement}{asked}{{={answers}####[html]{feedback}}}\n\n");
    }
    Ok(text)
}

/// Writes every question into one file, and if that is too large to upload, also into parts.
struct QuestionBank<'a> {
    dialect: &'static Dialect,
    /// The name of the file that has every question.
    whole_name: String,
    job: &'a Job<'a>,
    /// The family of the variant that was added last. `None` before the first.
    family: Option<String>,
    /// The questions gathered for the next part, which is a file small enough to upload.
    part: String,
    parts_written: usize,
}

impl QuestionBank<'_> {
    fn part_name(&self, number: usize) -> String {
        format!("{}-{number}.{}", self.dialect.stem, self.dialect.extension)
    }

    fn write_part(&mut self, files: &mut dyn Sink) -> Result<()> {
        self.parts_written += 1;
        let text = [self.dialect.head, &std::mem::take(&mut self.part), self.dialect.tail].concat();
        files.write(&self.part_name(self.parts_written), text.as_bytes())
    }
}

impl Exporter for QuestionBank<'_> {
    fn add(&mut self, composed: &Composed, files: &mut dyn Sink) -> Result<()> {
        let family = family_of(composed.variant);
        let questions = (self.dialect.questions)(composed, &self.job.settings.templates.labels)?;
        // A doubled slash is a slash in the name, and not a step in the path.
        let category = (self.dialect.category)(&format!("$course$/top/kamni/{}", printable(family).replace('/', "//")));
        if !self.part.is_empty() && self.part.len() + category.len() + questions.len() > UPLOAD_BYTES {
            self.write_part(files)?;
        }
        let is_new_family = self.family.as_deref() != Some(family);
        if is_new_family {
            self.family = Some(family.to_owned());
            files.append(&self.whole_name, category.as_bytes())?;
        }
        if is_new_family || self.part.is_empty() {
            self.part += &category;
        }
        self.part += &questions;
        files.append(&self.whole_name, questions.as_bytes())
    }

    fn finish(mut self: Box<Self>, files: &mut dyn Sink) -> Result<()> {
        // If no part has filled up, the whole file is small enough to upload, and needs no parts.
        if self.parts_written > 0 {
            self.write_part(files)?;
            let first = self.part_name(1);
            let last = self.part_name(self.parts_written);
            self.job.monitor.note(Message::UploadInParts { whole: self.whole_name.clone(), first, last });
        }
        // `write` appends to what the file has already, and closes it.
        files.write(&self.whole_name, self.dialect.tail.as_bytes())
    }
}
