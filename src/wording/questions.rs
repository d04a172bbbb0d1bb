//! The start, and each question as a list of plain claims.

use serde::Serialize;

use super::symbols::in_symbols;
use crate::question::{Ask, Condition, Fault, Judge, Order, Player, Problem, Question, Scan, Starts};
use crate::rules::{Dialect, Expr, Var};
use crate::solver::bounded::Line;
use crate::{Result, limits};

/// The starting position as the statement tells it, with the range of its unknown.
#[derive(Debug, Serialize)]
pub struct StartWords {
    piles: Vec<PileWords>,
    pairs: bool,
    /// The start has no unknown, so the range means nothing.
    is_fixed: bool,
    /// The rules have S.
    is_in_rules: bool,
    first: i64,
    last: Option<i64>,
    /// The range holds starts where the game is over, which must be ruled out in words.
    pub gaps: bool,
    /// The gaps may also be values of S at which a pile such as `S - 5` is negative.
    may_be_negative: bool,
}

/// The size of a pile at the start: a number, a linear expression such as `2S`, or any other formula.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "size", rename_all = "snake_case")]
enum PileWords {
    Number(i64),
    Unknown(String),
    Formula(String),
}

impl PileWords {
    fn of(size: &Expr) -> Self {
        if let Expr::Int(size) = size {
            return Self::Number(*size);
        }
        match in_symbols(size) {
            Some(text) => Self::Unknown(text),
            None => Self::Formula(size.text(Dialect::Math)),
        }
    }
}

impl StartWords {
    pub fn of(scan: &Scan) -> Result<Self> {
        let playable = scan.playable_or_error()?;
        let is_plain = |size: &Expr| matches!(size, Expr::Int(_) | Expr::Var(Var::S | Var::K));
        Ok(Self {
            piles: scan.starts.piles.iter().map(PileWords::of).collect(),
            pairs: scan.starts.is_pairs(),
            is_fixed: scan.starts.is_fixed(),
            is_in_rules: scan.engine.rules.has_unknown,
            first: playable.range.first,
            last: playable.range.last,
            gaps: playable.gaps,
            may_be_negative: playable.gaps && !scan.engine.rules.on_plane && !scan.starts.piles.iter().all(is_plain),
        })
    }

    pub fn formulas(&self) -> impl Iterator<Item = &str> {
        self.piles.iter().filter_map(|pile| match pile {
            PileWords::Formula(text) => Some(text.as_str()),
            _ => None,
        })
    }
}

/// One question as the statement asks it: which starts are meant, and what the pupil writes down.
#[derive(Debug, Serialize)]
pub struct QuestionWords {
    task: u32,
    part: Option<usize>,
    ask: Ask,
    order: Order,
    is_about_one_start: bool,
    /// The game from its start is not proved to end.
    may_be_drawn: bool,
    /// How many numbers the pupil writes; `None` if that is for them to find.
    numbers: Option<usize>,
    /// The question's own start, if the questions have different ones.
    pub start: Option<StartWords>,
    pairs: bool,
    /// Every interpretation of «неудачный ход» gives the same answer, so the exam's short form will do.
    plain_mistake: bool,
    /// The player, if the question is just "wins in exactly n moves".
    winner: Option<Player>,
    /// The condition holds if all the claims of any one alternative do.
    alternatives: Vec<Vec<Assertion>>,
    /// The alternatives in terms of groups of positions.
    sought: Vec<Vec<Sought>>,
    /// A faster win is ruled out, so a solution must argue that there is none.
    is_timed: bool,
}

/// A claim as a solution restates it, by the group of positions that it asks for.
#[derive(Debug, Serialize)]
struct Sought {
    #[serde(flatten)]
    claim: Assertion,
    /// "Within n moves" came with "not within n − 1", and the two make one group.
    is_one_group: bool,
}

/// The claims of one alternative, with "within n moves" and "not within n − 1" merged into one.
fn sought(claims: &[Assertion]) -> Vec<Sought> {
    let within = |player, moves, negated| Assertion { about: About::Within { player, moves }, negated };
    let mut sought = Vec::new();
    for claim in claims {
        let is_one_group = match (claim.about, claim.negated) {
            // "Not within n" gets no item, since "within n + 1" stands for both.
            (About::Within { player, moves }, true) if claims.contains(&within(player, moves + 1, false)) => continue,
            (About::Within { player, moves: moves @ 1.. }, false) => claims.contains(&within(player, moves - 1, true)),
            _ => false,
        };
        sought.push(Sought { claim: *claim, is_one_group });
    }
    sought
}

/// One plain claim about a start, or its denial: an item of the list in a question.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
struct Assertion {
    #[serde(flatten)]
    about: About,
    negated: bool,
}

/// What a claim says of the play from a start.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum About {
    Within {
        player: Player,
        moves: u32,
    },
    Any {
        player: Player,
    },
    Mistake,
    Trap,
    Line {
        /// For each ply, whether every move must do.
        #[serde(rename = "every", serialize_with = "each_ply")]
        line: Line,
        /// Any play that ends at the last ply will do.
        is_any_play: bool,
        /// The line takes some move of the winner's, and every move of the loser's.
        is_forced: bool,
        /// The line begins "after any move", and Petya may have none, so the statement must add that he has one.
        needs_a_move: bool,
    },
    /// Petya has no move at all.
    Stuck,
}

fn each_ply<S: serde::Serializer>(line: &Line, out: S) -> std::result::Result<S::Ok, S::Error> {
    out.collect_seq(line.each_ply())
}

