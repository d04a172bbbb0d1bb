//! Why the answer to one question is what it is.

use serde::Serialize;

use super::board::Values;
use super::inequality::Inequality;
use super::{Analyst, Board, Effect, Group, Strategy, Turn};
use crate::Result;
use crate::question::{Ask, Condition, Judge, Player, Problem, Question, Scan, plies_for};
use crate::rules::Position;
use crate::solver::Outcome;
use crate::solver::bounded::Goal;
use crate::wording::{position_text, step_label};

const MOST_CASES: usize = 3;
const MOST_LISTED: usize = 9;

#[derive(Serialize)]
pub struct Argument {
    task: u32,
    part: Option<usize>,
    ask: Ask,
    answer: Vec<i64>,
    /// The group that the question asks for, if it asks for just that.
    target: Option<Group>,
    is_mistake: bool,
    fitting: Values,
    /// No value fits but those in `fitting`.
    complete: bool,
    /// The first pairs (K, S) that fit, and how many do.
    pairs: Vec<[i64; 2]>,
    pair_count: usize,
    inequality: Option<Inequality>,
    cases: Vec<Case>,
    neighbour: Option<Neighbour>,
    pub strategy: Option<Strategy>,
}

/// One start that fits.
#[derive(Serialize)]
struct Case {
    k: Option<i64>,
    s: i64,
    start: String,
    group: Group,
    /// Petya's bad move and Vanya's answer.
    mistake: Option<[Turn; 2]>,
    /// Petya's move and Vanya's losing reply.
    trap: Option<[Turn; 2]>,
    proof: Option<Proof>,
}

#[derive(Serialize)]
struct Proof {
    winner: Player,
    /// The moves that the winner needs.
    moves: u32,
    /// No other first move wins sooner.
    is_fastest: bool,
    opening: Option<Turn>,
    replies: Vec<Replies>,
    /// The loser's move that holds out longest, which shows that fewer moves won't do.
    slowest: Option<Turn>,
}

/// The loser's moves that are met in the same way.
#[derive(Serialize)]
struct Replies {
    /// One of them, and the answer to it.
    reply: Turn,
    answer: Option<Turn>,
    positions: Vec<String>,
    answers: Vec<String>,
    unlisted: usize,
}

/// The value next to the answer, which doesn't fit.
#[derive(Serialize)]
struct Neighbour {
    s: i64,
    group: Group,
    /// Where Petya's moves lead.
    positions: Vec<String>,
    /// A move of Petya's that denies Vanya the win asked for.
    escape: Option<Turn>,
}

/// A move that ends the game and loses, to show what `win` means.
#[derive(Serialize)]
pub struct Pitfall {
    from: String,
    label: String,
    to: String,
}

impl Pitfall {
    pub fn find(scan: &Scan, board: &Board) -> Result<Option<Self>> {
        let rules = scan.engine.rules;
        for s in (board.shown.first..=board.shown.last).filter(|_| rules.win.is_some()) {
            let Some(from) = scan.starts.position(board.shown.first, s)? else { continue };
            for step in if rules.is_over(&from.piles)? { Vec::new() } else { rules.steps(&from)? } {
                if rules.is_over(&step.to.piles)? && !rules.last_mover_wins(&step.to.piles)? {
                    let label = step_label(rules, &from, &step);
                    return Ok(Some(Self {
                        from: position_text(rules, &from),
                        label,
                        to: position_text(rules, &step.to),
                    }));
                }
            }
        }
        Ok(None)
    }
}

