//! The corner cases of a game that its statement must settle, because they may come up.

use rustc_hash::FxHashSet;

use super::{Direction, Region, Regions, direction};
use crate::rules::{Bounds, Memory, Move, Op, Position, Rules, Truth, env_of};

/// The sizes that are tried, from the least, to find where play can begin.
const LONGEST_PEEL: i64 = 5_000;
/// The regions or positions that are looked at to rule a hazard out.
const MOST_EXAMINED: usize = 6_000;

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
        let regions = Regions::new(rules);
        let live = live_regions(rules, &lowest(rules, least));
        live.iter().fold(Self::default(), |all, region| all.or(Self::within(&regions, region, true)))
    }

    /// The same with more care: from the `starts` themselves if they are known, and if play from them is small.
    pub fn reachable(rules: &Rules, least: &[i64; 3], starts: Option<Vec<Position>>) -> Self {
        let rough = Self::of(rules, least);
        if rough == Self::default() {
            return rough;
        }
        let met = starts.and_then(|starts| Self::met_from(rules, starts, rough));
        let halved = || if rules.on_plane { None } else { Self::by_halving(rules, &lowest(rules, least), rough) };
        met.or_else(halved).map_or(rough, |found| found.and(rough))
    }

    fn or(self, other: Self) -> Self {
        Self { negative: self.negative | other.negative, idle: self.idle | other.idle, stuck: self.stuck | other.stuck }
    }

    fn and(self, other: Self) -> Self {
        Self { negative: self.negative & other.negative, idle: self.idle & other.idle, stuck: self.stuck & other.stuck }
    }

    fn within(regions: &Regions, region: &Region, is_any_turn: bool) -> Self {
        let mut hazards = Self::default();
        let turns = Memory::of_each_turn(regions.rules).map(|memory| Region { memory, ..*region });
        let regions_seen = if is_any_turn { turns.collect() } else { vec![*region] };
        for case in regions_seen.iter().flat_map(|region| regions.cases(region)) {
            for leap in regions.leaps(&case) {
                hazards.negative |= leap.non_negative != Truth::True;
                hazards.idle |= leap.changes != Truth::True;
            }
            hazards.stuck |= !regions.is_sure_of(&case, |_| true);
        }
        hazards
    }

    /// Visits every position of play, unless there are too many. It stops once all the `suspected` are met.
    fn met_from(rules: &Rules, mut open: Vec<Position>, suspected: Self) -> Option<Self> {
        let (regions, mut met) = (Regions::new(rules), Self::default());
        let mut seen = FxHashSet::from_iter(open.iter().copied());
        while let Some(position) = open.pop().filter(|_| met.and(suspected) != suspected) {
            if seen.len() > MOST_EXAMINED || regions.effort() > 20 * MOST_EXAMINED as u64 {
                return None;
            } else if !rules.is_over(&position).ok()? {
                let steps = rules.steps(&position).ok()?;
                let here = Self::within(&regions, &Region::of_position(&position), false);
                met = met.or(Self { stuck: steps.is_empty(), ..here });
                open.extend(steps.into_iter().map(|step| step.to).filter(|next| seen.insert(*next)));
            }
        }
        Some(met)
    }

    /// Halves each region where a hazard is suspected, until it is ruled out or met at one position.
    fn by_halving(rules: &Rules, least: &[i64; 3], suspected: Self) -> Option<Self> {
        let (regions, mut met) = (Regions::new(rules), Self::default());
        let mut open = vec![Region::new(rules, |pile| Bounds::at_least(least[pile]))];
        for _ in 0..MOST_EXAMINED {
            let Some(region) = open.pop() else { return Some(met) };
            if region.test(&rules.end.when) == Truth::True {
                continue;
            }
            let found = met.or(Self::within(&regions, &region, true).and(suspected));
            match halves(&region) {
                Some(halves) if found != met => open.extend(halves),
                _ => met = found,
            }
        }
        None
    }
}

/// `false` only if the move's guard is proved to hold wherever play goes on.
pub fn guard_may_bind(rules: &Rules, entry: &Move) -> bool {
    let Some(guard) = &entry.guard else { return false };
    if rules.on_plane || entry.each.is_some() {
        return true;
    }
    let mut open = vec![Region::new(rules, |_| Bounds::at_least(0))];
    for _ in 0..MOST_EXAMINED {
        let Some(region) = open.pop() else { return false };
        let holds = |chosen| guard.truth(&env_of(&region.piles, chosen, region.unknown)) == Truth::True;
        if region.test(&rules.end.when) != Truth::True && !entry.choices(rules.piles).all(holds) {
            let Some(halves) = halves(&region) else { return true };
            open.extend(halves);
        }
    }
    true
}

/// The least that each pile may come to hold.
fn lowest(rules: &Rules, least: &[i64; 3]) -> [i64; 3] {
    if direction(rules, least) == Direction::Growing { *least } else { [0; 3] }
}

/// Cut across the pile whose size is least certain, with the smaller sizes last.
fn halves(region: &Region) -> Option<[Region; 2]> {
    let cut = |pile: usize| {
        let (size, least) = (region.piles[pile], region.piles[pile].least()?);
        let middle = size.most().map_or(2 * least + 1, |most| least.midpoint(most));
        let spread = size.most().map_or(i64::MAX - least, |most| most - least);
        (spread > 0 && least < LONGEST_PEEL).then_some((spread, pile, least, middle))
    };
    let (_, pile, least, middle) = (0..3).filter_map(cut).max()?;
    let parts =
        [Bounds::exactly(middle + 1).up_to(region.piles[pile]), Bounds::exactly(least).up_to(Bounds::exactly(middle))];
    Some(parts.map(|size| {
        let mut half = *region;
        half.piles[pile] = size;
        half
    }))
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
        _ if rules.on_plane => vec![Region::new(rules, |_| Bounds::ANY)],
        1 => vec![peeled(least[0], &|size, _| size)],
        2 => {
            let above = |size: Bounds| size.apply(Op::Add, Bounds::exactly(1)).or_more();
            let smaller = |small| peeled(least[small], &|size, pile| if pile == small { size } else { above(size) });
            vec![smaller(0), smaller(1), peeled(least[0].max(least[1]), &|size, _| size)]
        }
        _ => vec![Region::new(rules, |pile| Bounds::at_least(least[pile]))],
    }
}
