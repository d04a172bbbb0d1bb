//! Problems: a game with its questions, and the verdict on each question.

mod ask;
mod condition;
mod engine;
mod fault;
mod judge;
mod problem;
mod remedy;
mod scan;
mod slot;
mod solved;
mod starts;

pub use ask::Ask;
pub use condition::{Condition, MistakeReading, Player, Reading, plies_for};
pub use engine::Engine;
pub use fault::Fault;
pub use judge::{Judge, Verdict};
pub use problem::{Level, Metadata, Problem, Question};
pub use scan::{Claim, Found, Playable, Scan};
pub use slot::Slot;
pub use solved::{Solved, Variant};
pub use starts::{Range, Starts};