impl Argument {
    pub fn of<'a>(problem: &'a Problem, index: usize, judge: &Judge<'a>, analyst: &Analyst) -> Result<Self> {
        let question = &problem.questions[index];
        let scan = judge.scan(problem.starts_of(question));
        let mut found = scan.shown(question)?;
        if !found.complete {
            found.values.truncate(question.ask.fewest().max(1));
        }
        let shown =
            if question.ask.names_values() { question.key() } else { &found.values[..found.values.len().min(1)] };
        let unknowns = |value: &i64| found.pairs.iter().copied().find(|[k, s]| k + s == *value).unwrap_or([0, *value]);
        let (mut cases, mut strategy) = (Vec::new(), None);
        for [k, s] in shown.iter().take(MOST_CASES).map(unknowns) {
            let Some(start) = scan.starts.position(k, s)? else { continue };
            let case = Case::of(analyst, &question.when, &start, (!found.pairs.is_empty()).then_some(k), s)?;
            if let Some(proof) = case.proof.as_ref().filter(|proof| strategy.is_none() && !proof.replies.is_empty()) {
                strategy = Some(Strategy::of(analyst, &start, proof.opening.clone())?);
            }
            cases.push(case);
        }
        let beside = neighbour_of(question).filter(|_| !scan.starts.is_pairs());
        Ok(Self {
            task: question.task,
            part: problem.part_of(index),
            ask: question.ask,
            answer: question.key().to_vec(),
            target: target(&question.when),
            is_mistake: question.when == Condition::Mistake,
            fitting: Values::of(&found.values),
            complete: found.complete,
            pairs: found.pairs.iter().take(2 * MOST_LISTED).copied().collect(),
            pair_count: found.pairs.len(),
            inequality: beside
                .map(|(s, other)| Inequality::find(analyst, scan.starts, &question.when, s, other))
                .transpose()?
                .flatten(),
            neighbour: beside.map(|(_, s)| Neighbour::of(analyst, &scan, &question.when, s)).transpose()?.flatten(),
            cases,
            strategy,
        })
    }

    /// The (K, S) of the starts that the argument goes through.
    pub fn unknowns(&self) -> impl Iterator<Item = [i64; 2]> {
        self.cases.iter().map(|case| [case.k.unwrap_or(0), case.s])
    }
}

fn target(when: &Condition) -> Option<Group> {
    match *when {
        Condition::WinsIn(Player::Petya, moves) => Some(Group::Win { moves: Some(moves) }),
        Condition::WinsIn(Player::Vanya, moves) => Some(Group::Loss { moves: Some(moves) }),
        _ => None,
    }
}

/// The answer, and the value just past it.
fn neighbour_of(question: &Question) -> Option<(i64, i64)> {
    let value = *question.key().first()?;
    match question.ask {
        Ask::Min | Ask::One => Some((value, value - 1)),
        Ask::Max => Some((value, value + 1)),
        _ => None,
    }
}

impl Case {
    fn of(analyst: &Analyst, when: &Condition, start: &Position, k: Option<i64>, s: i64) -> Result<Self> {
        let (atoms, exact) = (when.atoms(), &analyst.engine.exact);
        let plies = |moves| plies_for(analyst.rules().counting, Player::Petya, moves).unwrap_or(0);
        let (mut mistake, mut trap) = (None, None);
        for turn in analyst.turns(start)?.into_iter().filter(|turn| turn.effect == Effect::GoesOn) {
            let to = turn.step.to;
            if mistake.is_none() && atoms.contains(&&Condition::Mistake) && exact.holds(&to, Goal::Wins(plies(1)))? {
                mistake = analyst.winning_turn(&to)?.map(|answer| [turn.clone(), answer]);
            }
            if trap.is_none() && atoms.contains(&&Condition::Trap) && exact.holds(&to, Goal::Loses(plies(2) - 1))? {
                trap = analyst
                    .turns(&to)?
                    .into_iter()
                    .find(|reply| reply.effect == Effect::Loses)
                    .map(|reply| [turn, reply]);
            }
        }
        let outcome = analyst.outcome(start)?;
        let needs_proof = atoms.iter().any(|atom| **atom != Condition::Mistake);
        let trap_opening = trap.as_ref().map(|[opening, _]| opening.clone()).filter(|_| *when == Condition::Trap);
        let proof = match outcome.filter(|_| needs_proof) {
            Some(Outcome::Win { .. }) => match trap_opening {
                Some(opening) => Proof::of(analyst, start, Some(opening))?,
                None => Proof::of(analyst, start, analyst.winning_turn(start)?)?,
            },
            Some(Outcome::Loss { .. }) => Proof::of(analyst, start, None)?,
            _ => None,
        };
        Ok(Self {
            k,
            s,
            start: position_text(analyst.rules(), start),
            group: analyst.group_of(outcome),
            mistake,
            trap,
            proof,
        })
    }
}

