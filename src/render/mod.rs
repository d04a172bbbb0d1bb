//! Templates turn facts into one document model, and an exporter for each format writes it out.
//!
//! `compose` runs the `templates` on a variant's facts, `markup` reads the Markdown that they write into the blocks of
//! `document`, and `export` writes those blocks as files.

mod compose;
mod document;
mod drawing;
mod export;
mod fonts;
mod hints;
mod html;
mod illustrated;
mod look;
mod markdown;
mod markup;
mod page;
mod picture;
mod screen;
mod settings;
pub mod spreadsheet;
mod templates;
mod xml;

pub use compose::{slip_name, statement_text};
pub use export::{FORM_FILE, Job, MarkedTask, OutputFormat, Part, Returned, export, volume_name, write_feedback};
pub use look::{Look, PRINT_OPTIONS, PrintOption, Section, Solutions, Style, Takes};
pub use page::Booklet;
pub use screen::{Pictured, ProblemHtml, brief};
pub use settings::Settings;
pub use templates::{BUILT_IN as BUILT_IN_TEMPLATES, EditedTemplates, Labels, TemplateFolder, Templates};
