//! Tells the rows of pupils from titles, totals and signatures, by how the rest of the list is written.

use crate::classroom::names::shape::{self, Habit};
use crate::classroom::names::{without_number, words};
use crate::classroom::reading::{Fate, Layout, NameColumns, TableChoices, Title};
use crate::classroom::table::TableRow;
use crate::message::Message;

/// Settles the fate of each row of a class list, where there is no register to look a name up in.
pub struct Sorter<'a> {
    layout: &'a Layout<'a>,
    names: &'a NameColumns,
    choices: &'a TableChoices,
    habit: Habit,
    /// The column that numbers the pupils.
    numbering: Option<usize>,
}

/// Whether the cell says that a pupil has left the class.
fn says_left(cell: &str) -> bool {
    words(cell).first().is_some_and(|word| ["выбыл", "выбывш", "отчислен"].iter().any(|stem| word.starts_with(stem)))
}

fn is_two_word_name(name: &str) -> bool {
    words(name).len() == 2 && shape::has_given_name(name)
}

/// Whether the text has a given name or a patronymic, and no word that begins with a small letter.
fn is_plain_name(name: &str) -> bool {
    shape::has_given_name(name) && !name.split(' ').any(|word| word.starts_with(char::is_lowercase))
}

/// Whether the line is such as «Классный руководитель:», with no given name in it, nor the dots of initials.
fn is_bare_staff_label(line: &str) -> bool {
    shape::mentions_staff(line) && !shape::has_given_name(line) && !line.contains('.')
}

impl<'a> Sorter<'a> {
    pub fn new(layout: &'a Layout, names: &'a NameColumns, choices: &'a TableChoices) -> Self {
        let sample: Vec<_> = layout.sample.iter().map(|row| names.of(row)).collect();
        let before_names = layout.columns.iter().take_while(|column| !names.places.contains(&column.place));
        let numbering = before_names.filter(|column| column.is_row_numbering()).map(|column| column.place).last();
        let sample: Vec<&str> = sample.iter().map(String::as_str).collect();
        Self { layout, names, choices, habit: Habit::of(&sample), numbering }
    }

    pub fn fates(&self, rows: &[TableRow]) -> Vec<Fate> {
        let mut fates: Vec<_> = rows.iter().enumerate().map(|(index, row)| self.fate(index, row)).collect();
        // The names under a heading such as «Выбывшие» are of pupils who have left.
        let mut is_under_leavers = false;
        for (index, row) in rows.iter().enumerate() {
            let Fate::Taken { pupil, .. } = &fates[index] else {
                // The header may be repeated under that heading.
                if fates[index] != Fate::Header {
                    is_under_leavers = row.filled().count() == 1 && row.filled().all(says_left);
                }
                continue;
            };
            // The line under a bare «Классный руководитель:» may be the teacher's name or the first pupil's. It is the
            // teacher's if it has no number, and is the last or has more words than the next pupil's name.
            let is_under_label =
                index > 0 && fates[index - 1] != Fate::Header && is_bare_staff_label(&rows[index - 1].text());
            let is_unlike_the_next =
                |next: &Fate| matches!(next, Fate::Taken { pupil: next, .. } if words(next).len() < words(pupil).len());
            let why = if is_under_leavers || row.filled().any(says_left) {
                Message::HasLeft
            } else if is_under_label && !self.is_numbered(row) && fates.get(index + 1).is_none_or(is_unlike_the_next) {
                Message::TitleOrTotal
            } else {
                continue;
            };
            if !self.choices.rows.contains_key(&row.number) {
                fates[index] = Fate::LeftOut { why, is_notable: true };
            }
        }
        fates
    }

