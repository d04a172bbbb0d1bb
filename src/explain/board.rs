//! The groups of the starts: as ranges, as a strip, and for two piles as a grid.

use serde::Serialize;

use super::classify::classify;
use super::columns::{columns_to_draw, merged_columns};
use super::grid::Grid;
use super::group::{Analyst, Group};
use super::plane::Plane;
use super::presence::is_some;
use super::starts::fitting;
use super::stretch::{Stretch, ValueList};
use crate::Result;
use crate::question::{Range, Scan};
use crate::rules::{Dialect, Piles};
use crate::wording::in_symbols;

/// A board covers at most this many values of S.
const WIDEST: i64 = 5_000;
const WIDEST_FOR_PAIRS: i64 = 200;
/// If the range is open, a board shows this many values past those that the solution discusses.
const PAST_FOCUS: i64 = 5;
/// If the range is open, a board shows this many values past the end of the last group.
const PAST_GROUPS: i64 = 3;
/// A strip has more cells than this only if it needs them to show all that its table lists.
const USUAL_STRIP_CELLS: usize = 56;

/// The groups of a range of starts: a table of their values, and what to draw as a strip, a grid or a plane.
#[derive(Clone, Serialize)]
pub struct Board {
    /// The start as it is printed, such as `(7, S)`.
    pub(super) start: String,
    /// The start has two unknowns, K and S.
    pairs: bool,
    /// The values of S that the board covers.
    pub(super) shown: Stretch,
    /// The range goes beyond what is shown.
    partial: bool,
    /// The board's picture is the first, or is read differently from the one before.
    needs_caption: bool,
    groups: Vec<Members>,
    /// The groups along S, as one row of cells. It is empty if there is a grid, or if the start has two unknowns.
    #[serde(skip)]
    pub strip: Vec<(Stretch, Group)>,
    pub grid: Option<Grid>,
    /// Templates are told only whether there is one.
    #[serde(serialize_with = "is_some")]
    pub plane: Option<Plane>,
    /// The questions are about fixed starts, so the board brings in S as a name for the last pile.
    pub(super) names_the_pile: bool,
    /// Each value has a cell of its own.
    #[serde(skip)]
    pub is_spelt_out: bool,
}

/// A row of the table: a group, and the values of S that are in it.
#[derive(Clone, Serialize)]
struct Members {
    group: Group,
    values: ValueList,
}

impl Board {
    /// A board with a cell for every position of a small growing game, to be coloured by hand.
    pub fn spelt_out(scan: &Scan, analyst: &Analyst) -> Result<Self> {
        let mut board = Self { is_spelt_out: true, ..Self::of(scan, analyst, &[])? };
        if let Some(grid) = &mut board.grid {
            grid.spell_out(analyst)?;
        } else {
            let groups = classify(analyst, scan.starts.piles, board.shown)?;
            board.strip = (board.shown.first..).map(Stretch::single).zip(groups).collect();
        }
        Ok(board)
    }

    /// A copy for one step of a lesson, in which the groups after `last` are blank. With no `last`, they all are.
    pub fn found_up_to(&self, last: Option<Group>) -> Self {
        let hide_if_later = |group: &mut Group| {
            if *group != Group::Over && last.is_none_or(|last| group.rank() > last.rank()) {
                *group = Group::Later;
            }
        };
        let mut board = self.clone();
        for (_, group) in &mut board.strip {
            hide_if_later(group);
        }
        if let Some(grid) = &mut board.grid {
            for group in grid.rows.iter_mut().flat_map(|(_, cells)| cells) {
                hide_if_later(group);
            }
        }
        if let Some(plane) = &mut board.plane {
            for group in plane.groups.iter_mut().flatten() {
                hide_if_later(group);
            }
        }
        board
    }

