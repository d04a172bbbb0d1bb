//! The corner cases of a game that its statement must settle, because they may come up.

use rustc_hash::FxHashSet;

use super::region::Leap;
use super::{Direction, Region, Regions, direction};
use crate::rules::{Bounds, Memory, Move, NeedKind, Op, Position, Rules, Truth, env_of};

/// How many sizes of a pile are tried in search of the first where play goes on.
const MOST_SIZES_TRIED: i64 = 5_000;
/// A region is not cut across a pile that is known to hold this many stones.
const TOO_LARGE_TO_CUT: i64 = 5_000;
/// The regions or positions that are looked at to rule a hazard out.
const MOST_EXAMINED: usize = 6_000;
/// The moves that are looked at, in all, from the positions of play.
const MOST_EFFORT: u64 = 20 * MOST_EXAMINED as u64;

/// The corner cases that may come up in a game. Each is `false` only if it is proved never to happen.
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
    /// The hazards of plays that start with at least `least` in each pile.
    pub fn of(rules: &Rules, least: &[i64; 3]) -> Self {
        let regions = Regions::new(rules);
        let mut hazards = Self::default();
        for region in live_regions(rules, &lowest_in_play(rules, least)) {
            hazards = hazards.or(Self::on_any_turn(&regions, &region));
        }
        hazards
    }

    /// Rules out more than [`of`](Self::of) does: by playing from the `starts` if they are known and play from
    /// them is small, and else by looking at ever smaller regions.
    pub fn reachable(rules: &Rules, least: &[i64; 3], starts: Option<Vec<Position>>) -> Self {
        let rough = Self::of(rules, least);
        if rough == Self::default() {
            return rough;
        }
        if let Some(starts) = starts
            && let Some(met) = Self::met_from(rules, starts, rough)
        {
            return met.and(rough);
        }
        if !rules.on_plane
            && let Some(met) = Self::by_halving(rules, &lowest_in_play(rules, least), rough)
        {
            return met.and(rough);
        }
        rough
    }

    /// Whether a program must test this kind of need. Where the hazard never comes up, the test always passes.
    pub fn must_test(self, need: NeedKind) -> bool {
        match need {
            NeedKind::Guard => true,
            NeedKind::EnoughStones => self.negative,
            NeedKind::Change => self.idle,
        }
    }

    fn or(self, other: Self) -> Self {
        Self { negative: self.negative | other.negative, idle: self.idle | other.idle, stuck: self.stuck | other.stuck }
    }

    fn and(self, other: Self) -> Self {
        Self { negative: self.negative & other.negative, idle: self.idle & other.idle, stuck: self.stuck & other.stuck }
    }

    fn includes(self, other: Self) -> bool {
        self.and(other) == other
    }

    /// The hazards of a region, whichever player is to move.
    fn on_any_turn(regions: &Regions, region: &Region) -> Self {
        let mut hazards = Self::default();
        for memory in Memory::of_each_turn(regions.rules) {
            hazards = hazards.or(Self::within(regions, &Region { memory, ..*region }));
        }
        hazards
    }

    /// The hazards that the bounds of a region don't rule out for its next move.
    fn within(regions: &Regions, region: &Region) -> Self {
        let mut hazards = Self::default();
        let any_move = |_: &Leap| true;
        for case in regions.cases(region) {
            for leap in regions.leaps(&case) {
                hazards.negative |= leap.non_negative != Truth::True;
                hazards.idle |= leap.changes != Truth::True;
            }
            hazards.stuck |= !regions.surely_has_move(&case, any_move);
        }
        hazards
    }

    /// The hazards that are met in play from the `open` positions. The search stops early once all the `suspected`
    /// are met. `None` if there are too many positions, or if a rule can't be computed.
    fn met_from(rules: &Rules, mut open: Vec<Position>, suspected: Self) -> Option<Self> {
        let regions = Regions::new(rules);
        let mut met = Self::default();
        let mut seen: FxHashSet<Position> = open.iter().copied().collect();
        while !met.includes(suspected)
            && let Some(position) = open.pop()
        {
            if seen.len() > MOST_EXAMINED || regions.effort() > MOST_EFFORT {
                return None;
            }
            if rules.is_over(&position).ok()? {
                continue;
            }
            let steps = rules.steps(&position).ok()?;
            let here = Self::within(&regions, &Region::of_position(&position));
            met = met.or(Self { stuck: steps.is_empty(), ..here });
            for step in steps {
                if seen.insert(step.to) {
                    open.push(step.to);
                }
            }
        }
        Some(met)
    }

    /// The `suspected` hazards that halving can't rule out. A region that may have a hazard not yet met is cut in
    /// two, and one that can't be cut is taken to have the hazard. `None` if too many regions have to be looked at.
    fn by_halving(rules: &Rules, least: &[i64; 3], suspected: Self) -> Option<Self> {
        let regions = Regions::new(rules);
        let mut met = Self::default();
        let mut open = vec![Region::new(rules, |pile| Bounds::at_least(least[pile]))];
        for _ in 0..MOST_EXAMINED {
            let Some(region) = open.pop() else { return Some(met) };
            if region.test(&rules.end.when) == Truth::True {
                continue;
            }
            let here = Self::on_any_turn(&regions, &region).and(suspected);
            match halves(&region) {
                Some(halves) if !met.includes(here) => open.extend(halves),
                _ => met = met.or(here),
            }
        }
        None
    }
}

