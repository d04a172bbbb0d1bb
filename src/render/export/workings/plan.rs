//! Compiles a game to formulas: a row for each S, and a column for each thing to be known of a position.
//!
//! A column looks only at those of fewer moves, so no reference is circular. A move that changes S leads
//! to another row; one that changes another pile, to a column of its own.

use crate::explain::{Analyst, Group};
use crate::play::{Direction, Hazards, direction};
use crate::question::{Condition, Engine, Judge, Player, Question, Solved, Starts, plies_for};
use crate::rules::{Dialect, Expr, Op, Rules, Unary, Var};
use crate::solver::bounded::Goal;

const MOST_MOVES: usize = 12;
const MOST_COLUMNS: usize = 150;
const MOST_ROWS: i64 = 5_000;

/// In a formula, `{S}` is the row's S and `{param0}` the threshold; `{n}` is the row's cell in column
/// number n, and `{n:}` that whole column.
pub struct Plan {
    pub threshold: Option<i64>,
    pub first: i64,
    pub last: i64,
    pub columns: Vec<Column>,
    /// Of the first question's starts.
    pub over: String,
    pub groups: Vec<(Group, String)>,
    /// For each question, whether the row's S fits.
    pub questions: Vec<String>,
}

pub struct Column {
    pub goal: Goal,
    pub piles: Vec<Expr>,
    pub formula: String,
    /// What the solver says of each row, for a program that shows a workbook without calculating it.
    pub values: Vec<Option<bool>>,
}

struct Planner<'a> {
    engine: &'a Engine<'a>,
    /// With a parameter for the threshold.
    rules: Rules,
    /// Some move may be impossible, so the formulas must check each.
    checks_moves: bool,
    may_be_stuck: bool,
    plan: Plan,
}

fn text(expr: &Expr) -> String {
    expr.text(Dialect::Spreadsheet)
}

fn call(function: &str, arguments: &[String]) -> String {
    match arguments {
        [only] => only.clone(),
        _ => format!("{function}({})", arguments.join(", ")),
    }
}

fn threshold_of(condition: &Expr) -> Option<i64> {
    match condition {
        Expr::Binary(Op::And | Op::Or, sides) => threshold_of(&sides[0]),
        Expr::Binary(_, sides) if !condition.uses(Op::Mod) => sides[1].as_int().filter(|threshold| *threshold > 0),
        _ => None,
    }
}

fn with_parameter(rule: &Expr, threshold: Option<i64>) -> Expr {
    rule.rewrite(&mut |part| match part {
        Expr::Binary(op, sides)
            if op.is_comparison() && !part.uses(Op::Mod) && Some(&sides[1]) == threshold.map(Expr::Int).as_ref() =>
        {
            Some(Expr::binary(*op, sides[0].clone(), Expr::Param(0)))
        }
        _ => None,
    })
}

/// The last S that matters: where play ends, or past the last value of any group.
fn last_of_interest<'a>(problem: &'a Solved, judge: &Judge<'a>, analyst: &Analyst) -> Option<i64> {
    let mut last = 0;
    for starts in problem.all_starts() {
        let whole = judge.scan(Starts { range: None, ..starts });
        let scan = judge.scan(starts);
        let end = whole.playable().ok()?.and_then(|playable| playable.range.last).or(scan.printed().ok()?.range.last);
        last = last.max(end.unwrap_or(0));
        for (_, when) in analyst.conditions().iter().filter(|_| end.is_none()) {
            let found = scan.fitting(when.into(), None).ok()?;
            last = last.max(found.values.last().copied().filter(|_| found.complete).unwrap_or(0));
        }
    }
    let named = problem.questions.iter().filter(|question| question.ask.names_values());
    Some(named.flat_map(Question::key).fold(last, |last, value| last.max(*value)))
}

