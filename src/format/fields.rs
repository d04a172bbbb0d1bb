//! Typed access to a YAML tree, with every complaint pointed at its line.

use super::yaml::{Document, Node, Value};
use crate::rules::latinised;
use crate::{Error, Result};

#[derive(Clone, Copy)]
pub struct Item<'a> {
    document: &'a Document<'a>,
    node: &'a Node,
}

/// A map whose keys are all known and all different.
pub struct Fields<'a> {
    item: Item<'a>,
    entries: Vec<(&'static str, Item<'a>)>,
}

impl<'a> Item<'a> {
    pub fn root(document: &'a Document<'a>) -> Self {
        Self { document, node: &document.root }
    }

    fn with(self, node: &'a Node) -> Self {
        Self { node, ..self }
    }

    pub fn blame(self, error: Error) -> Error {
        self.document.blame(self.node, error)
    }

    pub fn error(self, cause: impl Into<String>) -> Error {
        self.blame(Error::new(cause))
    }

    pub fn is_map(self) -> bool {
        matches!(self.node.value, Value::Map(_))
    }

    pub fn is_list(self) -> bool {
        matches!(self.node.value, Value::List(_))
    }

    pub fn text(self) -> Result<&'a str> {
        match &self.node.value {
            Value::Scalar(text) => Ok(text),
            Value::Empty => Err(self.error("a value is missing")),
            Value::List(_) => Err(self.error("expected one value but found a list").hint("remove the [ ]")),
            Value::Map(_) => Err(self.error("expected one value but found keys").hint("remove the `:`, or add quotes")),
        }
    }

    pub fn parse<T>(self, parse: impl FnOnce(&'a str) -> Result<T>) -> Result<T> {
        parse(self.text()?).map_err(|error| self.blame(error))
    }

    pub fn integer<T: std::str::FromStr>(self) -> Result<T> {
        self.parse(|text| {
            text.trim().parse().map_err(|_| Error::new(format!("`{text}` is not a whole number that fits here")))
        })
    }

    pub fn choice<T: Copy>(self, what: &str, names: &[(&'static str, T)]) -> Result<T> {
        self.parse(|text| {
            let name = latinised(text.trim());
            let found = names.iter().find(|(known, _)| *known == name).map(|(_, value)| *value);
            found.ok_or_else(|| {
                Error::new(format!("unknown {what} `{text}`")).suggest(text, names.iter().map(|pair| pair.0))
            })
        })
    }

    /// The items of a list, which must have some. A lone value counts as a list of one.
    pub fn items(self) -> Result<Vec<Item<'a>>> {
        match &self.node.value {
            Value::List(nodes) if nodes.is_empty() => Err(self.error("the list is empty")),
            Value::List(nodes) => Ok(nodes.iter().map(|node| self.with(node)).collect()),
            _ => Ok(vec![self]),
        }
    }

    pub fn each<T>(self, read: impl FnMut(Item<'a>) -> Result<T>) -> Result<Vec<T>> {
        self.items()?.into_iter().map(read).collect()
    }

    /// The keys of a map, as items, with their values.
    pub fn pairs(self) -> Result<impl Iterator<Item = (Item<'a>, Item<'a>)>> {
        match &self.node.value {
            Value::Map(pairs) => Ok(pairs.iter().map(move |(key, value)| (self.with(key), self.with(value)))),
            _ => Err(self.error("expected keys with values").hint("write `key: value`, with a space after the colon")),
        }
    }

    pub fn fields(self, known: &[&'static str]) -> Result<Fields<'a>> {
        let mut entries: Vec<(&'static str, Item)> = Vec::with_capacity(known.len());
        for (key, value) in self.pairs()? {
            let typed = key.text()?;
            let find = |word: &str| known.iter().copied().find(|name| *name == word);
            let Some(name) = find(typed).or_else(|| find(&latinised(typed.trim()))) else {
                return Err(key.blame(unknown_key(typed, value, known)));
            };
            if entries.iter().any(|(earlier, _)| *earlier == name) {
                let hint = "keep one of the two; if a new problem begins here, put a line of `---` before it";
                return Err(key.error(format!("the key `{name}` is given twice")).hint(hint));
            }
            entries.push((name, value));
        }
        Ok(Fields { item: self, entries })
    }
}

fn unknown_key(typed: &str, value: Item, known: &[&'static str]) -> Error {
    let error = Error::new(format!("unknown key `{typed}`"));
    let is_bare = matches!(value.node.value, Value::Empty);
    if is_bare && typed.contains(':') {
        error.hint("put a space after the colon")
    } else if is_bare && typed.contains(|c: char| !c.is_ascii_alphabetic() && c != '_') {
        error.hint("inside { } a comma ends the value, so put a value with a comma in quotes: \"(a + 1, b)\"")
    } else {
        error.suggest(typed, known.iter().copied())
    }
}

impl<'a> Fields<'a> {
    pub fn get(&self, key: &str) -> Option<Item<'a>> {
        self.entries.iter().find(|(name, _)| *name == key).map(|(_, item)| *item)
    }

    /// Reads a key that may be left out or left empty.
    pub fn optional<T>(&self, key: &str, read: impl FnOnce(Item<'a>) -> Result<T>) -> Result<Option<T>> {
        self.get(key).filter(|item| !matches!(item.node.value, Value::Empty)).map(read).transpose()
    }

    pub fn required(&self, key: &str, example: &str) -> Result<Item<'a>> {
        self.get(key).ok_or_else(|| {
            self.item.error(format!("the key `{key}` is missing")).hint(format!("add `{key}: {example}`"))
        })
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        Ok(self.optional(key, Item::text)?.map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned))
    }
}
