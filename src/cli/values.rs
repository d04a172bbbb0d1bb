//! The values of options. A bad one gives an [`Error`], so that it is told in the user's language.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::{VariantArray, VariantNames};

use crate::classroom::{Day, Rename, Repeats};
use crate::message::{Language, Message};
use crate::question::Level;
use crate::render::OutputFormat;
use crate::{Error, Result, limits};

/// A parser of a whole number in this range.
pub fn whole<T: FromStr + PartialOrd + Display + Clone>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T> + Clone {
    move |text| {
        let least = range.start().to_string();
        let most = range.end().to_string();
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| Error::input(Message::WholeNumber { least, most }))
    }
}

/// One number of a position. The position may be typed in brackets, as `(5, 7)`.
pub fn pile(text: &str) -> Result<i64> {
    whole(-limits::NUMBER..=limits::NUMBER)(text.trim_matches([' ', '(', ')']))
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::VARIANTS).try_map(|name| name.parse::<Level>())
}

pub fn repeats() -> impl TypedValueParser<Value = Repeats> {
    PossibleValuesParser::new(Repeats::VARIANTS).try_map(|name| name.parse::<Repeats>())
}

pub fn date(text: &str) -> Result<Day> {
    Day::read(text).ok_or_else(|| Error::input(Message::DateWanted))
}

/// `OLD=NEW`, or `=NEW` for somebody new.
pub fn rename(text: &str) -> Result<Rename> {
    let (from, to) = text.split_once('=').ok_or_else(|| Error::input(Message::RenameWanted))?;
    Ok(Rename { from: from.trim().to_owned(), to: to.trim().to_owned() })
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::VARIANTS.iter().map(<&str>::from)).try_map(|name| name.parse::<Language>())
}

pub fn format() -> impl TypedValueParser<Value = OutputFormat> {
    let value = |format: &OutputFormat| PossibleValue::new(format.name()).aliases(format.alias());
    PossibleValuesParser::new(OutputFormat::VARIANTS.iter().map(value)).map(move |name| {
        let ignore_case = true;
        let is_named = |format: &&OutputFormat| value(format).matches(&name, ignore_case);
        *OutputFormat::VARIANTS.iter().find(is_named).expect("a possible value")
    })
}
