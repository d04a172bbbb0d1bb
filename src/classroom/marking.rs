//! Matches answers to pupils, and marks them by the exam's rule: a point a task, all or nothing.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::Slot;
use super::entry::{self, Entry};
use super::names::Name;
use super::responses::Response;
use crate::Result;
use crate::explain::{Slip, slips};
use crate::question::Problem;
use crate::render::{Templates, slip_name};
use crate::rules::Joined;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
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
    pub status: Status,
    pub tasks: Vec<TaskMark>,
    /// The rows of the answers file that it came from.
    pub rows: Vec<usize>,
    /// What the teacher should look into.
    pub note: Option<String>,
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

struct Run<'a> {
    problems: &'a [Problem],
    by_name: FxHashMap<Name, usize>,
    by_variant: FxHashMap<u32, usize>,
}

/// The run's pupils in order, then the rows that are nobody's. The problems must be solved and numbered.
pub fn mark(problems: &[Problem], slots: &[Slot], responses: &[Response], templates: &Templates) -> Result<Vec<Work>> {
    let labels = || problems.iter().map(|problem| &problem.labels).zip(0..);
    let run = Run {
        problems,
        by_name: labels().filter_map(|(labels, index)| Some((Name::new(labels.pupil.as_ref()?), index))).collect(),
        by_variant: labels().filter_map(|(labels, index)| Some((labels.variant?, index))).collect(),
    };
    // Without a roster, several pupils may share a variant, and a name is what tells them apart.
    let mut owners: Vec<(usize, Vec<&Response>)> = run.by_name.values().map(|index| (*index, Vec::new())).collect();
    owners.sort_unstable_by_key(|(index, _)| *index);
    let owner_key = |index: usize, name: &str| {
        if problems[index].labels.pupil.is_some() || name.is_empty() { Ok(index) } else { Err(Name::new(name)) }
    };
    let mut places: FxHashMap<_, usize> =
        owners.iter().zip(0..).map(|((index, _), place)| (Ok(*index), place)).collect();
    let mut strays = Vec::new();
    for response in responses {
        match run.identify(response) {
            Ok(index) => {
                let place = *places.entry(owner_key(index, &response.name)).or_insert_with(|| {
                    owners.push((index, Vec::new()));
                    owners.len() - 1
                });
                owners[place].1.push(response);
            }
            Err(cause) => strays.push(Work::of(None, &[response]).set_aside(Status::Unknown, &cause)),
        }
    }
    let works = owners.iter().map(|(index, rows)| mark_one(&problems[*index], slots, rows, templates));
    works.chain(strays.into_iter().map(Ok)).collect()
}

impl Run<'_> {
    /// The variant that the row answers, or why that can't be told.
    fn identify(&self, response: &Response) -> Result<usize, String> {
        let digits = response.variant.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
        let numbered = digits.and_then(|digits| self.by_variant.get(&digits.parse().ok()?)).copied();
        if numbered.is_none() && !response.variant.is_empty() {
            return Err(format!("the run has no variant `{}`", response.variant));
        }
        if response.name.is_empty() || self.by_name.is_empty() {
            return numbered.ok_or_else(|| "no variant is given, and the run has no such pupil to go by".to_owned());
        }
        let name = Name::new(&response.name);
        let pupil = |index: usize| self.problems[index].labels.pupil.as_deref().unwrap_or_default();
        match (self.by_name.get(&name).copied(), numbered) {
            (Some(own), Some(given)) if own != given => {
                let own = self.problems[own].labels.variant.unwrap_or_default();
                Err(format!("this pupil has variant {own}, but the row says {}", response.variant))
            }
            (Some(own), _) => Ok(own),
            (None, Some(given)) if pupil(given).is_empty() || name.abridges(&Name::new(pupil(given))) => Ok(given),
            (None, _) => {
                let alike =
                    self.by_name.iter().filter(|(known, _)| known.resembles(&name)).map(|(_, index)| *index).min();
                Err(alike.map_or("no such pupil is in the run".to_owned(), |index| {
                    format!("no such pupil is in the run; is it {}?", pupil(index))
                }))
            }
        }
    }
}

