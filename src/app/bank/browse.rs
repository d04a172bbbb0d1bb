//! List a bank.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;

use crate::app::verify;
use crate::format::ProblemFile;
use crate::host::{Input, Monitor, Stage};
use crate::message::Message;
use crate::question::{Level, Problem, Solved, Verdict};
use crate::render::{Settings, brief};
use crate::rules::Joined;
use crate::{Error, Result, limits};

/// Which problems of a bank are wanted.
#[derive(Debug, Clone, Default)]
pub struct Filter {
    /// An empty list lets every family pass.
    pub families: Vec<String>,
    pub level: Option<Level>,
}

/// One problem, as `bank list` shows it.
#[derive(Serialize)]
pub struct Listed {
    pub id: String,
    pub family: Option<String>,
    pub level: Option<&'static str>,
    pub rules: Message,
}

const MOST_NOTES: usize = 20;

impl Filter {
    fn passes(&self, Problem { about, .. }: &Problem) -> bool {
        let is_wanted = |family: &String| self.families.contains(family);
        let has_family = self.families.is_empty() || about.family.as_ref().is_some_and(is_wanted);
        let has_level = self.level.is_none_or(|level| about.level == Some(level));
        has_family && has_level
    }

    /// Does `work` on each problem that passes, and gives the outcome to `take` with the problem's index.
    /// A problem that can't be read passes any filter, and `take` gets its error. Returns how many problems of each
    /// family the whole bank has.
    fn each<T: Send>(
        &self,
        bank: &ProblemFile,
        monitor: &dyn Monitor,
        work: impl Fn(Problem) -> Result<T> + Sync,
        mut take: impl FnMut(usize, Result<T>),
    ) -> Result<BTreeMap<String, usize>> {
        let mut families = BTreeMap::new();
        bank.each_result(
            |problem| Ok((problem.about.family.clone(), self.passes(&problem).then(|| work(problem)))),
            |index, read| {
                // The outcome is `None` for a problem that the filter rejects.
                let (family, outcome) = read.unwrap_or_else(|error| (None, Some(Err(error))));
                if let Some(family) = family {
                    *families.entry(family).or_default() += 1;
                }
                if let Some(outcome) = outcome {
                    take(index, outcome);
                }
                monitor.progress(Stage::Solving, index + 1, bank.len())
            },
        )?;
        Ok(families)
    }

    /// Like [`each`](Self::each), but a bad problem is left out with a note. Fails if there are only bad ones,
    /// or if the bank lacks a wanted family.
    pub(super) fn each_good<T: Send>(
        &self,
        bank: &ProblemFile,
        monitor: &dyn Monitor,
        work: impl Fn(Problem) -> Result<T> + Sync,
        mut take: impl FnMut(usize, T),
    ) -> Result<()> {
        let mut errors = Vec::new();
        let mut has_good = false;
        let families = self.each(bank, monitor, work, |index, outcome| match outcome {
            Ok(result) => {
                has_good = true;
                take(index, result);
            }
            Err(error) if errors.len() < MOST_NOTES => errors.push(error),
            Err(_) => {}
        })?;
        if !has_good && !errors.is_empty() {
            return Err(errors.swap_remove(0));
        }
        for error in errors {
            monitor.note(Message::LeftOutOfBank { cause: error.message().into() });
        }
        let Some(family) = self.families.iter().find(|family| !families.contains_key(*family)) else { return Ok(()) };
        let error = Error::unmet(Message::NoSuchFamily { bank: bank.name().to_owned(), family: family.clone() });
        Err(error.suggest(family, families.keys().map(String::as_str)))
    }
}

pub fn list(bank: Input, filter: &Filter, monitor: &dyn Monitor) -> Result<Vec<Listed>> {
    let describe = |problem: Problem| {
        let start = Joined(&problem.start, ", ").to_string();
        let moves = Joined(&problem.rules.moves, "; ").to_string();
        let rules = Message::RulesInBrief { start, moves, end: problem.rules.end.when.to_string() };
        Ok(Listed {
            id: problem.id(),
            level: problem.about.level.map(Level::name),
            family: problem.about.family,
            rules,
        })
    };
    let mut listed = Vec::new();
    filter.each_good(&ProblemFile::open(bank)?, monitor, describe, |_, entry| listed.push(entry))?;
    Ok(listed)
}

/// One screenful of the problems that pass a filter, described in words.
pub struct Shelf {
    /// How many problems of the whole bank pass the filter.
    pub passing: usize,
    /// The families of the whole bank, each with its count.
    pub families: BTreeMap<String, usize>,
    pub cards: Vec<ProblemCard>,
}

pub struct ProblemCard {
    /// The problem's place in the bank.
    pub index: usize,
    pub family: Option<String>,
    pub level: Option<Level>,
    pub brief: String,
    /// The problem as the bank has it.
    pub text: String,
    /// What keeps the problem out of a draw.
    pub fault: Option<Message>,
}

/// Describes the `shown` range of the problems that pass the filter.
pub fn browse(bank: Input, filter: &Filter, shown: Range<usize>, monitor: &dyn Monitor) -> Result<Shelf> {
    let bank = ProblemFile::new(&bank.name, bank.text(limits::FILE_BYTES)?);
    let settings = Settings::default();
    let mut places = Vec::new();
    let families = filter.each(&bank, monitor, |_| Ok(()), |index, _| places.push(index))?;
    let cards = places.iter().skip(shown.start).take(shown.len()).map(|index| card(&bank, *index, &settings));
    Ok(Shelf { passing: places.len(), families, cards: cards.collect() })
}

fn card(bank: &ProblemFile, index: usize, settings: &Settings) -> ProblemCard {
    let text = bank.text_of(index).to_owned();
    let blank = ProblemCard { index, family: None, level: None, brief: String::new(), text, fault: None };
    let (verdicts, problem) = match bank.problem(index).and_then(|problem| Ok((problem.solve()?, problem))) {
        Ok(judged) => judged,
        Err(error) => return ProblemCard { fault: Some(error.cause().clone()), ..blank },
    };
    let fault_in_rules = problem.ending_out_of_reach().map(|ending| ending.reason());
    let mut fault = fault_in_rules.or_else(|| verdicts.iter().find_map(fault_of));
    let mut problem = Solved::new(problem, verdicts);
    if fault.is_none()
        && let Err(error) = verify::complete(&mut problem)
    {
        fault = Some(error.cause().clone());
    }
    // A problem with no game to play can't be put into words, but it must still be listed.
    let brief = brief(&problem, settings).unwrap_or_default();
    ProblemCard { family: problem.about.family.clone(), level: problem.about.level, brief, fault, ..blank }
}

fn fault_of(verdict: &Verdict) -> Option<Message> {
    Some(verdict.reason()?.about(Message::TaskNumber { task: verdict.task().to_string() }))
}
