//! The workbook of formulas, calculated afresh by LibreOffice.

use std::io::{Cursor, Read, Write};
use std::process::Command;

use calamine::{Data, Range, Reader, Xlsx};

use crate::support::{Desk, TWO_PILES, data, recipe_names, solve, spaced, tool, written_key};

/// The recipes whose games no such table can hold.
const UNSOLVED: [&str; 3] = ["pass", "two-unknowns", "any-depth"];
const ANSWERS: u32 = 4;

/// The workbook with no stored results, so that only its formulas can give any.
fn without_results(book: Vec<u8>, edit: impl Fn(String) -> String) -> Vec<u8> {
    let (mut old, mut new) =
        (zip::ZipArchive::new(Cursor::new(book)).unwrap(), zip::ZipWriter::new(Cursor::new(Vec::new())));
    for index in 0..old.len() {
        let (mut member, mut text) = (old.by_index(index).unwrap(), String::new());
        member.read_to_string(&mut text).unwrap();
        let mut pieces = text.split("</f><v>");
        let first = pieces.next().unwrap().to_owned();
        let text = pieces.fold(first, |text, piece| text + "</f>" + piece.split_once("</v>").unwrap().1);
        let unpacked = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        new.start_file(member.name().unwrap(), unpacked).unwrap();
        new.write_all(edit(text).as_bytes()).unwrap();
    }
    new.finish().unwrap().into_inner()
}

fn sheets(desk: &Desk, name: &str) -> Vec<Range<Data>> {
    let mut book: Xlsx<_> = calamine::open_workbook(desk.path(name)).unwrap();
    book.worksheets().into_iter().map(|(_, sheet)| sheet).collect()
}

fn calculated(office: &str, desk: &Desk, book: Vec<u8>) -> Vec<Range<Data>> {
    desk.write("bare.xlsx", book);
    // The desk's name has a space, on which LibreOffice hangs in an address.
    let folder = tempfile::tempdir().unwrap();
    let profile = format!(
        "-env:UserInstallation=file:///{}",
        folder.path().display().to_string().replace('\\', "/").trim_start_matches('/')
    );
    let mut command = Command::new(office);
    command.args([&profile, "--headless", "--convert-to", "xlsx", "--outdir", "calculated", "bare.xlsx"]);
    assert!(command.current_dir(desk.path(".")).output().unwrap().status.success());
    sheets(desk, "calculated/bare.xlsx")
}

fn answers(sheet: &Range<Data>, count: usize) -> Vec<String> {
    (2..)
        .take(count)
        .map(|column| sheet.get_value((ANSWERS, column)).map(Data::to_string).unwrap_or_default())
        .collect()
}

#[test]
fn the_formulas_find_the_key_and_every_stored_result() {
    let Some(office) = tool(&["soffice", "libreoffice"]) else { return };
    let desk = Desk::with(
        "own.yaml",
        data("demos.yaml")
            + "---\n"
            + &crate::support::problem("[4, 2 * S]", "1..", &["x + 1", "x * 2"], "a + b >= 37", "petya_2", "max")
            + "---\n"
            + &TWO_PILES.replace("petya_2", "not vanya_1 and not petya_2").replace("two_smallest", "count")
            + "---\nstart: [2]\nmoves: [x + 2, x * 2, x + 1]\nno_repeat: opponent\nend: a >= 20\n"
            + "questions: [{ task: 1, ask: winning_move }]",
    );
    desk.ok("render own.yaml -f yaml -o own");
    let mut all = desk.read("own/variants.yaml");
    for name in recipe_names().iter().filter(|name| !UNSOLVED.contains(&name.as_str())) {
        desk.ok(&format!("generate {name} -n 1 --seed 5 -f yaml -o {name}"));
        all += &desk.read(&format!("{name}/variants.yaml"));
    }
    desk.write("all.yaml", all);
    assert_eq!(desk.ok("render all.yaml --first-variant 1 -f spreadsheet -o all").stderr, "");
    let variants = desk.variants("all");
    for (name, variants) in ["all/spreadsheet.xlsx", "all/spreadsheet-2.xlsx"].into_iter().zip(variants.chunks(40)) {
        let fresh = calculated(office, &desk, without_results(desk.bytes(name), |text| text));
        assert_eq!(fresh.len(), variants.len());
        for ((fresh, stored), variant) in fresh.iter().zip(sheets(&desk, name)).zip(variants) {
            let key = written_key(variant);
            assert_eq!(answers(fresh, key.len()), key, "{variant}");
            for (row, column, cell) in stored.cells().skip(ANSWERS as usize * stored.width()) {
                let own = fresh.get((row, column)).map(Data::to_string).unwrap_or_default();
                assert_eq!(own, cell.to_string(), "row {row}, column {column} of {variant}");
            }
        }
    }
}

#[test]
fn another_threshold_gives_the_key_of_that_game() {
    let Some(office) = tool(&["soffice", "libreoffice"]) else { return };
    let large_known_pile =
        crate::support::problem("[70, S]", "1..", &["x + 1", "x + 3"], "a + b >= 100", "petya_1", "max");
    let desk = Desk::with("p.yaml", format!("{TWO_PILES}---\n{large_known_pile}"));
    desk.ok("render p.yaml -f spreadsheet -o run");
    let raise = |text: String| match text.split_once("<c r=\"B4\"") {
        Some((before, cell)) => format!("{before}<c r=\"B4\"{}", cell.replacen("<v>100</v>", "<v>126</v>", 1)),
        None => text,
    };
    let raised = calculated(office, &desk, without_results(desk.bytes("run/spreadsheet.xlsx"), raise));
    let other = solve(&TWO_PILES.replace("100", "126").replace("1..92", "1..118"));
    let expected =
        other.iter().map(|question| spaced(&crate::support::numbers(&question["answer"]))).collect::<Vec<_>>();
    assert_eq!(answers(&raised[0], 3), expected);
    assert_ne!(expected[0], "24");
    assert_eq!(answers(&raised[1], 1), ["55"]);
}

#[test]
fn a_game_that_no_table_holds_is_named() {
    let desk = Desk::new();
    for name in UNSOLVED {
        desk.ok(&format!("generate {name} -n 1 -f spreadsheet -o {name}"))
            .complains("no solution for these variants: 1;");
    }
}

#[test]
fn the_exams_forms_have_one_formula_for_each_group_and_explain_it() {
    let squares = crate::support::problem("[S]", "2..99", &["x + 1", "x ** 2"], "a >= 100", "vanya_1", "min");
    let desk = Desk::with("p.yaml", data("demos.yaml") + "---\n" + &squares);
    desk.ok("render p.yaml -f spreadsheet -o run");
    for sheet in sheets(&desk, "run/spreadsheet.xlsx") {
        let guide = sheet.get_value((2, 0)).unwrap().to_string();
        assert_eq!(guide.matches(": =ЕСЛИ(").count(), 4, "{guide}");
        assert!(!["IF", "POWER", "{"].iter().any(|english| guide.contains(english)), "{guide}");
    }
}
