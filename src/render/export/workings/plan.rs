//! Plans the sheet with a row for each S: which rows it has, and the formula for each group and each question.

use super::UNUSED_K;
use super::columns::{Column, Table, Unfit, is_plain};
use super::formula::call;
use super::threshold::{largest_threshold, threshold_of, with_threshold, with_threshold_as_parameter};
use crate::explain::{Analyst, Group};
use crate::play::{Direction, Hazards, direction};
use crate::question::{Condition, Judge, Player, Question, Solved, Starts, plies_for};
use crate::rules::{Expr, Memory, Rules, Unary};
use crate::solver::bounded::Goal;

const MOST_ROWS: i64 = 5_000;

/// A game compiled to formulas, which have no addresses yet.
///
/// In a formula, `{S}` is the row's S and `{param0}` the threshold; `{n}` is the row's cell in column
/// number n, and `{n:}` that whole column. So `{2} = 1` tests that the goal of `columns[2]` holds in this row.
pub struct Plan {
    /// The number in the ending that a pupil may change, such as 129 in `a >= 129`, if there is one.
    pub threshold: Option<i64>,
    /// A formula may look at other rows than its own.
    pub looks_up_rows: bool,
    /// The S of the first row, and of the last.
    pub first: i64,
    pub last: i64,
    pub columns: Vec<Column>,
    /// A test that there is no play from the first question's start.
    pub over: String,
    /// Each group, with a test that the first question's start is in that group or in an earlier one.
    pub groups: Vec<(Group, String)>,
    /// For each question, a test that the row's S fits.
    pub questions: Vec<String>,
    /// For each question, the tests that the row's S is in the question's range. Empty if every playable row is.
    pub ranges: Vec<Vec<String>>,
}

impl Plan {
    /// `None` for a game that such a table can't hold.
    pub fn of<'a>(problem: &'a Solved, judge: &Judge<'a>) -> Option<Self> {
        // A start such as (4, 2S) would look up rows that are past the table's end.
        let can_look_up = !problem.rules.has_unknown && !problem.rules.on_plane && has_plain_starts(problem);
        // A plan that looks up other rows is tried first, and then one whose rows stand alone.
        let attempts: &[bool] = if can_look_up { &[true, false] } else { &[false] };
        attempts.iter().find_map(|&looks_up_rows| Self::new(problem, judge, looks_up_rows).ok())
    }

    fn new<'a>(problem: &'a Solved, judge: &Judge<'a>, looks_up_rows: bool) -> Result<Self, Unfit> {
        let analyst = Analyst::new(problem, judge.engine);
        let mut planner = Planner::new(problem, judge, &analyst, looks_up_rows)?;

        let main_start = problem.starts_of(&problem.questions[0]).piles;
        let over = planner.table.over_test(main_start);
        let mut groups = Vec::new();
        for (group, when) in analyst.conditions() {
            if let Condition::WinsIn(player, moves) = when
                && let Some(test) = planner.wins_within_test(main_start, player, moves.into())?
            {
                groups.push((group, test));
            }
        }

        let mut questions = Vec::new();
        let mut ranges = Vec::new();
        for question in &problem.questions {
            let starts = problem.starts_of(question);
            questions.push(planner.question_test(starts, &question.when)?);
            ranges.push(planner.range_tests(starts));
        }

        let Planner { table, threshold } = planner;
        let (first, last) = table.rows.into_inner();
        Ok(Self { threshold, looks_up_rows, first, last, columns: table.columns, over, groups, questions, ranges })
    }
}

/// Whether every pile of every start is a number or an unknown: `(7, S)` is plain, and `(4, 2S)` is not.
fn has_plain_starts(problem: &Solved) -> bool {
    problem.all_starts().iter().flat_map(|starts| starts.piles).all(is_plain)
}

fn uses_primes(rules: &Rules) -> bool {
    rules.expressions().any(|rule| rule.contains(&|part| matches!(part, Expr::Unary(Unary::IsPrime, _))))
}

