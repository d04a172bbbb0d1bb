//! Templates turn facts into one document model, and an exporter for each format writes it out.

mod compose;
mod document;
mod docx;
mod fonts;
mod html;
mod labels;
mod markdown;
mod markup;
mod moodle;
mod page;
#[cfg(feature = "pdf")]
mod pdf;
mod picture;
mod practice;
mod script;
mod templates;
mod volumes;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

pub use compose::{slip_name, statement_text};
pub use labels::Labels;
pub use page::Layout;
pub use templates::{FILES as TEMPLATE_FILES, Templates};

use crate::question::Problem;
use crate::{Error, Result};
use compose::{Composer, Variant};
use document::Block;
use page::Kind;

/// Variants are composed this many at a time and then let go, so memory doesn't grow with the run.
const BATCH: usize = 64;
const ANSWER_ROWS: usize = 1_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Format {
    /// Sheets, key and solutions to print
    Pdf,
    /// The same as Markdown, with SVG pictures
    #[value(alias = "markdown")]
    Md,
    /// The same for Word
    #[value(alias = "word")]
    Docx,
    /// The same as self-contained web pages
    Html,
    /// An offline page that checks answers and plays the game; it holds the answers
    Practice,
    /// Moodle XML
    Moodle,
    /// GIFT, for Moodle
    Gift,
    /// The key as an Excel workbook
    Xlsx,
    /// The key as CSV
    Csv,
    /// Nothing but variants.yaml, which every run has
    Yaml,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Heading {
    pub title: Option<String>,
    pub class: Option<String>,
    /// The school and the date.
    pub details: Vec<String>,
}

pub struct Settings<'a> {
    pub templates: &'a Templates,
    pub heading: Heading,
    pub layout: Layout,
    /// Numbers in moves are written in words.
    pub words: bool,
    /// Also writes a PDF for each variant.
    pub split: bool,
}

/// Takes the pages of one document, such as `tasks.md`, as they come.
trait Book {
    /// `number` is that of the variant.
    fn add(&mut self, number: u32, page: &[Block]) -> Result<()>;
    /// Returns a note for the teacher, if there is something to say.
    fn finish(self: Box<Self>) -> Result<Option<String>>;
}

/// Takes whole variants, for the formats that put everything in one file.
trait Collection {
    fn add(&mut self, variant: &Variant) -> Result<()>;
    fn finish(self: Box<Self>) -> Result<()>;
}

/// A file that names itself in its errors.
struct Output {
    path: PathBuf,
    file: BufWriter<File>,
}

impl Output {
    fn create(path: PathBuf) -> Result<Self> {
        let file = File::create(&path).map_err(|error| Error::unwritable(&path, error))?;
        Ok(Self { path, file: BufWriter::new(file) })
    }

    fn write(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        self.file.write_all(text.as_ref()).map_err(|error| Error::unwritable(&self.path, error))
    }

    fn finish(mut self, text: impl AsRef<[u8]>) -> Result<()> {
        self.write(text)?;
        self.file.flush().map_err(|error| Error::unwritable(&self.path, error))
    }

    fn in_subfolder(folder: &Path, subfolder: &str, name: &str) -> Result<Self> {
        let subfolder = folder.join(subfolder);
        // Not `create_dir_all`, which would bring back a run that Ctrl-C is removing.
        if !subfolder.exists() {
            std::fs::create_dir(&subfolder).map_err(|error| Error::unwritable(&subfolder, error))?;
        }
        Self::create(subfolder.join(name))
    }
}

fn open_book<'a>(
    format: Format,
    kind: Kind,
    folder: &'a Path,
    settings: &'a Settings,
) -> Result<Option<Box<dyn Book + 'a>>> {
    Ok(Some(match format {
        Format::Md => Box::new(markdown::Markdown::create(folder, kind)?),
        Format::Html => Box::new(html::Page::create(folder, kind, settings)?),
        Format::Docx => Box::new(volumes::Volumes::new(folder, kind, settings, "docx", docx::write)),
        Format::Pdf => Box::new(volumes::Volumes::new(folder, kind, settings, "pdf", pdf::write)),
        _ => return Ok(None),
    }))
}

