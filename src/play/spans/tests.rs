//! Spans against the solver of single positions.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Spans;
use crate::Problem;
use crate::play::Exact;
use crate::solver::bounded::{Arena, Goal, Line, Query};

/// `N` and `M` stand for random digits, here and in the games.
#[rustfmt::skip]
const MOVES: &[&str] = &[
    "x - N", "x + N", "x * M", "x // M", "ceil(x / M)", "x - x // M", "x + x // 2 if x % 2 == 0", "x // M if x % M == 0",
    "x // 2 if x % 2 == 0 else x - N", "x - x % M", "(x * M + 1) // 2", "x - k for k in 1..M", "min(x * 2, 40)",
    "max(x - 9, x // M)", "N if x > 30 else x + 1", "x + 1 if (x + a) % M != 1 or x < 9", "x - N if a >= 2 * x - 7", "pass",
    "x ** 2 if x < 9N", "x * x if x * x // M <= 9N0",
];
/// Each start, with the endings that suit it.
#[rustfmt::skip]
const GAMES: &[(&str, &[&str])] = &[
    ("[S]", &["a <= 1N", "a >= 5N", "a == 0", "abs(a - 20) < N", "a % 5 == 0 and a < 30", "a * a - N > 9N0"]),
    ("[S ** 2 + N]", &["a <= 9N", "a % 5 == 0 and a > 20N"]),
    ("[3 * S - 7]", &["a <= 2N", "a // M > 30"]),
    ("[1N, S]", &["a + b <= 2N", "a * b >= 300", "max(a, b) <= 1N", "min(a, b) == 0", "a + 2 * b >= 90"]),
    ("[S // 2, N]", &["a - b > 40 or b > 30"]),
    ("[1N]", &["a >= S", "a * M <= S"]),
];
const EXTRAS: &[&str] =
    &["", "", "win: false", "win: a % 2 == 0", "win: a <= 60", "no_repeat: own", "no_repeat: opponent"];

/// So many starts in a row are compared at a time, which is as many as a mask holds.
const WINDOW: i64 = 128;

fn random_game(random: &mut ChaCha8Rng) -> String {
    let (start, ends) = GAMES.choose(random).unwrap();
    let mut text =
        format!("start: {start}\nend: {}\n{}\nmoves:\n", ends.choose(random).unwrap(), EXTRAS.choose(random).unwrap());
    for _ in 0..3 {
        let restriction = ["", "", "", "", ", once: true", ", by: vanya"].choose(random).unwrap();
        text += &format!("  - {{ do: \"{}\"{restriction} }}\n", MOVES.choose(random).unwrap());
    }
    let filled = text.chars().map(|sign| match sign {
        'N' => random.random_range('1'..='5'),
        'M' => random.random_range('2'..='5'),
        other => other,
    });
    filled.collect::<String>() + "questions: [{ task: 1, when: petya_1, ask: min }]"
}

/// Whether the start for this S can be played, and the query holds there, by the solver of single positions.
fn holds_at(s: i64, query: Query, problem: &Problem, exact: &Exact) -> bool {
    let unused_k = 0;
    let Some(start) = problem.starts().position(unused_k, s).unwrap() else { return false };
    let care = true;
    !problem.rules.is_over(&start).unwrap() && exact.ask(&start, query, care).unwrap()
}

#[test]
fn every_set_agrees_with_single_positions_near_and_far() {
    let goals = [Goal::Loses(0), Goal::Wins(3), Goal::Loses(4), Goal::Mistake(1), Goal::Trap(2)];
    let goals = goals.into_iter().chain([Goal::Line(Line { plies: 3, every: 0b010 })]);
    let queries: Vec<Query> = goals.flat_map(|goal| [false, true].map(|careless| Query { goal, careless })).collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut solved = 0;
    for _ in 0..300 {
        let text = random_game(&mut random);
        let problem = &Problem::from_yaml(&text).unwrap()[0];
        let exact = Exact::new(&problem.rules, u64::MAX);
        let spans = Spans::new(&problem.rules, problem.starts().piles).unwrap_or_else(|| panic!("{text}"));
        for &query in &queries {
            // Spans that have given up may have filled their pool, so the game's other queries are dropped too.
            let Ok(set) = spans.holding(query) else { break };
            let set = set & spans.live();
            // The far window lies across the set's end, or if it has none, as far out as squares don't overflow.
            let far_out = if text.contains("S ** 2") { 1_000 } else { 1_000_000 };
            let end = set.upper_bound().unwrap_or(far_out);
            let near = 0;
            let far = (end - WINDOW / 2).max(near + WINDOW);
            for first in [near, far] {
                let last = first + WINDOW - 1;
                let expected: Vec<i64> = (first..=last).filter(|s| holds_at(*s, query, problem, &exact)).collect();
                assert_eq!(set.list(first, last, usize::MAX), expected, "{text}\n{query:?}");
                assert_eq!(set.mask(first), expected.iter().map(|s| 1 << (s - first)).sum(), "{text}\n{query:?}");
                assert!(
                    set.upper_bound().is_none_or(|bound| expected.iter().all(|s| *s <= bound)),
                    "{text}\n{query:?}"
                );
            }
            solved += 1;
        }
    }
    assert!(solved > 200 * queries.len(), "spans gave up on too many: {solved} were solved");
}
