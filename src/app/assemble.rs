//! Draw the games of a new run, or add pupils to one.

use rustc_hash::{FxHashMap, FxHashSet};

use super::bank::Stock;
use super::reprint;
use super::request::{self, Evenness, LARGEST_EVEN_RUN, Request, Seed};
use super::run::{self, Run};
use super::seating::{Seating, Sharing, number_games};
use super::supply::{self, Supply};
use crate::classroom::{self, Class, Rename, give_ids};
use crate::format::ProblemFile;
use crate::generate::{self, LevelSupply, Picked, Source, Tally, Wanted};
use crate::host::{Input, Monitor};
use crate::message::{Message, abridged};
use crate::question::{Paper, Pupil, Solved, Variant};
use crate::rules::Fingerprint;
use crate::{Error, Result, limits};

/// The inputs of a draw that are not stored in its request.
#[derive(Default, Clone)]
pub struct Materials {
    /// The class list. `None` if the sheets are to have no names, or if a run that is extended keeps its list.
    pub pupils: Option<Vec<Pupil>>,
    /// What the teacher has settled about the names that have changed since a run was made.
    pub renames: Vec<Rename>,
    /// Runs and banks whose games must not come again.
    pub exclude: Vec<Input>,
    /// Other games that must not come again, given by their fingerprints.
    pub met: Vec<Fingerprint>,
    /// The bank that the request names.
    pub bank: Option<Input>,
}

/// A run whose games have just been drawn.
pub struct Drawn {
    pub run: Run,
    pub account: Account,
}

/// How the games were come by, for the summary that the teacher reads.
pub struct Account {
    pub seed: u64,
    /// How many candidates were turned down, by reason.
    pub rejected: Tally,
}

/// The `known` games and those of the files, each once. Each file is freed when it has been read.
pub(super) fn excluded_games(mut known: Vec<Fingerprint>, files: Vec<Input>) -> Result<Vec<Fingerprint>> {
    for file in files {
        known.extend(ProblemFile::open(file)?.fingerprints()?);
    }
    let mut seen = FxHashSet::default();
    known.retain(|game| seen.insert(*game));
    Ok(known)
}

/// Draws a new run, and deals it to the pupils if there is a list.
pub fn assemble(request: Request, materials: Materials, monitor: &dyn Monitor) -> Result<Drawn> {
    let Materials { mut pupils, exclude: excluded_files, met, bank, .. } = materials;
    request.check(pupils.is_some())?;
    let taken_ids = &[];
    give_ids(pupils.iter_mut().flatten().collect(), taken_ids);
    let class_size = pupils.as_ref().map(Vec::len);
    let count = request.count_for(class_size);
    check_count(&request, count, class_size, monitor)?;
    let games = count * request.games_each();

    let excluded = excluded_games(met, excluded_files)?;
    let exclude = excluded.iter().copied().collect();
    let stock = Stock::for_request(&request, bank, monitor)?;
    let seed = request.seed()?;
    let wanted = Wanted { count: games, seed, exclude: &exclude, allow_similar: request.allow_similar, monitor };
    let supply = Supply::new(&request, stock.as_ref().map(Stock::source), wanted)?;

    // Pupils with levels are seated before the draw. Any others are dealt their variants after it.
    let picked = match pupils.take_if(|pupils| has_levels(pupils)) {
        Some(pupils) => {
            let sharing = if request.shared { Sharing::EachLevel(count) } else { Sharing::Nobody { least: count } };
            let earlier_sheets = &[];
            let numbers_in_use = &[];
            let seating = Seating::new(&pupils, earlier_sheets, numbers_in_use, sharing, supply.usual_level());
            let are_games_named = true;
            fill_seating(seating, &supply, &request, are_games_named)
        }
        None => {
            let is_requested = true;
            let source = supply.evened(requested_games(&supply)?, games, is_requested)?;
            // With no count and no class to serve, a small bank may give fewer variants than usual.
            let is_count_open = stock.is_some() && request.count.is_none() && class_size.is_none();
            pick_games(&source, wanted, request.games_each(), is_count_open)
        }
    };
    let (mut problems, rejected) = report_picking(picked, &request, monitor)?;
    run::keep_tasks(&mut problems, &request.tasks)?;
    let variants = reprint::deal(Variant::number_all(problems, request.first_variant), &request, pupils)?;
    // The supply borrows the request, which moves into the run.
    drop(supply);
    Ok(Drawn { run: Run::new(request, excluded, variants), account: Account { seed, rejected } })
}

/// Fails if `count` variants are too few for the class or too many to draw, and warns if they can't be evened.
fn check_count(request: &Request, count: usize, class_size: Option<usize>, monitor: &dyn Monitor) -> Result<()> {
    if let Some(pupils) = class_size
        && pupils > count
        && !request.shared
    {
        return Err(Error::input(Message::FewerThanPupils { pupils, count }));
    }
    let games = count * request.games_each();
    if games > limits::VARIANTS {
        return Err(Error::input(Message::BadCount { limit: limits::VARIANTS / request.games_each() }));
    }
    let is_even_if_small = request.evenness(1) != Evenness::Off;
    if is_even_if_small && request.evenness(games) == Evenness::Off {
        monitor.note(Message::TooLargeToEven { limit: LARGEST_EVEN_RUN });
    }
    Ok(())
}

