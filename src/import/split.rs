//! Where one problem of a collection ends and the next begins.

use super::grammar::{Meaning, Tag};
use super::margins;
use super::sentences::Sentence;
use super::tokens::{TASKS, TokenKind};

/// The sentences of one problem.
#[derive(Default)]
pub struct Passage<'a> {
    pub sentences: Vec<&'a Sentence<'a>>,
    /// Titles above the problem and worked solutions, which are not read.
    pub passed_over: Vec<&'a Sentence<'a>>,
}

impl Passage<'_> {
    fn says(&self, tag: Tag) -> bool {
        self.sentences.iter().any(|sentence| sentence.says(tag))
    }
}

/// Whether the sentence is one that problems begin with: it gives the players or the piles, or opens the list of moves.
/// Even an unread one shows that, by the word «играют».
fn opens_problem(sentence: &Sentence) -> bool {
    let is_unread = sentence.meanings.is_empty();
    sentence.says(Tag::Players)
        || sentence.says(Tag::Opening)
        || sentence.says(Tag::Piles)
        || (is_unread && sentence.has_word("играют"))
}

/// Whether the sentence has a heading such as «Задание 19», or a number such as «3)» before it.
fn is_headed(sentence: &Sentence) -> bool {
    sentence.says(Tag::Heading) || sentence.tokens[0].marks.item_number.is_some()
}

/// The number in the sentence's heading, if that is task 20 or 21, which go on with a problem.
fn later_task(sentence: &Sentence) -> Option<i64> {
    let number = if sentence.says(Tag::Heading) {
        sentence.tokens.iter().find_map(|token| match token.kind {
            TokenKind::Number(number) => Some(number),
            _ => None,
        })
    } else {
        sentence.tokens[0].marks.item_number
    };
    number.filter(|number| TASKS.contains(number) && number != TASKS.start())
}

/// Whether the sentence begins with a heading such as «Решение:», and not with that word in running text.
fn opens_solution(sentence: &Sentence) -> bool {
    let is_set_apart = sentence.tokens.get(1).is_none_or(|next| next.marks.colon || next.marks.new_line);
    matches!(sentence.tokens[0].word(), Some("решение" | "пояснение" | "разбор")) && is_set_apart
}

fn ends_solution(sentence: &Sentence, passage: &Passage) -> bool {
    let is_read = !sentence.meanings.is_empty();
    let leaves_solution = sentence.says(Tag::Key) || sentence.says(Tag::Heading) || sentence.says(Tag::Reference);
    let is_question = sentence.says(Tag::Claim) && (sentence.says(Tag::Ask) || sentence.says(Tag::Known));
    // «Петя может удвоить кучу» reads as a list of moves, but is a step of the solution.
    let begins_problem = opens_problem(sentence) && !sentence.says(Tag::By);
    // A task that isn't understood must refuse its problem, and not be passed over. But the number of a task that has
    // been asked already heads a part of the solution.
    let is_asked = |task: i64| passage.sentences.iter().any(|earlier| later_task(earlier) == Some(task));
    let is_new_task = later_task(sentence).is_some_and(|task| !is_asked(task));
    is_new_task || (is_read && (leaves_solution || is_question || begins_problem))
}

/// Whether the sentence was not understood, and shows no sign of being part of a problem.
fn may_be_title(text: &str, sentence: &Sentence) -> bool {
    sentence.meanings.is_empty() && !opens_problem(sentence) && !margins::speaks_of_the_game(&text[sentence.span()])
}

