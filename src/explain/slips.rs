//! The answers that pupils get by the usual slips, found by solving the game that they solved.

use serde::Serialize;

use crate::question::{Ask, Claim, Condition, Engine, Interpretation, Judge, Player, Problem, Question, Solved};
use crate::rules::{Effect, Expr, Move, Op, Rules, Var};

/// The solver's work for each slip. It is small, since a slip may make the game endless.
const ALLOWANCE: u64 = 2_000_000;

/// A typical error of reasoning with the answers that it gives, so that a pupil's wrong answer can be traced to it.
#[derive(Debug, Clone, Serialize)]
pub struct Slip {
    #[serde(flatten)]
    pub kind: SlipKind,
    /// For each question, the slip's answer where it has one that differs from the key.
    pub answers: Vec<Option<Vec<i64>>>,
}

/// The errors that pupils often make in solving a game, or in interpreting a question.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SlipKind {
    /// The pupil's program has `any` for `all`.
    AnyForAll,
    /// The starts with a faster win are not ruled out.
    FasterWinKept,
    /// `>` for `>=`, or with `!at_least`, `<` for `<=`.
    Strict { at_least: bool },
    /// This entry of `moves` is left out.
    ForgotMove { entry: usize },
    /// Moves are made only in the pile of S stones.
    ForgotPile,
    /// Divisions are rounded the other way.
    Rounding,
    /// The last mover is taken to win always, whatever the rule `win` says.
    IgnoredWin,
    /// The rules against repeating a move are ignored.
    IgnoredBar,
    /// «После неудачного хода» is solved as «после любого хода».
    AllForAny,
    /// The greatest values are given for the least, or with `!wants_least`, the reverse.
    OtherExtreme { wants_least: bool },
}

impl SlipKind {
    /// Whether the slip is about one question, and not about the game, so that it leaves the other answers right.
    pub fn is_misreading(self) -> bool {
        matches!(self, Self::AllForAny | Self::OtherExtreme { .. })
    }

    /// The question that a pupil answers in place of this one. `None` if the slip is no misreading of this question.
    fn question_answered(self, question: &Question) -> Option<(Condition, Ask)> {
        let ask = match (self, question.ask) {
            (Self::AllForAny, ask) if question.when == Condition::Mistake => {
                return Some((Condition::WinsIn(Player::Vanya, 1), ask));
            }
            (Self::OtherExtreme { wants_least: true }, Ask::Min) => Ask::Max,
            (Self::OtherExtreme { wants_least: true }, Ask::TwoSmallest) => Ask::TwoLargest,
            (Self::OtherExtreme { wants_least: false }, Ask::Max) => Ask::Min,
            (Self::OtherExtreme { wants_least: false }, Ask::TwoLargest) => Ask::TwoSmallest,
            _ => return None,
        };
        Some((question.when.clone(), ask))
    }
}

/// The slips that change some answer.
pub fn slips(problem: &Solved) -> Vec<Slip> {
    let rules = &problem.rules;
    let right = Interpretation::default();
    let mut ways = vec![
        (SlipKind::AllForAny, rules.clone(), right),
        (SlipKind::OtherExtreme { wants_least: true }, rules.clone(), right),
        (SlipKind::OtherExtreme { wants_least: false }, rules.clone(), right),
        (SlipKind::AnyForAll, rules.clone(), Interpretation { careless: true, ..right }),
        (SlipKind::FasterWinKept, rules.clone(), Interpretation { inclusive: true, ..right }),
    ];
    ways.extend(wrong_rules(problem).into_iter().map(|(kind, rules)| (kind, rules, right)));
    let mut slips = Vec::new();
    for (kind, rules, interpretation) in ways {
        let engine = Engine::with_allowance(&rules, ALLOWANCE);
        let judge = Judge::new(&engine);
        let answer = |question| wrong_answer(&judge, problem, question, kind, interpretation);
        let answers: Vec<_> = problem.questions.iter().map(answer).collect();
        if answers.iter().any(Option::is_some) {
            slips.push(Slip { kind, answers });
        }
    }
    slips
}

/// `None` if the slip gives no answer, or the right one.
fn wrong_answer<'a>(
    judge: &Judge<'a>,
    problem: &'a Problem,
    question: &'a Question,
    kind: SlipKind,
    interpretation: Interpretation,
) -> Option<Vec<i64>> {
    // An answer about one start, such as a winner's name, or a free choice of values can't be traced to a slip.
    if question.ask.is_about_one_start() || question.ask.is_choice() || question.answer.is_none() {
        return None;
    }
    let (when, ask) =
        if kind.is_misreading() { kind.question_answered(question)? } else { (question.when.clone(), question.ask) };
    let claim = Claim { when: &when, interpretation };
    let answer = judge.answer(problem.starts_of(question), claim, ask).ok()??;
    let answer = question.order.arrange(answer);
    (answer != question.key()).then_some(answer)
}

