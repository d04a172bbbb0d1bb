//! Finds every way in which the grammar can read a sentence, so that no meaning wins by coming first.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::lexeme::Lexeme;
use super::node::{Node, Tag, Value};
use super::notation::{Class, Grammar, Mark, Pattern, RuleId};
use crate::import::tokens::TokenKind;

/// A sentence that has more partial meanings than this is given up.
const MOST_MATCHES: usize = 400;

/// Some tokens, up to `end`, and what they mean.
#[derive(Clone, PartialEq)]
pub struct Match {
    pub end: usize,
    pub nodes: Vec<Node>,
}

impl Match {
    /// The match that takes no token at this place, and means nothing.
    pub fn empty(at: usize) -> Self {
        Self { end: at, nodes: Vec::new() }
    }
}

/// Matches patterns against one sentence.
pub struct Parser<'a> {
    grammar: &'a Grammar,
    /// The sentence, and then the token that follows it, for its marks.
    lexemes: &'a [Lexeme<'a>],
    /// The matches of each rule at each place where it has been tried.
    known: FxHashMap<(RuleId, usize), Rc<[Match]>>,
    /// How many tokens the longest attempt got through.
    pub reach: usize,
    /// Some matches were thrown away for being too many, so the rest can't be trusted.
    pub is_overwhelmed: bool,
}

fn add_if_new(matches: &mut Vec<Match>, new: Match) {
    if !matches.contains(&new) {
        matches.push(new);
    }
}

