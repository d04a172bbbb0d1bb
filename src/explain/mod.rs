//! The facts of a worked solution. Every one of them is asked of the solver.

mod argument;
mod board;
mod group;
mod inequality;
mod program;
mod slips;
mod strategy;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use board::{Board, Grid, Run, runs};
pub use group::{Analyst, Group};
pub use slips::{Slip, slips};
pub use strategy::{Effect, Strategy, Turn};

use crate::Result;
use crate::question::{Judge, Problem};
use argument::{Argument, Pitfall};
use program::Program;

#[derive(Serialize)]
pub struct Solution {
    /// The groups that the legend must explain.
    legend: Vec<Group>,
    pub boards: Vec<Board>,
    pitfall: Option<Pitfall>,
    pub arguments: Vec<Argument>,
    pub program: Program,
    slips: Vec<Slip>,
}

impl Solution {
    /// The problem's questions must have their answers.
    pub fn of<'a>(problem: &'a Problem, judge: &Judge<'a>) -> Result<Self> {
        let analyst = Analyst::new(problem, judge.engine);
        let arguments = (0..problem.questions.len()).map(|index| Argument::of(problem, index, judge, &analyst));
        let arguments: Vec<Argument> = arguments.collect::<Result<_>>()?;
        let board = |starts| {
            let questions =
                problem.questions.iter().zip(&arguments).filter(|(question, _)| problem.starts_of(question) == starts);
            let focus: Vec<[i64; 2]> = questions.flat_map(|(_, argument)| argument.unknowns()).collect();
            Board::of(&judge.scan(starts), &analyst, &focus)
        };
        let boards: Vec<Board> = problem.all_starts().into_iter().map(board).collect::<Result<_>>()?;
        Ok(Self {
            legend: analyst.legend(boards.iter().flat_map(Board::groups_shown)),
            pitfall: Pitfall::find(&judge.scan(problem.starts_of(&problem.questions[0])), &boards[0])?,
            program: Program::of(problem, judge)?,
            slips: slips(problem),
            boards,
            arguments,
        })
    }
}
