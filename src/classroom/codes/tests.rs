//! Codes among other text, damaged codes, and codes that come again.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Delivery;
use super::search::codes_in;
use crate::classroom::code::Code;
use crate::classroom::code::symbols::written;
use crate::classroom::tests::{marking, variants_for};
use crate::classroom::{Answers, Choices, Class, Day, Markbook, Marking, Repeats, Work, WorkStatus, read_answers};
use crate::format;
use crate::host::{Files, Input};
use crate::message::Message;
use crate::question::{Tag, Variant};
use crate::render::Settings;
use crate::rules::Joined;

const PUPILS: [&str; 3] = ["Арбузов Пётр", "Ким Ия", "Цой Лев"];
/// The kinds of a short code, which has no times: that of a test, and that of a report of practice.
const SHORT_TEST: u8 = 0;
const SHORT_REPORT: u8 = 2;

fn key_of(variant: &Variant) -> Vec<String> {
    variant.keys().map(|key| Joined(key.numbers, " ").to_string()).collect()
}

/// The code of the variant's own pupil, or with a `name`, of somebody who typed it. With `times` it is a file's.
fn code_of(variant: &Variant, name: &str, answers: &[String], times: &str) -> String {
    let pupil = if name.is_empty() { Tag::of_pupil(variant.pupil().unwrap()) } else { Tag::default() };
    let number = variant.number().to_string();
    let mut fields = vec![number.as_str(), name];
    fields.extend(answers.iter().map(String::as_str));
    if !times.is_empty() {
        fields.push(times);
    }
    written(u8::from(!times.is_empty()), Tag::of_game(variant) + pupil, &fields)
}

fn with_wrong_start(variant: &Variant) -> Vec<String> {
    let mut answers = key_of(variant);
    answers[0] = "999".to_owned();
    answers
}

fn sound_codes(text: &str) -> Vec<Code> {
    codes_in(&text.lines().collect::<Vec<_>>()).unwrap().into_iter().filter_map(|found| found.code).collect()
}

/// A run's markbook, which takes one delivery after another.
struct Teacher<'a> {
    class: Class<'a>,
    marks: Markbook,
}

impl Teacher<'_> {
    fn deliver(&mut self, delivery: &Delivery, rows: &[&str]) -> (Answers, Vec<Work>) {
        let settings = Settings::default();
        let choices = Choices { rows: rows.iter().map(|row| (*row).to_owned()).collect(), ..Choices::default() };
        let answers = read_answers(delivery, &self.class, &self.marks, &choices).unwrap();
        let of_rows = Marking { repeats: self.marks.repeats, ..marking(&self.class, &answers.readings, &settings) };
        let mut fresh = of_rows.mark(&answers.responses).unwrap();
        self.marks.take_in(&mut fresh, &self.class);
        self.marks.take_practice(&answers.practice);
        (answers, fresh)
    }

    fn paste(&mut self, text: &str, rows: &[&str]) -> (Answers, Vec<Work>) {
        self.deliver(&Delivery { files: vec![Input::new("chat.txt", text)], ..Delivery::default() }, rows)
    }

    fn works(&self) -> Vec<Work> {
        self.marks.results(&marking(&self.class, &[], &Settings::default()), Day::of_timestamp(1_799_000_000)).unwrap()
    }

    fn scores(&self) -> Vec<Option<u32>> {
        self.works().iter().map(|work| work.score).collect()
    }
}

fn teacher(variants: &[Variant]) -> Teacher<'_> {
    Teacher { class: Class::new(variants), marks: Markbook::default() }
}

#[test]
fn a_code_is_found_however_it_was_copied() {
    let code = written(SHORT_TEST, Tag(0xABCDE), &["3", "д’артаньян шарль", "24", "-7 6", ""]);
    let in_cyrillic = |c: char| "KTPMACEHX3".find(c).and_then(|place| "ктрмасенхз".chars().nth(place)).unwrap_or(c);
    for text in [
        format!("[29.12.2026 10:45] Макс: вот мой код {code}, а как там оценка?"),
        format!("Тема\n{}\nАня, 12:45", code.to_lowercase()),
        code.chars().map(in_cyrillic).collect(),
        code.replace('-', " "),
        code.replace('-', ""),
        code.replace('-', " — "),
        code.replacen('-', "-\n", 3),
        format!("2345;Макс;\"{code}\";2345"),
    ] {
        let lines: Vec<&str> = text.lines().collect();
        let found = codes_in(&lines).unwrap();
        assert_eq!(found.len(), 1, "{text}");
        let content = &found[0].code.as_ref().unwrap().content;
        assert_eq!((content.tag, content.variant, &*content.name), (Tag(0xABCDE), Some(3), "Д’Артаньян Шарль"));
        assert_eq!(content.entries, ["24", "-7 6", ""]);
    }
    let no_codes = [
        "Работа сама не сдастся, Макс: 2345 6789 2345",
        "7c9e6679-7425-4ace-944a-e27fc3f92ae7",
        "11А-класс тема урока",
    ];
    assert!(codes_in(&no_codes).unwrap().is_empty());
}

