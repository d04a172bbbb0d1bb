//! One statement, from its sentences to a problem or a refusal.

use std::ops::Range;

use super::cast::StatedCast;
use super::draft::{Draft, Gaps};
use super::example::check_examples;
use super::log::{Log, TakenFact};
use super::obstacle::Obstacle;
use super::sections::sections;
use super::solving::{checked_problem, parse_problem};
use super::split::Passage;
use super::understanding::{Understood, understand};
use crate::limits;
use crate::message::{Message, abridged};
use crate::question::Problem;

/// A message quotes at most this many characters.
const LONGEST_QUOTE: usize = 100;

/// What has come of the text of one problem: the problem or a refusal, and an account of each sentence.
pub struct Statement {
    /// The sentences, in the order of the text.
    pub sentences: Vec<SentenceAccount>,
    /// What was assumed, mended or found to differ.
    pub notes: Vec<Message>,
    /// The problem, or why it was refused. Its questions have answers only where the text gives them.
    pub outcome: Result<Problem, Refusal>,
}

/// What has come of one sentence. Its spans are bytes of the whole text.
pub struct SentenceAccount {
    pub span: Range<usize>,
    /// The facts taken from the sentence. There are none if it says only what goes without saying.
    pub taken: Vec<Message>,
    /// The words that were not understood.
    pub unread: Vec<Range<usize>>,
}

/// Why a statement was not read, with as much of it as a teacher can finish by hand.
pub struct Refusal {
    pub cause: Message,
    /// Where in the text the trouble is.
    pub at: usize,
    /// What was read, in the problem format, with a question mark for each of the `gaps`.
    pub text: String,
    pub gaps: Gaps,
    /// The same as a problem, with a stand-in such as `x + 1` for each gap.
    pub patched: Option<Problem>,
}

pub fn statement(text: &str, passage: &Passage) -> Statement {
    let mut log = Log::default();
    let cast = StatedCast::of(text, &passage.sentences);
    let understood = understand(text, &passage.sentences, &cast, &mut log);
    let sections = sections(&understood);
    let draft = Draft::of(&sections, &cast, &mut log);
    let outcome = match unread_words(text, &understood) {
        Some(obstacle) => Err(obstacle),
        None => checked_problem(&draft, &sections, &cast, &mut log).map_err(|obstacle| quoting(text, obstacle)),
    };
    if let Ok(problem) = &outcome {
        check_examples(&understood, &problem.rules, &mut log);
    }

    let mut sentences = accounts(passage, &understood, &log);
    let outcome = outcome.map_err(|obstacle| refusal(obstacle, passage, &draft, &mut sentences));
    Statement { sentences, notes: log.notes, outcome }
}

/// Marks the obstacle's words as unread, unless their sentence has such already.
fn mark_unread(obstacle: &Obstacle, sentences: &mut [SentenceAccount]) {
    let Some(span) = obstacle.span.clone().filter(|span| !span.is_empty()) else { return };
    let is_blamed = |sentence: &&mut SentenceAccount| sentence.span.contains(&span.start) && sentence.unread.is_empty();
    if let Some(sentence) = sentences.iter_mut().find(is_blamed) {
        sentence.unread.push(span);
    }
}

/// The refusal for an obstacle. The draft's other obstacles are marked too, since a teacher who finishes the draft must
/// see all that it lacks.
fn refusal(obstacle: Obstacle, passage: &Passage, draft: &Draft, sentences: &mut [SentenceAccount]) -> Refusal {
    mark_unread(&obstacle, sentences);
    for other in &draft.obstacles {
        mark_unread(other, sentences);
    }
    let at = obstacle.span.as_ref().map_or(passage.sentences[0].span().start, |span| span.start);
    let patched = parse_problem(&draft.patched_text()).ok();
    Refusal { cause: *obstacle.cause, at, text: draft.text(), gaps: draft.gaps(), patched }
}

fn accounts(passage: &Passage, understood: &[Understood], log: &Log) -> Vec<SentenceAccount> {
    let mut accounts = Vec::new();
    for (sentence, understood) in passage.sentences.iter().zip(understood) {
        let span = sentence.span();
        let taken = facts_taken_from(&span, log);
        accounts.push(SentenceAccount { span, taken, unread: understood.unread.clone() });
    }
    for sentence in &passage.passed_over {
        accounts.push(SentenceAccount { span: sentence.span(), taken: vec![Message::PassedOver], unread: Vec::new() });
    }
    accounts.sort_by_key(|account| account.span.start);
    accounts
}

fn facts_taken_from(span: &Range<usize>, log: &Log) -> Vec<Message> {
    let mut inside: Vec<&TakenFact> = log.taken.iter().filter(|taken| span.contains(&taken.at)).collect();
    inside.sort_by_key(|taken| taken.at);
    let mut facts: Vec<Message> = inside.into_iter().map(|taken| taken.fact.clone()).collect();
    facts.dedup();
    facts
}

fn quote(text: &str, span: &Range<usize>) -> String {
    let words: Vec<&str> = text[span.clone()].split_whitespace().collect();
    let whole = words.join(" ");
    let shown: String = whole.chars().filter(|character| !character.is_control()).take(LONGEST_QUOTE).collect();
    if shown.len() < whole.len() { format!("«{shown}…»") } else { format!("«{shown}»") }
}

/// The obstacle with its words quoted in its cause.
fn quoting(text: &str, obstacle: Obstacle) -> Obstacle {
    match &obstacle.span {
        Some(span) if !span.is_empty() => {
            let words = Message::verbatim(quote(text, span));
            Obstacle { cause: obstacle.cause.about(words).into(), ..obstacle }
        }
        _ => obstacle,
    }
}

/// The obstacle that the words which were not understood make, if there are any.
fn unread_words(text: &str, understood: &[Understood]) -> Option<Obstacle> {
    let first = understood.iter().find(|sentence| !sentence.unread.is_empty())?;
    let cause = if first.tokens.len() > limits::WORDS_IN_SENTENCE {
        Message::SentenceTooLong { limit: limits::WORDS_IN_SENTENCE }
    } else if first.is_ambiguous {
        Message::TwoMeanings { words: quote(text, &first.unread[0]) }
    } else {
        let all = understood.iter().filter(|sentence| !sentence.is_ambiguous).flat_map(|sentence| &sentence.unread);
        Message::WordsNotUnderstood { words: abridged(all.map(|span| quote(text, span))) }
    };
    Some(Obstacle { cause: cause.into(), span: Some(first.unread[0].clone()) })
}
