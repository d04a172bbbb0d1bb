//! All the starts solved at once, however many, for games in which S stays in one pile.
//!
//! The answer to a question is the set of that pile's sizes where it holds. Adding, multiplying,
//! dividing and squaring keep sizes in order, so they take a span of sizes to a span, and the sets stay a few
//! spans long. A set also shows where the values stop, so an open range needs no other proof.

mod cases;
mod ramp;
mod set;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::ops::{ControlFlow, Range};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use set::Set;

use crate::message::Message;
use crate::rules::{Expr, Move, NO_PILE_CHOSEN, Position, Rules, Var, env_of};
use crate::solver::bounded::{Arena, Ending, Logic, Query, search};
use crate::{Error, Result};
use cases::Cases;
use ramp::Ramp;
use set::{Pool, Stored};

const MOST_STRANDS: usize = 2_000;
/// The moves from one strand.
const MOST_MOVES: usize = 32;

/// All the positions that differ only in the free pile, which is the pile that S is in. If S is in the rules instead,
/// they differ only in S. A "size" in this module is the value that varies.
///
/// The start `[7, S]` is the strand (7, any size). A move on the second pile stays in it, and adding a stone to the
/// first leads to the strand (8, any size).
struct Strand {
    /// The position, with 0 for what is free.
    position: Position,
    /// The sizes at which the game is over.
    over: Stored,
    last_mover_won: Stored,
    /// The strand's part of [`Spans::moves`]. `None` until the moves are worked out.
    moves: Option<Range<usize>>,
    answers: SmallVec<[(Query, Stored); 4]>,
}

impl Strand {
    #[inline]
    fn answer(&self, query: Query) -> Option<Stored> {
        self.answers.iter().find(|(asked, _)| *asked == query).map(|(_, answer)| *answer)
    }
}

/// The strand that a move leads to, with how the move changes the size.
#[derive(Clone, Copy)]
pub struct Reached {
    strand: usize,
    /// The size after the move, in terms of the size before it.
    size: Ramp,
}

/// The arena whose nodes are strands, and whose truth values are sets of sizes.
pub struct Spans<'a> {
    rules: &'a Rules,
    /// The pile that S is in, or `None` if S is in the rules.
    free: Option<usize>,
    pool: Pool,
    strands: RefCell<Vec<Strand>>,
    /// The index of each strand, by its position.
    indices: RefCell<FxHashMap<Position, usize>>,
    /// Where each move leads, with the sizes where it is legal.
    moves: RefCell<Vec<(Reached, Stored)>>,
    start: Reached,
    live: Stored,
    /// The size of the pool at the last call of [`take_effort`](Self::take_effort).
    effort_told: Cell<usize>,
}

impl<'a> Spans<'a> {
    /// `None` unless S is in the rules alone, or in one pile that rises with it.
    pub fn new(rules: &'a Rules, start: &[Expr]) -> Option<Box<Self>> {
        let free = start.iter().position(|pile| pile.mentions(Var::S));
        let is_in_pile_or_rules_alone = free.is_some() != rules.has_unknown;
        let has_second_unknown = start.iter().any(|pile| pile.mentions(Var::K));
        if rules.on_plane || !is_in_pile_or_rules_alone || has_second_unknown {
            return None;
        }
        let mut spans = Box::new(Self {
            rules,
            free,
            pool: Pool::new(),
            strands: RefCell::default(),
            indices: RefCell::default(),
            moves: RefCell::default(),
            start: Reached { strand: 0, size: Ramp::SAME },
            live: Set::FALSE.stored,
            effort_told: Cell::new(0),
        });
        (spans.start, spans.live) = spans.begin(start)?;
        Some(spans)
    }

