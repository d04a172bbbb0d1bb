//! The players and the things of one problem. They settle which meanings of a sentence are possible,
//! since the grammar takes any capitalised word for a name, and any unfamiliar one for a thing in the piles.

use std::ops::Range;

use super::grammar::{Meaning, Node, Tag, Value, find_all};
use super::log::Log;
use super::obstacle::{Obstacle, OrObstacle};
use super::sentences::Sentence;
use super::tokens::{Token, TokenKind};
use crate::cast::{Name, Noun};
use crate::message::Message;
use crate::rules::Player;

const NAME_ENDINGS: [&str; 14] = ["", "а", "я", "ы", "и", "е", "у", "ю", "ь", "й", "ой", "ей", "ом", "ем"];
/// An unfamiliar word must come this often to be taken for what lies in the piles.
const FEWEST_MENTIONS: usize = 3;
/// Two words pass for forms of one noun if their shared stem and their endings are within these lengths.
const SHORTEST_STEM: usize = 3;
const LONGEST_ENDING: usize = 3;
const USUAL_NAMES: [&str; 2] = ["Петя", "Ваня"];

/// Who plays and with what, as one statement words it.
pub struct StatedCast {
    /// The names as the text spells them, the first player first.
    pub names: [String; 2],
    things: Things,
}

/// What lies in the piles.
enum Things {
    Known(&'static Noun),
    /// One of the forms of a noun that kamni can't print.
    Unfamiliar(String),
}

/// The player that a node names: it is a `player` node, or has one as a child. [`StatedCast::resolve`] must have
/// numbered it. `Petya` is whoever moves first, whatever the names are.
pub fn player_of(node: &Node) -> Option<Player> {
    let player = if node.tag == Tag::Player { node } else { node.child(Tag::Player)? };
    Some(if player.number() == 1 { Player::Petya } else { Player::Vanya })
}

fn normalised(word: &str) -> String {
    word.to_lowercase().replace('ё', "е")
}

/// `word` must be normalised. Besides the forms that kamni can print, the name's stem with a usual ending will do.
fn is_form_of_name(word: &str, name: &str) -> bool {
    let is_declined = Name::declined(name).is_ok_and(|name| name.forms().iter().any(|form| normalised(form) == word));
    let name = normalised(name).replace('-', "");
    let stem = name.trim_end_matches(['а', 'я', 'ь', 'й']);
    is_declined || word.strip_prefix(stem).is_some_and(|ending| NAME_ENDINGS.contains(&ending))
}

fn have_one_stem(word: &str, other: &str) -> bool {
    let shared = word.chars().zip(other.chars()).take_while(|(one, another)| one == another).count();
    let longest = word.chars().count().max(other.chars().count());
    shared >= SHORTEST_STEM && shared + LONGEST_ENDING >= longest
}

/// The nodes with this tag, in every meaning that the sentences or their beginnings may have.
fn find_in_any_meaning<'a>(sentences: &'a [&Sentence], tag: Tag) -> Vec<&'a Node> {
    let meanings = sentences.iter().flat_map(|sentence| sentence.meanings.iter().chain(&sentence.beginnings));
    find_all(meanings.flatten(), tag)
}

/// Whether the words of a `player` node are a form of this name, word for word.
fn is_called(player: &Node, name: &str) -> bool {
    let parts: Vec<&str> = name.split_whitespace().collect();
    parts.len() == player.children.len()
        && player.children.iter().zip(parts).all(|(word, part)| is_form_of_name(word.word(), part))
}

impl StatedCast {
    pub fn of(text: &str, sentences: &[&Sentence]) -> Self {
        let mut cast = Self { names: named_players(text, sentences), things: things(sentences) };
        let said_first = find_in_any_meaning(sentences, Tag::First);
        let first_mover = said_first.iter().find_map(|first| cast.number_of(first.child(Tag::Player)?));
        // The names are still in the order of the text, and the one that is named second may move first.
        if first_mover == Some(2) {
            cast.names.reverse();
        }
        cast
    }

    pub fn name(&self, player: Player) -> String {
        self.names[player as usize].clone()
    }

    /// 1 or 2, for a `player` node as the grammar gives it. `None` unless it names exactly one of the players.
    fn number_of(&self, player: &Node) -> Option<i64> {
        // «Первый игрок» has its number already.
        if let Some(number) = player.numbers().first() {
            return (1..=2).contains(number).then_some(*number);
        }
        match self.names.each_ref().map(|name| is_called(player, name)) {
            [true, false] => Some(1),
            [false, true] => Some(2),
            _ => None,
        }
    }

    fn is_thing(&self, word: &str) -> bool {
        match &self.things {
            Things::Known(noun) => noun.has_form(word) || noun.is_misspelt_as(word),
            Things::Unfamiliar(form) => have_one_stem(word, form),
        }
    }

    /// Whether the token is a form of a player's name or of the things' noun, or names an unknown.
    pub fn has_word(&self, token: &Token) -> bool {
        let TokenKind::Word { text, letter, .. } = &token.kind else { return false };
        let mut parts = self.names.iter().flat_map(|name| name.split_whitespace());
        letter.is_some() || self.is_thing(text) || parts.any(|part| is_form_of_name(text, part))
    }

