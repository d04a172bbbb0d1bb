//! The table of formats. A new one is a row here, its exporter, and its help in `locales/`.

use super::{
    Exporter, Job, cards, docx, html, key, lesson, markdown, moodle, pdf, practice, programs, test, workings, yaml,
};
use crate::Result;
use crate::host::Sink;
use crate::render::Booklet;
use crate::render::compose::Detail;

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum OutputFormat {
    Pdf,
    Md,
    Docx,
    Html,
    Test,
    Practice,
    Lesson,
    Spreadsheet,
    Py,
    Png,
    Moodle,
    Gift,
    Xlsx,
    Csv,
    Yaml,
}

/// A part of a format's files that can be asked for alone.
#[derive(Debug, Clone, Copy)]
pub enum Part {
    Booklet(Booklet),
    /// The files whose names begin with this text.
    Files(&'static str),
}

/// What an exporter is given of each variant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feed {
    /// The exporter reads the variants from the job itself.
    Nothing,
    /// The sheet and the solution.
    Pages,
    /// Also the statement and each question apart, with the refutations of wrong values for the practice page.
    Pieces,
    /// Also the pieces that a question bank needs. The variants of each family come together.
    PiecesByFamily,
}

impl Feed {
    pub(super) fn detail(self) -> Detail {
        match self {
            Self::Nothing | Self::Pages => Detail::Pages,
            Self::Pieces => Detail::ForPractice,
            Self::PiecesByFamily => Detail::ForQuestionBank,
        }
    }
}

/// Begins a format's files, and gives the exporter that goes on with them.
pub(super) type Opener = for<'a> fn(&'a Job<'a>, &mut dyn Sink) -> Result<Box<dyn Exporter + 'a>>;

impl OutputFormat {
    pub const DEFAULT: [Self; 2] = [if cfg!(feature = "pdf") { Self::Pdf } else { Self::Html }, Self::Md];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Another name that the format may be asked for by.
    pub fn alias(self) -> Option<&'static str> {
        match self {
            Self::Md => Some("markdown"),
            Self::Docx => Some("word"),
            _ => None,
        }
    }

    pub fn parts(self) -> Vec<Part> {
        let files = |start| vec![Part::Files(start)];
        match self {
            Self::Pdf | Self::Md | Self::Docx | Self::Html => Booklet::OF_NEW_RUN.map(Part::Booklet).into(),
            Self::Lesson => Booklet::OF_LESSON.map(Part::Booklet).into(),
            Self::Test => files("test"),
            Self::Practice => files("practice"),
            Self::Spreadsheet => files("spreadsheet"),
            Self::Py => files("programs/"),
            Self::Png => files("images/"),
            Self::Moodle | Self::Gift => files("moodle"),
            Self::Xlsx | Self::Csv => files("answers"),
            Self::Yaml => Vec::new(),
        }
    }

    pub(super) fn exporter(self) -> (Feed, Opener) {
        match self {
            Self::Pdf => (Feed::Pages, pdf::open),
            Self::Md => (Feed::Pages, markdown::open),
            Self::Docx => (Feed::Pages, docx::open),
            Self::Html => (Feed::Pages, html::open),
            Self::Test => (Feed::Nothing, |job, _| at_finish(job, test::write)),
            Self::Practice => (Feed::Pieces, practice::open),
            Self::Lesson => (Feed::Nothing, |job, _| at_finish(job, lesson::write)),
            Self::Spreadsheet => (Feed::Nothing, |job, _| at_finish(job, workings::write)),
            Self::Py => (Feed::Pages, programs::open),
            Self::Png => (Feed::Nothing, |job, _| at_finish(job, cards::write)),
            Self::Moodle => (Feed::PiecesByFamily, moodle::open_xml),
            Self::Gift => (Feed::PiecesByFamily, moodle::open_gift),
            Self::Xlsx => (Feed::Nothing, |job, _| at_finish(job, key::write_xlsx)),
            Self::Csv => (Feed::Nothing, |job, _| at_finish(job, key::write_csv)),
            Self::Yaml => (Feed::Nothing, |job, _| at_finish(job, yaml::write)),
        }
    }
}

/// The form that answers are typed into. It isn't an `OutputFormat`, since `Job::with_form` asks for it.
pub(super) const FORM: (Feed, Opener) = (Feed::Nothing, |job, _| at_finish(job, key::write_form));

/// An exporter that takes no composed variants, and calls `write` when it is finished.
fn at_finish<'a>(job: &'a Job, write: fn(&Job, &mut dyn Sink) -> Result<()>) -> Result<Box<dyn Exporter + 'a>> {
    Ok(Box::new(move |files: &mut dyn Sink| write(job, files)))
}
