//! Facts about a window of 128 starts. Each start is a lane: one bit of a `u128`. [`Rows`] solves all the lanes at once
//! if the rules suit it, and otherwise [`Exact`] solves them one by one.

use smallvec::SmallVec;

use super::condition::Fact;
use super::starts::Starts;
use crate::play::{Exact, LANES, Row, Rows, UNKNOWN_PILE, lanes};
use crate::rules::{Linear, Memory, Player, Position, Rules, Var};
use crate::solver::Outcome;
use crate::solver::bounded::{Arena, Goal, Query};
use crate::{Result, limits};

/// Opening a window on a row takes about as long as examining this many moves.
const STEPS_FOR_ROW: u64 = 8;
/// A lane of a row that is tested by itself is slow: it takes about as long as this many moves.
const STEPS_FOR_LANE: u64 = 4;

/// The solvers for one game.
pub struct Engine<'a> {
    pub rules: &'a Rules,
    pub exact: Exact<'a>,
    /// `None` if rows don't suit the rules.
    rows: Option<Rows<'a>>,
}

/// Up to 128 consecutive values of S, a bit each, with the facts that are known of them.
pub struct Window {
    /// The value of K in every lane. It means nothing unless the starts are pairs.
    k: i64,
    /// The value of S in the lowest lane.
    pub first: i64,
    /// The starts that exist and where the game is not over.
    pub live: u128,
    /// The same starts in the form that rows solve. `None` if rows don't suit the rules or these starts.
    row: Option<Row>,
    facts: SmallVec<[Known; 6]>,
}

/// What a window remembers of one fact: the lanes that were asked about, and those of them where it holds.
struct Known {
    fact: Fact,
    asked: u128,
    holds: u128,
}

