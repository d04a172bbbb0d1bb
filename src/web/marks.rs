//! Marking in the page's grid.

use serde::Deserialize;
use serde_json::{Value, json};

use super::reply::{Call, say};
use crate::Result;
use crate::app::grade::{GridRow, Marker};
use crate::classroom::{Work, WorkStatus};
use crate::host::{Input, Monitor};

fn marker<'a>(run: String, call: &'a Call) -> Result<Marker<'a>> {
    Marker::open(Input::new("Комплект", run), None, call)
}

#[derive(Deserialize)]
pub struct Mark {
    run: String,
    rows: Vec<GridRow>,
}

impl Mark {
    /// The empty grid, the result of each row, and the class's success.
    pub fn marks(self, call: &Call) -> Result<Value> {
        let marker = marker(self.run, call)?;
        let graded = marker.mark_grid(&self.rows)?;
        let mut results = vec![Value::Null; self.rows.len()];
        for work in &graded.works {
            let result = json!({ "score": work.score, "tasks": work.tasks, "note": work.cause.as_ref().map(say) });
            work.rows.iter().for_each(|row| results[row - 1] = result.clone());
        }
        let success = |task: &u32| {
            let (right, all) = Work::success(&graded.works, *task);
            json!({ "task": task, "right": right, "all": all })
        };
        Ok(json!({
            "columns": Vec::from_iter(marker.columns().iter().map(|(task, title)| json!({ "task": task, "title": title }))),
            "empty": marker.empty_grid(),
            "results": results,
            "marked": graded.marked(),
            "success": Vec::from_iter(graded.tasks.iter().map(success)),
        }))
    }

    pub fn journal(self, call: &Call) -> Result<Value> {
        let marker = marker(self.run, call)?;
        call.attach(marker.journal(&marker.mark_grid(&self.rows)?)?);
        Ok(Value::Null)
    }
}

#[derive(Deserialize)]
pub struct Import {
    run: String,
    name: String,
}

impl Import {
    /// The rows that were marked for certain. Each of the others is a note.
    pub fn run(self, file: Vec<u8>, call: &Call) -> Result<Value> {
        let mut rows = Vec::new();
        for work in marker(self.run, call)?.mark_table(&Input::new(&self.name, file))?.works {
            match (work.status, work.variant) {
                (WorkStatus::Marked, Some(variant)) => {
                    rows.push(GridRow { variant, name: work.pupil.unwrap_or_default(), answers: work.understood });
                }
                (WorkStatus::Missing | WorkStatus::Blank, _) => {}
                _ => work.note.into_iter().for_each(|note| call.note(note)),
            }
        }
        Ok(json!(rows))
    }
}
