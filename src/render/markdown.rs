//! Blocks as Markdown, as GitHub shows it.

use super::document::{Align, Block, Field, Picture, Span, Style, Table};
use crate::Result;

/// The blocks as Markdown. `save` stores a picture and returns its address.
pub fn text(page: &[Block], mut save: impl FnMut(&Picture) -> Result<String>) -> Result<String> {
    let mut parts = Vec::with_capacity(page.len());
    for block in page {
        parts.push(match block {
            Block::Heading { level, spans } => format!("{} {}\n", "#".repeat(*level), inline(spans)),
            Block::Paragraph { spans } => format!("{}\n", escape_line_start(inline(spans))),
            Block::List { ordered, items } => list(items, *ordered),
            Block::Table(content) => table(content),
            Block::Code { language, text } => format!("```{language}\n{text}\n```\n"),
            Block::Picture(picture) => format!("![{}]({})\n", escape(&picture.alt), save(picture)?),
            Block::Rule => "***\n".to_owned(),
        });
    }
    Ok(parts.join("\n"))
}

fn list(items: &[Vec<Span>], ordered: bool) -> String {
    let mut text = String::new();
    for (number, item) in (1..).zip(items) {
        let marker = if ordered { format!("{number}.") } else { "-".to_owned() };
        text += &format!("{marker} {}\n", escape_line_start(inline(item)));
    }
    text
}

fn row(cells: &[Vec<Span>]) -> String {
    let cells: Vec<String> = cells.iter().map(|cell| inline(cell)).collect();
    format!("| {} |\n", cells.join(" | "))
}

fn table(table: &Table) -> String {
    let rule: String =
        table.columns.iter().map(|align| if *align == Align::Center { ":-:|" } else { "---|" }).collect();
    let body: String = table.rows.iter().map(|cells| row(cells)).collect();
    format!("{}|{rule}\n{body}", row(&table.head))
}

/// Emphasis can't begin or end with a space, so the spaces stay outside its marks.
fn emphasised(text: &str, style: Style) -> String {
    let words = text.trim();
    if words.is_empty() {
        return text.to_owned();
    }
    let mark = match (style.bold, style.italic) {
        (true, true) => "***",
        (true, false) => "**",
        (false, true) => "*",
        (false, false) => "",
    };
    let (before, rest) = text.split_at(text.len() - text.trim_start().len());
    let after = &rest[words.len()..];
    format!("{before}{mark}{}{mark}{after}", escape(words))
}

fn inline(spans: &[Span]) -> String {
    let mut line = String::new();
    for span in spans {
        match span {
            Span::Text { text, style } if style.code => line.extend(["`", text, "`"]),
            Span::Text { text, style } => line += &emphasised(text, *style),
            Span::Field { field: Field::Gap } => line.push('·'),
            Span::Field { field: field @ (Field::Box | Field::WideBox) } => {
                // The two brackets count towards the width.
                line.extend(["\\[", &"\\_".repeat(field.width() - 2), "\\]"])
            }
            Span::Field { field } => line += &"\\_".repeat(field.width()),
        }
    }
    line
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if matches!(c, '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '#' | '|' | '$' | '~') {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// Keeps a line from being taken for a list, a rule or code: drops its indent, and escapes the sign of a leading
/// marker such as `-` or `1.`.
fn escape_line_start(line: String) -> String {
    let line = line.trim_start();
    let (digits, rest) = line.split_at(line.len() - line.trim_start_matches(|c: char| c.is_ascii_digit()).len());
    let is_marker = if digits.is_empty() { rest.starts_with(['-', '+', '=']) } else { rest.starts_with(['.', ')']) };
    [digits, if is_marker { "\\" } else { "" }, rest].concat()
}
