//! A problem filled into a form, written out in the problem format.

use serde::Deserialize;
use strum::VariantNames;

use crate::message::Message;
use crate::question::Ask;
use crate::{Error, Result, limits};

/// Numbers are as they were typed.
#[derive(Debug, Deserialize)]
pub struct Form {
    /// The piles before the last, which is S.
    known_piles: Vec<String>,
    first: String,
    last: String,
    moves: Vec<FormMove>,
    measure: Measure,
    relation: Bound,
    threshold: String,
    winner: Winner,
    overshoot: String,
    repeats: Repeats,
    questions: Vec<FormQuestion>,
}

#[derive(Debug, Deserialize)]
struct FormMove {
    action: Operation,
    number: String,
    pile: Target,
    guard: Guard,
}

#[derive(Debug, Deserialize)]
struct FormQuestion {
    task: String,
    when: String,
    ask: String,
}

macro_rules! choices {
    ($($name:ident { $($choice:ident),* })*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Deserialize, VariantNames)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        enum $name { $($choice),* }
    )*};
}

choices! {
    Operation { Add, Take, Multiply, DivideDown, DivideUp, DivideExactly, AddUpTo, TakeUpTo, AddOther, Pass }
    Target { Any, First, Second, Third }
    Guard { Always, Even, Odd, Once }
    Measure { Sum, Product, Some, Every }
    Bound { AtLeast, AtMost, Exactly }
    Winner { Last, Misere, Overshoot }
    Repeats { Allowed, Opponent, Own }
}

#[rustfmt::skip]
const CONDITIONS: &[&str] = &[
    "mistake", "mistake and not petya_1", "petya_1", "vanya_1", "petya_2", "vanya_2", "petya_3", "vanya_3",
    "petya_any", "vanya_any",
];

/// Each list that the form offers, with its choices.
pub const CHOICES: [(&str, &[&str]); 9] = [
    ("action", Operation::VARIANTS),
    ("pile", Target::VARIANTS),
    ("guard", Guard::VARIANTS),
    ("measure", Measure::VARIANTS),
    ("relation", Bound::VARIANTS),
    ("winner", Winner::VARIANTS),
    ("repeats", Repeats::VARIANTS),
    ("when", CONDITIONS),
    ("ask", Ask::VARIANTS),
];

fn whole(text: &str, field: Message) -> Result<i64> {
    let number = text.trim().parse().ok().filter(|number| (0..=limits::NUMBER).contains(number));
    number.ok_or_else(|| Error::input(Message::NumberWanted { field: field.into() }))
}

impl Form {
    pub fn text(&self) -> Result<String> {
        let known = (1..).zip(&self.known_piles).map(|(number, size)| whole(size, Message::FieldPile { number }));
        let start: String = known.map(|size| Ok(format!("{}, ", size?))).collect::<Result<_>>()?;
        let piles = &["a", "b", "c"][..(self.known_piles.len() + 1).min(3)];
        let mut text = format!("start: [{start}S]\n{}moves:\n", self.range()?);
        for (number, entry) in (1..).zip(&self.moves) {
            text += &format!("  - {}\n", entry.text(piles, number)?);
        }
        text += match self.repeats {
            Repeats::Allowed => "",
            Repeats::Opponent => "no_repeat: opponent\n",
            Repeats::Own => "no_repeat: own\n",
        };
        let threshold = whole(&self.threshold, Message::FieldEnd)?;
        text += &format!("end: {}\n", self.measure.test(piles, self.relation, threshold));
        match self.winner {
            Winner::Last => {}
            Winner::Misere => text += "win: false\n",
            Winner::Overshoot => {
                // It is an overshoot if any one pile has gone too far.
                let measure = if self.measure == Measure::Some { Measure::Every } else { self.measure };
                let most = whole(&self.overshoot, Message::FieldOvershoot)?;
                text += &format!("win: {}\n", measure.test(piles, Bound::AtMost, most));
            }
        }
        text += "questions:\n";
        for (number, FormQuestion { task, when, ask }) in (1..).zip(&self.questions) {
            let task = whole(task, Message::FieldQuestion { number })?;
            text += &format!("  - {{ task: {task}, when: {when}, ask: {ask} }}\n");
        }
        Ok(text)
    }

