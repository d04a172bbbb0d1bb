//! The class list.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::names::shape::{self, Habit};
use super::names::{Name, Register, without_number, words};
use super::reading::{Choices, Column, Fate, Layout, NameColumns, Reading, Role, TableChoices};
use super::table::{self, TableRow};
use crate::host::Input;
use crate::message::Message;
use crate::question::Level;
use crate::{Error, Result, limits};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    pub name: String,
    pub level: Option<Level>,
}

pub struct Roster {
    /// Or what keeps the list from being read.
    pub pupils: Result<Vec<Pupil>>,
    pub readings: Vec<Reading>,
    /// What was passed over, for the teacher to check.
    pub notes: Vec<Message>,
}

/// Fails only if the file can't be opened.
pub fn read_roster(file: &Input, choices: &Choices) -> Result<Roster> {
    let read = |(mut reading, choices): (Reading, TableChoices)| {
        let list = read_list(&mut reading, &choices);
        reading.trouble = list.as_ref().err().cloned();
        (reading, list.unwrap_or_default(), choices.is_read)
    };
    let lists = Vec::from_iter(choices.apply(table::read(file)?)?.into_iter().map(read));
    let has_chosen = lists.iter().any(|(.., is_read)| *is_read == Some(true));
    let unchosen = lists.iter().filter(|(.., is_read)| is_read.is_none() && !has_chosen).rev();
    let rank = |(reading, list, _): &&(Reading, List, _)| {
        (!reading.table.is_hidden, list.is_titled || reading.trouble.is_some(), !list.pupils.is_empty())
    };
    let first = unchosen.max_by_key(rank).map(|(reading, ..)| reading.number);
    let (mut readings, mut pupils, mut notes, mut others) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for (mut reading, list, is_read) in lists {
        reading.left_out = match is_read {
            Some(false) => Some(Message::LeftOutByChoice),
            None if Some(reading.number) != first && reading.table.is_hidden => Some(Message::HiddenSheet),
            None if Some(reading.number) != first => {
                others += usize::from(!list.pupils.is_empty() && !has_chosen);
                Some(Message::OtherSheet)
            }
            _ => {
                pupils.extend(list.pupils);
                notes.extend(list.has_variants.then(|| Message::RosterVariantsIgnored { file: file.name.clone() }));
                None
            }
        };
        let note =
            |row: &TableRow| Message::RowNotAPupil { row: row.number, file: file.name.clone(), text: row.text() };
        notes.extend(reading.notable_rows().take(20).map(note));
        readings.push(reading);
    }
    notes.extend((others > 0).then(|| Message::RosterOfManySheets { file: file.name.clone(), count: others + 1 }));
    let trouble =
        readings.iter().filter(|reading| reading.left_out.is_none()).find_map(|reading| reading.trouble.clone());
    let pupils = trouble.map_or_else(|| checked(pupils), Err).map_err(|error| error.in_file(&file.name));
    Ok(Roster { pupils, readings, notes })
}

#[derive(Default)]
struct List {
    /// Each with the number of its row.
    pupils: Vec<(usize, Pupil)>,
    is_titled: bool,
    has_variants: bool,
}

fn read_list(reading: &mut Reading, choices: &TableChoices) -> Result<List> {
    let (rows, nobody) = (&reading.table.rows, Register::default());
    let layout = Layout::of(rows, &[], &nobody)?;
    let found = NameColumns::find(&layout, choices, &nobody);
    let mut names = found.clone().unwrap_or_default();
    if let ([], [only]) = (&names.places[..], &layout.columns[..])
        && !only.title.is_others
        && choices.columns.is_empty()
    {
        names.places.push(only.place);
    }
    let titled_level =
        layout.columns.iter().find(|column| column.title.is_level && !choices.columns.contains_key(&column.place));
    let chosen_level = choices.columns.iter().find(|(_, role)| **role == Role::Level).map(|(place, _)| *place);
    let level = chosen_level.or(titled_level.map(|column| column.place));
    let role = |place| match (names.places.contains(&place), level == Some(place)) {
        (true, _) => Role::Name,
        (_, true) => Role::Level,
        _ => Role::Skip,
    };
    reading.columns = layout.columns.iter().map(|column| column.read_as(role(column.place))).collect();
    let sorter = Sorter::new(&layout, &names, choices);
    reading.fates = rows.iter().enumerate().map(|(index, row)| sorter.fate(index, row)).collect();
    found?;
    drop_remarks(&mut reading.fates);
    let levels = level.and_then(|place| layout.column(place));
    let mut pupils = Vec::new();
    for (row, fate) in rows.iter().zip(&reading.fates) {
        let Fate::Taken { pupil, .. } = fate else { continue };
        let level = levels.map(|column| level_of(row, column)).transpose()?.flatten();
        pupils.push((row.number, Pupil { name: pupil.clone(), level }));
    }
    if 2 * layout.sample.iter().filter(|row| shape::is_garbled(&row.text())).count() > layout.sample.len() {
        return Err(Error::input(Message::GarbledNames { text: layout.sample[0].text() }));
    }
    let has_variants = layout.columns.iter().any(|column| column.title.is_variant);
    Ok(List { pupils, is_titled: layout.has_header(), has_variants })
}

/// Tells the rows of pupils from titles, totals and signatures, by how the rest of the list is written.
struct Sorter<'a> {
    layout: &'a Layout<'a>,
    names: &'a NameColumns,
    choices: &'a TableChoices,
    habit: Habit,
    /// The column that numbers the pupils.
    numbering: Option<usize>,
}

