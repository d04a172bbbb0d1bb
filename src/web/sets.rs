//! Putting a set together, showing it and saving it.

use serde::Deserialize;
use serde_json::{Value, json};
use strum::VariantArray;

use super::banks::Stock;
use super::reply::Call;
use crate::app::generate::{ClassSet, generate};
use crate::app::render::render;
use crate::app::swap::{Swap, swap};
use crate::app::{Games, MANIFEST_FILE, Printing, Pupils, Selection, bank, preview};
use crate::classroom::Pupil;
use crate::format::{self, VARIANTS_FILE};
use crate::generate::Demands;
use crate::host::{Files, Input};
use crate::message::Message;
use crate::question::Level;
use crate::render::{Booklet, Layout, Notation, OutputFormat};
use crate::{Error, Result};

/// The page holds all the files of a run in memory.
pub const MOST_VARIANTS: usize = 500;
/// What messages call the set's own problems.
const SET: &str = "Комплект";

#[derive(Deserialize)]
#[serde(tag = "from", rename_all = "snake_case")]
pub enum Supplier {
    Kinds {
        names: Vec<String>,
    },
    /// More like these problems.
    Like {
        text: String,
    },
    /// These very problems.
    Problems {
        text: String,
    },
    /// This run, and variants for the pupils whom it lacks.
    Kept {
        text: String,
    },
    Bank {
        bank: Stock,
        families: Vec<String>,
        level: Option<Level>,
    },
}

#[derive(Deserialize)]
pub struct Assemble {
    source: Supplier,
    count: usize,
    seed: u64,
    /// Earlier runs.
    exclude: Vec<String>,
    allow_similar: bool,
    even: bool,
    #[serde(default)]
    demands: Demands,

    pupils: Option<Vec<Pupil>>,
    shared: bool,
    swaps: Vec<Swap>,
}

/// One kind gives what the command line gives for its name.
pub fn games_of(names: Vec<String>) -> Games {
    Games::together(names.into_iter().map(Games::BuiltIn).collect())
}

pub fn checked_count(count: usize) -> Result<usize> {
    if (1..=MOST_VARIANTS).contains(&count) {
        Ok(count)
    } else {
        Err(Error::input(Message::BadCount { limit: MOST_VARIANTS }))
    }
}

impl Assemble {
    pub fn run(self, call: &Call) -> Result<Value> {
        let exclude = self.exclude.into_iter().map(|run| Input::new(SET, run)).collect();
        let selection = Selection { count: Some(checked_count(self.count)?), seed: self.seed, level: None, exclude };
        let (formats, roster) = (vec![OutputFormat::Yaml], self.pupils.map(Pupils::Listed));
        let printing = Printing { formats, roster, shared: self.shared, ..Printing::default() };
        let mut set = ClassSet {
            selection,
            allow_similar: self.allow_similar,
            even: self.even,
            demands: self.demands,
            keep: None,
            printing,
        };
        let mut files = Files::new();
        match self.source {
            Supplier::Kinds { names } => drop(generate(games_of(names), set.clone(), &mut files, call)?),
            Supplier::Like { text } => {
                let games = Games::File { name: "own".to_owned(), file: Input::new(SET, text) };
                generate(games, set.clone(), &mut files, call)?;
            }
            Supplier::Problems { text } => drop(files.insert(VARIANTS_FILE.to_owned(), text.into())),
            Supplier::Kept { text } => {
                set.selection.count = None;
                generate(
                    Games::Usual,
                    ClassSet { keep: Some(Input::new(SET, text)), ..set.clone() },
                    &mut files,
                    call,
                )?;
            }
            Supplier::Bank { bank, families, level } => {
                set.selection.level = level;
                bank::draw(bank.input(), "bank", families, set.clone(), &mut files, call)?;
            }
        }
        let mut problems = Input::new(SET, files.remove(VARIANTS_FILE).unwrap_or_default());
        if !self.swaps.is_empty() {
            problems.bytes = swap(problems.clone(), &self.swaps, set, call)?.into();
        }
        let contents = preview::contents(problems)?;
        if contents.count > MOST_VARIANTS {
            return Err(Error::input(Message::TooManyProblems { count: contents.count, limit: MOST_VARIANTS }));
        }
        Ok(json!(contents))
    }
}

