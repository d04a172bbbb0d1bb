//! "More like this one": a recipe that keeps the shape of one problem, the model, and varies its numbers.
//!
//! A model with the moves `x + 3` and `x * 2` that ends at `a >= 100` gives the moves `x + 1` to `x + 7`, `x * 2` or
//! `x * 3`, and an ending at 70 to 160. Each of these ranges is then stretched if they give too few candidates.

use super::recipe::{Model, Recipe};
use crate::format::{Draft, DraftRange, Param, ParamValues, candidate_count};
use crate::message::Message;
use crate::question::{Ask, Claim, Engine, Interpretation, Judge, Playable, Problem, Range, Starts};
use crate::rules::{Expr, Move, Op, Test, Var};
use crate::{Error, Result};

/// A threshold up to this is part of the game's shape, as in "the last stone", and isn't varied. An end of a range that
/// is this near an end of the playable starts counts as that end.
const SMALL: i64 = 3;
/// An answer that lists all the values that fit may have this many more numbers than the model's longest.
const SPARE_VALUES: usize = 2;
/// If the game has no threshold to scale its range by, the range runs at least this far, since larger moves need a
/// longer range.
const ROOMY_RANGE: i64 = 150;
/// The ranges of the parameters are stretched until they give this many candidates.
const ENOUGH_CANDIDATES: u64 = 1_000;
/// A recipe with a single parameter needs only this many candidates.
const ENOUGH_FOR_PARAM: u64 = 100;

/// Turns a plain problem into a recipe, by putting parameters in the place of its numbers.
pub fn recipe(name: String, mut draft: Draft) -> Result<Recipe> {
    let problem = draft.instantiate(&[])?;
    let engine = Engine::new(&problem.rules);
    let judge = Judge::new(&engine);
    let longest_list = longest_list(&judge, &problem) + SPARE_VALUES;
    let mut model = Model { game: problem.fingerprint(), has_gaps: false, is_endless: false, longest_list };
    let mut numbers = Numbers {
        keeps_single_steps: draft.rules.end.when.uses(Op::Eq),
        on_plane: draft.rules.on_plane,
        ..Numbers::default()
    };

    draft.rules.end = numbers.vary_thresholds(&draft.rules.end);
    draft.rules.win = draft.rules.win.as_ref().map(|win| numbers.vary_thresholds(win));
    let has_remainders =
        draft.rules.moves.iter().any(|entry| entry.conditions().iter().any(|guard| guard.uses(Op::Mod)));
    draft.rules.moves = draft.rules.moves.iter().map(|entry| numbers.vary_move(entry, has_remainders)).collect();

    note_gaps_and_endless_play(&mut model, &judge, problem.starts())?;
    numbers.vary_piles(&mut draft.start);
    draft.range = numbers.range_of(&judge, problem.starts())?;
    for (question, original) in draft.questions.iter_mut().zip(&problem.questions) {
        if question.start.is_some() || question.range.is_some() {
            let starts = problem.starts_of(original);
            note_gaps_and_endless_play(&mut model, &judge, starts)?;
            if let Some(start) = &mut question.start {
                numbers.vary_piles(start);
            }
            question.range = numbers.range_of(&judge, starts)?;
        }
        question.answer = None;
    }
    if numbers.params.is_empty() {
        return Err(Error::unmet(Message::NothingToVary).at(draft.about.origin));
    }
    draft.params = numbers.widened();
    Ok(Recipe { name, is_built_in: false, draft, model: Some(model) })
}

/// The length of the problem's longest answer that lists all the values that fit.
fn longest_list<'a>(judge: &Judge<'a>, problem: &'a Problem) -> usize {
    let mut longest = 0;
    for question in problem.questions.iter().filter(|question| question.ask.lists_all()) {
        let claim = Claim { when: &question.when, interpretation: Interpretation::default() };
        if let Ok(Some(list)) = judge.answer(problem.starts_of(question), claim, Ask::All) {
            longest = longest.max(list.len());
        }
    }
    longest
}

/// Records gaps in the model's range and play that may not end, since its imitations may then have them too.
fn note_gaps_and_endless_play<'a>(model: &mut Model, judge: &Judge<'a>, starts: Starts<'a>) -> Result<()> {
    let scan = judge.scan(starts);
    if let Some(playable) = scan.playable()? {
        model.has_gaps |= playable.gaps;
        model.is_endless = model.is_endless || !scan.always_ends(playable.range)?;
    }
    Ok(())
}

/// A number of the model, and the parameter that has taken its place.
struct Varied {
    value: i64,
    param: Expr,
}

/// The number of an operation in a move, such as the 2 of `x + 2`, that has become a parameter.
struct VariedOperand {
    op: Op,
    number: Varied,
}

