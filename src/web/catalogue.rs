//! What the page offers. It is asked for once, when the page is built.

use serde_json::{Map, Value, json};

use super::reply::{Call, words};
use super::sets::MOST_VARIANTS;
use crate::app::form::CHOICES;
use crate::app::recipes::{Showcase, showcase};
use crate::generate::first_released_names;
use crate::message::Language;
use crate::question::Level;
use crate::{Result, limits};

pub fn catalogue(call: &Call) -> Result<Value> {
    let kind = |Showcase { card, games, example }| {
        let (title, description) =
            (words("recipe-title", &card.name), card.description.map(|own| own.text(Language::Ru)));
        // The first release called a simple form of game basic, however much work it takes.
        let is_misfiled =
            card.level == Some(Level::Basic.name()) && first_released_names().any(|name| name == card.name);
        let shelf = if is_misfiled { Some(Level::Exam.name()) } else { card.level };
        json!({ "name": card.name, "title": title, "level": shelf, "description": description, "games": games, "example": example })
    };
    let list = |(list, choices): &(&str, &[&str])| {
        let choice = |name: &&str| json!({ "value": name, "label": words(&format!("choice-{list}"), name) });
        ((*list).to_owned(), choices.iter().map(choice).collect())
    };
    Ok(json!({
        "kinds": showcase(call)?.into_iter().map(kind).collect::<Vec<_>>(),
        "choices": CHOICES.iter().map(list).collect::<Map<_, _>>(),
        "most_variants": MOST_VARIANTS,
        "largest_file": limits::FILE_BYTES,
        "version": env!("CARGO_PKG_VERSION"),
    }))
}
