//! What a lesson shows of a game.

mod games;
mod trace;

use serde::Serialize;

pub use games::{CourseLesson, LessonGames};

use super::board::Board;
use super::case::Case;
use super::group::{Analyst, Group};
use super::starts::{NO_K, fitting};
use super::turn::Turn;
use crate::Result;
use crate::question::{Condition, Judge, Player, Scan, Solved};
use crate::rules::Position;
use trace::Traces;

/// [`SameSum`] is looked for among the positions with at most this many stones in all.
const LARGEST_SUM: i64 = 30;

/// Every fact that the template of a lesson needs about the game that is worked through with the class.
#[derive(Serialize)]
pub struct Lesson {
    /// A start of each group, the easiest first.
    warm_ups: Vec<WarmUp>,
    /// The groups, in the order in which they are found.
    pub groups: Vec<Group>,
    /// The board has a cell for each position, since merged cells would show where the groups end even when blank.
    #[serde(skip)]
    pub board: Board,
    /// The start as it is printed, such as `(7, S)`.
    start: String,
    /// With two piles: positions that have one sum and are not of one group.
    same_sum: Option<SameSum>,
    /// A start from which some of Petya's moves are mistakes, and others aren't.
    mistake: Option<WarmUp>,
    /// With one pile: what the pupils' program does.
    traces: Option<Traces>,
}

/// A start for the class to play from, with every first move.
#[derive(Serialize)]
struct WarmUp {
    case: Case,
    turns: Vec<Turn>,
}

/// The positions that have one sum, which show that the sum alone doesn't decide a game of two piles.
#[derive(Serialize)]
struct SameSum {
    sum: i64,
    cases: Vec<Case>,
}

impl WarmUp {
    /// The warm-up from the least start that fits.
    fn first(analyst: &Analyst, scan: &Scan, when: &Condition) -> Result<Option<Self>> {
        let Some(&s) = fitting(scan, when)?.values.first() else { return Ok(None) };
        let Some(start) = scan.starts.position(NO_K, s)? else { return Ok(None) };
        let no_k = None;
        Ok(Some(Self { case: Case::of(analyst, when, &start, no_k, s)?, turns: analyst.turns(&start)? }))
    }
}

impl SameSum {
    /// The least sum that has both a win in one move and a loss in one.
    fn find(analyst: &Analyst) -> Result<Option<Self>> {
        for sum in 2..=LARGEST_SUM {
            let mut cases = Vec::new();
            let mut groups = Vec::new();
            for smaller in 1..=sum / 2 {
                let larger = sum - smaller;
                let position = Position::new([smaller, larger, 0]);
                if !analyst.rules().is_over(&position)? {
                    groups.push(analyst.group_of(analyst.outcome(&position)?));
                    let no_k = None;
                    cases.push(Case::of(analyst, &Condition::Always, &position, no_k, larger)?);
                }
            }
            if groups.contains(&Group::Win { moves: Some(1) }) && groups.contains(&Group::Loss { moves: Some(1) }) {
                return Ok(Some(Self { sum, cases }));
            }
        }
        Ok(None)
    }
}

impl Lesson {
    /// The game must be small enough for a lesson by hand.
    pub fn of<'a>(problem: &'a Solved, judge: &Judge<'a>) -> Result<Self> {
        let analyst = Analyst::new(problem, judge.engine);
        let scan = judge.scan(problem.starts_of(&problem.questions[0]));
        let mut warm_ups = Vec::new();
        // The first condition is that of П0, which a lesson doesn't teach.
        for (_, when) in analyst.conditions().into_iter().skip(1) {
            if let Some(warm_up) = WarmUp::first(&analyst, &scan, &when)? {
                warm_ups.push(warm_up);
            }
        }
        let has_two_piles = problem.rules.piles == 2;
        let board = Board::spelt_out(&scan, &analyst)?;
        let only_by_mistake = Condition::Mistake.and(Condition::WinsIn(Player::Vanya, 1).negated());
        Ok(Self {
            warm_ups,
            groups: analyst.legend(std::iter::empty()),
            start: board.start.clone(),
            board,
            same_sum: if has_two_piles { SameSum::find(&analyst)? } else { None },
            mistake: WarmUp::first(&analyst, &scan, &only_by_mistake)?,
            traces: if has_two_piles { None } else { Traces::of(&analyst, &scan)? },
        })
    }
}
