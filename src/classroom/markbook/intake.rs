//! Stores the works that have just been read from tables.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Markbook, Submission};
use crate::classroom::class::Class;
use crate::classroom::code::Code;
use crate::classroom::entry::is_absence;
use crate::classroom::names::Name;
use crate::classroom::practice::Practice;
use crate::classroom::response::Response;
use crate::classroom::work::{Work, WorkStatus};
use crate::message::Message;

/// Mended rows are sought by comparing each stored work with each new one, unless there are more pairs than this.
const MOST_PAIRS: usize = 100_000;
/// This many characters of an answer are stored.
const LONGEST_ANSWER: usize = 200;

/// A mark that new answers have changed.
pub struct Change {
    pub whose: Message,
    pub before: String,
    pub after: String,
}

impl Change {
    /// The changes to the works that had a mark `before`.
    pub fn between(before: &[Work], after: &[Work]) -> Vec<Self> {
        let marked = before.iter().filter(|work| work.mark.is_some());
        let marks: FxHashMap<&str, &str> = marked.map(|work| (&*work.detail.key, &*work.mark_text)).collect();
        let change = |work: &Work| {
            let before = marks.get(&*work.detail.key).filter(|mark| **mark != work.mark_text)?;
            Some(Self { whose: work.whose()?, before: (*before).to_owned(), after: work.mark_text.clone() })
        };
        after.iter().filter_map(change).collect()
    }

    pub fn message(self) -> Message {
        // The message has its own wording for "none", which says that no mark is left.
        let after = if self.after.is_empty() { "none".to_owned() } else { self.after };
        Message::MarkChanged { name: self.whose.into(), before: self.before, after }
    }
}

/// Whether two stored codes have the same content. Only one of them may have the times.
fn are_same_code(one: &str, other: &str) -> bool {
    let content = |text: &str| Code::stored(text).map(|code| code.content);
    content(one) == content(other)
}

impl Submission {
    fn has_answers(&self) -> bool {
        self.filled().any(|(_, answer)| !is_absence(answer))
    }

    /// The slots that each of its responses answered.
    fn responses(&self) -> Vec<Vec<String>> {
        if self.parts.is_empty() {
            vec![self.filled().map(|(slot, _)| slot.clone()).collect()]
        } else {
            self.parts.clone()
        }
    }

    /// Whether each of the `other`'s codes is among its own, and the other has some.
    fn has_codes_of(&self, other: &Submission) -> bool {
        let is_own = |code: &String| self.codes.iter().any(|own| are_same_code(own, code));
        !other.codes.is_empty() && other.variant == self.variant && other.codes.iter().all(is_own)
    }

    /// The code that its answers came from, if that is known.
    fn code_of_answers(&self) -> Option<&String> {
        if let [only] = &self.codes[..] { Some(only) } else { self.first_code.as_ref() }
    }

    /// Whether the `new` work is just the code that this one's answers came from.
    fn comes_again_as(&self, new: &Submission) -> bool {
        let [code] = &new.codes[..] else { return false };
        new.variant == self.variant && self.code_of_answers().is_some_and(|own| are_same_code(own, code))
    }

    /// This stored work with the times from its code, which has come `again`. The stored answers are kept, since the
    /// teacher may have mended them.
    fn with_times_of(&self, again: Submission) -> Self {
        if again.seconds.is_empty() {
            return self.clone();
        }
        Self { codes: again.codes, seconds: again.seconds, sent: again.sent, ..self.clone() }
    }

    /// Whether this is a guest's `old` work again. In the same table, a typo in the name may have been put right.
    fn is_guests_work_again(&self, old: &Submission, is_same_table: bool) -> bool {
        let before = Name::new(&old.name);
        let now = Name::new(&self.name);
        let has_same_name = before == now && !old.name.is_empty();
        let has_near_name = is_same_table && old.variant == self.variant && before.likeness(&now).is_some();
        old.answers == self.answers && (has_same_name || has_near_name)
    }

