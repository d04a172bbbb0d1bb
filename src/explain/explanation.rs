//! A whole solution, or as much of one as the solver's limits allow.

use serde::Serialize;

use super::argument::{Argument, Pitfall};
use super::derivation::Derivation;
use super::program::Program;
use super::{Analyst, Board, Group, Slip, slips};
use crate::question::{Engine, Judge, Solved};
use crate::{Error, Result, limits};

#[derive(Serialize)]
pub struct Explanation {
    /// The groups that the legend must explain.
    legend: Vec<Group>,
    /// The number of the first losing group: 0 if there is a П0.
    first_loss: u32,
    pub boards: Vec<Board>,
    pub(super) derivation: Option<Derivation>,
    pitfall: Option<Pitfall>,
    pub arguments: Vec<Argument>,
    pub program: Option<Program>,
    slips: Vec<Slip>,
    /// Why some part is left out. Templates are told only whether one is.
    #[serde(rename = "is_cut", serialize_with = "is_some")]
    pub cut_by: Option<Error>,
}

fn is_some<S: serde::Serializer>(error: &Option<Error>, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_bool(error.is_some())
}

/// A solution looks further than the key needed to, so any part of it may fail by itself.
struct Attempts<'a> {
    engine: &'a Engine<'a>,
    first_error: Option<Error>,
}

impl Attempts<'_> {
    fn keep<T>(&mut self, part: Result<T>) -> Option<T> {
        let note = |error| {
            self.first_error.get_or_insert(error);
            self.engine.exact.renew(limits::SPARE_WORK);
        };
        part.map_err(note).ok()
    }
}

impl Explanation {
    pub fn of<'a>(problem: &'a Solved, judge: &Judge<'a>) -> Self {
        let (engine, questions) = (judge.engine, &problem.questions);
        let (analyst, mut attempts) = (Analyst::new(problem, engine), Attempts { engine, first_error: None });
        let scans: Vec<_> = questions.iter().map(|question| judge.scan(problem.starts_of(question))).collect();
        let fitting = questions.iter().zip(&scans).map(|(question, scan)| {
            engine.exact.renew(limits::WORK);
            attempts.keep(scan.shown(question)).unwrap_or_default()
        });
        let fitting: Vec<_> = fitting.collect();

        engine.exact.renew(limits::WORK);
        let mut arguments = Vec::new();
        for (index, (found, scan)) in fitting.iter().zip(&scans).enumerate() {
            let mut argument = Argument::bare(problem, index, found);
            attempts.keep(argument.argue(&questions[index], found, scan, &analyst));
            arguments.push(argument);
        }
        let board = |starts| {
            let own = questions.iter().zip(&arguments).filter(|(question, _)| problem.starts_of(question) == starts);
            let focus: Vec<[i64; 2]> = own.flat_map(|(_, argument)| argument.unknowns()).collect();
            Board::of(&judge.scan(starts), &analyst, &focus)
        };
        let mut boards = attempts.keep(problem.all_starts().into_iter().map(board).collect()).unwrap_or_else(Vec::new);
        Board::drop_repeated_captions(&mut boards);
        let pitfall = boards.first().and_then(|board| attempts.keep(Pitfall::find(&scans[0], board))?);
        // A rule that can't be computed would stop the pupils' program too.
        let is_computable = attempts.first_error.as_ref().is_none_or(Error::is_beyond_solver);
        let program = if is_computable { attempts.keep(Program::of(problem, judge)) } else { None };
        let legend = analyst.legend(boards.iter().flat_map(Board::groups_shown));
        engine.exact.renew(limits::SPARE_WORK);
        Self {
            derivation: if boards.is_empty() { None } else { Derivation::of(problem, &analyst) },
            first_loss: u32::from(legend[0] != Group::Loss { moves: Some(0) }),
            legend,
            boards,
            pitfall,
            arguments,
            program,
            slips: slips(problem),
            cut_by: attempts.first_error,
        }
    }
}
