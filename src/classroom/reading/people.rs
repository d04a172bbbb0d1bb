//! Finds the columns that hold the pupils' names.

use rustc_hash::FxHashSet;

use super::title::NamePart;
use super::{Column, Layout, Role, TableChoices};
use crate::classroom::entry::is_dash;
use crate::classroom::names::{Name, Register, shape, without_number};
use crate::classroom::table::TableRow;
use crate::message::Message;
use crate::{Error, Result};

/// The columns of one person's name, in the order in which it is written.
#[derive(Debug, Clone, Default)]
pub struct NameColumns {
    pub places: Vec<usize>,
}

/// A surname, a given name and a patronymic.
const MOST_NAME_COLUMNS: usize = 3;

/// Columns that together may hold one person's name, such as «Фамилия» and «Имя».
struct NameGroup<'a> {
    columns: Vec<&'a Column<'a>>,
    /// How well the sample matches the run's pupils: 2 for each row with a pupil's name, or 1 if it is a bare surname.
    matches: usize,
}

/// The greater is the likelier to be the pupils' names. Each field counts before the next.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_not_parents_or_staff: bool,
    /// The titles ask for a whole name or a surname.
    title_asks_for_name: bool,
    /// The first title at least says whose the column is, as «Ученик» does.
    title_hints_at_person: bool,
    title_asks_for_pupils_name: bool,
    /// At least half of the names look like full ones.
    has_full_names: bool,
}

impl Column<'_> {
    fn holds_words(&self) -> bool {
        self.mostly(shape::is_wordy)
    }

    fn holds_single_words(&self) -> bool {
        !self.mostly(|cell| Name::new(shape::bare(cell)).word_count() > 1)
    }

    /// Names differ, unlike the cells of «Пол» or «Статус».
    fn is_varied(&self) -> bool {
        let distinct: FxHashSet<&str> = self.filled().collect();
        2 * distinct.len() > self.filled().count()
    }

    /// The part of a name that the title promises, if the cells bear it out.
    fn name_part(&self) -> Option<NamePart> {
        let title = self.title;
        let is_text =
            self.holds_words() || self.mostly(|cell| cell.contains(char::is_alphabetic) && !cell.contains('@'));
        if title.name.is_some() && is_text {
            return title.name;
        }
        // A title such as «Ученик» says only whose the column is.
        let is_about_people = title.is_pupils || title.is_parents_or_staff;
        (is_about_people && self.holds_words() && self.is_varied()).then_some(NamePart::Whole)
    }

    fn may_begin_name(&self, register: &Register) -> bool {
        // A column that is filled in under a third of the rows is likelier to hold remarks.
        let is_sparse = 3 * self.filled().count() < self.cells.len() && !self.mostly(shape::is_full_name);
        let is_unclaimed = self.title.task.is_none() && !self.title.is_level && !self.title.is_variant && !is_sparse;
        self.name_part().is_some()
            || (is_unclaimed && self.holds_words() && self.is_varied() && !self.mostly(shape::is_caption))
            || self.filled().any(|cell| register.find(&Name::new(without_number(cell))).certain().is_some())
    }
}

impl<'a> NameGroup<'a> {
    fn has(&self, part: NamePart) -> bool {
        self.columns.iter().any(|column| column.name_part() == Some(part))
    }

    /// Whether `next` holds more of the same name.
    fn takes(&self, next: &Column) -> bool {
        let first = self.columns[0];
        let last = self.columns[self.columns.len() - 1];
        let is_another_persons = next.title.is_parents_or_staff != first.title.is_parents_or_staff;
        if self.columns.len() == MOST_NAME_COLUMNS || is_another_persons {
            return false;
        }
        let has_word_per_column = self.columns.iter().all(|column| column.holds_single_words());
        let is_untitled_neighbour = next.place == last.place + 1 && next.text.is_empty();
        match next.name_part() {
            Some(NamePart::Whole) => false,
            Some(_) if first.name_part().is_none() => false,
            Some(part) if self.has(part) => false,
            Some(NamePart::Patronymic) => true,
            // Another part is welcome if the first column is titled as a part, or in fact holds just one word.
            Some(_) => first.name_part() != Some(NamePart::Whole) || has_word_per_column,
            None if !is_untitled_neighbour || !next.holds_words() => false,
            // With no title, a column may hold the name's second word, or else a patronymic.
            None if has_word_per_column && self.columns.len() == 1 => {
                next.is_varied() || next.mostly(shape::is_given_name)
            }
            None => next.holds_single_words() && next.mostly(shape::is_a_patronymic),
        }
    }

    fn names(&self) -> NameColumns {
        let mut columns = self.columns.clone();
        if columns.iter().all(|column| column.name_part().is_some()) {
            columns.sort_by_key(|column| column.name_part());
        }
        NameColumns { places: columns.iter().map(|column| column.place).collect() }
    }

