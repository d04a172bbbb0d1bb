//! The games that suit each lesson.
//!
//! A lesson works one game through with the class, and sets others. So what it shows of the first, such as a
//! tree of moves, gives away no answer to the rest.

use rustc_hash::FxHashSet;

use crate::Result;
use crate::generate::{Mix, Source, Wanted, pick};
use crate::host::Unwatched;
use crate::play::{Direction, Hazards, direction};
use crate::question::{Condition, Engine, Judge, Problem, Question, Solved, Variant};
use crate::rules::{Expr, Fingerprint, Position, Var};

/// The largest game of one pile, and the widest grid of two, that is coloured by hand.
const MOST_CELLS: i64 = 60;
const MOST_COLUMNS: i64 = 22;
/// The recipes of the lesson on the program. Each makes the pupil change something else in it.
const EXERCISES: [&str; 4] = ["demo-2024", "demo-2026", "demo-2027", "overshoot"];

/// One of the course's three lessons. Templates get it as `course`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CourseLesson {
    OnePile,
    TwoPiles,
    Program,
}

/// The game that a lesson works through with the class, and those that pupils then solve alone.
pub struct LessonGames {
    pub together: Solved,
    pub alone: Vec<Solved>,
}

/// A growing game of two moves with the exam's three questions, small enough to do by hand.
#[derive(Clone, Copy)]
struct SmallGame {
    start: &'static str,
    addend: i64,
    factor: i64,
    threshold: i64,
    /// The `when` of task 19.
    first_question: &'static str,
}

impl SmallGame {
    /// `None` if one of the questions is faulty.
    fn solved(self) -> Option<Solved> {
        let Self { start, addend, factor, threshold, first_question } = self;
        let has_two_piles = start.contains(',');
        let measure = if has_two_piles { "a + b" } else { "a" };
        let text = format!(
            "start: [{start}]\nmoves: [x + {addend}, x * {factor}]\nend: {measure} >= {threshold}\nquestions:\n\
             - {{ task: 19, when: {first_question}, ask: min }}\n\
             - {{ task: 20, when: petya_2, ask: two_smallest }}\n\
             - {{ task: 21, when: vanya_2, ask: min }}"
        );
        let problem = Problem::from_yaml(&text).ok()?.pop()?;
        let verdicts = problem.solve().ok()?;
        if verdicts.iter().any(|verdict| verdict.fault().is_some()) {
            return None;
        }
        let mut solved = Solved::new(problem, verdicts);
        solved.complete().ok()?;
        Some(solved)
    }
}

fn keys_of(game: &Solved) -> Vec<i64> {
    game.questions.iter().flat_map(Question::key).copied().collect()
}

impl CourseLesson {
    pub const ALL: [Self; 3] = [Self::OnePile, Self::TwoPiles, Self::Program];

    /// The lesson that can set this game: one by hand if the game is small and has the exam's form.
    fn suiting(game: &Solved) -> Self {
        let rules = &game.rules;
        let engine = Engine::new(rules);
        let is_asked_plainly =
            |question: &Question| matches!(question.when, Condition::Mistake | Condition::WinsIn(_, 1..=2));
        let is_usual = rules.win.is_none()
            && !(rules.has_state() || rules.has_unknown || rules.on_plane)
            && direction(rules, &game.least_piles()) == Direction::Growing
            && Judge::new(&engine).hazards(game) == Hazards::default()
            && game.questions.iter().all(is_asked_plainly);
        let is_over = |piles| rules.is_over(&Position::new(piles)).unwrap_or(false);
        let starts = game.all_starts();
        let fits_strip = || is_over([MOST_CELLS + 1, 0, 0]);
        let fits_grid = || is_over([1, MOST_COLUMNS + 1, 0]) && is_over([MOST_COLUMNS + 1, 1, 0]);
        match starts[0].piles {
            _ if !is_usual || starts.len() > 1 => Self::Program,
            [Expr::Var(Var::S)] if fits_strip() => Self::OnePile,
            [Expr::Int(1..), Expr::Var(Var::S)] if fits_grid() => Self::TwoPiles,
            _ => Self::Program,
        }
    }