impl<'a> Parser<'a> {
    pub fn new(grammar: &'a Grammar, lexemes: &'a [Lexeme<'a>]) -> Self {
        Self { grammar, lexemes, known: FxHashMap::default(), reach: 0, is_overwhelmed: false }
    }

    /// Each way to go on from one of the `earlier` matches by a rule.
    pub fn extended_by_rule(&mut self, earlier: &[Match], rule: &str) -> Vec<Match> {
        self.extended(earlier, &Pattern::Rule(self.grammar.ids[rule]))
    }

    /// Each way to go on from one of the `earlier` matches by a pattern.
    fn extended(&mut self, earlier: &[Match], pattern: &Pattern) -> Vec<Match> {
        let mut longer = Vec::new();
        for before in earlier {
            for next in self.matches(pattern, before.end) {
                let nodes = before.nodes.iter().cloned().chain(next.nodes).collect();
                add_if_new(&mut longer, Match { end: next.end, nodes });
            }
            if longer.len() > MOST_MATCHES {
                self.is_overwhelmed = true;
                return Vec::new();
            }
        }
        longer
    }

    /// Each way in which the pattern matches the tokens from `at` on.
    fn matches(&mut self, pattern: &Pattern, at: usize) -> Vec<Match> {
        match pattern {
            Pattern::Rule(rule) => self.rule(*rule, at).to_vec(),
            Pattern::Sequence(parts) => self.sequence(parts, at),
            Pattern::Choice(choices) => self.choice(choices, at),
            Pattern::Optional(inner) => {
                let mut all = self.matches(inner, at);
                add_if_new(&mut all, Match::empty(at));
                all
            }
            Pattern::Repeated { pattern, may_be_absent } => {
                let mut all = self.repeated(pattern, at);
                if *may_be_absent {
                    all.push(Match::empty(at));
                }
                all
            }
            Pattern::Not(inner) if self.is_absent(inner, at) => vec![Match::empty(at)],
            Pattern::Mark(mark) if self.has_mark(*mark, at) => vec![Match::empty(at)],
            Pattern::Not(_) | Pattern::Mark(_) => Vec::new(),
            Pattern::Node(tag, inner) => self.tagged(*tag, inner, at),
            Pattern::Constant(number) => {
                let leaf = self.node(Tag::Number, Value::Number(*number), Vec::new(), at, at);
                vec![Match { end: at, nodes: vec![leaf] }]
            }
            _ => match self.token(pattern, at) {
                Some(token) => vec![token],
                None => Vec::new(),
            },
        }
    }

    fn choice(&mut self, choices: &[Pattern], at: usize) -> Vec<Match> {
        let mut all = Vec::new();
        for choice in choices {
            for found in self.matches(choice, at) {
                add_if_new(&mut all, found);
            }
        }
        all
    }

    /// Looking ahead takes no token, so it leaves the `reach` as it was.
    fn is_absent(&mut self, pattern: &Pattern, at: usize) -> bool {
        let reach = self.reach;
        let is_absent = self.matches(pattern, at).is_empty();
        self.reach = reach;
        is_absent
    }

    /// The matches of a pattern, each with its nodes gathered under one node.
    fn tagged(&mut self, tag: Tag, pattern: &Pattern, at: usize) -> Vec<Match> {
        let mut all = self.matches(pattern, at);
        for found in &mut all {
            let children = std::mem::take(&mut found.nodes);
            found.nodes = vec![self.node(tag, Value::None, children, at, found.end)];
        }
        all
    }

    fn rule(&mut self, rule: RuleId, at: usize) -> Rc<[Match]> {
        if let Some(known) = self.known.get(&(rule, at)) {
            return Rc::clone(known);
        }
        let found: Rc<[Match]> = self.matches(&self.grammar.rules[rule], at).into();
        self.known.insert((rule, at), Rc::clone(&found));
        found
    }

    fn sequence(&mut self, parts: &[Pattern], at: usize) -> Vec<Match> {
        let Some((first, rest)) = parts.split_first() else { return vec![Match::empty(at)] };
        let mut so_far = self.matches(first, at);
        for part in rest {
            if so_far.is_empty() {
                break;
            }
            so_far = self.extended(&so_far, part);
        }
        so_far
    }

    /// The matches of a pattern that comes at least once.
    fn repeated(&mut self, pattern: &Pattern, at: usize) -> Vec<Match> {
        let mut all: Vec<Match> = Vec::new();
        let mut latest = self.matches(pattern, at);
        loop {
            latest.retain(|found| found.end > at && !all.contains(found));
            if latest.is_empty() {
                return all;
            }
            all.extend(latest.iter().cloned());
            if all.len() > MOST_MATCHES {
                self.is_overwhelmed = true;
                return Vec::new();
            }
            latest = self.extended(&latest, pattern);
        }
    }

    /// A node for the tokens `at..end`. If there are none, its span is empty.
    fn node(&self, tag: Tag, value: Value, children: Vec<Node>, at: usize, end: usize) -> Node {
        let start = self.lexemes[at].token.span.start;
        let span = if end > at { start..self.lexemes[end - 1].token.span.end } else { start..start };
        Node { tag, value, children, span }
    }

    fn has_mark(&self, mark: Mark, at: usize) -> bool {
        let marks = self.lexemes[at].marks;
        match mark {
            Mark::Comma => marks.comma,
            Mark::Colon => marks.colon,
            Mark::Dash => marks.dash,
            Mark::Open => marks.opens,
            Mark::Close => marks.closes,
            Mark::Line => marks.new_line,
            Mark::Bullet => marks.bullet,
            Mark::Break => marks.bullet || marks.semicolon,
        }
    }

    /// The match of a pattern that takes one token.
    fn token(&mut self, pattern: &Pattern, at: usize) -> Option<Match> {
        let is_past_sentence = at + 1 >= self.lexemes.len();
        if is_past_sentence {
            return None;
        }
        let lexeme = &self.lexemes[at];
        let is_match = match (pattern, &lexeme.token.kind) {
            (Pattern::Word(id), _) => lexeme.sense.entries.contains(id),
            (Pattern::Number(wanted), TokenKind::Number(number)) => wanted == number,
            (Pattern::Ordinal(wanted), TokenKind::Ordinal(number)) => wanted == number,
            (Pattern::Sign(wanted), TokenKind::Sign(sign)) => wanted == sign,
            (Pattern::Class(class), _) => is_of_class(lexeme, *class),
            _ => false,
        };
        if !is_match {
            return None;
        }
        self.reach = self.reach.max(at + 1);
        let nodes = match leaf_of(pattern, &lexeme.token.kind) {
            Some((tag, value)) => vec![self.node(tag, value, Vec::new(), at, at + 1)],
            None => Vec::new(),
        };
        Some(Match { end: at + 1, nodes })
    }
}

fn is_of_class(lexeme: &Lexeme, class: Class) -> bool {
    match (class, &lexeme.token.kind) {
        (Class::N | Class::Num, TokenKind::Number(_)) | (Class::Nth | Class::Numth, TokenKind::Ordinal(_)) => true,
        (Class::Letter | Class::AnyLetter, TokenKind::Word { letter, .. }) => letter.is_some(),
        (Class::AnyName, TokenKind::Word { is_capital, .. }) => *is_capital,
        (Class::Name, TokenKind::Word { text, is_capital: true, .. }) => text.chars().count() > 1,
        (Class::Initial, TokenKind::Word { text, is_capital: true, .. }) => text.chars().count() == 1,
        (Class::Thing, TokenKind::Word { .. }) => lexeme.may_be_thing(),
        _ => false,
    }
}

/// The leaf, if any, that a pattern gives for a token that it has matched.
fn leaf_of(pattern: &Pattern, token: &TokenKind) -> Option<(Tag, Value)> {
    let Pattern::Class(class) = pattern else { return None };
    match (class, token) {
        (Class::N, TokenKind::Number(number)) | (Class::Nth, TokenKind::Ordinal(number)) => {
            Some((Tag::Number, Value::Number(*number)))
        }
        (Class::Letter, TokenKind::Word { letter: Some(letter), .. }) => Some((Tag::Letter, Value::Letter(*letter))),
        (Class::Name, TokenKind::Word { text, .. }) => Some((Tag::Name, Value::Word(text.clone()))),
        (Class::Thing, TokenKind::Word { text, .. }) => Some((Tag::Thing, Value::Word(text.clone()))),
        _ => None,
    }
}
