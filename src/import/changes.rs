//! What one move does to one pile.

use super::grammar::{Node, Tag};
use super::obstacle::{Obstacle, OrObstacle};
use super::size::Size;

/// The pile that a change is made to, as the text names it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WhichPile {
    Unnamed,
    /// Whichever the player picks: «в одну из куч».
    Chosen,
    /// The pile that was named just before.
    Same,
    /// The other of two, after one that was chosen.
    Other,
    /// The pile at this place, from 0.
    Nth(usize),
    Larger,
    Smaller,
    Every,
}

impl WhichPile {
    pub fn is_by_size(self) -> bool {
        matches!(self, Self::Larger | Self::Smaller)
    }
}

/// The amount that is added or taken.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Amount {
    Fixed(Size),
    FromTo(i64, i64),
    /// A fraction of the pile: its numerator and its denominator.
    Share(i64, i64),
    /// As many as the other of two piles has.
    Other,
    /// As many as the pile itself has.
    Itself,
    /// The square of the pile's size.
    Square,
    /// Any number up to the whole pile.
    AnyPart,
    /// Any number short of the whole pile.
    ProperPart,
    /// Any number up to half the pile. With `or_last`, its last stone may be taken too.
    UpToHalf {
        or_last: bool,
    },
    /// Any divisor of the pile's size. `above_one` leaves out 1, and `or_whole` allows the size itself.
    Divisor {
        above_one: bool,
        or_whole: bool,
    },
}

/// What is done to a pile.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Add(Amount),
    Take(Amount),
    Multiply(Amount),
    /// By any whole number from 2 up. `most_added` is the limit on the pile's gain, if the move itself gives one.
    MultiplyByAny {
        most_added: Option<i64>,
    },
    Divide(i64),
    Square,
}

/// One action on one pile. Most moves are a single change, and some make several at once.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub pile: WhichPile,
    pub action: Action,
    /// The words that say how the result is rounded.
    pub rounding: Option<&'a Node>,
    pub node: &'a Node,
}

const VERBS: [Tag; 7] = [Tag::Add, Tag::Take, Tag::Increase, Tag::Decrease, Tag::Multiply, Tag::Divide, Tag::Square];

pub fn verb_of(change: &Node) -> Option<Tag> {
    change.children.iter().map(|child| child.tag).find(|tag| VERBS.contains(tag))
}

/// The changes of a `change` node, one for each operand: «добавить 1 или 2 камня» is two.
pub fn changes(node: &Node, verb: Tag) -> OrObstacle<Vec<Change<'_>>> {
    let pile = which_pile(node)?;
    let change = |action| Change { pile, action, rounding: node.child(Tag::Rounding), node };
    if verb == Tag::Square {
        return Ok(vec![change(Action::Square)]);
    }
    let operands = node
        .children
        .iter()
        .filter(|child| matches!(child.tag, Tag::Operand | Tag::Times | Tag::Ratio | Tag::AnyTimes));
    let mut changes = Vec::new();
    let mut has_by = false;
    for operand in operands {
        // In «увеличить на 1 или 2» one «на» serves both.
        has_by |= operand.has(Tag::ByWay);
        let Some(action) = action(verb, operand, has_by) else { return Err(Obstacle::unclear(node)) };
        changes.push(change(action));
    }
    Ok(changes)
}

fn which_pile(node: &Node) -> OrObstacle<WhichPile> {
    let mut named = Vec::new();
    for child in &node.children {
        named.push(match child.tag {
            Tag::Chosen => WhichPile::Chosen,
            Tag::Same => WhichPile::Same,
            Tag::Other => WhichPile::Other,
            Tag::Nth => WhichPile::Nth(child.number() as usize - 1),
            Tag::Larger => WhichPile::Larger,
            Tag::Smaller => WhichPile::Smaller,
            Tag::Every => WhichPile::Every,
            _ => continue,
        });
    }
    match named[..] {
        [] => Ok(WhichPile::Unnamed),
        [only] => Ok(only),
        _ => Err(Obstacle::unclear(node)),
    }
}

