//! Who is who, from one class list to the next.

use std::hash::Hasher;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::Name;
use crate::message::Message;
use crate::question::Pupil;
use crate::{Error, Result};

/// Past this many pairs of a name that went and a name that came, it is another list and not a corrected one.
const MOST_PAIRS: usize = 100_000;

/// A pupil's earlier name and their present one. With an empty `from`, the pupil is somebody new.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rename {
    pub from: String,
    pub to: String,
}

/// What comparing two lists has shown, beyond the names that are the same.
#[derive(Default)]
pub struct Recognition {
    /// The names that were taken for corrected ones, since nothing else fitted.
    pub renamed: Vec<Rename>,
    /// The names that may be corrected ones, while others fit too. The teacher must say.
    pub doubts: Vec<Rename>,
}

impl Name {
    /// A 48-bit hash that is the same for each spelling of the name. It is the id of the first pupil with this name,
    /// and namesakes get salted ones.
    pub fn id(&self) -> String {
        self.salted_id(0)
    }

    /// `salt` tells namesakes apart.
    fn salted_id(&self, salt: u32) -> String {
        let mut hasher = SipHasher13::new();
        hasher.write(format!("{} {} {salt}", self.words.join(" "), self.tag).as_bytes());
        format!("p{:012x}", hasher.finish() >> 16)
    }
}

/// Gives an id to each pupil who has none. It comes from the name, so that one list gives the same
/// ids in every run, and is none of those that are `taken`.
pub fn give_ids(pupils: Vec<&mut Pupil>, taken: &[&str]) {
    let mut taken: FxHashSet<String> =
        taken.iter().map(|id| (*id).to_owned()).chain(pupils.iter().map(|pupil| pupil.id.clone())).collect();
    let mut namesakes = FxHashMap::<Name, u32>::default();
    for pupil in pupils.into_iter().filter(|pupil| pupil.id.is_empty()) {
        let name = Name::new(&pupil.name);
        let salt = namesakes.entry(name.clone()).or_default();
        while !taken.insert(name.salted_id(*salt)) {
            *salt += 1;
        }
        pupil.id = name.salted_id(*salt);
    }
}

/// The pupils who have been found in only one of the two lists so far.
struct Unmatched<'a> {
    earlier: &'a [Pupil],
    /// Those of the earlier list, with their places there.
    gone: Vec<(usize, Name)>,
    /// Those of the new list, with their places there.
    come: Vec<(usize, Name)>,
}

impl Unmatched<'_> {
    /// Gives the `new` pupil the id of the `old` one, and takes both out of the unmatched.
    fn pair(&mut self, listed: &mut [Pupil], old: usize, new: usize) -> Rename {
        listed[new].id.clone_from(&self.earlier[old].id);
        self.gone.retain(|(place, _)| *place != old);
        self.come.retain(|(place, _)| *place != new);
        self.as_rename(listed, old, new)
    }

    fn as_rename(&self, listed: &[Pupil], old: usize, new: usize) -> Rename {
        Rename { from: self.earlier[old].name.clone(), to: listed[new].name.clone() }
    }

    /// The old and the new place of each two names that `fit`.
    fn pairs(&self, fit: impl Fn(&Name, &Name) -> bool) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        for (old, old_name) in &self.gone {
            for (new, new_name) in &self.come {
                if fit(old_name, new_name) {
                    pairs.push((*old, *new));
                }
            }
        }
        pairs
    }

    /// Pairs the names that fit each other and nobody else.
    fn pair_unrivalled(&mut self, listed: &mut [Pupil], fit: impl Fn(&Name, &Name) -> bool) -> Vec<Rename> {
        let pairs = self.pairs(fit);
        let has_no_rival = |(old, new): &&(usize, usize)| {
            pairs.iter().filter(|(other_old, other_new)| other_old == old || other_new == new).count() == 1
        };
        pairs.iter().filter(has_no_rival).map(|(old, new)| self.pair(listed, *old, *new)).collect()
    }
}

/// Passes ids on as the teacher has said. Returns the places of the pupils who she says are new.
fn apply_renames(earlier: &[Pupil], listed: &mut [Pupil], renames: &[Rename]) -> Result<FxHashSet<usize>> {
    let mut newcomers = FxHashSet::default();
    for Rename { from, to } in renames {
        let new = place_of(listed, to)?;
        if from.is_empty() {
            newcomers.insert(new);
        } else {
            let id = &earlier[place_of(earlier, from)?].id;
            // The list itself, or an earlier rename, may have given this id out, and no two pupils may share one.
            let is_id_free = listed.iter().all(|pupil| pupil.id != *id);
            if is_id_free {
                listed[new].id.clone_from(id);
            }
        }
    }
    Ok(newcomers)
}

