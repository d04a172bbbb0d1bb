//! Marking in the page's grid, and what follows from the marks.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::reply::{Call, say, trouble};
use super::tables;
use crate::app::grade::{Graded, GridRow, Marker};
use crate::app::progress::{Journal, progress};
use crate::app::{Printing, Selection};
use crate::classroom::{Choices, Moment, Repeats, Role, Work, WorkStatus};
use crate::format::VARIANTS_FILE;
use crate::host::{Files, Input, Monitor};
use crate::message::Message;
use crate::question::{Slot, Variant};
use crate::render::OutputFormat;
use crate::{Error, Result};

fn run_file(text: &str) -> Input {
    Input::new("Комплект", text)
}

#[derive(Deserialize)]
pub struct Mark {
    run: String,
    rows: Vec<GridRow>,
    /// Empty for the usual one.
    scale: Vec<u32>,
}

/// A marked set with its name and its day, as `25.12.2026`.
#[derive(Deserialize)]
pub struct Test {
    #[serde(flatten)]
    marked: Mark,
    name: String,
    date: String,
}

#[derive(Deserialize)]
pub struct Retake {
    #[serde(flatten)]
    marked: Mark,
    seed: u64,
    /// Earlier runs.
    exclude: Vec<String>,
}

impl Mark {
    fn graded<'a>(&self, title: Option<&str>, call: &'a Call) -> Result<(Marker<'a>, Graded)> {
        let printing = Printing { title: title.map(str::to_owned), ..Printing::default() };
        let marker = Marker::open(
            run_file(&self.run),
            Some(&self.scale[..]).filter(|scale| !scale.is_empty()),
            &printing,
            call,
        )?;
        marker.mark_grid(&self.rows).map(|graded| (marker, graded))
    }

    /// The empty grid, the result of each row, and the class's success.
    pub fn marks(self, call: &Call) -> Result<Value> {
        let (marker, graded) = self.graded(None, call)?;
        let mut results = vec![Value::Null; self.rows.len()];
        for work in &graded.works {
            let note = work.cause.as_ref().filter(|_| work.needs_attention()).map(say);
            let other_variant = match work.cause {
                Some(Message::FitsOtherVariant { other, .. } | Message::SheetIsAnothers { other, .. }) => Some(other),
                _ => None,
            };
            let result = json!({
                "score": work.score, "mark": work.mark_text(), "tasks": work.tasks, "held": work.held,
                "note": note, "other_variant": other_variant,
            });
            work.rows.iter().for_each(|row| results[row - 1] = result.clone());
        }
        let success = |task: &u32| {
            let (right, all) = Work::success(&graded.works, *task);
            json!({ "task": task, "right": right, "all": all })
        };
        let (variants, slots) = (&marker.class.variants, &marker.class.slots);
        let asks = |variant: &Variant| {
            (variant.number().to_string(), slots.iter().map(|slot| slot.key_in(variant).is_some()).collect())
        };
        let most = variants.iter().map(|variant| variant.tasks().len() as u32).max().unwrap_or(0);
        graded.seems_another_runs().then(|| call.note(Message::SeemsAnotherRun));
        Ok(json!({
            "columns": Vec::from_iter(marker.columns().map(|(slot, title)| json!({ "task": slot.task, "title": title }))),
            "empty": marker.empty_grid(),
            "asks": Map::from_iter(variants.iter().map(asks)),
            "results": results,
            "marked": graded.marked(),
            "unsettled": graded.works.iter().filter(|work| work.needs_attention()).count(),
            "success": Vec::from_iter(graded.tasks.iter().map(success)),
            "scale": marker.scale.least(most),
            "most_points": most,
        }))
    }
}

impl Test {
    fn journal(&self, call: &Call) -> Result<Journal> {
        let (marker, graded) = self.marked.graded(None, call)?;
        let date = Moment::parse(&self.date).ok_or_else(|| Error::input(Message::DateWanted))?;
        Ok(Journal { name: self.name.clone(), file: Input::new(&self.name, marker.journal(&graded, date)?), date })
    }

