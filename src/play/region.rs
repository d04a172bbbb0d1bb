//! Play on infinite sets of positions, which is how "no larger S fits" is proved.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use crate::rules::{
    Bounds, Env, Expr, Linear, Memory, Move, NO_PILE_CHOSEN, Op, Position, Rules, Truth, Var, env_of, gcd,
};
use crate::solver::bounded::{Arena, Ending, Logic, Query, search};
use crate::{Result, limits};

/// A `for` over more values than this is taken as one move with an uncertain `k`.
const LONGEST_UNROLLED: i64 = 32;
/// The parts that a region may be cut into by remainders.
const MOST_CASES: i64 = 1_000;
/// How many of the solver's steps a move from a region counts as.
const STEPS_IN_LEAP: u64 = 4;
/// The `care` to pass to an [`Arena`]'s methods. A region has one answer for all its positions, which is always needed.
const CARE: Truth = Truth::True;

impl Logic for Truth {
    const FALSE: Self = Truth::False;
}

/// A set of positions, usually an infinite one: those whose piles lie within these bounds, for some `t` of [`Bounds`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Region {
    pub piles: [Bounds; 3],
    /// S, if the rules have it.
    pub unknown: Bounds,
    pub memory: Memory,
}

impl Region {
    /// `size` gives the bounds of each pile by its index. The piles that the game doesn't have are 0.
    pub fn new(rules: &Rules, size: impl Fn(usize) -> Bounds) -> Self {
        let piles = [0, 1, 2].map(|pile| if pile < rules.piles { size(pile) } else { Bounds::exactly(0) });
        Self { piles, unknown: rules.bounds_of_unknown(), memory: Memory::default() }
    }

    pub fn of_position(position: &Position) -> Self {
        let Position { piles, unknown, memory } = *position;
        Self { piles: piles.map(Bounds::exactly), unknown: Bounds::exactly(unknown), memory }
    }

    pub fn test(&self, condition: &Expr) -> Truth {
        condition.truth(&env_of(&self.piles, NO_PILE_CHOSEN, self.unknown))
    }
}

/// A move made from all the positions of a region at once, with whether each condition for its legality holds there.
pub struct Leap {
    pub entry: usize,
    pub to: Region,
    /// The guard holds, and `k` is within the range of the `for`.
    pub allowed: Truth,
    /// No pile goes below zero.
    pub non_negative: Truth,
    /// Some pile changes, or the move is a pass.
    pub changes: Truth,
}

impl Leap {
    pub fn legal(&self) -> Truth {
        self.allowed & self.non_negative & self.changes
    }
}

/// The arena whose nodes are regions. It answers true or false only what is so all over a region.
pub struct Regions<'a> {
    pub(super) rules: &'a Rules,
    effort: Cell<u64>,
    answers: RefCell<FxHashMap<(Region, Query), Truth>>,
}

