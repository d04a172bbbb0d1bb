//! Builds tables from the parts that schools and online forms use.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::classroom::Class;
use crate::rules::Joined;

pub const PUPILS: [&str; 8] = [
    "Арбузов Пётр",
    "Берестова Анна",
    "Вьюгин Лев",
    "Громова Ия",
    "Ким Ын",
    "Ким Анна",
    "Мальчиков Егор",
    "Шульц-Бах Эмма",
];
const PARENTS: [&str; 8] = [
    "Арбузова Инна",
    "Берестов Олег",
    "Жукова Зоя",
    "Громов Глеб",
    "Ким Нина",
    "Ким Юрий",
    "Орлова Вера",
    "Шульц Марк",
];

const HEADINGS: [&str; 5] =
    ["МБОУ СОШ № 5", "Список учащихся 11 «А» класса", "Контрольная работа, задания 19–21", "Учитель: Орлова Анна", ""];
const FOOTERS: [&str; 6] = [
    "",
    "Мальчиков: 4",
    "Всего учащихся|8",
    "|Итого 8 человек",
    "Классный руководитель|Орлова Анна Ильинична",
    "Средний балл|1,5",
];
/// A title of the tasks' columns that names no task. In the others, `#` stands for the task.
const UNNUMBERED: &str = "Вопрос";

/// Columns that stay together: a title over them, and each one's own title and cells.
struct Block {
    above: &'static str,
    columns: Vec<(String, Vec<String>)>,
}

fn column(title: &str, cell: impl FnMut(usize) -> String) -> (String, Vec<String>) {
    (title.to_owned(), (0..PUPILS.len()).map(cell).collect())
}

fn lone(title: &str, cell: impl FnMut(usize) -> String) -> Block {
    Block { above: "", columns: vec![column(title, cell)] }
}

fn one_of<T: Copy>(choices: &[T], random: &mut ChaCha8Rng) -> T {
    *choices.choose(random).unwrap()
}

fn split_names(above: &'static str, names: &[&str]) -> Block {
    let part = |title, place| column(title, |pupil| names[pupil].split(' ').nth(place).unwrap().to_owned());
    Block { above, columns: vec![part("Фамилия", 0), part("Имя", 1)] }
}

fn extras(random: &mut ChaCha8Rng) -> Vec<Block> {
    let class = one_of(&["11", "11А", "11 класс", "Группа 1"], random);
    let mut blocks = vec![
        lone("Класс", |_| class.to_owned()),
        lone("Дата рождения", |pupil| format!("0{}.03.2009", pupil + 1)),
        lone("Пол", |pupil| ["мужской", "женский"][pupil % 2].to_owned()),
        lone("Отметка времени", |pupil| format!("12.03.2026 10:0{pupil}:00")),
        lone("ID", |pupil| (170_001 + pupil * 7).to_string()),
        lone("Адрес электронной почты", |pupil| format!("pupil{pupil}@example.org")),
        lone("Примечание", |pupil| if pupil == 2 { "опоздал" } else { "" }.to_owned()),
        if random.random() {
            lone("ФИО родителя", |pupil| PARENTS[pupil].to_owned())
        } else {
            split_names("Родитель", &PARENTS)
        },
    ];
    blocks.retain(|_| random.random_bool(0.25));
    blocks
}

/// The blocks as a CSV file, among random headings and footers. `pupils` are those who have rows, in order.
fn csv_text(mut blocks: Vec<Block>, has_header: bool, pupils: &[usize], random: &mut ChaCha8Rng) -> String {
    if has_header && random.random() {
        blocks.shuffle(random);
    }
    let mut rows = some_rows(&HEADINGS, random);
    let is_numbered = random.random_bool(0.4);
    let numbered = |number: &str, mut cells: Vec<String>| {
        if is_numbered {
            cells.insert(0, number.to_owned());
        }
        cells
    };
    let columns = || blocks.iter().flat_map(|block| &block.columns);
    if blocks.iter().any(|block| !block.above.is_empty()) {
        let (upper, lower) = two_header_rows(&blocks);
        rows.extend([numbered("№", upper), numbered("", lower)]);
    } else if has_header {
        rows.push(numbered("№ п/п", columns().map(|(title, _)| title.clone()).collect()));
    }
    for (place, pupil) in pupils.iter().enumerate() {
        if place == PUPILS.len() / 2 {
            rows.extend(some_rows(&["Группа 2", ""], random));
        }
        rows.push(numbered(&(place + 1).to_string(), columns().map(|(_, cells)| cells[*pupil].clone()).collect()));
    }
    rows.extend(some_rows(&FOOTERS, random));
    let writer =
        &mut csv::WriterBuilder::new().flexible(true).delimiter(one_of(b";,\t", random)).from_writer(Vec::new());
    for row in &rows {
        writer.write_record(row).unwrap();
    }
    writer.flush().unwrap();
    String::from_utf8(writer.get_ref().clone()).unwrap()
}

/// A few of the `lines`, cut into cells at each `|`.
fn some_rows(lines: &[&str], random: &mut ChaCha8Rng) -> Vec<Vec<String>> {
    let chosen = lines.iter().filter(|_| random.random_bool(0.2));
    chosen.map(|line| line.split('|').map(str::to_owned).collect()).collect()
}

