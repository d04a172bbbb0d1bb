//! The program in the form that pupils are taught: one function `f(s, m)`, with `any` and `all`.
//!
//! A rule that the usual game lacks adds a line or a parameter to it, which the template marks.
//! `f` tells whether a game is decided within `m` plies: for an odd `m` in favour of the player to move, and for an
//! even `m` in favour of the opponent. Its text is in `templates/solution/program.py.tera`.

use serde::Serialize;

use crate::play::Hazards;
use crate::question::{Condition, Player, Problem, Question, Starts};
use crate::rules::{Expr, Move, NoRepeat, Op, Rules, Successor, Var};

/// With no cache, the program may make about this many calls.
const MOST_CALLS: f64 = 3e6;
/// For estimating the calls: how many values a `for` is assumed to have, if its range depends on the position.
const USUAL_CHOICES: usize = 50;
/// A list whose source and tests are longer than this is broken over two lines.
const LONGEST_LIST: usize = 75;

/// The pieces of Python that the template puts together into `f` and the lists that call it.
#[derive(Serialize)]
pub struct Familiar {
    /// The parameters before `m`: `s`, or `a, b`.
    piles: String,
    /// The parameters after `m`, each with its default.
    memory: Vec<String>,
    /// A call for each move that can always be made.
    calls: Vec<String>,
    other_moves: Vec<OtherMove>,
    end: String,
    win: Option<String>,
    has_mistake: bool,
    /// A player may be left with no move, or the loser's last move isn't counted,
    /// so a position is looked at even when `m` is 0.
    looks_past_zero: bool,
    needs_cache: bool,
    /// For each question, the list of the values that fit.
    lists: Vec<String>,
}

/// A move that is not always allowed, or is several moves.
#[derive(Serialize)]
struct OtherMove {
    call: String,
    /// The arguments of the `range` of `k`, if the move has a `for`.
    each: Option<String>,
    condition: Option<String>,
    /// Why the move has a line of its own.
    reason: Reason,
}

/// What keeps a move out of the usual list, for the comment on its line.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Reason {
    Turn,
    Repeat,
    Once,
    Guard,
    Choice,
}

/// The values of S that a question's list goes through.
pub struct Span {
    pub first: i64,
    pub last: i64,
    /// At some of the values the game is already over or a pile is negative, so the list must skip them.
    pub has_gaps: bool,
}

/// Writes the rules as Python, in the names that `f` uses.
struct Writer<'a> {
    rules: &'a Rules,
    hazards: Hazards,
    /// What the function calls the piles.
    names: Vec<Expr>,
    /// Each call of `f` passes on its parameter `rule`. Where a last move may lose, the next call must know that it
    /// follows the mistake, since a move that ends the game is not one.
    passes_rule: bool,
}

/// The expression as Python, with the unknowns in lower case, as the program names them.
fn python(expr: &Expr) -> String {
    expr.to_string().replace('S', "s").replace('K', "k")
}

fn listed(exprs: &[Expr]) -> Vec<String> {
    exprs.iter().map(python).collect()
}

/// About how many moves a position has.
fn move_count(rules: &Rules) -> usize {
    let ways =
        |entry: &Move| entry.choices(rules.piles).len() * entry.fixed_each().map_or(USUAL_CHOICES, Iterator::count);
    rules.moves.iter().map(ways).sum()
}

/// How many starts the lists of all the questions go through.
fn start_count(problem: &Problem, spans: &[Span]) -> f64 {
    let mut count = 0.0;
    for (question, span) in problem.questions.iter().zip(spans) {
        let values = (span.last - span.first + 1) as f64;
        count += if problem.starts_of(question).is_pairs() { values * values } else { values };
    }
    count
}

