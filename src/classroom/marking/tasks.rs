//! Marks one row.

use super::Marking;
use crate::classroom::entry::{self, ABSENT, Given, IN_DOUBT};
use crate::classroom::responses::{Answer, Response};
use crate::classroom::work::{TaskMark, Work, WorkStatus};
use crate::message::Message;
use crate::question::{Key, KeyForm, Variant};
use crate::render::Labels;
use crate::rules::Joined;

/// In a larger run some other variant would often fit by chance.
const MOST_VARIANTS_TO_COMPARE: usize = 1_000;

/// The answer to one question.
struct Part<'a> {
    slot: usize,
    question: usize,
    text: &'a str,
    key: Key<'a>,
    given: Given,
}

impl Part<'_> {
    fn numbers(&self) -> Option<&[i64]> {
        if let Given::Numbers(numbers) = &self.given { Some(numbers) } else { None }
    }

    /// `None` if it may be right or wrong.
    fn is_right(&self) -> Option<bool> {
        verdict(&self.given, self.key)
    }
}

fn verdict(given: &Given, key: Key) -> Option<bool> {
    (!matches!(given, Given::Unclear(_))).then(|| matches!(given, Given::Numbers(numbers) if key.accepts(numbers)))
}

/// An answer that could be read in several ways stands if they all give one mark.
fn read(answer: &Answer, key: Key, is_typed: bool) -> Given {
    let given = entry::read(&answer.text, key, is_typed);
    let agrees = |rival: &String| verdict(&entry::read(rival, key, is_typed), key) == verdict(&given, key);
    match &answer.doubt {
        Some(doubt) if answer.rivals.is_empty() || !answer.rivals.iter().all(agrees) => Given::Unclear(doubt.clone()),
        _ => given,
    }
}