    /// The strand of the start, and the values of S that are [`live`](Self::live).
    fn begin(&self, start: &[Expr]) -> Option<(Reached, Stored)> {
        // The piles of a start mention only S here, so S may fill the places of the other variables.
        let cases = Cases { pool: &self.pool, env: [Ramp::SAME; _] };
        let mut piles = [Ramp::constant(0); 3];
        let mut existing = Set::ALL;
        for (pile, formula) in piles.iter_mut().zip(start) {
            cases.each_case(formula, Set::ALL, &mut |within, size| {
                // A pile must be the same ramp for every S.
                if within != Set::ALL {
                    return None;
                }
                *pile = size;
                Some(())
            })?;
            existing = existing & self.pool.non_negative(*pile)?;
        }
        let reached = self.find_or_add_strand(piles, Position::new([0; 3]))?;
        let over = (&self).ending(&reached, Set::ALL).ok()?.over;
        Some((reached, (existing & !over).stored))
    }

    /// The values of S where the start exists and the game is not over.
    pub fn live(&self) -> Set<'_> {
        self.pool.open(self.live)
    }

    /// The values of S where the query holds. The answer is right only for values that are [`live`](Self::live).
    ///
    /// Fails if play leads where spans can't follow. The attempt may have filled the pool, so make a new `Spans`
    /// after that.
    pub fn holding(&self, query: Query) -> Result<Set<'_>> {
        (&self).ask(&self.start, query, self.live())
    }

    /// The work since the last call, in the solver's steps.
    pub fn take_effort(&self) -> u64 {
        (self.pool.size() - self.effort_told.replace(self.pool.size())) as u64
    }

    fn cases(&self, position: &Position, chosen: usize) -> Cases<'_> {
        let unknown = if self.free.is_none() { Ramp::SAME } else { Ramp::constant(0) };
        Cases { pool: &self.pool, env: env_of(&self.piles(position), chosen, unknown) }
    }

    fn piles(&self, position: &Position) -> [Ramp; 3] {
        [0, 1, 2].map(|pile| if self.free == Some(pile) { Ramp::SAME } else { Ramp::constant(position.piles[pile]) })
    }

    /// The strand with these piles, and with the memory of `position`. It is added if it is new. `None` if a pile
    /// other than the free one varies, if the ending can't be put as a set, or if there are too many strands.
    fn find_or_add_strand(&self, piles: [Ramp; 3], mut position: Position) -> Option<Reached> {
        for pile in (0..3).filter(|pile| self.free != Some(*pile)) {
            position.piles[pile] = piles[pile].as_number()?;
        }
        let size = self.free.map_or(Ramp::SAME, |free| piles[free]);
        if let Some(strand) = self.indices.borrow().get(&position) {
            return Some(Reached { strand: *strand, size });
        }
        let cases = self.cases(&position, NO_PILE_CHOSEN);
        let mut strands = self.strands.borrow_mut();
        let over = cases.holding(&self.rules.end.when, Set::ALL)?;
        let won = match &self.rules.win {
            Some(win) => cases.holding(&win.when, over)?,
            None => Set::ALL,
        };
        self.indices.borrow_mut().insert(position, strands.len());
        strands.push(Strand {
            position,
            over: over.stored,
            last_mover_won: won.stored,
            moves: None,
            answers: SmallVec::new(),
        });
        (strands.len() <= MOST_STRANDS).then_some(Reached { strand: strands.len() - 1, size })
    }

    /// The strand's part of `moves`, which is worked out at the first call.
    fn moves_of(&self, strand: usize) -> Option<Range<usize>> {
        let (position, going) = match &self.strands.borrow()[strand] {
            Strand { moves: Some(known), .. } => return Some(known.clone()),
            strand => (strand.position, !self.pool.open(strand.over)),
        };
        let first_move = self.moves.borrow().len();
        let mut offered = 0;
        let entries = self.rules.moves.iter().enumerate();
        for (entry, rule) in entries.filter(|(entry, _)| position.memory.allows(self.rules, *entry)) {
            let after = Position { memory: position.memory.after(self.rules, entry), ..position };
            for chosen in rule.choices(self.rules.piles) {
                let mut cases = self.cases(&position, chosen);
                for each in rule.fixed_each()? {
                    offered += 1;
                    if offered > MOST_MOVES {
                        return None;
                    }
                    cases.env[Var::Each as usize] = Ramp::constant(each);
                    let allowed = match &rule.guard {
                        Some(guard) => cases.holding(guard, going)?,
                        None => going,
                    };
                    let playing = Playing { spans: self, cases, rule, chosen, after };
                    let results_done = 0;
                    playing.record(results_done, self.piles(&position), allowed)?;
                }
            }
        }
        let moves = first_move..self.moves.borrow().len();
        self.strands.borrow_mut()[strand].moves = Some(moves.clone());
        Some(moves)
    }
}

