//! The pieces of the pupils' Python program, printed from the rules that were solved.

use serde::Serialize;

use super::short_program::ShortProgram;
use crate::Result;
use crate::play::{Hazards, surely_ends};
use crate::question::{Ask, Condition, Judge, Player, Problem, Range, Scan, plies_for};
use crate::rules::{Expr, Joined, Move, NoRepeat, Op, Piles, Rules, Unary, Var};
use crate::solver::Outcome;

#[derive(Serialize)]
pub struct Program {
    /// `a, b`.
    piles: String,
    /// The parameters of `moves` that remember earlier moves, with their defaults.
    memory: Vec<&'static str>,
    /// `*` if a position is a tuple.
    star: &'static str,
    /// The moves that are always tried.
    plain_moves: Vec<String>,
    other_moves: Vec<Conditional>,
    /// What `moves` returns, if it isn't just the list.
    result: Option<String>,
    end: String,
    win: Option<String>,
    may_be_stuck: bool,
    imports: Vec<&'static str>,
    uses_primes: bool,
    is_deep: bool,
    questions: Vec<ProgramQuestion>,
    /// The form that pupils are taught, where the game allows it.
    short: Option<ShortProgram>,
}

#[derive(Serialize)]
struct Conditional {
    item: String,
    /// The arguments of `range`.
    each: Option<String>,
    guard: Option<String>,
}

#[derive(Serialize)]
struct ProgramQuestion {
    task: u32,
    ask: Ask,
    /// A list of (value, position), unless it is the same as for the question before.
    starts: Option<String>,
    /// The range is open, and the list stops where the answer is settled.
    is_cut: bool,
    pairs: bool,
    condition: String,
    /// The first and the last S, if each value between is one start.
    #[serde(skip)]
    plain_range: Option<(i64, i64)>,
}

impl Program {
    pub fn of<'a>(problem: &'a Problem, judge: &Judge<'a>) -> Result<Self> {
        let rules = &problem.rules;
        let hazards = judge.hazards(problem);
        let shape = Shape { rules, hazards, numbered: rules.has_memory() || rules.moves.iter().any(Move::is_pass) };
        let (mut plain_moves, mut other_moves) = (Vec::new(), Vec::new());
        for (index, entry) in rules.moves.iter().enumerate() {
            for chosen in entry.choices(rules.piles) {
                let item = shape.item(index, chosen);
                let each = entry.each.as_ref().map(|[first, last]| {
                    let past_last = Expr::binary(Op::Add, last.clone(), Expr::Int(1));
                    format!("{}, {}", first.on_pile(chosen), past_last.on_pile(chosen))
                });
                match (each, entry.guard.as_ref().map(|guard| guard.on_pile(chosen).to_string())) {
                    (None, None) => plain_moves.push(item),
                    (each, guard) => other_moves.push(Conditional { item, each, guard }),
                }
            }
        }
        let questions = shape.queries(problem, judge)?;
        let is_deep = problem.questions.iter().any(|question| question.when.is_unlimited());
        let all = || rules.expressions().chain(problem.all_starts().into_iter().flat_map(|starts| starts.piles));
        let imports = [
            ("ceil", all().any(|expr| expr.uses(Op::DivUp))),
            ("inf", questions.iter().any(|query| query.condition.contains("inf"))),
            ("prod", questions.iter().any(|query| query.ask == Ask::Product)),
        ];
        Ok(Self {
            piles: shape.names("").join(", "),
            memory: shape.memory(),
            star: shape.star(),
            plain_moves,
            other_moves,
            result: shape.result(),
            end: rules.end.when.to_string(),
            win: rules.win.as_ref().map(|win| win.when.to_string()),
            may_be_stuck: hazards.stuck,
            imports: imports.into_iter().filter_map(|(name, used)| used.then_some(name)).collect(),
            uses_primes: all().any(|expr| expr.contains(&|part| matches!(part, Expr::Unary(Unary::IsPrime, _)))),
            is_deep,
            short: ShortProgram::of(problem, hazards, &Vec::from_iter(questions.iter().map(|query| query.plain_range))),
            questions,
        })
    }
}

struct Shape<'a> {
    rules: &'a Rules,
    /// Each move is listed with its number, for the rules that ask which move it was.
    numbered: bool,
    hazards: Hazards,
}

