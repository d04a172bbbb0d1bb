//! Everything that a teacher does, a file for each: a plain request and named bytes in, files and
//! notes out. A front end decides nothing about the product, so no two can drift apart.

pub mod analyze;
pub mod bank;
pub mod form;
pub mod generate;
pub mod grade;
pub mod init;
mod manifest;
pub mod preview;
mod printing;
pub mod progress;
pub mod recipes;
pub mod render;
mod retake;
mod seating;
mod selection;
pub mod solve;
pub mod swap;
#[cfg(test)]
mod tests;
mod verify;

pub use manifest::{MANIFEST_FILE, Manifest};
pub use printing::{Printing, Pupils, Written};
pub use selection::{Account, Games, Selection, seed_from};
