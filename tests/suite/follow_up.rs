//! After marking: the pupils' slips, work on mistakes, and progress.

use calamine::Data;
use serde_json::{Value, json};

use crate::classroom::{cells, field};
use crate::support::{Desk, TWO_PILES, key, spaced};

/// The first pupil is right, the second fails task 20, the third is away, and the fourth has a cell in doubt.
fn marked(source: &str) -> Desk {
    let desk = Desk::with("class.txt", "Ли Ян\nКим Ия\nЦой Лев\nПак Анна");
    desk.write("own.yaml", TWO_PILES);
    desk.ok(&format!("generate {source} --roster class.txt --seed 1 --format yaml --out run"));
    let mut rows = desk
        .variants("run")
        .iter()
        .map(|variant| key(variant).iter().map(|answer| spaced(answer)).collect::<Vec<_>>())
        .collect::<Vec<_>>();
    (rows[1][1], rows[2], rows[3][0]) = ("1 2".to_owned(), vec!["н".to_owned()], "#REF!".to_owned());
    let lines = desk
        .read("class.txt")
        .lines()
        .zip(rows)
        .map(|(name, row)| format!("{name};{}\n", row.join(";")))
        .collect::<String>();
    desk.write("answers.csv", format!("ФИО;19;20;21\n{lines}"));
    desk
}

#[test]
fn a_retake_has_a_fresh_game_of_the_same_kind_with_the_tasks_that_were_failed() {
    for source in ["exam", "own.yaml"] {
        let desk = marked(source);
        desk.run("grade run answers.csv --retake again --format md,csv").exits(1).complains("1 work is not settled");
        let (old, new) = (desk.variants("run"), desk.variants("again"));
        assert_eq!(field(&new, "pupil"), json!(["Ким Ия", "Цой Лев"]));
        let asked = |variant: &Value, name| field(variant["questions"].as_array().unwrap(), name);
        assert_eq!([asked(&new[0], "task"), asked(&new[1], "task")], [json!([20]), json!([19, 20, 21])]);
        assert_eq!((asked(&new[1], "when"), &new[0]["family"]), (asked(&old[2], "when"), &old[1]["family"]));
        assert!(new.iter().all(|fresh| old.iter().all(|had| had["id"] != fresh["id"])));
        assert!(desk.read("again/tasks.md").contains("Работа над ошибками"));
        let lines = desk.ok("grade again again/answers.csv --json").json();
        assert_eq!((field(&lines, "score"), field(&lines, "mark")), (json!([3, 3]), json!([5, 5])));
        desk.ok("grade again again/answers.csv --retake third").says("Nobody has a task to do again");
        desk.run("grade run answers.csv --retake run --force").exits(2);
        assert!(!desk.path("third").exists() && desk.variants("run") == old);
    }
}

#[test]
fn progress_shows_a_work_with_its_retake_as_one() {
    let desk = marked("exam");
    desk.run("progress run").exits(2).complains("has not been marked");
    desk.run("grade run answers.csv --date 1.9.2026 --retake again --format csv").exits(1);
    desk.ok("grade again again/answers.csv --date 8.9.2026");
    desk.ok("progress again run/journal.xlsx");
    let rows = cells(&desk, "progress.xlsx")
        .iter()
        .map(|row| row.iter().map(Data::to_string).collect::<Vec<_>>().join("|"))
        .collect::<Vec<_>>();
    assert!(rows[0].starts_with("Фамилия, имя|01.09.2026\nrun|||||Задание 19"), "{}", rows[0]);
    let due = ["Ли Ян|1|1|1|5|5|1|1|1", "Ким Ия|1|0|1|4|5|1|0|1", "Цой Лев||||н|5|||", "Пак Анна||1|1||||1|1"];
    assert_eq!(rows[2..6], due);
    assert_eq!(desk.unzipped("progress.xlsx", "xl/charts/chart1.xml").matches("<c:ser>").count(), 3);
    desk.run("progress answers.csv").exits(2).complains("not a journal");
}

#[test]
fn a_journal_of_the_first_release_counts_too() {
    let titles = "Фамилия, имя;Вариант;Задание 19;Задание 20;Сумма баллов;Замечания;Ответ 19;Ключ 19;Ответ 20;Ключ 20";
    let desk = Desk::with(
        "old.csv",
        format!("{titles}\nЛи Ян;1;1;0;1;;5;5;6;7\nКим Ия;2;0;0;0;нет ни одного ответа;;5;;7\n\nСредний балл;;;;1"),
    );
    desk.ok("progress old.csv");
    let rows = cells(&desk, "progress.xlsx");
    assert_eq!((&rows[2][1..4], &rows[3][1]), (&[1.0, 0.0, 3.0].map(Data::Float)[..], &Data::Empty));
}

#[cfg(feature = "pdf")]
#[test]
fn slips_come_several_to_a_page() {
    let desk = marked("exam");
    desk.run("grade run answers.csv --feedback").exits(1).says("2 feedback sheets");
    assert!(String::from_utf8_lossy(&desk.bytes("run/feedback.pdf")).contains("/Type/Pages/Count 1/"));
}

#[cfg(feature = "pdf")]
#[test]
fn feedback_with_an_old_mark_does_not_outlive_the_last_marked_work() {
    let desk = Desk::with("class.txt", "Иванов Пётр\n");
    desk.ok("generate --roster class.txt --seed 1 --format md --out run");
    desk.write("answers.csv", "ФИО;19;20;21\nИванов Пётр;1;2 3;4\n");
    desk.run("grade run answers.csv --feedback").says("1 feedback sheet");
    let in_doubt = format!("{}?", crate::support::written_key(&desk.variants("run")[0])[0]);
    desk.write("answers.csv", format!("ФИО;19;20;21\nИванов Пётр;{in_doubt};2 3;4\n"));
    desk.run("grade run/variants.yaml answers.csv").says("there is no feedback");
    assert!(!desk.path("run/feedback.pdf").exists());
}

#[test]
fn a_choice_about_a_table_is_refused_where_there_is_no_table() {
    let desk = Desk::new();
    desk.ok("generate -n 2 --seed 1 --format md --out run");
    for choice in ["--column C=19", "--row 3=skip"] {
        desk.run(&format!("grade run {choice}")).exits(2).complains("names no table");
    }
}
