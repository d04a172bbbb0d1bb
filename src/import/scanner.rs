//! Cuts a text into tokens, leaving out its titles and its authors' tags.

use std::ops::Range;

use super::glyphs::{Glyph, glyphs};
use super::tokens::{Marks, TASKS, Token, TokenKind};
use super::{margins, numerals};

/// Latin letters that are typed or recognised in place of the Russian ones below.
const LATIN_TWINS: &str = "aceopxykmthbu";
const RUSSIAN_TWINS: &str = "асеорхукмтнви";
/// The most characters that an author's tag may have, with its brackets.
const LONGEST_TAG: usize = 80;
/// What follows the hyphen in «2-м ходом», and in «из 2-х куч».
const ORDINAL_ENDINGS: [&str; 10] = ["й", "м", "я", "ю", "го", "ый", "ой", "ым", "им", "ом"];
const CARDINAL_ENDINGS: [&str; 4] = ["х", "ух", "ех", "ти"];

/// The tokens of a text, of which the last is an [`End`](TokenKind::End).
pub fn tokens(text: &str) -> Vec<Token> {
    let mut kept = Vec::with_capacity(text.len() / 2);
    let mut start = 0;
    for line in text.split('\n') {
        let end = start + line.len();
        if !margins::is_title(line) {
            kept.extend(glyphs(text, start..end));
        }
        kept.push(Glyph { character: '\n', span: end..end });
        start = end + 1;
    }
    let marks = Marks { stop: true, new_line: true, ..Marks::default() };
    let mut scanner = Scanner {
        glyphs: &kept,
        at: 0,
        marks,
        open_brackets: 0,
        last_item_number: None,
        is_last_spelt: false,
        tokens: Vec::new(),
    };
    while scanner.at < kept.len() {
        scanner.step();
    }
    let marks = Marks { stop: true, ..scanner.marks };
    scanner.tokens.push(Token { kind: TokenKind::End, span: text.len()..text.len(), marks, may_be_page_number: false });
    scanner.tokens
}

/// Goes through the glyphs once. Each `take_` method moves past what it has recognised.
struct Scanner<'a> {
    glyphs: &'a [Glyph],
    at: usize,
    /// The marks met so far, which go to the next token.
    marks: Marks,
    open_brackets: usize,
    /// The number of the last item of a list, if it had one.
    last_item_number: Option<i64>,
    /// The last token is a number in words.
    is_last_spelt: bool,
    tokens: Vec<Token>,
}