impl Proof {
    fn of(analyst: &Analyst, start: &Position, opening: Option<Turn>) -> Result<Option<Self>> {
        let (winner, outcome, replies) = match &opening {
            Some(turn) if turn.effect != Effect::GoesOn => {
                (Player::Petya, turn.outcome.map(Outcome::before), Vec::new())
            }
            Some(turn) => (Player::Petya, turn.outcome.map(Outcome::before), analyst.replies(&turn.step.to)?),
            None => (Player::Vanya, analyst.outcome(start)?, analyst.replies(start)?),
        };
        let going = replies.iter().filter(|reply| reply.effect == Effect::GoesOn);
        let slowest = going.rev().max_by_key(|reply| reply.outcome.and_then(Outcome::plies)).cloned();
        let mut classes: Vec<Replies> = Vec::new();
        for mut reply in replies {
            let answer = reply.next.pop();
            let shape = |reply: &Turn, answer: &Option<Turn>| {
                (reply.group, answer.as_ref().map(|turn| (turn.effect, turn.group)))
            };
            let place = classes.iter().position(|class| shape(&class.reply, &class.answer) == shape(&reply, &answer));
            let place = place.unwrap_or_else(|| {
                let (positions, answers) = (Vec::new(), Vec::new());
                classes.push(Replies { reply: reply.clone(), answer: answer.clone(), positions, answers, unlisted: 0 });
                classes.len() - 1
            });
            let class = &mut classes[place];
            if class.positions.len() == MOST_LISTED {
                class.unlisted += 1;
            } else {
                class.positions.push(reply.to);
                class.answers.extend(answer.map(|turn| turn.to));
            }
        }
        classes.sort_by_key(|class| class.reply.group.rank());
        let moves = outcome.and_then(|outcome| analyst.moves(outcome));
        let is_fastest = moves == analyst.outcome(start)?.and_then(|best| analyst.moves(best));
        Ok(moves.map(|moves| Self { winner, moves, is_fastest, opening, replies: classes, slowest }))
    }
}

impl Neighbour {
    fn of(analyst: &Analyst, scan: &Scan, when: &Condition, s: i64) -> Result<Option<Self>> {
        let range = scan.starts.range;
        let in_range = s >= scan.starts.first() && range.and_then(|range| range.last).is_none_or(|last| s <= last);
        let Some(start) = scan.starts.position(0, s)?.filter(|_| in_range) else { return Ok(None) };
        if analyst.rules().is_over(&start.piles)? || (target(when).is_none() && *when != Condition::Mistake) {
            return Ok(None);
        }
        let turns = analyst.turns(&start)?;
        let escapes = |turn: &&Turn| match *when {
            Condition::WinsIn(Player::Vanya, most) => {
                turn.effect != Effect::Loses
                    && !matches!(turn.group, Group::Win { moves: Some(moves) } if moves <= most)
            }
            _ => false,
        };
        let best =
            turns.iter().filter(escapes).max_by_key(|turn| turn.outcome.map_or(0, |outcome| outcome.before().merit()));
        Ok(Some(Self {
            s,
            group: analyst.group_of(analyst.outcome(&start)?),
            escape: best.cloned(),
            positions: if turns.len() <= MOST_LISTED {
                turns.into_iter().map(|turn| turn.to).collect()
            } else {
                Vec::new()
            },
        }))
    }
}
