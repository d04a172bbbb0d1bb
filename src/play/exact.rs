//! Exact answers about single positions, remembered for the life of one problem.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::table::OutcomeTable;
use super::{Regions, surely_ends};
use crate::message::Message;
use crate::rules::{Position, Rules};
use crate::solver::bounded::{Arena, Ending, Goal, Query, search};
use crate::solver::{self, Game, Outcome, Solution, Status, sweep};
use crate::{Error, Result, limits};

/// Answers are forgotten when there are more than this, which keeps a wide range in little memory.
const MOST_REMEMBERED: usize = 400_000;
/// Solved graphs that are kept for later questions.
const GRAPHS_KEPT: usize = 2;
/// A step of the graph solver, or of the sweep, takes as long as this many steps of the depth-limited search.
const GRAPH_WEIGHT: u64 = 12;
const SWEEP_WEIGHT: u64 = 4;
/// How many steps take about as long as remembering an answer.
const REMEMBERING_STEPS: u64 = 6;
/// From a position with at most `FEW_MOVES`, a game of `SHORT_GAME` plies is quick to search.
const FEW_MOVES: usize = 8;
const SHORT_GAME: u32 = 6;
/// The `care` to pass to an [`Arena`]'s methods. A node here is one position, and its answer is always needed.
const CARE: bool = true;

/// The solver of single positions, which suits any rules. It also counts the work that a problem takes,
/// and stops when the allowance is used up.
pub struct Exact<'a> {
    pub rules: &'a Rules,
    /// The steps taken so far. Examining one move is one step.
    work: Cell<u64>,
    /// The steps that were last granted, for the error to name.
    allowance: Cell<u64>,
    /// The value of `work` at which the allowance is used up.
    stop_at: Cell<u64>,
    /// Effort that doesn't count against the allowance.
    overhead: Cell<u64>,
    answers: RefCell<FxHashMap<(Position, Query), bool>>,
    table: RefCell<OutcomeTable>,
    graphs: RefCell<Vec<Solution<Position>>>,
    /// The least piles from which the game is proved to end, and is solved by the table.
    ends_from: Cell<Option<[i64; 3]>>,
    /// The error with which solving the whole game failed. Later questions get it at once, without searching again.
    gave_up: RefCell<Option<Error>>,
}

impl<'a> Exact<'a> {
    pub fn new(rules: &'a Rules, allowance: u64) -> Self {
        Self {
            rules,
            work: Cell::new(0),
            allowance: Cell::new(allowance),
            stop_at: Cell::new(allowance),
            overhead: Cell::new(0),
            answers: RefCell::default(),
            table: RefCell::new(OutcomeTable::new(rules.piles)),
            graphs: RefCell::default(),
            ends_from: Cell::new(None),
            gave_up: RefCell::default(),
        }
    }

    /// Counts steps against the allowance.
    #[inline]
    pub fn spend(&self, steps: u64) -> Result<()> {
        self.work.set(self.work.get() + steps);
        if self.work.get() > self.stop_at.get() { Err(self.exhausted()) } else { Ok(()) }
    }

    #[cold]
    fn exhausted(&self) -> Error {
        Error::undecided(Message::TooMuchWork { limit: self.allowance.get() })
    }

    /// All the work so far, in steps of the quickest kind. Unlike time, effort is the same on every machine.
    pub fn effort(&self) -> u64 {
        const USUAL_COST: u64 = 50;
        // Rules that are slow to compute, such as a test for primes, make every step count for more.
        let slowest = self.rules.expressions().map(|expression| expression.cost()).max().unwrap_or(0);
        (self.work.get() + self.overhead.get()) * (1 + slowest / USUAL_COST)
    }

    pub fn add_overhead(&self, steps: u64) {
        self.overhead.set(self.overhead.get() + steps);
    }

