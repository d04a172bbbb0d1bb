//! Blocks as HTML, for the pages that print, the practice page and Moodle.

use siphasher::sip::SipHasher13;

use super::document::{Align, Block, Picture, Span, Table};

#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    /// A page of our own, with `page.css`.
    Own,
    /// Moodle's page, which has none of our styles and takes its pictures as files.
    Moodle,
}

pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            _ => escaped.push(c),
        }
    }
    escaped
}

fn inline(spans: &[Span]) -> String {
    let span = |span: &Span| match span {
        Span::Text { text, style } => {
            let tags = [("code", style.code), ("i", style.italic), ("b", style.bold)];
            tags.iter().filter(|(_, on)| *on).fold(escape(text), |inner, (tag, _)| format!("<{tag}>{inner}</{tag}>"))
        }
        Span::Field { field } => format!("<span class=\"{}\"></span>", <&str>::from(field)),
    };
    spans.iter().map(span).collect()
}

fn table(table: &Table, host: Host) -> String {
    let row = |cells: &[Vec<Span>], tag| {
        let cell = |(cell, align): (&Vec<Span>, &Align)| {
            format!("<{tag}{}>{}</{tag}>", if *align == Align::Center { " class=\"center\"" } else { "" }, inline(cell))
        };
        format!("<tr>{}</tr>", cells.iter().zip(&table.columns).map(cell).collect::<String>())
    };
    let body: String = table.rows.iter().map(|cells| row(cells, "td")).collect();
    let look = if host == Host::Moodle { " border=\"1\" cellpadding=\"4\"" } else { "" };
    format!(
        "<div class=\"wide\"><table{look}><thead>{}</thead><tbody>{body}</tbody></table></div>",
        row(&table.head, "th")
    )
}

/// The name of its file in Moodle.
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

pub fn fragment(blocks: &[Block], host: Host) -> String {
    let block = |block: &Block| match block {
        Block::Heading { level, spans } => format!("<h{level}>{}</h{level}>", inline(spans)),
        Block::Paragraph { spans } => format!("<p>{}</p>", inline(spans)),
        Block::List { ordered, items } => {
            let tag = if *ordered { "ol" } else { "ul" };
            format!(
                "<{tag}>{}</{tag}>",
                items.iter().map(|item| format!("<li>{}</li>", inline(item))).collect::<String>()
            )
        }
        Block::Table(content) => table(content, host),
        Block::Code { text, .. } if host == Host::Moodle => {
            format!("<pre>{}</pre>", escape(text).replace('\n', "<br>"))
        }
        Block::Code { text, .. } => format!("<pre>{}</pre>", escape(text)),
        Block::Picture(content) => picture(content, host),
        Block::Rule => "<hr>".to_owned(),
    };
    blocks.iter().map(block).collect::<Vec<_>>().join(if host == Host::Own { "\n" } else { "" })
}
