//! Why the answer to one question is what it is.

use serde::Serialize;

use super::case::{Case, MOST_LISTED};
use super::group::{Analyst, Group};
use super::inequality::Inequality;
use super::neighbour::Neighbour;
use super::starts::NO_K;
use super::strategy::{Room, Strategy};
use super::stretch::ValueList;
use super::turn::Turn;
use crate::Result;
use crate::question::{Ask, Condition, Found, Problem, Question, Scan};
use crate::rules::Position;
use crate::solver::Outcome;

/// An argument plays through at most this many of the starts in the answer.
const MOST_CASES: usize = 3;
/// An argument lists at most this many pairs, or first moves.
const LONGEST_LIST: usize = 2 * MOST_LISTED;

/// The part of a solution that is about one question: the starts that fit, and play that shows it.
#[derive(Serialize)]
pub struct Argument {
    task: u32,
    /// The question's number within its task, if the task has several.
    part: Option<usize>,
    ask: Ask,
    answer: Vec<i64>,
    /// The group that the question asks for, if it asks for just that.
    target: Option<Group>,
    is_mistake: bool,
    /// The values that fit the question's condition.
    fitting: ValueList,
    /// No value fits but those in `fitting`.
    complete: bool,
    /// The first pairs (K, S) that fit, and how many do.
    pairs: Vec<[i64; 2]>,
    pair_count: usize,
    pub(super) inequality: Option<Inequality>,
    cases: Vec<Case>,
    neighbour: Option<Neighbour>,
    pub strategy: Option<Strategy>,
    /// An earlier question is about the same single start, so the strategy is printed there and not again.
    is_argued_above: bool,
    /// For `winning_move`: Petya's other first moves, and whether there are more than these.
    other_moves: Vec<Turn>,
    has_more_moves: bool,
    /// Several first moves win, so the question has no one answer.
    has_rival_moves: bool,
}

impl Argument {
    /// The answer and the values that fit, with no reasons yet.
    pub fn bare(problem: &Problem, index: usize, found: &Found) -> Self {
        let question = &problem.questions[index];
        // If more values may fit than were found, only as many are listed as the answer needs.
        let listed = if found.complete { usize::MAX } else { question.ask.fewest().max(1) };
        let starts = problem.starts_of(question);
        let shares_earlier_starts = problem.questions[..index].iter().any(|other| problem.starts_of(other) == starts);
        Self {
            task: question.task,
            part: problem.part_of(index),
            ask: question.ask,
            answer: question.key().to_vec(),
            target: Group::asked_by(&question.when),
            is_mistake: question.when == Condition::Mistake,
            fitting: ValueList::of(&found.values[..found.values.len().min(listed)]),
            complete: found.complete,
            pairs: found.pairs.iter().take(LONGEST_LIST).copied().collect(),
            pair_count: found.pairs.len(),
            inequality: None,
            cases: Vec::new(),
            neighbour: None,
            strategy: None,
            is_argued_above: question.ask.is_about_one_start() && shares_earlier_starts,
            other_moves: Vec::new(),
            has_more_moves: false,
            has_rival_moves: false,
        }
    }

    /// Adds the reasons for the answer. If the solver fails, the reasons found so far are kept.
    pub fn argue(&mut self, question: &Question, found: &Found, scan: &Scan, analyst: &Analyst) -> Result<()> {
        if let Some(start) = scan.starts.only_position()? {
            return self.argue_one_start(&start, analyst);
        }
        for &value in values_to_show(question, found).iter().take(MOST_CASES) {
            // With two unknowns, a value is the total of a pair.
            let [k, s] = found.pairs.iter().copied().find(|[k, s]| k + s == value).unwrap_or([NO_K, value]);
            let Some(start) = scan.starts.position(k, s)? else { continue };
            let k_if_pairs = (!found.pairs.is_empty()).then_some(k);
            let case = Case::of(analyst, &question.when, &start, k_if_pairs, s)?;
            if self.strategy.is_none() {
                self.strategy = strategy_of(&case, &start, analyst)?;
            }
            self.cases.push(case);
        }
        if !scan.starts.is_pairs()
            && let Some((answer, beside)) = neighbour_of(question)
        {
            self.inequality = Inequality::find(analyst, scan.starts, &question.when, answer, beside)?;
            self.neighbour = Neighbour::of(analyst, scan, &question.when, beside)?;
        }
        Ok(())
    }

    /// Adds the reasons for a question about one start.
    fn argue_one_start(&mut self, start: &Position, analyst: &Analyst) -> Result<()> {
        // A fixed start has no unknown to name.
        let k = None;
        let unused_s = 0;
        let case = Case::of(analyst, &Condition::Always, start, k, unused_s)?;
        let opening = case.proof.as_ref().and_then(|proof| proof.opening.clone());
        let has_replies = case.proof.as_ref().is_some_and(|proof| !proof.replies.is_empty());
        self.cases.push(case);
        if self.ask == Ask::WinningMove
            && let Some(best) = &opening
        {
            let mut others = analyst.turns(start)?;
            others.retain(|turn| turn.to != best.to);
            let leaves_vanya_lost = |turn: &Turn| matches!(turn.outcome, Some(Outcome::Loss { .. }));
            self.has_rival_moves = others.iter().any(leaves_vanya_lost);
            self.has_more_moves = others.len() > LONGEST_LIST;
            if !self.has_rival_moves {
                others.truncate(LONGEST_LIST);
                self.other_moves = others;
            }
        }
        if has_replies && !self.is_argued_above {
            self.strategy = Some(Strategy::of(analyst, start, opening, Room::WHOLE)?);
        }
        Ok(())
    }

    /// The (K, S) of the starts that the argument goes through.
    pub fn unknowns(&self) -> impl Iterator<Item = [i64; 2]> {
        self.cases.iter().map(|case| [case.k.unwrap_or(NO_K), case.s])
    }
}

/// The values that the answer names. An answer that is a count or a total names none, so the first that fits is shown.
fn values_to_show<'a>(question: &'a Question, found: &'a Found) -> &'a [i64] {
    if question.ask.names_values() {
        return question.values_to_write();
    }
    &found.values[..found.values.len().min(1)]
}

/// The winner's strategy. `None` if there are no moves of the loser to answer, so that the case itself shows all.
fn strategy_of(case: &Case, start: &Position, analyst: &Analyst) -> Result<Option<Strategy>> {
    if let Some(proof) = &case.proof
        && !proof.replies.is_empty()
    {
        return Strategy::of(analyst, start, proof.opening.clone(), Room::USUAL).map(Some);
    }
    match case.line {
        // At some ply the line takes every move, so one play can't show it.
        Some(line) if line.every != 0 => Strategy::of_line(analyst, start, line).map(Some),
        _ => Ok(None),
    }
}

/// The answer, and the value just past it: one below the least or the only value, and one above the greatest.
fn neighbour_of(question: &Question) -> Option<(i64, i64)> {
    let value = *question.key().first()?;
    match question.ask {
        Ask::Min | Ask::One => Some((value, value - 1)),
        Ask::Max => Some((value, value + 1)),
        _ => None,
    }
}
