//! A pupil's record lasts: through corrected names, late works, second markings and the teacher's own word.

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::classroom::field;
use crate::support::{Desk, TWO_PILES, key, spaced, written_key};

const RIGHT: &str = "24;23 42;39";
pub const MARK_COLUMN: u32 = 6;

/// Each pupil's key is [`RIGHT`].
fn class(names: &str) -> Desk {
    let desk = Desk::with("p.yaml", vec![TWO_PILES; names.lines().count()].join("---\n"));
    desk.write("class.txt", names);
    desk.ok("render p.yaml --roster class.txt --format yaml --date 12.03.2026 --out run");
    desk
}

fn marks(desk: &Desk, options: &str) -> Value {
    field(&desk.run(&format!("grade run --json {options}")).json(), "mark_text")
}

/// Types into one cell of a pupil's row and saves the workbook, as a spreadsheet program would.
pub fn type_in_journal(desk: &Desk, journal: &str, pupil: &str, column: u32, text: &str) {
    let mut old: Xlsx<_> = calamine::open_workbook(desk.path(journal)).unwrap();
    let mut new = rust_xlsxwriter::Workbook::new();
    for (place, (name, cells)) in old.worksheets().into_iter().enumerate() {
        let sheet = new.add_worksheet().set_name(name).unwrap();
        let (top, left) = cells.start().unwrap_or_default();
        for (row, own, cell) in cells.used_cells() {
            let (row, own) = (top + row as u32, (left + own as u32) as u16);
            match cell {
                Data::Float(number) => sheet.write_number(row, own, *number).unwrap(),
                other => sheet.write_string(row, own, other.to_string()).unwrap(),
            };
        }
        if place == 0 {
            let row = cells.rows().position(|row| row[0] == *pupil).unwrap();
            sheet.write_string(top + row as u32, column as u16, text).unwrap();
        }
    }
    new.save(desk.path(journal)).unwrap();
}

#[test]
fn a_correction_in_the_journal_outlasts_new_answers_and_kamni_says_when_they_change() {
    let desk = class("Ли Ян\nКим Ия");
    desk.write("a.csv", "ФИО;19;20;21\nЛи Ян;24;23 42;1\nКим Ия;24;1 2;1");
    assert_eq!(marks(&desk, "a.csv --scale 1,2,3"), json!(["4", "3"]));
    type_in_journal(&desk, "run/journal.xlsx", "Ли Ян", MARK_COLUMN, "4+");
    type_in_journal(&desk, "run/journal.xlsx", "Ким Ия", 3, "1");
    assert_eq!([marks(&desk, "a.csv"), marks(&desk, "")], [json!(["4+", "4"]), json!(["4+", "4"])]);
    desk.write("b.csv", "ФИО;19;20;21\nЛи Ян;1;1 2;1");
    let ran = desk.run("grade run b.csv --json").complains("correction");
    assert_eq!(field(&ran.json(), "mark_text"), json!(["4+", "4"]));
}

#[test]
fn a_late_file_adds_its_pupil_and_an_empty_row_replaces_nothing() {
    let desk = class("Ли Ян\nКим Ия");
    desk.write("a.csv", format!("ФИО;19;20;21\nЛи Ян;{RIGHT}"));
    desk.write("b.csv", "Время;ФИО;19;20;21\n;Ли Ян;;;\n20.03.2026 10:00;Ким Ия;24;1 2;1");
    desk.ok("grade run a.csv");
    assert_eq!(field(&desk.ok("grade run b.csv --json").complains("20.03.2026").json(), "mark"), json!([5, 3]));
    assert_eq!(field(&desk.ok("progress run --json").json(), "date"), json!(["2026-03-12", "2026-03-12"]));
    desk.write("c.csv", format!("ФИО;19;20;21\nКим Ия;{RIGHT}"));
    desk.ok("grade run c.csv").complains("Ким Ия");
}