/// Parts the sentences of a text into problems. A worked solution and the titles above the first problem are set aside.
pub fn passages<'a>(text: &str, sentences: &'a [Sentence<'a>]) -> Vec<Passage<'a>> {
    let mut passages = Vec::new();
    let mut current = Passage::default();
    // Some sentence has opened a problem, so the titles at the top of the text are over.
    let mut has_opened = false;
    let mut is_in_solution = false;
    for sentence in sentences {
        if is_in_solution {
            is_in_solution = !ends_solution(sentence, &current);
        } else {
            is_in_solution = has_opened && opens_solution(sentence);
        }
        let is_title = !has_opened && may_be_title(text, sentence);
        if is_in_solution || is_title {
            current.passed_over.push(sentence);
            continue;
        }
        if opens_problem(sentence) {
            if has_opened && is_over_at(&current, sentence) {
                let next = begin_next(&mut current, sentence);
                passages.push(std::mem::replace(&mut current, next));
            }
            has_opened = true;
        }
        current.sentences.push(sentence);
    }
    passages.push(current);
    passages.retain(|passage| !passage.sentences.is_empty());
    with_fragments_rejoined(passages)
}

/// Joins each passage with no players, moves or ending to the passage before.
/// It only looked like a new problem, and may hold a rule of the earlier one.
fn with_fragments_rejoined(passages: Vec<Passage>) -> Vec<Passage> {
    let mut whole: Vec<Passage> = Vec::new();
    for passage in passages {
        let has_players = passage.sentences.iter().any(|sentence| sentence.has_word("играют"));
        let is_game = has_players || passage.says(Tag::Move) || passage.says(Tag::End);
        match whole.last_mut() {
            Some(earlier) if !is_game => {
                earlier.sentences.extend(passage.sentences);
                earlier.passed_over.extend(passage.passed_over);
            }
            _ => whole.push(passage),
        }
    }
    whole
}

/// Whether the passage is over, so that the `opening` sentence begins another problem.
fn is_over_at(passage: &Passage, opening: &Sentence) -> bool {
    let has_question = [Tag::Ask, Tag::Winner, Tag::Length, Tag::WinningMove].into_iter().any(|tag| passage.says(tag));
    let names_players_again =
        names_players(opening) && passage.sentences.iter().any(|sentence| names_players(sentence));
    let is_set_apart = is_headed(opening) || passage.sentences.last().is_some_and(|last| last.says(Tag::Heading));
    let has_moves_and_ending = passage.says(Tag::End) && passage.says(Tag::Opening);
    has_question || names_players_again || (has_moves_and_ending && is_set_apart)
}

/// «Игроки играют без ошибок» has the same verb, and names nobody.
fn names_players(sentence: &Sentence) -> bool {
    sentence.has_word("играют") && !sentence.has_word("ошибок")
}

/// Whether a sentence between two problems may belong to either: it is only a heading, or was not understood.
fn may_belong_to_either(sentence: &Sentence) -> bool {
    let is_heading = |meaning: &Meaning| meaning.iter().all(|node| node.tag == Tag::Heading);
    sentence.meanings.iter().all(is_heading) && !sentence.says(Tag::Claim) && !sentence.says(Tag::Ask)
}

fn unread<'a>(sentences: &[&'a Sentence<'a>]) -> Vec<&'a Sentence<'a>> {
    sentences.iter().copied().filter(|sentence| sentence.meanings.is_empty()).collect()
}

/// Takes from the end of a passage what belongs to the problem that begins with `opening`.
fn begin_next<'a>(passage: &mut Passage<'a>, opening: &Sentence) -> Passage<'a> {
    let mut next = Passage::default();
    if is_headed(opening) {
        return next;
    }
    let loose_count = passage.sentences.iter().rev().take_while(|sentence| may_belong_to_either(sentence)).count();
    let first_loose = passage.sentences.len() - loose_count;
    let loose = &passage.sentences[first_loose..];
    match loose.iter().rposition(|sentence| is_headed(sentence)) {
        // Unread words under «Задание 21» may be this problem's last task, or the start of a collection's problem 21.
        Some(heading) if later_task(loose[heading]).is_some() && !unread(&loose[heading..]).is_empty() => {
            next.sentences = unread(&loose[heading..]);
        }
        Some(heading) => next.sentences = passage.sentences.split_off(first_loose + heading),
        // «Два игрока… играют» is taken for the first sentence of its problem, so the loose ones stay where they are.
        None if opening.has_word("играют") => {}
        // Nothing shows which problem the loose sentences belong to, so an unread one goes to both, and refuses both.
        None => next.sentences = unread(loose),
    }
    next
}
