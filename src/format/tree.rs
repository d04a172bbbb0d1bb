//! The only module that knows serde_yaml: one document as a tree, within the limits.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::keys::TEXT_KEYS;
use crate::limits;
use crate::message::Message;

/// Words in the report of an exceeded limit, by which [`cause`] knows it. The limit may be ours or the library's.
const TOO_MANY_ITEMS: &str = "repetition limit";
const TOO_DEEP: &str = "recursion limit";

/// Pieces of serde_yaml's error texts, each with the `kind` that it gives to [`Message::BadYaml`]. The first piece that
/// is found counts.
const KINDS: [(&str, &str); 10] = [
    ("escape", "escape"),
    ("quoted scalar", "quote"),
    ("flow", "bracket"),
    ("simple key", "colon"),
    ("cannot start any token", "character"),
    ("control characters", "character"),
    ("expected text", "text"),
    ("block", "indentation"),
    ("document", "indentation"),
    ("indentation", "indentation"),
];

#[derive(Debug)]
pub struct YamlNode {
    /// The node's place in reading order, by which its line is found again.
    index: usize,
    pub value: YamlValue,
}

#[derive(Debug)]
pub enum YamlValue {
    Empty,
    Scalar(String),
    List(Vec<YamlNode>),
    Map(Vec<(YamlNode, YamlNode)>),
}

/// Why a text is not YAML, and the line where the library gave up, from 1.
pub struct Failure {
    pub line: usize,
    pub cause: Message,
    /// Whether the library failed inside `[ ]` or `{ }`, which YAML calls flow style.
    pub in_brackets: bool,
}

pub fn parse(text: &str) -> Result<YamlNode, Failure> {
    read(text, None).map_err(|error| {
        let report = error.to_string();
        let line = line_of_open_quote(&report).or_else(|| line_of_control_character(text, &report));
        Failure {
            line: line.unwrap_or_else(|| line_in(&error)),
            cause: cause(&report),
            in_brackets: report.contains("flow"),
        }
    })
}

/// An open quote is found only where the text ends, but the report also says where it was opened.
fn line_of_open_quote(report: &str) -> Option<usize> {
    let (_, place) = report.split_once("quoted scalar at line ")?;
    place.split(' ').next()?.parse().ok()
}

/// The report of a control character has no line, so the character is looked for in the text.
fn line_of_control_character(text: &str, report: &str) -> Option<usize> {
    if !report.contains("control characters") {
        return None;
    }
    let index = text.lines().position(|line| line.contains(|c: char| c.is_control() && c != '\t'))?;
    Some(index + 1)
}

/// The node's line, from 1. serde_yaml tells lines only in errors, so the text is read again and made to fail at the
/// node.
pub fn line_of(text: &str, node: &YamlNode) -> usize {
    read(text, Some(node.index)).err().map_or(1, |error| line_in(&error))
}

/// With `fail_at`, reading fails on purpose at the node with that index.
fn read(text: &str, fail_at: Option<usize>) -> Result<YamlNode, serde_yaml::Error> {
    let budget = Budget { nodes: Cell::new(0), bytes: Cell::new(0), fail_at };
    NodeSeed { budget: &budget, depth: 0, as_text: false }.deserialize(serde_yaml::Deserializer::from_str(text))
}

fn line_in(error: &serde_yaml::Error) -> usize {
    error.location().map_or(1, |location| location.line())
}

fn cause(report: &str) -> Message {
    let detail = report.split(" at line ").next().unwrap_or_default();
    // serde_yaml puts the path to the node first; the line says it better.
    let detail = detail.split_once(": ").map_or(detail, |(_, detail)| detail);
    if detail.contains(TOO_MANY_ITEMS) {
        Message::TooManyItems { limit: limits::YAML_NODES }
    } else if detail.contains(TOO_DEEP) {
        Message::YamlTooDeep { limit: limits::NESTING }
    } else if detail.contains("unknown anchor") || report.contains("scanning an alias") {
        Message::LeadingStar
    } else if detail.contains("mapping values") {
        Message::KeyForValue
    } else {
        let kind = KINDS.iter().find(|(piece, _)| report.contains(piece)).map_or("other", |(_, kind)| kind);
        Message::BadYaml { kind: kind.to_owned(), detail: detail.to_owned() }
    }
}

