//! What clap has to say: help, the version, or a mistake in the command line.

use std::error::Error as _;
use std::io::Write;
use std::process::ExitCode;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::help::words;
use super::terminal::Terminal;
use crate::Error;
use crate::message::Message;

/// Prints it, and gives the exit code. For clap, a request for help or for the version is an error too.
pub fn report(outcome: &clap::Error, terminal: &Terminal) -> ExitCode {
    // clap has no setting for the words "Usage:" and "[OPTIONS]", so they are replaced in its text.
    let translated = |text: &StyledStr, in_colour: bool| {
        let text = if in_colour { text.ansi().to_string() } else { text.to_string() };
        let text = text.replacen("Usage:", &words(terminal.language, "heading-usage"), 1);
        text.replace("[OPTIONS]", &format!("[{}]", words(terminal.language, "name-options")))
    };
    let _ = match outcome.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            write!(std::io::stdout(), "{}", translated(&outcome.render(), console::colors_enabled()))
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            write!(std::io::stderr(), "{}", translated(&outcome.render(), console::colors_enabled_stderr()))
        }
        _ => {
            terminal.error(&explain(outcome));
            let usage = match outcome.get(ContextKind::Usage) {
                Some(ContextValue::StyledStr(usage)) => translated(usage, console::colors_enabled_stderr()) + "\n\n",
                _ => String::new(),
            };
            writeln!(std::io::stderr(), "\n{usage}{}", terminal.say(&Message::SeeHelp))
        }
    };
    ExitCode::from(outcome.exit_code() as u8)
}

fn explain(mistake: &clap::Error) -> Error {
    let error = Error::input(cause_of(mistake));
    match hint_for(mistake) {
        Some(hint) => error.hint(hint),
        None => error,
    }
}

/// One of clap's facts about the mistake, unless it is empty.
fn context(mistake: &clap::Error, kind: ContextKind) -> Option<String> {
    mistake.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
}

fn cause_of(mistake: &clap::Error) -> Message {
    let argument = context(mistake, ContextKind::InvalidArg).unwrap_or_default();
    let others = context(mistake, ContextKind::PriorArg).unwrap_or_default();
    match (mistake.kind(), context(mistake, ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument, _) => Message::UnexpectedArgument { argument },
        (ErrorKind::InvalidSubcommand, _) => {
            Message::UnknownCommand { name: context(mistake, ContextKind::InvalidSubcommand).unwrap_or_default() }
        }
        (ErrorKind::MissingSubcommand, _) => Message::MissingCommand,
        (ErrorKind::MissingRequiredArgument, _) => Message::MissingArguments { arguments: argument },
        (ErrorKind::ArgumentConflict, _) if argument == others => Message::RepeatedArgument { argument },
        (ErrorKind::ArgumentConflict, _) => Message::ConflictingArguments { argument, others },
        (_, Some(value)) => Message::InvalidValue { value, argument },
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => Message::MissingValue { argument },
        (kind, None) => Message::BadCommandLine { detail: kind.to_string() },
    }
}

/// What the value's own parser said, or else the likeliest name that was meant, or else the names that are allowed.
fn hint_for(mistake: &clap::Error) -> Option<Message> {
    if let Some(error) = mistake.source().and_then(|source| source.downcast_ref::<Error>()) {
        return Some(error.cause().clone());
    }
    let kinds = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    if let Some(suggestions) = kinds.into_iter().find_map(|kind| context(mistake, kind)) {
        // Of several suggestions, clap puts the likeliest last.
        let likeliest = suggestions.rsplit(", ").next()?;
        return Some(Message::DidYouMean { name: likeliest.to_owned() });
    }
    let names = context(mistake, ContextKind::ValidValue).or_else(|| context(mistake, ContextKind::ValidSubcommand))?;
    Some(Message::UseOneOf { names })
}
