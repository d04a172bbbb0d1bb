//! The only module that knows serde_yaml. It yields a tree whose nodes can name their line.

use std::cell::Cell;
use std::fmt;

use rayon::prelude::*;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::layout::{self, is_blank};
use super::tidy::{TEXT_KEYS, tidy};
use crate::{Error, Result, limits};

#[derive(Debug)]
pub struct Node {
    /// The node's place in reading order, by which its line is found again.
    index: usize,
    pub value: Value,
}

#[derive(Debug)]
pub enum Value {
    Empty,
    Scalar(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

/// The text between two `---` lines.
struct Source<'a> {
    file: &'a str,
    first_line: usize,
    text: &'a str,
}

pub struct Document<'a> {
    source: &'a Source<'a>,
    pub root: Node,
}

impl Document<'_> {
    /// The file and the line where the document's content begins.
    pub fn origin(&self) -> String {
        let skipped = self.source.text.lines().take_while(|line| is_blank(line)).count();
        format!("{}:{}", self.source.file, self.source.first_line + skipped)
    }

    /// Points the error at a node. serde_yaml tells lines only in errors, so the document is read
    /// again and made to fail there.
    pub fn blame(&self, node: &Node, error: Error) -> Error {
        let line = self.source.read(Some(node.index)).err().and_then(|failure| failure.location());
        self.source.blame(line.map_or(1, |location| location.line()), error)
    }
}

/// Reads the documents of a file in parallel. The error is that of the first bad one.
pub fn each_document<T: Send>(file: &str, text: &str, read: impl Fn(&Document) -> Result<T> + Sync) -> Result<Vec<T>> {
    let text = tidy(text);
    let sources = split(file, &text);
    let mut items = Vec::with_capacity(sources.len());
    for batch in sources.chunks(1024) {
        let results: Vec<_> =
            batch.par_iter().map(|source| read(&Document { source, root: source.parse()? })).collect();
        for result in results {
            items.push(result?);
        }
    }
    Ok(items)
}

fn split<'a>(file: &'a str, text: &'a str) -> Vec<Source<'a>> {
    let mut sources = Vec::new();
    let (mut begin, mut first_line, mut offset, mut has_content) = (0, 1, 0, false);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let marker = line.strip_prefix("---").or(line.strip_prefix("..."));
        if let Some(rest) = marker.filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace)) {
            sources.extend(has_content.then(|| Source { file, first_line, text: &text[begin..offset] }));
            (begin, first_line, has_content) = (offset + 3, number, !is_blank(rest));
        } else if !has_content && !is_blank(line) {
            (begin, first_line, has_content) = (offset, number, true);
        }
        offset += line.len();
    }
    sources.extend(has_content.then(|| Source { file, first_line, text: &text[begin..] }));
    sources
}

