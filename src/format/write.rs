//! Writes problems in the layout that people type, a question to a line.

use std::fmt::{self, Display, Formatter, Write};

use super::cast;
use super::keys::VERSION;
use crate::question::{Order, Problem, Question};
use crate::rules::{Counting, Expr, Joined, Move, Test};

pub const HEADER: &str = "# Problems in the kamni format, with their answers. Keep this file from pupils.\n";

/// The problem as one document, beginning with its `---`.
pub fn to_yaml(problem: &Problem) -> String {
    let mut text = String::with_capacity(512);
    write_problem(&mut text, problem).expect("a string takes any text");
    text
}

fn write_problem(out: &mut String, problem: &Problem) -> fmt::Result {
    let Problem { about, rules, .. } = problem;
    writeln!(out, "---\nversion: {VERSION}")?;
    field(out, "id", about.id.as_deref().map(Text))?;
    field(out, "source", about.source.as_deref().map(Text))?;
    field(out, "family", about.family.as_deref().map(Text))?;
    field(out, "description", about.description.as_deref().map(Text))?;
    field(out, "level", about.level.map(|level| level.name()))?;
    field(out, "variant", about.variant)?;
    field(out, "game", about.game)?;
    field(out, "pupil", about.pupil.as_ref().map(|pupil| Text(&pupil.name)))?;
    field(out, "players", cast::written_players(&problem.cast))?;
    field(out, "objects", cast::written_objects(&problem.cast))?;
    field(out, "board", rules.on_plane.then_some("plane"))?;
    field(out, "start", Some(StartList(&problem.start)))?;
    field(out, "range", problem.range)?;
    out.push_str("moves:\n");
    for entry in &rules.moves {
        write_move(out, entry)?;
    }
    field(out, "no_repeat", rules.no_repeat.map(<&str>::from))?;
    field(out, "end", Some(TestValue(&rules.end)))?;
    field(out, "win", rules.win.as_ref().map(TestValue))?;
    if rules.counting != Counting::Credited {
        writeln!(out, "counting: {}", <&str>::from(rules.counting))?;
    }
    out.push_str("questions:\n");
    for question in &problem.questions {
        write_question(out, question)?;
    }
    Ok(())
}

/// Writes the line of a key, unless it has no value.
fn field(out: &mut String, key: &str, value: Option<impl Display>) -> fmt::Result {
    match value {
        Some(value) => writeln!(out, "{key}: {value}"),
        None => Ok(()),
    }
}

fn write_move(out: &mut String, entry: &Move) -> fmt::Result {
    if !entry.once && entry.by.is_none() && entry.text.is_none() {
        return writeln!(out, "  - {entry}");
    }
    write!(out, "  - {{ do: {}", InFlow(entry))?;
    if entry.once {
        out.push_str(", once: true");
    }
    if let Some(player) = &entry.by {
        write!(out, ", by: {player}")?;
    }
    if let Some(text) = &entry.text {
        write!(out, ", text: {}", Text(text))?;
    }
    writeln!(out, " }}")
}

fn write_question(out: &mut String, question: &Question) -> fmt::Result {
    write!(out, "  - {{ task: {}", question.task)?;
    if !question.ask.is_about_one_start() {
        write!(out, ", when: {}", InFlow(&question.when))?;
    }
    write!(out, ", ask: {}", question.ask.name())?;
    if question.order == Order::Descending {
        out.push_str(", order: descending");
    }
    if let Some(start) = &question.start {
        write!(out, ", start: {}", StartList(start))?;
    }
    if let Some(range) = &question.range {
        write!(out, ", range: {range}")?;
    }
    if let Some(answer) = &question.answer {
        write!(out, ", answer: [{}]", Joined(answer, ", "))?;
    }
    writeln!(out, " }}")
}

struct StartList<'a>(&'a [Expr]);

impl Display for StartList<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, pile) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "[" } else { ", " })?;
            match pile {
                // A number or a name has no comma for `InFlow` to look for.
                Expr::Int(_) | Expr::Var(_) => pile.fmt(f)?,
                _ => InFlow(pile).fmt(f)?,
            }
        }
        f.write_str("]")
    }
}

struct TestValue<'a>(&'a Test);

impl Display for TestValue<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Test { when, text: Some(text) } => write!(f, "{{ when: {}, text: {} }}", InFlow(when), Text(text)),
            // This gives YAML's `false`, where an expression would print Python's `False`.
            Test { when: Expr::Bool(value), .. } => value.fmt(f),
            Test { when, .. } => when.fmt(f),
        }
    }
}

/// A rule that is written inside `[ ]` or `{ }`. It is quoted if it has a comma, which would end it there.
struct InFlow<T>(T);

impl<T: Display> Display for InFlow<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = self.0.to_string();
        if text.contains(',') { write!(f, "\"{text}\"") } else { f.write_str(&text) }
    }
}

/// Free text, quoted unless every YAML reader takes it for the same string.
struct Text<'a>(&'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if is_plain_word(self.0) {
            return f.write_str(self.0);
        }
        f.write_char('"')?;
        for c in self.0.chars() {
            if needs_escape(c) {
                write!(f, "\\u{:04x}", u32::from(c))?;
            } else {
                f.write_char(c)?;
            }
        }
        f.write_char('"')
    }
}

fn is_plain_word(text: &str) -> bool {
    const KEYWORDS: [&str; 9] = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"];
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_.".contains(&c))
        && !KEYWORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Whether the character is unsafe to write as it is within quotes. The codes are the line and paragraph separators,
/// the byte order mark, the replacement character and two non-characters.
fn needs_escape(c: char) -> bool {
    matches!(c, '"' | '\\' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffd}'..='\u{ffff}') || c.is_control()
}
