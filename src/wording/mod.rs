//! What a statement must say, recognised by meaning from the rules that were solved.
//!
//! Nothing here writes a sentence: these are the facts that the templates put into Russian. A rule
//! that fits no phrase exactly is passed on as a formula.

mod action;
mod check;
mod clause;
mod example;
mod game_kind;
mod moves;
mod questions;
mod restriction;
mod symbols;

use serde::Serialize;

pub use game_kind::Scene;
pub use restriction::barred_steps;
pub use symbols::{in_math, in_symbols, position_text, scaling, step_label};

use crate::Result;
use crate::play::{Direction, Hazards, direction, guard_may_bind, never_adds_in_all};
use crate::question::{Addition, Judge, Solved, Starts};
use crate::rules::{Expr, Move, Rules, Test, Unary};
use clause::Clause;
use example::Example;
use game_kind::GameKind;
use moves::MoveWords;
use questions::{QuestionWords, StartWords};
use restriction::Endings;

/// One sentence tells at most this many moves.
const MOST_MOVES_IN_SENTENCE: usize = 4;

/// Every fact that the template of a problem's statement needs: the moves, the ending, an example and the questions.
#[derive(Serialize)]
pub struct Statement {
    additions: Vec<Addition>,
    piles: usize,
    moves: Vec<MoveWords>,
    /// The moves are too many or too involved to be told in one sentence.
    needs_list: bool,
    no_repeat: Option<&'static str>,
    /// Some entry of `moves` can be played in several ways.
    entries_vary: bool,
    has_once: bool,
    has_pass: bool,
    /// What is allowed depends on the earlier moves.
    has_memory: bool,
    /// What is allowed depends on the earlier moves, or on whose turn it is.
    has_state: bool,
    /// Some move's label, such as `+24`, may be true of one position only.
    has_varying_labels: bool,
    /// Some range holds starts where the game is over.
    has_gaps: bool,
    /// Some move is told by a formula or in the teacher's words.
    has_free_form: bool,
    hazards: Hazards,
    example: Option<Example>,
    endings: Option<Endings>,
    unlimited_supply: bool,
    end: Clause,
    win: Option<Clause>,
    /// The negation of `win`.
    lose: Option<Clause>,
    /// Whoever ends the game loses.
    misere: bool,
    /// Only the moves that the winner makes are counted.
    made: bool,
    may_never_end: bool,
    /// The names and signs that the formulas use, to be explained.
    notation: Vec<&'static str>,
    /// Always true. Without it, the `statement.md.tera` that `kamni init` gave in 0.2 says that formulas are in Python.
    is_typeset: bool,
    /// `None` if the questions have different starts.
    start: Option<StartWords>,
    questions: Vec<QuestionWords>,
}

impl Statement {
    pub fn of<'a>(problem: &'a Solved, judge: &Judge<'a>) -> Result<Self> {
        let rules = &problem.rules;
        let game = GameKind { scene: Scene::of(problem), piles: rules.piles };
        let all_starts = problem.all_starts();
        let may_never_end = may_never_end(&all_starts, judge)?;
        let moves: Vec<MoveWords> =
            rules.moves.iter().map(|entry| MoveWords::of(&without_idle_guard(rules, entry), game)).collect();

        let end = Clause::of_test(&rules.end, game);
        let misere = rules.win.as_ref().is_some_and(|win| win.when == Expr::Bool(false));
        let win_test = if misere { None } else { rules.win.as_ref() };
        let win = win_test.map(|test| Clause::of_test(test, game));
        let lose = win_test.and_then(|test| negation(test, game));

        let has_one_start = all_starts.len() == 1;
        let with_own_start = !has_one_start;
        let mut questions = Vec::new();
        for index in 0..problem.questions.len() {
            questions.push(QuestionWords::of(problem, index, judge, with_own_start)?);
        }
        let start = if has_one_start { Some(StartWords::of(&judge.scan(all_starts[0]))?) } else { None };
        let starts: Vec<&StartWords> =
            start.iter().chain(questions.iter().filter_map(|question| question.start.as_ref())).collect();

