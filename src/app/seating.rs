//! Who gets which variant, where pupils have levels, share variants, or keep those of an earlier run.

use rustc_hash::FxHashMap;

use crate::classroom::{Name, Pupil, Register};
use crate::generate::Place;
use crate::message::Message;
use crate::question::{Level, Solved, Variant};
use crate::rules::Fingerprint;

/// Of the pupils whom a note is about, it names this many.
const MOST_NAMED: usize = 10;

#[derive(Default)]
pub struct Seating {
    /// One for each different variant. An open one is for the level of that index.
    pub places: Vec<Place>,
    pub levels: Vec<Option<Level>>,
    /// In the order of the sheets, each with the index of its place.
    pub seats: Vec<(usize, Option<String>)>,
    pub notes: Vec<Message>,
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names = Vec::from_iter(names.take(MOST_NAMED + 1));
    names[..names.len().min(MOST_NAMED)].join(", ") + if names.len() > MOST_NAMED { ", …" } else { "" }
}

/// For each name, the place of the variant that the same pupil has in an earlier run.
fn earlier_places<'a>(earlier: impl Iterator<Item = Option<&'a str>>, names: &[&str]) -> Vec<Option<usize>> {
    let (mut register, mut places) = (Register::default(), Vec::new());
    for (place, name) in earlier.enumerate().filter_map(|(place, pupil)| Some((place, Name::new(pupil?)))) {
        register.add(name.clone());
        places.push((Some(place), name));
    }
    let (names, mut found) = (Vec::from_iter(names.iter().map(|name| Name::new(name))), vec![None; names.len()]);
    // The very same names go first, so that a namesake with a patronymic takes nobody's variant.
    for must_be_same in [true, false] {
        for (name, found) in names.iter().zip(&mut found).filter(|(_, found)| found.is_none()) {
            let index = register.find(name).certain().filter(|index| !must_be_same || places[*index].1 == *name);
            *found = index.and_then(|index| places[index].0.take());
        }
    }
    found
}

impl Seating {
    /// `shared` is how many variants the pupils of one level share. `least` is how many there must be in all.
    pub fn new(pupils: &[Pupil], earlier: Vec<Variant>, shared: Option<usize>, least: usize) -> Self {
        let kept = earlier_places(
            earlier.iter().map(Variant::pupil),
            &Vec::from_iter(pupils.iter().map(|pupil| pupil.name.as_str())),
        );
        let mut dealer = Dealer { earlier: &earlier, shared, ..Dealer::default() };
        let mut spares = Vec::from_iter((0..earlier.len()).filter(|index| earlier[*index].pupil().is_none()).rev());
        let own = Vec::from_iter(
            pupils.iter().zip(&kept).map(|(pupil, kept)| kept.map(|index| dealer.keep(index, pupil.level))),
        );
        for (index, pupil) in pupils.iter().enumerate() {
            let suits = |spare: &usize| pupil.level.is_none_or(|level| earlier[*spare].about.level == Some(level));
            let place = own[index].unwrap_or_else(|| match spares.iter().rposition(suits) {
                Some(spare) => dealer.keep(spares.remove(spare), pupil.level),
                None => dealer.deal(
                    pupil.level,
                    [dealer.seating.seats.last().map(|seat| seat.0), own.get(index + 1).copied().flatten()],
                ),
            });
            dealer.seating.seats.push((place, Some(pupil.name.clone())));
        }
        // A pupil who has left the list may have written the test, so their variant stays to be marked.
        let mut is_gone = Vec::from_iter(earlier.iter().map(|variant| variant.pupil().is_some()));
        kept.iter().flatten().for_each(|index| is_gone[*index] = false);
        let gone = Vec::from_iter((0..earlier.len()).filter(|index| is_gone[*index]));
        for index in gone.iter().copied().chain(spares.into_iter().rev()) {
            let place = dealer.keep(index, None);
            dealer.seating.seats.push((place, earlier[index].about.pupil.clone()));
        }
        let names = listed(gone.iter().filter_map(|index| earlier[*index].pupil()));
        dealer.seating.notes.extend((!gone.is_empty()).then_some(Message::KeptThoughUnlisted { names }));
        while dealer.seating.places.len() < least {
            let place = dealer.open(None);
            dealer.seating.seats.push((place, None));
        }
        dealer.seating.in_order_of_seats()
    }

