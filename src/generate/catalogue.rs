//! The recipes that are embedded in the binary. Their descriptions are in `locales/`.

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

pub fn built_in_text(name: &str) -> Option<&'static str> {
    RECIPES.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}
