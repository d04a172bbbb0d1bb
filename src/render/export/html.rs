//! The web pages that print.

use tera::Context;

use super::books::Book;
use super::{Exporter, Job, books};
use crate::host::Sink;
use crate::message::Message;
use crate::question::Label;
use crate::render::Templates;
use crate::render::document::{Page, sections};
use crate::render::html::{Host, fragment};
use crate::render::page::{Booklet, Geometry, SQUARE, SQUARE_MM};
use crate::render::xml::escape;
use crate::{Error, Result};

pub fn open<'a>(job: &'a Job, files: &mut dyn Sink) -> Result<Box<dyn Exporter + 'a>> {
    books::open(job, |booklet| WebPage::begin(booklet, job, files))
}

/// A file whose frame comes from a template and whose content is written as it comes.
pub struct Framed {
    name: String,
    /// The part of the frame that follows the content.
    tail: String,
}

impl Framed {
    pub fn begin(
        name: String,
        templates: &Templates,
        template: &str,
        mut context: Context,
        files: &mut dyn Sink,
    ) -> Result<Self> {
        // The template is run with a mark for its content, and cut in two at the mark.
        const MARK: &str = "<!--content-->";
        context.insert("content", MARK);
        let frame = templates.render(template, &context)?;
        let no_content = || Error::input(Message::TemplateWithoutContent).in_file(template);
        let (head, tail) = frame.split_once(MARK).ok_or_else(no_content)?;
        files.append(&name, head.as_bytes())?;
        Ok(Self { name, tail: tail.to_owned() })
    }

    pub fn add(&self, content: &str, files: &mut dyn Sink) -> Result<()> {
        files.append(&self.name, content.as_bytes())
    }

    pub fn finish(self, files: &mut dyn Sink) -> Result<()> {
        // `write` appends to what the file has already, and closes it.
        files.write(&self.name, self.tail.as_bytes())
    }
}

struct WebPage {
    framed: Framed,
    geometry: Geometry,
}

impl WebPage {
    fn begin(booklet: Booklet, job: &Job, files: &mut dyn Sink) -> Result<Self> {
        let templates = &job.settings.templates;
        let geometry = job.settings.look.geometry(booklet);
        let mut context = Context::new();
        context.insert("title", &job.settings.title(booklet));
        context.insert("kind", &booklet);
        context.insert("halves", &geometry.two_per_page);
        context.insert("style", templates.file("page.css"));
        let name = format!("{}.html", booklet.name());
        Ok(Self { framed: Framed::begin(name, templates, "page.html.tera", context, files)?, geometry })
    }

    /// The squares are drawn as lines, since browsers leave backgrounds out of print.
    fn squares(&self, rows: usize) -> String {
        let columns = (self.geometry.width / SQUARE) as usize;
        // In an SVG path, `M0 3h20` is a line from (0, 3) that goes 20 squares across, and `v` goes down.
        let horizontal = (0..=rows).map(|row| format!("M0 {row}h{columns}"));
        let lines: String = horizontal.chain((0..=columns).map(|column| format!("M{column} 0v{rows}"))).collect();
        format!(
            "<svg class=\"squares\" width=\"{}mm\" height=\"{}mm\" viewBox=\"0 0 {columns} {rows}\" overflow=\"visible\">\
             <path d=\"{lines}\" stroke=\"#999\" stroke-width=\"0.025\"/></svg>",
            columns * SQUARE_MM,
            rows * SQUARE_MM
        )
    }
}

impl Book for WebPage {
    fn add(&mut self, _label: Label, page: &Page, files: &mut dyn Sink) -> Result<()> {
        let fit = self.geometry.fit(&page.blocks);
        // Only a text that goes on to another printed page needs a caption to say whose it is.
        let has_caption = !page.caption.is_empty() && !fit.takes_one_page && !self.geometry.two_per_page;
        // The caption is hidden on a screen. In print, `page.css` repeats it at the top of each printed page.
        let caption =
            if has_caption { format!("<header hidden>{}</header>\n", escape(&page.caption)) } else { String::new() };
        let body: String = sections(&page.blocks)
            .map(|section| format!("<section>\n{}\n</section>\n", fragment(section, Host::Own)))
            .collect();
        let squares = if fit.square_rows > 0 { self.squares(fit.square_rows) } else { String::new() };
        let size = fit.font_size;
        let class = if has_caption { "page captioned" } else { "page" };
        // No space stands between the articles, or two sheets to a page wouldn't fit side by side.
        let article =
            format!("<article class=\"{class}\" style=\"font-size: {size}pt\">\n{caption}{body}{squares}</article>");
        self.framed.add(&article, files)
    }

    fn finish(self, files: &mut dyn Sink) -> Result<()> {
        self.framed.finish(files)
    }
}
