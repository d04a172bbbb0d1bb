//! How a table was read, for the preview in which the teacher may correct it.

use serde_json::{Value, json};

use super::reply::say;
use crate::classroom::{Fate, Reading, Role};

const MOST_ROWS: usize = 600;
const MOST_COLUMNS: usize = 80;

fn shortened(text: &str) -> String {
    text.chars().take(120).collect()
}

/// Each role with whether several columns may have it.
pub fn roles(roles: impl IntoIterator<Item = (Role, bool)>) -> Value {
    let choice = |(role, is_many): (Role, bool)| json!({ "value": role.to_string(), "label": say(&role.message(None)), "is_many": is_many });
    roles.into_iter().chain([(Role::Skip, true)]).map(choice).collect()
}

pub fn view(reading: &Reading) -> Value {
    let columns = &reading.columns[..reading.columns.len().min(MOST_COLUMNS)];
    let heads = columns.iter().map(|column| {
        json!({ "letter": column.letter(), "role": column.role.to_string(), "content": column.content.as_ref().map(say) })
    });
    let rows = reading.rows().take(MOST_ROWS).map(|(row, fate)| {
        let fate = match fate {
            Fate::Header => json!({ "kind": "header" }),
            Fate::LeftOut { why, is_notable } => json!({ "kind": "left_out", "why": say(why), "is_notable": is_notable }),
            Fate::Taken { pupil, variant, .. } => json!({ "kind": "taken", "pupil": pupil, "variant": variant }),
            Fate::Unmatched { cause, likely, variant } => json!({ "kind": "unmatched", "why": say(cause), "likely": likely, "variant": variant }),
        };
        json!({ "number": row.number, "cells": Vec::from_iter(columns.iter().map(|column| shortened(row.cell(column.place)))), "fate": fate })
    });
    json!({
        "number": reading.number,
        "sheet": reading.table.sheet,
        "left_out": reading.left_out.as_ref().map(say),
        "columns": Vec::from_iter(heads),
        "rows": Vec::from_iter(rows),
        "unshown_rows": reading.fates.len().saturating_sub(MOST_ROWS),
    })
}
