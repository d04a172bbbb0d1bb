//! The class list.

use rustc_hash::FxHashMap;

use super::columns::{Header, is_caption};
use super::names::{Name, without_number};
use super::row::TableRow;
use super::table;
use crate::host::Input;
use crate::message::Message;
use crate::{Error, Result, limits};

pub struct Roster {
    pub names: Vec<String>,
    /// What was passed over, for the teacher to check.
    pub notes: Vec<Message>,
}

pub fn read_roster(file: &Input) -> Result<Roster> {
    let refuse = |cause| Err(Error::input(cause).in_file(&file.name));
    let sheets = table::read(file)?;
    let header_of = |rows: &Vec<TableRow>| Header::find(rows, &[]).filter(Header::has_names);
    let rows = sheets.iter().find(|rows| header_of(rows).is_some()).unwrap_or(&sheets[0]);
    let header = header_of(rows);
    let crowded = match &header {
        Some(header) => header.has_blocks().then_some(&header.titles),
        None => rows.iter().find(|row| !is_caption(row) && row.filled().filter(|cell| is_full_name(cell)).count() > 1),
    };
    if let Some(row) = crowded {
        return refuse(Message::CrowdedRow { row: row.number });
    }
    let listed: Vec<(&TableRow, String)> = match &header {
        Some(header) => header.body(rows).map(|row| (row, header.name(row))).collect(),
        None => rows.iter().map(|row| (row, name_without_header(row))).collect(),
    };
    let mut roster = Roster { names: Vec::new(), notes: Vec::new() };
    if header.is_some_and(|header| header.has_variants()) {
        roster.notes.push(Message::RosterVariantsIgnored { file: file.name.clone() });
    }
    if sheets.len() > 1 {
        roster.notes.push(Message::RosterOfManySheets { file: file.name.clone(), count: sheets.len() });
    }
    let mut seen = FxHashMap::default();
    for (row, name) in listed {
        let name = without_number(&name);
        if !name.contains(char::is_alphabetic) || is_caption(row) {
            let text = row.text();
            if text.contains(char::is_alphabetic) {
                roster.notes.push(Message::RowNotAPupil { row: row.number, file: file.name.clone(), text });
            }
        } else if name.chars().count() > limits::NAME_CHARS {
            return refuse(Message::NameTooLong { row: row.number, limit: limits::NAME_CHARS });
        } else if let Some(first) = seen.insert(Name::new(name), row.number) {
            return refuse(Message::DoubledPupil { first, second: row.number, name: name.to_owned() });
        } else if roster.names.len() == limits::VARIANTS {
            return refuse(Message::TooManyPupils { limit: limits::VARIANTS });
        } else {
            roster.names.push(name.to_owned());
        }
    }
    if roster.names.is_empty() {
        return refuse(Message::NoPupils);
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
fn name_without_header(row: &TableRow) -> String {
    let mut cells = row.filled().skip_while(|cell| !cell.contains(char::is_alphabetic));
    let mut parts: Vec<&str> = cells.next().into_iter().collect();
    let is_part =
        |cell: &&str| cell.chars().count() > 1 && cell.chars().all(|c| c.is_alphabetic() || "-'’. ".contains(c));
    let words_so_far = without_number(parts.first().unwrap_or(&"")).split(' ').count();
    parts.extend(cells.take_while(is_part).take(3_usize.saturating_sub(words_so_far)));
    parts.join(" ")
}
