//! Reads one table of answers, and settles the fate of each of its rows.

use super::cells::{AnswerCells, split_lines};
use crate::Error;
use crate::classroom::class::{Class, Identity, Stray};
use crate::classroom::entry::{ABSENT, is_absence, is_dash};
use crate::classroom::names::{Name, shape};
use crate::classroom::reading::{
    Column, Evidence, Fate, Layout, NameColumns, Reading, Role, TableChoices, TimeColumns, Title, assign_columns,
    variant_column,
};
use crate::classroom::response::{Answer, Origin, Response, are_all_right};
use crate::classroom::row_choice::RowChoice;
use crate::classroom::table::TableRow;
use crate::message::Message;
use crate::question::Slot;

/// This many first rows are searched for one that has a whole class in it.
const ROWS_SEARCHED_FOR_CROWD: usize = 10;

/// Returns the table's responses, and fills in the columns, the fates and the trouble of its `reading`.
pub fn read(reading: &mut Reading, class: &Class, choices: &TableChoices) -> Vec<Response> {
    split_lines(&mut reading.table.rows, &class.slots);
    let rows = &reading.table.rows;
    let tasks = class.task_numbers();
    let mut layout = match Layout::of(rows, &tasks, &class.register) {
        Ok(layout) => layout,
        Err(error) => {
            reading.trouble = Some(error);
            return Vec::new();
        }
    };
    layout.number_games(&class.slots);
    let table_index = reading.number - 1;
    let (reader, trouble) = Reader::new(&layout, rows, table_index, class, choices);
    reading.columns = layout.columns.iter().map(|column| column.read_as(reader.role(column.place))).collect();
    let mut responses: Vec<Response> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let (fate, response) = reader.row(index, row);
        reading.fates.push(fate);
        let Some(response) = response else { continue };
        if let Some(above) = responses.last_mut() {
            response.cast_doubt_on(above);
        }
        responses.push(response);
    }
    let passed_over = reading.rows().filter(|(_, fate)| !matches!(fate, Fate::Taken { .. } | Fate::Header));
    let second_header = passed_over.map(|(row, _)| row).find(|row| reader.is_other_header(row, &tasks));
    let trouble = trouble.or(second_header.map(|row| Error::input(Message::SecondHeader { row: row.number })));
    reading.trouble = trouble.map(|trouble| explained(trouble, rows, class));
    responses
}

/// The trouble as the teacher is told it, with a hint. A row of three pupils or more is told in its place, as the
/// likelier cause.
fn explained(trouble: Error, rows: &[TableRow], class: &Class) -> Error {
    let has_three_pupils =
        |row: &&TableRow| row.filled().filter(|cell| class.paper_dealt_to(cell).is_some()).nth(2).is_some();
    if let Some(row) = rows.iter().take(ROWS_SEARCHED_FOR_CROWD).find(has_three_pupils) {
        return Error::input(Message::CrowdedRow { row: row.number });
    }
    if trouble.has_hint() {
        return trouble;
    }
    let tasks: Vec<String> = class.slots.iter().map(|slot| slot.task.to_string()).collect();
    trouble.hint(Message::HeadTheColumns { tasks: tasks.join("; ") })
}

/// Why the columns can't tell whose each row is.
fn lack_of_owners(names: &NameColumns, variant: Option<usize>, class: &Class) -> Option<Error> {
    if variant.is_some() {
        None
    } else if !class.has_pupils() {
        Some(Error::input(Message::NoColumnOfVariants))
    } else {
        names.places.is_empty().then(|| Error::input(Message::NoColumnOfNames))
    }
}

fn class_column(layout: &Layout, choices: &TableChoices) -> Option<usize> {
    let is_of_classes = |column: &&Column| column.title.is_class && !choices.columns.contains_key(&column.place);
    let titled = layout.columns.iter().find(is_of_classes).map(|column| column.place);
    choices.places_of(Role::Class).first().copied().or(titled)
}

fn has_answers(answers: &[Answer]) -> bool {
    answers.iter().any(|answer| !is_dash(&answer.text))
}

