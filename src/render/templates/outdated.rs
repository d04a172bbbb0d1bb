//! Refuses templates that were copied from kamni 0.1.
//!
//! Given a rule that they don't know, those templates print the words of another rule, so a statement could be false.

use super::EditedTemplates;
use crate::message::Message;
use crate::{Error, Result};

/// For each template of 0.1, a piece of its logic that no later version has. Teachers edit the words and leave the
/// logic, so an edited file still has the piece.
const OLD_PIECES: [(&str, &str); 14] = [
    ("argument.md.tera", "{%- set is_timed = a.target or"),
    ("clauses.tera", "{{ clause.formula | safe }}"),
    ("groups.md.tera", "statement.no_repeat or statement.has_once"),
    ("hints.md.tera", "statement.no_repeat or statement.has_once"),
    ("layout.typ", "data.layout.values()"),
    ("moves.tera", "{{ move.before | safe }}"),
    ("practice-variant.html.tera", "<select name=\"side\"><option>"),
    ("practice.js", "game.hasMemory"),
    ("program.py.tera", "{%- if p.uses_primes %}"),
    ("questions.tera", "{{ pile.size | safe }}"),
    ("reasoning.tera", "{%- for claims in question.alternatives %}"),
    ("solution.md.tera", "argument.answer | join"),
    ("statement.md.tera", "s.no_repeat or s.has_once"),
    ("words.tera", "{{ <number n={n} words={words} genitive={genitive} /> }}"),
];

pub fn refuse(edited: &EditedTemplates) -> Result<()> {
    let mut outdated = Vec::new();
    for (name, piece) in OLD_PIECES {
        if edited.get(name).is_some_and(|text| text.contains(piece)) {
            outdated.push(name);
        }
    }
    if outdated.is_empty() {
        return Ok(());
    }
    Err(Error::input(Message::OutdatedTemplates { names: outdated.join(", ") }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::templates::BUILT_IN;

    #[test]
    fn an_edited_copy_of_a_built_in_template_is_not_refused() {
        let edited = BUILT_IN.iter().map(|file| (file.name.to_owned(), format!("{}\n", file.text))).collect();
        assert!(refuse(&edited).is_ok());
    }
}
