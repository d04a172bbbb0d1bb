//! The questions of a statement, in the problem format.

use super::asks::{StatedAsk, is_about_one_start, is_ask};
use super::claims::{self, ClaimContext, DraftWhen};
use super::grammar::{Node, Tag, find_all};
use super::log::Log;
use super::obstacle::{Obstacle, OrObstacle};
use super::sections::Section;
use super::start::{DraftStart, StartContext, StatedStart};
use super::tokens::TASKS;
use crate::message::Message;
use crate::question::{Ask, Order};

/// One question as it was read, ready to be written in the problem format.
pub struct DraftQuestion<'a> {
    pub task: i64,
    /// `None` for a question about one start.
    pub when: Option<DraftWhen>,
    pub ask: Ask,
    order: Order,
    pub start: DraftStart,
    /// The text's «Ответ: …».
    pub key: Option<&'a Node>,
}

/// The parts of a problem's text that the questions decide.
pub struct QuestionLines {
    /// The problem's own start and range, which are those of its first question.
    pub start: String,
    pub questions: String,
}

/// One question for each section. `general` is what the rules say of the start.
pub fn questions<'a>(
    sections: &[Section<'a>],
    general: &StatedStart<'a>,
    game: &StartContext,
    context: &ClaimContext,
    log: &mut Log,
) -> OrObstacle<Vec<DraftQuestion<'a>>> {
    let mut general = general.clone();
    let keeps_numbers = has_own_numbering(sections);
    let mut questions: Vec<DraftQuestion> = Vec::new();
    for section in sections {
        let asks: Vec<&Node> = section.nodes.iter().copied().filter(|node| is_ask(node)).collect();
        let Some(first_ask) = asks.first().copied() else {
            let node = section.nodes.first().copied().or(section.key).expect("an empty section is dropped");
            return Err(Obstacle::at(node, Message::AskUnsaid));
        };
        let wanted = StatedAsk::read(asks, log)?;
        let in_question = StatedStart::read(&section.nodes, game, log)?;
        // Where only the first question gives a start, the next ones keep it.
        if !general.has_sizes() && questions.is_empty() && !sections[1..].iter().any(gives_start) {
            general = in_question.clone().completed_by(&general);
        }
        let start = start_of(in_question.completed_by(&general), &wanted, first_ask, game, log)?;
        let when = match section.nodes.iter().find(|node| claims::is_claim(node)) {
            Some(claim) if wanted.ask.is_about_one_start() => return Err(Obstacle::unclear(claim)),
            None if wanted.ask.is_about_one_start() => None,
            None => return Err(Obstacle::at(first_ask, Message::ClaimUnsaid)),
            Some(_) => Some(claims::when(&section.nodes, context, log)?),
        };
        let previous = questions.last().map(|last| last.task);
        let next = previous.map_or(*TASKS.start(), |task| task + 1);
        let task = match section.task {
            Some(task) => task,
            None if keeps_numbers => section.number.unwrap_or(next),
            // Some of the exam's three tasks are missing, so what is asked must tell which this is.
            None if sections.len() < TASKS.count() => usual_task(when.as_ref()).max(next),
            None => next,
        };
        // A number that comes again or goes back is allowed only for the parts of one task.
        if previous.is_some() && task < next && !section.is_part {
            return Err(Obstacle::at(first_ask, Message::QuestionOfOtherProblem));
        }
        questions.push(DraftQuestion { task, when, ask: wanted.ask, order: wanted.order, start, key: section.key });
    }
    Ok(questions)
}

/// The start of one question. Where the text gives none, what is asked for may show it.
fn start_of<'a>(
    mut said: StatedStart<'a>,
    wanted: &StatedAsk,
    first_ask: &'a Node,
    game: &StartContext,
    log: &mut Log,
) -> OrObstacle<DraftStart> {
    if !said.has_sizes() {
        if game.piles == 2 && wanted.is_of_total() {
            said = said.with_any_piles(first_ask);
        } else if game.piles == 1 && game.letter.is_none() && wanted.letter() == Some('S') {
            log.note(Message::AssumedStart);
            said = said.with_one_unknown_pile(first_ask);
        }
    }
    let start = said.to_draft(game, Some(wanted), log)?;
    wanted.check_against(&start, game.piles)?;
    Ok(start)
}

/// Whether the questions keep the numbers of their headings. Usually «Вопрос 1» becomes the exam's task 19,
/// but tasks in parts, or about given positions, are unlike the exam's and keep their own.
fn has_own_numbering(sections: &[Section]) -> bool {
    let is_unlike_exam =
        |section: &Section| section.is_part || section.nodes.iter().any(|node| is_about_one_start(node));
    sections.iter().all(|section| section.number.is_some()) && sections.iter().any(is_unlike_exam)
}

fn gives_start(section: &Section) -> bool {
    !find_all(section.nodes.iter().copied(), Tag::Start).is_empty()
}

/// The task that the exam asks such a thing in.
fn usual_task(when: Option<&DraftWhen>) -> i64 {
    match when.map(|when| when.text.as_str()) {
        Some("petya_2") => 20,
        Some("vanya_2") => 21,
        _ => 19,
    }
}

/// The exam's own questions, for a statement that has none.
pub fn usual_questions(start: &DraftStart, piles: usize) -> Vec<DraftQuestion<'static>> {
    let question = |task, when: Option<&str>, ask| {
        let when = when.map(|text| DraftWhen { text: text.to_owned(), may_be_plain_mistake: false });
        DraftQuestion { task, when, ask, order: Order::Ascending, start: start.clone(), key: None }
    };
    if start.unknowns.is_empty() {
        return vec![question(19, None, Ask::Winner)];
    }
    vec![
        question(19, Some(if piles == 1 { "vanya_1" } else { "mistake" }), Ask::Min),
        question(20, Some("petya_2"), Ask::TwoSmallest),
        question(21, Some("vanya_2"), Ask::Min),
    ]
}

/// The start and the questions in the problem format. There must be at least one question.
pub fn lines(questions: &[DraftQuestion]) -> QuestionLines {
    let main = &questions[0].start;
    let mut start = format!("start: [{}]\n", main.piles);
    if let Some(range) = &main.range {
        start += &format!("range: {range}\n");
    }
    let mut list = "questions:\n".to_owned();
    for question in questions {
        let mut fields = vec![format!("task: {}", question.task)];
        if let Some(when) = &question.when {
            fields.push(format!("when: \"{}\"", when.text));
        }
        fields.push(format!("ask: {}", question.ask.name()));
        if question.order == Order::Descending {
            fields.push("order: descending".to_owned());
        }
        if question.start.piles != main.piles {
            fields.push(format!("start: [{}]", question.start.piles));
        }
        if question.start.range != main.range && !question.start.unknowns.is_empty() {
            // A question with no `range` takes the problem's, so the format's default has to be written out.
            fields.push(format!("range: {}", question.start.range.as_deref().unwrap_or("1..")));
        }
        list += &format!("  - {{ {} }}\n", fields.join(", "));
    }
    QuestionLines { start, questions: list }
}
