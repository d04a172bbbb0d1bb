//! Which columns a strip or a grid has room for.

use super::group::Group;
use super::stretch::Stretch;

/// A picture goes past its usual size, up to this, to show every start that its table lists.
const MOST_LISTED_COLUMNS: usize = 132;

/// Neighbouring values of S that have the same group in each row, and so are drawn as one.
pub struct Column {
    pub values: Stretch,
    /// The group in each row.
    pub groups: Vec<Group>,
}

/// The columns of `rows`, which hold the group of each value from `first` on.
pub fn merged_columns(rows: &[Vec<Group>], first: i64) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    for (index, s) in (0..rows[0].len()).zip(first..) {
        let groups: Vec<Group> = rows.iter().map(|row| row[index]).collect();
        match columns.last_mut() {
            Some(column) if column.groups == groups => column.values.last = s,
            _ => columns.push(Column { values: Stretch::single(s), groups }),
        }
    }
    columns
}

/// The columns with a decided group in the `listed_row`, whose values the table lists, are chosen first.
/// Those nearest to the (K, S) of `focus` then bring the number up to `usual`.
pub fn columns_to_draw(
    columns: Vec<Column>,
    focus: &[[i64; 2]],
    usual: usize,
    listed_row: Option<usize>,
) -> Vec<Column> {
    let is_listed =
        |column: &Column| listed_row.is_some_and(|row| !matches!(column.groups[row], Group::Later | Group::Over));
    let most = columns.iter().filter(|column| is_listed(column)).count().clamp(usual, MOST_LISTED_COLUMNS);
    let centres: Vec<usize> =
        focus.iter().map(|[_, s]| columns.partition_point(|column| column.values.last < *s)).collect();
    let mut numbered: Vec<_> = columns.into_iter().enumerate().collect();
    numbered.sort_by_key(|(index, column)| {
        let distance = centres.iter().map(|centre| centre.abs_diff(*index)).min();
        (!is_listed(column), distance)
    });
    numbered.truncate(most);
    numbered.sort_by_key(|(index, _)| *index);
    numbered.into_iter().map(|(_, column)| column).collect()
}