impl<'a> Sorter<'a> {
    fn new(layout: &'a Layout, names: &'a NameColumns, choices: &'a TableChoices) -> Self {
        let sample = Vec::from_iter(layout.sample.iter().map(|row| names.of(row)));
        let before_names = layout.columns.iter().take_while(|column| !names.places.contains(&column.place));
        let numbering = before_names.filter(|column| column.counts_rows()).map(|column| column.place).last();
        Self { layout, names, choices, habit: Habit::of(&Vec::from_iter(sample.iter().map(String::as_str))), numbering }
    }

    fn name(&self, row: &TableRow) -> String {
        let name = self.names.of(row);
        // In a pasted list only some lines may begin with a number and a tab.
        let elsewhere = row.filled().find(|cell| shape::is_full_name(cell));
        match elsewhere.filter(|_| !self.layout.has_header() && !name.contains(char::is_alphabetic)) {
            Some(cell) => without_number(cell).to_owned(),
            None => name,
        }
    }

    fn fate(&self, index: usize, row: &TableRow) -> Fate {
        let taken = |pupil| Fate::Taken { pupil, variant: None, typed: None };
        let name = self.name(row);
        let has_letters = name.contains(char::is_alphabetic);
        match self.choices.rows.get(&row.number) {
            Some(choice) if choice.is_skipped => return Fate::left_out(Message::LeftOutByChoice, false),
            Some(choice) => return taken(choice.pupil.clone().unwrap_or(if has_letters { name } else { row.text() })),
            None if self.layout.is_header(index) => return Fate::Header,
            None if index < self.layout.header.start => {
                return Fate::left_out(Message::AboveHeader, shape::is_full_name(&name));
            }
            None => {}
        }
        let before = &row.cells[..self.names.places.first().map_or(0, |first| row.cells.len().min(*first))];
        let is_signature = before.iter().any(|cell| cell.ends_with(':') || shape::names_staff(cell));
        let is_numbered = match self.numbering {
            Some(place) => row.cell(place).trim_end_matches(['.', ')']).parse::<u32>().is_ok(),
            None => row
                .filled()
                .next()
                .is_some_and(|first| first.contains(['.', ')']) && without_number(first).len() < first.len()),
        };
        if has_letters && !is_signature && (self.habit.admits(&name) || (is_numbered && !shape::is_caption(&name))) {
            return taken(name);
        }
        let is_caption = is_signature || row.filled().any(shape::is_caption);
        let why = if is_caption { Message::TitleOrTotal } else { Message::NoNameInRow };
        Fate::left_out(why, !is_caption && row.text().contains(char::is_alphabetic))
    }
}

/// Takes a class, a date or a remark off each name, unless that is what tells namesakes apart.
fn drop_remarks(fates: &mut [Fate]) {
    let mut counts = FxHashMap::<Name, usize>::default();
    let mut pupils = Vec::from_iter(
        fates.iter_mut().filter_map(|fate| if let Fate::Taken { pupil, .. } = fate { Some(pupil) } else { None }),
    );
    if pupils.iter().all(|pupil| shape::bare(pupil) == **pupil) {
        return;
    }
    pupils.iter().for_each(|pupil| *counts.entry(Name::new(shape::bare(pupil))).or_default() += 1);
    for pupil in &mut pupils {
        let bare = shape::bare(pupil).to_owned();
        if counts[&Name::new(&bare)] == 1 && shape::is_full_name(&bare) {
            **pupil = bare;
        }
    }
}

fn level_of(row: &TableRow, column: &Column) -> Result<Option<Level>> {
    let cell = row.cell(column.place);
    let begins =
        |cell: &str, stems: &str| words(cell).iter().any(|word| stems.split(' ').any(|stem| word.starts_with(stem)));
    let is = |signs: &str| signs.split(' ').any(|sign| words(cell) == [sign]);
    // The exam's own three levels are «базовый», «повышенный» and «высокий».
    let has_highest = column.filled().any(|cell| begins(cell, "высок"));
    Ok(Some(match cell {
        _ if super::entry::is_dash(cell) => return Ok(None),
        _ if is("1 б") || begins(cell, "баз прост легк низк начальн basic easy") => {
            Level::Basic
        }
        _ if is("2")
            || begins(cell, "егэ экзамен средн обычн стандарт exam medium")
            || (has_highest && begins(cell, "повыш")) =>
        {
            Level::Exam
        }
        _ if is("3") || begins(cell, "сложн трудн высок повыш углубл профил продвин hard") => {
            Level::Hard
        }
        _ => {
            return Err(Error::input(Message::UnknownPupilLevel {
                row: row.number,
                cell: cell.chars().take(40).collect(),
            }));
        }
    }))
}

fn checked(listed: Vec<(usize, Pupil)>) -> Result<Vec<Pupil>> {
    let refuse = |cause| Err(Error::input(cause));
    if listed.len() > limits::VARIANTS {
        return refuse(Message::TooManyPupils { limit: limits::VARIANTS });
    }
    let mut seen = FxHashMap::default();
    for (row, Pupil { name, .. }) in &listed {
        if name.chars().count() > limits::NAME_CHARS {
            return refuse(Message::NameTooLong { row: *row, limit: limits::NAME_CHARS });
        } else if let Some(first) = seen.insert(Name::new(name), *row) {
            return refuse(Message::DoubledPupil { first, second: *row, name: name.clone() });
        }
    }
    if listed.is_empty() { refuse(Message::NoPupils) } else { Ok(listed.into_iter().map(|(_, pupil)| pupil).collect()) }
}
