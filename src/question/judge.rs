//! The answer to a question, and whether the question is well-posed.

use std::cell::RefCell;
use std::rc::Rc;

use super::fault::{Fault, Flaw};
use super::{
    Ask, Claim, Condition, Engine, Interpretation, MistakeMeaning, Order, Problem, Question, Scan, Starts, one_start,
};
use crate::Result;
use crate::error::ErrorKind;
use crate::message::Message;
use crate::play::Hazards;
use crate::rules::Position;

/// The starts of a range are listed, to be explored for hazards, only if it has at most this many values.
const WIDEST_LISTED: i64 = 5_000;
const WIDEST_LISTED_FOR_PAIRS: i64 = 60;

/// The answer to one question, and its fault if it has one.
#[derive(Debug, Clone)]
pub struct Verdict {
    task: u32,
    pub(crate) answer: Option<Vec<i64>>,
    flaw: Option<Flaw>,
}

impl Verdict {
    /// The number of the exam task.
    pub fn task(&self) -> u32 {
        self.task
    }

    /// The numbers of the answer, ascending unless the question says otherwise. An ambiguous question has
    /// that of its plain interpretation.
    ///
    /// For `any_one` and its like they are all the values that fit. A winner is 1 or 2, and a draw 0.
    pub fn answer(&self) -> Option<&[i64]> {
        self.answer.as_deref()
    }

    /// `None` if the question is well-posed.
    pub fn fault(&self) -> Option<Fault> {
        self.flaw.as_ref().map(Flaw::fault)
    }

    pub(crate) fn in_order(self, order: Order) -> Self {
        Self { answer: self.answer.map(|ascending| order.arrange(ascending)), ..self }
    }

    /// The fault in plain words.
    pub(crate) fn reason(&self) -> Option<Message> {
        self.flaw.as_ref().map(Flaw::reason)
    }
}

/// Judges the questions of one game. Questions on the same starts share their work.
pub struct Judge<'a> {
    pub engine: &'a Engine<'a>,
    scans: RefCell<Vec<Rc<Scan<'a>>>>,
}

impl<'a> Judge<'a> {
    pub fn new(engine: &'a Engine<'a>) -> Self {
        Self { engine, scans: RefCell::default() }
    }

    /// The scan of these starts. It is made when first asked for, and then shared.
    pub fn scan(&self, starts: Starts<'a>) -> Rc<Scan<'a>> {
        let scans = &mut *self.scans.borrow_mut();
        // Most questions borrow the problem's own start, and comparing its address spares comparing its expressions.
        let same = |scan: &&Rc<Scan>| {
            scan.starts.range == starts.range
                && (std::ptr::eq(scan.starts.piles, starts.piles) || scan.starts == starts)
        };
        if let Some(scan) = scans.iter().find(same) {
            return Rc::clone(scan);
        }
        let scan = Rc::new(Scan::new(self.engine, starts));
        scans.push(Rc::clone(&scan));
        scan
    }

    /// The verdict on a question, in the question's order, with the answer that its file states checked too.
    pub fn verdict(&self, starts: Starts<'a>, question: &Question) -> Result<Verdict> {
        let mut verdict =
            self.verdict_on(starts, question.task, &question.when, question.ask)?.in_order(question.order);
        if let Some(stated) = &question.answer
            && let Some(answer) = &verdict.answer
            && stated != answer
        {
            verdict.flaw = Some(Flaw::WrongKey { stated: stated.clone() });
        }
        Ok(verdict)
    }

    /// The verdict, in ascending order, on a question that states no answer.
    pub fn verdict_on(&self, starts: Starts<'a>, task: u32, when: &Condition, ask: Ask) -> Result<Verdict> {
        let scan = self.scan(starts);
        let no_start = || Ok(Verdict { task, answer: None, flaw: Some(Flaw::NoStart) });
        let answer = match select(&scan, Claim::from(when), ask)? {
            // If nothing fits because no start has a game to play, that is the flaw to report.
            Err(Flaw::TooFew { found: 0, .. }) if scan.playable()?.is_none() => return no_start(),
            Ok(count) if ask == Ask::Count && count == [0] && scan.playable()?.is_none() => return no_start(),
            Ok(answer) => answer,
            Err(flaw) => return Ok(Verdict { task, answer: None, flaw: Some(flaw) }),
        };
        let flaw = if *when == Condition::Mistake { ambiguity(&scan, ask, &answer)? } else { None };
        Ok(Verdict { task, answer: Some(answer), flaw })
    }

    /// The corner cases that play from the problem's starts may meet.
    pub fn hazards(&self, problem: &'a Problem) -> Hazards {
        let starts: Option<Vec<_>> =
            problem.all_starts().into_iter().map(|starts| self.positions_if_few(starts)).collect();
        Hazards::reachable(&problem.rules, &problem.least_piles(), starts.map(|starts| starts.concat()))
    }

    /// Every start of the printed range, if they are few enough to list.
    fn positions_if_few(&self, starts: Starts<'a>) -> Option<Vec<Position>> {
        let range = self.scan(starts).playable_or_error().ok()?.range;
        let widest = if starts.is_pairs() { WIDEST_LISTED_FOR_PAIRS } else { WIDEST_LISTED };
        if range.last? - range.first >= widest {
            return None;
        }
        starts.positions(range).ok()
    }

    /// The answer under some interpretation, if it has one.
    pub fn answer(&self, starts: Starts<'a>, claim: Claim, ask: Ask) -> Result<Option<Vec<i64>>> {
        Ok(select(&self.scan(starts), claim, ask)?.ok())
    }
}

/// The answer, or the flaw that leaves the question without one. A limit of the solver is a flaw, and no error.
fn select(scan: &Scan, claim: Claim, ask: Ask) -> Result<Result<Vec<i64>, Flaw>> {
    match select_within_limits(scan, claim, ask) {
        Err(error) if error.kind() == ErrorKind::Undecided => Ok(Err(Flaw::Undecided(error.cause().clone().into()))),
        result => result,
    }
}

/// Like [`select`], but a limit of the solver is an error.
fn select_within_limits(scan: &Scan, claim: Claim, ask: Ask) -> Result<Result<Vec<i64>, Flaw>> {
    let only_start = scan.starts.only_position()?;
    if !ask.is_about_one_start() {
        return Ok(ask.select(scan.fitting(claim, ask.enough_values())?));
    }
    match only_start {
        Some(start) if !scan.engine.rules.is_over(&start)? => one_start::answer(&scan.engine.exact, &start, ask),
        _ => Ok(Err(Flaw::NoStart)),
    }
}

/// The flaw of a question about a mistake, if another meaning of «неудачный ход» changes the `plain` answer.
fn ambiguity(scan: &Scan, ask: Ask, plain: &[i64]) -> Result<Option<Flaw>> {
    for meaning in [MistakeMeaning::HadBetterMove, MistakeMeaning::HadNoWinAtOnce, MistakeMeaning::LosingLastMoveToo] {
        // Without `win` no last move loses, so this meaning is the plain one.
        if meaning == MistakeMeaning::LosingLastMoveToo && scan.engine.rules.win.is_none() {
            continue;
        }
        let interpretation = Interpretation { mistake: meaning, ..Interpretation::default() };
        let claim = Claim { when: &Condition::Mistake, interpretation };
        match select(scan, claim, ask)? {
            Ok(answer) if answer == plain => {}
            Err(undecided @ Flaw::Undecided(_)) => return Ok(Some(undecided)),
            other => return Ok(Some(Flaw::Ambiguous { meaning, answer: other.ok() })),
        }
    }
    Ok(None)
}
