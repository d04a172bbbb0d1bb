//! What a column's title suggests. Its cells have the last word.

use crate::classroom::names::words;
use crate::classroom::table::is_date;
use crate::question::Task;

const OTHER_PEOPLE_STEMS: &str = "родител представител опекун учител руководител педагог преподавател наставник \
    куратор тьютор заказчик плательщик проверил parent teacher";
const PUPIL_STEMS: &str =
    "ученик учениц учащ обучающ ребен участник воспитанник слушател выполнил студент pupil student";
const PARENT_WORDS: &str = "мать матери мама мамы отец отца папа папы";
const VARIANT_WORDS: &str = "вариант варианта варианты вар variant билет билета карточка карточки листа";
/// Only this many bytes of a title are looked at.
const LONGEST_TITLE_BYTES: usize = 4_000;
/// A title of more words than this is a question, and names nobody.
const MOST_WORDS_IN_LABEL: usize = 12;
/// A number that comes after this many words is no task's, unless a word says so.
const EARLY_WORDS: usize = 5;
/// A question's title may say that it is worth up to this many points.
const MOST_POINTS_MENTIONED: u32 = 3;
/// A longer title that has the word «класс» is about something else.
const MOST_WORDS_IN_CLASS_TITLE: usize = 4;

/// Which part of a name a column holds, in the order in which a name is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NamePart {
    Whole,
    Surname,
    Given,
    Patronymic,
}

/// What forms and journals put beside an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aside {
    Points,
    Key,
    Remark,
}

/// All that the words over a column say of it. The default is a title that says nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Title {
    pub name: Option<NamePart>,
    /// The title speaks of pupils.
    pub is_pupils: bool,
    pub is_parents_or_staff: bool,
    pub is_variant: bool,
    pub is_level: bool,
    /// The column is of the pupils' classes.
    pub is_class: bool,
    pub task: Option<u32>,
    /// Which of a variant's several games the task is about.
    pub game: Option<u32>,
    /// The column holds points, keys or remarks, and not answers.
    pub aside: Option<Aside>,
}

fn begins_with_any(word: &str, stems: &str) -> bool {
    stems.split(' ').any(|stem| word.starts_with(stem))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|c| c.is_ascii_digit())
}

fn has_word(words: &[String], list: &str) -> bool {
    words.iter().any(|word| list.split(' ').any(|listed| listed == word))
}

fn has_stem(words: &[String], stems: &str) -> bool {
    words.iter().any(|word| begins_with_any(word, stems))
}

fn name_part(words: &[String]) -> Option<NamePart> {
    let has_surname = has_word(words, "фамилия фамилию фамилии surname last lastname");
    let has_given = has_word(words, "имя имена first firstname");
    let asks_for_whole = words.windows(2).any(|pair| pair == ["ф", "и"])
        || has_word(words, "фио фи зовут")
        || has_stem(words, "представьс представьт");
    if (has_surname && has_given) || asks_for_whole {
        Some(NamePart::Whole)
    } else if has_surname {
        Some(NamePart::Surname)
    } else if has_given {
        Some(NamePart::Given)
    } else if has_word(words, "отчество patronymic middle") {
        Some(NamePart::Patronymic)
    } else {
        has_word(words, "name names").then_some(NamePart::Whole)
    }
}

fn aside_named(word: &str) -> Option<Aside> {
    let kinds = [
        (Aside::Points, "балл оценк отметк очки score point grade mark"),
        (Aside::Key, "ключ эталон правильн верный верные right correct key"),
        (Aside::Remark, "отзыв коммент замечан время feedback comment time"),
    ];
    kinds.into_iter().find(|(_, stems)| begins_with_any(word, stems)).map(|(kind, _)| kind)
}

/// What the title says the column holds in place of answers. Only the first word and the last two count, since the rest
/// may be the text of a question.
fn aside(text: &str, words: &[String], tasks: &[u32]) -> Option<Aside> {
    // «Задание 19 (1 балл)» is a question that mentions its points, so its last two words don't count.
    if let [.., last_but_one, _] = words
        && last_but_one.parse().is_ok_and(|points| points <= MOST_POINTS_MENTIONED && !tasks.contains(&points))
        && text.ends_with(')')
    {
        return aside_named(&words[0]);
    }
    words.iter().take(1).chain(words.iter().rev().take(2)).find_map(|word| aside_named(word))
}

/// Which of the `tasks` the title names.
fn task(text: &str, tasks: &[u32]) -> Option<u32> {
    if is_date(text) {
        return None;
    }
    let text = without_task_range(text, tasks);
    // `20.03` is a day in a journal, and `20.1` a part of a task.
    if text.split_once('.').is_some_and(|(day, month)| is_number(day) && is_number(month) && month.len() == 2) {
        return None;
    }
    let words = words_and_numbers(&text);
    task_named(words.first()?, tasks).or_else(|| labelled_task(&words, tasks)).or_else(|| early_task(&words, tasks))
}

/// `19–21` names the whole work, and no one task.
fn without_task_range(text: &str, tasks: &[u32]) -> String {
    let mut text = text.to_owned();
    if let [first, .., last] = tasks
        && first != last
    {
        for dash in ["-", "–", "—", " - ", " – "] {
            text = text.replace(&format!("{first}{dash}{last}"), " ");
        }
    }
    text
}

/// The words of a title, with each number apart from the letters that touch it.
fn words_and_numbers(text: &str) -> Vec<String> {
    let characters: Vec<char> = text.replace('№', " задание ").chars().collect();
    let pieces = characters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let pieces: Vec<String> = pieces.map(|piece| piece.iter().collect()).collect();
    words(&pieces.join(" "))
}

