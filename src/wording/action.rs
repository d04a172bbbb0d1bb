//! What a move does to each pile, recognised by meaning as one of the actions that have a phrase.

use serde::Serialize;

use super::check::{Check, Relation, Subject};
use crate::rules::{Effect, Expr, Linear, Move, Op, Var};

/// One phrase of a move: a pile, and what is done to it.
#[derive(Debug, Serialize)]
pub struct Change {
    pub place: Subject,
    #[serde(flatten)]
    pub action: Action,
}

/// Something done to a pile that the templates have a phrase for.
/// A "share" is one `n`th of the pile, the "unknown" is S, and the "other" is the size of the other of two piles.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Action {
    Add { n: i64 },
    Take { n: i64 },
    Multiply { n: i64 },
    Divide { n: i64, rounding: Rounding },
    AddShare { n: i64, rounding: Rounding },
    TakeShare { n: i64, rounding: Rounding },
    AddUnknown,
    TakeUnknown,
    AddOther,
    TakeOther,
    MultiplyByOther,
    Square,
    AddSquare,
    TakeAll,
    AddRange { first: i64, last: i64 },
    TakeRange { first: i64, last: i64 },
    MultiplyRange { first: i64, last: i64 },
    TakeAny,
    // With `or_last`, a lone stone may be taken too.
    TakeUpToHalf { or_last: bool },
    TakeAllButOne,
    AddDivisor(Divisors),
    TakeDivisor(Divisors),
}

impl Action {
    /// Whether the action can be said of a number as well as of a pile.
    pub fn is_arithmetic(self) -> bool {
        !matches!(
            self,
            Self::AddShare { .. }
                | Self::TakeShare { .. }
                | Self::TakeAny
                | Self::TakeUpToHalf { .. }
                | Self::TakeAllButOne
                | Self::AddDivisor(_)
                | Self::TakeDivisor(_)
        )
    }

    /// Whether a label of the action, such as `+4`, means the same in every position.
    pub fn has_steady_label(self) -> bool {
        matches!(
            self,
            Self::Add { .. }
                | Self::Take { .. }
                | Self::Multiply { .. }
                | Self::Divide { .. }
                | Self::AddRange { .. }
                | Self::TakeRange { .. }
                | Self::MultiplyRange { .. }
        )
    }

    fn uses_other_pile(self) -> bool {
        matches!(self, Self::AddOther | Self::TakeOther | Self::MultiplyByOther)
    }
}

/// Which divisors of the pile a move may use.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Divisors {
    /// The divisor may be 1.
    with_one: bool,
    /// The divisor may be the whole pile.
    with_all: bool,
}

/// What a division does with a remainder.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Rounding {
    Down,
    Up,
    /// The guard allows the move only where nothing is left over.
    Exact,
}

/// What to call the pile of a move that may be made in any one.
fn chosen_pile(piles: usize) -> Subject {
    if piles == 1 { Subject::Only } else { Subject::Chosen }
}

/// A move by a divisor of the pile, or one that takes any number of stones, however it is spelt.
pub fn choice_of_number(entry: &Move, piles: usize) -> Option<Change> {
    let Effect::AnyPile(result) = &entry.effect else { return None };
    let [first, last] = entry.each.as_ref()?;
    let choice = NumberChoice { piles, result, first: first.as_int()?, last };
    let action = match &entry.guard {
        None => choice.any_number()?,
        Some(guard) => choice.by_divisor(guard)?,
    };
    Some(Change { place: chosen_pile(piles), action })
}

const PILE: Expr = Expr::Var(Var::X);
const EACH: Expr = Expr::Var(Var::Each);

/// A move that turns any one pile into `result`, for a `k` of the player's choosing from `first` to `last`.
struct NumberChoice<'a> {
    piles: usize,
    result: &'a Expr,
    first: i64,
    last: &'a Expr,
}

