//! The hints of the practice page, none of which may print the answer.

use super::document::{Block, in_one_line};

/// The digit of «В1» is part of a name.
fn numbers(text: &str) -> impl Iterator<Item = i64> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter_map(|word| word.trim_end_matches(|c: char| !c.is_ascii_digit()).parse().ok())
}

/// The hints stand between rules. One that has a number of the key in it is left out.
pub fn safe_hints(blocks: &[Block], key: &[i64]) -> Vec<Vec<Block>> {
    let hints = blocks.split(|block| matches!(block, Block::Rule)).filter(|hint| !hint.is_empty());
    hints
        .filter(|hint| numbers(&in_one_line(hint)).all(|number| !key.contains(&number) && !key.contains(&-number)))
        .map(<[_]>::to_vec)
        .collect()
}
