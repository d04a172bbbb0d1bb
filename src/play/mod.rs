//! The stone games as the solver sees them: one position, a row or spans of positions, or an infinite region.

mod direction;
mod exact;
mod hazards;
mod region;
mod row;
mod spans;
mod table;
mod termination;

pub use direction::{Direction, direction, never_adds_in_all, never_takes};
pub use exact::Exact;
pub use hazards::{Hazards, guard_may_bind};
pub use region::{Region, Regions};
pub use row::{LANES, Row, Rows, UNKNOWN_PILE, lanes};
pub use spans::{Set, Spans};
pub use termination::surely_ends;
