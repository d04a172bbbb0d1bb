//! The one error type: a cause, where it is, and how to mend it.

use std::fmt;
use std::path::Path;

/// A result whose error is kamni's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong. Its `Display` form gives the file, the line, the cause and a hint.
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    kind: Kind,
    cause: String,
    place: Option<String>,
    excerpt: Option<String>,
    hint: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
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

impl Error {
    /// An error with this cause, for a [`Game`](crate::solver::Game) to return.
    pub fn new(cause: impl Into<String>) -> Self {
        Self::of(Kind::BadInput, cause)
    }

    #[cold]
    pub(crate) fn of(kind: Kind, cause: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, cause: cause.into(), place: None, excerpt: None, hint: None }))
    }

    pub(crate) fn unmet(cause: impl Into<String>) -> Self {
        Self::of(Kind::Unmet, cause)
    }

    pub(crate) fn undecided(cause: impl Into<String>) -> Self {
        Self::of(Kind::Undecided, cause)
    }

    pub(crate) fn unreadable(path: &Path, cause: impl fmt::Display) -> Self {
        Self::new(format!("can't read {}: {cause}", path.display()))
    }

    pub(crate) fn unwritable(path: &Path, cause: impl fmt::Display) -> Self {
        Self::unmet(format!("can't write {}: {cause}", path.display()))
    }

    pub(crate) fn kind(&self) -> Kind {
        self.0.kind
    }

    /// Whether the game is only too large or too long for an exact answer.
    pub(crate) fn is_beyond_solver(&self) -> bool {
        matches!(self.kind(), Kind::Undecided | Kind::Overflow)
    }

    pub(crate) fn cause(&self) -> &str {
        &self.0.cause
    }

    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Hints at the likeliest of `known` for a misspelt `word`, or else lists them.
    pub(crate) fn suggest<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let word = word.to_lowercase();
        let nearest = known.iter().map(|name| (strsim::damerau_levenshtein(&word, name), name)).min();
        match nearest {
            Some((distance, name)) if distance <= 2 && distance * 2 < name.len() + 1 && name.len() > 1 => {
                self.hint(format!("did you mean `{name}`?"))
            }
            _ => self.hint(format!("use one of: {}", known.join(", "))),
        }
    }

    /// Says where the error is, unless a more exact place is known already.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.0.place.get_or_insert_with(|| place.to_string());
        self
    }

    pub(crate) fn quoting(mut self, line: &str) -> Self {
        let shown = line.trim().chars().filter(|c| !c.is_control()).take(160).collect();
        self.0.excerpt = Some(shown).filter(|text: &String| !text.is_empty());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.0.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.0.cause)?;
        if let Some(excerpt) = &self.0.excerpt {
            write!(f, "\n  | {excerpt}")?;
        }
        if let Some(hint) = &self.0.hint {
            write!(f, "\n  hint: {hint}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        let closed = error.kind() == std::io::ErrorKind::BrokenPipe;
        Self::of(if closed { Kind::ClosedPipe } else { Kind::Unmet }, format!("can't write the output: {error}"))
    }
}
