//! Who gets which variant, where pupils have levels, share variants, or keep those of an earlier run.
//!
//! A *seat* is one printed sheet, and a *place* is one different variant, so pupils who share a variant
//! have seats that point to one place. A *group* is the pupils of one level, whose new games have one source.
//! A *spare* is a sheet with no pupil's name.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::Result;
use crate::generate::{self, Picked, Source, Wanted};
use crate::question::{Level, Paper, Pupil, Solved};

/// Whether several pupils may have one variant.
#[derive(Clone, Copy)]
pub enum Sharing {
    /// Each pupil has a variant of their own. Spares, which have no pupil, are added until there are `least` variants.
    Nobody { least: usize },
    /// This number of variants goes round the pupils of each level.
    EachLevel(usize),
}

/// The plan of a run, before its new games are drawn.
#[derive(Default)]
pub struct Seating<'a> {
    places: Vec<Place<'a>>,
    /// The level of each group of pupils, by the group's index. `None` is the group of those with no level.
    pub group_levels: Vec<Option<Level>>,
    /// The seats are in the order of the sheets.
    seats: Vec<Seat>,
    /// The names of the pupils who have left the list. They may have written the test, so their variants stay.
    pub unlisted: Vec<String>,
}

#[derive(Clone, Copy)]
enum Place<'a> {
    /// A variant of the earlier run.
    Kept(Paper<'a>),
    /// A variant that is yet to be drawn, for the group with this index.
    Open(usize),
}

struct Seat {
    /// An index into [`Seating::places`].
    place: usize,
    /// A spare has no pupil.
    pupil: Option<Pupil>,
}

