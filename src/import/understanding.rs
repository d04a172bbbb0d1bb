//! Gives each sentence of a problem its one meaning, or finds the words that stand in the way.

use std::cmp::Reverse;
use std::ops::Range;

use super::cast::StatedCast;
use super::grammar::{Meaning, Tag, find_all};
use super::log::Log;
use super::sentences::Sentence;
use super::tokens::{Token, TokenKind};
use crate::message::Message;

/// A sentence with its one meaning, or with the words that keep it from having one.
pub struct Understood<'a> {
    pub tokens: &'a [Token],
    /// If some words are `unread`, only the meaning of the clauses before them.
    pub nodes: Meaning,
    pub unread: Vec<Range<usize>>,
    /// Every word is known, but they can be taken in two ways.
    pub is_ambiguous: bool,
}

impl Understood<'_> {
    /// Whether the meaning has a node with this tag at any depth.
    pub fn says(&self, tag: Tag) -> bool {
        !find_all(&self.nodes, tag).is_empty()
    }
}

pub fn understand<'a>(
    text: &str,
    sentences: &[&Sentence<'a>],
    cast: &StatedCast,
    log: &mut Log,
) -> Vec<Understood<'a>> {
    let bars_on_repeats = [Tag::BarsRival, Tag::BarsOwn, Tag::Once, Tag::AllOnce];
    let bars_repeats = sentences.iter().any(|sentence| bars_on_repeats.into_iter().any(|tag| sentence.says(tag)));
    let mut all: Vec<Understood> = Vec::new();
    for sentence in sentences {
        let follows_example = all.last().is_some_and(|last| last.says(Tag::Example));
        let meanings = match &sentence.meanings[..] {
            [] if follows_example => meanings_as_example(sentence, bars_repeats),
            meanings => meanings,
        };
        let understood = choose(sentence, meanings, cast);
        if understood.unread.is_empty() {
            note_typos(text, sentence, cast, log);
        }
        all.push(understood);
    }
    all
}

/// The meanings of a sentence as the continuation of an example. The grammar of examples is loose enough to
/// swallow a rule, so there are none unless the sentence clearly tells of positions or of a play.
/// A play is accepted only if the game `bars_repeats`, so that its earlier moves bar later ones.
fn meanings_as_example<'a>(sentence: &'a Sentence, bars_repeats: bool) -> &'a [Meaning] {
    let has_number = sentence.tokens.iter().any(|token| matches!(token.kind, TokenKind::Number(_)));
    let shows_positions = ["получ", "обознач", "попасть"].iter().any(|stem| sentence.has_stem(stem))
        && !sentence.has_stem("нельзя")
        && !sentence.has_word("не");
    // A name that begins the sentence shows only as a word that the grammar lacks.
    let names_player = sentence.tokens.iter().skip(1).any(Token::is_capital) || sentence.unknown_words.contains(&0);
    let tells_of_play = names_player && (has_number || sentence.has_stem("пропуст"));
    if has_number && shows_positions && !sentence.as_further_example.is_empty() {
        &sentence.as_further_example
    } else if bars_repeats && tells_of_play {
        &sentence.as_example_of_play
    } else {
        &[]
    }
}

/// The different meanings that are possible with this cast, and the words that rule out the rest.
fn possible(meanings: &[Meaning], cast: &StatedCast) -> (Vec<Meaning>, Vec<Range<usize>>) {
    let mut possible: Vec<Meaning> = Vec::new();
    let mut foreign_words = Vec::new();
    for meaning in meanings {
        match cast.resolve(meaning) {
            Ok(resolved) if !possible.contains(&resolved) => possible.push(resolved),
            Ok(_) => {}
            Err(foreign_word) => foreign_words.push(foreign_word),
        }
    }
    (possible, foreign_words)
}

/// Takes the only one of the `meanings` that fits the cast. With none or with several, some words are left unread.
fn choose<'a>(sentence: &Sentence<'a>, meanings: &[Meaning], cast: &StatedCast) -> Understood<'a> {
    let (mut whole, foreign_words) = possible(meanings, cast);
    let mut understood =
        Understood { tokens: sentence.tokens, nodes: Vec::new(), unread: Vec::new(), is_ambiguous: false };
    match whole.len() {
        1 => understood.nodes = whole.remove(0),
        0 if meanings.is_empty() => {
            let (mut beginnings, _) = possible(&sentence.beginnings, cast);
            if beginnings.len() == 1 {
                understood.nodes = beginnings.remove(0);
            }
            understood.unread = stumbling_words(sentence, cast);
        }
        0 => {
            // Every meaning has a name or a thing that is not this problem's. The meaning that got furthest
            // is the likeliest, so its foreign word is blamed.
            if let Some(last) = foreign_words.into_iter().max_by_key(|span| (span.start, Reverse(span.end))) {
                understood.unread.push(last);
            }
        }
        _ => {
            understood.unread.push(sentence.span());
            understood.is_ambiguous = true;
        }
    }
    understood
}

/// The words to blame in a sentence with no meaning: those that neither the grammar nor the cast has. If there are
/// none, or the parser stopped before it came to one, the sentence is blamed from where the parser stopped.
fn stumbling_words(sentence: &Sentence, cast: &StatedCast) -> Vec<Range<usize>> {
    let unknown = sentence.unknown_words.iter().map(|at| &sentence.tokens[*at]);
    let strange: Vec<Range<usize>> =
        unknown.filter(|token| !cast.has_word(token)).map(|token| token.span.clone()).collect();
    let stop = &sentence.tokens[sentence.reach.min(sentence.tokens.len() - 1)];
    if strange.first().is_some_and(|first| first.start <= stop.span.end) {
        return strange;
    }
    // If the parser got past every token, the sentence is unfinished, and all of it is blamed.
    let mut rest = sentence.span();
    if sentence.reach < sentence.tokens.len() {
        rest.start = stop.span.start;
    }
    vec![rest]
}

/// A word that the grammar lacks, in a sentence that it has read, is a name, a thing or a typo.
fn note_typos(text: &str, sentence: &Sentence, cast: &StatedCast, log: &mut Log) {
    for token in sentence.unknown_words.iter().map(|at| &sentence.tokens[*at]) {
        let word = token.word().unwrap_or_default();
        if !cast.has_word(token) && word.chars().count() > 1 {
            log.note(Message::TypoMended { word: text[token.span.clone()].to_owned() });
        }
    }
}