    /// This work as it replaces an `earlier` one. If an earlier response answered only slots that this work leaves
    /// empty, it is taken for another part of the same work, and its answers are kept.
    fn replacing(mut self, earlier: &Submission) -> Self {
        if earlier.variant != self.variant || !earlier.has_answers() || !self.codes.is_empty() {
            return self;
        }
        let mut parts = earlier.responses();
        parts.retain(|slots| slots.iter().all(|slot| !self.answers.contains_key(slot)));
        if !parts.is_empty() {
            self.parts = [parts.clone(), self.responses()].concat();
            let kept = earlier.filled().filter(|(slot, _)| parts.iter().flatten().any(|answered| answered == *slot));
            self.answers.extend(kept.map(|(slot, answer)| (slot.clone(), answer.clone())));
        }
        // If the answers are the same, they have only been exported again, so the first day of sending stands.
        if self.answers == earlier.answers {
            self.sent = earlier.sent.or(self.sent);
        }
        self
    }
}

impl Markbook {
    /// Stores the works that came from rows, and gives each its key. Stored answers are never replaced by an empty row,
    /// a sign of absence, or several rows that the teacher has yet to choose between.
    pub fn take_in(&mut self, works: &mut [Work], class: &Class) {
        let guests = self.works.iter().filter(|(key, _)| class.seat_with_id(key).is_none());
        let guests: FxHashMap<(Name, u32), String> =
            guests.map(|(key, work)| ((Name::new(&work.name), work.variant), key.clone())).collect();
        let is_brought = |work: &&mut Work| work.status != WorkStatus::Unknown && !work.rows.is_empty();
        let mut brought: Vec<(&mut Work, Submission)> = Vec::new();
        for work in works.iter_mut().filter(is_brought) {
            let submission = Submission::of(work, class);
            if work.detail.seat.is_none() {
                // A guest who isn't known has an empty key until the mended rows have been followed.
                let known = guests.get(&(Name::new(&submission.name), submission.variant));
                work.detail.key = known.cloned().unwrap_or_default();
            }
            brought.push((work, submission));
        }
        self.follow_mended_rows(&mut brought, class);

        for (work, submission) in brought {
            if work.detail.key.is_empty() {
                work.detail.key = self.key_for_guest(&Name::new(&submission.name), submission.variant);
            }
            let Some(submission) = self.merged_with_stored(work, submission) else { continue };
            if !submission.codes.is_empty() {
                // The teacher may have given the code to another pupil than before.
                self.works.retain(|_, other| !submission.has_codes_of(other));
            }
            self.works.insert(work.detail.key.clone(), submission);
            match &work.detail.row_hash {
                Some(hash) => self.rows_read.insert(work.detail.key.clone(), hash.clone()),
                None => self.rows_read.remove(&work.detail.key),
            };
        }
    }

    /// What to store for a work that has just come as `submission`. `None` leaves the stored one as it is.
    fn merged_with_stored(&self, work: &Work, submission: Submission) -> Option<Submission> {
        let Some(stored) = self.works.get(&work.detail.key).filter(|stored| stored.is_handed_in()) else {
            return Some(submission);
        };
        match work.status {
            WorkStatus::Blank => None,
            _ if stored.comes_again_as(&submission) => Some(stored.with_times_of(submission)),
            // The teacher has yet to choose between several codes. They are all stored, but the answers stay.
            WorkStatus::Doubled if stored.has_answers() && !submission.codes.is_empty() => {
                let first_code = stored.code_of_answers().cloned();
                Some(Submission { codes: submission.codes, first_code, ..stored.clone() })
            }
            WorkStatus::Missing | WorkStatus::Doubled if stored.has_answers() => None,
            _ => Some(submission.replacing(stored)),
        }
    }

    pub fn take_practice(&mut self, reports: &[(String, Practice)]) {
        for (key, report) in reports {
            self.practice.entry(key.clone()).or_default().add(report);
        }
    }

