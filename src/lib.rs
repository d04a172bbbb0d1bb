//! Tasks 19–21 of the Russian ЕГЭ in informatics: the stone-pile games of Петя and Ваня.
//!
//! The library offers three things, and keeps offering them in every later release:
//!
//! - [`Problem`] reads a problem in the YAML format and answers its questions;
//! - [`solver`] solves any two-player game of perfect information;
//! - [`run`] is the `kamni` command.

#![warn(missing_docs)]
// `clippy.toml` lists the ways to reach the disk, the terminal, the environment and the clock.
#![deny(clippy::disallowed_methods, clippy::disallowed_types, clippy::disallowed_macros)]

mod app;
mod classroom;
#[allow(clippy::disallowed_methods, clippy::disallowed_types, clippy::disallowed_macros)]
mod cli;
mod error;
mod explain;
mod format;
mod generate;
mod host;
mod limits;
mod message;
mod play;
mod question;
mod render;
mod rules;
pub mod solver;
#[cfg(test)]
mod testing;
mod wording;

pub use cli::run;
pub use error::{Error, Result};
pub use question::{Fault, Problem, Verdict};