impl Familiar {
    /// `None` if some question is not of the kind that `f` answers. There is one of the `spans` for each question.
    pub fn of(problem: &Problem, hazards: Hazards, spans: &[Span]) -> Option<Self> {
        let rules = &problem.rules;
        let atoms: Vec<&Condition> = problem.questions.iter().flat_map(|question| question.when.atoms()).collect();
        let has_mistake = atoms.contains(&&Condition::Mistake);
        // A lone pile is called `s`, unless the rules need that name for the unknown.
        let vars = if rules.piles == 1 && !rules.has_unknown { &[Var::S] } else { &Var::PILES[..rules.piles] };
        let names = vars.iter().copied().map(Expr::Var).collect();
        let writer = Writer { rules, hazards, names, passes_rule: has_mistake && rules.win.is_some() };
        let mut lists = Vec::new();
        for (question, span) in problem.questions.iter().zip(spans) {
            lists.push(writer.list(question, problem.starts_of(question), span)?);
        }

        let mut calls = Vec::new();
        let mut other_moves = Vec::new();
        for (index, entry) in rules.moves.iter().enumerate() {
            for chosen in entry.choices(rules.piles) {
                match writer.other_move(index, chosen) {
                    Some(other) => other_moves.push(other),
                    None => calls.push(writer.call(index, chosen)),
                }
            }
        }
        let moves_of = |atom: &&Condition| if let Condition::WinsIn(_, moves) = atom { *moves } else { 1 };
        // No call of `f` goes deeper than this.
        let plies = 2 * atoms.iter().map(moves_of).max()? + u32::from(writer.looks_past_zero());
        let estimated_calls = (move_count(rules) as f64).powi(plies as i32) * start_count(problem, spans);
        Some(Self {
            piles: writer.position(&writer.names),
            memory: writer.memory(),
            calls,
            other_moves,
            end: python(&writer.renamed(&rules.end.when)),
            win: rules.win.as_ref().map(|win| python(&writer.renamed(&win.when))),
            has_mistake,
            looks_past_zero: writer.looks_past_zero(),
            needs_cache: estimated_calls > MOST_CALLS,
            lists,
        })
    }
}

