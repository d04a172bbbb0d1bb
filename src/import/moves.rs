//! All the moves of a game, in the problem format.

use super::changes::{Action, Amount, Change, WhichPile};
use super::conditions::{PileCondition, PileTest, Subject};
use super::effect::MoveEffect;
use super::entries::{MoveEntry, entries};
use super::grammar::{Node, Tag, all_tagged};
use super::log::{Log, in_signs};
use super::obstacle::{Obstacle, OrObstacle};
use super::restrictions::Restrictions;
use super::size::Size;
use crate::message::Message;

/// The moves that were read, with what the ending needs to know of them.
pub struct DraftMoves {
    /// The problem format's lines for the moves.
    pub lines: String,
    /// The letters, such as S, that the moves have in place of numbers.
    pub letters: Vec<char>,
    /// No move makes a pile smaller.
    pub only_grow: bool,
    /// If every move takes a fixed number of stones and is always allowed, the least of those numbers.
    pub fewest_taken: Option<i64>,
}

/// `facts` are the nodes of the statement's rules.
pub fn moves(facts: &[&Node], piles: usize, log: &mut Log) -> OrObstacle<DraftMoves> {
    let restrictions = Restrictions::read(facts, piles, log)?;
    let mut all_entries = Vec::new();
    let mut rules = Vec::new();
    let mut follows_one_players_moves = false;
    for list in all_tagged(facts, Tag::Moves) {
        // After one player's moves, a move with no introduction may be that player's or everyone's, so it is refused.
        if follows_one_players_moves && !list.has(Tag::Opening) {
            return Err(Obstacle::unclear(list));
        }
        follows_one_players_moves = list.has(Tag::By);
        all_entries.extend(entries(list, piles, restrictions.says(Tag::ItemsAreOne))?);
        for rule in special_moves(list, piles)? {
            // These rules are written with no guards or options, so a restriction on them would be lost.
            if !restrictions.after_each_move.is_empty() || restrictions.says(Tag::AllOnce) || list.has(Tag::By) {
                return Err(Obstacle::unclear(list));
            }
            log.add_fact(list, Message::TakenMove { rule: in_signs(&rule) });
            rules.push(rule);
        }
    }
    let has_special_moves = !rules.is_empty();
    restrictions.add_named_guards(&mut all_entries, log)?;
    restrictions.settle_ties(&mut all_entries, log)?;
    restrictions.check(&all_entries)?;
    for entry in &all_entries {
        let rule = rule(entry, &restrictions)?;
        log.add_fact(entry.node, Message::TakenMove { rule: in_signs(&rule) });
        rules.push(with_options(rule, entry, &restrictions));
    }
    if rules.is_empty() {
        return Err(Obstacle::anywhere(Message::MovesUnsaid));
    }

    let list: String = rules.iter().map(|rule| format!("  - {rule}\n")).collect();
    let may_shrink = |change: &Change| matches!(change.action, Action::Take(_) | Action::Divide(_));
    Ok(DraftMoves {
        lines: format!("moves:\n{list}{}", restrictions.no_repeat_line(log)?),
        letters: letters(&all_entries, &restrictions),
        only_grow: !has_special_moves && !all_entries.iter().flat_map(MoveEntry::all_changes).any(may_shrink),
        fewest_taken: fewest_taken(&all_entries, &restrictions),
    })
}

/// The letters, such as S, that stand for numbers in the moves and in their guards.
fn letters(entries: &[MoveEntry], restrictions: &Restrictions) -> Vec<char> {
    let in_changes = entries.iter().flat_map(MoveEntry::all_changes).filter_map(Change::letter);
    let guards = entries.iter().filter_map(|entry| entry.guard.as_ref()).chain(&restrictions.after_each_move);
    in_changes.chain(guards.flat_map(PileCondition::letters)).collect()
}

/// See [`DraftMoves::fewest_taken`].
fn fewest_taken(entries: &[MoveEntry], restrictions: &Restrictions) -> Option<i64> {
    if !restrictions.after_each_move.is_empty() {
        return None;
    }
    let mut counts = Vec::new();
    for entry in entries {
        if entry.guard.is_some() || entry.is_once || entry.by.is_some() {
            return None;
        }
        counts.push(match entry.only_action()? {
            Action::Take(Amount::Fixed(size)) => size.as_number()?,
            Action::Take(Amount::FromTo(first, _)) => first,
            _ => return None,
        });
    }
    counts.into_iter().min()
}

/// The rules for the moves that are not read as entries: those of a token on a plane, and those towards a number.
fn special_moves(list: &Node, piles: usize) -> OrObstacle<Vec<String>> {
    let mut rules = Vec::new();
    let mut from = Vec::new();
    for node in &list.children {
        match node.tag {
            Tag::From => from = sizes_in(node),
            Tag::Shift => rules.push(shift(node, &from, piles)?),
            Tag::Toward => rules.extend(steps_toward(node, piles)?),
            _ => {}
        }
    }
    Ok(rules)
}

fn sizes_in(node: &Node) -> Vec<Size> {
    node.children_tagged(Tag::Size).map(Size::of).collect()
}

