//! Matches answers to pupils, and marks them by the exam's rule: a point a task, all or nothing.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::abridged;
use super::entry::{self, Given};
use super::names::Name;
use super::responses::Response;
use crate::Result;
use crate::explain::{Slip, slips};
use crate::host::{Monitor, Stage};
use crate::message::Message;
use crate::question::{Slot, Variant};
use crate::render::{Templates, slip_name};
use crate::rules::Joined;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WorkStatus {
    Marked,
    /// The row is there, with no answer in it.
    Blank,
    /// A pupil of the run has no row.
    Missing,
    /// The row matches no pupil or variant.
    Unknown,
    Doubled,
    Unclear,
}

/// One line of the journal.
#[derive(Debug, Serialize)]
pub struct Work {
    pub pupil: Option<String>,
    pub variant: Option<u32>,
    /// `None` unless the work is marked or blank.
    pub score: Option<u32>,
    pub status: WorkStatus,
    pub tasks: Vec<TaskMark>,
    /// The rows of the answers file that it came from.
    pub rows: Vec<usize>,
    /// What the teacher should look into.
    pub note: Option<Message>,
    /// The note without the pupil and the rows, for where those are plain to see.
    #[serde(skip)]
    pub cause: Option<Message>,
    /// For each slot, the answer as it was understood.
    #[serde(skip)]
    pub understood: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct TaskMark {
    pub task: u32,
    pub score: u32,
    pub given: String,
    pub key: String,
    /// The slips that give this very answer.
    pub slips: Vec<String>,
}

struct Register<'a> {
    variants: &'a [Variant],
    by_name: FxHashMap<Name, usize>,
    by_variant: FxHashMap<u32, usize>,
}

/// The run's pupils in order, then the rows that are nobody's.
pub fn mark(
    variants: &[Variant],
    slots: &[Slot],
    responses: &[Response],
    templates: &Templates,
    monitor: &dyn Monitor,
) -> Result<Vec<Work>> {
    let numbered = || variants.iter().zip(0..);
    let run = Register {
        variants,
        by_name: numbered().filter_map(|(variant, index)| Some((Name::new(variant.pupil()?), index))).collect(),
        by_variant: numbered().map(|(variant, index)| (variant.number(), index)).collect(),
    };
    // Without a roster, several pupils may share a variant, and a name is what tells them apart.
    let mut owners: Vec<(usize, Vec<&Response>)> = run.by_name.values().map(|index| (*index, Vec::new())).collect();
    owners.sort_unstable_by_key(|(index, _)| *index);
    let owner_key = |index: usize, name: &str| {
        if variants[index].pupil().is_some() || name.is_empty() { Ok(index) } else { Err(Name::new(name)) }
    };
    let mut places: FxHashMap<_, usize> =
        owners.iter().zip(0..).map(|((index, _), place)| (Ok(*index), place)).collect();
    let mut strays = Vec::new();
    for (done, response) in responses.iter().enumerate() {
        monitor.progress(Stage::Solving, done, responses.len())?;
        match run.identify(response) {
            Ok(index) => {
                let place = *places.entry(owner_key(index, &response.name)).or_insert_with(|| {
                    owners.push((index, Vec::new()));
                    owners.len() - 1
                });
                owners[place].1.push(response);
            }
            Err(cause) => strays.push(Work::of(None, &[response]).set_aside(WorkStatus::Unknown, cause)),
        }
    }
    let works = owners.iter().map(|(index, rows)| mark_one(&variants[*index], slots, rows, templates));
    works.chain(strays.into_iter().map(Ok)).collect()
}

impl Register<'_> {
    /// The variant that the row answers, or why that can't be told.
    fn identify(&self, response: &Response) -> Result<usize, Message> {
        let digits = response.variant.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
        let numbered = digits.and_then(|digits| self.by_variant.get(&digits.parse().ok()?)).copied();
        if numbered.is_none() && !response.variant.is_empty() {
            return Err(Message::NoSuchVariant { variant: response.variant.clone() });
        }
        if response.name.is_empty() || self.by_name.is_empty() {
            return numbered.ok_or(Message::NoVariantGiven);
        }
        let name = Name::new(&response.name);
        let pupil = |index: usize| self.variants[index].pupil().unwrap_or_default();
        match (self.by_name.get(&name).copied(), numbered) {
            (Some(own), Some(given)) if own != given => {
                Err(Message::OtherVariant { own: self.variants[own].number(), given: response.variant.clone() })
            }
            (Some(own), _) => Ok(own),
            (None, Some(given)) if pupil(given).is_empty() || name.abridges(&Name::new(pupil(given))) => Ok(given),
            (None, _) => {
                let alike =
                    self.by_name.iter().filter(|(known, _)| known.resembles(&name)).map(|(_, index)| *index).min();
                Err(alike
                    .map_or(Message::NoSuchPupil, |index| Message::NoSuchPupilBut { name: pupil(index).to_owned() }))
            }
        }
    }
}

