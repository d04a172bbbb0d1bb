//! The grammar of statements, and its parser. The rules are in the `.grammar` files beside this one.

mod lexeme;
mod node;
mod notation;
mod parser;
mod vocabulary;

use std::sync::LazyLock;

pub use lexeme::{Lexeme, Sense};
pub use node::{Node, Tag, Value, all_tagged, find_all, first_tagged};

use notation::Grammar;
use parser::{Match, Parser};

static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    Grammar::read(concat!(
        include_str!("words.grammar"),
        include_str!("conditions.grammar"),
        include_str!("setting.grammar"),
        include_str!("moves.grammar"),
        include_str!("ending.grammar"),
        include_str!("questions.grammar"),
    ))
});

/// One way to understand a sentence.
pub type Meaning = Vec<Node>;

/// What the grammar makes of one sentence.
pub struct Parsed {
    /// The meanings of the whole sentence.
    pub meanings: Vec<Meaning>,
    /// If the whole has no meaning, the meanings of as many of its clauses as could be read.
    pub beginnings: Vec<Meaning>,
    /// How many tokens the longest attempt got through.
    pub reach: usize,
}

pub fn sense_of(word: &str) -> Sense {
    Sense::of(word, &GRAMMAR.vocabulary)
}

/// Reads a sentence as the fewest clauses that will do, each by the grammar's rule of this name.
/// The last lexeme is the one after the sentence, and is there only for the punctuation before it.
pub fn parse(lexemes: &[Lexeme], rule: &str) -> Parsed {
    let length = lexemes.len() - 1;
    let mut parser = Parser::new(&GRAMMAR, lexemes);
    let mut latest = vec![Match::empty(0)];
    let mut reached: Vec<Match> = Vec::new();
    // Each round adds one clause to each of the `latest` matches. A match that ends where one of fewer clauses
    // has ended is dropped.
    while !latest.is_empty() && latest.iter().all(|clauses| clauses.end < length) {
        latest = parser.extended_by_rule(&latest, rule);
        latest.retain(|clauses| {
            let is_new_end = clauses.end > 0 && reached.iter().all(|earlier| earlier.end != clauses.end);
            is_new_end && (clauses.end == length || may_end_clause(clauses, lexemes))
        });
        reached.extend(latest.iter().cloned());
    }
    if parser.is_overwhelmed {
        return Parsed { meanings: Vec::new(), beginnings: Vec::new(), reach: parser.reach };
    }
    let furthest = reached.iter().map(|clauses| clauses.end).max();
    reached.retain(|clauses| Some(clauses.end) == furthest);
    let longest = reached.into_iter().map(|clauses| clauses.nodes).collect();
    if furthest == Some(length) {
        Parsed { meanings: longest, beginnings: Vec::new(), reach: length }
    } else {
        Parsed { meanings: Vec::new(), beginnings: longest, reach: parser.reach }
    }
}

/// Whether a clause may end where this match does, in the middle of a sentence.
fn may_end_clause(clauses: &Match, lexemes: &[Lexeme]) -> bool {
    let ends_heading = clauses.nodes.last().is_some_and(|node| matches!(node.tag, Tag::Heading | Tag::Reference));
    ends_heading || lexemes[clauses.end].may_begin_clause()
}
