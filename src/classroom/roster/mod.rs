//! The class list.

mod sorter;

use rustc_hash::FxHashMap;

use super::names::shape;
use super::names::{Name, Register, words};
use super::reading::{Choices, Column, Fate, Layout, NameColumns, Reading, Role, TableChoices, Title};
use super::table::{self, TableRow};
use crate::host::Input;
use crate::message::Message;
use crate::question::{Level, Pupil};
use crate::{Error, Result, limits};
use sorter::Sorter;

/// If more names than this stand twice, the list was pasted twice, and they are no namesakes.
const MOST_DOUBLED_NAMES: usize = 3;
/// Of one table's rows that were left out, this many get a note.
const MOST_NOTED_ROWS: usize = 20;
/// A message shows this many characters of a cell.
const LONGEST_QUOTE: usize = 40;

/// A class list, with an account of how its file was read.
pub struct Roster {
    /// The pupils, or what keeps the list from being read.
    pub pupils: Result<Vec<Pupil>>,
    pub readings: Vec<Reading>,
    /// What was passed over, for the teacher to check.
    pub notes: Vec<Message>,
}

/// Fails only if the file can't be opened, or is too long.
pub fn read_roster(file: &Input, choices: &Choices) -> Result<Roster> {
    let tables = table::read(file)?;
    // Telling pupils from other rows is slow, so the limit is on all the rows.
    if tables.iter().map(|table| table.rows.len()).sum::<usize>() > limits::VARIANTS {
        return Err(Error::input(Message::TooManyPupils { limit: limits::VARIANTS }).in_file(&file.name));
    }
    let tables = choices.apply(tables)?;
    let sheets: Vec<Sheet> = tables.into_iter().map(|(reading, choices)| Sheet::read(reading, &choices)).collect();
    let has_chosen = sheets.iter().any(|sheet| sheet.teacher_keeps == Some(true));
    let likeliest = if has_chosen { None } else { likeliest_sheet(&sheets) };

    let mut readings = Vec::new();
    let mut pupils = Vec::new();
    let mut notes = Vec::new();
    let mut other_lists = 0;
    for sheet in sheets {
        let is_wanted = Some(sheet.reading.number) == likeliest || sheet.goes_on_after(pupils.len());
        let Sheet { mut reading, list, teacher_keeps } = sheet;
        if teacher_keeps.unwrap_or(is_wanted) {
            pupils.extend(list.pupils);
            if list.has_variants {
                notes.push(Message::RosterVariantsIgnored { file: file.name.clone() });
            }
        } else if teacher_keeps == Some(false) {
            reading.left_out = Some(Message::LeftOutByChoice);
        } else if reading.table.is_hidden {
            reading.left_out = Some(Message::HiddenSheet);
        } else {
            reading.left_out = Some(Message::OtherSheet);
            if !list.pupils.is_empty() && !has_chosen {
                other_lists += 1;
            }
        }
        for row in reading.notable_rows().take(MOST_NOTED_ROWS) {
            notes.push(Message::RowNotAPupil { row: row.number, file: file.name.clone(), text: row.text() });
        }
        readings.push(reading);
    }
    if other_lists > 0 {
        notes.push(Message::RosterOfManySheets { file: file.name.clone(), count: other_lists + 1 });
    }
    let trouble =
        readings.iter().filter(|reading| reading.left_out.is_none()).find_map(|reading| reading.trouble.clone());
    let pupils = match trouble {
        Some(trouble) => Err(trouble),
        None => checked(pupils, &mut notes),
    };
    Ok(Roster { pupils: pupils.map_err(|error| error.in_file(&file.name)), readings, notes })
}

/// The number of the first of the best sheets that the teacher has said nothing of.
fn likeliest_sheet(sheets: &[Sheet]) -> Option<usize> {
    let unchosen = sheets.iter().filter(|sheet| sheet.teacher_keeps.is_none());
    unchosen.rev().max_by_key(|sheet| sheet.rank()).map(|sheet| sheet.reading.number)
}

/// One table of the file, once it has been read as a list.
struct Sheet {
    reading: Reading,
    list: List,
    /// Whether the teacher has said to use the sheet or to skip it. `None` if she has said neither.
    teacher_keeps: Option<bool>,
}

/// The greater is the likelier to be the class list. Each field counts before the next.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_visible: bool,
    /// The sheet's name doesn't speak of parents or staff.
    is_of_pupils: bool,
    /// This and the next hold too for a sheet in doubt, of whose list nothing is known.
    may_have_several_pupils: bool,
    may_be_titled: bool,
    has_pupils: bool,
}

