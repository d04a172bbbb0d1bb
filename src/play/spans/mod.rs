//! All the starts solved at once, however many, for games in which S stays in one pile.
//!
//! The answer to a question is the set of that pile's sizes where it holds. Adding, multiplying and
//! dividing keep sizes in order, so they take a span of sizes to a span, and the sets stay a few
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
use crate::rules::{Expr, Move, Op, Position, Rules, Var, env_of};
use crate::solver::bounded::{Arena, Ending, Logic, Query, search};
use crate::{Error, Result};
use cases::Cases;
use ramp::Ramp;
use set::{Pool, Stored};

const MOST_LINES: usize = 2_000;
const MOST_MOVES: usize = 32;

/// The positions that differ only in the free pile, or only in the S of the rules.
struct Line {
    /// With 0 for what is free.
    position: Position,
    over: Stored,
    last_mover_won: Stored,
    /// Its part of [`Spans::moves`], once they are found.
    moves: Option<Range<usize>>,
    answers: SmallVec<[(Query, Stored); 4]>,
}

/// A line, as seen from the sizes before a move.
#[derive(Clone, Copy)]
pub struct Reached {
    line: usize,
    by: Ramp,
}

pub struct Spans<'a> {
    rules: &'a Rules,
    /// None if S is in the rules.
    free: Option<usize>,
    pool: Pool,
    lines: RefCell<Vec<Line>>,
    numbers: RefCell<FxHashMap<Position, usize>>,
    /// Each with the sizes where it is legal.
    moves: RefCell<Vec<(Reached, Stored)>>,
    start: Reached,
    live: Stored,
    effort_told: Cell<usize>,
}

impl<'a> Spans<'a> {
    /// `None` unless S is in the rules alone, or in one pile that rises with it.
    pub fn new(rules: &'a Rules, start: &[Expr]) -> Option<Box<Self>> {
        let free = start.iter().position(|pile| pile.mentions(Var::S));
        if rules.on_plane || free.is_some() == rules.has_unknown || start.iter().any(|pile| pile.mentions(Var::K)) {
            return None;
        }
        let mut spans = Box::new(Self {
            rules,
            free,
            pool: Pool::new(),
            lines: RefCell::default(),
            numbers: RefCell::default(),
            moves: RefCell::default(),
            start: Reached { line: 0, by: Ramp::SAME },
            live: Set::FALSE.stored,
            effort_told: Cell::new(0),
        });
        (spans.start, spans.live) = spans.begin(start)?;
        Some(spans)
    }

    fn begin(&self, start: &[Expr]) -> Option<(Reached, Stored)> {
        let (cases, everywhere) = (Cases { pool: &self.pool, env: [Ramp::SAME; 8] }, !Set::FALSE);
        let (mut piles, mut existing) = ([Ramp::level(0); 3], everywhere);
        for (pile, size) in piles.iter_mut().zip(start) {
            cases.each(size, everywhere, &mut |within, size| (within == everywhere).then(|| *pile = size))?;
            existing = existing & self.pool.non_negative(*pile)?;
        }
        let reached = self.reach(piles, Position::new([0; 3]))?;
        Some((reached, (existing & !(&self).ending(&reached, everywhere).ok()?.over).stored))
    }

