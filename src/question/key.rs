//! A question's right answer, as a pupil is to write it.

use serde::Serialize;

use super::ask::{PETYA_WINS, VANYA_WINS};
use super::spelling::{self, numbers_in};
use super::{Ask, DRAW, Order, Problem};
use crate::cast::Cast;
use crate::rules::Player;

/// A question's right answer, with all that it takes to tell whether a pupil's text gives it.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    /// The numbers of [`Verdict::answer`](super::Verdict::answer). It is empty if the question has no answer.
    pub numbers: &'a [i64],
    pub form: KeyForm,
    cast: &'a Cast,
}

/// How the numbers of a key are to be written.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum KeyForm {
    /// All the numbers, in this order.
    Sorted { order: Order },
    /// The sizes of the piles, in their order.
    Position,
    /// Any `count` different ones of the numbers.
    Choice { count: usize, is_descending: bool },
    /// A player's name, or a word for a draw.
    Winner,
}

impl Problem {
    pub(crate) fn key(&self, index: usize) -> Key<'_> {
        let question = &self.questions[index];
        let form = match question.ask {
            Ask::Winner => KeyForm::Winner,
            Ask::WinningMove => KeyForm::Position,
            ask if ask.is_choice() => {
                KeyForm::Choice { count: ask.fewest(), is_descending: question.order == Order::Descending }
            }
            _ => KeyForm::Sorted { order: question.order },
        };
        Key { numbers: question.key(), form, cast: &self.cast }
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = Key<'_>> {
        (0..self.questions.len()).map(|index| self.key(index))
    }
}

impl<'a> Key<'a> {
    /// How many numbers a pupil writes.
    pub fn width(self) -> usize {
        if let KeyForm::Choice { count, .. } = self.form { count } else { self.numbers.len() }
    }

    pub fn accepts(self, given: &[i64]) -> bool {
        let KeyForm::Choice { count, is_descending } = self.form else { return given == self.numbers };
        let is_new = |(index, value): (usize, &i64)| !given[..index].contains(value);
        given.len() == count
            && given.iter().all(|value| self.numbers.contains(value))
            && given.iter().enumerate().all(is_new)
            && (!is_descending || given.iter().rev().is_sorted())
    }

    /// Every right answer that is made of these values.
    pub fn choices_of(self, values: &[i64]) -> Vec<Vec<i64>> {
        let mut choices = vec![Vec::new()];
        for _ in 0..self.width() {
            let mut longer = Vec::new();
            for choice in &choices {
                for value in values {
                    longer.push([&choice[..], &[*value]].concat());
                }
            }
            choices = longer;
        }
        choices.retain(|choice| self.accepts(choice));
        choices
    }

    /// The order that the given numbers should be in, if their order is all that is wrong with them.
    pub fn order_missed_by(self, given: &[i64]) -> Option<Order> {
        let order = match self.form {
            KeyForm::Sorted { order } => order,
            KeyForm::Choice { is_descending: true, .. } => Order::Descending,
            _ => return None,
        };
        let mut sorted = given.to_vec();
        sorted.sort_unstable();
        (!self.accepts(given) && self.accepts(&order.arrange(sorted))).then_some(order)
    }

    /// The answer that a pupil's text gives, in the form of [`numbers`](Self::numbers). `None` if the text can't be
    /// read as just an answer.
    pub fn read(self, text: &str) -> Option<Vec<i64>> {
        if self.form != KeyForm::Winner {
            return numbers_in(text);
        }
        let said = spelling::winner_in(text);
        [DRAW, PETYA_WINS, VANYA_WINS]
            .into_iter()
            .find(|answer| self.words_for(*answer).contains(&said))
            .map(|answer| vec![answer])
    }

    pub fn is_written_in(self, text: &str) -> bool {
        self.read(text).is_some_and(|given| self.accepts(&given))
    }

