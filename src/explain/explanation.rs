//! A whole solution, or as much of one as the solver's limits allow.

use serde::Serialize;

use super::argument::Argument;
use super::board::Board;
use super::charted::Charted;
use super::derivation::Derivation;
use super::group::{Analyst, Group};
use super::pitfall::Pitfall;
use super::presence::is_some;
use super::program::Program;
use super::slips::{Slip, SlipKind, slips};
use super::starts::NO_K;
use crate::question::{Engine, Judge, Scan, Solved, Starts};
use crate::{Error, Result, limits};

/// Every fact that the template of a worked solution needs, from the pictures of the groups to the pupils' program.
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
    /// The usual mistakes in solving the game, and in interpreting its questions.
    slips: Vec<Slip>,
    misreadings: Vec<Slip>,
    /// Why some part is left out. Templates are told only whether one is.
    #[serde(rename = "is_cut", serialize_with = "is_some")]
    pub cut_by: Option<Error>,
}

/// Runs the parts of a solution, and remembers the first failure. A solution asks more of the solver than
/// the answer key did, so any part may fail, and the others are still printed.
struct Attempts<'a> {
    engine: &'a Engine<'a>,
    first_error: Option<Error>,
}

impl Attempts<'_> {
    /// The part, unless it failed. A failure may have used up the solver's allowance, so the next part gets a new one.
    fn keep<T>(&mut self, part: Result<T>) -> Option<T> {
        match part {
            Ok(part) => Some(part),
            Err(error) => {
                self.first_error.get_or_insert(error);
                self.engine.exact.renew(limits::SPARE_WORK);
                None
            }
        }
    }
}

impl Explanation {
    pub fn of<'a>(problem: &'a Solved, judge: &Judge<'a>) -> Self {
        let engine = judge.engine;
        let analyst = Analyst::new(problem, engine);
        let mut attempts = Attempts { engine, first_error: None };
        let arguments = arguments(problem, judge, &analyst, &mut attempts);

        let mut maker = BoardMaker { problem, judge, analyst: &analyst, arguments: &arguments, pitfall: None };
        let mut boards = attempts.keep(maker.boards()).unwrap_or_default();
        Board::drop_repeated_captions(&mut boards);
        let pitfall = maker.pitfall.and_then(|search| attempts.keep(search)).flatten();

        // A rule that can't be computed would stop the pupils' program too, and so would a question with no answer.
        let are_rules_computable = attempts.first_error.as_ref().is_none_or(Error::is_beyond_solver);
        let has_all_answers = problem.questions.iter().all(|question| question.answer.is_some());
        let program =
            if are_rules_computable && has_all_answers { attempts.keep(Program::of(problem, judge)) } else { None };
        let legend = analyst.legend(boards.iter().flat_map(Board::groups_shown));
        let has_loss_in_zero = legend[0] == Group::Loss { moves: Some(0) };

        engine.exact.renew(limits::SPARE_WORK);
        // A forgotten move is named in a pupil's work, but a row for each would only crowd the table.
        let usual = slips(problem).into_iter().filter(|slip| !matches!(slip.kind, SlipKind::ForgotMove { .. }));
        let (misreadings, slips) = usual.partition(|slip| slip.kind.is_misreading());
        Self {
            derivation: if boards.is_empty() { None } else { Derivation::of(problem, &analyst) },
            first_loss: if has_loss_in_zero { 0 } else { 1 },
            legend,
            boards,
            pitfall,
            arguments,
            program,
            slips,
            misreadings,
            cut_by: attempts.first_error,
        }
    }
}

/// An argument for each question. The values that fit are found first, with a fresh allowance of the solver's work
/// for each question, so that a costly argument can't leave a later question without them.
fn arguments<'a>(problem: &'a Solved, judge: &Judge<'a>, analyst: &Analyst, attempts: &mut Attempts) -> Vec<Argument> {
    let exact = &judge.engine.exact;
    let scans: Vec<_> = problem.questions.iter().map(|question| judge.scan(problem.starts_of(question))).collect();
    let mut fitting = Vec::new();
    for (question, scan) in problem.questions.iter().zip(&scans) {
        exact.renew(limits::WORK);
        fitting.push(attempts.keep(scan.starts_to_show(question)).unwrap_or_default());
    }

    exact.renew(limits::WORK);
    let mut arguments = Vec::new();
    for (index, question) in problem.questions.iter().enumerate() {
        let mut argument = Argument::bare(problem, index, &fitting[index]);
        attempts.keep(argument.argue(question, &fitting[index], &scans[index], analyst));
        arguments.push(argument);
    }
    arguments
}

/// The starts that get a picture: each start with an unknown, and the first fixed start that none of their
/// pictures shows. The picture of that one serves the other fixed starts too.
fn charted_starts(problem: &Solved) -> Vec<Starts<'_>> {
    let mut all = problem.all_starts();
    let is_shown_by_another = |fixed: &Starts| {
        let charted = Charted::of(&problem.rules, *fixed);
        all.iter().any(|other| other.piles == charted.starts(&problem.rules).piles)
    };
    let first_fixed = all.iter().copied().find(|starts| starts.is_fixed() && !is_shown_by_another(starts));
    all.retain(|starts| !starts.is_fixed() || Some(*starts) == first_fixed);
    all
}

/// Makes the boards of a solution, each around the starts that the arguments are about.
struct BoardMaker<'a, 'b> {
    problem: &'a Solved,
    judge: &'b Judge<'a>,
    analyst: &'b Analyst<'a>,
    arguments: &'b [Argument],
    /// The result of the search for a pitfall, or `None` until the first board is made. Only that board is searched,
    /// and the result is kept even if a later board fails.
    pitfall: Option<Result<Option<Pitfall>>>,
}

impl<'a> BoardMaker<'a, '_> {
    fn boards(&mut self) -> Result<Vec<Board>> {
        let problem = self.problem;
        let mut boards = Vec::new();
        for starts in charted_starts(problem) {
            let charted = Charted::of(&problem.rules, starts).widened(problem);
            let mut board = match charted.replaced_size {
                Some(s) => self.board(&Scan::new(self.judge.engine, charted.starts(&problem.rules)), &[[NO_K, s]])?,
                None => self.board(&self.judge.scan(starts), &self.focus(starts))?,
            };
            board.names_the_pile = starts.is_fixed();
            boards.push(board);
        }
        Ok(boards)
    }

    fn board(&mut self, scan: &Scan, focus: &[[i64; 2]]) -> Result<Board> {
        let board = Board::of(scan, self.analyst, focus)?;
        if self.pitfall.is_none() {
            self.pitfall = Some(Pitfall::find(scan, board.shown));
        }
        Ok(board)
    }

    /// The (K, S) that the arguments go through, for the questions that have these starts.
    fn focus(&self, starts: Starts<'a>) -> Vec<[i64; 2]> {
        let mut focus = Vec::new();
        for (question, argument) in self.problem.questions.iter().zip(self.arguments) {
            if self.problem.starts_of(question) == starts {
                focus.extend(argument.unknowns());
            }
        }
        focus
    }
}
