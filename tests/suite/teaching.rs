//! Solutions that teach, the lesson, worksheets, and sets of a chosen difficulty.

use serde_json::Value;

use crate::classroom::cells;
use crate::support::{Desk, TWO_PILES, data, key, problem, recipe_names};

#[test]
fn each_group_is_derived_from_the_one_before() {
    let desk = Desk::with("p.yaml", problem("[S]", "1..118", &["x + 4", "x * 2"], "a >= 119", "petya_2", "min"));
    desk.ok("render p.yaml -f md -o run");
    let solution = desk.prose("run/solutions.md").replace('*', "");
    let steps = [
        "2S ≥ 119, то есть S ≥ 60",
        "60 ≤ S + 4 ≤ 118, то есть 56 ≤ S ≤ 114",
        "П1: 56 ≤ S ≤ 59",
        "56 ≤ 2S ≤ 59, то есть 28 ≤ S ≤ 29",
    ];
    let places = steps.map(|step| solution.find(step).unwrap_or_else(|| panic!("{step}:\n{solution}")));
    assert!(places.is_sorted());
}

#[test]
fn the_other_notation_swaps_every_letter_of_a_group() {
    let desk = Desk::with("p.yaml", data("tutorials.yaml") + &data("unusual.yaml"));
    desk.ok("render p.yaml -f md,practice,moodle -o usual");
    desk.ok("render p.yaml -f md,practice,moodle -o other --notation players");
    let letters = |name: &str| {
        let text = desk.read(name).chars().collect::<Vec<_>>();
        let is_group = |pair: &&[char]| "ВП".contains(pair[0]) && (pair[1].is_ascii_digit() || pair[1] == '+');
        text.windows(2).filter(is_group).map(|pair| pair[0]).collect::<String>()
    };
    for name in ["solutions.md", "practice.html", "moodle.xml", "pictures/01-1.svg"] {
        let swapped = letters(&format!("usual/{name}")).replace('В', "*").replace('П', "В").replace('*', "П");
        assert!(!swapped.is_empty() && swapped == letters(&format!("other/{name}")), "{name}");
    }
    assert!(desk.prose("other/solutions.md").contains("«П» — Петя"));
}

#[test]
fn a_worksheet_runs_from_easy_to_hard_and_ends_in_its_key() {
    let desk = Desk::new();
    desk.ok("generate easy demo-2027 --worksheet --solutions short --seed 1 -f md,xlsx -o run");
    let text = desk.prose("run/tasks.md");
    let (problems, answers) = text.split_once("\n---\n").unwrap();
    assert!(problems.contains("## Задача 10") && !problems.contains("Фамилия") && answers.contains("| Задача |"));
    assert!(!text.contains("Трудоёмкость") && !text.contains("kamni"));
    assert_eq!(problems.matches("Стратегия указывает").count(), 1);
    let efforts = cells(&desk, "run/answers.xlsx")[1..]
        .iter()
        .map(|row| row[4].to_string().parse::<u64>().unwrap())
        .collect::<Vec<_>>();
    assert!(efforts.len() == 10 && efforts.is_sorted() && efforts[0] < efforts[9], "{efforts:?}");
    assert_eq!(desk.variants("run").iter().filter(|variant| variant["family"] == "easy").count(), 4);
    let solutions = desk.prose("run/solutions.md");
    assert_eq!((solutions.matches("**Ответ: ").count(), solutions.matches("\n---\n").count()), (30, 0));
}

#[test]
fn demands_bound_the_effort_and_the_answers() {
    let desk = Desk::new();
    desk.ok("generate exam -n 20 --seed 1 --by-hand --max-answer 40 -f xlsx -o run");
    assert!(desk.variants("run").iter().flat_map(key).flatten().all(|number| number <= 40));
    assert!(
        cells(&desk, "run/answers.xlsx")[1..].iter().all(|row| row[4].to_string().parse::<u64>().unwrap() <= 1_100)
    );
    desk.run("generate easy -n 20 --max-answer 2 -f yaml").exits(1).complains("--max-answer");
}

#[test]
fn every_easy_game_is_smaller_than_every_game_of_the_demo_forms() {
    let desk = Desk::new();
    let is_small = |variant: &Value| {
        let threshold: i64 = variant["end"].as_str().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
        [&variant["start"], &variant["moves"]].map(|list| list.as_array().unwrap().len()) == [1, 2] && threshold <= 40
    };
    desk.ok("generate easy -n 218 --allow-similar -f yaml -o easy");
    desk.ok("generate demo -n 600 --seed 1 --allow-similar -f yaml -o demo");
    assert!(desk.variants("easy").iter().all(is_small) && !desk.variants("demo").iter().any(is_small));
}

