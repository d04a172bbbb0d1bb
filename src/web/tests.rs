//! The page's requests, without a browser.

use serde_json::{Value, json};

use super::respond;
use crate::Problem;
use crate::app::form::CHOICES;

const TODAY: &str = "2027-01-15";

fn ask(request: &Value) -> Value {
    serde_json::from_str(&respond(&request.to_string(), Vec::new(), &|_, _, _| {}).json).unwrap()
}

fn value(request: &Value) -> Value {
    let reply = ask(request);
    assert_eq!(reply["error"], Value::Null, "{request}");
    reply["value"].clone()
}

fn assembled(games: &Value, swaps: &Value) -> Vec<Problem> {
    let request = json!({ "games": games, "count": 45, "seed": "3", "even": false });
    let set = value(&json!({ "op": "assemble", "origin": { "from": "new" }, "request": request, "swaps": swaps }));
    Problem::from_yaml(set["run"]["problems"].as_str().unwrap()).unwrap()
}

fn marks(run: &Value, related: &[&Value], list: &Value) -> Value {
    value(&json!({ "op": "mark", "marked": { "run": run, "related": related, "today": TODAY }, "list": list }))
}

fn upgraded(items: &Value) -> Value {
    value(&json!({ "op": "upgrade", "items": items, "today": TODAY }))
}

fn form() -> Value {
    let entry = |action, number| json!({ "action": action, "number": number, "second_number": "1", "pile": "any", "guard": "always", "owner": "both" });
    json!({
        "players": ["", ""], "objects": "stones", "own_objects": "одна скрепка, две скрепки, пять скрепок, все скрепки",
        "unknown": "pile", "known_piles": ["7"], "last_pile": "9", "first": "", "last": "",
        "moves": [entry("add", "3"), entry("multiply", " 2")],
        "measure": "sum", "relation": "at_least", "threshold": "100", "winner": "last", "overshoot": "120",
        "repeats": "allowed", "questions": [{ "task": "20", "when": "petya_2", "ask": "two", "is_descending": false, "start": "" }],
    })
}

fn checked(form: &Value) -> Value {
    ask(&json!({ "op": "check", "problem": { "form": form } }))
}

#[test]
fn every_kind_and_every_choice_has_its_words_and_the_docs_agree_on_sizes() {
    let catalogue = value(&json!({ "op": "catalogue" }));
    let offered =
        ["kinds", "print_options", "booklets", "formats", "choices"].map(|list| catalogue[list].to_string()).concat();
    assert!(!offered.contains("null") && !offered.contains("\"\""), "{offered}");
    let docs = include_str!("../../docs/recipes.md").replace(',', "");
    for kind in catalogue["kinds"].as_array().unwrap() {
        let row = docs.lines().find(|row| row.starts_with(&format!("| `{}` |", kind["name"].as_str().unwrap())));
        assert_eq!(row.and_then(|row| row.split(" | ").nth(2)), Some(&*kind["games"].to_string()), "{kind}");
    }
}

#[test]
fn a_swap_changes_one_variant_and_keeps_neighbours_apart() {
    let own = include_str!("../../tests/data/demos.yaml").split("---\n").nth(1).unwrap();
    for kinds in [json!(["first-steps", "parity"]), json!([{ "name": "own", "file": "own", "text": own }])] {
        let source = json!({ "from": "kinds", "kinds": kinds });
        let before = assembled(&source, &json!([]));
        for (seed, index) in [0, 7, 20, 44].into_iter().cycle().take(12).enumerate() {
            // The second swap names a game that is not in the set, and must change nothing.
            let after = assembled(
                &source,
                &json!([{ "game": before[index].fingerprint().to_hex(), "seed": seed.to_string() }, { "game": "0", "seed": "0" }]),
            );
            let changed: Vec<usize> = (0..45).filter(|place| before[*place].id() != after[*place].id()).collect();
            assert_eq!(changed, [index]);
            let old = &before[index].about;
            let new = &after[index].about;
            assert_eq!((old.variant, &old.family), (new.variant, &new.family));
            assert!(before.iter().all(|problem| problem.id() != after[index].id()));
            let keys: Vec<Vec<_>> =
                after.iter().map(|problem| problem.questions.iter().map(|question| question.key()).collect()).collect();
            assert!(keys.windows(2).all(|pair| pair[0].iter().zip(&pair[1]).all(|(left, right)| left != right)));
            // 40 is the `WINDOW` of `generate/spacing.rs`, within which no two variants have the same answers.
            assert!(keys.windows(40).all(|near| near.iter().collect::<std::collections::HashSet<_>>().len() == 40));
        }
    }
}

