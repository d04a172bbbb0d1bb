//! Seeded tables, whole and damaged: a pupil gets the true score or none, and no row is lost unannounced.

mod tables;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::response::Response;
use super::*;
use crate::format::tests::damaged;
use crate::generate::{Mix, Source, Wanted, pick};
use crate::host::Input;
use crate::host::Unwatched;
use crate::question::{Pupil, Task, Variant};
use crate::render::Settings;
use crate::render::spreadsheet::{add_table, book};
use crate::rules::Joined;
use crate::testing::solved;
use tables::{AnswerTable, PUPILS, roster_table};

pub(super) fn variants_for(names: &[&str]) -> Vec<Variant> {
    let wanted =
        Wanted { count: names.len(), seed: 1, exclude: &Default::default(), allow_similar: false, monitor: &Unwatched };
    let mut problems = pick(&Source::of_mix(Mix::built_in("exam").unwrap(), 1), &wanted).unwrap().problems;
    for (problem, name) in problems.iter_mut().zip(names) {
        problem.about_mut().pupil = Some(Pupil { id: (*name).to_owned(), ..Pupil::named((*name).to_owned()) });
    }
    Variant::number_all(problems, None)
}

pub(super) fn marking<'a>(class: &'a Class, readings: &'a [Reading], settings: &'a Settings) -> Marking<'a> {
    Marking { class, scale: Scale::new(None, 3).unwrap(), repeats: None, readings, settings, monitor: &Unwatched }
}

fn mark(class: &Class, responses: &[Response], readings: &[Reading]) -> Vec<Work> {
    marking(class, readings, &Settings::default()).mark(responses).unwrap()
}

/// `None` if it is refused.
fn read(class: &Class, bytes: impl Into<Vec<u8>>) -> Option<Answers> {
    let delivery = Delivery { files: vec![Input::new("answers", bytes)], ..Delivery::default() };
    read_answers(&delivery, class, &Markbook::default(), &Choices::default())
        .ok()
        .filter(|answers| answers.trouble().is_none())
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults, such as:\n{}", faults.len(), faults[..faults.len().min(6)].join("\n"));
}

#[test]
fn in_a_table_of_any_parts_each_pupil_gets_the_true_score_or_none() {
    let variants = variants_for(&PUPILS);
    let class = Class::new(&variants);
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let mut faults = Vec::new();
    let mut due = 0;
    let mut marked = 0;
    let mut with_one_task_held = 0;
    for _ in 0..1_500 {
        let AnswerTable { text, truths, is_plain } = AnswerTable::random(&class, random);
        due += truths.iter().flatten().count();
        let Some(answers) = read(&class, text.as_str()) else {
            if is_plain {
                faults.push(format!("refused:\n{text}"));
            }
            continue;
        };
        assert_eq!(
            answers.readings[0].fates.len(),
            text.lines().filter(|line| line.contains(char::is_alphanumeric)).count()
        );
        for (work, truth) in mark(&class, &answers.responses, &answers.readings).iter().zip(&truths) {
            let scores = [19, 20, 21].map(|number| work.task(Task { game: None, number }).map(|mark| mark.score));
            let is_true_or_unmarked =
                (0..3).all(|task| scores[task].is_none() || scores[task] == truth.map(|points| points[task]));
            if !is_true_or_unmarked || (is_plain && work.score != truth.map(|points| points.iter().sum())) {
                faults.push(format!("{scores:?} for {truth:?}, {:?} in\n{text}", (&work.pupil, &work.detail.cause)));
            }
            marked += usize::from(work.score.is_some());
            with_one_task_held += usize::from(work.held.len() == 1);
        }
    }
    assert_none(&faults);
    // Refusing every table, or holding back whole works, would make no fault either.
    assert!(marked * 10 > due * 8, "{marked} of {due} marked");
    assert!(with_one_task_held > 100, "{with_one_task_held} with one task held");
}

#[test]
fn a_roster_of_any_parts_gives_its_pupils_and_nobody_else() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let fault = |text: String| {
        let pupils = read_roster(&Input::new("class", text.as_str()), &Choices::default()).unwrap().pupils;
        let names = pupils
            .map(|pupils| pupils.into_iter().map(|pupil| pupil.name).collect::<Vec<_>>())
            .map_err(|error| error.code());
        (!names.as_ref().is_ok_and(|names| *names == PUPILS)).then(|| format!("{names:?} in\n{text}"))
    };
    let faults: Vec<String> = (0..1_500).map(|_| roster_table(random)).filter_map(fault).collect();
    assert_none(&faults);
}

/// The numbers that a pupil gives for each question.
type Numbers = Vec<Vec<i64>>;

/// Marks the class as if each pupil had answered by `answer`, and counts those who are told of a slip of reasoning.
fn count_named_slips(class: &Class, mut answer: impl FnMut(&Variant) -> Numbers) -> usize {
    let mut marks = Markbook::default();
    for paper in &class.papers {
        let cells = answer(&paper.games()[0]).into_iter().map(|numbers| Joined(&numbers, " ").to_string());
        let answers = class.slots.iter().map(|slot| slot.name()).zip(cells).collect();
        let submission = Submission { variant: paper.number(), answers, ..Submission::default() };
        marks.works.insert(Markbook::key_of(*paper), submission);
    }
    let settings = Settings::default();
    let marking = marking(class, &[], &settings);
    let mut works = marks.results(&marking, Day::of_timestamp(0)).unwrap();
    marking.name_slips(works.iter_mut()).unwrap();
    // The right numbers in a wrong order are named too, but that is no slip of reasoning.
    let is_of_reasoning = |slip: &String| !slip.contains("по возрастанию");
    works.iter().filter(|work| work.tasks.iter().flat_map(|mark| &mark.slips).any(is_of_reasoning)).count()
}

