//! A quick look at what a recipe yields, before a run is drawn from it.

use super::mix::Mix;
use super::recipe::Recipe;
use super::source::{CandidateList, Source};
use super::stream::Gate;
use super::wanted::Wanted;
use crate::host::Stage;
use crate::question::{Condition, Solved};
use crate::{Result, limits};

/// A pilot stops at this many games, candidates or steps of the solver, whichever comes first.
const GAMES: usize = 60;
const CANDIDATES: u64 = 2_000;
const WORK: u64 = limits::FRUITLESS_WORK / 8;
/// Pilots read a candidate list in an order of their own, which no run uses.
const PILOT_ORDER_NUMBER: u64 = u64::MAX;
/// A source should hold this many games for each that is wanted, since their keys must differ too.
pub const SURPLUS: f64 = 8.0;
/// At most this many candidate lists of a teacher's source get a pilot, since a file may have thousands of recipes.
pub const MOST_LISTS: usize = 64;

/// What the variants of an even run have in common: the family, the numbers of piles and moves, and the questions.
#[derive(Clone, PartialEq)]
pub struct Form {
    family: Option<String>,
    piles: usize,
    moves: usize,
    /// The task and the `when` of each question.
    questions: Vec<(u32, Condition)>,
}

/// What a pilot keeps of a game.
pub struct PilotGame {
    pub form: Form,
    pub effort: u64,
}

/// A small sample of a candidate list's games, by which the whole list is judged.
pub struct Pilot {
    pub games: Vec<PilotGame>,
    /// How many games of the whole list each sampled game stands for.
    pub weight: f64,
}

impl Form {
    /// Only the questions of `tasks` count. If `tasks` is empty, all the questions do.
    pub fn of(problem: &Solved, tasks: &[u32]) -> Self {
        let asked = problem.questions.iter().filter(|question| tasks.is_empty() || tasks.contains(&question.task));
        Self {
            family: problem.about.family.clone(),
            piles: problem.rules.piles,
            moves: problem.rules.moves.len(),
            questions: asked.map(|question| (question.task, question.when.clone())).collect(),
        }
    }

    /// The form that all the recipe's games have, if they keep only the questions of `tasks`.
    fn of_recipe(recipe: &Recipe, tasks: &[u32]) -> Self {
        let draft = &recipe.draft;
        let asked = draft.questions.iter().filter(|question| tasks.contains(&question.task));
        Self {
            family: Some(recipe.name.clone()),
            piles: draft.rules.piles,
            moves: draft.rules.moves.len(),
            questions: asked.map(|question| (question.task, question.when.clone())).collect(),
        }
    }
}

impl Pilot {
    pub fn of(list: &CandidateList, tasks: &[u32], wanted: &Wanted) -> Result<Self> {
        let mut stream = list.stream(wanted.seed, PILOT_ORDER_NUMBER);
        let mut gate = Gate::impatient(wanted.exclude);
        let progress = |_| wanted.monitor.progress(Stage::Solving, 0, wanted.count);
        let mut games = Vec::new();
        while games.len() < GAMES
            && stream.work < WORK
            && let Some(sound) = stream.next(&mut gate, GAMES as u64, CANDIDATES, &progress)?
        {
            games.push(PilotGame { form: Form::of(&sound.problem, tasks), effort: sound.problem.effort(tasks) });
        }
        Ok(Self { games, weight: list.len as f64 / stream.taken.max(1) as f64 })
    }
}

/// Whether the source seems to have games to spare for all that is wanted.
pub fn has_plenty(source: &Source, wanted: &Wanted) -> Result<bool> {
    let mut games = 0.0;
    for list in &source.lists {
        let every_task = &[];
        let pilot = Pilot::of(list, every_task, wanted)?;
        games += pilot.games.len() as f64 * pilot.weight;
        if games >= SURPLUS * wanted.count as f64 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Those recipes of the mix whose games have the model's form.
pub fn of_same_form(mix: &Mix, model: &Solved) -> Mix {
    let tasks = model.tasks();
    let form = Form::of(model, &tasks);
    let recipes = mix.recipes.iter().filter(|recipe| Form::of_recipe(recipe, &tasks) == form).cloned().collect();
    Mix { name: mix.name.clone(), description: None, level: mix.level, recipes }
}

/// The source without the lists in which a quick look finds no game. `None` if no list is left.
pub fn without_barren_lists<'a>(source: Source<'a>, wanted: &Wanted) -> Result<Option<Source<'a>>> {
    let mut lists = Vec::new();
    for (index, list) in source.lists.into_iter().enumerate() {
        let gets_a_look = index < MOST_LISTS;
        if !gets_a_look || has_a_game(&list, wanted)? {
            lists.push(list);
        }
    }
    Ok((!lists.is_empty()).then_some(Source { name: source.name, lists }))
}

fn has_a_game(list: &CandidateList, wanted: &Wanted) -> Result<bool> {
    let mut gate = Gate::impatient(wanted.exclude);
    let mut stream = list.stream(wanted.seed, PILOT_ORDER_NUMBER);
    let games_wanted = 1;
    let first = stream.next(&mut gate, games_wanted, CANDIDATES, &|_| Ok(()))?;
    Ok(first.is_some())
}
