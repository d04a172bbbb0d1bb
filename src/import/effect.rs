//! What a move makes of the whole position, in the problem format.

use super::changes::{Action, Change, WhichPile, one_after_other};
use super::expression::{PILES, PileSizes};
use super::formula::{ChangeContext, Formula};
use super::grammar::Node;
use super::obstacle::{Obstacle, OrObstacle};

/// What every move needs to know of the game.
pub struct MoveContext<'a> {
    pub piles: usize,
    /// A sentence that says how all the divisions round.
    pub general_rounding: Option<&'a Node>,
    /// The most that one move may add.
    pub most_added: Option<i64>,
}

/// The three forms that a move has in the problem format.
enum Results {
    Pass,
    /// The new size of whichever pile the player picks: `x + 1`.
    AnyPile(String),
    /// The new size of each pile: `(a * 2, b)`.
    Whole(Vec<String>),
}

/// One pile that a change is made to.
#[derive(Clone, Copy)]
enum Target {
    /// The player picks the pile, which the problem format calls `x`.
    Picked,
    Nth(usize),
}

impl Target {
    /// The piles that a change is made to. `is_only` says that its move has no other change.
    fn all_of(change: &Change, is_only: bool, piles: usize) -> OrObstacle<Vec<Self>> {
        match change.pile {
            WhichPile::Nth(place) if place < piles && piles > 1 => Ok(vec![Self::Nth(place)]),
            WhichPile::Every if piles > 1 => Ok((0..piles).map(Self::Nth).collect()),
            WhichPile::Unnamed | WhichPile::Chosen | WhichPile::Same if is_only => Ok(vec![Self::Picked]),
            // `guard_by_size` in `moves.rs` adds the guard, such as `x > y`, that leaves only that pile to pick.
            WhichPile::Larger | WhichPile::Smaller if is_only && piles == 2 => Ok(vec![Self::Picked]),
            _ => Err(Obstacle::unclear(change.node)),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Picked => "x",
            Self::Nth(place) => PILES[place],
        }
    }

    /// The name of the other pile, in a game of two.
    fn other_name(self, piles: usize) -> Option<&'static str> {
        match self {
            _ if piles != 2 => None,
            Self::Picked => Some("y"),
            Self::Nth(place) => Some(PILES[1 - place]),
        }
    }
}

/// What one move does. It keeps the sizes on both sides of the move, since a guard may speak of either.
pub struct MoveEffect {
    results: Results,
    /// The range of the number `k`, if the player chooses one: `1..3` in `x + k for k in 1..3`.
    pub k_range: Option<String>,
    /// What `k` must satisfy, such as `x % k == 0`.
    pub guard: Option<String>,
    /// The sizes before the move.
    pub before: PileSizes,
    /// The new size of the one pile that is changed, if only one is.
    moved: Option<String>,
}

impl MoveEffect {
    /// The effect of all the changes of one move.
    /// `divides_exactly` tells whether a change's division leaves nothing over.
    pub fn of(changes: &[Change], game: &MoveContext, divides_exactly: impl Fn(&Change) -> bool) -> OrObstacle<Self> {
        if let Some([first, second]) = one_after_other(changes) {
            return Self::of_two_steps(first, second, game);
        }
        let before = PileSizes::of_position(&PILES[..game.piles]);
        let mut effect = Self { results: Results::Pass, k_range: None, guard: None, before, moved: None };
        for change in changes {
            let targets = Target::all_of(change, changes.len() == 1, game.piles)?;
            let changes_one_pile = changes.len() == 1 && targets.len() == 1;
            for target in targets {
                let context = ChangeContext {
                    pile: target.name(),
                    other: target.other_name(game.piles),
                    divides_exactly: divides_exactly(change),
                    general_rounding: game.general_rounding,
                    most_added: game.most_added,
                };
                let formula = Formula::of(change, &context)?;
                let chooses_for_several_piles = formula.k_range.is_some() && !changes_one_pile;
                let changes_pile_twice = effect.has_changed(target);
                if chooses_for_several_piles || changes_pile_twice {
                    return Err(Obstacle::unclear(change.node));
                }
                if changes_one_pile {
                    effect.before.chosen = Some(context.pile.to_owned());
                    effect.before.other = context.other.map(str::to_owned);
                    effect.moved = Some(formula.result.clone());
                }
                effect.set(target, formula, game.piles);
            }
        }
        Ok(effect)
    }