impl<'a> Regions<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, effort: Cell::new(0), answers: RefCell::default() }
    }

    /// The moves examined so far.
    pub fn effort(&self) -> u64 {
        self.effort.get()
    }

    /// Whether the query holds all over the region, nowhere in it, or neither as far as is proved.
    pub fn answer(&self, region: &Region, query: Query) -> Result<Truth> {
        self.ask(region, query, CARE)
    }

    /// Every move that may exist somewhere in the region.
    pub fn leaps(&self, from: &Region) -> Vec<Leap> {
        let mut leaps = Vec::new();
        for (entry, rule) in self.rules.moves.iter().enumerate() {
            if !from.memory.allows(self.rules, entry) {
                continue;
            }
            for chosen in rule.choices(self.rules.piles) {
                let mut env = env_of(&from.piles, chosen, from.unknown);
                for (each, exists) in values_of_each(rule, &env) {
                    env[Var::Each as usize] = each;
                    let allowed = exists & rule.guard.as_ref().map_or(Truth::True, |guard| guard.truth(&env));
                    if allowed != Truth::False {
                        leaps.push(self.leap(from, entry, chosen, &env, allowed));
                    }
                }
            }
        }
        self.effort.set(self.effort.get() + leaps.len() as u64);
        leaps
    }

    fn leap(&self, from: &Region, entry: usize, chosen: usize, env: &Env<Bounds>, allowed: Truth) -> Leap {
        let rule = &self.rules.moves[entry];
        let to = Region { memory: from.memory.after(self.rules, entry), ..*from };
        let mut leap = Leap { entry, to, allowed, non_negative: Truth::True, changes: rule.is_pass().into() };
        for (pile, result) in rule.results(chosen) {
            let mut size = result.bounds(env);
            let mut changes = size.compare(Op::Ne, from.piles[pile]);
            if self.rules.on_plane {
                // If nothing is known of a coordinate, its bounds can't show that `a + 3` is never `a`.
                leap.changes = leap.changes | changes | Truth::from(is_shift(result, pile, chosen));
                leap.to.piles[pile] = size;
                continue;
            }
            let is_each_uncertain = rule.each.is_some() && env[Var::Each as usize].value().is_none();
            // Where the change or `k` is uncertain, the pile is looked at again by itself, for tighter bounds.
            if changes == Truth::Unknown || is_each_uncertain {
                let (before, after) = from_own_pile(rule, result, from, pile, chosen);
                if after.compare(Op::Ne, before) == Truth::True {
                    changes = Truth::True;
                }
                if let Some(least) = after.least()
                    && size.least().is_none_or(|known| least > known)
                {
                    size = Bounds::at_least(least).up_to(size);
                }
            }
            leap.non_negative = leap.non_negative & size.compare(Op::Ge, Bounds::exactly(0));
            leap.changes = leap.changes | changes;
            leap.to.piles[pile] = size;
        }
        // A modulus of 1 forgets the remainders. The cases of one region then lead to the same regions, whose answers
        // are remembered.
        leap.to.piles = leap.to.piles.map(|size| size.with_remainder(1, 0));
        leap
    }

    /// The region cut up by the remainders that guards look at, so that in each part a guard such
    /// as `x % 2 == 0` is surely true or surely false.
    pub fn cases(&self, region: &Region) -> Vec<Region> {
        let modulus = self.common_modulus();
        let mut cases = vec![*region];
        for pile in (0..3).filter(|pile| region.piles[*pile].value().is_none()) {
            if modulus > 1 && cases.len() as i64 * modulus <= MOST_CASES {
                cases = split_by_remainder(&cases, pile, modulus);
            }
        }
        cases
    }

    /// The least common multiple of the divisors in guards, or more than [`MOST_CASES`] if it is too large to use.
    fn common_modulus(&self) -> i64 {
        let mut modulus = 1;
        for guard in self.rules.moves.iter().flat_map(Move::conditions) {
            guard.visit(&mut |part| {
                if let Expr::Binary(Op::Mod, sides) = part
                    && let Expr::Int(divisor @ 2..=MOST_CASES) = sides[1]
                {
                    modulus = (modulus / gcd(modulus, divisor) * divisor).min(MOST_CASES + 1);
                }
            });
        }
        modulus
    }

    /// Whether the player to move can keep every pile at its present size or more, with the game
    /// never ending, whatever the opponent does. Reports its cost in steps to `spend`.
    pub fn can_play_for_ever(&self, position: &Position, spend: impl FnOnce(u64)) -> bool {
        let rules = self.rules;
        // Several piles can't all rise with the one `t` of `Bounds`, since that would fix their differences.
        let size = if rules.piles == 1 { Bounds::rising_from } else { Bounds::at_least };
        let above = Region {
            unknown: Bounds::exactly(position.unknown),
            memory: position.memory.unbarred(),
            ..Region::new(rules, |pile| size(position.piles[pile]))
        };
        let has_safe_move =
            |case: &Region| self.surely_has_move(case, |leap| self.keeps_play_above(leap, &position.piles));
        let proved = self.surely_goes_on(&above) && self.cases(&above).iter().all(has_safe_move);
        spend(STEPS_IN_LEAP * self.effort.get());
        proved
    }

    fn surely_goes_on(&self, region: &Region) -> bool {
        region.test(&self.rules.end.when) == Truth::False
    }

    /// Whether the game goes on after the move, and every reply leaves at least `least` in each pile.
    fn keeps_play_above(&self, leap: &Leap, least: &[i64; 3]) -> bool {
        if !self.surely_goes_on(&leap.to) {
            return false;
        }
        let stays_above = |to: &Region| {
            (0..self.rules.piles).all(|pile| to.piles[pile].least().is_some_and(|size| size >= least[pile]))
        };
        let replies = self.leaps(&Region { memory: leap.to.memory.unbarred(), ..leap.to });
        replies.iter().all(|reply| reply.legal() == Truth::False || stays_above(&reply.to))
    }

    /// Whether some move that passes `test` is legal at every position of `case`, whichever entries are spent or
    /// barred.
    pub fn surely_has_move(&self, case: &Region, test: impl Fn(&Leap) -> bool) -> bool {
        let leaps = self.leaps(case);
        let mut sure =
            leaps.iter().filter(|leap| leap.legal() == Truth::True && !self.rules.moves[leap.entry].once && test(leap));
        let Some(first) = sure.next() else { return false };
        // Under `no_repeat` any one entry may be barred, so a second is needed.
        self.rules.no_repeat.is_none() || sure.any(|other| other.entry != first.entry)
    }

    /// The answer that all the cases of the region agree on, if they do.
    fn search_each_case(&self, region: &Region, query: Query) -> Result<Truth> {
        let mut agreed = None;
        for case in self.cases(region) {
            let answer = search(self, &case, query, CARE)?;
            if answer == Truth::Unknown || agreed.is_some_and(|earlier| earlier != answer) {
                return Ok(Truth::Unknown);
            }
            agreed = Some(answer);
        }
        Ok(agreed.unwrap_or(Truth::Unknown))
    }
}

