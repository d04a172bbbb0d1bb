//! The groups of the points of a plane.

use super::board::classify;
use super::{Analyst, Group, Stretch};
use crate::Result;
use crate::question::Starts;
use crate::rules::{Expr, Position, Var};

/// In points.
const LONGEST_SIDE: i64 = 45;
/// A picture has only so many shades to tell groups apart by.
const DEPTH: u32 = 2;

#[derive(Clone)]
pub struct Plane {
    /// The coordinates that are shown.
    pub sides: [Stretch; 2],
    /// By the first coordinate, then by the second.
    pub groups: Vec<Vec<Group>>,
    pub starts: Vec<[i64; 2]>,
}

impl Plane {
    /// Around the start with these K and S, as far as play goes on. `shown` has the values of S.
    pub fn of(analyst: &Analyst, starts: Starts, shown: Stretch, [k, s]: [i64; 2]) -> Result<Option<Self>> {
        let rules = analyst.rules();
        let Some(centre) = starts.position(k, s)?.filter(|_| rules.on_plane && !rules.has_unknown) else {
            return Ok(None);
        };
        let mut sides = [0, 1].map(|axis| Stretch { first: centre.piles[axis] - 1, last: centre.piles[axis] + 1 });
        let goes_on = |axis: usize, edge: i64, across: Stretch| {
            let point = |other| Position::new(if axis == 0 { [edge, other, 0] } else { [other, edge, 0] });
            (across.first..=across.last).any(|other| rules.is_over(&point(other)).is_ok_and(|is_over| !is_over))
        };
        for axis in [0, 1].repeat(LONGEST_SIDE as usize) {
            let (side, across) = (sides[axis], sides[1 - axis]);
            if side.last - side.first < LONGEST_SIDE - 1 {
                sides[axis].first -= i64::from(goes_on(axis, side.first, across));
                sides[axis].last += i64::from(goes_on(axis, side.last, across));
            }
        }
        let shallow = Analyst { engine: analyst.engine, depth: DEPTH, unlimited: false };
        let column = |a| classify(&shallow, &[Expr::Int(a), Expr::Var(Var::S)], sides[1]);
        let points =
            (shown.first..=shown.last).filter(|_| !starts.is_pairs()).filter_map(|s| starts.position(k, s).ok()?);
        Ok(Some(Self {
            sides,
            groups: (sides[0].first..=sides[0].last).map(column).collect::<Result<_>>()?,
            starts: points.map(|point| [point.piles[0], point.piles[1]]).collect(),
        }))
    }
}
