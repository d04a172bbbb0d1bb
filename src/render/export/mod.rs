//! An exporter for each format.

mod books;
mod cards;
mod docx;
mod feedback;
mod formats;
mod html;
mod key;
mod lesson;
mod markdown;
mod moodle;
mod pdf;
mod practice;
mod programs;
mod pupil;
mod raster;
mod run;
mod script;
mod test;
#[cfg(feature = "pdf")]
mod typeset;
mod volumes;
mod workings;
mod wrong_values;
mod yaml;

pub use feedback::{MarkedTask, Returned, write_feedback};
pub use formats::{OutputFormat, Part};
pub use key::FORM_FILE;
pub use pdf::pictures as page_pictures;
pub use run::export;
pub use volumes::volume_name;

use super::Settings;
use super::compose::Composed;
use super::page::Booklet;
use crate::Result;
use crate::host::{Monitor, Sink};
use crate::question::Variant;

/// One run to write.
pub struct Job<'a> {
    pub variants: &'a [Variant],
    pub settings: &'a Settings,
    /// Of the formats that have pages, only this document is wanted. `None` asks for them all.
    pub only: Option<Booklet>,
    /// The run also gets a form to type the answers into.
    pub with_form: bool,
    pub monitor: &'a dyn Monitor,
}

impl Job<'_> {
    /// Each variant once, however many pupils share it.
    fn distinct_variants(&self) -> Vec<&Variant> {
        self.variants.iter().filter(|variant| !variant.is_repeat()).collect()
    }
}

/// Writes one format, a variant at a time.
trait Exporter {
    /// Takes each variant in turn. It is never called for a format whose feed in `formats.rs` is `Feed::Nothing`.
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
