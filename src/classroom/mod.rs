//! A class: its list, the pupils' answers, and their marks.

mod class;
mod entry;
mod feedback;
mod journal;
mod marking;
mod names;
mod progress;
mod reading;
mod responses;
mod roster;
mod scale;
mod table;
#[cfg(test)]
mod tests;
mod work;

pub use class::Class;
pub use feedback::feedback;
pub use journal::journal;
pub use marking::{Marking, Repeats};
pub use names::{Name, Register};
pub use progress::{MarkedTest, progress};
pub use reading::{Choices, Fate, Reading, Role};
pub use responses::{Answers, Response, read_answers};
pub use roster::{Pupil, read_roster};
pub use scale::Scale;
pub use table::Moment;
pub use work::{Work, WorkStatus};
