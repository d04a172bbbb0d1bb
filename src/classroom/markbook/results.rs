//! From what is stored to each pupil's mark: the answers are marked, the teacher's points replace
//! kamni's, a retake adds to the original test, and a mark that the teacher set overrules the rest.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Correction, Markbook, Submission};
use crate::Result;
use crate::classroom::class::{Class, Identity};
use crate::classroom::entry::is_absence;
use crate::classroom::marking::Marking;
use crate::classroom::names::Name;
use crate::classroom::response::{Answer, Origin, Response};
use crate::classroom::table::Day;
use crate::classroom::work::{TaskMark, Work, WorkStatus};
use crate::message::Message;
use crate::question::{Paper, Task};

impl Submission {
    /// The stored answers as a response, so that they are marked as a row of a table is.
    fn response(&self, key: &str, class: &Class) -> Response {
        let name = self.name.trim();
        let seat = class.seat_with_id(key).or_else(|| class.seat_named(name));
        let dealt_sheet = seat.filter(|seat| class.papers[*seat].number() == self.variant);
        let whose = match dealt_sheet.or_else(|| class.sheet_numbered(self.variant)) {
            Some(sheet) => {
                // A variant other than the one dealt can be stored only if somebody has stated it.
                let wrote_other_variant = seat.is_some() && dealt_sheet.is_none();
                Ok(Identity { seat, sheet, is_stated: self.is_confirmed || wrote_other_variant })
            }
            None => Err(Message::NoSuchVariant { variant: self.variant.to_string() }.into()),
        };
        let text_in = |slot: String| self.answers.get(&slot).map_or("", |answer| answer.trim()).to_owned();
        let answers = class.slots.iter().map(|slot| Answer { text: text_in(slot.name()), ..Answer::default() });
        let origin = Origin::Stored(key.to_owned());
        Response {
            origin,
            name: name.to_owned(),
            whose,
            answers: answers.collect(),
            sent: [None; 2],
            class: None,
            code: None,
        }
    }
}

impl Markbook {
    /// A work for each pupil of the run in order, then for anybody else. `day` is that of the test.
    pub fn results(&self, marking: &Marking, day: Day) -> Result<Vec<Work>> {
        let mut handed_in: Vec<_> = self.works.iter().filter(|(_, work)| work.is_handed_in()).collect();
        // The guests' works come out in the order of their responses.
        handed_in.sort_by_key(|(_, work)| work.variant);
        let responses: Vec<_> = handed_in.into_iter().map(|(key, work)| work.response(key, marking.class)).collect();
        let mut works = marking.mark(&responses)?;
        works.extend(self.works_of_bare_corrections(&works, marking.class));
        for work in &mut works {
            if let Some(correction) = self.corrections.get(&work.detail.key) {
                correction.set_points(work, marking);
            }
            work.detail.earned = earned(work, marking.class);
        }
        if let Some(retake_of) = &self.retake_of {
            works = retake_of.add_to(works, marking.scale);
        }
        for work in &mut works {
            if let Some(correction) = self.corrections.get(&work.detail.key) {
                correction.set_mark_and_remark(work);
            }
            let stored = work.detail.stored.first().and_then(|key| self.works.get(key));
            work.seconds = stored.map(|stored| stored.seconds.clone()).unwrap_or_default();
            self.note_oddities(work, stored, day);
        }
        note_namesakes(&mut works);
        for work in works.iter_mut().filter(|work| work.note.is_none()) {
            if let Some(oddity) = work.detail.oddities.first()
                && let Some(whose) = work.whose()
            {
                work.note = Some(oddity.clone().about(whose));
            }
        }
        Ok(works)
    }

    /// A work for each correction that has no answers under it, and no pupil of the list.
    fn works_of_bare_corrections(&self, works: &[Work], class: &Class) -> Vec<Work> {
        let mut shown: FxHashSet<&String> = works.iter().map(|work| &work.detail.key).collect();
        // The pupils who don't write a retake get their rows later, from `RetakeOf::add_to`.
        if let Some(retake_of) = &self.retake_of {
            let bystanders = retake_of.pupils.iter().filter(|pupil| pupil.key_here.is_none());
            shown.extend(bystanders.map(|pupil| &pupil.key));
        }
        let mut added = Vec::new();
        for (key, correction) in &self.corrections {
            if correction.is_empty() || shown.contains(key) {
                continue;
            }
            let stored = self.works.get(key);
            let name = stored.map_or(&correction.name, |stored| &stored.name);
            let mut work = Work { status: WorkStatus::Missing, ..Work::default() };
            if !name.is_empty() {
                work.pupil = Some(name.clone());
            }
            work.variant = stored.map(|stored| stored.variant);
            work.detail.sheet = work.variant.and_then(|variant| class.sheet_numbered(variant));
            work.detail.key.clone_from(key);
            added.push(work);
        }
        added
    }

