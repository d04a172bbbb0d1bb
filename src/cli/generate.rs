//! `kamni generate`.

use std::path::PathBuf;

use super::Finding;
use super::print::Printing;
use super::select::{Selection, account};
use super::terminal::{Terminal, counted};
use crate::Result;
use crate::generate::{self, Picked, Request};

const EXAMPLES: &str = "Examples:
  kamni generate
  kamni generate two-piles -n 25 --title \"Контрольная работа\" --format pdf,docx
  kamni generate --level hard --roster 11a.xlsx --exclude output/exam-1
  kamni generate my-problem.yaml        more like this one";

/// Make a class set: sheets, a key and solutions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A built-in recipe (see `kamni recipes`), a recipe file, or a problem to imitate [default: exam]
    recipe: Option<PathBuf>,
    #[command(flatten)]
    class_set: ClassSet,
}

/// What `generate` and `bank draw` have in common.
#[derive(clap::Args)]
pub struct ClassSet {
    #[command(flatten)]
    pub selection: Selection,
    /// If too few games have different answers, let variants share them
    #[arg(long)]
    allow_similar: bool,
    #[command(flatten)]
    printing: Printing,
}

impl ClassSet {
    pub fn make(
        &self,
        name: &str,
        terminal: &Terminal,
        pick: impl FnOnce(&Request) -> Result<Picked>,
    ) -> Result<Finding> {
        let printer = self.printing.prepare(name, terminal)?;
        let exclude = self.selection.excluded()?;
        let (mut picked, seed) = self.selection.pick(printer.pupils(), &exclude, self.allow_similar, terminal, pick)?;
        self.printing.keep_tasks(&mut picked.problems)?;
        let written = printer.print(picked.problems, terminal)?;
        if picked.similar > 0 {
            terminal
                .warn(format_args!("the last {} may share answers with others", counted(picked.similar, "variant")));
        }
        terminal.summary(format_args!("{written}\n{}", account(seed, &picked.rejected))).map(|()| Finding::Sound)
    }
}

pub fn run(args: &Args, terminal: &Terminal) -> Result<Finding> {
    let mix = args.class_set.selection.mix(args.recipe.as_deref())?;
    args.class_set.make(&mix.name, terminal, |request| generate::pick(&mix, request))
}