    /// Runs a search whose steps each count `weight` times in the effort, but once against the allowance.
    fn weighted<T>(&self, weight: u64, search: impl FnOnce() -> T) -> T {
        let before = self.work.get();
        let result = search();
        self.add_overhead((weight - 1) * (self.work.get() - before));
        result
    }

    /// Gives a new allowance from now on. What has been found is kept.
    pub fn renew(&self, allowance: u64) {
        self.allowance.set(allowance);
        self.stop_at.set(self.work.get() + allowance);
        self.gave_up.take();
    }

    pub fn holds(&self, position: &Position, goal: Goal) -> Result<bool> {
        self.answer(position, Query::from(goal))
    }

    /// Answers the query from memory if it can, and else searches and remembers the answer.
    #[inline]
    pub fn answer(&self, position: &Position, query: Query) -> Result<bool> {
        self.ask(position, query, CARE)
    }

    /// Searches for the answer at this position, and neither looks it up nor remembers it.
    #[inline]
    pub fn answer_afresh(&self, position: &Position, query: Query) -> Result<bool> {
        search(self, position, query, CARE)
    }

    /// The outcome if best play ends within `plies`. The search goes no deeper than a question may.
    pub fn outcome_within(&self, position: &Position, plies: u32) -> Result<Option<Outcome>> {
        if let Some(ended) = self.status(position)?.outcome() {
            return Ok(Some(ended));
        }
        // Unless the last move can lose, a win takes an odd number of plies and a loss an even one.
        let any_parity = self.rules.win.is_some();
        let plies_of_deepest_question = 2 * limits::QUESTION_DEPTH + 1;
        for plies in 0..=plies.min(plies_of_deepest_question) {
            if (any_parity || plies % 2 == 1) && self.holds(position, Goal::Wins(plies))? {
                return Ok(Some(Outcome::Win { plies }));
            }
            if (any_parity || plies % 2 == 0) && self.holds(position, Goal::Loses(plies))? {
                return Ok(Some(Outcome::Loss { plies }));
            }
        }
        Ok(None)
    }

    pub fn outcome(&self, position: &Position) -> Result<Outcome> {
        Ok(self.outcomes(std::slice::from_ref(position))?[0])
    }

    /// The same as [`outcome`](Self::outcome), for a position whose neighbours won't be asked about. If it has few
    /// moves, a short search is tried before the whole game is solved.
    pub fn outcome_alone(&self, position: &Position) -> Result<Outcome> {
        let is_quick_to_search = self.rules.is_over(position)? || self.rules.steps(position)?.len() <= FEW_MOVES;
        if is_quick_to_search && let Some(outcome) = self.outcome_within(position, SHORT_GAME)? {
            return Ok(outcome);
        }
        self.outcome(position)
    }

    /// The outcomes however long the game takes. Positions asked together share one exploration.
    pub fn outcomes(&self, positions: &[Position]) -> Result<Vec<Outcome>> {
        if let Some(error) = &*self.gave_up.borrow() {
            return Err(error.clone());
        }
        self.solve(positions).inspect_err(|error| *self.gave_up.borrow_mut() = Some(error.clone()))
    }

    fn solve(&self, positions: &[Position]) -> Result<Vec<Outcome>> {
        if self.is_proved_to_end(positions) {
            let table = &mut *self.table.borrow_mut();
            let outcomes = positions.iter().map(|position| sweep::outcome(self, table, position));
            return self.weighted(SWEEP_WEIGHT, || outcomes.collect());
        }
        let graphs = &mut *self.graphs.borrow_mut();
        let look_up = |graph: &Solution<Position>| positions.iter().map(|position| graph.outcome(position)).collect();
        if let Some(known) = graphs.iter().find_map(look_up) {
            return Ok(known);
        }
        let graph = self.weighted(GRAPH_WEIGHT, || solver::solve(self, positions.iter().copied()))?;
        let outcomes = look_up(&graph).expect("every start of a solved graph has an outcome");
        graphs.truncate(GRAPHS_KEPT - 1);
        graphs.insert(0, graph);
        Ok(outcomes)
    }

