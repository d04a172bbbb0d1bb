//! What decides which phrases a game can have.

use serde::{Deserialize, Serialize};

use crate::cast::Objects;
use crate::question::Problem;
use crate::rules::{Dialect, Expr};

/// What the templates in use have words for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Vocabulary {
    /// Formulas are in Python, and stand for the rules that later got phrases.
    OfFirstRelease,
    Whole,
}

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

#[derive(Debug, Clone, Copy)]
pub struct Idiom {
    pub vocabulary: Vocabulary,
    pub scene: Scene,
    pub piles: usize,
}

impl Idiom {
    pub fn is_whole(self) -> bool {
        self.vocabulary == Vocabulary::Whole
    }

    pub fn formula(self, expr: &Expr) -> String {
        expr.text(if self.is_whole() { Dialect::Math } else { Dialect::Python })
    }
}
