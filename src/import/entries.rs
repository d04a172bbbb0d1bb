//! The items of a statement's list of moves, each as one entry of the problem format's `moves`.

use super::cast::player_of;
use super::changes::{self, Action, Amount, Change, WhichPile};
use super::conditions::{PileCondition, PileTest, Relation, Subject};
use super::grammar::{Node, Tag};
use super::obstacle::{Obstacle, OrObstacle};
use super::size::Size;
use crate::rules::Player;

/// One move that a player may choose, with all that its own item says of it.
#[derive(Clone)]
pub struct MoveEntry<'a> {
    /// The changes that make up the move. A pass has none.
    pub changes: Vec<Change<'a>>,
    pub guard: Option<PileCondition>,
    /// What is done where the guard fails. With none, the move is barred there.
    pub otherwise: Option<Vec<Change<'a>>>,
    /// For a move on the larger or the smaller pile: whether it is allowed when they are equal. `None` until known.
    pub on_ties: Option<bool>,
    /// The move is allowed once a game.
    pub is_once: bool,
    /// The only player who may make the move.
    pub by: Option<Player>,
    pub node: &'a Node,
}

impl<'a> MoveEntry<'a> {
    /// The changes of both branches.
    pub fn all_changes(&self) -> impl Iterator<Item = &Change<'a>> {
        self.changes.iter().chain(self.otherwise.iter().flatten())
    }

    pub fn only_change(&self) -> Option<&Change<'_>> {
        if let [only] = &self.changes[..] { Some(only) } else { None }
    }

    /// Whether the guard lets the move be made only where this change's division leaves nothing over.
    pub fn divides_exactly(&self, change: &Change) -> bool {
        let Some(guard) = &self.guard else { return false };
        !guard.is_any && guard.tests.iter().any(|test| makes_exact(test, change))
    }

    /// The action of a move that has only one.
    pub fn only_action(&self) -> Option<Action> {
        self.only_change().map(|change| change.action)
    }
}

/// Whether a test demands that the change's pile be a multiple of its divisor before the move.
fn makes_exact(test: &PileTest, change: &Change) -> bool {
    let Relation::Remainder { divisor: tested, rest: 0 } = test.relation else { return false };
    let Some(divisor) = change.divisor() else { return false };
    let is_of_its_pile = match test.subject {
        Subject::Nth(place) => change.pile == WhichPile::Nth(place),
        subject => matches!(subject, Subject::Unnamed | Subject::Chosen),
    };
    is_of_its_pile && tested % divisor == 0 && !test.is_negated && test.is_after != Some(true)
}

/// The entries of one `moves` node. With `items_are_one`, «1 или 2 камня» in one item is one entry.
pub fn entries<'a>(list: &'a Node, piles: usize, items_are_one: bool) -> OrObstacle<Vec<MoveEntry<'a>>> {
    let items: Vec<&Node> = list.children_tagged(Tag::Move).collect();
    let mut entries: Vec<MoveEntry> = Vec::new();
    let mut last_verb = None;
    for (place, item) in items.iter().enumerate() {
        let is_once = item.has(Tag::Once);
        // The format's `once` and `no_repeat` go by entries, so choices that count as one move can't be split.
        let must_be_one_entry = items_are_one || is_once;
        let mut choices = choices(item, &mut last_verb)?;
        if let [one, other] = choices[0][..]
            && other.pile == WhichPile::Other
        {
            if piles != 2 || must_be_one_entry {
                return Err(Obstacle::unclear(item));
            }
            choices = both_ways_round(one, other);
        }
        if changes::one_after_other(&choices[0]).is_some() && !is_surely_one_move(item, list) {
            return Err(Obstacle::unclear(item));
        }
        if choices.len() > 1 && must_be_one_entry {
            let range = as_range(&choices).ok_or_else(|| Obstacle::unclear(item))?;
            choices = vec![vec![range]];
        }
        let otherwise = item.child(Tag::Else).map(|branch| only_choice(branch, &mut last_verb)).transpose()?;
        let is_repeated = |tag| item.children_tagged(tag).count() > 1;
        let has_stray_else = otherwise.is_some() && (choices.len() > 1 || !item.has(Tag::Guard));
        if is_repeated(Tag::Guard) || is_repeated(Tag::Else) || has_stray_else {
            return Err(Obstacle::unclear(item));
        }
        for changes in choices {
            let entry = MoveEntry {
                guard: item.child(Tag::Guard).map(|guard| guard_of(guard, &changes)).transpose()?,
                changes,
                otherwise: otherwise.clone(),
                on_ties: is_allowed_on_ties(item),
                is_once,
                by: item.child(Tag::By).or(list.child(Tag::By)).and_then(player_of),
                node: item,
            };
            if has_unclear_reach(&entry, &items, place) || has_branches_of_other_sizes(&entry) {
                return Err(Obstacle::unclear(item));
            }
            entries.push(entry);
        }
    }
    Ok(entries)
}

/// Whether only one branch of «если…, иначе…» is on the larger or the smaller pile, or each is on another of the two.
/// The format has one guard for both branches.
fn has_branches_of_other_sizes(entry: &MoveEntry) -> bool {
    let Some(first) = entry.changes.first().map(|change| change.pile) else { return false };
    let mut named = entry.otherwise.iter().flatten().map(|change| change.pile);
    named.any(|pile| {
        let is_another = pile != first && !matches!(pile, WhichPile::Unnamed | WhichPile::Same);
        is_another && (pile.is_by_size() || first.is_by_size())
    })
}

