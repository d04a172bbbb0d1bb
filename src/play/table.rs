//! Outcomes packed four bytes to a position.

use rustc_hash::FxHashMap;

use crate::rules::Position;
use crate::solver::Outcome;
use crate::solver::sweep::Store;
use crate::{Error, Result, limits};

const TILE: usize = 64;

/// Neighbouring sizes of the last pile share a tile, so the table needs no bounding box.
pub struct Table {
    last_pile: usize,
    tiles: FxHashMap<Position, Box<[u32; TILE]>>,
}

impl Table {
    pub fn new(piles: usize) -> Self {
        Self { last_pile: piles - 1, tiles: FxHashMap::default() }
    }

    fn locate(&self, position: &Position) -> (Position, usize) {
        let (mut corner, slot) = (*position, position.piles[self.last_pile] as usize % TILE);
        corner.piles[self.last_pile] -= slot as i64;
        (corner, slot)
    }
}

impl Store<Position> for Table {
    fn get(&self, position: &Position) -> Option<Outcome> {
        let (corner, slot) = self.locate(position);
        let code = self.tiles.get(&corner)?[slot].checked_sub(1)?;
        Some(if code % 2 == 1 { Outcome::Win { plies: code / 2 } } else { Outcome::Loss { plies: code / 2 } })
    }

    fn set(&mut self, position: &Position, outcome: Outcome) -> Result<()> {
        if self.tiles.len() * TILE > limits::TABLE_POSITIONS {
            return Err(Error::undecided(format!(
                "the game is over the limit of {} positions",
                limits::TABLE_POSITIONS
            )));
        }
        let (corner, slot) = self.locate(position);
        self.tiles.entry(corner).or_insert_with(|| Box::new([0; TILE]))[slot] = match outcome {
            Outcome::Loss { plies } => plies * 2 + 1,
            Outcome::Win { plies } => plies * 2 + 2,
            Outcome::Draw => unreachable!("a game that ends has no draws"),
        };
        Ok(())
    }

    fn check_depth(&self, pending: usize) -> Result<()> {
        if pending > limits::PENDING_POSITIONS {
            let limit = limits::PENDING_POSITIONS;
            return Err(Error::undecided(format!("one line of play is over the limit of {limit} positions")));
        }
        Ok(())
    }
}
