//! A YAML file as documents, whose nodes can name their line.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::layout::{self, LayoutError, is_blank};
use super::tidy::tidy;
use super::tree::{self, Failure, YamlNode};
use crate::error::Place;
use crate::message::Message;
use crate::{Error, Result, limits};

/// A file of YAML documents. Only its text is held: a document is parsed when it is wanted, so a large
/// bank takes little memory.
pub struct YamlFile {
    name: Arc<str>,
    text: String,
    documents: Vec<Extent>,
}

/// Where a document is in the text of its file.
struct Extent {
    bytes: Range<usize>,
    first_line: usize,
}

/// The text of one document, and where it is in its file.
struct DocumentText<'a> {
    file: &'a Arc<str>,
    first_line: usize,
    text: &'a str,
}

/// One parsed document. It keeps its text, in which the line of a node is found when an error needs it.
pub struct Document<'a> {
    source: DocumentText<'a>,
    pub root: YamlNode,
}

impl Document<'_> {
    /// The file and the line where the document begins. Blank lines and comments before it are no part of it.
    pub fn origin(&self) -> Place {
        self.source.place(1)
    }

    pub fn blame(&self, node: &YamlNode, error: Error) -> Error {
        self.source.blame(tree::line_of(self.source.text, node), error)
    }
}

impl YamlFile {
    pub fn new(name: &str, text: String) -> Self {
        let text = if let Cow::Owned(tidied) = tidy(&text) { tidied } else { text };
        Self { name: name.into(), documents: split(&text), text }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn len(&self) -> usize {
        self.documents.len()
    }

    pub fn text_of(&self, index: usize) -> &str {
        &self.text[self.documents[index].bytes.clone()]
    }

    /// The whole text, with `document` in the place of the document at `index`.
    pub fn with_document(&self, index: usize, document: &str) -> String {
        let span = &self.documents[index].bytes;
        let before = &self.text[..span.start];
        // The document may have begun on the line of its `---`.
        let line_end = if before.ends_with("---") { "\n" } else { "" };
        [before, line_end, document, &self.text[span.end..]].concat()
    }

    pub fn document(&self, index: usize) -> Result<Document<'_>> {
        let first_line = self.documents[index].first_line;
        let source = DocumentText { file: &self.name, first_line, text: self.text_of(index) };
        Ok(Document { root: source.parse()?, source })
    }
}

/// The documents of a text, without those that hold only blank lines and comments.
fn split(text: &str) -> Vec<Extent> {
    let mut documents = Vec::new();
    // Once the current document has any content, this is its first byte and the number of its first line.
    let mut beginning = None;
    let mut offset = 0;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if let Some(rest) = after_marker(line) {
            if let Some((begin, first_line)) = beginning {
                documents.push(Extent { bytes: begin..offset, first_line });
            }
            beginning = if is_blank(rest) { None } else { Some((offset + "---".len(), number)) };
        } else if beginning.is_none() && !is_blank(line) {
            beginning = Some((offset, number));
        }
        offset += line.len();
    }
    if let Some((begin, first_line)) = beginning {
        documents.push(Extent { bytes: begin..offset, first_line });
    }
    documents
}

/// The rest of a line that ends a document with `---` or `...`.
fn after_marker(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("---").or(line.strip_prefix("..."))?;
    (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some(rest)
}

impl DocumentText<'_> {
    /// The place in the file of this line of the document, from 1.
    fn place(&self, line: usize) -> Place {
        Place { file: self.file.clone(), line: Some(self.first_line + line - 1) }
    }

    fn blame(&self, line: usize, error: Error) -> Error {
        let line = line.min(self.text.lines().count()).max(1);
        error.at(self.place(line)).quoting(self.text.lines().nth(line - 1).unwrap_or_default())
    }

    fn parse(&self) -> Result<YamlNode> {
        if self.text.len() > limits::PROBLEM_BYTES {
            let cause = Message::ProblemTooLarge { kilobytes: limits::PROBLEM_BYTES / 1024 };
            return Err(self.blame(1, Error::input(cause)));
        }
        let joined_items = layout::item_too_deep(self.text).or_else(|| layout::item_without_dash(self.text));
        if let Some(LayoutError { line, cause }) = joined_items {
            return Err(self.blame(line, Error::input(cause)));
        }
        tree::parse(self.text).map_err(|failure| self.explain(failure))
    }

    /// The error for YAML's failure. An error of layout that caused the failure is reported instead, since it says
    /// more.
    fn explain(&self, Failure { line, cause, in_brackets }: Failure) -> Error {
        if let Some(LayoutError { line, cause }) = layout::error_behind_failure(self.text, line) {
            return self.blame(line, Error::input(cause));
        }
        let has_brackets = in_brackets || self.text.lines().nth(line - 1).is_some_and(|text| text.contains(['[', '{']));
        let error = match cause {
            Message::BadYaml { .. } if has_brackets => Error::input(cause).hint(Message::CheckBrackets),
            _ => Error::input(cause),
        };
        self.blame(line, error)
    }
}
