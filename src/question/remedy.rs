//! The nearest sound question to a faulty one.

use super::{Ask, Condition, Fault, Judge, Player, Question, Starts, Verdict};
use crate::message::Message;
use crate::rules::Joined;

/// Other selectors, the most alike first.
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
    let is_fit = move |other: &Ask| *other != ask && other.is_about_one_start() == ask.is_about_one_start();
    alike.iter().copied().chain([Ask::Min, Ask::Max]).filter(is_fit)
}

/// Other conditions, the most alike first.
fn nearest_conditions(when: &Condition) -> Vec<Condition> {
    let wins = Condition::WinsIn;
    let mut conditions = match *when {
        Condition::Always => return Vec::new(),
        Condition::Mistake => vec![Condition::Mistake.and(wins(Player::Petya, 1).negated())],
        // Where no move of Petya's is forced to lose at once, the exam asks about an unlucky one.
        Condition::WinsIn(Player::Vanya, 1) => vec![Condition::Mistake, wins(Player::Vanya, 2)],
        Condition::WinsIn(player, moves) => vec![wins(player, moves.max(2) - 1), wins(player, moves + 1)],
        Condition::WinsAny(player) => vec![wins(player, 2)],
        _ => when.atoms().into_iter().cloned().collect(),
    };
    conditions.extend([wins(Player::Petya, 2), wins(Player::Vanya, 1), wins(Player::Petya, 1)]);
    conditions.retain(|other| other != when);
    conditions
}

impl<'a> Judge<'a> {
    /// A change that mends the question, checked to be sound.
    pub fn remedy(&self, starts: Starts<'a>, question: &Question, verdict: &Verdict) -> Option<Message> {
        if verdict.fault()? == Fault::WrongKey {
            return Some(Message::WriteAnswer { answer: Joined(verdict.answer()?, ", ").to_string() });
        }
        let sound_answer = |when: &Condition, ask| {
            let verdict =
                self.verdict_on(starts, question.task, when, ask).ok().map(|verdict| verdict.in_order(question.order));
            verdict.filter(|verdict| verdict.fault().is_none())?.answer().map(|answer| Joined(answer, " ").to_string())
        };
        let other_ask = || {
            if verdict.fault() == Some(Fault::Undecided) {
                return None;
            }
            nearest_asks(question.ask).find_map(|ask| {
                Some(Message::AskOtherwise { ask: ask.name().to_owned(), answer: sound_answer(&question.when, ask)? })
            })
        };
        other_ask().or_else(|| {
            nearest_conditions(&question.when).iter().find_map(|when| {
                let asks = std::iter::once(question.ask).chain(nearest_asks(question.ask));
                let (ask, answer) = asks.filter_map(|ask| Some((ask, sound_answer(when, ask)?))).next()?;
                Some(Message::AskAboutOther { when: when.to_string(), ask: ask.name().to_owned(), answer })
            })
        })
    }
}
