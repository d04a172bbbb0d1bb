//! HTML: the pages that print, and the fragments that the practice page and Moodle are made of.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use tera::Context;

use super::document::{Align, Block, Field, Picture, Span, Table, sections};
use super::page::{Geometry, Kind, SQUARE};
use super::{Book, Output, Settings, Templates};
use crate::rules::name_of;
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    /// A page of our own, with `page.css`.
    Own,
    /// Somebody else's page, which has none of our styles.
    Foreign,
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
        Span::Field { field } => format!("<span class=\"{}\"></span>", name_of(&Field::NAMES, field)),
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
    let look = if host == Host::Foreign { " border=\"1\" cellpadding=\"4\"" } else { "" };
    format!(
        "<div class=\"wide\"><table{look}><thead>{}</thead><tbody>{body}</tbody></table></div>",
        row(&table.head, "th")
    )
}

fn picture(picture: &Picture, host: Host) -> String {
    let alt = escape(&picture.alt);
    match host {
        Host::Own => format!("<figure role=\"img\" aria-label=\"{alt}\">{}</figure>", picture.svg),
        Host::Foreign => {
            format!("<p><img alt=\"{alt}\" src=\"data:image/svg+xml;base64,{}\"></p>", STANDARD.encode(&*picture.svg))
        }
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
        Block::Code { text, .. } if host == Host::Foreign => {
            format!("<pre>{}</pre>", escape(text).replace('\n', "<br>"))
        }
        Block::Code { text, .. } => format!("<pre>{}</pre>", escape(text)),
        Block::Picture(content) => picture(content, host),
        Block::Rule => "<hr>".to_owned(),
    };
    blocks.iter().map(block).collect::<Vec<_>>().join(if host == Host::Own { "\n" } else { "" })
}

/// A file whose frame comes from a template and whose content is written as it comes.
pub struct Framed {
    pub file: Output,
    tail: String,
}

impl Framed {
    pub fn create(path: &Path, templates: &Templates, template: &str, mut context: Context) -> Result<Self> {
        const MARK: &str = "<!--content-->";
        context.insert("content", MARK);
        let frame = templates.render(template, &context)?;
        let no_content = || Error::new("a template is broken: it has no `{{ content | safe }}`").at(template);
        let (head, tail) = frame.split_once(MARK).ok_or_else(no_content)?;
        let mut file = Output::create(path.to_owned())?;
        file.write(head)?;
        Ok(Self { file, tail: tail.to_owned() })
    }

    pub fn finish(self) -> Result<()> {
        self.file.finish(self.tail)
    }
}

pub struct Page {
    framed: Framed,
    geometry: Geometry,
}

impl Page {
    pub fn create(folder: &Path, kind: Kind, settings: &Settings) -> Result<Self> {
        let geometry = settings.geometry(kind);
        let mut context = Context::new();
        context.insert("title", &settings.title(kind));
        context.insert("kind", &kind);
        context.insert("halves", &geometry.halves);
        context.insert("style", settings.templates.file("page.css"));
        let path = folder.join(format!("{}.html", kind.name()));
        Ok(Self { framed: Framed::create(&path, settings.templates, "page.html.tera", context)?, geometry })
    }

    /// Drawn as lines, since browsers leave backgrounds out of print.
    fn squares(&self, rows: usize) -> String {
        let columns = (self.geometry.width / SQUARE) as usize;
        let across = (0..=rows).map(|row| format!("M0 {row}h{columns}"));
        let lines: String = across.chain((0..=columns).map(|column| format!("M{column} 0v{rows}"))).collect();
        format!(
            "<svg class=\"squares\" width=\"{}mm\" height=\"{}mm\" viewBox=\"0 0 {columns} {rows}\" overflow=\"visible\">\
             <path d=\"{lines}\" stroke=\"#999\" stroke-width=\"0.025\"/></svg>",
            columns * 5,
            rows * 5
        )
    }
}

impl Book for Page {
    fn add(&mut self, _number: u32, page: &[Block]) -> Result<()> {
        let fit = self.geometry.fit(page);
        let body: String = sections(page)
            .map(|section| format!("<section>\n{}\n</section>\n", fragment(section, Host::Own)))
            .collect();
        let squares = if fit.square_rows > 0 { self.squares(fit.square_rows) } else { String::new() };
        // No space stands between the articles, or two halves wouldn't fit one line.
        self.framed.file.write(format!(
            "<article class=\"page\" style=\"font-size: {}pt\">\n{body}{squares}</article>",
            fit.font_size
        ))
    }

    fn finish(self: Box<Self>) -> Result<Option<String>> {
        self.framed.finish().map(|()| None)
    }
}
