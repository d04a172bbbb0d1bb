//! A class: its list, the pupils' answers, and their marks.

mod columns;
mod entry;
mod journal;
mod marking;
mod names;
mod responses;
mod roster;
mod row;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

pub use journal::journal;
pub use marking::{Work, WorkStatus, mark};
pub use responses::{Response, read_responses};
pub use roster::read_roster;

/// A list for a message, which a row that was filled down must not make endless.
fn abridged(mut items: impl Iterator<Item = String>) -> String {
    let shown: Vec<String> = items.by_ref().take(20).collect();
    shown.join(", ") + if items.next().is_some() { ", …" } else { "" }
}
