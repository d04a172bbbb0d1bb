//! Splits an expression into tokens, taking the signs that people paste from Word.

use crate::message::Message;
use crate::{Error, Result, limits};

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
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let length;
        if first.is_ascii_digit() {
            length = run(|c| c.is_ascii_digit());
            let value = rest[..length].parse().ok().filter(|value| *value <= limits::NUMBER);
            let too_large =
                || Error::input(Message::NumberTooLarge { number: rest[..length].to_owned(), limit: limits::NUMBER });
            tokens.push(Token::Int(value.ok_or_else(too_large)?));
        } else if let Some(exponent) = "²³".chars().position(|own| own == first) {
            length = first.len_utf8();
            tokens.extend([Token::Sign("**"), Token::Int(2 + exponent as i64)]);
        } else if first.is_alphabetic() || first == '_' {
            length = run(|c| c.is_alphabetic() || c.is_ascii_digit() || c == '_');
            tokens.push(Token::Word(rest[..length].to_owned()));
        } else if let Some((typed, sign)) = SIGNS.iter().find(|(typed, _)| rest.starts_with(typed)) {
            length = typed.len();
            tokens.push(Token::Sign(sign));
        } else {
            let character = first.escape_debug().to_string();
            let error = Error::input(Message::UnexpectedCharacter { character, text: text.to_owned() });
            return Err(match first {
                '.' => error.hint(Message::NumbersAreWhole),
                '&' | '|' | '!' => error.hint(Message::WriteLogicInWords),
                _ => error,
            });
        }
        rest = rest[length..].trim_start_matches(is_blank);
    }
    Ok(tokens)
}

/// The word with each Cyrillic look-alike replaced by the Latin letter, in lower case.
pub fn latinised(word: &str) -> String {
    let latin = |c| "аВвсСехХуУкКорАЕОР".chars().zip("abbccexxyykkopaeop".chars()).find(|pair| pair.0 == c);
    word.chars().map(|c| latin(c).map_or(c.to_ascii_lowercase(), |pair| pair.1)).collect()
}

/// A reader of tokens, shared by the parsers of rules and of questions.
pub struct Tokens<'a> {
    text: &'a str,
    /// In reverse order.
    rest: Vec<Token>,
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

    /// Whether the bracket that opens here holds a list.
    pub fn is_at_tuple(&self) -> bool {
        let mut depth = 0;
        let mut inside = self.rest.iter().rev().map_while(|token| {
            depth += i32::from(is(token, "(")) - i32::from(is(token, ")"));
            (depth > 0).then_some(depth == 1 && is(token, ","))
        });
        inside.any(|is_comma| is_comma)
    }

    /// Whether an `if` is next, and has an `else` of its own. Without one it is a guard.
    pub fn is_at_choice(&self) -> bool {
        let mut depth = 0;
        let mut outermost = self.rest.iter().rev().skip(1).filter(|token| {
            depth += i32::from(is(token, "(")) - i32::from(is(token, ")"));
            depth <= 0 && (depth < 0 || ["if", "else", "for", ","].iter().any(|word| is(token, word)))
        });
        self.is_at("if") && outermost.next().is_some_and(|token| is(token, "else"))
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.unexpected(Message::WantedSign { sign: text.to_owned() })) }
    }

    pub fn finish(&self) -> Result<()> {
        if self.peek().is_none() { Ok(()) } else { Err(self.unexpected(Message::WantedEnd)) }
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

fn is(token: &Token, text: &str) -> bool {
    match token {
        Token::Sign(sign) => *sign == text,
        Token::Word(word) => word.eq_ignore_ascii_case(text) || (!word.is_ascii() && latinised(word) == text),
        Token::Int(_) => false,
    }
}
