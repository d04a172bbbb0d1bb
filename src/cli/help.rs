//! Puts the words of `help.ftl` to the commands and their options.

use clap::{Arg, ArgAction, Command};

use crate::message::Language;

/// The words under `help-` and this id. Where the files lack them, the id shows, and a test sees it.
pub fn words(language: Language, id: &str) -> String {
    let id = format!("help-{id}");
    language.look_up(&id).unwrap_or(id)
}

pub fn in_language(command: Command, language: Language) -> Command {
    let flag = |name: &'static str, short, action| Arg::new(name).short(short).long(name).action(action);
    let help = flag("help", 'h', ArgAction::Help).global(true).help_heading("general");
    let version = flag("version", 'V', ArgAction::Version).help_heading("general");
    let command = command.disable_help_flag(true).disable_version_flag(true).args([help, version]);
    let mut command = describe(command, "", language);
    // clap adds the `help` commands only now.
    command.build();
    describe_help_commands(command, language)
}

/// `prefix` is empty for kamni itself, and `bank-add-` for `kamni bank add`.
fn describe(mut command: Command, prefix: &str, language: Language) -> Command {
    if let Some(examples) = language.look_up(&format!("help-{prefix}examples")) {
        command = command.after_help(examples);
    }
    command = command.about(words(language, &format!("{prefix}about")));
    command = with_headings(command, language).mut_args(|option| describe_option(option, prefix, language));
    command.mut_subcommands(|inner| {
        let prefix = format!("{prefix}{}-", inner.get_name());
        describe(inner, &prefix, language)
    })
}

fn with_headings(command: Command, language: Language) -> Command {
    command
        .subcommand_help_heading(words(language, "heading-commands"))
        .subcommand_value_name(words(language, "name-command"))
}

fn describe_help_commands(command: Command, language: Language) -> Command {
    command.mut_subcommands(|inner| {
        let is_help = inner.get_name() == "help";
        let inner = if is_help { with_headings(inner, language).about(words(language, "help-about")) } else { inner };
        describe_help_commands(inner, language)
    })
}

/// Gives the option its help, its heading and the name of its value. Help that is written for this command comes
/// before the option's general help.
fn describe_option(option: Arg, prefix: &str, language: Language) -> Arg {
    let id = option.get_id().as_str().replace('_', "-");
    let for_this_command = language.look_up(&format!("help-{prefix}{id}"));
    let mut help = for_this_command.unwrap_or_else(|| words(language, &format!("option-{id}")));
    let heading = option.get_help_heading().unwrap_or(if option.is_positional() { "arguments" } else { "options" });
    let heading = words(language, &format!("heading-{heading}"));
    let mut option = option.help_heading(heading);
    if !option.get_action().takes_values() {
        return option.help(help);
    }
    let values: Vec<String> = option.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    // Each possible value may have a line of its own, which only the long `--help` shows.
    let meaning = |value| Some(format!("\n- {value}: {}", language.look_up(&format!("help-{id}-{value}"))?));
    let meanings: String = values.iter().filter_map(meaning).collect();
    if !meanings.is_empty() {
        option = option.long_help(format!("{help}\n{meanings}"));
    }
    if !values.is_empty() {
        help += &format!(" [{}: {}]", words(language, "possible-values"), values.join(", "));
    }
    // The value's name is looked up too: `value_name = "RUN_DIR"` is shown as the words of `help-name-run-dir`.
    let name = option.get_value_names().map_or(id, |names| names[0].to_lowercase().replace('_', "-"));
    let name = language.look_up(&format!("help-name-{name}")).unwrap_or(name.to_uppercase());
    option.help(help).value_name(name).hide_possible_values(true).hide_default_value(true)
}
