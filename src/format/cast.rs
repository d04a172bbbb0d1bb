//! `players` and `objects`.

use std::sync::Arc;

use super::fields::{Fields, Item};
use crate::cast::{Cast, Name, Noun, Objects};
use crate::message::Message;
use crate::rules::{Joined, Player};
use crate::{Error, Result};

/// The ways to say that the game is played with numbers. The first is the one that is written.
const NUMBERS: [&str; 4] = ["числа", "число", "число на доске", "числа на доске"];

pub fn read(fields: &Fields, on_plane: bool) -> Result<Cast> {
    let players = fields.optional("players", players)?.filter(|names| !are_usual(names));
    let objects = fields.optional("objects", |item| objects(item, on_plane))?;
    Ok(Cast { players: players.map(Arc::new), objects: objects.unwrap_or_default() })
}

fn are_usual(names: &[Name; 2]) -> bool {
    let usual = Cast::default();
    names.iter().zip(Player::BOTH).all(|(name, player)| name.is_regular() && name.plain() == usual.name(player))
}

/// The words of a YAML list, or of a text with commas between them.
fn words<'a>(item: Item<'a>) -> Result<Vec<&'a str>> {
    if item.is_list() { item.each(Item::text) } else { Ok(item.text()?.split(',').collect()) }
}

fn name(item: Item) -> Result<Name> {
    // One word is declined by rule. Several words are the name's cases, spelt out.
    let name = match words(item)?[..] {
        [only] => Name::declined(only),
        ref forms => Name::of_forms(forms),
    };
    name.map_err(|error| item.blame(error))
}

fn players(item: Item) -> Result<[Name; 2]> {
    let names_in_text = |text: &str| text.replace(" и ", ",").split(',').map(Name::declined).collect();
    let names: Vec<Name> = if item.is_list() { item.each(name) } else { item.parse(names_in_text) }?;
    match <[Name; 2]>::try_from(names) {
        Ok([one, other]) if one.plain().to_lowercase() != other.plain().to_lowercase() => Ok([one, other]),
        _ => Err(item.error(Message::TwoPlayersNeeded)),
    }
}

fn objects(item: Item, on_plane: bool) -> Result<Objects> {
    if on_plane {
        return Err(item.error(Message::ObjectsOnPlane));
    }
    let noun = match words(item)?[..] {
        [only] if NUMBERS.contains(&only.trim().to_lowercase().as_str()) => return Ok(Objects::Numbers),
        [only] => Noun::known(only),
        ref forms => Noun::of_forms(forms),
    };
    let noun = noun.map_err(|error: Error| item.blame(error))?;
    Ok(if noun == *Noun::stone() { Objects::Stones } else { Objects::Other(Arc::new(noun)) })
}

/// The value of `players`, unless they are the usual ones.
pub fn written_players(cast: &Cast) -> Option<String> {
    let names = cast.players.as_ref()?;
    Some(listed(&names.each_ref().map(written_name)))
}

/// The value of `objects`, unless they are stones.
pub fn written_objects(cast: &Cast) -> Option<String> {
    match &cast.objects {
        Objects::Stones => None,
        Objects::Other(noun) => Some(listed(&noun.spelling())),
        Objects::Numbers => Some(NUMBERS[0].to_owned()),
    }
}

/// A name is written in all its cases only if they don't follow from the first.
fn written_name(name: &Name) -> String {
    let forms = if name.is_regular() { &name.forms()[..1] } else { &name.forms()[..] };
    // A Latin name is quoted, since YAML may take it for a keyword, such as `Null`.
    let quoted = |word: &String| if word.is_ascii() { format!("\"{word}\"") } else { word.clone() };
    let forms: Vec<String> = forms.iter().map(quoted).collect();
    listed(&forms)
}

/// A YAML list of the words, or a single word by itself.
fn listed(words: &[String]) -> String {
    match words {
        [only] => only.clone(),
        _ => format!("[{}]", Joined(words, ", ")),
    }
}
