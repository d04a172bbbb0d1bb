//! From a class's answers to its marks.

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::input::encodings;
use crate::support::{Desk, TWO_PILES};

pub const NAMES: [&str; 3] = ["Ёлкин Пётр Ильич", "Иванова Анна Сергеевна", "Ли Ян Ди"];
const ANSWERS: &str = "ФИО;Задание 19;Задание 20;Задание 21
Ёлкин Пётр Ильич;24;23 42;39
Иванова Анна Сергеевна;24;42 23;
Ли Ян Ди;24;23 42;38
";

/// A run in which every pupil's key is 24; 23 42; 39.
fn class() -> Desk {
    let desk = Desk::with("p.yaml", [TWO_PILES; 3].join("---\n"));
    desk.write("class.txt", NAMES.join("\n"));
    desk.ok("render p.yaml --roster class.txt --format md,xlsx,csv --out run");
    desk
}

pub fn cells(desk: &Desk, name: &str) -> Vec<Vec<Data>> {
    let mut book: Xlsx<_> = calamine::open_workbook(desk.path(name)).unwrap();
    book.worksheet_range_at(0).unwrap().unwrap().rows().map(<[Data]>::to_vec).collect()
}

pub fn workbook(rows: &[Value]) -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    for (row, cells) in (2..).zip(rows) {
        for (column, cell) in (1..).zip(cells.as_array().unwrap()) {
            match cell.as_f64() {
                Some(number) => sheet.write_number(row, column, number).unwrap(),
                None => sheet.write_string(row, column, cell.as_str().unwrap()).unwrap(),
            };
        }
    }
    book.save_to_buffer().unwrap()
}

pub fn field(lines: &[Value], name: &str) -> Value {
    lines.iter().map(|line| line[name].clone()).collect()
}

fn grade(desk: &Desk, answers: impl AsRef<[u8]>) -> crate::support::Ran {
    desk.write("answers", answers);
    desk.run("grade run answers --json")
}

#[test]
fn a_run_for_a_class_has_names_a_form_and_a_key() {
    let desk = class();
    assert!(desk.read("run/tasks.md").contains(NAMES[1]));
    assert_eq!(
        cells(&desk, "run/responses.xlsx")[2][..3],
        [Data::Float(2.0), Data::String(NAMES[1].into()), Data::Empty]
    );
    assert!(desk.read("run/answers.csv").ends_with("3;Ли Ян Ди;24;23 42;39\r\n"));
    for key in ["run/answers.xlsx", "run/answers.csv"] {
        assert_eq!(field(&grade(&desk, desk.bytes(key)).exits(0).json(), "score"), json!([3, 3, 3]));
    }
}