    /// The winner's name, if this answer names one.
    pub fn name_of(self, answer: &[i64]) -> Option<&'a str> {
        let player = match answer {
            [PETYA_WINS] => Player::Petya,
            [VANYA_WINS] => Player::Vanya,
            _ => return None,
        };
        (self.form == KeyForm::Winner).then(|| self.cast.name(player))
    }

    /// The words, in lower case, that give this answer to `ask: winner`.
    pub fn words_for(self, answer: i64) -> Vec<String> {
        spelling::winner_words(Player::BOTH.map(|player| self.cast.name(player)), answer)
    }

    /// The likeliest spellings of the right answer, for Moodle, which can only compare texts. `most` limits only a
    /// choice of numbers, which gives `None` if its numbers can be chosen in more ways than that.
    pub fn spellings(self, most: usize) -> Option<Vec<String>> {
        match self.form {
            KeyForm::Winner => {
                let words = self.words_for(*self.numbers.first()?);
                Some(words.into_iter().flat_map(|word| [format!("{word}."), word]).collect())
            }
            KeyForm::Choice { count, .. } => self.spellings_of_choices(count, most),
            _ => Some(spelling::usual_spellings(self.numbers)),
        }
    }

    /// Every right choice of `count` numbers gets an equal share of the `most` spellings.
    fn spellings_of_choices(self, count: usize, most: usize) -> Option<Vec<String>> {
        // The choices are counted before they are listed, in every order: two of five numbers give 5 · 4.
        let mut arrangements = 1_usize;
        for taken in 0..count {
            arrangements = arrangements.saturating_mul(self.numbers.len().saturating_sub(taken));
        }
        if arrangements > most {
            return None;
        }
        let choices = self.choices_of(self.numbers);
        let share = most / choices.len().max(1);
        Some(choices.iter().flat_map(|choice| spelling::usual_spellings(choice).into_iter().take(share)).collect())
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::solved;

    const GAME: &str = "start: [S]\nmoves: [x + 1, x * 2]\nend: a >= 9\nquestions:\n";

    #[test]
    fn any_right_choice_is_right() {
        let questions =
            "- { task: 1, when: petya_1, ask: any_two }\n- { task: 2, when: petya_1, ask: any_two, order: descending }";
        let problem = &solved(&format!("{GAME}{questions}"))[0];
        let accepted = |index, texts: [&str; 6]| texts.map(|text| problem.key(index).is_written_in(text));
        let texts = ["5 8", "8, 6", "5 5", "5", "4 5", "5 6 7"];
        assert_eq!(accepted(0, texts), [true, true, false, false, false, false]);
        assert_eq!(accepted(1, texts), [false, true, false, false, false, false]);
        let spellings = problem.key(0).spellings(100).unwrap();
        assert!(spellings.len() <= 100 && spellings.iter().all(|text| problem.key(0).is_written_in(text)));
        assert!(["5 6", "8 7", "6, 8"].iter().all(|text| spellings.contains(&(*text).to_owned())));
        assert_eq!(problem.key(0).spellings(10), None);
    }

    #[test]
    fn a_winner_is_read_by_name_and_by_a_letter_that_is_not_shared() {
        let read = |players: &str, text: &str| {
            let file = format!("players: [{players}]\n{GAME}- {{ task: 1, ask: winner, start: [4] }}");
            solved(&file)[0].key(0).read(text)
        };
        for (text, answer) in
            [("Петя", 1), ("п.", 1), ("Ответ: выиграет ВАНЯ!", 2), ("B", 2), ("второй игрок", 2), ("ничья", 0)]
        {
            assert_eq!(read("Петя, Ваня", text), Some(vec![answer]), "{text}");
        }
        for text in ["не Петя", "Петя или Ваня", "2", "Петя проиграет", "П1", "н"] {
            assert_eq!(read("Петя, Ваня", text), None, "{text}");
        }
        assert_eq!(read("Петя, Паша", "П"), None);
        assert_eq!(read("Петя, Паша", "паша"), Some(vec![2]));
        assert_eq!(read("Валя, Паша", "в"), Some(vec![1]));
    }
}