/// A block's title is merged over its columns, and so stands in the first of them.
fn two_header_rows(blocks: &[Block]) -> (Vec<String>, Vec<String>) {
    let mut upper = Vec::new();
    let mut lower = Vec::new();
    for block in blocks {
        for (place, (title, _)) in block.columns.iter().enumerate() {
            if block.above.is_empty() {
                upper.push(title.clone());
                lower.push(String::new());
            } else {
                upper.push(if place == 0 { block.above } else { "" }.to_owned());
                lower.push(title.clone());
            }
        }
    }
    (upper, lower)
}

pub fn roster_table(random: &mut ChaCha8Rng) -> String {
    let has_header = random.random_bool(0.8);
    let title = one_of(&["ФИО", "Ф.И.О. учащихся", "Фамилия, имя ребёнка", "Обучающийся", "Фамилия Имя", "ФИ"], random);
    let names = match random.random_range(0..4) {
        0 => split_names(if has_header { one_of(&["", "Ученик"], random) } else { "" }, &PUPILS),
        1 => lone(title, |pupil| format!("{}, 11А", PUPILS[pupil])),
        _ => lone(title, |pupil| PUPILS[pupil].to_owned()),
    };
    let mut blocks = vec![names];
    let is_of_parents = |block: &Block| {
        let (_, cells) = &block.columns[0];
        cells[0].starts_with("Арбузова")
    };
    // With no header, nothing would tell the parents from the pupils.
    blocks.extend(extras(random).into_iter().filter(|block| has_header || !is_of_parents(block)));
    let pupils: Vec<usize> = (0..PUPILS.len()).collect();
    csv_text(blocks, has_header, &pupils, random)
}

pub struct AnswerTable {
    pub text: String,
    /// Each pupil's true points by task, unless they wrote nothing.
    pub truths: Vec<Option<[u32; 3]>>,
    /// Nothing in the table is in doubt, so everybody must be marked.
    pub is_plain: bool,
}

impl AnswerTable {
    pub fn random(class: &Class, random: &mut ChaCha8Rng) -> Self {
        let has_header = random.random_bool(0.9);
        // A hazard may hold a work back: a swapped variant, a spoilt cell, or a name that is cut short or misspelt.
        let has_hazards = random.random_bool(0.4);
        let has_variants = random.random_bool(0.4);
        let mut sheets: Vec<usize> = (0..PUPILS.len()).collect();
        if has_hazards && has_variants && has_header && random.random() {
            sheets.swap(0, 1);
        }
        let lesson = Lesson::random(class, &sheets, random);

        let mut blocks = vec![names(has_header, has_hazards, random)];
        if has_variants {
            let title = one_of(&["Вариант", "Вариант (1-30)", "№ варианта"], random);
            blocks.push(lone(title, |pupil| (sheets[pupil] + 1).to_string()));
        }
        let styles = ["#", "Задание #", "#. Найдите S. Пример записи: 12 15", "Ответ на задание №#", UNNUMBERED];
        let style = one_of(&styles, random);
        blocks.extend(lesson.task_blocks(style, has_header, has_hazards, random));
        if has_header {
            if random.random_bool(0.3) {
                let total = |pupil: usize| lesson.truths[pupil].map_or(0, |truth| truth.iter().sum::<u32>());
                blocks.push(lone("Итого", |pupil| total(pupil).to_string()));
            }
            blocks.extend(extras(random));
        }
        let mut pupils: Vec<usize> = (0..PUPILS.len()).filter(|pupil| *pupil != lesson.missing).collect();
        pupils.shuffle(random);
        let is_plain = has_header && !has_hazards && style != UNNUMBERED;
        Self { text: csv_text(blocks, has_header, &pupils, random), truths: lesson.truths, is_plain }
    }
}

/// What the pupils really wrote, before it is put into a table. Each list has an item for each pupil.
struct Lesson {
    keys: Vec<[Vec<i64>; 3]>,
    answers: Vec<[Vec<i64>; 3]>,
    truths: Vec<Option<[u32; 3]>>,
    /// The pupil whose row says «н», and the one who has no row. Either may be past the end of the list.
    absent: usize,
    missing: usize,
}

/// What a table has beside its answers.
#[derive(Clone, Copy)]
enum Beside {
    Points,
    EmptyPointsAndRemarks,
    Keys,
    PointsApart,
    Nothing,
}

impl Beside {
    fn random(random: &mut ChaCha8Rng) -> Self {
        match random.random_range(0..6) {
            0 => Self::Points,
            1 => Self::EmptyPointsAndRemarks,
            2 => Self::Keys,
            3 => Self::PointsApart,
            _ => Self::Nothing,
        }
    }
}

