//! Banks on the page.

use serde::{Deserialize, Serialize};

use super::Operation;
use super::held::check_count;
use super::reply::{Call, say};
use crate::Result;
use crate::app::bank::{self, Filter, Origin};
use crate::app::preview::{self, Opened};
use crate::app::{Games, Request, Seed};
use crate::format::ProblemFile;
use crate::generate::kind_title;
use crate::host::Input;
use crate::message::{Language, Message};
use crate::question::Level;

/// The family of the problems that the teacher has written herself.
const OWN_FAMILY: &str = "own";

/// A ready bank, or the text of the teacher's own.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Stock {
    Ready(Level),
    Text(String),
}

impl Stock {
    pub fn input(self) -> Input {
        let text = match self {
            Self::Ready(level) => bank::ready(level).to_owned(),
            Self::Text(text) => text,
        };
        Input::new("Банк", text)
    }
}

pub fn family_title(family: &str) -> String {
    match kind_title(family, Language::Ru) {
        Some(title) => title,
        None if family == OWN_FAMILY => say(&Message::OwnFamily),
        None => family.to_owned(),
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Browse {
    bank: Stock,
    families: Vec<String>,
    level: Option<Level>,
    skip: usize,
    take: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shelf {
    /// How many problems pass the filter.
    passing: usize,
    families: Vec<Family>,
    cards: Vec<Card>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Family {
    name: String,
    title: String,
    count: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Card {
    index: usize,
    title: String,
    level: Option<Level>,
    brief: String,
    text: String,
    fault: Option<String>,
}

impl Operation for Browse {
    type Value = Shelf;

    fn run(self, call: &Call) -> Result<Shelf> {
        let filter = Filter { families: self.families, level: self.level };
        let shelf = bank::browse(self.bank.input(), &filter, self.skip..self.skip + self.take, call)?;
        let families =
            shelf.families.into_iter().map(|(name, count)| Family { title: family_title(&name), name, count });
        let cards = shelf.cards.into_iter().map(|card| {
            let title = family_title(card.family.as_deref().unwrap_or(OWN_FAMILY));
            let fault = card.fault.as_ref().map(say);
            Card { index: card.index, title, level: card.level, brief: card.brief, text: card.text, fault }
        });
        Ok(Shelf { passing: shelf.passing, families: families.collect(), cards: cards.collect() })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Read {
    bank: Stock,
    index: usize,
}

impl Operation for Read {
    type Value = Opened;

    fn run(self, _: &Call) -> Result<Opened> {
        preview::read(self.bank.input(), self.index)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AddToBank {
    bank: String,
    games: Games,
    count: Option<usize>,
    seed: Seed,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Added {
    /// The whole bank, unless nothing was added.
    text: Option<String>,
    count: usize,
    total: usize,
    repeated: usize,
}

impl Operation for AddToBank {
    type Value = Added;

    fn run(self, call: &Call) -> Result<Added> {
        let request = Request { games: self.games, count: self.count, seed: Some(self.seed), ..Request::default() };
        let class_size = None;
        check_count(&request, class_size)?;
        let excluded_files = Vec::new();
        let added = bank::add(Stock::Text(self.bank).input(), &request, excluded_files, call)?;
        let repeated = if let Origin::Problems { repeated, .. } = added.origin { repeated } else { 0 };
        Ok(Added { text: added.bank, count: added.count, total: added.total, repeated })
    }
}

/// Replaces the bank's `old` problem with `new`, or removes it if there is no `new`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Amend {
    bank: String,
    old: String,
    new: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Amended {
    text: String,
    count: usize,
}

impl Operation for Amend {
    type Value = Amended;

    fn run(self, _: &Call) -> Result<Amended> {
        let new = self.new.map(|text| ProblemFile::non_empty("Задача", text)).transpose()?;
        let text = bank::amend(&self.bank, &self.old, new.as_ref())?;
        Ok(Amended { count: ProblemFile::new("", text.clone()).len(), text })
    }
}
