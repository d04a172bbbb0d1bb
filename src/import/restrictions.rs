//! What sentences of their own say about all the moves, such as «нельзя повторять ход противника».

use super::changes::{Action, Amount, Change, WhichPile};
use super::conditions::{PileCondition, PileTest, Relation, Subject};
use super::effect::MoveContext;
use super::entries::{MoveEntry, guard_of};
use super::grammar::{Node, Tag, all_tagged, find_all, first_tagged};
use super::log::{Doubt, Log};
use super::obstacle::{Obstacle, OrObstacle};
use super::size::Size;
use crate::message::Message;
use crate::rules::Op;

/// The rules that stand outside the list of moves, and have to be worked into its entries.
pub struct Restrictions<'a> {
    /// The nodes of the statement's rules.
    facts: &'a [&'a Node],
    pub piles: usize,
    /// The conditions that must hold after every move.
    pub after_each_move: Vec<PileCondition>,
    /// The most that one move may add.
    most_added: Option<i64>,
}

/// Whether the two moves are for different remainders of one thing, as for an even pile and an odd one.
fn exclude_each_other(one: &MoveEntry, other: &MoveEntry) -> bool {
    let only_test = |entry: &MoveEntry| match entry.guard.as_ref()?.tests[..] {
        [test] if entry.otherwise.is_none() && !test.is_negated => Some(test),
        _ => None,
    };
    let (Some(one), Some(other)) = (only_test(one), only_test(other)) else { return false };
    let are_other_remainders = matches!(
        (one.relation, other.relation),
        (Relation::Remainder { divisor, rest }, Relation::Remainder { divisor: other_divisor, rest: other_rest })
            if divisor == other_divisor && rest != other_rest
    );
    are_other_remainders && one.subject == other.subject && one.is_after != Some(true) && other.is_after != Some(true)
}

