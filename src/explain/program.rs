//! The pieces of the pupils' Python program, printed from the rules that were solved.
//!
//! `templates/solution/program.py.tera` prints the [`Familiar`] form if there is one. Otherwise it prints the general
//! form, which has three functions: `moves`, `finished` and `value(p, n)`. The last gives 1 if the player to move wins
//! from position `p` within `n` plies, -1 if he loses, and 0 if neither. In the tests of a question, `p` is a start,
//! `q` is a position one move later, and `r` two moves later.

use serde::Serialize;

use super::familiar::{Familiar, Span};
use super::program_shape::Shape;
use crate::Result;
use crate::play::surely_ends;
use crate::question::{Ask, Claim, Condition, Judge, Order, Playable, Player, Problem, Range, Scan, plies_for};
use crate::rules::{Counting, Expr, Joined, Op, Unary};
use crate::solver::Outcome;

/// An open range is listed up to a multiple of this, at least this far past the last value that matters.
/// If that value is 70, the list is `range(1, 150)`.
const ROUND_NUMBER: i64 = 50;

/// The pieces of Python that the template puts together into a program that answers any of the problem's questions.
#[derive(Serialize)]
pub struct Program {
    /// The parameters that hold a position, such as `a, b`.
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
    /// Some question is about a win of any length.
    is_deep: bool,
    has_line: bool,
    /// The opponent's losing last move counts as one of the winner's.
    is_credited: bool,
    questions: Vec<ProgramQuestion>,
    /// The form that pupils are taught, where the questions allow it.
    familiar: Option<Familiar>,
}

/// A move that is not always legal or has a `for`, and so is added to the list on a line of its own.
#[derive(Serialize)]
struct Conditional {
    item: String,
    /// The arguments of the `range` of `k`, if the move has a `for`.
    each: Option<String>,
    guard: Option<String>,
}

/// What the program needs to print the answer to one question.
#[derive(Serialize)]
struct ProgramQuestion {
    task: u32,
    ask: Ask,
    order: Order,
    /// The position, if the question is about one start.
    start: Option<String>,
    /// For a question about a win of any length, the plies to search: a number, or `inf`. It is empty for the others.
    deepest: String,
    /// A list of (value, position). `None` for one start, or if the question before has the same list.
    starts: Option<String>,
    /// The range is open, and the list stops where the answer is settled.
    is_cut: bool,
    pairs: bool,
    condition: String,
}

impl Program {
    pub fn of<'a>(problem: &'a Problem, judge: &Judge<'a>) -> Result<Self> {
        let rules = &problem.rules;
        let hazards = judge.hazards(problem);
        let shape = Shape { rules, hazards };
        let mut plain_moves = Vec::new();
        let mut other_moves = Vec::new();
        for (index, entry) in rules.moves.iter().enumerate() {
            for chosen in entry.choices(rules.piles) {
                let next = rules.successor(entry, chosen, &rules.pile_names());
                let item = shape.item(index, &next.piles);
                let each = entry.each.as_ref().map(|[first, last]| {
                    let past_last = Expr::binary(Op::Add, last.clone(), Expr::Int(1));
                    format!("{}, {}", first.on_pile(chosen), past_last.on_pile(chosen))
                });
                let guard = next.condition(|need| hazards.must_test(need)).map(|legal| legal.to_string());
                if each.is_none() && guard.is_none() {
                    plain_moves.push(item);
                } else {
                    other_moves.push(Conditional { item, each, guard });
                }
            }
        }
        let (questions, spans): (Vec<_>, Vec<_>) = shape.questions(problem, judge)?.into_iter().unzip();
        let is_deep = problem.questions.iter().any(|question| question.when.is_unlimited());
        let is_line = |atom: &Condition| matches!(atom, Condition::Line(_));
        let is_prime_test = |part: &Expr| matches!(part, Expr::Unary(Unary::IsPrime, _));
        Ok(Self {
            piles: shape.parameters(),
            memory: shape.memory(),
            star: shape.star(),
            plain_moves,
            other_moves,
            result: shape.result(),
            end: rules.end.when.to_string(),
            win: rules.win.as_ref().map(|win| win.when.to_string()),
            may_be_stuck: hazards.stuck,
            imports: imports(problem, &questions),
            uses_primes: expressions(problem).any(|expr| expr.contains(&is_prime_test)),
            is_deep,
            has_line: problem.questions.iter().any(|question| question.when.has(&is_line)),
            is_credited: rules.counting == Counting::Credited,
            familiar: Familiar::of(problem, hazards, &spans),
            questions,
        })
    }
}

