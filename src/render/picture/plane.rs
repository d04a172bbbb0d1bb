//! The plane: a cell for each point, and the boundary where the game ends.

use super::board::shade;
use super::{Area, Canvas, INK, PAPER, Pen};
use crate::explain::{Group, Plane};
use crate::render::Labels;
use crate::render::document::Picture;

const LARGEST_SIDE: f32 = 340.0;
const LARGEST_CELL: f32 = 17.0;
/// A smaller cell has no room for its group's name.
const NAMED_CELL: f32 = 14.0;
const MARGIN: f32 = 24.0;
const NUMBERS: f32 = 8.5;

pub fn plane(plane: &Plane, labels: &Labels) -> Picture {
    let [across, up] = plane.sides;
    let (columns, rows) = (plane.groups.len(), plane.groups[0].len());
    let cell = (LARGEST_SIDE / columns.max(rows) as f32).min(LARGEST_CELL);
    let (right, bottom) = (MARGIN + columns as f32 * cell, rows as f32 * cell);
    let area = |column: usize, row: usize| Area {
        x: MARGIN + column as f32 * cell,
        y: bottom - (row + 1) as f32 * cell,
        width: cell,
        height: cell,
    };
    let points = || (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row, plane.groups[column][row])));
    let mut canvas = Canvas::default();

    for (column, row, group) in points().filter(|(.., group)| *group != Group::Over) {
        let ((fill, colour), own) = (shade(group), area(column, row));
        canvas.rectangle(own, fill, 0.1, 0.0);
        if plane.starts.contains(&[across.first + column as i64, up.first + row as i64]) && cell < NAMED_CELL {
            let (x, y) = own.centre();
            canvas.rectangle(Area { x: x - 1.3, y: y - 1.3, width: 2.6, height: 2.6 }, colour, 0.0, 1.3);
        } else if cell >= NAMED_CELL && group != Group::Later {
            canvas.text(own.centre(), &labels.group(group), Pen { size: 7.5, colour, bold: colour == PAPER });
        }
    }
    for (column, row, group) in points() {
        let Area { x, y, .. } = area(column, row);
        let differs =
            |other: Option<&Group>| other.is_some_and(|other| (*other == Group::Over) != (group == Group::Over));
        if differs(plane.groups.get(column + 1).map(|next| &next[row])) {
            canvas.thick_line(&[(x + cell, y), (x + cell, y + cell)]);
        }
        if differs(plane.groups[column].get(row + 1)) {
            canvas.thick_line(&[(x, y), (x + cell, y)]);
        }
        if cell >= NAMED_CELL
            && group != Group::Over
            && plane.starts.contains(&[across.first + column as i64, up.first + row as i64])
        {
            canvas.rectangle(Area { x: x + 1.0, y: y + 1.0, width: 2.6, height: 2.6 }, shade(group).1, 0.0, 1.3);
        }
    }

    let step = if cell >= NAMED_CELL { 1 } else { 5 };
    canvas.line(&[(MARGIN, 0.0), (MARGIN, bottom), (right, bottom)]);
    for (column, a) in (across.first..=across.last).enumerate().filter(|(_, a)| a % step == 0) {
        let (x, _) = area(column, 0).centre();
        canvas.line(&[(x, bottom), (x, bottom + 2.5)]);
        canvas.text((x, bottom + 9.0), &a.to_string().replace('-', "−"), Pen::plain(NUMBERS));
    }
    for (row, b) in (up.first..=up.last).enumerate().filter(|(_, b)| b % step == 0) {
        let (_, y) = area(0, row).centre();
        canvas.line(&[(MARGIN - 2.5, y), (MARGIN, y)]);
        canvas.text((MARGIN / 2.0 - 1.0, y), &b.to_string().replace('-', "−"), Pen::plain(NUMBERS));
    }

    let mut shown =
        Vec::from_iter(points().map(|(.., group)| group).filter(|group| !matches!(group, Group::Over | Group::Later)));
    shown.sort_by_key(|group| group.rank());
    shown.dedup();
    for (place, group) in shown.into_iter().enumerate() {
        let y = 16.0 * place as f32;
        canvas.rectangle(Area { x: right + 14.0, y, width: 11.0, height: 11.0 }, shade(group).0, 0.4, 0.0);
        canvas.text((right + 37.0, y + 5.5), &labels.group(group), Pen { size: 9.0, colour: INK, bold: false });
    }
    canvas.finish(right + 50.0, (bottom + 15.0).max(80.0))
}