#[test]
fn a_column_of_times_has_one_order_of_day_and_month_or_holds_the_work_back() {
    let last_of = |[early, late]: [&str; 2], other: &str| {
        let desk = class("Ли Ян\nКим Ия");
        let rows = format!("{late};Ли Ян;{RIGHT}\n{early};Ли Ян;24;1 2;1\n{other};Ким Ия;{RIGHT}");
        desk.write("a.csv", format!("Отметка времени;ФИО;19;20;21\n{rows}"));
        marks(&desk, "a.csv --repeats last")[0].clone()
    };
    assert_eq!(last_of(["12/03/2026 10:00", "13/03/2026 9:00"], "12/03/2026 10:05"), "5");
    assert_eq!(last_of(["03/12/2026 11:50 am", "03/12/2026 1:10 pm"], "03/12/2026 11:00 am"), "5");
    assert_eq!(
        last_of(["чт, 12 марта 2026 г., 10:00", "пт, 13 марта 2026 г., 9:00"], "чт, 12 марта 2026 г., 10:05"),
        "5"
    );
    assert_eq!(last_of(["02/03/2026 10:00", "01/04/2026 10:00"], "25/03/2026 10:00"), "5");
    assert_eq!(last_of(["02/03/2026 10:00", "01/04/2026 10:00"], "02/03/2026 10:00"), "");
}

#[test]
fn a_spreadsheets_cell_of_a_bare_time_goes_with_the_column_of_days() {
    let rows = [("13.03.2026", 9, "39"), ("13.03.2026", 8, "1"), ("12.03.2026", 14, "1")];
    let titles = ["ФИО", "Дата", "19", "20", "21", "Время"];
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet().write_row(0, 0, titles).unwrap();
    let clock = rust_xlsxwriter::Format::new().set_num_format("h:mm");
    let text_cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let mut open_rows = format!("<table:table-row>{}</table:table-row>", titles.map(text_cell).concat());
    for (row, (day, hour, last_answer)) in (1..).zip(rows) {
        let texts = ["Ли Ян", day, "24", "23 42", last_answer];
        sheet.write_row(row, 0, texts).unwrap().write_with_format(row, 5, f64::from(hour) / 24.0, &clock).unwrap();
        let time_cell = format!("<table:table-cell office:time-value=\"PT{hour:02}H00M00S\"/>");
        open_rows += &format!("<table:table-row>{}{time_cell}</table:table-row>", texts.map(text_cell).concat());
    }
    for table in [book.save_to_buffer().unwrap(), crate::limits::ods(&open_rows)] {
        let desk = class("Ли Ян");
        desk.write("answers", table);
        assert_eq!(marks(&desk, "answers --repeats last"), json!(["5"]));
    }
}

#[test]
fn how_long_a_work_took_does_not_put_the_rows_in_order() {
    let desk = class("Ли Ян");
    desk.write("a.csv", format!("Время выполнения;ФИО;19;20;21\n00:25:00;Ли Ян;24;1 2;1\n00:10:00;Ли Ян;{RIGHT}"));
    assert_eq!(marks(&desk, "a.csv --repeats last"), json!(["5"]));
}

#[test]
fn kamnis_note_on_a_stray_row_does_not_become_the_teachers_remark() {
    let desk = class("Ли Ян\nКим Ия");
    desk.write("a.csv", format!("ФИО;19;20;21\nЛи Ян;{RIGHT}\nОрлов Иван;{RIGHT}"));
    desk.run("grade run a.csv").exits(1);
    type_in_journal(&desk, "run/journal.xlsx", "Орлов Иван", MARK_COLUMN, "5");
    let works = desk.run("grade run --json").json();
    let guest = works.iter().find(|work| work["pupil"] == "Орлов Иван").unwrap();
    assert_eq!(guest["mark_text"], "5");
    assert_eq!(guest["remark"].as_str().unwrap_or_default(), "");
}

#[test]
fn tasks_sent_apart_are_one_work_and_a_column_of_attempts_is_no_variant() {
    let desk = class("Ли Ян\nКим Ия");
    desk.write("a.csv", format!("ФИО;Попытка;19;20;21\nЛи Ян;1;24;;\nЛи Ян;2;;23 42;39\nКим Ия;1;{RIGHT}"));
    let lines = desk.ok("grade run a.csv --repeats last --json").json();
    assert_eq!((field(&lines, "mark"), field(&lines, "variant")), (json!([5, 5]), json!([1, 2])));
}

#[test]
fn a_cell_that_is_not_understood_is_no_plain_zero() {
    let desk = class("Ли Ян\nБольных Ия\nЦой Лев");
    desk.write("a.csv", "ФИО;19;20;21\nЛи Ян;справка;23 42;39\nБольных Ия;;;\nЦой Лев;24,0;23 42;39");
    let lines = desk.run("grade run a.csv --json").exits(1).json();
    assert_eq!(
        (field(&lines, "status"), field(&lines, "mark")),
        (json!(["unclear", "blank", "marked"]), json!([null, null, 5]))
    );
}

