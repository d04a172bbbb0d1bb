//! The languages, and their message files, which are in Fluent's syntax.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// A language that kamni speaks to its user.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    Ru,
    En,
}

/// All the message files of one language, built into the program as one string.
macro_rules! message_files {
    ($language:literal) => {
        message_files!($language: "general", "rules", "questions", "format", "generate", "recipes", "render",
            "classroom", "tables", "disk", "terminal", "usage", "help", "form", "import")
    };
    ($language:literal: $($name:literal),*) => {
        concat!($(include_str!(concat!("../../locales/", $language, "/", $name, ".ftl"))),*)
    };
}

/// The page's own words for some messages. On the page they replace the words written for the command line.
pub(super) const PAGE_WORDS: &str = include_str!("../../locales/ru/page.ftl");

impl Language {
    /// The language of a locale such as `ru`, `ru-RU` or `ru_RU.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.trim().split(['-', '_', '.']).next()?.parse().ok()
    }

    /// The words for an id that is not in the catalogue, such as an option's help.
    pub fn look_up(self, id: &str) -> Option<String> {
        self.format(id, None, Vec::new())
    }

    /// The `.label` of the message `id`: the short name by which the page shows an option or a choice.
    pub fn label(self, id: &str) -> Option<String> {
        self.format(id, Some("label"), Vec::new())
    }

    pub(super) fn source(self) -> &'static str {
        match self {
            Self::Ru => message_files!("ru"),
            Self::En => message_files!("en"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [OnceLock::new(), OnceLock::new()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![<&str>::from(self).parse().expect("a language tag")]);
            // The marks that isolate right-to-left text show as boxes in a Windows console.
            bundle.set_use_isolating(false);
            let parse =
                |source: &str| FluentResource::try_new(source.to_owned()).expect("the message files are tested");
            bundle.add_resource(parse(self.source())).expect("no id comes twice");
            if cfg!(target_family = "wasm") && self == Self::Ru {
                bundle.add_resource_overriding(parse(PAGE_WORDS));
            }
            bundle
        })
    }

    /// The words of the message `id`, or of its `attribute` such as `hint`. `None` if the files have no such words.
    pub(super) fn format(self, id: &str, attribute: Option<&str>, values: Vec<(&str, FluentValue)>) -> Option<String> {
        let message = self.bundle().get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let arguments: FluentArgs = values.into_iter().collect();
        let mut ignored_errors = Vec::new();
        Some(self.bundle().format_pattern(pattern, Some(&arguments), &mut ignored_errors).into_owned())
    }
}
