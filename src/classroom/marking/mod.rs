//! Gives each pupil their responses, and marks them by the exam's rule: a point a task, all or nothing.

mod repeats;
mod slips;
mod tasks;

use rustc_hash::FxHashMap;

pub use repeats::Repeats;

use super::class::{Class, Identity};
use super::names::Name;
use super::reading::Reading;
use super::response::{Origin, Response};
use super::scale::Scale;
use super::work::{Detail, Work, WorkStatus};
use crate::Result;
use crate::host::{Monitor, Stage};
use crate::message::{Message, abridged};
use crate::question::{Paper, Task};
use crate::render::Settings;

/// All that marking needs beside the answers, whether those come from a table or from the markbook.
#[derive(Clone, Copy)]
pub struct Marking<'a> {
    pub class: &'a Class<'a>,
    pub scale: Scale,
    pub repeats: Option<Repeats>,
    /// The tables that the rows came from, if any did.
    pub readings: &'a [Reading],
    pub settings: &'a Settings,
    pub monitor: &'a dyn Monitor,
}

/// Responses with one owner are one work.
#[derive(PartialEq, Eq, Hash)]
enum Owner<'a> {
    Seat(usize),
    /// Without a list, a name alone may be two pupils', so the sheet that was written goes with it.
    Guest(Name, usize),
    Stored(&'a str),
}

impl<'a> Owner<'a> {
    fn of(response: &'a Response, identity: &Identity) -> Self {
        match (identity.seat, &response.origin) {
            (Some(seat), _) => Self::Seat(seat),
            (None, Origin::Stored(key)) => Self::Stored(key),
            (None, Origin::Row { .. }) => Self::Guest(Name::new(&response.name), identity.sheet),
        }
    }
}

impl Marking<'_> {
    /// Returns a work for each of the run's pupils in order, then for each guest, then for each row that is nobody's.
    pub fn mark(&self, responses: &[Response]) -> Result<Vec<Work>> {
        let seats = &self.class.seats;
        // Each owner's seat, if they are in the list, and their responses.
        let mut owners: Vec<(Option<usize>, Vec<&Response>)> =
            seats.iter().map(|seat| (Some(*seat), Vec::new())).collect();
        let mut places: FxHashMap<Owner, usize> = seats.iter().map(|seat| Owner::Seat(*seat)).zip(0..).collect();
        let mut strays = Vec::new();
        // For a personal paper, another pupil who is said to have written it.
        let mut borrowers = FxHashMap::default();
        for response in responses {
            let identity = match &response.whose {
                Ok(identity) => identity,
                Err(stray) => {
                    let work = self.unmarked(None, None, &[response]);
                    strays.push(self.set_aside(work, &[response], WorkStatus::Unknown, *stray.cause.clone()));
                    continue;
                }
            };
            if let Some(seat) = identity.seat.filter(|seat| *seat != identity.sheet)
                && self.class.is_personal(identity.sheet)
            {
                borrowers.insert(identity.sheet, seat);
            }
            let place = *places.entry(Owner::of(response, identity)).or_insert_with(|| {
                owners.push((None, Vec::new()));
                owners.len() - 1
            });
            let (_, own) = &mut owners[place];
            own.push(response);
        }

        let mut works = Vec::with_capacity(owners.len() + strays.len());
        for (seat, own) in &owners {
            self.monitor.progress(Stage::Solving, works.len(), owners.len())?;
            let borrower = seat.and_then(|seat| borrowers.get(&seat).copied());
            works.push(self.mark_responses(*seat, own, borrower));
        }
        works.extend(strays);
        Ok(works)
    }

    /// Finds the likely causes of the works' wrong answers. It solves several games for each variant.
    pub fn name_slips<'w>(&self, works: impl Iterator<Item = &'w mut Work>) -> Result<()> {
        let mut finder = slips::Finder::new(self.class, self.settings);
        for work in works {
            finder.add_slips_to(work)?;
        }
        Ok(())
    }

    /// A task's key as the journal shows it, with its parts joined.
    pub(super) fn key_text(&self, task: Task, paper: Paper) -> String {
        let keys = self.class.slots.iter().filter(|slot| slot.task == task).filter_map(|slot| slot.key_in(paper));
        let texts: Vec<_> = keys.map(|key| self.settings.templates.labels.key(key)).collect();
        texts.join("; ")
    }

    /// A work that only says whose it is and where it came from. A guest has no `seat`, and a stray no `sheet` either.
    fn unmarked(&self, seat: Option<usize>, sheet: Option<usize>, responses: &[&Response]) -> Work {
        let mut work = Work { detail: Detail { seat, sheet, ..Detail::default() }, ..Work::default() };
        for response in responses {
            if let Some(code) = &response.code {
                work.detail.codes.push(code.text.clone());
            }
            match &response.origin {
                Origin::Row { table, number } => {
                    work.rows.push(*number);
                    work.files.push(self.readings[*table].table.source_of(*number).to_owned());
                }
                Origin::Stored(key) => work.detail.stored.push(key.clone()),
            }
        }
        if let [Response { origin: Origin::Row { table, number }, .. }] = responses {
            let rows = &self.readings[*table].table.rows;
            let place = rows.binary_search_by_key(number, |row| row.number).ok();
            work.detail.row_hash = place.map(|place| rows[place].hash());
        }
        let paper = seat.map(|seat| self.class.papers[seat]);
        let typed = responses.first().map(|response| response.name.as_str()).filter(|name| !name.is_empty());
        let key = paper.and_then(|paper| paper.pupil_id()).or(work.detail.stored.first().map(String::as_str));
        work.detail.key = key.unwrap_or_default().to_owned();
        work.pupil = paper.and_then(|paper| paper.pupil()).or(typed).map(str::to_owned);
        work.variant = sheet.map(|sheet| self.class.papers[sheet].number());
        work
    }

    /// A message that names the rows of tables that the responses came from, if they did.
    fn rows_of(&self, responses: &[&Response]) -> Option<Message> {
        let in_table = |response: &&Response| match response.origin {
            Origin::Row { table, number } => Some((table, number)),
            Origin::Stored(_) => None,
        };
        let mut rows: Vec<(usize, usize)> = responses.iter().filter_map(in_table).collect();
        rows.dedup();
        let has_several_tables = self.readings.iter().filter(|reading| reading.is_used()).count() > 1;
        let shown = |(table, row): &(usize, usize)| {
            if has_several_tables { format!("{}:{row}", table + 1) } else { row.to_string() }
        };
        Some(match rows[..] {
            [] => return None,
            [(_, row)] if !has_several_tables => Message::RowNumber { row },
            [(table, row)] => Message::RowNumber { row }.about(self.readings[table].table.label()),
            _ => Message::RowNumbers { rows: abridged(rows.iter().map(shown)) },
        })
    }

    /// Gives the work a `status` other than marked, and a note of the `cause`.
    fn set_aside(&self, mut work: Work, responses: &[&Response], status: WorkStatus, cause: Message) -> Work {
        let mut note = cause.clone();
        if let Some(whose) = work.whose() {
            note = note.about(whose);
        }
        if let Some(rows) = self.rows_of(responses) {
            note = note.about(rows);
        }
        work.note = Some(note);
        work.detail.cause = Some(cause);
        work.status = status;
        work
    }
}
