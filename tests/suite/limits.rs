//! A small input stays small: it gives its result, or names what is too large in it.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::support::{Desk, Ran, problem};

/// Reads the file as a roster, on Linux within a gigabyte.
fn roster(bytes: &[u8]) -> (Ran, Desk) {
    const LINE: &str = "generate --roster class --format yaml --out run --jobs 1";
    let desk = Desk::with("class", bytes);
    #[cfg(target_os = "linux")]
    return (desk.run_after("ulimit -d 1000000", LINE), desk);
    #[cfg(not(target_os = "linux"))]
    return (desk.run(LINE), desk);
}

fn pupils(bytes: &[u8]) -> serde_json::Value {
    let (ran, desk) = roster(bytes);
    ran.exits(0);
    desk.variants("run").iter().map(|variant| variant["pupil"].clone()).collect()
}

pub fn ods(rows: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", SimpleFileOptions::default()).unwrap();
    write!(archive, "<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>").unwrap();
    archive.finish().unwrap().into_inner()
}

fn ods_row(rows: u32, skipped: u32, columns: u32, content: &str) -> String {
    format!(
        "<table:table-row table:number-rows-repeated=\"{rows}\">\
         <table:table-cell table:number-columns-repeated=\"{skipped}\"/>\
         <table:table-cell table:number-columns-repeated=\"{columns}\">{content}</table:table-cell></table:table-row>"
    )
}

#[test]
fn an_open_document_is_read_without_filling_in_its_repeats() {
    let comment = "<office:annotation><text:p>болеет</text:p></office:annotation>";
    let names =
        ["<text:p>ФИО</text:p>", &format!("{comment}<text:p>Ли<text:s/>Ян &amp; <text:span>Ко</text:span></text:p>")];
    let list: String = names.iter().map(|name| ods_row(1, 1, 1, name)).collect();
    let stray = [list.clone(), ods_row(1_000_000, 16_000, 1, ""), ods_row(1, 16_000, 1, "<text:p>?</text:p>")];
    assert_eq!(pupils(&ods(&stray.concat())), json!(["Ли Ян & Ко"]));
    let long = format!("<text:p>{}</text:p>", "я".repeat(30_000));
    for (filled, cause) in [
        (ods_row(1_000_000, 1, 1_000, "<text:p>1</text:p>"), "2000000 cells"),
        (ods_row(1_000, 16_000, 1, "<text:p>1</text:p>"), "far from the rest"),
        (ods_row(1_000_000, 1, 1, &long), "text in the table's cells"),
    ] {
        roster(&ods(&(list.clone() + &filled))).0.exits(2).complains(cause);
    }
}

#[test]
fn a_long_text_filled_down_a_workbook_is_refused() {
    let (mut book, text) = (rust_xlsxwriter::Workbook::new(), "я".repeat(30_000));
    book.add_worksheet().write_column(0, 0, std::iter::repeat_n(&text, 1_200)).unwrap();
    roster(&book.save_to_buffer().unwrap()).0.exits(2).complains("text in the table's cells");
}

