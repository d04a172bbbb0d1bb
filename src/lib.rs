//! Tasks 19–21 of the Russian ЕГЭ in informatics: the stone-pile games of Петя and Ваня.
//!
//! The library offers three things, and keeps offering them in every later release:
//!
//! - [`Problem`] reads a problem in the YAML format and answers its questions;
//! - [`solver`] solves any two-player game of perfect information;
//! - [`run`] is the `kamni` command.

#![warn(missing_docs)]

mod classroom;
mod cli;
mod error;
mod explain;
mod format;
mod generate;
mod limits;
mod play;
mod question;
mod render;
mod rules;
pub mod solver;
mod store;
mod wording;

pub use cli::run;
pub use error::{Error, Result};
pub use question::{Fault, Problem, Verdict};