impl<'a> Seating<'a> {
    /// Seats the `pupils` in their order, and after them the other sheets of the `earlier` run. A pupil of that run is
    /// known by their id. A spare whose number is `in_use` has been written by somebody, and goes to no newcomer.
    pub fn new(
        pupils: &[Pupil],
        earlier: &[Paper<'a>],
        in_use: &[u32],
        sharing: Sharing,
        usual_level: Option<Level>,
    ) -> Self {
        let is_free_spare = |paper: &Paper| paper.pupil().is_none() && !in_use.contains(&paper.number());
        let mut dealer = Dealer {
            sharing,
            usual_level,
            seating: Self::default(),
            unclaimed: earlier.iter().filter_map(|paper| Some((paper.pupil_id()?, *paper))).collect(),
            spares: earlier.iter().copied().filter(is_free_spare).rev().collect(),
            kept_places: FxHashMap::default(),
            rounds: Vec::new(),
        };
        dealer.seat_pupils(pupils);

        // The sheets that somebody may have written come next, and then the spares that nobody took.
        for paper in earlier {
            let may_be_written = match paper.pupil_id() {
                Some(id) => dealer.unclaimed.contains_key(id),
                None => !is_free_spare(paper),
            };
            if may_be_written {
                dealer.seat_as_before(*paper);
            }
        }
        while let Some(spare) = dealer.spares.pop() {
            dealer.seat_as_before(spare);
        }
        if let Sharing::Nobody { least } = sharing {
            dealer.add_spares_up_to(least);
        }
        dealer.seating.in_order_of_seats()
    }

    /// Reorders the places, so that neighbouring places belong to neighbouring pupils.
    fn in_order_of_seats(mut self) -> Self {
        let old_places = std::mem::take(&mut self.places);
        let mut new_indices = FxHashMap::<usize, usize>::default();
        for seat in &mut self.seats {
            let old_index = seat.place;
            seat.place = *new_indices.entry(old_index).or_insert_with(|| {
                self.places.push(old_places[old_index]);
                self.places.len() - 1
            });
        }
        self
    }

    /// The earlier run's games of this level. If `level` is `None`, those that were not dealt by a pupil's level.
    pub fn kept(&self, level: Option<Level>) -> impl Iterator<Item = &Solved> {
        self.all_kept().filter(move |game| match level {
            Some(_) => game.about.level == level,
            None => game.about.pupil.as_ref().is_none_or(|pupil| pupil.level.is_none()),
        })
    }

    /// The earlier run's games.
    pub fn all_kept(&self) -> impl Iterator<Item = &Solved> {
        let games = self.places.iter().flat_map(|place| match place {
            Place::Kept(paper) => paper.games(),
            Place::Open(_) => &[],
        });
        games.map(|game| &**game)
    }

    /// How many variants are yet to be drawn for the group.
    pub fn open_places(&self, group: usize) -> usize {
        self.places.iter().filter(|place| matches!(place, Place::Open(its_group) if *its_group == group)).count()
    }

    /// Draws `each` games for every open place, from its group's source. Returns the games of all the seats in order,
    /// so a shared variant's games come once for each of its pupils.
    pub fn fill(self, each: usize, sources: &[Source], wanted: &Wanted) -> Result<Picked> {
        let (games, spans) = self.games_of_places(each);
        let count = games.len();
        let mut picked = generate::fill(games, sources, &Wanted { count, ..*wanted })?;
        self.number_new_variants(&mut picked.problems, &spans, each);

        let mut sheets = Vec::with_capacity(self.seats.len() * each);
        for seat in self.seats {
            for game in &picked.problems[spans[seat.place].clone()] {
                let mut problem = game.clone();
                problem.about_mut().pupil.clone_from(&seat.pupil);
                sheets.push(problem);
            }
        }
        Ok(Picked { problems: sheets, ..picked })
    }

    /// The games of all the places in one list, and for each place, the range of its games in that list.
    fn games_of_places(&self, each: usize) -> (Vec<generate::Place>, Vec<Range<usize>>) {
        let mut games = Vec::new();
        let mut spans = Vec::with_capacity(self.places.len());
        for place in &self.places {
            let first = games.len();
            match *place {
                Place::Kept(paper) => {
                    for game in paper.games() {
                        games.push(generate::Place::Taken(game.clone().into_problem()));
                    }
                }
                Place::Open(group) => games.extend((0..each).map(|_| generate::Place::Open(group))),
            }
            spans.push(first..games.len());
        }
        (games, spans)
    }

    /// The new variants are numbered after all the kept ones.
    fn number_new_variants(&self, problems: &mut [Solved], spans: &[Range<usize>], each: usize) {
        let mut last_number = self.all_kept().filter_map(|problem| problem.about.variant).max().unwrap_or(0);
        for (place, span) in self.places.iter().zip(spans) {
            if matches!(place, Place::Kept(_)) {
                continue;
            }
            last_number = last_number.saturating_add(1);
            let games = &mut problems[span.clone()];
            number_games(games, each);
            for game in games {
                game.about_mut().variant = Some(last_number);
            }
        }
    }
}

/// Numbers the games within their variants, `each` games to a variant. A variant's only game gets no number.
pub fn number_games(games: &mut [Solved], each: usize) {
    if each == 1 {
        return;
    }
    for paper in games.chunks_mut(each) {
        for (number, game) in (1..).zip(paper) {
            game.about_mut().game = Some(number);
        }
    }
}

/// The variants that go round one group.
#[derive(Default)]
struct Round {
    places: Vec<usize>,
    /// How many of the group's seats have a variant so far.
    dealt: usize,
}

/// Builds a [`Seating`], a seat at a time.
struct Dealer<'a> {
    sharing: Sharing,
    /// The level of a pupil whom the list gives none.
    usual_level: Option<Level>,
    seating: Seating<'a>,
    /// The earlier run's sheets whose pupils have not been met in the list, by the pupil's id.
    unclaimed: FxHashMap<&'a str, Paper<'a>>,
    /// The earlier run's spares that a newcomer may take. The next one is at the end.
    spares: Vec<Paper<'a>>,
    /// The place of each variant of the earlier run, by its number.
    kept_places: FxHashMap<u32, usize>,
    /// Each group has a round.
    rounds: Vec<Round>,
}