/// Every expression that the program computes: the rules, and the piles of the starts.
fn expressions(problem: &Problem) -> impl Iterator<Item = &Expr> {
    problem.rules.expressions().chain(problem.all_starts().into_iter().flat_map(|starts| starts.piles))
}

/// The names that the program takes from `math`.
fn imports(problem: &Problem, questions: &[ProgramQuestion]) -> Vec<&'static str> {
    let mut imports = Vec::new();
    if expressions(problem).any(|expr| expr.uses(Op::DivUp)) {
        imports.push("ceil");
    }
    // For a length the program counts the plies up from 0, and never writes `deepest`.
    if questions.iter().any(|question| question.deepest == "inf" && question.ask != Ask::Length) {
        imports.push("inf");
    }
    if questions.iter().any(|question| question.ask == Ask::Product) {
        imports.push("prod");
    }
    imports
}

/// The values of S to go through. An open range is cut where all the questions that have these starts are settled.
fn span(problem: &Problem, scan: &Scan, playable: Playable) -> Result<Span> {
    let first = playable.range.first;
    let has_gaps = playable.gaps;
    if let Some(last) = playable.range.last {
        return Ok(Span { first, last, has_gaps });
    }
    let mut last = first;
    for question in problem.questions.iter().filter(|question| problem.starts_of(question) == scan.starts) {
        let fitting = scan.fitting(Claim::from(&question.when), question.ask.enough_values())?;
        if let Some(value) = fitting.values.last() {
            last = last.max((value / ROUND_NUMBER + 2) * ROUND_NUMBER - 1);
        }
    }
    Ok(Span { first, last, has_gaps })
}

/// What the program's `value` returns for a start that the player wins.
fn sign(player: Player) -> i32 {
    if player == Player::Petya { 1 } else { -1 }
}