    /// The name in a row: that in the columns of names, unless it is unlike the rest and the row has a likelier one.
    fn name(&self, row: &TableRow) -> String {
        let name = self.names.of(row);
        if self.habit.admits(&name) || shape::is_caption(&row.text()) {
            return name;
        }
        // In a pasted list a line may have a tab more or fewer than the rest.
        if !self.layout.has_header()
            && let Some(cell) = row.filled().find(|cell| shape::is_full_name(cell))
        {
            return without_number(cell).to_owned();
        }
        let whole = row.text();
        // The name may be all that the row says, in one cell or parted over two.
        let is_only_a_name =
            row.filled().filter(|cell| cell.contains(char::is_alphabetic)).count() <= 2 && shape::is_full_name(&whole);
        let fills_column_of_parents_or_staff = self
            .layout
            .columns
            .iter()
            .any(|column| column.title.is_parents_or_staff && !row.cell(column.place).is_empty());
        if is_only_a_name && !fills_column_of_parents_or_staff { without_number(&whole).to_owned() } else { name }
    }

    /// Whether the row has a number in the column of numbers, or with no such column, begins as «12. Ли Ян» does.
    fn is_numbered(&self, row: &TableRow) -> bool {
        match self.numbering {
            Some(place) => row.cell(place).trim_end_matches(['.', ')']).parse::<u32>().is_ok(),
            None => row
                .filled()
                .next()
                .is_some_and(|first| first.contains(['.', ')']) && without_number(first).len() < first.len()),
        }
    }

    /// Whether the row names somebody else than a pupil, as «Учитель | Орлова Анна» and «Е. В. Смирнова» do.
    fn is_signature(&self, row: &TableRow, name: &str) -> bool {
        row.cells.iter().enumerate().any(|(place, cell)| self.is_label(row, place, cell))
            || (!self.is_numbered(row) && self.habit.takes_for_signature(name))
    }

    /// Whether the cell says that the name in its row is somebody else's than a pupil's.
    fn is_label(&self, row: &TableRow, place: usize, cell: &str) -> bool {
        const LONGEST_ROLE_BYTES: usize = 39;
        let is_before_name = self.names.places.first().is_some_and(|first| place < *first);
        if is_before_name && (cell.ends_with(':') || shape::mentions_staff(cell)) {
            return true;
        }
        // A column of roles has «Учитель» or «родитель» and nothing else.
        !self.names.places.contains(&place)
            && cell.len() <= LONGEST_ROLE_BYTES
            && !cell.contains(' ')
            && Title::of(cell, &[]).is_parents_or_staff
            && !self.is_numbered(row)
    }

    /// Whether the `name` is written as the pupils' are, or its row is numbered as theirs are.
    fn is_a_pupils(&self, row: &TableRow, name: &str) -> bool {
        let is_numbered = self.is_numbered(row);
        // Under a numbered list, a row with no number is a pupil's only if it is plainly a name, unlike «Тема урока».
        let is_off_list = self.numbering.is_some() && !is_numbered;
        // The only row may be a header, such as «Фамилия Имя», with no pupils under it.
        let is_lone_title = self.layout.sample.len() == 1 && Title::of(name, &[]).name.is_some();
        if (is_off_list || is_lone_title) && !is_plain_name(name) {
            return false;
        }
        self.habit.admits(name) || (is_numbered && (is_two_word_name(name) || !shape::is_caption(name)))
    }

    fn fate(&self, index: usize, row: &TableRow) -> Fate {
        let taken = |pupil| Fate::Taken { pupil, variant: None, typed: None };
        let name = self.name(row);
        let has_letters = name.contains(char::is_alphabetic);
        match self.choices.rows.get(&row.number) {
            Some(choice) if choice.is_skipped => return Fate::skipped_by_teacher(),
            Some(choice) => return taken(choice.pupil.clone().unwrap_or(if has_letters { name } else { row.text() })),
            None if self.layout.is_header(index) => return Fate::Header,
            None if index < self.layout.header.start => {
                return Fate::LeftOut { why: Message::AboveHeader, is_notable: shape::is_full_name(&name) };
            }
            None => {}
        }
        let is_signature = self.is_signature(row, &name);
        if has_letters && !is_signature && self.is_a_pupils(row, &name) {
            return taken(name);
        }
        let is_caption = is_signature || row.filled().any(shape::is_caption);
        let why = if is_caption { Message::TitleOrTotal } else { Message::NoNameInRow };
        let has_unexplained_words = !is_caption && row.text().contains(char::is_alphabetic);
        Fate::LeftOut { why, is_notable: is_two_word_name(&name) || has_unexplained_words }
    }
}
