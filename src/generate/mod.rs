//! From recipes to a class set: sample, filter, and keep the variants apart.

mod candidate;
mod catalogue;
mod demands;
mod even;
mod likeness;
mod mix;
mod order;
mod pick;
mod recipe;
mod source;
mod spacing;
mod stream;
mod survey;
mod tally;

pub use catalogue::{built_in_names, first_released_names, sound_games};
pub use demands::Demands;
pub use even::{Band, evened};
pub use mix::{Description, Mix};
pub use pick::{Picked, Place, Wanted, fill, pick};
pub use source::Source;
pub use survey::survey;
pub use tally::Tally;