/// The key, with some of its numbers a little off.
fn near_miss(variant: &Variant, random: &mut ChaCha8Rng) -> Numbers {
    let mut near = |number: &i64| number + if random.random_bool(0.4) { random.random_range(-3..=3) } else { 0 };
    variant.questions.iter().map(|question| question.key().iter().map(&mut near).collect()).collect()
}

/// The answers of a pupil who makes the slip that changes the most of them.
fn widest_slip(variant: &Variant) -> Numbers {
    let slips = crate::explain::slips(variant);
    let slip = slips.iter().max_by_key(|slip| slip.answers.iter().flatten().count()).unwrap();
    let answers = slip.answers.iter().zip(&variant.questions);
    answers.map(|(changed, question)| changed.clone().unwrap_or(question.key().to_vec())).collect()
}

#[test]
fn a_near_miss_is_seldom_given_a_cause_and_a_real_slip_is() {
    let names: Vec<_> = (0..30).map(|number| format!("Ли{number}")).collect();
    let variants = variants_for(&names.iter().map(String::as_str).collect::<Vec<_>>());
    let class = Class::new(&variants);
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let by_chance: usize = (0..20).map(|_| count_named_slips(&class, |variant| near_miss(variant, random))).sum();
    assert!(by_chance <= 18, "{by_chance} of 600 near misses were given a cause");
    let found = count_named_slips(&class, widest_slip);
    assert!(found >= 28, "only {found} of 30 slips were named");
}

fn demos() -> Vec<Variant> {
    Variant::number_all(solved(include_str!("../../../tests/data/demos.yaml")), Some(1))
}

#[test]
fn a_damaged_table_is_refused_or_every_row_is_accounted_for() {
    let samples = [
        "№;ФИО;Вариант;19;20;21\n1;Ли Ян;1;18;31,34;30\n2;Ким Ия;2;14;\"7; 13\";12\n",
        "Класс;ФИО;Вариант;19;20;21\n11 класс;Ли Ян;1;18;31 34;30\n11;Ким Ия;2;14;7 13;12\n",
        "Ли Ян;1;18;31 34;30\nФИО;Вариант;19;20;21\nКим Ия;2;14;7 13;12\n",
        "1 18 31 34 30\n2 14 7 13 12\n",
        "<table><tr><td rowspan=2>Вариант<td colspan=3>Задания<tr><td>19<td>20<td>21<tr><td>1<td>18<td>31&nbsp;34<td>30</table>",
    ];
    let variants = demos();
    let class = Class::new(&variants);
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let mut marked = 0;
    let mut followed = 0;
    for sample in samples.iter().cycle().take(3_000) {
        let file = Input::new("answers", damaged(sample, random));
        assert!(
            read_roster(&file, &Choices::default())
                .and_then(|roster| roster.pupils)
                .map_or(true, |pupils| !pupils.is_empty())
        );
        let Some(answers) = read(&class, file.bytes.clone()) else { continue };
        let works = mark(&class, &answers.responses, &answers.readings);
        marked += works.iter().filter(|work| work.score == Some(3)).count();
        let left_out = answers.readings[0]
            .rows()
            .filter(|(_, fate)| matches!(fate, Fate::LeftOut { .. }))
            .map(|(row, _)| row.number);
        let named: Vec<_> = left_out.chain(works.iter().flat_map(|work| work.rows.clone())).collect();

        // The rows are counted in the file itself. An open quote makes one row of several lines.
        let text = file.text(u64::MAX).unwrap();
        let quoted_cell_of_sample = "\"7; 13\";";
        let has_stray_quote = text.replace(quoted_cell_of_sample, "").contains('"');
        let is_html = text.contains('<');
        if has_stray_quote || is_html {
            continue;
        }
        let is_a_pupils = |line: &str| !line.contains("ФИО") && sample.lines().any(|undamaged| undamaged == line);
        for (number, _) in (1..).zip(text.lines()).filter(|(_, line)| is_a_pupils(line)) {
            assert_eq!(named.iter().filter(|row| **row == number).count(), 1, "row {number} of\n{text}");
            followed += 1;
        }
    }
    assert!(marked > 1_000 && followed > 2_000, "{marked} marked, {followed} followed");
}

#[test]
fn a_cut_or_scratched_workbook_is_never_a_panic() {
    let titles = ["Вариант", "19", "20", "21"].map(|title| (title.to_owned(), 9));
    let whole =
        book(|book| add_table(book, "Лист", &titles)?.write_row(1, 0, ["1", "18", "31 34", "30"]).map(drop)).unwrap();
    let variants = demos();
    let class = Class::new(&variants);
    assert!(read(&class, whole.clone()).is_some());
    let mut refused = 0;
    for at in (4..whole.len()).step_by(61) {
        let mut scratched = whole.clone();
        scratched[at] ^= 0x55;
        refused += [&whole[..at], &scratched].into_iter().filter(|bytes| read(&class, *bytes).is_none()).count();
    }
    assert!(refused > whole.len() / 61, "{refused}");
}
