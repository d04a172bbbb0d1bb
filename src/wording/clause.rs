//! Conditions on the piles: endings, and the guards of moves.

use serde::Serialize;

use super::check::{Check, Link, Relation, Restatement, Subject};
use super::game_kind::{GameKind, Scene};
use crate::play::never_takes;
use crate::rules::{Dialect, Effect, Expr, Linear, Move, Op, Test, Unary, Var};

/// The position that a check is about: the one before the move, or the one after it.
const BEFORE_MOVE: bool = false;
const AFTER_MOVE: bool = true;

/// A condition as the statement tells it: in phrases where they are exact, and else as a formula.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Clause {
    /// The teacher's own words.
    Text {
        text: String,
    },
    /// Checks joined by "and", or with `any` by "or".
    Checks {
        checks: Vec<Check>,
        any: bool,
        /// There is a link for each check.
        links: Vec<Link>,
        restatement: Restatement,
    },
    Formula {
        formula: String,
    },
}

impl Clause {
    pub fn of_test(test: &Test, game: GameKind) -> Self {
        match &test.text {
            Some(text) => Self::Text { text: text.clone() },
            None => Recogniser::new(None, game).clause(&test.when),
        }
    }

    fn of_checks(checks: Vec<Check>, any: bool, scene: Scene) -> Self {
        let mut links = Vec::new();
        let mut earlier = None;
        for check in &checks {
            links.push(Link::between(earlier, check));
            earlier = Some(check);
        }
        Self::Checks { links, restatement: Restatement::of(&checks, scene), checks, any }
    }

    pub(super) fn of_guard(entry: &Move, game: GameKind) -> Option<Self> {
        entry.guard.as_ref().map(|guard| Recogniser::new(Some(entry), game).clause(guard))
    }

    pub(super) fn formula(&self) -> Option<&str> {
        if let Self::Formula { formula } = self { Some(formula) } else { None }
    }

    pub(super) fn is_before_the_move(&self) -> bool {
        !matches!(self, Self::Checks { checks, .. } if checks.iter().any(|check| check.after))
    }

    /// The checks that all hold when the clause does.
    pub(super) fn implied(&self) -> &[Check] {
        match self {
            Self::Checks { checks, any: false, .. } => checks,
            _ => &[],
        }
    }
}

/// Finds the checks that mean the same as a condition, however the condition is spelt.
struct Recogniser<'a> {
    piles: usize,
    /// The move whose guard the condition is. An ending has none.
    entry: Option<&'a Move>,
    game: GameKind,
}

impl<'a> Recogniser<'a> {
    fn new(entry: Option<&'a Move>, game: GameKind) -> Self {
        Self { piles: game.piles, entry, game }
    }

    fn is_on_plane(&self) -> bool {
        self.game.scene == Scene::Plane
    }

    fn clause(&self, condition: &Expr) -> Clause {
        let negated = false;
        for joiner in [Op::And, Op::Or] {
            let mut checks = Vec::new();
            if self.collect(condition, negated, joiner, &mut checks).is_some() {
                let any = joiner == Op::Or;
                return Clause::of_checks(checks, any, self.game.scene);
            }
        }
        Clause::Formula { formula: condition.text(Dialect::Math) }
    }

    /// Adds the checks that `joiner` joins. It fails if `and` and `or` are mixed, which prose can't say without doubt.
    fn collect(&self, condition: &Expr, negated: bool, joiner: Op, checks: &mut Vec<Check>) -> Option<()> {
        let check = match condition {
            Expr::Unary(Unary::Not, inner) => return self.collect(inner, !negated, joiner, checks),
            // The only other unary condition is the test for a prime.
            Expr::Unary(_, operand) => self.check(operand, Relation::Prime { negated })?,
            Expr::Binary(op, sides) => {
                let op = if negated { op.negated() } else { *op };
                if op == joiner {
                    self.collect(&sides[0], negated, joiner, checks)?;
                    return self.collect(&sides[1], negated, joiner, checks);
                }
                if matches!(op, Op::And | Op::Or) {
                    return None;
                }
                self.comparison(op, &sides[0], &sides[1])?
            }
            _ => return None,
        };
        checks.push(check);
        Some(())
    }

    fn comparison(&self, op: Op, left: &Expr, right: &Expr) -> Option<Check> {
        let against_bound = match (left, right) {
            (_, Expr::Int(n)) => self.against_number(op, left, *n),
            (Expr::Int(n), _) => self.against_number(op.mirrored(), right, *n),
            _ => self.against_unknown(op, left, right).or_else(|| self.against_unknown(op.mirrored(), right, left)),
        };
        against_bound.or_else(|| self.versus(op, left, right)).or_else(|| self.rearranged(op, left, right))
    }