/// «В одну кучу…, а в другую…» is two choices, since either of two piles may be the one.
fn both_ways_round<'a>(one: Change<'a>, other: Change<'a>) -> Vec<Vec<Change<'a>>> {
    let placed = |change: Change<'a>, pile| Change { pile: WhichPile::Nth(pile), ..change };
    vec![vec![placed(one, 0), placed(other, 1)], vec![placed(one, 1), placed(other, 0)]]
}

/// `None` if the item doesn't speak of equal piles.
fn is_allowed_on_ties(item: &Node) -> Option<bool> {
    if item.has(Tag::TiesAllowed) {
        Some(true)
    } else if item.has(Tag::TiesBarred) {
        Some(false)
    } else {
        None
    }
}

/// Whether two changes of one pile are surely the steps of one move. In «Ходы: A, B и C» the B and the C may be
/// two moves, and what is done «одновременно» to one pile has no order.
fn is_surely_one_move(item: &Node, list: &Node) -> bool {
    let is_set_apart = item.has(Tag::Listed) || list.has(Tag::Alternative);
    item.has(Tag::InTurn) || (is_set_apart && !item.has(Tag::Both))
}

/// Whether the guard of item `place` may be meant for its neighbour too, as in a running sentence with no list.
/// In «добавить камень или удвоить кучу, если в ней меньше 10 камней» it may be for both moves.
fn has_unclear_reach(entry: &MoveEntry, items: &[&Node], place: usize) -> bool {
    let item = items[place];
    let Some(guard) = item.child(Tag::Guard) else { return false };
    // A guard is surely the item's own if an «иначе» follows it, or if the item's division needs it.
    if entry.otherwise.is_some() || entry.changes.iter().any(|change| entry.divides_exactly(change)) {
        return false;
    }
    if guard.has(Tag::Leading) {
        items.get(place + 1).is_some_and(|next| !next.has(Tag::Listed) && !next.has(Tag::Guard))
    } else {
        place > 0 && !item.has(Tag::Listed) && !items[place - 1].has(Tag::Guard)
    }
}

/// What the player may choose between in one item, each as the changes that are made at once.
/// `verb` is the last verb met, which a change with no verb of its own takes over.
fn choices<'a>(item: &'a Node, verb: &mut Option<Tag>) -> OrObstacle<Vec<Vec<Change<'a>>>> {
    let mut parts = Vec::new();
    for node in item.children_tagged(Tag::Change) {
        *verb = changes::verb_of(node).or(*verb);
        let Some(verb) = *verb else { return Err(Obstacle::unclear(node)) };
        parts.push(changes::changes(node, verb)?);
    }
    match &parts[..] {
        // «Добавить 1 или 2 камня» is a choice for each number.
        [only] => Ok(only.iter().map(|change| vec![*change]).collect()),
        // Several changes that leave nothing to choose are one choice. So is a pass, which has no change.
        _ if parts.iter().all(|part| part.len() == 1) => Ok(vec![parts.concat()]),
        _ => Err(Obstacle::unclear(item)),
    }
}

fn only_choice<'a>(node: &'a Node, verb: &mut Option<Tag>) -> OrObstacle<Vec<Change<'a>>> {
    match &choices(node, verb)?[..] {
        [only] if !only.is_empty() => Ok(only.clone()),
        _ => Err(Obstacle::unclear(node)),
    }
}

/// Choices of numbers that follow one another, as one change: «добавить 1, 2 или 3» adds from 1 to 3.
fn as_range<'a>(choices: &[Vec<Change<'a>>]) -> Option<Change<'a>> {
    let first = choices[0][0];
    let (Action::Add(Amount::Fixed(least)) | Action::Take(Amount::Fixed(least))) = first.action else { return None };
    let least = least.as_number()?;
    let adds = matches!(first.action, Action::Add(_));
    let action_of = |amount| if adds { Action::Add(amount) } else { Action::Take(amount) };
    let is_consecutive =
        (least..).zip(choices).all(|(count, choice)| choice[0].action == action_of(Amount::Fixed(Size::number(count))));
    let most = least + choices.len() as i64 - 1;
    is_consecutive.then(|| Change { action: action_of(Amount::FromTo(least, most)), ..first })
}

/// The condition of a `guard` node. A bare «если делится» takes its divisor from the `changes`.
pub fn guard_of(node: &Node, changes: &[Change]) -> OrObstacle<PileCondition> {
    if node.has(Tag::Divides) {
        let divisor = changes.iter().find_map(Change::divisor).ok_or_else(|| Obstacle::unclear(node))?;
        return Ok(PileCondition::only(PileTest::new(Subject::Unnamed, Relation::Remainder { divisor, rest: 0 })));
    }
    let guard = PileCondition::of_tests_in(node)?;
    // «Если в куче будет…» may be before the move or after it.
    if guard.tests.iter().any(|test| test.is_future && test.is_after.is_none()) {
        return Err(Obstacle::unclear(node));
    }
    Ok(guard)
}
