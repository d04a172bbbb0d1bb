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

struct Group<'a> {
    columns: Vec<&'a Column<'a>>,
    /// How many rows of the sample it matches to the run's pupils; a bare surname counts half.
    matches: usize,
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
        2 * FxHashSet::from_iter(self.filled()).len() > self.filled().count()
    }

    fn name_part(&self) -> Option<NamePart> {
        let title = self.title;
        let is_only_owner = || (title.is_pupils || title.is_others) && self.holds_words() && self.is_varied();
        let is_text =
            self.holds_words() || self.mostly(|cell| cell.contains(char::is_alphabetic) && !cell.contains('@'));
        title.name.filter(|_| is_text).or_else(|| is_only_owner().then_some(NamePart::Whole))
    }
}

impl<'a> Group<'a> {
    fn has(&self, part: NamePart) -> bool {
        self.columns.iter().any(|column| column.name_part() == Some(part))
    }

    /// Whether `next` holds more of the same name.
    fn takes(&self, next: &Column) -> bool {
        let (first, last) = (self.columns[0], self.columns[self.columns.len() - 1]);
        let is_split = self.columns.iter().all(|column| column.holds_single_words());
        match next.name_part() {
            _ if self.columns.len() == 3 || next.title.is_others != first.title.is_others => false,
            Some(NamePart::Whole) => false,
            Some(_) if first.name_part().is_none() => false,
            Some(part) => {
                !self.has(part)
                    && (is_split || part == NamePart::Patronymic || first.name_part() != Some(NamePart::Whole))
            }
            None if next.place != last.place + 1 || !next.text.is_empty() || !next.holds_words() => false,
            None if is_split && self.columns.len() == 1 => next.is_varied() || next.mostly(shape::is_given_name),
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

    fn of_each_row<'b>(&self, layout: &'b Layout) -> impl Iterator<Item = String> + 'b {
        let names = self.names();
        layout.sample.iter().map(move |row| names.of(row))
    }

    /// The greater is the likelier to be the pupils'. The second part is only its length.
    fn rank(&self, layout: &Layout) -> (impl Ord + use<>, usize) {
        let title = self.columns[0].title;
        let names =
            Vec::from_iter(self.of_each_row(layout).filter(|name| !name.is_empty() && !shape::is_caption(name)));
        let has_full_names = 2 * names.iter().filter(|name| shape::is_full_name(name)).count() >= names.len().max(1);
        let is_titled = title.name.is_some() && (self.has(NamePart::Whole) || self.has(NamePart::Surname));
        let length = self.of_each_row(layout).filter(|name| !name.is_empty()).count();
        (
            (
                !title.is_others,
                is_titled,
                self.columns[0].name_part().is_some(),
                is_titled && title.is_pupils,
                has_full_names,
            ),
            length,
        )
    }
}

fn groups<'a>(layout: &'a Layout, choices: &TableChoices, register: &Register) -> Vec<Group<'a>> {
    let is_known = |cell: &str| register.find(&Name::new(without_number(cell))).certain().is_some();
    let mut groups: Vec<Group> = Vec::new();
    for column in layout.columns.iter().filter(|column| !choices.columns.contains_key(&column.place)) {
        let may_begin = || {
            let is_sparse = 3 * column.filled().count() < column.cells.len() && !column.mostly(shape::is_full_name);
            let is_unclaimed =
                column.title.task.is_none() && !column.title.is_level && !column.title.is_variant && !is_sparse;
            column.name_part().is_some()
                || (is_unclaimed && column.holds_words() && column.is_varied() && !column.mostly(shape::is_caption))
                || column.filled().any(is_known)
        };
        match groups.iter_mut().rfind(|group| column.name_part().is_none() || group.columns[0].name_part().is_some()) {
            Some(group) if group.takes(column) => group.columns.push(column),
            _ if may_begin() => groups.push(Group { columns: vec![column], matches: 0 }),
            _ => {}
        }
    }
    for group in &mut groups {
        let names = group.of_each_row(layout).map(|name| Name::new(&name));
        group.matches = names
            .filter(|name| register.find(name).certain().is_some())
            .map(|name| name.word_count().clamp(1, 2))
            .sum();
    }
    groups
}

impl NameColumns {
    /// The columns that hold the names of the `register`; failing those, the likeliest by title and look.
    pub fn find(layout: &Layout, choices: &TableChoices, register: &Register) -> Result<Self> {
        let chosen = choices.places_of(Role::Name);
        if !chosen.is_empty() {
            let columns = Vec::from_iter(chosen.iter().filter_map(|place| layout.column(*place)));
            return Ok(Group { columns, matches: 0 }.names());
        }
        let mut groups = groups(layout, choices, register);
        let most = groups.iter().map(|group| group.matches).max().unwrap_or(0);
        // A form with a section for each class has a column of names for each, and a row fills just one.
        let known =
            Vec::from_iter(groups.iter().filter(|group| group.matches > 0 && !group.columns[0].title.is_others));
        let is_one_of_them =
            |row: &&TableRow| known.iter().filter(|group| !group.names().of(row).is_empty()).count() <= 1;
        if known.len() > 1 && layout.sample.iter().all(is_one_of_them) {
            return Ok(Self { places: known.iter().flat_map(|group| group.names().places).collect() });
        }
        groups.retain(|group| 2 * group.matches >= most && (most > 0 || !group.columns[0].title.is_others));
        groups.sort_by_cached_key(|group| {
            let (merit, length) = group.rank(layout);
            std::cmp::Reverse((merit, group.matches, length))
        });
        let Some((best, others)) = groups.split_first() else { return Ok(Self::default()) };
        for rival in others.iter().filter(|rival| rival.rank(layout).0 == best.rank(layout).0) {
            let pupil = |name: &str| register.find(&Name::new(name)).certain();
            let are_two = |(one, other): &(String, String)| match (pupil(one), pupil(other)) {
                (Some(one), Some(other)) => one != other,
                _ => {
                    most == 0
                        && shape::is_full_name(one)
                        && shape::is_full_name(other)
                        && Name::new(one) != Name::new(other)
                }
            };
            if let Some(index) = best.of_each_row(layout).zip(rival.of_each_row(layout)).position(|pair| are_two(&pair))
            {
                return Err(Error::input(Message::CrowdedRow { row: layout.sample[index].number }));
            }
        }

        Ok(best.names())
    }

    pub fn of(&self, row: &TableRow) -> String {
        let parts = self.places.iter().map(|place| row.cell(*place)).filter(|part| !is_dash(part));
        without_number(&Vec::from_iter(parts).join(" ")).to_owned()
    }
}
