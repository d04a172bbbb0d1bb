//! A text as sentences, each with all the meanings that the grammar finds for it.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::grammar::{self, Lexeme, Meaning, Sense, Tag};
use super::tokens::{Marks, Token, TokenKind};
use crate::limits;

/// A line that begins with one of these begins a sentence, even with no full stop before it.
const OPENING_WORDS: [&str; 9] =
    ["задание", "задания", "задача", "вопрос", "ответ", "ответы", "пример", "решение", "пояснение"];
/// A number on a line of its own may be a page number, so its sentence is read both with it and without it.
/// The work doubles with each such number, and a sentence with more than this many is given up.
const MOST_LONE_NUMBERS: usize = 4;

/// One sentence with all that it may mean. `understanding` picks the meaning, once the problem's players are known.
pub struct Sentence<'a> {
    /// Never empty.
    pub tokens: &'a [Token],
    pub meanings: Vec<Meaning>,
    /// If the sentence has no meaning, the meanings of the clauses before the trouble.
    pub beginnings: Vec<Meaning>,
    /// If the sentence has no meaning, the meanings that it would have after an example: «Тогда можно получить 11».
    pub as_further_example: Vec<Meaning>,
    /// The same after an example in a game where earlier moves bar later ones.
    pub as_example_of_play: Vec<Meaning>,
    /// The places in `tokens` of the words that the grammar lacks.
    pub unknown_words: Vec<usize>,
    /// The place of the first token that no attempt got past.
    pub reach: usize,
}

impl Sentence<'_> {
    pub fn span(&self) -> Range<usize> {
        self.tokens[0].span.start..self.tokens[self.tokens.len() - 1].span.end
    }

    /// Whether any of its meanings, or if it has none, any beginning, has a node with this tag at any depth.
    pub fn says(&self, tag: Tag) -> bool {
        self.meanings.iter().chain(&self.beginnings).any(|meaning| !grammar::find_all(meaning, tag).is_empty())
    }

    pub fn has_stem(&self, stem: &str) -> bool {
        self.tokens.iter().filter_map(Token::word).any(|word| word.starts_with(stem))
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.word() == Some(word))
    }
}

pub fn sentences(tokens: &[Token]) -> Vec<Sentence<'_>> {
    let mut senses: FxHashMap<&str, Sense> = FxHashMap::default();
    for word in tokens.iter().filter_map(Token::word) {
        senses.entry(word).or_insert_with(|| grammar::sense_of(word));
    }
    let of_no_word = Sense::default();
    let lexeme = |token| {
        let sense = Token::word(token).map_or(&of_no_word, |word| &senses[word]);
        Lexeme { token, marks: token.marks, sense }
    };
    // The `End` token always counts as a start, so each sentence lies between two neighbours in this list.
    let starts: Vec<usize> =
        (0..tokens.len()).filter(|at| begins_sentence(&tokens[*at..]) || follows_blank_key(tokens, *at)).collect();
    let read = |bounds: &[usize]| {
        let start = bounds[0];
        let end = bounds[1];
        let lexemes: Vec<Lexeme> = tokens[start..=end].iter().map(lexeme).collect();
        sentence(&tokens[start..end], &lexemes)
    };
    starts.par_windows(2).map(read).collect()
}

/// Whether the first of these tokens begins a sentence. Some lines begin one with no full stop before them.
fn begins_sentence(tokens: &[Token]) -> bool {
    let first = &tokens[0];
    let marks = first.marks;
    let is_opening = first.is_capital() && first.word().is_some_and(|word| OPENING_WORDS.contains(&word));
    let is_two_players =
        first.kind == TokenKind::Number(2) && tokens[1].word() == Some("игрока") && !tokens[1].marks.new_line;
    // After a colon or a semicolon, a numbered line is an item of a list inside the sentence.
    let is_numbered = marks.item_number.is_some() && first.is_capital() && !marks.colon && !marks.semicolon;
    marks.stop || (marks.new_line && (is_opening || is_two_players || is_numbered))
}

/// Whether the token begins a new sentence after an empty «Ответ:». A printed test has a place to write in there,
/// which is lost when the text is copied.
fn follows_blank_key(tokens: &[Token], at: usize) -> bool {
    let token = &tokens[at];
    at > 0
        && tokens[at - 1].word() == Some("ответ")
        && tokens[at - 1].is_capital()
        && token.marks.new_line
        && token.is_capital()
}

/// `lexemes` are those of the `tokens`, and of the token after them.
fn sentence<'a>(tokens: &'a [Token], lexemes: &[Lexeme]) -> Sentence<'a> {
    let mut sentence = Sentence {
        tokens,
        meanings: Vec::new(),
        beginnings: Vec::new(),
        as_further_example: Vec::new(),
        as_example_of_play: Vec::new(),
        unknown_words: (0..tokens.len()).filter(|at| lexemes[*at].sense.is_unknown).collect(),
        reach: 0,
    };
    let lone_numbers: Vec<usize> = (0..tokens.len()).filter(|at| tokens[*at].may_be_page_number).collect();
    if tokens.len() > limits::WORDS_IN_SENTENCE || lone_numbers.len() > MOST_LONE_NUMBERS {
        return sentence;
    }
    for page_numbers in subsets(&lone_numbers) {
        let kept = without(lexemes, &page_numbers);
        // Only the token after the sentence is left, so it was all page numbers, and means nothing.
        if kept.len() == 1 {
            sentence.meanings.push(Vec::new());
            continue;
        }
        let parsed = grammar::parse(&kept, "sentence");
        if page_numbers.is_empty() {
            sentence.beginnings = parsed.beginnings;
            sentence.reach = parsed.reach;
        }
        if parsed.meanings.is_empty() {
            sentence.as_further_example.extend(grammar::parse(&kept, "further_example").meanings);
            sentence.as_example_of_play.extend(grammar::parse(&kept, "example_of_play").meanings);
        }
        sentence.meanings.extend(parsed.meanings);
    }
    if !sentence.meanings.is_empty() {
        sentence.beginnings.clear();
    }
    sentence
}

/// Every subset of these places, the empty one first.
fn subsets(places: &[usize]) -> Vec<Vec<usize>> {
    let mut subsets = vec![Vec::new()];
    for place in places {
        for mut subset in subsets.clone() {
            subset.push(*place);
            subsets.push(subset);
        }
    }
    subsets
}

/// The lexemes without those at the places `left_out`. The punctuation before each passes to the next lexeme.
fn without<'a>(lexemes: &[Lexeme<'a>], left_out: &[usize]) -> Vec<Lexeme<'a>> {
    let mut kept = Vec::with_capacity(lexemes.len());
    let mut carried = Marks::default();
    for (at, lexeme) in lexemes.iter().enumerate() {
        let mut marks = lexeme.marks;
        marks.comma |= carried.comma;
        marks.semicolon |= carried.semicolon;
        marks.colon |= carried.colon;
        marks.dash |= carried.dash;
        marks.closes |= carried.closes;
        if left_out.contains(&at) {
            carried = marks;
        } else {
            kept.push(Lexeme { marks, ..*lexeme });
            carried = Marks::default();
        }
    }
    kept
}