/// Reads the rows of one table, once the role of each column is known.
struct Reader<'a> {
    layout: &'a Layout<'a>,
    /// The table's index among those of all the files.
    table: usize,
    class: &'a Class<'a>,
    choices: &'a TableChoices,
    names: NameColumns,
    /// Some rows have names, so one with none is suspect.
    has_names: bool,
    variant_place: Option<usize>,
    times: Option<TimeColumns>,
    /// The column that says which class each pupil is in.
    class_place: Option<usize>,
    cells: AnswerCells<'a>,
}

impl<'a> Reader<'a> {
    /// Also returns the trouble, unless the columns are all found and beyond doubt.
    fn new(
        layout: &'a Layout,
        rows: &[TableRow],
        table: usize,
        class: &'a Class,
        choices: &'a TableChoices,
    ) -> (Self, Option<Error>) {
        let (names, trouble_with_names) = match NameColumns::find(layout, choices, &class.register) {
            Ok(names) => (names, None),
            Err(error) => (NameColumns::default(), Some(error)),
        };
        let variant = variant_column(layout, &names, class, choices);
        let sheet = |row: &&TableRow| {
            let choice = choices.rows.get(&row.number).cloned().unwrap_or_default();
            let whose = class.identify(&names.of(row), variant.map_or("", |place| row.cell(place)), &choice);
            Some(class.papers[whose.ok()?.sheet])
        };
        let evidence = Evidence { layout, slots: &class.slots, sheets: layout.sample.iter().map(sheet).collect() };
        let mut owner_places = names.places.clone();
        if let Some(place) = variant {
            owner_places.push(place);
        }
        let assignment = assign_columns(&evidence, &owner_places, choices);
        let trouble = trouble_with_names.or_else(|| lack_of_owners(&names, variant, class)).or(assignment.trouble);
        let has_names =
            class.has_pupils() && layout.sample.iter().any(|row| class.paper_dealt_to(&names.of(row)).is_some());
        let reader = Self {
            layout,
            table,
            class,
            choices,
            names,
            has_names,
            variant_place: variant,
            times: TimeColumns::find(layout, rows),
            class_place: class_column(layout, choices),
            cells: AnswerCells::new(&evidence, assignment.columns),
        };
        (reader, trouble)
    }

    fn role(&self, place: usize) -> Role {
        let slots = &self.class.slots;
        match self.cells.columns.iter().position(|places| places.contains(&place)).map(|index| slots[index]) {
            Some(slot) => Role::of_slot(&slot, slots),
            None if self.names.places.contains(&place) => Role::Name,
            None if self.variant_place == Some(place) => Role::Variant,
            None if self.class_place == Some(place) => Role::Class,
            None => Role::Skip,
        }
    }

    /// Whether the row heads another table on the same sheet, with its tasks in other columns.
    fn is_other_header(&self, row: &TableRow, tasks: &[u32]) -> bool {
        // A pupil's answers may happen to be the numbers of the tasks.
        let name = self.names.of(row);
        let is_a_pupils = Title::of(&name, tasks) == Title::default()
            && (shape::is_full_name(&name) || self.class.register.likeliest(&Name::new(&name)).is_some());
        if is_a_pupils || row.number < self.layout.header_row_number() || self.choices.rows.contains_key(&row.number) {
            return false;
        }
        let titled: Vec<_> =
            (0..).zip(&row.cells).filter_map(|(place, cell)| Some((place, Title::of(cell, tasks).task?))).collect();
        let names_all = tasks.len() > 1 && tasks.iter().all(|task| titled.iter().any(|(_, named)| named == task));
        let is_in_place = |(slot, places): (&Slot, &Vec<usize>)| {
            places.first().is_none_or(|first| titled.contains(&(*first, slot.task.number)))
        };
        names_all && !self.class.slots.iter().zip(&self.cells.columns).all(is_in_place)
    }

    /// The class that a row names, in its own column or beside the name.
    fn class_of(&self, row: &TableRow, name: &str) -> Option<String> {
        let class_in = |text: &str| Name::new(text).class().map(str::to_owned);
        self.class_place.and_then(|place| class_in(row.cell(place))).or_else(|| class_in(name))
    }