/// Each of the regions, once for every remainder of one pile.
fn split_by_remainder(regions: &[Region], pile: usize, modulus: i64) -> Vec<Region> {
    let mut cases = Vec::with_capacity(regions.len() * modulus as usize);
    for region in regions {
        for remainder in 0..modulus {
            let mut case = *region;
            case.piles[pile] = region.piles[pile].with_remainder(modulus, remainder);
            cases.push(case);
        }
    }
    cases
}

/// The values of `k` to try, each with whether it is surely in the range of the `for`.
fn values_of_each(rule: &Move, env: &Env<Bounds>) -> Vec<(Bounds, Truth)> {
    let Some([first, last]) = &rule.each else { return vec![(Bounds::ANY, Truth::True)] };
    let first = first.bounds(env);
    let last = last.bounds(env);
    match first.value().zip(last.value()) {
        Some((first, last)) if last.saturating_sub(first) < LONGEST_UNROLLED => {
            (first..=last).map(|each| (Bounds::exactly(each), Truth::True)).collect()
        }
        _ => {
            let has_values = first.compare(Op::Le, last);
            // The two ends are real moves whenever the range isn't empty. The third item stands for all the values
            // at once: no single move is known to match it, so it is never sure.
            vec![(first, has_values), (last, has_values), (first.up_to(last), has_values & Truth::Unknown)]
        }
    }
}

/// The bounds of a pile before and after a move, worked out afresh with that pile as the `t` of [`Bounds`].
/// However loose the region's bounds have become, these show that `x - 1` is never `x`, and that `x - x // 2` is at
/// least half of `x`.
fn from_own_pile(rule: &Move, result: &Expr, from: &Region, pile: usize, chosen: usize) -> (Bounds, Bounds) {
    let least = |size: Bounds| size.least().unwrap_or(0).max(0);
    let unrelated = |size: Bounds| if size.value().is_some() { size } else { Bounds::at_least(least(size)) };
    let mut piles = from.piles.map(unrelated);
    piles[pile] = Bounds::rising_from(least(from.piles[pile]));
    (piles[pile], rule.result_bounds(result, &piles, chosen, unrelated(from.unknown)))
}

/// Whether the result is the pile plus a number that isn't 0.
fn is_shift(result: &Expr, pile: usize, chosen: usize) -> bool {
    Linear::over(&result.on_pile(chosen), &[Var::PILES[pile]])
        .is_some_and(|form| form.terms[0] == 1 && form.constant != 0)
}

impl Arena for Regions<'_> {
    type Node = Region;
    type Truth = Truth;

    fn each_move(
        &self,
        region: &Region,
        _care: Truth,
        mut visit: impl FnMut(&Region, Truth) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        for leap in self.leaps(region) {
            if visit(&leap.to, leap.legal())?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn ending(&self, region: &Region, _care: Truth) -> Result<Ending<Truth>> {
        let last_mover_won = self.rules.win.as_ref().map_or(Truth::True, |win| region.test(&win.when));
        Ok(Ending { over: region.test(&self.rules.end.when), last_mover_won })
    }

    fn ask(&self, region: &Region, query: Query, _care: Truth) -> Result<Truth> {
        if let Some(known) = self.answers.borrow().get(&(*region, query)) {
            return Ok(*known);
        }
        if self.effort.get() > limits::PROOF_WORK {
            return Ok(Truth::Unknown);
        }
        let answer = self.search_each_case(region, query)?;
        self.answers.borrow_mut().insert((*region, query), answer);
        Ok(answer)
    }
}