    /// The meaning with each player as a number, and no words left in it. It fails with the place
    /// of a name or a thing that is not this problem's.
    pub fn resolve(&self, nodes: &[Node]) -> Result<Meaning, Range<usize>> {
        let mut resolved = Vec::new();
        for node in nodes {
            match node.tag {
                // These three only check a word against the cast, and leave no node.
                Tag::Thing if self.is_thing(node.word()) => {}
                Tag::IsFirst if self.number_of(&node.children[0]) == Some(1) => {}
                Tag::IsSecond if self.number_of(&node.children[0]) == Some(2) => {}
                Tag::Thing | Tag::IsFirst | Tag::IsSecond => return Err(node.span.clone()),
                Tag::Player => {
                    let number = self.number_of(node).ok_or_else(|| node.span.clone())?;
                    let leaf = Node {
                        tag: Tag::Number,
                        value: Value::Number(number),
                        children: Vec::new(),
                        span: node.span.clone(),
                    };
                    resolved.push(Node { children: vec![leaf], ..node.clone() });
                }
                _ => {
                    let children = self.resolve(&node.children)?;
                    resolved.push(Node { tag: node.tag, value: node.value.clone(), children, span: node.span.clone() });
                }
            }
        }
        Ok(resolved)
    }

    /// Checks what the `facts` say of the players, and gives the problem format's line for them.
    pub fn players_line(&self, facts: &[&Node], log: &mut Log) -> OrObstacle<String> {
        let [first, second] = self.names.clone();
        let said_first = find_all(facts.iter().copied(), Tag::First);
        for node in &said_first {
            if player_of(node) != Some(Player::Petya) {
                return Err(Obstacle::conflict(node));
            }
            log.add_fact(node, Message::TakenFirst { name: first.clone() });
        }
        for node in find_all(facts.iter().copied(), Tag::Players) {
            log.add_fact(node, Message::TakenPlayers { first: first.clone(), second: second.clone() });
        }
        if said_first.is_empty() {
            // Петя moves first by custom, but this text names Ваня first, so either may be meant.
            if self.names == ["Ваня", "Петя"] {
                return Err(Obstacle::anywhere(Message::FirstPlayerUnsaid));
            }
            log.note(Message::AssumedFirst { name: first.clone() });
        }
        if self.names == USUAL_NAMES {
            return Ok(String::new());
        }
        if self.names.iter().any(|name| Name::declined(name).is_err()) {
            log.note(Message::NamesReplaced { first, second });
            return Ok(String::new());
        }
        Ok(format!("players: [\"{first}\", \"{second}\"]\n"))
    }

    /// The problem format's line for what lies in the piles.
    pub fn objects_line(&self, log: &mut Log) -> String {
        match &self.things {
            Things::Known(noun) if *noun == Noun::stone() => String::new(),
            Things::Known(noun) => format!("objects: {}\n", noun.spelling().join(", ")),
            Things::Unfamiliar(word) => {
                log.note(Message::ThingsReplaced { word: word.clone() });
                String::new()
            }
        }
    }
}

/// The two names, in the order of the sentence that gives them.
fn named_players(text: &str, sentences: &[&Sentence]) -> [String; 2] {
    let words_in_names = |players: &Node| find_all([players], Tag::Name).len();
    let mut pairs = find_in_any_meaning(sentences, Tag::Players);
    pairs.retain(|players| players.children.len() == 2 && words_in_names(players) > 0);
    // «Игроки Петя» would pass for a name too, so the shortest names are taken.
    match pairs.into_iter().min_by_key(|players| words_in_names(players)) {
        Some(players) => [full_name(text, &players.children[0]), full_name(text, &players.children[1])],
        None => USUAL_NAMES.map(str::to_owned),
    }
}

fn full_name(text: &str, player: &Node) -> String {
    let words: Vec<String> = player.children.iter().map(|word| spelling(&text[word.span.clone()])).collect();
    words.join(" ")
}

/// A name without the hyphen and the line break that may part it.
fn spelling(typed: &str) -> String {
    let is_wrapped = typed.contains(char::is_whitespace);
    typed.chars().filter(|letter| letter.is_alphabetic() || (*letter == '-' && !is_wrapped)).collect()
}

/// The things are what the statement mentions most often, or stones if it leaves that unclear.
fn things(sentences: &[&Sentence]) -> Things {
    let mut mentions = find_in_any_meaning(sentences, Tag::Thing);
    mentions.sort_by_key(|thing| thing.span.start);
    mentions.dedup_by_key(|thing| thing.span.start);
    let words: Vec<&str> = mentions.iter().map(|thing| thing.word()).collect();
    let count = |word: &str| words.iter().filter(|other| are_forms_of_one_noun(word, other)).count();
    // Of words that come equally often, a known noun is taken, and then the first. `max_by_key` gives the last of
    // equals, so the words are reversed.
    let commonest = words.iter().copied().rev().max_by_key(|word| (count(word), Noun::with_form(word).is_some()));
    let Some(word) = commonest else { return Things::Known(Noun::stone()) };
    match Noun::with_form(word) {
        Some(noun) => Things::Known(noun),
        None if count(word) >= FEWEST_MENTIONS => Things::Unfamiliar(word.to_owned()),
        None => Things::Known(Noun::stone()),
    }
}

fn are_forms_of_one_noun(word: &str, other: &str) -> bool {
    match Noun::with_form(word) {
        Some(noun) => noun.has_form(other),
        None => have_one_stem(word, other),
    }
}
