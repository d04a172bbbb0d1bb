//! A run's pupils and variants, and whose a row of answers is.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::names::{Lookup, Name, Register};
use super::row_choice::RowChoice;
use crate::message::Message;
use crate::question::{Paper, Slot, Variant};

/// A shortened name is sought among the pupils who were dealt its variant, unless they are more than this.
const MOST_SHARERS: usize = 40;

/// The papers of a run and the pupils whom they were dealt to, indexed to tell whose a row is.
/// A *seat* is the index of the paper that was dealt to a pupil, and a *sheet* that of the paper that was written.
pub struct Class<'a> {
    pub papers: Vec<Paper<'a>>,
    pub slots: Vec<Slot>,
    pub(super) register: Register,
    /// For each name of the register, the place of its paper.
    pub(super) seats: Vec<usize>,
    /// For each variant's number, the places of its papers. Pupils who share a variant have a paper each.
    by_number: FxHashMap<u32, Vec<usize>>,
    /// For each pupil's id, their seat.
    by_id: FxHashMap<&'a str, usize>,
    /// For a seat, the paper that its pupil is known to have written in place of their own.
    pub(super) written: FxHashMap<usize, usize>,
    /// For a name that a pupil used to have, their place in the register.
    pub(super) former: FxHashMap<Name, usize>,
    /// The class that the sheets' heading names, such as `11а`.
    pub(super) name: Option<String>,
}

/// Whose work a row is. The seat and the sheet are places among the papers.
#[derive(Debug, Clone, Copy)]
pub struct Identity {
    /// `None` for somebody who is not in the list.
    pub seat: Option<usize>,
    /// The variant that was written.
    pub sheet: usize,
    /// The row or the teacher says which variant it was.
    pub is_stated: bool,
}

/// Why a row is nobody's, with what may help the teacher to place it.
#[derive(Debug, Clone)]
pub struct Stray {
    pub cause: Box<Message>,
    /// The pupil whose row it probably is.
    pub likely: Option<String>,
    /// The variant that the row names, where its pupil has another.
    pub variant: Option<u32>,
}

impl From<Message> for Stray {
    fn from(cause: Message) -> Self {
        Self { cause: cause.into(), likely: None, variant: None }
    }
}

fn first_number_in(cell: &str) -> Option<&str> {
    cell.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())
}

impl<'a> Class<'a> {
    pub fn new(variants: &'a [Variant]) -> Self {
        let mut class = Self {
            papers: Paper::all(variants),
            slots: Slot::all(variants),
            register: Register::default(),
            seats: Vec::new(),
            by_number: FxHashMap::default(),
            by_id: FxHashMap::default(),
            written: FxHashMap::default(),
            former: FxHashMap::default(),
            name: None,
        };
        for (index, paper) in class.papers.iter().enumerate() {
            class.by_number.entry(paper.number()).or_default().push(index);
            if let Some(pupil) = &paper.about().pupil {
                class.register.add(Name::new(&pupil.name));
                class.seats.push(index);
                class.by_id.insert(&pupil.id, index);
            }
        }
        class
    }

    pub fn seat_with_id(&self, id: &str) -> Option<usize> {
        self.by_id.get(id).copied()
    }

    /// The place of the first paper that has this variant's number.
    pub(super) fn sheet_numbered(&self, number: u32) -> Option<usize> {
        Some(self.by_number.get(&number)?[0])
    }

    /// The places of the papers that have this number.
    pub(super) fn holders(&self, number: u32) -> &[usize] {
        self.by_number.get(&number).map_or(&[], Vec::as_slice)
    }

    /// The most points that a paper gives.
    pub fn most_points(&self) -> u32 {
        self.papers.iter().map(|paper| paper.tasks().len() as u32).max().unwrap_or(0)
    }

    /// The numbers of the tasks that any paper has, in order.
    pub(super) fn task_numbers(&self) -> Vec<u32> {
        let numbers: BTreeSet<u32> = self.slots.iter().map(|slot| slot.task.number).collect();
        numbers.into_iter().collect()
    }

    pub fn has_pupils(&self) -> bool {
        !self.seats.is_empty()
    }

    pub fn pupils(&self) -> impl Iterator<Item = &str> {
        self.papers.iter().filter_map(|paper| paper.pupil())
    }

