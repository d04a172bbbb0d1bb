//! List a bank, or draw from it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::shelve;
use crate::app::generate::{ClassSet, Made};
use crate::app::verify::{self, Faults};
use crate::format::ProblemFile;
use crate::host::{Input, Monitor, Sink, Stage};
use crate::message::Message;
use crate::question::{Level, Problem};
use crate::rules::Joined;
use crate::{Error, Result, generate};

#[derive(Debug, Clone, Default)]
pub struct Filter {
    /// With none, all of them.
    pub families: Vec<String>,
    pub level: Option<Level>,
}

#[derive(Serialize)]
pub struct Listed {
    pub id: String,
    pub family: Option<String>,
    pub level: Option<&'static str>,
    pub rules: Message,
}

impl Filter {
    /// Does `work` on each problem that passes, and gives the result to `take` with the problem's index.
    fn each<T: Send>(
        &self,
        bank: &ProblemFile,
        monitor: &dyn Monitor,
        work: impl Fn(Problem) -> Result<T> + Sync,
        mut take: impl FnMut(usize, T),
    ) -> Result<()> {
        let passes = |Problem { about, .. }: &Problem| {
            let is_wanted = |family: &String| self.families.contains(family);
            (self.families.is_empty() || about.family.as_ref().is_some_and(is_wanted))
                && self.level.is_none_or(|level| about.level == Some(level))
        };
        let mut known = BTreeSet::new();
        bank.each_problem(
            |problem| Ok((problem.about.family.clone(), passes(&problem).then(|| work(problem)).transpose()?)),
            |index, (family, result)| {
                known.extend(family);
                result.into_iter().for_each(|result| take(index, result));
                monitor.progress(Stage::Solving, index + 1, bank.len())
            },
        )?;
        let Some(family) = self.families.iter().find(|family| !known.contains(*family)) else { return Ok(()) };
        let error = Error::unmet(Message::NoSuchFamily { bank: bank.name().to_owned(), family: family.clone() });
        Err(error.suggest(family, known.iter().map(String::as_str)))
    }
}

pub fn list(bank: Input, filter: &Filter, monitor: &dyn Monitor) -> Result<Vec<Listed>> {
    let describe = |problem: Problem| {
        let (start, moves) = (Joined(&problem.start, ", ").to_string(), Joined(&problem.rules.moves, "; ").to_string());
        let rules = Message::RulesInBrief { start, moves, end: problem.rules.end.when.to_string() };
        Ok(Listed {
            id: problem.id(),
            level: problem.about.level.map(Level::name),
            family: problem.about.family,
            rules,
        })
    };
    let mut listed = Vec::new();
    filter.each(&ProblemFile::open(bank)?, monitor, describe, |_, line| listed.push(line))?;
    Ok(listed)
}

/// `name` is what the run goes by.
pub fn draw(
    bank: Input,
    name: &str,
    families: Vec<String>,
    set: ClassSet,
    files: &mut dyn Sink,
    monitor: &dyn Monitor,
) -> Result<Made> {
    let (bank, filter) = (ProblemFile::open(bank)?, Filter { families, level: set.selection.level });
    let solve = |problem| {
        let (mut problem, faults) = verify::solve(problem)?;
        if faults.is_empty() {
            shelve(&mut problem)?;
        }
        Ok((problem, faults))
    };
    set.make(name, files, monitor, move |wanted| {
        // Only the places are kept, and the few problems that are drawn are solved again.
        let (mut places, mut faults) = (Vec::new(), Faults::default());
        let faults_of = |problem| solve(problem).map(|(_, faults)| faults);
        filter.each(&bank, monitor, faults_of, |index, found| {
            places.push(index);
            faults.add(found);
        })?;
        faults.refuse()?;
        generate::draw_from(bank.name(), places.len(), |index| Ok(solve(bank.problem(places[index])?)?.0), wanted)
    })
}
