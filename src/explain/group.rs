//! The groups В1, П1, В2, П2, … that tutors sort positions into.
//!
//! В is a win and П a loss, for the player to move. The number counts the moves of the winner.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::question::{Ask, Condition, Engine, Player, Problem, plies_for, winners_moves};
use crate::rules::{Position, Rules};
use crate::solver::Outcome;

/// Groups are told apart up to at least this many moves of the winner, as the exam's questions need.
const USUAL_DEPTH: u32 = 2;
/// This takes the place of [`USUAL_DEPTH`] if some question is about a win of any length.
const DEPTH_FOR_LONG_WINS: u32 = 3;
/// For a question about a game's length, groups go as deep as its answer, if that is at most this many moves.
const LONGEST_SHOWN: u32 = 14;

/// The positions that have one outcome for the player to move, such as В2, a win in two moves.
///
/// `moves` counts the winner's moves. It is `None` if they are more than [`Analyst::depth`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Group {
    Win {
        moves: Option<u32>,
    },
    Loss {
        moves: Option<u32>,
    },
    Draw,
    /// Not decided within the depth that the questions need.
    Later,
    /// The game has already ended in this position, so nobody is to move.
    Over,
}

impl Group {
    /// The group that a condition asks for, if it asks for just that.
    /// Petya is to move at a start, so a win of Vanya's is a loss for the player to move.
    pub(super) fn asked_by(when: &Condition) -> Option<Self> {
        match *when {
            Condition::WinsIn(Player::Petya, moves) => Some(Group::Win { moves: Some(moves) }),
            Condition::WinsIn(Player::Vanya, moves) => Some(Group::Loss { moves: Some(moves) }),
            _ => None,
        }
    }

    /// The order in which the groups are found: П0, В1, П1, В2, …
    pub fn rank(self) -> u64 {
        let depth = |moves: Option<u32>| 2 * u64::from(moves.unwrap_or(u32::MAX));
        match self {
            Group::Win { moves } => depth(moves),
            Group::Loss { moves } => depth(moves) + 1,
            Group::Draw => u64::MAX - 2,
            Group::Later => u64::MAX - 1,
            Group::Over => u64::MAX,
        }
    }
}

/// A solution's view of the solver. It sorts positions into groups, and looks only as deep as the questions do.
pub struct Analyst<'a> {
    pub engine: &'a Engine<'a>,
    /// Groups are told apart up to this many moves of the winner.
    pub depth: u32,
    /// Positions that take longer than `depth` are solved too, as wins and losses with no count of moves.
    pub unlimited: bool,
}

impl<'a> Analyst<'a> {
    pub fn new(problem: &Problem, engine: &'a Engine<'a>) -> Self {
        let unlimited = problem.questions.iter().any(|question| question.when.is_unlimited());
        let mut depth = if unlimited { DEPTH_FOR_LONG_WINS } else { USUAL_DEPTH };
        for question in &problem.questions {
            for atom in question.when.atoms() {
                if let Condition::WinsIn(_, moves) = atom {
                    depth = depth.max(*moves);
                }
            }
            // A pupil can check a game's length only against groups that go that deep.
            // The picture of one pile has room for so many groups, and that of several piles doesn't.
            if question.ask == Ask::Length && problem.rules.piles == 1 {
                let lengths = question.key().iter().filter_map(|moves| u32::try_from(*moves).ok());
                depth = lengths.filter(|moves| *moves <= LONGEST_SHOWN).fold(depth, u32::max);
            }
        }
        Self { engine, depth, unlimited }
    }

    pub fn rules(&self) -> &'a Rules {
        self.engine.rules
    }

    /// The depth in plies. Vanya moves second, so the plies of his `depth` moves cover Petya's too.
    pub fn plies(&self) -> u32 {
        plies_for(self.rules().counting, Player::Vanya, self.depth.into()).unwrap_or(0)
    }

    /// The outcome for the player to move. `None` if it lies deeper than the questions look, or than the solver can go.
    pub fn outcome(&self, position: &Position) -> Result<Option<Outcome>> {
        match self.engine.exact.outcome_within(position, self.plies())? {
            None if self.unlimited => match self.engine.exact.outcome(position) {
                Err(error) if error.is_beyond_solver() => Ok(None),
                outcome => outcome.map(Some),
            },
            outcome => Ok(outcome),
        }
    }

    /// How many moves the winner is counted to make. `None` for a draw.
    pub fn winners_moves(&self, outcome: Outcome) -> Option<u32> {
        winners_moves(self.rules().counting, outcome)
    }

    pub fn group_of(&self, outcome: Option<Outcome>) -> Group {
        let moves = outcome.and_then(|outcome| self.winners_moves(outcome)).filter(|moves| *moves <= self.depth);
        match outcome {
            Some(Outcome::Win { .. }) => Group::Win { moves },
            Some(Outcome::Loss { .. }) => Group::Loss { moves },
            Some(Outcome::Draw) => Group::Draw,
            None => Group::Later,
        }
    }

    /// Each group with the condition that picks its starts, in the order in which they are found.
    pub fn conditions(&self) -> Vec<(Group, Condition)> {
        let mut conditions = vec![(Group::Loss { moves: Some(0) }, Condition::WinsIn(Player::Vanya, 0))];
        for moves in 1..=self.depth {
            conditions.push((Group::Win { moves: Some(moves) }, Condition::WinsIn(Player::Petya, moves)));
            conditions.push((Group::Loss { moves: Some(moves) }, Condition::WinsIn(Player::Vanya, moves)));
        }
        conditions
    }

    /// The [`conditions`](Self::conditions) of the groups that a solution always introduces to the pupil.
    /// The first, П0, a loss in which the winner makes no move, is among them only with `counting: made`.
    pub(super) fn introduced_groups(&self) -> Vec<(Group, Condition)> {
        let mut conditions = self.conditions();
        if !self.rules().counts_made_moves() {
            conditions.remove(0);
        }
        conditions
    }

    /// The groups that the legend explains: all up to the questions' depth, and any other that is `shown`.
    pub fn legend(&self, shown: impl Iterator<Item = Group>) -> Vec<Group> {
        let mut groups: Vec<Group> = self.introduced_groups().into_iter().map(|(group, _)| group).collect();
        if self.unlimited {
            groups.extend([Group::Win { moves: None }, Group::Loss { moves: None }]);
        }
        groups.extend(shown.filter(|group| *group != Group::Over));
        groups.sort_by_key(|group| group.rank());
        groups.dedup();
        groups
    }
}