    /// A comparison with a value that has S in it, such as `a >= 2 * S + 1`.
    fn against_unknown(&self, comparison: Op, left: &Expr, right: &Expr) -> Option<Check> {
        let bound = Linear::over(right, &[Var::S]).filter(|bound| bound.terms[0] != 0)?;
        self.check(left, Relation::Compared { comparison, bound })
    }

    /// `a² + b² > 400` is a distance of more than 20.
    fn radius(&self, comparison: Op, left: &Expr, n: i64) -> Option<Check> {
        if !self.is_on_plane() {
            return None;
        }
        let radius = n.checked_isqrt().filter(|radius| radius * radius == n)?;
        let check = self.check(left, Relation::Compared { comparison, bound: Linear::number(radius) })?;
        (check.subject == Subject::Squares).then_some(Check { subject: Subject::Radius, ..check })
    }

    fn against_number(&self, op: Op, left: &Expr, n: i64) -> Option<Check> {
        if let Some(radius) = self.radius(op, left, n) {
            return Some(radius);
        }
        let negated = op == Op::Ne;
        if let (Op::Eq | Op::Ne, Expr::Binary(Op::Mod, sides)) = (op, left) {
            let modulus = sides[1].as_int().filter(|modulus| *modulus > 1 && (0..*modulus).contains(&n))?;
            let relation = if modulus == 2 {
                // `% 2 == 1` and `% 2 != 0` both say "not even".
                Relation::Even { negated: negated != (n == 1) }
            } else {
                Relation::Remainder { n: modulus, rest: n, negated }
            };
            return self.check(&sides[0], relation);
        }
        let (relation, bound) = match op {
            Op::Ge | Op::Gt => {
                let least = if op == Op::Gt { n.checked_add(1)? } else { n };
                (Relation::AtLeast { n: least }, least)
            }
            Op::Le | Op::Lt => {
                let most = if op == Op::Lt { n.checked_sub(1)? } else { n };
                (Relation::AtMost { n: most }, most)
            }
            _ => (Relation::Equal { n, negated }, n),
        };
        // No phrase speaks of a negative number of stones.
        if bound < 0 && !self.is_on_plane() {
            return None;
        }
        self.check(left, relation)
    }

    /// A comparison of one of two piles with the other.
    fn versus(&self, op: Op, left: &Expr, right: &Expr) -> Option<Check> {
        if self.piles != 2 {
            return None;
        }
        let difference = Expr::binary(Op::Sub, left.clone(), right.clone());
        let is_difference_of =
            |left, right| self.matches_shape(&difference, |_| Expr::binary(Op::Sub, Expr::Var(left), Expr::Var(right)));
        for (subject, pile, other) in [(Subject::First, Var::A, Var::B), (Subject::Chosen, Var::X, Var::Y)] {
            let sign = if is_difference_of(pile, other) {
                op
            } else if is_difference_of(other, pile) {
                op.mirrored()
            } else {
                continue;
            };
            return Some(Check { subject, after: BEFORE_MOVE, relation: Relation::Versus { sign } });
        }
        None
    }

    /// Recognises `a >= 100 - b` or `2 * a > 41` after bringing the piles to one side.
    fn rearranged(&self, op: Op, left: &Expr, right: &Expr) -> Option<Check> {
        // A form has three terms, so the last `y` only fills a place.
        self.rearranged_over([Var::A, Var::B, Var::C], op, left, right)
            .or_else(|| self.rearranged_over([Var::X, Var::Y, Var::Y], op, left, right))
    }

    fn rearranged_over(&self, vars: [Var; 3], op: Op, left: &Expr, right: &Expr) -> Option<Check> {
        let left = Linear::over(left, &vars)?;
        let right = Linear::over(right, &vars)?;
        // The condition becomes `form op 0`.
        let (mut form, mut op) = match op {
            Op::Eq | Op::Ne => (left.minus(right)?, op),
            _ => (Linear::excess(op, left, right)?, Op::Ge),
        };
        // No subject has a pile with a minus, so `100 - a - b >= 0` is turned into `a + b - 100 <= 0`.
        if form.terms.iter().any(|term| *term < 0) {
            form = form.times(-1)?;
            op = op.mirrored();
        }
        let terms =
            form.terms.iter().zip(vars).map(|(term, var)| Expr::binary(Op::Mul, Expr::Int(*term), Expr::Var(var)));
        let sum = terms.reduce(|sum, term| Expr::binary(Op::Add, sum, term))?;
        self.against_number(op, &sum, form.constant.checked_neg()?)
    }

    /// Whether `expr` is what `shape` gives, whichever pile is chosen.
    fn matches_shape(&self, expr: &Expr, shape: impl Fn(usize) -> Expr) -> bool {
        // An ending has no `x`, so it is enough to try one choice.
        let mut choices = self.entry.map_or(0..1, |entry| entry.choices(self.piles));
        choices.all(|chosen| expr.on_pile(chosen).same_as(&shape(chosen).on_pile(chosen)))
    }

