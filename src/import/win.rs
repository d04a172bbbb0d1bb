//! One clause that says that a player wins, or doesn't, and by which move.

use super::cast::player_of;
use super::grammar::{Node, Tag, all_tagged};
use super::obstacle::{Obstacle, OrObstacle};
use crate::limits;
use crate::rules::Player;

/// Which of a player's own moves a win comes by.
#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    Unsaid,
    /// The first and the last move of «вторым ходом» or «первым или вторым ходом».
    Listed(i64, i64),
    /// «Не позже второго хода».
    Within(i64),
}

/// A `claim` node, with its player and its timing worked out.
pub struct Win<'a> {
    pub player: Player,
    pub timing: Timing,
    pub node: &'a Node,
}

impl<'a> Win<'a> {
    /// The wins among a question's nodes. A claim that names no player is about the player of the claim before.
    pub fn all_in(nodes: &[&'a Node]) -> OrObstacle<Vec<Self>> {
        let mut wins: Vec<Self> = Vec::new();
        for node in all_tagged(nodes, Tag::Claim) {
            let previous = wins.last().map(|last| last.player);
            let Some(player) = player_of(node).or(previous) else { return Err(Obstacle::unclear(node)) };
            // Nobody wins against their own moves, as in «Петя выигрывает при любой игре Пети».
            if let Some(against) = node.children_tagged(Tag::Against).find(|against| player_of(against) == Some(player))
            {
                return Err(Obstacle::conflict(against));
            }
            wins.push(Self { player, timing: Timing::of(node)?, node });
        }
        Ok(wins)
    }

    pub fn says(&self, tag: Tag) -> bool {
        self.node.has(tag)
    }

    /// Whether the win follows one move or mistake of the opponent's, as in «после неудачного хода Пети», and not
    /// every move.
    pub fn is_after_a_move(&self) -> bool {
        self.says(Tag::AfterBlunder) || self.says(Tag::AfterMove) || self.says(Tag::ByError)
    }

    pub fn is_by_first_move_of(&self, player: Player) -> bool {
        self.player == player && self.timing == Timing::Listed(1, 1)
    }
}

impl Timing {
    fn of(claim: &Node) -> OrObstacle<Self> {
        let said: Vec<&Node> = claim
            .children
            .iter()
            .filter(|child| matches!(child.tag, Tag::NthMove | Tag::Within | Tag::Fewer))
            .collect();
        let node = match said[..] {
            [] => return Ok(Self::Unsaid),
            [only] => only,
            _ => return Err(Obstacle::unclear(claim)),
        };
        let numbers = node.numbers();
        let first = numbers[0];
        let last = numbers[numbers.len() - 1];
        let is_consecutive = numbers.windows(2).all(|pair| pair[1] == pair[0] + 1);
        if !is_consecutive || !(0..=limits::QUESTION_DEPTH.into()).contains(&last) {
            return Err(Obstacle::unclear(node));
        }
        match node.tag {
            Tag::Within => Ok(Self::Within(last)),
            Tag::Fewer => Ok(Self::Within(last - 1)),
            Tag::NthMove if first < 1 => Err(Obstacle::unclear(node)),
            _ => Ok(Self::Listed(first, last)),
        }
    }

    /// The moves as the account of a sentence shows them.
    pub fn shown(self) -> String {
        match self {
            Self::Unsaid => "any".to_owned(),
            Self::Within(last) => format!("≤ {last}"),
            Self::Listed(first, last) if first == last => first.to_string(),
            Self::Listed(first, last) => format!("{first}–{last}"),
        }
    }
}
