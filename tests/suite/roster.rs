//! A class list is read however it was saved, and only its pupils get variants.

use serde_json::json;

use crate::classroom::{NAMES, field, workbook};
use crate::input::encodings;
use crate::support::Desk;

fn zipped(name: &str, text: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut archive, text.as_bytes()).unwrap();
    archive.finish().unwrap().into_inner()
}

fn behind_a_hidden_sheet() -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet().set_hidden(true).write_column(0, 0, ["ФИО", "Дроздов Илья"]).unwrap();
    book.add_worksheet().set_active(true).write_column(0, 0, NAMES).unwrap();
    book.save_to_buffer().unwrap()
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
    let cells = |tag: &str, end: &str| NAMES.map(|name| format!("{tag}{name}{end}")).concat();
    files.push(
        format!(
            "<html><style>td {{}}</style><table><tr><th>Ф.И.О.&nbsp;учащихся{}</table>",
            cells("<tr><td><b>", "</b>")
        )
        .into(),
    );
    files.push(
        format!(
            "<?xml version=\"1.0\"?><Workbook><Table>{}</Table></Workbook>",
            cells("<Row><Cell ss:Index=\"2\"><Data>", "</Data></Cell></Row>")
        )
        .into(),
    );
    files.push(zipped(
        "word/document.xml",
        &format!(
            "<w:p><w:t>Список</w:t></w:p><w:tbl>{}</w:tbl>",
            cells("<w:tr><w:tc><w:p><w:t>", "</w:t></w:p></w:tc></w:tr>")
        ),
    ));
    files.push(zipped("word/document.xml", &cells("<w:p><w:r><w:t>", "</w:t></w:r></w:p>")));
    files.push(zipped("список.csv", &NAMES.join("\n")));
    files.push(behind_a_hidden_sheet());
    files.push(format!("№;ФИО\n1;{};\n2;{}\n3;{}\nВыбывшие\n№;ФИО\n1;Орлов Иван", NAMES[0], NAMES[1], NAMES[2]).into());
    let picture = "<w:drawing><wp:posOffset>-635</wp:posOffset><wp:align>left</wp:align></w:drawing>";
    files.push(zipped("word/document.xml", &cells("<w:p><w:r><w:t>", &format!("</w:t>{picture}</w:r></w:p>"))));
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
fn a_column_for_signatures_does_not_make_the_first_pupil_a_teacher() {
    let desk = Desk::with("class", "ФИО;Подпись\nАрбузов Пётр Ильич;\nБерестова Анна;\nЦой Лев;");
    desk.ok("generate --roster class --format yaml --seed 1 --out run");
    assert_eq!(desk.variants("run").len(), 3);
}

#[test]
fn what_a_roster_was_taken_for_is_told_and_can_be_changed() {
    let desk = Desk::with("class", "Ученик;Родитель\nЛи Ян;Ли Инна\nКим;Ким Олег\nЦой Лев;Цой Зоя\nИтого: 3");
    let pupils = |flags: &str| {
        desk.ok(&format!("generate --roster class --format yaml --out run --force {flags}"));
        field(&desk.variants("run"), "pupil")
    };
    desk.ok("generate --roster class --format yaml --out run")
        .says("column B `Родитель`: skipped (other people)")
        .says("row 5 `Итого: 3` is left out")
        .complains("row 3 of class");
    assert_eq!(pupils("--row 3=keep --row 4=skip"), json!(["Ли Ян", "Ким"]));
    assert_eq!(pupils("--column B=name"), json!(["Ли Инна", "Ким Олег", "Цой Зоя"]));
    desk.write("class", behind_a_hidden_sheet());
    assert_eq!(pupils("--table 1=keep"), json!(["Дроздов Илья"]));
    desk.write("class", encoding_rs::IBM866.encode("Арбузов Пётр\nГромова Ия").0);
    desk.run("generate --roster class").exits(2).complains("old encoding");
    desk.write("class", r"{\rtf1 \'cb\'e8}");
    desk.run("generate --roster class").exits(2).complains("can't read a table from");
}

#[test]
fn a_caption_under_a_numbered_list_is_no_pupil() {
    let desk = Desk::with("class.csv", "№;Ученик\n1;Ли Ян\n2;Ким Ия\n3;Цой Лев\n;Тема урока\n;Пак Анна");
    desk.ok("generate --roster class.csv --format yaml --out run");
    assert_eq!(field(&desk.variants("run"), "pupil"), json!(["Ли Ян", "Ким Ия", "Цой Лев", "Пак Анна"]));
    desk.write("class.csv", "Ли Ян\nКим Ия Цой Лев Пак Анна\nХан Олег");
    desk.run("generate --roster class.csv --format yaml --out other").exits(2).complains("more than one pupil");
    desk.write("class.csv", "№;Фамилия, имя");
    desk.run("generate --roster class.csv --format yaml --out other").exits(2).complains("no pupil's name");
}