#[test]
fn answers_are_read_however_they_were_saved() {
    let desk = class();
    let mut files = encodings(ANSWERS);
    let texts = [
        ANSWERS.replace(';', "\t").replace("23 42", "23;42"),
        ANSWERS.replace("23 42", "23;42"),
        ANSWERS.replace("Задание 20", "20;").replace("23 42", "23;42").replace("42 23", "42;23"),
        ANSWERS.replace("ФИО;Задание 19;Задание 20;Задание 21", "ФИО;Задания;;\n;19;20;21"),
        ANSWERS.replace("ФИО;Задание 19;Задание 20", "1. Как вас зовут?;2. Задание 19 (1 балл);3. Задание 20"),
        ANSWERS.replace("Задание 21", "21;Итог за 19–21").replace(";39", ";39;3"),
        ANSWERS.replace(';', ",").replace("23 42", "\"23, 42\""),
        ANSWERS.replace("23 42", "23,42").replace('ё', "е").replace('Ё', "Е").to_uppercase().replace(' ', "  "),
        format!("Контрольная, 11 «А»: задания 19–21\n\n{}", ANSWERS.replace('\n', "\n;;;\n")),
        ANSWERS.split_once('\n').unwrap().1.replace("42 23;", "42 23;-"),
        "Вариант,19,20,21\n3,24,23 42,38\n1,24,23 42,39\n2,24,42 23,".to_owned(),
        "Отметка времени,Баллы,Имя,Фамилия,Отчество,19. Найдите наименьшее S,19. Найдите наименьшее S [Балл],20. Найдите 2 значения,№21\n\
         25.12.2026 10:19:20,1 / 3,Ян,Ли,Ди,24,1,23 42,38\n1.1.2027,,Пётр,Ёлкин,Ильич,24,1,23 42,39\n,,Анна,Иванова,Сергеевна,24,1,42 23,"
            .to_owned(),
    ];
    files.extend(texts.map(String::into_bytes));
    files.push(workbook(&[
        json!(["№", "Ученик", 19, 20, 21]),
        json!([1, NAMES[0], 24, 23.42, 39]),
        json!([2, NAMES[1], 24, 42.23]),
        json!([3, NAMES[2], "24", "23, 42", 38]),
    ]));
    for file in files {
        let lines = grade(&desk, &file).exits(0).json();
        assert_eq!(
            (field(&lines, "pupil"), field(&lines, "score")),
            (json!(NAMES), json!([3, 1, 2])),
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn unknown_missing_and_doubled_pupils_are_reported_and_kept() {
    let desk = class();
    let answers = format!("{}Елкин Петр Ильич;1;2;3\n", ANSWERS.replace("Иванова", "Ивонова"));
    let ran = grade(&desk, answers)
        .exits(1)
        .complains("rows 2, 5: Ёлкин")
        .complains("row 3: Ивонова")
        .complains("is it Иванова");
    assert_eq!(field(&ran.json(), "status"), json!(["doubled", "missing", "marked", "unknown"]));
    assert_eq!(
        (field(&ran.json(), "score"), field(&ran.json(), "mark")),
        (json!([null, null, 2, null]), json!([null, null, 4, null]))
    );
    assert_eq!(cells(&desk, "run/journal.xlsx")[4][0], Data::String("Ивонова Анна Сергеевна".into()));
    let settled = desk.run_with("grade run answers --json --row 5=skip --row", &["3=Иванова Анна"]).exits(0);
    assert_eq!(field(&settled.json(), "score"), json!([3, 1, 2]));
}

#[test]
fn a_cell_in_doubt_holds_back_its_task_and_no_other() {
    let desk = class();
    let cases = [
        (ANSWERS.replace("23 42;38", "23;42;"), "row 4: Ли Ян Ди: task 20: its cells don't line up", json!([20])),
        (
            "ФИО;19;20;21;Заметки\nЛи Ян Ди;24;23;42;39".to_owned(),
            "row 2: Ли Ян Ди: task 20: its cells",
            json!([20, 21]),
        ),
        (ANSWERS.replace("23 42;38", "23.дек;39"), "row 4: Ли Ян Ди: task 20: `23.дек` is a date", json!([20])),
        (ANSWERS.replace("23 42;38", "2342;39"), "task 20: `2342` has the digits of the key", json!([20])),
        (ANSWERS.replace(";38", ";#DIV/0!"), "task 21: `#DIV/0!` is a spreadsheet's error", json!([21])),
        ("ФИО;19;20;21;21\nЛи Ян Ди;24;23 42;38;39".to_owned(), "task 21: several columns answer it", json!([21])),
    ];
    for (answers, message, held) in cases {
        let work = &grade(&desk, answers).exits(1).complains(message).json()[2];
        assert_eq!((&work["score"], &work["mark"], &work["held"]), (&Value::Null, &Value::Null, &held));
        assert_eq!(work["tasks"].as_array().unwrap().len() + held.as_array().unwrap().len(), 3);
        assert_eq!(work["tasks"][0]["score"], 1);
    }
    let away = &grade(&class(), ANSWERS.replace("24;23 42;38", "Н;н;")).exits(0).json()[2];
    assert_eq!((&away["status"], &away["score"]), (&json!("missing"), &Value::Null));
    grade(&desk, ANSWERS.replace("24;23 42;38", "на олимпиаде;;")).exits(1).complains("write н if the pupil was away");
}

#[test]
fn an_initial_stands_for_the_given_name_before_the_patronymic() {
    let desk = Desk::with("p.yaml", [TWO_PILES; 3].join("---\n"));
    desk.write("class.txt", "Смирнов Артём Алексеевич\nСмирнов Андрей Петрович\nПетров Илья Иванович");
    desk.ok("render p.yaml --roster class.txt --format yaml --out run");
    let works = grade(&desk, "ФИО;19;20;21\nСмирнов А.;24;23 42;39\nПетров И.;24;23 42;39").exits(1).json();
    assert_eq!(field(&works, "status"), json!(["missing", "missing", "marked", "unknown"]));
}

#[test]
fn a_short_remark_says_that_a_pupil_was_away_but_a_lone_letter_does_not() {
    for (remark, is_absent) in [("н/б", true), ("нб", true), ("болел", true), ("Б", false)] {
        let desk = class();
        desk.write("answers", format!("ФИО;19;20;21;Примечание\nЁлкин Пётр;;;;{remark}\nЛи Ян Ди;24;23 42;39;"));
        let works = desk.ok("grade run answers --json").json();
        assert_eq!(works[0]["status"] == "missing", is_absent, "{remark}: {}", works[0]);
    }
}

#[test]
fn a_table_whose_columns_are_in_doubt_marks_nobody_until_they_are_named() {
    let desk = class();
    for (answers, message) in [
        ("ФИО;19;20\nЛи Ян Ди;24;23 42", "no column for task 21"),
        ("ФИО;19;20;21\nЛи Ян Ди;1;1;0\nЁлкин Пётр;1;0;0", "column B holds points for task 19"),
        ("ФИО;19;20;21\nЛи Ян Ди;39;23 42;24\nЁлкин Пётр;39;23 42;24", "holds the answers to task 21"),
        ("ФИО;19;20;21\nЛи Ян Ди;24;23 42;39\nФИО;21;20;19\nЁлкин Пётр;39;23 42;24", "another table begins in row 3"),
        ("ФИО;19;20;21;ФИО;19;20;21\nЛи Ян Ди;24;23 42;39;Ёлкин Пётр;24;23 42;39", "more than one pupil"),
        (
            "ФИО;Ключ 19;19;Ключ 20;20;Ключ 21;21\nЛи Ян Ди;24;1;23 42;0;39;0\nЁлкин Пётр;24;0;23 42;1;39;1\nОрлов Иван;24;0;23 42;0;39;1",
            "holds points for task 19",
        ),
        ("ID;19;20;21\n107;24;23 42;39", "no column of names"),
    ] {
        grade(&desk, answers).exits(2).complains(message);
        assert!(!desk.path("run/journal.xlsx").exists());
    }
    grade(&desk, "ФИО;19;20;21;ФИО;19;20;21\nЛи Ян Ди;24;23 42;39;Ёлкин Пётр;24;23 42;39").complains("a pupil a row");
    grade(&desk, "ФИО;19;20;21\nЛи Ян Ди;24;23 42;39\nФИО;21;20;19\nЁлкин Пётр;39;23 42;24").complains("of its own");
    desk.write("answers", "Кто;Первое;Второе;Третье;Ещё\nЛи Ян Ди;24;23 42;38;40");
    desk.run("grade run answers").exits(2).complains("column E `Ещё`: skipped");
    let ran = desk
        .ok("grade run answers --json --column b=19 --column С=20 --column D=21")
        .complains("column D `Третье`: task 21");
    assert_eq!(ran.json()[2]["score"], 2);
    for choice in ["--column Z=19", "--column B=lost", "--row 9=skip", "--table 2=skip"] {
        desk.run(&format!("grade run answers {choice}")).exits(2).complains("names no table, column or row");
    }
}

#[test]
fn swapped_sheets_are_marked_only_once_the_teacher_says_who_wrote_which() {
    let desk = Desk::with("class.txt", NAMES.join("\n"));
    let generate = || desk.ok("generate --roster class.txt --seed 1 --format csv --out run");
    generate();
    let key = desk.read("run/answers.csv");
    let swapped = key.replace(NAMES[0], "*").replace(NAMES[1], NAMES[0]).replace('*', NAMES[1]);
    let unnumbered = swapped.lines().map(|line| line.split_once(';').unwrap().1).collect::<Vec<_>>().join("\n");
    for (answers, message) in
        [(swapped, "this pupil has variant 2, but the row says 1"), (unnumbered, "the answers fit variant 1")]
    {
        assert_eq!(
            field(&grade(&desk, answers).exits(1).complains(message).json()[..3], "score"),
            json!([null, null, 3])
        );
        let lines = desk.ok("grade run answers --json --row 2=1 --row 3=2").json();
        assert_eq!((field(&lines, "score"), field(&lines, "variant")), (json!([3, 3, 3]), json!([2, 1, 3])));
        assert_eq!(field(&desk.ok("grade run answers --json").json(), "variant"), json!([2, 1, 3]), "her word stays");
        std::fs::remove_dir_all(desk.path("run")).unwrap();
        generate();
    }
}

#[test]
fn the_other_half_of_a_swap_is_held_back() {
    let desk = Desk::with("class.txt", NAMES.join("\n"));
    desk.ok("generate --roster class.txt --seed 1 --format yaml --out run");
    desk.write("answers", format!("ФИО;19;20;21\n{};1;1 2;1\n{};2;1 3;2", NAMES[0], NAMES[1]));
    let ran = desk.run("grade run answers --json --row 2=2").exits(1).complains("also given as written by another");
    assert_eq!(field(&ran.json()[..2], "score"), json!([0, null]));
    desk.ok("grade run answers --row 2=2 --row 3=2");
}

#[test]
fn a_key_beside_the_answers_or_a_misplaced_answer_gives_no_mark() {
    let desk = class();
    let score = |answers: &str| grade(&desk, answers).json()[0]["score"].clone();
    assert_eq!(score("ФИО;Ключ 19;19;20;21\nЁлкин Пётр;24;25;23 42;39"), 2);
    assert_eq!(score("ФИО\t19\t20\t21\nЁлкин Пётр\t\t24\t23 42\t39\nЛи Ян Ди\t24\t23 42\t39"), 3);
    assert_eq!(score("ФИО;19;20;21\nЁлкин Пётр;19) 24;23 42;39"), Value::Null);
    assert_eq!(score("ФИО;19;20;21\nЁлкин Пётр;24 23 42 39;;"), Value::Null);
}

#[test]
fn several_files_are_marked_together_and_repeats_are_settled_as_asked() {
    let desk = class();
    desk.write("monday", ANSWERS.replace("24;42 23;", ";;"));
    desk.write("friday", "Время;ФИО;19;20;21\n2.3.2026 10:00;Ли Ян Ди;24;0;0\n2.3.2026 9:00;Ли Ян Ди;24;23 42;39\n2.3.2026 9:30;Иванова Анна;24;;");
    let scores = |files: &str, code| field(&desk.run(&format!("grade run --json {files}")).exits(code).json(), "score");
    assert_eq!(scores("monday friday", 1), json!([3, 1, null]));
    assert_eq!(scores("monday friday --repeats first", 0), json!([3, 1, 2]));
    assert_eq!(scores("monday friday --repeats best", 0), json!([3, 1, 3]));
    assert_eq!(scores("friday --repeats last", 0), json!([3, 1, 1]), "the time counts, not the order of the rows");
}

#[test]
fn the_journal_has_marks_success_a_chart_and_the_likely_slip() {
    let desk = class();
    // A pupil who never moves in the first pile gets these; one number alone may be chance.
    let answers = ANSWERS.replace("24;23 42;39", "24;22 23;38");
    desk.write("answers", &answers);
    desk.ok("grade run answers --date 1.9.2026").says("2 points, mark 4");
    let journal = cells(&desk, "run/journal.xlsx");
    let shown = |row: usize| journal[row][..8].iter().map(Data::to_string).collect::<Vec<_>>().join("|");
    assert!(
        shown(1).contains("|1|3|20: похоже, учтены ходы только в той куче, где было S камней\n21: похоже"),
        "{}",
        shown(1)
    );
    assert_eq!(shown(2), "Иванова Анна Сергеевна|2|1|0|0|1|3|20: числа верные, но записаны не по возрастанию");
    assert_eq!(shown(3), "Ли Ян Ди|3|1|1|0|2|4|");
    assert_eq!(journal[5][2..5], [1.0, 1.0 / 3.0, 0.0].map(Data::Float));
    assert_eq!(shown(7), "Дата|01.09.2026||||||");
    assert!(desk.unzipped("run/journal.xlsx", "xl/charts/chart1.xml").contains("$C$6:$E$6"));
    assert_eq!(field(&desk.ok("grade run answers --json --scale 2,2,3").json(), "mark"), json!([2, 2, 4]));
    assert_eq!(cells(&desk, "run/journal.old-1.xlsx"), journal);
    desk.run("grade run answers --scale 1,2,4").exits(2).complains("at most 3");
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text() {
    let desk = Desk::with("class.txt", "=SUM(A1) Иванов\n");
    desk.ok("generate --roster class.txt --format csv,xlsx --out run");
    assert!(desk.read("run/answers.csv").contains(";'=SUM(A1) Иванов;"));
    assert_eq!(grade(&desk, desk.bytes("run/answers.csv")).exits(0).json()[0]["score"], 3);
    for book in ["run/answers.xlsx", "run/responses.xlsx", "run/journal.xlsx"] {
        assert!(cells(&desk, book)[1].contains(&Data::String("=SUM(A1) Иванов".into())));
        assert!(!desk.unzipped(book, "xl/worksheets/sheet1.xml").contains("<f>"));
    }
}

#[test]
fn without_a_roster_pupils_may_share_a_variant() {
    let desk = Desk::with("p.yaml", TWO_PILES);
    desk.ok("render p.yaml --format yaml --out run");
    let lines = grade(&desk, "ФИО,Вариант,19,20,21\nЛи Ян,1,24,,\nКим Ия,Вариант 1,24,23 42,\n").exits(0).json();
    assert_eq!((field(&lines, "pupil"), field(&lines, "score")), (json!(["Ли Ян", "Ким Ия"]), json!([1, 2])));
}
