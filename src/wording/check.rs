//! One plain condition on the piles, such as "the sum is at least 100".

use serde::Serialize;

use super::game_kind::Scene;
use super::symbols::in_symbols;
use crate::rules::{Expr, Linear, Op, Var};

/// A condition that one phrase can say: some measure of the piles stands in some relation.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Check {
    pub subject: Subject,
    /// The check is about the position after the move.
    pub after: bool,
    #[serde(flatten)]
    pub relation: Relation,
}

/// What a phrase is about: a pile, or a measure of several.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// The one pile of a one-pile game.
    Only,
    /// The pile that the move is made in, `x`.
    Chosen,
    /// The other of two piles, `y`.
    Other,
    /// This and the next are never checked. They name the pile of a move whose guard is such as `x > y`.
    Larger,
    Smaller,
    First,
    Second,
    Third,
    Sum,
    Product,
    /// How many more stones the larger of two piles has.
    Distance,
    /// The sum of the squares of the piles.
    Squares,
    /// How far a token is from the origin.
    Radius,
    /// At least one of the piles.
    Some,
    Every,
    /// The stones that the move adds.
    Gain,
}

impl Subject {
    pub const BY_ORDER: [Subject; 3] = [Subject::First, Subject::Second, Subject::Third];
}

/// What a check says of its subject.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "relation", rename_all = "snake_case")]
pub enum Relation {
    AtLeast {
        n: i64,
    },
    AtMost {
        n: i64,
    },
    Equal {
        n: i64,
        negated: bool,
    },
    Even {
        negated: bool,
    },
    Remainder {
        n: i64,
        rest: i64,
        negated: bool,
    },
    Prime {
        negated: bool,
    },
    /// A comparison that keeps its own sign: with a value that has S in it, or of a radius with a number.
    /// A radius needn't be whole, so its "more than n" is not "at least n + 1".
    Compared {
        #[serde(serialize_with = "symbol")]
        comparison: Op,
        /// The bound's one variable is S.
        #[serde(serialize_with = "bound_in_symbols")]
        bound: Linear,
    },
    /// Against the other of two piles.
    Versus {
        #[serde(serialize_with = "symbol")]
        sign: Op,
    },
}

fn symbol<S: serde::Serializer>(op: &Op, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(op.symbol())
}

fn bound_in_symbols<S: serde::Serializer>(bound: &Linear, out: S) -> Result<S::Ok, S::Error> {
    let multiple = Expr::binary(Op::Mul, Expr::Int(bound.terms[0]), Expr::Var(Var::S));
    in_symbols(&Expr::binary(Op::Add, multiple, Expr::Int(bound.constant))).serialize(out)
}

/// How a check is joined to the one before it in a sentence: what it must spell out, and what it may leave unsaid.
#[derive(Debug, Serialize)]
pub struct Link {
    /// In a guard: the check must say whether it is made before the move or after it.
    says_when: bool,
    says_subject: bool,
    /// The check before ends in a comparison of two piles, so a comma must follow it.
    follows_comparison: bool,
}

impl Link {
    pub fn between(earlier: Option<&Check>, check: &Check) -> Self {
        let same_time = earlier.filter(|earlier| earlier.after == check.after);
        let keeps_subject = same_time.is_some_and(|earlier| earlier.subject == check.subject);
        // After «кратно 5», a bare «или равно 3» could be read as being about the 5, so the subject is said again.
        let follows_remainder = same_time.is_some_and(|earlier| matches!(earlier.relation, Relation::Remainder { .. }));
        // "Some pile" said once for two checks would mean that one and the same pile passes both.
        let is_some_or_every = matches!(check.subject, Subject::Some | Subject::Every);
        // A gain is told with no «перед ходом» or «после хода», so the check that follows one must say its own.
        let is_time_said = same_time.is_some_and(|earlier| earlier.subject != Subject::Gain);
        Self {
            says_when: check.subject != Subject::Gain && !is_time_said,
            says_subject: !keeps_subject || follows_remainder || is_some_or_every,
            follows_comparison: earlier.is_some_and(|earlier| matches!(earlier.relation, Relation::Versus { .. })),
        }
    }
}

/// How an ending is said once more, of the player who brings it about, as in «то есть забравший последний камень».
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Restatement {
    LastStone,
    PileBound,
    PileExact,
    SumBound,
    /// In the words of the ending itself.
    Repeated,
    /// The ending is too long to repeat.
    Referred,
}

impl Restatement {
    pub fn of(checks: &[Check], scene: Scene) -> Self {
        use Relation::{AtLeast, AtMost, Equal};
        let [check] = checks else { return Self::Referred };
        match (check.subject, check.relation) {
            _ if scene != Scene::Piles => Self::Repeated,
            (Subject::Only | Subject::Sum, AtMost { n: 0 } | Equal { n: 0, negated: false }) => Self::LastStone,
            (Subject::Only, AtLeast { .. } | AtMost { .. }) => Self::PileBound,
            (Subject::Only, Equal { negated: false, .. }) => Self::PileExact,
            (Subject::Sum, AtLeast { .. } | AtMost { .. }) => Self::SumBound,
            _ => Self::Repeated,
        }
    }
}
