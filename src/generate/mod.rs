//! From recipes to a class set: sample, filter, and keep the variants apart.

mod candidate;
mod catalogue;
mod likeness;
mod order;
mod pick;
mod recipe;
mod survey;
mod tally;

pub use catalogue::{built_in, built_in_names, by_level};
pub use pick::{Picked, Request, draw_from, pick};
pub use recipe::{Mix, Recipe};
pub use survey::survey;
pub use tally::Tally;