#[test]
fn a_name_that_two_others_fit_stops_keep_until_the_teacher_says() {
    let desk = Desk::with("class.txt", "Ким Анна\nЛи Ян");
    desk.ok("generate --roster class.txt --format csv --out run");
    desk.ok("grade run run/answers.csv");
    desk.write("class.txt", "Ким Анна Ильинична\nКим Анна Олеговна\nЛи Ян");
    const KEEP: &str = "generate --roster class.txt --keep run --out run --force";
    desk.run(KEEP).exits(1).complains("--rename");
    desk.run_with(KEEP, &["--rename", "Ким Анна=Ким Анна Олеговна"]).exits(0);
    assert_eq!(marks(&desk, ""), json!(["", "5", "5"]));
}

#[test]
fn several_games_for_each_pupil_are_one_work_with_one_mark() {
    let desk = Desk::with("class.txt", "Ли Ян");
    desk.ok("generate --roster class.txt --each 3 --seed 1 --format csv,md --out run");
    let mut answers: Vec<String> = desk.variants("run").iter().flat_map(written_key).collect();
    let key = desk.read("run/answers.csv");
    assert_eq!((answers.len(), key.lines().count()), (9, 2));
    answers[4] = "1 2".to_owned();
    desk.write("a.csv", format!("{}\n1;Ли Ян;{}", key.lines().next().unwrap(), answers.join(";")));
    let lines = desk.ok("grade run a.csv --json --retake again").json();
    assert_eq!((field(&lines, "score"), field(&lines, "mark")), (json!([8]), json!([4])));
    assert_eq!(field(desk.variants("again")[0]["questions"].as_array().unwrap(), "task"), json!([20]));
    assert_eq!(field(&desk.ok("grade again again/answers.csv --json").json(), "score"), json!([9]));
}

#[test]
fn one_seed_for_two_classes_or_two_days_is_two_works() {
    let desk = Desk::new();
    desk.ok("generate -n 1 --seed 1 --format csv --class 11А --date 1.9.2026 --out a");
    desk.ok("generate -n 1 --seed 1 --format csv --class 11А --date 1.12.2026 --out later");
    desk.write("right.csv", format!("ФИО;Вариант;19;20;21\nЛи Ян;1;{}", written_key(&desk.variants("a")[0]).join(";")));
    desk.write("wrong.csv", "ФИО;Вариант;19;20;21\nЛи Ян;1;701;701 702;701");
    desk.ok("grade a right.csv");
    desk.ok("render a --class 11Б --out b");
    desk.ok("grade later wrong.csv");
    desk.ok("grade b wrong.csv --retake again");
    desk.ok("grade again wrong.csv");
    let lines = desk.ok("progress a later b again --json").json();
    let mut shown =
        lines.iter().map(|line| format!("{} {}", line["work"].as_str().unwrap(), line["mark"])).collect::<Vec<_>>();
    shown.sort();
    assert_eq!(shown, ["a 5", "b 2", "later 2"]);
}

#[test]
fn a_reprinted_copy_does_not_undo_a_later_correction() {
    let desk = class("Ли Ян\nКим Ия");
    desk.write("a.csv", format!("ФИО;19;20;21\nЛи Ян;24;1 2;1\nКим Ия;{RIGHT}"));
    desk.ok("grade run a.csv");
    desk.ok("render run --format md --out z-copy");
    type_in_journal(&desk, "run/journal.xlsx", "Ли Ян", 3, "1");
    desk.ok("grade run --retake again --format csv");
    desk.ok("render z-copy --grid --out z-copy --force");
    assert_eq!(field(&desk.ok("grade again again/answers.csv --json").json(), "score"), json!([3]));
    assert_eq!(field(&desk.ok("progress run z-copy --json").json(), "mark"), json!([4, 5]));

    // The retake has one task of the three.
    type_in_journal(&desk, "again/journal.xlsx", "Ким Ия", MARK_COLUMN - 2, "4");
    assert_eq!(field(&desk.ok("grade again --json").json(), "pupil"), json!(["Ли Ян", "Ким Ия"]));
    assert_eq!(field(&desk.ok("progress run again --json").json(), "mark"), json!([5, 4]));
}

