//! What is met on the way from sentences to a problem: facts taken, things assumed, and doubts.

use std::ops::Range;

use super::grammar::Node;
use crate::message::Message;

/// A point on which authors differ. The statement is read both ways, and refused unless the answers agree:
/// `solving` makes one more draft for each doubt that the first has raised, with [`Log::reversed`] set to it.
#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Doubt {
    /// Whether a loser's last move counts as one of the winner's.
    Counting,
    /// Whether a move on the larger or the smaller pile is allowed when they are equal.
    Ties,
    /// Whether «первым или вторым ходом» takes in a sure win by the first.
    SoonerWin,
    /// Whether «вторым ходом при любой игре» rules out a play that is won by the first.
    ExactMove,
    /// Whether a win is against any play, or only in some.
    Guarantee,
    /// Whether a mistake needs a better move to have been there.
    BetterMove,
    /// Whether «наибольшее и наименьшее» are written in that order.
    Order,
}

/// The record of one attempt to read a statement, from which the teacher is told how it was understood.
#[derive(Default)]
pub struct Log {
    pub taken: Vec<TakenFact>,
    /// What was assumed, mended or found to differ.
    pub notes: Vec<Message>,
    /// Each doubt, with the words that first raised it.
    pub doubts: Vec<(Doubt, Range<usize>)>,
    /// The doubt that this attempt settles the other way.
    pub reversed: Option<Doubt>,
}

/// A fact that was taken from the text.
pub struct TakenFact {
    /// A byte of the text, in the sentence that gave the fact.
    pub at: usize,
    pub fact: Message,
}

impl Log {
    /// Records a fact that was taken from the node's words.
    pub fn add_fact(&mut self, node: &Node, fact: Message) {
        self.taken.push(TakenFact { at: node.span.start, fact });
    }

    pub fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Records the doubt, and says whether this attempt takes its less usual meaning.
    pub fn takes_other_meaning(&mut self, doubt: Doubt, node: &Node) -> bool {
        if self.doubts.iter().all(|(met, _)| *met != doubt) {
            self.doubts.push((doubt, node.span.clone()));
        }
        self.reversed == Some(doubt)
    }
}

/// A rule of the problem format with a textbook's signs, to show to the teacher: `a >= 5` becomes `a ≥ 5`.
pub fn in_signs(rule: &str) -> String {
    rule.replace(">=", "≥").replace("<=", "≤").replace(" - ", " − ").replace(" * ", " · ")
}
