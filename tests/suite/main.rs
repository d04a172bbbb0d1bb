//! The tests that drive the real binary. They are one crate, so that it is linked once.

mod analyze;
mod banks;
mod classroom;
mod formats;
mod generate;
mod input;
mod keys;
mod manual;
mod naive;
mod properties;
mod recipes;
mod safety;
mod statements;
mod support;