impl<'a> Dealer<'a> {
    /// The earlier pupils' places are settled first, so that a newcomer can get a variant that neither neighbour has.
    fn seat_pupils(&mut self, pupils: &[Pupil]) {
        let mut earlier_places = Vec::with_capacity(pupils.len());
        for pupil in pupils {
            let earlier_paper = self.unclaimed.remove(pupil.id.as_str());
            earlier_places.push(earlier_paper.map(|paper| self.keep(paper, pupil.level)));
        }
        for (index, pupil) in pupils.iter().enumerate() {
            let next_place = earlier_places.get(index + 1).copied().flatten();
            let place = earlier_places[index].unwrap_or_else(|| self.place_newcomer(pupil, next_place));
            self.seating.seats.push(Seat { place, pupil: Some(pupil.clone()) });
        }
    }

    /// Keeps an earlier sheet that no pupil of the list has.
    fn seat_as_before(&mut self, paper: Paper<'a>) {
        let no_level = None;
        let place = self.keep(paper, no_level);
        self.seating.seats.push(Seat { place, pupil: paper.about().pupil.clone() });
        if let Some(name) = paper.pupil() {
            self.seating.unlisted.push(name.to_owned());
        }
    }

    fn add_spares_up_to(&mut self, variants: usize) {
        while self.seating.places.len() < variants {
            let no_level = None;
            let place = self.open(no_level);
            self.seating.seats.push(Seat { place, pupil: None });
        }
    }

    /// A newcomer gets a spare, or a shared variant that neither neighbour has, or else a new game. `next_place` is
    /// the place of the next pupil in the list, if that pupil keeps an earlier variant.
    fn place_newcomer(&mut self, pupil: &Pupil, next_place: Option<usize>) -> usize {
        let suits = |spare: &Paper| pupil.level.is_none() || spare.about().level == pupil.level;
        if let Some(index) = self.spares.iter().rposition(suits) {
            let spare = self.spares.remove(index);
            return self.keep(spare, pupil.level);
        }
        let group = self.group_of(pupil.level);
        let round = &mut self.rounds[group];
        let is_round_full = match self.sharing {
            Sharing::EachLevel(count) => round.places.len() >= count,
            Sharing::Nobody { .. } => false,
        };
        if !is_round_full {
            return self.open(pupil.level);
        }
        let previous_place = self.seating.seats.last().map(|seat| seat.place);
        round.deal_apart_from([previous_place, next_place])
    }

    /// The index of the level's group, which is begun if it is new.
    fn group_of(&mut self, level: Option<Level>) -> usize {
        let level = level.or(self.usual_level);
        if let Some(group) = self.seating.group_levels.iter().position(|known| *known == level) {
            return group;
        }
        self.seating.group_levels.push(level);
        self.rounds.push(Round::default());
        self.rounds.len() - 1
    }

    /// Adds a place to the seating and to its group's round, and returns its index.
    fn add_place(&mut self, place: Place<'a>, group: usize) -> usize {
        let index = self.seating.places.len();
        self.rounds[group].places.push(index);
        self.seating.places.push(place);
        index
    }

    /// Deals a variant of the earlier run, and returns its place.
    fn keep(&mut self, variant: Paper<'a>, level: Option<Level>) -> usize {
        let group = self.group_of(level);
        self.rounds[group].dealt += 1;
        if let Some(place) = self.kept_places.get(&variant.number()) {
            return *place;
        }
        let place = self.add_place(Place::Kept(variant), group);
        self.kept_places.insert(variant.number(), place);
        place
    }

    /// Deals a variant that is yet to be drawn, and returns its place.
    fn open(&mut self, level: Option<Level>) -> usize {
        let group = self.group_of(level);
        self.rounds[group].dealt += 1;
        self.add_place(Place::Open(group), group)
    }
}

impl Round {
    /// The next place in turn that neither neighbour has, or if there is none, simply the next.
    fn deal_apart_from(&mut self, neighbours: [Option<usize>; 2]) -> usize {
        // Two neighbours can bar only two places, so three are enough to try.
        let in_turn = [0, 1, 2].map(|step| self.places[(self.dealt + step) % self.places.len()]);
        self.dealt += 1;
        in_turn.into_iter().find(|place| !neighbours.contains(&Some(*place))).unwrap_or(in_turn[0])
    }
}