impl QuestionWords {
    /// The question's own start is worded only `with_start`.
    pub fn of<'a>(problem: &'a Problem, index: usize, judge: &Judge<'a>, with_start: bool) -> Result<Self> {
        let question = &problem.questions[index];
        let starts = problem.starts_of(question);
        let scan = judge.scan(starts);
        let made = problem.rules.counts_made_moves();
        // The two checks below get a new allowance of work. Where the solver still can't tell, the longer wording is
        // used, which is right in any case.
        judge.engine.exact.renew(limits::WORK);
        let plain_mistake = question.when == Condition::Mistake && !made && has_one_meaning(question, starts, judge);
        let expander = Expander { made, may_be_stuck: !scan.always_has_a_move().unwrap_or(false) };
        let negated = false;
        let alternatives = expander.alternatives(&question.when, negated);
        let winner = if let Condition::WinsIn(player, _) = question.when { Some(player) } else { None };
        let rules_out_a_win = |claim: &Assertion| claim.negated && matches!(claim.about, About::Within { .. });
        Ok(Self {
            task: question.task,
            part: problem.part_of(index),
            ask: question.ask,
            order: question.order,
            is_about_one_start: starts.is_fixed(),
            may_be_drawn: starts.is_fixed() && !scan.always_ends(scan.playable_or_error()?.range).unwrap_or(false),
            numbers: question.ask.numbers(problem.rules.piles),
            start: if with_start { Some(StartWords::of(&scan)?) } else { None },
            pairs: starts.is_pairs(),
            plain_mistake,
            winner,
            sought: alternatives.iter().map(|claims| sought(claims)).collect(),
            is_timed: winner.is_some() || question.ask == Ask::Length || alternatives[0].iter().any(rules_out_a_win),
            alternatives,
        })
    }
}

/// Whether the solver proves that every interpretation of the question gives the same answer.
fn has_one_meaning<'a>(question: &Question, starts: Starts<'a>, judge: &Judge<'a>) -> bool {
    let verdict = judge.verdict_on(starts, question.task, &question.when, question.ask);
    verdict.is_ok_and(|verdict| !matches!(verdict.fault(), Some(Fault::Ambiguous | Fault::Undecided)))
}

/// Whether the line takes every move of the loser, and just some move of the winner, who makes the last ply.
fn is_forced(line: Line) -> bool {
    let plies_left = (0..line.plies).rev();
    plies_left.zip(line.each_ply()).all(|(left, is_every)| {
        let is_losers_ply = left % 2 == 1;
        is_every == is_losers_ply
    })
}

/// The alternatives of "both hold": each of the `left` with each of the `right`, and no claim twice.
fn conjunction(left: &[Vec<Assertion>], right: &[Vec<Assertion>]) -> Vec<Vec<Assertion>> {
    let mut alternatives = Vec::new();
    for first in left {
        for second in right {
            let mut claims = first.clone();
            claims.extend(second.iter().filter(|claim| !first.contains(claim)));
            alternatives.push(claims);
        }
    }
    alternatives
}

/// Spells a condition out as plain claims. What "exactly n moves" must rule out depends on the game.
struct Expander {
    /// Only the moves that the winner makes are counted.
    made: bool,
    /// A player may be left with no move.
    may_be_stuck: bool,
}

impl Expander {
    /// The condition as an `or` of `and`s, since a flat list reads better than nested ones.
    fn alternatives(&self, when: &Condition, negated: bool) -> Vec<Vec<Assertion>> {
        let only = |about| vec![vec![Assertion { about, negated }]];
        match when {
            Condition::WinsIn(player, moves) => self.exactly(*player, *moves, negated),
            Condition::WinsAny(player) => only(About::Any { player: *player }),
            Condition::Mistake => only(About::Mistake),
            Condition::Trap => only(About::Trap),
            Condition::Line(line) => only(About::Line {
                line: *line,
                is_any_play: line.every == 0,
                is_forced: is_forced(*line),
                needs_a_move: line.needs_every() && self.may_be_stuck,
            }),
            Condition::Always => vec![Vec::new()],
            Condition::Not(inner) => self.alternatives(inner, !negated),
            Condition::And(parts) | Condition::Or(parts) => {
                let [left, right] = parts.each_ref().map(|part| self.alternatives(part, negated));
                // A negation turns `and` into `or`, and `or` into `and`.
                let is_either = matches!(when, Condition::Or(_)) != negated;
                if is_either { [left, right].concat() } else { conjunction(&left, &right) }
            }
        }
    }

    /// A win in exactly `moves` moves is a win within that many, and none within fewer.
    fn exactly(&self, player: Player, moves: u32, negated: bool) -> Vec<Vec<Assertion>> {
        // Under the usual counting, a win in no moves can mean only that Petya has no move.
        let within = |moves| if moves == 0 && !self.made { About::Stuck } else { About::Within { player, moves } };
        // Vanya can win with no move of his own, if Petya's first move loses at once or Petya has none.
        let can_win_in_none = player == Player::Vanya && (self.made || self.may_be_stuck);
        let can_be_sooner = moves > 1 || (moves == 1 && can_win_in_none);
        let mut claims = vec![Assertion { about: within(moves), negated }];
        if can_be_sooner {
            let sooner = Assertion { about: within(moves - 1), negated: !negated };
            // The exam names Petya's faster win first, and Vanya's last.
            match player {
                Player::Petya => claims.insert(0, sooner),
                Player::Vanya => claims.push(sooner),
            }
        }
        // The denial of "both hold" is "either fails", so each claim becomes an alternative of its own.
        if negated { claims.into_iter().map(|claim| vec![claim]).collect() } else { vec![claims] }
    }
}