fn task_named(word: &str, tasks: &[u32]) -> Option<u32> {
    word.parse().ok().filter(|number| tasks.contains(number))
}

/// The number after a word such as «задание». «В задании 19» only refers to another task.
fn labelled_task(words: &[String], tasks: &[u32]) -> Option<u32> {
    let is_label = |word: &str| begins_with_any(word, "задани задач task") && !["задании", "задаче"].contains(&word);
    words.windows(2).filter(|pair| is_label(&pair[0])).find_map(|pair| task_named(&pair[1], tasks))
}

/// The first number after the first word, if it comes early: a number deep in a sentence is one of stones.
/// The first word may be a form's own number for its question, as in `3. Ответ на 19`.
fn early_task(words: &[String], tasks: &[u32]) -> Option<u32> {
    if has_word(words, "задании") {
        return None;
    }
    let number = words.iter().take(EARLY_WORDS).skip(1).find(|word| is_number(word))?;
    task_named(number, tasks)
}

/// The game that «Игра 2. Задание 19» or `2/19` names, and the rest of the title.
fn split_game(text: &str, tasks: &[u32]) -> (Option<u32>, String) {
    let lower = text.to_lowercase();
    match game_after_word(&lower).or_else(|| game_before_slash(&lower, tasks)) {
        Some((game, rest)) => (Some(game), rest),
        None => (None, text.to_owned()),
    }
}

fn game_after_word(lower: &str) -> Option<(u32, String)> {
    let (before, after) = lower.split_once("игра")?;
    let after = after.trim_start_matches([' ', '№']);
    let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
    let game = after[..after.len() - rest.len()].parse().ok()?;
    Some((game, format!("{before}{rest}")))
}

fn game_before_slash(lower: &str, tasks: &[u32]) -> Option<(u32, String)> {
    let last_word = lower.rsplit(' ').next()?;
    // The `.1` of `2/19.1` numbers a part of the task.
    let task: Task = last_word.split('.').next()?.parse().ok()?;
    let game = task.game?;
    tasks.contains(&task.number).then(|| (game, task.number.to_string()))
}

impl Title {
    /// `tasks` are the numbers of the run's tasks. With none, no title names a task.
    pub fn of(text: &str, tasks: &[u32]) -> Self {
        let text = &text[..text.floor_char_boundary(LONGEST_TITLE_BYTES)];
        let words = words(text);
        let (game, rest) = split_game(text, tasks);
        let task = task(&rest, tasks);
        // «Вариант 2» and «Ученик 7» are what a cell holds, and no titles.
        if task.is_none() && words.len() == 2 && is_number(&words[1]) {
            return Self { game, ..Self::default() };
        }
        let is_label = words.len() <= MOST_WORDS_IN_LABEL && task.is_none();
        Self {
            name: if is_label { name_part(&words) } else { None },
            is_pupils: is_label && has_stem(&words, PUPIL_STEMS),
            is_parents_or_staff: is_label && (has_stem(&words, OTHER_PEOPLE_STEMS) || has_word(&words, PARENT_WORDS)),
            // «Вариант ответа» is a choice of answer.
            is_variant: is_label && has_word(&words, VARIANT_WORDS) && !has_word(&words, "ответа"),
            is_level: has_word(&words, "уровень сложность level")
                && words.iter().all(|word| begins_with_any(word, "уров сложн подготов задач задани учени level")),
            is_class: words.len() <= MOST_WORDS_IN_CLASS_TITLE
                && task.is_none()
                && has_word(&words, "класс класса классе class"),
            task,
            game,
            aside: aside(text, &words, tasks),
        }
    }

    pub fn is_about(self, task: Task) -> bool {
        (self.game, self.task) == (task.game, Some(task.number))
    }

    pub fn is_about_keys(self) -> bool {
        self.aside == Some(Aside::Key)
    }

    /// Whether the title names something that marking needs: the pupil, the variant or a task.
    pub fn is_essential(self) -> bool {
        self.name.is_some() || self.is_pupils || self.is_variant || self.task.is_some()
    }

    /// The title with what a merged cell above it adds, as «Родитель» does to «Фамилия».
    pub fn under(self, above: Title) -> Self {
        let says_whose = self.is_pupils || self.is_parents_or_staff;
        let may_be_of_task_above = self.name.is_none() && !self.is_variant;
        Self {
            is_pupils: if says_whose { self.is_pupils } else { above.is_pupils && self.name.is_some() },
            is_parents_or_staff: if says_whose { self.is_parents_or_staff } else { above.is_parents_or_staff },
            task: if may_be_of_task_above { self.task.or(above.task) } else { self.task },
            game: self.game.or(above.game),
            aside: self.aside.or(above.aside),
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_names_its_task_however_it_is_put() {
        let of = |text| Title::of(text, &[19, 20, 21]);
        for text in [
            "20",
            "№20",
            "З20",
            "20.1",
            "3. Задание 20 (1 балл)",
            "Вопрос 4: задача 20",
            "20. В куче 19 камней",
            "Ответ 20",
        ] {
            assert_eq!((of(text).task, of(text).aside), (Some(20), None), "{text}");
        }
        for text in
            ["Итог за 19–21", "20.03", "20.03.2026", "Вариант (1-20)", "Найдите S, если в первой куче 20 камней"]
        {
            assert_eq!(of(text).task, None, "{text}");
        }
        assert_eq!(of("20. Найдите S. Пример записи: 12 15 / Баллы").aside, Some(Aside::Points));
        assert_eq!(of("20. Найдите S. Пример: 12 15 [Отзыв]").aside, Some(Aside::Remark));
        assert!(of("Вариант (1-30)").is_variant && !of("Вариант 2").is_variant);
    }
}