impl Lesson {
    fn random(class: &Class, sheets: &[usize], random: &mut ChaCha8Rng) -> Self {
        let key = |sheet: usize, task: usize| class.papers[sheet].games()[0].questions[task].key().to_vec();
        let keys: Vec<_> = sheets.iter().map(|sheet| [0, 1, 2].map(|task| key(*sheet, task))).collect();
        let answers: Vec<_> = keys.iter().map(|keys| keys.clone().map(|key| attempt(key, random))).collect();
        let absent = random.random_range(0..20);
        let missing = random.random_range(0..20);
        let mut truths = Vec::new();
        for pupil in 0..PUPILS.len() {
            let points = [0, 1, 2].map(|task| u32::from(answers[pupil][task] == keys[pupil][task]));
            truths.push(if pupil == absent || pupil == missing { None } else { Some(points) });
        }
        Self { keys, answers, truths, absent, missing }
    }

    /// The columns of the answers, and those of whatever stands beside them.
    fn task_blocks(&self, style: &str, has_header: bool, has_hazards: bool, random: &mut ChaCha8Rng) -> Vec<Block> {
        let is_split = random.random_bool(0.3);
        let beside = if has_header && style != UNNUMBERED { Beside::random(random) } else { Beside::Nothing };
        let above = if has_header && style == "#" { one_of(&["", "Задания"], random) } else { "" };
        let mut tasks = Block { above, columns: Vec::new() };
        let mut apart = Block { above: "Баллы", columns: Vec::new() };
        // Each column's task, from 0, and which of its numbers it holds if task 20 is split over two columns.
        let parts: &[(usize, Option<usize>)] = if is_split {
            &[(0, None), (1, Some(0)), (1, Some(1)), (2, None)]
        } else {
            &[(0, None), (1, None), (2, None)]
        };
        for &(task, part) in parts {
            let number = 19 + task;
            let title = match part {
                Some(part) => style.replace('#', &format!("{number}.{}", part + 1)),
                None => style.replace('#', &number.to_string()),
            };
            tasks.columns.push(column(&title, |pupil| match part {
                _ if pupil == self.absent => "н".to_owned(),
                Some(part) => self.answers[pupil][task].get(part).map(i64::to_string).unwrap_or_default(),
                None => typed(&self.answers[pupil][task], has_hazards, random),
            }));
            let points = |pupil: usize| self.truths[pupil].map_or(0, |truth| truth[task]).to_string();
            let key = |pupil: usize| Joined(&self.keys[pupil][task], " ").to_string();
            match beside {
                Beside::Points => tasks.columns.push(column(&format!("{title} / Баллы"), points)),
                Beside::EmptyPointsAndRemarks => tasks.columns.extend([
                    column(&format!("{title} [Балл]"), |_| "-- / 1".to_owned()),
                    column(&format!("{title} [Отзыв]"), |_| String::new()),
                ]),
                Beside::Keys => tasks.columns.push(column(&format!("Ключ {number}"), key)),
                Beside::PointsApart => apart.columns.push(column(&number.to_string(), points)),
                Beside::Nothing => {}
            }
        }
        if apart.columns.is_empty() { vec![tasks] } else { vec![tasks, apart] }
    }
}

/// A pupil's answer: the key, a part of it, something near it, or nothing.
fn attempt(mut numbers: Vec<i64>, random: &mut ChaCha8Rng) -> Vec<i64> {
    match random.random_range(0..10) {
        0 => numbers.clear(),
        1 => numbers.truncate(1),
        2..=4 => numbers[0] += one_of(&[-2, -1, 1, 2, 11], random),
        _ => {}
    }
    numbers
}

/// The cell that an answer becomes.
fn typed(numbers: &[i64], has_hazards: bool, random: &mut ChaCha8Rng) -> String {
    if numbers.is_empty() {
        return one_of(&["", "-", "не знаю"], random).to_owned();
    }
    if has_hazards && random.random_bool(0.1) {
        let run_together = Joined(numbers, "").to_string();
        let among_signs = format!("≈{}", Joined(numbers, "-"));
        return one_of(&["#DIV/0!", "07.дек", &run_together, &among_signs], random).to_owned();
    }
    let prefix = one_of(&["", "", "", "S="], random);
    let separator = one_of(&[" ", ", ", ";", " и "], random);
    format!("{prefix}{}", Joined(numbers, separator))
}

fn names(has_header: bool, has_hazards: bool, random: &mut ChaCha8Rng) -> Block {
    if random.random_bool(0.2) {
        return split_names(if has_header { one_of(&["", "Ученик"], random) } else { "" }, &PUPILS);
    }
    lone(
        one_of(&["ФИО", "Фамилия, имя, класс", "Как тебя зовут?", "Кто", "Участник"], random),
        |pupil| {
            let (surname, given) = PUPILS[pupil].split_once(' ').unwrap();
            // The forms from 8 on are the hazards.
            match random.random_range(0..if has_hazards { 11 } else { 8 }) {
                0 => format!("{given} {surname}"),
                1 => format!("{surname} {given}, 11А"),
                2 => format!("{surname} {given} Ильич"),
                3 => PUPILS[pupil].to_lowercase().replace('ё', "е"),
                8 => surname.to_owned(),
                9 => given.to_owned(),
                10 => format!("{surname}а {given}"),
                _ => PUPILS[pupil].to_owned(),
            }
        },
    )
}
