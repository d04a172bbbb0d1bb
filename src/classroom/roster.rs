//! The class list.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::columns::{Header, is_caption};
use super::names::Name;
use super::table::{self, Row};
use crate::{Error, Result};

pub struct Roster {
    pub names: Vec<String>,
    /// What was passed over, for the teacher to check.
    pub notes: Vec<String>,
}

pub fn read_roster(path: &Path) -> Result<Roster> {
    let sheets = table::read(path)?;
    let header_of = |rows: &Vec<Row>| Header::find(rows, &[]).filter(Header::has_names);
    let rows = sheets.iter().find(|rows| header_of(rows).is_some()).unwrap_or(&sheets[0]);
    let header = header_of(rows);
    let crowded = match &header {
        Some(header) => header.has_blocks().then_some(&header.titles),
        None => rows.iter().find(|row| !is_caption(row) && row.filled().filter(|cell| is_full_name(cell)).count() > 1),
    };
    if let Some(row) = crowded {
        let error = Error::new(format!("row {} seems to hold more than one pupil", row.number));
        return Err(error.at(path.display()).hint("write a pupil a row, in one column headed ФИО"));
    }
    let listed: Vec<(&Row, String)> = match &header {
        Some(header) => header.body(rows).map(|row| (row, header.name(row))).collect(),
        None => rows.iter().map(|row| (row, name_without_header(row))).collect(),
    };
    let mut roster = Roster { names: Vec::new(), notes: Vec::new() };
    if header.is_some_and(|header| header.has_variants()) {
        roster
            .notes
            .push(format!("the variants in {} are ignored: pupils get theirs in the list's order", path.display()));
    }
    if sheets.len() > 1 {
        roster.notes.push(format!(
            "{} has {} sheets; only the first list of names is read",
            path.display(),
            sheets.len()
        ));
    }
    let mut seen = FxHashMap::default();
    for (row, name) in listed {
        let name = without_number(&name);
        if !name.contains(char::is_alphabetic) || is_caption(row) {
            let text = row.filled().collect::<Vec<_>>().join(" ");
            let note = format!("row {} of {} is not taken for a pupil: {text}", row.number, path.display());
            roster.notes.extend(text.contains(char::is_alphabetic).then_some(note));
        } else if let Some(earlier) = seen.insert(Name::new(name), row.number) {
            let error = Error::new(format!("rows {earlier} and {} both name {name}", row.number)).at(path.display());
            return Err(error.hint("remove one, or tell namesakes apart by a patronymic or a number"));
        } else {
            roster.names.push(name.to_owned());
        }
    }
    if roster.names.is_empty() {
        return Err(Error::new("no pupil's name was found")
            .at(path.display())
            .hint("write a name a line, or a column headed ФИО"));
    }
    Ok(roster)
}

fn is_full_name(cell: &str) -> bool {
    let is_capitalised =
        |word: &str| word.starts_with(char::is_uppercase) && !word.contains(|c: char| c.is_ascii_digit());
    let name = without_number(cell);
    name.contains(' ') && name.split(' ').all(is_capitalised)
}

/// The first cell with letters, and the one-word cells after it that may be the rest of the name.
fn name_without_header(row: &Row) -> String {
    let mut cells = row.filled().skip_while(|cell| !cell.contains(char::is_alphabetic));
    let mut parts: Vec<&str> = cells.next().into_iter().collect();
    let is_part =
        |cell: &&str| cell.chars().count() > 1 && cell.chars().all(|c| c.is_alphabetic() || "-'’. ".contains(c));
    let words_so_far = without_number(parts.first().unwrap_or(&"")).split(' ').count();
    parts.extend(cells.take_while(is_part).take(3_usize.saturating_sub(words_so_far)));
    parts.join(" ")
}

/// `12. Иванов Иван` without its place in the list, and a bulleted name without its bullet.
pub fn without_number(name: &str) -> &str {
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let unnumbered = rest.strip_prefix(['.', ')', ' ']).filter(|_| rest.len() < name.len());
    let unbulleted = || name.strip_prefix(['-', '–', '•', '*']).filter(|rest| rest.starts_with(' '));
    unnumbered.or_else(unbulleted).unwrap_or(name).trim_start()
}
