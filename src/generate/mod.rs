//! From recipes to a run: sample, filter, and keep the variants apart.
//!
//! A [`Mix`] of recipes becomes a [`Source`], which has a list of candidates for each recipe. `stream` reads one list
//! in a seeded order, and `candidate` solves and filters each candidate; a game that passes is called **sound**. `pool`
//! takes games from the streams in turn, holding back those that `spacing` finds too like their neighbours, and `pick`
//! puts them in the run. `demands`, `even` and `levels` narrow a source before it is drawn from.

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
