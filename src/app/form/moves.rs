//! One move of the form.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::choices::{Guard, Operation, Owner, Target};
use super::numbers::{numbers_in, signed, whole};
use crate::message::Message;
use crate::rules::{Move, Player};
use crate::{Error, Result};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FormMove {
    #[cfg_attr(test, ts(type = "string"))]
    action: Operation,
    number: String,
    /// A token's shift along the second axis, or the stones to take where the guard is `Otherwise`.
    second_number: String,
    #[cfg_attr(test, ts(type = "string"))]
    pile: Target,
    #[cfg_attr(test, ts(type = "string"))]
    guard: Guard,
    #[cfg_attr(test, ts(type = "string"))]
    owner: Owner,
}

impl FormMove {
    /// A move whose number is yet to be typed.
    pub fn blank() -> Self {
        Self {
            action: Operation::Add,
            number: String::new(),
            second_number: String::new(),
            pile: Target::Any,
            guard: Guard::Always,
            owner: Owner::Both,
        }
    }

    /// Tries the form's choices until one is written just as the `entry` is. `None` if the form can't say it.
    pub fn of(entry: &Move, piles: &[&str], on_plane: bool) -> Option<Self> {
        let owner = match entry.by {
            None => Owner::Both,
            Some(Player::Petya) => Owner::Petya,
            Some(Player::Vanya) => Owner::Vanya,
        };
        let guards = if entry.once { &[Guard::Once][..] } else { Guard::VARIANTS };
        let wanted = entry.to_string();
        let numbers = numbers_to_try(entry);
        // A token on the plane can only be shifted, and piles can't be.
        let is_offered = |action: &Operation| *action == Operation::Pass || (*action == Operation::Shift) == on_plane;
        for action in Operation::VARIANTS.iter().copied().filter(is_offered) {
            for &pile in Target::VARIANTS {
                for &guard in guards {
                    let shape = Self { action, pile, guard, owner, ..Self::blank() };
                    if let Some(filled) = shape.filled_to_say(&wanted, &numbers, piles) {
                        return Some(filled);
                    }
                }
            }
        }
        None
    }

    /// This move with the first of the `numbers` that make its rule the `wanted` one.
    fn filled_to_say(&self, wanted: &str, numbers: &[String], piles: &[&str]) -> Option<Self> {
        let has_second = self.action == Operation::Shift || self.guard == Guard::Otherwise;
        let only_empty = [String::new()];
        let second_numbers = if has_second { numbers } else { &only_empty[..] };
        for number in numbers {
            for second_number in second_numbers {
                let filled = Self { number: number.clone(), second_number: second_number.clone(), ..*self };
                // The move's place is only for error messages, which are dropped here.
                let any_place = 1;
                if filled.rule(piles, any_place).is_ok_and(|rule| rule == wanted) {
                    return Some(filled);
                }
            }
        }
        None
    }

    /// The move as an entry of `moves`. `place` is its number in the list, for messages.
    pub fn text(&self, piles: &[&str], place: usize) -> Result<String> {
        let rule = self.rule(piles, place)?;
        // A pass that is always allowed would let nobody lose, so a pass is always limited to once.
        let once = if self.guard == Guard::Once || self.action == Operation::Pass { ", once: true" } else { "" };
        let owner = match self.owner {
            Owner::Both => "",
            Owner::Petya => ", by: petya",
            Owner::Vanya => ", by: vanya",
        };
        if once.is_empty() && owner.is_empty() {
            return Ok(rule);
        }
        // Inside `{ }`, YAML would end a bare value at a comma, as in `(a, b + 1)`.
        let rule = if self.action == Operation::Pass { rule } else { format!("\"{rule}\"") };
        Ok(format!("{{ do: {rule}{once}{owner} }}"))
    }