/// The last S that matters: where play ends, or the last value of any group or key.
fn last_of_interest<'a>(problem: &'a Solved, judge: &Judge<'a>, analyst: &Analyst) -> Result<i64, Unfit> {
    let mut last = 0;
    for starts in problem.all_starts() {
        let unbounded = judge.scan(starts.over(None));
        let scan = judge.scan(starts);
        let last_playable = unbounded.playable()?.and_then(|playable| playable.range.last);
        let last_printed = scan.playable_or_error()?.range.last;
        // `None` is less than any `Some`, so this is the later of the ends that exist.
        if let Some(end) = last_playable.max(last_printed) {
            last = last.max(end);
            continue;
        }
        // The starts have no last value, so the last member of each group that is known in full stands for it.
        for (_, when) in &analyst.conditions() {
            let members = scan.fitting(when.into(), None)?;
            if members.complete
                && let Some(value) = members.values.last()
            {
                last = last.max(*value);
            }
        }
    }
    let naming_values = problem.questions.iter().filter(|question| question.ask.names_values());
    Ok(naming_values.flat_map(Question::key).copied().fold(last, i64::max))
}

/// Whether the game is not yet over in some start with this value of S.
fn has_playable_start(rules: &Rules, all_starts: &[Starts], s: i64) -> bool {
    let mut positions = all_starts.iter().filter_map(|starts| starts.position(UNUSED_K, s).ok().flatten());
    positions.any(|start| matches!(rules.is_over(&start), Ok(false)))
}

/// Turns the conditions of questions into tests, which look at the columns of its table.
struct Planner<'a> {
    table: Table<'a>,
    threshold: Option<i64>,
}

impl<'a> Planner<'a> {
    /// Chooses the rows. The table has no columns yet.
    fn new(problem: &'a Solved, judge: &Judge<'a>, analyst: &Analyst, looks_up_rows: bool) -> Result<Self, Unfit> {
        let rules = &problem.rules;
        let all_starts = problem.all_starts();
        let asks_for_wins_of_any_length = analyst.unlimited;
        let has_two_unknowns = all_starts.iter().any(Starts::is_pairs);
        if asks_for_wins_of_any_length || has_two_unknowns || uses_primes(rules) {
            return Err(Unfit);
        }
        let least_piles = problem.least_piles();
        // The formulas check each move, unless the starts are plain, the piles only grow, and no move is idle.
        let checks_moves = !has_plain_starts(problem)
            || direction(rules, &least_piles) != Direction::Growing
            || Hazards::of(rules, &least_piles).idle;
        let first = if checks_moves && looks_up_rows {
            // A move may lead to a smaller pile than any start has.
            0
        } else {
            all_starts.iter().map(Starts::first).min().ok_or(Unfit)?
        };
        // On the plane the threshold can't be changed, since both ends of the range of S would have to follow it.
        let mut threshold = if rules.on_plane { None } else { threshold_of(&rules.end.when) };
        // The spare rows leave room for a larger threshold.
        let mut last = last_of_interest(problem, judge, analyst)?.saturating_mul(3) / 2 + 10;
        // If play ends within the rows, it must do so with the largest threshold too, or the threshold stays fixed.
        if let Some(usual) = threshold
            && !has_playable_start(rules, &all_starts, last + 1)
        {
            let raised = with_threshold(rules, usual, largest_threshold(usual));
            match (last..first + MOST_ROWS).find(|s| !has_playable_start(&raised, &all_starts, s + 1)) {
                Some(last_playable) => last = last_playable,
                None => threshold = None,
            }
        }
        if last - first >= MOST_ROWS {
            return Err(Unfit);
        }
        // Where moves are checked, a pile may be smaller than in any start, which may leave a player stuck.
        let least_in_play = if checks_moves { [0; 3] } else { least_piles };
        let table = Table {
            engine: judge.engine,
            rules: rules.map(|rule| with_threshold_as_parameter(rule, threshold)),
            rows: first..=last,
            looks_up_rows,
            checks_moves,
            may_be_stuck: Hazards::of(rules, &least_in_play).stuck,
            columns: Vec::new(),
        };
        Ok(Self { table, threshold })
    }

    fn is_playable(&self, starts: Starts, s: i64) -> bool {
        has_playable_start(self.table.engine.rules, &[starts], s)
    }

