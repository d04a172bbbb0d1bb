//! Add new, verified problems to a bank.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{map_readable, prepare_for_bank};
use crate::app::assemble::{Account, excluded_games};
use crate::app::games::{self, BROAD_KIND, Games, Kind};
use crate::app::request::Request;
use crate::app::verify;
use crate::format::{self, Definition, ProblemFile};
use crate::generate::{self, Source, Wanted};
use crate::host::{Input, Monitor, Stage};
use crate::message::Message;
use crate::question::Problem;
use crate::rules::Fingerprint;
use crate::{Error, Result, limits};

/// Old editors end a text with this mark. It isn't YAML, so nothing can be appended after it.
const DOS_END_OF_FILE: char = '\u{1a}';
/// Text in UTF-16 may pass for UTF-8, but has this character between its Latin letters.
const NUL: char = '\0';

/// What came of adding to a bank.
pub struct Added {
    /// The bank's whole new text. `None` if nothing was added.
    pub bank: Option<String>,
    /// How many problems were added.
    pub count: usize,
    /// How many problems the bank has now.
    pub total: usize,
    pub origin: Origin,
}

/// Where the added problems came from.
pub enum Origin {
    /// They were drawn from a recipe.
    Recipe(Account),
    /// They were copied from a file of problems. The counts are of the problems that were left out.
    Problems { repeated: usize, faulty: usize },
}

/// A bank that is being added to. The teacher's text stays as she left it, and new problems go after it.
struct Bank {
    text: String,
    line_end: &'static str,
    /// How many problems the bank had before.
    had: usize,
    added: usize,
    /// The games that must not be added: those in the bank, and the excluded ones.
    known: FxHashSet<Fingerprint>,
}

/// Adds the problems that the request names to the `bank`, which is an empty input if it doesn't exist yet.
/// If the request names a file of plain problems, they are copied. Otherwise new problems are drawn from its recipes.
/// No game of the `excluded_files` is added.
///
/// Only the request's games, level, count and seed are used. The demands that a run makes, such as even effort or
/// different answers, don't apply to a bank.
pub fn add(bank: Input, request: &Request, excluded_files: Vec<Input>, monitor: &dyn Monitor) -> Result<Added> {
    let has_pupils = false;
    request.check(has_pupils)?;
    let met_elsewhere = Vec::new();
    let excluded = excluded_games(met_elsewhere, excluded_files)?;
    let mut bank = Bank::open(bank, excluded.into_iter().collect())?;
    let kinds = if let Games::Kinds { kinds } = &request.games { &kinds[..] } else { &[] };
    let own_file = match kinds {
        [Kind::Own { file, text, .. }] => Some(ProblemFile::non_empty(file, text.clone())?),
        _ => None,
    };
    let origin = match own_file {
        Some(file) if !has_recipes(&file)? => bank.copy_new_problems(&file, request, monitor)?,
        _ => bank.generate(kinds, request, monitor)?,
    };
    Ok(Added { bank: (bank.added > 0).then_some(bank.text), count: bank.added, total: bank.had + bank.added, origin })
}

/// Whether the file has anything but plain problems, which are those with no parameters.
fn has_recipes(file: &ProblemFile) -> Result<bool> {
    let mut has_recipe = false;
    file.each_definition(|_, entry| {
        let is_plain_problem = matches!(entry, Definition::Draft(draft) if draft.params.is_empty());
        has_recipe |= !is_plain_problem;
        Ok(())
    })?;
    Ok(has_recipe)
}

impl Bank {
    /// `known` starts as the excluded games, and gains those of the bank.
    fn open(file: Input, mut known: FxHashSet<Fingerprint>) -> Result<Self> {
        let problems = ProblemFile::new(&file.name, file.text(limits::FILE_BYTES)?);
        known.extend(map_readable(&problems, |problem| problem.fingerprint())?);
        let had = problems.len();
        drop(problems);
        // UTF-8 is kept byte for byte; any other encoding becomes UTF-8.
        let text = match str::from_utf8(&file.bytes) {
            Ok(text) if !text.contains([NUL, DOS_END_OF_FILE]) => text.to_owned(),
            _ => file.text(limits::FILE_BYTES)?,
        };
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Ok(Self { text, line_end, had, added: 0, known })
    }

    fn append(&mut self, problem: &Problem) -> Result<()> {
        if self.text.is_empty() {
            self.text += format::HEADER;
        } else if !self.text.ends_with('\n') {
            self.text += self.line_end;
        }
        self.text += &format::to_yaml(problem).replace('\n', self.line_end);
        self.added += 1;
        if self.text.len() as u64 > limits::FILE_BYTES {
            return Err(Error::unmet(Message::BankTooLarge { megabytes: limits::FILE_BYTES >> 20 }));
        }
        Ok(())
    }

    /// Draws new problems from the recipes of these kinds, and appends them.
    fn generate(&mut self, kinds: &[Kind], request: &Request, monitor: &dyn Monitor) -> Result<Origin> {
        let class_size = None;
        let count = request.count_for(class_size);
        let seed = request.seed()?;
        let picked = generate::pick(
            &Source::of_mix(games::mix_of(kinds, request.level, BROAD_KIND)?, seed),
            &Wanted { count, seed, exclude: &self.known, allow_similar: true, monitor },
        )?;
        picked.problems.par_iter().try_for_each(|problem| format::check_storable(problem))?;
        for problem in picked.problems {
            self.append(&problem)?;
        }
        Ok(Origin::Recipe(Account { seed, rejected: picked.rejected }))
    }

    /// Appends the file's problems that are of the requested level, have no fault, and whose games are new.
    /// Adds no more than the request's count, if it has one.
    fn copy_new_problems(&mut self, file: &ProblemFile, request: &Request, monitor: &dyn Monitor) -> Result<Origin> {
        let mut repeated = 0;
        let mut faulty = 0;
        let is_wanted = |problem: &Problem| request.level.is_none_or(|level| problem.about.level == Some(level));
        file.each_problem(
            // A problem of another level is not solved, and comes to the next closure as `None`.
            |problem| is_wanted(&problem).then(|| verify::solve(problem)).transpose(),
            |index, solved| {
                let has_enough = request.count == Some(self.added);
                if !has_enough && let Some((mut problem, faults)) = solved {
                    if !faults.is_empty() {
                        for fault in faults {
                            monitor.note(Message::NotAdded { fault: fault.into() });
                        }
                        faulty += 1;
                    } else if self.known.insert(problem.fingerprint()) {
                        prepare_for_bank(&mut problem)?;
                        self.append(&problem)?;
                    } else {
                        repeated += 1;
                    }
                }
                monitor.progress(Stage::Solving, index + 1, file.len())
            },
        )?;
        Ok(Origin::Problems { repeated, faulty })
    }
}
