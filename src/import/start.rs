//! The position that a question starts from, and the values of its unknowns.

use super::asks::StatedAsk;
use super::conditions::{PileCondition, PileTest, Relation, Subject};
use super::grammar::{Node, Tag, find_all};
use super::log::Log;
use super::obstacle::{Obstacle, OrObstacle};
use super::size::Size;
use crate::limits;
use crate::message::Message;
use crate::rules::Op;

/// What the rules, or one question, say of the start.
#[derive(Default, Clone)]
pub struct StatedStart<'a> {
    sizes: Option<StatedSizes<'a>>,
    /// The ranges of the letters. A letter may have several, a question's own before those of the rules.
    ranges: Vec<(char, Ends)>,
    /// The letters of the rules' own start, which a question may have replaced with another.
    general_letters: Vec<char>,
    given: Vec<GivenValue<'a>>,
}

/// The size of each pile, with the words that give them.
#[derive(Clone)]
struct StatedSizes<'a> {
    sizes: Vec<Size>,
    node: &'a Node,
}

/// The value that words such as «при S = 10» give to a letter.
#[derive(Clone, Copy)]
struct GivenValue<'a> {
    letter: char,
    value: i64,
    node: &'a Node,
}

/// The least and the greatest value of a letter, as far as the text gives them.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
struct Ends {
    first: Option<i64>,
    last: Option<i64>,
}

/// The start of one question, in the problem format.
#[derive(Clone, PartialEq)]
pub struct DraftStart {
    /// The sizes with commas between, such as `7, S`.
    pub piles: String,
    /// The values of the unknown, such as `1..92` or `20..`. `None` if there is no unknown, or the range has no ends.
    pub range: Option<String>,
    /// The letters of the text that are left unknown: none, S, or K and S.
    pub unknowns: Vec<char>,
    /// The pile that the only unknown is, from 0.
    pub unknown_pile: Option<usize>,
}

/// What a start needs to know of the game.
pub struct StartContext<'a> {
    pub piles: usize,
    pub end: Option<&'a PileCondition>,
    /// The letter that some rule has in place of a number.
    pub letter: Option<char>,
    pub is_on_plane: bool,
}

/// The letter of a pile that the text leaves without one.
const NAMELESS: char = '?';

/// How many piles a `start` node has, if it shows that. One size for each pile, or for the first alone, doesn't.
pub fn piles_in(node: &Node) -> Option<usize> {
    if node.has(Tag::Each) || node.has(Tag::FirstOnly) {
        return None;
    }
    Some(node.children_tagged(Tag::Size).count())
}

