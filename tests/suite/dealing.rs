//! Who gets which variant: even sets, levels, shared variants, and late pupils.

use std::collections::BTreeSet;

use calamine::DataType;
use serde_json::{Value, json};

use crate::classroom::{cells, field};
use crate::support::{Desk, key};

fn class_of(count: usize) -> Vec<String> {
    let surnames = ["Ли", "Ким", "Цой", "Пак", "Хан", "Чен"];
    (0..count)
        .map(|index| format!("{} {}", surnames[index % 6], ["Ян", "Лев", "Ия", "Анна", "Пётр"][index / 6]))
        .collect()
}

fn efforts(desk: &Desk, run: &str) -> Vec<f64> {
    cells(desk, &format!("{run}/answers.xlsx"))[1..].iter().map(|row| row.last().unwrap().as_f64().unwrap()).collect()
}

/// The effort of the hardest variant over that of the easiest.
fn spread(desk: &Desk, run: &str) -> f64 {
    let efforts = efforts(desk, run);
    efforts.iter().copied().fold(0.0, f64::max) / efforts.iter().copied().fold(f64::MAX, f64::min)
}

fn dealt(desk: &Desk, run: &str) -> Vec<Value> {
    desk.variants(run).iter().map(|variant| json!([variant["pupil"], variant["variant"], variant["id"]])).collect()
}

#[test]
fn an_even_set_is_of_one_family_and_within_a_quarter_in_effort() {
    let desk = Desk::new();
    desk.ok("generate exam --no-even --seed 1 --format xlsx,md --out mixed");
    assert!(spread(&desk, "mixed") > 5.0 && desk.read("mixed/answers.md").contains("Трудоёмкость"));
    for (seed, source) in (1..).zip(["", "", "exam --even", "overshoot", "--level hard", "--tasks 20 --even"]) {
        desk.ok(&format!("generate {source} --seed {seed} --format xlsx --out even --force"));
        let variants = desk.variants("even");
        assert!(
            spread(&desk, "even") <= 1.25 && variants.iter().all(|variant| variant["family"] == variants[0]["family"]),
            "{source}"
        );
    }
    desk.ok("bank draw mixed/variants.yaml -n 25 --even --format yaml").complains("effort");
}

#[test]
fn each_pupil_gets_a_game_of_their_level() {
    let desk =
        Desk::with("class.csv", "ФИО;Уровень\nЛи Ян;Базовый\nКим Ия;\nЦой Лев;сложный\nПак Анна;2\nХан Пётр;простой");
    desk.ok("generate --roster class.csv --even --seed 1 --format yaml --out run");
    assert_eq!(field(&desk.variants("run"), "level"), json!(["basic", "exam", "hard", "exam", "basic"]));
    assert_eq!(field(&desk.variants("run"), "variant"), json!([1, 2, 3, 4, 5]));
    desk.write("class.csv", "ФИО;Уровень\nЛи Ян;олимпийский");
    desk.run("generate --roster class.csv").exits(2).complains("row 2 has the unknown level");
}

#[test]
fn in_any_set_a_higher_level_takes_more_effort() {
    let desk = Desk::with(
        "class.csv",
        "ФИО;Уровень\nЛи Ян;простой\nКим Ия;простой\nЦой Лев;2\nПак Анна;2\nХан Пётр;3\nЧен Ия;3",
    );
    for options in
        ["--even --seed 9", "--by-hand --seed 2", "demo-2026 --seed 3", "--no-even --seed 6", "--tasks 19 --seed 4"]
    {
        desk.ok(&format!("generate --roster class.csv {options} --format xlsx --out run --force"));
        let efforts = efforts(&desk, "run");
        let is_easier = |level: usize| {
            efforts[2 * level..][..2].iter().all(|own| efforts[2 * level + 2..].iter().all(|other| own < other))
        };
        assert!(is_easier(0) && is_easier(1), "{options}: {efforts:?}");
    }
}

/// A file of hard recipes, each of them a family of its own: `r0`, `r1` and so on.
fn many_recipes(count: usize) -> String {
    let recipe = |index: usize| {
        let first_goal = 100 + 20 * index;
        let params = format!("{{ add: 1..4, goal: {first_goal}..{} }}", first_goal + 19);
        let rules = "start: [S]\nmoves: [x + add, x * 2]\nend: a >= goal";
        let questions = "[{ task: 21, when: vanya_2, ask: min }]";
        format!("---\nfamily: r{index}\nlevel: hard\nparams: {params}\n{rules}\nquestions: {questions}\n")
    };
    (0..count).map(recipe).collect()
}

#[test]
fn a_run_with_levels_draws_on_all_the_recipes_of_a_long_file() {
    let desk = Desk::with("many.yaml", many_recipes(100));
    let pupils: String = class_of(5).iter().map(|name| format!("{name};сложный\n")).collect();
    desk.write("class.csv", format!("ФИО;Уровень\n{pupils}"));
    desk.ok("generate many.yaml --roster class.csv --each 20 --no-even --seed 1 --format yaml --out run");
    let families: BTreeSet<String> = desk.variants("run").iter().map(|game| game["family"].to_string()).collect();
    assert_eq!(families.len(), 100);
}

#[test]
fn a_late_pupil_gets_the_form_of_the_set_from_anywhere_in_a_long_file() {
    let desk = Desk::with("many.yaml", many_recipes(100));
    desk.write("class.txt", "Ли Ян\nКим Ия");
    desk.ok("generate many.yaml --roster class.txt --even --seed 80 --format yaml --out run");
    desk.write("class.txt", "Ли Ян\nКим Ия\nЦой Лев");
    desk.ok("generate many.yaml --roster class.txt --even --seed 1 --format yaml --keep run --out late");
    assert_eq!(field(&desk.variants("late"), "family"), json!(["r80", "r80", "r80"]));
}

