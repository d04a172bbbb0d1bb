//! The groups as a pupil finds them by hand: each from the one before, by solving inequalities.
//!
//! With two piles, a *row* is a size of the pile that isn't S. A move leads from one row into another,
//! so the earlier groups are found in every row that the later ones need.

use serde::Serialize;

use super::deriver::{Deriver, Finding};
use super::group::{Analyst, Group};
use super::intervals::Intervals;
use crate::play::{Direction, direction};
use crate::question::{Ask, Condition, Player, Problem, Question, Starts};
use crate::rules::{Dialect, Expr, Var};

/// The steps of a solution by inequalities, for the games that are simple enough to have one.
#[derive(Serialize)]
pub struct Derivation {
    /// With two piles: the index of the pile whose size is known.
    row_pile: Option<usize>,
    /// Where each move leads from any row, in a textbook's signs.
    moves: Vec<String>,
    /// No greater S is looked at, since none can be an answer and no move leads to one.
    pub horizon: Option<i64>,
    /// Where the game is over, in the row of the starts.
    pub over: Intervals,
    /// The signs of rounding that the expressions use.
    signs: Vec<&'static str>,
    pub stages: Vec<Stage>,
    /// The starts with a move into the first group, if some question asks for those.
    pub mistake: Option<Finding>,
}

/// The finding of one group in every row where it is needed.
#[derive(Serialize)]
pub struct Stage {
    pub group: Group,
    /// The group in the row of the starts.
    pub own: Finding,
    /// The group in the other rows, which later stages need.
    pub others: Vec<Finding>,
}

impl Derivation {
    /// `None` unless the game can be done this way, and the solver confirms every group in every row.
    pub fn of(problem: &Problem, analyst: &Analyst) -> Option<Self> {
        let rules = &problem.rules;
        let [starts] = problem.all_starts()[..] else { return None };
        let (unknown_pile, start_row) = match starts.piles {
            // A game of one pile has a single row, which is called 0.
            [Expr::Var(Var::S)] => (0, 0),
            [Expr::Int(size), Expr::Var(Var::S)] => (1, *size),
            [Expr::Var(Var::S), Expr::Int(size)] => (0, *size),
            _ => return None,
        };
        let horizon = horizon(problem, starts);
        let mut deriver = Deriver::new(rules, starts, unknown_pile, horizon)?;

        let atoms: Vec<&Condition> = problem.questions.iter().flat_map(|question| question.when.atoms()).collect();
        let groups = groups_needed(&atoms, analyst)?;
        let has_mistake = atoms.contains(&&Condition::Mistake);
        // A mistake looks for В1 one move on, as a later stage would. If there is none, the mistake takes its place.
        let ends_with_first_win = groups.last().is_some_and(|(group, _)| *group == Group::Win { moves: Some(1) });
        let rows_of_stages =
            deriver.rows_needed(start_row, groups.len() + usize::from(has_mistake && ends_with_first_win))?;
        let mut stages = Vec::new();
        for ((group, when), rows) in groups.iter().zip(rows_of_stages) {
            let mut others = deriver.find_in_rows(*group, when, &rows, analyst)?;
            let own = others.remove(others.iter().position(|finding| finding.row == start_row)?);
            stages.push(Stage { group: *group, own, others });
        }
        let mut mistake = None;
        if has_mistake {
            mistake = Some(deriver.mistake(start_row, analyst)?);
        }

        let row_pile = (rules.piles == 2).then(|| 1 - unknown_pile);
        let moves = deriver.moves_in_math(Var::PILES[row_pile.unwrap_or(0)])?;
        let written = moves.concat() + &deriver.measure.text(Dialect::Math);
        let signs = ["⌊", "⌈"].into_iter().filter(|sign| written.contains(sign)).collect();
        Some(Self { row_pile, moves, horizon, over: deriver.over(start_row), signs, stages, mistake })
    }
}

/// The greatest S to look at, if there is a limit. Only a game whose piles shrink gets one: a division brings
/// ever larger values into each group, and the answers seldom need them.
fn horizon(problem: &Problem, starts: Starts) -> Option<i64> {
    if direction(&problem.rules, &starts.least_piles()) != Direction::Shrinking {
        return None;
    }
    let last_start = starts.range.and_then(|range| range.last);
    let needs_only_smallest = |question: &Question| {
        matches!(question.ask, Ask::Min | Ask::TwoSmallest | Ask::ThreeSmallest) && question.answer.is_some()
    };
    if problem.questions.iter().all(needs_only_smallest)
        && let Some(largest_key) = problem.questions.iter().flat_map(Question::key).max()
    {
        let next_ten = (largest_key / 10 + 1) * 10;
        return Some(last_start.map_or(next_ten, |last| last.min(next_ten)));
    }
    last_start
}

/// The groups that must be found to answer the questions, in order, each with the condition that picks it.
fn groups_needed(atoms: &[&Condition], analyst: &Analyst) -> Option<Vec<(Group, Condition)>> {
    // В1 is the first stage, П1 the second, В2 the third and П2 the fourth.
    let last_stage = |atom: &&Condition| match **atom {
        Condition::WinsIn(Player::Petya, moves) => (2 * moves).saturating_sub(1),
        Condition::WinsIn(Player::Vanya, moves) => 2 * moves,
        // A mistake is a move into В1, and a trap is set from В2.
        Condition::Mistake => 1,
        Condition::Trap => 3,
        // No one group decides a line or a win of any length, so these get the exam's four.
        _ => 4,
    };
    let stages = atoms.iter().map(last_stage).max()?.max(1) as usize;
    // П0, where there is one, comes before them all.
    let count = if analyst.rules().counts_made_moves() { stages + 1 } else { stages };
    Some(analyst.introduced_groups().into_iter().take(count).collect())
}