    /// So that places which are neighbours belong to pupils who are.
    fn in_order_of_seats(mut self) -> Self {
        let (mut unplaced, mut moved) = (Vec::from_iter(self.places.drain(..).map(Some)), FxHashMap::default());
        for (place, _) in &mut self.seats {
            self.places.extend(unplaced[*place].take());
            *place = *moved.entry(*place).or_insert(self.places.len() - 1);
        }
        self
    }
}

#[derive(Default)]
struct Dealer<'a> {
    earlier: &'a [Variant],
    shared: Option<usize>,
    seating: Seating,
    /// The place of each variant of the earlier run, by its number.
    kept: FxHashMap<u32, usize>,
    /// For each of the levels, the places that its pupils share, and how many pupils have one.
    rounds: Vec<(Vec<usize>, usize)>,
}

impl Dealer<'_> {
    fn index_of(&mut self, level: Option<Level>) -> usize {
        self.seating.levels.iter().position(|own| *own == level).unwrap_or_else(|| {
            self.seating.levels.push(level);
            self.rounds.push((Vec::new(), 0));
            self.rounds.len() - 1
        })
    }

    fn keep(&mut self, index: usize, level: Option<Level>) -> usize {
        let (variant, level, next) = (&self.earlier[index], self.index_of(level), self.seating.places.len());
        let place = *self.kept.entry(variant.number()).or_insert(next);
        if place == next {
            self.seating.places.push(Place::Taken(Box::new(variant.clone().into_problem())));
            self.rounds[level].0.push(place);
        }
        self.rounds[level].1 += 1;
        place
    }

    fn open(&mut self, level: Option<Level>) -> usize {
        let (level, place) = (self.index_of(level), self.seating.places.len());
        self.seating.places.push(Place::Open(level));
        self.rounds[level].0.push(place);
        self.rounds[level].1 += 1;
        place
    }

    fn deal(&mut self, level: Option<Level>, neighbours: [Option<usize>; 2]) -> usize {
        let index = self.index_of(level);
        let (places, dealt) = &mut self.rounds[index];
        if self.shared.is_none_or(|count| places.len() < count) {
            return self.open(level);
        }
        let mut in_turn = (*dealt..*dealt + 3).map(|turn| places[turn % places.len()]);
        let place = in_turn.clone().find(|place| !neighbours.contains(&Some(*place))).or(in_turn.next());
        *dealt += 1;
        place.expect("three turns were tried")
    }
}

/// A copy of its problem for each seat. A problem that has no number gets the next free one.
pub fn seated(mut problems: Vec<Solved>, seats: Vec<(usize, Option<String>)>) -> Vec<Solved> {
    let last = problems.iter().filter_map(|problem| problem.about.variant).max().unwrap_or(0);
    let unnumbered = problems.iter_mut().filter(|problem| problem.about.variant.is_none());
    unnumbered.zip(last.saturating_add(1)..).for_each(|(problem, number)| problem.about_mut().variant = Some(number));
    let copy = |(place, pupil): (usize, Option<String>)| {
        let mut problem = problems[place].clone();
        problem.about_mut().pupil = pupil;
        problem
    };
    seats.into_iter().map(copy).collect()
}

/// How many pupils have another variant than in the `earlier` run, and who they are.
pub fn changes(earlier: &[(String, Dealt)], variants: &[Variant]) -> Option<(usize, String)> {
    let named = Vec::from_iter(variants.iter().filter_map(|variant| variant.pupil().zip(Some(variant))));
    let places = earlier_places(
        earlier.iter().map(|(pupil, _)| Some(pupil.as_str())),
        &Vec::from_iter(named.iter().map(|(name, _)| *name)),
    );
    let has_changed = |((_, variant), place): &(&(&str, &Variant), Option<usize>)| {
        place.is_some_and(|place| earlier[place].1 != (variant.about.variant, variant.fingerprint()))
    };
    let changed = Vec::from_iter(named.iter().zip(places).filter(has_changed).map(|((name, _), _)| *name));
    (!changed.is_empty()).then(|| (changed.len(), listed(changed.into_iter())))
}

/// A variant's number and its game.
pub type Dealt = (Option<u32>, Fingerprint);
