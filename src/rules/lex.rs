//! Splits an expression into tokens, taking the signs that people paste from Word.

use crate::message::Message;
use crate::{Error, Result, limits};

/// One piece of an expression. A sign is in its standard spelling, however it was typed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Token {
    Int(i64),
    Word(String),
    Sign(&'static str),
}

impl std::fmt::Display for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Token::Int(value) => value.fmt(f),
            Token::Word(word) => f.write_str(word),
            Token::Sign(sign) => f.write_str(sign),
        }
    }
}

/// What may be typed and the sign that it means, longest first.
#[rustfmt::skip]
const SIGNS: &[(&str, &str)] = &[
    ("...", ".."), ("..", ".."), ("…", ".."), ("//", "//"), ("**", "**"), ("^", "**"),
    ("<=", "<="), ("≤", "<="), ("⩽", "<="), (">=", ">="), ("≥", ">="), ("⩾", ">="),
    ("==", "=="), ("!=", "!="), ("≠", "!="), ("<", "<"), (">", ">"), ("=", "="),
    ("+", "+"), ("-", "-"), ("−", "-"), ("–", "-"), ("—", "-"), ("‑", "-"),
    ("*", "*"), ("×", "*"), ("·", "*"), ("⋅", "*"), ("∙", "*"), ("∗", "*"),
    ("/", "/"), ("÷", "/"), (":", "/"), ("%", "%"), ("(", "("), (")", ")"), (",", ","),
];

/// Spaces, invisible marks, and the curly quotes that YAML doesn't take for quotes.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || "\u{200b}\u{2060}\u{feff}\u{ad}“”„«»‘’".contains(c)
}

fn tokenize(text: &str) -> Result<Vec<Token>> {
    if text.chars().count() > limits::EXPRESSION_CHARS {
        return Err(Error::input(Message::ExpressionTooLong { limit: limits::EXPRESSION_CHARS }));
    }
    let mut tokens = Vec::new();
    let mut rest = text.trim_start_matches(is_blank);
    while let Some(first) = rest.chars().next() {
        let length;
        if first.is_ascii_digit() {
            let digits = prefix_while(rest, |c| c.is_ascii_digit());
            length = digits.len();
            tokens.push(Token::Int(number(digits)?));
        } else if let Some(exponent) = raised_digit(first) {
            length = first.len_utf8();
            tokens.extend([Token::Sign("**"), Token::Int(exponent)]);
        } else if first.is_alphabetic() || first == '_' {
            let word = prefix_while(rest, |c| c.is_alphabetic() || c.is_ascii_digit() || c == '_');
            length = word.len();
            tokens.push(Token::Word(word.to_owned()));
        } else if let Some((typed, sign)) = SIGNS.iter().find(|(typed, _)| rest.starts_with(typed)) {
            length = typed.len();
            tokens.push(Token::Sign(sign));
        } else {
            return Err(unexpected_character(first, text));
        }
        rest = rest[length..].trim_start_matches(is_blank);
    }
    Ok(tokens)
}

fn prefix_while(text: &str, belongs: fn(char) -> bool) -> &str {
    let end = text.find(|c| !belongs(c)).unwrap_or(text.len());
    &text[..end]
}

fn number(digits: &str) -> Result<i64> {
    match digits.parse::<i64>() {
        Ok(value) if value <= limits::NUMBER => Ok(value),
        _ => Err(Error::input(Message::NumberTooLarge { number: digits.to_owned(), limit: limits::NUMBER })),
    }
}

fn raised_digit(c: char) -> Option<i64> {
    match c {
        '²' => Some(2),
        '³' => Some(3),
        _ => None,
    }
}

fn unexpected_character(c: char, text: &str) -> Error {
    let character = c.escape_debug().to_string();
    let error = Error::input(Message::UnexpectedCharacter { character, text: text.to_owned() });
    match c {
        '.' => error.hint(Message::NumbersAreWhole),
        '&' | '|' | '!' => error.hint(Message::WriteLogicInWords),
        _ => error,
    }
}

/// The word with its Latin letters in lower case, and each Cyrillic look-alike replaced by such a letter.
/// Other Cyrillic letters stay as they are.
pub fn latinised(word: &str) -> String {
    word.chars().map(latin_letter).collect()
}

fn latin_letter(letter: char) -> char {
    const CYRILLIC: &str = "аВвсСехХуУкКорАЕОР";
    const LATIN: &str = "abbccexxyykkopaeop";
    match CYRILLIC.chars().zip(LATIN.chars()).find(|(cyrillic, _)| *cyrillic == letter) {
        Some((_, latin)) => latin,
        None => letter.to_ascii_lowercase(),
    }
}

