//! Draws a game for each pupil who needs one like a game that they have had.

use rustc_hash::FxHashSet;

use crate::Result;
use crate::app::request::{Request, Seed};
use crate::app::supply::Supply;
use crate::generate::{self, Place, Source, Wanted};
use crate::host::Monitor;
use crate::message::Message;
use crate::question::{Ask, Pupil, Solved, Task};
use crate::rules::Fingerprint;

/// One game to draw.
pub struct Need<'a> {
    /// The game that the pupil has had, which the new game is to be like.
    pub model: &'a Solved,
    /// The request of the model's run, whose demands hold for the new game too.
    pub request: &'a Request,
    /// The tasks that the new game keeps.
    pub tasks: Vec<u32>,
    /// The answer keys that the pupil has seen, each with its task's number.
    pub keys_had: Vec<(u32, Vec<i64>)>,
    pub variant: u32,
    /// The game's number on its sheet, if the sheet has several.
    pub game: Option<u32>,
    pub pupil: Option<Pupil>,
}

/// The numbers of those of a sheet's `tasks` that are in this `game` of it.
pub fn tasks_in_game(tasks: &[Task], game: &Solved) -> Vec<u32> {
    let numbers = tasks.iter().filter(|task| task.game == game.about.game).map(|task| task.number);
    numbers.filter(|number| game.tasks().contains(number)).collect()
}

/// Whether none of these tasks has an answer key that the pupil has `had`. A winner or a length has so few values
/// that barring one would give the answer away, so those may repeat.
fn has_new_keys(problem: &Solved, tasks: &[u32], had: &[(u32, Vec<i64>)]) -> bool {
    let mut asked = problem.questions.iter().filter(|question| tasks.contains(&question.task));
    asked.all(|question| {
        let may_repeat = matches!(question.ask, Ask::Winner | Ask::Length);
        may_repeat || !had.iter().any(|(task, key)| *task == question.task && key == question.key())
    })
}

impl<'a> Need<'a> {
    /// Games like the model, those with unseen keys first. `turn` varies which recipe is tried first.
    fn source(&self, supply: &Supply<'a>, turn: u64) -> Result<Source<'a>> {
        let model_keys: Vec<_> =
            self.model.questions.iter().map(|question| (question.task, question.key().to_vec())).collect();
        let no_peers = std::iter::empty();
        let mut source = supply.like(self.model, no_peers)?;
        // There are two preferences, so that if the pupil has seen every key, at least the model's keys are avoided.
        for had in [model_keys, self.keys_had.clone()] {
            let tasks = self.tasks.clone();
            source = source.preferring(move |problem| has_new_keys(problem, &tasks, &had), turn);
        }
        Ok(source)
    }
}

/// Draws a game for each need. If too few games are left, the `excluded` ones may come back, but never a need's model.
pub fn fresh_games(
    needs: Vec<Need>,
    excluded: &[Fingerprint],
    seed: Seed,
    monitor: &dyn Monitor,
) -> Result<Vec<Solved>> {
    let mut problems = match draw(&needs, excluded.iter().copied().collect(), seed, monitor) {
        Err(error) if error.cause().is_shortage() => {
            monitor.note(Message::GamesComeBack);
            let models = needs.iter().map(|need| need.model.fingerprint()).collect();
            draw(&needs, models, seed, monitor)?
        }
        drawn => drawn?,
    };
    for (problem, need) in problems.iter_mut().zip(needs) {
        problem.keep_tasks(&need.tasks);
        let about = problem.about_mut();
        about.variant = Some(need.variant);
        about.game = need.game;
        about.pupil = need.pupil;
    }
    Ok(problems)
}

fn draw(needs: &[Need], exclude: FxHashSet<Fingerprint>, seed: Seed, monitor: &dyn Monitor) -> Result<Vec<Solved>> {
    let wanted = Wanted { count: needs.len(), seed: seed.0, exclude: &exclude, allow_similar: true, monitor };
    let mut sources = Vec::with_capacity(needs.len());
    for (turn, need) in (0..).zip(needs) {
        let bank = None;
        let supply = Supply::new(need.request, bank, wanted)?;
        sources.push(need.source(&supply, seed.0.wrapping_add(turn))?);
    }
    // Each need is a place to be filled from the source with the same index.
    let places = (0..needs.len()).map(Place::Open).collect();
    Ok(generate::fill(places, &sources, &wanted)?.problems)
}
