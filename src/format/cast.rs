//! `players` and `objects`.

use std::sync::Arc;

use super::fields::{Fields, Item};
use crate::cast::{Cast, Name, Noun, Objects};
use crate::message::Message;
use crate::rules::{Joined, Player};
use crate::{Error, Result};

const NUMBERS: [&str; 4] = ["числа", "число", "число на доске", "числа на доске"];

pub fn read(fields: &Fields, on_plane: bool) -> Result<Cast> {
    let objects = |item: Item| if on_plane { Err(item.error(Message::ObjectsOnPlane)) } else { objects(item) };
    let players = fields.optional("players", players)?.map(Arc::new);
    let is_usual = |names: &Arc<[Name; 2]>| {
        names
            .iter()
            .zip(Player::BOTH)
            .all(|(name, player)| name.is_regular() && name.plain() == Cast::default().name(player))
    };
    Ok(Cast {
        players: players.filter(|names| !is_usual(names)),
        objects: fields.optional("objects", objects)?.unwrap_or_default(),
    })
}

/// A list, with its brackets or without.
fn words<'a>(item: Item<'a>) -> Result<Vec<&'a str>> {
    if item.is_list() { item.each(Item::text) } else { Ok(item.text()?.split(',').collect()) }
}

fn name(item: Item) -> Result<Name> {
    match words(item)?[..] {
        [only] => Name::declined(only),
        ref forms => Name::of_forms(forms),
    }
    .map_err(|error| item.blame(error))
}

fn players(item: Item) -> Result<[Name; 2]> {
    let unlisted = |text: &str| text.replace(" и ", ",").split(',').map(Name::declined).collect();
    let names: Vec<Name> = if item.is_list() { item.each(name) } else { item.parse(unlisted) }?;
    let pair = <[Name; 2]>::try_from(names)
        .ok()
        .filter(|[one, other]| one.plain().to_lowercase() != other.plain().to_lowercase());
    pair.ok_or_else(|| item.error(Message::TwoPlayersNeeded))
}

fn objects(item: Item) -> Result<Objects> {
    let noun = match words(item)?[..] {
        [only] if NUMBERS.contains(&only.trim().to_lowercase().as_str()) => return Ok(Objects::Numbers),
        [only] => Noun::known(only),
        ref forms => Noun::of_forms(forms),
    };
    let noun = noun.map_err(|error: Error| item.blame(error))?;
    Ok(if noun == *Noun::stone() { Objects::Stones } else { Objects::Other(Arc::new(noun)) })
}

/// The values of the two keys, where they aren't the usual ones.
pub fn written(cast: &Cast) -> [Option<String>; 2] {
    let listed = |words: &[String]| match words {
        [only] => only.clone(),
        _ => format!("[{}]", Joined(words, ", ")),
    };
    let quoted = |word: &String| if word.is_ascii() { format!("\"{word}\"") } else { word.clone() };
    let name = |name: &Name| {
        listed(&Vec::from_iter(name.forms().iter().take(if name.is_regular() { 1 } else { 4 }).map(quoted)))
    };
    let objects = match &cast.objects {
        Objects::Stones => None,
        Objects::Other(noun) => Some(listed(&noun.spelling())),
        Objects::Numbers => Some(NUMBERS[0].to_owned()),
    };
    [cast.players.as_ref().map(|names| listed(&names.each_ref().map(name))), objects]
}
