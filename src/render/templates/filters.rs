//! The filters and functions that templates may call.

use tera::{Kwargs, State, Tera, TeraResult, Value};

use super::labels::Labels;
use crate::explain::Group;
use crate::wording::numerals;

const LONGEST_CODE_LINE: usize = 84;
/// Begins the error of `unknown(kind=…)`.
pub const UNKNOWN_KIND: &str = "unknown kind ";

pub fn register(tera: &mut Tera, labels: Labels) {
    tera.register_function("unknown", |options: Kwargs, _: &State| -> TeraResult<String> {
        Err(tera::Error::message(format!("{UNKNOWN_KIND}`{}`", options.must_get::<&Value>("kind")?)))
    });
    tera.register_filter("plural", |n: i64, forms: Kwargs, _: &State| -> TeraResult<String> {
        Ok(numerals::plural(n, [forms.must_get("one")?, forms.must_get("few")?, forms.must_get("many")?]).to_owned())
    });
    tera.register_filter("spell", |n: i64, options: Kwargs, _: &State| -> TeraResult<String> {
        Ok(numerals::spell(n, options.get("genitive")?.unwrap_or(false)))
    });
    tera.register_filter("group", move |group: &Value, _: Kwargs, _: &State| -> TeraResult<String> {
        let group = <Group as serde::Deserialize>::deserialize(group).map_err(tera::Error::message)?;
        Ok(labels.group(group))
    });
    tera.register_filter("wrap", |items: &[Value], options: Kwargs, _: &State| -> TeraResult<String> {
        Ok(wrap(items.iter().filter_map(Value::as_str), options.must_get("indent")?))
    });
}

/// The items of a Python list, on as many lines as they need.
fn wrap<'a>(items: impl Iterator<Item = &'a str>, indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if indent + line.len() + item.len() + 3 <= LONGEST_CODE_LINE => *line += &format!(", {item}"),
            _ => lines.push(item.to_owned()),
        }
    }
    lines.join(&format!(",\n{}", " ".repeat(indent.min(LONGEST_CODE_LINE))))
}