impl Shape<'_> {
    fn names(&self, suffix: &str) -> Vec<String> {
        Var::PILES[..self.rules.piles].iter().map(|pile| format!("{}{suffix}", pile.name())).collect()
    }

    fn star(&self) -> &'static str {
        if self.rules.piles > 1 || self.rules.has_memory() { "*" } else { "" }
    }

    fn entries(&self, test: impl Fn(&Move) -> bool) -> Vec<usize> {
        (1..).zip(&self.rules.moves).filter(|(_, entry)| test(entry)).map(|(number, _)| number).collect()
    }

    fn memory(&self) -> Vec<&'static str> {
        let mut memory = match self.rules.no_repeat {
            None => vec![],
            Some(NoRepeat::Opponent) => vec!["barred=0"],
            Some(NoRepeat::Own) => vec!["barred=0", "last=0"],
        };
        memory.extend(self.rules.moves.iter().any(|entry| entry.once).then_some("used=frozenset()"));
        memory
    }

    fn item(&self, index: usize, chosen: usize) -> String {
        let mut parts = self.names("");
        self.rules.moves[index]
            .results(chosen)
            .for_each(|(pile, result)| parts[pile] = result.on_pile(chosen).to_string());
        if self.numbered {
            parts.insert(0, (index + 1).to_string());
        }
        Piles(&parts).to_string()
    }

    fn result(&self) -> Option<String> {
        let (old, new) = (self.names(""), self.names("2"));
        let (mut kept, mut tests) = (new.clone(), Vec::new());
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
        let source = format!("for {}{} in found", if self.numbered { "m, " } else { "" }, new.join(", "));
        let filter = if tests.is_empty() { String::new() } else { format!("\n            if {}", tests.join(" and ")) };
        (self.numbered || !tests.is_empty()).then(|| format!("[{} {source}{filter}]", Piles(&kept)))
    }

    fn queries<'a>(&self, problem: &'a Problem, judge: &Judge<'a>) -> Result<Vec<ProgramQuestion>> {
        let mut queries = Vec::new();
        let mut earlier = String::new();
        for question in &problem.questions {
            let scan = judge.scan(problem.starts_of(question));
            let playable = scan.printed()?;
            let mut last = playable.range.last.unwrap_or(playable.range.first);
            for other in problem
                .questions
                .iter()
                .filter(|other| playable.range.last.is_none() && problem.starts_of(other) == scan.starts)
            {
                let found = scan.fitting((&other.when).into(), other.ask.settled_by())?;
                last = last.max(found.values.last().map_or(0, |value| (value / 50 + 2) * 50 - 1));
            }
            let range = Range { last: Some(last), ..playable.range };
            let starts = self.starts(&scan, playable.range.first, last, playable.gaps);
            let deepest = if question.when.is_unlimited() { deepest(&scan, range)? } else { String::new() };
            queries.push(ProgramQuestion {
                task: question.task,
                ask: question.ask,
                starts: (starts != earlier).then(|| starts.clone()),
                is_cut: playable.range.last.is_none(),
                pairs: scan.starts.is_pairs(),
                plain_range: (!playable.gaps && !scan.starts.is_pairs()).then_some((playable.range.first, last)),
                condition: self.condition(&question.when, &deepest, false),
            });
            earlier = starts;
        }
        Ok(queries)
    }

    fn starts(&self, scan: &Scan, first: i64, last: i64, gaps: bool) -> String {
        let piles = Joined(scan.starts.piles, ", ").to_string();
        let position = match (self.star(), self.rules.piles) {
            ("", _) => piles.clone(),
            (_, 1) => format!("({piles},)"),
            _ => format!("({piles})"),
        };
        let values = format!("range({first}, {})", last + 1);
        let is_plain = |pile: &&Expr| matches!(pile, Expr::Int(_) | Expr::Var(_));
        let exists: String =
            scan.starts.piles.iter().filter(|pile| !is_plain(pile)).map(|pile| format!("{pile} >= 0 and ")).collect();
        let filter = if gaps { format!("\n          if {exists}not finished({piles})") } else { String::new() };
        if scan.starts.is_pairs() {
            format!("[(K + S, {position}) for K in {values} for S in {values}{filter}]")
        } else {
            format!("[(S, {position}) for S in {values}{filter}]")
        }
    }

    fn condition(&self, when: &Condition, deepest: &str, is_operand: bool) -> String {
        let (star, counting) = (self.star(), self.rules.counting);
        let sign = |player| if player == Player::Petya { 1 } else { -1 };
        let plies = |player, moves| plies_for(counting, player, moves);
        let going = if self.rules.win.is_some() { format!("not finished({star}q) and ") } else { String::new() };
        let own_plies = |moves| plies(Player::Petya, moves).unwrap_or(0);
        let text = match when {
            Condition::WinsIn(player, moves) => {
                let within = |moves, relation| {
                    plies(*player, moves).map(|plies| format!("value(p, {plies}) {relation} {}", sign(*player)))
                };
                let can_be_sooner = self.hazards.stuck || plies(*player, i64::from(*moves) - 1) > Some(0);
                let not_sooner = if can_be_sooner { within(i64::from(*moves) - 1, "!=") } else { None };
                let parts = [within(i64::from(*moves), "=="), not_sooner];
                parts.into_iter().flatten().collect::<Vec<_>>().join(" and ")
            }
            Condition::WinsAny(player) => format!("value(p, {deepest}) == {}", sign(*player)),
            Condition::Mistake => {
                return format!("any({going}value(q, {}) == 1 for q in moves({star}p))", own_plies(1));
            }
            Condition::Trap => {
                let tempts = format!("any(value(r, 0) == 1 for r in moves({star}q))");
                let wins = format!("not finished({star}q) and value(q, {}) == -1", own_plies(2) - 1);
                return format!("any({wins}\n              and {tempts} for q in moves({star}p))");
            }
            Condition::Not(inner) => return format!("not {}", self.condition(inner, deepest, true)),
            Condition::And(parts) | Condition::Or(parts) => {
                let [left, right] =
                    parts.each_ref().map(|part| self.condition(part, deepest, matches!(part, Condition::Or(_))));
                format!("{left}\n       {} {right}", if matches!(when, Condition::And(_)) { "and" } else { "or" })
            }
        };
        if is_operand { format!("({text})") } else { text }
    }
}

/// The plies within which every decided start is decided. A game that must end needs no bound.
fn deepest(scan: &Scan, range: Range) -> Result<String> {
    if surely_ends(scan.engine.rules, &scan.starts.least_piles()) {
        return Ok("inf".to_owned());
    }
    let outcomes = scan.engine.exact.outcomes(&scan.starts.positions(range)?)?;
    Ok(outcomes.into_iter().filter_map(Outcome::plies).max().unwrap_or(0).to_string())
}
