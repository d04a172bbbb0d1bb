//! What the teacher has settled about the tables, in place of the reader's judgement.

use std::collections::BTreeMap;
use std::fmt;

use super::{Reading, letter};
use crate::classroom::row_choice::RowChoice;
use crate::classroom::table::Table;
use crate::message::Message;
use crate::question::{Slot, Task};
use crate::{Error, Result};

/// What a column is taken for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The name, or a part of it.
    Name,
    Variant,
    Level,
    Class,
    /// `part` counts from 1, and is for a task that has several.
    Task {
        task: Task,
        part: Option<usize>,
    },
    Skip,
}

/// What the teacher has said of one table: whether to read it, and what its columns and rows are.
#[derive(Debug, Clone, Default)]
pub struct TableChoices {
    /// Whether the teacher has said to use the table or to skip it. `None` leaves that to kamni.
    pub teacher_keeps: Option<bool>,
    /// By the column's place.
    pub columns: BTreeMap<usize, Role>,
    /// By the row's number. A row that is here and is not skipped is a pupil's.
    pub rows: BTreeMap<usize, RowChoice>,
}

/// Each is written as `[TABLE:]PLACE=CHOICE`: `2=skip` for a table, `C=19` for a column, `2:5=Ли Ян` for a row.
#[derive(Debug, Clone, Default, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choices {
    pub tables: Vec<String>,
    pub columns: Vec<String>,
    pub rows: Vec<String>,
}

impl Role {
    pub fn of_slot(slot: &Slot, all: &[Slot]) -> Self {
        let has_parts = all.iter().any(|other| other.task == slot.task && other.part > 0);
        Self::Task { task: slot.task, part: has_parts.then_some(slot.part + 1) }
    }

    fn parse(text: &str) -> Option<Self> {
        Some(match text.to_lowercase().as_str() {
            "name" | "имя" | "фио" => Self::Name,
            "variant" | "вариант" => Self::Variant,
            "level" | "уровень" => Self::Level,
            "class" | "класс" => Self::Class,
            word if is_kept(word) == Some(false) => Self::Skip,
            _ => match text.split_once('.') {
                Some((task, part)) => Self::Task { task: task.parse().ok()?, part: Some(part.parse().ok()?) },
                None => Self::Task { task: text.parse().ok()?, part: None },
            },
        })
    }

    /// `content` is what a skipped column seems to hold.
    pub fn message(self, content: Option<Message>) -> Message {
        match (self, content) {
            (Self::Name, _) => Message::RoleName,
            (Self::Variant, _) => Message::RoleVariant,
            (Self::Level, _) => Message::RoleLevel,
            (Self::Class, _) => Message::RoleClass,
            (Self::Task { .. }, _) => Message::RoleTask { task: self.to_string() },
            (Self::Skip, None) => Message::RoleSkip,
            (Self::Skip, Some(content)) => Message::RoleSkipAs { content: content.into() },
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name => f.write_str("name"),
            Self::Variant => f.write_str("variant"),
            Self::Level => f.write_str("level"),
            Self::Class => f.write_str("class"),
            Self::Task { task, part: Some(part) } => write!(f, "{task}.{part}"),
            Self::Task { task, part: None } => task.fmt(f),
            Self::Skip => f.write_str("skip"),
        }
    }
}

/// Reads «keep» or «skip» in either language. `None` for any other word.
fn is_kept(choice: &str) -> Option<bool> {
    match choice.to_lowercase().as_str() {
        "keep" | "да" => Some(true),
        "skip" | "нет" => Some(false),
        _ => None,
    }
}

impl TableChoices {
    pub fn places_of(&self, role: Role) -> Vec<usize> {
        self.columns.iter().filter(|(_, chosen)| **chosen == role).map(|(place, _)| *place).collect()
    }
}

impl Choices {
    /// An unread [`Reading`] of each table, with what has been chosen for it.
    pub(in crate::classroom) fn apply(&self, tables: Vec<Table>) -> Result<Vec<(Reading, TableChoices)>> {
        let mut chosen = vec![TableChoices::default(); tables.len()];
        let refusal = |choice: &String| Error::input(Message::BadChoice { choice: choice.clone() });
        for choice in &self.tables {
            choose_table(choice, &mut chosen).ok_or_else(|| refusal(choice))?;
        }
        for choice in &self.columns {
            choose_column(choice, &tables, &mut chosen).ok_or_else(|| refusal(choice))?;
        }
        for choice in &self.rows {
            choose_row(choice, &tables, &mut chosen).ok_or_else(|| refusal(choice))?;
        }
        Ok((1..).zip(tables).map(|(number, table)| Reading::unread(number, table)).zip(chosen).collect())
    }
}

/// The three parts of `[TABLE:]PLACE=CHOICE`.
struct Parts<'a> {
    /// The table's index. A choice that names none is about the first that isn't hidden.
    table: usize,
    place: String,
    value: &'a str,
}

impl<'a> Parts<'a> {
    fn of(choice: &'a str, tables: &[Table]) -> Option<Self> {
        let (address, value) = choice.split_once('=')?;
        let (table, place) = match address.split_once(':') {
            Some((number, place)) => (table_index(number, tables.len())?, place),
            None => (tables.iter().position(|table| !table.is_hidden).unwrap_or(0), address),
        };
        // With only codes or a journal to mark, there is no table at all.
        tables.get(table)?;
        Some(Self { table, place: place.trim().to_uppercase(), value: value.trim() })
    }
}

fn table_index(number: &str, count: usize) -> Option<usize> {
    let number: usize = number.trim().parse().ok()?;
    (1..=count).contains(&number).then(|| number - 1)
}

/// Records a choice such as `2=skip`. `None` says that it makes no sense.
fn choose_table(choice: &str, chosen: &mut [TableChoices]) -> Option<()> {
    let (number, value) = choice.split_once('=')?;
    let index = table_index(number, chosen.len())?;
    chosen[index].teacher_keeps = Some(is_kept(value.trim())?);
    Some(())
}

/// Records a choice such as `C=19`. `None` says that it makes no sense.
fn choose_column(choice: &str, tables: &[Table], chosen: &mut [TableChoices]) -> Option<()> {
    let Parts { table, place, value } = Parts::of(choice, tables)?;
    // A Russian keyboard gives look-alikes for the first letters.
    let letters = place.replace('А', "A").replace('В', "B").replace('С', "C").replace('Е', "E");
    let width = tables[table].rows.iter().map(|row| row.cells.len()).max()?;
    let column = (0..width).find(|column| letter(*column) == letters)?;
    chosen[table].columns.insert(column, Role::parse(value)?);
    Some(())
}

/// Records a choice such as `5=Ли Ян`. `None` says that it makes no sense.
fn choose_row(choice: &str, tables: &[Table], chosen: &mut [TableChoices]) -> Option<()> {
    let Parts { table, place, value } = Parts::of(choice, tables)?;
    let number = place.parse().ok()?;
    tables[table].rows.binary_search_by_key(&number, |row| row.number).ok()?;
    let row = chosen[table].rows.entry(number).or_default();
    match (is_kept(value), value.parse()) {
        (Some(is_kept), _) => row.is_skipped = !is_kept,
        (_, Ok(variant)) => row.variant = Some(variant),
        _ => row.pupil = Some(value.to_owned()),
    }
    Some(())
}
