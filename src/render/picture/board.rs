//! The strip for one pile and the grid for two.

use super::{Area, Canvas, DARK, INK, PAPER, Pen, WIDEST, text_width};
use crate::explain::{Board, Grid, Group, Stretch};
use crate::render::Labels;
use crate::render::document::Picture;

const ROW: f32 = 14.0;
/// The space that stands for columns or rows left out.
const GAP: f32 = 5.0;
const NUMBERS: f32 = 8.5;

pub fn board(board: &Board, labels: &Labels) -> Picture {
    match &board.grid {
        Some(cells) => grid(cells, labels),
        None => strip(&board.strip, labels),
    }
}

/// Lost positions are dark and won ones light, each a little paler the deeper it is.
fn cell(canvas: &mut Canvas, area: Area, group: Group, labels: &Labels) {
    let (fill, colour) = match group {
        Group::Loss { moves: Some(..=1) } => ("#222", PAPER),
        Group::Loss { .. } => ("#666", PAPER),
        Group::Win { moves: Some(1) } => ("#e9e9e9", INK),
        Group::Win { .. } => ("#c8c8c8", INK),
        Group::Draw | Group::Later | Group::Over => (PAPER, DARK),
    };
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
        let name = if run.first == run.last { run.first.to_string() } else { format!("{}–{}", run.first, run.last) };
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

fn grid(grid: &Grid, labels: &Labels) -> Picture {
    const HEAD: f32 = 21.0;
    let mut canvas = Canvas::default();
    let left = grid.rows.iter().map(|(size, _)| text_width(&size.to_string(), NUMBERS)).fold(0.0, f32::max) + 9.0;
    let roomy = ((WIDEST - 12.0 - left) / grid.columns.len() as f32).min(32.0);
    let mut columns: Vec<(f32, f32)> = Vec::new();
    let mut x = left;
    for (index, run) in grid.columns.iter().enumerate() {
        x += if index > 0 && grid.columns[index - 1].last + 1 != run.first { GAP } else { 0.0 };
        let width = (text_width(&format!("{}–", run.last), NUMBERS) + 3.0).max(roomy).max(17.0);
        if run.first != run.last {
            canvas.text((x + width / 2.0, 5.0), &format!("{}–", run.first), Pen::plain(NUMBERS));
        }
        canvas.text((x + width / 2.0, 14.5), &run.last.to_string(), Pen::plain(NUMBERS));
        columns.push((x, x + width));
        x += width;
    }
    let (mut y, mut marked) = (HEAD, None);
    for (index, (size, groups)) in grid.rows.iter().enumerate() {
        y += if index > 0 && grid.rows[index - 1].0 + 1 != *size { GAP } else { 0.0 };
        let is_marked = grid.marked == Some(*size);
        canvas.text((left / 2.0, y + ROW / 2.0), &size.to_string(), Pen { bold: is_marked, ..Pen::plain(NUMBERS) });
        let cells: Vec<_> = columns.iter().zip(groups).collect();
        for run in cells.chunk_by(|before, after| before.1 == after.1 && before.0.1 == after.0.0) {
            let (from, to) = (run[0].0.0, run[run.len() - 1].0.1);
            cell(&mut canvas, Area { x: from, y, width: to - from, height: ROW }, *run[0].1, labels);
            // Ticks keep the columns countable inside a run.
            for ((edge, _), _) in &run[1..] {
                canvas.line(&[(*edge, y + ROW - 2.0), (*edge, y + ROW)]);
            }
        }
        marked = marked.or(is_marked.then_some(Area { x: 0.0, y, width: x, height: ROW }));
        y += ROW;
    }
    if let Some(row) = marked {
        canvas.rectangle(row, "none", 1.8, 0.0);
    }
    canvas.finish(x, y)
}