    /// Notes that the work was handed in twice, or after the `day` of the test, or has changed since it was corrected.
    fn note_oddities(&self, work: &mut Work, stored: Option<&Submission>, day: Day) {
        if let Some(count @ 2..) = stored.map(|stored| stored.codes.len()) {
            work.detail.oddities.push(Message::HandedInAgain { count });
        }
        if let Some(sent) = stored.and_then(|stored| stored.sent).filter(|sent| *sent > day) {
            work.detail.oddities.push(Message::SentLate { sent: sent.to_string(), day: day.to_string() });
        }
        if let Some(correction) =
            self.corrections.get(&work.detail.key).filter(|correction| correction.changes_result())
        {
            let answered_then = correction.answers.iter().filter(|(_, answer)| !answer.trim().is_empty());
            let then: Vec<_> = answered_then.map(spelt_plainly).collect();
            let now: Vec<_> = stored.map(|stored| stored.filled().map(spelt_plainly).collect()).unwrap_or_default();
            if then != now {
                work.detail.oddities.push(Message::ChangedUnderCorrection);
            }
        }
    }
}

/// `57, 108` and `57 108` are one answer.
fn spelt_plainly<'a>((slot, answer): (&'a String, &'a String)) -> (&'a String, Vec<&'a str>) {
    (slot, answer.split([' ', ',', ';']).filter(|word| !word.is_empty()).collect())
}

/// The point for each task of the work's paper. A task that is not marked has earned 0 so far.
fn earned(work: &Work, class: &Class) -> std::collections::BTreeMap<Task, u32> {
    let tasks = work.detail.sheet.map(|sheet| class.papers[sheet].tasks()).unwrap_or_default();
    tasks.into_iter().map(|task| (task, work.task(task).map_or(0, |mark| mark.score))).collect()
}

/// The name on a work of somebody who is not in the list.
fn guest_name(work: &Work) -> Option<Name> {
    if work.detail.seat.is_some() { None } else { work.pupil.as_deref().map(Name::new) }
}

fn note_namesakes(works: &mut [Work]) {
    let mut counts = FxHashMap::<Name, usize>::default();
    for name in works.iter().filter_map(guest_name) {
        *counts.entry(name).or_default() += 1;
    }
    for work in works {
        if work.status != WorkStatus::NotRetaking && guest_name(work).is_some_and(|name| counts[&name] > 1) {
            work.detail.oddities.push(Message::SameNameTwice);
        }
    }
}

/// Clears whatever kept the work from a mark, now that the teacher has given its points or its mark.
fn settle(work: &mut Work, status: WorkStatus) {
    work.status = status;
    work.note = None;
    work.detail.cause = None;
    work.detail.is_absent = false;
    work.is_corrected = true;
}

impl Correction {
    /// Puts the teacher's points in place of kamni's, and gives the mark anew if no task is still held back.
    fn set_points(&self, work: &mut Work, marking: &Marking) {
        let Some(paper) = work.detail.sheet.map(|sheet| marking.class.papers[sheet]) else { return };
        // A task is worth one point, so any more count as one.
        let point = |task: Task| self.points.get(&task.to_string()).map(|points| u32::from(*points > 0));
        let tasks = paper.tasks();
        if tasks.iter().all(|task| point(*task).is_none()) {
            return;
        }
        // No task of a doubled work is marked, so each is held back until the teacher gives its point.
        if work.status == WorkStatus::Doubled {
            work.held.clone_from(&tasks);
        }
        work.held.retain(|task| point(*task).is_none());
        // A task that kamni hasn't marked, such as a missing pupil's, starts from 0.
        for task in tasks.iter().copied().filter(|task| !work.held.contains(task)) {
            if work.tasks.iter().all(|mark| mark.task != task) {
                work.tasks.push(unanswered(task, paper, marking));
            }
        }
        work.tasks.sort_by_key(|mark| mark.task);
        for mark in &mut work.tasks {
            mark.score = point(mark.task).unwrap_or(mark.score);
            if mark.score > 0 {
                mark.wrong.clear();
            }
        }
        work.is_corrected = true;
        if work.held.is_empty() {
            let score = work.tasks.iter().map(|mark| mark.score).sum();
            work.score = Some(score);
            work.set_mark(marking.scale.mark(score, tasks.len() as u32).to_string());
            settle(work, WorkStatus::Marked);
        }
    }

    fn set_mark_and_remark(&self, work: &mut Work) {
        self.remark.trim().clone_into(&mut work.remark);
        let mark = self.mark.trim();
        if mark.is_empty() {
            return;
        }
        work.set_mark(mark.to_owned());
        work.detail.has_teachers_mark = true;
        settle(work, if is_absence(mark) { WorkStatus::Missing } else { WorkStatus::Marked });
        work.detail.is_absent = is_absence(mark);
    }
}

/// A task that has no answer that kamni could mark.
fn unanswered(task: Task, paper: Paper, marking: &Marking) -> TaskMark {
    let key = marking.key_text(task, paper);
    TaskMark { task, score: 0, given: String::new(), key, slips: Vec::new(), wrong: Vec::new() }
}