/// One move from a strand.
struct Playing<'s> {
    spans: &'s Spans<'s>,
    cases: Cases<'s>,
    rule: &'s Move,
    chosen: usize,
    /// The strand's own position, with the memory that the move leaves.
    after: Position,
}

impl<'s> Playing<'s> {
    /// Works out the move's results after the first `done`, which are in `piles` already. A result may be a
    /// different ramp for different sizes, so a move is recorded for each combination of the cases.
    fn record(&self, done: usize, piles: [Ramp; 3], legal: Set<'s>) -> Option<()> {
        let Self { spans, cases, rule, .. } = self;
        if let Some((pile, result)) = rule.results(self.chosen).nth(done) {
            return cases.each_case(result, legal, &mut |legal, size| {
                let mut piles = piles;
                piles[pile] = size;
                self.record(done + 1, piles, legal & spans.pool.non_negative(size)?)
            });
        }
        let mut changes = Set::everywhere(rule.is_pass());
        for (pile, _) in rule.results(self.chosen) {
            // The piles are the first variables of an `Env`.
            let old_size = cases.env[pile];
            changes = changes | cases.changing(old_size, piles[pile])?;
        }
        let legal = legal & changes;
        if legal != Set::FALSE {
            let reached = spans.find_or_add_strand(piles, self.after)?;
            spans.moves.borrow_mut().push((reached, legal.stored));
        }
        Some(())
    }
}

#[cold]
fn beyond_spans() -> Error {
    Error::undecided(Message::TooManyPositions { limit: MOST_STRANDS })
}

/// The arena is a reference to the spans, since its truth values borrow their pool.
impl<'s> Arena for &'s Spans<'_> {
    type Node = Reached;
    type Truth = Set<'s>;

    fn each_move(
        &self,
        from: &Reached,
        _care: Set<'s>,
        mut visit: impl FnMut(&Reached, Set<'s>) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        debug_assert_eq!(from.size, Ramp::SAME, "`ask` searches a strand by its own sizes");
        for index in self.moves_of(from.strand).ok_or_else(beyond_spans)? {
            let (to, legal) = self.moves.borrow()[index];
            if self.pool.is_full() {
                return Err(beyond_spans());
            }
            if visit(&to, self.pool.open(legal))?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn ending(&self, node: &Reached, _care: Set<'s>) -> Result<Ending<Set<'s>>> {
        let strand = &self.strands.borrow()[node.strand];
        let before = |set| self.pool.open(set).before(node.size).ok_or_else(beyond_spans);
        Ok(Ending { over: before(strand.over)?, last_mover_won: before(strand.last_mover_won)? })
    }

    fn ask(&self, node: &Reached, query: Query, _care: Set<'s>) -> Result<Set<'s>> {
        let known = self.strands.borrow()[node.strand].answer(query);
        let answer = match known {
            Some(answer) => self.pool.open(answer),
            None if self.pool.is_full() => return Err(beyond_spans()),
            None => {
                let going = !self.pool.open(self.strands.borrow()[node.strand].over);
                // A move is legal only where play goes on, so to care for just those sizes would spare no work.
                let care = Set::ALL;
                let answer = going & search(self, &Reached { size: Ramp::SAME, ..*node }, query, care)?;
                self.strands.borrow_mut()[node.strand].answers.push((query, answer.stored));
                answer
            }
        };
        // The answer is about the strand's own sizes, but the caller needs those before the move that led here.
        answer.before(node.size).ok_or_else(beyond_spans)
    }
}
