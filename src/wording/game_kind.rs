//! What decides which phrases a game can have.

use serde::{Deserialize, Serialize};

use crate::cast::Objects;
use crate::question::Problem;

/// What the numbers of a position stand for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Scene {
    #[default]
    Piles,
    Numbers,
    Plane,
}

impl Scene {
    pub fn of(problem: &Problem) -> Self {
        match problem.cast.objects {
            _ if problem.rules.on_plane => Self::Plane,
            Objects::Numbers => Self::Numbers,
            _ => Self::Piles,
        }
    }
}

/// All that the choice of a phrase needs to know of the game as a whole.
#[derive(Debug, Clone, Copy)]
pub struct GameKind {
    pub scene: Scene,
    pub piles: usize,
}