    fn variant_in<'r>(&self, row: &'r TableRow) -> &'r str {
        self.variant_place.map_or("", |place| row.cell(place))
    }

    /// The fate of the row at `index`, and its response unless it is left out.
    fn row(&self, index: usize, row: &TableRow) -> (Fate, Option<Response>) {
        // The teacher's choice about a row overrules each guess below: that it is a header, a total or another class's.
        let choice = self.choices.rows.get(&row.number);
        if choice.is_some_and(|choice| choice.is_skipped) {
            return (Fate::skipped_by_teacher(), None);
        }
        if choice.is_none() && self.layout.is_header(index) {
            return (Fate::Header, None);
        }
        let (mended, mut answers) = self.cells.read(row);
        let row = mended.as_ref().unwrap_or(row);
        let typed = self.names.of(row);
        let named_class = self.class_of(row, &typed);
        let whose = match (&named_class, &self.class.name) {
            (Some(other), Some(own)) if other != own && choice.is_none() => {
                Err(Message::OtherClass { other: other.to_uppercase(), own: own.to_uppercase() }.into())
            }
            _ => self.class.identify(&typed, self.variant_in(row), choice.unwrap_or(&RowChoice::default())),
        };
        if choice.is_none()
            && let Some(fate) = self.left_out(index, row, &typed, &whose, &answers)
        {
            return (fate, None);
        }
        if !has_answers(&answers) && self.says_absent(row) {
            // Marking looks only at the answers, so the sign of absence is put among them.
            answers[0] = Answer { text: ABSENT.to_owned(), ..Answer::default() };
        }
        let name = choice.and_then(|choice| choice.pupil.clone()).unwrap_or(typed);
        let origin = Origin::Row { table: self.table, number: row.number };
        let sent = self.times.as_ref().map_or([None; 2], |times| times.of(row));
        let response = Response { origin, name, whose, answers, sent, class: named_class, code: None };
        (response.fate(self.class), Some(response))
    }

    /// The fate of a row that is a heading, a total, a key or nothing at all. `None` if it may be a pupil's.
    /// `typed` is the name in the row.
    fn left_out(
        &self,
        index: usize,
        row: &TableRow,
        typed: &str,
        whose: &Result<Identity, Stray>,
        answers: &[Answer],
    ) -> Option<Fate> {
        // «Мальчиков: 4» is a total, even in a class that has a Мальчиков.
        let is_listed =
            self.class.paper_dealt_to(typed).is_some() && (has_answers(answers) || !shape::is_caption(typed));
        if is_listed {
            return None;
        }
        let has_numbers = answers.iter().any(|answer| answer.text.starts_with(|c: char| c.is_ascii_digit()));
        if index < self.layout.header.start {
            return Some(Fate::LeftOut { why: Message::AboveHeader, is_notable: has_numbers });
        }
        let label = if typed.is_empty() { row.filled().next().unwrap_or_default() } else { typed };
        // A row that its variant gives to somebody, with no name, is a work whatever its first cell looks like.
        let is_placed_by_variant_alone = typed.is_empty() && whose.is_ok();
        if shape::is_caption(label) && !is_placed_by_variant_alone {
            return Some(Fate::LeftOut { why: Message::TitleOrTotal, is_notable: has_numbers && whose.is_ok() });
        }
        // Among rows with names, one with no name and no mistake is taken for the key.
        if typed.is_empty()
            && self.has_names
            && whose.as_ref().is_ok_and(|whose| are_all_right(self.class, whose, answers))
        {
            return Some(Fate::LeftOut { why: Message::ContentKeys, is_notable: true });
        }
        if !has_answers(answers) && (whose.is_err() || typed.is_empty()) {
            // A row with more than a number and a name in it is worth the teacher's look.
            return Some(Fate::LeftOut { why: Message::NobodysAndEmpty, is_notable: row.filled().count() > 2 });
        }
        None
    }

    /// Whether the variant's cell, or a remark in any other, says that the pupil was away.
    fn says_absent(&self, row: &TableRow) -> bool {
        // A remark needs two letters, since a lone «б» may be a class. The columns of names are passed over, since
        // Больных is a surname.
        let has_two_letters = |cell: &str| cell.chars().filter(|sign| sign.is_alphabetic()).count() >= 2;
        let mut remarks = (0..).zip(&row.cells).filter(|(place, _)| !self.names.places.contains(place));
        is_absence(self.variant_in(row)) || remarks.any(|(_, cell)| has_two_letters(cell) && is_absence(cell))
    }
}
