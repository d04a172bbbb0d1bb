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
pub use responses::read_responses;
pub use roster::read_roster;
