//! Marks one row.

use super::Marking;
use crate::classroom::entry::{self, ABSENT, Given, IN_DOUBT, quoted};
use crate::classroom::response::{Answer, Origin, Response};
use crate::classroom::work::{TaskMark, Work, WorkStatus};
use crate::message::Message;
use crate::question::{Key, KeyForm, Paper, Task};
use crate::render::Labels;
use crate::rules::Joined;

/// In a larger run some other variant would often fit by chance.
const MOST_VARIANTS_TO_COMPARE: usize = 1_000;
/// A row is taken to fit another variant only if it has this many of that variant's answers, with this many numbers in
/// them. Two numbers can match by chance, but hardly three.
const FEWEST_FITTING_ANSWERS: usize = 2;
const FEWEST_FITTING_NUMBERS: usize = 3;

/// The answer to one question.
struct Part<'a> {
    /// The index of its slot among the class's.
    slot: usize,
    task: Task,
    /// The index of its question among the game's.
    question: usize,
    text: &'a str,
    key: Key<'a>,
    given: Given,
}

/// How many of a row's answers are some paper's keys, and how many numbers those answers have.
#[derive(Default)]
struct Matched {
    answers: usize,
    numbers: usize,
}

impl Part<'_> {
    fn numbers(&self) -> Option<&[i64]> {
        if let Given::Numbers(numbers) = &self.given { Some(numbers) } else { None }
    }

    /// The text to store for this answer, such that marking it again gives the same result.
    fn understood(&self) -> String {
        match &self.given {
            Given::Numbers(numbers) => match self.key.name_of(numbers) {
                Some(name) => name.to_owned(),
                // The answer that nobody wins has no name, so the pupil's own words are kept.
                None if self.key.form == KeyForm::Winner => self.text.to_owned(),
                None => Joined(numbers, " ").to_string(),
            },
            // The sign of doubt alone would be read as «?», which is giving up.
            Given::Unclear(_) if self.text.is_empty() => format!("{IN_DOUBT}—"),
            Given::Unclear(_) => format!("{IN_DOUBT}{}", self.text.trim_start_matches(IN_DOUBT)),
            Given::Blank => String::new(),
            _ => self.text.to_owned(),
        }
    }

    /// `None` if the answer may be right or wrong.
    fn is_right(&self) -> Option<bool> {
        verdict(&self.given, self.key)
    }
}

fn verdict(given: &Given, key: Key) -> Option<bool> {
    match given {
        Given::Unclear(_) => None,
        Given::Numbers(numbers) => Some(key.accepts(numbers)),
        _ => Some(false),
    }
}

/// An answer that could be read in several ways stands if they all give one mark.
fn read(answer: &Answer, key: Key, is_verbatim: bool) -> Given {
    let given = entry::read(&answer.text, key, is_verbatim);
    let agrees = |rival: &String| verdict(&entry::read(rival, key, is_verbatim), key) == verdict(&given, key);
    match &answer.doubt {
        Some(doubt) if answer.rivals.is_empty() || !answer.rivals.iter().all(agrees) => Given::Unclear(doubt.clone()),
        _ => given,
    }
}

fn hold_all(parts: &mut [Part], doubt: &Message) {
    for part in parts {
        part.given = Given::Unclear(doubt.clone());
    }
}

/// Why none of the row's cells can be taken as they stand.
fn doubt_of_cells(parts: &[Part]) -> Option<Message> {
    let filled: Vec<&Part> = parts.iter().filter(|part| part.given != Given::Blank).collect();
    match filled[..] {
        [first, ..] if filled.iter().all(|part| part.given == Given::Words) => {
            Some(Message::RemarkForAnswers { cell: quoted(first.text) })
        }
        // A plain absence never gets here, so some «н» was read as a winner's first letter.
        [first, ..] if filled.iter().all(|part| entry::is_absence(part.text)) => {
            Some(Message::LetterOrAbsence { cell: quoted(first.text) })
        }
        // One number too many may be a mistake, but more suggest that all the answers are in this cell.
        [only] if parts.len() > 1 && only.numbers().is_some_and(|numbers| numbers.len() > only.key.width() + 1) => {
            Some(Message::AnswersInOneCell)
        }
        _ => None,
    }
}

/// The day is noted only if both orders of day and month give the same one.
fn note_times(work: &mut Work, row: &Response, paper: Paper) {
    let [day, other_day] = row.sent.map(|moment| moment?.day);
    if day == other_day {
        work.detail.sent = day;
    }
    if let Some(code) = &row.code {
        work.seconds = paper.tasks().iter().map(Task::to_string).zip(code.seconds.iter().copied()).collect();
    }
}

