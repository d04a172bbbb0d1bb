//! How each entry of `moves` is told: in phrases, as a choice between two moves, or as a formula.

use serde::Serialize;

use super::action::{Change, changes, choice_of_number};
use super::check::{Check, Relation, Subject};
use super::clause::Clause;
use super::game_kind::{GameKind, Scene};
use crate::rules::{Dialect, Effect, Expr, Move, Op, Piles, Player, Var};

/// One entry of `moves` as the statement tells it: what the move does, and when and by whom it may be made.
#[derive(Debug, Serialize)]
pub struct MoveWords {
    #[serde(flatten)]
    form: Form,
    guard: Option<Clause>,
    /// For a move on the larger or the smaller pile: whether it is allowed when they are equal.
    on_ties: Option<bool>,
    once: bool,
    by: Option<Player>,
}

/// The way in which a move's effect is told.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Form {
    /// The teacher's own words, which cover the guard too.
    Text {
        text: String,
    },
    Pass,
    Changes {
        changes: Vec<Change>,
    },
    /// The first of the `moves` where its `condition` holds, and the second elsewhere.
    Either {
        condition: Clause,
        moves: Vec<MoveWords>,
    },
    /// `before` is the position, such as `(a, b)`, if the formula gives all the piles. `each` has the ends of `k`.
    Formula {
        formula: String,
        before: Option<String>,
        each: Option<[String; 2]>,
    },
}

impl MoveWords {
    pub fn of(entry: &Move, game: GameKind) -> Self {
        let unguarded = |form| Self { form, guard: None, on_ties: None, once: entry.once, by: entry.by };
        if let Some(text) = &entry.text {
            return unguarded(Form::Text { text: text.clone() });
        }
        // The phrase for a move by a divisor says all that its guard does.
        if game.scene == Scene::Piles
            && let Some(change) = choice_of_number(entry, game.piles)
        {
            return unguarded(Form::Changes { changes: vec![change] });
        }
        if let Some(either) = either(entry, game) {
            return unguarded(either);
        }
        let guard = Clause::of_guard(entry, game);
        let form = phrase(entry, guard.as_ref(), game).unwrap_or_else(|| formula(entry, game));
        let mut words = Self { guard, ..unguarded(form) };
        words.name_pile_by_size();
        words
    }

    /// A guard such as `x < y` leaves no choice of pile, so it is said as "the smaller pile".
    fn name_pile_by_size(&mut self) {
        if let Form::Changes { changes } = &mut self.form
            && let [Change { place: place @ Subject::Chosen, .. }] = &mut changes[..]
            && let Some(Clause::Checks { checks, .. }) = &self.guard
            && let [Check { subject: Subject::Chosen, relation: Relation::Versus { sign }, .. }] = checks[..]
            && matches!(sign, Op::Lt | Op::Le | Op::Gt | Op::Ge)
        {
            *place = if matches!(sign, Op::Gt | Op::Ge) { Subject::Larger } else { Subject::Smaller };
            self.guard = None;
            self.on_ties = Some(matches!(sign, Op::Le | Op::Ge));
        }
    }

    pub fn formulas(&self) -> Vec<&str> {
        let mut formulas = Vec::new();
        if let Some(formula) = self.guard.as_ref().and_then(Clause::formula) {
            formulas.push(formula);
        }
        if let Form::Either { condition, moves } = &self.form {
            if let Some(formula) = condition.formula() {
                formulas.push(formula);
            }
            formulas.extend(moves.iter().flat_map(Self::formulas));
        }
        if let Form::Formula { formula, before, each } = &self.form {
            // With no `before`, the formula gives the new size of the pile `x`, so `x` is always among the names.
            formulas.extend([formula.as_str(), before.as_deref().unwrap_or("x")]);
            if let Some([first, last]) = each {
                formulas.extend([first.as_str(), last.as_str()]);
            }
        }
        formulas
    }