    /// `focus` holds the starts that the solution discusses, as (K, S). K is unused unless there are two unknowns.
    pub fn of(scan: &Scan, analyst: &Analyst, focus: &[[i64; 2]]) -> Result<Self> {
        let piles = scan.starts.piles;
        let pairs = scan.starts.is_pairs();
        let range = scan.playable_or_error()?.range;
        let shown = shown_values(scan, analyst, range, focus)?;
        let names: Vec<String> =
            piles.iter().map(|pile| in_symbols(pile).unwrap_or_else(|| pile.text(Dialect::Math))).collect();
        let mut board = Self {
            start: Piles(&names).to_string().replace(' ', "\u{a0}"),
            pairs,
            shown,
            partial: shown.first != range.first || Some(shown.last) != range.last,
            needs_caption: true,
            groups: Vec::new(),
            strip: Vec::new(),
            grid: Grid::of(scan, analyst, shown, focus)?,
            plane: None,
            names_the_pile: false,
            is_spelt_out: false,
        };
        if board.grid.is_none() {
            // K and S have the same range, so the first value shown will do for both.
            let centre = focus.first().copied().unwrap_or([shown.first; 2]);
            board.plane = Plane::of(analyst, scan.starts, shown, centre)?;
        }
        if !pairs {
            let groups = classify(analyst, piles, shown)?;
            board.groups = members(&groups, shown.first, analyst);
            if board.grid.is_none() {
                // A strip is a grid of one row, and that is the row whose values the table lists.
                let listed_row = Some(0);
                let cells =
                    columns_to_draw(merged_columns(&[groups], shown.first), focus, USUAL_STRIP_CELLS, listed_row);
                board.strip = cells.into_iter().map(|column| (column.values, column.groups[0])).collect();
            }
        }
        Ok(board)
    }

    pub(super) fn drop_repeated_captions(boards: &mut [Board]) {
        for index in 1..boards.len() {
            boards[index].needs_caption = boards[index].is_read_differently_from(&boards[index - 1]);
        }
    }

    fn is_read_differently_from(&self, before: &Board) -> bool {
        let row_pile = |board: &Board| board.grid.as_ref().map(|grid| grid.row_pile);
        let is_other_picture = row_pile(before) != row_pile(self) || before.plane.is_some() != self.plane.is_some();
        // A grid of pairs marks no row, so its caption has not explained the mark.
        let gains_marked_row = before.pairs && !self.pairs;
        is_other_picture || gains_marked_row
    }

    /// The groups that the solution's legend must explain. A plane is left out, since its picture has its own legend.
    pub fn groups_shown(&self) -> impl Iterator<Item = Group> {
        let in_table = self.groups.iter().map(|members| members.group);
        let in_strip = self.strip.iter().map(|(_, group)| *group);
        let in_grid = self.grid.iter().flat_map(|grid| &grid.rows).flat_map(|(_, cells)| cells).copied();
        in_table.chain(in_strip).chain(in_grid)
    }
}

/// The last value of the range, or if it is open, the last that matters.
fn last_worth_showing(scan: &Scan, analyst: &Analyst, range: Range, focus: &[[i64; 2]]) -> Result<i64> {
    if let Some(last) = range.last {
        return Ok(last);
    }
    let mut last = focus.iter().map(|[_, s]| *s).max().unwrap_or(range.first) + PAST_FOCUS;
    if !scan.starts.is_pairs() {
        for (_, when) in analyst.conditions() {
            let found = fitting(scan, &when)?;
            // A group with no known end can't say where to stop.
            if found.complete {
                last = last.max(found.values.last().map_or(0, |value| value + PAST_GROUPS));
            }
        }
    }
    Ok(last)
}

/// The values to show: the whole range, or of an open or a huge one the part that matters.
fn shown_values(scan: &Scan, analyst: &Analyst, range: Range, focus: &[[i64; 2]]) -> Result<Stretch> {
    let last = last_worth_showing(scan, analyst, range, focus)?;
    let widest = if scan.starts.is_pairs() { WIDEST_FOR_PAIRS } else { WIDEST };
    // If the board can't hold it all, it begins a little before the least S in focus, and is cut short.
    let margin = widest / 10;
    let before_focus = focus.iter().map(|[_, s]| *s).min().unwrap_or(0) - margin;
    let first_that_reaches_last = last - widest + 1;
    let first = before_focus.min(first_that_reaches_last).max(range.first);
    Ok(Stretch { first, last: last.min(first + widest - 1) })
}

/// The rows of the table. `cells` holds the group of each value of S from `first` on.
fn members(cells: &[Group], first: i64, analyst: &Analyst) -> Vec<Members> {
    let mut members = Vec::new();
    for group in analyst.legend(cells.iter().copied()) {
        if group != Group::Later {
            let values: Vec<i64> = (first..).zip(cells).filter(|(_, cell)| **cell == group).map(|(s, _)| s).collect();
            members.push(Members { group, values: ValueList::of(&values) });
        }
    }
    members
}
