//! What `analyze` finds, as JSON and as text.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::Result;
use crate::cli::terminal::ranges;
use crate::explain::{Analyst, Group};
use crate::question::{Condition, Engine, Player, Problem, Range, Scan, Starts};
use crate::render::Labels;
use crate::rules::{Counting, Piles, Position, Rules};
use crate::solver::Outcome;

/// On an open range, the starts are shown until this tier is proved to have ended.
const USUAL_DEPTH: u32 = 4;
const MOST_TIERS_PRINTED: usize = 60;

pub struct Analysis<'a> {
    pub problem: &'a Problem,
    pub engine: &'a Engine<'a>,
    pub labels: &'a Labels,
    pub depth: Option<u32>,
}

/// The fate of one position.
#[derive(Serialize)]
pub struct Standing {
    position: Vec<i64>,
    /// `None` for a draw, or past the depth.
    tier: Option<u32>,
    /// Petya is the player to move.
    winner: Option<Player>,
    /// The winner's moves, as the problem's `counting` counts them.
    moves: Option<u32>,
    /// Such as В1 or П2.
    group: Option<String>,
    drawn: bool,
}

/// S, or the pair (K, S).
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Unknowns {
    One(i64),
    Pair([i64; 2]),
}

#[derive(Serialize)]
struct Start {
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
    id: String,
    start: String,
    pub first: i64,
    pub last: i64,
    /// The range goes on past `last`.
    cut: bool,
    depth: Option<u32>,
    pub tiers: Vec<Tier>,
    #[serde(rename = "P")]
    petya: Vec<Unknowns>,
    #[serde(rename = "V")]
    vanya: Vec<Unknowns>,
    drawn: Vec<Unknowns>,
    /// Not decided within `depth`.
    deeper: Vec<Unknowns>,
    starts: Vec<Start>,
}

#[derive(Serialize)]
pub struct PositionReport {
    id: String,
    #[serde(flatten)]
    standing: Standing,
    over: bool,
    /// The positions that winning moves lead to, the fastest first.
    winning_moves: Vec<Vec<i64>>,
}

impl Analysis<'_> {
    fn outcomes(&self, positions: &[Position]) -> Result<Vec<Option<Outcome>>> {
        let exact = &self.engine.exact;
        let Some(depth) = self.depth else { return Ok(exact.outcomes(positions)?.into_iter().map(Some).collect()) };
        let within =
            |position| Ok(exact.outcome_within(position, depth)?.filter(|outcome| outcome.tier() <= Some(depth)));
        positions.iter().map(within).collect()
    }

    fn standing(&self, position: &Position, outcome: Option<Outcome>) -> Standing {
        let group = Analyst { engine: self.engine, depth: u32::MAX, unlimited: true }.group_of(outcome);
        let (winner, moves) = match group {
            Group::Win { moves } => (Some(Player::Petya), moves),
            Group::Loss { moves } => (Some(Player::Vanya), moves),
            _ => (None, None),
        };
        let (position, drawn) = (position.piles[..self.problem.rules.piles].to_vec(), group == Group::Draw);
        Standing {
            position,
            tier: outcome.and_then(Outcome::tier),
            winner,
            moves,
            group: outcome.map(|_| self.labels.group(group)),
            drawn,
        }
    }

    /// The last start of the first tiers, where they are proved to stop.
    fn horizon(&self, first: i64) -> Result<i64> {
        let rules = Rules { counting: Counting::Credited, ..self.problem.rules.clone() };
        let engine = Engine::new(&rules);
        let scan = Scan::new(&engine, self.problem.starts());
        (1..=self.depth.unwrap_or(USUAL_DEPTH)).try_fold(first + 30, |last, tier| {
            let when = Condition::WinsIn(if tier % 2 == 1 { Player::Petya } else { Player::Vanya }, tier.div_ceil(2));
            let found = scan.fitting((&when).into(), None)?;
            let values = found.pairs.iter().flatten().max().or(found.values.last());
            Ok(last.max(values.copied().filter(|_| found.complete).unwrap_or(0)))
        })
    }

    pub fn game(&self, to: Option<i64>) -> Result<GameReport> {
        let starts = self.problem.starts();
        let whole = Scan::new(self.engine, starts).printed()?.range;
        let last = match (to, whole.last) {
            (Some(to), last) => to.min(last.unwrap_or(to)),
            (None, last) => last.map_or_else(|| self.horizon(whole.first), Ok)?,
        };
        Starts { range: Some(Range { last: Some(last), ..whole }), ..starts }.check()?;
        let (mut unknowns, mut positions) = (Vec::new(), Vec::new());
        for k in whole.first..=if starts.is_pairs() { last } else { whole.first } {
            for s in whole.first..=last {
                if let Some(position) = starts.position(k, s)?
                    && !self.problem.rules.is_over(&position.piles)?
                {
                    unknowns.push(if starts.is_pairs() { Unknowns::Pair([k, s]) } else { Unknowns::One(s) });
                    positions.push(position);
                }
            }
        }
        let standings = positions
            .iter()
            .zip(self.outcomes(&positions)?)
            .map(|(position, outcome)| self.standing(position, outcome));
        let all: Vec<Start> =
            unknowns.into_iter().zip(standings).map(|(value, standing)| Start { value, standing }).collect();
        let those = |test: &dyn Fn(&Standing) -> bool| {
            all.iter().filter(|start| test(&start.standing)).map(|start| start.value).collect()
        };
        let mut tiers = BTreeMap::<u32, Vec<Unknowns>>::new();
        for start in &all {
            start.standing.tier.iter().for_each(|tier| tiers.entry(*tier).or_default().push(start.value));
        }
        Ok(GameReport {
            id: self.problem.id(),
            start: Piles(starts.piles).to_string(),
            first: whole.first,
            last,
            cut: whole.last != Some(last),
            depth: self.depth,
            tiers: tiers.into_iter().map(|(tier, values)| Tier { tier, values }).collect(),
            petya: those(&|standing| standing.winner == Some(Player::Petya)),
            vanya: those(&|standing| standing.winner == Some(Player::Vanya)),
            drawn: those(&|standing| standing.drawn),
            deeper: those(&|standing| standing.group.is_none()),
            starts: all,
        })
    }

    pub fn position(&self, piles: &[i64]) -> Result<PositionReport> {
        let rules = &self.problem.rules;
        let position = Position::new([0, 1, 2].map(|pile| piles.get(pile).copied().unwrap_or(0)));
        let over = rules.is_over(&position.piles)?;
        let mut positions = vec![position];
        positions.extend(if over { Vec::new() } else { rules.steps(&position)? }.iter().map(|step| step.to));
        let outcomes = self.outcomes(&positions)?;
        let lost = |(to, outcome): (&Position, &Option<Outcome>)| match outcome {
            Some(Outcome::Loss { plies }) => Some((*plies, to.piles[..rules.piles].to_vec())),
            _ => None,
        };
        let wins: std::collections::BTreeSet<_> = positions.iter().zip(&outcomes).skip(1).filter_map(lost).collect();
        let winning_moves = wins.into_iter().map(|(_, to)| to).collect();
        Ok(PositionReport {
            id: self.problem.id(),
            standing: self.standing(&position, outcomes[0]),
            over,
            winning_moves,
        })
    }
}

