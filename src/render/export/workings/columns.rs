//! Compiles the search of `solver::bounded` to columns of formulas, one for each thing to be known of a position.
//!
//! There is a row for each S. A column refers only to columns that look fewer plies ahead, so no reference is circular.
//! A move that changes the pile with S leads to another row. A move that changes another pile, or what is barred,
//! leads to another column. If moves would lead off the table, no row refers to another row, and every position
//! that play reaches has its own columns instead.
//!
//! A test is the text of a formula that gives true or false. It has placeholders for cells, which `Plan` describes.

use std::ops::RangeInclusive;

use super::formula::{call, text};
use super::{UNUSED_EACH, UNUSED_K};
use crate::Error;
use crate::question::{Engine, Starts};
use crate::rules::{Expr, Memory, NeedKind, Op, Position, Rules, Unary, Var};
use crate::solver::bounded::Goal;

const MOST_MOVES: usize = 12;
const MOST_COLUMNS: usize = 150;

/// The game doesn't fit a table of this kind. The cause isn't kept, since the sheet only says that it is unsolved.
pub struct Unfit;

impl From<Error> for Unfit {
    fn from(_: Error) -> Self {
        Self
    }
}

/// Tells for each S whether a goal holds at one position: 1 if so, 0 if not, and nothing where the game is over.
pub struct Column {
    pub goal: Goal,
    /// The position, in terms of the row's S.
    pub piles: Vec<Expr>,
    pub memory: Memory,
    pub formula: String,
    /// Whether the goal holds in each row, by the solver, or `None` where there is no play. The values are stored for
    /// programs that show a workbook without calculating it.
    pub values: Vec<Option<bool>>,
}

/// A table in the making. Asking for a test adds the columns that the test looks at.
pub struct Table<'a> {
    pub engine: &'a Engine<'a>,
    /// The rules with a parameter for the threshold.
    pub rules: Rules,
    /// The values of S.
    pub rows: RangeInclusive<i64>,
    /// A formula may look at other rows than its own.
    pub looks_up_rows: bool,
    /// Some move may be impossible, so the formulas must check each.
    pub checks_moves: bool,
    /// A player may be left with no move.
    pub may_be_stuck: bool,
    pub columns: Vec<Column>,
}

/// Whether a pile is a number or an unknown, with no arithmetic.
pub fn is_plain(pile: &Expr) -> bool {
    matches!(pile, Expr::Int(_) | Expr::Var(_))
}

/// Whether the goal holds only if every move passes its test, and not just some move.
fn needs_every_move(goal: Goal) -> bool {
    match goal {
        Goal::Loses(_) => true,
        Goal::Line(line) => line.needs_every(),
        _ => false,
    }
}

