//! Sorts the files that a teacher brings into codes and tables.

use super::search::{Sighting, codes_in};
use crate::classroom::code::Code;
use crate::classroom::reading::Title;
use crate::classroom::table::{self, Table, TableRow};
use crate::host::Input;
use crate::message::Message;
use crate::{Error, Result, limits};

/// A table's header is among this many first rows.
const DEEPEST_HEADER: usize = 40;
/// A file with fewer lines than this is short enough to be one pupil's work.
const SHORT_FILE_LINES: usize = 40;
/// How much of a chat is shown before a code, to tell who sent it.
const CONTEXT_CHARS: usize = 50;

/// All that is to be marked at once.
#[derive(Default)]
pub struct Delivery {
    pub files: Vec<Input>,
    /// Only codes are taken from these, since a folder may also hold the pupils' programs, or the key.
    pub in_folders: Vec<Input>,
}

/// A code with the place where it stood.
pub struct Found {
    pub place: String,
    /// `None` if the code is damaged.
    pub code: Option<Code>,
}

/// A delivery, parted into codes and tables.
#[derive(Default)]
pub struct Sorted {
    pub codes: Vec<Found>,
    /// The tables of each file that may have answers in its columns.
    pub tables: Vec<Vec<Table>>,
    /// The names of the files that have neither.
    pub passed_over: Vec<String>,
    /// Why the first of those files was of no use.
    failure: Option<Error>,
}

impl Delivery {
    /// Unless there are codes, a file that has no table is an error. `tasks` are the run's.
    pub(in crate::classroom) fn sort_out(&self, tasks: &[u32]) -> Result<Sorted> {
        let mut sorted = Sorted::default();
        for file in &self.files {
            sorted.add(file, Some(tasks))?;
            if sorted.tables.iter().flatten().map(|table| table.rows.len()).sum::<usize>() > limits::ANSWER_ROWS {
                return Err(Error::input(Message::TooManyAnswerRows { limit: limits::ANSWER_ROWS }).in_file(&file.name));
            }
        }
        let only_codes = None;
        for file in &self.in_folders {
            sorted.add(file, only_codes)?;
        }
        if sorted.codes.len() > limits::ANSWER_ROWS {
            return Err(Error::input(Message::TooManyCodes));
        }
        match sorted.failure.take() {
            Some(failure) if sorted.codes.is_empty() => Err(failure),
            _ => Ok(sorted),
        }
    }
}

impl Sorted {
    /// With no `tasks`, only codes are wanted.
    fn add(&mut self, file: &Input, tasks: Option<&[u32]>) -> Result<()> {
        match table::members(file) {
            Ok(Some(members)) => {
                for member in &members {
                    // An archive of several files is a folder, so only codes are taken from it.
                    self.add_one(member, None)?;
                }
            }
            Ok(None) => self.add_one(file, tasks)?,
            Err(error) => self.pass_over(file, error),
        }
        Ok(())
    }

    /// Takes the codes of a file that is no folder, and its tables too if `tasks` are given.
    fn add_one(&mut self, file: &Input, tasks: Option<&[u32]>) -> Result<()> {
        let tables = table::read(file);
        // Codes are sought in the file's text, or in its cells if it is no text file.
        let text =
            file.text(limits::TABLE_FILE_BYTES).unwrap_or_else(|_| text_of(tables.as_deref().unwrap_or_default()));
        let lines: Vec<&str> = text.lines().collect();
        let sightings = codes_in(&lines).map_err(|error| error.in_file(&file.name))?;
        let has_sound_code = sightings.iter().any(|sighting| sighting.code.is_some());
        let wants_tables = tasks.is_some();
        let is_headed =
            |tables: &[Table]| tasks.is_some_and(|tasks| tables.iter().any(|table| has_header(table, tasks)));

        match tables {
            // A form may let pupils type either a code or their answers, so the rows with no code stay a table.
            Ok(tables) if is_headed(&tables) && has_sound_code => self.tables.push(without_codes(tables)),
            // Whatever looks like a damaged code in a table of answers is not taken for one.
            Ok(tables) if wants_tables && (sightings.is_empty() || is_headed(&tables)) => {
                self.tables.push(tables);
                return Ok(());
            }
            Err(error) if sightings.is_empty() && wants_tables => self.pass_over(file, error),
            _ if sightings.is_empty() => self.pass_over(file, Error::input(Message::NoCodes)),
            // The file gives only codes.
            _ => {}
        }
        // A short file with a single code is one pupil's work, so the file's name is enough to say where the code was.
        let is_one_work = sightings.len() == 1 && lines.len() < SHORT_FILE_LINES;
        for sighting in sightings {
            let place = if is_one_work { file.name.clone() } else { place_in(file, &lines, &sighting) };
            self.codes.push(Found { place, code: sighting.code });
        }
        Ok(())
    }

    fn pass_over(&mut self, file: &Input, why: Error) {
        self.passed_over.push(file.name.clone());
        self.failure.get_or_insert(why);
    }
}

fn text_of(tables: &[Table]) -> String {
    let lines: Vec<String> = tables.iter().flat_map(|table| &table.rows).map(|row| row.cells.join("; ")).collect();
    lines.join("\n")
}

/// Whether some row has a column for each of the tasks.
fn has_header(table: &Table, tasks: &[u32]) -> bool {
    let names_tasks = |row: &TableRow| {
        let named: Vec<u32> = row.filled().filter_map(|cell| Title::of(cell, tasks).task).collect();
        row.cells.len() > 1 && tasks.iter().all(|task| named.contains(task))
    };
    table.rows.iter().take(DEEPEST_HEADER).any(names_tasks)
}

fn without_codes(mut tables: Vec<Table>) -> Vec<Table> {
    let has_code = |row: &TableRow| {
        let cells: Vec<&str> = row.filled().collect();
        codes_in(&cells).is_ok_and(|found| found.iter().any(|sighting| sighting.code.is_some()))
    };
    for table in &mut tables {
        table.rows.retain(|row| !has_code(row));
    }
    tables.retain(|table| !table.rows.is_empty());
    tables
}

/// Where a code stood: the beginning of its line, the file, and the line's number. In a chat the line begins with the
/// sender's name. If the code is alone on its line, the name is on the line above, so that one is quoted.
fn place_in(file: &Input, lines: &[&str], sighting: &Sighting) -> String {
    let code_line = lines[sighting.line].trim();
    let is_bare = !code_line.contains([' ', ';', ',', '\t']);
    let above = lines[..sighting.line].last().map(|line| line.trim()).filter(|line| is_bare && line.contains(' '));
    let context: String = above.unwrap_or(code_line).chars().take(CONTEXT_CHARS).collect();
    format!("{context} ({}:{})", file.name, sighting.line + 1)
}
