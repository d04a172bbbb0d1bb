//! The strip for one pile and the grid for two.

use super::shade::Shade;
use super::{Area, Canvas, Edges, PAGE_WIDTH, Pen, text_width};
use crate::explain::{Board, Grid, Group, Stretch};
use crate::render::Labels;
use crate::render::document::Picture;

/// The height of a row of the grid.
const ROW_HEIGHT: f32 = 14.0;
/// The space that stands for columns or rows left out.
const GAP: f32 = 5.0;
/// The font size of the numbers along the edges of the grid.
const NUMBER_FONT: f32 = 8.5;
/// The most columns that stand side by side.
const BAND_COLUMNS: usize = 22;
/// The width of a cell's outline, and of the frame round the row of the starts.
const CELL_STROKE: f32 = 0.4;
const MARKED_STROKE: f32 = 1.8;

/// The picture of the groups: a grid or a plane if the board has one, and else a strip.
pub fn board(board: &Board, labels: &Labels) -> Picture {
    match (&board.grid, &board.plane) {
        (Some(cells), _) => grid(cells, board.is_spelt_out, labels),
        (_, Some(points)) => super::plane::plane(points, labels),
        _ => strip(&board.strip, labels),
    }
}

/// Draws a cell with its group's shade and name. `Group::Later` gets no name.
fn cell(canvas: &mut Canvas, area: Area, group: Group, labels: &Labels) {
    let shade = Shade::of(group);
    canvas.rectangle(area, shade.fill, CELL_STROKE);
    if group != Group::Later {
        canvas.text(area.centre(), &labels.group(group), shade.pen(9.0));
    }
}

/// Such as «7–12». A dash between negative numbers would be taken for a minus.
fn stretch_name(Stretch { first, last }: Stretch) -> String {
    let name = if first == last {
        first.to_string()
    } else if first < 0 {
        format!("{first}…{last}")
    } else {
        format!("{first}–{last}")
    };
    name.replace('-', "−")
}

/// A cell for each stretch of sizes, wrapped like the words of a text.
fn strip(cells: &[(Stretch, Group)], labels: &Labels) -> Picture {
    const LINE_HEIGHT: f32 = 38.0;
    let mut canvas = Canvas::default();
    let mut x = 0.0;
    let mut y = 0.0;
    let mut widest = 0.0_f32;
    let mut next_size = None;
    for (stretch, group) in cells {
        let name = stretch_name(*stretch);
        let width = (text_width(&name, 9.0) + 10.0).max(26.0);
        // A gap shows that some sizes are left out.
        if next_size.is_some_and(|size| size != stretch.first) {
            x += 2.0 * GAP;
        }
        if x + width > PAGE_WIDTH - 2.0 {
            x = 0.0;
            y += LINE_HEIGHT;
        }
        cell(&mut canvas, Area { x, y, width, height: 19.0 }, *group, labels);
        canvas.text((x + width / 2.0, y + 26.0), &name, Pen::plain(9.0));
        x += width;
        widest = widest.max(x);
        next_size = Some(stretch.last + 1);
    }
    canvas.finish(widest, y + 32.0)
}

/// A wide grid is cut into bands, one under another.
fn grid(grid: &Grid, is_spelt_out: bool, labels: &Labels) -> Picture {
    let count = grid.columns.len();
    // The bands are as few as possible, and of about equal width.
    let per_band = count.div_ceil(count.div_ceil(BAND_COLUMNS));
    let mut canvas = Canvas::default();
    let mut width = 0.0_f32;
    // Each band begins a double gap under the one before. Starting so far up puts the first band at 0.
    let mut height = -2.0 * GAP;
    for first in (0..count).step_by(per_band) {
        let band = Band { grid, columns: first..count.min(first + per_band), per_band, is_spelt_out, labels };
        let (right, bottom) = band.draw(&mut canvas, height + 2.0 * GAP);
        width = width.max(right);
        height = bottom;
    }
    canvas.finish(width, height)
}