impl NumberChoice<'_> {
    /// Whether `expr` is `shape`, whichever pile is chosen.
    fn is(&self, expr: &Expr, shape: Expr) -> bool {
        (0..self.piles).all(|chosen| expr.on_pile(chosen).same_as(&shape.on_pile(chosen)))
    }

    /// Whether `expr` is the chosen pile combined by `op` with `operand`.
    fn is_pile_with(&self, expr: &Expr, op: Op, operand: Expr) -> bool {
        self.is(expr, Expr::binary(op, PILE, operand))
    }

    /// Whether `k` ends one below the size of the pile.
    fn stops_short(&self) -> bool {
        self.is_pile_with(self.last, Op::Sub, Expr::Int(1))
    }

    /// Recognises `k for k in 0..x-1`, which may take every stone, and `x - k for k in 1..x-1`, which leaves one.
    fn any_number(&self) -> Option<Action> {
        if !self.stops_short() {
            return None;
        }
        let leaves_k = self.is(self.result, EACH);
        match self.first {
            0 if leaves_k => Some(Action::TakeAny),
            1 if leaves_k || self.is_pile_with(self.result, Op::Sub, EACH) => Some(Action::TakeAllButOne),
            _ => None,
        }
    }

    /// Recognises a move that adds or takes `k` under the guard `x % k == 0`.
    fn by_divisor(&self, guard: &Expr) -> Option<Action> {
        let Expr::Binary(Op::Eq, sides) = guard else { return None };
        let k_divides_pile = sides[1] == Expr::Int(0) && self.is_pile_with(&sides[0], Op::Mod, EACH);
        // The phrases tell of all the divisors, or of all but 1.
        let starts_at_one_or_two = matches!(self.first, 1 | 2);
        if !k_divides_pile || !starts_at_one_or_two {
            return None;
        }
        let with_all = self.is(self.last, PILE);
        let reaches_every_proper_divisor =
            with_all || self.stops_short() || self.is_pile_with(self.last, Op::DivDown, Expr::Int(2));
        if !reaches_every_proper_divisor {
            return None;
        }
        let divisors = Divisors { with_one: self.first == 1, with_all };
        if self.is_pile_with(self.result, Op::Add, EACH) {
            Some(Action::AddDivisor(divisors))
        } else if self.is_pile_with(self.result, Op::Sub, EACH) {
            Some(Action::TakeDivisor(divisors))
        } else {
            None
        }
    }
}

/// What the move does to each pile, if phrases can say it. The `implied` checks hold wherever the move is made.
pub fn changes(entry: &Move, piles: usize, implied: &[Check]) -> Option<Vec<Change>> {
    if let Effect::AnyPile(result) = &entry.effect {
        let place = chosen_pile(piles);
        let action_on = |index| Pile { index, piles, place, implied }.action(entry, index, result);
        let action = action_on(0)?;
        let is_alike = (1..piles).all(|index| action_on(index) == Some(action));
        return is_alike.then(|| vec![Change { place, action }]);
    }
    let mut changes = Vec::new();
    // A move on the whole position has no `x`, so it makes no difference which pile is chosen.
    let chosen = 0;
    for (index, result) in entry.results(chosen) {
        let pile = Pile { index, piles, place: Subject::BY_ORDER[index], implied };
        if !result.same_as(&pile.size()) {
            changes.push(Change { place: pile.place, action: pile.action(entry, chosen, result)? });
        }
    }
    // A move on several piles gets no phrases if it has a `k` or uses the other pile: a pupil would read one `k`
    // as two free choices, and "the other pile" as its size after the change.
    let are_independent = entry.each.is_none() && !changes.iter().any(|change| change.action.uses_other_pile());
    (changes.len() == 1 || are_independent).then_some(changes)
}

/// One pile of a position, whose new size is matched against each [`Action`].
struct Pile<'a> {
    index: usize,
    piles: usize,
    place: Subject,
    implied: &'a [Check],
}

