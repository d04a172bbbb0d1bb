//! The strip or the grid, in the terminal. Labels say all that the colours do.

use console::Style;

use super::terminal::Terminal;
use crate::app::analyze::Chart;
use crate::explain::{Group, Stretch};
use crate::message::Message;

const STRIP_WIDTH: usize = 96;

/// `last` is the largest start that is shown.
pub fn draw(Chart { board, depth, labels }: &Chart, last: i64, terminal: &Terminal) -> String {
    let cell = |group: Group, width: usize| {
        let colour = match group {
            Group::Win { .. } => Style::new().black().on_green(),
            Group::Loss { .. } => Style::new().white().on_red().bold(),
            _ => Style::new().dim(),
        };
        colour.apply_to(format!("{:^width$}", labels.group(group))).to_string()
    };
    let mut lines = Vec::new();
    if let Some(grid) = &board.grid {
        let width = last.to_string().len().max(2) + 1;
        let heading = |end: fn(&Stretch) -> i64| {
            grid.columns.iter().map(|run| format!("{:^width$}", end(run))).collect::<String>()
        };
        let [from, to] = [Message::ChartFrom, Message::ChartTo].map(|words| terminal.say(&words));
        lines.push(format!("{from:>8} {}\n{to:>8} {}", heading(|run| run.first), heading(|run| run.last)));
        for (size, groups) in &grid.rows {
            let mark = if grid.marked == Some(*size) { '>' } else { ' ' };
            lines.push(format!(
                "  {mark}{size:>5} {}",
                groups.iter().map(|group| cell(*group, width)).collect::<String>()
            ));
        }
    }
    let width = 2 * last.to_string().len() + 3;
    for cells in board.strip.chunks((STRIP_WIDTH / width).max(1)) {
        let name = |run: &Stretch| {
            if run.first == run.last { run.first.to_string() } else { format!("{}..{}", run.first, run.last) }
        };
        lines.push(format!("  {}", cells.iter().map(|(run, _)| format!("{:^width$}", name(run))).collect::<String>()));
        lines.push(format!("  {}", cells.iter().map(|(_, group)| cell(*group, width)).collect::<String>()));
    }
    let [win, loss, later] = ["group_win", "group_loss", "group_later"].map(|key| labels.get(key).to_owned());
    lines.push(format!("  {}\n", terminal.say(&Message::ChartLegend { win, loss, later, depth: *depth })));
    lines.join("\n")
}
