//! One start that fits a question, and the play that shows it.

use serde::Serialize;

use super::{Analyst, Consequence, Group, Turn};
use crate::Result;
use crate::question::{Condition, Player, plies_for};
use crate::rules::Position;
use crate::solver::Outcome;
use crate::solver::bounded::{Goal, Line};
use crate::wording::position_text;

pub const MOST_LISTED: usize = 9;

#[derive(Serialize)]
pub struct Case {
    pub k: Option<i64>,
    pub s: i64,
    start: String,
    group: Group,
    /// Petya's bad move and Vanya's answer.
    mistake: Option<[Turn; 2]>,
    /// Petya's move and Vanya's losing reply.
    trap: Option<[Turn; 2]>,
    /// One play of the kind that a `line` describes.
    play: Vec<Turn>,
    #[serde(skip)]
    pub line: Option<Line>,
    pub proof: Option<Proof>,
}

#[derive(Serialize)]
pub struct Proof {
    winner: Player,
    /// The moves that the winner needs.
    moves: u32,
    /// No other first move wins sooner.
    is_fastest: bool,
    pub opening: Option<Turn>,
    pub replies: Vec<Replies>,
    /// All the replies lead into one group.
    has_one_group: bool,
    /// The loser's move that holds out longest, which shows that fewer moves won't do.
    slowest: Option<Turn>,
}

/// The loser's moves that are met in the same way.
#[derive(Serialize)]
pub struct Replies {
    /// One of them, and the answer to it.
    reply: Turn,
    answer: Option<Turn>,
    positions: Vec<String>,
    answers: Vec<String>,
    /// What is barred to the winner after each reply, and to the loser after each answer.
    bars: Vec<[Vec<String>; 2]>,

    unlisted: usize,
    /// The class before it leads into the same group.
    continues: bool,
}

impl Case {
    pub fn of(analyst: &Analyst, when: &Condition, start: &Position, k: Option<i64>, s: i64) -> Result<Self> {
        let (atoms, exact) = (when.atoms(), &analyst.engine.exact);
        let plies = |moves| plies_for(analyst.rules().counting, Player::Petya, moves).unwrap_or(0);
        let (mut mistake, mut trap) = (None, None);
        for turn in analyst.turns(start)?.into_iter().filter(|turn| turn.effect == Consequence::GoesOn) {
            let to = turn.step.to;
            if mistake.is_none() && atoms.contains(&&Condition::Mistake) && exact.holds(&to, Goal::Wins(plies(1)))? {
                mistake = analyst.winning_turn(&to)?.map(|answer| [turn.clone(), answer]);
            }
            if trap.is_none() && atoms.contains(&&Condition::Trap) && exact.holds(&to, Goal::Loses(plies(2) - 1))? {
                trap = analyst
                    .turns(&to)?
                    .into_iter()
                    .find(|reply| reply.effect == Consequence::Loses)
                    .map(|reply| [turn, reply]);
            }
        }
        let outcome = analyst.outcome(start)?;
        let (mut line, mut play) = (None, Vec::new());
        for own in atoms.iter().filter_map(|atom| if let Condition::Line(line) = atom { Some(*line) } else { None }) {
            if line.is_none() && exact.holds(start, Goal::Line(own))? {
                (line, play) = (Some(own), analyst.play(start, own)?);
            }
        }
        let needs_proof = atoms.iter().any(|atom| !matches!(atom, Condition::Mistake | Condition::Line(_)))
            || (mistake.is_none() && line.is_none());
        let proof = match (outcome, &trap) {
            _ if !needs_proof => None,
            (Some(Outcome::Win { .. }), Some([opening, _])) if *when == Condition::Trap => {
                Proof::of(analyst, start, Some(opening.clone()))?
            }
            (Some(Outcome::Win { .. }), _) => Proof::of(analyst, start, analyst.winning_turn(start)?)?,
            (Some(Outcome::Loss { .. }), _) => Proof::of(analyst, start, None)?,
            _ => None,
        };
        Ok(Self {
            k,
            s,
            start: position_text(analyst.rules(), start),
            group: analyst.group_of(outcome),
            mistake,
            trap,
            play,
            line,
            proof,
        })
    }
}

impl Analyst<'_> {
    /// One play that follows the line, from a start where it holds.
    pub fn play(&self, start: &Position, line: Line) -> Result<Vec<Turn>> {
        let mut play = Vec::<Turn>::new();
        for rest in std::iter::successors(Some(line), |line| line.rest()) {
            let from = play.last().map_or(*start, |turn| turn.step.to);
            play.extend(self.moves_in_line(&from, rest)?.into_iter().next());
        }
        Ok(play)
    }
}

impl Proof {
    fn of(analyst: &Analyst, start: &Position, opening: Option<Turn>) -> Result<Option<Self>> {
        let (winner, outcome, replies) = match &opening {
            Some(turn) if turn.effect != Consequence::GoesOn => {
                (Player::Petya, turn.outcome.map(Outcome::before), Vec::new())
            }
            Some(turn) => (Player::Petya, turn.outcome.map(Outcome::before), analyst.replies(&turn.step.to)?),
            None => (Player::Vanya, analyst.outcome(start)?, analyst.replies(start)?),
        };
        let going = replies.iter().filter(|reply| reply.effect == Consequence::GoesOn);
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
                classes.push(Replies {
                    reply: reply.clone(),
                    answer: answer.clone(),
                    positions,
                    answers,
                    bars: Vec::new(),
                    unlisted: 0,
                    continues: false,
                });
                classes.len() - 1
            });
            let class = &mut classes[place];
            if class.positions.len() == MOST_LISTED {
                class.unlisted += 1;
            } else {
                class.bars.push([reply.barred, answer.as_ref().map(|turn| turn.barred.clone()).unwrap_or_default()]);
                class.positions.push(reply.to);
                class.answers.extend(answer.map(|turn| turn.to));
            }
        }
        classes.sort_by_key(|class| class.reply.group.rank());
        for index in 1..classes.len() {
            classes[index].continues = classes[index - 1].reply.group == classes[index].reply.group;
        }
        let has_one_group = classes.iter().skip(1).all(|class| class.continues);
        let moves = outcome.and_then(|outcome| analyst.moves(outcome));
        let is_fastest = moves == analyst.outcome(start)?.and_then(|best| analyst.moves(best));
        Ok(moves.map(|moves| Self { winner, moves, is_fastest, opening, replies: classes, has_one_group, slowest }))
    }
}