impl<'a> StatedStart<'a> {
    pub fn read(nodes: &[&'a Node], game: &StartContext, log: &mut Log) -> OrObstacle<Self> {
        let all = |tag| find_all(nodes.iter().copied(), tag);
        let mut said = Self::default();
        for node in all(Tag::Start) {
            said.take_sizes(node, game.piles, log)?;
        }
        // A size may have its range in it, as in «было S ≥ 3 камней».
        for node in all(Tag::Range).into_iter().chain(all(Tag::Size)) {
            let ends = ends_in(node);
            if let Some(letter) = node.letter()
                && ends != Ends::default()
            {
                said.narrow(letter, ends, node)?;
                log.add_fact(node, Message::TakenRange { range: ends.shown(letter) });
            }
        }
        for node in all(Tag::Natural) {
            let letter = node.letter().expect("the grammar gives it a letter");
            let ends = Ends { first: Some(1), last: None };
            log.add_fact(node, Message::TakenRange { range: ends.shown(letter) });
            said.ranges.push((letter, ends));
        }
        for node in all(Tag::Given) {
            let letter = node.letter().expect("the grammar gives it a letter");
            let value = node.number();
            log.add_fact(node, Message::TakenRange { range: format!("{letter} = {value}") });
            said.given.push(GivenValue { letter, value, node });
        }
        // Limits such as «K + S ≤ 76» are accepted only if they just say that the game is not over at the start.
        // kamni skips finished starts anyway.
        for node in all(Tag::Excluded).into_iter().chain(all(Tag::TotalRange)) {
            if game.end.is_some_and(|end| !says_not_over(node, end)) {
                return Err(Obstacle::unclear(node));
            }
        }
        Ok(said)
    }

    pub fn has_sizes(&self) -> bool {
        self.sizes.is_some()
    }

    fn take_sizes(&mut self, node: &'a Node, piles: usize, log: &mut Log) -> OrObstacle<()> {
        let mut sizes: Vec<Size> = node.children_tagged(Tag::Size).map(Size::of).collect();
        if node.has(Tag::Each) {
            sizes = vec![sizes[0]; piles];
        } else if node.has(Tag::FirstOnly) {
            sizes.push(Size::unknown(NAMELESS));
        }
        if sizes.len() != piles || self.sizes.as_ref().is_some_and(|earlier| earlier.sizes != sizes) {
            return Err(Obstacle::conflict(node));
        }
        let shown: Vec<String> = sizes.iter().map(|size| size.text(size.letter().unwrap_or(NAMELESS))).collect();
        log.add_fact(node, Message::TakenStart { piles: shown.join(", ") });
        self.sizes = Some(StatedSizes { sizes, node });
        Ok(())
    }

    /// Adds to what is known of a letter's range. An end that is given twice must be the same.
    fn narrow(&mut self, letter: char, ends: Ends, node: &Node) -> OrObstacle<()> {
        let Some((_, known)) = self.ranges.iter_mut().find(|(name, _)| *name == letter) else {
            self.ranges.push((letter, ends));
            return Ok(());
        };
        let differs = |known: Option<i64>, new: Option<i64>| known.zip(new).is_some_and(|(known, new)| known != new);
        if differs(known.first, ends.first) || differs(known.last, ends.last) {
            return Err(Obstacle::conflict(node));
        }
        *known = Ends { first: known.first.or(ends.first), last: known.last.or(ends.last) };
        Ok(())
    }

    /// What a question says of the start, filled in with what the rules say in `general`.
    pub fn completed_by(mut self, general: &Self) -> Self {
        // A pile that the question doesn't mention keeps the letter that the rules give it, and so its range.
        if let (Some(own), Some(of_rules)) = (&mut self.sizes, &general.sizes) {
            for (size, in_rules) in own.sizes.iter_mut().zip(&of_rules.sizes) {
                if size.letter() == Some(NAMELESS) && in_rules.letter().is_some() {
                    *size = *in_rules;
                }
            }
        }
        self.sizes = self.sizes.or_else(|| general.sizes.clone());
        let general_sizes = general.sizes.iter().flat_map(|stated| &stated.sizes);
        self.general_letters = general_sizes.filter_map(|size| size.letter()).collect();
        self.ranges.extend(&general.ranges);
        self.given.extend(&general.given);
        self
    }

    /// Supplies the start for a question about the two piles together, where the text gives none.
    pub fn with_any_piles(self, node: &'a Node) -> Self {
        Self { sizes: Some(StatedSizes { sizes: vec![Size::unknown('K'), Size::unknown('S')], node }), ..self }
    }

    /// Supplies the start for a question about S in a game of one pile, where the text gives none.
    pub fn with_one_unknown_pile(self, node: &'a Node) -> Self {
        Self { sizes: Some(StatedSizes { sizes: vec![Size::unknown('S')], node }), ..self }
    }

    /// The start in the problem format. The words of what is `asked` may narrow its range.
    pub fn to_draft(&self, game: &StartContext, asked: Option<&StatedAsk>, log: &mut Log) -> OrObstacle<DraftStart> {
        let Some(stated) = &self.sizes else { return Err(Obstacle::anywhere(Message::StartUnsaid)) };
        let node = stated.node;
        let sizes = self.with_given_values(&stated.sizes)?;
        let mut unknowns: Vec<char> = Vec::new();
        for letter in sizes.iter().filter_map(|size| size.letter()).chain(game.letter) {
            if !unknowns.contains(&letter) {
                unknowns.push(letter);
            }
        }
        let mut ends = unknowns.first().map(|letter| self.ends_of(*letter)).unwrap_or_default();
        // The format has two unknowns only as a pair K and S in the start, with one range for both.
        let is_pairs = unknowns.len() == 2 && game.letter.is_none() && self.ends_of(unknowns[1]) == ends;
        if unknowns.len() > 1 && !is_pairs {
            return Err(Obstacle::unclear(node));
        }
        if !unknowns.is_empty() && (self.has_stray_range(&stated.sizes, game) || self.has_too_wide_range()) {
            return Err(Obstacle::conflict(node));
        }
        if let Some(digits) = asked.and_then(StatedAsk::digits) {
            ends = ends.intersection(Ends::of_digits(digits));
        }
        // With no first value, the sizes of piles start from 1 anyway.
        if asked.is_some_and(StatedAsk::is_of_natural_values) && (ends.first.is_some() || game.is_on_plane) {
            ends = ends.intersection(Ends { first: Some(1), last: None });
        }
        let name = |size: &Size| if is_pairs && size.letter() == Some(unknowns[0]) { 'K' } else { 'S' };
        let piles: Vec<String> = sizes.iter().map(|size| size.text(name(size))).collect();
        let range = if unknowns.is_empty() { None } else { range(ends, is_pairs, game, node, log)? };
        Ok(DraftStart { piles: piles.join(", "), range, unknowns, unknown_pile: only_unknown_pile(&sizes) })
    }

    fn with_given_values(&self, stated: &[Size]) -> OrObstacle<Vec<Size>> {
        let mut sizes = stated.to_vec();
        for given in &self.given {
            if sizes.iter().all(|size| size.letter() != Some(given.letter)) {
                return Err(Obstacle::unclear(given.node));
            }
            for size in &mut sizes {
                *size = size.with_value(given.letter, given.value);
            }
        }
        Ok(sizes)
    }

    /// The ranges of a letter, a question's own before those of the rules.
    fn ranges_of(&self, letter: char) -> impl Iterator<Item = Ends> {
        self.ranges.iter().filter(move |(name, _)| *name == letter).map(|(_, ends)| *ends)
    }

    fn ends_of(&self, letter: char) -> Ends {
        self.ranges_of(letter).fold(Ends::default(), Ends::intersection)
    }

    /// Whether some range is that of a letter which names nothing.
    fn has_stray_range(&self, sizes: &[Size], game: &StartContext) -> bool {
        self.ranges.iter().any(|(letter, _)| {
            let is_named = game.letter == Some(*letter)
                || self.general_letters.contains(letter)
                || sizes.iter().any(|size| size.letter() == Some(*letter));
            !is_named
        })
    }

    /// Whether a question's range goes beyond that of the rules, as «S ≤ 100» does after «1 ≤ S ≤ 69».
    fn has_too_wide_range(&self) -> bool {
        self.ranges.iter().any(|(letter, _)| {
            // This is the question's own range, if it has one.
            let nearest = self.ranges_of(*letter).next().unwrap_or_default();
            let common = self.ends_of(*letter);
            let is_cut = |own: Option<i64>, kept: Option<i64>| own.is_some() && own != kept;
            is_cut(nearest.first, common.first) || is_cut(nearest.last, common.last)
        })
    }
}

/// The place of the pile with a letter, if there is just one.
fn only_unknown_pile(sizes: &[Size]) -> Option<usize> {
    let places: Vec<usize> = (0..sizes.len()).filter(|place| sizes[*place].letter().is_some()).collect();
    if let [only] = places[..] { Some(only) } else { None }
}

/// The range in the problem format, or `None` if it has no ends. The solver needs a closed range on a plane and
/// for pairs, so there an open one is closed at the value past which the game is over from the start.
fn range(
    mut ends: Ends,
    is_pairs: bool,
    game: &StartContext,
    node: &Node,
    log: &mut Log,
) -> OrObstacle<Option<String>> {
    let threshold = match game.end.map(|end| &end.tests[..]) {
        Some(&[PileTest { subject, relation: Relation::Compared(Op::Ge | Op::Gt, bound), .. }]) => {
            bound.as_number().map(|bound| (subject, bound))
        }
        _ => None,
    };
    match threshold {
        Some((Subject::Radius, radius)) if game.is_on_plane => {
            ends = Ends { first: ends.first.or(Some(-radius)), last: ends.last.or(Some(radius)) };
        }
        // There are about `bound` squared pairs, and a question may have only so many starts.
        Some((Subject::Sum | Subject::Some, bound)) if is_pairs && bound <= limits::STARTS.isqrt() => {
            ends.last = ends.last.or(Some(bound - 1));
        }
        _ => {}
    }
    if ends.first.is_none() {
        if game.is_on_plane {
            return Err(Obstacle::unclear(node));
        }
        log.note(Message::AssumedFromOne);
    }
    if ends == Ends::default() {
        return Ok(None);
    }
    let last = ends.last.map(|last| last.to_string()).unwrap_or_default();
    Ok(Some(format!("{}..{last}", ends.first.unwrap_or(1))))
}

impl Ends {
    fn of_digits(digits: i64) -> Self {
        let first = 10_i64.pow(digits as u32 - 1);
        Self { first: Some(first), last: Some(10 * first - 1) }
    }

