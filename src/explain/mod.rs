//! The facts of a worked solution. Every one of them is asked of the solver.
//!
//! [`Explanation::of`] gathers a whole solution. Most of its parts ask the solver through an [`Analyst`].

mod argument;
mod board;
mod case;
mod charted;
mod classify;
mod columns;
mod derivation;
mod deriver;
mod explanation;
mod familiar;
mod first_step;
mod grid;
mod group;
mod inequality;
mod intervals;
mod lesson;
mod neighbour;
mod pitfall;
mod plane;
mod presence;
mod program;
mod program_shape;
mod reason;
mod refutation;
mod slips;
mod starts;
mod strategy;
mod stretch;
#[cfg(test)]
mod tests;
mod turn;
mod wrong_values;

pub use board::Board;
pub use charted::Charted;
pub use explanation::Explanation;
pub use first_step::first_step;
pub use grid::Grid;
pub use group::{Analyst, Group};
pub use lesson::{CourseLesson, Lesson, LessonGames};
pub use plane::Plane;
pub use refutation::refute;
pub use slips::{Slip, SlipKind, slips};
pub use strategy::Strategy;
pub use stretch::{Stretch, stretches};
pub use turn::{Consequence, Turn};
pub use wrong_values::wrong_values;
