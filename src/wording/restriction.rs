//! The statement's further examples: a move that the earlier ones bar, and the two ways in which a game can end.

use serde::Serialize;

use super::symbols::position_text;
use crate::Result;
use crate::question::Solved;
use crate::rules::{Expr, Position, Rules, Step};

/// The [`Endings`] are looked for from at most this many starts.
const MOST_STARTS: i64 = 3_000;
/// How many moves from a position are tried, and how many barred ones may be listed.
const MOST_MOVES: usize = 14;

/// After the moves of `line`, the player to move can't get the positions in `barred`.
#[derive(Debug, Serialize)]
pub struct Barring {
    line: Vec<Played>,
    barred: Vec<Played>,
}

/// A move of the example, told by the position that it leads to.
#[derive(Debug, Serialize)]
struct Played {
    to: String,
    is_pass: bool,
}

/// Two positions that end the game: with a win for whoever gets there, and with a loss.
#[derive(Debug, Serialize)]
pub struct Endings {
    winning: String,
    losing: String,
}

/// The moves that the earlier ones forbid here, if no other move leads to the same piles.
pub fn barred_steps(rules: &Rules, position: &Position) -> Result<Vec<Step>> {
    if !rules.has_memory() || rules.is_over(position)? {
        return Ok(Vec::new());
    }
    let allowed = rules.steps(position)?;
    let mut barred = rules.steps(&Position { memory: position.memory.unbarred(), ..*position })?;
    barred.retain(|step| allowed.iter().all(|other| other.to.piles != step.to.piles));
    Ok(barred)
}

/// Whether some pile is one of the problem's answers, which an example must not give away.
pub fn has_answer_as_pile(rules: &Rules, position: &Position, answers: &[i64]) -> bool {
    position.piles[..rules.piles].iter().any(|size| answers.contains(size))
}

fn first_steps(rules: &Rules, from: &Position) -> Result<Vec<Step>> {
    let mut steps = rules.steps(from)?;
    steps.truncate(MOST_MOVES);
    Ok(steps)
}

/// The plays of one move, and then those of two if the rules remember moves.
fn short_plays(rules: &Rules, from: &Position) -> Result<Vec<Vec<Step>>> {
    let openings = first_steps(rules, from)?;
    let mut plays: Vec<Vec<Step>> = openings.iter().map(|opening| vec![*opening]).collect();
    if rules.has_memory() {
        for opening in openings {
            if !rules.is_over(&opening.to)? {
                plays.extend(first_steps(rules, &opening.to)?.into_iter().map(|reply| vec![opening, reply]));
            }
        }
    }
    Ok(plays)
}

impl Played {
    fn of(rules: &Rules, step: &Step) -> Self {
        Self { to: position_text(rules, &step.to), is_pass: rules.moves[step.entry].is_pass() }
    }
}

impl Barring {
    /// The shortest line that bars a move; of those, one that shows no answer.
    pub fn find(rules: &Rules, from: &Position, answers: &[i64]) -> Result<Option<Self>> {
        let mut candidates = Vec::new();
        for line in short_plays(rules, from)? {
            let barred = barred_steps(rules, &line[line.len() - 1].to)?;
            if (1..=MOST_MOVES).contains(&barred.len()) {
                candidates.push((line, barred));
            }
        }
        let best = candidates.into_iter().min_by_key(|(line, barred)| {
            let gives_away = line.iter().chain(barred).any(|step| has_answer_as_pile(rules, &step.to, answers));
            (line.len(), gives_away)
        });
        let Some((line, barred)) = best else { return Ok(None) };
        Ok(Some(Self {
            line: line.iter().map(|step| Played::of(rules, step)).collect(),
            barred: barred.iter().map(|step| Played::of(rules, step)).collect(),
        }))
    }
}

impl Endings {
    /// `None` unless the game can end both ways, in positions that show no answer.
    pub fn find(problem: &Solved, answers: &[i64]) -> Result<Option<Self>> {
        let rules = &problem.rules;
        let ends_both_ways = rules.win.as_ref().is_some_and(|win| win.when != Expr::Bool(false));
        // The example names no S, so it could be false where the rules have one.
        if rules.has_unknown || !ends_both_ways {
            return Ok(None);
        }
        let starts = problem.starts_of(&problem.questions[0]);
        let mut winning = None;
        let mut losing = None;
        for s in starts.first()..starts.first() + MOST_STARTS {
            // If the starts are pairs, only those with K = S are tried.
            let Some(start) = starts.position(s, s)? else { continue };
            if rules.is_over(&start)? {
                continue;
            }
            for step in first_steps(rules, &start)? {
                if rules.is_over(&step.to)? && !has_answer_as_pile(rules, &step.to, answers) {
                    let ending = if rules.last_mover_wins(&step.to)? { &mut winning } else { &mut losing };
                    ending.get_or_insert_with(|| position_text(rules, &step.to));
                }
            }
            if winning.is_some() && losing.is_some() {
                break;
            }
        }
        Ok(winning.zip(losing).map(|(winning, losing)| Self { winning, losing }))
    }
}