        // The examples try not to show these numbers.
        let answers: Vec<i64> = problem.questions.iter().flat_map(|question| question.key()).copied().collect();
        Ok(Self {
            additions: problem.additions().collect(),
            piles: rules.piles,
            needs_list: needs_list(rules, &moves),
            no_repeat: rules.no_repeat.map(<&str>::from),
            entries_vary: rules.moves.iter().any(|entry| entry.each.is_some() || entry.choices(rules.piles).len() > 1),
            has_once: rules.moves.iter().any(|entry| entry.once),
            has_free_form: moves.iter().any(MoveWords::is_free_form),
            has_pass: rules.moves.iter().any(Move::is_pass),
            has_memory: rules.has_memory(),
            has_state: rules.has_state(),
            has_varying_labels: moves.iter().any(MoveWords::has_varying_label),
            has_gaps: starts.iter().any(|start| start.gaps),
            hazards: judge.hazards(problem),
            example: Example::choose(problem, &answers),
            // A rule may fail to compute in a position that the real game never reaches. Then no endings are shown.
            endings: Endings::find(problem, &answers).unwrap_or_default(),
            is_typeset: true,
            unlimited_supply: game.scene == Scene::Piles && has_unlimited_supply(problem, &moves),
            made: rules.counts_made_moves(),
            notation: symbols::notation(&formulas(&moves, win.as_ref(), &end, &starts)),
            moves,
            end,
            win,
            lose,
            misere,
            may_never_end,
            start,
            questions,
        })
    }
}

/// Whether play from some start is not proved to end.
fn may_never_end<'a>(all_starts: &[Starts<'a>], judge: &Judge<'a>) -> Result<bool> {
    let mut may_never_end = false;
    for starts in all_starts {
        let scan = judge.scan(*starts);
        let playable = scan.playable_or_error()?;
        may_never_end = may_never_end || !scan.always_ends(playable.range).unwrap_or(false);
    }
    Ok(may_never_end)
}

/// The move without its guard if that always holds, since such a guard would only puzzle a pupil.
fn without_idle_guard(rules: &Rules, entry: &Move) -> Move {
    let mut told = entry.clone();
    if entry.guard.is_some() && !guard_may_bind(rules, entry) {
        told.guard = None;
    }
    told
}

/// `None` for a test in the teacher's own words, which can't be negated.
fn negation(test: &Test, game: GameKind) -> Option<Clause> {
    if test.text.is_some() {
        return None;
    }
    let negated = test.map(|when| Expr::unary(Unary::Not, when.clone()));
    Some(Clause::of_test(&negated, game))
}

fn needs_list(rules: &Rules, moves: &[MoveWords]) -> bool {
    rules.has_state() || moves.len() > MOST_MOVES_IN_SENTENCE || !moves.iter().all(MoveWords::is_brief)
}

/// Whether the players add stones, and nothing limits how many there are to add.
fn has_unlimited_supply(problem: &Solved, moves: &[MoveWords]) -> bool {
    let rules = &problem.rules;
    direction(rules, &problem.least_piles()) != Direction::Shrinking
        && !moves.iter().any(MoveWords::is_capped)
        && !rules.moves.iter().all(|entry| never_adds_in_all(entry, rules.piles))
}

/// Every formula that the statement prints.
fn formulas<'a>(
    moves: &'a [MoveWords],
    win: Option<&'a Clause>,
    end: &'a Clause,
    starts: &[&'a StartWords],
) -> Vec<&'a str> {
    let mut formulas: Vec<&str> = moves.iter().flat_map(MoveWords::formulas).collect();
    if let Some(formula) = win.and_then(Clause::formula) {
        formulas.push(formula);
    }
    if let Some(formula) = end.formula() {
        formulas.push(formula);
    }
    for &start in starts {
        formulas.extend(start.formulas());
    }
    formulas
}
