//! Conditions on the piles, written as the problem format's expressions.

use super::conditions::{PileCondition, PileTest, Relation, Subject};
use super::size::Size;
use crate::rules::Op;

/// The problem format's names for the piles.
pub const PILES: [&str; 3] = ["a", "b", "c"];

/// The sizes that a condition is about, as expressions. After the move `(a * 2, b)` their `sum` is `a * 2 + b`.
#[derive(Clone)]
pub struct PileSizes {
    /// The first pile, the second and so on. `None` after a move on a pile that the player picks from several.
    pub in_order: Option<Vec<String>>,
    /// All the piles, for a subject such as their product. `None` after a move on a pile that is picked from three.
    pub in_any_order: Option<Vec<String>>,
    pub sum: String,
    /// The pile that a move changes, or the only pile.
    pub chosen: Option<String>,
    /// What a move adds to that pile.
    pub gain: Option<String>,
    /// The other of two piles.
    pub other: Option<String>,
}

impl PileSizes {
    pub fn of_position(piles: &[impl ToString]) -> Self {
        let piles: Vec<String> = piles.iter().map(ToString::to_string).collect();
        let chosen = (piles.len() == 1).then(|| piles[0].clone());
        Self {
            sum: piles.join(" + "),
            in_order: Some(piles.clone()),
            in_any_order: Some(piles),
            chosen,
            gain: None,
            other: None,
        }
    }

    /// The one value that a subject stands for. `None` if these sizes don't have it.
    fn value_of(&self, subject: Subject) -> Option<String> {
        match subject {
            Subject::Unnamed | Subject::Chosen => self.chosen.clone(),
            Subject::Other => self.other.clone(),
            Subject::Gain => self.gain.clone(),
            Subject::Nth(place) => several(&self.in_order)?.get(place).cloned(),
            Subject::Sum => Some(self.sum.clone()),
            Subject::Product => {
                let factors: Vec<String> = several(&self.in_any_order)?.iter().map(|size| operand(size)).collect();
                Some(factors.join(" * "))
            }
            Subject::Squares | Subject::Radius => {
                let piles = self.in_any_order.as_ref()?;
                let squares: Vec<String> = piles.iter().map(|size| format!("{} ** 2", operand(size))).collect();
                Some(squares.join(" + "))
            }
            Subject::Difference => {
                let [first, second] = self.in_any_order.as_deref()? else { return None };
                Some(format!("abs({} - {})", operand(first), operand(second)))
            }
            Subject::Larger => Some(format!("max({})", several(&self.in_any_order)?.join(", "))),
            Subject::Smaller => Some(format!("min({})", several(&self.in_any_order)?.join(", "))),
            Subject::Some | Subject::Every => None,
        }
    }

    /// The other of two piles, which a subject is compared with.
    fn rival_of(&self, subject: Subject) -> Option<&String> {
        match (subject, self.in_order.as_deref()) {
            (Subject::Nth(0), Some([_, second])) => Some(second),
            (Subject::Nth(1), Some([first, _])) => Some(first),
            (Subject::Unnamed | Subject::Chosen, _) => self.other.as_ref(),
            _ => None,
        }
    }
}

impl PileCondition {
    /// The condition as an expression. `sizes_for` gives the sizes that each test is about.
    /// `None` if some test can't be said of them.
    pub fn text(&self, sizes_for: impl Fn(&PileTest) -> Option<PileSizes>) -> Option<String> {
        let mut parts = Vec::new();
        for test in &self.tests {
            let text = test.text(&sizes_for(test)?)?;
            let needs_brackets = self.tests.len() > 1 && !self.is_any && text.contains(" or ");
            parts.push(if needs_brackets { format!("({text})") } else { text });
        }
        Some(parts.join(if self.is_any { " or " } else { " and " }))
    }
}

impl PileTest {
    fn text(&self, sizes: &PileSizes) -> Option<String> {
        match (self.subject, self.relation) {
            (Subject::Unnamed, Relation::AllEqual) => {
                let piles = sizes.in_order.as_ref().or(sizes.in_any_order.as_ref()).filter(|piles| piles.len() > 1)?;
                let text = piles.join(" == ");
                Some(if self.is_negated { format!("not ({text})") } else { text })
            }
            (Subject::Some | Subject::Every, _) => self.of_each(sizes.in_any_order.as_deref()?),
            (subject, Relation::Versus(op)) => {
                Some(format!("{} {} {}", sizes.value_of(subject)?, op.symbol(), sizes.rival_of(subject)?))
            }
            (subject, _) => self.of_value(&sizes.value_of(subject)?),
        }
    }

    /// The test as said of some pile, or of every pile.
    fn of_each(&self, piles: &[String]) -> Option<String> {
        let is_some = self.subject == Subject::Some;
        if let Relation::Compared(op @ (Op::Ge | Op::Gt | Op::Le | Op::Lt), _) = self.relation
            && piles.len() > 1
        {
            // Some pile is at least n if the largest is, and every pile is if the smallest is. "At most" is reversed.
            let extreme = if is_some == matches!(op, Op::Ge | Op::Gt) { "max" } else { "min" };
            return self.of_value(&format!("{extreme}({})", piles.join(", ")));
        }
        let each: Vec<String> = piles.iter().map(|pile| self.of_value(pile)).collect::<Option<_>>()?;
        Some(each.join(if is_some { " or " } else { " and " }))
    }

    /// The test as said of one expression.
    fn of_value(&self, value: &str) -> Option<String> {
        match self.relation {
            Relation::Compared(op, bound) => Some(self.comparison(value, op, bound)),
            Relation::Bare(bound) => Some(self.comparison(value, Op::Eq, bound)),
            _ if self.subject == Subject::Radius => None,
            Relation::Remainder { divisor, rest } => {
                let sign = if self.is_negated { "!=" } else { "==" };
                Some(format!("{} % {divisor} {sign} {rest}", operand(value)))
            }
            Relation::Prime if self.is_negated => Some(format!("not is_prime({value})")),
            Relation::Prime => Some(format!("is_prime({value})")),
            Relation::Reaches(_) | Relation::Versus(_) | Relation::AllEqual => None,
        }
    }

    fn comparison(&self, value: &str, op: Op, bound: Size) -> String {
        let op = if self.is_negated { op.negated() } else { op };
        let mut bound = bound.text('S');
        // A distance is computed as its square, so its bound is squared too.
        if self.subject == Subject::Radius {
            bound = format!("({bound}) ** 2");
        }
        format!("{value} {} {bound}", op.symbol())
    }
}

/// The sizes, if they are known and there is more than one.
fn several(sizes: &Option<Vec<String>>) -> Option<&[String]> {
    sizes.as_deref().filter(|sizes| sizes.len() > 1)
}

/// A size, in brackets if it needs them.
fn operand(size: &str) -> String {
    if size.contains(' ') { format!("({size})") } else { size.to_owned() }
}