fn place_of(pupils: &[Pupil], name: &str) -> Result<usize> {
    let place = pupils.iter().position(|pupil| Name::new(&pupil.name) == Name::new(name));
    place.ok_or_else(|| Error::input(Message::NobodyToRename { name: name.to_owned() }))
}

/// Passes an id on wherever the name is the same, and returns the pupils who are left.
fn pair_same_names<'a>(earlier: &'a [Pupil], listed: &mut [Pupil], newcomers: &FxHashSet<usize>) -> Unmatched<'a> {
    let known: FxHashSet<String> = listed.iter().map(|pupil| pupil.id.clone()).collect();
    let mut by_name = FxHashMap::<Name, Vec<usize>>::default();
    // The places go in backwards, so that `pop` gives the first of several namesakes first.
    for (place, pupil) in earlier.iter().enumerate().rev().filter(|(_, pupil)| !known.contains(&pupil.id)) {
        by_name.entry(Name::new(&pupil.name)).or_default().push(place);
    }
    let mut come = Vec::new();
    for (place, pupil) in listed.iter_mut().enumerate() {
        if !pupil.id.is_empty() || newcomers.contains(&place) {
            continue;
        }
        let name = Name::new(&pupil.name);
        match by_name.get_mut(&name).and_then(Vec::pop) {
            Some(old) => pupil.id.clone_from(&earlier[old].id),
            None => come.push((place, name)),
        }
    }
    let mut gone: Vec<_> = by_name.into_values().flatten().map(|old| (old, Name::new(&earlier[old].name))).collect();
    gone.sort_by_key(|(place, _)| *place);
    Unmatched { earlier, gone, come }
}

/// Gives an id to each `listed` pupil who has none: the id of the same person among the `earlier` pupils, or else a new
/// one. `renames` are what the teacher has said.
pub fn recognise(earlier: &[Pupil], listed: &mut [Pupil], renames: &[Rename]) -> Result<Recognition> {
    let newcomers = apply_renames(earlier, listed, renames)?;
    let mut unmatched = pair_same_names(earlier, listed, &newcomers);

    let mut recognition = Recognition::default();
    if unmatched.gone.len() * unmatched.come.len() <= MOST_PAIRS {
        let differ_only_in_fullness = |old: &Name, new: &Name| old.agrees_with(new) && !old.tags_clash(new);
        let is_near = |old: &Name, new: &Name| differ_only_in_fullness(old, new) || old.likeness(new).is_some();
        // The surer pairs go first, so that a name which is only near can't be their rival.
        recognition.renamed = unmatched.pair_unrivalled(listed, differ_only_in_fullness);
        recognition.renamed.extend(unmatched.pair_unrivalled(listed, is_near));
        let doubts = unmatched.pairs(is_near).into_iter();
        recognition.doubts = doubts.map(|(old, new)| unmatched.as_rename(listed, old, new)).collect();
    }
    give_ids(listed.iter_mut().collect(), &earlier.iter().map(|pupil| pupil.id.as_str()).collect::<Vec<_>>());
    Ok(recognition)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(names: &[&str]) -> Vec<Pupil> {
        names.iter().map(|name| Pupil::named((*name).to_owned())).collect()
    }

    /// For each listed name, the place of the earlier pupil whom it is; and how many doubts there are.
    fn places(earlier: &[&str], listed: &[&str], renames: &[(&str, &str)]) -> (Vec<Option<usize>>, usize) {
        let mut earlier = list(earlier);
        let mut listed = list(listed);
        give_ids(earlier.iter_mut().collect(), &[]);
        let renames: Vec<_> =
            renames.iter().map(|(from, to)| Rename { from: (*from).into(), to: (*to).into() }).collect();
        let doubts = recognise(&earlier, &mut listed, &renames).unwrap().doubts.len();
        (listed.iter().map(|pupil| earlier.iter().position(|old| old.id == pupil.id)).collect(), doubts)
    }

    #[test]
    fn a_corrected_name_is_the_same_pupil_if_nothing_else_fits() {
        let earlier = ["Семенова Алена", "Беретсова Анна", "Белов Борис", "Орлов Олег"];
        let listed = ["Яшина Яна", "Белов Борис Ильич", "Берестова Анна", "Семёнова Алёна"];
        assert_eq!(places(&earlier, &listed, &[]), (vec![None, Some(2), Some(1), Some(0)], 0));
    }

    #[test]
    fn two_names_that_fit_one_are_left_to_the_teacher() {
        let earlier = ["Ким Анна"];
        let listed = ["Ким Анна Олеговна", "Ким Анна Ильинична"];
        assert_eq!(places(&earlier, &listed, &[]), (vec![None, None], 2));
        assert_eq!(places(&earlier, &listed, &[("Ким Анна", listed[1])]), (vec![None, Some(0)], 0));
        assert_eq!(places(&["Петров Илья"], &["Ветров Илья"], &[("", "Ветров Илья")]), (vec![None], 0));
    }
}