impl Writer<'_> {
    fn looks_past_zero(&self) -> bool {
        self.hazards.stuck || self.rules.counts_made_moves()
    }

    /// A rule in the function's own names.
    fn renamed(&self, rule: &Expr) -> Expr {
        rule.with_piles(&self.names)
    }

    /// The arguments before `m`. They carry S if the rules have it.
    fn position(&self, piles: &[Expr]) -> String {
        let mut arguments = listed(piles);
        if self.rules.has_unknown {
            arguments.push("s".to_owned());
        }
        arguments.join(", ")
    }

    /// The numbers of the moves that can be made only once.
    fn once_only_moves(&self) -> impl Iterator<Item = usize> {
        (1..).zip(&self.rules.moves).filter(|(_, entry)| entry.once).map(|(number, _)| number)
    }

    /// The parameters of `f` that remember the earlier moves and the turn, each with its default.
    fn memory(&self) -> Vec<String> {
        let mut memory: Vec<String> = match self.rules.no_repeat {
            None => vec![],
            Some(NoRepeat::Opponent) => vec!["last=0".into()],
            Some(NoRepeat::Own) => vec!["last=0".into(), "own=0".into()],
        };
        memory.extend(self.once_only_moves().map(|number| format!("used{number}=False")));
        if self.rules.is_partisan() {
            memory.push("turn=0".into());
        }
        memory
    }

    fn successor(&self, index: usize, chosen: usize) -> Successor {
        self.rules.successor(&self.rules.moves[index], chosen, &self.names)
    }

    /// The call of `f` for entry `index`, played on pile `chosen`, such as `f(s + 1, m - 1)`.
    /// Its later arguments match the parameters of [`memory`](Self::memory).
    fn call(&self, index: usize, chosen: usize) -> String {
        let number = index + 1;
        let mut arguments = vec![self.position(&self.successor(index, chosen).piles), "m - 1".to_owned()];
        match self.rules.no_repeat {
            None => {}
            Some(NoRepeat::Opponent) => arguments.push(number.to_string()),
            Some(NoRepeat::Own) => arguments.extend([number.to_string(), "last".to_owned()]),
        }
        for once in self.once_only_moves() {
            arguments.push(if once == number { "True".to_owned() } else { format!("used{once}") });
        }
        if self.rules.is_partisan() {
            arguments.push("1 - turn".to_owned());
        }
        if self.passes_rule {
            arguments.push("rule".to_owned());
        }
        format!("f({})", arguments.join(", "))
    }

    /// All that must hold for the move to be made, in the order in which it can be computed.
    fn conditions(&self, index: usize, chosen: usize) -> Vec<(Reason, String)> {
        let entry = &self.rules.moves[index];
        let number = index + 1;
        let mut conditions = Vec::new();
        if let Some(player) = entry.by {
            conditions.push((Reason::Turn, format!("turn == {}", player as u8)));
        }
        if let Some(no_repeat) = self.rules.no_repeat {
            let barred = if no_repeat == NoRepeat::Own { "own" } else { "last" };
            conditions.push((Reason::Repeat, format!("{barred} != {number}")));
        }
        if entry.once {
            conditions.push((Reason::Once, format!("not used{number}")));
        }
        if let Some(legal) = self.successor(index, chosen).condition(|need| self.hazards.must_test(need)) {
            let needs_brackets = !conditions.is_empty() && matches!(legal, Expr::Binary(Op::Or, _));
            let text = python(&legal);
            conditions.push((Reason::Guard, if needs_brackets { format!("({text})") } else { text }));
        }
        conditions
    }

    /// The arguments of the `range` that gives the values of `k`.
    fn range(&self, [first, last]: &[Expr; 2], chosen: usize) -> String {
        let past_last = match last.as_int() {
            Some(last) => Expr::Int(last + 1),
            None => Expr::binary(Op::Add, last.clone(), Expr::Int(1)),
        };
        listed(&[first, &past_last].map(|end| self.renamed(&end.on_pile(chosen)))).join(", ")
    }

    /// `None` for a move that is one call in the usual list.
    fn other_move(&self, index: usize, chosen: usize) -> Option<OtherMove> {
        let each = self.rules.moves[index].each.as_ref().map(|ends| self.range(ends, chosen));
        let (reasons, conditions): (Vec<_>, Vec<_>) = self.conditions(index, chosen).into_iter().unzip();
        let reason = match reasons.first() {
            Some(reason) => *reason,
            None if each.is_some() => Reason::Choice,
            None => return None,
        };
        let condition = (!conditions.is_empty()).then(|| conditions.join(" and "));
        Some(OtherMove { call: self.call(index, chosen), each, condition, reason })
    }

    /// The list of the values that fit the question, such as `[s for s in range(1, 100) if f(s, 2)]`.
    fn list(&self, question: &Question, starts: Starts, span: &Span) -> Option<String> {
        let mut tests = Vec::new();
        if span.has_gaps {
            let needs_no_sign_test = |pile: &&Expr| self.rules.on_plane || matches!(pile, Expr::Int(_) | Expr::Var(_));
            for pile in starts.piles.iter().filter(|pile| !needs_no_sign_test(pile)) {
                tests.push(format!("{} >= 0", python(pile)));
            }
            tests.push(format!("not ({})", python(&self.rules.end.when.with_piles(starts.piles))));
        }
        let condition = self.condition(&self.position(starts.piles), &question.when)?;
        let needs_brackets = span.has_gaps && matches!(question.when, Condition::Or(_));
        tests.push(if needs_brackets { format!("({condition})") } else { condition });
        let values = format!("range({}, {})", span.first, span.last + 1);
        let source = if starts.is_pairs() {
            format!("k + s for k in {values} for s in {values}")
        } else {
            format!("s for s in {values}")
        };
        let tests = tests.join(" and ");
        let gap = if source.len() + tests.len() > LONGEST_LIST { "\n       " } else { " " };
        Some(format!("[{source}{gap}if {tests}]"))
    }

    /// The test that the start fits, as calls of `f`. `None` if `f` can't answer such a condition.
    fn condition(&self, start: &str, when: &Condition) -> Option<String> {
        let operand = |inner: &Condition| self.condition(start, inner).map(|text| format!("({text})"));
        Some(match when {
            Condition::WinsIn(player, moves) => {
                let plies = match player {
                    Player::Petya => (2 * moves).checked_sub(1)?,
                    Player::Vanya => 2 * moves,
                };
                // A sooner win is ruled out. One in no plies is possible only if `f` looks past zero.
                match plies.checked_sub(2) {
                    Some(sooner) if sooner > 0 || self.looks_past_zero() => {
                        format!("f({start}, {plies}) and not f({start}, {sooner})")
                    }
                    _ => format!("f({start}, {plies})"),
                }
            }
            Condition::Mistake => format!("f({start}, 2, rule=any)"),
            Condition::Not(inner) => format!("not {}", operand(inner)?),
            Condition::And(parts) => format!("{} and {}", operand(&parts[0])?, operand(&parts[1])?),
            Condition::Or(parts) => format!("{} or {}", operand(&parts[0])?, operand(&parts[1])?),
            _ => return None,
        })
    }
}
