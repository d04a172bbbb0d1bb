//! An exporter for each format.

mod books;
mod docx;
mod formats;
mod html;
mod key;
mod markdown;
mod moodle;
mod pdf;
mod practice;
mod run;
mod script;
#[cfg(feature = "pdf")]
mod typeset;
mod volumes;
mod yaml;

pub use formats::OutputFormat;
pub use run::export;
pub use yaml::VARIANTS_FILE;

use super::Settings;
use super::compose::Composed;
use crate::Result;
use crate::host::{Monitor, Sink};
use crate::question::Variant;

/// One run to write.
pub struct Job<'a> {
    pub variants: &'a [Variant],
    pub settings: &'a Settings,
    /// PDF also gives a file for each variant.
    pub split: bool,
    /// The run also gets a form to type the answers into.
    pub with_form: bool,
    pub monitor: &'a dyn Monitor,
}

trait Exporter {
    /// Takes each variant in turn, if its format's `Feed` asks for them.
    fn add(&mut self, _composed: &Composed, _files: &mut dyn Sink) -> Result<()> {
        Ok(())
    }

    fn finish(self: Box<Self>, files: &mut dyn Sink) -> Result<()>;
}

/// A format that needs only the problems and their keys is one function.
impl<F: FnOnce(&mut dyn Sink) -> Result<()>> Exporter for F {
    fn finish(self: Box<Self>, files: &mut dyn Sink) -> Result<()> {
        self(files)
    }
}