    /// The stored work of whoever has sent this, with its key.
    pub(in crate::classroom) fn work_of(&self, response: &Response, class: &Class) -> Option<(&str, &Submission)> {
        let whose = response.whose.as_ref().ok()?;
        let found = match whose.seat {
            Some(seat) => self.works.get_key_value(class.papers[seat].pupil_id()?),
            None => {
                let name = Name::new(&response.name);
                let variant = class.papers[whose.sheet].number();
                self.works.iter().find(|(_, work)| work.variant == variant && Name::new(&work.name) == name)
            }
        };
        found.filter(|(_, work)| work.is_handed_in()).map(|(key, work)| (key.as_str(), work))
    }

    /// A table may come again with a row given to another pupil, or with a guest's name or variant put
    /// right. Its work must then move, and not stay behind as a second one.
    fn follow_mended_rows(&mut self, brought: &mut [(&mut Work, Submission)], class: &Class) {
        let present: FxHashSet<&String> = brought.iter().map(|(work, _)| &work.detail.key).collect();
        let stored = self.works.iter().filter(|(_, work)| work.has_answers());
        let (brought_again, not_brought): (Vec<_>, Vec<_>) = stored.partition(|(key, _)| present.contains(key));
        if not_brought.len() * brought.len() > MOST_PAIRS {
            return;
        }
        // If at least half of the stored works have come again, this is the same table. Otherwise it is a file of
        // latecomers, where a near name with the same answers may well be somebody else's.
        let is_same_table = brought_again.len() >= not_brought.len();
        let not_brought: Vec<String> = not_brought.into_iter().map(|(key, _)| key.clone()).collect();
        for key in not_brought {
            let old = &self.works[&key];
            let is_guest = class.seat_with_id(&key).is_none();
            let is_mended = |(work, new): &&mut (&mut Work, Submission)| {
                work.detail.key.is_empty() && new.is_guests_work_again(old, is_same_table)
            };
            if is_guest && let Some((work, _)) = brought.iter_mut().find(is_mended) {
                work.detail.key = key;
            } else if old.codes.is_empty()
                && let Some(hash) = self.rows_read.get(&key)
                && brought.iter().any(|(work, _)| work.detail.row_hash.as_ref() == Some(hash))
            {
                // The very row that this work came from is now somebody else's. The row of a code shows nothing of
                // its owner, so two pupils' codes may have equal rows; `take_in` follows the codes themselves.
                self.works.remove(&key);
                self.rows_read.remove(&key);
            }
        }
    }

    /// A key for a new guest's work. The first guest to write a variant gets the key of that variant's own row in the
    /// page's grid, and each later one gets a key with a hash of their name.
    pub(in crate::classroom) fn key_for_guest(&self, name: &Name, variant: u32) -> String {
        let own_row = format!("variant-{variant}");
        let is_taken = self.works.get(&own_row).is_some_and(|work| work.is_handed_in() || !work.name.is_empty());
        if is_taken { format!("{own_row}-{}", name.id()) } else { own_row }
    }
}

impl Submission {
    fn of(work: &Work, class: &Class) -> Self {
        let is_guest = work.detail.seat.is_none();
        let cells = class.slots.iter().zip(&work.detail.understood).filter(|(_, answer)| !answer.is_empty());
        let answers: BTreeMap<_, _> =
            cells.map(|(slot, answer)| (slot.name(), answer.chars().take(LONGEST_ANSWER).collect())).collect();
        Self {
            name: if is_guest { work.pupil.clone().unwrap_or_default() } else { String::new() },
            variant: work.variant.unwrap_or_default(),
            is_confirmed: work.detail.is_stated,
            answers,
            is_blank: work.status == WorkStatus::Blank,
            sent: work.detail.sent,
            parts: Vec::new(),
            codes: work.detail.codes.clone(),
            first_code: None,
            seconds: work.seconds.clone(),
        }
    }
}
