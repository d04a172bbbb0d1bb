//! Keeps a set within a narrow band of effort, and to one form of game.

use super::pick::Wanted;
use super::source::{Source, Vein};
use super::stream::Gate;
use crate::Result;
use crate::host::Stage;
use crate::question::{Condition, Solved};

/// The hardest variant takes at most this much, in percent of the easiest.
const WIDTH: u64 = 125;
/// A band is chosen from this many games of a recipe.
const PILOT: usize = 60;
const PILOT_CANDIDATES: u64 = 20_000;
/// A band should hold this many games for each that is wanted, since their keys must differ too.
const SURPLUS: u64 = 8;

/// What the variants of an even set have in common.
#[derive(Clone, PartialEq)]
struct Form {
    family: Option<String>,
    piles: usize,
    moves: usize,
    questions: Vec<(u32, Condition)>,
}

#[derive(Clone)]
pub struct Band {
    form: Form,
    /// Those that will be printed; with none, all.
    tasks: Vec<u32>,
    least: u64,
}

impl Form {
    fn of(problem: &Solved, tasks: &[u32]) -> Self {
        let asked = problem.questions.iter().filter(|question| tasks.is_empty() || tasks.contains(&question.task));
        Self {
            family: problem.about.family.clone(),
            piles: problem.rules.piles,
            moves: problem.rules.moves.len(),
            questions: asked.map(|question| (question.task, question.when.clone())).collect(),
        }
    }
}

impl Band {
    /// The band that these variants lie in, or its middle if they are not even.
    pub fn around<'a>(model: &Solved, variants: impl Iterator<Item = &'a Solved>) -> Self {
        let tasks = model.tasks();
        let (form, own) = (Form::of(model, &tasks), model.effort(&tasks));
        let efforts = variants.filter(|other| Form::of(other, &tasks) == form).map(|other| other.effort(&tasks));
        let (least, most) = efforts.fold((own, own), |(least, most), effort| (least.min(effort), most.max(effort)));
        let middle = (least * most * 100 / WIDTH).isqrt() + 1;
        Self {
            form,
            tasks,
            least: if most * 100 <= least * WIDTH { middle.clamp((most * 100).div_ceil(WIDTH), least) } else { middle },
        }
    }

    fn spans(&self, effort: u64) -> bool {
        self.least <= effort && effort * 100 <= self.least * WIDTH
    }

    pub fn narrow<'a>(self, source: Source<'a>) -> Source<'a> {
        source
            .only(move |problem| Form::of(problem, &self.tasks) == self.form && self.spans(problem.effort(&self.tasks)))
    }
}

/// One recipe, which the seed picks, and the band where its games lie thickest.
pub fn evened<'a>(source: Source<'a>, count: usize, tasks: &[u32], wanted: &Wanted) -> Result<Source<'a>> {
    let mut veins = source.veins.clone();
    veins.rotate_left((wanted.seed % source.veins.len().max(1) as u64) as usize);
    let mut best: Option<(u64, Band, Vein)> = None;
    for vein in veins {
        let (mut stream, mut gate, mut pilot) =
            (vein.stream(wanted.seed, u64::MAX), Gate::new(wanted.exclude, PILOT), Vec::new());
        let progress = |_| wanted.monitor.progress(Stage::Solving, 0, wanted.count);
        while pilot.len() < PILOT
            && let Some(sound) = stream.next(&mut gate, PILOT as u64, PILOT_CANDIDATES, &progress)?
        {
            pilot.push((Form::of(&sound.problem, tasks), sound.problem.effort(tasks)));
        }
        let bands = pilot.iter().map(|(form, least)| Band { form: form.clone(), tasks: tasks.to_vec(), least: *least });
        let held = |band: &Band| {
            pilot.iter().filter(|(form, effort)| *form == band.form && band.spans(*effort)).count() as u64
        };
        let Some(band) = bands.max_by_key(held) else { continue };
        let games = held(&band) * vein.len / stream.taken;
        if best.as_ref().is_none_or(|(most, ..)| games > *most) {
            best = Some((games, band, vein));
        }
        if games >= SURPLUS * count as u64 {
            break;
        }
    }
    Ok(match best {
        Some((_, band, vein)) => band.narrow(Source { veins: vec![vein], ..source }),
        None => source,
    })
}
