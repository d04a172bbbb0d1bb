//! Templates turn facts into one document model, and an exporter for each format writes it out.

mod compose;
mod document;
mod drawing;
mod export;
mod fonts;
mod hints;
mod html;
mod illustrated;
mod markdown;
mod markup;
mod page;
mod picture;
mod screen;
mod settings;
pub mod spreadsheet;
mod templates;

pub use compose::{slip_name, statement_text};
pub use export::{Job, MarkedTask, OutputFormat, Returned, export, write_feedback};
pub use page::{Booklet, Layout};
pub use screen::{Pictured, ProblemHtml, brief};
pub use settings::{Heading, Settings};
pub use templates::{BUILT_IN as BUILT_IN_TEMPLATES, Labels, Notation, TemplateFolder, Templates};