    /// A test for each end of the range that has playable rows beyond it.
    /// If the range stops just under the threshold, its test refers to the threshold, and so follows any change of it.
    fn range_tests(&self, starts: Starts) -> Vec<String> {
        let rows = &self.table.rows;
        let mut tests = Vec::new();
        let first = starts.first();
        if (*rows.start()..first).any(|s| self.is_playable(starts, s)) {
            tests.push(format!("{{S}} >= {first}"));
        }
        if let Some(last) = starts.range.and_then(|range| range.last)
            && (last + 1..=*rows.end()).any(|s| self.is_playable(starts, s))
        {
            if self.threshold == Some(last + 1) && !self.is_playable(starts, last + 1) {
                tests.push("{S} < {param0}".to_owned());
            } else {
                tests.push(format!("{{S}} <= {last}"));
            }
        }
        tests
    }

    fn question_test(&mut self, starts: Starts, when: &Condition) -> Result<String, Unfit> {
        let mut tests = self.range_tests(starts);
        // A column is empty where the game is over, and `NOT` would make such a row fit. So a condition with
        // `and`, `or` or `not` also tests that play goes on.
        let is_compound = when.atoms() != [when];
        if is_compound {
            tests.push(format!("NOT({})", self.table.over_test(starts.piles)));
        }
        tests.push(self.condition_test(starts.piles, when)?);
        Ok(call("AND", &tests))
    }

    fn condition_test(&mut self, piles: &[Expr], when: &Condition) -> Result<String, Unfit> {
        match when {
            Condition::WinsIn(player, moves) => self.wins_in_test(piles, *player, (*moves).into()),
            Condition::Mistake => self.goal_test(piles, Goal::Mistake(self.plies_of_mover(1)?)),
            // After the move that sets the trap, one ply of the mover's win in two moves is gone.
            Condition::Trap => self.goal_test(piles, Goal::Trap(self.plies_of_mover(2)? - 1)),
            Condition::Line(line) => self.goal_test(piles, Goal::Line(*line)),
            Condition::WinsAny(_) | Condition::Always => Err(Unfit),
            Condition::Not(inner) => Ok(format!("NOT({})", self.condition_test(piles, inner)?)),
            Condition::And(parts) => self.joined_test("AND", piles, parts),
            Condition::Or(parts) => self.joined_test("OR", piles, parts),
        }
    }

    fn joined_test(&mut self, function: &str, piles: &[Expr], [left, right]: &[Condition; 2]) -> Result<String, Unfit> {
        let left = self.condition_test(piles, left)?;
        let right = self.condition_test(piles, right)?;
        Ok(call(function, &[left, right]))
    }

    /// The plies within which the player to move wins in this many moves.
    fn plies_of_mover(&self, moves: i64) -> Result<u32, Unfit> {
        plies_for(self.table.rules.counting, Player::Petya, moves).ok_or(Unfit)
    }

    /// A test that the goal holds at the start of a game.
    fn goal_test(&mut self, piles: &[Expr], goal: Goal) -> Result<String, Unfit> {
        self.table.goal_test(piles, Memory::default(), goal).map(or_false)
    }

    /// A test that the player wins in this many moves, and no sooner.
    fn wins_in_test(&mut self, piles: &[Expr], player: Player, moves: i64) -> Result<String, Unfit> {
        let mut tests = vec![or_false(self.wins_within_test(piles, player, moves)?)];
        if let Some(sooner) = self.wins_within_test(piles, player, moves - 1)? {
            tests.push(format!("NOT({sooner})"));
        }
        Ok(call("AND", &tests))
    }

    /// A test that the player wins in this many moves or sooner. `None` for a win that never happens.
    fn wins_within_test(&mut self, piles: &[Expr], player: Player, moves: i64) -> Result<Option<String>, Unfit> {
        let Some(plies) = plies_for(self.table.rules.counting, player, moves) else { return Ok(None) };
        self.table.goal_test(piles, Memory::default(), player.wins_within(plies))
    }
}

fn or_false(test: Option<String>) -> String {
    test.unwrap_or_else(|| "FALSE".to_owned())
}
