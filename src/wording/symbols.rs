//! Positions, moves and formulas in the signs that print uses.

use crate::rules::{Expr, Linear, Op, Position, Rules, Step, Var};

/// `12` or `(7, 12)`, never broken across lines.
pub fn position_text(rules: &Rules, position: &Position) -> String {
    rules.show(&position.piles).to_string().replace(' ', "\u{a0}")
}

/// `×2`, `÷3`, `+4` or `−5` for each pile that the move changes. A pass has no label.
pub fn step_label(rules: &Rules, from: &Position, step: &Step) -> String {
    let label = |(pile, result): (usize, &Expr)| {
        let own = Expr::Var(Var::PILES[pile]);
        let result = result.on_pile(step.chosen).substitute(|var| (var == Var::Each).then_some(Expr::Int(step.each)));
        let gain = step.to.piles[pile] - from.piles[pile];
        let factor =
            Linear::over(&result, &[Var::PILES[pile]]).filter(|form| form.constant == 0).map(|form| form.terms[0]);
        match (&result, factor) {
            _ if gain == 0 => None,
            (_, Some(factor @ 2..)) => Some(format!("×{factor}")),
            (Expr::Binary(Op::DivDown | Op::DivUp, sides), _) if sides[0] == own && sides[1].as_int().is_some() => {
                Some(format!("÷{}", sides[1]))
            }
            _ => Some(format!("{}{}", if gain > 0 { '+' } else { '−' }, gain.unsigned_abs())),
        }
    };
    let labels: Vec<String> = rules.moves[step.entry].results(step.chosen).filter_map(label).collect();
    if labels.len() > 1 { format!("({})", labels.join(",\u{a0}")) } else { labels.concat() }
}

/// A linear expression in K and S as a textbook writes it: `7 + 4S`.
pub fn in_symbols(expr: &Expr) -> Option<String> {
    let Linear { terms: [per_k, per_s, _], constant } = Linear::over(expr, &[Var::K, Var::S])?;
    let mut terms = vec![(per_k, "K"), (per_s, "S")];
    terms.insert(if constant > 0 { 0 } else { 2 }, (constant, ""));
    let mut text = String::new();
    for (factor, name) in terms.into_iter().filter(|(factor, _)| *factor != 0) {
        text += match (text.is_empty(), factor < 0) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => "\u{a0}+\u{a0}",
            (false, true) => "\u{a0}−\u{a0}",
        };
        if factor.abs() != 1 || name.is_empty() {
            text += &factor.unsigned_abs().to_string();
        }
        text += name;
    }
    Some(if text.is_empty() { "0".to_owned() } else { text })
}

/// The names and signs in these formulas that a statement must explain.
pub fn notation<'a>(formulas: impl Iterator<Item = &'a str>) -> Vec<&'static str> {
    const KNOWN: [&str; 16] =
        ["a", "b", "c", "x", "y", "*", "//", "%", "ceil", "abs", "is_prime", "and", "or", "not", "==", "!="];
    let words: Vec<&str> = formulas.flat_map(|formula| formula.split([' ', '(', ')', ',', '-'])).collect();
    KNOWN.into_iter().filter(|known| words.contains(known)).collect()
}
