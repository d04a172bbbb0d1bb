//! `ask`: how the answer is taken from the values that fit.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Found;
use super::fault::Flaw;
use crate::message::Message;

// The answers of `ask: winner`.
pub const DRAW: i64 = 0;
pub const PETYA_WINS: i64 = 1;
pub const VANYA_WINS: i64 = 2;

/// What a question wants to be told: something about the values that fit, or about the game from one start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    Min,
    Max,
    TwoSmallest,
    TwoLargest,
    MinMax,
    /// `One`, `Two` and `Three` ask for all the values, and say that exactly so many fit.
    One,
    Two,
    Three,
    All,
    Sum,
    Product,
    /// The median of an odd number of values.
    Middle,
    /// The median pair of an even number of values.
    TwoMiddle,
    Count,
    ThreeSmallest,
    /// With `AnyOne`, `AnyTwo` and `AnyThree` the key has all the values, and a pupil names any so many of them.
    AnyOne,
    AnyTwo,
    AnyThree,
    Winner,
    /// How many moves the winner makes.
    Length,
    /// The piles after the one winning first move.
    WinningMove,
}

/// How the numbers of an answer are written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Order {
    #[default]
    Ascending,
    Descending,
}

impl Order {
    pub fn arrange(self, mut ascending: Vec<i64>) -> Vec<i64> {
        if self == Self::Descending {
            ascending.reverse();
        }
        ascending
    }
}

impl Ask {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the answer lists values that fit, and is not computed from them.
    pub fn names_values(self) -> bool {
        !matches!(self, Self::Sum | Self::Product | Self::Count) && !self.is_about_one_start()
    }

    /// Whether the question is about a start with no unknown, and so has no `when`.
    pub fn is_about_one_start(self) -> bool {
        matches!(self, Self::Winner | Self::Length | Self::WinningMove)
    }

    /// Whether a pupil may name any of the values that fit.
    pub fn is_choice(self) -> bool {
        matches!(self, Self::AnyOne | Self::AnyTwo | Self::AnyThree)
    }

    /// Whether the answer lists all the values that fit, however many they are.
    pub fn lists_all(self) -> bool {
        self == Self::All || self.is_choice()
    }

    /// The fewest values that make an answer.
    pub fn fewest(self) -> usize {
        match self {
            Self::Count => 0,
            Self::TwoSmallest | Self::TwoLargest | Self::MinMax | Self::Two | Self::TwoMiddle | Self::AnyTwo => 2,
            Self::Three | Self::ThreeSmallest | Self::AnyThree => 3,
            _ => 1,
        }
    }

    /// How many numbers a pupil writes. `None` if the question doesn't say how many, or if the answer is a name.
    pub fn numbers(self, piles: usize) -> Option<usize> {
        match self {
            Self::All | Self::Winner => None,
            Self::WinningMove => Some(piles),
            _ => Some(self.fewest().max(1)),
        }
    }

    /// Whether the question says how many values fit, so that one more makes it faulty.
    fn is_exact(self) -> bool {
        matches!(self, Self::One | Self::Two | Self::Three)
    }

    /// How many of the smallest values a scan must find before it may stop. `None` if it needs them all. A question
    /// that says how many values fit needs one more, which would show it to be faulty.
    pub fn enough_values(self) -> Option<usize> {
        match self {
            Self::Min | Self::TwoSmallest | Self::ThreeSmallest => Some(self.fewest()),
            _ => self.is_exact().then_some(self.fewest() + 1),
        }
    }

    /// The answer that these values give, in ascending order.
    pub(super) fn select(self, mut found: Found) -> Result<Vec<i64>, Flaw> {
        let values = &found.values[..];
        let count = values.len();
        let has_enough = self.enough_values().is_some_and(|enough| count >= enough);
        if !found.complete && !has_enough {
            return Err(Flaw::Unbounded { searched_to: found.searched_to });
        }
        if count < self.fewest() {
            return Err(Flaw::TooFew { found: count, needed: self.fewest() });
        }
        if self.is_exact() && count > self.fewest() {
            return Err(Flaw::TooMany { admitted: self.fewest() });
        }
        let too_large = || Flaw::Undecided(Message::AnswerTooLarge { ask: self.name().to_owned() }.into());
        Ok(match self {
            Self::Count => vec![found.count() as i64],
            Self::Min | Self::TwoSmallest | Self::ThreeSmallest => {
                found.values.truncate(self.fewest());
                found.values
            }
            Self::Max | Self::TwoLargest => values[count - self.fewest()..].to_vec(),
            Self::MinMax => vec![values[0], values[count - 1]],
            Self::One | Self::Two | Self::Three | Self::All | Self::AnyOne | Self::AnyTwo | Self::AnyThree => {
                found.values
            }
            Self::Winner | Self::Length | Self::WinningMove => unreachable!("one start is not scanned"),
            Self::Sum => vec![values.iter().copied().try_fold(0, i64::checked_add).ok_or_else(too_large)?],
            Self::Product => vec![values.iter().copied().try_fold(1, i64::checked_mul).ok_or_else(too_large)?],
            Self::Middle if count.is_multiple_of(2) => return Err(Flaw::NoMiddle { found: count }),
            Self::TwoMiddle if !count.is_multiple_of(2) => return Err(Flaw::NoMiddle { found: count }),
            Self::Middle | Self::TwoMiddle => values[(count - 1) / 2..=count / 2].to_vec(),
        })
    }
}
