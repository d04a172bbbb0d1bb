//! Blocks as HTML, for the pages that print, the practice page and Moodle.

use siphasher::sip::SipHasher13;

use super::document::{Align, Block, Picture, Span, Table};
use super::xml::escape;

/// The page that a fragment goes into.
#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    /// A page of our own, with `page.css`.
    Own,
    /// Moodle's page, which has none of our styles and takes its pictures as files.
    Moodle,
}

fn span(span: &Span) -> String {
    match span {
        Span::Text { text, style } => {
            let mut html = escape(text);
            for (tag, is_on) in [("code", style.code), ("i", style.italic), ("b", style.bold)] {
                if is_on {
                    html = format!("<{tag}>{html}</{tag}>");
                }
            }
            html
        }
        Span::Field { field } => format!("<span class=\"{}\"></span>", <&str>::from(field)),
    }
}

fn inline(spans: &[Span]) -> String {
    spans.iter().map(span).collect()
}

/// `tag` is the cells' element: `th` or `td`.
fn row(cells: &[Vec<Span>], columns: &[Align], tag: &str) -> String {
    let mut html = String::new();
    for (cell, align) in cells.iter().zip(columns) {
        let class = if *align == Align::Center { " class=\"center\"" } else { "" };
        html += &format!("<{tag}{class}>{}</{tag}>", inline(cell));
    }
    format!("<tr>{html}</tr>")
}

fn table(table: &Table, host: Host) -> String {
    let head = row(&table.head, &table.columns, "th");
    let body: String = table.rows.iter().map(|cells| row(cells, &table.columns, "td")).collect();
    let look = if host == Host::Moodle { " border=\"1\" cellpadding=\"4\"" } else { "" };
    format!("<div class=\"wide\"><table{look}><thead>{head}</thead><tbody>{body}</tbody></table></div>")
}

/// The name of a picture's file in Moodle. It is a hash of the picture, so equal pictures share one file.
pub fn file_name(picture: &Picture) -> String {
    format!("{:016x}.svg", SipHasher13::new().hash(picture.svg.as_bytes()))
}

fn picture(picture: &Picture, host: Host) -> String {
    let alt = escape(&picture.alt);
    match host {
        Host::Own => format!("<figure role=\"img\" aria-label=\"{alt}\">{}</figure>", picture.svg),
        Host::Moodle => format!("<p><img alt=\"{alt}\" src=\"@@PLUGINFILE@@/{}\"></p>", file_name(picture)),
    }
}

fn block(block: &Block, host: Host) -> String {
    match block {
        Block::Heading { level, spans } => format!("<h{level}>{}</h{level}>", inline(spans)),
        Block::Paragraph { spans } => format!("<p>{}</p>", inline(spans)),
        Block::List { ordered, items } => {
            let tag = if *ordered { "ol" } else { "ul" };
            let items: String = items.iter().map(|item| format!("<li>{}</li>", inline(item))).collect();
            format!("<{tag}>{items}</{tag}>")
        }
        Block::Table(content) => table(content, host),
        // Moodle's HTML is kept on one line: in GIFT an empty line would end the question.
        Block::Code { text, .. } if host == Host::Moodle => {
            format!("<pre>{}</pre>", escape(text).replace('\n', "<br>"))
        }
        Block::Code { text, .. } => format!("<pre>{}</pre>", escape(text)),
        Block::Picture(content) => picture(content, host),
        Block::Rule => "<hr>".to_owned(),
    }
}

/// The HTML of the blocks, with no page round it.
pub fn fragment(blocks: &[Block], host: Host) -> String {
    let parts: Vec<String> = blocks.iter().map(|part| block(part, host)).collect();
    parts.join(if host == Host::Own { "\n" } else { "" })
}