#[test]
fn a_set_in_hand_changes_only_if_one_of_its_games_has_been_handed_out_since() {
    let games = |met_since: Value| {
        let request = json!({ "count": 5, "seed": "3" });
        let origin = json!({ "from": "new" });
        let asked =
            json!({ "op": "assemble", "origin": origin, "request": request, "swaps": [], "met_since": met_since });
        value(&asked)["games"].as_array().unwrap().clone()
    };
    let first = games(json!([]));
    let second = games(json!(first));
    assert!(second.iter().all(|game| !first.contains(game)));
    assert_eq!(games(json!(second)), first);
}

#[test]
fn a_bad_problem_of_a_bank_is_marked_and_left_out_and_can_be_corrected() {
    let good = "start: [S]\nmoves: [x + 1, x * 2]\nend: a >= 29\nquestions: [{ task: 20, when: petya_2, ask: two }]\n";
    let bank = [&good.replace("two", "one"), "moves: [\n", good].join("---\n");
    let cards = |bank: &str| {
        value(&json!({ "op": "browse", "bank": { "text": bank }, "families": [], "skip": 0, "take": 9 }))["cards"]
            .take()
    };
    let are_faulty = |bank: &str| -> Vec<bool> {
        cards(bank).as_array().unwrap().iter().map(|card| card["fault"].is_string()).collect()
    };
    assert_eq!(are_faulty(&bank), [true, true, false]);
    let never_ends = "start: [10]\nmoves: [x - 1]\nend: a >= 50\nquestions: [{ task: 19, ask: winner }]\n";
    assert_eq!(are_faulty(never_ends), [true]);
    let request = json!({ "games": { "from": "bank", "name": "", "families": [] }, "seed": "1" });
    let origin = json!({ "from": "new" });
    let drawn =
        json!({ "op": "assemble", "origin": origin, "request": request, "bank": { "text": bank }, "swaps": [] });
    assert_eq!(value(&drawn)["count"], 1);

    let amended = |bank: &str, index: usize, new: Value| {
        let amended = value(&json!({ "op": "amend", "bank": bank, "old": cards(bank)[index]["text"], "new": new }));
        amended["text"].as_str().unwrap().to_owned()
    };
    let bank = amended(&bank, 0, json!(good.replace("29", "33")));
    assert_eq!(are_faulty(&bank), [false, true, false]);
    let problems = Problem::from_yaml(&amended(&bank, 1, Value::Null)).unwrap();
    assert_eq!(
        problems.iter().map(|problem| problem.rules.end.when.to_string()).collect::<Vec<_>>(),
        ["a >= 33", "a >= 29"]
    );
}

#[test]
fn the_exams_games_go_back_into_the_form_and_a_rule_that_it_lacks_is_not_dropped() {
    let form_of = |text: &str| value(&json!({ "op": "fill_in", "text": text }))["form"].take();
    let bank = crate::app::bank::ready(crate::question::Level::Basic);
    for text in [include_str!("../../tests/data/demos.yaml"), bank].iter().flat_map(|file| file.split("---\n").skip(1))
    {
        let form = form_of(text);
        assert!(form.is_object(), "{text}");
        let before = Problem::from_yaml(text).unwrap();
        let after = Problem::from_yaml(checked(&form)["value"]["text"].as_str().unwrap()).unwrap();
        assert_eq!(before[0].fingerprint(), after[0].fingerprint());
    }
    let limited =
        "start: [S]\nmoves: [x + 1, x * 2 if x < 9]\nend: a >= 29\nquestions: [{ task: 1, when: petya_1, ask: min }]";
    assert_eq!(form_of(limited), Value::Null);
    let on_plane = "board: plane\nstart: [2, S]\nrange: 1..26\nmoves: [\"(a + 3, b)\"]\nend: a + b >= 29\n\
                    questions: [{ task: 1, when: petya_1, ask: min }]";
    assert_eq!(form_of(on_plane)["moves"][0]["action"], "shift");
}

#[test]
fn a_fault_in_the_form_comes_with_a_remedy_that_mends_it() {
    let mut form = form();
    let verdict = checked(&form)["value"]["questions"][0].clone();
    assert!(verdict["fault"].as_str().unwrap().starts_with("Ответ не единственный"), "{verdict}");
    form["questions"][0]["ask"] = verdict["remedy"]["change"]["question"]["ask"].clone();
    let mended = &checked(&form)["value"];
    assert_eq!((&mended["faults"], &mended["questions"][0]["answer"]), (&json!(0), &json!("23 44")));
    form["moves"][1]["number"] = json!("2 # x");
    assert_eq!(checked(&form)["error"]["text"], "Ход № 2: впишите целое неотрицательное число без пробелов");
}