#[derive(Deserialize)]
struct PageOptions {
    tasks: Vec<u32>,
    first_variant: Option<u32>,
    title: String,
    school: String,
    class: String,
    date: String,
    words: bool,
    layout: Layout,
    split: bool,
    #[serde(default)]
    worksheet: bool,
    #[serde(default)]
    short_solutions: bool,
    #[serde(default)]
    notation: Notation,
    #[serde(default)]
    statements: bool,
}

impl PageOptions {
    fn printing(self) -> Printing {
        Printing {
            tasks: self.tasks,
            first_variant: self.first_variant,
            title: Some(self.title),
            school: Some(self.school),
            class: Some(self.class),
            date: Some(self.date),
            words: self.words,
            layout: self.layout,
            split: self.split && !self.worksheet,
            worksheet: self.worksheet,
            short_solutions: self.short_solutions,
            notation: self.notation,
            statements: self.statements,
            hides_source: true,
            ..Printing::default()
        }
    }
}

#[derive(Deserialize)]
pub struct Preview {
    problems: String,
    options: PageOptions,
    booklet: Booklet,
    index: usize,
}

impl Preview {
    pub fn run(self, call: &Call) -> Result<Value> {
        let printing = self.options.printing();
        Ok(json!(preview::pages(Input::new(SET, self.problems), &printing, self.booklet, self.index, call)?))
    }
}

#[derive(Deserialize)]
pub struct Download {
    problems: String,
    options: PageOptions,
    formats: Vec<String>,
    /// With none, the whole run as an archive.
    only: Option<Wish>,
}

/// One file of a run: a document of a format that has pages, or the folder or the file with this name,
/// with its numbered parts.
#[derive(Deserialize)]
#[serde(untagged)]
enum Wish {
    Booklet(Booklet),
    Named(String),
}

impl Download {
    /// Attaches one file, or an archive if it takes several. The value has the run, to mark it by.
    pub fn run(self, call: &Call) -> Result<Value> {
        let mut printing = self.options.printing();
        let is_wanted = |format: &OutputFormat| self.formats.iter().any(|name| name == format.name());
        printing.formats = OutputFormat::VARIANTS.iter().copied().filter(is_wanted).collect();
        printing.split &= self.only.is_none() && printing.formats.contains(&OutputFormat::Pdf);
        printing.statements &= printing.formats.contains(&OutputFormat::Xlsx);
        if let Some(Wish::Booklet(booklet)) = self.only {
            printing.only = Some(booklet);
        }
        let mut files = Files::new();
        // Faults are shown where a problem is typed or opened, and come back here as notes.
        render(Input::new(SET, self.problems), true, &printing, &mut files, call)?;
        let run = String::from_utf8_lossy(&files[VARIANTS_FILE]).into_owned();
        match &self.only {
            Some(Wish::Booklet(booklet)) => {
                files.retain(|name, _| name.starts_with(booklet.name()) || name.contains('/'))
            }
            Some(Wish::Named(folder)) if folder.ends_with('/') => files.retain(|name, _| name.starts_with(folder)),
            Some(Wish::Named(wanted)) => {
                let (stem, extension) = wanted.split_once('.').unwrap_or_default();
                let is_part = |name: &String| name.starts_with(&format!("{stem}-")) && name.ends_with(extension);
                // Parts that begin at 1 replace the whole, and those that begin at 2 go on from it.
                let is_replaced = files.contains_key(&format!("{stem}-1.{extension}"));
                files.retain(|name, _| is_part(name) || (name == wanted && !is_replaced));
            }
            None => {}
        }
        let names: Vec<String> = files.keys().filter(|name| *name != MANIFEST_FILE).cloned().collect();
        let extension = if files.len() == 1 { names[0].rsplit('.').next().unwrap_or_default() } else { "zip" };
        call.attach(if files.len() == 1 { files.into_values().flatten().collect() } else { format::pack(&files)? });
        Ok(json!({ "run": run, "extension": extension, "names": names }))
    }
}
