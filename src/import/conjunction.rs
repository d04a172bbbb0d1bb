//! Claims that hold together, and the atoms of the problem format's `when` that say them.
//!
//! An atom is one term of a `when`. `petya_2` says that Петя can force a win within two of his moves and not within
//! one, and `petya_any` that he can force one at all. `docs/format.md` lists them under "Questions".

use super::grammar::Node;
use super::obstacle::{Obstacle, OrObstacle};
use crate::rules::Player;

/// A win that a player can force, with the earliest and the latest of their moves that it may take.
#[derive(Clone, Copy, PartialEq)]
pub struct SureWin {
    pub player: Player,
    pub earliest: i64,
    pub latest: Option<i64>,
}

/// The claims of one question, sorted by what they say, since several clauses often make one atom.
#[derive(Default)]
pub struct Conjunction {
    /// The winner's moves are counted as they are made, so Ваня may win with none.
    counts_moves_made: bool,
    pub sure_win: Option<SureWin>,
    /// For each player, the number of moves within which they can't force a win, if the text gives one.
    pub none_within: [Option<i64>; 2],
    /// For each player, whether they can't force a win at all.
    pub none_at_all: [bool; 2],
    /// The atoms about single plays, such as `mistake` and `line(some, some)`.
    pub plays: Vec<String>,
}

impl Conjunction {
    pub fn new(counts_moves_made: bool) -> Self {
        Self { counts_moves_made, ..Self::default() }
    }

    /// The fewest moves that a player's win can take.
    pub fn soonest(&self, player: Player) -> i64 {
        if self.counts_moves_made && player == Player::Vanya { 0 } else { 1 }
    }

    /// Adds a sure win, or narrows the moves of the one that is known. Fails at `node` if the other player has one.
    pub fn add_sure_win(&mut self, mut win: SureWin, node: &Node) -> OrObstacle<()> {
        if let Some(known) = self.sure_win {
            if known.player != win.player {
                return Err(Obstacle::conflict(node));
            }
            win.earliest = win.earliest.max(known.earliest);
            win.latest = match (win.latest, known.latest) {
                (Some(latest), Some(known_latest)) => Some(latest.min(known_latest)),
                _ => win.latest.or(known.latest),
            };
        }
        self.sure_win = Some(win);
        Ok(())
    }

    /// `None` if the claims contradict each other, or say nothing.
    pub fn atoms(&self) -> Option<Vec<String>> {
        let atoms = match self.sure_win {
            // That one player wins already says that the other doesn't, so no denial is written.
            Some(win) => [self.atoms_of_win(win)?, self.plays.clone()].concat(),
            None => [self.plays.clone(), self.atoms_of_denials()].concat(),
        };
        if atoms.is_empty() { None } else { Some(atoms) }
    }

    /// `None` if every move that the win may take is denied.
    fn atoms_of_win(&self, win: SureWin) -> Option<Vec<String>> {
        let player = win.player;
        let first_not_denied = self.none_within[player as usize].map_or(0, |denied| denied + 1);
        let earliest = win.earliest.max(first_not_denied);
        if self.none_at_all[player as usize] || win.latest.is_some_and(|latest| latest < earliest) {
            return None;
        }
        let mut atoms = Vec::new();
        match win.latest {
            None => {
                atoms.push(format!("{player}_any"));
                for moves in self.soonest(player)..earliest {
                    atoms.push(format!("not {player}_{moves}"));
                }
            }
            Some(latest) if latest == earliest => atoms.push(format!("{player}_{latest}")),
            Some(latest) => {
                let each: Vec<String> = (earliest..=latest).map(|moves| format!("{player}_{moves}")).collect();
                atoms.push(format!("({})", each.join(" or ")));
            }
        }
        Some(atoms)
    }

    fn atoms_of_denials(&self) -> Vec<String> {
        let mut atoms = Vec::new();
        for player in Player::BOTH {
            if let Some(last) = self.none_within[player as usize] {
                for moves in self.soonest(player)..=last {
                    atoms.push(format!("not {player}_{moves}"));
                }
            }
            if self.none_at_all[player as usize] {
                atoms.push(format!("not {player}_any"));
            }
        }
        atoms
    }
}
