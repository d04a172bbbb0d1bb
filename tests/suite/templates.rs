//! A teacher's templates, those edited for the first release too.

use std::fs;

use crate::support::{Desk, TWO_PILES, data, problem, project_file};

#[test]
fn an_override_shows_in_every_format() {
    let desk = Desk::with("mine/statement.md.tera", "Своя редакция: куч — {{ statement.piles }}.");
    desk.ok("generate two-piles -n 1 --templates mine --out run --format md,html,docx,moodle,gift,practice");
    for text in ["tasks.md", "tasks.html", "moodle.xml", "moodle.gift", "practice.html"]
        .map(|name| desk.prose(&format!("run/{name}")))
    {
        assert!(text.contains("куч — 2.") && !text.contains("играют"));
    }
    assert!(desk.unzipped("run/tasks.docx", "word/document.xml").contains("Своя редакция"));
}

#[test]
fn a_broken_template_is_an_error_with_its_line() {
    for broken in ["ok\n\n{% if %}", "ok\n\n{{ no_such_thing }}", "ok\n\n{{ solution.arguments }}"] {
        let desk = Desk::with("mine/tasks.md.tera", broken);
        desk.run("generate -n 1 --format md --templates mine --out run").exits(2).complains("tasks.md.tera:3");
        assert_eq!(desk.list("."), ["mine"]);
    }
    Desk::with("mine/task.md.tera", "")
        .run("generate --templates mine")
        .exits(2)
        .complains("did you mean `tasks.md.tera`");
}

#[test]
fn each_template_of_the_first_release_works_beside_the_built_in_ones() {
    let desk = Desk::with("p.yaml", data("tutorials.yaml") + &data("unusual.yaml"));
    let render = |options: &str| desk.ok(&format!("render p.yaml -f md,practice -o run --force {options}"));
    let pages =
        || ["tasks.md", "answers.md", "solutions.md", "practice.html"].map(|name| desk.read(&format!("run/{name}")));
    render("");
    let built_in = pages();
    // The wording has changed since, but no answer, move or picture may.
    let facts = |[tasks, answers, solutions, practice]: &[String; 4]| {
        let keys = answers.lines().filter(|line| line.starts_with("| ")).map(|line| line.split('|').take(5).collect());
        let marked = |text: &str, mark: &str| {
            Vec::from_iter(text.lines().filter(|line| line.starts_with(mark)).map(str::to_owned))
        };
        let counts =
            [(tasks, "### Задание"), (tasks, "Игра завершается"), (solutions, "```python"), (practice, "games.push")];
        (
            Vec::<String>::from_iter(keys),
            marked(solutions, "**Ответ"),
            marked(solutions, "!["),
            counts.map(|(text, mark)| text.matches(mark).count()),
        )
    };
    let mut folders = vec!["all".to_owned()];
    for entry in fs::read_dir(project_file("tests/data/templates-1")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        for folder in ["all", &name] {
            desk.write(&format!("{folder}/{name}"), data(&format!("templates-1/{name}")));
        }
        folders.push(name);
    }
    for folder in folders {
        render(&format!("--templates {folder}"));
        let pages = pages();
        assert_eq!(facts(&pages), facts(&built_in), "{folder}");
        // Formulas and the legend of their signs come from different files, and must agree.
        assert_eq!(pages[0].contains("`x * 2 + y % 3`"), pages[0].contains("`%`"), "{folder}");
        assert_eq!(pages[0].contains("*y*\u{a0}mod"), pages[0].contains("mod\u{a0}—"), "{folder}");
    }
}

#[test]
fn a_template_with_no_words_for_a_rule_is_an_error() {
    let built_in = fs::read_to_string(project_file("templates/statement/moves.tera")).unwrap();
    for text in [data("templates-1/moves.tera"), built_in] {
        let lines: Vec<&str> = text.lines().filter(|line| !line.contains("action == \"multiply\" %}")).collect();
        let desk = Desk::with("mine/moves.tera", lines.join("\n"));
        desk.write("p.yaml", TWO_PILES);
        let ran = desk.run("render p.yaml -f md --templates mine").exits(2);
        ran.complains("moves.tera").complains("no words for `multiply`");
        desk.write("p.yaml", problem("[S]", "1..20", &["x + 1", "x + 4"], "a >= 21", "vanya_1", "min"));
        desk.ok("render p.yaml -f md --templates mine");
    }
    let desk = Desk::with("mine/tasks.md.tera", "{{ <place place=\"fourth\" way=\"in\" /> }}");
    desk.run("generate -n 1 -f md --templates mine").exits(2).complains("no words for `fourth`");
}

#[test]
fn a_template_may_lie_in_its_folder_but_not_be_edited_twice() {
    let desk = Desk::with("mine/templates/sheet/tasks.md.tera", "Карточка {{ variant.number }}");
    desk.write("mine/templates/копия/tasks.md.tera", "{% broken");
    desk.ok("init mine");
    desk.ok("generate -n 1 -f md -o run --templates mine/templates");
    assert_eq!(desk.read("run/tasks.md"), "Карточка 1\n");
    desk.write("mine/templates/tasks.md.tera", "Лист");
    desk.run("generate -n 1 -f md --templates mine/templates").exits(2).complains("edited in two ways");
}
