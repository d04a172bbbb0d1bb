//! Make a class set.

use super::printing::{Printing, Written};
use super::selection::{Account, Games, Selection};
use crate::Result;
use crate::generate::{self, Picked, Wanted};
use crate::host::{Monitor, Sink};
use crate::message::Message;

/// What `generate` and `bank draw` have in common.
#[derive(Debug, Clone, Default)]
pub struct ClassSet {
    pub selection: Selection,
    /// If too few games have different answers, variants may share them.
    pub allow_similar: bool,
    pub printing: Printing,
}

pub struct Made {
    /// That of the recipe, to name the run by.
    pub name: String,
    pub written: Written,
    pub account: Account,
}

pub fn generate(games: Games, set: ClassSet, files: &mut dyn Sink, monitor: &dyn Monitor) -> Result<Made> {
    let mix = games.mix(set.selection.level)?;
    set.make(&mix.name, files, monitor, |wanted| generate::pick(&mix, wanted))
}

impl ClassSet {
    pub(super) fn make(
        mut self,
        name: &str,
        files: &mut dyn Sink,
        monitor: &dyn Monitor,
        pick: impl FnOnce(&Wanted) -> Result<Picked>,
    ) -> Result<Made> {
        let printer = self.printing.prepare(monitor)?;
        let (count, seed) = (self.selection.count(printer.pupils())?, self.selection.seed);
        let exclude = self.selection.take_excluded()?;
        let Picked { problems, rejected, similar } =
            pick(&Wanted { count, seed, exclude: &exclude, allow_similar: self.allow_similar, monitor })?;
        let written = printer.print(problems, files)?;
        if similar > 0 {
            monitor.note(Message::SimilarVariants { count: similar });
        }
        Ok(Made { name: name.to_owned(), written, account: Account { seed, rejected } })
    }
}
