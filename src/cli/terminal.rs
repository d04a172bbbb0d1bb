//! What the user sees. Results and summaries go to stdout; progress, warnings and errors to stderr.

use std::fmt::Display;
use std::io::{IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use console::style;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::app::{Account, Written};
use crate::explain::{Stretch, stretches};
use crate::generate::kind_title;
use crate::host::{Monitor, Stage};
use crate::message::{Language, Message, abridged};
use crate::{Error, Result};

/// How a command that ran to its end went.
#[derive(PartialEq, Eq)]
pub enum Finding {
    Sound,
    Faults,
}

impl Finding {
    pub fn faults_if(found: bool) -> Self {
        if found { Self::Faults } else { Self::Sound }
    }
}

/// The one way to the user's screen, in her language. It is also the monitor of the work.
pub struct Terminal {
    pub language: Language,
    pub quiet: bool,
    shows_progress: bool,
    /// Some statement of a text was refused, so what the command did is not all that was asked.
    has_refused_statement: AtomicBool,
    /// The progress bar. It is dropped, which wipes it, before anything else is printed.
    bar: Mutex<Option<(Stage, ProgressBar)>>,
}

impl Terminal {
    pub fn new(language: Language, quiet: bool) -> Self {
        let shows_progress = !quiet && std::io::stderr().is_terminal();
        Self { language, quiet, shows_progress, has_refused_statement: AtomicBool::new(false), bar: Mutex::new(None) }
    }

    pub fn has_refused_statement(&self) -> bool {
        self.has_refused_statement.load(Ordering::Relaxed)
    }

    /// The message's text in the user's language. Nothing is printed.
    pub fn say(&self, message: &Message) -> String {
        message.text(self.language)
    }

    fn print(&self, mut stream: impl Write, text: impl Display) -> std::io::Result<()> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner).take();
        stream.write_all(format!("{text}\n").as_bytes())
    }

    /// Prints what the command was asked for.
    pub fn result(&self, text: impl Display) -> Result<()> {
        Ok(self.print(std::io::stdout(), text)?)
    }

    pub fn json(&self, value: &impl serde::Serialize) -> Result<()> {
        self.result(serde_json::to_string(value).map_err(std::io::Error::from)?)
    }

    /// Prints what the command did, unless it is to be quiet.
    pub fn summary(&self, text: impl Display) -> Result<()> {
        if self.quiet { Ok(()) } else { self.result(text) }
    }

    /// Prints how an input was understood. It goes to stderr, since stdout may be for JSON.
    pub fn aside(&self, message: &Message) {
        if !self.quiet {
            let _ = self.print(std::io::stderr(), self.say(message));
        }
    }

    pub fn warn(&self, note: &Message) {
        let label = style(self.say(&Message::WarningLabel)).yellow().bold().for_stderr();
        let _ = self.print(std::io::stderr(), format_args!("{label} {}", self.say(note)));
    }

    pub fn error(&self, error: &Error) {
        let label = style(self.say(&Message::ErrorLabel)).red().bold().for_stderr();
        let _ = self.print(std::io::stderr(), format_args!("{label} {}", error.text(self.language)));
    }

    pub fn summarise_run(&self, written: Written, folder: &Path) -> Result<()> {
        let wrote = Message::WroteRun { count: written.variants, path: folder.display().to_string() };
        let files: Vec<String> = written.files.into_iter().collect();
        self.summary(format_args!("{}\n  {}", self.say(&wrote), files.join(", ")))?;
        if written.kinds.is_empty() {
            return Ok(());
        }
        let titled = |name: &String| match kind_title(name, self.language) {
            Some(title) if written.kinds.len() == 1 => format!("{title} ({name})"),
            _ => name.clone(),
        };
        let kinds =
            Message::KindsOfGame { count: written.kinds.len(), kinds: abridged(written.kinds.iter().map(titled)) };
        self.summary(self.say(&kinds))
    }

    /// Prints the seed of a draw, and why candidates were rejected.
    pub fn summarise_draw(&self, Account { seed, rejected }: &Account) -> Result<()> {
        let rejections = match rejected.total() {
            0 => Message::RejectedNone,
            count => Message::Rejected { count, reasons: rejected.reasons() },
        };
        self.summary(format_args!("{}\n{}", self.say(&Message::Seed { seed: seed.to_string() }), self.say(&rejections)))
    }
}

impl Monitor for Terminal {
    fn progress(&self, stage: Stage, done: usize, total: usize) -> Result<()> {
        if !self.shows_progress {
            return Ok(());
        }
        let mut current = self.bar.lock().unwrap_or_else(PoisonError::into_inner);
        // A new stage gets a new bar.
        current.take_if(|(shown, _)| *shown != stage);
        let (_, bar) = current.get_or_insert_with(|| {
            let look = ProgressStyle::with_template("{msg:9} [{bar:40}] {pos}/{len}").expect("a valid template");
            let name = self.say(if stage == Stage::Solving { &Message::Solving } else { &Message::Writing });
            let bar = ProgressBar::new(total as u64).with_style(look.progress_chars("=> "));
            (stage, bar.with_message(name).with_finish(ProgressFinish::AndClear))
        });
        if bar.length() != Some(total as u64) {
            bar.set_length(total as u64);
        }
        bar.set_position(done as u64);
        Ok(())
    }

    fn note(&self, note: Message) {
        if matches!(note, Message::StatementRefused { .. }) {
            self.has_refused_statement.store(true, Ordering::Relaxed);
        }
        self.warn(&note);
    }
}

/// Ascending values in the format's own notation: `3, 7..12`.
pub fn ranges(values: &[i64]) -> Message {
    const MOST_LISTED: usize = 40;
    let text = |stretch: &Stretch| match stretch.last - stretch.first {
        0 => stretch.first.to_string(),
        1 => format!("{}, {}", stretch.first, stretch.last),
        _ => format!("{}..{}", stretch.first, stretch.last),
    };
    let stretches = stretches(values);
    let listed = stretches.iter().take(MOST_LISTED).map(text).collect::<Vec<_>>().join(", ");
    match stretches.len() {
        0 => Message::Nothing,
        1..=MOST_LISTED => Message::verbatim(listed),
        _ => Message::InAll { values: listed + ",", count: values.len() },
    }
}