#[test]
fn a_kind_that_cannot_fill_an_even_set_widens_its_band_and_says_so() {
    let desk = Desk::new();
    desk.ok("generate first-lesson -n 60 --allow-similar --seed 1 --format xlsx --out run").complains("effort");
    assert!(desk.variants("run").len() == 60 && spread(&desk, "run") > 1.25);
}

#[test]
fn four_variants_go_round_a_class_and_a_late_pupil_differs_from_both_neighbours() {
    let mut names = class_of(27);
    let desk = Desk::with("class.txt", names.join("\n"));
    desk.run("generate --roster class.txt -n 4").exits(2).complains("--shared");
    desk.ok("generate --roster class.txt -n 4 --shared --seed 1 --format md,csv,moodle --out run").says("4 variants");
    assert_eq!(field(&desk.variants("run"), "variant"), (0..27).map(|seat| seat % 4 + 1).collect::<Value>());
    assert_eq!(desk.read("run/tasks.md").matches("# Вариант").count(), 27);
    let solutions = desk.read("run/solutions.md");
    assert!(solutions.matches("# Вариант").count() == 4 && !solutions.contains("Ли Ян"));
    assert_eq!(desk.read("run/moodle.xml").matches("\"cloze\"").count(), 4);
    assert_eq!(field(&desk.ok("grade run run/answers.csv --json").json(), "mark"), json!([5; 27].to_vec()));

    names.insert(6, "Новиков Олег".to_owned());
    desk.write("class.txt", names.join("\n"));
    desk.ok("generate --roster class.txt --keep run --format yaml --out later");
    let mut later = dealt(&desk, "later");
    assert!(later.windows(2).all(|pair| pair[0][1] != pair[1][1]));
    assert!(later.remove(6)[1].as_u64().unwrap() <= 4 && later == dealt(&desk, "run"));
}

#[test]
fn a_late_pupil_changes_nobodys_variant_with_keep_and_is_warned_of_without_it() {
    const COMMAND: &str =
        "generate two-piles --roster class.txt --seed 1 --tasks 19,20 --even --format xlsx --out run --force";
    let mut names = class_of(6);
    let desk = Desk::with("class.txt", names.join("\n"));
    desk.ok(COMMAND);
    let before = dealt(&desk, "run");
    assert_eq!(desk.ok(COMMAND).stderr, "");
    names.insert(2, "Новиков Олег".to_owned());
    desk.write("class.txt", names.join("\n"));
    desk.ok(COMMAND).complains("run/earlier-1");

    names.remove(0);
    desk.write("class.txt", names.join("\n").replace("Пак Ян", "Пак Ян Ильич"));
    desk.ok("generate --roster class.txt --keep run/earlier-1 --out kept")
        .complains("stay at the end of the run: Ли Ян");
    let (after, variants) = (dealt(&desk, "kept"), desk.variants("kept"));
    assert_eq!(field(&variants, "variant"), json!([2, 7, 3, 4, 5, 6, 1]));
    assert!(before.iter().all(|old| after.iter().any(|new| (&new[1], &new[2]) == (&old[1], &old[2]))));
    assert_eq!((&variants[1]["family"], key(&variants[1]).len()), (&json!("two-piles"), 2));
    assert!(spread(&desk, "kept") <= 1.25 && key(&variants[1])[0] != key(&variants[2])[0]);
}

#[test]
fn a_late_pupil_with_no_level_gets_the_game_of_those_who_have_none() {
    let list = "ФИО;Уровень\nЛи Ян;простой\nКим Ия;\nЦой Лев;";
    let desk = Desk::with("class.csv", list);
    desk.ok("generate overshoot --roster class.csv --seed 1 --format yaml --out run");
    desk.write("class.csv", format!("{list}\nПак Анна;"));
    desk.ok("generate --roster class.csv --keep run --out later");
    let games = desk.variants("later");
    assert_ne!(games[0]["family"], games[1]["family"]);
    assert_eq!(games[3]["family"], games[1]["family"]);
}

#[test]
fn a_late_pupil_takes_a_spare_sheet_first() {
    let desk = Desk::with("class.txt", "Ли Ян\nЦой Лев");
    desk.ok("generate --roster class.txt -n 4 --format yaml --out run");
    desk.write("class.txt", "Ли Ян\nКим Ия\nЦой Лев");
    desk.ok("generate --roster class.txt --keep run --format yaml --out later");
    let ids = |run| field(&desk.variants(run), "id");
    assert_eq!(ids("later"), json!([0, 2, 1, 3].map(|place| ids("run")[place].clone())));
}

#[test]
fn names_with_an_apostrophe_a_particle_or_one_letter_are_pupils_and_a_signature_is_not() {
    let names =
        ["Д’Артаньян Шарль", "Иванова Анна", "О'Нил Анна", "д'Эсте Лоренцо", "де Сильва Жуан", "Ю Мин", "Мин О"];
    let desk = Desk::with("class.txt", format!("{}\nЕ. В. Смирнова", names.join("\n")));
    desk.ok("generate --roster class.txt --seed 1 --format csv --out run");
    let pupils: Vec<_> = desk.variants("run").iter().map(|variant| variant["pupil"].clone()).collect();
    assert_eq!(pupils, names);
    desk.write("a.csv", desk.read("run/answers.csv").replace('’', "'"));
    assert!(desk.ok("grade run a.csv --json").json().iter().all(|work| work["mark"] == 5));
}