    fn range(&self) -> Result<String> {
        let end = |text: &str| (!text.trim().is_empty()).then(|| whole(text, Message::FieldRange)).transpose();
        Ok(match (end(&self.first)?, end(&self.last)?) {
            (None, None) => String::new(),
            (first, None) => format!("range: {}..\n", first.unwrap_or(1)),
            (first, Some(last)) => format!("range: {}..{last}\n", first.unwrap_or(1)),
        })
    }
}

impl Measure {
    fn test(self, piles: &[&str], bound: Bound, number: i64) -> String {
        let sign = match bound {
            Bound::AtLeast => ">=",
            Bound::AtMost => "<=",
            Bound::Exactly => "==",
        };
        let each = || piles.iter().map(|pile| format!("{pile} == {number}")).collect::<Vec<_>>();
        let measure = match (self, bound) {
            _ if piles.len() == 1 => piles.concat(),
            (Self::Sum, _) => piles.join(" + "),
            (Self::Product, _) => piles.join(" * "),
            (Self::Some, Bound::Exactly) => return each().join(" or "),
            (Self::Every, Bound::Exactly) => return each().join(" and "),
            (Self::Some, Bound::AtLeast) | (Self::Every, Bound::AtMost) => format!("max({})", piles.join(", ")),
            (Self::Some, Bound::AtMost) | (Self::Every, Bound::AtLeast) => format!("min({})", piles.join(", ")),
        };
        format!("{measure} {sign} {number}")
    }
}

impl FormMove {
    fn text(&self, piles: &[&str], number: usize) -> Result<String> {
        // A pile that the game no longer has, or the only one, is any pile.
        let fixed = (self.pile as usize).checked_sub(1).filter(|index| piles.len() > 1 && *index < piles.len());
        let pile = fixed.map_or("x", |index| piles[index]);
        let idle = match self.action {
            Operation::Add | Operation::Take | Operation::AddUpTo | Operation::TakeUpTo => 0,
            _ => 1,
        };
        let n = || match whole(&self.number, Message::FieldMove { number })? {
            n if n == idle => Err(Error::input(Message::MoveChangesNothing { number })),
            n => Ok(n),
        };
        let (mut each, mut guards) = (String::new(), Vec::new());
        let result = match self.action {
            Operation::Add => format!("{pile} + {}", n()?),
            Operation::Take => format!("{pile} - {}", n()?),
            Operation::Multiply => format!("{pile} * {}", n()?),
            Operation::DivideDown => format!("{pile} // {}", n()?),
            Operation::DivideUp => format!("ceil({pile} / {})", n()?),
            Operation::DivideExactly => {
                guards.push(format!("{pile} % {} == 0", n()?));
                format!("{pile} // {}", n()?)
            }
            Operation::AddUpTo | Operation::TakeUpTo => {
                each = format!(" for k in 1..{}", n()?);
                format!("{pile} {} k", if self.action == Operation::AddUpTo { '+' } else { '-' })
            }
            Operation::AddOther if piles.len() != 2 => return Err(Error::input(Message::NeedsTwoPiles { number })),
            Operation::AddOther => format!("{pile} + {}", fixed.map_or("y", |index| piles[1 - index])),
            // A pass that is always allowed would let nobody lose.
            Operation::Pass => return Ok("{ do: pass, once: true }".to_owned()),
        };
        match self.guard {
            Guard::Even => guards.push(format!("{pile} % 2 == 0")),
            Guard::Odd => guards.push(format!("{pile} % 2 == 1")),
            Guard::Always | Guard::Once => {}
        }
        let whole_position = |_| piles.iter().map(|own| if *own == pile { &result } else { *own }).collect::<Vec<_>>();
        let effect = fixed.map(whole_position).map_or(result.clone(), |sizes| format!("({})", sizes.join(", ")));
        let guard = if guards.is_empty() { String::new() } else { format!(" if {}", guards.join(" and ")) };
        let rule = effect + &each + &guard;
        Ok(if self.guard == Guard::Once { format!("{{ do: \"{rule}\", once: true }}") } else { rule })
    }
}