impl Shape<'_> {
    fn questions<'a>(&self, problem: &'a Problem, judge: &Judge<'a>) -> Result<Vec<(ProgramQuestion, Span)>> {
        let mut questions = Vec::new();
        let mut earlier_starts = String::new();
        for question in &problem.questions {
            let scan = judge.scan(problem.starts_of(question));
            let playable = scan.playable_or_error()?;
            let span = span(problem, &scan, playable)?;
            let range = Range { first: span.first, last: Some(span.last) };
            let starts = self.starts(&scan, &span);
            let deepest = if question.when.is_unlimited() { deepest(&scan, range)? } else { String::new() };
            let in_brackets = false;
            let written = ProgramQuestion {
                task: question.task,
                ask: question.ask,
                order: question.order,
                start: scan.starts.is_fixed().then(|| self.start_as_value(&scan)),
                starts: (starts != earlier_starts && !scan.starts.is_fixed()).then(|| starts.clone()),
                is_cut: playable.range.last.is_none(),
                pairs: scan.starts.is_pairs(),
                condition: self.condition(&question.when, &deepest, in_brackets),
                deepest,
            };
            questions.push((written, span));
            earlier_starts = starts;
        }
        Ok(questions)
    }

    fn start_parts(&self, scan: &Scan) -> Vec<String> {
        self.parts(scan.starts.piles.iter().map(Expr::to_string).collect())
    }

    /// A start as one value: a number, or a tuple.
    fn start_as_value(&self, scan: &Scan) -> String {
        let parts = self.start_parts(scan);
        let listed = parts.join(", ");
        match (self.star(), parts.len()) {
            ("", _) => listed,
            (_, 1) => format!("({listed},)"),
            _ => format!("({listed})"),
        }
    }

    /// The list of (value, position) for every start in the span.
    fn starts(&self, scan: &Scan, span: &Span) -> String {
        let position = self.start_as_value(scan);
        let values = format!("range({}, {})", span.first, span.last + 1);
        let filter = if span.has_gaps { self.playable_filter(scan) } else { String::new() };
        if scan.starts.is_pairs() {
            format!("[(K + S, {position}) for K in {values} for S in {values}{filter}]")
        } else {
            format!("[(S, {position}) for S in {values}{filter}]")
        }
    }

    /// The `if` that leaves out the starts with a negative pile, and those where the game is over.
    fn playable_filter(&self, scan: &Scan) -> String {
        let needs_no_sign_test = |pile: &&Expr| self.rules.on_plane || matches!(pile, Expr::Int(_) | Expr::Var(_));
        let mut tests = Vec::new();
        for pile in scan.starts.piles.iter().filter(|pile| !needs_no_sign_test(pile)) {
            tests.push(format!("{pile} >= 0"));
        }
        tests.push(format!("not finished({})", self.start_parts(scan).join(", ")));
        format!("\n          if {}", tests.join(" and "))
    }

    /// The test that the player wins from `p` within `moves` moves, and no sooner.
    fn wins_in(&self, player: Player, moves: i64) -> String {
        let mut tests = Vec::new();
        if let Some(plies) = plies_for(self.rules.counting, player, moves) {
            tests.push(format!("value(p, {plies}) == {}", sign(player)));
        }
        // A win in no plies needs ruling out only if a player may have no move.
        if let Some(sooner) = plies_for(self.rules.counting, player, moves - 1)
            && (sooner > 0 || self.hazards.stuck)
        {
            tests.push(format!("value(p, {sooner}) != {}", sign(player)));
        }
        tests.join(" and ")
    }

    /// The test that the start `p` fits. `in_brackets` is ignored for a call or a `not`, which need none.
    fn condition(&self, when: &Condition, deepest: &str, in_brackets: bool) -> String {
        let star = self.star();
        // Where a last move may lose, a finished `q` can have the value 1 too, but a mistake must leave the game going.
        let still_going = if self.rules.win.is_some() { format!("not finished({star}q) and ") } else { String::new() };
        // These are the plies of a win by whoever is to move, as Petya is at a start.
        let mover_plies = |moves| plies_for(self.rules.counting, Player::Petya, moves).unwrap_or(0);
        let text = match when {
            Condition::WinsIn(player, moves) => self.wins_in(*player, i64::from(*moves)),
            Condition::WinsAny(player) => format!("value(p, {deepest}) == {}", sign(*player)),
            Condition::Mistake => {
                return format!("any({still_going}value(q, {}) == 1 for q in moves({star}p))", mover_plies(1));
            }
            Condition::Trap => {
                let tempts = format!("any(value(r, 0) == 1 for r in moves({star}q))");
                let wins = format!("not finished({star}q) and value(q, {}) == -1", mover_plies(2) - 1);
                return format!("any({wins}\n              and {tempts} for q in moves({star}p))");
            }
            Condition::Line(line) => {
                let rules: Vec<&str> = line.each_ply().map(|is_every| if is_every { "all" } else { "any" }).collect();
                return format!("line(p, {})", Joined(&rules, ", "));
            }
            Condition::Always => String::new(),
            Condition::Not(inner) => {
                let in_brackets = true;
                return format!("not {}", self.condition(inner, deepest, in_brackets));
            }
            Condition::And(parts) | Condition::Or(parts) => {
                let [left, right] = parts.each_ref().map(|part| {
                    let in_brackets = matches!(part, Condition::Or(_));
                    self.condition(part, deepest, in_brackets)
                });
                let joiner = if matches!(when, Condition::And(_)) { "and" } else { "or" };
                format!("{left}\n       {joiner} {right}")
            }
        };
        if in_brackets { format!("({text})") } else { text }
    }
}

/// The depth that the program searches to: the most plies that any won or lost start takes.
/// It is `inf` for a game that must end, whose search stops by itself.
fn deepest(scan: &Scan, range: Range) -> Result<String> {
    if surely_ends(scan.engine.rules, &scan.starts.least_piles()) {
        return Ok("inf".to_owned());
    }
    let outcomes = scan.engine.exact.outcomes(&scan.starts.positions(range)?)?;
    Ok(outcomes.into_iter().filter_map(Outcome::plies).max().unwrap_or(0).to_string())
}
