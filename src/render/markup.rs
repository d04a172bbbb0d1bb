//! Templates write Markdown; this reads it into the document model.

use std::io::Write;

use pulldown_cmark::{Alignment, CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use strum::VariantNames;

use super::document::{Align, Block, Field, Picture, Span, Style, Table};
use crate::message::Message;
use crate::{Error, Result};

/// Stands for each space of a value that a template inserts, until [`typeset`] has tidied the template's own spaces.
/// So a teacher's text keeps its spaces as typed. It is a Unicode noncharacter, and [`escape`] drops it from values.
const VALUE_SPACE: char = '\u{fdd0}';
const NO_BREAK: char = '\u{a0}';

/// Escapes a value that a template inserts, so that nothing in it is read as Markdown or breaks the line.
pub fn escape(text: &str, out: &mut dyn Write) -> std::io::Result<()> {
    let mut escaped = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        match c {
            ' ' | '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => escaped.push(VALUE_SPACE),
            _ if !is_printable(c) => {}
            _ if c.is_ascii_punctuation() => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    out.write_all(escaped.as_bytes())
}

/// False for control characters and a few noncharacters, most of which XML can't hold.
pub fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, VALUE_SPACE | '\u{fffe}' | '\u{ffff}')
}

/// `picture` draws what an image such as `![…](tree:0)` names.
pub fn parse(markdown: &str, picture: &dyn Fn(&str) -> Option<Picture>) -> Result<Vec<Block>> {
    let mut builder = BlockBuilder::default();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => builder.image(&dest_url, picture)?,
            Event::Start(tag) => builder.open(tag),
            Event::End(tag) => builder.close(tag),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => builder.text(&text, builder.style),
            Event::Code(text) => builder.text(&text, Style { code: true, ..Style::default() }),
            Event::SoftBreak | Event::HardBreak => builder.text(" ", builder.style),
            Event::Rule => builder.blocks.push(Block::Rule),
            _ => {}
        }
    }
    Ok(builder.blocks)
}

/// Gathers the parser's events into blocks.
#[derive(Default)]
struct BlockBuilder {
    blocks: Vec<Block>,
    /// The line that is being read, and the style of its next text.
    spans: Vec<Span>,
    style: Style,
    /// Nested lists are flattened into the outermost.
    list_depth: usize,
    /// The items of the open list, or the cells of the open row.
    items: Vec<Vec<Span>>,
    table: Option<Table>,
    /// The open code block or picture. While there is one, text goes into the code or the picture's alt text.
    pending: Option<Block>,
}

impl BlockBuilder {
    fn text(&mut self, piece: &str, style: Style) {
        match (&mut self.pending, self.spans.last_mut()) {
            (Some(Block::Code { text, .. } | Block::Picture(Picture { alt: text, .. })), _) => text.push_str(piece),
            (_, Some(Span::Text { text, style: last })) if *last == style => text.push_str(piece),
            _ => self.spans.push(Span::Text { text: piece.to_owned(), style }),
        }
    }

    /// An image of the Markdown names either a field to write in, or a picture.
    fn image(&mut self, name: &str, picture: &dyn Fn(&str) -> Option<Picture>) -> Result<()> {
        if let Ok(field) = name.parse() {
            self.spans.push(Span::Field { field });
            return Ok(());
        }
        let unknown = || {
            let error = Error::input(Message::UnknownPicture { name: name.to_owned() });
            error.suggest(name, Field::VARIANTS.iter().copied().chain(["board:0", "tree:0"]))
        };
        self.pending = Some(Block::Picture(picture(name).ok_or_else(unknown)?));
        Ok(())
    }

    fn take_line(&mut self) -> Vec<Span> {
        typeset(std::mem::take(&mut self.spans))
    }

