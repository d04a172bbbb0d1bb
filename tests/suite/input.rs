//! Problem files as people type and save them.

use std::io::{Cursor, Write};

use crate::support::{Desk, TWO_PILES, problem};

fn solved(bytes: impl AsRef<[u8]>) -> String {
    Desk::with("p.yaml", bytes).ok("solve p.yaml --json").stdout
}

pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    vec![
        marked.clone().into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::WINDOWS_1251.encode(&windows).0.into(),
    ]
}

#[test]
fn every_encoding_gives_the_clean_result() {
    let text = format!("# Задача\nid: задача №1\n{TWO_PILES}");
    let clean = solved(&text);
    assert!(clean.contains("задача №1"));
    for bytes in encodings(&text) {
        assert_eq!(solved(bytes), clean);
    }
}

#[test]
fn a_few_cyrillic_letters_in_windows_1251_are_read_and_damaged_utf8_is_refused() {
    let lone = TWO_PILES.replace("a + b", "а + b");
    assert_eq!(solved(encoding_rs::WINDOWS_1251.encode(&lone).0), solved(TWO_PILES));
    let damaged = [format!("id: Иванова\n{TWO_PILES}# ").as_bytes(), &"я".as_bytes()[..1]].concat();
    Desk::with("p.yaml", damaged).run("solve p.yaml").exits(2).complains("damaged");
}

#[test]
fn every_way_of_typing_gives_the_clean_result() {
    let clean = solved(TWO_PILES);
    #[rustfmt::skip]
    let changes = [
        ("*", "×"), ("*", "·"), (">=", "≥"), ("a + b >= 100", "100 ≤ а + b"), ("x + 3", "x + 5 − 2"), (" ", "\u{a0}"),
        ("x", "х"), ("x", "X"), ("S", "s"), ("1..92", "1-92"), ("1..92", "1 – 92"), ("1..92", "1…92"), ("  - x", "  – x"),
        ("x * 2", "“x * 2”"), ("x + 3", "x + 3 + у - y"), ("x + 3", "x+3"), ("vanya_2", "Vanya_2"), ("moves", "Moves"),
        ("moves:", "moves: &usual"), ("start", "---\nstart"), ("ask: two_smallest }", "ask: two_smallest, answer: 23 42 }"),
    ];
    for (from, to) in changes {
        let typed = TWO_PILES.replace(from, to);
        assert_eq!(solved(&typed), clean, "{typed}");
    }
    let three = |end| solved(problem("[1, 2, S]", "1..9", &["x + 2"], end, "petya_1", "min"));
    assert_eq!(three("а + b + с >= 13"), three("a + b + c >= 13"));
}

#[test]
fn a_list_within_a_list_and_a_text_under_a_capital_key_are_read() {
    let players = "players:\n- - Анри\n  - Анри\n  - Анри\n  - Анри\n- Ваня\n";
    assert!(solved(format!("ID: 1.10\n{players}{TWO_PILES}")).contains("1.10"));
}

#[test]
fn a_for_hides_no_other_name_and_does_not_make_a_pile_clear() {
    let with_move = |entry: &str| solved(problem("[10]", "1..30", &[entry], "a >= 40", "petya_1", "min"));
    assert_eq!(with_move("x + s * S for s in 1..3"), with_move("x + k * S for k in 1..3"));
    let desk = Desk::with("p.yaml", TWO_PILES.replace("x + 3", "a + k for k in 1..3"));
    desk.run("solve p.yaml").exits(2).complains("which pile");
}

#[test]
fn a_mistake_gets_its_line_its_cause_and_its_fix() {
    #[rustfmt::skip]
    let mistakes = [
        ("  - x * 2", "\t- x * 2", 5, "a tab", "spaces"),
        ("  - x * 2", "   - x * 2", 5, "indented deeper", "line the dashes up"),
        ("  - x + 3", "  x + 3", 4, "has no dash", "a line of its own"),
        ("moves:\n  - x + 3", "moves: x + 3", 3, "has no dash", "a line of its own"),
        ("  - x + 3", "  -x + 3", 4, "no space after the dash", "- x * 2"),
        ("end: ", "end:", 6, "no space after the colon", "key: value"),
        ("x * 2", "x : 2", 5, "doesn't divide", "x // 2"),
        ("a + b", "a or b", 6, "a number stands where a condition", "compare each side"),
        ("x + 3", "x + k for k in 3..1", 4, "empty", "1..3"),
        ("[7, S]", "7, S", 1, "found `,`", "[7, S]"),
        ("x * 2", "*2", 5, "alias", "x * 2"),
        ("x + 3", "+3", 4, "no pile", "x + 1"),
        ("\n  - x + 3\n  - x * 2", " [(a + 3, b), x * 2]", 3, "unbalanced", "quotes"),
        ("x * 2", "{ do: (a * 2, b), once: true }", 5, "unknown key `b)`", "quotes"),
        ("moves", "movs", 3, "unknown key `movs`", "did you mean `moves`"),
        ("questions", "end: a >= 5\nquestions", 7, "given twice", "keep one"),
        ("a + b", "a + c", 6, "unknown name `c`", "a, b"),
        ("x * 2", "x / 2", 5, "round", "ceil(x / 2)"),
        ("x * 2", "2x", 5, "found `x`", "2 * x"),
        ("x * 2", "a * 2", 5, "which pile", "(a + 1, b)"),
        (">= 100", "= 100", 6, "found `=`", "=="),
        (" >= 100", "", 6, "not a condition", ">="),
        ("petya_2", "petia_2", 9, "unknown condition", "petya_2"),
        ("two_smallest", "two_smalest", 9, "unknown ask", "two_smallest"),
        ("[7, S]", "[7, 5]", 8, "needs an S", "[7, S]"),
        ("1..92", "[1, 92]", 2, "not a list", "1..92"),
        ("end: a + b >= 100\n", "", 1, "`end` is missing", "end: a >="),
        ("start", "version: 3\nshiny: new\nstart", 1, "newer kamni", "update"),
    ];
    for (from, to, line, cause, fix) in mistakes {
        let desk = Desk::with("p.yaml", format!("{TWO_PILES}---\n{}", TWO_PILES.replace(from, to)));
        let ran = desk.run("solve p.yaml").exits(2).complains(&format!("p.yaml:{}: ", line + 11)).complains(cause);
        assert!(ran.stderr.split_once("hint:").is_some_and(|(_, hint)| hint.contains(fix)), "{}", ran.stderr);
    }
}

