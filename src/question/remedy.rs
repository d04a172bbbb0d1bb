//! How to mend a faulty question: by a wider range, or by the nearest sound question.

use super::{Ask, Condition, Fault, Judge, Player, Problem, Question, Range, Starts, Verdict};
use crate::message::Message;
use crate::rules::Joined;

/// The values of `ask` to try instead of this one, the most alike first.
fn nearest_asks(ask: Ask) -> impl Iterator<Item = Ask> {
    let alike: &[Ask] = match ask {
        Ask::Middle => &[Ask::TwoMiddle],
        Ask::TwoMiddle => &[Ask::Middle],
        Ask::Two | Ask::Three | Ask::All => &[Ask::Two, Ask::Three, Ask::MinMax, Ask::TwoSmallest, Ask::One],
        Ask::ThreeSmallest => &[Ask::TwoSmallest, Ask::One],
        Ask::AnyTwo | Ask::AnyThree => &[Ask::AnyTwo, Ask::AnyOne, Ask::TwoSmallest],
        Ask::Winner | Ask::Length | Ask::WinningMove => &[Ask::Length, Ask::Winner],
        Ask::TwoSmallest | Ask::TwoLargest | Ask::MinMax => &[Ask::TwoSmallest, Ask::One],
        _ => &[],
    };
    let may_replace = move |other: &Ask| *other != ask && other.is_about_one_start() == ask.is_about_one_start();
    alike.iter().copied().chain([Ask::Min, Ask::Max]).filter(may_replace)
}

/// Other conditions, the most alike first.
fn nearest_conditions(when: &Condition) -> Vec<Condition> {
    let wins = Condition::WinsIn;
    let mut conditions = match *when {
        Condition::Always => return Vec::new(),
        Condition::Mistake => vec![Condition::Mistake.and(wins(Player::Petya, 1).negated())],
        // If Vanya can't win at once after every move of Petya's, the exam asks about an unlucky move instead.
        Condition::WinsIn(Player::Vanya, 1) => vec![Condition::Mistake, wins(Player::Vanya, 2)],
        Condition::WinsIn(player, moves) => {
            let fewer = moves.saturating_sub(1).max(1);
            vec![wins(player, fewer), wins(player, moves + 1)]
        }
        Condition::WinsAny(player) => vec![wins(player, 2)],
        _ => when.atoms().into_iter().cloned().collect(),
    };
    conditions.extend([wins(Player::Petya, 2), wins(Player::Vanya, 1), wins(Player::Petya, 1)]);
    conditions.retain(|other| other != when);
    conditions
}

impl<'a> Judge<'a> {
    /// A change that mends the question, checked to be sound. A wider range is tried first, then another `ask`, and
    /// then another `when`. `None` if the question has no fault, or if nothing that is tried mends it.
    pub fn remedy(&self, problem: &'a Problem, question: &'a Question, verdict: &Verdict) -> Option<Message> {
        let starts = problem.starts_of(question);
        let fault = verdict.fault()?;
        match fault {
            Fault::WrongKey => {
                return Some(Message::WriteAnswer { answer: Joined(verdict.answer()?, ", ").to_string() });
            }
            Fault::NoAnswer if !problem.rules.on_plane => {
                if let Some(remedy) = self.wider_range(starts, question) {
                    return Some(remedy);
                }
            }
            _ => {}
        }
        if fault != Fault::Undecided {
            for ask in nearest_asks(question.ask) {
                if let Some(answer) = self.sound_answer(starts, question, &question.when, ask) {
                    return Some(Message::AskOtherwise { ask: ask.name().to_owned(), answer });
                }
            }
        }
        let is_asked = |when: &Condition| problem.questions.iter().any(|other| other.when == *when);
        for when in nearest_conditions(&question.when).iter().filter(|when| !is_asked(when)) {
            for ask in std::iter::once(question.ask).chain(nearest_asks(question.ask)) {
                if let Some(answer) = self.sound_answer(starts, question, when, ask) {
                    return Some(Message::AskAboutOther { when: when.to_string(), ask: ask.name().to_owned(), answer });
                }
            }
        }
        None
    }

    /// The advice to widen the range, if the question is sound on `1..`. A range that begins at 0 is tried as `0..`.
    fn wider_range(&self, starts: Starts<'a>, question: &Question) -> Option<Message> {
        if starts.range.is_none() || starts.is_fixed() {
            return None;
        }
        let all = starts.over(Some(Range { first: starts.first().min(1), last: None }));
        let answer = self.sound_answer(all, question, &question.when, question.ask)?;
        let Ok(Some(playable)) = self.scan(all).playable() else { return None };
        let Range { first, last } = playable.range;
        Some(Message::WidenRange { first, last: last.map(|last| last.to_string()).unwrap_or_default(), answer })
    }

    /// The answer that the question would have with this `when` and `ask`, unless it would be faulty.
    fn sound_answer(&self, starts: Starts<'a>, question: &Question, when: &Condition, ask: Ask) -> Option<String> {
        let verdict = self.verdict_on(starts, question.task, when, ask).ok()?.in_order(question.order);
        if verdict.fault().is_some() {
            return None;
        }
        Some(Joined(verdict.answer()?, " ").to_string())
    }
}
