//! From recipes to a run: sample, filter, and keep the variants apart.

mod candidate;
mod catalogue;
mod demands;
mod even;
mod levels;
mod likeness;
mod mix;
mod order;
mod pick;
mod pilot;
mod pool;
mod recipe;
mod source;
mod spacing;
mod stream;
mod survey;
mod tally;
mod wanted;

pub use catalogue::{SHORT_LIST, built_in_names, kind_title, sound_games};
pub use demands::Demands;
pub use even::{Band, each_kind_evened, evened};
pub use levels::{LevelSupply, apart, within_level};
pub use mix::{Description, Mix};
pub use pick::{Picked, Place, fill, pick};
pub use pilot::{has_plenty, of_same_form, without_barren_lists};
pub use source::Source;
pub use survey::survey;
pub use tally::Tally;
pub use wanted::Wanted;
