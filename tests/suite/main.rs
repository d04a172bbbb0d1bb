//! The tests that drive the real binary. They are one crate, so that it is linked once.

mod additions;
mod agreement;
mod analyze;
mod banks;
mod classroom;
mod dealing;
mod follow_up;
mod formats;
mod generate;
mod input;
mod keys;
mod language;
mod layers;
mod limits;
mod manual;
mod naive;
mod properties;
mod recipes;
#[allow(clippy::type_complexity, reason = "it spells out the released types")]
mod release_1;
mod replacing;
mod safety;
mod spreadsheet;
mod statements;
mod support;
mod teaching;
mod templates;
mod word;
