//! The strip or the grid, in the terminal. Labels say all that the colours do.

use console::Style;

use super::report::{Analysis, GameReport, Unknowns};
use crate::Result;
use crate::explain::{Analyst, Board, Group, Run};
use crate::question::{Range, Scan, Starts};

/// The chart tells the groups apart up to this many moves of the winner.
const DEPTH: u32 = 3;
const STRIP_WIDTH: usize = 96;

pub fn draw(analysis: &Analysis, game: &GameReport) -> Result<String> {
    let depth = analysis.depth.map_or(DEPTH, |tiers| tiers.div_ceil(2).min(DEPTH));
    let analyst = Analyst { engine: analysis.engine, depth, unlimited: false };
    let starts =
        Starts { range: Some(Range { first: game.first, last: Some(game.last) }), ..analysis.problem.starts() };
    let focus = game.tiers.iter().filter(|tier| (2..=4).contains(&tier.tier)).map(|tier| match tier.values[0] {
        Unknowns::One(s) => [0, s],
        Unknowns::Pair(pair) => pair,
    });
    let board = Board::of(&Scan::new(analysis.engine, starts), &analyst, &focus.collect::<Vec<_>>())?;
    let cell = |group: Group, width: usize| {
        let colour = match group {
            Group::Win { .. } => Style::new().black().on_green(),
            Group::Loss { .. } => Style::new().white().on_red().bold(),
            _ => Style::new().dim(),
        };
        colour.apply_to(format!("{:^width$}", analysis.labels.group(group))).to_string()
    };
    let mut lines = Vec::new();
    if let Some(grid) = &board.grid {
        let width = game.last.to_string().len().max(2) + 1;
        let heading =
            |end: fn(&Run) -> i64| grid.columns.iter().map(|run| format!("{:^width$}", end(run))).collect::<String>();
        lines.push(format!("  S from {}\n      to {}", heading(|run| run.first), heading(|run| run.last)));
        for (size, groups) in &grid.rows {
            let mark = if grid.marked == Some(*size) { '>' } else { ' ' };
            lines.push(format!(
                "  {mark}{size:>5} {}",
                groups.iter().map(|group| cell(*group, width)).collect::<String>()
            ));
        }
    }
    let width = 2 * game.last.to_string().len() + 3;
    for cells in board.strip.chunks((STRIP_WIDTH / width).max(1)) {
        let name = |run: &Run| {
            if run.first == run.last { run.first.to_string() } else { format!("{}..{}", run.first, run.last) }
        };
        lines.push(format!("  {}", cells.iter().map(|(run, _)| format!("{:^width$}", name(run))).collect::<String>()));
        lines.push(format!("  {}", cells.iter().map(|(_, group)| cell(*group, width)).collect::<String>()));
    }
    let [win, loss, later] = ["group_win", "group_loss", "group_later"].map(|key| analysis.labels.get(key));
    lines.push(format!(
        "  {win}n: the player to move wins in n moves; {loss}n: loses in n; {later} neither within {depth}\n"
    ));
    Ok(lines.join("\n"))
}