/// `has_by` says that «на» ("by") stands before the operand: «увеличить на 2» needs it, and «добавить 2» can't have
/// it. `None` if the verb and the operand don't go together.
fn action(verb: Tag, operand: &Node, has_by: bool) -> Option<Action> {
    let action = match (verb, operand.tag) {
        (Tag::Increase | Tag::Multiply, Tag::Times) => Action::Multiply(Amount::Fixed(Size::number(operand.number()))),
        (Tag::Decrease | Tag::Divide, Tag::Times) => Action::Divide(operand.number()),
        // «В полтора раза» adds a half.
        (Tag::Increase, Tag::Ratio) => Action::Add(Amount::Share(1, 2)),
        (Tag::Increase, Tag::AnyTimes) => Action::MultiplyByAny { most_added: operand.numbers().pop() },
        (Tag::Add, Tag::Operand) if !has_by => Action::Add(amount(operand)?),
        (Tag::Take, Tag::Operand) if !has_by => Action::Take(amount(operand)?),
        (Tag::Increase, Tag::Operand) if has_by => Action::Add(amount(operand)?),
        (Tag::Decrease, Tag::Operand) if has_by => Action::Take(amount(operand)?),
        (Tag::Multiply, Tag::Operand) => Action::Multiply(amount(operand)?),
        (Tag::Divide, Tag::Operand) if has_by => match amount(operand)? {
            Amount::Fixed(size) => Action::Divide(size.as_number()?),
            _ => return None,
        },
        _ => return None,
    };
    if is_idle(action) { None } else { Some(action) }
}

/// Whether the action multiplies or divides by less than 2, which no author means.
fn is_idle(action: Action) -> bool {
    match action {
        Action::Divide(divisor) => divisor < 2,
        Action::Multiply(Amount::Fixed(size)) => size.as_number().is_some_and(|factor| factor < 2),
        _ => false,
    }
}

fn amount(operand: &Node) -> Option<Amount> {
    let node = operand.children.iter().find(|child| child.tag != Tag::ByWay)?;
    Some(match (node.tag, &node.numbers()[..]) {
        (Tag::Count, _) => {
            let size = Size::of(node.child(Tag::Size)?);
            if size.as_number().is_some_and(|count| count <= 0) {
                return None;
            }
            Amount::Fixed(size)
        }
        (Tag::FromTo, &[first, last]) if 0 < first && first < last => Amount::FromTo(first, last),
        (Tag::Share, &[parts, whole]) if 0 < parts && parts < whole => Amount::Share(parts, whole),
        (Tag::Other, _) => Amount::Other,
        (Tag::Itself | Tag::Whole, _) => Amount::Itself,
        (Tag::Square, _) => Amount::Square,
        (Tag::AnyPart, _) => Amount::AnyPart,
        (Tag::ProperPart, _) => Amount::ProperPart,
        (Tag::UpToHalf, _) => Amount::UpToHalf { or_last: operand.has(Tag::OrLast) },
        (Tag::Divisor, _) => {
            Amount::Divisor { above_one: operand.has(Tag::AboveOne), or_whole: operand.has(Tag::OrWhole) }
        }
        _ => return None,
    })
}

impl Change<'_> {
    /// What the pile is divided by, if it is.
    pub fn divisor(&self) -> Option<i64> {
        match self.action {
            Action::Divide(divisor)
            | Action::Add(Amount::Share(_, divisor))
            | Action::Take(Amount::Share(_, divisor)) => Some(divisor),
            _ => None,
        }
    }

    /// The letter that the amount is given by.
    pub fn letter(&self) -> Option<char> {
        match self.action {
            Action::Add(Amount::Fixed(size))
            | Action::Take(Amount::Fixed(size))
            | Action::Multiply(Amount::Fixed(size)) => size.letter(),
            _ => None,
        }
    }
}

/// The two changes, if they may be made one after the other to one pile: «утроить кучу и убрать из неё один камень».
pub fn one_after_other<'a>(changes: &'a [Change<'a>]) -> Option<[&'a Change<'a>; 2]> {
    let [first, second] = changes else { return None };
    let is_one_pile = matches!(first.pile, WhichPile::Unnamed | WhichPile::Chosen)
        && matches!(second.pile, WhichPile::Unnamed | WhichPile::Same);
    is_one_pile.then_some([first, second])
}