impl Table<'_> {
    /// A test that there is no play from these piles: the game has ended, or a pile is negative.
    pub fn over_test(&self, piles: &[Expr]) -> String {
        let mut tests = Vec::new();
        if self.checks_moves && self.has_stones() {
            for pile in piles.iter().filter(|pile| !is_plain(pile)) {
                tests.push(format!("{} < 0", text(pile)));
            }
        }
        tests.push(self.ending_test(piles));
        call("OR", &tests)
    }

    /// A test that the goal holds at these piles, where play goes on. `None` for a goal that never holds.
    pub fn goal_test(&mut self, piles: &[Expr], memory: Memory, goal: Goal) -> Result<Option<String>, Unfit> {
        let Some(goal) = self.simplified(goal) else { return Ok(None) };
        if let Some(pile) = self.pile_that_picks_row(piles)
            && piles[pile] != Expr::Var(Var::S)
        {
            // The position is in another row, in the column that has a plain S for this pile.
            let mut column_piles = piles.to_vec();
            column_piles[pile] = Expr::Var(Var::S);
            let column = self.find_or_add_column(&column_piles, memory, goal)?;
            // `INDEX` counts the rows from 1. If the first row is S = 1, a pile of S + 3 is at `INDEX({n:}, {S} + 3)`.
            let row = Expr::binary(Op::Add, piles[pile].clone(), Expr::Int(1 - self.rows.start())).gathered();
            return Ok(Some(format!("INDEX({{{column}:}}, {}) = 1", text(&row))));
        }
        let column = self.find_or_add_column(piles, memory, goal)?;
        Ok(Some(format!("{{{column}}} = 1")))
    }

    /// Stones can't be fewer than none, whereas a token's coordinates may be negative.
    fn has_stones(&self) -> bool {
        !self.rules.on_plane
    }

    fn ending_test(&self, piles: &[Expr]) -> String {
        text(&self.rules.end.when.at(piles, UNUSED_EACH).gathered())
    }

    /// The goal of the fewest plies that means the same in this game. `None` for a goal that never holds.
    fn simplified(&self, goal: Goal) -> Option<Goal> {
        let last_move_always_wins = self.rules.win.is_none();
        match goal {
            Goal::Wins(0) => None,
            Goal::Loses(0) if !self.may_be_stuck => None,
            Goal::LosingMove if last_move_always_wins => None,
            // If the winner makes the last move, a win takes an odd number of plies, and a loss an even number.
            Goal::Wins(plies) if last_move_always_wins && plies % 2 == 0 => self.simplified(Goal::Wins(plies - 1)),
            Goal::Loses(plies) if last_move_always_wins && plies % 2 == 1 => self.simplified(Goal::Loses(plies - 1)),
            _ => Some(goal),
        }
    }

    /// The index of the pile whose size names the position's row. `None` unless rows are looked up and exactly one
    /// pile has S in it.
    fn pile_that_picks_row(&self, piles: &[Expr]) -> Option<usize> {
        let mut with_unknown = (0..piles.len()).filter(|pile| piles[*pile].mentions(Var::S));
        match (with_unknown.next(), with_unknown.next()) {
            (Some(pile), None) if self.looks_up_rows => Some(pile),
            _ => None,
        }
    }

    /// The index of the column for this position and goal, which is added if it is new.
    fn find_or_add_column(&mut self, piles: &[Expr], memory: Memory, goal: Goal) -> Result<usize, Unfit> {
        let is_wanted = |column: &Column| column.piles == piles && column.memory == memory && column.goal == goal;
        if let Some(index) = self.columns.iter().position(is_wanted) {
            return Ok(index);
        }
        let formula = self.column_formula(piles, memory, goal)?;
        let values = self.rows.clone().map(|s| self.value(piles, memory, goal, s)).collect::<Result<_, _>>()?;
        self.columns.push(Column { goal, piles: piles.to_vec(), memory, formula, values });
        if self.columns.len() > MOST_COLUMNS {
            return Err(Unfit);
        }
        Ok(self.columns.len() - 1)
    }

    fn column_formula(&mut self, piles: &[Expr], memory: Memory, goal: Goal) -> Result<String, Unfit> {
        let mut tests = self.move_tests(piles, memory, goal)?;
        // "Every move passes" is true when there is no move, but a line needs a move. `Loses(0)` is having none.
        if matches!(goal, Goal::Line(line) if line.needs_every())
            && let Some(stuck) = self.goal_test(piles, memory, Goal::Loses(0))?
        {
            tests.push(format!("NOT({stuck})"));
        }
        let test = if tests.is_empty() {
            // With no moves, "every move passes" is true, and "some move passes" is false.
            text(&Expr::Bool(needs_every_move(goal)))
        } else if needs_every_move(goal) {
            call("AND", &tests)
        } else {
            call("OR", &tests)
        };
        Ok(format!("IF({}, \"\", IF({test}, 1, 0))", self.over_test(piles)))
    }

    /// For each move that may be legal, a test that it does what the goal needs.
    fn move_tests(&mut self, piles: &[Expr], memory: Memory, goal: Goal) -> Result<Vec<String>, Unfit> {
        // An illegal move must leave the `AND` or the `OR` of all the moves as it is.
        let if_illegal = if needs_every_move(goal) { "TRUE" } else { "FALSE" };
        let mut tests = Vec::new();
        for (next, next_memory) in self.rules.successors(piles, memory, MOST_MOVES).ok_or(Unfit)? {
            if next.is_never_legal() {
                continue;
            }
            let mut test = self.test_after_move(&next.piles, next_memory, goal)?;
            // Nested `IF`s compute a need only where the earlier ones hold, as `AND` would not.
            // A move's own `if` is always tested, and its other needs only if some move may be impossible.
            for need in next.needs.iter().rev().filter(|need| self.checks_moves || need.kind == NeedKind::Guard) {
                test = format!("IF({}, {test}, {if_illegal})", text(&need.test));
            }
            tests.push(test);
        }
        Ok(tests)
    }

    /// A test that a move to these piles does what the goal needs.
    fn test_after_move(&mut self, piles: &[Expr], memory: Memory, goal: Goal) -> Result<String, Unfit> {
        let mover_wins = match &self.rules.win {
            Some(win) => win.when.at(piles, UNUSED_EACH).gathered(),
            None => Expr::Bool(true),
        };
        let mover_loses = match mover_wins {
            Expr::Bool(wins) => Expr::Bool(!wins),
            _ => Expr::unary(Unary::Not, mover_wins.clone()),
        };
        // What must hold if the move ends the game, and if play goes on. `None` means that play must not go on.
        let (if_over, if_going) = match goal {
            // `Loses(0)` is having no move, so any legal move refutes it.
            Goal::Loses(0) => return Ok("FALSE".to_owned()),
            Goal::Wins(plies) => (mover_wins, self.goal_test(piles, memory, Goal::Loses(plies - 1))?),
            Goal::Loses(plies) => (mover_loses, self.goal_test(piles, memory, Goal::Wins(plies - 1))?),
            Goal::LosingMove => (mover_loses, None),
            Goal::Line(line) => match line.rest() {
                Some(rest) => (Expr::Bool(false), self.goal_test(piles, memory, Goal::Line(rest))?),
                None => (mover_wins, self.goal_test(piles, memory, Goal::Loses(0))?),
            },
            Goal::Mistake(plies) => (Expr::Bool(false), self.goal_test(piles, memory, Goal::Wins(plies))?),
            Goal::Trap(plies) => {
                let lost = self.goal_test(piles, memory, Goal::Loses(plies))?;
                let tempted = self.goal_test(piles, memory, Goal::LosingMove)?;
                (Expr::Bool(false), lost.zip(tempted).map(|(lost, tempted)| call("AND", &[lost, tempted])))
            }
        };
        let over = self.ending_test(piles);
        // `IF(over, TRUE, FALSE)` is just `over`.
        if if_over == Expr::Bool(true) && if_going.is_none() {
            return Ok(over);
        }
        Ok(format!("IF({over}, {}, {})", text(&if_over), if_going.as_deref().unwrap_or("FALSE")))
    }

    /// What the solver says of a column's cell in the row of `s`. `None` where there is no play.
    fn value(&self, piles: &[Expr], memory: Memory, goal: Goal, s: i64) -> Result<Option<bool>, Unfit> {
        let rules = self.engine.rules;
        let Some(start) = Starts::new(rules, piles, None).position(UNUSED_K, s)? else { return Ok(None) };
        let position = Position { memory, ..start };
        if rules.is_over(&position)? {
            return Ok(None);
        }
        if let Some(pile) = self.pile_that_picks_row(piles) {
            for step in rules.steps(&position)? {
                // No formula can settle a row from which play goes on outside the table.
                if !self.rows.contains(&step.to.piles[pile]) && !rules.is_over(&step.to)? {
                    return Err(Unfit);
                }
            }
        }
        Ok(Some(self.engine.exact.holds(&position, goal)?))
    }
}
