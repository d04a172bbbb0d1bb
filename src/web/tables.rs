//! How a table was read, for the preview in which the teacher may correct it.

use serde::Serialize;

use super::reply::{Trouble, say, trouble};
use crate::Error;
use crate::classroom::{self, Role};

const MOST_ROWS: usize = 600;
const MOST_COLUMNS: usize = 80;
/// A table of codes has these columns: where the code was found, the name that was typed, and the answers.
const CODE_COLUMNS: usize = 3;
const LONGEST_CELL: usize = 120;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    tables: Vec<TableView>,
    /// What a column may be taken for.
    roles: Vec<RoleChoice>,
    trouble: Option<Trouble>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RoleChoice {
    value: String,
    label: String,
    /// Several columns may have it.
    is_many: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TableView {
    number: usize,
    /// What it is called among several.
    title: String,
    /// It lists the pupils' codes, so it has no columns to settle, and each row's variant is certain.
    is_of_codes: bool,
    left_out: Option<String>,
    columns: Vec<ColumnView>,
    rows: Vec<RowView>,
    unshown_rows: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ColumnView {
    letter: String,
    role: String,
    content: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RowView {
    number: usize,
    cells: Vec<String>,
    fate: Fate,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Fate {
    Header,
    LeftOut { why: String, is_notable: bool },
    Taken { pupil: String, variant: Option<u32> },
    Unmatched { why: String, likely: Option<String>, variant: Option<u32> },
}

impl Reading {
    /// Each of the `roles` comes with whether several columns may have it.
    pub fn new(
        tables: &[classroom::Reading],
        roles: impl IntoIterator<Item = (Role, bool)>,
        failure: Option<&Error>,
    ) -> Self {
        let choice = |(role, is_many): (Role, bool)| RoleChoice {
            value: role.to_string(),
            label: say(&role.message(None)),
            is_many,
        };
        Self {
            tables: tables.iter().map(TableView::of).collect(),
            roles: roles.into_iter().chain([(Role::Skip, true)]).map(choice).collect(),
            trouble: failure.map(|error| trouble(&error.clone().without_place())),
        }
    }
}

impl TableView {
    fn of(reading: &classroom::Reading) -> Self {
        let shown_columns = &reading.columns[..reading.columns.len().min(MOST_COLUMNS)];
        let heads = shown_columns.iter().map(|column| ColumnView {
            letter: column.letter(),
            role: column.role.to_string(),
            content: column.content.as_ref().map(say),
        });
        let places: Vec<usize> = if reading.table.is_of_codes {
            (0..CODE_COLUMNS).collect()
        } else {
            shown_columns.iter().map(|column| column.place).collect()
        };
        let rows = reading.rows().take(MOST_ROWS).map(|(row, fate)| {
            let cells = places.iter().map(|place| row.cell(*place).chars().take(LONGEST_CELL).collect());
            RowView { number: row.number, cells: cells.collect(), fate: Fate::of(fate) }
        });
        Self {
            number: reading.number,
            title: say(&reading.table.label()),
            is_of_codes: reading.table.is_of_codes,
            left_out: reading.left_out.as_ref().map(say),
            columns: heads.collect(),
            rows: rows.collect(),
            unshown_rows: reading.fates.len().saturating_sub(MOST_ROWS),
        }
    }
}

impl Fate {
    fn of(fate: &classroom::Fate) -> Self {
        match fate {
            classroom::Fate::Header => Self::Header,
            classroom::Fate::LeftOut { why, is_notable } => Self::LeftOut { why: say(why), is_notable: *is_notable },
            classroom::Fate::Taken { pupil, variant, .. } => Self::Taken { pupil: pupil.clone(), variant: *variant },
            classroom::Fate::Unmatched { cause, likely, variant } => {
                Self::Unmatched { why: say(cause), likely: likely.clone(), variant: *variant }
            }
        }
    }
}
