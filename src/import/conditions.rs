//! Conditions on the piles, as the grammar's nodes give them. `expression` writes them out.

use super::grammar::{Node, Tag};
use super::obstacle::{Obstacle, OrObstacle};
use super::size::Size;
use crate::rules::Op;

/// What a test counts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Subject {
    /// «В куче», or nothing at all.
    Unnamed,
    Sum,
    Product,
    /// The sum of the squares.
    Squares,
    Difference,
    /// The distance from a token to the origin.
    Radius,
    /// At least one of the piles.
    Some,
    Every,
    /// The pile at this place, from 0.
    Nth(usize),
    Larger,
    Smaller,
    /// The pile that the move changes.
    Chosen,
    Other,
    /// What the move adds.
    Gain,
}

/// What a test says of its subject.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Relation {
    Compared(Op, Size),
    /// A number with no word for how it is compared.
    Bare(Size),
    /// «Достигает» may mean equal or at least, which only the moves can tell.
    Reaches(Size),
    Remainder {
        divisor: i64,
        rest: i64,
    },
    Prime,
    /// Against the other of two piles.
    Versus(Op),
    AllEqual,
}

/// One thing that is said of the piles, such as «в двух кучах не менее 77 камней».
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PileTest {
    pub subject: Subject,
    pub relation: Relation,
    pub is_negated: bool,
    /// The test is about the position after the move. `None` if the text doesn't say.
    pub is_after: Option<bool>,
    /// The test's verb is in the future tense, which in a guard may mean before the move or after it.
    pub is_future: bool,
}

/// One or more tests, of which all must hold, or any.
#[derive(Debug, Clone, PartialEq)]
pub struct PileCondition {
    pub tests: Vec<PileTest>,
    pub is_any: bool,
}

fn comparison(node: &Node) -> Option<Op> {
    node.children.iter().find_map(|child| match child.tag {
        Tag::AtLeast => Some(Op::Ge),
        Tag::AtMost => Some(Op::Le),
        Tag::More => Some(Op::Gt),
        Tag::Less => Some(Op::Lt),
        Tag::Exactly => Some(Op::Eq),
        _ => None,
    })
}

fn subject(node: &Node) -> OrObstacle<Subject> {
    let mut named = Vec::new();
    for child in &node.children {
        let subject = match child.tag {
            Tag::Sum => Subject::Sum,
            Tag::Product => Subject::Product,
            Tag::Squares => Subject::Squares,
            Tag::Difference => Subject::Difference,
            Tag::Radius => Subject::Radius,
            Tag::Some => Subject::Some,
            Tag::Every => Subject::Every,
            Tag::Nth => Subject::Nth(child.number() as usize - 1),
            Tag::Larger => Subject::Larger,
            Tag::Smaller => Subject::Smaller,
            Tag::Chosen => Subject::Chosen,
            Tag::Other => Subject::Other,
            Tag::Gain => Subject::Gain,
            _ => continue,
        };
        if !named.contains(&subject) {
            named.push(subject);
        }
    }
    match named[..] {
        [only] => Ok(only),
        // «В обеих кучах» may be in each, or in the two together.
        [] if node.has(Tag::Both) && !node.has(Tag::Same) => Err(Obstacle::unclear(node)),
        // «В двух кучах» means the two together, unless they are said to be equal.
        [] if node.has(Tag::Several) && !node.has(Tag::Same) => Ok(Subject::Sum),
        [] => Ok(Subject::Unnamed),
        _ => Err(Obstacle::unclear(node)),
    }
}

/// The `subject` of the test before, unless it would change what this test says.
fn inherited(subject: Subject, node: &Node, is_any: bool) -> OrObstacle<Subject> {
    let is_unclear = match subject {
        // «В одной из куч не менее 20 и не более 30» is about one pile, while two tests could be met by different ones.
        Subject::Some => !is_any,
        Subject::Every => is_any,
        // After a test of the sum, «в куче» turns to one pile.
        Subject::Sum | Subject::Product | Subject::Squares | Subject::Difference => node.has(Tag::OnePile),
        _ => false,
    };
    if is_unclear { Err(Obstacle::unclear(node)) } else { Ok(subject) }
}

/// The relations of a `test` node. There are several in «не кратно ни двум, ни трём».
fn relations(node: &Node) -> OrObstacle<Vec<Relation>> {
    let numbers = node.numbers();
    let remainder = |divisor, rest| Relation::Remainder { divisor, rest };
    // Several divisors are read only under «не», where each of them is denied.
    let is_one_or_denied = numbers.len() == 1 || node.has(Tag::Not);
    if node.has(Tag::Multiple) && is_one_or_denied && numbers.iter().all(|divisor| *divisor > 1) {
        return Ok(numbers.iter().map(|divisor| remainder(*divisor, 0)).collect());
    }
    let relation = match (node.child(Tag::Size).map(Size::of), comparison(node), &numbers[..]) {
        (Some(bound), Some(op), _) => Relation::Compared(op, bound),
        (Some(bound), None, _) if node.has(Tag::Reaches) => Relation::Reaches(bound),
        (Some(bound), None, _) => Relation::Bare(bound),
        (None, Some(op), _) if node.has(Tag::Versus) => Relation::Versus(op),
        (None, _, &[divisor, rest]) if node.has(Tag::Remainder) && (0..divisor).contains(&rest) => {
            remainder(divisor, rest)
        }
        (None, _, &[digit @ 0..=9]) if node.has(Tag::LastDigit) => remainder(10, digit),
        _ if node.has(Tag::Even) => remainder(2, 0),
        _ if node.has(Tag::Odd) => remainder(2, 1),
        _ if node.has(Tag::Prime) => Relation::Prime,
        _ if node.has(Tag::Empty) => Relation::Compared(Op::Eq, Size::number(0)),
        _ if node.has(Tag::Same) => Relation::AllEqual,
        _ => return Err(Obstacle::unclear(node)),
    };
    Ok(vec![relation])
}

