//! Puts the parts of a statement together as a text in the problem format.

use super::cast::StatedCast;
use super::claims::ClaimContext;
use super::ending::{DraftEnding, ending};
use super::grammar::{Node, Tag, find_all, first_tagged};
use super::log::Log;
use super::moves::{DraftMoves, moves};
use super::obstacle::{Obstacle, OrObstacle};
use super::questions::{self, DraftQuestion, QuestionLines, questions, usual_questions};
use super::sections::Sections;
use super::start::{DraftStart, StartContext, StatedStart, piles_in};
use crate::message::Message;

/// A problem as far as it could be read.
/// Each part is there unless an obstacle stood in its way, so that a teacher can finish the rest.
pub struct Draft<'a> {
    /// The problem format's lines for the players, the things in the piles, and the board.
    cast_lines: String,
    piles: usize,
    moves: Option<DraftMoves>,
    ending: Option<DraftEnding>,
    /// If only the start could be read, these are the exam's usual questions. If not even that, there are none.
    pub questions: Vec<DraftQuestion<'a>>,
    /// What kept parts of the statement from being read. The first is the one that is reported.
    pub obstacles: Vec<Obstacle>,
}

/// The parts of a problem that could not be read.
#[derive(Debug, Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gaps {
    pub moves: bool,
    pub ending: bool,
    pub start: bool,
}

/// What stands in a draft's text for the parts that could not be read.
struct Placeholders {
    moves: &'static str,
    end: &'static str,
    start: &'static str,
}

/// Reading goes on past an obstacle, and gathers them all.
struct Obstacles(Vec<Obstacle>);

impl Obstacles {
    fn record(&mut self, obstacle: Obstacle) {
        self.0.push(obstacle);
    }

    /// The part, if it was read. Otherwise its obstacle is recorded.
    fn ok_or_record<T>(&mut self, part: OrObstacle<T>) -> Option<T> {
        match part {
            Ok(part) => Some(part),
            Err(obstacle) => {
                self.record(obstacle);
                None
            }
        }
    }
}

impl<'a> Draft<'a> {
    pub fn of(sections: &Sections<'a>, cast: &StatedCast, log: &mut Log) -> Self {
        let rules = &sections.rules[..];
        let asked: Vec<&Node> = sections.questions.iter().flat_map(|section| section.nodes.iter().copied()).collect();
        let mut obstacles = Obstacles(sections.obstacle.iter().cloned().collect());

        let is_on_plane = first_tagged(rules, Tag::Plane).is_some();
        let mut cast_lines = obstacles.ok_or_record(cast.players_line(rules, log)).unwrap_or_default();
        if is_on_plane {
            cast_lines += "board: plane\n";
        } else if first_tagged(rules, Tag::Numbers).is_some() {
            cast_lines += "objects: числа\n";
        } else {
            cast_lines += &cast.objects_line(log);
        }

        let piles = if is_on_plane { 2 } else { obstacles.ok_or_record(piles(rules, &asked, log)).unwrap_or(1) };
        let moves = obstacles.ok_or_record(moves(rules, piles, log));
        let questions_count_made = !find_all(asked.iter().copied(), Tag::Made).is_empty();
        let ending = obstacles.ok_or_record(ending(rules, piles, moves.as_ref(), questions_count_made, log));

        let letters = letters_in_rules(moves.as_ref(), ending.as_ref());
        if letters.len() > 1 {
            obstacles.record(Obstacle::anywhere(Message::TwoLettersInRules));
        }
        let end = ending.as_ref().map(|ending| &ending.end);
        let game = StartContext { piles, end, letter: letters.first().copied(), is_on_plane };

        // The definition of «неудачный ход» is read as two nodes, one for each half. One half alone is refused.
        let definitions = find_all(asked.iter().chain(rules).copied(), Tag::UnluckyDefined);
        if let [half] = definitions[..] {
            obstacles.record(Obstacle::unclear(half));
        }
        let counts_moves_made = ending.as_ref().is_some_and(|ending| ending.counts_moves_made);
        let context = ClaimContext { cast, counts_moves_made, is_unlucky_defined: !definitions.is_empty() };

        let start_in_rules = obstacles.ok_or_record(StatedStart::read(rules, &game, log)).unwrap_or_default();
        let read = questions(&sections.questions, &start_in_rules, &game, &context, log);
        let mut questions = obstacles.ok_or_record(read).unwrap_or_default();
        if questions.is_empty()
            && let Some(start) = obstacles.ok_or_record(start_in_rules.to_draft(&game, None, log))
        {
            log.note(Message::AssumedQuestions);
            questions = usual_questions(&start, piles);
        }
        Self { cast_lines, piles, moves, ending, questions, obstacles: obstacles.0 }
    }

    pub fn gaps(&self) -> Gaps {
        Gaps { moves: self.moves.is_none(), ending: self.ending.is_none(), start: self.questions.is_empty() }
    }

    /// The draft in the problem format, with a question mark for each gap.
    pub fn text(&self) -> String {
        self.text_with(&Placeholders { moves: "?", end: "?", start: "?" })
    }

    /// The same text with a stand-in for each gap, so that it reads as a problem.
    pub fn patched_text(&self) -> String {
        let moves = "x + 1";
        self.text_with(&match self.piles {
            1 => Placeholders { moves, end: "a >= 2", start: "S" },
            2 => Placeholders { moves, end: "a + b >= 3", start: "1, S" },
            _ => Placeholders { moves, end: "a + b + c >= 4", start: "1, 1, S" },
        })
    }

    fn text_with(&self, placeholders: &Placeholders) -> String {
        let moves = match &self.moves {
            Some(moves) => moves.lines.clone(),
            None => format!("moves:\n  - {}\n", placeholders.moves),
        };
        let ending = match &self.ending {
            Some(ending) => ending.lines.clone(),
            None => format!("end: {}\n", placeholders.end),
        };
        let QuestionLines { start, questions } = if self.questions.is_empty() {
            let piles = placeholders.start.to_owned();
            let start = DraftStart { piles, range: None, unknowns: vec!['S'], unknown_pile: None };
            questions::lines(&usual_questions(&start, self.piles))
        } else {
            questions::lines(&self.questions)
        };
        format!("{}{start}{moves}{ending}{questions}", self.cast_lines)
    }
}

/// The letters that the rules have in place of numbers. The problem format allows only one.
fn letters_in_rules(moves: Option<&DraftMoves>, ending: Option<&DraftEnding>) -> Vec<char> {
    let mut letters: Vec<char> = Vec::new();
    if let Some(moves) = moves {
        letters.extend(&moves.letters);
    }
    if let Some(ending) = ending {
        letters.extend(&ending.letters);
    }
    letters.dedup();
    letters
}

/// The number of piles. Collections may leave out the sentence that gives it, and then it is taken from a start.
fn piles(rules: &[&Node], asked: &[&Node], log: &mut Log) -> OrObstacle<usize> {
    if let Some(node) = first_tagged(rules, Tag::Piles) {
        let count = node.number() as usize;
        if let Some(other) = rules.iter().find(|other| other.tag == Tag::Piles && other.number() != node.number()) {
            return Err(Obstacle::conflict(other));
        }
        log.add_fact(node, Message::TakenPiles { count });
        if !(1..=3).contains(&count) {
            return Err(Obstacle::at(node, Message::TooManyPiles { count }));
        }
        return Ok(count);
    }
    let starts = find_all(rules.iter().chain(asked).copied(), Tag::Start);
    starts.into_iter().find_map(piles_in).ok_or_else(|| Obstacle::anywhere(Message::StartUnsaid))
}
