//! A run's pupils and variants, and whose a row of answers is.

use rustc_hash::FxHashMap;

use super::names::{Lookup, Name, Register};
use super::reading::RowChoice;
use crate::message::Message;
use crate::question::{Slot, Variant};

/// A variant that more pupils than this share doesn't help to tell a shortened name.
const MOST_SHARERS: usize = 40;

pub struct Class {
    pub variants: Vec<Variant>,
    pub slots: Vec<Slot>,
    pub(super) register: Register,
    /// For each name of the register, the place of its variant.
    pub(super) seats: Vec<usize>,
    by_number: FxHashMap<u32, Vec<usize>>,
}

/// Whose work a row is. Both are places among the variants.
#[derive(Debug, Clone, Copy)]
pub struct Identity {
    /// `None` for somebody who is not in the list.
    pub seat: Option<usize>,
    /// The variant that was written.
    pub sheet: usize,
    /// The row or the teacher says which variant it was.
    pub is_stated: bool,
}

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

fn number_in(cell: &str) -> Option<&str> {
    cell.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())
}

impl Class {
    pub fn new(variants: Vec<Variant>) -> Self {
        let (mut register, mut seats, mut by_number) =
            (Register::default(), Vec::new(), FxHashMap::<_, Vec<_>>::default());
        for (index, variant) in variants.iter().enumerate() {
            by_number.entry(variant.number()).or_default().push(index);
            if let Some(pupil) = variant.pupil() {
                register.add(Name::new(pupil));
                seats.push(index);
            }
        }
        Self { slots: Slot::all(&variants), variants, register, seats, by_number }
    }

    pub fn has_pupils(&self) -> bool {
        !self.seats.is_empty()
    }

    pub fn pupils(&self) -> impl Iterator<Item = &str> {
        self.variants.iter().filter_map(Variant::pupil)
    }

    /// The variant whose number a cell such as `2` or «Вариант 2» gives.
    pub(super) fn numbered(&self, cell: &str) -> Option<&Variant> {
        Some(&self.variants[self.by_number.get(&number_in(cell)?.parse().ok()?)?[0]])
    }

    /// Failing the whole name, that without a remark after it, such as «(дист.)».
    fn look_up(&self, name: &str) -> Lookup {
        match (self.register.find(&Name::new(name)), name.split_once(" (")) {
            (Lookup::Nobody, Some((bare, _))) => self.register.find(&Name::new(bare)),
            (found, _) => found,
        }
    }

    pub(super) fn seat_of(&self, name: &str) -> Option<&Variant> {
        Some(&self.variants[self.seats[self.look_up(name).certain()?]])
    }

    /// Whether the variant was dealt to one pupil only.
    pub(super) fn is_personal(&self, sheet: usize) -> bool {
        self.by_number[&self.variants[sheet].number()].len() == 1
    }

    pub(super) fn pupil(&self, index: usize) -> String {
        self.variants[index].pupil().unwrap_or_default().to_owned()
    }

    pub(super) fn identify(&self, name: &str, variant: &str, choice: &RowChoice) -> Result<Identity, Stray> {
        let name = choice.pupil.as_deref().unwrap_or(name);
        // Naming a pupil of the run settles the variant too, whatever the row says.
        let from_row = number_in(variant).filter(|_| choice.pupil.is_none() || !self.has_pupils());
        let stated = choice.variant.map(|number| number.to_string()).or(from_row.map(str::to_owned));
        let holders = stated.as_ref().map(|number| {
            let known = number.parse().ok().and_then(|number| self.by_number.get(&number));
            known.ok_or_else(|| Message::NoSuchVariant { variant: number.clone() })
        });
        let holders = holders.transpose()?.map_or(&[][..], Vec::as_slice);
        let found = |seat, sheet| Ok(Identity { seat, sheet, is_stated: stated.is_some() || choice.pupil.is_some() });
        let typed = Name::new(name);
        match (self.look_up(name), holders) {
            (_, []) if name.is_empty() || !self.has_pupils() => Err(Message::NoVariantGiven.into()),
            (Lookup::Same(own) | Lookup::Only(own), _) if !name.is_empty() => {
                let (seat, own) = (self.seats[own], self.variants[self.seats[own]].number());
                match holders.first().map(|sheet| (*sheet, self.variants[*sheet].number())) {
                    Some((sheet, given)) if given != own && choice.variant.is_some() => found(Some(seat), sheet),
                    Some((_, given)) if given != own => Err(Stray {
                        cause: Message::OtherVariant { own, given }.into(),
                        likely: Some(self.pupil(seat)),
                        variant: Some(given),
                    }),
                    _ => found(Some(seat), seat),
                }
            }
            (_, &[sheet]) if self.variants[sheet].pupil().is_none() => found(None, sheet),
            (_, &[seat]) if name.is_empty() => found(Some(seat), seat),
            _ if name.is_empty() => Err(Message::SharedVariantWithoutName.into()),
            (lookup, _) => {
                let sharers = if holders.len() > MOST_SHARERS { &[] } else { holders };
                let confirmed = sharers.iter().filter(|seat| typed.abridges(&Name::new(&self.pupil(**seat))));
                match (&Vec::from_iter(confirmed)[..], holders) {
                    (&[seat], _) => found(Some(*seat), *seat),
                    (_, [sheet, ..]) if choice.variant.is_some() => found(None, *sheet),
                    _ => Err(self.unknown(&typed, lookup)),
                }
            }
        }
    }

    fn unknown(&self, name: &Name, lookup: Lookup) -> Stray {
        if let Lookup::Several(found) = lookup {
            let names = crate::message::abridged(found.into_iter().map(|index| self.pupil(self.seats[index])));
            return Message::SeveralPupils { names }.into();
        }
        let likely = self.register.likeliest(name).map(|index| self.pupil(self.seats[index]));
        let cause = likely.clone().map_or(Message::NoSuchPupil, |name| Message::NoSuchPupilBut { name });
        Stray { likely, ..cause.into() }
    }
}
