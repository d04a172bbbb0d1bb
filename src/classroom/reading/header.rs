//! Finds which of a table's first rows are its header, if it has one.

use std::cmp::Reverse;
use std::ops::Range;

use super::column::is_whole_number;
use super::title::Title;
use crate::classroom::names::{Name, Register, shape};
use crate::classroom::table::TableRow;

/// The header is among this many first rows.
const DEEPEST_HEADER: usize = 40;
/// A header may go on for this many rows above its main one, and as many below.
const MOST_EXTRA_ROWS: usize = 2;
/// The merit that a row gets for each essential title. A title that asks for a name gives one more.
const ESSENTIAL_TITLE_MERIT: usize = 2;
/// The most merit that a single title gives a row: that of a title such as «Фамилия».
const LONE_TITLE_MERIT: usize = ESSENTIAL_TITLE_MERIT + 1;
/// A row that doesn't ask whose the answers are must name this many tasks, if the run has so many.
const FEWEST_TASK_TITLES: usize = 2;
/// A row whose cells read just like those of this many next rows is of the table's body.
const ROWS_COMPARED_BELOW: usize = 3;
/// A header with little merit may have at most this many pupils above it.
const MOST_PUPILS_ABOVE: usize = 2;

/// One of the first rows, as a possible header.
struct Candidate<'a> {
    row: &'a TableRow,
    /// Each cell that isn't empty, read as a title.
    titles: Vec<Title>,
    /// Some cell is a pupil's name, or with no class list, looks like one.
    is_a_pupils: bool,
    /// The row has a number that is no task's.
    has_values: bool,
}

impl<'a> Candidate<'a> {
    fn new(row: &'a TableRow, tasks: &[u32], register: &Register) -> Self {
        let titles: Vec<_> = row.filled().map(|cell| Title::of(cell, tasks)).collect();
        let is_person = |(cell, title): (&str, &Title)| {
            register.find(&Name::new(cell)).certain().is_some()
                || (*title == Title::default()
                    && register.is_empty()
                    && (shape::is_full_name(cell) || shape::is_given_name(cell)))
        };
        let is_a_pupils = row.filled().zip(&titles).any(is_person);
        let has_values = row.filled().zip(&titles).any(|(cell, title)| is_whole_number(cell) && title.task.is_none());
        Self { row, titles, is_a_pupils, has_values }
    }

    fn count(&self, is_such: impl Fn(&Title) -> bool) -> usize {
        self.titles.iter().filter(|title| is_such(title)).count()
    }

    /// Whether the row's own cells would suit a header.
    fn can_be_header(&self, tasks: &[u32]) -> bool {
        let asks_for_name = self.count(|title| title.name.is_some()) > 0;
        if asks_for_name {
            return true;
        }
        // Without a title such as «Фамилия», a row that holds a pupil's name is that pupil's.
        if self.is_a_pupils {
            return false;
        }
        if self.count(|title| title.is_variant) > 0 {
            return true;
        }
        // A weaker title beside a number, as in «Всего учащихся | 8», is the caption of a total.
        if self.has_values {
            return false;
        }
        if self.count(|title| title.is_pupils) > 0 {
            return true;
        }
        let task_titles = self.count(|title| title.task.is_some());
        if task_titles > 0 {
            return task_titles >= tasks.len().min(FEWEST_TASK_TITLES);
        }
        // With no known title at all, the row must be all words, and have more cells than there are tasks.
        let is_all_words = self.row.filled().all(|cell| cell.contains(char::is_alphabetic) || cell == "№");
        is_all_words && !tasks.is_empty() && self.titles.len() > tasks.len()
    }

    /// How much the row looks like a header.
    fn merit(&self) -> usize {
        // The extra merit of a name makes «Фамилия» the header, and «Список учащихся» only a heading.
        ESSENTIAL_TITLE_MERIT * self.count(|title| title.is_essential()) + self.count(|title| title.name.is_some())
    }

    /// Whether the row goes on with the header `above`, as `19 | 20 | 21` does under «Задания».
    fn continues(&self, above: &Candidate) -> bool {
        // «Фамилия | Имя» may stand under «Ученик».
        let has_parts_of_name = self.count(|title| title.name.is_some()) > 1;
        !self.is_a_pupils
            && self.row.number == above.row.number + 1
            && (has_parts_of_name || (self.names_no_owner(above) && self.has_only_subtitles()))
    }

    /// Whether the row is empty under each title `above` that asks for a name or a variant. If no title does, the row
    /// must be empty under the first one.
    fn names_no_owner(&self, above: &Candidate) -> bool {
        let titled_places = filled_places(above.row);
        let mut owner_places: Vec<usize> = Vec::new();
        for (place, title) in titled_places.iter().zip(&above.titles) {
            if title.is_essential() && title.task.is_none() {
                owner_places.push(*place);
            }
        }
        if owner_places.is_empty() {
            owner_places.push(titled_places.first().copied().unwrap_or(0));
        }
        owner_places.iter().all(|place| self.row.cell(*place).is_empty())
    }

