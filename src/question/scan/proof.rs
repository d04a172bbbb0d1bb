//! Proofs about all the starts beyond some value, by play on regions: infinite sets of positions.
//!
//! `Bounds::rising_from(n)` is `n + t` for every `t >= 0`, with one `t` shared by all values. So the region whose S is
//! `rising_from(100)` holds all the starts with S ≥ 100, and one whose K is the same holds only those with K = S.

use super::{Claim, Scan};
use crate::play::{Region, Regions};
use crate::question::condition::Fact;
use crate::question::{Condition, Interpretation, MistakeMeaning};
use crate::rules::{Bounds, Env, Op, Truth, Var};
use crate::solver::bounded::{Goal, Query};

/// A win or a loss "however long it takes" is proved on a region only if it is this quick.
const PLIES_FOR_ANY: u32 = 6;
/// A move from a region takes about as long as this many from a position.
const STEPS_ON_REGION: u64 = 8;
/// A proof that the fitting values stop is first tried this far from the start of the range.
const FIRST_DISTANCE: i64 = 16;

impl Scan<'_> {
    /// A value beyond which no start fits, if that can be proved.
    pub(super) fn last_fitting(&self, claim: Claim) -> Option<i64> {
        // `HadBetterMove` and `HadNoWinAtOnce` only drop starts from the plain meaning of a mistake, so one proof, for
        // the plain meaning, is kept for all three. A careless search may fit other starts, so it has its own proof.
        let is_within_plain_mistake = *claim.when == Condition::Mistake
            && claim.interpretation.mistake != MistakeMeaning::LosingLastMoveToo
            && !claim.interpretation.careless;
        let plain = Claim { interpretation: Interpretation::default(), ..claim };
        if is_within_plain_mistake && let Some(last) = *self.last_mistake.get_or_init(|| self.prove_last(plain)) {
            return Some(last);
        }
        self.prove_last(claim)
    }

    fn prove_last(&self, claim: Claim) -> Option<i64> {
        let regions = Regions::new(self.engine.rules);
        let last = self.proved_beyond(FIRST_DISTANCE, |region| self.surely_none_fits(&regions, region, claim));
        self.engine.exact.add_overhead(STEPS_ON_REGION * regions.effort());
        last
    }

    fn surely_none_fits(&self, regions: &Regions, region: &Region, claim: Claim) -> bool {
        let holds = |goal: Goal| regions.answer(region, Query::from(goal));
        let mut fact = |fact, _care| match fact {
            Fact::Bounded(query) => regions.answer(region, query),
            Fact::Winner(player) => {
                let wins_quickly = holds(player.wins_within(PLIES_FOR_ANY))?;
                let loses_quickly = holds(player.other().wins_within(PLIES_FOR_ANY))?;
                Ok(match (wins_quickly, loses_quickly) {
                    (Truth::True, _) => Truth::True,
                    (Truth::False, Truth::True) => Truth::False,
                    _ => Truth::Unknown,
                })
            }
        };
        // Where no start of the region has a game to play, `eval` has nothing to care about and answers false.
        let playable = !self.is_skipped(region);
        let fits = claim.when.eval(self.engine.rules.counting, claim.interpretation, playable, &mut fact);
        matches!(fits, Ok(Truth::False))
    }

    /// A value beyond which `holds` is true of all the starts, if one is found. The first try is `distance` from the
    /// beginning of the range, and each later try twice as far.
    pub(super) fn proved_beyond(&self, mut distance: i64, holds: impl Fn(&Region) -> bool) -> Option<i64> {
        let farthest = self.farthest();
        // If the proof fails even for the farthest starts, it is not worth trying on nearer ones.
        let far_end = Bounds::rising_from(farthest + 1);
        if !holds(&self.region(far_end, far_end)) {
            return None;
        }
        while distance < self.starts.most_values() {
            let last = self.first + distance - 1;
            if self.holds_beyond(last, &holds) {
                return Some(last);
            }
            distance *= 2;
        }
        self.holds_beyond(farthest, &holds).then_some(farthest)
    }

    /// Whether `holds` is so on regions that cover the starts where an unknown is over `last`.
    fn holds_beyond(&self, last: i64, holds: &impl Fn(&Region) -> bool) -> bool {
        let holds_on = |k, s| {
            self.engine.exact.add_overhead(STEPS_ON_REGION);
            holds(&self.region(k, s))
        };
        let far = Bounds::rising_from(last + 1);
        if !holds_on(far, far) {
            return false;
        }
        if !self.is_pairs {
            return true;
        }
        // The two unknowns shared the `t` of `far`, so only K = S was covered. In the other pairs one unknown is `far`,
        // and the other is either greater still or one of the values up to `last`.
        let farther = far.apply(Op::Add, Bounds::exactly(1)).or_more();
        let near = (self.first..=last).map(Bounds::exactly);
        std::iter::once(farther).chain(near).all(|other| holds_on(far, other) && holds_on(other, far))
    }

    /// The starts whose unknowns lie within these bounds.
    fn region(&self, k: Bounds, s: Bounds) -> Region {
        let rules = self.engine.rules;
        let mut env: Env<Bounds> = [s; _];
        env[Var::K as usize] = k;
        let region = Region::new(rules, |pile| self.starts.piles[pile].bounds(&env));
        if rules.has_unknown { Region { unknown: s, ..region } } else { region }
    }

    /// Whether the region's starts are left out of a question: the game is over there, or a pile is negative.
    pub(super) fn is_skipped(&self, region: &Region) -> Truth {
        let negative = |size: &Bounds| size.most().is_some_and(|most| most < 0);
        let may_be_negative = |size: &Bounds| size.least().is_none_or(|least| least < 0);
        let over = region.test(&self.engine.rules.end.when);
        if self.engine.rules.on_plane {
            over
        } else if region.piles.iter().any(negative) {
            Truth::True
        } else if over == Truth::False && region.piles.iter().any(may_be_negative) {
            Truth::Unknown
        } else {
            over
        }
    }
}
