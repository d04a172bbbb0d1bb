//! The command line: a file for each command.

mod analyze;
mod bank;
mod generate;
mod grade;
mod init;
mod print;
mod recipes;
mod render;
mod select;
mod solve;
mod terminal;
mod verify;

use std::ffi::OsString;
use std::num::NonZeroU8;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::error::Kind;
use crate::{Error, Result, store};
use terminal::Terminal;

const EXAMPLES: &str = "Examples:
  kamni generate                          30 variants with keys, in a new folder under output/
  kamni generate --roster 11a.xlsx        a variant for each pupil, and a form for the answers
  kamni grade output/exam-1 answers.xlsx  mark the class
  kamni solve my-problem.yaml             check a problem of your own

Exit status: 0 done, 1 a fault was found or the request can't be met, 2 bad input.";

/// Tasks 19–21 of the ЕГЭ in informatics: class sets with proved keys and worked solutions
#[derive(Parser)]
#[command(name = "kamni", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print no progress and no summary, only results, warnings and errors
    #[arg(short, long, global = true, help_heading = "General")]
    quiet: bool,
    /// Threads to use; the output doesn't depend on it [default: every core]
    #[arg(short, long, global = true, value_name = "J", help_heading = "General")]
    jobs: Option<NonZeroU8>,
}

#[derive(Subcommand)]
enum Command {
    Generate(generate::Args),
    Solve(solve::Args),
    Analyze(analyze::Args),
    Render(render::Args),
    Recipes(recipes::Args),
    Init(init::Args),
    #[command(subcommand)]
    Bank(bank::Command),
    Grade(grade::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  kamni completions powershell >> $PROFILE")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// How a command that ran to its end went.
#[derive(PartialEq, Eq)]
enum Finding {
    Sound,
    Faults,
}

impl Finding {
    fn faults_if(found: bool) -> Self {
        if found { Self::Faults } else { Self::Sound }
    }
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
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(usage) => {
            let _ = usage.print();
            return ExitCode::from(usage.exit_code() as u8);
        }
    };
    let _ = ctrlc::set_handler(|| store::discard_unfinished(|| std::process::exit(130)));
    let terminal = Terminal { quiet: cli.quiet };
    let threads =
        rayon::ThreadPoolBuilder::new().num_threads(cli.jobs.map_or(0, |jobs| jobs.get().into())).stack_size(16 << 20);
    let pool = threads.build().map_err(|error| Error::unmet(format!("can't start threads: {error}")));
    match pool.and_then(|pool| pool.install(|| dispatch(cli.command, &terminal))) {
        Ok(finding) => ExitCode::from(u8::from(finding == Finding::Faults)),
        Err(error) if error.kind() == Kind::ClosedPipe => ExitCode::SUCCESS,
        Err(error) => {
            terminal.error(&error);
            ExitCode::from(if matches!(error.kind(), Kind::BadInput | Kind::Overflow) { 2 } else { 1 })
        }
    }
}

fn dispatch(command: Command, terminal: &Terminal) -> Result<Finding> {
    match command {
        Command::Generate(args) => generate::run(&args, terminal),
        Command::Solve(args) => solve::run(&args, terminal),
        Command::Analyze(args) => analyze::run(&args, terminal),
        Command::Render(args) => render::run(&args, terminal),
        Command::Recipes(args) => recipes::run(&args, terminal),
        Command::Init(args) => init::run(&args, terminal),
        Command::Bank(command) => bank::run(&command, terminal),
        Command::Grade(args) => grade::run(&args, terminal),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "kamni", &mut script);
            terminal.result(String::from_utf8_lossy(&script).trim_end()).map(|()| Finding::Sound)
        }
    }
}
