//! Gives each pupil their rows, and marks them by the exam's rule: a point a task, all or nothing.

mod slips;
mod tasks;

use rustc_hash::FxHashMap;

use super::class::Class;
use super::names::Name;
use super::reading::Reading;
use super::responses::Response;
use super::scale::Scale;
use super::work::{Work, WorkStatus};
use crate::Result;
use crate::host::{Monitor, Stage};
use crate::message::{Message, abridged};
use crate::render::Templates;

/// Which row counts, of a pupil who answered more than once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize, strum::EnumString, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Repeats {
    First,
    Last,
    Best,
}

pub struct Marking<'a> {
    pub class: &'a Class,
    pub scale: Scale,
    pub repeats: Option<Repeats>,
    /// The tables that the rows came from, if any did.
    pub readings: &'a [Reading],
    pub templates: &'a Templates,
}

#[derive(PartialEq, Eq, Hash)]
enum Owner {
    Seat(usize),
    /// Without a list, several pupils may share a variant, and a name is what tells them apart.
    Named(Name),
    Sheet(usize),
}

impl Marking<'_> {
    /// The run's pupils in order, then any others, then the rows that are nobody's.
    pub fn mark(&self, responses: &[Response], monitor: &dyn Monitor) -> Result<Vec<Work>> {
        let seats = &self.class.seats;
        let mut owners = Vec::from_iter(seats.iter().map(|seat| (Some(*seat), Vec::new())));
        let mut places = FxHashMap::from_iter(seats.iter().map(|seat| Owner::Seat(*seat)).zip(0..));
        let (mut strays, mut borrowers) = (Vec::new(), FxHashMap::default());
        for response in responses {
            match &response.whose {
                Ok(identity) => {
                    if let Some(seat) = identity.seat.filter(|seat| *seat != identity.sheet)
                        && self.class.is_personal(identity.sheet)
                    {
                        borrowers.insert(identity.sheet, seat);
                    }
                    let guest = || {
                        if response.name.is_empty() {
                            Owner::Sheet(identity.sheet)
                        } else {
                            Owner::Named(Name::new(&response.name))
                        }
                    };
                    let place = *places.entry(identity.seat.map_or_else(guest, Owner::Seat)).or_insert_with(|| {
                        owners.push((None, Vec::new()));
                        owners.len() - 1
                    });
                    owners[place].1.push(response);
                }
                Err(stray) => {
                    let work = self.blank(None, None, &[response]);
                    strays.push(self.set_aside(work, &[response], WorkStatus::Unknown, *stray.cause.clone()));
                }
            }
        }
        let mut works = Vec::with_capacity(owners.len() + strays.len());
        let mut slips = slips::Finder::new(self.class, self.templates);
        for (seat, rows) in &owners {
            monitor.progress(Stage::Solving, works.len(), owners.len())?;
            let mut work = self.mark_rows(*seat, rows, seat.and_then(|seat| borrowers.get(&seat).copied()));
            slips.name(&mut work)?;
            works.push(work);
        }
        works.extend(strays);
        Ok(works)
    }

    fn blank(&self, seat: Option<usize>, sheet: Option<usize>, rows: &[&Response]) -> Work {
        let listed = seat.and_then(|seat| self.class.variants[seat].pupil());
        let typed = rows.first().map(|row| row.name.as_str()).filter(|name| !name.is_empty());
        Work {
            pupil: listed.or(typed).map(str::to_owned),
            variant: sheet.map(|sheet| self.class.variants[sheet].number()),
            score: None,
            mark: None,
            status: WorkStatus::Marked,
            tasks: Vec::new(),
            held: Vec::new(),
            rows: rows.iter().map(|row| row.row).collect(),
            files: rows.iter().filter_map(|row| Some(self.readings.get(row.table)?.table.file.clone())).collect(),
            note: None,
            cause: None,
            understood: Vec::new(),
            sheet,
        }
    }

    fn set_aside(&self, work: Work, rows: &[&Response], status: WorkStatus, cause: Message) -> Work {
        let has_several = self.readings.iter().filter(|reading| reading.is_used()).nth(1).is_some();
        let number =
            |row: &&Response| if has_several { format!("{}:{}", row.table + 1, row.row) } else { row.row.to_string() };
        let place = match rows {
            [] => None,
            [only] if !has_several => Some(Message::RowNumber { row: only.row }),
            [only] => Some(Message::RowNumber { row: only.row }.about(self.readings[only.table].table.place())),
            _ => Some(Message::RowNumbers { rows: abridged(rows.iter().map(number)) }),
        };
        let who = work
            .pupil
            .as_ref()
            .map(Message::verbatim)
            .or(work.variant.map(|variant| Message::VariantNumber { variant }));
        let note = [who, place].into_iter().flatten().fold(cause.clone(), Message::about);
        Work { status, note: Some(note), cause: Some(cause), ..work }
    }

    /// The `borrower` is another pupil who is said to have written this seat's variant.
    fn mark_rows(&self, seat: Option<usize>, rows: &[&Response], borrower: Option<usize>) -> Work {
        let mut attempts = Vec::from_iter(rows.iter().map(|row| (*row, self.mark_row(seat, row, borrower))));
        // A pupil who was away on the day has an empty row in one table and answers in another.
        let weight = |work: &Work| match work.status {
            WorkStatus::Blank => 0,
            WorkStatus::Missing => 1,
            _ => 2,
        };
        let most = attempts.iter().map(|(_, work)| weight(work)).max();
        attempts.retain(|(_, work)| Some(weight(work)) == most);
        if attempts.iter().all(|(row, _)| row.time.is_some()) {
            attempts.sort_by_key(|(row, _)| row.time);
        }
        let works = Vec::from_iter(attempts.iter().map(|(_, work)| work));
        let Some((first, last)) = works.first().zip(works.last()) else {
            return self.set_aside(self.blank(seat, seat, &[]), &[], WorkStatus::Missing, Message::WorkMissing);
        };
        let points = |work: &Work| Vec::from_iter(work.tasks.iter().map(|mark| (mark.task, mark.score)));
        let sure = |work: &Work| work.tasks.iter().map(|mark| mark.score as usize).sum::<usize>();
        let chosen = match self.repeats {
            Some(Repeats::First) => Some(first),
            Some(Repeats::Last) => Some(last),
            _ if works.iter().all(|work| points(work) == points(first) && work.sheet == first.sheet) => Some(last),
            // A task in doubt might make another row the best.
            Some(Repeats::Best) => works.iter().max_by_key(|work| (sure(work) + work.held.len(), work.held.is_empty())),
            None => None,
        };
        let all = self.blank(seat, first.sheet, rows);
        match chosen {
            Some(work) => Work { rows: all.rows, files: all.files, ..(*work).clone() },
            None => self.set_aside(all, rows, WorkStatus::Doubled, Message::WorkDoubled),
        }
    }
}
