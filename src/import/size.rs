//! A number of a statement, which may be given by a letter: 7, S, 2S or S + 1.

use super::grammar::{Node, Tag};

/// A constant, plus perhaps a multiple of one letter.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Size {
    /// The letter with its factor: `('S', 2)` for 2S.
    pub multiple: Option<(char, i64)>,
    pub constant: i64,
}

impl Size {
    pub fn number(constant: i64) -> Self {
        Self { multiple: None, constant }
    }

    pub fn unknown(letter: char) -> Self {
        Self { multiple: Some((letter, 1)), constant: 0 }
    }

    /// The size that a `size` node gives.
    pub fn of(node: &Node) -> Self {
        let Some(letter) = node.letter() else { return Self::number(node.number()) };
        // Only a number before the letter is its factor. One after it is the end of its range, as in «S ≥ 3 камней».
        let factor = node.children[0].as_number().unwrap_or(1);
        let offset = |tag| node.child(tag).map_or(0, Node::number);
        Self { multiple: Some((letter, factor)), constant: offset(Tag::Plus) - offset(Tag::Minus) }
    }

    pub fn as_number(self) -> Option<i64> {
        self.multiple.is_none().then_some(self.constant)
    }

    /// The letter, if the size has one.
    pub fn letter(self) -> Option<char> {
        self.multiple.map(|(letter, _)| letter)
    }

    /// The size once a letter is given this value. A size with another letter stays as it is.
    pub fn with_value(self, letter: char, value: i64) -> Self {
        match self.multiple {
            Some((name, factor)) if name == letter => Self::number(factor * value + self.constant),
            _ => self,
        }
    }

    /// The size in the problem format, where its letter is called `name`.
    pub fn text(self, name: char) -> String {
        let multiple = match self.multiple {
            None => return self.constant.to_string(),
            Some((_, 1)) => name.to_string(),
            Some((_, factor)) => format!("{factor} * {name}"),
        };
        match self.constant {
            0 => multiple,
            1.. => format!("{multiple} + {}", self.constant),
            _ => format!("{multiple} - {}", -self.constant),
        }
    }
}