    fn name_in_each_row<'b>(&self, layout: &'b Layout) -> impl Iterator<Item = String> + 'b {
        let names = self.names();
        layout.sample.iter().map(move |row| names.of(row))
    }

    fn is_parents_or_staff(&self) -> bool {
        self.columns[0].title.is_parents_or_staff
    }

    fn count_names(&self, layout: &Layout) -> usize {
        self.name_in_each_row(layout).filter(|name| !name.is_empty()).count()
    }

    fn merit(&self, layout: &Layout) -> Merit {
        let title = self.columns[0].title;
        let names: Vec<String> =
            self.name_in_each_row(layout).filter(|name| !name.is_empty() && !shape::is_caption(name)).collect();
        let title_asks_for_name = title.name.is_some() && (self.has(NamePart::Whole) || self.has(NamePart::Surname));
        Merit {
            is_not_parents_or_staff: !self.is_parents_or_staff(),
            title_asks_for_name,
            title_hints_at_person: self.columns[0].name_part().is_some(),
            title_asks_for_pupils_name: title_asks_for_name && title.is_pupils,
            has_full_names: 2 * names.iter().filter(|name| shape::is_full_name(name)).count() >= names.len().max(1),
        }
    }
}

fn groups<'a>(layout: &'a Layout, choices: &TableChoices, register: &Register) -> Vec<NameGroup<'a>> {
    let mut groups: Vec<NameGroup> = Vec::new();
    for column in layout.columns.iter().filter(|column| !choices.columns.contains_key(&column.place)) {
        // A column that is known for a part of a name may join the last group that began with such a column. Any other
        // column may join only the last group of all.
        let open_group = match column.name_part() {
            Some(_) => groups.iter_mut().rfind(|group| group.columns[0].name_part().is_some()),
            None => groups.last_mut(),
        };
        match open_group {
            Some(group) if group.takes(column) => group.columns.push(column),
            _ if column.may_begin_name(register) => groups.push(NameGroup { columns: vec![column], matches: 0 }),
            _ => {}
        }
    }
    for group in &mut groups {
        let names = group.name_in_each_row(layout).map(|name| Name::new(&name));
        group.matches = names
            .filter(|name| register.find(name).certain().is_some())
            .map(|name| name.word_count().clamp(1, 2))
            .sum();
    }
    groups
}

/// A form with a section for each class has a column of names for each, and a row fills just one.
fn places_of_sections(groups: &[NameGroup], layout: &Layout) -> Option<Vec<usize>> {
    let known: Vec<&NameGroup> =
        groups.iter().filter(|group| group.matches > 0 && !group.is_parents_or_staff()).collect();
    let fills_at_most_one =
        |row: &&TableRow| known.iter().filter(|group| !group.names().of(row).is_empty()).count() <= 1;
    if known.len() > 1 && layout.sample.iter().all(fills_at_most_one) {
        return Some(known.iter().flat_map(|group| group.names().places).collect());
    }
    None
}

/// Whether the names are of two different pupils. How they look counts only if no name in the table matches the
/// `register`.
fn are_two_pupils(one: &str, other: &str, register: &Register, has_matches: bool) -> bool {
    let pupil = |name: &str| register.find(&Name::new(name)).certain();
    if let Some(one) = pupil(one)
        && let Some(other) = pupil(other)
    {
        return one != other;
    }
    !has_matches && shape::is_full_name(one) && shape::is_full_name(other) && Name::new(one) != Name::new(other)
}

impl NameColumns {
    /// The columns that hold the names of the `register`; failing those, the likeliest by title and look.
    pub fn find(layout: &Layout, choices: &TableChoices, register: &Register) -> Result<Self> {
        let chosen = choices.places_of(Role::Name);
        if !chosen.is_empty() {
            let columns: Vec<_> = chosen.iter().filter_map(|place| layout.column(*place)).collect();
            return Ok(NameGroup { columns, matches: 0 }.names());
        }
        let mut groups = groups(layout, choices, register);
        if let Some(places) = places_of_sections(&groups, layout) {
            return Ok(Self { places });
        }
        let most_matches = groups.iter().map(|group| group.matches).max().unwrap_or(0);
        let has_matches = most_matches > 0;
        // A group with under half the best one's matches is out. So are parents and staff, if nothing matches.
        groups.retain(|group| 2 * group.matches >= most_matches && (has_matches || !group.is_parents_or_staff()));
        groups.sort_by_cached_key(|group| {
            std::cmp::Reverse((group.merit(layout), group.matches, group.count_names(layout)))
        });
        let Some((best, others)) = groups.split_first() else { return Ok(Self::default()) };
        // If an equally good group names another pupil in some row, it can't be told whose that row is.
        for rival in others.iter().filter(|rival| rival.merit(layout) == best.merit(layout)) {
            let pairs = best.name_in_each_row(layout).zip(rival.name_in_each_row(layout));
            for (row, (one, other)) in layout.sample.iter().zip(pairs) {
                if are_two_pupils(&one, &other, register, has_matches) {
                    return Err(Error::input(Message::CrowdedRow { row: row.number }));
                }
            }
        }
        Ok(best.names())
    }

    /// The name that the row has in these columns.
    pub fn of(&self, row: &TableRow) -> String {
        let parts = self.places.iter().map(|place| row.cell(*place)).filter(|part| !is_dash(part));
        without_number(&parts.collect::<Vec<_>>().join(" ")).to_owned()
    }
}