impl Plan {
    /// `None` for a game that such a table can't hold.
    pub fn of<'a>(problem: &'a Solved, judge: &Judge<'a>) -> Option<Self> {
        let (rules, analyst, all_starts) = (&problem.rules, Analyst::new(problem, judge.engine), problem.all_starts());
        let uses_primes = |expr: &Expr| expr.contains(&|part| matches!(part, Expr::Unary(Unary::IsPrime, _)));
        if rules.has_memory()
            || analyst.unlimited
            || all_starts.iter().any(Starts::is_pairs)
            || rules.expressions().any(uses_primes)
        {
            return None;
        }
        let least = problem.least_piles();
        let is_plain =
            all_starts.iter().flat_map(|starts| starts.piles).all(|pile| matches!(pile, Expr::Int(_) | Expr::Var(_)));
        let checks_moves =
            !is_plain || direction(rules, &least) != Direction::Growing || Hazards::of(rules, &least).idle;
        let first = if checks_moves { 0 } else { all_starts.iter().map(Starts::first).min()? };
        // The spare rows leave room for a larger threshold.
        let last =
            Some(last_of_interest(problem, judge, &analyst)? * 3 / 2 + 10).filter(|last| last - first < MOST_ROWS)?;
        let threshold = threshold_of(&rules.end.when);
        let (columns, over, groups, questions) = Default::default();
        let mut planner = Planner {
            engine: judge.engine,
            rules: rules.map(|rule| with_parameter(rule, threshold)),
            checks_moves,
            may_be_stuck: Hazards::of(rules, &if checks_moves { [0; 3] } else { least }).stuck,
            plan: Self { threshold, first, last, columns, over, groups, questions },
        };
        let main = problem.starts_of(&problem.questions[0]).piles;
        planner.plan.over = planner.over(main);
        for (group, when) in analyst.conditions() {
            let Condition::WinsIn(player, moves) = when else { continue };
            let within = planner.wins_within(main, player, moves.into())?;
            planner.plan.groups.extend(within.map(|within| (group, within)));
        }
        for question in &problem.questions {
            let fits = planner.question(problem.starts_of(question), &question.when)?;
            planner.plan.questions.push(fits);
        }
        Some(planner.plan)
    }
}

