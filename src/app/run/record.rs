//! `run.json`: all of a run but its problems.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Run;
use crate::app::request::Request;
use crate::classroom::{Markbook, give_ids};
use crate::host::Input;
use crate::message::Message;
use crate::question::{Paper, Pupil, Solved};
use crate::{Error, Result, limits};

pub const RECORD_FILE: &str = "run.json";
/// The version is raised by a change that an older kamni would misread. A new field with a default needs none.
const VERSION: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RunRecord"))]
pub struct Record {
    version: u32,
    /// The id is empty if the problems came with no record, until they have been solved.
    pub id: String,
    #[serde(default)]
    pub request: Request,
    /// The pupils are in the order of their sheets.
    #[serde(default)]
    pub pupils: Vec<Seat>,
    #[serde(default)]
    pub marks: Markbook,
    /// The fingerprints of [`Run::excluded`].
    #[serde(default)]
    pub excluded: Vec<String>,
}

/// A pupil, and the number of the variant that they were dealt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seat {
    #[serde(flatten)]
    pub pupil: Pupil,
    pub variant: u32,
}

impl Record {
    pub(super) fn blank(request: Request) -> Self {
        let marks = Markbook::default();
        Self { version: VERSION, id: String::new(), request, pupils: Vec::new(), marks, excluded: Vec::new() }
    }

    pub fn of(run: &Run) -> Self {
        let papers = Paper::all(&run.variants).into_iter();
        let seats =
            papers.filter_map(|paper| Some(Seat { pupil: paper.about().pupil.clone()?, variant: paper.number() }));
        Self {
            version: VERSION,
            id: run.id.clone(),
            request: run.request.clone(),
            pupils: seats.collect(),
            marks: run.marks.clone(),
            excluded: run.excluded.iter().map(|game| game.to_hex()).collect(),
        }
    }

    pub fn read(file: &Input) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let text = file.text(limits::FILE_BYTES)?;
        let refusal = |cause| Error::input(cause).in_file(&file.name);
        // The version is read alone first: a newer record may not parse, and must not be called damaged.
        if serde_json::from_str(&text).is_ok_and(|Versioned { version }| version > VERSION) {
            return Err(refusal(Message::NewerRecord));
        }
        serde_json::from_str(&text).map_err(|error| refusal(Message::DamagedRecord { line: error.line() }))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec_pretty(self).expect("a record is plain data");
        bytes.push(b'\n');
        bytes
    }

    /// Gives the pupil of each problem their id and level from the record. `variants.yaml` may have been edited by
    /// hand, so an unknown name is taken for the pupil who had that variant, or else for somebody new.
    pub(super) fn recognise_pupils(&self, problems: &mut [Solved]) {
        // A paper is the games of one sheet, which stand next to each other in the file.
        let mut papers: Vec<_> = problems.chunk_by_mut(|before, next| next.about.goes_on_from(&before.about)).collect();
        let mut holders = Vec::new();
        for games in &mut papers {
            let about = games[0].about_mut();
            if let Some(pupil) = &mut about.pupil {
                holders.push(Holder { variant: about.variant, pupil });
            }
        }
        let unclaimed = self.recognise_by_name(&mut holders);
        recognise_by_variant(&mut holders, unclaimed);
        give_ids(holders.into_iter().map(|holder| holder.pupil).collect(), &self.pupil_ids());

        // The other games of a sheet have the pupil of its first.
        for (first, others) in papers.into_iter().filter_map(<[Solved]>::split_first_mut) {
            for game in others {
                game.about_mut().pupil.clone_from(&first.about.pupil);
            }
        }
    }

    /// Gives each holder the id and level of the seat with their name, namesakes in order. Returns the seats left over.
    fn recognise_by_name(&self, holders: &mut [Holder]) -> Vec<&Seat> {
        let mut by_name = FxHashMap::<&str, VecDeque<&Seat>>::default();
        for seat in &self.pupils {
            by_name.entry(&seat.pupil.name).or_default().push_back(seat);
        }
        for holder in holders {
            if let Some(seat) = by_name.get_mut(holder.pupil.name.as_str()).and_then(VecDeque::pop_front) {
                holder.pupil.clone_from(&seat.pupil);
            }
        }
        by_name.into_values().flatten().collect()
    }

    fn pupil_ids(&self) -> Vec<&str> {
        self.pupils.iter().map(|seat| seat.pupil.id.as_str()).collect()
    }
}

/// The pupil whom a sheet of `variants.yaml` names, and the number of that sheet's variant.
struct Holder<'a> {
    variant: Option<u32>,
    pupil: &'a mut Pupil,
}

/// A holder who is still unknown takes the `unclaimed` seat of their variant, if there is just one.
fn recognise_by_variant(holders: &mut [Holder], unclaimed: Vec<&Seat>) {
    let mut by_variant = FxHashMap::<u32, Vec<&Seat>>::default();
    for seat in unclaimed {
        by_variant.entry(seat.variant).or_default().push(seat);
    }
    for holder in holders.iter_mut().filter(|holder| holder.pupil.id.is_empty()) {
        let seats = holder.variant.and_then(|number| by_variant.remove(&number));
        if let Some([seat]) = seats.as_deref() {
            holder.pupil.id.clone_from(&seat.pupil.id);
            holder.pupil.level = seat.pupil.level;
        }
    }
}
