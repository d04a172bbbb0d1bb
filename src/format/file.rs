//! Files of problems and recipes.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::archive::problems_in;
use super::fields::Item;
use super::read::{self, Definition};
use super::write::to_yaml;
use super::yaml::YamlFile;
use crate::host::Input;
use crate::message::Message;
use crate::question::Problem;
use crate::rules::Fingerprint;
use crate::{Error, Result, limits};

/// Documents are read this many at a time, in parallel.
const BATCH: usize = 512;

/// A file of problems or recipes. It is held as text, and each of them is parsed when it is wanted.
pub struct ProblemFile(YamlFile);

impl ProblemFile {
    pub fn new(name: &str, text: String) -> Self {
        Self(YamlFile::new(name, text))
    }

    /// Opens a file of problems, or the `variants.yaml` in a run's zip archive. Fails if it has no document.
    pub fn open(input: Input) -> Result<Self> {
        let input = problems_in(input)?;
        let text = input.text(limits::FILE_BYTES)?;
        // The text is a copy, so the bytes are freed.
        drop(input.bytes);
        Self::non_empty(&input.name, text)
    }

    /// Like [`new`](Self::new), but fails if the text has no document.
    pub fn non_empty(name: &str, text: String) -> Result<Self> {
        let file = Self::new(name, text);
        if file.len() == 0 {
            return Err(Error::input(Message::NoProblem).in_file(name));
        }
        Ok(file)
    }

    pub fn name(&self) -> &str {
        self.0.name()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// One problem as it was typed.
    pub fn text_of(&self, index: usize) -> &str {
        self.0.text_of(index)
    }

    /// The text of the file with `problem` in the place of the problem at `index`. With `None`, that problem is
    /// removed.
    pub fn with_problem(&self, index: usize, problem: Option<&Problem>) -> String {
        self.0.with_document(index, problem.map(to_yaml).unwrap_or_default().trim_start_matches("---\n"))
    }

    pub fn definition(&self, index: usize) -> Result<Definition> {
        read::definition(&self.0.document(index)?)
    }

    pub fn problem(&self, index: usize) -> Result<Problem> {
        self.definition(index)?.into_problem()
    }

    /// Does `work` on the problems in parallel, and gives the results to `take` in order, with their
    /// indices. Only a batch is held at a time. The error is that of the first bad problem.
    pub fn each_problem<T: Send>(
        &self,
        work: impl Fn(Problem) -> Result<T> + Sync,
        take: impl FnMut(usize, T) -> Result<()>,
    ) -> Result<()> {
        self.each(Self::problem, work, take)
    }

    /// Like [`each_problem`](Self::each_problem), but a bad problem stops nothing: `take` is given its error.
    pub fn each_result<T: Send>(
        &self,
        work: impl Fn(Problem) -> Result<T> + Sync,
        take: impl FnMut(usize, Result<T>) -> Result<()>,
    ) -> Result<()> {
        // Each result is wrapped in `Ok`, so that `each` passes an error on as a value and doesn't stop at it.
        self.each(|file, index| Ok(file.problem(index)), |problem| Ok(problem.and_then(&work)), take)
    }

    /// The fingerprint of each problem's game.
    pub fn fingerprints(&self) -> Result<Vec<Fingerprint>> {
        let mut games = Vec::with_capacity(self.len());
        self.each_problem(
            |problem| Ok(problem.fingerprint()),
            |_, game| {
                games.push(game);
                Ok(())
            },
        )?;
        Ok(games)
    }

    pub fn each_definition(&self, take: impl FnMut(usize, Definition) -> Result<()>) -> Result<()> {
        self.each(Self::definition, Ok, take)
    }

    /// Passes each document through `read` and then `work`, both in parallel, and then to `take` in order.
    fn each<R: Send, T: Send>(
        &self,
        read: fn(&Self, usize) -> Result<R>,
        work: impl Fn(R) -> Result<T> + Sync,
        mut take: impl FnMut(usize, T) -> Result<()>,
    ) -> Result<()> {
        for first in (0..self.len()).step_by(BATCH) {
            let indices = first..self.len().min(first + BATCH);
            // The whole batch is read first, so that an error in its text is reported before any slow work on it.
            let items: Vec<_> = indices.clone().into_par_iter().map(|index| read(self, index)).collect();
            let items: Vec<R> = items.into_iter().collect::<Result<_>>()?;
            let results: Vec<_> = items.into_par_iter().map(&work).collect();
            for (index, result) in indices.zip(results) {
                take(index, result?)?;
            }
        }
        Ok(())
    }
}

/// Fails if the problem couldn't be read back once written, as when its standard spelling exceeds a limit.
pub fn check_storable(problem: &Problem) -> Result<()> {
    let unreadable = |error: Error| {
        problem.locate(Error::input(Message::Unstorable { id: problem.id(), cause: error.cause().clone().into() }))
    };
    ProblemFile::new("", to_yaml(problem)).problem(0).map(drop).map_err(unreadable)
}

/// A file of `key: text` lines.
pub fn parse_labels(name: &str, text: &str) -> Result<BTreeMap<String, String>> {
    let file = YamlFile::new(name, text.to_owned());
    let mut labels = BTreeMap::new();
    for index in 0..file.len() {
        let document = file.document(index)?;
        for (key, value) in Item::root(&document).pairs()? {
            labels.insert(key.text()?.to_owned(), value.text()?.to_owned());
        }
    }
    Ok(labels)
}

impl Problem {
    /// Reads the problems of a file in the problem format.
    ///
    /// # Errors
    ///
    /// Fails, with the line and a hint, if the text is not in the format or is a recipe.
    pub fn from_yaml(text: &str) -> Result<Vec<Problem>> {
        let mut problems = Vec::new();
        ProblemFile::new("input", text.to_owned()).each_problem(Ok, |_, problem| {
            problems.push(problem);
            Ok(())
        })?;
        Ok(problems)
    }
}
