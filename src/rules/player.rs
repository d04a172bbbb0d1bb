//! The two players.

use strum::{Display, EnumString, VariantNames};

/// Petya moves first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Player {
    #[default]
    Petya,
    Vanya,
}

impl Player {
    pub const BOTH: [Player; 2] = [Player::Petya, Player::Vanya];

    pub fn other(self) -> Player {
        if self == Player::Petya { Player::Vanya } else { Player::Petya }
    }
}