/// The game of a pupil who takes the ending's bound to be strict, and so plays one step too far.
fn strict_ending(rules: &Rules) -> Option<(SlipKind, Rules)> {
    let Expr::Binary(op @ (Op::Ge | Op::Gt | Op::Le | Op::Lt), sides) = &rules.end.when else { return None };
    // The slip needs a statement that says «не менее» or «не более». Stones against a plain number are always
    // worded so, even if the file has `>` or `<`.
    let is_told_as_inclusive = matches!(op, Op::Ge | Op::Le) || !(rules.on_plane || rules.has_unknown);
    if !is_told_as_inclusive {
        return None;
    }
    let [left, right] = &**sides;
    let rising = matches!(op, Op::Ge | Op::Gt);
    let stricter = Expr::binary(Op::Add, right.clone(), Expr::Int(if rising { 1 } else { -1 }));
    let end = rules.end.map(|_| Expr::binary(*op, left.clone(), stricter));
    // In `100 <= a` the piles are on the right, so the statement says «не менее» although the sign is `<=`.
    let is_bound_on_left = left.as_int().is_some() || *left == Expr::Var(Var::S);
    let at_least = if is_bound_on_left { !rising } else { rising };
    Some((SlipKind::Strict { at_least }, Rules { end, ..rules.clone() }))
}

/// The games that pupils solve in place of this one, each with the slip that leads to it.
fn wrong_rules(problem: &Problem) -> Vec<(SlipKind, Rules)> {
    let rules = &problem.rules;
    let with_moves = |moves| Rules { moves, ..rules.clone() };
    let mut wrong = Vec::new();
    if let Some(strict) = strict_ending(rules) {
        wrong.push(strict);
    }
    if rules.moves.len() > 1 {
        for entry in 0..rules.moves.len() {
            let mut others = rules.moves.clone();
            others.remove(entry);
            wrong.push((SlipKind::ForgotMove { entry }, with_moves(others)));
        }
    }
    if let Some(moves) = on_unknown_pile_only(problem) {
        wrong.push((SlipKind::ForgotPile, with_moves(moves)));
    }
    let rounded: Vec<Move> = rules.moves.iter().map(|entry| entry.map(rounded_the_other_way)).collect();
    if rounded != rules.moves {
        wrong.push((SlipKind::Rounding, with_moves(rounded)));
    }
    if rules.win.is_some() {
        wrong.push((SlipKind::IgnoredWin, Rules { win: None, ..rules.clone() }));
    }
    if rules.has_memory() {
        // A pass stays limited to once a game, since free passes would make the game endless.
        let moves =
            rules.moves.iter().map(|entry| Move { once: entry.is_pass() && entry.once, ..entry.clone() }).collect();
        wrong.push((SlipKind::IgnoredBar, Rules { no_repeat: None, ..with_moves(moves) }));
    }
    wrong
}

/// The moves of a pupil who plays only in the pile of S stones.
fn on_unknown_pile_only(problem: &Problem) -> Option<Vec<Move>> {
    let piles = problem.rules.piles;
    if piles == 1 || problem.rules.on_plane {
        return None;
    }
    let pile_of_s = problem.start.iter().position(|pile| pile.mentions(Var::S))?;
    let unchanged = |pile: usize| Expr::Var(Var::PILES[pile]);
    let mut moves = Vec::new();
    for entry in &problem.rules.moves {
        let entry = entry.map(|expr| expr.on_pile(pile_of_s));
        let effect = match &entry.effect {
            Effect::AnyPile(result) => {
                let mut results: Vec<Expr> = (0..piles).map(unchanged).collect();
                results[pile_of_s] = result.clone();
                Effect::Whole(results)
            }
            // A move that leaves the pile of S stones alone is dropped.
            Effect::Whole(results) if results[pile_of_s] == unchanged(pile_of_s) => continue,
            other => other.clone(),
        };
        moves.push(Move { effect, ..entry });
    }
    Some(moves)
}

fn rounded_the_other_way(expr: &Expr) -> Expr {
    expr.rewrite(&mut |part| match part {
        Expr::Binary(Op::DivDown, sides) => Some(Expr::Binary(Op::DivUp, sides.clone())),
        Expr::Binary(Op::DivUp, sides) => Some(Expr::Binary(Op::DivDown, sides.clone())),
        _ => None,
    })
}
