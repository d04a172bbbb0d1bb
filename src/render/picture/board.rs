//! The strip for one pile and the grid for two.

use super::{Area, Canvas, DARK, Grey, INK, PAPER, Pen, WIDEST, text_width};
use crate::explain::{Board, Grid, Group, Stretch};
use crate::render::Labels;
use crate::render::document::Picture;

const ROW: f32 = 14.0;
/// The space that stands for columns or rows left out.
const GAP: f32 = 5.0;
const NUMBERS: f32 = 8.5;
const BAND_COLUMNS: usize = 22;

pub fn board(board: &Board, labels: &Labels) -> Picture {
    match (&board.grid, &board.plane) {
        (Some(cells), _) => grid(cells, board.is_spelt_out, labels),
        (_, Some(points)) => super::plane::plane(points, labels),
        _ => strip(&board.strip, labels),
    }
}

/// Lost positions are dark and won ones light, each a little paler the deeper it is.
/// Gives the colour of the cell, and of its text.
pub(super) fn shade(group: Group) -> (Grey, Grey) {
    match group {
        Group::Loss { moves: Some(..=1) } => (Grey(0x22), PAPER),
        Group::Loss { .. } => (Grey(0x66), PAPER),
        Group::Win { moves: Some(1) } => (Grey(0xe9), INK),
        Group::Win { .. } => (Grey(0xc8), INK),
        Group::Draw | Group::Later | Group::Over => (PAPER, DARK),
    }
}

fn cell(canvas: &mut Canvas, area: Area, group: Group, labels: &Labels) {
    let (fill, colour) = shade(group);
    canvas.rectangle(area, fill, 0.4, 0.0);
    if group != Group::Later {
        canvas.text(area.centre(), &labels.group(group), Pen { size: 9.0, colour, bold: colour == PAPER });
    }
}

fn strip(cells: &[(Stretch, Group)], labels: &Labels) -> Picture {
    const LINE: f32 = 38.0;
    let mut canvas = Canvas::default();
    let (mut x, mut y, mut widest, mut expected) = (0.0_f32, 0.0, 0.0_f32, None);
    for (run, group) in cells {
        let dash = if run.first < 0 { "…" } else { "–" };
        let name =
            if run.first == run.last { run.first.to_string() } else { format!("{}{dash}{}", run.first, run.last) };
        let name = name.replace('-', "−");
        let width = (text_width(&name, 9.0) + 10.0).max(26.0);
        x += if expected.is_some_and(|next| next != run.first) { 2.0 * GAP } else { 0.0 };
        if x + width > WIDEST - 2.0 {
            (x, y) = (0.0, y + LINE);
        }
        cell(&mut canvas, Area { x, y, width, height: 19.0 }, *group, labels);
        canvas.text((x + width / 2.0, y + 26.0), &name, Pen::plain(9.0));
        x += width;
        (widest, expected) = (widest.max(x), Some(run.last + 1));
    }
    canvas.finish(widest, y + 32.0)
}

/// A wide grid is cut into bands, one under another.
fn grid(grid: &Grid, is_spelt_out: bool, labels: &Labels) -> Picture {
    let count = grid.columns.len();
    let per_band = count.div_ceil(count.div_ceil(BAND_COLUMNS));
    let (mut canvas, mut width, mut height) = (Canvas::default(), 0.0_f32, -2.0 * GAP);
    for first in (0..count).step_by(per_band) {
        let band = Band { grid, columns: first..count.min(first + per_band), per_band, is_spelt_out, labels };
        let (right, bottom) = band.draw(&mut canvas, height + 2.0 * GAP);
        (width, height) = (width.max(right), bottom);
    }
    canvas.finish(width, height)
}

struct Band<'a> {
    grid: &'a Grid,
    columns: std::ops::Range<usize>,
    per_band: usize,
    is_spelt_out: bool,
    labels: &'a Labels,
}

impl Band<'_> {
    /// Returns its right and its lower edge.
    fn draw(&self, canvas: &mut Canvas, top: f32) -> (f32, f32) {
        const HEAD: f32 = 21.0;
        let (grid, runs) = (self.grid, &self.grid.columns[self.columns.clone()]);
        let left = grid.rows.iter().map(|(size, _)| text_width(&size.to_string(), NUMBERS)).fold(0.0, f32::max) + 9.0;
        let roomy = ((WIDEST - 12.0 - left) / self.per_band as f32).min(32.0);
        let mut columns: Vec<(f32, f32)> = Vec::new();
        let mut x = left;
        for (index, run) in runs.iter().enumerate() {
            x += if index > 0 && runs[index - 1].last + 1 != run.first { GAP } else { 0.0 };
            let width = (text_width(&format!("{}–", run.last), NUMBERS) + 3.0).max(roomy).max(17.0);
            if run.first != run.last {
                canvas.text((x + width / 2.0, top + 5.0), &format!("{}–", run.first), Pen::plain(NUMBERS));
            }
            canvas.text((x + width / 2.0, top + 14.5), &run.last.to_string(), Pen::plain(NUMBERS));
            columns.push((x, x + width));
            x += width;
        }
        let (mut y, mut marked) = (top + HEAD, None);
        for (index, (size, groups)) in grid.rows.iter().enumerate() {
            y += if index > 0 && grid.rows[index - 1].0 + 1 != *size { GAP } else { 0.0 };
            let is_marked = grid.marked == Some(*size);
            canvas.text((left / 2.0, y + ROW / 2.0), &size.to_string(), Pen { bold: is_marked, ..Pen::plain(NUMBERS) });
            let cells: Vec<_> = columns.iter().zip(&groups[self.columns.clone()]).collect();
            for run in
                cells.chunk_by(|before, after| !self.is_spelt_out && before.1 == after.1 && before.0.1 == after.0.0)
            {
                let (from, to) = (run[0].0.0, run[run.len() - 1].0.1);
                cell(canvas, Area { x: from, y, width: to - from, height: ROW }, *run[0].1, self.labels);
                // Ticks keep the columns countable inside a run.
                for ((edge, _), _) in &run[1..] {
                    canvas.line(&[(*edge, y + ROW - 2.0), (*edge, y + ROW)]);
                }
            }
            marked = marked.or(is_marked.then_some(Area { x: 0.0, y, width: x, height: ROW }));
            y += ROW;
        }
        if let Some(row) = marked {
            canvas.rectangle(row, None, 1.8, 0.0);
        }
        (x, y)
    }
}
