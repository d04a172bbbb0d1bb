//! From recipes to a class set: sample, filter, and keep the variants apart.

mod candidate;
mod catalogue;
mod likeness;
mod mix;
mod order;
mod pick;
mod recipe;
mod spacing;
mod stream;
mod survey;
mod tally;

pub use catalogue::{built_in_names, sound_games};
pub use mix::{Description, Mix};
pub use pick::{Picked, Wanted, draw_from, pick, replacement};
pub use survey::survey;
pub use tally::Tally;