    /// The variant whose number a cell such as `2` or «Вариант 2» gives.
    pub(super) fn paper_named_in(&self, cell: &str) -> Option<Paper<'a>> {
        let number = first_number_in(cell)?.parse().ok()?;
        Some(self.papers[self.sheet_numbered(number)?])
    }

    /// Looks for the whole name, then a former one, then the name without a remark after it, such as «(дист.)».
    fn look_up(&self, name: &str) -> Lookup {
        let typed = Name::new(name);
        match (self.register.find(&typed), name.split_once(" (")) {
            (Lookup::Nobody, _) if self.former.contains_key(&typed) => Lookup::Only(self.former[&typed]),
            (Lookup::Nobody, Some((bare, _))) => self.register.find(&Name::new(bare)),
            (found, _) => found,
        }
    }

    pub(super) fn seat_named(&self, name: &str) -> Option<usize> {
        Some(self.seats[self.look_up(name).certain()?])
    }

    /// The paper that was dealt to the pupil with this name.
    pub fn paper_dealt_to(&self, name: &str) -> Option<Paper<'a>> {
        Some(self.papers[self.seat_named(name)?])
    }

    /// Whether the variant was dealt to one pupil only.
    pub(super) fn is_personal(&self, sheet: usize) -> bool {
        self.by_number[&self.papers[sheet].number()].len() == 1
    }

    pub(super) fn pupil_name(&self, seat: usize) -> String {
        self.papers[seat].pupil().unwrap_or_default().to_owned()
    }

    /// Whose a row is, and which variant it answers. `choice` is what the teacher has said of it.
    pub(super) fn identify(&self, name: &str, variant: &str, choice: &RowChoice) -> Result<Identity, Stray> {
        let name = choice.pupil.as_deref().unwrap_or(name);
        let holders = self.holders_of_stated(variant, choice)?;
        if holders.is_empty() && (name.is_empty() || !self.has_pupils()) {
            return Err(Message::NoVariantGiven.into());
        }
        if name.is_empty() {
            return self.by_variant_alone(holders);
        }
        match self.look_up(name) {
            Lookup::Same(index) | Lookup::Only(index) => {
                let is_named_by_teacher = choice.variant.is_some();
                self.with_variant(self.seats[index], holders.first().copied(), is_named_by_teacher)
            }
            lookup => self.with_unknown_name(&Name::new(name), lookup, holders, choice),
        }
    }

    /// The papers of the variant that the teacher or else the `cell` names. There are none only if neither names one.
    fn holders_of_stated(&self, cell: &str, choice: &RowChoice) -> Result<&[usize], Stray> {
        let stated = match (choice.variant, first_number_in(cell)) {
            (Some(number), _) => number.to_string(),
            (None, Some(digits)) => digits.to_owned(),
            (None, None) => return Ok(&[]),
        };
        match stated.parse().ok().and_then(|number| self.by_number.get(&number)) {
            Some(holders) => Ok(holders),
            None => Err(Message::NoSuchVariant { variant: stated }.into()),
        }
    }

    /// Identifies a row with no name, by the `holders` of the variant that it states.
    fn by_variant_alone(&self, holders: &[usize]) -> Result<Identity, Stray> {
        match *holders {
            [sheet, ..] if self.papers[sheet].pupil().is_none() => Ok(Identity { seat: None, sheet, is_stated: true }),
            [seat] => Ok(Identity { seat: Some(seat), sheet: seat, is_stated: true }),
            _ => Err(Message::SharedVariantWithoutName.into()),
        }
    }

    /// A name that the list doesn't settle may be short for that of one of the variant's `holders`, or be a guest's.
    fn with_unknown_name(
        &self,
        typed: &Name,
        lookup: Lookup,
        holders: &[usize],
        choice: &RowChoice,
    ) -> Result<Identity, Stray> {
        if holders.len() <= MOST_SHARERS {
            let fitting: Vec<usize> =
                holders.iter().copied().filter(|seat| typed.abridges(&Name::new(&self.pupil_name(*seat)))).collect();
            if let [seat] = fitting[..] {
                return Ok(Identity { seat: Some(seat), sheet: seat, is_stated: true });
            }
        }
        let stray = self.why_unknown(typed, lookup);
        // A name that is like some pupil's is no guest's until the teacher says so.
        let is_like_a_pupils = stray.likely.is_some() || matches!(*stray.cause, Message::SeveralPupils { .. });
        let may_be_guest = choice.pupil.is_some() || !is_like_a_pupils;
        // A guest writes a sheet that was dealt to nobody, unless the teacher names the variant.
        let is_open_to_guest = |sheet: usize| choice.variant.is_some() || self.papers[sheet].pupil().is_none();
        if let Some(&sheet) = holders.first()
            && may_be_guest
            && is_open_to_guest(sheet)
        {
            return Ok(Identity { seat: None, sheet, is_stated: true });
        }
        Err(stray)
    }

    /// Identifies a row of the pupil at `seat`. `named` is the sheet that the row or the teacher says was written.
    fn with_variant(&self, seat: usize, named: Option<usize>, is_named_by_teacher: bool) -> Result<Identity, Stray> {
        let stated = |sheet| Ok(Identity { seat: Some(seat), sheet, is_stated: true });
        let dealt = self.papers[seat].number();
        let other = named.filter(|sheet| self.papers[*sheet].number() != dealt);
        if is_named_by_teacher {
            return stated(other.unwrap_or(seat));
        }
        match (other, self.written.get(&seat).copied()) {
            // A form may still have the number that was dealt, though the pupil is known to have written another.
            (None, Some(written)) => stated(written),
            (None, None) => Ok(Identity { seat: Some(seat), sheet: seat, is_stated: named.is_some() }),
            (Some(other), written) if Some(other) == written => stated(other),
            (Some(other), _) => {
                let given = self.papers[other].number();
                let cause = Message::OtherVariant { own: dealt, given }.into();
                Err(Stray { cause, likely: Some(self.pupil_name(seat)), variant: Some(given) })
            }
        }
    }

    /// Why the name is no pupil's, with the pupil whom it most resembles.
    fn why_unknown(&self, name: &Name, lookup: Lookup) -> Stray {
        if let Lookup::Several(found) = lookup {
            let names = crate::message::abridged(found.into_iter().map(|index| self.pupil_name(self.seats[index])));
            return Message::SeveralPupils { names }.into();
        }
        let likely = self.register.likeliest(name).map(|index| self.pupil_name(self.seats[index]));
        let cause = likely.clone().map_or(Message::NoSuchPupil, |name| Message::NoSuchPupilBut { name });
        Stray { likely, ..cause.into() }
    }
}
