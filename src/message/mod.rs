//! What kamni tells its user, as data. Words are put to it last, in the reader's language.

mod catalogue;
mod language;
#[cfg(test)]
mod tests;
mod values;

use std::io;

pub use catalogue::Message;
pub use language::Language;
pub use values::{Counts, Lines};

use values::Value;

impl Message {
    /// The name of the variant in kebab case, such as `unknown-key`. It is also the id of its words in `locales/`.
    pub fn code(&self) -> &'static str {
        self.into()
    }

    pub fn text(&self, language: Language) -> String {
        language.format(self.code(), None, self.values(language)).expect("every code is tested to have its words")
    }

    /// How to mend the trouble, if the message files say.
    pub fn hint(&self, language: Language) -> Option<String> {
        language.format(self.code(), Some("hint"), self.values(language))
    }

    /// Text that is the same in every language, such as a name.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim { text: text.to_string() }
    }

    /// This message with its subject put in front, as in `row 4: …`.
    pub fn about(self, subject: Message) -> Self {
        Self::About { subject: subject.into(), text: self.into() }
    }

    /// Whether the message says that too few games were found.
    pub fn is_shortage(&self) -> bool {
        matches!(self, Self::TooFewGames { .. } | Self::TooAlike { .. })
    }

    /// An error of the operating system. The words in `locales/` are chosen by the name of its kind.
    pub fn of_system(error: &io::Error) -> Self {
        let kind = format!("{:?}", error.kind());
        let number = error.raw_os_error().unwrap_or(0).into();
        Self::SystemError { kind, detail: error.to_string(), number }
    }
}

impl Value for Message {
    fn value(&self, language: Language) -> fluent_bundle::FluentValue<'static> {
        self.text(language).into()
    }
}

/// JSON is for programs, so it is in English whatever the user's language.
impl serde::Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.text(Language::En))
    }
}

/// The first items, joined with commas. The list is cut, since a cell filled down a spreadsheet can give thousands.
pub fn abridged(mut items: impl Iterator<Item = String>) -> String {
    const MOST_SHOWN: usize = 20;
    let shown: Vec<String> = items.by_ref().take(MOST_SHOWN).collect();
    let mut list = shown.join(", ");
    if items.next().is_some() {
        list += ", …";
    }
    list
}
