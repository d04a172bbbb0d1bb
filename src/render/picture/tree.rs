//! A strategy as a tree that grows from left to right, a column to a move.

use super::{Area, Canvas, DARK, Edges, PAGE_WIDTH, PAPER, Pen, text_width};
use crate::explain::{Consequence, Strategy, Turn};
use crate::question::Player;
use crate::render::Labels;
use crate::render::document::Picture;

/// The font size of a position, and of a move.
const POSITION_FONT: f32 = 9.0;
const MOVE_FONT: f32 = 8.5;
/// The height of the columns' titles, of the room for each leaf, and of a position's box.
const HEAD_HEIGHT: f32 = 15.0;
const LEAF_HEIGHT: f32 = 17.0;
const NODE_HEIGHT: f32 = 13.5;
/// How far an edge runs from its parent before it forks.
const STEM: f32 = 6.0;
/// The width of the outline of a position's box, and the radius of its corners.
const NODE_STROKE: f32 = 0.6;
const NODE_RADIUS: f32 = 3.0;

/// How much of a tree is drawn. Every view has the size of the whole.
#[derive(Clone, Copy, PartialEq)]
pub enum TreeView {
    Whole,
    /// Only this many moves from the start are drawn.
    UpTo(usize),
    /// The upper half is drawn in full. The lower half has empty boxes and the loser's moves, for a pupil to finish.
    HalfDrawn,
}

fn count_leaves(turns: &[Turn]) -> usize {
    turns.iter().map(|turn| count_leaves(&turn.next)).sum::<usize>().max(1)
}

fn move_label<'a>(turn: &'a Turn, labels: &'a Labels) -> &'a str {
    if turn.label.is_empty() { labels.get("pass") } else { &turn.label }
}

fn node_width(text: &str) -> f32 {
    text_width(text, POSITION_FONT) + 9.0
}

/// Where the nodes of each depth stand, with room for the labels of the moves before them.
fn columns(start: &str, turns: &[Turn], labels: &Labels) -> Vec<Edges> {
    let mut right = node_width(start).max(text_width(labels.get("start"), POSITION_FONT));
    let mut columns = vec![Edges { left: 0.0, right }];
    let mut level: Vec<&Turn> = turns.iter().collect();
    while !level.is_empty() {
        let widest_label =
            level.iter().map(|turn| text_width(move_label(turn, labels), MOVE_FONT)).fold(14.0, f32::max);
        let widest_node = level.iter().map(|turn| node_width(&turn.to)).fold(24.0, f32::max);
        let left = right + STEM + widest_label + 8.0;
        right = left + widest_node;
        columns.push(Edges { left, right });
        level = level.iter().flat_map(|turn| &turn.next).collect();
    }
    columns
}

/// `None` if the tree is too large or too wide for the page.
pub fn tree(strategy: &Strategy, view: TreeView, labels: &Labels) -> Option<Picture> {
    let turns = strategy.tree.as_ref()?;
    let columns = columns(&strategy.start, turns, labels);
    let right = columns.last()?.right;
    // Shrunk any further, the labels would be too small to read.
    if right > PAGE_WIDTH * 1.1 {
        return None;
    }
    let mut painter = Painter {
        canvas: Canvas::default(),
        labels,
        columns,
        leaves_placed: 0,
        deepest: if let TreeView::UpTo(plies) = view { plies } else { usize::MAX },
        filled_leaves: if view == TreeView::HalfDrawn { (count_leaves(turns) / 2).max(1) } else { usize::MAX },
        winner: strategy.winner,
    };
    painter.titles();
    let is_end = false;
    painter.node(&strategy.start, is_end, turns, 0);
    let height = HEAD_HEIGHT + painter.leaves_placed as f32 * LEAF_HEIGHT;
    Some(painter.canvas.finish(right + 2.0, height))
}

