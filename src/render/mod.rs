//! Templates turn facts into one document model, and an exporter for each format writes it out.

mod compose;
mod document;
mod export;
mod fonts;
mod html;
mod markdown;
mod markup;
mod page;
mod picture;
mod settings;
pub mod spreadsheet;
mod templates;

pub use compose::{slip_name, statement_text};
pub use export::{Job, OutputFormat, VARIANTS_FILE, export};
pub use page::Layout;
pub use settings::{Heading, Settings};
pub use templates::{BUILT_IN as BUILT_IN_TEMPLATES, Labels, TemplateFolder, Templates};
