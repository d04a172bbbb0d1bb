//! From a class list to marks.

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::input::encodings;
use crate::support::{Desk, TWO_PILES};

const NAMES: [&str; 3] = ["Ёлкин Пётр Ильич", "Иванова Анна Сергеевна", "Ли Ян Ди"];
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

fn cells(desk: &Desk, name: &str) -> Vec<Vec<Data>> {
    let mut book: Xlsx<_> = calamine::open_workbook(desk.path(name)).unwrap();
    book.worksheet_range_at(0).unwrap().unwrap().rows().map(<[Data]>::to_vec).collect()
}

fn workbook(rows: &[Value]) -> Vec<u8> {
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

fn field(lines: &[Value], name: &str) -> Value {
    lines.iter().map(|line| line[name].clone()).collect()
}

fn grade(desk: &Desk, answers: impl AsRef<[u8]>) -> crate::support::Ran {
    desk.write("answers", answers);
    desk.run("grade run answers --json")
}

#[test]
fn a_roster_is_read_however_it_was_saved() {
    let split = NAMES.map(|name| name.replace(' ', ";"));
    let mut files = encodings(&format!(
        "Список 11 «А» класса;;\n\n№;ФИО;Телефон\n1;{};1\n;;\n2;{};2\n3;{};3\n",
        NAMES[0], NAMES[1], NAMES[2]
    ));
    files.push(format!("Фамилия;Имя;Отчество\n{}", split.join("\n")).replace(';', "\t").into());
    files.push(split.join("\n").replace(';', ",").into());
    files.push(format!("11 класс\n1. {}\n\n2)  {}\n3 {}", NAMES[0], NAMES[1].replace(' ', "  "), NAMES[2]).into());
    files.push(workbook(&[
        json!(["Журнал"]),
        json!(["№ п/п", "Ф.И.О. ученика"]),
        json!([1, NAMES[0]]),
        json!([2, NAMES[1]]),
        json!([3, NAMES[2]]),
    ]));
    for file in files {
        let desk = Desk::with("class", &file);
        desk.ok("generate --roster class --format yaml --out run");
        assert_eq!(field(&desk.variants("run"), "pupil"), json!(NAMES), "{}", String::from_utf8_lossy(&file));
    }
    Desk::with("class", "Ёлкин Пётр\nелкин петр").run("generate --roster class").exits(2).complains("rows 1 and 2");
    for crowded in ["1;Ли Ян;2;Ким Ия", "Ли Ян, Ким Ия", "ФИО;ФИО\nЛи Ян;Ким Ия"] {
        Desk::with("class", crowded).run("generate --roster class").exits(2).complains("more than one pupil");
    }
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
    assert_eq!(field(&ran.json(), "score"), json!([null, null, 2, null]));
    assert_eq!(cells(&desk, "run/journal.xlsx")[4][0], Data::String("Ивонова Анна Сергеевна".into()));
}

#[test]
fn what_is_ambiguous_is_named_by_its_row_and_left_unmarked() {
    let desk = class();
    let cases = [
        (ANSWERS.replace("23 42;38", "23;42;"), "row 4: Ли Ян Ди: its cells don't line up"),
        ("ФИО;19;20;21;Заметки\nЛи Ян Ди;24;23;42;39".to_owned(), "row 2: Ли Ян Ди: its cells don't line up"),
        (ANSWERS.replace("23 42;38", "23.дек;39"), "row 4: Ли Ян Ди: task 20: `23.дек` is a date"),
        ("ФИО;Вариант;19;20;21\n\nЛи Ян Ди;1;24;23 42;39".to_owned(), "row 3: Ли Ян Ди: this pupil has variant 3"),
    ];
    for (answers, message) in cases {
        assert_eq!(grade(&desk, answers).exits(1).complains(message).json()[2]["score"], Value::Null);
    }
    grade(&desk, "ФИО;19;20\nЛи Ян Ди;24;23 42").exits(2).complains("no column for task 21");
    grade(&desk, "ФИО;19;20;21;19;20;21\nЛи Ян Ди;24;23 42;39;1;1;1").exits(2).complains("the columns `19`, `19`");
    grade(&desk, "ID;Кто;19;20;21\n7;Ли Ян Ди;24;23 42;39").exits(2).complains("no column of names");
}

#[test]
fn the_journal_has_totals_success_and_the_likely_slip() {
    let desk = class();
    // A pupil who never moves in the first pile answers 38 to task 21.
    grade(&desk, ANSWERS).exits(0);
    let journal = cells(&desk, "run/journal.xlsx");
    let shown = |row: usize| journal[row][..7].iter().map(Data::to_string).collect::<Vec<_>>().join("|");
    assert_eq!(shown(2), "Иванова Анна Сергеевна|2|1|0|0|1|20: верные числа записаны не по возрастанию");
    assert_eq!(shown(3), "Ли Ян Ди|3|1|1|0|2|21: учтены ходы только в той куче, где было S камней");
    assert_eq!(journal[5][2..5], [1.0, 2.0 / 3.0, 1.0 / 3.0].map(Data::Float));
    grade(&desk, ANSWERS.replace("38", "39")).exits(0);
    assert_eq!(cells(&desk, "run/journal.old-1.xlsx"), journal);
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