impl Planner<'_> {
    fn over(&self, piles: &[Expr]) -> String {
        let is_plain = |pile: &&Expr| matches!(pile, Expr::Int(_) | Expr::Var(_));
        let negative =
            piles.iter().filter(|pile| self.checks_moves && !is_plain(pile)).map(|pile| format!("{} < 0", text(pile)));
        call("OR", &Vec::from_iter(negative.chain([text(&self.rules.end.when.at(piles, 0).gathered())])))
    }

    /// An end of the range that is where play ends is left to follow the threshold.
    fn question(&mut self, starts: Starts, when: &Condition) -> Option<String> {
        let is_playable = |s: i64| {
            let start = starts.position(0, s).ok().flatten();
            start.is_some_and(|start| self.engine.rules.is_over(&start.piles).is_ok_and(|is_over| !is_over))
        };
        let (first, last) = (starts.first(), starts.range.and_then(|range| range.last));
        let mut tests =
            Vec::from_iter((first > self.plan.first && is_playable(first - 1)).then(|| format!("{{S}} >= {first}")));
        tests.extend(last.filter(|last| is_playable(last + 1)).map(|last| format!("{{S}} <= {last}")));
        // A column is empty where the game is over, which a negation would take for a fit.
        tests.extend((when.atoms() != [when]).then(|| format!("NOT({})", self.over(starts.piles))));
        tests.push(self.condition(starts.piles, when)?);
        Some(call("AND", &tests))
    }

    /// The inner `None` is a win that never happens.
    fn wins_within(&mut self, piles: &[Expr], player: Player, moves: i64) -> Option<Option<String>> {
        let plies = plies_for(self.rules.counting, player, moves);
        plies.map_or(Some(None), |plies| self.holds(piles, player.wins_within(plies)))
    }

    fn condition(&mut self, piles: &[Expr], when: &Condition) -> Option<String> {
        let own_plies = |moves| plies_for(self.rules.counting, Player::Petya, moves);
        let or_false = |formula: Option<String>| formula.unwrap_or_else(|| "FALSE".to_owned());
        Some(match when {
            Condition::WinsIn(player, moves) => {
                let within = or_false(self.wins_within(piles, *player, (*moves).into())?);
                let sooner = self.wins_within(piles, *player, i64::from(*moves) - 1)?;
                call("AND", &Vec::from_iter([within].into_iter().chain(sooner.map(|sooner| format!("NOT({sooner})")))))
            }
            Condition::Mistake => or_false(self.holds(piles, Goal::Mistake(own_plies(1)?))?),
            Condition::Trap => or_false(self.holds(piles, Goal::Trap(own_plies(2)? - 1))?),
            Condition::WinsAny(_) => return None,
            Condition::Not(inner) => format!("NOT({})", self.condition(piles, inner)?),
            Condition::And(parts) | Condition::Or(parts) => {
                let operands = [self.condition(piles, &parts[0])?, self.condition(piles, &parts[1])?];
                call(if matches!(when, Condition::And(_)) { "AND" } else { "OR" }, &operands)
            }
        })
    }

    /// A test that the goal holds at these piles, where play goes on. The inner `None` is for a goal that never does.
    fn holds(&mut self, piles: &[Expr], goal: Goal) -> Option<Option<String>> {
        let can_lose = self.rules.win.is_some();
        match goal {
            Goal::Wins(0) => return Some(None),
            Goal::Loses(0) if !self.may_be_stuck => return Some(None),
            Goal::LosingMove if !can_lose => return Some(None),
            // Without `win`, a winner makes the last move, so every other ply adds nothing.
            Goal::Wins(plies) if !can_lose && plies % 2 == 0 => return self.holds(piles, Goal::Wins(plies - 1)),
            Goal::Loses(plies) if !can_lose && plies % 2 == 1 => return self.holds(piles, Goal::Loses(plies - 1)),
            _ => {}
        }
        let mut unknown = (0..piles.len()).filter(|pile| piles[*pile].mentions(Var::S));
        match (unknown.next(), unknown.next()) {
            (Some(pile), None) if piles[pile] != Expr::Var(Var::S) => {
                let mut row = piles.to_vec();
                let size = std::mem::replace(&mut row[pile], Expr::Var(Var::S));
                let place = Expr::binary(Op::Add, size, Expr::Int(1 - self.plan.first)).gathered();
                Some(Some(format!("INDEX({{{}:}}, {}) = 1", self.column(&row, goal)?, text(&place))))
            }
            _ => Some(Some(format!("{{{}}} = 1", self.column(piles, goal)?))),
        }
    }

    fn column(&mut self, piles: &[Expr], goal: Goal) -> Option<usize> {
        if let Some(known) =
            self.plan.columns.iter().position(|column| (&column.piles[..], column.goal) == (piles, goal))
        {
            return Some(known);
        }
        let needs_all = matches!(goal, Goal::Loses(_));
        let mut tests = Vec::new();
        for next in self.rules.successors(piles, MOST_MOVES)? {
            let changed = Vec::from_iter(next.piles.iter().zip(piles).filter(|(new, old)| new != old));
            if changed.iter().any(|(new, _)| matches!(new, Expr::Int(..0))) || (changed.is_empty() && !next.is_pass) {
                continue;
            }
            let mut needs = Vec::new();
            if self.checks_moves {
                let taken = changed.iter().filter(|(new, _)| new.uses(Op::Sub) || !new.is_monotone());
                needs.extend(taken.map(|(new, _)| format!("{} >= 0", text(new))));
                let gain =
                    |(new, old): &(&Expr, &Expr)| Expr::binary(Op::Sub, (*new).clone(), (*old).clone()).gathered();
                if !next.is_pass && changed.iter().all(|pair| matches!(gain(pair).as_int(), None | Some(0))) {
                    needs.push(call(
                        "OR",
                        &Vec::from_iter(changed.iter().map(|(new, old)| format!("{} <> {}", text(new), text(old)))),
                    ));
                }
            }
            // The guard is outermost, since it may be what keeps the move computable.
            let conditions =
                (!needs.is_empty()).then(|| call("AND", &needs)).into_iter().chain(next.guard.as_ref().map(text));
            let otherwise = if needs_all { "TRUE" } else { "FALSE" };
            tests.push(conditions.fold(self.after(&next.piles, goal)?, |test, condition| {
                format!("IF({condition}, {test}, {otherwise})")
            }));
        }
        let test = if tests.is_empty() {
            text(&Expr::Bool(needs_all))
        } else {
            call(if needs_all { "AND" } else { "OR" }, &tests)
        };
        let formula = format!("IF({}, \"\", IF({test}, 1, 0))", self.over(piles));
        let values = (self.plan.first..=self.plan.last).map(|s| self.value(piles, goal, s)).collect::<Option<_>>()?;
        self.plan.columns.push(Column { goal, piles: piles.to_vec(), formula, values });
        (self.plan.columns.len() <= MOST_COLUMNS).then(|| self.plan.columns.len() - 1)
    }

    /// Whether a move to these piles does what the goal needs.
    fn after(&mut self, piles: &[Expr], goal: Goal) -> Option<String> {
        let wins = self.rules.win.as_ref().map_or(Expr::Bool(true), |win| win.when.at(piles, 0).gathered());
        let loses = if let Expr::Bool(wins) = wins { Expr::Bool(!wins) } else { Expr::unary(Unary::Not, wins.clone()) };
        let (if_over, if_not) = match goal {
            Goal::Loses(0) => return Some("FALSE".to_owned()),
            Goal::Wins(plies) => (wins, self.holds(piles, Goal::Loses(plies - 1))?),
            Goal::Loses(plies) => (loses, self.holds(piles, Goal::Wins(plies - 1))?),
            Goal::LosingMove => (loses, None),
            Goal::Mistake(plies) => (Expr::Bool(false), self.holds(piles, Goal::Wins(plies))?),
            Goal::Trap(plies) => {
                let both = self.holds(piles, Goal::Loses(plies))?.zip(self.holds(piles, Goal::LosingMove)?);
                (Expr::Bool(false), both.map(|(lost, tempted)| call("AND", &[lost, tempted])))
            }
        };
        let over = text(&self.rules.end.when.at(piles, 0).gathered());
        Some(match (if_over, if_not) {
            (Expr::Bool(true), None) => over,
            (if_over, if_not) => format!("IF({over}, {}, {})", text(&if_over), if_not.as_deref().unwrap_or("FALSE")),
        })
    }

    /// The outer `None` is for a row that the table can't settle, since a move leads off it.
    fn value(&self, piles: &[Expr], goal: Goal, s: i64) -> Option<Option<bool>> {
        let (engine, position) = (self.engine, Starts { piles, range: None }.position(0, s).ok()?);
        let Some(position) = position else { return Some(None) };
        if engine.rules.is_over(&position.piles).ok()? {
            return Some(None);
        }
        let mut unknown = (0..piles.len()).filter(|pile| piles[*pile].mentions(Var::S));
        if let (Some(pile), None) = (unknown.next(), unknown.next()) {
            for step in engine.rules.steps(&position).ok()? {
                let is_listed = (self.plan.first..=self.plan.last).contains(&step.to.piles[pile]);
                (is_listed || engine.rules.is_over(&step.to.piles).ok()?).then_some(())?;
            }
        }
        engine.exact.holds(&position, goal).ok().map(Some)
    }
}
