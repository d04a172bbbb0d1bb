//! A class: its list, the pupils' answers, and their marks.
//!
//! Beside the glossary in `docs/architecture.md`, these words are used throughout:
//!
//! - A *paper* is one variant as it was handed out, with all its games. A *seat* is the index of the paper that was
//!   dealt to a pupil, and a *sheet* (unless it is a workbook's) is the index of the paper that the pupil wrote.
//! - A *slot* is the place for one answer: a task, or one part of a task.
//! - A *response* is one row of answers or one code. A pupil may send several.
//! - A *stray* is a response that can't be given to anybody.
//! - A *guest* is somebody who has handed in a work but is not in the class list.
//! - A *register* is a list of names, indexed for looking one up.
//! - A *code* is the string of symbols that carries a pupil's answers, or practice, from their page to the teacher.
//! - *The teacher's word* is whatever she has set by hand. It overrules what kamni would decide.
//! - A task is *held back* when its answer may be right or wrong. It has no point until the teacher settles it.
//! - A work's *key* is the id that the markbook stores it under. A task's *key* is its right answer.
//! - A *place* is an index from 0, most often that of a column. A row's *number* counts from 1.

mod answers;
mod class;
mod code;
mod codes;
mod entry;
mod feedback;
mod journal;
mod markbook;
mod marking;
mod names;
mod practice;
mod progress;
mod reading;
mod response;
mod roster;
mod row_choice;
mod scale;
mod table;
#[cfg(test)]
mod tests;
mod work;
mod workbooks;

pub use answers::{Answers, read_answers};
pub use class::Class;
pub use codes::Delivery;
pub use entry::ABSENT;
pub use feedback::feedback;
pub use journal::{Heading, Journal, write_journal};
pub use markbook::{Attempt, Change, Correction, Earlier, Markbook, RetakeOf, Submission};
pub use marking::{Marking, Repeats};
pub use names::{Name, Rename, give_ids, recognise};
pub use practice::Practice;
pub use progress::{
    Attempts, ClassProgress, Outcome, PupilProgress, Test, add_practice, by_class, of_one_class, progress_workbook,
};
pub use reading::{Choices, Fate, Reading, Role};
pub use roster::read_roster;
pub use scale::{Scale, value_of};
pub use table::Day;
pub use work::{Work, WorkStatus};
