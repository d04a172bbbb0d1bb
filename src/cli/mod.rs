//! The command line: arguments, the terminal, the disk and threads. There is a file for each command.

mod analyze;
mod bank;
mod chart;
mod completions;
mod disk;
mod double_click;
mod generate;
mod grade;
mod help;
mod import;
mod init;
mod look;
mod options;
mod progress;
mod recipes;
mod render;
mod solve;
mod terminal;
mod usage;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::error::ErrorKind;
use crate::message::{Language, Message};
use crate::{Error, Result};
use terminal::{Finding, Terminal};

const EXIT_FAULT: u8 = 1;
const EXIT_BAD_INPUT: u8 = 2;
/// A shell gives this code to a command that Ctrl-C has ended.
const EXIT_INTERRUPTED: i32 = 130;
/// The stack of each thread of the pool, in which the whole command runs.
const STACK_BYTES: usize = 16 << 20;

// Help comes from `locales/`, so these types have no doc comments: clap would print them.
#[derive(Parser)]
#[command(name = "kamni", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(short, long, global = true, help_heading = "general")]
    quiet: bool,
    #[arg(short, long, global = true, value_name = "J", value_parser = values::whole(1..=u8::MAX), help_heading = "general")]
    jobs: Option<u8>,
    #[arg(long, global = true, value_parser = values::language(), ignore_case = true, help_heading = "general")]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    Generate(generate::GenerateArgs),
    Solve(solve::SolveArgs),
    Import(import::ImportArgs),
    Analyze(analyze::AnalyzeArgs),
    Render(render::RenderArgs),
    Recipes(recipes::RecipesArgs),
    Init(init::InitArgs),
    #[command(subcommand)]
    Bank(bank::BankCommand),
    Grade(grade::GradeArgs),
    Progress(progress::ProgressArgs),
    Completions {
        shell: clap_complete::Shell,
    },
    #[command(alias = "licenses")]
    Licences,
}

/// Runs the `kamni` command with these arguments, the first of which is the program's name.
///
/// The exit code is 0 when done, 1 for a fault or a request that can't be met, and 2 for bad
/// input. Unless the process has a Ctrl-C handler already, this sets one that removes a
/// half-written run and exits.
///
/// ```
/// assert_eq!(kamni::run(["kamni", "recipes", "--json"]), std::process::ExitCode::SUCCESS);
/// ```
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    // `--quiet` is not known until the arguments are parsed.
    let quiet = false;
    if arguments.len() == 1 && double_click::has_own_window() {
        // The greeting is always in Russian: a school's Windows may be in English though its teacher reads no English.
        double_click::greet(&Terminal::new(Language::Ru, quiet));
        return ExitCode::SUCCESS;
    }
    let language = language_in(&arguments).unwrap_or_else(usual_language);
    let parsed = help::in_language(Cli::command(), language).try_get_matches_from(arguments);
    let cli = match parsed.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        Err(mistake) => return usage::report(&mistake, &Terminal::new(language, quiet)),
    };
    // This fails if the process has a handler already, and that one then stays.
    let _ = ctrlc::set_handler(|| disk::discard_unfinished(|| std::process::exit(EXIT_INTERRUPTED)));
    let terminal = Terminal::new(cli.lang.unwrap_or(language), cli.quiet);
    let outcome = thread_pool(cli.jobs).and_then(|pool| pool.install(|| dispatch(cli.command, &terminal)));
    match outcome {
        Ok(Finding::Sound) if !terminal.has_refused_statement() => ExitCode::SUCCESS,
        Ok(_) => ExitCode::from(EXIT_FAULT),
        Err(error) if error.kind() == ErrorKind::ClosedPipe => ExitCode::SUCCESS,
        Err(error) => {
            terminal.error(&error);
            let is_bad_input = matches!(error.kind(), ErrorKind::BadInput | ErrorKind::Overflow);
            ExitCode::from(if is_bad_input { EXIT_BAD_INPUT } else { EXIT_FAULT })
        }
    }
}

/// With no number of `jobs`, rayon chooses.
fn thread_pool(jobs: Option<u8>) -> Result<rayon::ThreadPool> {
    let builder = rayon::ThreadPoolBuilder::new().num_threads(jobs.map_or(0, usize::from)).stack_size(STACK_BYTES);
    builder.build().map_err(|error| Error::unmet(Message::CantStartThreads { detail: error.to_string() }))
}

/// `--lang` is looked for before the arguments are parsed, since the help and clap's errors need the language.
fn language_in(arguments: &[OsString]) -> Option<Language> {
    let mut words = arguments.iter().filter_map(|word| word.to_str()).take_while(|word| *word != "--");
    let flag = words.find(|word| *word == "--lang" || word.starts_with("--lang="))?;
    flag.strip_prefix("--lang=").or_else(|| words.next())?.parse().ok()
}

/// The language in `KAMNI_LANG`, or else the system's, or else English.
fn usual_language() -> Language {
    let system = || sys_locale::get_locale().and_then(|locale| Language::of_locale(&locale)).unwrap_or(Language::En);
    let Some(name) = std::env::var("KAMNI_LANG").ok().filter(|name| !name.trim().is_empty()) else { return system() };
    Language::of_locale(&name).unwrap_or_else(|| {
        let quiet = false;
        Terminal::new(system(), quiet).warn(&Message::UnknownLanguage { name });
        system()
    })
}

fn dispatch(command: Command, terminal: &Terminal) -> Result<Finding> {
    match command {
        Command::Generate(args) => generate::run(args, terminal),
        Command::Solve(args) => solve::run(&args, terminal),
        Command::Import(args) => import::run(args, terminal),
        Command::Analyze(args) => analyze::run(args, terminal),
        Command::Render(args) => render::run(args, terminal),
        Command::Recipes(args) => recipes::run(&args, terminal),
        Command::Init(args) => init::run(&args, terminal),
        Command::Bank(command) => bank::run(command, terminal),
        Command::Grade(args) => grade::run(args, terminal),
        Command::Progress(args) => progress::run(&args, terminal),
        Command::Licences => terminal.result(crate::app::LICENCES).map(|()| Finding::Sound),
        Command::Completions { shell } => {
            terminal.result(completions::script(shell, Cli::command())).map(|()| Finding::Sound)
        }
    }
}
