//! `params`: the numbers that a recipe leaves open.

use super::draft::{DraftRange, Param, ParamValues, candidate_count};
use super::fields::Item;
use crate::message::Message;
use crate::question::Range;
use crate::rules::{Expr, Scope, latinised};
use crate::{Error, Result, limits};

/// The values of a parameter are plain numbers, with no names in them.
const NUMBERS: Scope = Scope { vars: &[], params: &[] };

pub fn read(item: Item) -> Result<Vec<Param>> {
    let mut params: Vec<Param> = Vec::new();
    for (key, value) in item.pairs()? {
        let name = key.text()?.to_owned();
        if !is_allowed_name(&name) {
            return Err(key.error(Message::BadParameterName { name }));
        }
        if params.iter().any(|param| param.name == name) {
            return Err(key.error(Message::DoubledParameter { name }));
        }
        params.push(Param { name, values: values(value)? });
        if candidate_count(&params) > limits::CANDIDATES {
            return Err(key.error(Message::TooManyCandidates { limit: limits::CANDIDATES }));
        }
    }
    Ok(params)
}

/// Whether the name is one word, and one that means nothing else in a rule.
fn is_allowed_name(name: &str) -> bool {
    const RESERVED: [&str; 14] =
        ["a", "b", "c", "x", "y", "and", "or", "not", "if", "for", "in", "pass", "true", "false"];
    let is_word = name.chars().all(|c| c.is_alphanumeric() || c == '_') && name.starts_with(char::is_alphabetic);
    // Only the capitals are kept for the unknowns: a parameter may be called `s` or `k`.
    is_word && !RESERVED.contains(&latinised(name).as_str()) && name != "S" && name != "K"
}

fn values(item: Item) -> Result<ParamValues> {
    // A lone number is a list of one. Any other lone value must be a range.
    if item.is_list() || item.text()?.parse::<i64>().is_ok() {
        return item.each(|item| item.parse(number)).map(ParamValues::List);
    }
    item.parse(range)
}

fn number(text: &str) -> Result<i64> {
    match NUMBERS.number(text)? {
        Expr::Int(value) => Ok(value),
        _ => Err(Error::input(Message::NotANumber { text: text.to_owned() })),
    }
}

fn range(text: &str) -> Result<ParamValues> {
    match DraftRange::parse(text, NUMBERS)?.instantiate(&[])? {
        Range { first, last: Some(last) } if -limits::NUMBER <= first && first <= last && last <= limits::NUMBER => {
            Ok(ParamValues::Range { first, last })
        }
        _ => Err(Error::input(Message::BadParameterRange { text: text.to_owned() })),
    }
}
