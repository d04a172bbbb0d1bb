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
    /// Unless there are codes, a file that gives nothing is an error. `tasks` are the run's.
    pub(in crate::classroom) fn sort_out(&self, tasks: &[u32]) -> Result<Sorted> {
        let mut sorted = Sorted::default();
        for file in &self.files {
            sorted.add(file, Wanted::CodesAndTables { tasks })?;
            if sorted.tables.iter().flatten().map(|table| table.rows.len()).sum::<usize>() > limits::ANSWER_ROWS {
                return Err(Error::input(Message::TooManyAnswerRows { limit: limits::ANSWER_ROWS }).in_file(&file.name));
            }
        }
        for file in &self.in_folders {
            sorted.add(file, Wanted::Codes)?;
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

/// What is taken from a file.
#[derive(Clone, Copy)]
enum Wanted<'a> {
    Codes,
    /// A table of answers is known by a header that names these tasks.
    CodesAndTables {
        tasks: &'a [u32],
    },
}

impl Sorted {
    fn add(&mut self, file: &Input, wanted: Wanted) -> Result<()> {
        match table::members(file) {
            Ok(Some(members)) => {
                for member in &members {
                    // An archive of several files is a folder, so only codes are taken from it.
                    self.add_one(member, Wanted::Codes)?;
                }
            }
            Ok(None) => self.add_one(file, wanted)?,
            Err(error) => self.pass_over(file, error),
        }
        Ok(())
    }

    /// Takes what is wanted from a file that is no folder.
    fn add_one(&mut self, file: &Input, wanted: Wanted) -> Result<()> {
        let tables = table::read(file);
        // Codes are sought in the file's text, or in its cells if it is no text file.
        let text =
            file.text(limits::TABLE_FILE_BYTES).unwrap_or_else(|_| text_of(tables.as_deref().unwrap_or_default()));
        let lines: Vec<&str> = text.lines().collect();
        let sightings = codes_in(&lines).map_err(|error| error.in_file(&file.name))?;
        if sightings.is_empty() {
            match (wanted, tables) {
                (Wanted::Codes, _) => self.pass_over(file, Error::input(Message::NoCodes)),
                (Wanted::CodesAndTables { .. }, Ok(tables)) => self.tables.push(tables),
                (Wanted::CodesAndTables { .. }, Err(error)) => self.pass_over(file, error),
            }
            return Ok(());
        }
        if let Wanted::CodesAndTables { tasks } = wanted
            && let Ok(tables) = tables
            && tables.iter().any(|table| has_header(table, tasks))
        {
            // In a table of answers with no sound code, whatever looks like a damaged one is not taken for a code.
            if sightings.iter().all(|sighting| sighting.code.is_none()) {
                self.tables.push(tables);
                return Ok(());
            }
            // A form may let pupils type either a code or their answers, so the rows with no code stay a table.
            self.tables.push(without_codes(tables));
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
    let above = lines[..sighting.line].last().map_or("", |line| line.trim());
    let above_may_hold_a_name = above.contains(' ');
    let quoted = if is_bare && above_may_hold_a_name { above } else { code_line };
    let context: String = quoted.chars().take(CONTEXT_CHARS).collect();
    format!("{context} ({}:{})", file.name, sighting.line + 1)
}
