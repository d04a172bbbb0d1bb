//! How the pupils' program holds a position, and finds the moves from it.
//!
//! This is for the general form of [`program`](super::program). Its `moves` first lists the new piles in `found`, and
//! then makes positions of them. There `m` is the number of a move, from 1, and `a2` and `b2` are the new piles.

use crate::play::Hazards;
use crate::rules::{Expr, Joined, Move, NoRepeat, Piles, Player, Rules, Var};

/// Writes the Python for a position and its moves, with only the parts that these rules and hazards need.
pub struct Shape<'a> {
    pub rules: &'a Rules,
    pub hazards: Hazards,
}

impl Shape<'_> {
    /// Each move is listed with its number, for the rules that ask which move it was.
    fn is_numbered(&self) -> bool {
        self.rules.has_state()
    }

    fn pile_names(&self, suffix: &str) -> Vec<String> {
        Var::PILES[..self.rules.piles].iter().map(|pile| format!("{}{suffix}", pile.name())).collect()
    }

    /// The parts of a position, without its memory of moves: these piles, and S if the rules have it.
    pub fn parts(&self, mut piles: Vec<String>) -> Vec<String> {
        if self.rules.has_unknown {
            piles.push("S".to_owned());
        }
        piles
    }

    pub fn parameters(&self) -> String {
        self.parts(self.pile_names("")).join(", ")
    }

    /// Python's `*`, which unpacks a position into arguments, if a position is a tuple.
    pub fn star(&self) -> &'static str {
        if self.rules.piles > 1 || self.rules.has_state() || self.rules.has_unknown { "*" } else { "" }
    }

    /// The numbers, from 1, of the moves that pass the test.
    fn move_numbers(&self, test: impl Fn(&Move) -> bool) -> Vec<usize> {
        (1..).zip(&self.rules.moves).filter(|(_, entry)| test(entry)).map(|(number, _)| number).collect()
    }

    /// The parameters of `moves` that remember earlier moves, with their defaults.
    pub fn memory(&self) -> Vec<&'static str> {
        let mut memory = match self.rules.no_repeat {
            None => vec![],
            Some(NoRepeat::Opponent) => vec!["barred=0"],
            Some(NoRepeat::Own) => vec!["barred=0", "last=0"],
        };
        if self.rules.moves.iter().any(|entry| entry.once) {
            memory.push("used=frozenset()");
        }
        if self.rules.is_partisan() {
            memory.push("turn=0");
        }
        memory
    }

    /// The item in the list of moves for entry `index`, which leads to these piles.
    pub fn item(&self, index: usize, piles: &[Expr]) -> String {
        let mut parts: Vec<String> = piles.iter().map(Expr::to_string).collect();
        if self.is_numbered() {
            parts.insert(0, (index + 1).to_string());
        }
        Piles(&parts).to_string()
    }

    /// What `moves` returns, if it isn't just the list.
    pub fn result(&self) -> Option<String> {
        let new = self.pile_names("2");
        let position = self.next_position(&new);
        let tests = self.memory_tests();
        if !self.is_numbered() && position == new && tests.is_empty() {
            return None;
        }
        let number = if self.is_numbered() { "m, " } else { "" };
        let source = format!("for {number}{} in found", new.join(", "));
        let filter = if tests.is_empty() { String::new() } else { format!("\n            if {}", tests.join(" and ")) };
        Some(format!("[{} {source}{filter}]", Piles(&position)))
    }

    /// The parts of the position after move `m`: the `new` piles, and all that is remembered.
    fn next_position(&self, new: &[String]) -> Vec<String> {
        let mut parts = self.parts(new.to_vec());
        match self.rules.no_repeat {
            Some(NoRepeat::Opponent) => parts.push("m".to_owned()),
            // The next player is barred from his own last move, and this move becomes `last`.
            Some(NoRepeat::Own) => parts.extend(["last".to_owned(), "m".to_owned()]),
            None => {}
        }
        let once = self.move_numbers(|entry| entry.once);
        if !once.is_empty() {
            // With `used | ({m} & {1, 3})`, a move is remembered only if it is one of those that can be made once.
            parts.push(format!("used | ({{m}} & {{{}}})", Joined(&once, ", ")));
        }
        if self.rules.is_partisan() {
            parts.push("1 - turn".to_owned());
        }
        parts
    }

    /// The tests that the earlier moves and the turn allow move `m`.
    fn memory_tests(&self) -> Vec<String> {
        let mut tests = Vec::new();
        if self.rules.no_repeat.is_some() {
            tests.push("m != barred".to_owned());
        }
        if self.rules.moves.iter().any(|entry| entry.once) {
            tests.push("m not in used".to_owned());
        }
        if self.rules.is_partisan() {
            let [first, second] =
                Player::BOTH.map(|player| self.move_numbers(|entry| entry.by.is_none_or(|owner| owner == player)));
            tests.push(format!("m in ({first:?} if turn == 0 else {second:?})"));
        }
        tests
    }
}
