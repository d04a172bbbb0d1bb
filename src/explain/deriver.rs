//! Finding one group in one row, by an inequality for each move. [`derivation`](super::derivation) says what a row is.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::group::{Analyst, Group};
use super::intervals::Intervals;
use super::starts::fitting;
use crate::play::{Direction, direction};
use crate::question::{Condition, Range, Scan, Starts};
use crate::rules::{Env, Expr, Memory, NeedKind, Op, Piles, Rules, Var};
use crate::wording::in_math;

/// More moves or rows than this are no longer work for a pencil.
const MOST_MOVES: usize = 8;
const MOST_ROWS: usize = 40;
/// The solver confirms a finding for this many values past its greatest bound.
const CONFIRMED_PAST_BOUND: i64 = 3;
/// A finding that would have to be confirmed further than this is given up.
const LARGEST_BOUND: i64 = 20_000;

/// The finding of one group in one row.
#[derive(Serialize)]
pub struct Finding {
    pub row: i64,
    /// There is a lead for each move, or `None` where the row has no such move.
    pub leads: Vec<Option<Lead>>,
    /// The values of S at which some lead holds, or for a losing group, every lead.
    pub combined: Intervals,
    /// The `combined` values without the finished games and the earlier groups.
    pub values: Intervals,
}

/// The inequality of one move. The move leads where the group needs if `left` lies in `target`,
/// that is, if S lies in `values`.
///
/// For В1, with the move `x * 2` and the ending `a >= 100`, `left` is 2S, `target` is "from 100" and `solved` is
/// "from 50".
#[derive(Serialize)]
pub struct Lead {
    /// The position after the move, in terms of S.
    pub position: String,
    pub left: String,
    /// Only the parts that `left` can reach are kept.
    pub target: Intervals,
    /// The values of S at which `left` lies in `target`.
    pub solved: Intervals,
    /// The values of S at which the move can be made. `None` if that makes no difference to `values`.
    pub allowed: Option<Intervals>,
    /// `solved`, corrected for where the move can't be made: a losing group gains those values, and others lose them.
    pub values: Intervals,
}

/// Where a move leads.
struct Landing {
    row: i64,
    piles: Vec<Expr>,
    /// The values of S at which the move can be made.
    allowed: Intervals,
}

/// Finds the groups one after another, and keeps those that are found for the later ones.
pub struct Deriver<'a> {
    rules: &'a Rules,
    unknown_pile: usize,
    /// The least size of the unknown pile.
    least: i64,
    /// The values of S that are looked at.
    scope: Intervals,
    /// The left side of the ending's inequality, such as `a + b`.
    pub measure: &'a Expr,
    /// The values of `measure` that end the game.
    ending: Intervals,
    /// The values of `measure` that end the game with a win for the last mover.
    winning: Intervals,
    /// For each row, the groups that are found so far.
    found: BTreeMap<i64, Vec<(Group, Intervals)>>,
}

/// What a move must do to serve a group: bring `left` into `target`.
struct Aim {
    left: Expr,
    target: Intervals,
}

/// How many of a position's moves must serve.
#[derive(Clone, Copy)]
enum Quantifier {
    AnyMove,
    EveryMove,
}

/// The left side of a comparison with a number, and its values for which the comparison holds.
fn as_inequality(condition: &Expr) -> Option<(&Expr, Intervals)> {
    let Expr::Binary(op, sides) = condition else { return None };
    Some((&sides[0], Intervals::compared(*op, sides[1].as_int()?)?))
}

/// The values of the `measure` that end the game with a win for the last mover. `None` unless `win` is absent, is
/// `false`, or is an inequality in the same measure under the usual counting.
fn winning_values(rules: &Rules, measure: &Expr, ending: &Intervals) -> Option<Intervals> {
    let Some(win) = &rules.win else { return Some(ending.clone()) };
    if win.when == Expr::Bool(false) {
        return Some(Intervals::default());
    }
    if rules.counts_made_moves() {
        return None;
    }
    let (left, values) = as_inequality(&win.when)?;
    (left == measure).then(|| values.intersection(ending))
}

fn position_in_math(piles: &[Expr]) -> String {
    let piles: Vec<String> = piles.iter().map(in_math).collect();
    Piles(&piles).to_string()
}

impl<'a> Deriver<'a> {
    /// `None` unless the moves depend only on the piles, and one inequality decides the end and the winner.
    pub fn new(rules: &'a Rules, starts: Starts, unknown_pile: usize, horizon: Option<i64>) -> Option<Self> {
        if rules.has_state() || rules.has_unknown || rules.on_plane {
            return None;
        }
        let (measure, ending) = as_inequality(&rules.end.when)?;
        let winning = winning_values(rules, measure, &ending)?;
        let is_growing = direction(rules, &starts.least_piles()) == Direction::Growing;
        let least = if is_growing { starts.first().min(1) } else { 0 };
        let scope = match horizon {
            Some(last) => Intervals::compared(Op::Le, last)?,
            None => Intervals::all(),
        };
        Some(Self { rules, unknown_pile, least, scope, measure, ending, winning, found: BTreeMap::new() })
    }

