//! Seeded random games, solved by kamni and by the naive minimax.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::naive::{FAR, Naive};
use crate::support::{Desk, numbers};

struct Dice(ChaCha8Rng);

impl Dice {
    fn roll(&mut self, low: i64, high: i64) -> i64 {
        self.0.random_range(low..=high)
    }

    /// One of the forms, with a small number for each `n` and a factor for each `m`.
    fn form(&mut self, forms: &[&str]) -> String {
        let form = forms[self.roll(0, forms.len() as i64 - 1) as usize];
        form.replace("{n}", &self.roll(1, 5).to_string()).replace("{m}", &self.roll(2, 4).to_string())
    }

    /// A game with every optional rule thrown in at random.
    fn game(&mut self, start: Value, range: &str, forms: &[&str], end: &str, conditions: &[&str]) -> Value {
        let entry = |_| match (self.form(forms), self.roll(0, 9)) {
            (_, 0) => json!({ "do": "pass", "once": true }),
            (form, 1) => json!({ "do": form, "once": true }),
            (form, _) => json!(form),
        };
        let moves: Vec<Value> = (0..3).map(entry).collect();
        let questions: Vec<Value> =
            conditions.iter().map(|when| json!({ "task": 19, "when": when, "ask": "count" })).collect();
        let mut game = json!({ "start": start, "range": range, "moves": moves, "end": end, "questions": questions });
        for (key, choices) in [
            ("win", &["false", "a % 2 == 0", "a <= {m} * 9", "a % {m} != 1"][..]),
            ("counting", &["made"]),
            ("no_repeat", &["opponent", "own"]),
        ] {
            if self.roll(0, 2) == 0 {
                game[key] = json!(self.form(choices));
            }
        }
        game
    }
}

const GLIMPSE: i64 = 256;
const BOUNDED: [&str; 7] = ["petya_1", "vanya_1", "petya_2", "vanya_2", "mistake", "trap", "mistake and not petya_1"];

/// Compares every question, and returns how many of the lists of values were claimed complete.
fn compare(games: &[Value]) -> usize {
    let file: String = games.iter().map(|game| format!("---\n{game}\n")).collect();
    let ran = Desk::with("games.yaml", file).run("solve games.yaml --json");
    let reports = ran.json();
    assert_eq!(reports.len(), games.len(), "{}", ran.stderr);
    let (mut complete, mut nonempty) = (0, 0);
    for (game, report) in games.iter().zip(reports) {
        let mut naive = Naive::new(game);
        for (question, solved) in
            game["questions"].as_array().unwrap().iter().zip(report["questions"].as_array().unwrap())
        {
            let (mut expected, mut found) = (naive.fitting(question), numbers(&solved["values"]));
            // The naive solver stops at `FAR`, and kamni lists at least `GLIMPSE` starts of an open range.
            let is_complete = solved["complete"] == true;
            if is_complete && found.last() < Some(&FAR) {
                assert_eq!(solved["answer"][0], expected.len(), "{game}\n{question}");
                complete += 1;
            }
            let compared_to =
                if is_complete { FAR } else { found.last().map_or(GLIMPSE, |last| GLIMPSE.max(*last)).min(FAR) };
            [&mut expected, &mut found].into_iter().for_each(|values| values.retain(|value| *value <= compared_to));
            expected.dedup();
            assert_eq!(found, expected, "{game}\n{question}");
            nonempty += usize::from(!found.is_empty());
        }
    }
    assert!(nonempty > games.len(), "the games are too dull to test anything");
    complete
}