/// The nodes and bytes that have been read so far. They are limited, since aliases let a small text
/// stand for a huge tree.
struct Budget {
    nodes: Cell<usize>,
    bytes: Cell<usize>,
    /// The index of the node whose line is wanted.
    fail_at: Option<usize>,
}

/// Reads one node, and charges it to the budget.
#[derive(Clone, Copy)]
struct NodeSeed<'a> {
    budget: &'a Budget,
    depth: usize,
    /// Whether the node is free text, in which `007` or `1e3` must stay as typed.
    as_text: bool,
}

impl NodeSeed<'_> {
    /// Counts a node with this much text, and gives its index. Fails past a limit, or at the node whose line is wanted.
    fn enter<E: de::Error>(self, bytes: usize) -> Result<usize, E> {
        let Budget { nodes, bytes: total, fail_at } = self.budget;
        let index = nodes.replace(nodes.get() + 1);
        total.set(total.get() + bytes);
        if index >= limits::YAML_NODES || total.get() > 2 * limits::PROBLEM_BYTES {
            return Err(E::custom(TOO_MANY_ITEMS));
        }
        if self.depth > limits::NESTING {
            return Err(E::custom(TOO_DEEP));
        }
        if *fail_at == Some(index) { Err(E::custom("here")) } else { Ok(index) }
    }

    fn scalar<E: de::Error>(self, text: String) -> Result<YamlNode, E> {
        Ok(YamlNode { index: self.enter(text.len())?, value: YamlValue::Scalar(text) })
    }

    /// The reader for a node inside this one.
    fn inner(self, as_text: bool) -> Self {
        Self { depth: self.depth + 1, as_text, ..self }
    }
}

impl<'de> DeserializeSeed<'de> for NodeSeed<'_> {
    type Value = YamlNode;

    fn deserialize<D: de::Deserializer<'de>>(self, input: D) -> Result<YamlNode, D::Error> {
        if self.as_text { input.deserialize_str(self) } else { input.deserialize_any(self) }
    }
}

/// Writes the visitor's methods that keep a value of each of these types as its text.
macro_rules! scalars {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E: de::Error>(self, value: $type) -> Result<YamlNode, E> {
            self.scalar(value.to_string())
        }
    )*};
}

impl<'de> Visitor<'de> for NodeSeed<'_> {
    type Value = YamlNode;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.as_text { "text" } else { "a value, a list or keys" })
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128, visit_str: &str);

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<YamlNode, E> {
        // `Debug` keeps the point of `2.0`, so that it isn't taken for a whole number.
        self.scalar(format!("{value:?}"))
    }

    fn visit_unit<E: de::Error>(self) -> Result<YamlNode, E> {
        Ok(YamlNode { index: self.enter(0)?, value: YamlValue::Empty })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<YamlNode, A::Error> {
        let index = self.enter(0)?;
        let mut items = Vec::new();
        let as_text = false;
        while let Some(item) = input.next_element_seed(self.inner(as_text))? {
            items.push(item);
        }
        Ok(YamlNode { index, value: YamlValue::List(items) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<YamlNode, A::Error> {
        let index = self.enter(0)?;
        let mut fields = Vec::new();
        let is_key_text = false;
        let is_text_key = |name: &str| TEXT_KEYS.iter().any(|key| key.eq_ignore_ascii_case(name));
        while let Some(key) = input.next_key_seed(self.inner(is_key_text))? {
            let is_text = matches!(&key.value, YamlValue::Scalar(name) if is_text_key(name));
            fields.push((key, input.next_value_seed(self.inner(is_text))?));
        }
        Ok(YamlNode { index, value: YamlValue::Map(fields) })
    }
}