    /// The position of a row, with S for the unknown pile.
    fn piles(&self, row: Expr) -> Vec<Expr> {
        let mut piles = vec![row; self.rules.piles];
        piles[self.unknown_pile] = Expr::Var(Var::S);
        piles
    }

    /// Where each move leads from any row, whose size is written as `row`.
    pub fn moves_in_math(&self, row: Var) -> Option<Vec<String>> {
        let successors = self.rules.successors(&self.piles(Expr::Var(row)), Memory::default(), MOST_MOVES)?;
        Some(successors.iter().map(|(next, _)| position_in_math(&next.piles)).collect())
    }

    /// Where each move leads from the row, with `None` for a move that can never be made there.
    /// The whole is `None` if some move can't be written as an inequality.
    fn moves(&self, row: i64) -> Option<Vec<Option<Landing>>> {
        let from = self.piles(Expr::Int(row));
        let mut landings = Vec::new();
        for (next, _) in self.rules.successors(&from, Memory::default(), MOST_MOVES)? {
            let to_row = if self.rules.piles == 1 { 0 } else { next.piles[1 - self.unknown_pile].as_int()? };
            let size = &next.piles[self.unknown_pile];
            if !size.is_monotone() {
                return None;
            }
            // A move must change a pile, but that is no inequality, so it is left out here.
            // Where that matters, `confirm` finds that the solver disagrees, and the derivation is dropped.
            let mut allowed = Intervals::all();
            for need in next.needs.iter().filter(|need| need.kind != NeedKind::Change) {
                allowed = allowed.intersection(&self.where_holds(&need.test)?);
            }
            let exists = !allowed.is_empty() && !next.is_never_legal();
            landings.push(exists.then_some(Landing { row: to_row, piles: next.piles, allowed }));
        }
        Some(landings)
    }

    /// The values of S at which a guard holds, if it is an inequality.
    fn where_holds(&self, guard: &Expr) -> Option<Intervals> {
        if !guard.mentions(Var::S) {
            let no_variables = Env::default();
            let always_holds = guard.holds(&no_variables).ok()?;
            return Some(if always_holds { Intervals::all() } else { Intervals::default() });
        }
        let (left, values) = as_inequality(guard)?;
        left.is_monotone().then(|| values.preimage(left, self.least))
    }

    /// The rows of each of the `stages`, the earliest stage first. The last stage needs only the row of the starts,
    /// and each earlier stage also needs the rows that are one move further on.
    pub fn rows_needed(&self, start_row: i64, stages: usize) -> Option<Vec<BTreeSet<i64>>> {
        let mut needed = vec![BTreeSet::from([start_row])];
        while needed.len() < stages {
            let mut rows = needed[0].clone();
            for row in &needed[0] {
                rows.extend(self.moves(*row)?.into_iter().flatten().map(|landing| landing.row));
            }
            if rows.len() > MOST_ROWS {
                return None;
            }
            needed.insert(0, rows);
        }
        Some(needed)
    }

    /// The values of S at which the ending's left side lies in the set.
    fn where_measure_is(&self, row: i64, set: &Intervals) -> Intervals {
        set.preimage(&self.measure.with_piles(&self.piles(Expr::Int(row))), self.least)
    }

    /// The values of S at which the game is over.
    pub fn over(&self, row: i64) -> Intervals {
        self.where_measure_is(row, &self.ending)
    }

    /// The values of S that are found so far to be in a wanted group.
    fn found_values(&self, row: i64, is_wanted: impl Fn(Group) -> bool) -> Intervals {
        let Some(found) = self.found.get(&row) else { return Intervals::default() };
        let wanted = found.iter().filter(|(group, _)| is_wanted(*group));
        wanted.fold(Intervals::default(), |all, (_, values)| all.union(values))
    }

    /// Solves the inequality of each move from the row, combines the solutions, and takes out the `excluded` values.
    fn finding(
        &self,
        row: i64,
        quantifier: Quantifier,
        excluded: &Intervals,
        aim: impl Fn(&Landing) -> Aim,
    ) -> Option<Finding> {
        let over = self.over(row);
        let mut leads = Vec::new();
        for landing in self.moves(row)? {
            leads.push(match landing {
                Some(landing) => Some(self.lead(&landing, aim(&landing), quantifier, &over)?),
                None => None,
            });
        }
        let each = leads.iter().flatten().map(|lead| &lead.values);
        let combined = match quantifier {
            Quantifier::EveryMove => each.fold(self.scope.clone(), |all, values| all.intersection(values)),
            Quantifier::AnyMove => each.fold(Intervals::default(), |any, values| any.union(values)),
        };
        Some(Finding { row, values: combined.minus(excluded), combined, leads })
    }

