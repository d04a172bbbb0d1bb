//! Outcomes packed four bytes to a position.

use rustc_hash::FxHashMap;

use crate::message::Message;
use crate::rules::{Memory, Position};
use crate::solver::Outcome;
use crate::solver::sweep::Store;
use crate::{Error, Result, limits};

/// A tile is an array of outcomes, for this many positions that differ only in the size of the last pile.
const TILE: usize = 64;
/// The tiles that a game at the limit fills, if its positions lie close together.
const MOST_TILES: usize = limits::TABLE_POSITIONS / TILE;

/// The outcomes of a game that is proved to end, each as a [code](encode).
/// Neighbouring sizes of the last pile share a tile, so the table needs no bounding box.
pub struct OutcomeTable {
    last_pile: usize,
    tiles: FxHashMap<Position, Box<[u32; TILE]>>,
    /// The codes of positions that get no tile. A sparse game may spend a whole tile on each position, so no more than
    /// `MOST_TILES` are made. The outer key is the position's memory and S, and the inner one its piles.
    loose: FxHashMap<(Memory, i64), FxHashMap<[i64; 3], u32>>,
    /// How many outcomes are stored.
    positions: usize,
}

impl OutcomeTable {
    pub fn new(piles: usize) -> Self {
        Self { last_pile: piles - 1, tiles: FxHashMap::default(), loose: FxHashMap::default(), positions: 0 }
    }

    /// The first position of the tile that holds `position`, and its slot there.
    fn locate(&self, position: &Position) -> (Position, usize) {
        let slot = position.piles[self.last_pile].rem_euclid(TILE as i64) as usize;
        let mut first_in_tile = *position;
        first_in_tile.piles[self.last_pile] -= slot as i64;
        (first_in_tile, slot)
    }
}

/// A loss has an odd code and a win an even one. The code 0 is left for a slot with no outcome yet.
#[inline]
fn encode(outcome: Outcome) -> u32 {
    match outcome {
        Outcome::Loss { plies } => plies * 2 + 1,
        Outcome::Win { plies } => plies * 2 + 2,
        Outcome::Draw => unreachable!("a game that ends has no draws"),
    }
}

#[inline]
fn decode(code: u32) -> Option<Outcome> {
    let plies = code.checked_sub(1)? / 2;
    Some(if code % 2 == 1 { Outcome::Loss { plies } } else { Outcome::Win { plies } })
}

impl Store<Position> for OutcomeTable {
    fn get(&self, position: &Position) -> Option<Outcome> {
        let (first_in_tile, slot) = self.locate(position);
        let code = match self.tiles.get(&first_in_tile) {
            Some(tile) => tile[slot],
            None => *self.loose.get(&(position.memory, position.unknown))?.get(&position.piles)?,
        };
        decode(code)
    }

    fn set(&mut self, position: &Position, outcome: Outcome) -> Result<()> {
        if self.positions == limits::TABLE_POSITIONS {
            return Err(Error::undecided(Message::TooManyPositions { limit: limits::TABLE_POSITIONS }));
        }
        self.positions += 1;
        let (first_in_tile, slot) = self.locate(position);
        let code = if self.tiles.len() < MOST_TILES || self.tiles.contains_key(&first_in_tile) {
            &mut self.tiles.entry(first_in_tile).or_insert_with(|| Box::new([0; TILE]))[slot]
        } else {
            self.loose.entry((position.memory, position.unknown)).or_default().entry(position.piles).or_default()
        };
        *code = encode(outcome);
        Ok(())
    }

    fn check_depth(&self, pending: usize) -> Result<()> {
        if pending > limits::PENDING_POSITIONS {
            return Err(Error::undecided(Message::LineTooLong { limit: limits::PENDING_POSITIONS }));
        }
        Ok(())
    }
}