    pub fn attach_journal(self, call: &Call) -> Result<Value> {
        call.attach(self.journal(call)?.file.bytes);
        Ok(Value::Null)
    }

    /// The value is how many slips there are. The page's sets are too small for a second volume.
    pub fn attach_feedback(self, call: &Call) -> Result<Value> {
        let ((marker, graded), mut files) = (self.marked.graded(Some(&self.name), call)?, Files::new());
        let count = marker.feedback(&graded, &mut files)?;
        call.attach(files.pop_last().ok_or_else(|| Error::unmet(Message::NobodyGetsFeedback))?.1);
        Ok(json!(count))
    }
}

pub fn attach_progress(tests: &[Test], call: &Call) -> Result<Value> {
    call.attach(progress(&tests.iter().map(|test| test.journal(call)).collect::<Result<Vec<_>>>()?, None)?);
    Ok(Value::Null)
}

impl Retake {
    pub fn run(self, call: &Call) -> Result<Value> {
        let ((marker, graded), mut files) = (self.marked.graded(None, call)?, Files::new());
        let selection = Selection {
            seed: self.seed,
            exclude: self.exclude.iter().map(|run| run_file(run)).collect(),
            ..Selection::default()
        };
        let printing = Printing { formats: vec![OutputFormat::Yaml], ..Printing::default() };
        let written = marker
            .retake(&graded, selection, printing, &mut files)?
            .ok_or_else(|| Error::unmet(Message::NobodyRetakes))?;
        Ok(json!({ "run": String::from_utf8_lossy(&files[VARIANTS_FILE]), "count": written.variants }))
    }
}

#[derive(Deserialize)]
pub struct Import {
    run: String,
    name: String,
    choices: Choices,
    repeats: Option<Repeats>,
}

impl Import {
    /// How the file was read, and its works as rows of the grid.
    pub fn run(self, file: Vec<u8>, call: &Call) -> Result<Value> {
        let marker = Marker::open(run_file(&self.run), None, &Printing::default(), call)?;
        let answers = marker.read(&[Input::new(&self.name, file)], &self.choices)?;
        let graded = marker.mark_tables(&answers, self.repeats);
        let works = || graded.iter().flat_map(|graded| &graded.works);
        let row = |work: &Work| {
            let has_answers = work.status != WorkStatus::Blank && !work.understood.is_empty();
            let (variant, name) = (work.variant.filter(|_| has_answers)?, work.pupil.clone().unwrap_or_default());
            Some(GridRow {
                variant,
                name,
                answers: work.understood.clone(),
                is_confirmed: work.status == WorkStatus::Marked,
            })
        };
        let slots = &marker.class.slots;
        let task = |slot: &Slot| (Role::of_slot(slot, slots), slot.numbers > 1);
        let notes = |status| {
            Vec::from_iter(
                works().filter(|work| work.status == status).filter_map(|work| work.note.as_ref()).take(50).map(say),
            )
        };
        Ok(json!({
            "rows": Vec::from_iter(works().filter_map(row)),
            "trouble": graded.as_ref().err().map(|error| trouble(&error.clone().without_place())),
            "tables": Vec::from_iter(answers.readings.iter().map(tables::view)),
            "roles": tables::roles([(Role::Name, true), (Role::Variant, false)].into_iter().chain(slots.iter().map(task))),
            "pupils": Vec::from_iter(marker.class.pupils()),
            "variants": Vec::from_iter(marker.class.variants.iter().filter(|variant| !variant.is_repeat()).map(Variant::number)),
            "doubled": notes(WorkStatus::Doubled),
            "unclear": notes(WorkStatus::Unclear),
            "unknown": works().filter(|work| work.status == WorkStatus::Unknown).count(),
        }))
    }
}