impl Sheet {
    fn read(mut reading: Reading, choices: &TableChoices) -> Self {
        let list = read_list(&mut reading, choices);
        reading.trouble = list.as_ref().err().cloned();
        Self { reading, list: list.unwrap_or_default(), teacher_keeps: choices.teacher_keeps }
    }

    fn rank(&self) -> Rank {
        let table = &self.reading.table;
        let is_in_doubt = self.reading.trouble.is_some();
        Rank {
            is_visible: !table.is_hidden,
            is_of_pupils: !Title::of(table.sheet.as_deref().unwrap_or_default(), &[]).is_parents_or_staff,
            may_have_several_pupils: self.list.pupils.len() > 1 || is_in_doubt,
            may_be_titled: self.list.is_titled || is_in_doubt,
            has_pupils: !self.list.pupils.is_empty(),
        }
    }

    /// Whether the sheet's numbering goes on from the pupils so far, as when a page break has cut a table in two.
    fn goes_on_after(&self, pupils_so_far: usize) -> bool {
        let Some(first) = self.list.pupils.first() else { return false };
        let first_row = self.reading.table.rows.iter().find(|row| row.number == first.row);
        pupils_so_far > 0
            && first_row.is_some_and(|row| row.cell(0).trim_end_matches('.').parse() == Ok(pupils_so_far + 1))
    }
}

/// A pupil with the number of their row, for messages.
struct Listed {
    row: usize,
    pupil: Pupil,
}

#[derive(Default)]
struct List {
    pupils: Vec<Listed>,
    /// The table has a header.
    is_titled: bool,
    /// The table has a column of variants, which is not used.
    has_variants: bool,
}

/// Returns the table's pupils, and fills in the columns and the fates of its `reading`.
fn read_list(reading: &mut Reading, choices: &TableChoices) -> Result<List> {
    let rows = &reading.table.rows;
    // A class list has no tasks, and there is no other list to look its names up in.
    let nobody = Register::default();
    let layout = Layout::of(rows, &[], &nobody)?;
    let name_columns = NameColumns::find(&layout, choices, &nobody);
    let mut names = name_columns.clone().unwrap_or_default();
    // A table's only column is taken for the names, even if its cells don't look like any.
    if names.places.is_empty()
        && let [only] = &layout.columns[..]
        && !only.title.is_parents_or_staff
        && choices.columns.is_empty()
    {
        names.places.push(only.place);
    }
    let level_place = level_column(&layout, choices);
    let role = |place: usize| {
        if names.places.contains(&place) {
            Role::Name
        } else if level_place == Some(place) {
            Role::Level
        } else {
            Role::Skip
        }
    };
    reading.columns = layout.columns.iter().map(|column| column.read_as(role(column.place))).collect();
    reading.fates = Sorter::new(&layout, &names, choices).fates(rows);
    // A doubt about the names is returned only now, so that the teacher is still shown the columns and the fates.
    name_columns?;
    let has_two_pupils = |fate: &Fate| matches!(fate, Fate::Taken { pupil, .. } if shape::holds_two_names(pupil));
    let crowded = reading.rows().find(|(row, fate)| !choices.rows.contains_key(&row.number) && has_two_pupils(fate));
    if let Some((row, _)) = crowded {
        return Err(Error::input(Message::CrowdedRow { row: row.number }));
    }
    drop_remarks(&mut reading.fates);
    let levels = level_place.and_then(|place| layout.column(place));
    let mut pupils = Vec::new();
    for (row, fate) in rows.iter().zip(&reading.fates) {
        let Fate::Taken { pupil, .. } = fate else { continue };
        let level = match levels {
            Some(column) => level_of(row, column)?,
            None => None,
        };
        pupils.push(Listed { row: row.number, pupil: Pupil { level, ..Pupil::named(pupil.clone()) } });
    }
    let garbled_rows = layout.sample.iter().filter(|row| shape::is_garbled(&row.text())).count();
    if 2 * garbled_rows > layout.sample.len() {
        return Err(Error::input(Message::GarbledNames { text: layout.sample[0].text() }));
    }
    let has_variants = layout.columns.iter().any(|column| column.title.is_variant);
    Ok(List { pupils, is_titled: layout.has_header(), has_variants })
}

