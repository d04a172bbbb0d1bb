//! The help that the practice page gives short of the solution. None of it may print an answer.

use tera::Context;

use super::document::{Block, in_one_line};
use super::templates::Templates;
use crate::Result;
use crate::explain::wrong_values;
use crate::question::{Ask, Judge, Solved};

/// Cuts a template's blocks into hints, which stand between horizontal rules.
pub fn split_into_hints(blocks: &[Block]) -> Vec<Vec<Block>> {
    blocks.split(|block| matches!(block, Block::Rule)).filter(|hint| !hint.is_empty()).map(<[_]>::to_vec).collect()
}

fn numbers(text: &str) -> impl Iterator<Item = u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Each value that a pupil may give in place of the key of the question at `index`, with why the value is wrong.
/// If the play that refutes a value would show a number from the key of any question, only the play's result is told.
/// The `context` has the statement.
pub fn refutations<'a>(
    problem: &'a Solved,
    index: usize,
    judge: &Judge<'a>,
    templates: &Templates,
    context: &Context,
) -> Result<Vec<(i64, String)>> {
    let values = wrong_values(problem, index, judge);
    let mut context = context.clone();
    context.insert("values", &values);
    let blocks = templates.blocks("wrong-values.md.tera", &context)?;

    let with_numbers = problem.questions.iter().filter(|question| question.ask != Ask::Winner);
    let keys: Vec<u64> = with_numbers.flat_map(|question| question.key()).map(|number| number.unsigned_abs()).collect();
    let mut told = Vec::new();
    // The template writes two paragraphs for each value: the whole play, and its result alone.
    for (value, [play, result]) in values.iter().zip(blocks.as_chunks().0) {
        let play = in_one_line(std::slice::from_ref(play));
        let gives_away = numbers(&play).any(|number| number != value.s.unsigned_abs() && keys.contains(&number));
        let sentence = if gives_away { in_one_line(std::slice::from_ref(result)) } else { play };
        told.push((value.s, sentence));
    }
    Ok(told)
}
