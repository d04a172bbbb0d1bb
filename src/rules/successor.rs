//! A move as expressions: where it leads, and what must hold for it to be legal.
//!
//! The pupils' programs, the spreadsheet, the practice page and the derivation only print or solve these, so none of
//! them knows what makes a move legal. `position.rs` is the same rule on numbers, and a test checks that the two agree.

use super::{Expr, Memory, Move, Op, Rules, Unary, Var};

/// One way to move from a position whose piles are expressions.
pub struct Successor {
    /// The piles after the move.
    pub piles: Vec<Expr>,
    /// To be tested in order, up to the first that fails: a guard may be what saves a later test from dividing by zero.
    pub needs: Vec<Need>,
}

/// One thing that must hold for a move to be legal.
pub struct Need {
    pub kind: NeedKind,
    pub test: Expr,
}

/// A printer may leave out a kind of test that is proved never to fail in play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NeedKind {
    /// The move's own `if`.
    Guard,
    /// A pile doesn't go below zero.
    EnoughStones,
    /// Some pile changes.
    Change,
}

impl Successor {
    /// Whether the move is illegal whatever the unknowns are.
    pub fn is_never_legal(&self) -> bool {
        self.needs.iter().any(|need| need.test == Expr::Bool(false))
    }

    /// The needs that `is_wanted` picks, as one condition. `None` if there are none.
    pub fn condition(&self, is_wanted: impl Fn(NeedKind) -> bool) -> Option<Expr> {
        let tests = self.needs.iter().filter(|need| is_wanted(need.kind)).map(|need| need.test.clone());
        tests.reduce(|earlier, test| Expr::binary(Op::And, earlier, test))
    }
}

impl Rules {
    /// The move `entry` on pile `chosen`, from piles with these names. The `k` of its `for` stays a name.
    pub fn successor(&self, entry: &Move, chosen: usize, from: &[Expr]) -> Successor {
        self.successor_in(entry, chosen, from, |rule| rule.on_pile(chosen).with_piles(from))
    }

    /// Each move that the memory allows, with the memory after it, from piles that are expressions in S.
    /// `None` if there are more than `most`, or if the range of some `for` is not two plain numbers.
    pub fn successors(&self, from: &[Expr], memory: Memory, most: usize) -> Option<Vec<(Successor, Memory)>> {
        let mut successors = Vec::new();
        for (index, entry) in self.moves.iter().enumerate().filter(|(index, _)| memory.allows(self, *index)) {
            for chosen in entry.choices(self.piles) {
                for each in entry.fixed_each()? {
                    let in_unknown = |rule: &Expr| rule.on_pile(chosen).at(from, each).gathered();
                    successors.push((self.successor_in(entry, chosen, from, in_unknown), memory.after(self, index)));
                    if successors.len() > most {
                        return None;
                    }
                }
            }
        }
        Some(successors)
    }

    /// `in_terms` puts one of the move's expressions in terms of `from`.
    fn successor_in(&self, entry: &Move, chosen: usize, from: &[Expr], in_terms: impl Fn(&Expr) -> Expr) -> Successor {
        let mut piles = from.to_vec();
        for (pile, result) in entry.results(chosen) {
            piles[pile] = in_terms(result);
        }
        let changed: Vec<(&Expr, &Expr)> = from.iter().zip(&piles).filter(|(old, new)| old != new).collect();

        let mut needs = Vec::new();
        if let Some(guard) = &entry.guard {
            needs.push(Need { kind: NeedKind::Guard, test: in_terms(guard) });
        }
        for (_, new) in &changed {
            if !self.on_plane && may_be_negative(new, entry) {
                needs.push(Need { kind: NeedKind::EnoughStones, test: is_not_negative(new) });
            }
        }
        if !entry.is_pass() && !changed.iter().any(|(old, new)| surely_differ(old, new)) {
            let differences = changed.iter().map(|(old, new)| Expr::binary(Op::Ne, (*new).clone(), (*old).clone()));
            let test = differences.reduce(|earlier, test| Expr::binary(Op::Or, earlier, test));
            needs.push(Need { kind: NeedKind::Change, test: test.unwrap_or(Expr::Bool(false)) });
        }
        Successor { piles, needs }
    }
}

fn is_not_negative(size: &Expr) -> Expr {
    match size.as_int() {
        Some(size) => Expr::Bool(size >= 0),
        None => Expr::binary(Op::Ge, size.clone(), Expr::Int(0)),
    }
}

/// Whether a pile's new size may be negative. Off the plane the piles and S never are, so only a subtraction,
/// a negative number or a negative `k` can make it so.
fn may_be_negative(size: &Expr, entry: &Move) -> bool {
    match size {
        Expr::Int(number) => *number < 0,
        Expr::Var(Var::Each) => !matches!(entry.each, Some([Expr::Int(0..), _])),
        Expr::Var(_) | Expr::Unary(Unary::Abs, _) => false,
        Expr::Binary(Op::Sub, _) => true,
        Expr::Binary(_, sides) => sides.iter().any(|side| may_be_negative(side, entry)),
        Expr::If(parts) => parts[1..].iter().any(|branch| may_be_negative(branch, entry)),
        _ => true,
    }
}

/// Whether `new` is `old` plus or minus a number other than 0.
fn surely_differ(old: &Expr, new: &Expr) -> bool {
    let gain = match new {
        Expr::Binary(Op::Add | Op::Sub, sides) if sides[0] == *old => sides[1].as_int(),
        _ => Expr::binary(Op::Sub, new.clone(), old.clone()).gathered().as_int(),
    };
    gain.is_some_and(|gain| gain != 0)
}
