//! The program in the form that pupils are taught: one function, with `any` and `all`.

use serde::Serialize;

use crate::play::Hazards;
use crate::question::{Condition, Player, Problem, Starts, plies_for};
use crate::rules::{Expr, Joined, Memory, Rules, Var};

const MOST_MOVES: usize = 12;
/// It remembers nothing, so it may make about this many calls.
const MOST_CALLS: f64 = 5e6;

#[derive(Serialize)]
pub struct ShortProgram {
    /// `s`, or `a, b`.
    piles: String,
    /// The arguments of a call for each move.
    calls: Vec<String>,
    end: String,
    win: Option<String>,
    has_mistake: bool,
    /// For each question, the list of the values that fit.
    lists: Vec<String>,
}

impl ShortProgram {
    /// For a game in which every move can always be made. `ranges` has the first and the last S of each question.
    pub fn of(problem: &Problem, hazards: Hazards, ranges: &[Option<(i64, i64)>]) -> Option<Self> {
        let rules = &problem.rules;
        let is_plain =
            hazards == Hazards::default() && !rules.has_state() && !rules.has_unknown && !rules.counts_made_moves();
        let names = if rules.piles == 1 { vec![Var::S] } else { Var::PILES[..rules.piles].to_vec() };
        let piles = Vec::from_iter(names.into_iter().map(Expr::Var));
        let python = |text: String| text.replace('S', "s");
        let moves = rules
            .successors(&piles, Memory::default(), MOST_MOVES)
            .filter(|moves| is_plain && moves.iter().all(|next| next.guard.is_none()))?;
        let atoms = Vec::from_iter(problem.questions.iter().flat_map(|question| question.when.atoms()));
        let deepest = atoms
            .iter()
            .filter_map(|atom| if let Condition::WinsIn(_, moves) = atom { Some(2 * moves) } else { None })
            .max();
        let list = |(question, range): (&crate::question::Question, &Option<(i64, i64)>)| {
            let ((first, last), starts) = ((*range)?, problem.starts_of(question));
            let calls = (moves.len() as f64).powi(deepest.unwrap_or(2) as i32) * (last - first + 1) as f64;
            let condition = condition(rules, starts, &question.when).filter(|_| calls <= MOST_CALLS)?;
            Some(python(format!("[S for S in range({first}, {}) if {condition}]", last + 1)))
        };
        Some(Self {
            piles: python(Joined(&piles, ", ").to_string()),
            calls: moves.iter().map(|next| python(format!("f({}, m - 1)", Joined(&next.piles, ", ")))).collect(),
            end: python(rules.end.when.at(&piles, 0).to_string()),
            win: rules.win.as_ref().map(|win| python(win.when.at(&piles, 0).to_string())),
            has_mistake: atoms.contains(&&Condition::Mistake),
            lists: problem.questions.iter().zip(ranges).map(list).collect::<Option<_>>()?,
        })
    }
}

fn condition(rules: &Rules, starts: Starts, when: &Condition) -> Option<String> {
    let start = Joined(starts.piles, ", ");
    let operand = |inner: &Condition| condition(rules, starts, inner).map(|text| format!("({text})"));
    Some(match when {
        Condition::WinsIn(player, moves @ 1..) => {
            let plies = plies_for(rules.counting, *player, (*moves).into())?;
            let sooner = (*moves > 1).then(|| format!(" and not f({start}, {})", plies - 2));
            format!("f({start}, {plies}){}", sooner.unwrap_or_default())
        }
        // With `win`, `any` would also take a move that loses at once for a mistake.
        Condition::Mistake if rules.win.is_none() => {
            format!("f({start}, {}, any)", plies_for(rules.counting, Player::Vanya, 1)?)
        }
        Condition::Not(inner) => format!("not {}", operand(inner)?),
        Condition::And(parts) => format!("{} and {}", operand(&parts[0])?, operand(&parts[1])?),
        Condition::Or(parts) => format!("{} or {}", operand(&parts[0])?, operand(&parts[1])?),
        _ => return None,
    })
}
