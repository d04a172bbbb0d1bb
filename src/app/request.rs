//! All that a teacher may choose about a run, with its defaults and its checks.
//!
//! The command line and the page's form only fill it in, and a run stores it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::games::{BROAD_KIND, Games, Kind};
use crate::generate::Demands;
use crate::message::Message;
use crate::question::Level;
use crate::render::{EditedTemplates, Look, OutputFormat, Settings};
use crate::{Error, Result, limits};

// The default counts: with no class list, when pupils share variants, and on a worksheet.
const CLASS_SIZE: usize = 30;
const SHARED_VARIANTS: usize = 4;
const WORKSHEET_PROBLEMS: usize = 10;
/// A larger run is no class's test, and weighing each of its games would make it several times slower.
pub(super) const LARGEST_EVEN_RUN: usize = 500;

/// All that a teacher may choose about a run. A field that a stored request lacks has its default,
/// so adding one breaks nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Request {
    pub games: Games,
    pub level: Option<Level>,
    /// How many different variants to make. If it is not given, [`Request::count_for`] decides.
    pub count: Option<usize>,
    /// How many games each variant has, if more than one. They are one work, with one mark.
    pub each: Option<usize>,
    /// A front end picks a seed before it draws. Problems that were given as they stand have no seed.
    pub seed: Option<Seed>,
    /// Whether the variants must take about the same effort. If it is not given, [`Request::evenness`] decides.
    pub even: Option<bool>,
    /// Only games that can be done on paper in the exam's time.
    pub by_hand: bool,
    #[cfg_attr(test, ts(type = "number | null"))]
    pub max_answer: Option<i64>,
    /// If too few games have different answers, variants may share them.
    pub allow_similar: bool,
    /// A faulty problem is printed with its true answer, if it has one.
    pub allow_faults: bool,
    /// If there are more pupils than variants, the variants are dealt again from the first.
    pub shared: bool,
    /// The tasks to keep. An empty list keeps them all.
    pub tasks: Vec<u32>,
    pub first_variant: Option<u32>,
    pub formats: Vec<OutputFormat>,
    pub templates: EditedTemplates,
    pub look: Look,
}

/// What the games of a run are drawn by. It is stored as text, since JavaScript would round a long number.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub u64);

/// How close in effort the variants of a run are kept, so that no pupil has an easier test than another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Evenness {
    Off,
    /// The kinds take turns, and each keeps to a [`Band`](crate::generate::Band): games of about the same effort.
    EachKind,
    /// One form of game, in one band.
    OneForm,
}

impl Seed {
    /// The digits are enough that pupils can't try every seed, and few enough to copy by hand.
    pub const DIGITS: u32 = 12;

    pub fn from_random(random: u64) -> Self {
        Self(random % 10_u64.pow(Self::DIGITS))
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl Default for Request {
    fn default() -> Self {
        Self {
            games: Games::default(),
            level: None,
            count: None,
            each: None,
            seed: None,
            even: None,
            by_hand: false,
            max_answer: None,
            allow_similar: false,
            allow_faults: false,
            shared: false,
            tasks: Vec::new(),
            first_variant: None,
            formats: OutputFormat::DEFAULT.into(),
            templates: EditedTemplates::new(),
            look: Look::default(),
        }
    }
}

/// The error for two options that can't go together, which are named by their flags.
pub(super) fn conflict(argument: &str, other: &str) -> Error {
    Error::input(Message::ConflictingArguments { argument: argument.to_owned(), others: other.to_owned() })
}

impl Request {
    /// Everything that can be checked before any game is solved.
    pub fn check(&self, has_pupils: bool) -> Result<()> {
        self.look.check()?;
        if self.look.worksheet && has_pupils {
            return Err(conflict("--worksheet", "--roster"));
        }
        if self.count.is_some_and(|count| !(1..=limits::VARIANTS).contains(&count)) {
            return Err(Error::input(Message::BadCount { limit: limits::VARIANTS }));
        }
        if self.look.worksheet && self.games_each() > 1 {
            return Err(conflict("--worksheet", "--each"));
        }
        if !(1..=limits::GAMES_EACH).contains(&self.games_each()) {
            return Err(Error::input(Message::BadGamesEach { limit: limits::GAMES_EACH }));
        }
        if self.max_answer.is_some_and(|most| most < 1) {
            return Err(Error::input(Message::BadMaxAnswer));
        }
        // Making the settings compiles any edited templates, and so checks them.
        self.settings().map(drop)
    }

    /// How many different variants to make for a class of this size, which is `None` if there is no class list.
    /// If pupils share variants, the count is for each level.
    pub fn count_for(&self, pupils: Option<usize>) -> usize {
        self.count.unwrap_or(match pupils {
            Some(_) if self.shared => SHARED_VARIANTS,
            Some(pupils) => pupils,
            None if self.look.worksheet => WORKSHEET_PROBLEMS,
            None => CLASS_SIZE,
        })
    }

    pub fn games_each(&self) -> usize {
        self.each.unwrap_or(1)
    }

    /// How even a run of `count` games is.
    pub fn evenness(&self, count: usize) -> Evenness {
        if let Some(is_even) = self.even {
            return if is_even { Evenness::OneForm } else { Evenness::Off };
        }
        let has_ready_problems = matches!(self.games, Games::Bank { .. } | Games::Given);
        if has_ready_problems || self.look.worksheet || count > LARGEST_EVEN_RUN {
            Evenness::Off
        } else if self.games.is_left_to_kamni() {
            Evenness::OneForm
        } else {
            Evenness::EachKind
        }
    }

    /// What a run goes by, if the teacher gives it no name.
    pub fn name(&self) -> String {
        let name_of = |kind: &Kind| match kind {
            Kind::BuiltIn(name) | Kind::Own { name, .. } => name.clone(),
        };
        match &self.games {
            Games::Kinds { kinds } if !kinds.is_empty() => kinds.iter().map(name_of).collect::<Vec<_>>().join("+"),
            Games::Bank { name, .. } => name.clone(),
            _ => self.level.map_or(BROAD_KIND, Level::name).to_owned(),
        }
    }

    pub(super) fn seed(&self) -> Result<u64> {
        self.seed.map(|seed| seed.0).ok_or_else(|| Error::input(Message::SeedWanted))
    }

    pub(super) fn demands(&self) -> Demands {
        Demands { by_hand: self.by_hand, max_answer: self.max_answer }
    }

    /// The formats that were asked for, and those that other options need.
    pub(super) fn all_formats(&self) -> BTreeSet<OutputFormat> {
        let mut formats: BTreeSet<_> = self.formats.iter().copied().collect();
        formats.insert(OutputFormat::Yaml);
        if self.look.minutes.is_some() {
            formats.insert(OutputFormat::Test);
        }
        // `split` asks for a file for each pupil, which is a page of the test if there is one, or else a PDF.
        if self.look.split && !formats.contains(&OutputFormat::Test) {
            formats.insert(OutputFormat::Pdf);
        }
        if self.look.statements {
            formats.insert(OutputFormat::Xlsx);
        }
        formats
    }

    /// Whether the run has files for people to read, beside the YAML that every run has.
    pub(super) fn has_documents(&self) -> bool {
        self.all_formats().len() > 1
    }

    /// The print options, the templates and the seed, as `render` takes them.
    pub(super) fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::new(&self.look, &self.templates)?;
        settings.seed = self.seed.map(|seed| seed.0);
        Ok(settings)
    }
}
