//! Putting a set together, showing it and saving it.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::Operation;
use super::banks::{Stock, family_title};
use super::held::{History, MOST_VARIANTS, Set, check_count, reopen};
use super::marks::Marked;
use super::reply::Call;
use crate::app::{self, Evenness, Games, MANIFEST_FILE, Materials, Request, Run, Seed, StoredRun, Swap, preview};
use crate::format;
use crate::host::Files;
use crate::message::Message;
use crate::question::{Pupil, Variant};
use crate::render::{Booklet, Look, OutputFormat, Part, Pictured, Solutions, volume_name};
use crate::rules::Fingerprint;
use crate::{Error, Result};

/// What messages call the set's own problems.
const SET: &str = "Комплект";

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "from", rename_all = "snake_case")]
enum Origin {
    /// Games are drawn as the request says.
    New,
    /// These very problems.
    Problems { text: String },
    /// A run as it is. With a `late_seed`, the pupils whom it lacks get variants too.
    Run { marked: Box<Marked>, late_seed: Option<Seed> },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Assemble {
    origin: Origin,
    request: Request,
    /// The bank that the request names.
    bank: Option<Stock>,
    pupils: Option<Vec<Pupil>>,
    /// What the pupils had met when the set was begun, and what they have met since.
    #[serde(default)]
    met_before: History,
    #[serde(default)]
    met_since: History,
    swaps: Vec<Swap>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Assembled {
    #[serde(flatten)]
    set: Set,
    tasks: Vec<u32>,
    /// The titles of the kinds of game in it.
    kinds: Vec<String>,
    /// What the request comes to if it says nothing of the count, or of evenness.
    usual_count: usize,
    is_usually_even: bool,
}

/// Any new exclusion may change every game of the draw. So the set is first drawn with only `met_before` excluded,
/// which gives the games that the teacher has looked through. It is drawn again with all exclusions only if the
/// pupils have met one of those games since. `materials.met` has all the exclusions.
fn draw(request: Request, materials: &Materials, met_before: &History, call: &Call) -> Result<Run> {
    check_count(&request, materials.pupils.as_ref().map(Vec::len))?;
    let as_begun =
        app::assemble(request.clone(), Materials { met: met_before.games(), ..materials.clone() }, call)?.run;
    let met: FxHashSet<&Fingerprint> = materials.met.iter().collect();
    if as_begun.variants.iter().any(|variant| met.contains(&variant.fingerprint())) {
        return Ok(app::assemble(request, materials.clone(), call)?.run);
    }
    Ok(as_begun)
}

impl Origin {
    fn make_run(self, request: Request, materials: &Materials, met_before: &History, call: &Call) -> Result<Run> {
        let deal_anew_to = None;
        match self {
            Self::New => draw(request, materials, met_before, call),
            Self::Problems { text } => {
                let given = Request { games: Games::Given, seed: None, each: None, ..request };
                app::reprint(StoredRun::of_problems(SET, text), given, deal_anew_to, call)
            }
            Self::Run { marked, late_seed: None } => app::reprint(marked.open()?.store(), request, deal_anew_to, call),
            Self::Run { marked, late_seed: seed } => {
                Ok(app::extend(marked.open()?, Request { seed, ..request }, materials.clone(), call)?.run)
            }
        }
    }
}

impl Operation for Assemble {
    type Value = Assembled;

    fn run(self, call: &Call) -> Result<Assembled> {
        let Self { origin, mut request, bank, mut pupils, met_before, met_since, swaps } = self;
        // The form keeps its class and its number of games while it shows a worksheet, which has neither.
        if request.look.worksheet {
            pupils = None;
            request.each = None;
        }
        let class_size = pupils.as_ref().map(Vec::len);
        let usual_count = Request { count: None, ..request.clone() }.count_for(class_size);
        // A long run is even only on request. The page is told what a short one would be.
        let small_count = 1;
        let is_usually_even = Request { even: None, ..request.clone() }.evenness(small_count) != Evenness::Off;
        // With no count, a small bank gives fewer variants than usual, so the usual count is known only after the draw.
        let takes_what_is_left = bank.is_some() && request.count.is_none();
        let met = [met_before.games(), met_since.games()].concat();
        let materials = Materials { pupils, met, bank: bank.map(Stock::input), ..Materials::default() };
        let run = origin.make_run(request, &materials, &met_before, call)?;
        let run = app::swap(run, &swaps, materials, call)?;
        if run.variants.len() > MOST_VARIANTS {
            return Err(Error::input(Message::TooManyProblems { count: run.variants.len(), limit: MOST_VARIANTS }));
        }
        let kinds = Variant::families(&run.variants).into_iter().flatten().map(family_title).collect();
        Ok(Assembled {
            set: Set::of(&run),
            tasks: run.tasks(),
            kinds,
            usual_count: if takes_what_is_left { run.different_variants() } else { usual_count },
            is_usually_even,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    run: StoredRun,
    /// The look comes apart from the run, so that the games needn't be drawn again for each letter of a heading.
    look: Look,
    booklet: Booklet,
    index: usize,
}

impl Operation for Preview {
    type Value = Pictured;

    fn run(self, _: &Call) -> Result<Pictured> {
        let mut run = reopen(self.run)?;
        run.request.look = self.look;
        preview::pages(&run, self.booklet, self.index)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Download {
    run: StoredRun,
    /// If no part is named, the whole run is saved as an archive.
    only: Option<Wish>,
}

/// One format of a run, or one document of it.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Wish {
    format: OutputFormat,
    booklet: Option<Booklet>,
    /// Of the lessons, only the one with this number.
    #[cfg_attr(test, ts(optional))]
    lesson: Option<usize>,
    /// Only the sheet at this index, with its full solution.
    #[cfg_attr(test, ts(optional))]
    sheet: Option<usize>,
}

impl Wish {
    /// Leaves the run with only the wanted format, and the wanted sheet if there is one.
    fn narrow(self, run: &mut Run) {
        run.request.formats = vec![self.format];
        // These options would bring formats of their own.
        let look = &mut run.request.look;
        if self.format != OutputFormat::Test {
            look.split = false;
            look.minutes = None;
        }
        if self.format != OutputFormat::Xlsx {
            look.statements = false;
        }
        if let Some(wanted) = self.sheet.and_then(|index| run.variants.get(index)) {
            let renumber_from = None;
            run.variants = Variant::number_all(vec![wanted.clone().into_problem()], renumber_from);
            look.solutions = Solutions::Full;
        }
    }

    fn keep_wanted(self, files: &mut Files) {
        files.retain(|name, _| self.wants(name));
        // If `moodle.xml` was also split into `moodle-1.xml` and so on, only those parts are kept.
        let has_moodle_parts = files.keys().any(|name| name.starts_with("moodle") && name.contains("-1."));
        if has_moodle_parts {
            files.retain(|name, _| name.contains(|letter: char| letter.is_ascii_digit()));
        }
    }

    /// Whether the exported file with this name is part of what was asked for.
    fn wants(self, name: &str) -> bool {
        match (self.booklet, self.format.parts().first()) {
            // The lessons are named as volumes are: `slides.pdf`, `slides-2.pdf` and so on.
            (Some(booklet), _) if let Some(lesson) = self.lesson => name == volume_name(booklet.name(), lesson, "pdf"),
            // Markdown keeps its pictures in a folder.
            (Some(booklet), _) => name.starts_with(booklet.name()) || name.contains('/'),
            (None, Some(Part::Files(prefix))) => name.starts_with(prefix),
            (None, _) => name != MANIFEST_FILE,
        }
    }
}

impl Operation for Download {
    /// The extension of the file to save: `zip`, unless there is just one file.
    type Value = String;

    fn run(self, call: &Call) -> Result<String> {
        let mut run = reopen(self.run)?;
        if let Some(wish) = self.only {
            wish.narrow(&mut run);
        }
        let mut files = Files::new();
        app::export(run, self.only.and_then(|wish| wish.booklet), &mut files, call)?;
        if let Some(wish) = self.only {
            wish.keep_wanted(&mut files);
        }
        if files.len() == 1
            && let Some((name, bytes)) = files.pop_first()
        {
            call.attach(bytes);
            return Ok(name.rsplit('.').next().unwrap_or_default().to_owned());
        }
        call.attach(format::pack(&files)?);
        Ok("zip".to_owned())
    }
}
