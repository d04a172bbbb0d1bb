//! `kamni generate`, and what `kamni bank draw` shares with it.

use std::path::PathBuf;

use super::disk::{self, RunFiles};
use super::options::{PrintingArgs, SelectionArgs};
use super::terminal::{Finding, Terminal};
use super::values;
use crate::app::{self, Drawn, Games, Materials, Request, Run};
use crate::classroom::Rename;
use crate::host::Input;
use crate::{Result, limits};

#[derive(clap::Args)]
pub struct GenerateArgs {
    recipe: Vec<PathBuf>,
    #[command(flatten)]
    drawing: DrawingArgs,
}

#[derive(clap::Args)]
pub struct DrawingArgs {
    #[command(flatten)]
    selection: SelectionArgs,
    #[arg(long, value_name = "N", value_parser = values::whole(1..=limits::GAMES_EACH))]
    each: Option<usize>,
    #[arg(long)]
    allow_similar: bool,
    #[arg(long)]
    even: bool,
    #[arg(long, conflicts_with = "even")]
    no_even: bool,
    #[arg(long)]
    by_hand: bool,
    #[arg(long, value_name = "N", value_parser = values::whole(1..=limits::NUMBER))]
    max_answer: Option<i64>,
    #[arg(long, value_name = "RUN_DIR", conflicts_with = "first_variant")]
    keep: Option<PathBuf>,
    #[arg(long, value_name = "RENAME", requires = "keep", value_parser = values::rename)]
    rename: Vec<Rename>,
    #[command(flatten)]
    printing: PrintingArgs,
}

pub fn run(args: GenerateArgs, terminal: &Terminal) -> Result<Finding> {
    let kinds: Vec<_> = args.recipe.iter().map(|recipe| disk::kind(recipe, terminal)).collect::<Result<_>>()?;
    let games = (!kinds.is_empty()).then_some(Games::Kinds { kinds });
    let bank = None;
    args.drawing.make(games, bank, terminal)
}

impl DrawingArgs {
    /// Sets in the request each option that the command line names.
    fn change(&self, request: &mut Request) -> Result<()> {
        self.selection.change(request);
        request.each = self.each.or(request.each);
        if self.even || self.no_even {
            request.even = Some(self.even);
        }
        request.allow_similar |= self.allow_similar;
        request.by_hand |= self.by_hand;
        request.max_answer = self.max_answer.or(request.max_answer);
        self.printing.change(request)
    }

    /// Draws the run, or extends the one in `--keep`, and writes it. `games` is `None` if the command names none.
    pub fn make(self, games: Option<Games>, bank: Option<Input>, terminal: &Terminal) -> Result<Finding> {
        let mut folder = self.printing.folder()?;
        let kept = match &self.keep {
            Some(path) => Some(Run::open(RunFiles::new(path).read()?, terminal)?),
            None => None,
        };
        let mut request = kept.as_ref().map(|run| run.request.clone()).unwrap_or_default();
        if let Some(games) = games {
            // The kept run's level was chosen for its own games, so it is dropped along with them.
            request = Request { games, level: None, ..request };
        }
        self.change(&mut request)?;

        let name = request.name();
        let pupils = self.printing.pupils(terminal)?;
        let exclude = self.selection.excluded(terminal)?;
        let materials = Materials { pupils, renames: self.rename, exclude, bank, ..Materials::default() };
        let Drawn { run, account } = match kept {
            Some(run) => app::extend(run, request, materials, terminal)?,
            None => app::assemble(request, materials, terminal)?,
        };
        let only_booklet = None;
        let written = app::export(run, only_booklet, &mut folder, terminal)?;
        terminal.summarise_run(written, &folder.commit(&name, terminal)?)?;
        terminal.summarise_draw(&account).map(|()| Finding::Sound)
    }
}
