//! What a statement must say, recognised by meaning from the rules that were solved.
//!
//! Nothing here writes a sentence: these are the facts that the templates put into Russian. A rule
//! that fits no phrase exactly is passed on as a formula.

mod check;
mod clause;
mod example;
mod moves;
pub mod numerals;
mod questions;
mod restriction;
mod symbols;

use serde::Serialize;

pub use restriction::barred_steps;
pub use symbols::{in_math, in_symbols, position_text, scaling, step_label};

use crate::Result;
use crate::play::{Direction, Hazards, direction};
use crate::question::{Judge, Solved};
use crate::rules::{Dialect, Expr, Move, Unary};
use clause::Clause;
use example::Example;
use moves::MoveWords;
use questions::{QuestionWords, StartWords};
use restriction::Endings;

/// What the templates in use have words for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Vocabulary {
    /// Formulas are in Python, and stand for the rules that later got phrases.
    OfFirstRelease,
    Whole,
}

impl Vocabulary {
    fn formula(self, expr: &Expr) -> String {
        expr.text(if self == Self::Whole { Dialect::Math } else { Dialect::Python })
    }
}

#[derive(Serialize)]
pub struct Statement {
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
    misere: bool,
    made: bool,
    may_never_end: bool,
    /// The names and signs that the formulas use, to be explained.
    notation: Vec<&'static str>,
    /// The formulas are in the signs of a textbook, not of Python.
    is_typeset: bool,
    /// `None` if the questions have different starts.
    start: Option<StartWords>,
    questions: Vec<QuestionWords>,
}

impl Statement {
    pub fn of<'a>(problem: &'a Solved, judge: &Judge<'a>, vocabulary: Vocabulary) -> Result<Self> {
        let rules = &problem.rules;
        let all_starts = problem.all_starts();
        let least = problem.least_piles();
        let mut may_never_end = false;
        for starts in &all_starts {
            let scan = judge.scan(*starts);
            let playable = scan.printed()?;
            may_never_end = may_never_end || !scan.always_ends(playable.range).unwrap_or(false);
        }
        let moves: Vec<MoveWords> =
            rules.moves.iter().map(|entry| MoveWords::of(entry, rules.piles, vocabulary)).collect();
        let end = Clause::of_test(&rules.end, rules.piles, vocabulary);
        let misere = rules.win.as_ref().is_some_and(|win| win.when == Expr::Bool(false));
        let win = if misere { None } else { rules.win.as_ref() };
        let lose =
            win.filter(|win| win.text.is_none()).map(|win| win.map(|when| Expr::unary(Unary::Not, when.clone())));
        let win = win.map(|win| Clause::of_test(win, rules.piles, vocabulary));
        let shared = all_starts.len() == 1;
        let answers = Vec::from_iter(problem.questions.iter().flat_map(|question| question.key()).copied());
        let questions = (0..problem.questions.len())
            .map(|index| QuestionWords::of(problem, index, judge, (!shared).then_some(vocabulary)));
        let questions: Vec<QuestionWords> = questions.collect::<Result<_>>()?;
        let start = shared.then(|| StartWords::of(&judge.scan(all_starts[0]), vocabulary)).transpose()?;
        let formulas =
            moves.iter().flat_map(MoveWords::formulas).chain(win.iter().chain([&end]).filter_map(Clause::formula));
        let starts = start.iter().chain(questions.iter().filter_map(|question| question.start.as_ref()));
        Ok(Self {
            piles: rules.piles,
            needs_list: rules.has_memory() || moves.len() > 4 || !moves.iter().all(MoveWords::is_brief),
            no_repeat: rules.no_repeat.map(<&str>::from),
            entries_vary: rules.moves.iter().any(|entry| entry.each.is_some() || entry.choices(rules.piles).len() > 1),
            has_once: rules.moves.iter().any(|entry| entry.once),
            has_free_form: moves.iter().any(MoveWords::is_free_form),
            has_pass: rules.moves.iter().any(Move::is_pass),
            has_memory: rules.has_memory(),
            has_varying_labels: moves.iter().any(MoveWords::has_varying_label),
            has_gaps: starts.clone().any(|start| start.gaps),
            hazards: judge.hazards(problem),
            example: Example::choose(problem, &answers),
            // A position outside the real game may well break a rule; it is simply no example.
            endings: Endings::find(problem, &answers).unwrap_or_default(),
            is_typeset: vocabulary == Vocabulary::Whole,
            unlimited_supply: direction(rules, &least) != Direction::Shrinking
                && !moves.iter().any(MoveWords::is_capped),
            lose: lose.map(|lose| Clause::of_test(&lose, rules.piles, vocabulary)),
            made: rules.counts_made_moves(),
            notation: symbols::notation(formulas.chain(starts.flat_map(StartWords::formulas))),
            moves,
            end,
            win,
            misere,
            may_never_end,
            start,
            questions,
        })
    }
}
