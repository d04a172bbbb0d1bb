//! Checks a statement's worked example against the rules that were read.

use std::collections::BTreeSet;

use super::grammar::Tag;
use super::log::Log;
use super::tokens::{Token, TokenKind};
use super::understanding::Understood;
use crate::message::{Message, abridged};
use crate::rules::{Piles, Position, Rules};

/// After one of these, an example lists what one move gives.
const GIVING_WORDS: [&str; 5] = ["получить", "попасть", "сходить", "пойти", "перейти"];
/// An example with any of these tells of more than one move's results, and is not checked.
const UNCHECKED_STEMS: [&str; 10] =
    ["добав", "убер", "убра", "удво", "утро", "побед", "выигр", "проигр", "законч", "заканч"];
const UNCHECKED_WORDS: [&str; 3] = ["не", "затем", "получит"];
/// A number before one of these counts moves, piles or positions, and no stones.
const COUNTED_STEMS: [&str; 6] = ["ход", "из", "куч", "позиц", "точек", "вариант"];

/// The size of each pile.
type Sizes = Vec<i64>;

/// How an example compares with the rules. Of its cases the greatest counts, so one that differs is enough.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Agreement {
    Unchecked,
    Agrees,
    Differs,
}

/// Notes where an example such as «из 10 камней можно получить 11 или 20» differs from the rules. It refuses nothing.
pub fn check_examples(sentences: &[Understood], rules: &Rules, log: &mut Log) {
    // In such games, what a move gives depends on more than the piles that an example names.
    if rules.has_unknown || rules.is_partisan() {
        return;
    }
    // One sentence may name a position, and the next list its moves.
    let mut from: Option<Sizes> = None;
    for sentence in sentences {
        let Some(node) = sentence.nodes.iter().find(|node| node.tag == Tag::Example) else {
            from = None;
            continue;
        };
        let is_inside = |token: &&Token| node.span.contains(&token.span.start) && !token.may_be_page_number;
        let tokens: Vec<&Token> = sentence.tokens.iter().filter(is_inside).collect();
        let mut agreement = Agreement::Unchecked;
        if !tokens.iter().filter_map(|token| token.word()).any(tells_more) {
            for case in cases(&tokens) {
                agreement = agreement.max(check_case(case, &mut from, rules, log));
            }
        }
        log.add_fact(node, Message::TakenExample { state: <&str>::from(agreement).to_owned() });
    }
}

fn tells_more(word: &str) -> bool {
    UNCHECKED_STEMS.iter().any(|stem| word.starts_with(stem)) || UNCHECKED_WORDS.contains(&word)
}

/// Compares the positions that a case lists with those that one move gives. `from` is the last position named.
fn check_case(case: &[&Token], from: &mut Option<Sizes>, rules: &Rules, log: &mut Log) -> Agreement {
    // The position stands before the word «получить», and its results after it.
    let gives = (0..case.len()).find(|at| is_giving(case, *at)).unwrap_or(case.len());
    if let Some(named) = positions(&case[..gives], rules.piles).pop() {
        *from = Some(named);
    }
    let Some(from) = from.as_ref() else { return Agreement::Unchecked };
    let stated: BTreeSet<Sizes> = positions(&case[gives..], rules.piles).into_iter().collect();
    if stated.is_empty() {
        return Agreement::Unchecked;
    }
    let Some(found) = results(rules, from) else { return Agreement::Unchecked };
    if found == stated {
        return Agreement::Agrees;
    }
    log.note(Message::ExampleDiffers { from: shown([from]), stated: shown(&stated), found: shown(&found) });
    Agreement::Differs
}

/// «…, а если в куче 6 камней, …» begins another case.
fn cases<'a>(tokens: &'a [&'a Token]) -> Vec<&'a [&'a Token]> {
    let mut cases = Vec::new();
    let mut start = 0;
    for at in 1..tokens.len() {
        let begins_case =
            tokens[at - 1].word() == Some("а") && matches!(tokens[at].word(), Some("если" | "из" | "имея"));
        if begins_case {
            cases.push(&tokens[start..at]);
            start = at;
        }
    }
    cases.push(&tokens[start..]);
    cases
}

/// Whether the token at `at` is a word such as «получить», after which the results of a move are listed.
fn is_giving(tokens: &[&Token], at: usize) -> bool {
    // «Будет» gives results only as in «после хода будет 11 или 20 камней».
    let follows_move = at > 0 && tokens[at - 1].word() == Some("хода");
    tokens[at].word().is_some_and(|word| GIVING_WORDS.contains(&word) || (word == "будет" && follows_move))
}

/// The positions that the tokens name. There are none if the numbers don't make whole positions.
fn positions(tokens: &[&Token], piles: usize) -> Vec<Sizes> {
    let mut numbers = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1).and_then(|next| next.word()).unwrap_or_default();
        let counts_other = COUNTED_STEMS.iter().any(|stem| next.starts_with(stem));
        if let TokenKind::Number(number) = token.kind
            && !counts_other
        {
            numbers.push(number);
        }
    }
    if numbers.len() % piles != 0 {
        return Vec::new();
    }
    numbers.chunks(piles).map(<[i64]>::to_vec).collect()
}

/// The positions that one move gives.
fn results(rules: &Rules, from: &Sizes) -> Option<BTreeSet<Sizes>> {
    let mut piles = [0; 3];
    piles[..from.len()].copy_from_slice(from);
    let steps = rules.steps(&Position::new(piles)).ok()?;
    Some(steps.iter().map(|step| step.to.piles[..rules.piles].to_vec()).collect())
}

fn shown<'a>(positions: impl IntoIterator<Item = &'a Sizes>) -> String {
    let text = |piles: &Sizes| Piles(piles).to_string();
    abridged(positions.into_iter().map(text))
}
