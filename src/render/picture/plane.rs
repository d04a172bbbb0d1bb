//! The plane: a cell for each point, and the boundary where the game ends.

use super::shade::Shade;
use super::{Area, Canvas, Grey, Pen};
use crate::explain::{Group, Plane};
use crate::render::Labels;
use crate::render::document::Picture;

/// The largest side of all the cells together, and of one cell, in points.
const LARGEST_SIDE: f32 = 340.0;
const LARGEST_CELL: f32 = 17.0;
/// A smaller cell has no room for its group's name.
const SMALLEST_NAMED_CELL: f32 = 14.0;
/// The room on the left for the numbers of the axis.
const LEFT_ROOM: f32 = 24.0;
/// The font size of those numbers.
const NUMBER_FONT: f32 = 8.5;
/// The width of the dot that marks a start.
const DOT: f32 = 2.6;
/// The width of the outline of a cell, and of a sample in the legend.
const CELL_STROKE: f32 = 0.1;
const SAMPLE_STROKE: f32 = 0.4;

pub fn plane(plane: &Plane, labels: &Labels) -> Picture {
    let chart = Chart::new(plane, labels);
    let mut canvas = Canvas::default();
    chart.draw_cells(&mut canvas);
    chart.draw_boundary_and_corner_dots(&mut canvas);
    chart.draw_axes(&mut canvas);
    chart.draw_legend(&mut canvas);
    // The extra room is for the legend on the right, and for the numbers of the axis below.
    canvas.finish(chart.right + 50.0, (chart.bottom + 15.0).max(80.0))
}

fn dot(canvas: &mut Canvas, x: f32, y: f32, colour: Grey) {
    let no_outline = 0.0;
    canvas.rounded_rectangle(Area { x, y, width: DOT, height: DOT }, colour, no_outline, DOT / 2.0);
}

/// A plane with the measures of its picture. Rows count upwards.
struct Chart<'a> {
    plane: &'a Plane,
    labels: &'a Labels,
    /// The side of a cell.
    cell: f32,
    /// The edges of all the cells.
    right: f32,
    bottom: f32,
}

impl<'a> Chart<'a> {
    fn new(plane: &'a Plane, labels: &'a Labels) -> Self {
        let columns = plane.groups.len();
        let rows = plane.groups[0].len();
        let cell = (LARGEST_SIDE / columns.max(rows) as f32).min(LARGEST_CELL);
        Self { plane, labels, cell, right: LEFT_ROOM + columns as f32 * cell, bottom: rows as f32 * cell }
    }

    fn has_named_cells(&self) -> bool {
        self.cell >= SMALLEST_NAMED_CELL
    }

    fn area(&self, column: usize, row: usize) -> Area {
        Area {
            x: LEFT_ROOM + column as f32 * self.cell,
            y: self.bottom - (row + 1) as f32 * self.cell,
            width: self.cell,
            height: self.cell,
        }
    }

    /// The column, the row and the group of each point.
    fn points(&self) -> impl Iterator<Item = (usize, usize, Group)> {
        let groups = &self.plane.groups;
        (0..groups.len())
            .flat_map(move |column| (0..groups[0].len()).map(move |row| (column, row, groups[column][row])))
    }

    fn is_start(&self, column: usize, row: usize) -> bool {
        let [across, up] = self.plane.sides;
        self.plane.starts.contains(&[across.first + column as i64, up.first + row as i64])
    }

    /// Draws each point where play goes on. A cell that is too small for a name shows a start by a dot in its middle.
    fn draw_cells(&self, canvas: &mut Canvas) {
        for (column, row, group) in self.points() {
            if group == Group::Over {
                continue;
            }
            let shade = Shade::of(group);
            let area = self.area(column, row);
            canvas.rectangle(area, shade.fill, CELL_STROKE);
            if self.has_named_cells() {
                if group != Group::Later {
                    canvas.text(area.centre(), &self.labels.group(group), shade.pen(7.5));
                }
            } else if self.is_start(column, row) {
                let (x, y) = area.centre();
                dot(canvas, x - DOT / 2.0, y - DOT / 2.0, shade.text);
            }
        }
    }

    /// Draws the boundary where the game ends, and if the cells show their groups' names, a dot in the corner of
    /// each start.
    fn draw_boundary_and_corner_dots(&self, canvas: &mut Canvas) {
        let groups = &self.plane.groups;
        for (column, row, group) in self.points() {
            let Area { x, y, width, height } = self.area(column, row);
            let is_over = group == Group::Over;
            let is_across_boundary = |other: &Group| (*other == Group::Over) != is_over;
            if groups.get(column + 1).is_some_and(|next| is_across_boundary(&next[row])) {
                canvas.thick_line(&[(x + width, y), (x + width, y + height)]);
            }
            if groups[column].get(row + 1).is_some_and(is_across_boundary) {
                canvas.thick_line(&[(x, y), (x + width, y)]);
            }
            if self.has_named_cells() && !is_over && self.is_start(column, row) {
                dot(canvas, x + 1.0, y + 1.0, Shade::of(group).text);
            }
        }
    }

    fn draw_axes(&self, canvas: &mut Canvas) {
        let [across, up] = self.plane.sides;
        let bottom = self.bottom;
        let tick_step = if self.has_named_cells() { 1 } else { 5 };
        canvas.line(&[(LEFT_ROOM, 0.0), (LEFT_ROOM, bottom), (self.right, bottom)]);
        for (column, a) in (across.first..=across.last).enumerate().filter(|(_, a)| a % tick_step == 0) {
            let (x, _) = self.area(column, 0).centre();
            canvas.line(&[(x, bottom), (x, bottom + 2.5)]);
            canvas.text((x, bottom + 9.0), &a.to_string().replace('-', "−"), Pen::plain(NUMBER_FONT));
        }
        for (row, b) in (up.first..=up.last).enumerate().filter(|(_, b)| b % tick_step == 0) {
            let (_, y) = self.area(0, row).centre();
            canvas.line(&[(LEFT_ROOM - 2.5, y), (LEFT_ROOM, y)]);
            canvas.text((LEFT_ROOM / 2.0 - 1.0, y), &b.to_string().replace('-', "−"), Pen::plain(NUMBER_FONT));
        }
    }

    fn draw_legend(&self, canvas: &mut Canvas) {
        let mut shown: Vec<Group> = self.points().map(|(.., group)| group).collect();
        shown.retain(|group| !matches!(group, Group::Over | Group::Later));
        shown.sort_by_key(|group| group.rank());
        shown.dedup();
        for (place, group) in shown.into_iter().enumerate() {
            let y = 16.0 * place as f32;
            let sample = Area { x: self.right + 14.0, y, width: 11.0, height: 11.0 };
            canvas.rectangle(sample, Shade::of(group).fill, SAMPLE_STROKE);
            canvas.text((self.right + 37.0, y + 5.5), &self.labels.group(group), Pen::plain(9.0));
        }
    }
}