fn has_levels(pupils: &[Pupil]) -> bool {
    pupils.iter().any(|pupil| pupil.level.is_some())
}

/// Adds pupils to a run: its pupils keep their variants, and the list's newcomers get variants too. `request` is the
/// run's own, with any changes. Its seed serves only for the new games, and the run keeps its stored seed.
pub fn extend(run: Run, request: Request, materials: Materials, monitor: &dyn Monitor) -> Result<Drawn> {
    let Materials { pupils, renames, exclude: excluded_files, met, bank } = materials;
    request.check(pupils.is_some())?;
    if request.games_each() != run.request.games_each() {
        return Err(request::conflict("--each", "--keep"));
    }
    let earlier_pupils = run.pupils();
    let pupils = recognise_pupils(pupils.unwrap_or_else(|| earlier_pupils.clone()), &run, &renames, monitor)?;

    let excluded = excluded_games([run.excluded, met].concat(), excluded_files)?;
    let exclude = excluded.iter().copied().collect();
    let stock = Stock::for_request(&request, bank, monitor)?;
    let seed = request.seed()?;
    let wanted =
        Wanted { count: run.variants.len(), seed, exclude: &exclude, allow_similar: request.allow_similar, monitor };
    let supply = Supply::new(&request, stock.as_ref().map(Stock::source), wanted)?;

    let sharing = sharing_when_extended(&run.variants, &request, pupils.len());
    let usual_level = if has_levels(&pupils) { supply.usual_level() } else { None };
    let in_use = run.marks.variants_in_use();
    let seating = Seating::new(&pupils, &Paper::all(&run.variants), &in_use, sharing, usual_level);
    if !seating.unlisted.is_empty() {
        monitor.note(Message::KeptThoughUnlisted { names: abridged(seating.unlisted.iter().cloned()) });
    }
    let are_games_named = request.games != run.request.games || request.level != run.request.level;
    let picked = fill_seating(seating, &supply, &request, are_games_named);
    let (mut problems, rejected) = report_picking(picked, &request, monitor)?;
    drop(supply);
    keep_tasks_of(&run.variants, &mut problems);

    // With no first number, the variants keep the numbers that the seating gave them.
    let variants = Variant::number_all(problems, None);
    let mut marks = run.marks;
    marks.remember_names(&earlier_pupils, &pupils);
    marks.give_works_to_pupils(&Class::new(&variants));
    // The extended run is put together under its earlier request, so that `change` can tell what the new one alters.
    let stored_seed = run.request.seed.or(Some(Seed(seed)));
    let earlier_request = Request { seed: stored_seed, ..run.request };
    let extended = Run { id: run.id, request: earlier_request, excluded, variants, marks };
    let pupils_to_deal_anew = None;
    let run = reprint::change(extended, Request { seed: stored_seed, ..request }, pupils_to_deal_anew)?;
    Ok(Drawn { run, account: Account { seed, rejected } })
}

/// Variants that were shared go on being shared, whatever the request says.
fn sharing_when_extended(earlier: &[Variant], request: &Request, class_size: usize) -> Sharing {
    let was_shared = earlier.iter().any(|variant| variant.copy().is_some());
    if was_shared && request.count.is_none() {
        // Only a level that has no variant yet gets a new one.
        Sharing::EachLevel(1)
    } else if was_shared || request.shared {
        Sharing::EachLevel(request.count_for(Some(class_size)))
    } else {
        Sharing::Nobody { least: request.count.unwrap_or(0) }
    }
}

/// A late pupil gets the tasks that the others had. A problem with none of those tasks stays whole.
fn keep_tasks_of(earlier: &[Variant], problems: &mut [Solved]) {
    let tasks: FxHashSet<u32> = earlier.iter().flat_map(|variant| variant.tasks()).collect();
    let tasks: Vec<u32> = tasks.into_iter().collect();
    for problem in problems {
        if problem.tasks().iter().any(|task| tasks.contains(task)) {
            problem.keep_tasks(&tasks);
        }
    }
}

/// Matches the new list with the run's pupils. A pupil who is recognised gets their earlier id, and their earlier
/// level if the list gives none. Fails if a name may or may not be a corrected one.
fn recognise_pupils(
    mut pupils: Vec<Pupil>,
    run: &Run,
    renames: &[Rename],
    monitor: &dyn Monitor,
) -> Result<Vec<Pupil>> {
    let earlier = run.pupils();
    let recognition = classroom::recognise(&earlier, &mut pupils, renames)?;
    if let Some(Rename { from, to }) = recognition.doubts.into_iter().next() {
        return Err(Error::unmet(Message::MayBeRenamed { from, to }));
    }
    for Rename { from, to } in recognition.renamed {
        monitor.note(Message::Renamed { from, to });
    }
    let earlier_levels: FxHashMap<&str, _> = earlier.iter().map(|pupil| (pupil.id.as_str(), pupil.level)).collect();
    for pupil in &mut pupils {
        pupil.level = pupil.level.or_else(|| *earlier_levels.get(pupil.id.as_str())?);
    }
    // A retake takes no newcomers: the rest of the class has nothing to do again.
    if run.marks.retake_of.is_some() {
        pupils.retain(|pupil| earlier_levels.contains_key(pupil.id.as_str()));
    }
    Ok(pupils)
}

