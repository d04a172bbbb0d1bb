//! The one error type: a cause, where it is, and how to mend it.

use std::fmt;
use std::sync::Arc;

use crate::message::{Language, Message};

/// How much of a faulty line an error quotes.
const EXCERPT_CHARS: usize = 160;

/// A result whose error is kamni's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong. Its `Display` form, always in English, gives the file, the line, the cause and a hint.
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    kind: ErrorKind,
    cause: Message,
    place: Option<Place>,
    /// The faulty line of the file, to quote.
    excerpt: Option<String>,
    /// With `None`, the `.hint` that `locales/` gives to the cause is shown, if there is one.
    hint: Option<Message>,
}

/// The sort of an error, by which a caller decides whether to go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ErrorKind {
    BadInput,
    /// A rule gave a number beyond 64 bits.
    Overflow,
    /// The solver met a limit before it had an exact answer.
    Undecided,
    /// The input is sound, but what was asked can't be done.
    Unmet,
    /// Whoever read our output has stopped reading.
    ClosedPipe,
}

/// A file, and perhaps a line of it, counted from 1.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Place {
    pub file: Arc<str>,
    pub line: Option<usize>,
}

impl Place {
    pub fn message(&self) -> Message {
        match self.line {
            Some(line) => Message::PlaceLine { file: self.file.to_string(), line },
            None => Message::verbatim(&self.file),
        }
    }
}

impl Error {
    /// An error with this cause, for a [`Game`](crate::solver::Game) to return.
    pub fn new(cause: impl Into<String>) -> Self {
        Self::input(Message::Verbatim { text: cause.into() })
    }

    /// A name for this kind of error, such as `unknown-key`. It is the same in every language.
    pub fn code(&self) -> &'static str {
        self.0.cause.code()
    }

    #[cold]
    pub(crate) fn of(kind: ErrorKind, cause: Message) -> Self {
        Self(Box::new(Details { kind, cause, place: None, excerpt: None, hint: None }))
    }

    /// An error of the kind [`ErrorKind::BadInput`].
    pub(crate) fn input(cause: Message) -> Self {
        Self::of(ErrorKind::BadInput, cause)
    }

    pub(crate) fn unmet(cause: Message) -> Self {
        Self::of(ErrorKind::Unmet, cause)
    }

    pub(crate) fn undecided(cause: Message) -> Self {
        Self::of(ErrorKind::Undecided, cause)
    }

    pub(crate) fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Whether the game is only too large or too long for an exact answer.
    pub(crate) fn is_beyond_solver(&self) -> bool {
        matches!(self.kind(), ErrorKind::Undecided | ErrorKind::Overflow)
    }

    pub(crate) fn cause(&self) -> &Message {
        &self.0.cause
    }

    pub(crate) fn hint(mut self, hint: Message) -> Self {
        self.0.hint = Some(hint);
        self
    }

    /// Whether it has a hint, either one that was added or its cause's own.
    pub(crate) fn has_hint(&self) -> bool {
        self.0.hint.is_some() || self.0.cause.hint(Language::En).is_some()
    }

    /// Hints at the likeliest of `known` for a misspelt `word`, or else lists them.
    pub(crate) fn suggest<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let word = word.to_lowercase();
        let nearest = known.iter().map(|name| (strsim::damerau_levenshtein(&word, name), name)).min();
        match nearest {
            Some((distance, name)) if is_likely_typo(distance, name) => {
                self.hint(Message::DidYouMean { name: (*name).to_owned() })
            }
            Some(_) => self.hint(Message::UseOneOf { names: known.join(", ") }),
            None => self,
        }
    }

    /// Says where the error is, unless a more exact place is known already.
    pub(crate) fn at(mut self, place: impl Into<Option<Place>>) -> Self {
        self.0.place = self.0.place.or(place.into());
        self
    }

    pub(crate) fn in_file(self, name: &str) -> Self {
        self.at(Place { file: name.into(), line: None })
    }

    pub(crate) fn line(&self) -> Option<usize> {
        self.0.place.as_ref()?.line
    }

    /// Drops the place and the excerpt, for a file that the user never sees.
    pub(crate) fn without_place(mut self) -> Self {
        self.0.place = None;
        self.0.excerpt = None;
        self
    }

    /// Adds the faulty line of the file, which is shown under the cause.
    pub(crate) fn quoting(mut self, line: &str) -> Self {
        let shown: String = line.trim().chars().filter(|c| !c.is_control()).take(EXCERPT_CHARS).collect();
        self.0.excerpt = if shown.is_empty() { None } else { Some(shown) };
        self
    }

    /// The cause, with its place.
    pub(crate) fn message(&self) -> Message {
        let cause = self.0.cause.clone();
        match &self.0.place {
            Some(place) => cause.about(place.message()),
            None => cause,
        }
    }

    pub(crate) fn text(&self, language: Language) -> String {
        let Details { cause, excerpt, hint, .. } = &*self.0;
        let mut text = self.message().text(language);
        if let Some(excerpt) = excerpt {
            text += &format!("\n  | {excerpt}");
        }
        if let Some(hint) = hint.clone().or_else(|| cause.hint(language).map(Message::verbatim)) {
            text += &format!("\n  {}", Message::Hint { text: hint.into() }.text(language));
        }
        text
    }
}

/// Whether a word that is `edits` away from `name` was probably meant to be `name`.
/// A name of one letter is never suggested, since any other letter is just one edit from it.
fn is_likely_typo(edits: usize, name: &str) -> bool {
    let is_half_intact = edits * 2 <= name.len();
    edits <= 2 && is_half_intact && name.len() > 1
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::En))
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        let closed = error.kind() == std::io::ErrorKind::BrokenPipe;
        let cause = Message::CantWriteOutput { cause: Message::of_system(&error).into() };
        Self::of(if closed { ErrorKind::ClosedPipe } else { ErrorKind::Unmet }, cause)
    }
}
