use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{Desk, TWO_PILES, data, documents, key};

fn ids(variants: &[Value]) -> Vec<String> {
    variants.iter().map(|variant| variant["id"].as_str().unwrap().to_owned()).collect()
}

/// The problem as a recipe of one candidate.
fn as_recipe(problem: &str) -> String {
    format!("params: {{ unused: [0] }}\n{problem}")
}

#[cfg(feature = "pdf")]
#[test]
fn the_default_run_goes_to_a_new_folder_as_pdf_and_markdown() {
    let desk = Desk::new();
    desk.ok("generate -n 1").says("Seed: ").says("Rejected ");
    let expected =
        "answers.md answers.pdf pictures run.json solutions.md solutions.pdf tasks.md tasks.pdf variants.yaml";
    assert_eq!(desk.list("output/exam-1").join(" "), expected);
    assert!(desk.bytes("output/exam-1/tasks.pdf").starts_with(b"%PDF"));
    desk.ok("generate --format yaml").says("Wrote 30 variants");
    assert_eq!(desk.list("output/exam-2"), ["run.json", "variants.yaml"]);
}

#[test]
fn variants_differ_in_game_and_in_key() {
    let desk = Desk::new();
    desk.ok("generate first-steps -n 300 --seed 1 --format yaml --out run");
    let variants = desk.variants("run");
    let games: HashSet<String> =
        variants.iter().map(|variant| format!("{} {}", variant["moves"], variant["end"])).collect();
    assert_eq!(games.len(), 300);
    let keys: Vec<_> = variants.iter().map(key).collect();
    assert!(keys.windows(40).all(|window| window.iter().collect::<HashSet<_>>().len() == 40));
    assert!(keys.windows(2).all(|pair| pair[0].iter().zip(&pair[1]).all(|(left, right)| left != right)));
    desk.ok("solve run").says("300 problems, 900 questions, 0 faults");
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_threads_and_a_longer_run_extends_it() {
    let desk = Desk::new();
    let formats = "--format md,html,docx,xlsx,csv,moodle,gift,practice";
    desk.ok(&format!("generate -n 3 --seed 5 --jobs 1 --out one {formats}"));
    desk.ok(&format!("generate -n 3 --seed 5 --jobs 4 --out four {formats}"));
    for name in desk.list("one").iter().filter(|name| *name != "pictures") {
        assert!(desk.bytes(&format!("one/{name}")) == desk.bytes(&format!("four/{name}")), "{name} differs");
    }
    desk.ok("generate -n 60 --seed 5 --jobs 3 --format yaml --out long");
    assert!(desk.read("long/variants.yaml").starts_with(&desk.read("one/variants.yaml")));
}

#[test]
fn what_a_seed_gives_is_pinned() {
    let desk = Desk::new();
    desk.ok("generate -n 4 --seed 2026 --format yaml --out run");
    insta::assert_snapshot!(desk.read("run/variants.yaml"));
}

#[test]
fn the_seed_is_recorded_but_no_sheet_holds_it_or_an_answer() {
    let desk = Desk::new();
    let ran = desk.ok("generate -n 1 --format md --out run");
    let seed = ran.stdout.lines().find_map(|line| line.strip_prefix("Seed: ")).unwrap();
    assert!(desk.read("run/variants.yaml").contains(seed) && !desk.read("run/tasks.md").contains(seed));
    desk.write("p.yaml", TWO_PILES);
    desk.ok("render p.yaml --format md --out own");
    let sheet = desk.read("own/tasks.md");
    assert!(
        !sheet.split(|c: char| !c.is_ascii_digit()).any(|number| ["24", "23", "42", "39"].contains(&number)),
        "{sheet}"
    );
}

#[test]
fn every_demo_game_passes_the_filter() {
    for demo in data("demos.yaml").split("---\n").skip(1) {
        let desk = Desk::with("r.yaml", as_recipe(demo));
        desk.ok("generate r.yaml -n 1 --format yaml --out run");
        assert_eq!(key(&desk.variants("run")[0]), key(&documents(demo)[0]));
    }
}

#[test]
fn the_filter_names_each_reason() {
    let change = |from, to| as_recipe(&TWO_PILES.replace(from, to));
    let cases = [
        (change("x * 2", "3 + x"), "two identical moves"),
        (change("1..92", "1..95"), "not playable"),
        (change("x + 3", "x - 3"), "may never end"),
        (change("when: vanya_2, ask: min", "when: vanya_1 and petya_1, ask: count"), "a count of 0"),
        (change("when: vanya_2, ask: min", "when: petya_1, ask: max"), "an end of the range"),
        (change("ask: two_smallest", "ask: two"), "task 20: not-unique"),
        (
            as_recipe(&crate::support::problem("[S]", "1..29", &["x + 4"], "a >= 30", "vanya_2", "min")),
            "`any` for `all`",
        ),
    ];
    for (recipe, reason) in cases {
        let desk = Desk::with("r.yaml", recipe);
        desk.run("generate r.yaml -n 1 --format yaml --out run")
            .exits(1)
            .complains("only 0 sound games")
            .complains(reason);
        assert_eq!(desk.list("."), ["r.yaml"]);
    }
}

#[test]
fn a_recipe_that_is_too_small_or_too_alike_says_so() {
    let recipe = "params: { goal: 41..50 }\nstart: [S]\nmoves: [x + 1, x * 2]\nend: a >= goal\nquestions: [{ task: 19, when: vanya_1, ask: min }]";
    let desk = Desk::with("r.yaml", recipe);
    desk.run("generate r.yaml -n 11 --format yaml").exits(1).complains("only 10 sound games");
    desk.run("generate r.yaml -n 10 --format yaml").exits(1).complains("too alike: only 5");
    desk.ok("generate r.yaml -n 10 --format yaml --allow-similar").complains("may share answers");
}

#[test]
fn a_mix_is_drawn_from_in_turn_and_a_level_selects_recipes() {
    let desk = Desk::with("mix.yaml", "mix: [parity, product]");
    desk.ok("generate mix.yaml -n 4 --format yaml --out mix");
    assert_eq!(
        json!(desk.variants("mix").iter().map(|variant| &variant["family"]).collect::<Vec<_>>()),
        json!(["parity", "product", "parity", "product"])
    );
    desk.ok("generate --level hard -n 20 --format yaml --out hard");
    assert!(desk.variants("hard").iter().all(|variant| variant["level"] == "hard"));
    desk.run("generate parity --level basic").exits(1).complains("no recipe of level basic");
}

#[test]
fn more_like_this_keeps_the_shape_and_varies_the_numbers() {
    let shape = |problem: &Value| {
        format!("{} {} {}", problem["moves"], problem["end"], problem["win"]).replace(|c: char| c.is_ascii_digit(), "")
    };
    let questions = |problem: &Value| {
        problem["questions"]
            .as_array()
            .unwrap()
            .iter()
            .map(|q| format!("{} {}", q["when"], q["ask"]))
            .collect::<Vec<_>>()
    };
    for model in data("tutorials.yaml").split("---\n").skip(1) {
        let desk = Desk::with("p.yaml", model);
        desk.ok("generate p.yaml -n 30 --seed 1 --format yaml --out run");
        let model = &documents(model)[0];
        for variant in desk.variants("run") {
            assert_eq!((shape(&variant), questions(&variant)), (shape(model), questions(model)));
        }
        desk.ok("solve run");
    }
}

#[test]
fn excluded_games_never_come_again() {
    let desk = Desk::new();
    desk.ok("generate first-steps -n 40 --seed 1 --format yaml --out first");
    desk.ok("generate first-steps -n 40 --seed 1 --format yaml --out second --exclude first/variants.yaml");
    let first = ids(&desk.variants("first"));
    assert!(ids(&desk.variants("second")).iter().all(|id| !first.contains(id)));
}

#[test]
fn page_options_never_change_the_games() {
    let desk = Desk::new();
    desk.ok("generate -n 3 --seed 9 --format yaml --out all");
    desk.ok("generate -n 3 --seed 9 --format md --out some --tasks 19,20 --first-variant 11 --style words");
    let (some, sheets) = (desk.variants("some"), desk.prose("some/tasks.md"));
    assert_eq!(ids(&some), ids(&desk.variants("all")));
    assert_eq!((&some[2]["variant"], key(&some[2]).len()), (&json!(13), 2));
    assert!(sheets.contains("Вариант 11") && sheets.contains("Задание 20") && !sheets.contains("Задание 21"));
    desk.run("generate -n 1 --tasks 19,22").exits(2).complains("task 22");
}

#[test]
fn render_repeats_a_run_and_refuses_a_faulty_problem() {
    let desk = Desk::new();
    desk.ok("generate -n 3 --seed 3 --format md --out run");
    desk.ok("render run/variants.yaml --format md --out again");
    for name in ["variants.yaml", "tasks.md", "answers.md", "solutions.md"] {
        assert_eq!(desk.read(&format!("run/{name}")), desk.read(&format!("again/{name}")));
    }
    desk.write("p.yaml", TWO_PILES.replace("mistake, ask: min", "mistake, ask: min, answer: [25]"));
    desk.run("render p.yaml --format md --out own").exits(1).complains("p.yaml:1").complains("wrong-key");
    desk.ok("render p.yaml --format md --out own --allow-faults").complains("wrong-key");
    assert!(desk.read("own/answers.md").contains("| 1 | 24 | 23 42 | 39 |"));
}

#[test]
fn init_writes_a_working_recipe_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.ok("init mine");
    desk.ok("generate mine/recipe.yaml --templates mine/templates -n 1 --format md --out run");
    desk.write("mine/recipe.yaml", "# mine");
    desk.ok("init mine").complains("left untouched");
    assert_eq!(desk.read("mine/recipe.yaml"), "# mine");
}

#[test]
fn a_game_with_few_numbers_still_gives_a_class_set() {
    let desk = Desk::with(
        "p.yaml",
        crate::support::problem("[S]", "1..", &["x - 5", "x // 3"], "a == 0", "petya_2", "min_max"),
    );
    desk.ok("generate p.yaml --seed 1 --format yaml");
    desk.write(
        "p.yaml",
        crate::support::problem("[S]", "1..9", &["x - k for k in 1..x"], "a == 0", "petya_1", "count"),
    );
    desk.run("generate p.yaml").exits(1).complains("no number that can be varied");
}

#[test]
fn a_lone_question_that_never_speaks_of_every_move_is_not_taken_for_luck() {
    let rules = "start: [S]\nmoves: [x + 1, x * 2]\nend: a >= 29";
    let desk =
        Desk::with("p.yaml", format!("{rules}\nquestions: [{{ task: 19, when: mistake and not petya_1, ask: min }}]"));
    desk.ok("generate p.yaml -n 3 --seed 1 --format yaml --out run");
    assert_eq!(desk.variants("run").len(), 3);
}