impl Marking<'_> {
    pub(super) fn mark_row(&self, seat: Option<usize>, row: &Response, borrower: Option<usize>) -> Work {
        let identity = row.whose.as_ref().expect("only a row with an owner is marked");
        let (variant, mut work) =
            (&self.class.variants[identity.sheet], self.blank(seat, Some(identity.sheet), &[row]));
        let part = |(slot, answer): (usize, &'_ Answer)| {
            let question = self.class.slots[slot].question_in(variant)?;
            let key = variant.key(question);
            Some(Part { slot, question, text: &row.answers[slot].text, key, given: read(answer, key, row.is_typed) })
        };
        let mut parts = Vec::from_iter(row.answers.iter().enumerate().filter_map(part));
        let is_absent = row.answers.iter().any(|answer| entry::is_absence(&answer.text))
            && parts.iter().all(|part| matches!(part.given, Given::Absent | Given::Blank | Given::Words));
        if is_absent {
            work.understood =
                Vec::from_iter((0..row.answers.len()).map(|slot| if slot == 0 { ABSENT } else { "" }.to_owned()));
            return self.set_aside(work, &[row], WorkStatus::Missing, Message::WorkAbsent);
        }
        let mut unasked = row.answers.iter().zip(&self.class.slots).filter(|(_, slot)| slot.key_in(variant).is_none());
        let misplaced = unasked.find(|(answer, _)| answer.text.contains(|c: char| c.is_ascii_digit()));
        let misplaced = misplaced.map(|(_, slot)| Message::AnswerToUnaskedTask { task: slot.task });
        let swap = || self.doubt_of_swap(&parts, variant, borrower.filter(|_| !identity.is_stated)?);
        let doubt = misplaced.or_else(|| self.doubt_of_whole(&parts, variant, identity.is_stated)).or_else(swap);
        if let Some(doubt) = &doubt {
            parts.iter_mut().for_each(|part| part.given = Given::Unclear(doubt.clone()));
        }
        work.understood = vec![String::new(); row.answers.len()];
        for part in &parts {
            work.understood[part.slot] = match &part.given {
                Given::Numbers(numbers) if part.key.form != KeyForm::Winner => Joined(numbers, " ").to_string(),
                Given::Unclear(_) => format!(
                    "{IN_DOUBT}{}",
                    if part.text.is_empty() { "—" } else { part.text.trim_start_matches(IN_DOUBT) }
                ),
                _ => part.text.to_owned(),
            };
        }
        let mut doubts = Vec::new();
        let task_of = |part: &Part| variant.questions[part.question].task;
        for parts in parts.chunk_by(|one, next| task_of(one) == task_of(next)) {
            let task = task_of(&parts[0]);
            match mark_task(task, parts, &self.templates.labels) {
                Ok(mark) => work.tasks.push(mark),
                Err(cause) => {
                    work.held.push(task);
                    doubts.extend((!doubts.is_empty()).then(|| Message::verbatim(". ")));
                    doubts.push(cause.about(Message::TaskNumber { task }));
                }
            }
        }
        if !doubts.is_empty() {
            return self.set_aside(
                work,
                &[row],
                WorkStatus::Unclear,
                doubt.unwrap_or(Message::Together { parts: doubts }),
            );
        }
        let score = work.tasks.iter().map(|mark| mark.score).sum();
        work.score = Some(score);
        if parts.iter().all(|part| part.given == Given::Blank) {
            return self.set_aside(work, &[row], WorkStatus::Blank, Message::WorkBlank);
        }
        Work { mark: Some(self.scale.mark(score, work.tasks.len() as u32)), ..work }
    }

    /// Two pupils can't have written one sheet, so this one may have had the other's.
    fn doubt_of_swap(&self, parts: &[Part], own: &Variant, borrower: usize) -> Option<Message> {
        let (name, other) = (self.class.pupil(borrower), self.class.variants[borrower].number());
        let has_wrong_number =
            parts.iter().any(|part| part.numbers().is_some_and(|numbers| !part.key.accepts(numbers)));
        has_wrong_number.then(|| Message::SheetIsAnothers { own: own.number(), other, name })
    }

    /// Why the row as a whole may not be this pupil's answers to this variant.
    fn doubt_of_whole(&self, parts: &[Part], own: &Variant, is_stated: bool) -> Option<Message> {
        let remark = parts.iter().find(|part| part.given == Given::Words);
        if let Some(remark) = remark
            && parts.iter().all(|part| matches!(part.given, Given::Words | Given::Blank))
        {
            return Some(Message::RemarkForAnswers { cell: remark.text.chars().take(60).collect() });
        }
        if let [only] = Vec::from_iter(parts.iter().filter(|part| part.given != Given::Blank))[..]
            && parts.len() > 1
            && only.numbers().is_some_and(|numbers| numbers.len() > only.key.width() + 1)
        {
            return Some(Message::AnswersInOneCell);
        }
        let matched = |variant: &Variant| {
            let right = parts.iter().filter_map(|part| {
                let slot = self.class.slots[part.slot];
                part.numbers().filter(|own| slot.is_telling && slot.key_in(variant).is_some_and(|key| key.accepts(own)))
            });
            right.fold((0, 0), |(tasks, numbers), right| (tasks + 1, numbers + right.len()))
        };
        let (right, _) = matched(own);
        if is_stated || self.class.variants.len() > MOST_VARIANTS_TO_COMPARE || parts.len() < right + 2 {
            return None;
        }
        // Two numbers can match by chance, but hardly three.
        let other =
            self.class.variants.iter().find(|other| matches!(matched(other), (tasks @ 2.., 3..) if tasks > right))?;
        Some(Message::FitsOtherVariant { own: own.number(), other: other.number() })
    }
}

/// A task with a part that is surely wrong is wrong, whatever its other parts may be.
fn mark_task(task: u32, parts: &[Part], labels: &Labels) -> Result<TaskMark, Message> {
    let is_wrong = |part: &&Part| part.is_right() == Some(false);
    let score = u32::from(!parts.iter().any(|part| is_wrong(&part)));
    let doubt = parts.iter().find_map(|part| if let Given::Unclear(cause) = &part.given { Some(cause) } else { None });
    if let (1, Some(cause)) = (score, doubt) {
        return Err(cause.clone());
    }
    Ok(TaskMark {
        task,
        score,
        given: Vec::from_iter(parts.iter().map(|part| part.text)).join("; "),
        key: Vec::from_iter(parts.iter().map(|part| labels.key(part.key))).join("; "),
        slips: Vec::new(),
        wrong: parts
            .iter()
            .filter(is_wrong)
            .filter_map(|part| Some((part.question, part.numbers()?.to_vec())))
            .collect(),
    })
}