/// A reader of tokens, shared by the parsers of rules and of questions.
pub struct Tokens<'a> {
    text: &'a str,
    /// The tokens still to come, in reverse order.
    rest: Vec<Token>,
    /// How deeply the parser is nested at present.
    depth: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let mut rest = tokenize(text)?;
        let count = |sign| rest.iter().filter(|token| **token == Token::Sign(sign)).count();
        if count("(") != count(")") {
            return Err(Error::input(Message::UnbalancedBrackets { text: text.to_owned() }));
        }
        rest.reverse();
        Ok(Self { text, rest, depth: 0 })
    }

    pub fn peek(&self) -> Option<&Token> {
        self.rest.last()
    }

    pub fn take(&mut self) -> Option<Token> {
        self.rest.pop()
    }

    pub fn is_at(&self, text: &str) -> bool {
        self.peek().is_some_and(|token| is(token, text))
    }

    /// Takes the next token if it is this sign or keyword.
    pub fn eat(&mut self, text: &str) -> bool {
        self.rest.pop_if(|token| is(token, text)).is_some()
    }

    /// The token after the first `keyword` still to come.
    pub fn after(&self, keyword: &str) -> Option<&Token> {
        self.rest.iter().rev().skip_while(|token| !is(token, keyword)).nth(1)
    }

    /// Whether a bracket opens here and holds a list, as in `(a + 1, b)`.
    pub fn is_at_tuple(&self) -> bool {
        let mut depth = 0;
        for token in self.rest.iter().rev() {
            depth += depth_change(token);
            if depth <= 0 {
                return false;
            }
            if depth == 1 && is(token, ",") {
                return true;
            }
        }
        false
    }

    /// Whether an `if` is next, and has an `else` of its own. An `if` without one is a guard.
    pub fn is_at_choice(&self) -> bool {
        if !self.is_at("if") {
            return false;
        }
        let mut depth = 0;
        for token in self.rest.iter().rev().skip(1) {
            depth += depth_change(token);
            if depth < 0 {
                return false;
            }
            if depth == 0 && ["if", "else", "for", ","].iter().any(|word| is(token, word)) {
                return is(token, "else");
            }
        }
        false
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if !self.eat(text) {
            return Err(self.unexpected(Message::WantedSign { sign: text.to_owned() }));
        }
        Ok(())
    }

    pub fn finish(&self) -> Result<()> {
        if self.peek().is_some() {
            return Err(self.unexpected(Message::WantedEnd));
        }
        Ok(())
    }

    /// Goes one level deeper, which is bounded so that no input can overflow the stack.
    pub fn descend(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(Error::input(Message::ExpressionTooDeep { limit: limits::NESTING }));
        }
        Ok(())
    }

    pub fn ascend(&mut self) {
        self.depth -= 1;
    }

    /// An error whose message quotes the whole text.
    pub fn error(&self, cause: impl FnOnce(String) -> Message) -> Error {
        Error::input(cause(self.text.to_owned()))
    }

    pub fn unexpected(&self, wanted: Message) -> Error {
        let wanted = Box::new(wanted);
        let Some(found) = self.peek() else { return self.error(|text| Message::UnexpectedEnd { wanted, text }) };
        let error = self.error(|text| Message::UnexpectedToken { wanted, found: found.to_string(), text });
        let hint = match found {
            Token::Sign("=") => Message::CompareWithTwoSigns,
            Token::Sign("*" | "**" | "/" | "//" | "+") => Message::NameThePileFirst,
            Token::Sign(",") => Message::ListNeedsBrackets,
            Token::Sign(_) => return error,
            Token::Word(word) if word == "if" || word == "else" => Message::ChoiceHasThreeParts,
            Token::Word(_) | Token::Int(_) => Message::SignMissing,
        };
        error.hint(hint)
    }
}

/// How the token changes the number of open brackets.
fn depth_change(token: &Token) -> i32 {
    match token {
        Token::Sign("(") => 1,
        Token::Sign(")") => -1,
        _ => 0,
    }
}

/// Whether the token is this sign or keyword, in either case and with any Cyrillic look-alikes.
fn is(token: &Token, text: &str) -> bool {
    match token {
        Token::Sign(sign) => *sign == text,
        Token::Word(word) => word.eq_ignore_ascii_case(text) || (!word.is_ascii() && latinised(word) == text),
        Token::Int(_) => false,
    }
}
