//! Reads statements in Russian as problems: right, or refused with the reason, and never by a guess.
//!
//! ```text
//! text ─▶ tokens ─▶ sentences ─▶ passages ─▶ one meaning for each sentence ─▶ sections ─▶ draft ─▶ problem
//! ```
//!
//! The grammar must account for every word of a sentence. What it gives is a few tagged nodes, and `moves`,
//! `ending`, `start` and `questions` turn those into the problem format, refusing what they can take in two ways.
//!
//! | Step | Where | Gives |
//! |---|---|---|
//! | Tokens | `scanner` | Words, numbers and signs |
//! | Sentences | `sentences`, `grammar` | Every meaning that each sentence may have |
//! | Passages | `split` | The sentences of each problem. `statement` takes one passage through the remaining steps. |
//! | One meaning | `understanding` | The meaning that fits the problem's players and things |
//! | Sections | `sections` | The nodes of the rules, and those of each question |
//! | Draft | `draft` | A text in the problem format, which is the YAML that `docs/format.md` describes |
//! | Problem | `solving` | That text parsed, solved, and checked against the statement's own answers |

mod asks;
mod cast;
mod changes;
mod claims;
mod conditions;
mod conjunction;
mod draft;
mod effect;
mod ending;
mod entries;
mod example;
mod expression;
mod formula;
mod glyphs;
mod grammar;
mod log;
mod margins;
mod moves;
mod numerals;
mod obstacle;
mod questions;
mod restrictions;
mod scanner;
mod sections;
mod sentences;
mod size;
mod solving;
mod split;
mod start;
mod statement;
#[cfg(test)]
mod tests;
mod tokens;
mod understanding;
mod win;
mod word;

use rayon::prelude::*;

pub use draft::Gaps;
pub use statement::{SentenceAccount, Statement};

use crate::host::{Input, Monitor, Stage, check_size};
use crate::message::Message;
use crate::question::Problem;
use crate::{Error, Result, limits};

/// How many statements are read between two reports of progress.
const BATCH: usize = 64;
/// A file of problems or recipes has one of the [`FORMAT_KEYS`] within this many bytes.
const HEAD_BYTES: usize = 256 << 10;
const FORMAT_KEYS: [&str; 4] = ["moves", "start", "questions", "mix"];
/// The first bytes of a ZIP archive, an old Office file, an RTF and a PDF, none of which can be read as text.
const FOREIGN_SIGNATURES: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rt", b"%PDF"];

/// Whether a file holds statements in words, and not problems or recipes in kamni's format.
pub fn has_statements(file: &Input) -> bool {
    if word::is_document(file) {
        return true;
    }
    let Ok(text) = Input::new(&file.name, head(&file.bytes)).text(limits::FILE_BYTES) else { return false };
    let text = text.to_lowercase();
    text.contains("ход") && !FORMAT_KEYS.iter().any(|key| text.contains(key))
}

/// The beginning of a file. A cut may fall inside a character, so the head ends with a whole line.
fn head(bytes: &[u8]) -> &[u8] {
    if bytes.len() <= HEAD_BYTES {
        return bytes;
    }
    let line_end = bytes[..HEAD_BYTES].iter().rposition(|byte| *byte == b'\n').unwrap_or(0);
    // UTF-16 needs an even length.
    &bytes[..line_end - line_end % 2]
}

/// The text of a text file or of a Word document.
pub fn text_of(file: &Input) -> Result<String> {
    if word::is_document(file) {
        return word::text_of(file);
    }
    if FOREIGN_SIGNATURES.iter().any(|signature| file.bytes.starts_with(signature)) {
        return Err(Error::input(Message::NotTextOrWord).in_file(&file.name));
    }
    file.text(limits::STATEMENTS_BYTES)
}

/// The statements of a text, in order. `name` is for messages.
pub fn read(name: &str, text: &str, monitor: &dyn Monitor) -> Result<Vec<Statement>> {
    check_size(name, text.len() as u64, limits::STATEMENTS_BYTES)?;
    let tokens = scanner::tokens(text);
    let sentences = sentences::sentences(&tokens);
    let passages = split::passages(text, &sentences);
    let mut statements: Vec<Statement> = Vec::new();
    for (batches_done, batch) in passages.chunks(BATCH).enumerate() {
        monitor.progress(Stage::Solving, batches_done * BATCH, passages.len())?;
        let read: Vec<Statement> = batch.par_iter().map(|passage| statement::statement(text, passage)).collect();
        for statement in read {
            add_or_merge(&mut statements, statement);
        }
    }
    Ok(statements)
}

/// Adds a statement, or merges it into the one before if it only has more tasks on the same game.
/// Some sites print the whole game again for each of its tasks.
fn add_or_merge(statements: &mut Vec<Statement>, next: Statement) {
    if let Some(Statement { outcome: Ok(problem), sentences, notes }) = statements.last_mut()
        && let Ok(later) = &next.outcome
        && is_continued_by(problem, later)
    {
        problem.questions.extend(later.questions.iter().cloned());
        sentences.extend(next.sentences);
        let new_notes: Vec<Message> = next.notes.into_iter().filter(|note| !notes.contains(note)).collect();
        notes.extend(new_notes);
        return;
    }
    statements.push(next);
}

/// Whether `later` is the same game, with tasks that come after all of this problem's.
fn is_continued_by(problem: &Problem, later: &Problem) -> bool {
    let is_same_game = problem.rules == later.rules
        && problem.start == later.start
        && problem.range == later.range
        && problem.cast == later.cast;
    is_same_game && problem.questions.iter().all(|earlier| earlier.task < later.questions[0].task)
}