fn open_collection<'a>(
    format: Format,
    folder: &Path,
    settings: &'a Settings,
) -> Result<Option<Box<dyn Collection + 'a>>> {
    Ok(Some(match format {
        Format::Practice => Box::new(practice::Practice::create(folder, settings)?),
        Format::Moodle | Format::Gift => {
            Box::new(moodle::QuestionBank::new(folder, format, &settings.templates.labels))
        }
        _ => return Ok(None),
    }))
}

/// Writes the documents of a run into `folder`, and returns notes for the teacher. The problems
/// must be solved and numbered. `progress` is told how many variants are done.
pub fn write(
    folder: &Path,
    problems: &[Problem],
    formats: &BTreeSet<Format>,
    settings: &Settings,
    progress: &dyn Fn(usize),
) -> Result<Vec<String>> {
    let books = |kind| -> Result<Vec<_>> {
        formats.iter().filter_map(|format| open_book(*format, kind, folder, settings).transpose()).collect()
    };
    let [mut tasks, mut answers, mut solutions] = [books(Kind::Tasks)?, books(Kind::Answers)?, books(Kind::Solutions)?];
    let collections = formats.iter().filter_map(|format| open_collection(*format, folder, settings).transpose());
    let mut collections: Vec<_> = collections.collect::<Result<_>>()?;
    if tasks.is_empty() && collections.is_empty() {
        return Ok(Vec::new());
    }
    let composer = Composer { settings, in_pieces: !collections.is_empty() };
    let mut missing = BTreeSet::new();
    for (index, batch) in problems.chunks(BATCH).enumerate() {
        let variants: Vec<_> = batch
            .par_iter()
            .with_max_len(1)
            .map(|problem| composer.variant(problem).map_err(|error| problem.locate(error)))
            .collect();
        for (done, variant) in (index * BATCH + 1..).zip(variants) {
            let variant = variant?;
            if formats.contains(&Format::Pdf) {
                missing.extend(fonts::missing(&variant.sheet));
            }
            if settings.split {
                write_own_pdf(folder, &variant, settings)?;
            }
            tasks.iter_mut().try_for_each(|book| book.add(variant.number, &variant.sheet))?;
            solutions.iter_mut().try_for_each(|book| book.add(variant.number, &variant.solution))?;
            collections.iter_mut().try_for_each(|collection| collection.add(&variant))?;
            progress(done);
        }
    }
    for rows in problems.chunks(ANSWER_ROWS).filter(|_| !tasks.is_empty()) {
        let page = composer.answers(rows)?;
        answers.iter_mut().try_for_each(|book| book.add(0, &page))?;
    }
    collections.into_iter().try_for_each(Collection::finish)?;
    let notes = tasks.into_iter().chain(answers).chain(solutions).filter_map(|book| book.finish().transpose());
    notes.chain(fonts::warning(&missing).map(Ok)).collect()
}

fn write_own_pdf(folder: &Path, variant: &Variant, settings: &Settings) -> Result<()> {
    let file = Output::in_subfolder(folder, "sheets", &format!("variant-{:02}.pdf", variant.number))?;
    file.finish(pdf::write(std::slice::from_ref(&variant.sheet), Kind::Tasks, settings)?)
}

#[cfg(not(feature = "pdf"))]
mod pdf {
    use super::{Block, Error, Kind, Result, Settings};

    pub fn write(_pages: &[Vec<Block>], _kind: Kind, _settings: &Settings) -> Result<Vec<u8>> {
        Err(Error::unmet("this kamni was built without PDF")
            .hint("use --format html, or build it with the `pdf` feature"))
    }
}
