//! The problem format: reading what people type, and writing problems back.

mod archive;
mod cast;
mod draft;
mod fields;
mod file;
mod keys;
mod layout;
mod params;
mod read;
#[cfg(test)]
pub mod tests;
mod tidy;
mod tree;
mod write;
mod yaml;

pub use archive::{VARIANTS_FILE, beside_problems, pack, problems_in, repacked};
pub use draft::{Draft, DraftRange, Param, ParamValues, candidate_count};
pub use file::{ProblemFile, check_storable, parse_labels};
pub use read::Definition;
pub use write::{HEADER, to_yaml};
