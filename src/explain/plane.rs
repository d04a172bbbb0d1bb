//! The groups of the points of a plane.

use super::classify::classify;
use super::group::{Analyst, Group};
use super::stretch::Stretch;
use crate::Result;
use crate::question::Starts;
use crate::rules::{Expr, Position, Rules, Var};

/// A side of the picture stops growing at this many points.
const LONGEST_SIDE: i64 = 45;
/// Groups are told apart only up to this many moves, since the picture has few shades.
const DEPTH: u32 = 2;

/// The picture of a token's game: the group of each point of a rectangle, with the starts marked.
#[derive(Clone)]
pub struct Plane {
    /// The coordinates that are shown.
    pub sides: [Stretch; 2],
    /// The groups are indexed by the first coordinate, then by the second.
    pub groups: Vec<Vec<Group>>,
    /// The points that are marked as starts. With two unknowns, none is.
    pub starts: Vec<[i64; 2]>,
}

impl Plane {
    /// The plane around the start with these K and S, as far as play goes on. `shown` has the values of S.
    pub fn of(analyst: &Analyst, starts: Starts, shown: Stretch, [k, s]: [i64; 2]) -> Result<Option<Self>> {
        let rules = analyst.rules();
        let Some(centre) = starts.position(k, s)? else { return Ok(None) };
        if !rules.on_plane || rules.has_unknown {
            return Ok(None);
        }
        let sides = sides_around(rules, &centre);
        let shallow = Analyst { engine: analyst.engine, depth: DEPTH, unlimited: false };
        let mut groups = Vec::new();
        for a in sides[0].first..=sides[0].last {
            groups.push(classify(&shallow, &[Expr::Int(a), Expr::Var(Var::S)], sides[1])?);
        }
        let mut points = Vec::new();
        if !starts.is_pairs() {
            for s in shown.first..=shown.last {
                if let Ok(Some(point)) = starts.position(k, s) {
                    points.push([point.piles[0], point.piles[1]]);
                }
            }
        }
        Ok(Some(Self { sides, groups, starts: points }))
    }
}

/// Grows a rectangle around `centre`, along each axis in turn, until the game is over all along its edges.
fn sides_around(rules: &Rules, centre: &Position) -> [Stretch; 2] {
    let mut sides = [0, 1].map(|axis| Stretch { first: centre.piles[axis] - 1, last: centre.piles[axis] + 1 });
    for _ in 0..LONGEST_SIDE {
        for axis in [0, 1] {
            let side = sides[axis];
            let across = sides[1 - axis];
            if side.last - side.first >= LONGEST_SIDE - 1 {
                continue;
            }
            if goes_on_along(rules, axis, side.first, across) {
                sides[axis].first -= 1;
            }
            if goes_on_along(rules, axis, side.last, across) {
                sides[axis].last += 1;
            }
        }
    }
    sides
}

/// Whether play goes on at some point that has the coordinate `edge` on this axis, and its other one in `across`.
fn goes_on_along(rules: &Rules, axis: usize, edge: i64, across: Stretch) -> bool {
    (across.first..=across.last).any(|other| {
        let piles = if axis == 0 { [edge, other, 0] } else { [other, edge, 0] };
        rules.is_over(&Position::new(piles)).is_ok_and(|is_over| !is_over)
    })
}