impl Pile<'_> {
    fn size(&self) -> Expr {
        Expr::Var(Var::PILES[self.index])
    }

    /// Whether `result` is the pile combined by `op` with `operand`.
    fn is(&self, result: &Expr, op: Op, operand: Expr) -> bool {
        result.same_as(&Expr::binary(op, self.size(), operand))
    }

    /// The action that turns the pile into `result`, when `x` in the `entry` is pile `chosen`.
    fn action(&self, entry: &Move, chosen: usize, result: &Expr) -> Option<Action> {
        let result = result.on_pile(chosen);
        match &entry.each {
            Some([first, last]) => self.ranged(&result, &first.on_pile(chosen), &last.on_pile(chosen)),
            None => self.linear(&result).or_else(|| self.with_variable(&result)).or_else(|| self.divided(&result)),
        }
    }

    fn linear(&self, result: &Expr) -> Option<Action> {
        let form = Linear::over(result, &[Var::PILES[self.index]])?;
        let factor = form.terms[0];
        match (factor, form.constant) {
            (1, n @ 1..) => Some(Action::Add { n }),
            (1, n @ ..=-1) => Some(Action::Take { n: n.checked_neg()? }),
            (n @ 2.., 0) => Some(Action::Multiply { n }),
            (0, 0) => Some(Action::TakeAll),
            _ => None,
        }
    }

    /// An action whose operand is a pile or S.
    fn with_variable(&self, result: &Expr) -> Option<Action> {
        let square = Expr::binary(Op::Mul, self.size(), self.size());
        let mut shapes = vec![
            (Op::Mul, self.size(), Action::Square),
            (Op::Add, square, Action::AddSquare),
            (Op::Add, Expr::Var(Var::S), Action::AddUnknown),
            (Op::Sub, Expr::Var(Var::S), Action::TakeUnknown),
        ];
        if self.piles == 2 {
            let other = || Expr::Var(Var::PILES[1 - self.index]);
            shapes.push((Op::Add, other(), Action::AddOther));
            shapes.push((Op::Sub, other(), Action::TakeOther));
            shapes.push((Op::Mul, other(), Action::MultiplyByOther));
        }
        shapes.into_iter().find_map(|(op, operand, action)| self.is(result, op, operand).then_some(action))
    }

    /// Whether the guard lets the move be made only where `n` divides the pile.
    fn is_multiple_of(&self, n: i64) -> bool {
        let relation = match n {
            2 => Relation::Even { negated: false },
            _ => Relation::Remainder { n, rest: 0, negated: false },
        };
        self.implied.contains(&Check { subject: self.place, after: false, relation })
    }

    /// An action that divides the pile, or adds or takes a share of it.
    fn divided(&self, result: &Expr) -> Option<Action> {
        let n = divisor(result).filter(|n| *n > 1)?;
        for (op, rounding) in [(Op::DivDown, Rounding::Down), (Op::DivUp, Rounding::Up)] {
            let rounding = if self.is_multiple_of(n) { Rounding::Exact } else { rounding };
            let share = Expr::binary(op, self.size(), Expr::Int(n));
            if result.same_as(&share) {
                return Some(Action::Divide { n, rounding });
            }
            if self.is(result, Op::Add, share.clone()) {
                return Some(Action::AddShare { n, rounding });
            }
            if self.is(result, Op::Sub, share) {
                return Some(Action::TakeShare { n, rounding });
            }
        }
        None
    }

    /// An action whose operand is any `k` from `first` to `last`.
    fn ranged(&self, result: &Expr, first: &Expr, last: &Expr) -> Option<Action> {
        let op = [Op::Add, Op::Sub, Op::Mul].into_iter().find(|op| self.is(result, *op, EACH))?;
        let half = || Expr::binary(Op::DivDown, self.size(), Expr::Int(2));
        match (op, first.as_int()?, last.as_int()) {
            (_, first, Some(last)) if first >= last => None,
            (Op::Add, first @ 1.., Some(last)) => Some(Action::AddRange { first, last }),
            (Op::Sub, first @ 1.., Some(last)) => Some(Action::TakeRange { first, last }),
            (Op::Mul, first @ 2.., Some(last)) => Some(Action::MultiplyRange { first, last }),
            (Op::Sub, 1, None) if last.same_as(&self.size()) => Some(Action::TakeAny),
            (Op::Sub, 1, None) if last.same_as(&half()) => Some(Action::TakeUpToHalf { or_last: false }),
            (Op::Sub, 1, None) if last.same_as(&Expr::binary(Op::Max, Expr::Int(1), half())) => {
                Some(Action::TakeUpToHalf { or_last: true })
            }
            _ => None,
        }
    }
}

/// The first number that the expression divides by.
fn divisor(expr: &Expr) -> Option<i64> {
    match expr {
        Expr::Binary(Op::DivDown | Op::DivUp, sides) => sides[1].as_int(),
        Expr::Binary(_, sides) => sides.iter().find_map(divisor),
        _ => None,
    }
}