    /// Whether the move is told by a formula or in the teacher's words.
    pub fn is_free_form(&self) -> bool {
        match &self.form {
            Form::Either { moves, .. } => moves.iter().any(Self::is_free_form),
            form => matches!(form, Form::Text { .. } | Form::Formula { .. }),
        }
    }

    /// Whether the move's label, such as `+24`, may be true of one position only.
    pub fn has_varying_label(&self) -> bool {
        match &self.form {
            Form::Pass => false,
            Form::Changes { changes } => !changes.iter().all(|change| change.action.has_steady_label()),
            Form::Text { .. } | Form::Either { .. } | Form::Formula { .. } => true,
        }
    }

    /// Whether the move is one phrase with no condition, which can share a sentence with others.
    pub fn is_brief(&self) -> bool {
        self.guard.is_none()
            && self.on_ties.is_none()
            && matches!(&self.form, Form::Changes { changes } if changes.len() == 1)
    }

    /// Whether the move may be limited by the stones that there are to add: its guard has an upper bound on the piles
    /// after the move, as `x * 2 if x * 2 <= 50` does.
    pub fn is_capped(&self) -> bool {
        let caps = |check: &Check| {
            check.after && check.subject != Subject::Gain && matches!(check.relation, Relation::AtMost { .. })
        };
        self.guard.iter().flat_map(Clause::implied).any(caps)
    }
}

/// The move in ready phrases, if there are any that say exactly what it does.
fn phrase(entry: &Move, guard: Option<&Clause>, game: GameKind) -> Option<Form> {
    if entry.is_pass() && entry.each.is_none() {
        return Some(Form::Pass);
    }
    // A phrase has no `k`, so a guard that must be printed with one needs the formula too.
    let is_guard_a_formula = guard.and_then(Clause::formula).is_some();
    if is_guard_a_formula && entry.guard.as_ref().is_some_and(|guard| guard.mentions(Var::Each)) {
        return None;
    }
    let implied = guard.map(Clause::implied).unwrap_or_default();
    let changes = changes(entry, game.piles, implied)?;
    let suits_the_scene = match game.scene {
        Scene::Piles => true,
        // A token's move reads best as the point that it goes to.
        Scene::Plane if matches!(entry.effect, Effect::Whole(_)) => false,
        _ => changes.iter().all(|change| change.action.is_arithmetic()),
    };
    (suits_the_scene && !changes.is_empty()).then_some(Form::Changes { changes })
}

/// The move as «если …, то …, иначе …», if it has two plain branches.
/// `None` with a guard or a third branch, which would leave it unclear what «иначе» refers to.
fn either(entry: &Move, game: GameKind) -> Option<Form> {
    if entry.guard.is_some() {
        return None;
    }
    let [then, otherwise] = entry.branches()?;
    let condition = Clause::of_guard(&then, game).filter(Clause::is_before_the_move)?;
    let mut first = MoveWords::of(&Move { guard: None, ..then.clone() }, game);
    // The condition may show that a division is exact: in `x // 2 if x % 2 == 0 else x - 1`, no rounding is told.
    if matches!(first.form, Form::Changes { .. })
        && let Some(changes) = changes(&then, game.piles, condition.implied())
    {
        first.form = Form::Changes { changes };
    }
    let moves = vec![first, MoveWords::of(&otherwise, game)];
    if moves.iter().any(|words| matches!(words.form, Form::Either { .. })) {
        return None;
    }
    Some(Form::Either { condition, moves })
}

fn formula(entry: &Move, game: GameKind) -> Form {
    let text = |expr: &Expr| expr.text(Dialect::Math);
    let unchanged = Piles(&Var::PILES.map(Var::name)[..game.piles]).to_string();
    let (formula, before) = match &entry.effect {
        Effect::AnyPile(result) => (text(result), None),
        Effect::Whole(results) => {
            let results: Vec<String> = results.iter().map(text).collect();
            (Piles(&results).to_string(), Some(unchanged))
        }
        Effect::Pass => (unchanged.clone(), Some(unchanged)),
    };
    Form::Formula { formula, before, each: entry.each.as_ref().map(|ends| ends.each_ref().map(text)) }
}
