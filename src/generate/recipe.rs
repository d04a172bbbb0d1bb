//! Recipes, and the mixes that a file or a name stands for.

use std::path::Path;

use smallvec::SmallVec;

use super::{catalogue, likeness};
use crate::format::{self, Draft, Entry};
use crate::question::Level;
use crate::rules::Fingerprint;
use crate::{Error, Result};

#[derive(Debug, Clone)]
pub struct Recipe {
    pub name: String,
    pub(super) draft: Draft,
    /// Set for "more like this one".
    pub(super) model: Option<Model>,
}

/// What a recipe takes from the one problem that it imitates.
#[derive(Debug, Clone, Copy)]
pub struct Model {
    pub game: Fingerprint,
    /// Its own range holds starts where the game is over, and its statement says so.
    pub has_gaps: bool,
    /// Its own game is not proved to end.
    pub is_endless: bool,
}

/// Recipes that are drawn from in turn.
#[derive(Debug, Clone)]
pub struct Mix {
    pub name: String,
    pub description: Option<String>,
    pub level: Option<Level>,
    pub recipes: Vec<Recipe>,
}

impl Recipe {
    pub fn level(&self) -> Option<Level> {
        self.draft.labels.level
    }

    pub fn candidates(&self) -> u64 {
        self.draft.params.iter().fold(1, |all, param| all.saturating_mul(param.values.len()))
    }

    /// The values of the parameters in candidate number `index`.
    pub(super) fn values(&self, mut index: u64) -> SmallVec<[i64; 8]> {
        let digit = |param: &format::Param| {
            let value = param.values.nth(index % param.values.len());
            index /= param.values.len();
            value
        };
        self.draft.params.iter().map(digit).collect()
    }
}

impl Mix {
    /// A built-in recipe by its name, or else a file.
    pub fn open(name_or_path: &Path) -> Result<Mix> {
        let text = name_or_path.to_string_lossy();
        if let Some(mix) = catalogue::built_in(&text) {
            return Ok(mix);
        }
        if !name_or_path.exists() && !text.contains(['.', '/', '\\']) {
            let error = Error::new(format!("`{text}` is neither a built-in recipe nor a file"));
            return Err(error.suggest(&text, catalogue::built_in_names()));
        }
        let name = name_or_path.file_stem().unwrap_or_default().to_string_lossy();
        Mix::of(&name, format::load(&format::problems_file(name_or_path), format::parse)?)
    }

    pub(super) fn of(name: &str, entries: Vec<Entry>) -> Result<Mix> {
        let mut mix = Mix { name: name.to_owned(), description: None, level: None, recipes: Vec::new() };
        for entry in entries {
            let labels = match &entry {
                Entry::Draft(draft) => &draft.labels,
                Entry::Mix(labels, _) => labels,
            };
            mix.description = mix.description.or_else(|| labels.description.clone());
            mix.level = mix.level.or(labels.level);
            let name = labels.family.clone().unwrap_or_else(|| name.to_owned());
            match entry {
                Entry::Draft(draft) if draft.params.is_empty() => mix.recipes.push(likeness::recipe(name, *draft)?),
                Entry::Draft(draft) => mix.recipes.push(Recipe { name, draft: *draft, model: None }),
                Entry::Mix(labels, names) => {
                    let mut members = Vec::new();
                    for name in names {
                        let unknown = || {
                            let error = Error::new(format!("`{name}` is not a built-in recipe"));
                            error
                                .at(labels.origin.as_deref().unwrap_or_default())
                                .suggest(&name, catalogue::built_in_names())
                        };
                        members.extend(catalogue::built_in(&name).ok_or_else(unknown)?.recipes.into_iter().enumerate());
                    }
                    // The families take turns, even where one has several recipes.
                    members.sort_by_key(|(place, _)| *place);
                    mix.recipes.extend(members.into_iter().map(|(_, recipe)| recipe));
                }
            }
        }
        Ok(mix)
    }

    pub fn only_level(mut self, level: Level) -> Result<Mix> {
        self.recipes.retain(|recipe| recipe.level() == Some(level));
        if self.recipes.is_empty() {
            let error = Error::unmet(format!("`{}` has no recipe of level {}", self.name, level.name()));
            return Err(error.hint("give the level without a recipe to draw from all the recipes of that level"));
        }
        Ok(self)
    }
}