/// Makes a parameter for each number that may vary, and remembers those that other numbers must follow.
#[derive(Default)]
struct Numbers {
    params: Vec<Param>,
    /// The ending's first threshold that is over [`SMALL`], once it is found. Other thresholds keep their proportion to
    /// it.
    goal: Option<Varied>,
    /// The sizes of the starting piles, so that equal piles stay equal.
    piles: Vec<Varied>,
    /// Whether moves of one stone stay as they are. A game that ends at an exact number needs them to reach it.
    keeps_single_steps: bool,
    on_plane: bool,
}

impl Numbers {
    /// Adds a parameter that runs over `first..=last`, and gives the expression that stands for it.
    fn new_param(&mut self, first: i64, last: i64) -> Expr {
        self.params.push(Param { name: format!("#{}", self.params.len()), values: ParamValues::Range { first, last } });
        Expr::Param(self.params.len() - 1)
    }

    /// The parameters, of which there must be some, with their ranges stretched if they give too few candidates.
    fn widened(mut self) -> Vec<Param> {
        let enough = if self.params.len() == 1 { ENOUGH_FOR_PARAM } else { ENOUGH_CANDIDATES };
        while candidate_count(&self.params) < enough {
            for param in &mut self.params {
                if let ParamValues::Range { first, last } = &mut param.values {
                    // A range grows upwards by a third, and at least by 1.
                    *last += (*last - *first) / 3 + 1;
                }
            }
        }
        self.params
    }

    /// An expression that is `value` in the model, and grows and shrinks with the goal. With no goal, or for a small
    /// value, it is the value itself.
    fn in_proportion(&self, value: i64) -> Expr {
        match &self.goal {
            Some(goal) if value > SMALL => {
                let scaled = Expr::binary(Op::Mul, goal.param.clone(), Expr::Int(value));
                Expr::binary(Op::DivDown, scaled, Expr::Int(goal.value))
            }
            _ => Expr::Int(value),
        }
    }

    /// Varies the thresholds of `end` or `win`. A rule with the teacher's own text keeps its numbers, or the text would
    /// be false.
    fn vary_thresholds(&mut self, test: &Test) -> Test {
        if test.text.is_some() {
            return test.clone();
        }
        let may_set_goal = true;
        let leave_alone = |_: &Expr| None;
        test.map(|when| self.vary_comparisons(when, may_set_goal, &leave_alone))
    }

    /// Varies the numbers that a condition compares with, unless it compares a remainder. The other side of each
    /// comparison is rewritten by `inside`, which gives `None` for a part that it leaves alone.
    fn vary_comparisons(
        &mut self,
        condition: &Expr,
        may_set_goal: bool,
        inside: &dyn Fn(&Expr) -> Option<Expr>,
    ) -> Expr {
        condition.rewrite(&mut |part| {
            let Expr::Binary(op, sides) = part else { return None };
            if !op.is_comparison() {
                return None;
            }
            let mut vary = |side: &Expr| match side.as_int() {
                Some(value) if !part.uses(Op::Mod) => self.compared_number(value, may_set_goal),
                _ => side.rewrite(&mut |part| inside(part)),
            };
            Some(Expr::binary(*op, vary(&sides[0]), vary(&sides[1])))
        })
    }

    /// The expression for a number that is compared with. The first large number of an ending becomes the goal, and
    /// later numbers keep their proportion to it.
    fn compared_number(&mut self, value: i64, may_set_goal: bool) -> Expr {
        if may_set_goal && self.goal.is_none() {
            // On the plane a perfect square is taken for a radius squared, so the radius is what varies.
            if self.on_plane
                && let Some(radius) = value.checked_isqrt()
                && radius * radius == value
                && radius > SMALL
            {
                let param = self.new_param(radius * 7 / 10, radius * 13 / 10);
                self.goal = Some(Varied { value: radius, param: param.clone() });
                return Expr::binary(Op::Mul, param.clone(), param);
            }
            if value > SMALL {
                // It runs from 0.7 to 1.6 times its value, and at least 60 upwards.
                let param = self.new_param((value * 7 / 10).max(SMALL + 1), (value * 16 / 10).max(value + 60));
                self.goal = Some(Varied { value, param });
            }
        }
        self.in_proportion(value)
    }

    /// Varies one entry of `moves`. `has_remainders` says that some move of the game depends on a remainder.
    fn vary_move(&mut self, entry: &Move, has_remainders: bool) -> Move {
        if entry.text.is_some() {
            return entry.clone();
        }
        let mut operands = Vec::new();
        // The results are varied first, without the guard and the `for`, which follow below.
        let bare = Move { guard: None, each: None, ..entry.clone() };
        let mut varied = bare.map(|result| {
            result.rewrite(&mut |part| {
                let (op, value, rest) = operation(part)?;
                let param = self.operand(op, value, has_remainders)?;
                operands.push(VariedOperand { op, number: Varied { value, param: param.clone() } });
                Some(Expr::binary(op, rest.clone(), param))
            })
        });
        let may_set_goal = false;
        varied.guard = entry
            .guard
            .as_ref()
            .map(|guard| self.vary_comparisons(guard, may_set_goal, &|part| with_param_of_move(part, &operands)));
        varied.each = entry.each.as_ref().map(|[first, last]| [first.clone(), self.last_of_each(first, last)]);
        varied
    }

