//! Reads the `.grammar` files. A rule is `name = pattern`, and goes on over the indented lines below it.
//!
//! | Pattern | Matches |
//! |---|---|
//! | `куча`, `куч~` | That word; any word that begins so. Words are in lower case, with е for ё. |
//! | `2`, `#2`, `"+"` | That number, that ordinal, that sign. Numbers may be in digits or in words. |
//! | `name` | Another rule |
//! | `N`, `NAME`, `COMMA`, … | A [`Class`] of tokens, or a [`Mark`] before the next token |
//! | `a b`, `a \| b`, `(a)` | One after the other; either; a group |
//! | `[a]`, `a*`, `a+` | Perhaps; any number of times; at least once |
//! | `!a` | Nothing, where `a` doesn't follow |
//! | `{tag a}` | `a`, and gives a node with that [`Tag`] whose children are what `a` gives |
//! | `{tag}` | Nothing, and gives a node with no children, which marks the alternative that matched |
//! | `=2` | Nothing, and gives that number |
//!
//! The first name inside `{ }` is always a tag, even where a rule has the same name. A line that begins with `#` is a
//! comment. Words give no nodes, and punctuation is ignored except where a [`Mark`] demands it.

use std::iter::Peekable;
use std::vec::IntoIter;

use rustc_hash::FxHashMap;
use strum::EnumString;

use super::node::Tag;
use super::vocabulary::{Vocabulary, WordId};

/// A kind of token that a pattern takes whatever its value, such as any number.
#[derive(Debug, Clone, Copy, PartialEq, EnumString)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Class {
    // These five give a leaf: a number, an ordinal, an unknown's letter, a capitalised word, a noun for the stones.
    N,
    Nth,
    Letter,
    Name,
    Thing,
    // These give nothing: a number, an ordinal, an unknown's letter, a capitalised word, a single capital.
    Num,
    Numth,
    AnyLetter,
    AnyName,
    Initial,
}

/// Punctuation that a pattern demands before the next token.
#[derive(Debug, Clone, Copy, PartialEq, EnumString)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Mark {
    Comma,
    Colon,
    Dash,
    Open,
    Close,
    /// A line break.
    Line,
    Bullet,
    /// A bullet or a semicolon.
    Break,
}

pub type RuleId = usize;

/// The right side of a rule, or a part of it. The table at the top of this file has each form.
#[derive(Debug)]
pub enum Pattern {
    Word(WordId),
    Number(i64),
    Ordinal(i64),
    Sign(char),
    Class(Class),
    Mark(Mark),
    Rule(RuleId),
    Sequence(Vec<Pattern>),
    Choice(Vec<Pattern>),
    Optional(Box<Pattern>),
    Repeated { pattern: Box<Pattern>, may_be_absent: bool },
    Not(Box<Pattern>),
    Node(Tag, Box<Pattern>),
    Constant(i64),
}

/// All the rules, ready for the parser.
pub struct Grammar {
    pub rules: Vec<Pattern>,
    pub ids: FxHashMap<&'static str, RuleId>,
    pub vocabulary: Vocabulary,
}

impl Grammar {
    /// The files are part of the program, and a test reads them, so a mistake in them is a panic.
    pub fn read(source: &'static str) -> Self {
        let definitions = definitions(source);
        let ids: FxHashMap<_, _> = definitions.iter().enumerate().map(|(id, (name, _))| (*name, id)).collect();
        assert_eq!(ids.len(), definitions.len(), "two rules have one name");
        let mut vocabulary = Vocabulary::default();
        let mut rules = Vec::new();
        for (name, symbols) in definitions {
            let symbols = symbols.into_iter().peekable();
            let mut reader = RuleReader { symbols, ids: &ids, vocabulary: &mut vocabulary, name };
            rules.push(reader.choice());
            assert_eq!(reader.symbols.next(), None, "in the rule `{name}`");
        }
        Self { rules, ids, vocabulary }
    }
}