#[test]
fn growing_games_agree_with_the_naive_minimax() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(1));
    let conditions = [&BOUNDED[..], &["petya_3", "petya_any", "vanya_any or vanya_3"]].concat();
    let one = [
        "x + {n}",
        "x * {m}",
        "x + x // {m} if x % {m} == 0",
        "x + k for k in 1..{m}",
        "x * x",
        "x * {m} + 1 if x < 9",
    ];
    let two =
        [&one[..4], &["x + y", "(a + {n}, b * 2)", "x + {n} if x >= y", "x * 2 if x < y", "(a + b, b + 1)"]].concat();
    let game = |index: usize| match index % 4 {
        0 => dice.game(json!(["S"]), "0..140", &one, &format!("a > {}", 30 + index), &conditions),
        1 => dice.game(
            json!([2, "S"]),
            "1..25",
            &two,
            ["a + b >= 24", "a * b >= 60", "max(a, b) > 15"][index % 3],
            &conditions,
        ),
        2 => dice.game(json!(["K", "S"]), "0..7", &two, "a + b * 2 >= 20", &conditions),
        _ => dice.game(json!([1, "S", "2 * S"]), "1..5", &one[..3], "a + b + c >= 17", &conditions),
    };
    let games: Vec<Value> = (0..80).map(game).collect();
    assert_eq!(compare(&games), games.len() * conditions.len());
}

#[test]
fn games_with_cycles_agree_with_the_naive_minimax() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(2));
    let forms = [
        "x - {n}",
        "x + {n} if x < 25",
        "x * {m} if x < 12",
        "x // {m}",
        "25 - x",
        "ceil(x / 2)",
        "pass if a % 5 == 0",
        "(x * {m} + 1) % 29",
    ];
    let conditions = [&BOUNDED[..], &["petya_any", "vanya_any", "not (petya_any or vanya_any)"]].concat();
    let ends = ["a == 0", "a == 17", "a <= 2 or a >= 27", "is_prime(a) and a > 12"];
    let games: Vec<Value> =
        (0..120).map(|index| dice.game(json!(["S"]), "0..30", &forms, ends[index % 4], &conditions)).collect();
    assert_eq!(compare(&games), games.len() * conditions.len());
}

#[test]
fn a_proof_that_values_stop_is_never_refuted_by_a_long_scan() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(3));
    let one = [
        "x - {n}",
        "x // {m}",
        "ceil(x / {m})",
        "x // 2 if x % 2 == 0",
        "x - {n} if x % 2 == 1",
        "x - x // 3",
        "x + 1 if x % 3 == 1",
    ];
    let two = [&one[..5], &["x - y", "x // 2 if x > y", "(a - 1, b // 2)"]].concat();
    let game = |index: usize| match index % 4 {
        0 | 1 => dice.game(json!(["S"]), "1..", &one, &format!("a <= {}", index / 2), &BOUNDED[1..6]),
        2 => dice.game(json!([9, "S"]), "1..", &two, ["a + b <= 12", "min(a, b) < 5"][index / 4 % 2], &BOUNDED[1..6]),
        _ => dice.game(json!(["S", "S + 3"]), "1..", &two, "a + b < 11", &BOUNDED[1..6]),
    };
    let games: Vec<Value> = (0..24).map(game).collect();
    let proved = compare(&games);
    assert!(proved * 2 > games.len() * 5, "only {proved} proofs were found");
}

#[test]
fn whatever_solve_passes_is_printed() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(4));
    let forms = [
        "x - {n}",
        "x + {n} if x < 20",
        "x // {m}",
        "x + 12 // (x - 17) if x < 19",
        "x - k for k in 1..x // 2",
        "x * x if x < 6",
    ];
    let ends = ["a <= 3", "a == 0", "a < 40", "a % 7 == 0 or a > 24", "a == 9"];
    let conditions = ["petya_1", "vanya_2", "mistake", "trap", "petya_any", "vanya_1 or not petya_3"];
    let (desk, mut passed, mut refused) = (Desk::new(), 0, 0);
    for index in 0..90 {
        let (start, range) =
            [(json!(["S"]), "1..14"), (json!([4, "S"]), "1..9"), (json!(["S - 5"]), "0..")][index % 3].clone();
        let game = dice.game(start, range, &forms, ends[index % 5], &conditions[index / 15..=index / 15]);
        desk.write("p.yaml", game.to_string());
        let [solved, printed] =
            ["solve p.yaml", "render p.yaml -f md,practice -o run --force"].map(|line| desk.run(line));
        assert_eq!(solved.code == 0, printed.code == 0, "{game}\n{}{}{}", solved.stdout, solved.stderr, printed.stderr);
        *if solved.code == 0 { &mut passed } else { &mut refused } += 1;
    }
    assert!(passed > 20 && refused > 20, "{passed} passed and {refused} refused");
}