    /// The games that can be worked through with the class, the best first.
    fn examples(self) -> impl Iterator<Item = Solved> {
        let (starts, thresholds, first_question): (&[&str], &[i64], _) = match self {
            Self::OnePile => (&["S"], &[21, 17, 25, 29, 33], "vanya_1"),
            Self::TwoPiles => (&["2, S", "3, S", "1, S"], &[13, 15, 14, 16, 17, 18], "mistake"),
            Self::Program => (&["S"], &[13], "mistake"),
        };
        let mut games = Vec::new();
        for &threshold in thresholds {
            for &start in starts {
                games.push(SmallGame { start, addend: 1, factor: 2, threshold, first_question });
            }
        }
        games.into_iter().filter_map(SmallGame::solved)
    }

    /// The games that may be set to be done by hand.
    fn games_by_hand(self) -> Vec<SmallGame> {
        let mut games = Vec::new();
        if self == Self::OnePile {
            for (addend, factor) in [(2, 2), (3, 2), (1, 3), (2, 3)] {
                for threshold in 31..=48 {
                    games.push(SmallGame { start: "S", addend, factor, threshold, first_question: "vanya_1" });
                }
            }
        } else {
            for start in ["2, S", "3, S", "4, S"] {
                for threshold in 19..=23 {
                    for addend in [1, 2] {
                        games.push(SmallGame { start, addend, factor: 2, threshold, first_question: "mistake" });
                    }
                }
            }
        }
        games
    }

    /// A game to do by hand. It is one of those `already_set` only if no other is left.
    fn pick_by_hand(self, seed: u64, already_set: &FxHashSet<Fingerprint>) -> Solved {
        let mut games = self.games_by_hand();
        let first = (seed % games.len() as u64) as usize;
        games.rotate_left(first);
        let sound = || games.iter().copied().filter_map(SmallGame::solved);
        let fresh = sound().find(|game| !already_set.contains(&game.fingerprint()));
        fresh.or_else(|| sound().next()).expect("each lesson's games are tested")
    }
}

impl LessonGames {
    /// If the run has one game and it suits this lesson, pupils solve that game alone.
    /// The games of a larger run are kept out of the lesson, since they are for the test.
    pub fn of(lesson: CourseLesson, run: &[Variant]) -> Result<Self> {
        let given: Option<&Solved> = match run {
            [only] if CourseLesson::suiting(only) == lesson => Some(only),
            _ => None,
        };
        let seed = run[0].fingerprint().seed();
        let already_set: FxHashSet<Fingerprint> = run.iter().map(|variant| variant.fingerprint()).collect();
        let mut alone = Vec::new();
        if lesson == CourseLesson::Program {
            let wanted = Wanted { count: 1, seed, exclude: &already_set, allow_similar: true, monitor: &Unwatched };
            for mix in EXERCISES.into_iter().filter_map(Mix::built_in) {
                alone.extend(pick(&Source::of_mix(mix, seed), &wanted)?.problems);
            }
        } else if given.is_none() {
            alone.push(lesson.pick_by_hand(seed, &already_set));
        }
        if let Some(given) = given {
            alone.push(given.clone());
        }

        // If a start that the example shows were one of the pupils' answers too, they would take it for a hint.
        // So the example is the game that shares the least with their own. Their first game is enough to compare with:
        // only the lesson on the program sets several, and it has no choice of example.
        let answers = keys_of(&alone[0]);
        let likeness = |game: &Solved| {
            let keys = keys_of(game);
            // The tree of moves is drawn from the answer to the last task.
            let gives_away_by_tree = keys.last().is_some_and(|start| answers.contains(start));
            let shared = keys.iter().filter(|key| answers.contains(key)).count();
            (already_set.contains(&game.fingerprint()), gives_away_by_tree, shared)
        };
        let together = lesson.examples().min_by_key(likeness).expect("each lesson's games are tested");
        Ok(Self { together, alone })
    }
}