/// Each of the sheets has the same cells: a row, a column and the index of a text.
fn xls(texts: &[&str], cells: &[(u16, u16, u32)], sheets: u8) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat();
    let opening = |kind: u8| record(0x809, &[0, 6, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let mut shared = record(0xfc, &[0; 8]);
    for text in texts {
        let units: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (index, piece) in units.chunks(8_000).enumerate() {
            let length = (units.len() as u16 / 2).to_le_bytes();
            shared.extend(record(0x3c, &[if index == 0 { &length[..] } else { &[] }, &[1], piece].concat()));
        }
    }
    let cell = |(row, column, text): &(u16, u16, u32)| {
        record(0xfd, &[&row.to_le_bytes()[..], &column.to_le_bytes(), &[0, 0], &text.to_le_bytes()].concat())
    };
    let sheet = [opening(0x10), cells.iter().flat_map(cell).collect(), record(0x0a, &[])].concat();
    let entry = |index: u8| {
        let offset = 20 + 13 * usize::from(sheets) + shared.len() + 4 + usize::from(index) * sheet.len();
        record(0x85, &[&(offset as u32).to_le_bytes()[..], &[0, 0, 1, 0, b'a' + index]].concat())
    };
    let entries = (0..sheets).flat_map(entry).collect();
    let stream = [opening(5), entries, shared, record(0x0a, &[]), sheet.repeat(sheets.into())].concat();
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn an_old_workbook_is_measured_before_it_is_read() {
    let texts = ["ФИО", "Ли Ян", "?", &"я".repeat(30_000)];
    assert_eq!(pupils(&xls(&texts, &[(0, 0, 0), (1, 0, 1), (900, 200, 2)], 1)), json!(["Ли Ян"]));
    roster(&xls(&texts, &[(0, 0, 0), (65_535, 255, 2)], 5)).0.exits(2).complains("far from the rest");
    let filled_down = (0..60_000).map(|row| (row, 0, 3)).collect::<Vec<_>>();
    roster(&xls(&texts, &filled_down, 1)).0.exits(2).complains("text in the table's cells");
}

#[test]
fn a_roster_longer_than_a_run_is_refused_before_any_game_is_solved() {
    let names: String = (0..=500_000).map(|number| format!("Ли{number}\n")).collect();
    roster(names.as_bytes()).0.exits(2).complains("limit of 500000 pupils");
    roster("я".repeat(1_001).as_bytes()).0.exits(2).complains("limit of 1000 characters");
}

#[test]
fn a_text_of_too_many_cells_is_refused_whatever_parts_them() {
    for (first_line, delimiter) in [("", ";"), ("", "|"), ("", "   "), ("sep=:\n", ":")] {
        let text = first_line.to_owned() + &format!("a{delimiter}").repeat(2_000_002);
        roster(text.as_bytes()).0.exits(2).complains("2000000 cells");
    }
}

#[test]
fn answers_that_were_filled_down_give_a_journal_and_few_words() {
    let desk = Desk::new();
    desk.ok("generate -n 1 --seed 1 --format yaml --out run");
    let grade = |rows: String| {
        desk.write("a.csv", format!("Вариант;19;20;21\n{rows}"));
        desk.run("grade run a.csv")
    };
    let right = crate::support::spaced(&crate::support::key(&desk.variants("run")[0])[1]);
    grade(format!("1;7;7;7\n1;7;{right};7\n").repeat(3_500)).exits(1).complains("20, 21, …");
    assert!(desk.list("run").contains(&"journal.xlsx".to_owned()));
    grade(format!("1;{};7;7", "я".repeat(40_000))).exits(1).complains("not an answer");
    grade("2;7;7;7\n".repeat(300)).exits(1).complains("301 in all");
    grade("1;1;1;1\n".repeat(100_000)).exits(2).complains("limit of 100000 rows");
}

#[test]
fn an_open_range_in_a_recipe_ends_where_play_does() {
    let recipe = "params: { goal: 30..90 }\nstart: [S]\nmoves: [x + 2, x * 2]\nend: a >= goal\n\
                  questions: [{ task: 19, when: vanya_1, ask: min }]\n";
    let made = |range| {
        let desk = Desk::with("r.yaml", format!("{recipe}{range}"));
        desk.ok("generate r.yaml -n 3 --seed 1 --format yaml --out run");
        desk.read("run/variants.yaml")
    };
    assert_eq!(made("range: 1.."), made(""));
}

#[test]
fn a_recipe_whose_candidates_are_slow_to_reject_is_given_up() {
    let recipe = "params: { add: 2..9, first: 1..99, goal: 200..999 }\nstart: [first, S]\nmoves: [x + add, x - 1]\n\
                  end: a + b >= goal\nquestions: [{ task: 19, when: petya_any, ask: min }]";
    let ran = Desk::with("r.yaml", recipe).run("generate r.yaml -n 1 --seed 1 --format yaml");
    ran.exits(1).complains("limit of work").complains("may never end");
}

#[test]
fn a_question_that_is_too_much_for_spans_leaves_them_to_the_next() {
    let game = problem("[10, S]", "1..", &["x - 1", "x - 7", "x * 2", "x // 3"], "a + b == 50", "petya_1", "max");
    let deep = "  - { task: 18, when: petya_9, ask: min }\n";
    let verdicts = crate::support::solve(&game.replace("questions:\n", &format!("questions:\n{deep}")));
    assert_eq!((&verdicts[1]["answer"][0], &verdicts[1]["complete"]), (&122.into(), &true.into()));
}

#[cfg(target_os = "linux")]
#[test]
fn sets_of_very_many_spans_stay_within_memory() {
    let moves = ["(1, b // 7) if a == 0", "(0, b) if a == 2", "(2 + b % 60 // 60, b) for k in 1..28 if a == 5"];
    let game = problem("[5, S]", "1..", &moves, "a == 1 and b % 60 < 30 and b < 250000", "petya_2", "min");
    let ran =
        Desk::with("p.yaml", game + "win: b % 2 == 0").run_after("ulimit -d 1000000", "solve p.yaml --json --jobs 1");
    assert_eq!(ran.json()[0]["questions"][0]["answer"], json!([1]));
}