impl Source<'_> {
    fn blame(&self, line: usize, error: Error) -> Error {
        let line = line.min(self.text.lines().count()).max(1);
        let quoted = self.text.lines().nth(line - 1).unwrap_or_default();
        error.at(format_args!("{}:{}", self.file, self.first_line + line - 1)).quoting(quoted)
    }

    fn read(&self, fail_at: Option<usize>) -> Result<Node, serde_yaml::Error> {
        let tally = Tally { nodes: Cell::new(0), bytes: Cell::new(0), fail_at };
        Reader { tally: &tally, depth: 0, as_text: false }.deserialize(serde_yaml::Deserializer::from_str(self.text))
    }

    fn parse(&self) -> Result<Node> {
        if self.text.len() > limits::PROBLEM_BYTES {
            let cause = format!("one problem is over the limit of {} KB", limits::PROBLEM_BYTES >> 10);
            return Err(self.blame(1, Error::new(cause).hint("problems are separated by a line of `---`")));
        }
        if let Some((index, slip)) = layout::runaway_item(self.text) {
            return Err(self.blame(index + 1, slip));
        }
        self.read(None).map_err(|failure| self.explain(&failure))
    }

    fn explain(&self, failure: &serde_yaml::Error) -> Error {
        let line = failure.location().map_or(1, |location| location.line());
        if let Some((index, slip)) = layout::slip_behind_failure(self.text, line) {
            return self.blame(index + 1, slip);
        }
        let message = failure.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        // serde_yaml puts the path to the node first; the line says it better.
        let cause = cause.split_once(": ").map_or(cause, |(_, cause)| cause);
        let quoted = self.text.lines().nth(line - 1).unwrap_or_default();
        let error = if cause.contains("repetition limit") {
            Error::new(too_many_items())
        } else if cause.contains("limit") {
            Error::new(cause)
        } else if cause.contains("unknown anchor") || message.contains("scanning an alias") {
            Error::new("YAML takes a leading `*` for an alias").hint("name the pile first: `x * 2`")
        } else if cause.contains("mapping values") {
            let hint = "check the indentation and the line above; put text that holds `: ` in quotes";
            Error::new("a key stands where YAML expects a value").hint(hint)
        } else if quoted.contains('[') || quoted.contains('{') || message.contains("flow") {
            Error::new(format!("bad YAML: {cause}")).hint("check the commas and the closing ] or }, here and above")
        } else {
            Error::new(format!("bad YAML: {cause}"))
                .hint("check the indentation, the quotes, and the space after each `:`")
        };
        self.blame(line, error)
    }
}

fn too_many_items() -> String {
    format!("with its aliases the problem is over the limit of {} items", limits::YAML_NODES)
}

struct Tally {
    nodes: Cell<usize>,
    bytes: Cell<usize>,
    fail_at: Option<usize>,
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    tally: &'a Tally,
    depth: usize,
    /// Keeps `007` or `1e3` as typed.
    as_text: bool,
}

impl Reader<'_> {
    fn enter<E: de::Error>(self, bytes: usize) -> Result<usize, E> {
        let Tally { nodes, bytes: total, fail_at } = self.tally;
        let index = nodes.replace(nodes.get() + 1);
        total.set(total.get() + bytes);
        if index >= limits::YAML_NODES || total.get() > 2 * limits::PROBLEM_BYTES {
            return Err(E::custom(too_many_items()));
        }
        if self.depth > limits::NESTING {
            return Err(E::custom(format!("the problem is nested past the limit of {} levels", limits::NESTING)));
        }
        if *fail_at == Some(index) { Err(E::custom("here")) } else { Ok(index) }
    }

    fn scalar<E: de::Error>(self, text: String) -> Result<Node, E> {
        Ok(Node { index: self.enter(text.len())?, value: Value::Scalar(text) })
    }

    fn inner(self, as_text: bool) -> Self {
        Self { depth: self.depth + 1, as_text, ..self }
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, input: D) -> Result<Node, D::Error> {
        if self.as_text { input.deserialize_str(self) } else { input.deserialize_any(self) }
    }
}

macro_rules! scalars {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E: de::Error>(self, value: $type) -> Result<Node, E> {
            self.scalar(value.to_string())
        }
    )*};
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.as_text { "text" } else { "a value, a list or keys" })
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128, visit_str: &str);

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Node, E> {
        self.scalar(format!("{value:?}"))
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        Ok(Node { index: self.enter(0)?, value: Value::Empty })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Node, A::Error> {
        let (index, mut items) = (self.enter(0)?, Vec::new());
        while let Some(item) = input.next_element_seed(self.inner(false))? {
            items.push(item);
        }
        Ok(Node { index, value: Value::List(items) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Node, A::Error> {
        let (index, mut fields) = (self.enter(0)?, Vec::new());
        while let Some(key) = input.next_key_seed(self.inner(false))? {
            let is_text = matches!(&key.value, Value::Scalar(name) if TEXT_KEYS.contains(&name.as_str()));
            fields.push((key, input.next_value_seed(self.inner(is_text))?));
        }
        Ok(Node { index, value: Value::Map(fields) })
    }
}
