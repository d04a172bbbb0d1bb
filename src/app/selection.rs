//! Which games to take, shared by `generate` and the bank commands.

use rustc_hash::FxHashSet;

use crate::format::ProblemFile;
use crate::generate::{Mix, Tally, built_in_names};
use crate::host::Input;
use crate::message::Message;
use crate::question::Level;
use crate::rules::Fingerprint;
use crate::{Error, Result, limits};

const CLASS_SIZE: usize = 30;
const SHARED_VARIANTS: usize = 4;
const USUAL_RECIPE: &str = "exam";

/// Where games come from.
#[derive(Debug, Clone, Default)]
pub enum Games {
    /// `exam`, or with a level, every built-in recipe of that level.
    #[default]
    Usual,
    BuiltIn(String),
    /// These in turn.
    Several(Vec<Games>),
    /// Recipes, or problems to imitate. Those with no `family` go by the `name`.
    File {
        name: String,
        file: Input,
    },
}

#[derive(Debug, Clone, Default)]
pub struct Selection {
    /// By default a class's worth, or one for each pupil.
    pub count: Option<usize>,
    pub seed: u64,
    pub level: Option<Level>,
    /// Runs and banks whose games must not come again.
    pub exclude: Vec<Input>,
}

/// How the games were come by.
pub struct Account {
    pub seed: u64,
    pub rejected: Tally,
}

/// A seed that is long enough that pupils can't try them all, and short enough to copy by hand.
pub fn seed_from(random: u64) -> u64 {
    random % 1_000_000_000_000
}

impl Games {
    /// With none, the usual ones.
    pub fn together(mut all: Vec<Games>) -> Self {
        if all.len() > 1 { Self::Several(all) } else { all.pop().unwrap_or_default() }
    }

    pub(super) fn mix(self, level: Option<Level>) -> Result<Mix> {
        let mix = match (self, level) {
            (Self::Usual, Some(level)) => return Ok(Mix::of_level(level)),
            (Self::Usual, None) => return Self::BuiltIn(USUAL_RECIPE.to_owned()).mix(None),
            (Self::BuiltIn(name), _) => Mix::built_in(&name).ok_or_else(|| {
                Error::input(Message::NotRecipeOrFile { name: name.clone() }).suggest(&name, built_in_names())
            })?,
            (Self::Several(all), _) => {
                Mix::together(all.into_iter().map(|games| games.mix(None)).collect::<Result<_>>()?)
            }
            (Self::File { name, file }, _) => Mix::read(&name, &ProblemFile::open(file)?)?,
        };
        mix.only_level(level)
    }
}

impl Selection {
    /// `pupils` are those who each need a variant of their own, unless they `may_share`.
    pub(super) fn count(&self, pupils: Option<usize>, may_share: bool) -> Result<usize> {
        let usual = if may_share { SHARED_VARIANTS } else { pupils.unwrap_or(CLASS_SIZE) };
        match (self.count.unwrap_or(usual), pupils) {
            (count, _) if !(1..=limits::VARIANTS).contains(&count) => {
                Err(Error::input(Message::BadCount { limit: limits::VARIANTS }))
            }
            (count, Some(pupils)) if pupils > count && !may_share => {
                Err(Error::input(Message::FewerThanPupils { pupils, count }))
            }
            (count, _) => Ok(count),
        }
    }

    /// Takes the files, so that each is freed once it is read.
    pub(super) fn take_excluded(&mut self) -> Result<FxHashSet<Fingerprint>> {
        let mut games = FxHashSet::default();
        self.exclude.drain(..).try_for_each(|file| add_games(&ProblemFile::open(file)?, &mut games))?;
        Ok(games)
    }
}

pub(super) fn add_games(file: &ProblemFile, games: &mut FxHashSet<Fingerprint>) -> Result<()> {
    file.each_problem(
        |problem| Ok(problem.fingerprint()),
        |_, game| {
            games.insert(game);
            Ok(())
        },
    )
}
