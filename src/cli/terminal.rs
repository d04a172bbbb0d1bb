//! What the user sees. Results and summaries go to stdout; progress, warnings and errors to stderr.

use std::fmt::Display;
use std::io::Write;

use console::style;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::explain::{Run, runs};
use crate::{Error, Result};

pub struct Terminal {
    pub quiet: bool,
}

impl Terminal {
    /// What the command was asked for.
    pub fn result(&self, text: impl Display) -> Result<()> {
        Ok(writeln!(std::io::stdout().lock(), "{text}")?)
    }

    pub fn json(&self, value: &impl serde::Serialize) -> Result<()> {
        self.result(serde_json::to_string(value).map_err(std::io::Error::from)?)
    }

    /// What the command did.
    pub fn summary(&self, text: impl Display) -> Result<()> {
        if self.quiet { Ok(()) } else { self.result(text) }
    }

    pub fn warn(&self, text: impl Display) {
        let _ = writeln!(std::io::stderr(), "{} {text}", style("warning:").yellow().bold().for_stderr());
    }

    pub fn error(&self, error: &Error) {
        let _ = writeln!(std::io::stderr(), "{} {error}", style("error:").red().bold().for_stderr());
    }

    /// It is drawn only on a terminal, and is wiped when dropped.
    pub fn progress(&self, stage: &'static str, total: usize) -> ProgressBar {
        let bar = if self.quiet { ProgressBar::hidden() } else { ProgressBar::new(total as u64) };
        let look = ProgressStyle::with_template("{msg:9} [{bar:40}] {pos}/{len}")
            .expect("a valid template")
            .progress_chars("=> ");
        bar.with_style(look).with_message(stage).with_finish(ProgressFinish::AndClear)
    }
}

/// `1 variant`, `2 variants`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Ascending values in the format's own notation: `3, 7..12`.
pub fn ranges(values: &[i64]) -> String {
    const MOST_RUNS: usize = 40;
    let text = |run: &Run| match run.last - run.first {
        0 => run.first.to_string(),
        1 => format!("{}, {}", run.first, run.last),
        _ => format!("{}..{}", run.first, run.last),
    };
    let runs = runs(values);
    let mut parts: Vec<String> = runs.iter().take(MOST_RUNS).map(text).collect();
    parts.extend((runs.len() > MOST_RUNS).then(|| format!("… ({} in all)", values.len())));
    if parts.is_empty() { "none".to_owned() } else { parts.join(", ") }
}
