//! What the page offers, and its defaults. It is asked for once, when the page is built.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Operation;
use super::held::MOST_VARIANTS;
use super::reply::{Call, Choice, words};
use super::store;
use crate::app::form::CHOICES;
use crate::app::recipes::{Showcase, showcase};
use crate::app::{BROAD_KIND, Request, Seed, USUAL_KIND};
use crate::classroom::{ABSENT, Correction, Submission};
use crate::explain::CourseLesson;
use crate::generate::{SHORT_LIST, kind_title};
use crate::message::Language;
use crate::question::{Ask, Level};
use crate::render::{Booklet, OutputFormat, PRINT_OPTIONS, Part, PrintOption, Section, Takes};
use crate::{Result, limits};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskCatalogue {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Catalogue {
    /// Each of these three has all its defaults.
    request: Request,
    submission: Submission,
    correction: Correction,
    kinds: Vec<KindCard>,
    /// The names of the kinds that are offered first.
    short_list: Vec<&'static str>,
    usual_kind: &'static str,
    bank_kind: &'static str,
    print_options: Vec<PrintControl>,
    /// What the preview can show.
    booklets: Vec<Choice>,
    formats: Vec<FormatCard>,
    /// The lists of the form for a problem of one's own.
    choices: BTreeMap<&'static str, Vec<Choice>>,
    /// The questions of that form that are about one start, and those whose numbers have an order.
    asks_of_one_start: Vec<&'static str>,
    asks_in_order: Vec<&'static str>,
    absent: &'static str,
    seed_digits: u32,
    most_variants: usize,
    largest_file: u64,
    /// The limits on the files that are brought to be marked: the size of one, and their number.
    largest_table: u64,
    most_files: usize,
    store_version: u32,
    version: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct KindCard {
    name: String,
    title: String,
    level: Option<Level>,
    description: String,
    games: u64,
    example: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PrintControl {
    #[cfg_attr(test, ts(type = "keyof Look"))]
    name: &'static str,
    label: String,
    section: Section,
    /// If there are no choices, the option is a flag, a text or a number, as its default value shows.
    choices: Vec<Choice>,
    #[cfg_attr(test, ts(type = "(keyof Look)[]"))]
    conflicts: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FormatCard {
    name: OutputFormat,
    label: String,
    /// The documents of this format that can be saved one at a time. If there are none, it is saved whole.
    booklets: Vec<Choice>,
    /// The title of each lesson, if this is the format of the lessons.
    lessons: Vec<String>,
}

fn label(id: String) -> String {
    Language::Ru.label(&id).unwrap_or_default()
}

fn choice(list: &str, name: &str) -> Choice {
    Choice { value: name.to_owned(), label: words(&format!("choice-{list}"), name).unwrap_or_default() }
}

fn names_of_asks(is_wanted: fn(Ask) -> bool) -> Vec<&'static str> {
    <Ask as strum::VariantNames>::VARIANTS.iter().copied().filter(|name| name.parse().is_ok_and(is_wanted)).collect()
}

impl KindCard {
    fn of(Showcase { card, games, example }: Showcase) -> Self {
        let title = kind_title(&card.name, Language::Ru).unwrap_or_default();
        let description = card.description.map(|description| description.text(Language::Ru)).unwrap_or_default();
        Self { name: card.name, title, level: card.level, description, games, example }
    }
}

impl PrintControl {
    fn of(option: &PrintOption) -> Self {
        let values = if let Takes::Choice(values) = option.takes { values } else { &[] };
        let choice = |value: &&str| Choice {
            value: (*value).to_owned(),
            label: label(format!("help-{}-{value}", option.flag())),
        };
        Self {
            name: option.name,
            label: label(format!("help-option-{}", option.flag())),
            section: option.section,
            choices: values.iter().map(choice).collect(),
            conflicts: option.conflicts().map(|other| other.name).collect(),
        }
    }
}

impl FormatCard {
    fn of(format: OutputFormat) -> Self {
        let mut booklets = Vec::new();
        for part in format.parts() {
            if let Part::Booklet(booklet) = part {
                booklets.push(choice("booklet", booklet.name()));
            }
        }
        let lesson_count = if format == OutputFormat::Lesson { CourseLesson::ALL.len() } else { 0 };
        let lessons = (1..=lesson_count).map(|number| choice("lesson", &number.to_string()).label).collect();
        Self { name: format, label: label(format!("help-format-{}", format.name())), booklets, lessons }
    }
}

impl Operation for AskCatalogue {
    type Value = Catalogue;

    fn run(self, call: &Call) -> Result<Catalogue> {
        let labelled_list =
            |(list, names): (&'static str, &[&str])| (list, names.iter().map(|name| choice(list, name)).collect());
        // Only YAML has no parts, and every run has its `variants.yaml` anyway.
        let formats = OutputFormat::VARIANTS.iter().copied().filter(|format| !format.parts().is_empty());
        Ok(Catalogue {
            request: Request::default(),
            submission: Submission::default(),
            correction: Correction::default(),
            kinds: showcase(call)?.into_iter().map(KindCard::of).collect(),
            short_list: SHORT_LIST.into(),
            usual_kind: USUAL_KIND,
            bank_kind: BROAD_KIND,
            print_options: PRINT_OPTIONS.iter().map(PrintControl::of).collect(),
            booklets: Booklet::OF_NEW_RUN.map(|booklet| choice("booklet", booklet.name())).into(),
            formats: formats.map(FormatCard::of).collect(),
            choices: CHOICES.into_iter().map(labelled_list).collect(),
            asks_of_one_start: names_of_asks(Ask::is_about_one_start),
            // These are the asks whose answer, in a game of one pile, is anything but a single number.
            asks_in_order: names_of_asks(|ask| ask.numbers(1) != Some(1)),
            absent: ABSENT,
            seed_digits: Seed::DIGITS,
            most_variants: MOST_VARIANTS,
            largest_file: limits::FILE_BYTES,
            largest_table: limits::TABLE_FILE_BYTES,
            most_files: limits::DELIVERED_FILES,
            store_version: store::VERSION,
            version: env!("CARGO_PKG_VERSION"),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskLicences {}

impl Operation for AskLicences {
    type Value = &'static str;

    fn run(self, _: &Call) -> Result<&'static str> {
        Ok(crate::app::LICENCES)
    }
}