/// Each rule's name, with the symbols of its pattern.
fn definitions(source: &'static str) -> Vec<(&'static str, Vec<&'static str>)> {
    let mut definitions: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ')
            && let Some((name, pattern)) = line.split_once(" = ")
        {
            definitions.push((name, symbols(pattern)));
        } else {
            let (_, unfinished) = definitions.last_mut().expect("a file begins with a rule");
            unfinished.extend(symbols(line));
        }
    }
    definitions
}

fn symbols(mut text: &'static str) -> Vec<&'static str> {
    let is_operator = |character: char| "()[]{}|*+!".contains(character);
    let mut symbols = Vec::new();
    loop {
        text = text.trim_start();
        let length = match text.chars().next() {
            None => return symbols,
            Some('"') => text[1..].find('"').expect("a sign has two quotes") + 2,
            Some(first) if is_operator(first) => 1,
            Some(_) => text.find(|next: char| next == ' ' || is_operator(next)).unwrap_or(text.len()),
        };
        symbols.push(&text[..length]);
        text = &text[length..];
    }
}

/// Turns the symbols of one rule into its pattern, by recursive descent.
struct RuleReader<'a> {
    symbols: Peekable<IntoIter<&'static str>>,
    ids: &'a FxHashMap<&'static str, RuleId>,
    vocabulary: &'a mut Vocabulary,
    name: &'static str,
}

impl RuleReader<'_> {
    fn choice(&mut self) -> Pattern {
        let mut choices = vec![self.sequence()];
        while self.symbols.next_if_eq(&"|").is_some() {
            choices.push(self.sequence());
        }
        if choices.len() == 1 { choices.remove(0) } else { Pattern::Choice(choices) }
    }

    fn sequence(&mut self) -> Pattern {
        let mut parts = Vec::new();
        while self.symbols.peek().is_some_and(|symbol| !["|", ")", "]", "}"].contains(symbol)) {
            let part = self.part();
            parts.push(match self.symbols.next_if(|symbol| ["*", "+"].contains(symbol)) {
                Some(sign) => Pattern::Repeated { pattern: part.into(), may_be_absent: sign == "*" },
                None => part,
            });
        }
        if parts.len() == 1 { parts.remove(0) } else { Pattern::Sequence(parts) }
    }

    fn enclosed(&mut self, closing: &str) -> Pattern {
        let inner = self.choice();
        assert_eq!(self.symbols.next(), Some(closing), "in the rule `{}`", self.name);
        inner
    }

    fn part(&mut self) -> Pattern {
        let name = self.name;
        let symbol = self.symbols.next().unwrap_or_else(|| panic!("the rule `{name}` is cut short"));
        match symbol {
            "(" => self.enclosed(")"),
            "[" => Pattern::Optional(self.enclosed("]").into()),
            "!" => Pattern::Not(self.part().into()),
            "{" => {
                let tag = self.symbols.next().and_then(|tag| tag.parse().ok());
                let Some(tag) = tag else { panic!("an unknown tag in `{name}`") };
                Pattern::Node(tag, self.enclosed("}").into())
            }
            _ => self.terminal(symbol).unwrap_or_else(|| panic!("`{symbol}` in the rule `{name}` is unknown")),
        }
    }

    fn terminal(&mut self, symbol: &'static str) -> Option<Pattern> {
        match symbol.chars().next()? {
            '"' => symbol.chars().nth(1).map(Pattern::Sign),
            '#' => symbol[1..].parse().ok().map(Pattern::Ordinal),
            '=' => symbol[1..].parse().ok().map(Pattern::Constant),
            '0'..='9' => symbol.parse().ok().map(Pattern::Number),
            'A'..='Z' => symbol.parse().map(Pattern::Class).or_else(|_| symbol.parse().map(Pattern::Mark)).ok(),
            'a'..='z' => self.ids.get(symbol).copied().map(Pattern::Rule),
            'а'..='я' => Some(Pattern::Word(self.vocabulary.add(symbol))),
            _ => None,
        }
    }
}