    /// The check that `expr` stands in `relation`, if `expr` is something that a phrase can name.
    fn check(&self, expr: &Expr, relation: Relation) -> Option<Check> {
        let before = self.check_at(expr, relation, BEFORE_MOVE);
        // Only a guard can speak of the position after the move.
        if before.is_some() || self.entry.is_none() {
            return before;
        }
        self.check_at(expr, relation, AFTER_MOVE).or_else(|| self.check_of_gain(expr, relation))
    }

    fn check_at(&self, expr: &Expr, relation: Relation, after: bool) -> Option<Check> {
        let is_measured =
            |subject: &Subject| self.matches_shape(expr, |chosen| self.measure(*subject, relation, chosen, after));
        let subject = self.subjects(relation).into_iter().find(is_measured)?;
        Some(Check { subject, after, relation })
    }

    /// A bound on the stones that the move adds.
    fn check_of_gain(&self, expr: &Expr, relation: Relation) -> Option<Check> {
        let total = |chosen, after| self.measure(Subject::Sum, relation, chosen, after);
        let is_gain = self.game.scene == Scene::Piles
            && self.entry.is_some_and(|entry| never_takes(entry, self.piles))
            && self.matches_shape(expr, |chosen| {
                Expr::binary(Op::Sub, total(chosen, AFTER_MOVE), total(chosen, BEFORE_MOVE))
            });
        let is_bound = matches!(relation, Relation::AtLeast { .. } | Relation::AtMost { .. });
        (is_gain && is_bound).then_some(Check { subject: Subject::Gain, after: AFTER_MOVE, relation })
    }

    /// The subjects that the relation can be said of, in the order in which they are tried.
    fn subjects(&self, relation: Relation) -> Vec<Subject> {
        if self.piles == 1 {
            return vec![Subject::Only];
        }
        let mut subjects = Subject::BY_ORDER[..self.piles].to_vec();
        subjects.extend([Subject::Sum, Subject::Product, Subject::Squares]);
        if self.piles == 2 {
            subjects.push(Subject::Distance);
        }
        if self.entry.is_some_and(|entry| matches!(entry.effect, Effect::AnyPile(_))) {
            subjects.push(Subject::Chosen);
            if self.piles == 2 {
                subjects.push(Subject::Other);
            }
        }
        // "Some pile" and "every pile" are recognised as a `min` or a `max`, which suits only a bound or "is empty".
        let is_empty = relation == Relation::Equal { n: 0, negated: false } && !self.is_on_plane();
        if is_empty || is_lower_bound(relation) || is_upper_bound(relation) {
            subjects.extend([Subject::Some, Subject::Every]);
        }
        subjects
    }

    /// The size of a pile, before or `after` the move on pile `chosen`.
    fn size(&self, pile: usize, chosen: usize, after: bool) -> Expr {
        if after
            && let Some(entry) = self.entry
            && let Some((_, result)) = entry.results(chosen).find(|(changed, _)| *changed == pile)
        {
            return result.clone();
        }
        Expr::Var(Var::PILES[pile])
    }

    /// The expression that a check of this subject and relation tests, such as `max(a, b)` for "some pile is at least".
    fn measure(&self, subject: Subject, relation: Relation, chosen: usize, after: bool) -> Expr {
        let size = |pile| self.size(pile, chosen, after);
        let all = |op| (1..self.piles).fold(size(0), |so_far, pile| Expr::binary(op, so_far, size(pile)));
        // `Larger`, `Smaller`, `Gain` and `Radius` are never passed here, since `subjects` doesn't offer them.
        match subject {
            Subject::Only | Subject::First => size(0),
            Subject::Second => size(1),
            Subject::Third => size(2),
            Subject::Chosen | Subject::Larger | Subject::Smaller => size(chosen),
            Subject::Other => size(1 - chosen),
            Subject::Sum | Subject::Gain => all(Op::Add),
            Subject::Product => all(Op::Mul),
            Subject::Distance => Expr::unary(Unary::Abs, all(Op::Sub)),
            Subject::Squares | Subject::Radius => {
                let square = |pile| Expr::binary(Op::Mul, size(pile), size(pile));
                (1..self.piles).fold(square(0), |sum, pile| Expr::binary(Op::Add, sum, square(pile)))
            }
            // Some pile is at least n if the largest is, and every pile is if the smallest is.
            Subject::Some if is_lower_bound(relation) => all(Op::Max),
            Subject::Every if is_lower_bound(relation) => all(Op::Min),
            Subject::Some => all(Op::Min),
            Subject::Every => all(Op::Max),
        }
    }
}

fn is_lower_bound(relation: Relation) -> bool {
    matches!(relation, Relation::AtLeast { .. } | Relation::Compared { comparison: Op::Ge | Op::Gt, .. })
}

fn is_upper_bound(relation: Relation) -> bool {
    matches!(relation, Relation::AtMost { .. } | Relation::Compared { comparison: Op::Le | Op::Lt, .. })
}
