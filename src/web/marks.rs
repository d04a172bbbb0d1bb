//! What follows from a set's marks: the journal, the feedback and the retake.

use serde::Deserialize;

use super::Operation;
use super::held::{History, Set, reopen};
use super::reply::Call;
use crate::app::grade::{Graded, Marker};
use crate::app::{Run, Seed, StoredRun, retake};
use crate::classroom::{Answers, Day};
use crate::host::Files;
use crate::message::Message;
use crate::{Error, Result};

/// A run with all that its marks depend on.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marked {
    run: StoredRun,
    /// The other runs of the same test: the original, and the retakes.
    related: Vec<StoredRun>,
    pub today: Day,
}

impl Marked {
    /// The run and the related runs. A retake is updated with its pupils' attempts in those.
    fn open_all(self) -> Result<(Run, Vec<Run>)> {
        let mut run = reopen(self.run)?;
        let related: Vec<Run> = self.related.into_iter().map(reopen).collect::<Result<_>>()?;
        retake::relate(&mut run, &related, self.today)?;
        Ok((run, related))
    }

    pub fn open(self) -> Result<Run> {
        let (run, _related) = self.open_all()?;
        Ok(run)
    }

    /// Marks the run, names the slips behind its wrong answers, and gives the result to `then`.
    pub fn with_marks<T>(self, call: &Call, then: impl FnOnce(&Marker, Graded) -> Result<T>) -> Result<T> {
        let today = self.today;
        let run = self.open()?;
        let marker = Marker::new(&run, today, call)?;
        let mut graded = marker.graded()?;
        marker.name_slips(graded.works.iter_mut())?;
        then(&marker, graded)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MakeJournal {
    marked: Marked,
}

impl Operation for MakeJournal {
    type Value = ();

    fn run(self, call: &Call) -> Result<()> {
        self.marked.with_marks(call, |marker, mut graded| {
            call.attach(marker.journal(&graded)?);
            marker.tell(&Answers::default(), &mut graded);
            Ok(())
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MakeFeedback {
    marked: Marked,
}

impl Operation for MakeFeedback {
    type Value = ();

    fn run(self, call: &Call) -> Result<()> {
        self.marked.with_marks(call, |marker, mut graded| {
            let mut files = Files::new();
            marker.feedback(&graded, &mut files)?;
            // The page's sets are too small for a second volume.
            let (_, only_volume) = files.pop_last().ok_or_else(|| Error::unmet(Message::NobodyGetsFeedback))?;
            call.attach(only_volume);
            marker.tell(&Answers::default(), &mut graded);
            Ok(())
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MakeRetake {
    marked: Marked,
    seed: Seed,
    met: History,
}

impl Operation for MakeRetake {
    type Value = Set;

    fn run(self, call: &Call) -> Result<Set> {
        let today = self.marked.today;
        let (mut run, related) = self.marked.open_all()?;
        run.excluded.extend(self.met.games());
        let excluded_files = Vec::new();
        let retake = retake::retake(&run, &related, excluded_files, self.seed, today, call)?;
        retake.as_ref().map(Set::of).ok_or_else(|| Error::unmet(Message::NobodyRetakes))
    }
}
