//! The Tera templates: embedded, and overridden file by file.

use std::collections::BTreeMap;
use std::path::Path;

use tera::{Context, Kwargs, State, Tera, TeraResult, Value};

use super::Labels;
use super::markup;
use crate::explain::Group;
use crate::wording::numerals;
use crate::{Error, Result, format, limits};

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../templates/", $name)))),*]
    };
}

#[rustfmt::skip]
pub const FILES: &[(&str, &str)] = embedded![
    "words.tera", "clauses.tera", "moves.tera", "questions.tera", "reasoning.tera",
    "statement.md.tera", "question.md.tera", "tasks.md.tera", "answers.md.tera",
    "solution.md.tera", "groups.md.tera", "argument.md.tera", "hints.md.tera", "slip.md.tera", "program.py.tera",
    "labels.yaml", "layout.typ", "page.css", "page.html.tera",
    "practice.html.tera", "practice-variant.html.tera", "practice.css", "practice.js",
];

const LONGEST_CODE_LINE: usize = 84;

pub struct Templates {
    /// Tera has one escaper an instance, so Markdown and HTML have one each.
    prose: Tera,
    html: Tera,
    files: BTreeMap<String, String>,
    pub labels: Labels,
}

impl Templates {
    pub fn load(overrides: Option<&Path>) -> Result<Self> {
        let mut files: BTreeMap<String, String> =
            FILES.iter().map(|(name, text)| ((*name).to_owned(), text.replace('\r', ""))).collect();
        let own = overrides.map(read_folder).transpose()?.unwrap_or_default();
        let labels =
            Labels::read(&files["labels.yaml"], own.get("labels.yaml").map(|text| ("labels.yaml", text.as_str())))?;
        files.extend(own);

        let (mut prose, mut html) = (Tera::new(), Tera::new());
        prose.autoescape_on([".md.tera"]);
        prose.set_escape_fn(markup::escape);
        register_filters(&mut prose, labels.clone());
        html.autoescape_on([".html.tera"]);
        let sources = |is_html| {
            files.iter().filter(move |(name, _)| name.ends_with(".tera") && name.ends_with(".html.tera") == is_html)
        };
        prose.add_raw_templates(sources(false)).map_err(broken)?;
        html.add_raw_templates(sources(true)).map_err(broken)?;
        Ok(Self { prose, html, files, labels })
    }

    pub(super) fn render(&self, name: &str, context: &Context) -> Result<String> {
        let engine = if name.ends_with(".html.tera") { &self.html } else { &self.prose };
        engine.render(name, context).map_err(broken)
    }

    /// A file that is used as it is, such as a style sheet.
    pub(super) fn file(&self, name: &str) -> &str {
        &self.files[name]
    }
}

fn broken(error: tera::Error) -> Error {
    let report = error.to_string();
    Error::new(format!("a template is broken: {}", report.trim_start_matches("error: ").trim_end()))
}

fn read_folder(folder: &Path) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in std::fs::read_dir(folder).map_err(|error| Error::unreadable(folder, error))? {
        let path = entry.map_err(|error| Error::unreadable(folder, error))?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if FILES.iter().any(|(known, _)| *known == name) {
            files.insert(name, format::text::read(&path, limits::TEMPLATE_BYTES)?);
        } else if name.contains(".tera") && !name.starts_with('.') && !name.ends_with('~') && !name.ends_with(".bak") {
            // A misnamed override would otherwise be passed over in silence.
            let error = Error::new(format!("there is no template named `{name}`")).at(path.display());
            return Err(error.suggest(&name, FILES.iter().map(|(known, _)| *known)));
        }
    }
    if files.is_empty() {
        return Err(Error::new("the folder holds no template")
            .at(folder.display())
            .hint("`kamni init` copies them out"));
    }
    Ok(files)
}

fn register_filters(tera: &mut Tera, labels: Labels) {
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