    /// The inequality of one move. `over` holds the values of S at which no move is made at all.
    fn lead(
        &self,
        landing: &Landing,
        Aim { left, target }: Aim,
        quantifier: Quantifier,
        over: &Intervals,
    ) -> Option<Lead> {
        if !left.is_monotone() {
            return None;
        }
        let solve = |set: &Intervals| set.preimage(&left, self.least).intersection(&self.scope);
        let solved = solve(&target);
        // Where a move can't be made, it can't be the one move that serves, nor spoil "every move serves".
        let values = match quantifier {
            Quantifier::EveryMove => solved.union(&landing.allowed.complement()),
            Quantifier::AnyMove => solved.intersection(&landing.allowed),
        };
        let values = values.intersection(&self.scope);
        let allowed_matters = values.minus(over) != solved.minus(over);
        Some(Lead {
            position: position_in_math(&landing.piles),
            left: in_math(&left),
            target: target.only_parts(|part| !solve(part).is_empty()),
            values: if allowed_matters { values } else { solved.clone() },
            solved,
            allowed: allowed_matters.then(|| landing.allowed.clone()),
        })
    }

    /// Finds the group that `when` picks in each of the rows, and remembers it for the later groups.
    pub fn find_in_rows(
        &mut self,
        group: Group,
        when: &Condition,
        rows: &BTreeSet<i64>,
        analyst: &Analyst,
    ) -> Option<Vec<Finding>> {
        let findings: Vec<Finding> = rows.iter().map(|row| self.find(group, *row)).collect::<Option<_>>()?;
        for finding in &findings {
            self.confirm(finding, when, analyst)?;
            self.found.entry(finding.row).or_default().push((group, finding.values.clone()));
        }
        Some(findings)
    }

    fn find(&self, group: Group, row: i64) -> Option<Finding> {
        let in_earlier_groups = self.found_values(row, |_| true);
        let excluded = self.over(row).union(&in_earlier_groups);
        let quantifier = if matches!(group, Group::Loss { .. }) { Quantifier::EveryMove } else { Quantifier::AnyMove };
        self.finding(row, quantifier, &excluded, |landing| self.aim(group, landing))
    }

    /// What a move must do for the position before it to be in the group.
    fn aim(&self, group: Group, landing: &Landing) -> Aim {
        let pile = landing.piles[self.unknown_pile].clone();
        match group {
            // The move must end the game with a win.
            Group::Win { moves: Some(1) } if !self.rules.counts_made_moves() => {
                Aim { left: self.measure.with_piles(&landing.piles).gathered(), target: self.winning.clone() }
            }
            // The move must lead into the losing group before this one, as from В2 into П1.
            Group::Win { moves } => {
                let previous = Group::Loss { moves: moves.map(|moves| moves - 1) };
                Aim { left: pile, target: self.found_values(landing.row, |group| group == previous) }
            }
            // For a losing group, the move must end the game with a loss, or lead into a winning group.
            _ => {
                let lost_at_once = self.where_measure_is(landing.row, &self.ending.minus(&self.winning));
                let won_by_opponent = self.found_values(landing.row, |group| matches!(group, Group::Win { .. }));
                Aim { left: pile, target: lost_at_once.union(&won_by_opponent) }
            }
        }
    }

    /// Finds the starts with a move into В1.
    pub fn mistake(&self, row: i64, analyst: &Analyst) -> Option<Finding> {
        let aim = |landing: &Landing| Aim {
            left: landing.piles[self.unknown_pile].clone(),
            target: self.found_values(landing.row, |group| group == Group::Win { moves: Some(1) }),
        };
        let finding = self.finding(row, Quantifier::AnyMove, &self.over(row), aim)?;
        self.confirm(&finding, &Condition::Mistake, analyst)?;
        Some(finding)
    }

    /// `None` unless the solver finds the same values. They may differ, since the inequalities allow a move that
    /// changes nothing, and overlook a player who has no move.
    fn confirm(&self, finding: &Finding, when: &Condition, analyst: &Analyst) -> Option<()> {
        let bounds = [&finding.combined, &finding.values, &self.over(finding.row)].map(Intervals::greatest_bound);
        let mut last = bounds.into_iter().flatten().fold(self.least, i64::max) + CONFIRMED_PAST_BOUND;
        if last > LARGEST_BOUND {
            return None;
        }
        // A scope with no horizon has the greatest bound `i64::MIN`.
        if let Some(horizon) = self.scope.greatest_bound()
            && horizon >= self.least
        {
            last = last.min(horizon);
        }
        let piles = self.piles(Expr::Int(finding.row));
        let starts = Starts::new(self.rules, &piles, Some(Range { first: self.least, last: Some(last) }));
        let solved = fitting(&Scan::new(analyst.engine, starts), when).ok()?;
        let derived = (self.least..=last).filter(|s| finding.values.contains(*s));
        derived.eq(solved.values).then_some(())
    }
}
