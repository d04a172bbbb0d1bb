//! How the pupils' program holds a position, and finds the moves from it.

use crate::play::Hazards;
use crate::rules::{Joined, Move, NoRepeat, Piles, Player, Rules, Var};

pub struct Shape<'a> {
    pub rules: &'a Rules,
    pub hazards: Hazards,
}

impl Shape<'_> {
    /// Each move is listed with its number, for the rules that ask which move it was.
    fn is_numbered(&self) -> bool {
        self.rules.has_state() || self.rules.moves.iter().any(Move::is_pass)
    }

    fn names(&self, suffix: &str) -> Vec<String> {
        Var::PILES[..self.rules.piles].iter().map(|pile| format!("{}{suffix}", pile.name())).collect()
    }

    /// A position with these piles, before anything is remembered. It carries S if the rules have it.
    pub fn parts(&self, mut piles: Vec<String>) -> Vec<String> {
        piles.extend(self.rules.has_unknown.then(|| "S".to_owned()));
        piles
    }

    pub fn parameters(&self) -> String {
        self.parts(self.names("")).join(", ")
    }

    /// `*` if a position is a tuple.
    pub fn star(&self) -> &'static str {
        if self.rules.piles > 1 || self.rules.has_state() || self.rules.has_unknown { "*" } else { "" }
    }

    fn entries(&self, test: impl Fn(&Move) -> bool) -> Vec<usize> {
        (1..).zip(&self.rules.moves).filter(|(_, entry)| test(entry)).map(|(number, _)| number).collect()
    }

    /// The parameters of `moves` that remember earlier moves, with their defaults.
    pub fn memory(&self) -> Vec<&'static str> {
        let mut memory = match self.rules.no_repeat {
            None => vec![],
            Some(NoRepeat::Opponent) => vec!["barred=0"],
            Some(NoRepeat::Own) => vec!["barred=0", "last=0"],
        };
        memory.extend(self.rules.moves.iter().any(|entry| entry.once).then_some("used=frozenset()"));
        memory.extend(self.rules.is_partisan().then_some("turn=0"));
        memory
    }

    pub fn item(&self, index: usize, chosen: usize) -> String {
        let mut parts = self.names("");
        self.rules.moves[index]
            .results(chosen)
            .for_each(|(pile, result)| parts[pile] = result.on_pile(chosen).to_string());
        if self.is_numbered() {
            parts.insert(0, (index + 1).to_string());
        }
        Piles(&parts).to_string()
    }

    /// What `moves` returns, if it isn't just the list.
    pub fn result(&self) -> Option<String> {
        let (old, new) = (self.names(""), self.names("2"));
        let (mut kept, mut tests) = (self.parts(new.clone()), Vec::new());
        match self.rules.no_repeat {
            Some(NoRepeat::Opponent) => kept.push("m".to_owned()),
            Some(NoRepeat::Own) => kept.extend(["last".to_owned(), "m".to_owned()]),
            None => {}
        }
        tests.extend(self.rules.no_repeat.map(|_| "m != barred".to_owned()));
        let once = self.entries(|entry| entry.once);
        if !once.is_empty() {
            kept.push(format!("used | ({{m}} & {{{}}})", Joined(&once, ", ")));
            tests.push("m not in used".to_owned());
        }
        if self.rules.is_partisan() {
            let [first, second] =
                Player::BOTH.map(|player| self.entries(|entry| entry.by.is_none_or(|owner| owner == player)));
            kept.push("1 - turn".to_owned());
            tests.push(format!("m in ({first:?} if turn == 0 else {second:?})"));
        }
        if self.hazards.negative {
            tests.extend(new.iter().map(|pile| format!("{pile} >= 0")));
        }
        if self.hazards.idle {
            let changed = format!("{} != {}", Piles(&new), Piles(&old));
            tests.push(match &self.entries(Move::is_pass)[..] {
                [] => changed,
                passes => format!("({changed} or m in {{{}}})", Joined(passes, ", ")),
            });
        }
        let source = format!("for {}{} in found", if self.is_numbered() { "m, " } else { "" }, new.join(", "));
        let filter = if tests.is_empty() { String::new() } else { format!("\n            if {}", tests.join(" and ")) };
        (self.is_numbered() || kept != new || !tests.is_empty()).then(|| format!("[{} {source}{filter}]", Piles(&kept)))
    }
}