/// Whether the row has a sign of absence, and no answer beside it.
fn says_absent(row: &Response, parts: &[Part]) -> bool {
    row.answers.iter().any(|answer| entry::is_absence(&answer.text))
        && parts.iter().all(|part| matches!(part.given, Given::Absent | Given::Blank | Given::Words))
}

fn has_wrong_number(parts: &[Part]) -> bool {
    parts.iter().any(|part| part.numbers().is_some_and(|numbers| !part.key.accepts(numbers)))
}

impl Marking<'_> {
    /// The `borrower` is another pupil who is said to have written this seat's variant.
    pub(super) fn mark_row(&self, seat: Option<usize>, row: &Response, borrower: Option<usize>) -> Work {
        let identity = row.whose.as_ref().expect("only a row with an owner is marked");
        let paper = self.class.papers[identity.sheet];
        let mut work = self.unmarked(seat, Some(identity.sheet), &[row]);
        work.detail.is_stated = identity.is_stated;
        work.detail.understood = vec![String::new(); row.answers.len()];
        note_times(&mut work, row, paper);

        let mut parts = self.parts_of(row, paper);
        if says_absent(row, &parts) {
            work.detail.understood[parts[0].slot] = ABSENT.to_owned();
            work.detail.is_absent = true;
            work.set_mark(ABSENT.to_owned());
            return self.set_aside(work, &[row], WorkStatus::Missing, Message::WorkAbsent);
        }

        let mut doubt = self.misplaced_answer(row, paper).or_else(|| doubt_of_cells(&parts));
        if let Some(doubt) = &doubt {
            hold_all(&mut parts, doubt);
        }
        for part in &mut parts {
            // «осв» beside two answers is no wrong answer.
            if matches!(part.given, Given::Words | Given::Absent) {
                part.given = Given::Unclear(Message::NotAnAnswer { cell: quoted(part.text) });
            }
            work.detail.understood[part.slot] = part.understood();
        }
        // A doubt of the variant is raised after `understood` is filled, so it isn't stored with the answers. The
        // teacher then has only to confirm the variant.
        if doubt.is_none() && !identity.is_stated {
            doubt = self.doubt_of_variant(&parts, paper).or_else(|| self.doubt_of_swap(&parts, paper, borrower?));
            if let Some(doubt) = &doubt {
                hold_all(&mut parts, doubt);
            }
        }

        let why_held_back = self.mark_tasks(&mut work, &parts);
        if let Some(doubts_of_tasks) = why_held_back {
            return self.set_aside(work, &[row], WorkStatus::Unclear, doubt.unwrap_or(doubts_of_tasks));
        }
        let score = work.tasks.iter().map(|mark| mark.score).sum();
        work.score = Some(score);
        if parts.iter().all(|part| part.given == Given::Blank) {
            return self.set_aside(work, &[row], WorkStatus::Blank, Message::WorkBlank);
        }
        work.set_mark(self.scale.mark(score, work.tasks.len() as u32).to_string());
        if let Some(oddity) = self.anothers_key(&parts) {
            work.detail.oddities.push(oddity);
        }
        work
    }

    /// Gives each task its point or holds it back. Returns why the tasks are held back, if any is.
    fn mark_tasks(&self, work: &mut Work, parts: &[Part]) -> Option<Message> {
        let mut doubts = Vec::new();
        for parts in parts.chunk_by(|one, next| one.task == next.task) {
            let task = parts[0].task;
            match mark_task(task, parts, &self.settings.templates.labels) {
                Ok(mark) => work.tasks.push(mark),
                Err(cause) => {
                    work.held.push(task);
                    if !doubts.is_empty() {
                        doubts.push(Message::verbatim(". "));
                    }
                    doubts.push(cause.about(Message::TaskNumber { task: task.to_string() }));
                }
            }
        }
        if doubts.is_empty() { None } else { Some(Message::Together { parts: doubts }) }
    }

    /// The row's answers to the questions that the paper has.
    fn parts_of<'r>(&self, row: &'r Response, paper: Paper<'r>) -> Vec<Part<'r>> {
        let is_verbatim = matches!(row.origin, Origin::Stored(_)) || row.code.is_some();
        let mut parts = Vec::new();
        for (index, (slot, answer)) in self.class.slots.iter().zip(&row.answers).enumerate() {
            if let Some((game, question)) = slot.question_in(paper) {
                let key = game.key(question);
                let given = read(answer, key, is_verbatim);
                parts.push(Part { slot: index, task: slot.task, question, text: &answer.text, key, given });
            }
        }
        parts
    }

    /// The doubt that arises if the row has a number under a task that its paper lacks.
    fn misplaced_answer(&self, row: &Response, paper: Paper) -> Option<Message> {
        let mut unasked = row.answers.iter().zip(&self.class.slots).filter(|(_, slot)| slot.key_in(paper).is_none());
        let (_, slot) = unasked.find(|(answer, _)| answer.text.contains(|c: char| c.is_ascii_digit()))?;
        Some(Message::AnswerToUnaskedTask { task: slot.task.to_string() })
    }

    /// The `borrower` is said to have written this pupil's sheet. If this pupil has a wrong number, the two may have
    /// swapped sheets.
    fn doubt_of_swap(&self, parts: &[Part], dealt: Paper, borrower: usize) -> Option<Message> {
        has_wrong_number(parts).then(|| Message::SheetIsAnothers {
            own: dealt.number(),
            other: self.class.papers[borrower].number(),
            name: self.class.pupil_name(borrower),
        })
    }

    /// Counts the answers that would be right on this `paper`, in the slots whose keys are seldom matched by chance.
    fn matched(&self, parts: &[Part], paper: Paper) -> Matched {
        let mut matched = Matched::default();
        for part in parts {
            let slot = self.class.slots[part.slot];
            if let Some(numbers) = part.numbers()
                && slot.is_telling
                && slot.key_in(paper).is_some_and(|key| key.accepts(numbers))
            {
                matched.answers += 1;
                matched.numbers += numbers.len();
            }
        }
        matched
    }

    fn papers_to_compare(&self) -> &[Paper<'_>] {
        if self.class.papers.len() <= MOST_VARIANTS_TO_COMPARE { &self.class.papers } else { &[] }
    }

    /// The doubt that arises if the answers fit another variant better.
    fn doubt_of_variant(&self, parts: &[Part], dealt: Paper) -> Option<Message> {
        let right = self.matched(parts, dealt).answers;
        let unmatched = parts.len() - right;
        if unmatched < FEWEST_FITTING_ANSWERS {
            return None;
        }
        let other = self.papers_to_compare().iter().find(|other| {
            let Matched { answers, numbers } = self.matched(parts, **other);
            answers > right && answers >= FEWEST_FITTING_ANSWERS && numbers >= FEWEST_FITTING_NUMBERS
        })?;
        Some(Message::FitsOtherVariant { own: dealt.number(), other: other.number() })
    }

    /// Some answer is wrong, and all that are given are exactly another variant's.
    fn anothers_key(&self, parts: &[Part]) -> Option<Message> {
        if !has_wrong_number(parts) {
            return None;
        }
        let telling_answers =
            parts.iter().filter(|part| part.numbers().is_some() && self.class.slots[part.slot].is_telling).count();
        // Two matching numbers are enough only if they are the whole work.
        let fewest_numbers = if telling_answers == parts.len() { 2 } else { FEWEST_FITTING_NUMBERS };
        let other = self.papers_to_compare().iter().find(|other| {
            let Matched { answers, numbers } = self.matched(parts, **other);
            // If the wrong answer is in a slot that isn't telling, the pupil's own paper matches too.
            answers == telling_answers && numbers >= fewest_numbers && !self.has_same_keys(parts, **other)
        })?;
        Some(Message::AnothersKey { other: other.number() })
    }

    /// Whether the paper has the very keys that the parts are marked against.
    fn has_same_keys(&self, parts: &[Part], paper: Paper) -> bool {
        parts
            .iter()
            .all(|part| self.class.slots[part.slot].key_in(paper).is_some_and(|key| key.numbers == part.key.numbers))
    }
}

/// Fails with the doubt if the task must be held back. A task with a part that is surely wrong is wrong, whatever its
/// other parts may be.
fn mark_task(task: Task, parts: &[Part], labels: &Labels) -> Result<TaskMark, Message> {
    let wrong: Vec<&Part> = parts.iter().filter(|part| part.is_right() == Some(false)).collect();
    if wrong.is_empty() {
        for part in parts {
            if let Given::Unclear(cause) = &part.given {
                return Err(cause.clone());
            }
        }
    }
    let texts: Vec<&str> = parts.iter().map(|part| part.text).collect();
    let keys: Vec<_> = parts.iter().map(|part| labels.key(part.key)).collect();
    Ok(TaskMark {
        task,
        score: u32::from(wrong.is_empty()),
        given: texts.join("; "),
        key: keys.join("; "),
        slips: Vec::new(),
        wrong: wrong.iter().filter_map(|part| Some((part.question, part.numbers()?.to_vec()))).collect(),
    })
}