impl<'a> Engine<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self::with_allowance(rules, limits::WORK)
    }

    /// An engine that gives up after this many steps.
    pub fn with_allowance(rules: &'a Rules, steps: u64) -> Self {
        Self { rules, exact: Exact::new(rules, steps), rows: Rows::compile(rules) }
    }

    /// Whether the rules are linear, so that rows alone scan a closed range quickly.
    pub(super) fn is_linear(&self) -> bool {
        self.rows.as_ref().is_some_and(|rows| rows.is_linear)
    }

    /// A value of S past which the game is over before it begins. `None` if rows can't show that there is one within
    /// the limit on starts.
    pub(super) fn last_in_play(&self, starts: Starts) -> Option<i64> {
        if starts.is_pairs() {
            return None;
        }
        let rows = self.rows.as_ref()?;
        let first = starts.first();
        let unused_k = 0;
        let length = rows.length_in_play(&row_of(self.rules, starts, unused_k, first)?)?;
        (length <= limits::STARTS).then(|| first + length.max(1) - 1)
    }

    /// Opens the window that begins at S = `first`, with only the lanes of `wanted`. `live` has the lanes where there
    /// is a game to play, if the caller knows them already.
    pub(super) fn window(
        &self,
        starts: Starts,
        k: i64,
        first: i64,
        wanted: u128,
        live: Option<u128>,
    ) -> Result<Window> {
        let row = if self.rows.is_some() { row_of(self.rules, starts, k, first) } else { None };
        let live = if let Some(live) = live {
            wanted & live
        } else if let Some(rows) = &self.rows
            && let Some(row) = &row
            && rows.is_safe_to_test(row)
        {
            self.exact.add_overhead(STEPS_FOR_ROW);
            let existing = wanted & rows.existing(row);
            existing & !rows.ending(row, existing)?.over
        } else {
            self.exact.add_overhead(LANES as u64);
            mask_of(wanted, |lane| match starts.position(k, first + lane)? {
                Some(position) => Ok(!self.rules.is_over(&position)?),
                None => Ok(false),
            })?
        };
        Ok(Window { k, first, live, row, facts: SmallVec::new() })
    }

    /// The lanes where `fact` holds. Only the lanes of `care` are sure to be right. The window remembers the result.
    pub(super) fn fact(&self, starts: Starts, window: &mut Window, fact: Fact, care: u128) -> Result<u128> {
        let index = window.facts.iter().position(|known| known.fact == fact).unwrap_or_else(|| {
            window.facts.push(Known { fact, asked: 0, holds: 0 });
            window.facts.len() - 1
        });
        let unasked = care & !window.facts[index].asked;
        if unasked != 0 {
            let holds = self.compute(starts, window, fact, unasked)?;
            window.facts[index].holds |= unasked & holds;
            window.facts[index].asked |= unasked;
        }
        Ok(window.facts[index].holds)
    }

    fn compute(&self, starts: Starts, window: &mut Window, fact: Fact, care: u128) -> Result<u128> {
        match fact {
            Fact::Bounded(query) => {
                if let Some((rows, row)) = self.rows.as_ref().zip(window.row.as_ref())
                    && let Some(cost) = rows.cost(row, query.goal.plies())
                {
                    // The lanes are those that were tested before this search. Its own are paid for at the next one.
                    self.exact.spend(cost + STEPS_FOR_LANE * rows.take_lanes_tested())?;
                    return rows.ask(row, query, care);
                }
                self.ask_each_start(starts, window, query, care)
            }
            Fact::Winner(player) => {
                let positions: Vec<Position> =
                    lanes(care).map(|lane| window.start(starts, lane)).collect::<Result<_>>()?;
                let mut outcomes = self.exact.outcomes(&positions)?.into_iter();
                // `mask_of` visits the lanes in the order in which their positions were listed.
                mask_of(care, |_| match outcomes.next() {
                    Some(Outcome::Win { .. }) => Ok(player == Player::Petya),
                    Some(Outcome::Loss { .. }) => Ok(player == Player::Vanya),
                    _ => Ok(false),
                })
            }
        }
    }

    /// Searches the lanes of `care` one by one.
    fn ask_each_start(&self, starts: Starts, window: &mut Window, query: Query, care: u128) -> Result<u128> {
        // One ply is quicker to search than to remember.
        if query.goal.plies() == 1 {
            return mask_of(care, |lane| self.exact.answer_afresh(&window.start(starts, lane)?, query));
        }
        // Most starts of most games are won in one ply. Such a start meets every longer `Wins` and no `Loses`, so it
        // needs no deeper search.
        let mut won_at_once = 0;
        if !query.careless && matches!(query.goal, Goal::Wins(2..) | Goal::Loses(2..)) {
            won_at_once = care & self.fact(starts, window, Fact::Bounded(Goal::Wins(1).into()), care)?;
        }
        let searched = mask_of(care & !won_at_once, |lane| self.exact.answer(&window.start(starts, lane)?, query))?;
        Ok(if matches!(query.goal, Goal::Wins(_)) { searched | won_at_once } else { searched })
    }
}

impl Window {
    fn start(&self, starts: Starts, lane: i64) -> Result<Position> {
        Ok(starts.position(self.k, self.first + lane)?.expect("a live lane is a start"))
    }
}

/// The lanes of the window that begins at `first` whose values are at most `last`.
pub(super) fn lanes_up_to(first: i64, last: i64) -> u128 {
    let lanes_past_last = (first + LANES - 1 - last).max(0);
    u128::MAX >> lanes_past_last
}

/// The lanes of `care` for which `holds` answers `true`.
fn mask_of(care: u128, mut holds: impl FnMut(i64) -> Result<bool>) -> Result<u128> {
    let mut mask = 0;
    for lane in lanes(care) {
        mask |= u128::from(holds(lane)?) << lane;
    }
    Ok(mask)
}

/// The starts from S = `first` on as a row, if every pile is linear in the unknowns.
fn row_of(rules: &Rules, starts: Starts, k: i64, first: i64) -> Option<Row> {
    let mut row = Row { base: [0; 3], slope: [0; 3], memory: Memory::default() };
    if rules.has_unknown {
        row.base[UNKNOWN_PILE] = first;
        row.slope[UNKNOWN_PILE] = 1;
    }
    for (pile, size) in starts.piles.iter().enumerate() {
        let Linear { terms: [per_s, per_k, _], constant } = Linear::over(size, &[Var::S, Var::K])?;
        row.base[pile] = per_s.checked_mul(first)?.checked_add(per_k.checked_mul(k)?)?.checked_add(constant)?;
        row.slope[pile] = per_s;
    }
    Some(row)
}
