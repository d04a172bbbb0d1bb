//! `solve` and `render` agree, and a limit is reported only when it is met.

use serde_json::json;

use crate::support::{Desk, TWO_PILES, problem, solve};

#[test]
fn a_count_over_no_playable_start_is_a_fault() {
    let desk = Desk::with("p.yaml", problem("[3, S]", "1..20", &["x - 2"], "min(a, b) <= 3", "vanya_1", "count"));
    desk.run("solve p.yaml").exits(1).says("no-answer").says("over already at every start").says("1 fault");
    desk.run("render p.yaml -f md").exits(1).complains("over already at every start");
}

#[test]
fn a_main_start_that_no_question_uses_may_be_over() {
    let text = "start: [200, S]\nmoves: [x + 1, x * 2]\nend: a + b >= 50\n\
                questions: [{ task: 19, when: mistake, ask: min, start: [5, S] }]";
    let desk = Desk::with("p.yaml", text);
    desk.ok("solve p.yaml");
    desk.ok("render p.yaml -f md -o run");
    assert_eq!(desk.ok("solve run --json").json(), desk.ok("solve p.yaml --json").json());
}

#[test]
fn solve_reports_a_problem_that_could_not_be_stored() {
    let desk = Desk::with("p.yaml", TWO_PILES.replace("a + b", &format!("a+b{}", "+a-a".repeat(240))));
    desk.run("solve p.yaml").exits(1).says("can't be printed").says("can't be stored");
    assert!(desk.run("solve p.yaml --json").exits(1).json()[0]["unprintable"].is_string());
    desk.run("render p.yaml -f md").exits(2).complains("can't be stored");
}

#[test]
fn a_solution_that_meets_a_limit_is_cut_short_and_the_rest_is_printed() {
    // The key needs one move, but the groups of a solution need four, of 3,000 choices each.
    let wide = problem(
        "[3, S]",
        "1..9",
        &["x + k for k in 1..1500"],
        "a * b >= 9000 and a > 1000 and b % 1000 == 7",
        "petya_1",
        "count",
    );
    // Only the solution looks as far as the pile of 30.
    let broken = problem("[S]", "1..9", &["x + 7", "x + 9 + 0 // (x - 30)"], "a == 12 or a > 99", "petya_1", "max");
    let desk = Desk::with("p.yaml", [&wide, &broken, TWO_PILES].join("---\n"));
    desk.ok("solve p.yaml");
    let ran = desk.ok("render p.yaml -f md,practice,moodle -o run");
    assert_eq!(
        ran.complains("variant 1 is cut short: the search").complains("division by zero").stderr.lines().count(),
        2
    );
    assert!(
        ["| 1 | 1 |  |  |", "| 2 | 5 |  |  |", "| 3 | 24 | 23 42 | 39 |"]
            .iter()
            .all(|row| desk.read("run/answers.md").contains(row))
    );
    let solutions = desk.prose("run/solutions.md");
    let parts: Vec<_> =
        solutions.split("\n---\n").map(|text| (text.contains("сокращено"), text.contains("**Ответ: "))).collect();
    assert_eq!(parts, [(true, true), (true, true), (false, true)]);
}

#[test]
fn only_the_moves_that_were_examined_count() {
    let text = problem("[S]", "1..30", &["x + k for k in 1..9000"], "a >= 9025", "petya_1", "min");
    assert_eq!(solve(&text)[0]["answer"], json!([25]));
}

#[test]
fn only_the_positions_that_are_reached_count() {
    // 180,000 positions, no two of them near each other. Whoever faces a multiple of 3 steps loses.
    let text = problem("[S]", "1..1", &["x + 1000", "x + 2000"], "a >= 180000000", "vanya_any", "count");
    assert_eq!(solve(&text)[0]["answer"], json!([1]));
}
