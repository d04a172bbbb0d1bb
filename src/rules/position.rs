//! Playing by the rules: positions, the moves from them, and the end of the game.

use std::fmt::Display;
use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;

use super::operator::ArithmeticFault;
use super::{Env, Move, NO_PILE_CHOSEN, NoRepeat, Piles, Player, Rules, Test, Var, env_of};
use crate::error::ErrorKind;
use crate::message::Message;
use crate::{Error, Result, limits};

/// What the earlier moves forbid.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Memory {
    /// A bit for each once-a-game entry that has been played.
    spent: u64,
    /// The entry that `no_repeat` forbids to the player to move, and the one that it forbids to the other player.
    barred: [Option<u8>; 2],
    /// The player to move if the players have different moves. Otherwise always Petya, so that both share each
    /// position.
    mover: Player,
}

impl Memory {
    /// An empty memory for each player who may be the mover: both if their moves differ, and else only Petya.
    pub fn of_each_turn(rules: &Rules) -> impl Iterator<Item = Memory> + use<> {
        let turns = if rules.is_partisan() { 2 } else { 1 };
        Player::BOTH.into_iter().take(turns).map(|mover| Memory { mover, ..Memory::default() })
    }

    /// The same mover, with no entry spent or barred.
    pub fn unbarred(self) -> Memory {
        Memory { mover: self.mover, ..Memory::default() }
    }

    pub fn mover(self) -> Player {
        self.mover
    }

    /// Whether the mover may play the entry of `moves` with this index.
    #[inline]
    pub fn allows(self, rules: &Rules, entry: usize) -> bool {
        let is_spent = (self.spent >> entry) & 1 == 1;
        !is_spent
            && self.barred[0] != Some(entry as u8)
            && rules.moves[entry].by.is_none_or(|owner| owner == self.mover)
    }

    /// The memory once the entry has been played, as the next player sees it.
    #[inline]
    pub fn after(self, rules: &Rules, entry: usize) -> Memory {
        let played = Some(entry as u8);
        let barred = match rules.no_repeat {
            None => [None, None],
            Some(NoRepeat::Opponent) => [played, None],
            Some(NoRepeat::Own) => [self.barred[1], played],
        };
        let mover = if rules.is_partisan() { self.mover.other() } else { self.mover };
        let newly_spent = u64::from(rules.moves[entry].once) << entry;
        Memory { spent: self.spent | newly_spent, barred, mover }
    }
}

/// All that decides how play may go on. Piles that the game doesn't have are 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub piles: [i64; 3],
    /// S if the rules have it, and 0 if not.
    pub unknown: i64,
    pub memory: Memory,
}

/// 2⁶⁴ divided by the golden ratio: the usual multiplier for spreading a few bits over a whole word.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The solver's time goes into hashing positions, so they are folded into one word first.
impl Hash for Position {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        // The shifts put the fields at different bits, so that small values don't cancel each other out.
        let [a, b, c] = self.piles.map(|pile| pile as u64);
        let barred = self.memory.barred.map(|entry| entry.map_or(0, |entry| u64::from(entry) + 1));
        let memory = self.memory.spent ^ barred[0] << 48 ^ barred[1] << 56;
        let memory = memory ^ (self.unknown as u64) << 16 ^ (self.memory.mover as u64) << 63;
        state.write_u64(a ^ b.rotate_left(21) ^ c.rotate_left(42) ^ memory.wrapping_mul(GOLDEN_RATIO));
    }
}

impl Position {
    /// The position at the start of a game.
    pub fn new(piles: [i64; 3]) -> Self {
        Self { piles, unknown: 0, memory: Memory::default() }
    }

    /// The values of the variables here, with `x` as pile `chosen`.
    #[inline]
    pub fn env(&self, chosen: usize) -> Env<i64> {
        env_of(&self.piles, chosen, self.unknown)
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

    pub fn is_over(&self, position: &Position) -> Result<bool> {
        self.test(&self.end, "end", position)
    }

    /// Whether the player who ended the game in this position is its winner.
    pub fn last_mover_wins(&self, position: &Position) -> Result<bool> {
        self.win.as_ref().map_or(Ok(true), |win| self.test(win, "win", position))
    }

    /// `key` is the test's key in the problem file, for an error to name.
    fn test(&self, test: &Test, key: &str, position: &Position) -> Result<bool> {
        let failed = |fault| self.failure(fault, format!("{key}: {}", test.when), &position.piles);
        test.when.holds(&position.env(NO_PILE_CHOSEN)).map_err(failed)
    }

    /// The error for a rule that can't be computed at these piles.
    #[cold]
    pub fn failure(&self, fault: ArithmeticFault, rule: impl Display, piles: &[i64; 3]) -> Error {
        let (kind, hint) = match fault {
            ArithmeticFault::DivisionByZero | ArithmeticFault::NegativePower => {
                (ErrorKind::BadInput, Message::GuardTheRule)
            }
            ArithmeticFault::Overflow => (ErrorKind::Overflow, Message::UseSmallerNumbers),
        };
        let rule = rule.to_string();
        let position = self.show(piles).to_string();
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
        for (entry, rule) in self.moves.iter().enumerate().filter(|(entry, _)| from.memory.allows(self, *entry)) {
            let memory = from.memory.after(self, entry);
            let failed = |fault| self.failure(fault, rule, &from.piles);
            for chosen in rule.choices(self.piles) {
                let mut env = from.env(chosen);
                let (first, last) = match &rule.each {
                    Some([first, last]) => (first.eval(&env).map_err(failed)?, last.eval(&env).map_err(failed)?),
                    None => (0, 0),
                };
                let count_of_values = last.saturating_sub(first).saturating_add(1).max(0) as u64;
                offered = offered.saturating_add(count_of_values);
                if offered > limits::MOVES_FROM_POSITION {
                    return Err(self.too_many_moves(rule, from));
                }
                for each in first..=last {
                    env[Var::Each as usize] = each;
                    if let Some(piles) = piles_after(rule, chosen, &env, &from.piles, self.on_plane).map_err(failed)?
                        && visit(Step { entry, chosen, each, to: Position { piles, memory, ..*from } }).is_break()
                    {
                        // The remaining values of `k` were counted in `offered`, but not examined.
                        return Ok(offered - last.abs_diff(each));
                    }
                }
            }
        }
        Ok(offered)
    }

    #[cold]
    fn too_many_moves(&self, rule: &Move, from: &Position) -> Error {
        let rule = rule.to_string();
        let position = self.show(&from.piles).to_string();
        Error::input(Message::TooManyMoves { rule, limit: limits::MOVES_FROM_POSITION, position })
    }
}

/// The piles after the move. `None` if it is illegal: its guard fails, a pile of stones goes below zero, or no pile
/// changes and the move is not a pass.
#[inline]
fn piles_after(
    rule: &Move,
    chosen: usize,
    env: &Env<i64>,
    before: &[i64; 3],
    on_plane: bool,
) -> Result<Option<[i64; 3]>, ArithmeticFault> {
    if let Some(guard) = &rule.guard
        && !guard.holds(env)?
    {
        return Ok(None);
    }
    let mut after = *before;
    let mut changed = rule.is_pass();
    for (pile, result) in rule.results(chosen) {
        let size = result.eval(env)?;
        if size < 0 && !on_plane {
            return Ok(None);
        }
        changed |= size != before[pile];
        after[pile] = size;
    }
    Ok(changed.then_some(after))
}
