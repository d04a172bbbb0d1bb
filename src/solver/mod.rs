//! An exact solver for any two-player game of perfect information in which the players alternate.
//!
//! Describe the game with [`Game`] and call [`solve`]. Cycles are allowed: where neither player
//! can force a win, the position is a draw.
//!
//! # Example
//!
//! Two players build a word, a letter each in turn. The letters must stay the beginning of a word
//! in the list, and whoever completes a word loses.
//!
//! ```
//! use kamni::solver::{Game, Outcome, Status, solve};
//!
//! struct Ghost(&'static [&'static str]);
//!
//! impl Game for Ghost {
//!     type Position = &'static str;
//!
//!     fn moves(&self, letters: &&'static str, next: &mut Vec<&'static str>) -> kamni::Result<()> {
//!         let words = self.0.iter().filter(|word| word.starts_with(letters));
//!         next.extend(words.map(|word| &word[..letters.len() + 1]));
//!         Ok(())
//!     }
//!
//!     fn status(&self, letters: &&'static str) -> kamni::Result<Status> {
//!         Ok(if self.0.contains(letters) { Status::Won } else { Status::Going })
//!     }
//! }
//!
//! let solution = solve(&Ghost(&["cat", "calf", "dove"]), [""])?;
//! // After "c" the opponent must add "a". The first player adds "l", and the opponent has to complete "calf".
//! assert_eq!(solution.outcome(&"c"), Some(Outcome::Loss { plies: 3 }));
//! assert_eq!(solution.outcome(&""), Some(Outcome::Win { plies: 4 }));
//! assert_eq!(solution.outcome(&"").and_then(Outcome::tier), Some(5));
//! # Ok::<(), kamni::Error>(())
//! ```

pub(crate) mod bounded;
mod graph;
pub(crate) mod sweep;

use std::hash::Hash;

pub use graph::{Solution, solve};

use crate::Result;

/// The rules of a game. Only [`moves`](Game::moves) is required.
pub trait Game {
    /// Everything that decides how play may go on, seen by the player to move.
    type Position: Clone + Eq + Hash;

    /// Adds to `next` each position that one move leads to. A player with no move loses.
    ///
    /// # Errors
    ///
    /// An error stops the solver, which passes it on.
    fn moves(&self, position: &Self::Position, next: &mut Vec<Self::Position>) -> Result<()>;

    /// Whether the game is over here. By default it goes on while there is a move.
    ///
    /// # Errors
    ///
    /// An error stops the solver, which passes it on.
    fn status(&self, _position: &Self::Position) -> Result<Status> {
        Ok(Status::Going)
    }

    /// Says `true` only where the player to move surely has a way never to lose. In a game with
    /// infinitely many positions this lets the solver stop exploring and prove a draw.
    fn cannot_lose(&self, _position: &Self::Position) -> bool {
        false
    }
}

/// The state of a game, for the player to move. The sets G, L and W are those of `docs/format.md`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// Play goes on: the set G.
    Going,
    /// The player to move has lost: the set L.
    Lost,
    /// The player to move has won: the set W.
    Won,
}

/// The result of best play, for the player to move. The winner hurries and the loser delays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The player to move can force a win.
    Win {
        /// The moves of both players until the game is over.
        plies: u32,
    },
    /// The opponent can force a win.
    Loss {
        /// The moves of both players until the game is over.
        plies: u32,
    },
    /// Neither player can force a win.
    Draw,
}

impl Outcome {
    /// The n of the tier Rn: odd for a win, even for a loss, 0 if the game is over, and `None`
    /// for a draw. R1 is a win with the first move, R2 a loss to the opponent's first, R3 a win
    /// with the second, and so on.
    ///
    /// ```
    /// use kamni::solver::Outcome;
    /// assert_eq!(Outcome::Win { plies: 3 }.tier(), Some(3));
    /// // Every move ends the game and loses.
    /// assert_eq!(Outcome::Loss { plies: 1 }.tier(), Some(2));
    /// ```
    pub fn tier(self) -> Option<u32> {
        match self {
            Outcome::Win { plies: 0 } => Some(0),
            // A win is rounded up to an odd number, and a loss to an even one.
            Outcome::Win { plies } => Some(plies | 1),
            Outcome::Loss { plies } => Some(plies + plies % 2),
            Outcome::Draw => None,
        }
    }

    /// The outcome for the player whose move led here.
    pub(crate) fn before(self) -> Outcome {
        match self {
            Outcome::Win { plies } => Outcome::Loss { plies: plies + 1 },
            Outcome::Loss { plies } => Outcome::Win { plies: plies + 1 },
            Outcome::Draw => Outcome::Draw,
        }
    }

    /// A number to compare outcomes by. Greater is better for the player to move.
    pub(crate) fn merit(self) -> i64 {
        match self {
            Outcome::Win { plies } => i64::MAX - i64::from(plies),
            Outcome::Loss { plies } => i64::MIN + i64::from(plies),
            Outcome::Draw => 0,
        }
    }

    pub(crate) fn plies(self) -> Option<u32> {
        match self {
            Outcome::Win { plies } | Outcome::Loss { plies } => Some(plies),
            Outcome::Draw => None,
        }
    }
}

impl Status {
    pub(crate) fn outcome(self) -> Option<Outcome> {
        match self {
            Status::Going => None,
            Status::Lost => Some(Outcome::Loss { plies: 0 }),
            Status::Won => Some(Outcome::Win { plies: 0 }),
        }
    }
}
