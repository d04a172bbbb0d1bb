//! Shorthands for the usual ways in which a solution asks about its starts.

use crate::Result;
use crate::question::{Claim, Condition, Found, Scan};

/// What is passed for K where the starts have only the unknown S, and so ignore it.
pub const NO_K: i64 = 0;

/// The starts that fit the condition, in its right meaning. On an open range they may be only the first ones, as
/// [`Found::complete`] tells.
pub fn fitting(scan: &Scan, when: &Condition) -> Result<Found> {
    let enough = None;
    scan.fitting(Claim::from(when), enough)
}
