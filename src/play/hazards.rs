//! The corner cases of a game that its statement must settle, because they may come up.

use super::{Direction, Region, Regions, direction};
use crate::rules::{Bounds, Op, Rules, Truth};

/// The sizes that are tried, from the least, to find where play can begin.
const LONGEST_PEEL: i64 = 5_000;

/// Each is `false` only if it is proved never to happen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize)]
pub struct Hazards {
    /// A move would take more stones than a pile holds.
    pub negative: bool,
    /// A move would change nothing.
    pub idle: bool,
    /// A player has no move.
    pub stuck: bool,
}

impl Hazards {
    /// For plays that start with at least `least` in each pile.
    pub fn of(rules: &Rules, least: &[i64; 3]) -> Self {
        let least = if direction(rules, least) == Direction::Growing { *least } else { [0; 3] };
        let regions = Regions::new(rules);
        let mut hazards = Self::default();
        for case in live_regions(rules, &least).iter().flat_map(|region| regions.cases(region)) {
            for leap in regions.leaps(&case) {
                hazards.negative |= leap.non_negative != Truth::True;
                hazards.idle |= leap.changes != Truth::True;
            }
            hazards.stuck |= !regions.is_sure_of(&case, |_| true);
        }
        hazards
    }
}

/// Regions that cover every position where play goes on. Two piles are split by which is larger,
/// since guards ask that.
fn live_regions(rules: &Rules, least: &[i64; 3]) -> Vec<Region> {
    let peeled = |first: i64, shape: &dyn Fn(Bounds, usize) -> Bounds| {
        let region = |size: Bounds| Region::new(rules, |pile| shape(size, pile));
        let is_over = |size: &i64| region(Bounds::exactly(*size)).test(&rules.end.when) == Truth::True;
        let skipped = (first..first + LONGEST_PEEL).take_while(is_over).count();
        region(Bounds::rising_from(first + skipped as i64))
    };
    match rules.piles {
        1 => vec![peeled(least[0], &|size, _| size)],
        2 => {
            let above = |size: Bounds| size.apply(Op::Add, Bounds::exactly(1)).or_more();
            let smaller = |small| peeled(least[small], &|size, pile| if pile == small { size } else { above(size) });
            vec![smaller(0), smaller(1), peeled(least[0].max(least[1]), &|size, _| size)]
        }
        _ => vec![Region::new(rules, |pile| Bounds::at_least(least[pile]))],
    }
}
