//! Turns a request into sources of games: for a new run, for each level, and for a game that joins a run.

use super::games::{self, BROAD_KIND, Games, USUAL_KIND, WORKSHEET_KIND};
use super::request::{Evenness, LARGEST_EVEN_RUN, Request};
use crate::Result;
use crate::generate::{self, Band, Mix, Source, Wanted};
use crate::message::Message;
use crate::question::{Level, Solved};

/// What a pupil of the easiest level gets, unless the requested games are of that level.
const EASY_KIND: &str = "easy";

/// Knows which games a request allows, and gives a source for each purpose that they are drawn for.
pub struct Supply<'a> {
    request: &'a Request,
    requested: Requested<'a>,
    evenness: Evenness,
    pub wanted: Wanted<'a>,
}

/// The games that the request names.
enum Requested<'a> {
    Recipes(Mix),
    Bank(Source<'a>),
    /// The run's problems were given, or their bank is not at hand. New games can only imitate the run's own.
    Nothing,
}

impl<'a> Supply<'a> {
    /// `wanted` counts the whole run's games.
    pub fn new(request: &'a Request, bank: Option<Source<'a>>, wanted: Wanted<'a>) -> Result<Self> {
        let usual = if request.look.worksheet { WORKSHEET_KIND } else { USUAL_KIND };
        let requested = match (&request.games, bank) {
            (Games::Kinds { kinds }, _) => Requested::Recipes(games::mix_of(kinds, request.level, usual)?),
            (_, Some(bank)) => Requested::Bank(bank),
            _ => Requested::Nothing,
        };
        Ok(Self { request, requested, evenness: request.evenness(wanted.count), wanted })
    }

    /// The games of these recipes that meet the request's demands.
    fn of_mix(&self, mix: Mix) -> Source<'a> {
        self.request.demands().narrow(Source::of_mix(mix, self.wanted.seed))
    }

    /// The level that a pupil with no level counts as having. It is `Exam` if all the requested recipes are of the
    /// exam's level, so that pupils of that level can share the games of pupils with no level. Otherwise `None`.
    pub fn usual_level(&self) -> Option<Level> {
        matches!(&self.requested, Requested::Recipes(mix) if mix.is_all_of(Level::Exam)).then_some(Level::Exam)
    }

    /// The requested games that meet the request's demands. If the teacher chose neither games nor a level, and the run
    /// is too large to be even or for the usual kind to fill, the broad kind is used instead. `None` if the request has
    /// neither recipes nor a bank at hand.
    pub fn requested(&self) -> Result<Option<Source<'a>>> {
        let source = match &self.requested {
            Requested::Recipes(mix) => self.of_mix(mix.clone()),
            Requested::Bank(bank) => return Ok(Some(self.request.demands().narrow(bank.clone()))),
            Requested::Nothing => return Ok(None),
        };
        let has_teacher_chosen = !self.request.games.is_left_to_kamni() || self.request.level.is_some();
        if has_teacher_chosen {
            return Ok(Some(source));
        }
        if self.wanted.count <= LARGEST_EVEN_RUN && generate::has_plenty(&source, &self.wanted)? {
            return Ok(Some(source));
        }
        self.wanted.monitor.note(Message::OtherThanUsual);
        Ok(Some(self.of_mix(games::built_in(BROAD_KIND))))
    }

    /// The sources for pupils of this level, the most fitting first.
    pub fn for_level(&self, level: Level) -> Vec<Source<'a>> {
        let requested = match &self.requested {
            Requested::Bank(bank) => {
                let of_level = bank.clone().only(move |problem| problem.about.level == Some(level));
                return vec![self.request.demands().narrow(of_level)];
            }
            Requested::Recipes(mix) => mix.clone().only_level(Some(level)).ok(),
            Requested::Nothing => None,
        };
        let usual = match level {
            Level::Basic => Some(games::built_in(EASY_KIND)),
            Level::Exam => Some(games::built_in(USUAL_KIND)),
            Level::Hard => None,
        };
        let mut sources = Vec::new();
        if let Some(mix) = requested.or(usual) {
            sources.push(self.of_mix(mix));
        }
        sources.push(self.of_mix(Mix::of_level(level)));
        sources
    }

    /// Narrows the source to games of about equal effort, if the run is to be even. `count` games will be drawn from
    /// it. `is_requested` says that it has the requested games, whose kinds may then go on taking turns.
    pub fn evened(&self, source: Source<'a>, count: usize, is_requested: bool) -> Result<Source<'a>> {
        let wanted = Wanted { count, ..self.wanted };
        // Effort is measured on the kept tasks only if the teacher asked for evenness. Otherwise it is measured on all
        // tasks (the empty list), so that leaving a task out changes nobody's game.
        let tasks = if self.request.even.is_some() { &self.request.tasks[..] } else { &[] };
        match self.evenness {
            Evenness::Off => Ok(source),
            Evenness::EachKind if is_requested => generate::each_kind_evened(source, tasks, &wanted),
            Evenness::EachKind | Evenness::OneForm => generate::evened(source, tasks, &wanted),
        }
    }

    /// Other games like the `model`. In an even run they take about the effort of its `peers`.
    pub fn like<'b>(&self, model: &Solved, peers: impl Iterator<Item = &'b Solved>) -> Result<Source<'a>> {
        let requested = match &self.requested {
            Requested::Recipes(mix) => self.of_same_form(mix, model)?,
            Requested::Bank(_) => self.requested()?,
            Requested::Nothing => None,
        };
        let source = match requested {
            Some(source) => source,
            None => self.of_mix(Mix::like(model)?),
        };
        if self.evenness == Evenness::Off {
            return Ok(source);
        }
        Ok(Band::around(model, peers).narrow(source))
    }

    /// Whether the requested games can have the model's form.
    pub fn has_form_of(&self, model: &Solved) -> Result<bool> {
        let Requested::Recipes(mix) = &self.requested else { return Ok(true) };
        Ok(self.of_same_form(mix, model)?.is_some())
    }

    /// The games of the mix that have the model's form, if there are any.
    fn of_same_form(&self, mix: &Mix, model: &Solved) -> Result<Option<Source<'a>>> {
        generate::without_barren_lists(self.of_mix(generate::of_same_form(mix, model)), &self.wanted)
    }
}

/// The level and the effort of each variant whose level is its pupil's. A pupil with no level has the `usual_level`.
pub fn efforts_by_level<'a>(
    variants: impl Iterator<Item = &'a Solved>,
    usual_level: Option<Level>,
    tasks: &[u32],
) -> Vec<(Level, u64)> {
    let level_of = |variant: &Solved| {
        let wanted = variant.about.pupil.as_ref().and_then(|pupil| pupil.level).or(usual_level);
        variant.about.level.filter(|level| Some(*level) == wanted)
    };
    variants.filter_map(|variant| Some((level_of(variant)?, variant.effort(tasks)))).collect()
}