#[test]
fn a_damaged_code_or_file_is_never_read_as_other_answers() {
    let mut rng = ChaCha8Rng::seed_from_u64(20);
    let typed: Vec<char> = "KTPMACEHX2345679KTPMACEHX2345679OB180- \nЖ".chars().collect();
    let mut single_typos = 0;
    let mut noticed = 0;
    for _ in 0..30_000 {
        let answers: Vec<String> = (0..3).map(|_| rng.random_range(1..300).to_string()).collect();
        let mut fields = vec!["7", "", &answers[0], &answers[1], &answers[2]];
        let is_file = rng.random_bool(0.3);
        if is_file {
            fields.push("2026-12-29 10-45-07 300 415 12");
        }
        let code = written(is_file.into(), Tag(rng.random_range(0..1 << Tag::BITS)), &fields);
        let original = sound_codes(&code).remove(0);

        let mut text: Vec<char> = code.chars().collect();
        let typos = *[1, 1, 2, 3, 8].choose(&mut rng).unwrap();
        for _ in 0..typos {
            let place = rng.random_range(0..text.len() - 1);
            match rng.random_range(0..4) {
                0 => text[place] = *typed.choose(&mut rng).unwrap(),
                1 => text.swap(place, place + 1),
                2 => text.insert(place, *typed.choose(&mut rng).unwrap()),
                _ => drop(text.remove(place)),
            }
        }
        let text: String = text.into_iter().collect();
        let found = codes_in(&text.lines().collect::<Vec<_>>()).unwrap();
        for code in found.iter().filter_map(|found| found.code.as_ref()) {
            assert_eq!(code.text, original.text, "{text}");
        }
        single_typos += usize::from(typos == 1);
        noticed += usize::from(typos == 1 && !found.is_empty());
    }
    assert!(noticed * 100 > single_typos * 98, "only {noticed} of {single_typos} miscopied codes were noticed");
}

/// Codes may be on their way while kamni is upgraded.
#[test]
fn a_sheets_tag_stays_the_same() {
    let problem = "start: [S]\nmoves: [x + 1, x * 2]\nend: a >= 29\nquestions: [{ task: 20, when: petya_2, ask: two }]";
    let variants = Variant::number_all(crate::testing::solved(problem), None);
    assert_eq!([Tag::of_game(&variants[0]), Tag::of_pupil("p1")], [Tag(344_074), Tag(68_486)]);
}

#[test]
fn a_chat_is_marked_and_what_is_not_is_named() {
    let variants = variants_for(&PUPILS);
    let flawless_code = |variant| code_of(variant, "", &key_of(variant), "");
    let first = flawless_code(&variants[0]);
    let second = flawless_code(&variants[1]);
    let third = flawless_code(&variants[2]);
    let foreign = written(SHORT_TEST, Tag(5), &["1", "", "1", "2 3", "4"]);
    let guest = code_of(&variants[0], "новиков ян", &with_wrong_start(&variants[0]), "");
    let chat = format!(
        "Пётр: {first}\nещё раз {first}\nИя, 10:45\n{}\n{foreign}\n{guest}\n{third}",
        &second[..second.len() - 1]
    );
    let mut teacher = teacher(&variants);
    let (answers, _) = teacher.paste(&chat, &[]);
    assert_eq!(teacher.scores(), [Some(3), None, Some(3), Some(2)]);
    assert_eq!(teacher.works()[3].pupil.as_deref(), Some("Новиков Ян"));
    let refusals: Vec<String> = answers.refusals.iter().map(|note| note.text(crate::message::Language::En)).collect();
    assert!(refusals.len() == 2 && refusals[0].contains("Ия, 10:45") && refusals[0].contains("typo"), "{refusals:?}");
    assert!(refusals[1].contains("another work"));
}

#[test]
fn a_second_work_never_replaces_the_first_unasked() {
    let variants = variants_for(&PUPILS);
    let mut unfinished = key_of(&variants[0]);
    unfinished[2].clear();
    let first = code_of(&variants[0], "", &unfinished, "2026-12-29 10-00-00 60 120 0");
    let second = code_of(&variants[0], "", &key_of(&variants[0]), "2026-12-29 18-00-00 5 5 5");
    let mut teacher = teacher(&variants);
    teacher.paste(&first, &[]);
    assert_eq!(teacher.paste(&second, &[]).1[0].status, WorkStatus::Doubled);
    let work = teacher.works().remove(0);
    assert_eq!((work.score, work.seconds["20"]), (Some(2), 120));
    assert!(work.detail.oddities.contains(&Message::HandedInAgain { count: 2 }));
    for (repeats, score) in [(Repeats::Last, 3), (Repeats::First, 2)] {
        teacher.marks.repeats = Some(repeats);
        teacher.paste(&second, &[]);
        assert_eq!(teacher.scores()[0], Some(score));
    }
}