/// Draws a tree from the top down, a leaf at a time.
struct Painter<'a> {
    canvas: Canvas,
    labels: &'a Labels,
    /// Where the nodes of each depth stand.
    columns: Vec<Edges>,
    /// How many leaves have their places already.
    leaves_placed: usize,
    /// Deeper nodes take their room, but aren't drawn.
    deepest: usize,
    /// How many leaves, from the top, are drawn in full. The branches that begin after them are left for the pupil.
    filled_leaves: usize,
    winner: Player,
}

/// A move whose subtree is drawn already.
struct Branch<'a> {
    turn: &'a Turn,
    /// How far down the position that the move leads to stands.
    y: f32,
    /// The branch is drawn in full, and not left for the pupil to finish.
    is_filled: bool,
}

impl Painter<'_> {
    /// Writes above each column who made the move that leads to it.
    fn titles(&mut self) {
        for (depth, Edges { left, right }) in self.columns.iter().enumerate() {
            let mover = self.labels.player(if depth % 2 == 1 { Player::Petya } else { Player::Vanya });
            let title = if depth == 0 { self.labels.get("start") } else { mover };
            self.canvas.text(((left + right) / 2.0, 5.0), title, Pen { bold: depth > 0, ..Pen::plain(POSITION_FONT) });
        }
    }

    /// Whether the next branch is drawn in full.
    fn is_filling(&self) -> bool {
        self.leaves_placed < self.filled_leaves
    }

    /// Draws a position with all that follows it, and returns the `y` at which it stands.
    fn node(&mut self, text: &str, is_end: bool, turns: &[Turn], depth: usize) -> f32 {
        let is_filled = self.is_filling();
        let mut branches = Vec::new();
        for turn in turns {
            let is_filled = self.is_filling();
            let y = self.node(&turn.to, turn.effect != Consequence::GoesOn, &turn.next, depth + 1);
            branches.push(Branch { turn, y, is_filled });
        }
        // A position stands midway between its first and last branches. A leaf takes the next free row.
        let y = match branches.first().zip(branches.last()) {
            Some((top, bottom)) => (top.y + bottom.y) / 2.0,
            None => {
                self.leaves_placed += 1;
                HEAD_HEIGHT + (self.leaves_placed as f32 - 0.5) * LEAF_HEIGHT
            }
        };
        if depth < self.deepest {
            for branch in &branches {
                self.edge(y, branch, depth);
            }
        }
        if depth <= self.deepest {
            let text = if is_filled { text } else { "" };
            self.position(text, is_filled && is_end, y, depth);
        }
        y
    }

    /// Draws a move from the position that stands at this `y` and depth.
    fn edge(&mut self, y: f32, branch: &Branch, depth: usize) {
        let start = self.columns[depth].right;
        let fork = start + STEM;
        let end = self.columns[depth + 1].left;
        self.canvas.line(&[(start, y), (fork, y), (fork, branch.y), (end, branch.y)]);
        let mover = if depth.is_multiple_of(2) { Player::Petya } else { Player::Vanya };
        let is_winners_turn = mover == self.winner;
        // In a branch that is left for the pupil, only the loser's moves are named.
        let label = if branch.is_filled || !is_winners_turn { move_label(branch.turn, self.labels) } else { "" };
        self.canvas.text(((fork + end) / 2.0, branch.y - 5.0), label, Pen::plain(MOVE_FONT));
    }

    /// Draws a position's box, which is dark where the game ends.
    fn position(&mut self, text: &str, is_end: bool, y: f32, depth: usize) {
        let Edges { left, right } = self.columns[depth];
        let area = Area { x: left, y: y - NODE_HEIGHT / 2.0, width: right - left, height: NODE_HEIGHT };
        self.canvas.rounded_rectangle(area, if is_end { DARK } else { PAPER }, NODE_STROKE, NODE_RADIUS);
        let pen =
            if is_end { Pen { size: POSITION_FONT, colour: PAPER, bold: true } } else { Pen::plain(POSITION_FONT) };
        self.canvas.text(area.centre(), text, pen);
    }
}