impl PileCondition {
    /// The condition of a node that has the grammar's `tests` among its children.
    pub fn of_tests_in(parent: &Node) -> OrObstacle<Self> {
        let group = parent.child(Tag::All).or(parent.child(Tag::Any)).unwrap_or(parent);
        let is_any = group.tag == Tag::Any;
        let mut tests: Vec<PileTest> = Vec::new();
        for node in group.children_tagged(Tag::Test) {
            let relations = relations(node)?;
            // All the relations of one test must hold, and a flat list joined by "any" can't say so.
            if relations.len() > 1 && is_any {
                return Err(Obstacle::unclear(node));
            }
            // A test that doesn't say what is counted, or when, takes that from the test before.
            let earlier = tests.last().copied();
            let subject = match (subject(node)?, earlier) {
                (Subject::Unnamed, Some(earlier)) if earlier.subject != Subject::Gain => {
                    inherited(earlier.subject, node, is_any)?
                }
                (subject, _) => subject,
            };
            let is_after = if node.has(Tag::Before) || node.has(Tag::After) {
                Some(node.has(Tag::After))
            } else {
                earlier.and_then(|earlier| earlier.is_after)
            };
            let is_negated = node.children_tagged(Tag::Not).count() % 2 == 1;
            let is_future = node.has(Tag::Future);
            for relation in relations {
                tests.push(PileTest { subject, relation, is_negated, is_after, is_future }.simplest());
            }
        }
        Ok(Self { tests, is_any })
    }

    pub fn only(test: PileTest) -> Self {
        Self { tests: vec![test], is_any: false }
    }

    /// The opposite condition: each test is negated, and "all" changes places with "any".
    pub fn negated(&self) -> Self {
        let tests = self.tests.iter().map(|test| test.negated()).collect();
        Self { tests, is_any: self.tests.len() > 1 && !self.is_any }
    }

    /// Whether this condition says `full` again. It may leave out what is counted and how it is compared:
    /// «получивший 77 камней» restates «в двух кучах не менее 77 камней».
    pub fn restates(&self, full: &Self) -> bool {
        self.tests.len() == full.tests.len()
            && self.is_any == full.is_any
            && self.tests.iter().zip(&full.tests).all(|(short, full)| short.restates(full))
    }

    /// The letters, such as S, that the condition has in place of numbers.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.tests.iter().filter_map(|test| test.bound()?.letter())
    }
}

impl PileTest {
    pub fn new(subject: Subject, relation: Relation) -> Self {
        Self { subject, relation, is_negated: false, is_after: None, is_future: false }
    }

    pub fn bound(&self) -> Option<Size> {
        match self.relation {
            Relation::Compared(_, bound) | Relation::Bare(bound) | Relation::Reaches(bound) => Some(bound),
            _ => None,
        }
    }

    /// `is_negated` applies to each pile, so the opposite of "some pile is even" is "every pile is not even".
    fn negated(self) -> Self {
        let subject = match self.subject {
            Subject::Some => Subject::Every,
            Subject::Every => Subject::Some,
            other => other,
        };
        Self { subject, is_negated: !self.is_negated, ..self }.simplest()
    }

    /// One spelling for tests that mean the same, such as «больше 64» and «не менее 65».
    fn simplest(mut self) -> Self {
        if self.is_negated {
            let opposite = match self.relation {
                Relation::Compared(op, bound) => Some(Relation::Compared(op.negated(), bound)),
                Relation::Versus(op) => Some(Relation::Versus(op.negated())),
                Relation::Remainder { divisor: 2, rest } => Some(Relation::Remainder { divisor: 2, rest: 1 - rest }),
                _ => None,
            };
            if let Some(relation) = opposite {
                self = Self { relation, is_negated: false, ..self };
            }
        }
        // A distance needn't be whole, so its strict comparisons stay.
        if let Relation::Compared(op @ (Op::Gt | Op::Lt), bound) = self.relation
            && self.subject != Subject::Radius
            && let Some(number) = bound.as_number()
        {
            self.relation = match op {
                Op::Gt => Relation::Compared(Op::Ge, Size::number(number + 1)),
                _ => Relation::Compared(Op::Le, Size::number(number - 1)),
            };
        }
        self
    }

    fn says_none_left(&self) -> bool {
        matches!(self.relation, Relation::Compared(Op::Eq | Op::Le, bound) if bound == Size::number(0))
    }

    fn restates(&self, full: &Self) -> bool {
        let has_same_relation = match self.relation {
            Relation::Bare(bound) | Relation::Reaches(bound) => full.bound() == Some(bound),
            relation => relation == full.relation || (self.says_none_left() && full.says_none_left()),
        };
        let has_same_subject =
            self.subject == full.subject || self.subject == Subject::Unnamed || full.subject == Subject::Unnamed;
        has_same_relation && has_same_subject && self.is_negated == full.is_negated
    }
}