impl<'a> Restrictions<'a> {
    pub fn read(facts: &'a [&'a Node], piles: usize, log: &mut Log) -> OrObstacle<Self> {
        let mut restrictions = Self { facts, piles, after_each_move: Vec::new(), most_added: None };
        for fact in facts {
            match fact.tag {
                Tag::Keeps if fact.has(Tag::Not) => restrictions.demand(PileCondition::of_tests_in(fact)?.negated()),
                // In a demand, «в любой куче» is likelier to mean every pile than some.
                Tag::Keeps if !find_all([*fact], Tag::Whichever).is_empty() => return Err(Obstacle::unclear(fact)),
                Tag::Keeps => restrictions.demand(PileCondition::of_tests_in(fact)?),
                Tag::Supply if restrictions.says(Tag::Unlimited) => return Err(Obstacle::conflict(fact)),
                // The players have only so many stones, counting those that are in the piles.
                Tag::Supply => restrictions.demand(at_most(Subject::Sum, fact.number())),
                Tag::MostAdded => {
                    restrictions.most_added = Some(fact.number());
                    restrictions.demand(at_most(Subject::Gain, fact.number()));
                }
                Tag::MayRepeatRival if restrictions.says(Tag::BarsRival) => return Err(Obstacle::conflict(fact)),
                // A second sentence about rounding must say the same as the first.
                Tag::Rounding if restrictions.fact(Tag::Rounding) != Some(fact) => {
                    return Err(Obstacle::conflict(fact));
                }
                // «Убрать 3 камня можно, только если их не менее 3» adds nothing. With two different numbers
                // it would be a real guard, which is not read from these words.
                Tag::Enough if fact.numbers()[0] != fact.numbers()[1] => return Err(Obstacle::unclear(fact)),
                // These are looked up where they matter.
                Tag::Rounding | Tag::AllOnce | Tag::Shared | Tag::ItemsAreOne | Tag::TiesBarred | Tag::LargerKept => {}
                _ => continue,
            }
            log.add_fact(fact, Message::TakenRestriction);
        }
        Ok(restrictions)
    }

    /// Adds a condition that must hold after every move.
    fn demand(&mut self, mut condition: PileCondition) {
        for test in &mut condition.tests {
            test.is_after = Some(true);
        }
        self.after_each_move.push(condition);
    }

    fn fact(&self, tag: Tag) -> Option<&'a Node> {
        first_tagged(self.facts, tag)
    }

    pub fn says(&self, tag: Tag) -> bool {
        self.fact(tag).is_some()
    }

    pub fn move_context(&self) -> MoveContext<'a> {
        MoveContext { piles: self.piles, general_rounding: self.fact(Tag::Rounding), most_added: self.most_added }
    }

    /// The problem format's `no_repeat` line, or an empty string if any move may be repeated.
    pub fn no_repeat_line(&self, log: &mut Log) -> OrObstacle<String> {
        let whose = match (self.fact(Tag::BarsRival), self.fact(Tag::BarsOwn)) {
            (Some(_), Some(node)) => return Err(Obstacle::conflict(node)),
            (Some(_), None) => "opponent",
            (None, Some(_)) => "own",
            (None, None) => return Ok(String::new()),
        };
        for node in self.facts.iter().filter(|fact| matches!(fact.tag, Tag::BarsRival | Tag::BarsOwn)) {
            log.add_fact(node, Message::TakenNoRepeat { whose: whose.to_owned() });
        }
        Ok(format!("no_repeat: {whose}\n"))
    }

    /// Gives each sentence such as «удваивать можно, только если…» to the move that it names.
    pub fn add_named_guards(&self, entries: &mut [MoveEntry], log: &mut Log) -> OrObstacle<()> {
        for fact in all_tagged(self.facts, Tag::NamedGuard) {
            // The grammar can name only a doubling or a tripling, and gives its factor.
            let action = Action::Multiply(Amount::Fixed(Size::number(fact.number())));
            let mut named: Vec<&mut MoveEntry> =
                entries.iter_mut().filter(|entry| entry.only_action() == Some(action)).collect();
            let [entry] = &mut named[..] else { return Err(Obstacle::conflict(fact)) };
            let said = guard_of(fact.child(Tag::Guard).expect("the grammar gives it a guard"), &entry.changes)?;
            let guard = if fact.has(Tag::Not) { said.negated() } else { said };
            match &entry.guard {
                None => entry.guard = Some(guard),
                Some(earlier) if guard.restates(earlier) => {}
                Some(_) => return Err(Obstacle::conflict(fact)),
            }
            log.add_fact(fact, Message::TakenRestriction);
        }
        Ok(())
    }

    /// Decides for each move on the larger or the smaller pile whether equal piles allow it.
    /// An entry that gives the same action for equal piles is merged into that move. So doubling the smaller pile, and
    /// doubling either of two equal piles, become the one rule `x * 2 if x <= y`.
    pub fn settle_ties(&self, entries: &mut Vec<MoveEntry>, log: &mut Log) -> OrObstacle<()> {
        let actions_on_ties: Vec<Option<Action>> =
            entries.iter().filter(|entry| is_for_ties(entry)).map(MoveEntry::only_action).collect();
        let speaks_of_ties = !actions_on_ties.is_empty() || self.says(Tag::TiesBarred);
        let mut merged = Vec::new();
        for entry in entries.iter_mut().filter(|entry| is_by_size(entry) && entry.on_ties.is_none()) {
            let is_given_for_ties = actions_on_ties.contains(&entry.only_action()) && entry.guard.is_none();
            if is_given_for_ties {
                merged.push(entry.only_action());
            }
            // A text that speaks of equal piles is taken to list all that they allow. One that doesn't leaves a doubt,
            // whose usual meaning is that they bar the move.
            entry.on_ties =
                Some(if speaks_of_ties { is_given_for_ties } else { log.takes_other_meaning(Doubt::Ties, entry.node) });
        }
        // As a fact, `TiesBarred` is «удвоение в этом случае запрещено», so it contradicts only a multiplication.
        let multiplies_on_ties = actions_on_ties.iter().any(|action| matches!(action, Some(Action::Multiply(_))));
        if let Some(bar) = self.fact(Tag::TiesBarred) {
            if multiplies_on_ties {
                return Err(Obstacle::conflict(bar));
            }
            // «Этот случай» is understood only as equal piles, which bar only a move on the larger or the smaller.
            let multiplies_any_pile =
                |entry: &MoveEntry| matches!(entry.only_action(), Some(Action::Multiply(_))) && !is_by_size(entry);
            if actions_on_ties.is_empty() || entries.iter().any(multiplies_any_pile) {
                return Err(Obstacle::unclear(bar));
            }
        }
        entries.retain(|entry| !is_for_ties(entry) || !merged.contains(&entry.only_action()));
        Ok(())
    }

    /// Refuses the entries that are clear by themselves, but unclear or contradictory beside the other rules.
    pub fn check(&self, entries: &[MoveEntry]) -> OrObstacle<()> {
        // Where a move is forced, the free ones would need a guard that bars them.
        let (forced, free): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.node.has(Tag::Forced));
        if let Some(entry) = forced.iter().find(|entry| !free.iter().all(|other| exclude_each_other(entry, other))) {
            return Err(Obstacle::unclear(entry.node));
        }
        let mut has_named_pile = false;
        for entry in entries {
            // The format's `once` is once between the two players, so the text must not mean once for each.
            // For a move that only one player has, the two are the same.
            let is_shared = self.says(Tag::Shared) || entry.node.has(Tag::Shared) || entry.by.is_some();
            if entry.is_once && !is_shared {
                return Err(Obstacle::at(entry.node, Message::OnceUnclear));
            }
            for change in &entry.changes {
                // Where a move leaves a choice, the text must say whether another choice is the same move.
                if let Some(bar) = self.bar_on_repeats()
                    && self.leaves_choice(entry, change)
                    && !self.says(Tag::ItemsAreOne)
                {
                    return Err(Obstacle::at(bar, Message::RepeatUnclear));
                }
                // After a move that names its pile, one that names none may mean the same pile or any.
                let names_no_pile = matches!(change.pile, WhichPile::Unnamed | WhichPile::Same);
                if names_no_pile && has_named_pile {
                    return Err(Obstacle::unclear(change.node));
                }
                has_named_pile |= !names_no_pile && change.pile != WhichPile::Chosen;
                // If the larger pile may not be changed, every move must be on the smaller.
                if let Some(node) = self.fact(Tag::LargerKept)
                    && change.pile != WhichPile::Smaller
                {
                    return Err(Obstacle::conflict(node));
                }
            }
        }
        Ok(())
    }

    fn bar_on_repeats(&self) -> Option<&'a Node> {
        self.fact(Tag::BarsRival).or(self.fact(Tag::BarsOwn)).or(self.fact(Tag::AllOnce))
    }

    /// Whether the player still chooses a pile or a number, having chosen the entry.
    fn leaves_choice(&self, entry: &MoveEntry, change: &Change) -> bool {
        let is_for_one_and_other = entry.node.children_tagged(Tag::Change).any(|node| node.has(Tag::Other));
        let chooses_number =
            matches!(change.action, Action::Add(Amount::FromTo(..)) | Action::Take(Amount::FromTo(..)));
        let chooses_pile = self.piles > 1 && !matches!(change.pile, WhichPile::Nth(_) | WhichPile::Every);
        is_for_one_and_other || chooses_number || chooses_pile
    }
}

fn at_most(subject: Subject, most: i64) -> PileCondition {
    PileCondition::only(PileTest::new(subject, Relation::Compared(Op::Le, Size::number(most))))
}

/// Whether the entry is allowed only when the piles are equal.
fn is_for_ties(entry: &MoveEntry) -> bool {
    let Some(guard) = &entry.guard else { return false };
    matches!(guard.tests[..], [PileTest { relation: Relation::AllEqual, is_negated: false, .. }])
}

/// Whether the entry is a move on the larger pile, or on the smaller.
fn is_by_size(entry: &MoveEntry) -> bool {
    entry.only_change().is_some_and(|change| change.pile.is_by_size())
}
