//! The options that say which games to take, shared by `generate` and the bank commands.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::terminal::{Terminal, counted};
use crate::generate::{self, Mix, Picked, Request};
use crate::question::{Level, Problem};
use crate::rules::Fingerprint;
use crate::{Error, Result, format, limits};

const CLASS_SIZE: usize = 30;

#[derive(clap::Args)]
pub struct Selection {
    /// How many problems [default: 30, or one for each pupil of the roster]
    #[arg(short = 'n', long, value_name = "N", value_parser = count)]
    pub count: Option<usize>,
    /// The same seed gives the same problems [default: a new one, which is printed]
    #[arg(long)]
    seed: Option<u64>,
    /// Only problems of this level
    #[arg(long)]
    pub level: Option<Level>,
    /// Never repeat a game from these runs or banks
    #[arg(long, value_name = "FILE", num_args = 1..)]
    exclude: Vec<PathBuf>,
}

fn count(text: &str) -> Result<usize, String> {
    match text.parse::<u128>() {
        Ok(0) | Err(_) => Err("it must be a whole number from 1".to_owned()),
        Ok(count) if count > limits::VARIANTS as u128 => {
            Err(format!("it is over the limit of {} variants", limits::VARIANTS))
        }
        Ok(count) => Ok(count as usize),
    }
}

pub fn games_of(problems: &[Problem]) -> Vec<Fingerprint> {
    problems.par_iter().map(Problem::fingerprint).collect()
}

impl Selection {
    /// The recipe asked for; with none, `exam`, or every recipe of the level.
    pub fn mix(&self, recipe: Option<&Path>) -> Result<Mix> {
        match (recipe, self.level) {
            (None, Some(level)) => Ok(generate::by_level(level)),
            (Some(recipe), Some(level)) => Mix::open(recipe)?.only_level(level),
            (recipe, None) => Mix::open(recipe.unwrap_or(Path::new("exam"))),
        }
    }

    pub fn excluded(&self) -> Result<FxHashSet<Fingerprint>> {
        self.exclude.iter().try_fold(FxHashSet::default(), |mut games, path| {
            games.extend(games_of(&format::load_problems(path)?));
            Ok(games)
        })
    }

    /// Runs `pick` with a progress bar, and returns its choice with the seed.
    pub fn pick(
        &self,
        pupils: Option<usize>,
        exclude: &FxHashSet<Fingerprint>,
        allow_similar: bool,
        terminal: &Terminal,
        pick: impl FnOnce(&Request) -> Result<Picked>,
    ) -> Result<(Picked, u64)> {
        let count = self.count.or(pupils).unwrap_or(CLASS_SIZE);
        if let Some(pupils) = pupils.filter(|pupils| *pupils > count) {
            let error = Error::new(format!("the roster has {}, but -n is {count}", counted(pupils, "pupil")));
            return Err(error.hint("leave -n out, or make it larger to get spare variants"));
        }
        // Long enough that pupils can't try them all, and short enough to copy by hand.
        let seed = self.seed.unwrap_or_else(|| rand::random::<u64>() % 1_000_000_000_000);
        let bar = terminal.progress("Solving", count);
        let progress = |done| bar.set_position(done as u64);
        Ok((pick(&Request { count, seed, exclude, allow_similar, progress: &progress })?, seed))
    }
}

/// The seed and the rejections, for a summary.
pub fn account(seed: u64, rejected: &generate::Tally) -> String {
    let colon = if rejected.total() > 0 { ":" } else { "" };
    format!("Seed: {seed}\nRejected {}{colon}{}", counted(rejected.total(), "candidate"), rejected.table())
}