#[test]
fn every_choice_of_the_form_gives_the_rule_that_it_names() {
    let rules = |changes: &[(&str, &str)]| {
        let mut form = form();
        for (key, choice) in changes {
            let holder =
                if ["action", "pile", "guard", "owner"].contains(key) { &mut form["moves"][0] } else { &mut form };
            holder[key] = json!(choice);
            if (*key, *choice) == ("unknown", "none") {
                form["questions"][0]["ask"] = json!("winner");
            }
        }
        let text = checked(&form)["value"]["text"].as_str().unwrap_or_else(|| panic!("{}", checked(&form))).to_owned();
        // The page offers shifts only on the plane, and nothing else there.
        let is_offered = (form["objects"] == "plane") == (form["moves"][0]["action"] == "shift");
        assert_eq!(value(&json!({ "op": "fill_in", "text": text }))["form"].is_object(), is_offered, "{text}");
        text
    };
    let mut lines = Vec::new();
    let mut show = |changes: &[(&str, &str)]| {
        let plain = rules(&[]);
        let changed = rules(changes);
        let new_lines: Vec<&str> = changed.lines().filter(|line| !plain.lines().any(|old| old == *line)).collect();
        lines.push(format!("{changes:?}: {}", new_lines.join(" ")));
    };
    for (list, choices) in CHOICES.iter().filter(|(list, _)| !["when", "ask"].contains(list)) {
        for choice in *choices {
            match *list {
                "action" => {
                    for pile in ["any", "second"] {
                        show(&[(list, choice), ("pile", pile)]);
                    }
                }
                "guard" if *choice == "otherwise" => show(&[(list, choice), ("action", "divide_exactly")]),
                "measure" => {
                    for bound in ["at_least", "at_most", "exactly"] {
                        show(&[(list, choice), ("relation", bound)]);
                    }
                }
                _ => show(&[(list, choice)]),
            }
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_typed_grid_is_marked_by_row() {
    let text = include_str!("../../tests/data/demos.yaml");
    let origin = json!({ "from": "problems", "text": text });
    let mut run = value(&json!({ "op": "assemble", "origin": origin, "request": {}, "swaps": [] }))["run"].take();
    let work = |variant, name, [a, b, c]: [&str; 3]| json!({ "variant": variant, "name": name, "answers": { "19": a, "20": b, "21": c } });
    run["record"]["marks"]["works"] = json!({
        "variant-1": work(1, "", ["", " ", ""]),
        "variant-2": work(2, "Ли Ян", ["14", "7,13", "1"]),
        "added-1": work(2, "Ким Ия", ["14", "7 13", "12"]),
    });
    let marks = marks(&run, &[], &Value::Null);
    let rows = marks["rows"].as_array().unwrap();
    let scores = [&rows[0], &rows[1], rows.last().unwrap()].map(|row| row["result"]["score"].as_u64());
    assert_eq!(scores, [None, Some(2), Some(3)]);
    assert_eq!(marks["success"][2], json!({ "task": "21", "right": 1, "all": 2 }));
}

#[test]
fn a_work_that_the_first_store_left_under_a_misspelt_name_goes_back_to_its_pupil() {
    let saved: Value = serde_json::from_str(include_str!("../../tests/data/page-1.json")).unwrap();
    let mut set = saved["items"].as_array().unwrap().iter().find(|item| item["kind"] == "set").unwrap().clone();
    let games = include_str!("../../tests/data/demos.yaml").split("---\n").filter(|game| game.contains("moves"));
    let named = games.zip(["Кузнецв Илья", "Кузнецов Илья"]).map(|(game, name)| format!("---\npupil: {name}\n{game}"));
    set["run"] = json!(named.collect::<String>());
    set["rows"] =
        json!({ "pupil-Кузнецв Илья": { "variant": 1, "name": "Кузнецв Илья", "answers": ["18", "31 34", "30"] } });
    let pupils = json!([{ "name": "Кузнецов Илья", "level": null }]);
    let class = json!({ "version": 1, "id": set["classId"], "name": "", "created": 0, "kind": "class", "pupils": pupils, "list": "" });
    let new = upgraded(&json!([set, class]));
    assert_eq!(marks(&new[0]["run"], &[], &new[1]["pupils"])["to_paste"], json!(["5"]));
}

#[test]
fn the_first_store_is_upgraded_whole_and_a_damaged_item_costs_no_other() {
    let saved: Value = serde_json::from_str(include_str!("../../tests/data/page-1.json")).unwrap();
    let mut items = saved["items"].as_array().unwrap().clone();
    items.push(json!({ "version": 1, "id": "x", "name": "x", "created": 0, "kind": "set" }));
    items.push(json!({ "version": 99, "id": "y", "name": "y", "created": 0, "kind": "bank", "text": "", "count": 0 }));
    let new = upgraded(&json!(items));
    let are_lost: Vec<bool> = new.as_array().unwrap().iter().map(Value::is_null).collect();
    assert_eq!(are_lost, [false, false, false, true, true]);
    assert_eq!(upgraded(&new), new);

    let of_kind = |kind: &str| new.as_array().unwrap().iter().find(|item| item["kind"] == kind).unwrap();
    let set = of_kind("set");
    let class = of_kind("class");
    assert_eq!(set["class_id"], class["id"]);
    assert_eq!(marks(&set["run"], &[], &class["pupils"])["to_paste"], json!(["5", ""]));
}