    /// What the move does, with its loop and its guard, such as `x - k for k in 1..3 if x % 2 == 0`.
    fn rule(&self, piles: &[&str], place: usize) -> Result<String> {
        let fixed = self.fixed_pile(piles.len());
        // In the problem format, `x` is whichever pile is chosen, and `y` is the other one.
        let pile = fixed.map_or("x", |index| piles[index]);
        let amount = || self.amount(place);
        let mut for_clause = String::new();
        let mut guards = Vec::new();
        let mut new_size = match self.action {
            Operation::AddOther | Operation::Shift if piles.len() != 2 => {
                return Err(Error::input(Message::NeedsTwoPiles { number: place }));
            }
            Operation::Shift => {
                let a = shifted("a", &self.number, place)?;
                let b = shifted("b", &self.second_number, place)?;
                return Ok(format!("({a}, {b})"));
            }
            Operation::Add => format!("{pile} + {}", amount()?),
            Operation::Take => format!("{pile} - {}", amount()?),
            Operation::Multiply => format!("{pile} * {}", amount()?),
            Operation::Power => format!("{pile} ** {}", amount()?),
            Operation::DivideDown => format!("{pile} // {}", amount()?),
            Operation::DivideUp => format!("ceil({pile} / {})", amount()?),
            Operation::DivideExactly => {
                guards.push(format!("{pile} % {} == 0", amount()?));
                format!("{pile} // {}", amount()?)
            }
            Operation::AddUpTo | Operation::TakeUpTo => {
                for_clause = format!(" for k in 1..{}", amount()?);
                format!("{pile} {} k", if self.action == Operation::AddUpTo { '+' } else { '-' })
            }
            Operation::AddOther => format!("{pile} + {}", fixed.map_or("y", |index| piles[1 - index])),
            Operation::Pass => return Ok("pass".to_owned()),
        };
        match self.guard {
            Guard::Even => guards.push(format!("{pile} % 2 == 0")),
            Guard::Odd => guards.push(format!("{pile} % 2 == 1")),
            // Only an exact division has a guard by now. Where the pile doesn't divide, stones are taken instead.
            Guard::Otherwise if let Some(divides) = guards.pop() => {
                let taken = whole(&self.second_number, Message::FieldMove { number: place })?;
                new_size += &format!(" if {divides} else {pile} - {taken}");
            }
            Guard::Always | Guard::Once | Guard::Otherwise => {}
        }
        let effect = match fixed {
            Some(index) => position_with(piles, index, &new_size),
            None => new_size,
        };
        let guard = if guards.is_empty() { String::new() } else { format!(" if {}", guards.join(" and ")) };
        Ok(effect + &for_clause + &guard)
    }

    /// The index of the one pile that the move is for. `None` means any pile: that is also so if the game has only
    /// one pile, or if the chosen pile has since been removed from the form.
    fn fixed_pile(&self, piles: usize) -> Option<usize> {
        let index = match self.pile {
            Target::Any => return None,
            Target::First => 0,
            Target::Second => 1,
            Target::Third => 2,
        };
        (piles > 1 && index < piles).then_some(index)
    }

    /// The move's number. Fails if the move would mean nothing with it, or change nothing.
    fn amount(&self, place: usize) -> Result<i64> {
        let amount = whole(&self.number, Message::FieldMove { number: place })?;
        let is_additive =
            matches!(self.action, Operation::Add | Operation::Take | Operation::AddUpTo | Operation::TakeUpTo);
        let is_division_or_power = !is_additive && self.action != Operation::Multiply;
        if amount == 0 && is_division_or_power {
            return Err(Error::input(Message::MoveNeedsLargerNumber { number: place }));
        }
        let neutral = if is_additive { 0 } else { 1 };
        if amount == neutral {
            return Err(Error::input(Message::MoveChangesNothing { number: place }));
        }
        Ok(amount)
    }
}

/// What a field of the move may hold: nothing, a number of the move, its negative, or zero.
fn numbers_to_try(entry: &Move) -> Vec<String> {
    let numbers = numbers_in(entry.expressions());
    let mut texts = vec![String::new()];
    texts.extend(numbers.iter().map(i64::to_string));
    texts.extend(numbers.iter().map(|number| (-number).to_string()));
    texts.push("0".to_owned());
    texts
}

/// A coordinate after a shift by the `typed` number, such as `a - 2`.
fn shifted(coordinate: &str, typed: &str, place: usize) -> Result<String> {
    let shift = signed(typed, Message::FieldMove { number: place })?;
    Ok(match shift {
        0 => coordinate.to_owned(),
        1.. => format!("{coordinate} + {shift}"),
        _ => format!("{coordinate} - {}", shift.abs()),
    })
}

/// The whole position with a new size for one pile, such as `(a, b + 1)`.
fn position_with(piles: &[&str], index: usize, new_size: &str) -> String {
    let mut sizes = piles.to_vec();
    sizes[index] = new_size;
    format!("({})", sizes.join(", "))
}
