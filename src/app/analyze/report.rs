//! What `analyze` finds.
//!
//! A *tier* says how soon a position is decided. From tier 1 Petya wins with his first move, from tier 2 Vanya with his
//! first, from tier 3 Petya with his second, and so on. An *open* range of S has no last value.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::explain::{Analyst, Board, Charted, Group};
use crate::message::Message;
use crate::question::{Claim, Condition, Engine, Player, Problem, Range, Scan, Starts};
use crate::render::Labels;
use crate::rules::{Counting, Piles, Position, Rules};
use crate::solver::Outcome;
use crate::{Error, Result};

/// On an open range, the starts are shown until this tier is proved to have ended.
const USUAL_DEPTH: u32 = 4;
/// A chart tells the groups apart up to this many moves of the winner.
const CHART_DEPTH: u32 = 3;
/// On an open range, the starts are shown at least this far past the first.
const LEAST_SPAN: i64 = 30;
/// The tiers that the exam asks about. A chart is drawn round their first starts.
const TIERS_IN_FOCUS: RangeInclusive<u32> = 2..=4;

/// One problem, with all that is needed to report on its game.
pub struct Analysis<'a> {
    pub problem: &'a Problem,
    /// The starts to show. If the problem has one fixed start, S takes the place of its last pile.
    pub charted: Charted,
    pub engine: &'a Engine<'a>,
    pub labels: &'a Labels,
    /// The last tier to find. With `None`, the game is solved to its end.
    pub depth: Option<u32>,
}

/// The fate of one position.
#[derive(Serialize)]
pub struct Standing {
    pub position: Vec<i64>,
    /// `None` for a draw, or past the depth.
    pub tier: Option<u32>,
    /// Who wins if Petya is the player to move. `None` for a draw, or past the depth.
    pub winner: Option<Player>,
    /// The winner's moves, as the problem's `counting` counts them.
    pub moves: Option<u32>,
    /// The group's label, such as В1 or П2.
    pub group: Option<String>,
    pub drawn: bool,
}

/// S, or the pair (K, S).
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Unknowns {
    One(i64),
    Pair([i64; 2]),
}

#[derive(Serialize)]
struct StartReport {
    value: Unknowns,
    #[serde(flatten)]
    standing: Standing,
}

#[derive(Serialize)]
pub struct Tier {
    pub tier: u32,
    pub values: Vec<Unknowns>,
}

#[derive(Serialize)]
pub struct GameReport {
    pub id: String,
    pub start: String,
    pub first: i64,
    pub last: i64,
    /// The range goes on past `last`.
    pub cut: bool,
    depth: Option<u32>,
    pub tiers: Vec<Tier>,
    #[serde(rename = "P")]
    pub petya: Vec<Unknowns>,
    #[serde(rename = "V")]
    pub vanya: Vec<Unknowns>,
    pub drawn: Vec<Unknowns>,
    /// The starts that are not decided within `depth`.
    pub deeper: Vec<Unknowns>,
    starts: Vec<StartReport>,
}

#[derive(Serialize)]
pub struct PositionReport {
    pub id: String,
    #[serde(flatten)]
    pub standing: Standing,
    pub over: bool,
    /// The positions that winning moves lead to, the fastest first.
    pub winning_moves: Vec<Vec<i64>>,
}

/// The groups of the starts, as a strip or a grid.
pub struct Chart {
    pub board: Board,
    pub depth: u32,
    pub labels: Labels,
}

fn tiers_of(starts: &[StartReport]) -> Vec<Tier> {
    let mut tiers = BTreeMap::<u32, Vec<Unknowns>>::new();
    for start in starts {
        if let Some(tier) = start.standing.tier {
            tiers.entry(tier).or_default().push(start.value);
        }
    }
    tiers.into_iter().map(|(tier, values)| Tier { tier, values }).collect()
}

fn values_where(starts: &[StartReport], test: impl Fn(&Standing) -> bool) -> Vec<Unknowns> {
    starts.iter().filter(|start| test(&start.standing)).map(|start| start.value).collect()
}