    /// Whether an earlier change of the same move has given this pile a new size.
    fn has_changed(&self, target: Target) -> bool {
        match (&self.results, target) {
            (Results::Whole(sizes), Target::Nth(place)) => sizes[place] != PILES[place],
            _ => false,
        }
    }

    /// Gives one pile its new size.
    fn set(&mut self, target: Target, formula: Formula, piles: usize) {
        self.k_range = formula.k_range;
        self.guard = formula.guard;
        let Target::Nth(place) = target else {
            self.results = Results::AnyPile(formula.result);
            return;
        };
        let mut sizes = match &self.results {
            Results::Whole(sizes) => sizes.clone(),
            _ => PILES[..piles].iter().map(|name| (*name).to_owned()).collect(),
        };
        sizes[place] = formula.result;
        self.results = Results::Whole(sizes);
    }

    /// The effect of two changes of one pile, the second made to the result of the first.
    fn of_two_steps(first: &Change, second: &Change, game: &MoveContext) -> OrObstacle<Self> {
        let never_exact = |_: &Change| false;
        let mut effect = Self::of(&[*first], game, never_exact)?;
        // One formula for both steps would not show that the first needs enough stones, so such a move is refused.
        let may_run_short = matches!(first.action, Action::Take(_));
        let is_same_pile = game.piles == 1 || second.pile == WhichPile::Same;
        let halfway = format!("({})", effect.text());
        let context = ChangeContext {
            pile: &halfway,
            other: None,
            divides_exactly: false,
            general_rounding: game.general_rounding,
            most_added: None,
        };
        let formula = Formula::of(second, &context)?;
        let chooses_number = effect.k_range.is_some() || formula.k_range.is_some();
        if may_run_short || !is_same_pile || chooses_number {
            return Err(Obstacle::unclear(second.node));
        }
        effect.moved = Some(formula.result.clone());
        effect.results = Results::AnyPile(formula.result);
        Ok(effect)
    }

    /// This effect where the condition holds, and `other` elsewhere. `None` if they can't be one rule.
    pub fn or_else(self, condition: &str, other: Self) -> Option<Self> {
        let either = |then: &String, otherwise: &String| {
            if then == otherwise { then.clone() } else { format!("{then} if {condition} else {otherwise}") }
        };
        if self.k_range.is_some() || other.k_range.is_some() {
            return None;
        }
        let results = match (&self.results, &other.results) {
            (Results::AnyPile(then), Results::AnyPile(otherwise)) => Results::AnyPile(either(then, otherwise)),
            (Results::Whole(then), Results::Whole(otherwise)) => {
                Results::Whole(then.iter().zip(otherwise).map(|(then, otherwise)| either(then, otherwise)).collect())
            }
            _ => return None,
        };
        let moved = if let Results::AnyPile(result) = &results { Some(result.clone()) } else { None };
        Some(Self { results, moved, ..self })
    }

    /// The sizes after the move.
    pub fn after(&self, piles: usize) -> PileSizes {
        let enclosed = |size: &String| if size.contains(" if ") { format!("({size})") } else { size.clone() };
        let moved = self.moved.as_ref().map(enclosed);
        let mut sizes = match &self.results {
            Results::Pass => return self.before.clone(),
            Results::Whole(results) => PileSizes::of_position(&results.iter().map(enclosed).collect::<Vec<_>>()),
            Results::AnyPile(result) if piles == 1 => PileSizes::of_position(&[enclosed(result)]),
            // The piles are the new size of `x`, and the other pile `y`. Either of them may be the first.
            Results::AnyPile(result) if piles == 2 => {
                PileSizes { in_order: None, ..PileSizes::of_position(&[enclosed(result), "y".to_owned()]) }
            }
            // The two piles that aren't picked have no names, so only the sum can be written: the old one, with the
            // new size of `x` in place of its old size.
            Results::AnyPile(result) => PileSizes {
                in_order: None,
                in_any_order: None,
                sum: format!("a + b + c - x + {}", enclosed(result)),
                ..self.before.clone()
            },
        };
        sizes.gain = match (&moved, &self.before.chosen) {
            (Some(after), Some(before)) => Some(format!("{after} - {before}")),
            _ => None,
        };
        sizes.chosen = moved;
        sizes.other.clone_from(&self.before.other);
        sizes
    }

    pub fn text(&self) -> String {
        match &self.results {
            Results::Pass => "pass".to_owned(),
            Results::AnyPile(result) => result.clone(),
            Results::Whole(results) => format!("({})", results.join(", ")),
        }
    }
}
