//! Where a run's games come from.

use serde::{Deserialize, Serialize};

use crate::format::ProblemFile;
use crate::generate::{Mix, built_in_names};
use crate::message::Message;
use crate::question::Level;
use crate::{Error, Result};

/// The exam's present form, with numbers like the exam's.
pub const USUAL_KIND: &str = "demo-2027";
/// All the exam's forms, so that a worksheet has some way to go from easy to hard.
pub(super) const WORKSHEET_KIND: &str = "demo";
/// All the exam's forms with wider numbers, for a bank and for a run that the usual kind can't fill.
pub const BROAD_KIND: &str = "exam";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "from", rename_all = "snake_case")]
pub enum Games {
    /// Recipes, whose kinds take turns. With no kinds, the games are the usual ones, or those of the request's level.
    Kinds { kinds: Vec<Kind> },
    /// A bank's problems of these families, or of all if the list is empty. A run doesn't hold the bank itself.
    Bank { name: String, families: Vec<String> },
    /// The problems of a file, as they stand.
    Given,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Kind {
    BuiltIn(String),
    /// The `text` of a teacher's file, with recipes or with problems to imitate. `name` is the family of those that
    /// state none, and `file` is for messages.
    Own {
        name: String,
        file: String,
        text: String,
    },
}

impl Default for Games {
    fn default() -> Self {
        Self::Kinds { kinds: Vec::new() }
    }
}

impl Games {
    /// Whether the teacher has named no kind, no bank and no file.
    pub fn is_left_to_kamni(&self) -> bool {
        *self == Self::default()
    }
}

impl Kind {
    /// The kind's recipes.
    pub(super) fn mix(&self) -> Result<Mix> {
        match self {
            Self::BuiltIn(name) => Mix::built_in(name).ok_or_else(|| {
                Error::input(Message::NotRecipeOrFile { name: name.clone() }).suggest(name, built_in_names())
            }),
            Self::Own { name, file, text } => Mix::read(name, &ProblemFile::non_empty(file, text.clone())?),
        }
    }
}

pub(super) fn built_in(name: &str) -> Mix {
    Mix::built_in(name).expect("the name of a built-in recipe")
}

/// The recipes of these kinds and this level. If neither is given, the recipes of the built-in kind `usual`.
pub(super) fn mix_of(kinds: &[Kind], level: Option<Level>, usual: &str) -> Result<Mix> {
    match kinds {
        [] => Ok(level.map_or_else(|| built_in(usual), Mix::of_level)),
        [only] => only.mix()?.only_level(level),
        _ => Mix::together(kinds.iter().map(Kind::mix).collect::<Result<_>>()?).only_level(level),
    }
}