/// Whether the move's guard may ever forbid it: `false` only if the guard is proved to hold wherever play goes on.
pub fn guard_may_bind(rules: &Rules, entry: &Move) -> bool {
    let Some(guard) = &entry.guard else { return false };
    // The regions below have no negative coordinates and no value for `k`, so they would prove nothing here.
    if rules.on_plane || entry.each.is_some() {
        return true;
    }
    let mut open = vec![Region::new(rules, |_| Bounds::at_least(0))];
    for _ in 0..MOST_EXAMINED {
        let Some(region) = open.pop() else { return false };
        let holds = |chosen| guard.truth(&env_of(&region.piles, chosen, region.unknown)) == Truth::True;
        let may_go_on = region.test(&rules.end.when) != Truth::True;
        if may_go_on && !entry.choices(rules.piles).all(holds) {
            let Some(halves) = halves(&region) else { return true };
            open.extend(halves);
        }
    }
    true
}

/// The least that each pile may come to hold.
fn lowest_in_play(rules: &Rules, least: &[i64; 3]) -> [i64; 3] {
    if direction(rules, least) == Direction::Growing { *least } else { [0; 3] }
}

/// A way to cut a region in two across one pile. `spread` is the first field, so `max` picks the widest cut.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cut {
    /// How uncertain the pile's size is.
    spread: i64,
    pile: usize,
    /// The first and the last size of the lower half.
    least: i64,
    middle: i64,
}

impl Cut {
    fn across(region: &Region, pile: usize) -> Option<Self> {
        let size = region.piles[pile];
        let least = size.least()?;
        let (spread, middle) = match size.most() {
            Some(most) => (most - least, least.midpoint(most)),
            // A pile with no upper bound is cut before any other, at about twice its least size.
            None => (i64::MAX - least, 2 * least + 1),
        };
        (spread > 0 && least < TOO_LARGE_TO_CUT).then_some(Self { spread, pile, least, middle })
    }
}

/// The region cut across the pile whose size is least certain. The half with the smaller sizes comes last, so a stack
/// gives it first. `None` if no pile can be cut.
fn halves(region: &Region) -> Option<[Region; 2]> {
    let Cut { pile, least, middle, .. } = (0..3).filter_map(|pile| Cut::across(region, pile)).max()?;
    let lower = Bounds::exactly(least).up_to(Bounds::exactly(middle));
    let upper = Bounds::exactly(middle + 1).up_to(region.piles[pile]);
    Some([upper, lower].map(|size| {
        let mut half = *region;
        half.piles[pile] = size;
        half
    }))
}

/// Regions that cover every position where play goes on. Two piles are split by which is larger,
/// since guards often compare them.
fn live_regions(rules: &Rules, least: &[i64; 3]) -> Vec<Region> {
    if rules.on_plane {
        return vec![Region::new(rules, |_| Bounds::ANY)];
    }
    match rules.piles {
        1 => vec![from_first_live_size(rules, least[0], |size, _| size)],
        2 => {
            let equal = from_first_live_size(rules, least[0].max(least[1]), |size, _| size);
            vec![with_smaller_pile(rules, least, 0), with_smaller_pile(rules, least, 1), equal]
        }
        _ => vec![Region::new(rules, |pile| Bounds::at_least(least[pile]))],
    }
}

/// The region of two piles in which pile `smaller` has fewer stones than the other.
fn with_smaller_pile(rules: &Rules, least: &[i64; 3], smaller: usize) -> Region {
    let above = |size: Bounds| size.apply(Op::Add, Bounds::exactly(1)).or_more();
    from_first_live_size(rules, least[smaller], |size, pile| if pile == smaller { size } else { above(size) })
}

/// The region in which each pile is `shape(size, pile)`, for one `size` that rises from `first`. The first sizes are
/// skipped for as long as the game is surely over at them.
fn from_first_live_size(rules: &Rules, first: i64, shape: impl Fn(Bounds, usize) -> Bounds) -> Region {
    let region = |size: Bounds| Region::new(rules, |pile| shape(size, pile));
    let is_over = |size: &i64| region(Bounds::exactly(*size)).test(&rules.end.when) == Truth::True;
    let skipped = (first..first + MOST_SIZES_TRIED).take_while(is_over).count();
    region(Bounds::rising_from(first + skipped as i64))
}