impl Analysis<'_> {
    fn starts(&self) -> Starts<'_> {
        self.charted.starts(&self.problem.rules)
    }

    /// The outcome of each position, which is `None` if the position isn't decided within the depth.
    fn outcomes(&self, positions: &[Position]) -> Result<Vec<Option<Outcome>>> {
        let exact = &self.engine.exact;
        let Some(depth) = self.depth else { return Ok(exact.outcomes(positions)?.into_iter().map(Some).collect()) };
        // The search counts plies, and a tier may be one more than its plies, so it may lie past the depth.
        let within =
            |position| Ok(exact.outcome_within(position, depth)?.filter(|outcome| outcome.tier() <= Some(depth)));
        positions.iter().map(within).collect()
    }

    fn standing(&self, position: &Position, outcome: Option<Outcome>) -> Standing {
        // With no limit on the depth, every win and loss keeps its count of moves.
        let group = Analyst { engine: self.engine, depth: u32::MAX, unlimited: true }.group_of(outcome);
        let (winner, moves) = match group {
            Group::Win { moves } => (Some(Player::Petya), moves),
            Group::Loss { moves } => (Some(Player::Vanya), moves),
            _ => (None, None),
        };
        Standing {
            position: position.piles[..self.problem.rules.piles].to_vec(),
            tier: outcome.and_then(Outcome::tier),
            winner,
            moves,
            group: outcome.map(|_| self.labels.group(group)),
            drawn: group == Group::Draw,
        }
    }

    /// The last start to show on an open range: far enough to take in each of the first tiers that is proved to end.
    fn horizon(&self, first: i64) -> Result<i64> {
        // With this counting, "wins in so many moves" is exactly one tier: Petya's are odd, and Vanya's even.
        let rules = Rules { counting: Counting::Credited, ..self.problem.rules.clone() };
        let engine = Engine::new(&rules);
        let scan = Scan::new(&engine, self.starts());
        let mut last = first + LEAST_SPAN;
        for tier in 1..=self.depth.unwrap_or(USUAL_DEPTH) {
            let winner = if tier % 2 == 1 { Player::Petya } else { Player::Vanya };
            let when = Condition::WinsIn(winner, tier.div_ceil(2));
            let stop_after = None;
            let fitting = scan.fitting(Claim::from(&when), stop_after)?;
            if fitting.complete {
                // With pairs, K and S run over the same range, so the largest number of any pair must be in it.
                let largest = fitting.pairs.iter().flatten().max().or(fitting.values.last());
                last = last.max(largest.copied().unwrap_or(0));
            }
        }
        Ok(last)
    }

    /// `to` is the last S to show, if the user names one.
    pub fn game(&self, to: Option<i64>) -> Result<GameReport> {
        let starts = self.starts();
        let whole = Scan::new(self.engine, starts).playable_or_error()?.range;
        let last = match (to, whole.last) {
            (Some(to), Some(last)) => to.min(last),
            (Some(last), None) | (None, Some(last)) => last,
            (None, None) => self.horizon(whole.first)?,
        };
        starts.over(Some(Range { last: Some(last), ..whole })).check()?;
        let reports = self.start_reports(whole.first, last)?;
        Ok(GameReport {
            id: self.problem.id(),
            start: Piles(starts.piles).to_string(),
            first: whole.first,
            last,
            cut: whole.last != Some(last),
            depth: self.depth,
            tiers: tiers_of(&reports),
            petya: values_where(&reports, |standing| standing.winner == Some(Player::Petya)),
            vanya: values_where(&reports, |standing| standing.winner == Some(Player::Vanya)),
            drawn: values_where(&reports, |standing| standing.drawn),
            deeper: values_where(&reports, |standing| standing.group.is_none()),
            starts: reports,
        })
    }

    /// A report for each start from `first` to `last` at which the game is not over.
    fn start_reports(&self, first: i64, last: i64) -> Result<Vec<StartReport>> {
        let starts = self.starts();
        // A game with no K goes through the outer loop once.
        let last_k = if starts.is_pairs() { last } else { first };
        let mut values = Vec::new();
        let mut positions = Vec::new();
        for k in first..=last_k {
            for s in first..=last {
                if let Some(position) = starts.position(k, s)?
                    && !self.problem.rules.is_over(&position)?
                {
                    values.push(if starts.is_pairs() { Unknowns::Pair([k, s]) } else { Unknowns::One(s) });
                    positions.push(position);
                }
            }
        }
        let outcomes = self.outcomes(&positions)?;
        let standings = positions.iter().zip(outcomes).map(|(position, outcome)| self.standing(position, outcome));
        Ok(values.into_iter().zip(standings).map(|(value, standing)| StartReport { value, standing }).collect())
    }

    pub fn chart(&self, game: &GameReport) -> Result<Chart> {
        // `self.depth` counts tiers, and a chart counts the winner's moves, each of which spans two tiers.
        let depth = self.depth.map_or(CHART_DEPTH, |tiers| tiers.div_ceil(2).min(CHART_DEPTH));
        let analyst = Analyst { engine: self.engine, depth, unlimited: false };
        let starts = self.starts().over(Some(Range { first: game.first, last: Some(game.last) }));
        // The first start of each tier in focus, as (K, S). A game with no K has 0 for it.
        let focus =
            game.tiers.iter().filter(|tier| TIERS_IN_FOCUS.contains(&tier.tier)).map(|tier| match tier.values[0] {
                Unknowns::One(s) => [0, s],
                Unknowns::Pair(pair) => pair,
            });
        let board = Board::of(&Scan::new(self.engine, starts), &analyst, &focus.collect::<Vec<_>>())?;
        Ok(Chart { board, depth, labels: self.labels.clone() })
    }

    /// The `numbers` are the piles, and then S if the rules have it.
    pub fn position(&self, numbers: &[i64]) -> Result<PositionReport> {
        let rules = &self.problem.rules;
        if !rules.on_plane && numbers.iter().any(|number| *number < 0) {
            return Err(Error::input(Message::NegativePile));
        }
        let mut piles = [0; 3];
        piles[..rules.piles].copy_from_slice(&numbers[..rules.piles]);
        let unknown = numbers.get(rules.piles).copied().unwrap_or(0);
        let position = Position { unknown, ..Position::new(piles) };
        let over = rules.is_over(&position)?;

        // The position comes first in the list, and after it the positions that its moves lead to.
        let mut positions = vec![position];
        if !over {
            positions.extend(rules.steps(&position)?.iter().map(|step| step.to));
        }
        let outcomes = self.outcomes(&positions)?;
        // A move wins if it leads to a loss for the opponent. The set sorts such moves by how soon they win.
        let mut wins = BTreeSet::new();
        for (to, outcome) in positions.iter().zip(&outcomes).skip(1) {
            if let Some(Outcome::Loss { plies }) = outcome {
                wins.insert((*plies, to.piles[..rules.piles].to_vec()));
            }
        }
        let winning_moves = wins.into_iter().map(|(_, to)| to).collect();
        Ok(PositionReport {
            id: self.problem.id(),
            standing: self.standing(&position, outcomes[0]),
            over,
            winning_moves,
        })
    }
}
