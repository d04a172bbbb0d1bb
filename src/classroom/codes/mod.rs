//! The works that come back from the pupils' pages, as files and as codes.
//!
//! All the codes of a delivery make one table, with a row for each. The teacher sees and corrects it as she does any other.

mod delivery;
mod owner;
mod search;
#[cfg(test)]
mod tests;

use rustc_hash::{FxHashMap, FxHashSet};

pub use delivery::Delivery;

use super::class::Class;
use super::code::{Code, Content};
use super::markbook::Markbook;
use super::practice::Practice;
use super::reading::{Fate, Reading, TableChoices};
use super::response::Response;
use super::table::{Table, TableRow};
use crate::message::Message;
use delivery::Found;
use owner::{Taken, Taker};

/// The codes of a delivery, each once.
pub(super) struct Codes<'a> {
    found: Vec<Found>,
    /// For each code that the run has already, the key of the work that it went to.
    stored: FxHashMap<Content, &'a str>,
    marks: &'a Markbook,
}

/// What the codes of a delivery come to.
#[derive(Default)]
pub(super) struct Handed {
    pub responses: Vec<Response>,
    /// Each report, with the key that it is stored by.
    pub practice: Vec<(String, Practice)>,
    /// Why each code that is not taken isn't.
    pub refusals: Vec<Message>,
}

/// The columns are the place of the code, the name in it and its answers.
fn row_of(number: usize, found: &Found) -> TableRow {
    let content = found.code.as_ref().map(|code| &code.content);
    let name = content.map_or("", |content| &content.name);
    let answers = match content {
        Some(content) if !content.is_practice => content.entries.join("; "),
        _ => String::new(),
    };
    let cells = [&found.place, name, &answers];
    TableRow::new(number, cells.into_iter()).unwrap_or(TableRow {
        number,
        cells: Vec::new(),
        field_count: None,
        is_loose: false,
    })
}

impl<'a> Codes<'a> {
    /// Keeps one of each set of codes that say the same, and every damaged code.
    pub fn new(all: Vec<Found>, marks: &'a Markbook) -> Self {
        let mut found: Vec<Found> = Vec::new();
        let mut places = FxHashMap::default();
        for next in all {
            let Some(code) = &next.code else {
                found.push(next);
                continue;
            };
            // New content gets the place just past the end, where its code is then pushed.
            let place = *places.entry(code.content.clone()).or_insert(found.len());
            let Some(first) = found.get_mut(place) else {
                found.push(next);
                continue;
            };
            // Of a work's file and its short code, only the file has the times.
            if code.sent.is_some() && first.code.as_ref().is_some_and(|known| known.sent.is_none()) {
                *first = next;
            }
        }
        let mut stored = FxHashMap::default();
        for (key, work) in marks.works.iter().filter(|(_, work)| work.is_handed_in()) {
            stored.extend(work.codes.iter().filter_map(|text| Some((Code::stored(text)?.content, key.as_str()))));
        }
        Self { found, stored, marks }
    }

    /// A table with a row for each code, if there are any.
    pub fn table(&self) -> Option<Table> {
        if self.found.is_empty() {
            return None;
        }
        let rows = (1..).zip(&self.found).map(|(number, found)| row_of(number, found)).collect();
        Some(Table { file: String::new(), sheet: None, is_hidden: false, is_of_codes: true, rows })
    }

    /// Settles the fate of each row of the codes' table.
    pub fn read(&self, reading: &mut Reading, class: &Class, choices: &TableChoices) -> Handed {
        let taker = Taker { class, marks: self.marks, table: reading.number - 1 };
        let mut handed = Handed::default();
        for (row, found) in (1..).zip(&self.found) {
            let choice = choices.rows.get(&row);
            if choice.is_some_and(|choice| choice.is_skipped) {
                reading.fates.push(Fate::skipped_by_teacher());
                continue;
            }
            let taken = match &found.code {
                Some(code) => taker.take(code, row, choice, self.stored.get(&code.content).copied()),
                None => Err(Message::DamagedCode),
            };
            reading.fates.push(match taken {
                Ok(Taken::Test(response)) => {
                    let fate = response.fate(class);
                    handed.responses.push(*response);
                    fate
                }
                Ok(Taken::Practice { key, pupil, practice }) => {
                    handed.practice.push((key, practice));
                    Fate::Taken { pupil, variant: None, typed: None }
                }
                Err(why) => {
                    handed.refusals.push(why.clone().about(Message::verbatim(&found.place)));
                    Fate::LeftOut { why, is_notable: true }
                }
            });
        }
        let earlier = self.earlier_responses(&handed.responses, &taker);
        handed.responses.splice(..0, earlier);
        handed
    }

    /// The stored codes of the pupils who have `brought` new ones. They are marked together with the new codes, so that
    /// a second work doesn't replace the first without the teacher seeing it.
    fn earlier_responses(&self, brought: &[Response], taker: &Taker) -> Vec<Response> {
        // A stored code has no row in the table, so it borrows the origin of the pupil's new code.
        const NO_ROW: usize = 0;
        let contents: FxHashSet<&Content> =
            self.found.iter().filter_map(|found| Some(&found.code.as_ref()?.content)).collect();
        let mut owners = FxHashSet::default();
        let mut earlier = Vec::new();
        for response in brought {
            let Some((key, work)) = self.marks.work_of(response, taker.class) else { continue };
            if !owners.insert(key) {
                continue;
            }
            for code in work.codes.iter().filter_map(|text| Code::stored(text)) {
                let no_choice = None;
                if !contents.contains(&code.content)
                    && let Ok(Taken::Test(decoded)) = taker.take(&code, NO_ROW, no_choice, Some(key))
                {
                    earlier.push(Response { origin: response.origin.clone(), ..*decoded });
                }
            }
        }
        earlier
    }
}