impl Scanner<'_> {
    /// The character at a place. A line break stands for what is past the end.
    fn character(&self, at: usize) -> char {
        self.glyphs.get(at).map_or('\n', |glyph| glyph.character)
    }

    /// The character before a place. A line break stands for what is before the beginning.
    fn before(&self, at: usize) -> char {
        at.checked_sub(1).map_or('\n', |before| self.character(before))
    }

    /// The first place from `at` on whose character fails the test.
    fn skip(&self, at: usize, test: impl Fn(char) -> bool) -> usize {
        at + self.glyphs[at.min(self.glyphs.len())..].iter().take_while(|glyph| test(glyph.character)).count()
    }

    fn skip_digits(&self, at: usize) -> usize {
        self.skip(at, |character| character.is_ascii_digit())
    }

    /// The first character from `at` on that is not a space. It may be a line break.
    fn after_spaces(&self, at: usize) -> char {
        self.character(self.skip(at, |character| character == ' '))
    }

    fn text(&self, places: Range<usize>) -> String {
        self.glyphs[places].iter().map(|glyph| glyph.character).collect()
    }

    /// Takes the glyphs up to `end` as one token.
    fn push(&mut self, kind: TokenKind, end: usize) {
        let span = self.glyphs[self.at].span.start..self.glyphs[end - 1].span.end;
        let ends_line = self.after_spaces(end) == '\n';
        let marks = std::mem::take(&mut self.marks);
        let is_digits = self.character(self.at).is_ascii_digit() && matches!(kind, TokenKind::Number(_));
        let may_be_page_number = is_digits && marks.new_line && !marks.bullet && ends_line;
        self.tokens.push(Token { kind, span, marks, may_be_page_number });
        self.is_last_spelt = false;
        self.at = end;
    }

    /// Moves past the next token, or the next space or mark of punctuation.
    fn step(&mut self) {
        if self.take_bullet() || self.take_source_tag() {
            return;
        }
        let character = self.character(self.at);
        let next = self.character(self.at + 1);
        let is_between_digits = next.is_ascii_digit() && self.before(self.at).is_ascii_digit();
        match character {
            '0'..='9' => return self.take_number(),
            // A dash is a minus in «(-3, 2)», and not in «19-21».
            '-' | '–' if next.is_ascii_digit() && !self.before(self.at).is_alphanumeric() => {
                return self.take_number();
            }
            '.' if is_between_digits => return self.push(TokenKind::Sign('.'), self.at + 1),
            // «2,5» is one number or two. Only in brackets is it surely a position.
            ',' if is_between_digits && self.open_brackets == 0 => return self.push(TokenKind::Sign(','), self.at + 1),
            '*' if self.is_product() => return self.push(TokenKind::Sign('*'), self.at + 1),
            _ if character.is_alphabetic() => return self.take_word(),
            ' ' | '*' => {}
            '\n' => self.marks.new_line = true,
            ',' => self.marks.comma = true,
            ';' => self.marks.semicolon = true,
            ':' => self.marks.colon = true,
            '•' => self.marks.bullet = true,
            '-' | '–' => {
                self.marks.dash = true;
                self.marks.bullet |= self.may_begin_item();
            }
            '.' => {
                self.marks.stop = true;
                self.open_brackets = 0;
            }
            '(' => {
                self.marks.opens = true;
                self.open_brackets += 1;
            }
            ')' => {
                self.marks.closes = true;
                self.open_brackets = self.open_brackets.saturating_sub(1);
            }
            _ => return self.push(TokenKind::Sign(character), self.at + 1),
        }
        self.at += 1;
    }

    fn may_begin_item(&self) -> bool {
        self.marks.new_line || self.marks.colon || self.marks.semicolon
    }

    /// Whether the star here is a sign of multiplication. Any other star is Markdown's, or a mark of difficulty.
    fn is_product(&self) -> bool {
        let (left, right) = match (self.before(self.at), self.character(self.at + 1)) {
            (' ', ' ') => (self.before(self.at - 1), self.character(self.at + 2)),
            neighbours => neighbours,
        };
        left.is_ascii_alphanumeric() && right.is_ascii_alphanumeric()
    }

    /// Takes «а)», «2)», «2.» or a task's bare number, if that is what begins an item here.
    fn take_bullet(&mut self) -> bool {
        let first = self.character(self.at);
        if self.open_brackets > 0 || self.marks.bullet || !first.is_alphanumeric() {
            return false;
        }
        let end = if first.is_ascii_digit() { self.skip_digits(self.at) } else { self.at + 1 };
        let item_number = self.text(self.at..end).parse::<i64>().ok();
        let marks = self.marks;
        let is_bullet = match (self.character(end), item_number) {
            (')', _) => true,
            // The forms below begin an item only at the start of a line.
            _ if !marks.new_line => false,
            ('.', Some(number)) => self.is_number_of_item(number, end),
            // A letter with a full stop begins an item only after a colon or a semicolon.
            ('.', None) => "абвгАБВГ".contains(first) && (marks.colon || marks.semicolon),
            (':', Some(number)) => self.is_number_of_task(number, end),
            ('\n', Some(number)) => marks.stop && self.is_number_of_task(number, end),
            _ => false,
        };
        if is_bullet {
            self.marks.bullet = true;
            self.marks.item_number = item_number;
            self.last_item_number = item_number;
            self.at = end + 1;
        }
        is_bullet
    }

    /// Whether a number that begins a line, with a full stop at `end`, numbers an item.
    /// A wrapped sentence may also end in such a number.
    fn is_number_of_item(&self, number: i64, end: usize) -> bool {
        if self.character(end + 1).is_ascii_digit() {
            return false;
        }
        let following = self.after_spaces(end + 1);
        let goes_on_list = self.last_item_number == Some(number - 1) && following != '\n';
        self.marks.stop || self.marks.colon || self.marks.semicolon || following.is_lowercase() || goes_on_list
    }

    /// Whether a number that ends at `end` is that of one of the exam's tasks, with a sentence after it.
    fn is_number_of_task(&self, number: i64, end: usize) -> bool {
        let begins_sentence = self.character(self.skip(end + 1, char::is_whitespace)).is_uppercase();
        begins_sentence && TASKS.contains(&number)
    }

    /// Passes over brackets that name a source.
    fn take_source_tag(&mut self) -> bool {
        if self.character(self.at) != '(' {
            return false;
        }
        let close = (self.at..self.at + LONGEST_TAG).find(|at| matches!(self.character(*at), ')' | '\n'));
        match close {
            Some(close) if self.character(close) == ')' && margins::is_source_tag(&self.text(self.at + 1..close)) => {
                self.at = close + 1;
                true
            }
            _ => false,
        }
    }

    fn take_number(&mut self) {
        let is_negative = !self.character(self.at).is_ascii_digit();
        let first = if is_negative { self.at + 1 } else { self.at };
        let mut end = self.skip_digits(first);
        while self.has_thousands_at(end) {
            end = self.skip_digits(end + 1);
        }
        let Ok(magnitude) = self.text(first..end).replace(' ', "").parse::<i32>() else {
            // The grammar has no such sign, so a sentence with too large a number is refused.
            return self.push(TokenKind::Sign('?'), end);
        };
        let value = if is_negative { -i64::from(magnitude) } else { i64::from(magnitude) };
        let after_ending = self.skip(end + 1, char::is_alphabetic);
        let ending = if self.character(end) == '-' { self.text(end + 1..after_ending) } else { String::new() };
        if ORDINAL_ENDINGS.contains(&ending.as_str()) {
            // Piles and moves are counted from one, so a sentence with «0-й» is refused too.
            let kind = if value > 0 { TokenKind::Ordinal(value) } else { TokenKind::Sign('?') };
            self.push(kind, after_ending);
        } else if CARDINAL_ENDINGS.contains(&ending.as_str()) {
            self.push(TokenKind::Number(value), after_ending);
        } else {
            self.push(TokenKind::Number(value), end);
        }
    }

    /// Whether the space here surely parts the thousands, as in «10 000»: three digits follow, and the first is 0.
    /// In «10 200» it may part two numbers.
    fn has_thousands_at(&self, space: usize) -> bool {
        let group = space + 1;
        self.character(space) == ' ' && self.character(group) == '0' && self.skip_digits(group) == group + 3
    }

    /// The letters of the word that begins here, and where it ends. A hyphen is dropped, even at the end of a line.
    fn letters(&self) -> (String, usize) {
        // A formula that is copied from a page often loses the space after it.
        if self.character(self.at) == 'S' && !self.character(self.at + 1).is_ascii() {
            return ("S".to_owned(), self.at + 1);
        }
        let mut end = self.skip(self.at, char::is_alphabetic);
        let mut letters = self.text(self.at..end);
        // A Russian word goes on after a hyphen, so «какой-либо» gives «какойлибо». «S-1» stays apart.
        while self.character(end) == '-' && !letters.is_ascii() && letters.chars().count() > 1 {
            let rest = self.skip(end + 1, char::is_whitespace);
            let is_attached = rest == end + 1;
            let next = self.character(rest);
            let goes_on = next.is_lowercase() || (is_attached && next.is_alphabetic());
            if next.is_ascii() || !goes_on {
                break;
            }
            end = self.skip(rest, char::is_alphabetic);
            letters += &self.text(rest..end);
        }
        (letters, end)
    }

    fn take_word(&mut self) {
        let (letters, end) = self.letters();
        let text = in_russian_letters(&letters.to_lowercase());
        if text == "т" && self.take_abbreviation(end) {
            return;
        }
        if let Some(value) = numerals::cardinal(&text) {
            return self.take_numeral(value, end);
        }
        if let Some(value) = numerals::ordinal(&text) {
            return self.push(TokenKind::Ordinal(value), end);
        }
        let is_capital = letters.starts_with(char::is_uppercase);
        self.push(TokenKind::Word { text, is_capital, letter: unknown_named(&letters) }, end);
    }

    /// Takes a number in words, joining it to the one before where the two make one number.
    fn take_numeral(&mut self, value: i64, end: usize) {
        let goes_on =
            self.is_last_spelt && !(self.marks.comma || self.marks.stop || self.marks.dash || self.marks.bullet);
        if goes_on
            && let Some(Token { kind: TokenKind::Number(earlier), span, .. }) = self.tokens.last_mut()
            && let Some(whole) = numerals::joined(*earlier, value)
        {
            *earlier = whole;
            span.end = self.glyphs[end - 1].span.end;
            self.marks = Marks::default();
            self.at = end;
            return;
        }
        self.push(TokenKind::Number(value), end);
        self.is_last_spelt = true;
    }

    /// Takes «т. е.» or «т. к.» as the words that it stands for. Its first letter ends at `end`.
    fn take_abbreviation(&mut self, end: usize) -> bool {
        let second = self.skip(end + 1, char::is_whitespace);
        if self.character(end) != '.' || self.character(second + 1).is_alphabetic() {
            return false;
        }
        let words = match self.character(second) {
            'е' | 'e' => ["то", "есть"],
            'к' => ["так", "как"],
            _ => return false,
        };
        let second_end = if self.character(second + 1) == '.' { second + 2 } else { second + 1 };
        let word = |text: &str| TokenKind::Word { text: text.to_owned(), is_capital: false, letter: None };
        self.push(word(words[0]), second);
        self.push(word(words[1]), second_end);
        true
    }
}

/// The word with its Latin look-alikes replaced by Russian letters. A Latin word of several letters stays as it is.
fn in_russian_letters(word: &str) -> String {
    if word.is_ascii() && word.len() > 1 {
        return word.to_owned();
    }
    let twin = |letter: char| LATIN_TWINS.find(letter).and_then(|place| RUSSIAN_TWINS.chars().nth(place));
    word.chars().map(|letter| twin(letter).unwrap_or(letter)).collect()
}

/// The Latin capital that a word of one letter stands for.
fn unknown_named(letters: &str) -> Option<char> {
    match letters {
        "х" | "Х" => Some('X'),
        "у" => Some('Y'),
        "К" => Some('K'),
        "М" => Some('M'),
        "С" => Some('C'),
        // A word of one byte is a Latin letter. The letters above are Russian ones that look like Latin.
        _ if letters.len() == 1 => letters.chars().next().map(|letter| letter.to_ascii_uppercase()),
        _ => None,
    }
}