/// The rule for «из точки (x, y) в точку (x + 3, y)». `from` is the first of those points.
fn shift(node: &Node, from: &[Size], piles: usize) -> OrObstacle<String> {
    let to = sizes_in(node);
    if piles == 2
        && let [from_x, from_y] = from[..]
        && let [to_x, to_y] = to[..]
        && from_x != from_y
        && is_in_terms_of(to_x, from_x)
        && is_in_terms_of(to_y, from_y)
    {
        return Ok(format!("({}, {})", to_x.text('a'), to_y.text('b')));
    }
    Err(Obstacle::unclear(node))
}

/// Whether the old coordinate is a bare letter, and the new one is given by the same letter.
fn is_in_terms_of(new: Size, old: Size) -> bool {
    old.letter().is_some_and(|letter| old == Size::unknown(letter) && new.letter() == Some(letter))
}

/// The rules for «изменить на 1 или 3 в сторону числа 42».
fn steps_toward(node: &Node, piles: usize) -> OrObstacle<Vec<String>> {
    let goal = match node.child(Tag::Goal) {
        Some(goal) if piles == 1 => goal.number(),
        _ => return Err(Obstacle::unclear(node)),
    };
    if let Some(other) = node.children_tagged(Tag::Goal).find(|other| other.number() != goal) {
        return Err(Obstacle::conflict(other));
    }
    let mut rules = Vec::new();
    for count in node.children_tagged(Tag::Count) {
        let step = Size::of(&count.children[0]).as_number().ok_or_else(|| Obstacle::unclear(count))?;
        rules.push(format!("x - {step} if x > {goal} else x + {step}"));
    }
    Ok(rules)
}

/// The entry as the problem format's rule, with all its guards.
fn rule(entry: &MoveEntry, restrictions: &Restrictions) -> OrObstacle<String> {
    let effect = effect(entry, restrictions)?;
    let guards = guards(entry, &effect, restrictions)?;
    let mut rule = effect.text();
    if let Some(ends) = &effect.k_range {
        rule += &format!(" for k in {ends}");
    }
    if !guards.is_empty() {
        rule += &format!(" if {}", guards.join(" and "));
    }
    Ok(rule)
}

/// What the entry does. With an «иначе» its guard bars nothing, and only chooses between two effects.
fn effect(entry: &MoveEntry, restrictions: &Restrictions) -> OrObstacle<MoveEffect> {
    let game = restrictions.move_context();
    let effect = MoveEffect::of(&entry.changes, &game, |change| entry.divides_exactly(change))?;
    let Some(branch) = &entry.otherwise else { return Ok(effect) };
    // The guard fails in this branch, so it can't make a division exact.
    let other = MoveEffect::of(branch, &game, |_| false)?;
    // Only the position before the move can choose between the branches.
    let sizes_for = |test: &PileTest| if test.is_after == Some(true) { None } else { Some(effect.before.clone()) };
    let Some(condition) = entry.guard.as_ref().and_then(|guard| guard.text(sizes_for)) else {
        return Err(Obstacle::unclear(entry.node));
    };
    effect.or_else(&condition, other).ok_or_else(|| Obstacle::unclear(entry.node))
}

/// All that must hold for the move to be allowed.
fn guards(entry: &MoveEntry, effect: &MoveEffect, restrictions: &Restrictions) -> OrObstacle<Vec<String>> {
    let mut guards = Vec::new();
    if let Some(guard) = &effect.guard {
        guards.push(guard.clone());
    }
    if let Some(is_allowed) = entry.on_ties {
        guards.push(guard_by_size(entry, is_allowed)?);
    }
    let mut conditions = Vec::new();
    if entry.otherwise.is_none()
        && let Some(guard) = &entry.guard
    {
        conditions.push(guard);
    }
    conditions.extend(&restrictions.after_each_move);

    let after = effect.after(restrictions.piles);
    let sizes_for = |test: &PileTest| {
        let is_after = test.is_after == Some(true) || test.subject == Subject::Gain;
        Some(if is_after { after.clone() } else { effect.before.clone() })
    };
    for condition in conditions {
        let text = condition.text(sizes_for).ok_or_else(|| Obstacle::unclear(entry.node))?;
        guards.push(if text.contains(" or ") { format!("({text})") } else { text });
    }
    Ok(guards)
}

/// The guard that keeps a move to the larger pile, or to the smaller: `x > y` compares the picked pile with the other.
fn guard_by_size(entry: &MoveEntry, is_allowed_on_ties: bool) -> OrObstacle<String> {
    let sign = match (entry.only_change().map(|change| change.pile), is_allowed_on_ties) {
        (Some(WhichPile::Larger), true) => ">=",
        (Some(WhichPile::Larger), false) => ">",
        (Some(WhichPile::Smaller), true) => "<=",
        (Some(WhichPile::Smaller), false) => "<",
        _ => return Err(Obstacle::unclear(entry.node)),
    };
    Ok(format!("x {sign} y"))
}

/// A rule takes the long form, as in `{ do: "x * 2", once: true }`, if it is allowed once a game, or to one player.
fn with_options(rule: String, entry: &MoveEntry, restrictions: &Restrictions) -> String {
    let mut options = String::new();
    if entry.is_once || restrictions.says(Tag::AllOnce) {
        options += ", once: true";
    }
    if let Some(player) = entry.by {
        options += &format!(", by: {player}");
    }
    if options.is_empty() { rule } else { format!("{{ do: \"{rule}\"{options} }}") }
}
