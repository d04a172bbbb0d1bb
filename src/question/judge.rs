//! The answer to a question, and whether the question is well-posed.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use super::{Ask, Claim, Condition, Engine, MistakeReading, Question, Reading, Scan, Starts};
use crate::Result;
use crate::error::Kind;
use crate::rules::Joined;

/// Why a question is not well-posed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Fault {
    /// Too few values fit.
    NoAnswer,
    /// More values fit than the question admits, or they have no middle.
    NotUnique,
    /// The answer depends on the far end of an open range, and the values are not proved to stop.
    Unbounded,
    /// A careful pupil could defend another answer.
    Ambiguous,
    /// The file's answer is not the answer.
    WrongKey,
    /// The solver met one of its limits.
    Undecided,
}

impl Fault {
    /// The name that `kamni solve` prints, such as `no-answer`.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoAnswer => "no-answer",
            Self::NotUnique => "not-unique",
            Self::Unbounded => "unbounded",
            Self::Ambiguous => "ambiguous",
            Self::WrongKey => "wrong-key",
            Self::Undecided => "undecided",
        }
    }
}

/// A fault with its particulars.
#[derive(Debug, Clone, PartialEq)]
pub enum Flaw {
    TooFew { found: usize, needed: usize },
    NoStart,
    TooMany { admitted: usize },
    NoMiddle { found: usize },
    Unbounded { searched_to: i64 },
    Ambiguous { reading: MistakeReading, answer: Option<Vec<i64>> },
    WrongKey { stated: Vec<i64> },
    Undecided(String),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoStart => f.write_str("the game is over already at every start; check `end` and `range`"),
            Self::TooFew { found: 0, .. } => f.write_str("no value fits"),
            Self::TooFew { found, needed } => write!(f, "the question needs {needed} values, and the game has {found}"),
            Self::TooMany { admitted } => write!(f, "the question admits exactly {admitted}, and more values fit"),
            Self::NoMiddle { found } => write!(f, "{found} values fit, which have no such middle"),
            Self::Unbounded { searched_to } => {
                write!(f, "the range is open and the values are not proved to stop (examined up to {searched_to})")
            }
            Self::Ambiguous { reading, answer } => {
                f.write_str(match reading {
                    MistakeReading::HadBetterMove => "if a mistake needs Petya to have had a better move, ",
                    MistakeReading::HadNoWinAtOnce => "if Petya can't have overlooked a win at once, ",
                    _ => "if Petya's own losing last move is a mistake too, ",
                })?;
                match answer {
                    Some(answer) => write!(f, "the answer is {}", Joined(answer, " ")),
                    None => f.write_str("there is no answer"),
                }
            }
            Self::WrongKey { stated } => write!(f, "the file says {}", Joined(stated, " ")),
            Self::Undecided(cause) => f.write_str(cause),
        }
    }
}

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

    /// The numbers of the answer, ascending. An ambiguous question has that of its plain reading.
    pub fn answer(&self) -> Option<&[i64]> {
        self.answer.as_deref()
    }

    /// `None` if the question is well-posed.
    pub fn fault(&self) -> Option<Fault> {
        self.flaw.as_ref().map(|flaw| match flaw {
            Flaw::TooFew { .. } | Flaw::NoStart => Fault::NoAnswer,
            Flaw::TooMany { .. } | Flaw::NoMiddle { .. } => Fault::NotUnique,
            Flaw::Unbounded { .. } => Fault::Unbounded,
            Flaw::Ambiguous { .. } => Fault::Ambiguous,
            Flaw::WrongKey { .. } => Fault::WrongKey,
            Flaw::Undecided(_) => Fault::Undecided,
        })
    }

    /// The fault in plain words.
    pub(crate) fn reason(&self) -> Option<String> {
        self.flaw.as_ref().map(Flaw::to_string)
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

    pub fn scan(&self, starts: Starts<'a>) -> Rc<Scan<'a>> {
        let scans = &mut *self.scans.borrow_mut();
        let same = |scan: &&Rc<Scan>| {
            scan.starts.range == starts.range
                && (std::ptr::eq(scan.starts.piles, starts.piles) || scan.starts == starts)
        };
        scans.iter().find(same).cloned().unwrap_or_else(|| {
            scans.push(Rc::new(Scan::new(self.engine, starts)));
            Rc::clone(&scans[scans.len() - 1])
        })
    }

    pub fn verdict(&self, starts: Starts<'a>, question: &Question) -> Result<Verdict> {
        let mut verdict = self.verdict_on(starts, question.task, &question.when, question.ask)?;
        if let (Some(stated), Some(answer)) = (&question.answer, &verdict.answer)
            && stated != answer
        {
            verdict.flaw = Some(Flaw::WrongKey { stated: stated.clone() });
        }
        Ok(verdict)
    }

    /// The verdict on a question that states no answer.
    pub fn verdict_on(&self, starts: Starts<'a>, task: u32, when: &Condition, ask: Ask) -> Result<Verdict> {
        let scan = self.scan(starts);
        let answer = match select(&scan, when.into(), ask)? {
            Ok(answer) => answer,
            Err(Flaw::TooFew { found: 0, .. }) if scan.playable()?.is_none() => {
                return Ok(Verdict { task, answer: None, flaw: Some(Flaw::NoStart) });
            }
            Err(flaw) => return Ok(Verdict { task, answer: None, flaw: Some(flaw) }),
        };
        let flaw = if *when == Condition::Mistake { ambiguity(&scan, ask, &answer)? } else { None };
        Ok(Verdict { task, answer: Some(answer), flaw })
    }

    /// The answer under some reading, if it has one.
    pub fn answer(&self, starts: Starts<'a>, claim: Claim, ask: Ask) -> Result<Option<Vec<i64>>> {
        Ok(select(&self.scan(starts), claim, ask)?.ok())
    }
}

fn select(scan: &Scan, claim: Claim, ask: Ask) -> Result<Result<Vec<i64>, Flaw>> {
    match scan.fitting(claim, ask.settled_by()) {
        Ok(found) => Ok(ask.select(&found)),
        Err(error) if error.kind() == Kind::Undecided => Ok(Err(Flaw::Undecided(error.cause().to_owned()))),
        Err(error) => Err(error),
    }
}

fn ambiguity(scan: &Scan, ask: Ask, plain: &[i64]) -> Result<Option<Flaw>> {
    for reading in [MistakeReading::HadBetterMove, MistakeReading::HadNoWinAtOnce, MistakeReading::LosingLastMoveToo] {
        if reading == MistakeReading::LosingLastMoveToo && scan.engine.rules.win.is_none() {
            continue;
        }
        let claim = Claim { when: &Condition::Mistake, reading: Reading { mistake: reading, ..Reading::default() } };
        match select(scan, claim, ask)? {
            Ok(answer) if answer == plain => {}
            Err(undecided @ Flaw::Undecided(_)) => return Ok(Some(undecided)),
            other => return Ok(Some(Flaw::Ambiguous { reading, answer: other.ok() })),
        }
    }
    Ok(None)
}