    fn end_item(&mut self) {
        let line = self.take_line();
        if !line.is_empty() {
            self.items.push(line);
        }
    }

    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::Strong => self.style.bold = true,
            Tag::Emphasis => self.style.italic = true,
            Tag::List(_) => {
                self.end_item();
                self.list_depth += 1;
            }
            Tag::CodeBlock(kind) => {
                let language = match kind {
                    CodeBlockKind::Fenced(name) => name.to_string(),
                    CodeBlockKind::Indented => String::new(),
                };
                self.pending = Some(Block::Code { language, text: String::new() });
            }
            Tag::Table(columns) => {
                let columns =
                    columns.iter().map(|align| if *align == Alignment::Center { Align::Center } else { Align::Left });
                self.table = Some(Table { columns: columns.collect(), head: Vec::new(), rows: Vec::new() });
            }
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.style.bold = false,
            TagEnd::Emphasis => self.style.italic = false,
            // The paragraphs of one item of a list are joined into one line.
            TagEnd::Paragraph if self.list_depth > 0 => self.text(" ", self.style),
            TagEnd::Paragraph | TagEnd::HtmlBlock => {
                let spans = self.take_line();
                if !spans.is_empty() {
                    self.blocks.push(Block::Paragraph { spans });
                }
            }
            TagEnd::Heading(level) => {
                let spans = self.take_line();
                self.blocks.push(Block::Heading { level: (level as usize).min(3), spans });
            }
            TagEnd::Item => self.end_item(),
            TagEnd::TableCell => {
                let cell = self.take_line();
                self.items.push(cell);
            }
            TagEnd::List(ordered) => {
                self.list_depth -= 1;
                if self.list_depth == 0 {
                    self.blocks.push(Block::List { ordered, items: std::mem::take(&mut self.items) });
                }
            }
            TagEnd::TableHead if let Some(table) = &mut self.table => table.head = std::mem::take(&mut self.items),
            TagEnd::TableRow if let Some(table) = &mut self.table => table.rows.push(std::mem::take(&mut self.items)),
            TagEnd::Table if let Some(table) = self.table.take() => self.blocks.push(Block::Table(table)),
            TagEnd::CodeBlock | TagEnd::Image if let Some(mut block) = self.pending.take() => {
                if let Block::Code { text, .. } | Block::Picture(Picture { alt: text, .. }) = &mut block {
                    *text = text.trim_end().replace(VALUE_SPACE, " ");
                }
                self.blocks.push(block);
            }
            _ => {}
        }
    }
}

/// Collapses the template's runs of spaces, puts no-break spaces where Russian typesetting wants them, and gives
/// negative numbers a true minus.
fn typeset(mut spans: Vec<Span>) -> Vec<Span> {
    // The characters since the last space, which may reach back into earlier spans.
    let mut word = String::new();
    // The start of the line counts as a space, so that leading spaces are dropped.
    let mut after_space = true;
    let count = spans.len();
    for (index, span) in spans.iter_mut().enumerate() {
        let Span::Text { text, style } = span else {
            after_space = false;
            continue;
        };
        let source = if index + 1 == count { text.trim_end_matches(' ') } else { text.as_str() };
        let mut tidy = String::with_capacity(source.len() + 16);
        for (at, c) in source.char_indices() {
            match c {
                ' ' if style.code => tidy.push(c),
                ' ' if after_space => {}
                ' ' => {
                    tidy.push(if needs_no_break(&word, source[at..].trim_start_matches(' ')) { NO_BREAK } else { ' ' });
                    word.clear();
                }
                // A hyphen that begins a number, as in `-3` or `(-3`, is a minus.
                '-' if !style.code
                    && (after_space || word == "(")
                    && source[at + 1..].starts_with(char::is_numeric) =>
                {
                    tidy.push('−');
                    word.push('−');
                }
                VALUE_SPACE => {
                    tidy.push(' ');
                    word.clear();
                }
                _ => {
                    tidy.push(c);
                    word.push(c);
                }
            }
            after_space = c == ' ';
        }
        *text = tidy;
    }
    spans.retain(|span| !matches!(span, Span::Text { text, .. } if text.is_empty()));
    spans
}

/// Whether a line must not break between `word` and the text after it.
fn needs_no_break(word: &str, after: &str) -> bool {
    const SIGNS: [char; 6] = ['≤', '≥', '=', '+', '→', '·'];
    const BINDING_BOTH_WAYS: [char; 4] = ['≤', '≥', '=', '+'];
    const SHORT_WORDS: [&str; 13] = ["в", "во", "к", "с", "у", "о", "В", "К", "С", "У", "от", "до", "из"];
    /// The beginnings of «камень», «раз» and «ход» in any form.
    const NOUN_STEMS: [&str; 3] = ["кам", "раз", "ход"];
    let is_quantity = word.ends_with(|c: char| c.is_ascii_digit() || c == 'S' || c == 'K');
    let precedes_dash_or_sign = || after.starts_with('—') || after.starts_with(SIGNS);
    let is_lone_sign = || word.ends_with(BINDING_BOTH_WAYS) && word.chars().count() == 1;
    let is_short_word = || SHORT_WORDS.contains(&word.trim_start_matches(['(', '«']));
    // Such as «5 камней» and «не менее 29».
    let counts_a_noun = || is_quantity && NOUN_STEMS.iter().any(|noun| after.starts_with(noun));
    let bounds_a_number = || matches!(word, "менее" | "более") && after.starts_with(|c: char| c.is_ascii_digit());
    precedes_dash_or_sign() || is_lone_sign() || is_short_word() || counts_a_noun() || bounds_a_number()
}