#[test]
fn two_pupils_with_the_same_answers_both_keep_their_works() {
    let variants = variants_for(&PUPILS);
    let answers = ["997", "998 999", "996"].map(str::to_owned);
    let mut teacher = teacher(&variants);
    teacher.paste(&code_of(&variants[0], "", &answers, ""), &[]);
    teacher.paste(&code_of(&variants[1], "", &answers, ""), &[]);
    assert_eq!(teacher.scores(), [Some(0), Some(0), None]);
}

#[test]
fn skipping_one_of_two_codes_marks_the_other() {
    let variants = variants_for(&PUPILS);
    let first = code_of(&variants[0], "", &with_wrong_start(&variants[0]), "");
    let both = format!("{first}\n{}", code_of(&variants[0], "", &key_of(&variants[0]), ""));
    for stored_before in [&both, &first] {
        let mut teacher = teacher(&variants);
        teacher.paste(stored_before, &[]);
        teacher.paste(&both, &[]);
        teacher.paste(&both, &["1=skip"]);
        assert_eq!(teacher.scores()[0], Some(3));
    }
}

#[test]
fn choosing_the_first_of_two_codes_keeps_what_the_teacher_mended_in_it() {
    let variants = variants_for(&PUPILS);
    let first = code_of(&variants[0], "", &with_wrong_start(&variants[0]), "");
    let both = format!("{first}\n{}", code_of(&variants[0], "", &["997", "998 999", "996"].map(str::to_owned), ""));
    let mut teacher = teacher(&variants);
    teacher.paste(&first, &[]);
    teacher.marks.works.get_mut(PUPILS[0]).unwrap().answers.insert("19".to_owned(), key_of(&variants[0]).remove(0));
    teacher.paste(&both, &[]);
    teacher.paste(&both, &["2=skip"]);
    assert_eq!(teacher.scores()[0], Some(3));
}

#[test]
fn the_teachers_word_on_a_code_outlasts_its_coming_again() {
    let variants = variants_for(&PUPILS);
    let answers = with_wrong_start(&variants[0]);
    let code = code_of(&variants[0], "", &answers, "");
    let mut teacher = teacher(&variants);
    teacher.paste(&code, &[]);
    teacher.paste(&code, &["1=Цой Лев"]);
    assert_eq!(teacher.scores(), [None, None, Some(2)]);
    teacher.marks.works.get_mut("Цой Лев").unwrap().answers.insert("19".to_owned(), key_of(&variants[0]).remove(0));
    teacher.paste(&format!("{code}\n{}", code_of(&variants[0], "", &answers, "2026-12-29 10-00-00 1 2 3")), &[]);
    assert_eq!(teacher.scores(), [None, None, Some(3)]);
    assert_eq!(teacher.works()[2].seconds["21"], 3);
}

#[test]
fn a_folder_or_a_zip_gives_only_its_codes_and_a_form_may_have_answers_too() {
    let variants = variants_for(&PUPILS);
    let code = code_of(&variants[0], "", &key_of(&variants[0]), "");
    let typed = format!("Ким Ия;{}", key_of(&variants[1]).join(";"));
    let files: Files = [
        ("работы/1.txt", code.clone().into_bytes()),
        ("answers.csv", format!("ФИО;19;20;21\n{typed}").into_bytes()),
        ("фото.jpg", vec![0xff, 0xd8, 0, 0]),
    ]
    .map(|(name, bytes)| (name.to_owned(), bytes))
    .into();
    let as_folder = Delivery {
        in_folders: files.iter().map(|(name, bytes)| Input::new(name, bytes.clone())).collect(),
        files: Vec::new(),
    };
    let as_zip =
        Delivery { files: vec![Input::new("все.zip", format::pack(&files).unwrap())], in_folders: Vec::new() };
    for delivery in [as_folder, as_zip] {
        let mut teacher = teacher(&variants);
        assert!(teacher.deliver(&delivery, &[]).0.passed_over.is_some());
        assert_eq!(teacher.scores(), [Some(3), None, None]);
    }
    let mut teacher = teacher(&variants);
    teacher.paste(&format!("ФИО;19;20;21;Код\nАрбузов Пётр;;;;{code}\n{typed};"), &[]);
    assert_eq!(teacher.scores(), [Some(3), Some(3), None]);
}

#[test]
fn practice_keeps_the_furthest_of_its_reports_and_is_no_mark() {
    let variants = variants_for(&PUPILS);
    let report =
        |states: &str| written(SHORT_REPORT, Tag::of_game(&variants[1]), &["", "ия ким", &format!("2 {states}")]);
    let mut teacher = teacher(&variants);
    teacher.paste(&report("122 331 000"), &[]);
    teacher.paste(&report("011 000 003"), &[]);
    assert_eq!(
        teacher.marks.practice["Ким Ия"].lines(&Settings::default().templates.labels),
        [
            "Вариант 2, задание 19: решено с 2-й попытки; открыты подсказки 1–2",
            "Вариант 2, задание 20: решено с 1-й попытки; открыты подсказки 1–3; открыто решение",
            "Вариант 2, задание 21: не решено, попыток — 3; без подсказок",
        ]
    );
    assert!(!teacher.marks.is_begun());
}
