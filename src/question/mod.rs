//! Problems: a game with its questions, and the verdict on each question.

mod ask;
mod condition;
mod effort;
mod engine;
mod fault;
mod judge;
mod problem;
mod remedy;
mod scan;
mod slot;
mod solved;
pub mod spelling;
mod starts;

pub use ask::Ask;
pub use condition::{Condition, Fact, MistakeReading, Player, Reading, plies_for};
pub use engine::Engine;
pub use fault::Fault;
pub use judge::{Judge, Verdict};
pub use problem::{Level, Metadata, Problem, Question};
pub use scan::{Claim, Found, Playable, Scan};
pub use slot::Slot;
pub use solved::{Solved, Variant};
pub use starts::{Range, Starts};