    fn has_only_subtitles(&self) -> bool {
        self.titles.len() > 1 && self.row.filled().zip(&self.titles).all(|(cell, title)| is_subtitle(cell, title))
    }

    /// Whether the row holds merged cells over the header `below`, and is not a heading of the whole table.
    fn is_merged_over(&self, below: &Candidate) -> bool {
        // A heading may be a caption such as «Класс: 11А», or one cell that begins where the header does.
        let is_caption =
            self.row.filled().any(|cell| cell.contains(':')) && self.count(|title| title.is_essential()) <= 1;
        let is_lone_heading =
            self.titles.len() <= 1 && filled_places(self.row).first() == filled_places(below.row).first();
        !self.is_a_pupils
            && !self.has_values
            && self.row.number + 1 == below.row.number
            && !is_caption
            && !is_lone_heading
    }
}

fn filled_places(row: &TableRow) -> Vec<usize> {
    (0..row.cells.len()).filter(|place| !row.cell(*place).is_empty()).collect()
}

/// Whether the cell names a task, numbers a part of one, or is words.
fn is_subtitle(cell: &str, title: &Title) -> bool {
    const MOST_PARTS: u64 = 3;
    match cell.parse::<u64>() {
        _ if title.task.is_some() => true,
        Ok(part) => part <= MOST_PARTS,
        Err(_) => !cell.starts_with(|c: char| c.is_ascii_digit()),
    }
}

/// The indices of the header's rows. With no header, the range is empty.
pub(super) fn find_header(rows: &[TableRow], tasks: &[u32], register: &Register) -> Range<usize> {
    let early: Vec<Candidate> =
        rows.iter().take(DEEPEST_HEADER).map(|row| Candidate::new(row, tasks, register)).collect();
    let Some(main) = main_row(&early, rows.len(), tasks) else { return 0..0 };
    let mut bottom = main;
    while bottom - main < MOST_EXTRA_ROWS && early.get(bottom + 1).is_some_and(|next| next.continues(&early[bottom])) {
        bottom += 1;
    }
    let mut top = main;
    while top > 0 && main - top < MOST_EXTRA_ROWS && early[top - 1].is_merged_over(&early[top]) {
        top -= 1;
    }
    top..bottom + 1
}

/// The index of the row with the most merit, and of such rows, with the fewest pupils above it.
fn main_row(early: &[Candidate], row_count: usize, tasks: &[u32]) -> Option<usize> {
    let mut rated = Vec::new();
    // The table's last row heads nothing.
    for index in (0..early.len()).filter(|index| index + 1 < row_count) {
        if let Some(merit) = merit_in_place(early, index, tasks) {
            let rank = (merit, Reverse(count_pupils(&early[..index])));
            rated.push((rank, index));
        }
    }
    let best_rank = rated.iter().map(|(rank, _)| *rank).max()?;
    let mut best = rated.iter().filter(|(rank, _)| *rank == best_rank).map(|(_, index)| *index);
    // Of equal rows the first is taken, since a header may be repeated on each page. But of rows with a lone title the
    // last is taken, since those above it are headings.
    let (merit, _) = best_rank;
    if (1..=LONE_TITLE_MERIT).contains(&merit) { best.next_back() } else { best.next() }
}

/// A row's merit, unless the rows round it show that it is no header.
fn merit_in_place(early: &[Candidate], index: usize, tasks: &[u32]) -> Option<usize> {
    let candidate = &early[index];
    let above = &early[..index];
    let below = &early[index + 1..];
    let is_like_the_next =
        below.len() > 1 && below.iter().take(ROWS_COMPARED_BELOW).all(|next| next.titles == candidate.titles);
    if is_like_the_next || !candidate.can_be_header(tasks) {
        return None;
    }
    let merit = candidate.merit();
    // A row of several titles is a header wherever it stands, since it may have been sorted in among the pupils.
    if merit > LONE_TITLE_MERIT {
        return Some(merit);
    }
    // A lone title must stand near the top, or «Всего учащихся» under the pupils would pass. A row with no known title
    // must stand above them all.
    let most_pupils_above = if merit > 0 { count_pupils(below).min(MOST_PUPILS_ABOVE) } else { 0 };
    (count_pupils(above) <= most_pupils_above).then_some(merit)
}

fn count_pupils(rows: &[Candidate]) -> usize {
    rows.iter().filter(|row| row.is_a_pupils).count()
}
