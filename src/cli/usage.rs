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

pub fn report(outcome: &clap::Error, terminal: &Terminal) -> ExitCode {
    // clap has no setting for these two words.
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
    let context = |kind| mistake.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let [argument, others] =
        [ContextKind::InvalidArg, ContextKind::PriorArg].map(|kind| context(kind).unwrap_or_default());
    let cause = match (mistake.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument, _) => Message::UnexpectedArgument { argument },
        (ErrorKind::InvalidSubcommand, _) => {
            Message::UnknownCommand { name: context(ContextKind::InvalidSubcommand).unwrap_or_default() }
        }
        (ErrorKind::MissingSubcommand, _) => Message::MissingCommand,
        (ErrorKind::MissingRequiredArgument, _) => Message::MissingArguments { arguments: argument },
        (ErrorKind::ArgumentConflict, _) if argument == others => Message::RepeatedArgument { argument },
        (ErrorKind::ArgumentConflict, _) => Message::ConflictingArguments { argument, others },
        (_, Some(value)) => Message::InvalidValue { value, argument },
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => Message::MissingValue { argument },
        (kind, None) => Message::BadCommandLine { detail: kind.to_string() },
    };
    let suggestions = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    // Of several suggestions, clap puts the likeliest last.
    let likeliest =
        suggestions.into_iter().find_map(context).and_then(|all| all.rsplit(", ").next().map(str::to_owned));
    let choices = context(ContextKind::ValidValue).or_else(|| context(ContextKind::ValidSubcommand));
    let hint = (mistake.source().and_then(|source| source.downcast_ref::<Error>()).map(|own| own.cause().clone()))
        .or(likeliest.map(|name| Message::DidYouMean { name }))
        .or(choices.map(|names| Message::UseOneOf { names }));
    hint.into_iter().fold(Error::input(cause), Error::hint)
}
