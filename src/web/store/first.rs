//! Version 1 of the store. A set was its problems, a look, and the rows of a grid; a pupil was a name.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Content, Item, VERSION};
use crate::Result;
use crate::app::{Run, StoredRun, retake};
use crate::classroom::{Class, Correction, Day, Submission, give_ids, recognise};
use crate::message::Message;
use crate::question::{Paper, Pupil};
use crate::render::{Look, Solutions, Style};
use crate::web::held::{Set, reopen};
use crate::web::reply::say;

const MILLISECONDS_IN_SECOND: i64 = 1000;

#[derive(Deserialize)]
struct OldItem {
    id: String,
    name: String,
    created: i64,
    #[serde(flatten)]
    content: OldContent,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum OldContent {
    Class { pupils: Vec<Pupil> },
    Set(Box<OldSet>),
    Bank { text: String, count: usize },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldSet {
    run: String,
    class_id: Option<String>,
    look: OldLook,
    /// The rows' keys are `pupil-NAME`, `variant-N` or `added-…`.
    rows: BTreeMap<String, OldRow>,
    scale: Vec<u32>,
}

#[derive(Deserialize)]
struct OldLook {
    words: bool,
    layout: Map<String, Value>,
    short_solutions: bool,
    /// The options that are stored as they were.
    #[serde(flatten)]
    rest: Look,
}

#[derive(Deserialize)]
struct OldRow {
    variant: u32,
    name: String,
    /// An answer for each column.
    answers: Vec<String>,
    #[serde(default)]
    is_confirmed: bool,
}

impl OldLook {
    fn upgrade(&self) -> Look {
        let is_on = |name: &str| self.layout.get(name) == Some(&Value::Bool(true));
        Look {
            two_per_page: is_on("two_per_page"),
            large_print: is_on("large_print"),
            grid: is_on("grid"),
            duplex: is_on("duplex"),
            // These two options now conflict.
            split: self.rest.split && !self.rest.worksheet,
            style: if self.words { Style::Words } else { Style::Digits },
            solutions: if self.short_solutions { Solutions::Short } else { Solutions::Full },
            ..self.rest.clone()
        }
    }
}

impl OldSet {
    /// `class` is the set's class list as it is now, in which some names may have been corrected.
    fn upgrade(&self, class: &[Pupil], created: Day) -> Result<Run> {
        // The run is opened twice: first to learn its pupils' names, and then with the ids that the class has for them.
        let as_stored = reopen(StoredRun::of_problems("", self.run.clone()))?;
        let mut pupils: Vec<Pupil> = as_stored.pupils().into_iter().map(|pupil| Pupil::named(pupil.name)).collect();
        recognise(class, &mut pupils, &[])?;
        let mut stored = as_stored.store();
        for (seat, pupil) in stored.record.pupils.iter_mut().zip(&pupils) {
            seat.pupil.id.clone_from(&pupil.id);
        }
        let mut run = reopen(stored)?;
        run.request.look = self.look.upgrade();
        // The page of version 1 printed a faulty problem with its true answer.
        run.request.allow_faults = true;

        run.marks.works = self.works(&Class::new(&run.variants));
        return_misnamed_works(&mut run, class)?;
        run.marks.scale = if self.scale.is_empty() { None } else { Some(self.scale.clone()) };
        run.marks.marked_on = run.marks.is_begun().then_some(created);
        Ok(run)
    }

    /// The grid's rows as works, by markbook key. Correcting a name left the pupil's row behind under the old name.
    /// That row becomes the pupil's work, unless answers were typed in the row with the new name.
    fn works(&self, class: &Class) -> BTreeMap<String, Submission> {
        let has_present_name = |row: &OldRow| class.pupils().any(|name| name == row.name);
        let mut rows: Vec<_> = self.rows.iter().collect();
        // The rows with present names go first, so that they have the first claim on their pupils.
        rows.sort_by_key(|(_, row)| !has_present_name(row));
        let mut works = BTreeMap::<String, Submission>::new();
        for (key, row) in rows {
            let pupil_id = if key.starts_with("pupil-") {
                class.paper_dealt_to(&row.name).and_then(Paper::pupil_id)
            } else {
                None
            };
            // If the pupil has a work already, this row stays under its old key and name.
            let pupil_id = pupil_id.filter(|id| !works.get(*id).is_some_and(Submission::is_handed_in));
            let answers = class.slots.iter().map(|slot| slot.name()).zip(row.answers.iter().cloned());
            let work = Submission {
                name: if pupil_id.is_some() { String::new() } else { row.name.clone() },
                variant: row.variant,
                is_confirmed: row.is_confirmed,
                answers: answers.filter(|(_, answer)| !answer.is_empty()).collect(),
                ..Submission::default()
            };
            works.insert(pupil_id.unwrap_or(key).to_owned(), work);
        }
        works
    }
}

/// A pupil whose name was corrected could be dealt a second sheet, while the misspelt name kept their work.
/// Gives such a work back, with a remark that says so.
fn return_misnamed_works(run: &mut Run, class: &[Pupil]) -> Result<()> {
    let is_listed = |pupil: &Pupil| class.iter().any(|listed| listed.id == pupil.id);
    let has_work = |pupil: &Pupil| run.marks.works.get(&pupil.id).is_some_and(Submission::is_handed_in);
    let (mut listed, mut misnamed): (Vec<_>, Vec<_>) = run.pupils().into_iter().partition(is_listed);
    listed.retain(|pupil| !has_work(pupil));
    misnamed.retain(has_work);
    let mut recognised: Vec<Pupil> = misnamed.iter().map(|former| Pupil::named(former.name.clone())).collect();
    recognise(&listed, &mut recognised, &[])?;
    for (former, Pupil { id, .. }) in misnamed.into_iter().zip(recognised) {
        if let Some(pupil) = listed.iter().find(|pupil| pupil.id == id)
            && let Some(work) = run.marks.works.remove(&former.id)
        {
            let remark = say(&Message::Renamed { from: former.name, to: pupil.name.clone() });
            run.marks.corrections.insert(id.clone(), Correction { remark, ..Correction::default() });
            // It is confirmed that the pupil wrote the sheet that was dealt to the misspelt name.
            run.marks.works.insert(id, Submission { is_confirmed: true, ..work });
        }
    }
    Ok(())
}

/// The new item for each of the `stored` ones that is of version 1 and can be read.
pub fn upgrade(stored: &[Value], today: Day) -> Vec<Option<Item>> {
    let mut items: Vec<Option<OldItem>> = stored.iter().map(OldItem::read).collect();
    let classes = give_ids_in_classes(&mut items);
    let runs = runs_of_sets(&items, &classes, today);
    items.into_iter().enumerate().map(|(place, item)| item?.upgrade(runs.get(&place))).collect()
}

/// Gives the pupils of each class their ids. Returns the pupils by the id of their class.
fn give_ids_in_classes(items: &mut [Option<OldItem>]) -> BTreeMap<String, Vec<Pupil>> {
    let mut classes = BTreeMap::<String, Vec<Pupil>>::new();
    for item in items.iter_mut().flatten() {
        if let OldContent::Class { pupils } = &mut item.content {
            give_ids(pupils.iter_mut().collect(), &[]);
            classes.insert(item.id.clone(), pupils.clone());
        }
    }
    classes
}

/// The run of each set that can be read, by the set's place among the items. A retake is linked to its original.
fn runs_of_sets(items: &[Option<OldItem>], classes: &BTreeMap<String, Vec<Pupil>>, today: Day) -> BTreeMap<usize, Run> {
    // By class, the runs of its sets, and the place of each among the items.
    let mut by_class = BTreeMap::<Option<&String>, (Vec<Run>, Vec<usize>)>::new();
    for (place, item) in items.iter().enumerate() {
        let Some(OldItem { content: OldContent::Set(set), created, .. }) = item else { continue };
        let class = set.class_id.as_ref().and_then(|id| classes.get(id)).map_or(&[][..], Vec::as_slice);
        if let Ok(run) = set.upgrade(class, Day::of_timestamp(created / MILLISECONDS_IN_SECOND)) {
            let (runs, places) = by_class.entry(set.class_id.as_ref()).or_default();
            runs.push(run);
            places.push(place);
        }
    }
    let mut linked = BTreeMap::<usize, Run>::new();
    for (runs, places) in by_class.into_values() {
        for (mut run, place) in runs.iter().cloned().zip(places) {
            // A retake whose original can't be found stays an ordinary set.
            retake::relate(&mut run, &runs, today).ok();
            linked.insert(place, run);
        }
    }
    linked
}

impl OldItem {
    fn read(stored: &Value) -> Option<Self> {
        if stored["version"] != 1 {
            return None;
        }
        Self::deserialize(stored).ok()
    }

    /// `run` is a set's upgraded run. Returns `None` for a set without one, whose problems could not be read.
    fn upgrade(self, run: Option<&Run>) -> Option<Item> {
        let Self { id, name, created, content } = self;
        let content = match content {
            OldContent::Class { pupils } => Content::Class { pupils },
            OldContent::Bank { text, count } => Content::Bank { text, count },
            OldContent::Set(set) => Content::Set { set: Set::of(run?).into(), class_id: set.class_id, bank_id: None },
        };
        Some(Item { version: VERSION, id, name, created, stamps: BTreeMap::new(), content })
    }
}