#[test]
fn more_like_this_one_keeps_a_list_of_values_short() {
    let desk = Desk::with("p.yaml", problem("[S]", "1..48", &["x + 1", "x + 3", "x * 2"], "a >= 49", "petya_2", "all"));
    desk.ok("generate p.yaml -n 30 --seed 1 -f yaml -o run");
    let own = crate::support::solve(&desk.read("p.yaml"))[0]["answer"].as_array().unwrap().len();
    assert!(desk.variants("run").iter().all(|variant| key(variant)[0].len() <= own + 2));
}

#[test]
fn the_key_can_carry_the_statements_and_still_be_marked_by() {
    let desk = Desk::with("p.yaml", TWO_PILES);
    desk.ok("render p.yaml --statements -f yaml -o run");
    assert!(desk.unzipped("run/answers.xlsx", "xl/sharedStrings.xml").contains("лежат две кучи"));
    assert_eq!(desk.ok("grade run run/answers.xlsx --json").json()[0]["score"], 3);
}

#[test]
fn a_derivation_goes_no_further_than_its_answers() {
    let desk =
        Desk::with("p.yaml", problem("[S]", "17..", &["x - 3", "x - 10", "x // 4"], "a <= 16", "vanya_2", "min"));
    desk.ok("render p.yaml -f md -o run");
    let solution = desk.prose("run/solutions.md").replace('*', "");
    let derivation = solution.split("Как найти эти группы").nth(1).unwrap().split("Задание 19").next().unwrap();
    assert!(derivation.contains("S ≤ 80") && !derivation.contains("1135"), "{derivation}");
    assert!(derivation.lines().all(|line| line.matches(" или ").count() <= 2), "{derivation}");
}

#[test]
fn a_class_set_has_one_full_solution_for_each_form_and_then_the_short_ones() {
    let desk = Desk::new();
    desk.ok("generate demo -n 9 --seed 1 -f md -o run");
    let solutions = desk.prose("run/solutions.md");
    let headings: Vec<&str> = solutions.lines().filter(|line| line.contains("# Вариант")).collect();
    assert_eq!(
        headings.iter().map(|line| line.ends_with("Решение")).collect::<Vec<_>>(),
        [[true; 3], [false; 3], [false; 3]].concat()
    );
    desk.ok("render run --solutions full -o full");
    assert_eq!(desk.prose("full/solutions.md").matches(". Решение").count(), 9);
}

#[test]
fn most_programs_keep_the_familiar_function() {
    let desk = Desk::new();
    let mut general = Vec::new();
    for name in recipe_names() {
        desk.ok(&format!("generate {name} -n 1 --seed 1 -f py -o {name}"));
        if !desk.read(&format!("{name}/programs/variant-01.py")).contains("\ndef f(") {
            general.push(name);
        }
    }
    // Their questions are not about a win within so many moves.
    let others = ["who-wins", "first-move", "any-play", "trap", "any-depth", "missed-win", "pass"];
    assert!(general.iter().all(|name| others.contains(&name.as_str())), "{general:?}");
}

#[test]
fn what_a_sheet_or_a_solution_says_of_an_unusual_game_is_true() {
    let desk = Desk::new();
    let printed = |rules: &str, questions: &str, file: &str| {
        desk.write("p.yaml", format!("{rules}\nquestions: [{questions}]"));
        desk.ok("render p.yaml -f md -o run --force --allow-faults");
        desk.prose(&format!("run/{file}.md")).replace('*', "")
    };
    let least = "{ task: 20, when: petya_1, ask: min }";
    for (rules, file, words) in [
        (
            "start: [7, S]\nmoves: [x + 1, x * 2 if x % 2 == 0 else x + 3]\nend: a + b >= 47",
            "tasks",
            "добавить в эту же кучу 3 камня",
        ),
        (
            "start: [6, S]\nrange: 1..20\nmoves: ['(a - 1, b + 1)', x * 2]\nend: max(a, b) >= 25",
            "tasks",
            "не меняет позиции",
        ),
        (
            "objects: спички\nstart: [S]\nrange: 1..20\nmoves: [x - 1, x - 3]\nend: a == 0",
            "tasks",
            "когда в куче не остаётся спичек",
        ),
        (
            "start: [S, 4]\nmoves: [x + 1, x * 2]\nend: 2 * a + b > 70",
            "solutions",
            "через b количество камней во второй куче",
        ),
    ] {
        let text = printed(rules, least, file);
        assert!(text.contains(words), "{text}");
    }
    let first_move = "{ task: 20, ask: winning_move }";
    let several = printed("start: [4, 12]\nmoves: [x + 1, x * 2, x * 3]\nend: a + b >= 28", first_move, "solutions");
    assert!(several.contains("ходов несколько") && !several.contains("Остальные ходы"));
    assert!(
        printed("start: [10]\nmoves: [x + 1, x * 2]\nend: a >= 22", first_move, "solutions")
            .contains("хода у Пети нет")
    );
}

