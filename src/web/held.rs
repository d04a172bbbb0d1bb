//! Runs as the page holds them, and the limit on their size. The page calls a run a set.

use serde::{Deserialize, Serialize};

use crate::app::{Request, Run, StoredRun};
use crate::host::Unwatched;
use crate::message::Message;
use crate::rules::Fingerprint;
use crate::{Error, Result};

/// The page's limit is low, since it holds all the files of a run in memory.
pub const MOST_VARIANTS: usize = 500;

/// The fingerprints of games that have been handed out.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct History(Vec<String>);

impl History {
    pub fn games(&self) -> Vec<Fingerprint> {
        self.0.iter().filter_map(|game| Fingerprint::from_hex(game)).collect()
    }
}

/// A run as the page keeps it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MadeSet"))]
pub struct Set {
    pub run: StoredRun,
    /// How many different variants it has.
    pub count: usize,
    /// The fingerprint of each sheet's game.
    pub games: Vec<String>,
}

impl Set {
    pub fn of(run: &Run) -> Self {
        let games = run.variants.iter().map(|variant| variant.fingerprint().to_hex()).collect();
        Self { run: run.store(), count: run.different_variants(), games }
    }
}

/// Fails if the request asks for no variants, or needs more games than the page can hold.
pub fn check_count(request: &Request, class_size: Option<usize>) -> Result<()> {
    let limit = MOST_VARIANTS / request.games_each().max(1);
    if (1..=limit).contains(&request.count_for(class_size)) {
        Ok(())
    } else {
        Err(Error::input(Message::BadCount { limit }))
    }
}

/// Opens a run without noting its faults: the teacher was told of them when the run was put together.
pub fn reopen(stored: StoredRun) -> Result<Run> {
    Run::open(stored, &Unwatched)
}