impl Work {
    fn of(variant: Option<&Variant>, rows: &[&Response]) -> Self {
        let typed = || rows.first().map(|row| row.name.clone()).filter(|name| !name.is_empty());
        Self {
            pupil: variant.and_then(|variant| variant.about.pupil.clone()).or_else(typed),
            variant: variant.map(Variant::number),
            score: None,
            status: WorkStatus::Marked,
            tasks: Vec::new(),
            rows: rows.iter().map(|row| row.row).collect(),
            note: None,
            cause: None,
            understood: Vec::new(),
        }
    }

    fn set_aside(self, status: WorkStatus, cause: Message) -> Self {
        let place = match self.rows[..] {
            [] => None,
            [row] => Some(Message::RowNumber { row }),
            _ => Some(Message::RowNumbers { rows: abridged(self.rows.iter().map(usize::to_string)) }),
        };
        let number = self.variant.map(|variant| Message::VariantNumber { variant });
        let who = self.pupil.as_ref().map(Message::verbatim).or(number);
        let note = [who, place].into_iter().flatten().fold(cause.clone(), Message::about);
        Self { status, note: Some(note), cause: Some(cause), ..self }
    }
}

fn mark_one(variant: &Variant, slots: &[Slot], rows: &[&Response], templates: &Templates) -> Result<Work> {
    let mut work = Work::of(Some(variant), rows);
    let response = match rows {
        [] => return Ok(work.set_aside(WorkStatus::Missing, Message::WorkMissing)),
        [response] => response,
        _ => return Ok(work.set_aside(WorkStatus::Doubled, Message::WorkDoubled)),
    };
    if let Some(trouble) = &response.trouble {
        return Ok(work.set_aside(WorkStatus::Unclear, trouble.clone()));
    }
    let mut entries = Vec::new();
    work.understood.clone_from(&response.answers);
    for (place, (slot, cell)) in slots.iter().zip(&response.answers).enumerate() {
        let Some(index) = slot.question_in(variant) else { continue };
        let read = if response.is_typed { entry::read_typed } else { entry::read };
        match read(cell, variant.questions[index].key()) {
            Given::Unclear(cause) => {
                return Ok(work.set_aside(WorkStatus::Unclear, cause.about(Message::TaskNumber { task: slot.task })));
            }
            entry => {
                if let Given::Numbers(numbers) = &entry {
                    work.understood[place] = Joined(numbers, " ").to_string();
                }
                entries.push((index, cell, entry));
            }
        }
    }
    let mut known_slips: Option<Vec<Slip>> = None;
    for parts in entries.chunk_by(|before, after| variant.questions[before.0].task == variant.questions[after.0].task) {
        let key_of = |index: usize| variant.questions[index].key();
        let mut mark = TaskMark {
            task: variant.questions[parts[0].0].task,
            score: 1,
            given: parts.iter().map(|(_, cell, _)| cell.as_str()).collect::<Vec<_>>().join("; "),
            key: parts.iter().map(|(index, ..)| Joined(key_of(*index), " ").to_string()).collect::<Vec<_>>().join("; "),
            slips: Vec::new(),
        };
        for (index, _, entry) in
            parts.iter().filter(|(index, _, entry)| *entry != Given::Numbers(key_of(*index).to_vec()))
        {
            mark.score = 0;
            let Given::Numbers(given) = entry else { continue };
            if given.len() == key_of(*index).len() && key_of(*index).iter().all(|value| given.contains(value)) {
                mark.slips.push(templates.labels.get("wrong_order").to_owned());
            }
            let all = known_slips.get_or_insert_with(|| slips(variant));
            for slip in all.iter().filter(|slip| slip.answers[*index].as_ref() == Some(given)) {
                mark.slips.push(slip_name(variant, slip, templates)?);
            }
        }
        work.tasks.push(mark);
    }
    work.score = Some(work.tasks.iter().map(|mark| mark.score).sum());
    let is_blank = entries.iter().all(|(.., entry)| *entry == Given::Blank);
    Ok(if is_blank { work.set_aside(WorkStatus::Blank, Message::WorkBlank) } else { work })
}
