//! A text as words, numbers and signs. Punctuation is kept as marks on the token that follows it, since
//! authors put it in freely and the grammar needs it in few places.

use std::ops::{Range, RangeInclusive};

#[derive(Debug, Clone, PartialEq)]
pub enum TokenKind {
    /// `text` is in lower case. A word of one letter may also name an unknown, and `letter` is then its Latin capital.
    Word {
        text: String,
        is_capital: bool,
        letter: Option<char>,
    },
    Number(i64),
    Ordinal(i64),
    Sign(char),
    /// The end of the text, which carries the marks that follow the last word.
    End,
}

/// What stands between a token and the one before it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Marks {
    /// A full stop, or the beginning or the end of the text.
    pub stop: bool,
    pub comma: bool,
    pub semicolon: bool,
    pub colon: bool,
    pub dash: bool,
    /// An opening bracket, and a closing one.
    pub opens: bool,
    pub closes: bool,
    pub new_line: bool,
    /// The token begins an item of a list.
    pub bullet: bool,
    /// The item's number, if it has one: 2 for «2)».
    pub item_number: Option<i64>,
}

/// One word, number or sign, with the bytes of the text that it was read from.
#[derive(Debug, Clone)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Range<usize>,
    pub marks: Marks,
    /// The token is a number on a line of its own.
    pub may_be_page_number: bool,
}

impl Token {
    pub fn word(&self) -> Option<&str> {
        if let TokenKind::Word { text, .. } = &self.kind { Some(text) } else { None }
    }

    pub fn is_capital(&self) -> bool {
        matches!(self.kind, TokenKind::Word { is_capital: true, .. })
    }
}

/// The numbers that the exam gives to these tasks.
pub const TASKS: RangeInclusive<i64> = 19..=21;
