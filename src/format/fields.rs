//! Typed access to a YAML tree, with every error pointed at its line.

use super::tree::{YamlNode, YamlValue};
use super::yaml::Document;
use crate::message::Message;
use crate::rules::latinised;
use crate::{Error, Result};

/// A node together with its document, so that an error about it can name its line.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    document: &'a Document<'a>,
    node: &'a YamlNode,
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

    fn with(self, node: &'a YamlNode) -> Self {
        Self { node, ..self }
    }

    /// Points the error at this item's line.
    pub fn blame(self, error: Error) -> Error {
        self.document.blame(self.node, error)
    }

    pub fn error(self, cause: Message) -> Error {
        self.blame(Error::input(cause))
    }

    pub fn is_map(self) -> bool {
        matches!(self.node.value, YamlValue::Map(_))
    }

    pub fn is_list(self) -> bool {
        matches!(self.node.value, YamlValue::List(_))
    }

    pub fn text(self) -> Result<&'a str> {
        match &self.node.value {
            YamlValue::Scalar(text) => Ok(text),
            YamlValue::Empty => Err(self.error(Message::ValueMissing)),
            YamlValue::List(_) => Err(self.error(Message::ListForValue)),
            YamlValue::Map(_) => Err(self.error(Message::KeysForValue)),
        }
    }

    pub fn parse<T>(self, parse: impl FnOnce(&'a str) -> Result<T>) -> Result<T> {
        parse(self.text()?).map_err(|error| self.blame(error))
    }

    pub fn integer<T: std::str::FromStr>(self) -> Result<T> {
        self.parse(|text| {
            text.trim().parse().map_err(|_| Error::input(Message::NotWholeNumber { text: text.to_owned() }))
        })
    }

    /// Reads the item as the name of one of `T`'s variants. `key` is only for the error's message.
    pub fn choice<T: std::str::FromStr + strum::VariantNames>(self, key: &str) -> Result<T> {
        self.one_of(key, T::VARIANTS)
    }

    /// Like [`choice`](Self::choice), for any type that parses. `names` are only what the error suggests.
    pub fn one_of<T: std::str::FromStr>(self, key: &str, names: &[&str]) -> Result<T> {
        self.parse(|text| {
            latinised(text.trim()).parse().map_err(|_| {
                let error = Error::input(Message::UnknownChoice { key: key.to_owned(), text: text.to_owned() });
                error.suggest(text, names.iter().copied())
            })
        })
    }

    /// The items of a list, which must have some. A lone value counts as a list of one.
    pub fn items(self) -> Result<Vec<Item<'a>>> {
        match &self.node.value {
            YamlValue::List(nodes) if nodes.is_empty() => Err(self.error(Message::EmptyList)),
            YamlValue::List(nodes) => Ok(nodes.iter().map(|node| self.with(node)).collect()),
            _ => Ok(vec![self]),
        }
    }

    pub fn each<T>(self, read: impl FnMut(Item<'a>) -> Result<T>) -> Result<Vec<T>> {
        // `collect` leaves spare capacity, with which the lists of a large bank would take a third more memory.
        let mut values: Vec<T> = self.items()?.into_iter().map(read).collect::<Result<_>>()?;
        values.shrink_to_fit();
        Ok(values)
    }

    /// The keys of a map, as items, with their values.
    pub fn pairs(self) -> Result<impl Iterator<Item = (Item<'a>, Item<'a>)>> {
        match &self.node.value {
            YamlValue::Map(pairs) => Ok(pairs.iter().map(move |(key, value)| (self.with(key), self.with(value)))),
            _ => Err(self.error(Message::KeysExpected)),
        }
    }

    /// The value of one key of a map, whatever its other keys are.
    pub fn value_of(self, name: &str) -> Result<Option<Item<'a>>> {
        let pair =
            self.pairs()?.find(|(key, _)| key.text().is_ok_and(|key| key == name || latinised(key.trim()) == name));
        Ok(pair.map(|(_, value)| value))
    }

    /// Reads the item as a map. Fails on a key that is not `known`, or that comes twice.
    pub fn fields(self, known: &[&'static str]) -> Result<Fields<'a>> {
        let mut entries: Vec<(&'static str, Item)> = Vec::with_capacity(known.len());
        for (key, value) in self.pairs()? {
            let typed = key.text()?;
            let find = |word: &str| known.iter().copied().find(|name| *name == word);
            let Some(name) = find(typed).or_else(|| find(&latinised(typed.trim()))) else {
                return Err(key.blame(unknown_key(typed, value, known)));
            };
            if entries.iter().any(|(earlier, _)| *earlier == name) {
                return Err(key.error(Message::DoubledKey { key: name.to_owned() }));
            }
            entries.push((name, value));
        }
        Ok(Fields { item: self, entries })
    }
}

fn unknown_key(typed: &str, value: Item, known: &[&'static str]) -> Error {
    let error = Error::input(Message::UnknownKey { key: typed.to_owned() });
    // Inside `{ }`, YAML makes a key with no value out of `task:19`, or out of what follows a comma in a value.
    let is_bare = matches!(value.node.value, YamlValue::Empty);
    if is_bare && typed.contains(':') {
        error.hint(Message::SpaceAfterColon)
    } else if is_bare && typed.contains(|c: char| !c.is_ascii_alphabetic() && c != '_') {
        error.hint(Message::QuoteTheComma)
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
        self.get(key).filter(|item| !matches!(item.node.value, YamlValue::Empty)).map(read).transpose()
    }

    /// Fails if the key is missing, with `example` as a value to suggest.
    pub fn required(&self, key: &str, example: &str) -> Result<Item<'a>> {
        self.get(key)
            .ok_or_else(|| self.item.error(Message::MissingKey { key: key.to_owned(), example: example.to_owned() }))
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        Ok(self.optional(key, Item::text)?.map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned))
    }
}
