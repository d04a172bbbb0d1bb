//! Playing by the rules: positions, the moves from them, and the end of the game.

use std::fmt::Display;
use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;

use super::expr::Arithmetic;
use super::{Move, NoRepeat, Piles, Rules, Test, Var, env_of};
use crate::error::ErrorKind;
use crate::message::Message;
use crate::{Error, Result, limits};

/// What the earlier moves forbid.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Memory {
    /// A bit for each once-a-game entry that has been played.
    spent: u64,
    /// The entry barred to the player to move, and to the other player.
    barred: [Option<u8>; 2],
}

impl Memory {
    #[inline]
    pub fn allows(self, entry: usize) -> bool {
        self.spent >> entry & 1 == 0 && self.barred[0] != Some(entry as u8)
    }

    #[inline]
    pub fn after(self, rules: &Rules, entry: usize) -> Memory {
        let played = Some(entry as u8);
        let barred = match rules.no_repeat {
            None => [None, None],
            Some(NoRepeat::Opponent) => [played, None],
            Some(NoRepeat::Own) => [self.barred[1], played],
        };
        Memory { spent: self.spent | u64::from(rules.moves[entry].once) << entry, barred }
    }
}

/// Piles that the game doesn't have are 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub piles: [i64; 3],
    pub memory: Memory,
}

/// The solver's time goes into hashing positions, so they are folded into one word first.
impl Hash for Position {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [a, b, c] = self.piles.map(|pile| pile as u64);
        let barred = self.memory.barred.map(|entry| entry.map_or(0, |entry| u64::from(entry) + 1));
        let memory = self.memory.spent ^ barred[0] << 48 ^ barred[1] << 56;
        state.write_u64(a ^ b.rotate_left(21) ^ c.rotate_left(42) ^ memory.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    }
}

impl Position {
    /// The position at the start of a game.
    pub fn new(piles: [i64; 3]) -> Self {
        Self { piles, memory: Memory::default() }
    }
}

/// A legal move from some position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    /// The index in `moves`.
    pub entry: usize,
    /// The pile that `x` stood for.
    pub chosen: usize,
    /// The value of `k`.
    pub each: i64,
    pub to: Position,
}

impl Rules {
    pub fn show<'a>(&self, piles: &'a [i64; 3]) -> Piles<'a, i64> {
        Piles(&piles[..self.piles])
    }

    pub fn is_over(&self, piles: &[i64; 3]) -> Result<bool> {
        self.test(&self.end, "end", piles)
    }

    /// Whether the player who ended the game in this position is its winner.
    pub fn last_mover_wins(&self, piles: &[i64; 3]) -> Result<bool> {
        self.win.as_ref().map_or(Ok(true), |win| self.test(win, "win", piles))
    }

    fn test(&self, test: &Test, key: &str, piles: &[i64; 3]) -> Result<bool> {
        test.when.holds(&env_of(piles, 0)).map_err(|fault| self.failure(fault, format!("{key}: {}", test.when), piles))
    }

    #[cold]
    pub fn failure(&self, fault: Arithmetic, rule: impl Display, piles: &[i64; 3]) -> Error {
        let (kind, hint) = match fault {
            Arithmetic::DivisionByZero => (ErrorKind::BadInput, Message::GuardTheRule),
            Arithmetic::Overflow => (ErrorKind::Overflow, Message::UseSmallerNumbers),
        };
        let (rule, position) = (rule.to_string(), self.show(piles).to_string());
        Error::of(kind, Message::RuleFails { fault: fault.message(), rule, position }).hint(hint)
    }

    pub fn steps(&self, from: &Position) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        self.each_step(from, |step| {
            steps.push(step);
            ControlFlow::Continue(())
        })?;
        Ok(steps)
    }

    /// Visits the legal moves until `visit` breaks. Returns how many moves were examined.
    #[inline]
    pub fn each_step(&self, from: &Position, mut visit: impl FnMut(Step) -> ControlFlow<()>) -> Result<u64> {
        let mut offered = 0_u64;
        for (entry, rule) in self.moves.iter().enumerate().filter(|(entry, _)| from.memory.allows(*entry)) {
            let memory = from.memory.after(self, entry);
            let failed = |fault| self.failure(fault, rule, &from.piles);
            for chosen in rule.choices(self.piles) {
                let mut env = env_of(&from.piles, chosen);
                let (first, last) = match &rule.each {
                    Some([first, last]) => (first.eval(&env).map_err(failed)?, last.eval(&env).map_err(failed)?),
                    None => (0, 0),
                };
                offered = offered.saturating_add(last.saturating_sub(first).saturating_add(1).max(0) as u64);
                if offered > limits::MOVES_FROM_POSITION {
                    return Err(self.too_many_moves(rule, from));
                }
                for each in first..=last {
                    env[Var::Each as usize] = each;
                    if let Some(piles) = play(rule, chosen, &env, &from.piles).map_err(failed)?
                        && visit(Step { entry, chosen, each, to: Position { piles, memory } }).is_break()
                    {
                        return Ok(offered - last.abs_diff(each));
                    }
                }
            }
        }
        Ok(offered)
    }

    #[cold]
    fn too_many_moves(&self, rule: &Move, from: &Position) -> Error {
        let (rule, position) = (rule.to_string(), self.show(&from.piles).to_string());
        Error::input(Message::TooManyMoves { rule, limit: limits::MOVES_FROM_POSITION, position })
    }
}

/// The piles after the move, if the move exists.
#[inline]
fn play(rule: &Move, chosen: usize, env: &[i64; 8], before: &[i64; 3]) -> Result<Option<[i64; 3]>, Arithmetic> {
    if let Some(guard) = &rule.guard
        && !guard.holds(env)?
    {
        return Ok(None);
    }
    let (mut after, mut changed) = (*before, rule.is_pass());
    for (pile, result) in rule.results(chosen) {
        let size = result.eval(env)?;
        if size < 0 {
            return Ok(None);
        }
        changed |= size != before[pile];
        after[pile] = size;
    }
    Ok(changed.then_some(after))
}
