//! Finds the column that says which variant each row answers.

use super::column::Column;
use super::evidence::Evidence;
use super::layout::Layout;
use super::people::NameColumns;
use super::{Role, TableChoices};
use crate::classroom::class::Class;
use crate::classroom::names::words;
use crate::question::Paper;

/// Comparing with the keys is slow, so only this many columns are tried as variants, and this many as answers.
const MOST_TRIED_AS_VARIANTS: usize = 8;
const MOST_TRIED_AS_ANSWERS: usize = 40;
/// Words that may head the variants, and say nothing else.
const ABBREVIATIONS: [&str; 4] = ["в", "v", "n", "no"];

/// The column that the teacher chose, or else one titled as variants. Failing both, it is an untitled column that
/// agrees with what the pupils were dealt, or with no names to go by, the one that makes the most answers right.
pub fn variant_column(layout: &Layout, names: &NameColumns, class: &Class, choices: &TableChoices) -> Option<usize> {
    if let Some(place) = choices.places_of(Role::Variant).first() {
        return Some(*place);
    }
    let is_free =
        |column: &&Column| !names.places.contains(&column.place) && !choices.columns.contains_key(&column.place);
    let free = layout.columns.iter().filter(is_free);
    let titled = free.clone().filter(|column| column.title.is_variant);
    // Of equals `max_by_key` takes the last, and the first is wanted.
    if let Some(column) = titled.rev().max_by_key(|column| count_variants(column, class)) {
        return Some(column.place);
    }

    let mut possible = free.filter(|column| may_hold_variants(column, names, class));
    if class.has_pupils() && !names.places.is_empty() {
        let dealt: Vec<Option<u32>> =
            layout.sample.iter().map(|row| class.paper_dealt_to(&names.of(row)).map(Paper::number)).collect();
        return possible.find(|column| agrees_with_dealt(column, &dealt, class)).map(|column| column.place);
    }
    let rated: Vec<_> =
        possible.take(MOST_TRIED_AS_VARIANTS).map(|column| (hits_if_variants(column, layout, class), column)).collect();
    let (hits, column) = rated.into_iter().rev().max_by_key(|(hits, _)| *hits)?;
    // A table with no header and no names keeps its best column, however few answers that makes right.
    let is_bare_list = !layout.has_header() && names.places.is_empty();
    // The hits are summed over all the slots, so this asks for one right answer in two rows.
    let is_borne_out = 2 * hits >= column.filled().count();
    (is_borne_out || is_bare_list).then_some(column.place)
}

/// How many of the cells name a variant of the run.
fn count_variants(column: &Column, class: &Class) -> usize {
    column.filled().filter(|cell| class.paper_named_in(cell).is_some()).count()
}

fn may_hold_variants(column: &Column, names: &NameColumns, class: &Class) -> bool {
    // Numbers under «Попытка» or «Дата» may agree with the variants by chance.
    let is_untitled = words(&column.text).iter().all(|word| ABBREVIATIONS.contains(&word.as_str()));
    let is_mostly_variants = || 2 * count_variants(column, class) > column.filled().count();
    if !is_untitled || !is_mostly_variants() {
        return false;
    }
    // Row numbers before the names are ruled out: they equal the variants only until a pupil is away.
    let is_before_names = names.places.first().is_some_and(|first| column.place < *first);
    !(is_before_names && column.is_row_numbering())
}

/// Whether at least half of the known pupils' cells have the variant that was `dealt` to them.
fn agrees_with_dealt(column: &Column, dealt: &[Option<u32>], class: &Class) -> bool {
    let known = column.cells.iter().zip(dealt).filter(|(_, number)| number.is_some());
    let same = known.clone().filter(|(cell, number)| class.paper_named_in(cell).map(Paper::number) == **number).count();
    same > 0 && 2 * same >= known.count()
}

/// How many right answers the table would have, if this column held the variants.
fn hits_if_variants(column: &Column, layout: &Layout, class: &Class) -> usize {
    let sheets = column.cells.iter().map(|cell| class.paper_named_in(cell)).collect();
    let evidence = Evidence { layout, slots: &class.slots, sheets };
    let mut total = 0;
    for slot in &class.slots {
        let tried = layout.columns.iter().take(MOST_TRIED_AS_ANSWERS);
        total += tried.map(|answers| evidence.hits(slot, &[answers.place])).max().unwrap_or(0);
    }
    total
}
