//! What a first lesson shows of one game.

use serde::Serialize;

use super::case::Case;
use super::{Analyst, Board, Charted, Explanation, Group, Turn};
use crate::Result;
use crate::question::{Judge, Scan, Solved};

/// The warm-ups go no deeper than the exam does.
const DEEPEST: Group = Group::Loss { moves: Some(2) };

#[derive(Serialize)]
pub struct Lesson {
    /// A start of each group, the easiest first.
    warm_ups: Vec<WarmUp>,
    /// The groups, in the order in which they are found.
    pub groups: Vec<Group>,
    /// A cell for each value, so that a blank one gives nothing away.
    #[serde(skip)]
    pub board: Board,
    /// Such as `(7, S)`.
    start: String,
}

#[derive(Serialize)]
struct WarmUp {
    case: Case,
    turns: Vec<Turn>,
}

impl Lesson {
    pub fn of<'a>(problem: &'a Solved, judge: &Judge<'a>, solution: &Explanation) -> Result<Self> {
        let (analyst, asked) = (Analyst::new(problem, judge.engine), problem.starts_of(&problem.questions[0]));
        let charted = Charted::of(&problem.rules, asked).widened(problem);
        let starts = charted.starts(&problem.rules);
        let scan = Scan::new(judge.engine, starts);
        let own = problem
            .questions
            .iter()
            .zip(&solution.arguments)
            .filter(|(question, _)| problem.starts_of(question) == asked);
        let mut focus: Vec<[i64; 2]> =
            charted.own.map_or_else(|| own.flat_map(|(_, argument)| argument.unknowns()).collect(), |s| vec![[0, s]]);
        let (answers, mut warm_ups) = (focus.clone(), Vec::new());
        for (group, when) in analyst.conditions().into_iter().filter(|(group, _)| group.rank() <= DEEPEST.rank()) {
            let found = scan.fitting((&when).into(), None)?;
            let unknowns = if starts.is_pairs() { found.pairs } else { found.values.iter().map(|s| [0, *s]).collect() };
            // Near the answers, but no answer if there is a choice.
            let distance = |[_, s]: &[i64; 2]| answers.iter().map(|[_, own]| own.abs_diff(*s)).min();
            let Some([k, s]) = unknowns.into_iter().min_by_key(|own| (answers.contains(own), distance(own))) else {
                continue;
            };
            let Some(start) = starts.position(k, s)?.filter(|_| group != Group::Loss { moves: Some(0) }) else {
                continue;
            };
            let case = Case::of(&analyst, &when, &start, starts.is_pairs().then_some(k), s)?;
            warm_ups.push(WarmUp { case, turns: analyst.turns(&start)? });
            focus.push([k, s]);
        }
        let mut board = Board::spelt_out(&scan, &analyst, &focus)?;
        let mut groups = analyst.legend(board.groups_shown());
        groups.retain(|group| *group != Group::Later);
        if analyst.unlimited {
            // The theory names no deeper groups.
            board = board.found_up_to(Some(DEEPEST));
            groups.retain(|group| group.rank() <= DEEPEST.rank());
        }
        Ok(Self { warm_ups, groups, start: board.start.clone(), board })
    }
}
