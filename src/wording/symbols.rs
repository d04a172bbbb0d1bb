//! Positions, moves and formulas in the signs that print uses.

use crate::rules::{Dialect, Expr, Linear, Op, Position, Rules, Step, Var};

/// `12` or `(7, 12)`, never broken across lines.
pub fn position_text(rules: &Rules, position: &Position) -> String {
    rules.show(&position.piles).to_string().replace(' ', "\u{a0}").replace('-', "−")
}

/// `×2`, `÷3`, `^2`, `+4` or `−5` for each pile that the move changes, and for both coordinates. A pass has no label.
pub fn step_label(rules: &Rules, from: &Position, step: &Step) -> String {
    let mut labels = Vec::new();
    for (pile, result) in rules.moves[step.entry].results(step.chosen) {
        let gain = i128::from(step.to.piles[pile]) - i128::from(from.piles[pile]);
        if gain != 0 {
            let result = result.on_pile(step.chosen);
            let result = result.substitute(|var| (var == Var::Each).then_some(Expr::Int(step.each)));
            labels.push(pile_label(branch_taken(&result, from), pile, gain));
        } else if rules.on_plane {
            labels.push("0".to_owned());
        }
    }
    if labels.len() > 1 { format!("({})", labels.join(",\u{a0}")) } else { labels.concat() }
}

/// The part of `p if c else q` that applies in this position. The piles must be named outright, with no `x`.
fn branch_taken<'a>(mut result: &'a Expr, from: &Position) -> &'a Expr {
    let unused_chosen = 0;
    while let Expr::If(parts) = result {
        let [condition, then, otherwise] = &**parts;
        result = if condition.holds(&from.env(unused_chosen)) == Ok(true) { then } else { otherwise };
    }
    result
}

fn pile_label(result: &Expr, pile: usize, gain: i128) -> String {
    if let Some((sign, number)) = scaling(result, pile) {
        return format!("{sign}{number}");
    }
    let sign = if gain > 0 { '+' } else { '−' };
    format!("{sign}{}", gain.unsigned_abs())
}

/// The sign and the number, if the result is the pile multiplied or divided by a number or by `k`, or its power.
pub fn scaling(result: &Expr, pile: usize) -> Option<(char, Expr)> {
    if let Some(Linear { terms: [factor @ (2..), ..], constant: 0 }) = Linear::over(result, &[Var::PILES[pile]]) {
        return Some(('×', Expr::Int(factor)));
    }
    let Expr::Binary(op, sides) = result else { return None };
    let size = Expr::Var(Var::PILES[pile]);
    match (op, &**sides) {
        (Op::DivDown | Op::DivUp, [left, number @ (Expr::Int(_) | Expr::Var(Var::Each))]) if *left == size => {
            Some(('÷', number.clone()))
        }
        (Op::Pow, [left, number @ Expr::Int(_)]) if *left == size => Some(('^', number.clone())),
        (Op::Mul, [other, Expr::Var(Var::Each)] | [Expr::Var(Var::Each), other]) if *other == size => {
            Some(('×', Expr::Var(Var::Each)))
        }
        _ => None,
    }
}

/// Any expression as a textbook writes it: `S + 4`, `2S`, `⌊S / 3⌋`.
pub fn in_math(expr: &Expr) -> String {
    let mut text = expr.text(Dialect::Math);
    // The dot after a factor is dropped: `2 · S` becomes `2S`.
    for digit in '0'..='9' {
        for name in ['S', 'a'] {
            text = text.replace(&format!("{digit} · {name}"), &format!("{digit}{name}"));
        }
    }
    text
}

/// A linear expression in K and S as a textbook writes it: `7 + 4S`, `S − 5`. `None` for any other expression.
pub fn in_symbols(expr: &Expr) -> Option<String> {
    let Linear { terms: [per_k, per_s, _], constant } = Linear::over(expr, &[Var::K, Var::S])?;
    let mut terms = vec![(per_k, "K"), (per_s, "S")];
    if constant > 0 {
        terms.insert(0, (constant, ""));
    } else {
        terms.push((constant, ""));
    }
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
pub fn notation(formulas: &[&str]) -> Vec<&'static str> {
    const WORDS: [&str; 7] = ["a", "b", "c", "x", "y", "mod", "P"];
    const SIGNS: [&str; 7] = ["⌊", "⌈", "|", "∧", "∨", "¬", "^"];
    const EXPONENTS: [(char, &str); 5] = [('ᵃ', " a "), ('ᵇ', " b "), ('ᶜ', " c "), ('ˣ', " x "), ('ʸ', " y ")];
    let mut text = formulas.join(" ");
    // A name in an exponent, as in `2ˣ`, must be found as a word too.
    for (raised, name) in EXPONENTS {
        text = text.replace(raised, name);
    }
    // A sign such as `⌊` or `|` touches its name, as in `⌊x / 2⌋`, so spaces are not all that parts the words.
    let words: Vec<&str> = text.split(|c: char| !c.is_ascii() || " (),;-|".contains(c)).collect();
    let used_words = WORDS.into_iter().filter(|word| words.contains(word));
    let used_signs = SIGNS.into_iter().filter(|sign| text.contains(sign));
    used_words.chain(used_signs).collect()
}