/// Takes a class, a date or a remark off each name, unless that is what tells namesakes apart.
fn drop_remarks(fates: &mut [Fate]) {
    let mut pupils = Vec::new();
    for fate in fates {
        if let Fate::Taken { pupil, .. } = fate {
            pupils.push(pupil);
        }
    }
    if pupils.iter().all(|pupil| shape::bare(pupil) == **pupil) {
        return;
    }
    let mut counts = FxHashMap::<Name, usize>::default();
    for pupil in &pupils {
        *counts.entry(Name::new(shape::bare(pupil))).or_default() += 1;
    }
    for pupil in &mut pupils {
        let bare = shape::bare(pupil).to_owned();
        if counts[&Name::new(&bare)] == 1 && shape::is_full_name(&bare) {
            **pupil = bare;
        }
    }
}

fn level_column(layout: &Layout, choices: &TableChoices) -> Option<usize> {
    let is_of_levels = |column: &&Column| column.title.is_level && !choices.columns.contains_key(&column.place);
    let titled = layout.columns.iter().find(is_of_levels).map(|column| column.place);
    choices.places_of(Role::Level).first().copied().or(titled)
}

fn has_stem(cell: &str, stems: &str) -> bool {
    words(cell).iter().any(|word| stems.split(' ').any(|stem| word.starts_with(stem)))
}

fn level_of(row: &TableRow, column: &Column) -> Result<Option<Level>> {
    const BASIC: &str = "баз прост легк низк начальн basic easy";
    const EXAM: &str = "егэ экзамен средн обычн стандарт exam medium";
    const HARD: &str = "сложн трудн высок повыш углубл профил продвин hard";
    let cell = row.cell(column.place);
    if super::entry::is_dash(cell) {
        return Ok(None);
    }
    let is = |sign: &str| words(cell) == [sign];
    // The exam's own levels are «базовый», «повышенный» and «высокий». So «повышенный» is the middle level in a column
    // that has «высокий», and otherwise the hard one.
    let has_highest = column.filled().any(|cell| has_stem(cell, "высок"));
    if is("1") || is("б") || has_stem(cell, BASIC) {
        Ok(Some(Level::Basic))
    } else if is("2") || has_stem(cell, EXAM) || (has_highest && has_stem(cell, "повыш")) {
        Ok(Some(Level::Exam))
    } else if is("3") || has_stem(cell, HARD) {
        Ok(Some(Level::Hard))
    } else {
        let cell = cell.chars().take(LONGEST_QUOTE).collect();
        Err(Error::input(Message::UnknownPupilLevel { row: row.number, cell }))
    }
}

/// Refuses a list that is empty or has too long a name, and numbers its namesakes.
fn checked(mut listed: Vec<Listed>, notes: &mut Vec<Message>) -> Result<Vec<Pupil>> {
    if listed.is_empty() {
        return Err(Error::input(Message::NoPupils));
    }
    if let Some(Listed { row, .. }) = listed.iter().find(|entry| entry.pupil.name.chars().count() > limits::NAME_CHARS)
    {
        return Err(Error::input(Message::NameTooLong { row: *row, limit: limits::NAME_CHARS }));
    }
    number_namesakes(&mut listed, notes)?;
    Ok(listed.into_iter().map(|entry| entry.pupil).collect())
}

/// Namesakes get a number after their name, by which their sheets, answers and marks are told apart.
fn number_namesakes(listed: &mut [Listed], notes: &mut Vec<Message>) -> Result<()> {
    let mut places = FxHashMap::<Name, Vec<usize>>::default();
    for (place, Listed { pupil, .. }) in listed.iter().enumerate() {
        places.entry(Name::new(&pupil.name)).or_default().push(place);
    }
    let mut doubled: Vec<Vec<usize>> = places.into_values().filter(|places| places.len() > 1).collect();
    doubled.sort_unstable();
    for namesakes in &doubled {
        let name = listed[namesakes[0]].pupil.name.clone();
        let first = listed[namesakes[0]].row;
        let second = listed[namesakes[1]].row;
        let is_pasted_twice = doubled.len() > MOST_DOUBLED_NAMES;
        // One name in two spellings is likelier to be one pupil who was entered twice.
        let has_two_spellings = namesakes.iter().any(|place| listed[*place].pupil.name != name);
        if is_pasted_twice || has_two_spellings {
            return Err(Error::input(Message::DoubledPupil { first, second, name }));
        }
        for (number, place) in (1..).zip(namesakes) {
            listed[*place].pupil.name = format!("{name} ({number})");
        }
        notes.push(Message::Namesakes { first, second, name });
    }
    Ok(())
}