impl Work {
    fn of(problem: Option<&Problem>, rows: &[&Response]) -> Self {
        let typed = || rows.first().map(|row| row.name.clone()).filter(|name| !name.is_empty());
        Self {
            pupil: problem.and_then(|problem| problem.labels.pupil.clone()).or_else(typed),
            variant: problem.and_then(|problem| problem.labels.variant),
            score: None,
            status: Status::Marked,
            tasks: Vec::new(),
            rows: rows.iter().map(|row| row.row).collect(),
            note: None,
        }
    }

    fn set_aside(self, status: Status, cause: &str) -> Self {
        let place = match &self.rows[..] {
            [] => None,
            [row] => Some(format!("row {row}")),
            rows => Some(format!("rows {}", Joined(rows, ", "))),
        };
        let who = self.pupil.clone().or(self.variant.map(|variant| format!("variant {variant}")));
        let parts: Vec<String> = [place, who, Some(cause.to_owned())].into_iter().flatten().collect();
        Self { status, note: Some(parts.join(": ")), ..self }
    }
}

fn mark_one(problem: &Problem, slots: &[Slot], rows: &[&Response], templates: &Templates) -> Result<Work> {
    let mut work = Work::of(Some(problem), rows);
    let response = match rows {
        [] => return Ok(work.set_aside(Status::Missing, "missing from the answers")),
        [response] => response,
        _ => return Ok(work.set_aside(Status::Doubled, "doubled; keep one row")),
    };
    if let Some(trouble) = &response.trouble {
        return Ok(work.set_aside(Status::Unclear, trouble));
    }
    let mut entries = Vec::new();
    for (slot, cell) in slots.iter().zip(&response.answers) {
        let Some(index) = slot.question_in(problem) else { continue };
        match entry::read(cell, problem.questions[index].key()) {
            Entry::Unclear(cause) => {
                return Ok(work.set_aside(Status::Unclear, &format!("task {}: {cause}", slot.task)));
            }
            entry => entries.push((index, cell, entry)),
        }
    }
    let mut known_slips: Option<Vec<Slip>> = None;
    for parts in entries.chunk_by(|before, after| problem.questions[before.0].task == problem.questions[after.0].task) {
        let key_of = |index: usize| problem.questions[index].key();
        let mut mark = TaskMark {
            task: problem.questions[parts[0].0].task,
            score: 1,
            given: parts.iter().map(|(_, cell, _)| cell.as_str()).collect::<Vec<_>>().join("; "),
            key: parts.iter().map(|(index, ..)| Joined(key_of(*index), " ").to_string()).collect::<Vec<_>>().join("; "),
            slips: Vec::new(),
        };
        for (index, _, entry) in
            parts.iter().filter(|(index, _, entry)| *entry != Entry::Numbers(key_of(*index).to_vec()))
        {
            mark.score = 0;
            let Entry::Numbers(given) = entry else { continue };
            if given.len() == key_of(*index).len() && key_of(*index).iter().all(|value| given.contains(value)) {
                mark.slips.push(templates.labels.get("wrong_order").to_owned());
            }
            let all = known_slips.get_or_insert_with(|| slips(problem));
            for slip in all.iter().filter(|slip| slip.answers[*index].as_ref() == Some(given)) {
                mark.slips.push(slip_name(problem, slip, templates)?);
            }
        }
        work.tasks.push(mark);
    }
    work.score = Some(work.tasks.iter().map(|mark| mark.score).sum());
    let is_blank = entries.iter().all(|(.., entry)| *entry == Entry::Blank);
    Ok(if is_blank { work.set_aside(Status::Blank, "no answers; left out of the class's averages") } else { work })
}
