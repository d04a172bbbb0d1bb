//! The second half of the statement's example: a restriction at work.

use serde::Serialize;

use super::position_text;
use crate::Result;
use crate::question::Solved;
use crate::rules::{Position, Rules, Step};

/// How far along the range the endings are looked for.
const MOST_STARTS: i64 = 3_000;
const MOST_MOVES: usize = 14;

/// After the moves of `line`, the player to move can't get the positions in `barred`.
#[derive(Debug, Serialize)]
pub struct Barring {
    line: Vec<Played>,
    barred: Vec<Played>,
}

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
    let (allowed, mut barred) =
        (rules.steps(position)?, rules.steps(&Position { memory: position.memory.unbarred(), ..*position })?);
    barred.retain(|step| allowed.iter().all(|other| other.to.piles != step.to.piles));
    Ok(barred)
}

fn shows(rules: &Rules, position: &Position, answers: &[i64]) -> bool {
    position.piles[..rules.piles].iter().any(|size| answers.contains(size))
}

impl Barring {
    /// The shortest line that bars a move; of those, one that shows no answer.
    pub fn find(rules: &Rules, from: &Position, answers: &[i64]) -> Result<Option<Self>> {
        let played =
            |step: &Step| Played { to: position_text(rules, &step.to), is_pass: rules.moves[step.entry].is_pass() };
        let mut lines = Vec::from_iter(rules.steps(from)?.into_iter().take(MOST_MOVES).map(|step| vec![step]));
        for index in 0..if rules.has_memory() { lines.len() } else { 0 } {
            let first = lines[index][0];
            if !rules.is_over(&first.to)? {
                lines.extend(rules.steps(&first.to)?.into_iter().take(MOST_MOVES).map(|second| vec![first, second]));
            }
        }
        let mut found = Vec::new();
        for line in lines {
            let barred = barred_steps(rules, &line[line.len() - 1].to)?;
            found.extend((1..=MOST_MOVES).contains(&barred.len()).then_some((line, barred)));
        }
        let best = found.into_iter().min_by_key(|(line, barred)| {
            (line.len(), line.iter().chain(barred).any(|step| shows(rules, &step.to, answers)))
        });
        Ok(best.map(|(line, barred)| Self {
            line: line.iter().map(played).collect(),
            barred: barred.iter().map(played).collect(),
        }))
    }
}

impl Endings {
    pub fn find(problem: &Solved, answers: &[i64]) -> Result<Option<Self>> {
        let (rules, starts) = (&problem.rules, problem.starts_of(&problem.questions[0]));
        let (mut winning, mut losing) = (None, None);
        let count = if !rules.has_unknown
            && rules.win.as_ref().is_some_and(|win| win.when != crate::rules::Expr::Bool(false))
        {
            MOST_STARTS
        } else {
            0
        };
        for s in starts.first()..starts.first() + count {
            let Some(start) = starts.position(s, s)? else { continue };
            for step in if rules.is_over(&start)? { Vec::new() } else { rules.steps(&start)? }.iter().take(MOST_MOVES) {
                if rules.is_over(&step.to)? && !shows(rules, &step.to, answers) {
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