/// Some columns of a grid, with all its rows.
struct Band<'a> {
    grid: &'a Grid,
    columns: std::ops::Range<usize>,
    /// How many columns a full band has. The last band may have fewer.
    per_band: usize,
    /// Neighbouring cells of one group aren't merged.
    is_spelt_out: bool,
    labels: &'a Labels,
}

impl Band<'_> {
    /// Returns the band's right and lower edge.
    fn draw(&self, canvas: &mut Canvas, top: f32) -> (f32, f32) {
        const HEAD_HEIGHT: f32 = 21.0;
        let rows = &self.grid.rows;
        let left = rows.iter().map(|(size, _)| text_width(&size.to_string(), NUMBER_FONT)).fold(0.0, f32::max) + 9.0;
        let columns = self.draw_head(canvas, left, top);
        let right = columns.last().map_or(left, |column| column.right);
        let mut y = top + HEAD_HEIGHT;
        // The row of the starts gets a thick frame, which is drawn last to lie over the cells.
        let mut marked = None;
        for (index, (size, groups)) in rows.iter().enumerate() {
            let skips_sizes = index > 0 && rows[index - 1].0 + 1 != *size;
            if skips_sizes {
                y += GAP;
            }
            let is_marked = self.grid.marked == Some(*size);
            canvas.text(
                (left / 2.0, y + ROW_HEIGHT / 2.0),
                &size.to_string(),
                Pen { bold: is_marked, ..Pen::plain(NUMBER_FONT) },
            );
            self.draw_cells(canvas, &columns, &groups[self.columns.clone()], y);
            if is_marked && marked.is_none() {
                marked = Some(Area { x: 0.0, y, width: right, height: ROW_HEIGHT });
            }
            y += ROW_HEIGHT;
        }
        if let Some(row) = marked {
            canvas.rectangle(row, None, MARKED_STROKE);
        }
        (right, y)
    }

    /// Writes the sizes above the columns, and returns where each column stands.
    fn draw_head(&self, canvas: &mut Canvas, left: f32, top: f32) -> Vec<Edges> {
        let stretches = &self.grid.columns[self.columns.clone()];
        let roomy_width = ((PAGE_WIDTH - 12.0 - left) / self.per_band as f32).min(32.0);
        let mut columns = Vec::new();
        let mut x = left;
        for (index, stretch) in stretches.iter().enumerate() {
            let skips_sizes = index > 0 && stretches[index - 1].last + 1 != stretch.first;
            if skips_sizes {
                x += GAP;
            }
            // A stretch is named on two lines, as «7–» over «12».
            let width = (text_width(&format!("{}–", stretch.last), NUMBER_FONT) + 3.0).max(roomy_width).max(17.0);
            if stretch.first != stretch.last {
                canvas.text((x + width / 2.0, top + 5.0), &format!("{}–", stretch.first), Pen::plain(NUMBER_FONT));
            }
            canvas.text((x + width / 2.0, top + 14.5), &stretch.last.to_string(), Pen::plain(NUMBER_FONT));
            columns.push(Edges { left: x, right: x + width });
            x += width;
        }
        columns
    }

    /// Draws one row, in which touching cells of one group may be merged.
    fn draw_cells(&self, canvas: &mut Canvas, columns: &[Edges], groups: &[Group], y: f32) {
        let cells: Vec<(&Edges, &Group)> = columns.iter().zip(groups).collect();
        let merged_cells = cells.chunk_by(|(column, group), (next_column, next_group)| {
            !self.is_spelt_out && group == next_group && column.right == next_column.left
        });
        for merged in merged_cells {
            let (first, group) = merged[0];
            let (last, _) = merged[merged.len() - 1];
            cell(
                canvas,
                Area { x: first.left, y, width: last.right - first.left, height: ROW_HEIGHT },
                *group,
                self.labels,
            );
            // Ticks keep the columns countable inside a merged cell.
            for (column, _) in &merged[1..] {
                canvas.line(&[(column.left, y + ROW_HEIGHT - 2.0), (column.left, y + ROW_HEIGHT)]);
            }
        }
    }
}