    /// The parameter for the number of an operation in a move. `None` if the number must stay, as a factor or a divisor
    /// must in a game that tests remainders.
    fn operand(&mut self, op: Op, value: i64, has_remainders: bool) -> Option<Expr> {
        match op {
            Op::Add | Op::Sub if value == 1 && self.keeps_single_steps => None,
            // The stones vary by about a third, and by at least 3 upwards.
            Op::Add | Op::Sub => Some(self.new_param((value * 2 / 3 - 1).max(1), value * 4 / 3 + 3)),
            // The rest are factors and divisors, which vary by 1 each way.
            _ if has_remainders || value < 2 => None,
            _ => Some(self.new_param((value - 1).max(2), value + 1)),
        }
    }

    /// Varies the upper end of a move's `for k in first..last`: the number itself, or else the divisors in it.
    fn last_of_each(&mut self, first: &Expr, last: &Expr) -> Expr {
        if let Some(low) = first.as_int()
            && let Some(high) = last.as_int()
            && high > low
        {
            return self.new_param((high - 1).max(low + 1), high + 3);
        }
        last.rewrite(&mut |part| match operation(part)? {
            (op @ (Op::DivDown | Op::DivUp), divisor, rest) => {
                Some(Expr::binary(op, rest.clone(), self.new_param(2, divisor + 1)))
            }
            _ => None,
        })
    }

    fn vary_piles(&mut self, start: &mut [Expr]) {
        for pile in start {
            if let Expr::Int(size @ 1..) = *pile {
                *pile = self.pile(size);
            }
        }
    }

    /// The parameter for a starting pile of this size, which varies by about a third. Piles of one size share it.
    fn pile(&mut self, size: i64) -> Expr {
        if let Some(equal) = self.piles.iter().find(|pile| pile.value == size) {
            return equal.param.clone();
        }
        let param = self.new_param((size * 2 / 3).max(1), size * 4 / 3 + 3);
        self.piles.push(Varied { value: size, param: param.clone() });
        param
    }

    /// The recipe's range for these starts of the model. `None` if the model gives no range, or has no unknown.
    fn range_of<'a>(&self, judge: &Judge<'a>, starts: Starts<'a>) -> Result<Option<DraftRange>> {
        let all_playable = judge.scan(starts.over(None)).playable()?;
        match starts.range {
            Some(range) if !starts.is_fixed() => Ok(Some(self.range(range, all_playable, starts.is_pairs()))),
            _ => Ok(None),
        }
    }

    /// `all_playable` is where the model could be played if it had no range. An end of `range` that is near an end of
    /// `all_playable` is opened up: the first value to 1 or less, and the last to no limit. Any other end keeps its
    /// proportion to the goal. Each candidate's range is later trimmed to its playable starts.
    fn range(&self, range: Range, all_playable: Option<Playable>, is_pairs: bool) -> DraftRange {
        // Only a token on the plane has such a range. Each end moves half as far again from 0.
        if range.first < 0 {
            let farther = |end: i64| Expr::Int(end + end / 2);
            return DraftRange { first: farther(range.first), last: range.last.map(farther) };
        }
        let playable = all_playable.map_or(range, |playable| playable.range);
        let first = if range.first <= playable.first + SMALL {
            Expr::Int(range.first.min(1))
        } else {
            self.in_proportion(range.first)
        };
        let last = match range.last {
            None => None,
            Some(last) if playable.last.is_some_and(|end| last >= end - SMALL) => None,
            Some(last) if self.goal.is_some() || is_pairs => Some(self.in_proportion(last)),
            Some(last) => Some(Expr::Int(last.max(ROOMY_RANGE))),
        };
        DraftRange { first, last }
    }
}

/// A guard may repeat its move's own numbers, as in `x + 2 if a + b + 2 <= 13`, and then gets the same parameters.
fn with_param_of_move(part: &Expr, operands: &[VariedOperand]) -> Option<Expr> {
    let (op, value, rest) = operation(part)?;
    let same = operands.iter().find(|operand| operand.op == op && operand.number.value == value)?;
    Some(Expr::binary(op, rest.clone(), same.number.param.clone()))
}

/// Splits `x * 2` or `2 * x` into the operation, its number, and what it is applied to.
fn operation(part: &Expr) -> Option<(Op, i64, &Expr)> {
    let Expr::Binary(op @ (Op::Add | Op::Sub | Op::Mul | Op::DivDown | Op::DivUp), sides) = part else { return None };
    let (value, rest) = match &**sides {
        [rest, Expr::Int(value @ 1..)] => (*value, rest),
        [Expr::Int(value @ 1..), rest] if matches!(op, Op::Add | Op::Mul) => (*value, rest),
        _ => return None,
    };
    (!rest.mentions(Var::Each)).then_some((*op, value, rest))
}