fn set(values: &[Unknowns]) -> String {
    const MOST_PAIRS: usize = 12;
    let (mut singles, mut pairs) = (Vec::new(), Vec::new());
    for value in values {
        match value {
            Unknowns::One(s) => singles.push(*s),
            Unknowns::Pair([k, s]) if pairs.len() < MOST_PAIRS => pairs.push(format!("({k}, {s})")),
            Unknowns::Pair(_) => return format!("{} … ({} in all)", pairs.join(" "), values.len()),
        }
    }
    if pairs.is_empty() { ranges(&singles) } else { pairs.join(" ") }
}

impl fmt::Display for GameReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cut = if self.cut { " (the range goes on; --to shows more)" } else { "" };
        writeln!(
            f,
            "{}: start {}, S from {} to {}{cut}",
            console::style(&self.id).bold(),
            self.start,
            self.first,
            self.last
        )?;
        for Tier { tier, values } in self.tiers.iter().take(MOST_TIERS_PRINTED) {
            let fate = format!("{} in {}", if tier % 2 == 1 { "Petya" } else { "Vanya" }, tier.div_ceil(2));
            writeln!(f, "  R{tier:<3} {fate:<12} {}", set(values))?;
        }
        if let Some(deepest) = self.tiers.get(MOST_TIERS_PRINTED..).and_then(<[_]>::last) {
            writeln!(f, "  … and so on to R{}; --json lists them all", deepest.tier)?;
        }
        writeln!(f, "  P, Petya wins: {}\n  V, Vanya wins: {}", set(&self.petya), set(&self.vanya))?;
        let rest = [("Drawn", &self.drawn), ("In deeper tiers, or drawn", &self.deeper)];
        rest.iter()
            .filter(|(_, values)| !values.is_empty())
            .try_for_each(|(name, values)| writeln!(f, "  {name}: {}", set(values)))
    }
}

impl fmt::Display for PositionReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Standing { position, tier, winner, moves, group, drawn } = &self.standing;
        let fate = if *winner == Some(Player::Petya) { "wins" } else { "loses" };
        write!(f, "{}: {} ", self.id, Piles(position))?;
        match (group, tier, moves) {
            _ if self.over => return write!(f, "ends the game, and the player to move {fate}"),
            (Some(group), Some(tier), Some(moves)) => {
                write!(
                    f,
                    "is {group} (tier R{tier}): the player to move {fate}, and the winner needs {moves} move(s)"
                )?;
            }
            _ if *drawn => write!(f, "is a draw")?,
            _ => write!(f, "is not decided within that depth")?,
        }
        let moves: Vec<String> = self.winning_moves.iter().map(|to| Piles(to).to_string()).collect();
        write!(
            f,
            "\n  winning moves: {}",
            if moves.is_empty() { "none".to_owned() } else { format!("to {}", moves.join(", ")) }
        )
    }
}
