//! Banks on the page.

use serde::Deserialize;
use serde_json::{Value, json};

use super::reply::{Call, say, words};
use super::sets::{checked_count, games_of};
use crate::Result;
use crate::app::bank::{self, Filter, Origin, ProblemCard};
use crate::app::{Games, Selection};
use crate::host::Input;
use crate::message::Message;
use crate::question::Level;

/// A ready bank, or the text of the teacher's own.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stock {
    Ready(Level),
    Text(String),
}

impl Stock {
    pub fn input(self) -> Input {
        Input::new(
            "Банк",
            match self {
                Self::Ready(level) => bank::ready(level).to_owned(),
                Self::Text(text) => text,
            },
        )
    }
}

fn family_title(family: &str) -> String {
    words("recipe-title", family)
        .unwrap_or_else(|| if family == "own" { say(&Message::OwnFamily) } else { family.to_owned() })
}

#[derive(Deserialize)]
pub struct Browse {
    bank: Stock,
    families: Vec<String>,
    level: Option<Level>,
    skip: usize,
    take: usize,
}

impl Browse {
    pub fn run(self, call: &Call) -> Result<Value> {
        let filter = Filter { families: self.families, level: self.level };
        let shelf = bank::browse(self.bank.input(), &filter, self.skip..self.skip + self.take, call)?;
        let family =
            |(name, count): (&String, &usize)| json!({ "name": name, "title": family_title(name), "count": count });
        let card = |card: &ProblemCard| {
            let (title, level) = (family_title(card.family.as_deref().unwrap_or("own")), card.level.map(Level::name));
            json!({ "index": card.index, "title": title, "level": level, "brief": card.brief })
        };
        Ok(json!({
            "passing": shelf.passing,
            "families": Vec::from_iter(shelf.families.iter().map(family)),
            "cards": Vec::from_iter(shelf.cards.iter().map(card)),
        }))
    }
}

#[derive(Deserialize)]
pub struct AddToBank {
    bank: String,
    source: Addition,
}

#[derive(Deserialize)]
#[serde(tag = "from", rename_all = "snake_case")]
enum Addition {
    Kinds { names: Vec<String>, count: usize, seed: u64 },
    Problems { name: String, text: String },
}

impl AddToBank {
    pub fn run(self, call: &Call) -> Result<Value> {
        let (games, selection) = match self.source {
            Addition::Kinds { names, count, seed } => {
                (games_of(names), Selection { count: Some(checked_count(count)?), seed, ..Selection::default() })
            }
            Addition::Problems { name, text } => {
                (Games::File { name: "own".to_owned(), file: Input::new(&name, text) }, Selection::default())
            }
        };
        let added = bank::add(Stock::Text(self.bank).input(), games, selection, call)?;
        let repeated = if let Origin::Problems { repeated, .. } = added.origin { repeated } else { 0 };
        Ok(json!({ "text": added.bank, "count": added.count, "total": added.total, "repeated": repeated }))
    }
}