#[test]
fn a_row_that_is_put_right_moves_its_work_and_a_former_name_is_still_known() {
    let desk = class("Ли Ян\nКим Ия\nЦой Лев");
    desk.write("a.csv", format!("ФИО;19;20;21\nНекто;{RIGHT}\nЦой Лев;24;1 2;1"));
    desk.run_with("grade run a.csv --row", &["2=Ким Ия"]).exits(0);
    desk.run_with("grade run a.csv --row", &["2=Ли Ян"]).exits(0);
    assert_eq!(marks(&desk, ""), json!(["5", "", "3"]));
    desk.write("class.txt", "Ли Ян\nПак Ия\nЦой Лев");
    desk.run_with("generate --roster class.txt --keep run --out run --force --rename", &["Ким Ия=Пак Ия"]).exits(0);
    desk.write("b.csv", format!("ФИО;19;20;21\nКим Ия;{RIGHT}"));
    assert_eq!(marks(&desk, "b.csv"), json!(["5", "5", "3"]));

    desk.ok("render p.yaml --format yaml --out nameless");
    for (name, variant) in [("Беретсова Анна", 1), ("Берестова Анна", 1), ("Берестова Анна", 2)]
    {
        desk.write("a.csv", format!("ФИО;Вариант;19;20;21\n{name};{variant};{RIGHT}\nЦой Лев;3;24;1 2;1"));
        assert_eq!(field(&desk.ok("grade nameless a.csv --json").json(), "pupil"), json!([name, "Цой Лев"]));
    }
}

#[test]
fn an_old_journal_brings_its_scale_and_its_marks_follow_its_corrected_points() {
    let desk = class("Ли Ян\nКим Ия\nЦой Лев\nПак Анна");
    let titles =
        "Фамилия, имя;Вариант;Задание 19;Задание 20;Задание 21;Сумма баллов;Отметка;Ответ 19;Ответ 20;Ответ 21";
    let rows = ["Ли Ян;1;1;1;0;2;3;24;23 42;1", "Ким Ия;2;1;0;0;1;2;24;1 2;1", "Цой Лев;3;1;1;0;1;2;24;1 2;1"];
    desk.write("run/journal.xlsx", format!("{titles}\n{}", rows.join("\n")));
    desk.write("late.csv", "ФИО;19;20;21\nПак Анна;24;23 42;1");
    assert_eq!(marks(&desk, "late.csv"), json!(["3", "2", "3", "3"]));
    assert_eq!(marks(&desk, "--scale 1,2,3"), json!(["4", "3", "4", "4"]));
}

#[test]
fn no_game_and_no_key_comes_back_in_a_retake_or_a_second_one() {
    let desk = Desk::with("class.txt", "Ли Ян\nКим Ия\nЦой Лев\nПак Анна\nХан Пётр\nЧен Лев");
    desk.ok("generate first-lesson --roster class.txt --seed 1 --format yaml --out run0");
    let rows: String = desk.read("class.txt").lines().map(|name| format!("{name};99;98 99;99\n")).collect();
    desk.write("a.csv", format!("ФИО;19;20;21\n{rows}"));
    for round in 0..3 {
        desk.run(&format!("grade run{round} a.csv --retake run{} --seed {round} --format yaml", round + 1));
    }
    let runs = [0, 1, 2, 3].map(|round| desk.variants(&format!("run{round}")));
    let games: std::collections::HashSet<_> = runs.iter().flatten().map(|variant| variant["id"].to_string()).collect();
    assert_eq!(games.len(), 24);
    for pupil in 0..6 {
        let keys: std::collections::HashSet<_> = runs.iter().map(|run| written_key(&run[pupil])).collect();
        assert_eq!(keys.len(), 4);
    }
}

#[test]
fn pupils_who_shared_a_sheet_and_failed_different_games_get_different_retakes() {
    let desk = Desk::with("class.txt", "Ли Ян\nКим Ия");
    desk.ok("generate --roster class.txt -n 1 --shared --each 2 --tasks 19 --seed 1 --format yaml --out run");
    let games = desk.variants("run");
    let [first, second] = [0, 1].map(|game| spaced(&key(&games[game])[0]));
    desk.write("a.csv", format!("ФИО;19;19\nЛи Ян;999;{second}\nКим Ия;{first};999"));
    desk.ok("grade run a.csv --retake again --seed 1 --format yaml");
    assert_eq!(field(&desk.variants("again"), "variant"), json!([1, 2]));
}

#[test]
fn games_of_one_task_may_have_a_column_for_each_number() {
    let desk = Desk::with("class.txt", "Ли Ян");
    desk.ok("generate --roster class.txt --each 2 --tasks 20 --seed 1 --format yaml --out run");
    let cells: Vec<String> = desk.variants("run").iter().map(|game| spaced(&key(game)[0]).replace(' ', ";")).collect();
    desk.write("a.csv", format!("ФИО;20.1;20.2;20.1;20.2\nЛи Ян;{}", cells.join(";")));
    assert_eq!(marks(&desk, "a.csv"), json!(["5"]));
}