    /// The values that are in both ranges.
    fn intersection(self, other: Self) -> Self {
        let last = match (self.last, other.last) {
            (Some(last), Some(other_last)) => Some(last.min(other_last)),
            _ => self.last.or(other.last),
        };
        // `None` is less than any `Some`, so `max` keeps an end that only one range has.
        Self { first: self.first.max(other.first), last }
    }

    fn shown(self, letter: char) -> String {
        match (self.first, self.last) {
            (Some(first), Some(last)) => format!("{first} ≤ {letter} ≤ {last}"),
            (Some(first), None) => format!("{letter} ≥ {first}"),
            (None, last) => format!("{letter} ≤ {}", last.unwrap_or_default()),
        }
    }
}

/// The range that a node gives. Each of its signs stands between its letter and a number, and one before the letter
/// is turned round: «1 ≤ S» is «S ≥ 1».
fn ends_in(node: &Node) -> Ends {
    if let Some(digits) = node.child(Tag::Digits) {
        return Ends::of_digits(digits.number());
    }
    let mut ends = Ends::default();
    let letter_place = node.children.iter().position(|child| child.tag == Tag::Letter).unwrap_or(0);
    for (place, child) in node.children.iter().enumerate() {
        let op = match child.tag {
            Tag::AtLeast => Op::Ge,
            Tag::AtMost => Op::Le,
            Tag::More => Op::Gt,
            Tag::Less => Op::Lt,
            _ => continue,
        };
        let (op, number_place) = if place < letter_place { (op.mirrored(), place - 1) } else { (op, place + 1) };
        let number = node.children[number_place].as_number().expect("the grammar puts a number beside each sign");
        match op {
            Op::Ge => ends.first = Some(number),
            Op::Gt => ends.first = Some(number + 1),
            Op::Le => ends.last = Some(number),
            _ => ends.last = Some(number - 1),
        }
    }
    ends
}

/// Whether a limit on the starts says only that the game is not over yet, as «K + S ≤ 76» does where the game ends
/// at a sum of 77. It does if its opposite is the ending.
fn says_not_over(node: &Node, end: &PileCondition) -> bool {
    if node.tag == Tag::Excluded {
        return PileCondition::of_tests_in(node).is_ok_and(|condition| condition.negated().restates(end));
    }
    // A limit on the sum has one end, and its opposite is all that lies past that end.
    let opposite = match ends_in(node) {
        Ends { first: Some(first), .. } => Relation::Compared(Op::Le, Size::number(first - 1)),
        Ends { last, .. } => Relation::Compared(Op::Ge, Size::number(last.unwrap_or_default() + 1)),
    };
    PileCondition::only(PileTest::new(Subject::Sum, opposite)).restates(end)
}