    /// The values of S where the start exists and the game is not over.
    pub fn live(&self) -> Set<'_> {
        self.pool.open(self.live)
    }

    /// The values of S where the query holds; right where they are [`live`](Self::live).
    ///
    /// Fails if play leads where spans can't follow. It may have used up their room, so begin anew after that.
    pub fn holding(&self, query: Query) -> Result<Set<'_>> {
        (&self).ask(&self.start, query, self.live())
    }

    /// The work since the last call, in the solver's steps.
    pub fn take_effort(&self) -> u64 {
        (self.pool.size() - self.effort_told.replace(self.pool.size())) as u64
    }

    fn cases(&self, position: &Position, chosen: usize) -> Cases<'_> {
        let unknown = if self.free.is_none() { Ramp::SAME } else { Ramp::level(0) };
        Cases { pool: &self.pool, env: env_of(&self.piles(position), chosen, unknown) }
    }

    fn piles(&self, position: &Position) -> [Ramp; 3] {
        [0, 1, 2].map(|pile| if self.free == Some(pile) { Ramp::SAME } else { Ramp::level(position.piles[pile]) })
    }

    /// The line with these piles, and with the memory of `position`.
    fn reach(&self, piles: [Ramp; 3], mut position: Position) -> Option<Reached> {
        for pile in (0..3).filter(|pile| self.free != Some(*pile)) {
            position.piles[pile] = piles[pile].as_number()?;
        }
        let by = self.free.map_or(Ramp::SAME, |free| piles[free]);
        if let Some(line) = self.numbers.borrow().get(&position) {
            return Some(Reached { line: *line, by });
        }
        let (cases, lines) = (self.cases(&position, 0), &mut *self.lines.borrow_mut());
        let over = cases.holding(&self.rules.end.when, !Set::FALSE)?;
        let won = self.rules.win.as_ref().map_or(Some(!Set::FALSE), |win| cases.holding(&win.when, over))?;
        self.numbers.borrow_mut().insert(position, lines.len());
        lines.push(Line {
            position,
            over: over.stored,
            last_mover_won: won.stored,
            moves: None,
            answers: SmallVec::new(),
        });
        (lines.len() <= MOST_LINES).then_some(Reached { line: lines.len() - 1, by })
    }

    fn moves_of(&self, line: usize) -> Option<Range<usize>> {
        let (position, going) = match &self.lines.borrow()[line] {
            Line { moves: Some(known), .. } => return Some(known.clone()),
            line => (line.position, !self.pool.open(line.over)),
        };
        let (first_move, mut offered) = (self.moves.borrow().len(), 0);
        let entries = self.rules.moves.iter().enumerate();
        for (entry, rule) in entries.filter(|(entry, _)| position.memory.allows(self.rules, *entry)) {
            let after = Position { memory: position.memory.after(self.rules, entry), ..position };
            for chosen in rule.choices(self.rules.piles) {
                let mut cases = self.cases(&position, chosen);
                for each in rule.fixed_each()? {
                    offered = Some(offered + 1).filter(|offered| *offered <= MOST_MOVES)?;
                    cases.env[Var::Each as usize] = Ramp::level(each);
                    let allowed = rule.guard.as_ref().map_or(Some(going), |guard| cases.holding(guard, going))?;
                    Playing { spans: self, cases, rule, chosen, after }.finish(0, self.piles(&position), allowed)?;
                }
            }
        }
        let moves = first_move..self.moves.borrow().len();
        self.lines.borrow_mut()[line].moves = Some(moves.clone());
        Some(moves)
    }
}

/// One move from a line.
struct Playing<'s> {
    spans: &'s Spans<'s>,
    cases: Cases<'s>,
    rule: &'s Move,
    chosen: usize,
    /// The line's own position, with the memory that the move leaves.
    after: Position,
}

impl<'s> Playing<'s> {
    /// Works out the results but the first `done`, and records a move for each way that they come out.
    fn finish(&self, done: usize, piles: [Ramp; 3], legal: Set<'s>) -> Option<()> {
        let Self { spans, cases, rule, .. } = self;
        if let Some((pile, result)) = rule.results(self.chosen).nth(done) {
            return cases.each(result, legal, &mut |legal, size| {
                let mut piles = piles;
                piles[pile] = size;
                self.finish(done + 1, piles, legal & spans.pool.non_negative(size)?)
            });
        }
        let mut changes = Set::everywhere(rule.is_pass());
        for (pile, _) in rule.results(self.chosen) {
            changes = changes | cases.compare(Op::Ne, piles[pile], cases.env[pile])?;
        }
        let legal = legal & changes;
        if legal != Set::FALSE {
            let reached = spans.reach(piles, self.after)?;
            spans.moves.borrow_mut().push((reached, legal.stored));
        }
        Some(())
    }
}

#[cold]
fn beyond_spans() -> Error {
    Error::undecided(Message::TooManyPositions { limit: MOST_LINES })
}

impl<'s> Arena for &'s Spans<'_> {
    type Node = Reached;
    type Truth = Set<'s>;

    fn each_move(
        &self,
        from: &Reached,
        _care: Set<'s>,
        mut visit: impl FnMut(&Reached, Set<'s>) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        debug_assert_eq!(from.by, Ramp::SAME, "`ask` searches a line by its own sizes");
        for index in self.moves_of(from.line).ok_or_else(beyond_spans)? {
            let (to, legal) = self.moves.borrow()[index];
            if self.pool.is_full() {
                return Err(beyond_spans());
            } else if visit(&to, self.pool.open(legal))?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn ending(&self, node: &Reached, _care: Set<'s>) -> Result<Ending<Set<'s>>> {
        let line = &self.lines.borrow()[node.line];
        let before = |set| self.pool.open(set).before(node.by).ok_or_else(beyond_spans);
        Ok(Ending { over: before(line.over)?, last_mover_won: before(line.last_mover_won)? })
    }

    fn ask(&self, node: &Reached, query: Query, _care: Set<'s>) -> Result<Set<'s>> {
        let (known, going) = {
            let line = &self.lines.borrow()[node.line];
            (line.answers.iter().find(|(asked, _)| *asked == query).copied(), !self.pool.open(line.over))
        };
        let answer = match known {
            Some((_, answer)) => self.pool.open(answer),
            None if self.pool.is_full() => return Err(beyond_spans()),
            None => {
                let answer = going & search(self, &Reached { by: Ramp::SAME, ..*node }, query, going)?;
                self.lines.borrow_mut()[node.line].answers.push((query, answer.stored));
                answer
            }
        };
        answer.before(node.by).ok_or_else(beyond_spans)
    }
}
