//! Tells which sheets of one file hold the class's answers.

use rustc_hash::FxHashSet;

use crate::classroom::class::Class;
use crate::classroom::reading::{Reading, Title};
use crate::classroom::response::{Response, are_all_right};
use crate::message::Message;

/// One table of a file, once it has been read.
pub struct Sheet {
    pub reading: Reading,
    pub responses: Vec<Response>,
    /// Whether the teacher has said to use the sheet or to skip it. `None` if she has said neither.
    pub teacher_keeps: Option<bool>,
}

/// The greater is the likelier to be the class's answers, and not its list, its key or another class's.
/// Each field counts before the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_visible: bool,
    /// This outranks being readable: a sheet of keys has no names, and must not beat a sheet of answers whose columns
    /// the teacher has yet to settle.
    has_names: bool,
    has_readable_answers: bool,
    /// The sheet's columns were understood, with no trouble.
    is_readable: bool,
}

impl Sheet {
    /// How likely the sheet is to be the one to mark.
    fn rank(&self) -> Rank {
        let known = || self.responses.iter().filter(|response| response.whose.is_ok());
        let has_answers = known().any(|response| response.answers.iter().any(|answer| !answer.text.is_empty()));
        let is_readable = self.reading.trouble.is_none();
        Rank {
            is_visible: !self.reading.table.is_hidden,
            has_names: known().any(|response| !response.name.is_empty()),
            has_readable_answers: is_readable && has_answers,
            is_readable,
        }
    }

    fn seats(&self) -> FxHashSet<usize> {
        self.responses.iter().filter_map(|row| row.whose.as_ref().ok()?.seat).collect()
    }

    fn is_flawless(&self, class: &Class) -> bool {
        self.responses.iter().all(|row| row.whose.as_ref().is_ok_and(|whose| are_all_right(class, whose, &row.answers)))
    }

    fn is_named_as_key(&self) -> bool {
        let no_tasks = &[];
        Title::of(self.reading.table.sheet.as_deref().unwrap_or_default(), no_tasks).is_about_keys()
    }

    /// Whether another sheet that can be used has at least two of the same pupils.
    fn shares_pupils(&self, sheets: &[Sheet]) -> bool {
        let seats = self.seats();
        let mut others =
            sheets.iter().filter(|other| other.reading.number != self.reading.number && other.reading.is_used());
        seats.len() > 1 && others.any(|other| other.seats().intersection(&seats).count() > 1)
    }
}

/// A sheet without a mistake is the key, if another has the same pupils or its name says so.
pub fn leave_out_keys(sheets: &mut [Sheet], class: &Class) {
    for index in 0..sheets.len() {
        let sheet = &sheets[index];
        if sheet.teacher_keeps.is_none()
            && sheet.is_flawless(class)
            && (sheet.is_named_as_key() || sheet.shares_pupils(sheets))
        {
            sheets[index].reading.left_out = Some(Message::ContentKeys);
        }
    }
}

/// Of one file's sheets, only the likeliest are used.
pub fn leave_out_others(sheets: &mut [Sheet]) {
    let best = sheets
        .iter()
        .filter(|sheet| sheet.teacher_keeps != Some(false) && sheet.reading.left_out.is_none())
        .map(Sheet::rank)
        .max();
    let mut has_best_in_doubt = false;
    for sheet in sheets.iter_mut().filter(|sheet| sheet.reading.left_out.is_none()) {
        let trouble = sheet.reading.trouble.as_ref().map(|trouble| trouble.cause().clone());
        // Of several sheets that can't be read, one is enough to ask about.
        let is_best = Some(sheet.rank()) == best && !has_best_in_doubt;
        has_best_in_doubt |= is_best && trouble.is_some();
        sheet.reading.left_out = match sheet.teacher_keeps {
            Some(false) => Some(Message::LeftOutByChoice),
            Some(true) => None,
            None if is_best => None,
            None if sheet.reading.table.is_hidden => Some(Message::HiddenSheet),
            None => trouble.or(Some(Message::SheetWithoutWorks)),
        };
    }
}
