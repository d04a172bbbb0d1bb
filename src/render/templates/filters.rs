//! The filters and functions that templates may call.

use tera::{Kwargs, State, Tera, TeraResult, Value};

use super::labels::Labels;
use crate::cast::numerals;
use crate::explain::Group;

/// A list in a Python program is wrapped to lines of this many characters.
const LONGEST_CODE_LINE: usize = 84;
/// A formula of up to this many characters is kept on one line.
const LONGEST_UNBROKEN: usize = 24;
/// Begins the error of `unknown(kind=…)`, which a template calls for a kind of fact that it has no words for.
pub const UNKNOWN_KIND: &str = "unknown kind ";

pub fn register(tera: &mut Tera, labels: Labels) {
    register_groups(tera, labels);
    register_numerals(tera);
    register_layout(tera);
    tera.register_function("unknown", |options: Kwargs, _: &State| -> TeraResult<String> {
        Err(tera::Error::message(format!("{UNKNOWN_KIND}`{}`", options.must_get::<&Value>("kind")?)))
    });
}

/// The names of the groups, in the run's notation. In the usual one, `group_win(n=2)` is «В2», and `group_win()` «В».
fn register_groups(tera: &mut Tera, labels: Labels) {
    for name in ["group_win", "group_loss"] {
        let letter = labels.get(name).to_owned();
        tera.register_function(name, move |options: Kwargs, _: &State| -> TeraResult<String> {
            Ok(options.get::<i64>("n")?.map_or(letter.clone(), |moves| format!("{letter}{moves}")))
        });
    }
    // Whether the letters of the groups stand for the players, and not for a win and a loss.
    let names_players = labels.get("group_win") == labels.get("group_petya");
    tera.register_function("names_players", move |_: Kwargs, _: &State| -> TeraResult<bool> { Ok(names_players) });
    tera.register_filter("group", move |group: &Value, _: Kwargs, _: &State| -> TeraResult<String> {
        let group = <Group as serde::Deserialize>::deserialize(group).map_err(tera::Error::message)?;
        Ok(labels.group(group))
    });
}

fn register_numerals(tera: &mut Tera) {
    tera.register_filter("plural", |n: i64, forms: Kwargs, _: &State| -> TeraResult<String> {
        Ok(numerals::plural(n, [forms.must_get("one")?, forms.must_get("few")?, forms.must_get("many")?]).to_owned())
    });
    tera.register_filter("spell", |n: i64, options: Kwargs, _: &State| -> TeraResult<String> {
        Ok(numerals::spell(n, options.get("genitive")?.unwrap_or(false)))
    });
}

/// How formulas and code are set.
fn register_layout(tera: &mut Tera) {
    for name in ["math", "italics"] {
        tera.register_filter(name, |formula: &str, _: Kwargs, _: &State| -> TeraResult<String> {
            Ok(in_italics(formula))
        });
    }
    tera.register_filter("wrap", |items: &[Value], options: Kwargs, _: &State| -> TeraResult<String> {
        Ok(wrap(items.iter().filter_map(Value::as_str), options.must_get("indent")?))
    });
}

/// A formula as Markdown, with its variables in italics. It breaks across lines only if it is long.
fn in_italics(formula: &str) -> String {
    let characters: Vec<char> = formula.chars().collect();
    let mut text = String::new();
    // A Latin letter that stands alone is a variable. A bar is escaped, or it would end a cell of a table.
    for piece in characters.chunk_by(|one, next| one.is_ascii_alphabetic() == next.is_ascii_alphabetic()) {
        text += &match piece {
            [variable] if variable.is_ascii_alphabetic() => format!("*{variable}*"),
            _ => piece.iter().collect::<String>().replace('|', "\\|"),
        };
    }
    if characters.len() <= LONGEST_UNBROKEN { text.replace(' ', "\u{a0}") } else { text }
}

/// The items of a Python list, on as many lines as they need.
fn wrap<'a>(items: impl Iterator<Item = &'a str>, indent: usize) -> String {
    // An item that joins a line brings a comma and a space before it, and a comma after it.
    const PUNCTUATION: usize = 3;
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if indent + line.len() + item.len() + PUNCTUATION <= LONGEST_CODE_LINE => {
                *line += &format!(", {item}")
            }
            _ => lines.push(item.to_owned()),
        }
    }
    lines.join(&format!(",\n{}", " ".repeat(indent.min(LONGEST_CODE_LINE))))
}
