//! One start that fits a question, and the play that shows it.

use serde::Serialize;

use super::group::{Analyst, Group};
use super::turn::{Consequence, Turn, slowest};
use crate::Result;
use crate::question::{Condition, Player, plies_for};
use crate::rules::Position;
use crate::solver::Outcome;
use crate::solver::bounded::{Goal, Line};
use crate::wording::position_text;

/// A sentence lists at most this many positions.
pub const MOST_LISTED: usize = 9;

/// A start that a solution goes through, with whichever plays show that it fits the question.
#[derive(Serialize)]
pub struct Case {
    /// `None` unless the start has two unknowns.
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
    /// `None` if a single play shows that the start fits, or if neither player is known to win.
    pub proof: Option<Proof>,
}

/// Why a start is won: the winner's first move, if he is Petya, and his answer to each of the loser's.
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

/// A class of the loser's moves ("replies") that the winner answers in the same way.
#[derive(Serialize)]
pub struct Replies {
    /// The first of these moves, and the answer to it.
    reply: Turn,
    answer: Option<Turn>,
    /// Where each reply leads, and where each answer does.
    positions: Vec<String>,
    answers: Vec<String>,
    /// What is barred to the winner after each reply, and to the loser after each answer.
    bars: Vec<[Vec<String>; 2]>,
    /// How many replies are left out of `positions`.
    unlisted: usize,
    /// The class before this one leads into the same group, so this one continues its sentence.
    continues: bool,
}

/// The bad moves that a condition speaks of, each with the move that follows or precedes it.
#[derive(Default)]
struct Blunders {
    mistake: Option<[Turn; 2]>,
    trap: Option<[Turn; 2]>,
}

impl Blunders {
    fn find(analyst: &Analyst, atoms: &[&Condition], start: &Position) -> Result<Self> {
        let exact = &analyst.engine.exact;
        // The plies of a win in so many moves by whoever is to move, as Petya is at a start.
        let mover_plies = |moves| plies_for(analyst.rules().counting, Player::Petya, moves).unwrap_or(0);
        let wants_mistake = atoms.contains(&&Condition::Mistake);
        let wants_trap = atoms.contains(&&Condition::Trap);
        let mut blunders = Self::default();
        for turn in analyst.turns(start)?.into_iter().filter(|turn| turn.effect == Consequence::GoesOn) {
            let to = turn.step.to;
            if wants_mistake && blunders.mistake.is_none() && exact.holds(&to, Goal::Wins(mover_plies(1)))? {
                blunders.mistake = analyst.winning_turn(&to)?.map(|answer| [turn.clone(), answer]);
            }
            // Petya wins within two moves, and the first of them is already made.
            if wants_trap && blunders.trap.is_none() && exact.holds(&to, Goal::Loses(mover_plies(2) - 1))? {
                let losing_reply = analyst.turns(&to)?.into_iter().find(|reply| reply.effect == Consequence::Loses);
                blunders.trap = losing_reply.map(|reply| [turn, reply]);
            }
        }
        Ok(blunders)
    }
}

/// The first `line` condition among the atoms that holds at the start.
fn playable_line(analyst: &Analyst, atoms: &[&Condition], start: &Position) -> Result<Option<Line>> {
    for atom in atoms {
        if let Condition::Line(line) = atom
            && analyst.engine.exact.holds(start, Goal::Line(*line))?
        {
            return Ok(Some(*line));
        }
    }
    Ok(None)
}

impl Case {
    /// `k` and `s` are the unknowns that give this `start`. They are only recorded, and take no part in the play.
    pub fn of(analyst: &Analyst, when: &Condition, start: &Position, k: Option<i64>, s: i64) -> Result<Self> {
        let atoms = when.atoms();
        let Blunders { mistake, trap } = Blunders::find(analyst, &atoms, start)?;
        let outcome = analyst.outcome(start)?;
        let line = playable_line(analyst, &atoms, start)?;
        let play = match line {
            Some(line) => analyst.play(start, line)?,
            None => Vec::new(),
        };
        let asks_only_for_play = atoms.iter().all(|atom| matches!(atom, Condition::Mistake | Condition::Line(_)));
        let is_shown_by_play = asks_only_for_play && (mistake.is_some() || line.is_some());
        let proof = match (outcome, &trap) {
            _ if is_shown_by_play => None,
            // Petya opens with the move that sets the trap, though another may win sooner.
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

impl Proof {
    /// `opening` is Petya's winning first move; without one, Vanya is the winner.
    fn of(analyst: &Analyst, start: &Position, opening: Option<Turn>) -> Result<Option<Self>> {
        let (winner, outcome) = match &opening {
            Some(turn) => (Player::Petya, turn.outcome.map(Outcome::before)),
            None => (Player::Vanya, analyst.outcome(start)?),
        };
        let replies = match &opening {
            Some(turn) if turn.effect != Consequence::GoesOn => Vec::new(),
            Some(turn) => analyst.replies(&turn.step.to)?,
            None => analyst.replies(start)?,
        };
        let slowest = slowest(replies.iter().filter(|reply| reply.effect == Consequence::GoesOn)).cloned();
        let classes = Replies::classes(replies);
        let has_one_group = classes.iter().skip(1).all(|class| class.continues);
        let moves = outcome.and_then(|outcome| analyst.winners_moves(outcome));
        let is_fastest = moves == analyst.outcome(start)?.and_then(|best| analyst.winners_moves(best));
        Ok(moves.map(|moves| Self { winner, moves, is_fastest, opening, replies: classes, has_one_group, slowest }))
    }
}

impl Replies {
    /// Sorts the replies, each with its answer as `next`, into classes, in the order of their groups.
    fn classes(replies: Vec<Turn>) -> Vec<Self> {
        let mut classes: Vec<Self> = Vec::new();
        for mut reply in replies {
            let answer = reply.next.pop();
            match classes.iter_mut().find(|class| class.is_like(&reply, answer.as_ref())) {
                Some(class) => class.add(reply, answer),
                None => classes.push(Self::new(reply, answer)),
            }
        }
        classes.sort_by_key(|class| class.reply.group.rank());
        for index in 1..classes.len() {
            classes[index].continues = classes[index - 1].reply.group == classes[index].reply.group;
        }
        classes
    }

    fn new(reply: Turn, answer: Option<Turn>) -> Self {
        let mut class = Self {
            reply: reply.clone(),
            answer: answer.clone(),
            positions: Vec::new(),
            answers: Vec::new(),
            bars: Vec::new(),
            unlisted: 0,
            continues: false,
        };
        class.add(reply, answer);
        class
    }

    /// Whether the reply leads into the class's group, and its answer does what the class's answer does.
    fn is_like(&self, reply: &Turn, answer: Option<&Turn>) -> bool {
        let result = |turn: &Turn| (turn.effect, turn.group);
        self.reply.group == reply.group && self.answer.as_ref().map(result) == answer.map(result)
    }

    fn add(&mut self, reply: Turn, answer: Option<Turn>) {
        if self.positions.len() == MOST_LISTED {
            self.unlisted += 1;
            return;
        }
        self.positions.push(reply.to);
        match answer {
            Some(answer) => {
                self.bars.push([reply.barred, answer.barred]);
                self.answers.push(answer.to);
            }
            None => self.bars.push([reply.barred, Vec::new()]),
        }
    }
}