fn requested_games<'a>(supply: &Supply<'a>) -> Result<Source<'a>> {
    supply.requested()?.ok_or_else(|| Error::input(Message::NoProblem))
}

/// Picks the games, `each` to a variant. If the source has too few and `is_count_open`, picks again, asking for as
/// many whole variants as the source has.
fn pick_games(source: &Source, mut wanted: Wanted, each: usize, is_count_open: bool) -> Result<Picked> {
    loop {
        let error = match generate::pick(source, &wanted) {
            Ok(mut picked) => {
                number_games(&mut picked.problems, each);
                return Ok(picked);
            }
            Err(error) => error,
        };
        let available = match error.cause() {
            Message::TooFewGames { sound, .. } if is_count_open => *sound as usize,
            Message::TooAlike { picked, .. } if is_count_open => *picked,
            _ => return Err(error),
        };
        if available < each {
            return Err(error);
        }
        wanted.count = available - available % each;
    }
}

/// Tells what the teacher should know of the picking, or how to get round its failure.
fn report_picking(picked: Result<Picked>, request: &Request, monitor: &dyn Monitor) -> Result<(Vec<Solved>, Tally)> {
    let picked = picked.map_err(|error| {
        let may_demand_less = error.cause().is_shortage() && request.demands().is_any();
        if may_demand_less { error.hint(Message::DemandLess) } else { error }
    })?;
    if picked.is_widened {
        monitor.note(Message::BandWidened);
    }
    if picked.similar > 0 {
        monitor.note(Message::SimilarVariants { count: picked.similar });
    }
    Ok((picked.problems, picked.rejected))
}

/// Finds a source for each group of a seating, and fills the open places. A group's new games imitate a *model*,
/// which is its first kept game. `are_games_named` says that the teacher has just chosen the games: then the group of
/// the [usual level](Supply::usual_level) drops a model whose form is not among them, and gets the chosen games.
fn fill_seating(seating: Seating, supply: &Supply, request: &Request, are_games_named: bool) -> Result<Picked> {
    let mut usual_level = None;
    // The level and the effort of each kept game, so that a new game's effort can lie between other levels'.
    let mut kept_efforts = Vec::new();
    if seating.group_levels.iter().any(Option::is_some) {
        usual_level = supply.usual_level();
        kept_efforts = supply::efforts_by_level(seating.all_kept(), usual_level, &request.tasks);
    }

    let mut sources: Vec<Option<Source>> = vec![None; seating.group_levels.len()];
    // The groups that have a level and no model. They get their sources together, after the loop, so that the
    // efforts of different levels don't overlap.
    let mut fresh_levels: Vec<(usize, LevelSupply)> = Vec::new();
    for (group, level) in seating.group_levels.iter().copied().enumerate() {
        let count = seating.open_places(group) * request.games_each();
        let mut kept_games: Vec<&Solved> = seating.kept(level).collect();
        // With no level and no games to draw from, any kept game is a better model than none.
        if kept_games.is_empty() && level.is_none() && supply.requested()?.is_none() {
            kept_games = seating.all_kept().collect();
        }
        let mut model = kept_games.first().copied();
        if let Some(kept) = model
            && are_games_named
            && !supply.has_form_of(kept)?
            && level == usual_level
        {
            model = None;
        }
        if count == 0 {
            sources[group] = Some(Source::empty());
        } else if let Some(model) = model {
            let like_model = supply.like(model, kept_games.into_iter())?;
            sources[group] = Some(match level {
                Some(level) => generate::within_level(like_model, level, &kept_efforts, &request.tasks),
                None => like_model,
            });
        } else if let Some(level) = level {
            fresh_levels.push((group, LevelSupply { level, count, sources: supply.for_level(level) }));
        } else {
            let is_requested = true;
            sources[group] = Some(supply.evened(requested_games(supply)?, count, is_requested)?);
        }
    }

    fresh_levels.sort_by_key(|(_, fresh)| fresh.level);
    let (groups, supplies): (Vec<usize>, Vec<LevelSupply>) = fresh_levels.into_iter().unzip();
    let apart = generate::apart(&supplies, &kept_efforts, &request.tasks, &supply.wanted)?;
    for ((group, fresh), source) in groups.into_iter().zip(&supplies).zip(apart) {
        let is_requested = Some(fresh.level) == usual_level;
        sources[group] = Some(supply.evened(source, fresh.count, is_requested)?);
    }
    let sources: Vec<Source> = sources.into_iter().flatten().collect();
    seating.fill(request.games_each(), &sources, &supply.wanted)
}