#[test]
fn an_open_quote_and_an_unseen_character_get_their_own_line() {
    for end in ["\"a >= 9", "a >= 9\u{1}"] {
        let text = format!(
            "start: [S]\nmoves: [x + 1]\nend: {end}\nquestions:\n  - {{ task: 19, when: petya_1, ask: min }}\n"
        );
        Desk::with("p.yaml", text).run("solve p.yaml").exits(2).complains("p.yaml:3");
    }
}

#[test]
fn a_zip_stands_for_the_one_run_in_it() {
    let solve = |names: &[&str]| {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for name in names {
            archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(TWO_PILES.as_bytes()).unwrap();
        }
        Desk::with("run.zip", archive.finish().unwrap().into_inner()).run("solve run.zip --json")
    };
    let plain = Desk::with("p.yaml", TWO_PILES).ok("solve p.yaml --json").stdout;
    assert_eq!(solve(&["variants.yaml", "old/variants.yaml"]).stdout, plain);
    assert_eq!(solve(&["11 А/variants.yaml"]).stdout, plain);
    solve(&["a/variants.yaml", "b/variants.yaml"]).exits(2).complains("variants.yaml");
    solve(&["tasks.pdf"]).exits(2).complains("variants.yaml");
}

#[test]
fn a_damaged_zip_is_called_so() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("variants.yaml", zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(TWO_PILES.as_bytes()).unwrap();
    let whole = archive.finish().unwrap().into_inner();
    let mut flipped = whole.clone();
    flipped[80] ^= 0xff;
    for bytes in [&flipped[..], &whole[..80]] {
        Desk::with("run.zip", bytes).run("solve run.zip").exits(2).complains("the archive is damaged");
    }
}

#[test]
fn a_rule_that_cannot_be_computed_is_named_with_its_position() {
    let cases = [
        ("x + 12 // (x - 5)", "a >= 99", "division by zero in the rule `x + 12 // (x - 5)` at the position 5"),
        (
            "x * x * x * x * x",
            "a == 0",
            "overflow (a number beyond 64 bits) in the rule `x * x * x * x * x` at the position 7776",
        ),
    ];
    for (entry, end, message) in cases {
        let text = problem("[S]", "2..9", &["x + 1", entry], end, "vanya_2", "count");
        Desk::with("p.yaml", text).run("solve p.yaml").exits(2).complains("p.yaml:1: ").complains(message);
    }
}

#[test]
fn past_a_limit_the_limit_is_named() {
    let bomb: String = (1..9)
        .map(|level| format!("k{level}: &k{level} [{}]\n", vec![format!("*k{}", level - 1); 9].join(", ")))
        .collect();
    let cases = [
        TWO_PILES.replace("1..92", "1..5000000"),
        TWO_PILES.replace("[7, S]", "[K, S]").replace("1..92", "1..5000"),
        TWO_PILES.replace("x + 3", "x + k for k in 1..999999999"),
        TWO_PILES.replace("x + 3", &format!("{}x{} + 3", "(".repeat(99), ")".repeat(99))),
        TWO_PILES.replace("x + 3", &format!("x{}", " + 1".repeat(999))),
        TWO_PILES.replace("100", "99999999999999999999"),
        TWO_PILES.replace("petya_2", "petya_999"),
        TWO_PILES.replace("  - x + 3\n", &"  - x + 3\n".repeat(99)),
        format!("source: {}\n{TWO_PILES}", "a".repeat(99_999)),
        format!("start: {}{}", "[".repeat(99), "]".repeat(99)),
        format!("k0: &k0 x\n{bomb}"),
    ];
    for text in cases {
        Desk::with("p.yaml", text).run("solve p.yaml").exits(2).complains("limit of");
    }
    Desk::new().run("generate -n 999999999").exits(2).complains("limit of");
}

#[test]
fn what_is_no_problem_file_is_refused_plainly() {
    for (content, cause) in [
        (&b"# nothing\n"[..], "holds no problem"),
        (b"just words", "expected keys"),
        (b"PK\x03\x04\0\0\0\xff\xfe", "archive is damaged"),
        (b"%PDF\x03\x04\0\0\0\xff\xfe", "no text file"),
    ] {
        Desk::with("p.yaml", content).run("solve p.yaml").exits(2).complains("p.yaml").complains(cause);
    }
    Desk::new().run("solve absent.yaml").exits(2).complains("can't read absent.yaml");
    Desk::new().run("generate two-pile").exits(2).complains("did you mean `two-piles`");
}
