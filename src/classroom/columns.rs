//! Finds the header of a table, and what each column holds.

use super::names::words;
use super::table::Row;

/// The header is among this many first rows.
const DEEPEST_HEADER: usize = 15;

const SURNAME: [&str; 4] = ["фамилия", "фамилию", "surname", "last"];
const GIVEN: [&str; 2] = ["имя", "first"];
const PATRONYMIC: [&str; 2] = ["отчество", "patronymic"];
#[rustfmt::skip]
const WHOLE_NAME: [&str; 13] = [
    "фио", "фи", "ф", "ученик", "ученики", "ученица", "учащийся", "учащиеся", "обучающийся", "обучающиеся",
    "name", "pupil", "student",
];
/// Words that may stand beside those in a column's title.
#[rustfmt::skip]
const FILLERS: [&str; 24] = [
    "и", "о", "ученика", "учащегося", "обучающегося", "участника", "ребенка", "ваше", "ваша", "ваши", "твое", "твоя",
    "введите", "укажите", "напишите", "свое", "свою", "свои", "полное", "полностью", "при", "наличии", "full", "your",
];
/// Forms add such columns beside each question.
const NOT_AN_ANSWER: [&str; 8] = ["балл", "отзыв", "коммент", "score", "feedback", "points", "ключ", "время"];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    WholeName,
    Surname,
    Given,
    Patronymic,
    Variant,
    Task(u32),
}

fn column(title: &str, tasks: &[u32]) -> Option<Column> {
    let words = words(title);
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    if words.iter().any(|word| NOT_AN_ANSWER.iter().any(|stem| word.starts_with(stem))) {
        return None;
    }
    let first_number = title.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
    if let Some(number) = first_number {
        return tasks.contains(&number).then_some(Column::Task(number));
    }
    if has(&["вариант", "варианта", "вар", "variant"]) {
        return Some(Column::Variant);
    }
    let vocabulary = [&SURNAME[..], &GIVEN, &PATRONYMIC, &WHOLE_NAME, &FILLERS].concat();
    match (has(&SURNAME), has(&GIVEN), has(&PATRONYMIC)) {
        _ if !words.iter().all(|word| vocabulary.contains(&word.as_str())) => None,
        (true, true, _) => Some(Column::WholeName),
        (true, ..) => Some(Column::Surname),
        (_, true, _) => Some(Column::Given),
        (.., true) => Some(Column::Patronymic),
        _ => has(&WHOLE_NAME).then_some(Column::WholeName),
    }
}

pub struct Header {
    /// The header's place among the rows.
    pub index: usize,
    pub width: usize,
    columns: Vec<(Column, usize)>,
}

impl Header {
    /// The early row that names the most columns. A title above it names fewer.
    pub fn find(rows: &[Row], tasks: &[u32]) -> Option<Self> {
        let header = |(index, row): (usize, &Row)| {
            let known = row.cells.iter().enumerate().filter_map(|(place, title)| Some((column(title, tasks)?, place)));
            let mut columns: Vec<_> = known.collect();
            columns.sort_unstable();
            let names_a_pupil = columns.first().is_some_and(|(column, _)| *column <= Column::Variant);
            names_a_pupil.then_some(Self { index, width: row.cells.len(), columns })
        };
        let headers = rows.iter().take(DEEPEST_HEADER).enumerate().filter_map(header);
        headers.rev().max_by_key(|header| header.columns.len())
    }

    fn places(&self, wanted: Column) -> impl Iterator<Item = usize> {
        self.columns.iter().filter(move |(column, _)| *column == wanted).map(|(_, place)| *place)
    }

    pub fn has_names(&self) -> bool {
        self.columns.iter().any(|(column, _)| *column < Column::Variant)
    }

    pub fn name(&self, row: &Row) -> String {
        let cell = |column| self.places(column).map(|place| row.cell(place)).find(|cell| !cell.is_empty());
        let parts = || {
            [Column::Surname, Column::Given, Column::Patronymic]
                .into_iter()
                .filter_map(cell)
                .filter(|part| !is_dash(part))
        };
        cell(Column::WholeName).map_or_else(|| parts().collect::<Vec<_>>().join(" "), str::to_owned)
    }

    pub fn variant<'a>(&self, row: &'a Row) -> &'a str {
        self.places(Column::Variant).next().map_or("", |place| row.cell(place))
    }

    pub fn task(&self, task: u32) -> Vec<usize> {
        self.places(Column::Task(task)).collect()
    }

    /// The rows below the header, without its repeats on later pages.
    pub fn body<'a>(&self, rows: &'a [Row]) -> impl Iterator<Item = &'a Row> {
        let titles = &rows[self.index].cells;
        rows[self.index + 1..].iter().filter(move |row| row.cells != *titles)
    }
}

pub fn is_dash(text: &str) -> bool {
    text.chars().all(|c| "-–—".contains(c))
}

/// Whether the row is a title, a total or a signature, and no pupil.
pub fn is_caption(row: &Row) -> bool {
    #[rustfmt::skip]
    const CAPTIONS: [&str; 20] = [
        "список", "класс", "класса", "журнал", "школа", "группа", "итого", "всего", "среднее", "средний", "учитель",
        "руководитель", "ведомость", "ответы", "результаты", "работа", "дата", "total", "class", "list",
    ];
    let first = row.filled().next().unwrap_or_default();
    first.starts_with("# ") || words(first).iter().any(|word| CAPTIONS.contains(&word.as_str()))
}
