//! A problem filled into a form, written out in the problem format.

mod choices;
mod filling;
mod moves;
mod numbers;

use serde::{Deserialize, Serialize};

pub use choices::CHOICES;

use crate::message::Message;
use crate::question::Ask;
use crate::{Error, Result};
use choices::{Bound, Measure, Objects, Repeats, Unknown, Winner};
use moves::FormMove;
use numbers::{signed, whole};

const PILE_NAMES: [&str; 3] = ["a", "b", "c"];
const USUAL_NAMES: [&str; 2] = ["Петя", "Ваня"];

/// The page's form for a problem of one's own. Its numbers are text, as they were typed.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Form {
    #[cfg_attr(test, ts(type = "string[]"))]
    players: [String; 2],
    #[cfg_attr(test, ts(type = "string"))]
    objects: Objects,
    /// The grammatical forms of the teacher's own word for what is in the piles.
    own_objects: String,
    #[cfg_attr(test, ts(type = "string"))]
    unknown: Unknown,
    /// The piles before the last.
    known_piles: Vec<String>,
    /// The last pile, unless it is S.
    last_pile: String,
    /// The ends of the range of S. Either may be empty.
    first: String,
    last: String,
    moves: Vec<FormMove>,
    #[cfg_attr(test, ts(type = "string"))]
    measure: Measure,
    #[cfg_attr(test, ts(type = "string"))]
    relation: Bound,
    /// The game ends when the `measure` of the piles has the `relation` to this number.
    threshold: String,
    #[cfg_attr(test, ts(type = "string"))]
    winner: Winner,
    /// If an overshoot loses, the most that the last move may reach and still win.
    overshoot: String,
    #[cfg_attr(test, ts(type = "string"))]
    repeats: Repeats,
    questions: Vec<FormQuestion>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FormQuestion {
    task: String,
    when: String,
    ask: String,
    is_descending: bool,
    /// The numbers of a start of its own, for a question about one start.
    start: String,
}

/// Any text as one YAML value. A JSON string is a YAML string too.
fn quoted(text: &str) -> String {
    serde_json::json!(text.trim()).to_string()
}

impl Form {
    fn is_on_plane(&self) -> bool {
        self.objects == Objects::Plane
    }

    /// The number typed in the `field`. It may be negative only on the plane, where the "piles" are a token's
    /// coordinates.
    fn size(&self, text: &str, field: Message) -> Result<i64> {
        if self.is_on_plane() { signed(text, field) } else { whole(text, field) }
    }

    /// The problem in the problem format.
    pub fn text(&self) -> Result<String> {
        let pile_count = (self.known_piles.len() + 1).min(PILE_NAMES.len());
        let piles = &PILE_NAMES[..pile_count];
        let mut text = format!("{}start: [{}]\n{}moves:\n", self.cast(), self.start()?, self.range()?);
        for (number, entry) in (1..).zip(&self.moves) {
            text += &format!("  - {}\n", entry.text(piles, number)?);
        }
        text += match self.repeats {
            Repeats::Allowed => "",
            Repeats::Opponent => "no_repeat: opponent\n",
            Repeats::Own => "no_repeat: own\n",
        };
        let threshold = match self.unknown {
            Unknown::Threshold => "S".to_owned(),
            _ => self.size(&self.threshold, Message::FieldEnd)?.to_string(),
        };
        text += &format!("end: {}\n", self.measure.condition(piles, self.relation, &threshold));
        match self.winner {
            Winner::Last => {}
            Winner::Misere => text += "win: false\n",
            Winner::Overshoot => {
                // It is an overshoot if any one pile has gone too far, so to win, every pile must be within the bound.
                let measure = if self.measure == Measure::Some { Measure::Every } else { self.measure };
                let most = self.size(&self.overshoot, Message::FieldOvershoot)?.to_string();
                text += &format!("win: {}\n", measure.condition(piles, Bound::AtMost, &most));
            }
        }
        text += "questions:\n";
        for (number, question) in (1..).zip(&self.questions) {
            text += &format!("  - {{ {} }}\n", self.question(question, number)?);
        }
        Ok(text)
    }

    /// The lines for the players' names and the objects, where they are not the usual ones.
    fn cast(&self) -> String {
        let mut text = String::new();
        if self.players.iter().any(|name| !name.trim().is_empty()) {
            let mut names = Vec::new();
            for (typed, usual) in self.players.iter().zip(USUAL_NAMES) {
                names.push(quoted(if typed.trim().is_empty() { usual } else { typed }));
            }
            text += &format!("players: [{}]\n", names.join(", "));
        }
        text + &match self.objects {
            Objects::Stones => String::new(),
            Objects::Matches => "objects: спички\n".to_owned(),
            Objects::Coins => "objects: монеты\n".to_owned(),
            Objects::Sweets => "objects: конфеты\n".to_owned(),
            Objects::Own => format!("objects: {}\n", quoted(&self.own_objects)),
            Objects::Numbers => "objects: числа\n".to_owned(),
            Objects::Plane => "board: plane\n".to_owned(),
        }
    }

