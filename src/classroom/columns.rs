//! Finds the header of a table, and what each column holds.

use super::names::words;
use super::row::TableRow;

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

/// Whether the title is that of a score or a comment, and not of a question that mentions its points.
fn is_about_scores(words: &[String], tasks: &[u32]) -> bool {
    let is_stem = |word: &String| NOT_AN_ANSWER.iter().any(|stem| word.starts_with(stem));
    match words {
        [first, ..] if is_stem(first) => true,
        [.., before, last] => is_stem(last) && !before.parse().is_ok_and(|points| !tasks.contains(&points)),
        _ => false,
    }
}

fn column(title: &str, tasks: &[u32]) -> Option<Column> {
    // A form may number its questions: `3. Задание 19`.
    let is_place = |(number, _): &(&str, &str)| number.parse().is_ok_and(|number| !tasks.contains(&number));
    let title = title.split_once(". ").filter(is_place).map_or(title, |(_, rest)| rest);
    let words = words(title);
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    if is_about_scores(&words, tasks) {
        return None;
    }
    if let Some(number) = title.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok()) {
        let is_span = ['-', '–', '—']
            .iter()
            .any(|dash| tasks.iter().any(|last| title.contains(&format!("{number}{dash}{last}"))));
        return (tasks.contains(&number) && !is_span).then_some(Column::Task(number));
    }
    if has(&["вариант", "варианта", "вар", "variant"]) {
        return Some(Column::Variant);
    }
    if has(&["зовут", "представьтесь", "представься"]) {
        return Some(Column::WholeName);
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
    /// The titles, from one row or from two.
    pub titles: TableRow,
    /// The place among the rows where the body begins.
    end: usize,
    columns: Vec<(Column, usize)>,
}

impl Header {
    /// The early row, or pair of rows, that names the most columns. A title above names fewer.
    pub fn find(rows: &[TableRow], tasks: &[u32]) -> Option<Self> {
        let read = |titles: TableRow, end| {
            let known =
                titles.cells.iter().enumerate().filter_map(|(place, title)| Some((column(title, tasks)?, place)));
            let mut columns: Vec<_> = known.collect();
            columns.sort_unstable();
            Self { titles, end, columns }
        };
        let mut headers = Vec::new();
        for (index, row) in rows.iter().enumerate().take(DEEPEST_HEADER) {
            let header = read(row.clone(), index + 1);
            // In a journal the task numbers stand a row below, under a merged «Задания».
            let is_lower_half = |below: &&TableRow| header.name(below).is_empty() && header.variant(below).is_empty();
            let merged = rows.get(index + 1).filter(is_lower_half).map(|below| {
                let title =
                    |place| if below.cell(place).is_empty() { row.cell(place) } else { below.cell(place) }.to_owned();
                let cells = (0..row.cells.len().max(below.cells.len())).map(title).collect();
                read(TableRow { cells, ..below.clone() }, index + 2)
            });
            if header.has_names() || header.has_variants() {
                headers.extend([header].into_iter().chain(merged));
            }
        }
        headers.into_iter().rev().max_by_key(|header| header.columns.len())
    }

    pub fn has_variants(&self) -> bool {
        self.places(Column::Variant).next().is_some()
    }

    /// Whether the table is set in blocks side by side, each with its own column of names.
    pub fn has_blocks(&self) -> bool {
        self.places(Column::WholeName).count() > 1 || self.places(Column::Surname).count() > 1
    }

    fn places(&self, wanted: Column) -> impl Iterator<Item = usize> {
        self.columns.iter().filter(move |(column, _)| *column == wanted).map(|(_, place)| *place)
    }

    pub fn has_names(&self) -> bool {
        self.columns.iter().any(|(column, _)| *column < Column::Variant)
    }

    pub fn name(&self, row: &TableRow) -> String {
        let cell = |column| self.places(column).map(|place| row.cell(place)).find(|cell| !cell.is_empty());
        let parts = || {
            [Column::Surname, Column::Given, Column::Patronymic]
                .into_iter()
                .filter_map(cell)
                .filter(|part| !is_dash(part))
        };
        cell(Column::WholeName).map_or_else(|| parts().collect::<Vec<_>>().join(" "), str::to_owned)
    }

    pub fn variant<'a>(&self, row: &'a TableRow) -> &'a str {
        self.places(Column::Variant).next().map_or("", |place| row.cell(place))
    }

    pub fn task(&self, task: u32) -> Vec<usize> {
        self.places(Column::Task(task)).collect()
    }

    pub fn above<'a>(&self, rows: &'a [TableRow]) -> impl Iterator<Item = &'a TableRow> {
        rows[..self.end - 1].iter()
    }

    /// The rows below the header, without its repeats on later pages.
    pub fn body<'a>(&self, rows: &'a [TableRow]) -> impl Iterator<Item = &'a TableRow> {
        let titles = &rows[self.end - 1].cells;
        rows[self.end..].iter().filter(move |row| row.cells != *titles)
    }
}

/// Whether the row titles a column for each task, whatever else it says.
pub fn names_every_task(row: &TableRow, tasks: &[u32]) -> bool {
    tasks.len() > 1
        && tasks.iter().all(|task| row.cells.iter().any(|title| column(title, tasks) == Some(Column::Task(*task))))
}

pub fn is_dash(text: &str) -> bool {
    text.chars().all(|c| "-–—".contains(c))
}

/// Whether the row is a title, a total or a signature, and no pupil.
pub fn is_caption(row: &TableRow) -> bool {
    #[rustfmt::skip]
    const CAPTIONS: [&str; 20] = [
        "список", "класс", "класса", "журнал", "школа", "группа", "итого", "всего", "среднее", "средний", "учитель",
        "руководитель", "ведомость", "ответы", "результаты", "работа", "дата", "total", "class", "list",
    ];
    let first = row.filled().next().unwrap_or_default();
    let has_caption = |cell: &str| words(cell).iter().any(|word| CAPTIONS.contains(&word.as_str()));
    // «Информатика, группа 1» is a title, but «Иванов Иван, 11 класс» is a pupil.
    let is_lone_word = !first.contains([' ', '.']) && first.contains(char::is_alphabetic) && row.filled().count() == 2;
    first.starts_with("# ") || has_caption(first) || (is_lone_word && row.filled().any(has_caption))
}
