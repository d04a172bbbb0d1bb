//! Known keys, faults, and the games that are hard to solve exactly.

use serde_json::json;

use crate::support::{Desk, TWO_PILES, data, documents, key, problem, solve};

#[test]
fn published_keys_are_reproduced() {
    for name in ["demos.yaml", "tutorials.yaml"] {
        let solved = Desk::with(name, data(name)).ok(&format!("solve {name} --json")).json();
        let stated: Vec<_> = documents(&data(name)).iter().map(key).collect();
        assert_eq!(solved.iter().map(key).collect::<Vec<_>>(), stated);
    }
}

#[test]
fn each_fault_is_named_and_mended() {
    let growing = |when, ask| problem("[S]", "1..99", &["x + 3", "x * 2"], "a >= 100", when, ask);
    let cases = [
        (growing("petya_2", "two"), "not-unique", "ask for `min_max` (the answer is 24 46)"),
        (growing("vanya_1", "two_middle"), "not-unique", "ask for `middle` (the answer is 48)"),
        (growing("petya_1 and vanya_1", "min"), "no-answer", "ask for `when: petya_1, ask: min` (the answer is 50)"),
        (growing("mistake", "max"), "ambiguous", "ask for `min` (the answer is 25)"),
        (growing("vanya_1", "min, answer: [46]"), "wrong-key", "write `answer: [47]`"),
        (
            problem("[S]", "1..", &["x - 1", "x - 2"], "a == 0", "vanya_any", "max"),
            "unbounded",
            "ask for `min` (the answer is 3)",
        ),
    ];
    for (text, fault, suggestion) in cases {
        let verdict = &solve(&text)[0];
        assert_eq!((&verdict["fault"], &verdict["suggestion"]), (&json!(fault), &json!(suggestion)), "{text}");
        Desk::with("p.yaml", text).run("solve p.yaml").exits(1).says(fault).says(suggestion);
    }
}

#[test]
fn solve_shows_the_values_that_fit() {
    Desk::with("p.yaml", TWO_PILES).ok("solve p.yaml").says("two_smallest): 23 42").says("values that fit: 23, 42..44");
}

#[test]
fn values_are_proved_to_stop_however_far_they_go() {
    let far = problem("[S]", "1000..", &["x - 3", "x // 9"], "a < 1000", "mistake", "max");
    assert_eq!(solve(&far)[0]["answer"], json!([80_999]));
    // Petya always has a move here, though no one move is always there.
    let guarded = problem("[S]", "1..", &["x // 2 if x % 2 == 0", "x - 3 if x % 2 == 1"], "a <= 4", "vanya_2", "max");
    assert_eq!(solve(&guarded)[0]["answer"], json!([64]));
    let pairs = problem("[K, S]", "1..", &["x - 1", "x // 2"], "a + b <= 3", "petya_1", "max");
    assert_eq!(solve(&pairs)[0]["answer"], json!([6]));
    let halving = problem("[S]", "1..", &["x - k for k in 1..max(1, x // 2)"], "a == 0", "vanya_2", "all");
    assert_eq!(solve(&halving)[0]["answer"], json!([5]));
}

#[test]
fn a_late_value_is_not_missed() {
    let late = |ask| problem("[S]", "1..", &["x - 1", "x - x if x == 70000"], "a == 0", "petya_1", ask);
    assert_eq!(solve(&late("max"))[0]["answer"], json!([70_000]));
    assert_eq!(solve(&late("two_smallest"))[0]["answer"], json!([1, 70_000]));
    let for_ever = problem("[S]", "1..", &["x - 1", "x - x if x % 70000 == 0"], "a == 0", "petya_1", "max");
    assert_eq!(solve(&for_ever)[0]["fault"], "unbounded");
}

#[test]
fn a_long_game_does_not_overflow_the_stack() {
    let long = problem("[S]", "1..4", &["x + 1", "x + 2"], "a >= 300000", "vanya_any", "all");
    assert_eq!(solve(&long)[0]["answer"], json!([3]));
}

#[test]
fn endless_play_is_a_draw() {
    // A pile past 10 never comes back, so only 5 and 9 win, and nobody need lose.
    let escape = |when| problem("[S]", "1..30", &["x + 1", "x * 2"], "a == 10", when, "count");
    assert_eq!(solve(&escape("petya_any"))[0]["values"], json!([5, 9]));
    assert_eq!(solve(&escape("not (petya_any or vanya_any)"))[0]["answer"], json!([27]));
}

#[test]
fn what_cannot_be_decided_is_said_to_be_so() {
    let text = problem("[S]", "1..3", &["x + 2", "x + 4"], "is_prime(a) and a % 4 == 0", "vanya_any", "count");
    let verdict = &solve(&text)[0];
    assert_eq!((&verdict["fault"], &verdict["answer"]), (&json!("undecided"), &json!(null)));
}

#[test]
fn the_two_countings_differ_by_the_losing_last_move() {
    let misere = |counting| {
        problem("[S]", "1..9", &["x + 1"], &format!("a >= 10\nwin: false\ncounting: {counting}"), "vanya_1", "all")
    };
    assert_eq!(solve(&misere("credited"))[0]["answer"], json!([9]));
    assert_eq!(solve(&misere("made"))[0]["answer"], json!([7]));
}