    fn is_proved_to_end(&self, positions: &[Position]) -> bool {
        let least = [0, 1, 2].map(|pile| positions.iter().map(|position| position.piles[pile]).min().unwrap_or(0));
        if self.ends_from.get().is_some_and(|known| (0..3).all(|pile| known[pile] <= least[pile])) {
            return true;
        }
        let proved = surely_ends(self.rules, &least);
        if proved {
            self.ends_from.set(Some(least));
        }
        proved
    }

    /// Whether every play from these positions ends, found by exploring them all.
    pub fn always_ends(&self, positions: impl IntoIterator<Item = Position>) -> Result<bool> {
        Ok(self.weighted(GRAPH_WEIGHT, || solver::solve(self, positions))?.always_ends())
    }

    fn collect_moves(&self, position: &Position, mut keep: impl FnMut(Position)) -> Result<()> {
        let examined = self.rules.each_step(position, |step| {
            keep(step.to);
            ControlFlow::Continue(())
        })?;
        self.spend(examined)
    }

    fn is_stuck(&self, position: &Position) -> Result<bool> {
        let mut stuck = true;
        let examined = self.rules.each_step(position, |_| {
            stuck = false;
            ControlFlow::Break(())
        })?;
        self.spend(examined)?;
        Ok(stuck)
    }
}

impl Game for Exact<'_> {
    type Position = Position;

    fn moves(&self, position: &Position, next: &mut Vec<Position>) -> Result<()> {
        self.collect_moves(position, |to| next.push(to))
    }

    fn status(&self, position: &Position) -> Result<Status> {
        let Ending { over, last_mover_won } = self.ending(position, CARE)?;
        Ok(match (over, last_mover_won) {
            (false, _) => Status::Going,
            (true, true) => Status::Lost,
            (true, false) => Status::Won,
        })
    }

    fn cannot_lose(&self, position: &Position) -> bool {
        // This method can't fail, so its steps are only counted. The next `spend` checks the allowance.
        Regions::new(self.rules).can_play_for_ever(position, |steps| self.work.set(self.work.get() + steps))
    }
}

impl Arena for Exact<'_> {
    type Node = Position;
    type Truth = bool;

    fn each_move(
        &self,
        position: &Position,
        _care: bool,
        mut visit: impl FnMut(&Position, bool) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        // All moves are computed first, so that a faulty rule shows wherever it is listed.
        let mut next = SmallVec::<[Position; 8]>::new();
        self.collect_moves(position, |to| next.push(to))?;
        let is_legal = true;
        for to in &next {
            if visit(to, is_legal)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn ending(&self, position: &Position, _care: bool) -> Result<Ending<bool>> {
        let over = self.rules.is_over(position)?;
        Ok(Ending { over, last_mover_won: over && self.rules.last_mover_wins(position)? })
    }

    fn ask(&self, position: &Position, query: Query, _care: bool) -> Result<bool> {
        if query.goal == Goal::HAS_NO_MOVE {
            return self.is_stuck(position);
        }
        if let Some(known) = self.answers.borrow().get(&(*position, query)) {
            return Ok(*known);
        }
        // A move that wins at once may be listed last, after others that take long to refute.
        let wins_at_once = || self.holds(position, Goal::Wins(1));
        let answer = match query.goal {
            Goal::Wins(3..) if wins_at_once()? => true,
            // A careless pupil calls a position lost for one bad move, even if another wins at once.
            Goal::Loses(2..) if !query.careless && wins_at_once()? => false,
            _ => self.answer_afresh(position, query)?,
        };
        self.spend(REMEMBERING_STEPS)?;
        let mut answers = self.answers.borrow_mut();
        if answers.len() >= MOST_REMEMBERED {
            answers.clear();
        }
        answers.insert((*position, query), answer);
        Ok(answer)
    }
}