    fn start(&self) -> Result<String> {
        let mut piles = Vec::new();
        for (number, size) in (1..).zip(&self.known_piles) {
            piles.push(self.size(size, Message::FieldPile { number })?.to_string());
        }
        if self.unknown == Unknown::Pile {
            piles.push("S".to_owned());
        } else {
            let number = piles.len() + 1;
            piles.push(self.size(&self.last_pile, Message::FieldPile { number })?.to_string());
        }
        Ok(piles.join(", "))
    }

    /// `None` if the field is empty, or the game has no S.
    fn end_of_range(&self, text: &str) -> Result<Option<i64>> {
        if text.trim().is_empty() || self.unknown == Unknown::None {
            return Ok(None);
        }
        self.size(text, Message::FieldRange).map(Some)
    }

    fn range(&self) -> Result<String> {
        Ok(match (self.end_of_range(&self.first)?, self.end_of_range(&self.last)?) {
            (None, None) => String::new(),
            (first, None) => format!("range: {}..\n", first.unwrap_or(1)),
            (first, Some(last)) => format!("range: {}..{last}\n", first.unwrap_or(1)),
        })
    }

    fn question(&self, question: &FormQuestion, number: usize) -> Result<String> {
        let FormQuestion { task, when, ask, is_descending, start } = question;
        let task = whole(task, Message::FieldQuestion { number })?;
        if !ask.parse().is_ok_and(Ask::is_about_one_start) {
            // The question is written inside `{ }`, where YAML would end the value at a bare comma.
            let when = if when.contains(',') { quoted(when) } else { when.clone() };
            let order = if *is_descending { ", order: descending" } else { "" };
            return Ok(format!("task: {task}, when: {when}, ask: {ask}{order}"));
        }
        let mut sizes = Vec::new();
        for size in start.split([' ', ',', ';', '(', ')']).filter(|size| !size.is_empty()) {
            sizes.push(self.size(size, Message::FieldStart { number })?.to_string());
        }
        let start = if sizes.is_empty() { String::new() } else { format!(", start: [{}]", sizes.join(", ")) };
        Ok(format!("task: {task}, ask: {ask}{start}"))
    }
}

/// An error in the text of a form, in the words of the form's own fields.
pub fn in_form_words(error: Error) -> Error {
    let error = error.without_place();
    match error.cause() {
        Message::CantDeclineName { .. } => error.hint(Message::FormWantsNameForms),
        Message::CantDeclineNoun { .. } => error.hint(Message::FormWantsNounForms),
        Message::TwoPlayersNeeded => error.hint(Message::FormWantsTwoNames),
        Message::AskNeedsOneStart { .. } => Error::input(Message::FormWantsStart),
        Message::AskNeedsUnknown { .. } => Error::input(Message::FormWantsUnknown),
        Message::RangeEmpty { .. } => Error::input(Message::FormRangeIsEmpty),
        _ => error,
    }
}

/// Each pile's name with the `suffix` after it.
fn after_each(piles: &[&str], suffix: &str) -> Vec<String> {
    piles.iter().map(|pile| format!("{pile}{suffix}")).collect()
}

impl Measure {
    /// The condition that compares this measure of the piles with the `number`, such as `a + b >= 77`.
    fn condition(self, piles: &[&str], bound: Bound, number: &str) -> String {
        let sign = match bound {
            Bound::AtLeast => ">=",
            Bound::MoreThan => ">",
            Bound::AtMost => "<=",
            Bound::Exactly => "==",
        };
        if let [only_pile] = piles {
            return format!("{only_pile} {sign} {number}");
        }
        let measure = match (self, bound) {
            (Self::Sum, _) => piles.join(" + "),
            (Self::Product, _) => piles.join(" * "),
            (Self::Distance, _) => {
                let squares = after_each(piles, " ** 2").join(" + ");
                return format!("{squares} {sign} ({number}) ** 2");
            }
            (Self::Some, Bound::Exactly) => return after_each(piles, &format!(" == {number}")).join(" or "),
            (Self::Every, Bound::Exactly) => return after_each(piles, &format!(" == {number}")).join(" and "),
            // "Some pile is at most 5" and "every pile is at least 5" are both about the smallest pile.
            (Self::Some, Bound::AtMost) | (Self::Every, Bound::AtLeast | Bound::MoreThan) => {
                format!("min({})", piles.join(", "))
            }
            (Self::Some | Self::Every, _) => format!("max({})", piles.join(", ")),
        };
        format!("{measure} {sign} {number}")
    }
}
