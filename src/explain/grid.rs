//! The groups of a game of two piles, as a table of cells.

use serde::Serialize;

use super::classify::classify;
use super::columns::{columns_to_draw, merged_columns};
use super::group::{Analyst, Group};
use super::stretch::Stretch;
use crate::Result;
use crate::question::Scan;
use crate::rules::{Expr, Position, Var};

const MOST_ROWS: usize = 9;
/// A grid has more columns than this only if it needs them to show all that its table lists.
const USUAL_COLUMNS: usize = 22;

/// The picture of two piles: a row for each of a few sizes of one pile, and a column for each stretch of S.
#[derive(Clone, Serialize)]
pub struct Grid {
    /// The pile that the rows stand for, from 0. The columns are the other.
    pub row_pile: usize,
    /// The size of the row that the starts lie in. `None` if both piles are unknown.
    pub marked: Option<i64>,
    #[serde(skip)]
    pub columns: Vec<Stretch>,
    /// Each row is a size of its pile, and the group in each column.
    #[serde(skip)]
    pub rows: Vec<(i64, Vec<Group>)>,
}

impl Grid {
    /// `None` unless the starts are two plain piles. `focus` holds the (K, S) that the arguments are about.
    pub(super) fn of(scan: &Scan, analyst: &Analyst, shown: Stretch, focus: &[[i64; 2]]) -> Result<Option<Self>> {
        let rules = analyst.rules();
        if rules.has_unknown || (rules.on_plane && !scan.starts.is_pairs()) {
            return Ok(None);
        }
        let (row_pile, marked) = match scan.starts.piles {
            [Expr::Int(size), Expr::Var(Var::S)] => (0, Some(*size)),
            [Expr::Var(Var::S), Expr::Int(size)] => (1, Some(*size)),
            [Expr::Var(Var::K), Expr::Var(Var::S)] => (0, None),
            [Expr::Var(Var::S), Expr::Var(Var::K)] => (1, None),
            _ => return Ok(None),
        };
        let centre_size = marked.or(focus.first().map(|[k, _]| *k)).unwrap_or(shown.first);
        let sizes = row_sizes(scan, analyst, row_pile, centre_size, focus)?;
        let mut cells = Vec::new();
        for size in &sizes {
            let mut piles = [Expr::Var(Var::S), Expr::Var(Var::S)];
            piles[row_pile] = Expr::Int(*size);
            cells.push(classify(analyst, &piles, shown)?);
        }

        // Besides the answers, the grid must show where each group of the starts begins.
        let centre_row = sizes.partition_point(|size| *size < centre_size);
        let mut focus = focus.to_vec();
        for (group, _) in analyst.conditions() {
            if let Some(index) = cells[centre_row].iter().position(|cell| *cell == group) {
                focus.push([centre_size, shown.first + index as i64]);
            }
        }
        let listed_row = marked.is_some().then_some(centre_row);
        let columns = columns_to_draw(merged_columns(&cells, shown.first), &focus, USUAL_COLUMNS, listed_row);
        let mut rows = Vec::new();
        for (index, size) in sizes.into_iter().enumerate() {
            rows.push((size, columns.iter().map(|column| column.groups[index]).collect()));
        }
        Ok(Some(Self { row_pile, marked, columns: columns.iter().map(|column| column.values).collect(), rows }))
    }

    /// Gives a cell of its own to every position of a small growing game.
    pub(super) fn spell_out(&mut self, analyst: &Analyst) -> Result<()> {
        let goes_on = |piles| analyst.rules().is_over(&Position::new(piles)).is_ok_and(|is_over| !is_over);
        // Each pile can be largest when the other has one stone.
        let last = (1..).take_while(|size| goes_on([1, *size, 0])).last().unwrap_or(1);
        self.columns = (1..=last).map(Stretch::single).collect();
        self.rows.clear();
        for size in (1..).take_while(|size| goes_on([*size, 1, 0])) {
            let cells = classify(analyst, &[Expr::Int(size), Expr::Var(Var::S)], Stretch { first: 1, last })?;
            self.rows.push((size, cells));
        }
        Ok(())
    }
}

/// The sizes that get a row, ascending.
/// The sizes that the arguments visit are chosen first; their neighbours fill the rest.
fn row_sizes(
    scan: &Scan,
    analyst: &Analyst,
    row_pile: usize,
    centre_size: i64,
    focus: &[[i64; 2]],
) -> Result<Vec<i64>> {
    let rules = analyst.rules();
    let mut wanted = vec![centre_size];
    for [k, s] in focus {
        if let Some(start) = scan.starts.position(*k, *s)? {
            wanted.extend(rules.steps(&start)?.iter().map(|step| step.to.piles[row_pile]));
        }
    }
    // The neighbours are taken from below if some move makes this pile smaller, and else from above.
    let direction = if wanted.iter().any(|size| *size < centre_size) { -1 } else { 1 };
    let neighbours = (1..MOST_ROWS as i64).map(|distance| centre_size + direction * distance);
    wanted.extend(neighbours.filter(|size| *size >= 0 || rules.on_plane));

    let mut sizes = Vec::new();
    for size in wanted {
        if sizes.len() < MOST_ROWS && !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    sizes.sort_unstable();
    Ok(sizes)
}
