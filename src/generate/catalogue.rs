//! The recipes that are embedded in the binary.

use super::Mix;
use crate::format;
use crate::question::Level;

macro_rules! recipes {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../problem-banks/recipes/", $name, ".yaml")))),*]
    };
}

#[rustfmt::skip]
const RECIPES: &[(&str, &str)] = recipes![
    "exam",
    "first-steps", "last-stone", "exact-target", "limited-supply",
    "one-pile", "one-pile-down", "two-piles", "two-piles-down", "product", "either-pile", "add-other",
    "different-moves", "round-up", "divisible", "range-of-moves",
    "overshoot", "overshoot-two-piles", "trap", "parity", "misere", "both-piles", "both-change", "smaller-larger",
    "even-odd", "no-repeat", "no-repeat-own", "once", "pass", "three-piles", "two-unknowns", "three-moves",
    "any-depth", "missed-win",
];

pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    RECIPES.iter().map(|(name, _)| *name)
}

fn built_in_text(name: &str) -> Option<&'static str> {
    RECIPES.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}

pub fn built_in(name: &str) -> Option<Mix> {
    let mix = format::parse(name, built_in_text(name)?).and_then(|entries| Mix::of(name, entries));
    Some(mix.expect("the built-in recipes are tested"))
}

/// Every built-in recipe of this level, each once.
pub fn by_level(level: Level) -> Mix {
    let own_recipes = |mix: Mix| mix.recipes.into_iter().filter(move |recipe| recipe.name == mix.name);
    let all = built_in_names().filter_map(built_in).flat_map(own_recipes);
    let recipes = all.filter(|recipe| recipe.level() == Some(level)).collect();
    Mix { name: level.name().to_owned(), description: None, level: Some(level), recipes }
}
