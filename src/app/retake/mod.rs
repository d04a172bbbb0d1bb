//! Work on mistakes: each pupil gets a fresh game of the same kind, with the tasks that they failed.

mod fresh;
mod history;

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use fresh::{Need, fresh_games, tasks_in_game};
pub use history::{is_retake, may_be_related, relate};

use super::assemble::excluded_games;
use super::grade::Marker;
use super::request::{Request, Seed};
use super::run::Run;
use crate::Result;
use crate::classroom::{Day, Earlier, Markbook, Name, Work};
use crate::host::{Input, Monitor};
use crate::message::Message;
use crate::question::{Paper, Pupil, Task, Variant};
use crate::render::{Look, OutputFormat};

impl Request {
    /// The request for a retake or a revision sheet. It keeps this request's games, demands and look, but not its
    /// count, sharing, tasks, numbering or date.
    pub(super) fn follow_up(&self, title: &str, seed: Seed) -> Request {
        let formats = if self.has_documents() { self.formats.clone() } else { OutputFormat::DEFAULT.into() };
        let look = Look { title: title.to_owned(), date: String::new(), worksheet: false, ..self.look.clone() };
        Request {
            seed: Some(seed),
            count: None,
            shared: false,
            tasks: Vec::new(),
            first_variant: None,
            formats,
            look,
            ..self.clone()
        }
    }
}

/// Makes a retake of the run. `None` if nobody has anything to do again. `related` may be any runs: the original
/// and its other retakes are picked out of them. The `exclude` files have more games that the pupils have met.
pub fn retake(
    run: &Run,
    related: &[Run],
    exclude: Vec<Input>,
    seed: Seed,
    today: Day,
    monitor: &dyn Monitor,
) -> Result<Option<Run>> {
    let marker = Marker::new(run, today, monitor)?;
    let graded = marker.graded()?;
    let unsettled = graded.works.iter().filter(|work| work.needs_attention()).count();
    if unsettled > 0 {
        monitor.note(Message::UnsettledInRetake { count: unsettled });
    }

    let mut history = history::all_attempts(run, related, today)?;
    let scale = marker.scale()?;
    let works: FxHashMap<&str, &Work> = graded.assigned_works().map(|work| (work.detail.key.as_str(), work)).collect();
    let mut needs = Vec::new();
    // For each pupil who writes the retake, their place in the history.
    let mut writers = Vec::new();
    let mut numbers_of_writers = FxHashSet::default();
    let mut names = FxHashSet::default();
    for (place, earlier) in history.pupils.iter_mut().enumerate() {
        // `key_here` is the pupil's key in `run`. It is emptied, and those who write get their key in the retake below.
        let Some(key) = earlier.key_here.take() else { continue };
        let Some(&work) = works.get(key.as_str()) else { continue };
        if work.needs_attention() {
            continue;
        }
        let Some(sheet) = work.detail.sheet else { continue };
        // The history has every attempt already, so there is no later one to add.
        let latest_attempt = None;
        let failed = history::failed_tasks(&earlier.standing(latest_attempt, scale));
        let pupil = pupil_of(work, &marker, &mut names);
        let of_pupil = needs_of(marker.class.papers[sheet], &failed, earlier, pupil, &run.request);
        if !of_pupil.is_empty() {
            writers.push(place);
            numbers_of_writers.insert(marker.class.papers[sheet].number());
            needs.extend(of_pupil);
        }
    }
    if needs.is_empty() {
        return Ok(None);
    }

    let of_this_test = related.iter().filter(|other| history::original_id(other) == history.run).chain([run]);
    let met = of_this_test.flat_map(|other| &other.variants).map(|variant| variant.fingerprint());
    let excluded = excluded_games(run.excluded.iter().copied().chain(met).collect(), exclude)?;
    // Pupils keep their numbers, unless some shared one: now each has a sheet of their own.
    let first_new_number = (numbers_of_writers.len() < writers.len()).then_some(1);
    let variants = Variant::number_all(fresh_games(needs, &excluded, seed, monitor)?, first_new_number);
    for (place, paper) in writers.into_iter().zip(Paper::all(&variants)) {
        history.pupils[place].key_here = Some(Markbook::key_of(paper));
    }
    let request = run.request.follow_up(marker.settings.templates.labels.get("retake"), seed);
    let marks = Markbook { retake_of: Some(history), ..Markbook::default() };
    Ok(Some(Run { marks, ..Run::new(request, excluded, variants) }))
}

/// A need for each game of the `paper` in which its pupil has a `failed` task.
fn needs_of<'a>(
    paper: Paper<'a>,
    failed: &[Task],
    earlier: &Earlier,
    pupil: Option<Pupil>,
    request: &'a Request,
) -> Vec<Need<'a>> {
    let mut needs = Vec::new();
    for game in paper.games() {
        let tasks = tasks_in_game(failed, game);
        if !tasks.is_empty() {
            needs.push(Need {
                model: game,
                request,
                tasks,
                keys_had: earlier.keys_had.clone(),
                variant: game.number(),
                game: game.about.game,
                pupil: pupil.clone(),
            });
        }
    }
    needs
}

/// The pupil to print on the retake: the one who was dealt the sheet, or else whoever signed the work. `None` if the
/// work has no name. Namesakes who signed are numbered, and `names` has the numbered names that are taken.
fn pupil_of(work: &Work, marker: &Marker, names: &mut FxHashSet<Name>) -> Option<Pupil> {
    if let Some(seat) = work.detail.seat {
        return marker.class.papers[seat].about().pupil.clone();
    }
    let mut name = work.pupil.clone()?;
    if work.detail.oddities.contains(&Message::SameNameTwice) {
        let mut numbered = (1..).map(|number| format!("{name} ({number})"));
        name = numbered.find(|numbered| names.insert(Name::new(numbered)))?;
    }
    Some(Pupil { id: work.detail.key.clone(), name, level: None })
}