#[test]
fn the_two_commonest_slips_are_named_by_one_number_unless_it_is_next_to_the_key() {
    let rules = "start: [S]\nmoves: [x + 3, x * 2]\nend: a >= 61\nquestions: [{ task: 19, when: mistake, ask: min }, { task: 21, when: vanya_2, ask: min }]";
    let desk = Desk::with("p.yaml", rules);
    desk.ok("render p.yaml -f md -o run");
    assert_eq!(key(&desk.variants("run")[0]), [[16], [22]]);
    desk.write("a.csv", "ФИО;Вариант;19;21\nКим Ия;1;28;22\nЛи Ян;1;16;24\nЦой Лев;1;17;23");
    let works = desk.ok("grade run a.csv --json").json();
    let of = |name: &str| works.iter().find(|work| work["pupil"] == name).unwrap()["tasks"].to_string();
    let slips = ["Ким Ия", "Ли Ян", "Цой Лев"].map(of);
    assert!(slips[0].contains("похоже, вместо одного неудачного хода"), "{slips:?}");
    assert!(slips[1].contains("похоже, вместо наименьшего") && !slips[2].contains("похоже"), "{slips:?}");
    assert!(!desk.prose("run/solutions.md").contains("забыт ход"));
}

/// The key has four digits, so it can't be in a file by chance.
#[cfg(feature = "pdf")]
#[test]
fn no_file_for_pupils_has_an_answer() {
    let Some(pdftotext) = crate::support::tool(&["pdftotext"]) else { return };
    let desk = Desk::with("p.yaml", problem("[S]", "1..8642", &["x + 1", "x * 2"], "a >= 8643", "vanya_1", "min"));
    desk.ok("render p.yaml -f pdf,md,docx,html,test,lesson,png --split -o run");
    let for_teacher = ["answers", "solutions", "teacher", "pictures", "variants.yaml", "run.json", ".kamni-manifest"];
    let mut with_key = Vec::new();
    for (name, bytes) in desk.tree("run").into_iter().filter_map(|(name, bytes)| Some((name, bytes?))) {
        let text = match name.rsplit('.').next().unwrap() {
            "pdf" => {
                crate::support::Ran::of(std::process::Command::new(pdftotext).arg(desk.path(&name)).arg("-")).stdout
            }
            "docx" => desk.unzipped(&name, "word/document.xml"),
            _ => String::from_utf8_lossy(&bytes).into_owned(),
        };
        if text.split(|c: char| !c.is_ascii_digit()).any(|number| number == "4321") {
            assert!(for_teacher.iter().any(|start| name["run/".len()..].starts_with(start)), "{name}");
            with_key.push(name);
        }
    }
    assert!(with_key.contains(&"run/teacher-3.pdf".to_owned()) && with_key.contains(&"run/answers.docx".to_owned()));
    assert!(desk.bytes("run/images/variant-01.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_lone_task_19_says_which_sizes_of_the_known_pile_it_needs() {
    let solution = |when: &str| {
        let rules = "start: [7, S]\nmoves: [x + 3, x * 2]\nend: a + b >= 100";
        let desk = Desk::with("p.yaml", format!("{rules}\nquestions: [{{ task: 19, when: {when}, ask: min }}]"));
        desk.ok("render p.yaml --format md --solutions full --out run");
        desk.read("run/solutions.md").replace('\u{a0}', " ")
    };
    let [mistake, win] = ["mistake", "petya_1"].map(solution);
    assert!(mistake.contains("ищем при") && mistake.contains("для других значений"), "{mistake}");
    assert!(win.contains("ищем только при") && !win.contains("для других значений"), "{win}");
}
