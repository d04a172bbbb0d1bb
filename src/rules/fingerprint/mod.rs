//! A hash of a game that doesn't depend on how its rules are spelt or ordered.
//!
//! Arithmetic is evaluated modulo a large prime at fixed random points, so equal polynomials get
//! equal values. Other operations hash their operands. Ids in stored files are made from this
//! hash, but games are always compared by hashing them anew.

mod expressions;
mod hashing;

use super::{Env, Expr, Move, NO_PILE_CHOSEN, Rules, Var};
use expressions::{ALWAYS, Point, hash_condition, hash_value};
use hashing::{Hashes, Tag, hash, hash_unordered, subtract, variable};

/// The identity of a game. Two spellings of one game have the same fingerprint.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn to_hex(self) -> String {
        format!("{:x}", self.0)
    }

    /// A seed for a random choice that must come out the same for the same game.
    pub fn seed(self) -> u64 {
        self.0
    }

    pub fn from_hex(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }

    /// The id begins with a letter, so that neither YAML nor Excel takes it for a number.
    pub fn short_id(self) -> String {
        format!("g{:012x}", self.0 & 0xffff_ffff_ffff)
    }
}

/// A `for` over more values than this is hashed as written, not move by move.
const LONGEST_LISTED: i64 = 200;

/// The piles renamed: pile `i` of the rules is pile `order[i]` of the canonical game.
struct Renamed<'a> {
    rules: &'a Rules,
    order: [usize; 3],
    /// The hash that stands for each pile of the rules: that of the variable at its place in `order`.
    piles: [u64; 3],
}

impl<'a> Renamed<'a> {
    fn new(rules: &'a Rules, order: [usize; 3]) -> Self {
        Self { rules, order, piles: order.map(variable) }
    }

    /// Adds a hash for each way to play the entry that isn't plainly a move to the same position.
    fn add_steps(&self, entry: &Move, steps: &mut Hashes) {
        let listed = entry.fixed_each().filter(|values| values.end().saturating_sub(*values.start()) < LONGEST_LISTED);
        for chosen in entry.choices(self.rules.piles) {
            if let Some(values) = listed.clone() {
                steps.extend(values.filter_map(|each| self.step(entry, chosen, Some(each))));
            } else if let Some(step) = self.step(entry, chosen, None) {
                steps.push(step);
            }
        }
    }

    /// The hash of one move, unless it plainly changes nothing. With no value of `k`, the hash is of the whole `for`.
    fn step(&self, entry: &Move, chosen: usize, each: Option<i64>) -> Option<u64> {
        let point = Point::new(self.rules, &self.piles, chosen, each);
        let mut guard = entry.guard.as_ref().map_or(ALWAYS, |guard| hash_condition(guard, &point));
        let mut gains = [0; 3];
        for (pile, result) in entry.results(chosen) {
            let size = hash_value(result, &point.values);
            gains[self.order[pile]] = subtract(size, self.piles[pile]);
            // In `x - 3 if x >= 3` the guard only repeats the rule against negative piles.
            if guard != ALWAYS && !self.rules.on_plane && guard == hash(Tag::NonNegative, &[size]) {
                guard = ALWAYS;
            }
        }
        if gains == [0; 3] && !entry.is_pass() {
            return None;
        }
        let [first, last] = match &entry.each {
            Some(ends) if each.is_none() => ends.each_ref().map(|end| hash_value(end, &point.values)),
            _ => [0, 0],
        };
        let step = hash(Tag::Step, &[gains[0], gains[1], gains[2], guard, first, last]);
        Some(entry.by.map_or(step, |owner| hash(Tag::Owned, &[step, owner as u64])))
    }

    fn game(&self, start: &[u64; 3]) -> u64 {
        let rules = self.rules;
        let mut loose_steps = Hashes::new();
        let mut whole_entries = Hashes::new();
        for entry in &rules.moves {
            // Which moves share an entry matters only where an entry can be spent or barred.
            if entry.once || rules.no_repeat.is_some() {
                let mut steps = Hashes::new();
                self.add_steps(entry, &mut steps);
                whole_entries.push(hash(Tag::Entry, &[hash_unordered(Tag::Any, steps), entry.once.into()]));
            } else {
                self.add_steps(entry, &mut loose_steps);
            }
        }
        // Not `hash_unordered`, which drops repeats: with two equal `once` entries, a move may be played twice.
        whole_entries.sort_unstable();
        // The ending has no `k`, so any value will do. A known `k` lets the point have linear forms.
        let any_each = Some(0);
        let point = Point::new(rules, &self.piles, NO_PILE_CHOSEN, any_each);
        let mut ordered = [0; 3];
        for (place, size) in self.order.iter().zip(start) {
            ordered[*place] = *size;
        }
        let parts = [
            hash(Tag::Game, &ordered[..rules.piles]),
            hash_unordered(Tag::Any, loose_steps),
            hash(Tag::Entry, &whole_entries),
            rules.no_repeat.map_or(0, |rule| rule as u64 + 1),
            hash_condition(&rules.end.when, &point),
            rules.win.as_ref().map_or(ALWAYS, |win| hash_condition(&win.when, &point)),
            rules.counts_made_moves().into(),
        ];
        hash(if rules.on_plane { Tag::Plane } else { Tag::Game }, &parts)
    }
}

impl Expr {
    /// Whether two numbers are the same function of the variables, however each is spelt.
    pub fn same_as(&self, other: &Expr) -> bool {
        let env = std::array::from_fn(variable);
        hash_value(self, &env) == hash_value(other, &env)
    }
}

impl Rules {
    /// The identity of the game played from `start`, whichever pile is listed first.
    pub fn fingerprint(&self, start: &[Expr]) -> Fingerprint {
        let mut unknowns: Env<u64> = std::array::from_fn(variable);
        let mut least = self.least_hash(start, &unknowns);
        // K and S run over one range, so swapping their names changes nothing.
        if !self.has_unknown && start.iter().any(|pile| pile.mentions(Var::K)) {
            unknowns.swap(Var::K as usize, Var::S as usize);
            least = least.min(self.least_hash(start, &unknowns));
        }
        Fingerprint(least)
    }

    /// The least hash of the game over the orders of its piles. Only orders that sort the start by its piles' hashes
    /// are tried, so there are several only if the start has equal piles.
    fn least_hash(&self, start: &[Expr], unknowns: &Env<u64>) -> u64 {
        // The first n! of these orders are those of n piles.
        const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let start: [u64; 3] = std::array::from_fn(|pile| start.get(pile).map_or(0, |size| hash_value(size, unknowns)));
        let sorts_start = |order: &&[usize; 3]| {
            let is_misplaced = |i: usize, j: usize| order[i] < order[j] && start[i] > start[j];
            (0..self.piles).all(|i| (0..self.piles).all(|j| !is_misplaced(i, j)))
        };
        let order_count: usize = (1..=self.piles).product();
        let orders = ORDERS[..order_count].iter().filter(sorts_start);
        orders.map(|order| Renamed::new(self, *order).game(&start)).min().unwrap_or_default()
    }

    /// Whether two entries of `moves` offer the same move, or one offers none at all.
    pub fn has_redundant_move(&self) -> bool {
        let own_order = [0, 1, 2];
        let renamed = Renamed::new(self, own_order);
        let mut steps = Hashes::new();
        for entry in &self.moves {
            let known = steps.len();
            renamed.add_steps(entry, &mut steps);
            let (earlier, added) = steps.split_at(known);
            if added.is_empty() || added.iter().any(|step| earlier.contains(step)) {
                return true;
            }
        }
        false
    }
}
