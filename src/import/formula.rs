//! One change of one pile, written in the problem format.

use super::changes::{Action, Amount, Change};
use super::grammar::{Node, Tag};
use super::obstacle::{Obstacle, OrObstacle};
use crate::message::Message;

/// The new size of a pile, as the parts of `result for k in k_range if guard`.
pub struct Formula {
    pub result: String,
    /// The range of the number `k`, such as `1..3`, if the player chooses one.
    pub k_range: Option<String>,
    /// What `k` must satisfy.
    pub guard: Option<String>,
}

/// What a change needs to know of its pile and of the rest of the game.
pub struct ChangeContext<'a> {
    /// The names of the pile, and of the other of two.
    pub pile: &'a str,
    pub other: Option<&'a str>,
    /// The move's guard lets it be made only where its division leaves nothing over.
    pub divides_exactly: bool,
    /// A sentence that says how all the divisions round.
    pub general_rounding: Option<&'a Node>,
    /// The most that one move may add.
    pub most_added: Option<i64>,
}

#[derive(Clone, Copy)]
enum Direction {
    Down,
    Up,
}

impl Direction {
    fn opposite(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Up => Self::Down,
        }
    }
}

impl Formula {
    pub fn of(change: &Change, context: &ChangeContext) -> OrObstacle<Self> {
        // Words about rounding make no sense where nothing is divided.
        if change.rounding.is_some() && change.divisor().is_none() {
            return Err(Obstacle::unclear(change.node));
        }
        let pile = context.pile;
        let formula = match change.action {
            Action::Divide(divisor) => Self::plain(fraction(pile, 1, divisor, rounding(change, context)?)),
            Action::Add(Amount::Share(parts, whole)) => {
                let added = fraction(pile, parts, whole, rounding(change, context)?);
                Self::plain(format!("{pile} + {added}"))
            }
            Action::Take(Amount::Share(parts, whole)) => {
                Self::plain(fraction(pile, whole - parts, whole, rounding(change, context)?))
            }
            Action::Square => Self::plain(format!("{pile} ** 2")),
            Action::Add(Amount::Itself) => Self::plain(format!("{pile} * 2")),
            Action::Take(Amount::Itself) => Self::plain(format!("{pile} - {pile}")),
            Action::MultiplyByAny { most_added } => Self::of_any_factor(most_added, change, context)?,
            Action::Add(amount) => Self::of_operation('+', amount, change, context)?,
            Action::Take(amount) => Self::of_operation('-', amount, change, context)?,
            Action::Multiply(amount) => Self::of_operation('*', amount, change, context)?,
        };
        Ok(formula)
    }

    fn plain(result: String) -> Self {
        Self { result, k_range: None, guard: None }
    }

    /// Multiplying by any number. The range of factors needs an upper end, which comes from a limit on the pile's
    /// gain: the move's own limit, or the one for all moves.
    fn of_any_factor(own_limit: Option<i64>, change: &Change, context: &ChangeContext) -> OrObstacle<Self> {
        let pile = context.pile;
        let Some(most) = own_limit.or(context.most_added) else { return Err(Obstacle::unclear(change.node)) };
        // The limit for all moves has its guard already, from `Restrictions::after_each_move`.
        let guard = own_limit.map(|most| format!("{pile} * k - {pile} <= {most}"));
        // Even a pile of one stone gains `k - 1`, so a larger factor would always exceed the limit.
        let largest_factor = most + 1;
        Ok(Self { result: format!("{pile} * k"), k_range: Some(format!("2..{largest_factor}")), guard })
    }

    /// The formula of the pile, a sign and an amount.
    fn of_operation(sign: char, amount: Amount, change: &Change, context: &ChangeContext) -> OrObstacle<Self> {
        let pile = context.pile;
        let fixed = |operand: &str| Self::plain(format!("{pile} {sign} {operand}"));
        let ranged = |ends: String| Self { k_range: Some(ends), ..fixed("k") };
        let formula = match amount {
            // An amount such as `S + 1` needs brackets.
            Amount::Fixed(size) if size.constant != 0 && size.letter().is_some() => {
                fixed(&format!("({})", size.text('S')))
            }
            Amount::Fixed(size) => fixed(&size.text('S')),
            Amount::Other => fixed(context.other.ok_or_else(|| Obstacle::unclear(change.node))?),
            Amount::Square if sign == '+' => fixed(&format!("{pile} ** 2")),
            Amount::FromTo(first, last) => ranged(format!("{first}..{last}")),
            Amount::AnyPart if sign == '-' => ranged(format!("1..{pile}")),
            Amount::ProperPart if sign == '-' => ranged(format!("1..{pile} - 1")),
            Amount::UpToHalf { or_last: false } if sign != '*' => ranged(format!("1..{pile} // 2")),
            Amount::UpToHalf { or_last: true } if sign == '-' => ranged(format!("1..max(1, {pile} // 2)")),
            Amount::Divisor { above_one, or_whole } if sign != '*' => {
                let first = if above_one { 2 } else { 1 };
                let last = if or_whole { pile.to_owned() } else { format!("{pile} - 1") };
                Self { guard: Some(format!("{pile} % k == 0")), ..ranged(format!("{first}..{last}")) }
            }
            _ => return Err(Obstacle::unclear(change.node)),
        };
        Ok(formula)
    }
}

/// `parts / whole` of the pile, rounded: two thirds of `x`, rounded down, is `x * 2 // 3`.
fn fraction(pile: &str, parts: i64, whole: i64, rounding: Direction) -> String {
    let multiple = if parts == 1 { pile.to_owned() } else { format!("{pile} * {parts}") };
    match rounding {
        Direction::Down => format!("{multiple} // {whole}"),
        Direction::Up => format!("ceil({multiple} / {whole})"),
    }
}

/// Which way the pile's new size is rounded. The words may instead be about the stones that are moved (`OfMoved`).
/// `OfRest` is about those that are left, and `OfHalf` is the same in a wording that fits only a halving.
fn rounding(change: &Change, context: &ChangeContext) -> OrObstacle<Direction> {
    // With nothing left over, either direction gives the same size.
    if context.divides_exactly {
        return Ok(Direction::Down);
    }
    let Some(words) = change.rounding.or(context.general_rounding) else {
        return Err(Obstacle::at(change.node, Message::RoundingUnsaid));
    };
    if words.has(Tag::OfHalf) && change.divisor() != Some(2) {
        return Err(Obstacle::conflict(words));
    }
    let is_of_rest = words.has(Tag::OfRest) || words.has(Tag::OfHalf);
    let is_of_moved = words.has(Tag::OfMoved);
    if is_of_rest && is_of_moved {
        return Err(Obstacle::unclear(words));
    }
    let said = if words.has(Tag::Up) { Direction::Up } else { Direction::Down };
    match change.action {
        Action::Add(_) => Ok(said),
        // If the part that is taken is rounded down, what is left is rounded up.
        _ if is_of_moved => Ok(said.opposite()),
        // «Убрать половину с округлением вниз» doesn't say which half is rounded.
        Action::Take(_) if !is_of_rest => Err(Obstacle::at(words, Message::RoundingUnsaid)),
        _ => Ok(said),
    }
}
