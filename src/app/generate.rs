//! Make a class set.

use rustc_hash::FxHashSet;

use super::printing::{Printer, Printing, Written};
use super::seating::{Seating, seated};
use super::selection::{Account, Games, Selection};
use super::verify;
use crate::classroom::Pupil;
use crate::format::ProblemFile;
use crate::generate::{self, Band, Demands, Mix, Picked, Place, Source, Wanted, evened};
use crate::host::{Input, Monitor, Sink};
use crate::message::Message;
use crate::question::{Level, Solved, Variant};
use crate::{Error, Result};

const WORKSHEET_PROBLEMS: usize = 10;

/// What `generate` and `bank draw` have in common.
#[derive(Debug, Clone, Default)]
pub struct ClassSet {
    pub selection: Selection,
    /// If too few games have different answers, variants may share them.
    pub allow_similar: bool,
    /// The variants, or those of each level, are of one form and take about the same effort.
    pub even: bool,
    pub demands: Demands,
    /// An earlier run, whose pupils keep their variants.
    pub keep: Option<Input>,
    pub printing: Printing,
}

pub struct Made {
    /// That of the recipe, to name the run by.
    pub name: String,
    pub written: Written,
    pub account: Account,
}

/// Games of a level, or with none, of any. It is also given a variant of that level that is kept, if one is.
pub(super) type Supplier<'a, 'b> = &'b dyn Fn(Option<Level>, Option<&Solved>) -> Result<Source<'a>>;

pub fn generate(games: Games, set: ClassSet, files: &mut dyn Sink, monitor: &dyn Monitor) -> Result<Made> {
    let is_unnamed = matches!(games, Games::Usual) && set.selection.level.is_none();
    let (mix, seed) = (games.mix(set.selection.level)?, set.selection.seed);
    let flags = set.demands.flags() + if set.even { " --even" } else { "" };
    let source = |level, kept: Option<&Solved>| {
        let mix = match (kept, level) {
            (Some(kept), _) if is_unnamed => return Source::like(kept),
            (_, Some(level)) => mix.clone().only_level(Some(level)).unwrap_or_else(|_| Mix::for_pupil(level)),
            _ => mix.clone(),
        };
        let command = mix.command(seed) + &flags;
        Ok(Source::of_mix(mix, &command))
    };
    set.make(&mix.name, files, monitor, &source)
}

impl ClassSet {
    pub(super) fn make(
        mut self,
        name: &str,
        files: &mut dyn Sink,
        monitor: &dyn Monitor,
        source: Supplier,
    ) -> Result<Made> {
        let demands = self.demands;
        let source = &|level, kept: Option<&Solved>| source(level, kept).map(|source| demands.narrow(source));
        if self.printing.worksheet {
            self.selection.count.get_or_insert(WORKSHEET_PROBLEMS);
        }
        let exclude = self.selection.take_excluded()?;
        let earlier = self.keep.take().map(|run| verify::solve_run(ProblemFile::open(run)?, |_| Ok(()), drop, monitor));
        let earlier = earlier.transpose()?.map(|problems| Variant::number_all(problems, None));
        let mut printer = self.printing.prepare(monitor)?;
        let count =
            self.selection.count(printer.pupils.as_ref().map(Vec::len), self.printing.shared || earlier.is_some())?;
        let (seed, allow_similar) = (self.selection.seed, self.allow_similar);
        let wanted = Wanted { count, seed, exclude: &exclude, allow_similar, monitor };
        let has_levels = printer.pupils.iter().flatten().any(|pupil| pupil.level.is_some());
        let picked = if has_levels || earlier.is_some() {
            self.seat(&mut printer, earlier.unwrap_or_default(), source, &wanted)
        } else {
            let source = source(None, None)?;
            let source = if self.even { evened(source, count, &self.printing.tasks, &wanted)? } else { source };
            generate::pick(&source, &wanted)
        };
        let is_shortage =
            |error: &Error| matches!(error.cause(), Message::TooFewGames { .. } | Message::TooAlike { .. });
        let Picked { problems, rejected, similar } = picked.map_err(|error| match is_shortage(&error) {
            true if demands.is_any() => error.hint(Message::DemandLess),
            true if self.even => error.hint(Message::DoWithoutEven),
            _ => error,
        })?;
        let written = printer.print(problems, files)?;
        if similar > 0 {
            monitor.note(Message::SimilarVariants { count: similar });
        }
        Ok(Made { name: name.to_owned(), written, account: Account { seed, rejected } })
    }

    /// Deals the variants here, where the printer would only give them out in order.
    fn seat(&self, printer: &mut Printer, earlier: Vec<Variant>, source: Supplier, wanted: &Wanted) -> Result<Picked> {
        let pupils: Vec<Pupil> = printer.pupils.take().unwrap_or_default();
        let shared = match earlier.iter().any(|variant| variant.copy().is_some()) {
            true if self.selection.count.is_none() => Some(1),
            was_shared => (was_shared || self.printing.shared).then_some(wanted.count),
        };
        let least = self.selection.count.filter(|_| shared.is_none()).unwrap_or(0);
        let tasks = Vec::from_iter(FxHashSet::from_iter(earlier.iter().flat_map(|variant| variant.tasks())));
        let Seating { places, levels, seats, notes } = Seating::new(&pupils, earlier, shared, least);
        notes.into_iter().for_each(|note| wanted.monitor.note(note));

        let kept = |level: Option<Level>| {
            let taken = places
                .iter()
                .filter_map(|place| if let Place::Taken(problem) = place { Some(&**problem) } else { None });
            taken.filter(move |problem| level.is_none() || problem.about.level == level)
        };
        let source_of = |(index, level): (usize, &Option<Level>)| {
            let count = places.iter().filter(|place| matches!(place, Place::Open(own) if *own == index)).count();
            let model = kept(*level).next().filter(|_| count > 0);
            let source = source(*level, model)?;
            match model {
                _ if !self.even || count == 0 => Ok(source),
                Some(model) => Ok(Band::around(model, kept(*level)).narrow(source)),
                None => evened(source, count, &self.printing.tasks, wanted),
            }
        };
        let sources: Vec<Source> = levels.iter().enumerate().map(source_of).collect::<Result<_>>()?;
        let is_new = Vec::from_iter(places.iter().map(|place| matches!(place, Place::Open(_))));
        let mut picked = generate::fill(places, &sources, &Wanted { count: is_new.len(), ..*wanted })?;
        for (problem, _) in picked.problems.iter_mut().zip(is_new).filter(|(_, is_new)| *is_new) {
            problem.about_mut().variant = None;
            // A late pupil gets the tasks that the others had.
            if problem.tasks().iter().any(|task| tasks.contains(task)) {
                problem.keep_tasks(&tasks);
            }
        }
        Ok(Picked { problems: seated(picked.problems, seats), ..picked })
    }
}
