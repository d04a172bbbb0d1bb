//! Fills the form in from a problem.
//!
//! The form's choices are tried in turn, and a form is given only if it reads back as the same problem.
//! So nothing here knows what a choice means, and no rule can be lost on the way.

use strum::VariantArray;

use super::choices::{Bound, CONDITIONS, Measure, Objects, Repeats, Unknown, Winner};
use super::moves::FormMove;
use super::numbers::numbers_in;
use super::{Form, FormQuestion, PILE_NAMES};
use crate::cast;
use crate::import::Gaps;
use crate::question::{Order, Problem, Question};
use crate::rules::{Expr, Joined, NoRepeat, Player, Var};

/// The numbers that may have been typed into the form to get this condition. A distance is written with its square,
/// so the square roots are among them.
fn bounds_in(test: &Expr) -> Vec<String> {
    let numbers = numbers_in([test].into_iter());
    let roots = numbers.iter().filter_map(|number| number.checked_isqrt());
    numbers.iter().copied().chain(roots).map(|number| number.to_string()).collect()
}

impl FormQuestion {
    /// `None` if the form doesn't offer the question's condition.
    fn of(question: &Question) -> Option<Self> {
        // A question about one start has no condition, so the form shows the first of its list.
        let when = if question.ask.is_about_one_start() { CONDITIONS[0].to_owned() } else { question.when.to_string() };
        if !CONDITIONS.contains(&when.as_str()) {
            return None;
        }
        Some(Self {
            task: question.task.to_string(),
            when,
            ask: question.ask.name().to_owned(),
            is_descending: question.order == Order::Descending,
            start: question.start.as_ref().map(|start| Joined(start, ", ").to_string()).unwrap_or_default(),
        })
    }
}

impl Form {
    /// `None` if the problem has something that the form can't say.
    pub fn of(problem: &Problem) -> Option<Self> {
        let mut form = Self::all_but_ending(problem)?;
        // A field that the form doesn't use has one value to try: the empty text.
        let thresholds =
            if form.unknown == Unknown::Threshold { vec![String::new()] } else { bounds_in(&problem.rules.end.when) };
        let overshoots = match &problem.rules.win {
            Some(win) if form.winner == Winner::Overshoot => bounds_in(&win.when),
            _ => vec![String::new()],
        };
        for &measure in Measure::VARIANTS {
            for &relation in Bound::VARIANTS {
                for threshold in &thresholds {
                    for overshoot in &overshoots {
                        form = Self {
                            measure,
                            relation,
                            threshold: threshold.clone(),
                            overshoot: overshoot.clone(),
                            ..form
                        };
                        if form.says(problem) {
                            return Some(form);
                        }
                    }
                }
            }
        }
        None
    }

    /// Empties the fields of the `gaps`, which are the parts of a statement that could not be read.
    pub fn without(mut self, gaps: Gaps) -> Self {
        if gaps.moves {
            self.moves = vec![FormMove::blank()];
        }
        if gaps.ending {
            self.threshold.clear();
        }
        if gaps.start {
            self.known_piles.fill(String::new());
        }
        self
    }

    /// The form with all but the fields of the ending, which are found by trial.
    fn all_but_ending(problem: &Problem) -> Option<Self> {
        let Problem { rules, cast, range, .. } = problem;
        let (last_pile, known_piles) = problem.start.split_last()?;
        let unknown = match last_pile {
            Expr::Var(Var::S) => Unknown::Pile,
            _ if rules.has_unknown => Unknown::Threshold,
            _ => Unknown::None,
        };
        let name = |player: Player| match cast.players.as_ref().map(|names| &names[player as usize]) {
            None => String::new(),
            Some(name) if name.is_regular() => name.plain().to_owned(),
            Some(name) => name.forms().join(", "),
        };
        let own_objects = cast.noun().spelling().join(", ");
        let in_piles = match &cast.objects {
            cast::Objects::Stones => Objects::Stones,
            cast::Objects::Numbers => Objects::Numbers,
            cast::Objects::Other(_) => Objects::Own,
        };
        let objects = if rules.on_plane { Objects::Plane } else { in_piles };
        let piles = &PILE_NAMES[..rules.piles];
        Some(Self {
            players: Player::BOTH.map(name),
            objects,
            own_objects: if objects == Objects::Own { own_objects } else { String::new() },
            unknown,
            known_piles: known_piles.iter().map(Expr::to_string).collect(),
            last_pile: last_pile.as_int().map(|size| size.to_string()).unwrap_or_default(),
            first: range.map(|range| range.first.to_string()).unwrap_or_default(),
            last: range.and_then(|range| range.last).map(|last| last.to_string()).unwrap_or_default(),
            moves: rules.moves.iter().map(|entry| FormMove::of(entry, piles, rules.on_plane)).collect::<Option<_>>()?,
            measure: Measure::Sum,
            relation: Bound::AtLeast,
            threshold: String::new(),
            winner: match rules.win.as_ref().map(|win| &win.when) {
                None => Winner::Last,
                Some(Expr::Bool(false)) => Winner::Misere,
                Some(_) => Winner::Overshoot,
            },
            overshoot: String::new(),
            repeats: match rules.no_repeat {
                None => Repeats::Allowed,
                Some(NoRepeat::Opponent) => Repeats::Opponent,
                Some(NoRepeat::Own) => Repeats::Own,
            },
            questions: problem.questions.iter().map(FormQuestion::of).collect::<Option<_>>()?,
        })
    }

    /// Whether the form reads back as this problem, but for its answers.
    fn says(&self, problem: &Problem) -> bool {
        let problems = self.text().and_then(|text| Problem::from_yaml(&text));
        let Ok([read_back]) = problems.as_deref() else { return false };
        let unanswered = problem.questions.iter().map(|question| Question { answer: None, ..question.clone() });
        read_back.rules == problem.rules
            && read_back.start == problem.start
            && read_back.range == problem.range
            && read_back.cast == problem.cast
            && read_back.questions.iter().cloned().eq(unanswered)
    }
}
