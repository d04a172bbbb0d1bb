//! A flag for each print option.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command};
use serde_json::{Map, Value};

use super::values;
use crate::limits;
use crate::render::{PRINT_OPTIONS, PrintOption, Takes};

/// The print options that the command line names, each with its value.
pub struct LookArgs(pub Map<String, Value>);

/// The flag that turns the option off, such as `no-grid`. It is needed since a run remembers that an option was on.
fn opposite(option: &PrintOption) -> String {
    format!("no-{}", option.flag())
}

/// The value that the command line gives the option, if it names it.
fn value_of(option: &PrintOption, matches: &ArgMatches) -> Option<Value> {
    match option.takes {
        Takes::Flag if matches.get_flag(option.name) => Some(Value::Bool(true)),
        Takes::Flag => matches.get_flag(&opposite(option)).then_some(Value::Bool(false)),
        Takes::Number => match *matches.get_one::<u32>(option.name)? {
            // Zero turns the option off.
            0 => Some(Value::Null),
            number => Some(number.into()),
        },
        Takes::Text | Takes::Choice(_) => matches.get_one::<String>(option.name).cloned().map(Value::String),
    }
}

impl clap::Args for LookArgs {
    fn augment_args(mut command: Command) -> Command {
        for option in PRINT_OPTIONS {
            let flag = Arg::new(option.name).long(option.flag()).help_heading("page");
            command = match option.takes {
                Takes::Text => command.arg(flag.allow_hyphen_values(option.name == "title")),
                // The only option that takes a number is `--minutes`.
                Takes::Number => command.arg(flag.value_name("N").value_parser(values::whole(0..=limits::MINUTES))),
                Takes::Choice(choices) => command.arg(flag.value_parser(PossibleValuesParser::new(choices))),
                Takes::Flag => {
                    let off = Arg::new(opposite(option)).long(opposite(option)).conflicts_with(option.name).hide(true);
                    command.args([flag, off].map(|flag| flag.action(ArgAction::SetTrue)))
                }
            };
        }
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for LookArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut named = Map::new();
        for option in PRINT_OPTIONS {
            if let Some(value) = value_of(option, matches) {
                named.insert(option.name.to_owned(), value);
            }
        }
        Ok(Self(named))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|named| self.0.extend(named.0))
    }
}
